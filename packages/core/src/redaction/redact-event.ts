import type { CrashEvent, CrashException, Frame } from '../crash/crash-event.js';
import { jsonOrUndefined } from '../text/json-or-undefined.js';
import { loadBoundedRedactor, type BoundedRedactor } from './bounded-redactor.js';
import { DataRedactor, type EventDetail } from './data-redactor.js';
import { namesIdentity } from './sensitive-names.js';
import type { Notation } from './shape-of.js';
import type { ShownValues } from './shown-values.js';

const MAX_EXCEPTIONS = 16;
const MAX_FRAMES = 100;
const MAX_EARLIER_APP_FRAMES = 20;
const MAX_SOURCE_LINES = 15;
const MAX_BREADCRUMBS = 100;
const MAX_LABELS = 50;
const MAX_NAME = 300;
const MAX_LINE = 1000;
const MAX_MESSAGE = 8000;
const MAX_JSON_BODY = 100_000;
/** What an HTTP or navigation breadcrumb is about. These keep their values, redacted. */
const BREADCRUMB_FACTS = ['url', 'method', 'http.method', 'status', 'status_code'];

/**
 * A copy of the event that may be shown to a model or published. Every string is plain, redacted
 * and bounded, except a frame's `path`. Headers and tags that hold credentials or identify a user
 * are dropped. Variables, the request body, extra and breadcrumb data become keys, types and
 * emptiness (`shapes`), or keep their redacted values where the key is not sensitive (`values`).
 * Long lists keep the root cause, the thrown exception, the crashing end and the latest breadcrumbs.
 */
export async function redactEvent(
  event: CrashEvent,
  detail: 'shapes' | 'values',
): Promise<CrashEvent> {
  return redactEventWith(event, await loadBoundedRedactor(), detail);
}

export function redactEventWith(
  event: CrashEvent,
  clean: BoundedRedactor,
  detail: EventDetail,
  shown?: ShownValues,
): CrashEvent {
  const { release, request, flags } = event;
  const data = () => new DataRedactor(clean, detail, shown);
  const variables = new DataRedactor(clean, detail, shown, notationOf(event.platform));
  const exceptions = event.exceptions.toSpliced(1, event.exceptions.length - MAX_EXCEPTIONS);

  return {
    id: optional(clean, event.id),
    title: clean(event.title, MAX_LINE),
    platform: optional(clean, event.platform),
    level: optional(clean, event.level),
    message: optional(clean, event.message, MAX_MESSAGE),
    timestamp: optional(clean, event.timestamp),
    environment: optional(clean, event.environment),
    transaction: optional(clean, event.transaction),
    release: release && {
      version: clean(release.version, MAX_NAME),
      commit: optional(clean, release.commit),
    },
    exceptions: mapFromEnd(exceptions, (exception) => redactException(exception, clean, variables)),
    breadcrumbs: redactBreadcrumbs(event.breadcrumbs, clean, data()),
    request: request && {
      method: optional(clean, request.method),
      url: optional(clean, request.url, MAX_LINE),
      headers: redactLabels(request.headers, clean),
      body: data().value(parsedBody(request.body)),
    },
    tags: redactLabels(event.tags, clean),
    extra: data().record(event.extra),
    ...(flags && { flags: data().record(flags) }),
  };
}

function redactException(
  exception: CrashException,
  clean: BoundedRedactor,
  variables: DataRedactor,
): CrashException {
  // A stack that overflows in a library pushes the app's own frames far from the end.
  const earlier = exception.frames
    .slice(0, -MAX_FRAMES)
    .filter(({ inApp, path }) => inApp === true || path !== null)
    .slice(-MAX_EARLIER_APP_FRAMES);
  const frames = [...earlier, ...exception.frames.slice(-MAX_FRAMES)];
  return {
    type: optional(clean, exception.type),
    value: optional(clean, exception.value, MAX_MESSAGE),
    module: optional(clean, exception.module),
    handled: exception.handled,
    frames: mapFromEnd(frames, (frame) => redactFrame(frame, clean, variables)),
  };
}

function redactFrame(frame: Frame, clean: BoundedRedactor, variables: DataRedactor): Frame {
  const crashing = frame.source.findIndex(({ line }) => line === frame.line);
  const first = Math.max(crashing - Math.floor(MAX_SOURCE_LINES / 2), 0);
  return {
    filename: optional(clean, frame.filename, MAX_LINE),
    absPath: optional(clean, frame.absPath, MAX_LINE),
    module: optional(clean, frame.module),
    function: optional(clean, frame.function),
    line: frame.line,
    column: frame.column,
    inApp: frame.inApp,
    source: frame.source
      .slice(first, first + MAX_SOURCE_LINES)
      .map(({ line, text }) => ({ line, text: clean(text, MAX_NAME) })),
    variables: frame.variables && variables.record(frame.variables),
    path: frame.path,
  };
}

function redactBreadcrumbs(
  breadcrumbs: CrashEvent['breadcrumbs'],
  clean: BoundedRedactor,
  details: DataRedactor,
): CrashEvent['breadcrumbs'] {
  const facts = new DataRedactor(clean, 'values');
  return mapFromEnd(breadcrumbs.slice(-MAX_BREADCRUMBS), ({ category, level, message, data }) => ({
    category: optional(clean, category),
    level: optional(clean, level),
    message: optional(clean, message, MAX_LINE),
    data: data && { ...details.record(data), ...facts.record(factsOf(data)) },
  }));
}

function factsOf(data: Record<string, unknown>): Record<string, unknown> {
  const names = BREADCRUMB_FACTS.filter((name) => ['string', 'number'].includes(typeof data[name]));
  return Object.fromEntries(names.map((name) => [name, data[name]]));
}

function redactLabels(labels: Record<string, string>, clean: BoundedRedactor) {
  return Object.fromEntries(
    Object.entries(labels)
      .slice(0, MAX_LABELS)
      .filter(([name]) => !namesIdentity(name.slice(0, MAX_NAME)))
      .map(([name, value]) => [clean(name, MAX_NAME), clean(value, MAX_NAME)]),
  );
}

/** Node's SDK sends a JSON or form body as the text that it received. */
function parsedBody(body: unknown): unknown {
  if (typeof body !== 'string' || body.length > MAX_JSON_BODY) return body;
  if (/^[\w.%[\]-]{1,100}=[^\s=]\S*$/.test(body))
    return Object.fromEntries(new URLSearchParams(body));
  const json = jsonOrUndefined(body);
  return json === undefined ? body : json;
}

function notationOf(platform: string | null): Notation {
  if (platform === 'python') return 'python';
  return platform === 'node' || platform === 'javascript' ? 'json' : 'printed';
}

function optional(clean: BoundedRedactor, text: string | null, max = MAX_NAME): string | null {
  return text === null ? null : clean(text, max);
}

/** Keeps the order, but lets what is nearest the crash spend a shared budget first. */
function mapFromEnd<Item>(items: Item[], change: (item: Item) => Item): Item[] {
  return items.toReversed().map(change).reverse();
}
