import * as v from 'valibot';

export const JvmException = v.object({
  type: v.string(),
  message: v.string(),
  frames: v.array(v.object({ className: v.string(), fileName: v.string(), method: v.string() })),
});
export type JvmException = v.InferOutput<typeof JvmException>;

const HEAD =
  /^(?:\s*(?:Caused by|Suppressed): |Exception in thread ".*?" )?((?:[\w$]+\.)+[A-Z][\w$]*)(?:: ?(.*))?$/;
/** As in `at app//shop.Cart.total(Cart.java:7) ~[classes/:na]`. Kotlin allows spaces in a method's name. */
const FRAME = /^\s+at (?:[^\s(]*\/)?([^\s(/]+)\.([^.(]+)\(([^:)]*)/;

/** The exceptions that were printed in `text`, each cause by itself. */
export function stackTraces(text: string): JvmException[] {
  const found: JvmException[] = [];
  let current: JvmException | undefined;
  for (const line of text.split(/\r?\n/)) {
    const [, className, method = '', fileName = ''] = FRAME.exec(line) ?? [];
    const [, type, message = ''] = HEAD.exec(line) ?? [];
    if (className) current?.frames.push({ className, fileName, method });
    else if (type) found.push((current = { type, message, frames: [] }));
    else if (current?.frames.length === 0) current.message += `\n${line}`;
    else current = undefined;
  }
  return found.filter(({ frames }) => frames.length > 0);
}
