import type { CrashEvent } from '../crash/crash-event.js';
import { loadBoundedRedactor, type BoundedRedactor } from './bounded-redactor.js';
import { DataRedactor, type EventDetail } from './data-redactor.js';
import { HIDDEN } from './hide-secrets.js';
import { redactEventWith } from './redact-event.js';
import { namesIdentity } from './sensitive-names.js';
import { shapeOf } from './shape-of.js';
import { ShownValues, type FindStrings } from './shown-values.js';

const MAX_HEADERS = 100;
const MAX_HEADER_LENGTH = 300;
const MAX_URL_LENGTH = 2000;
const HEADER_NAME = /^[A-Za-z][\w-]{0,59}$/;
/** Between the items and parameters of a header such as `Accept-Language`. */
const SEPARATOR = /([,;] ?(?:q=[01](?:\.\d{1,3})?(?:, ?|$))?)/;

type Pairs = [name: string, value: string][];

interface CodeSearch {
  strings: FindStrings;
  /** Those of these header names that the code reads. */
  headers: FindStrings;
}

/**
 * As `redactEvent`, with the event's `input`. With `shapes` it also keeps booleans, small numbers
 * and the repository's own strings, except under a sensitive name.
 */
export async function redactKeepingInput(
  event: CrashEvent,
  detail: EventDetail,
  search: CodeSearch,
): Promise<CrashEvent> {
  const clean = await loadBoundedRedactor();
  const shown = new ShownValues(clean);
  const sent = Object.entries(event.request?.headers ?? {})
    .slice(0, MAX_HEADERS)
    .filter(([name]) => HEADER_NAME.test(name));
  const url = event.request?.url ?? '';
  // A value that is cut short is not the one that was sent.
  const query = url.length > MAX_URL_LENGTH ? {} : queryOf(clean(url, MAX_URL_LENGTH));
  // In a URL more names are sensitive, such as `code`.
  for (const [name, value] of Object.entries(queryOf(url.slice(0, MAX_URL_LENGTH)))) {
    if (query[name] === HIDDEN) shown.withhold(value, 'json');
  }
  for (const [name, value] of sent) if (namesIdentity(name)) shown.withhold(value, 'json');
  const read = new Set(await search.headers(sent.map(([name]) => name)));

  const headerValue = ([name, value]: Pairs[number]) => {
    if (value === '') return 'empty string';
    if (namesIdentity(name)) return HIDDEN;
    return detail === 'values' ? clean(value, MAX_HEADER_LENGTH) : shownParts(value, shown, clean);
  };
  const redact = (): CrashEvent => {
    const headers = sent.filter(([name]) => read.has(name));
    const input = {
      headers: Object.fromEntries(headers.map((header) => [header[0], headerValue(header)])),
      // With `values`, the URL has them all.
      query: detail === 'values' ? {} : new DataRedactor(clean, detail, shown).record(query),
    };
    return { ...redactEventWith(event, clean, detail, shown), input };
  };

  const first = redact();
  if (detail === 'values') return first;
  await shown.lookUp(search.strings);
  return redact();
}

function shownParts(value: string, shown: ShownValues, clean: BoundedRedactor): string {
  if (shown.shows(value, 'json')) return value;
  const shape = shapeOf(value, 'json') ?? '';
  if (clean(value, MAX_HEADER_LENGTH) !== value) return shape;
  const parts = value.split(SEPARATOR);
  // Numbers alone may be the parts of a longer one.
  const isShown = (part: string) => /[a-z]/i.test(part) && shown.shows(part, 'json');
  // Every part is asked about, so that all are looked up.
  if (parts.filter((part, at) => at % 2 === 0 && isShown(part)).length === 0) return shape;
  return parts.map((part, at) => (at % 2 || !part || isShown(part) ? part : '[text]')).join('');
}

function queryOf(url: string): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(/^[^?#]*\?([^#]*)/.exec(url)?.[1]));
}
