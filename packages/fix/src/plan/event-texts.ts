import type { CrashEvent, Frame } from '@bugbot/core/internal';

/** A brief shows no more than these. */
const MAX_BREADCRUMBS = 10;
/** A misspelt field may be the bug. Any other key may be a customer's, in a table of them. */
const FIELD_NAME = /^[a-z_$][A-Za-z_$.-]*\d{0,2}$/;
/** The tags whose values tell of the program or its platform, and of no customer. */
export const DEPLOY_TAG =
  /^(?:sentry:)?(?:release|dist|environment|(?:browser|os|runtime)(?:\.name)?)$/;

/**
 * The event with `change` applied to each text that a customer's data can get into. Types, frames,
 * release and environment are the program's own. Early breadcrumbs are dropped, and so are
 * all headers but those of `input`.
 */
export function mapTexts(event: CrashEvent, change: (text: string) => string): CrashEvent {
  const { title, message, transaction, exceptions, breadcrumbs, request, tags, flags, input } =
    event;
  const optional = (text: string | null) => text && change(text);
  return {
    ...event,
    title: change(title),
    message: optional(message),
    transaction: optional(transaction),
    exceptions: exceptions.map((one) => ({
      ...one,
      value: optional(one.value),
      frames: one.frames.map((frame) => withVariableKeys(frame, change)),
    })),
    breadcrumbs: breadcrumbs.slice(-MAX_BREADCRUMBS).map(({ data, ...crumb }) => ({
      ...crumb,
      message: optional(crumb.message),
      data: data && {
        ...mapKeys(data, change),
        ...(typeof data.url === 'string' && { url: change(data.url) }),
      },
    })),
    request: request && {
      ...request,
      url: optional(request.url),
      headers: {},
      body: withKeys(request.body, change),
    },
    extra: mapKeys(event.extra, change),
    ...(flags && { flags: mapKeys(flags, change) }),
    ...(input && { input: { ...input, query: mapKeys(input.query, change) } }),
    tags: Object.fromEntries(
      Object.entries(tags).map(([key, text]) => [key, DEPLOY_TAG.test(key) ? text : change(text)]),
    ),
  };
}

/** A variable's name is the program's own. The keys inside its value may not be. */
function withVariableKeys(frame: Frame, change: (text: string) => string): Frame {
  if (!frame.variables) return frame;
  const variables = Object.entries(frame.variables).map(
    ([name, value]) => [name, withKeys(value, change)] as const,
  );
  return { ...frame, variables: Object.fromEntries(variables) };
}

function mapKeys(data: object, change: (text: string) => string): Record<string, unknown> {
  const entries: [string, unknown][] = Object.entries(data);
  return Object.fromEntries(
    entries.map(([key, value]) => [
      FIELD_NAME.test(key) ? key : change(key),
      withKeys(value, change),
    ]),
  );
}

function withKeys(data: unknown, change: (text: string) => string): unknown {
  if (Array.isArray(data)) return data.map((item: unknown) => withKeys(item, change));
  return typeof data === 'object' && data !== null ? mapKeys(data, change) : data;
}

export function textsOf(event: CrashEvent): string[] {
  const texts: string[] = [];
  mapTexts(event, (text) => {
    texts.push(text);
    return text;
  });
  return texts;
}

/** The program's own words in an event: its types, the names in its frames, and its source lines. */
export function codeIn({ exceptions }: CrashEvent): string {
  return exceptions
    .flatMap(({ type, module, frames }) => [
      type,
      module,
      ...frames.flatMap((frame) => [
        frame.module,
        frame.function,
        // A folder may be a customer's home, and a browser names a script by the page's URL.
        frame.filename?.match(/[\w-]{1,100}\.\w{1,6}$/)?.[0],
        ...Object.keys(frame.variables ?? {}),
        ...frame.source.map(({ text }) => text),
      ]),
    ])
    .join('\n');
}

/** The values of variables, the request's body and headers, flags and extra data that made it into `brief`. */
export function dataValues(event: CrashEvent, brief: string): string[] {
  const values = leavesOf([
    event.exceptions.flatMap(({ frames }) => frames.map(({ variables }) => variables)),
    event.breadcrumbs.map(({ data }) => data),
    event.request?.body,
    event.extra,
    event.flags,
    event.input?.headers,
  ]);
  // A brief writes them as JSON, and may cut them short.
  return values.filter((text) => brief.includes(JSON.stringify(text.slice(0, 4)).slice(1, -1)));
}

function leavesOf(data: unknown): string[] {
  if (typeof data === 'string' || typeof data === 'number') return [String(data)];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(leavesOf) : [];
}
