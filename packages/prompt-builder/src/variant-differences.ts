import { oneLine, type CrashEvent, type Frame } from '@bugbot/core/internal';
import { placeOf } from './stack-view.js';

/** One way in which an event is unlike the first of its issue. */
export interface Difference {
  what: string;
  here: string;
  /** What the first event has, where a reader cannot look that up at a glance. */
  first?: string;
  /** What may be published in its place. A key in the data may be a customer's, so this has none. */
  summary?: string;
}

const MAX_CALLS = 6;
const MAX_FRAMES_WITH_VARIABLES = 3;
const MAX_DEPTH = 6;
const MAX_ITEMS = 20;
const ABSENT = 'absent';
const EMPTY = /^(?:absent|null|\[\]|\{\}|"(?:empty \w+|None|nil|zero|\[?undefined\]?)")$/;
/** What redaction leaves in the place of a long list's end. */
const MORE = /^… \d+ more$/;

/** In message, stack, variables and request body, the weightiest first. */
export function differences(first: CrashEvent, other: CrashEvent): Difference[] {
  const [calls, otherCalls] = [callsOf(first), callsOf(other)];
  const [messages, otherMessages] = [messagesOf(first), messagesOf(other)];
  const hasSameStack = calls.map(callKey).join() === otherCalls.map(callKey).join();
  return [
    ...otherMessages.filter(
      ({ what, here }) => !messages.some((one) => one.what === what && isSame(one.here, here)),
    ),
    ...(hasSameStack ? [] : [{ what: 'stack', here: stackLine(calls, otherCalls) }]),
    ...otherCalls.slice(0, MAX_FRAMES_WITH_VARIABLES).flatMap((frame) => {
      const known = calls.find((one) => callKey(one) === callKey(frame));
      // An SDK that sent no variables says nothing about them.
      if (!frame.variables || (known && !known.variables)) return [];
      const where = `locals of ${frame.function ?? '<anonymous>'}`;
      if (!known) return within(where, { what: '', here: JSON.stringify(frame.variables) });
      return dataDifferences(known.variables, frame.variables).map((one) =>
        within(where, one, /^\.([\w$@]+)/.exec(one.what)?.[1]),
      );
    }),
    ...dataDifferences(first.request?.body ?? null, other.request?.body ?? null).map((one) =>
      within('body', one),
    ),
  ];
}

/** Ids and counts differ from one event to the next. Zero and a sign may be the cause. */
function withoutCounts(text: string): string {
  return text.replace(/\d+(?:\.\d+)?/g, (digits) => (Number(digits) === 0 ? '0' : '1'));
}

/** What was thrown, and where. */
export function headline(event: CrashEvent): string {
  const [frame] = callsOf(event);
  const what = oneLine(messagesOf(event)[0]?.here ?? event.title, 160);
  return frame ? `${what} at ${placeOf(frame)}` : what;
}

function isSame(one: string, other: string): boolean {
  return withoutCounts(one) === withoutCounts(other);
}

function messagesOf({ exceptions, message }: CrashEvent): Difference[] {
  const thrown = exceptions.toReversed().map(({ type, value }, index) => ({
    what: index === 0 ? 'thrown' : 'caused by',
    here: [type, value].filter(Boolean).join(': '),
  }));
  return [...thrown, { what: 'message', here: message ?? '' }].filter(({ here }) => here);
}

/** The program's own frames, innermost first. Each is there once, however deep a recursion went. */
function callsOf({ exceptions }: CrashEvent): Frame[] {
  const frames = exceptions.toReversed().flatMap((one) => one.frames.toReversed());
  const tracked = frames.filter(({ path }) => path !== null);
  const inApp = frames.filter((frame) => frame.inApp);
  const calls = new Map<string, Frame>();
  for (const frame of [tracked, inApp].find(({ length }) => length > 0) ?? frames) {
    if (!calls.has(callKey(frame))) calls.set(callKey(frame), frame);
  }
  return [...calls.values()];
}

/** A line's number moves from one release to the next, so its text stands for it. */
function callKey(frame: Frame): string {
  const text = frame.source.find(({ line }) => line === frame.line)?.text.trim();
  const file = frame.path ?? frame.filename ?? frame.module;
  return JSON.stringify([file, frame.function, text ?? frame.line]);
}

/** Starts at the last call that the two stacks share. */
function stackLine(first: Frame[], other: Frame[]): string {
  const keys = first.map(callKey);
  const parting = other.findIndex((frame, index) => callKey(frame) !== keys[index]);
  const start = Math.max(0, (parting < 0 ? other.length : parting) - 1);
  const places = [
    ...(start > 0 ? ['…'] : []),
    ...other.slice(start, start + MAX_CALLS).map(placeOf),
    ...(other.length > start + MAX_CALLS ? ['…'] : []),
  ];
  return places.join(', called by ') || 'none';
}

function within(where: string, { what, ...values }: Difference, variable?: string): Difference {
  const isWhole = what === (variable ? `.${variable}` : '');
  const shape = EMPTY.test(values.here) ? values.here : 'of another shape';
  return {
    what: what ? `${where}, ${what.replace(/^\./, '')}` : where,
    ...values,
    summary: `${variable ? `${where}, ${variable}` : where}: ${isWhole ? '' : 'a part is '}${shape}`,
  };
}

function dataDifferences(first: unknown, other: unknown, path = '', depth = 0): Difference[] {
  if (depth < MAX_DEPTH && isFilledList(first) && isFilledList(other)) {
    // Neither a list's length nor its order makes a variant: an item of a new kind does.
    const [known, given] = [itemsOf(first), itemsOf(other)];
    const kinds = new Set(known.map((item) => withoutCounts(written(item))));
    const item = given.findIndex((it) => !kinds.has(withoutCounts(written(it))));
    return item < 0 ? [] : dataDifferences(known[0], given[item], `${path}[]`, depth + 1);
  }
  if (depth < MAX_DEPTH && isRecord(first) && isRecord(other)) {
    const [known, given] = [new Map(Object.entries(first)), new Map(Object.entries(other))];
    return [...new Set([...given.keys(), ...known.keys()])].flatMap((key) =>
      dataDifferences(known.get(key), given.get(key), `${path}.${key}`, depth + 1),
    );
  }
  const values = { here: written(other), first: written(first) };
  return isSame(values.here, values.first) ? [] : [{ what: path, ...values }];
}

function itemsOf(list: unknown[]): unknown[] {
  return list.slice(0, MAX_ITEMS).filter((item) => typeof item !== 'string' || !MORE.test(item));
}

function written(value: unknown): string {
  return value === undefined ? ABSENT : JSON.stringify(value);
}

function isFilledList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
