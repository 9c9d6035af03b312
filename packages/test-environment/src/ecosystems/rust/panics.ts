import type { Thrown } from '../../runners/test-runner.js';

/** Before Rust 1.73 the message stood in quotes before the place. */
const PANIC = /^.*?thread '.*?'(?: \(\d+\))? panicked at (?:(.+):\d+:\d+:$|(?='))/gm;
const OLD_MESSAGE = /^'([^]*?)', (.+):\d+:\d+$/m;
const MESSAGE_END = /^(stack backtrace:|note: run with `RUST_BACKTRACE)/m;
const BACKTRACE = /^stack backtrace:\n((?: .*\n?)*)/m;
const FRAME = /^ +\d+: (.+)\n +at (.+?):\d+(?::\d+)?$/gm;

export interface Places {
  /** The repository's name for a path in a backtrace, which is relative to the working folder. */
  ofFrame: (file: string) => string | null;
  /** The same for a panic's own place, which is relative to the workspace. */
  ofPanic: (file: string) => string | null;
}

/** The panics in a test's output. Rust prints each as it starts, whether or not it is caught. */
export function panicsIn(output: string, places: Places): Omit<Thrown, 'during'>[] {
  const starts = [...output.matchAll(PANIC)];
  const panics = starts.map((start, index) => {
    const text = output.slice(start.index + start[0].length, starts[index + 1]?.index);
    const old = start[1] === undefined ? OLD_MESSAGE.exec(text) : null;
    const message = old?.[1] ?? text.split(MESSAGE_END, 1).join().trim();
    const frames = [...(BACKTRACE.exec(text)?.[1] ?? '').matchAll(FRAME)].flatMap(
      ([, name = '', where = '']) => {
        const file = places.ofFrame(where);
        return file === null ? [] : { file, function: name.replace(/(::\{+closure.*?\}+)+$/, '') };
      },
    );
    const file = places.ofPanic(start[1] ?? old?.[2] ?? '/');
    const place = file === null ? [] : [{ file, function: null }];
    return { types: [], message, frames: frames.length > 0 ? frames : place };
  });
  return [...new Map(panics.map((panic) => [JSON.stringify(panic), panic])).values()];
}
