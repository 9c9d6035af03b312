import { replaceSpans, type Span } from './replace-spans.js';

// Sentry's rule is in sentry/utils/groupreference.py. Python's IGNORECASE takes ı and İ for i.
const KEYWORD = String.raw`\b(?:f[iıİ]x(?:e[sd])?|close[sd]?|resolve[sd]?)`;
const ENDS_IN_KEYWORD = new RegExp(`${KEYWORD}$`, 'iu');
const LINKED_URL = new RegExp(
  String.raw`${KEYWORD}:?\s+(https?://\S*?/issues/\d[\w/?=&%-]*)`,
  'giu',
);
/** A word, with the colon that a keyword may have, or a character that ends a run of ids. */
const TOKEN = /([\wıİ-]+)(:(?=\s))?|[^\s,]/giu;
/** Sentry counts in base 32 without I, L, O and U, and four digits take 32,768 issues. */
const ORDINARY_ENDING = /^(?=[A-Z]?[a-z]+$)(?:.{4}|.*[ilouILOU])/;

interface SentryLink extends Span {
  shortId: string;
}

/**
 * The short ids, in upper case and once each, that Sentry would link from a commit message or a
 * pull request. A hyphenated word such as `off-by-one` counts only where its end looks like an
 * issue's counter, or the text has an id of that project. Links by URL are not listed.
 */
export function linkedShortIds(text: string): string[] {
  return [...new Set(findLinks(reduceLinks(text).text, []).map(({ shortId }) => shortId))];
}

/** The URLs that Sentry would link, if they are those of its issues. */
export function linkedIssueUrls(text: string): string[] {
  return Array.from(reduceLinks(text).text.matchAll(LINKED_URL), ([, url = '']) => url);
}

/**
 * The last pass over a finished commit message or pull request. Puts quotation marks, which mean
 * nothing to Markdown, around each short id or issue URL that Sentry would link, in code too.
 * Only `Fixes ID.` with an id in `keep` stays as it is.
 */
export function withoutSentryLinks(text: string, keep: string[] = []): string {
  const { text: read, origins } = reduceLinks(text);
  const ids = findLinks(read, keep).filter(
    ({ shortId, start, end }) =>
      !keep.includes(shortId) ||
      read.slice(Math.max(start - 6, 0), end + 1) !== `Fixes ${shortId}.`,
  );
  const urls = [...read.matchAll(LINKED_URL)].map(({ 0: found, 1: url = '', index }) => ({
    start: index + found.length - url.length,
    end: index + found.length,
  }));
  const spans = [...ids, ...urls].map(({ start, end }) => ({
    start: origins[start] ?? 0,
    end: (origins[end - 1] ?? 0) + 1,
  }));
  return replaceSpans(text, spans, (link) => `"${link}"`);
}

function findLinks(text: string, knownIds: string[]): SentryLink[] {
  const projects = new Set(knownIds.map((id) => id.slice(0, id.lastIndexOf('-'))));
  const candidates: (SentryLink & { project: string; ordinary: boolean })[] = [];
  let inRun = false;

  for (const { 0: token, 1: word = '', 2: colon, index } of text.matchAll(TOKEN)) {
    const id = parseShortId(word);
    if (id && !id.ordinary) projects.add(id.project);
    if (id && inRun) candidates.push({ ...id, start: index, end: index + word.length });
    if (ENDS_IN_KEYWORD.test(word) && /\s/.test(text.charAt(index + token.length))) inRun = true;
    else if (colon !== undefined || word === '') inRun = false;
  }
  return candidates.filter(({ ordinary, project }) => !ordinary || projects.has(project));
}

function parseShortId(word: string) {
  if (!word.includes('-')) return null;
  const parts = word.replace(/^-+/, '').split('-');
  const last = parts.findLastIndex((part) => part !== '' && !part.includes('_'));
  const counter = parts[last];
  if (last < 1 || counter === undefined) return null;
  const project = parts.slice(0, last).join('-').toUpperCase();
  const shortId = `${project}-${counter.toUpperCase()}`;
  return { shortId, project, ordinary: ORDINARY_ENDING.test(counter) };
}

/** Reduces `[text](url)` to its text as Sentry does, and says where each character came from. */
function reduceLinks(source: string): { text: string; origins: Uint32Array } {
  const origins = new Uint32Array(source.length);
  let text = '';
  function copy(start: number, end: number): void {
    for (let at = start; at < end; at++) origins[text.length + at - start] = at;
    text += source.slice(start, end);
  }

  let position = 0;
  let open = source.indexOf('[');
  while (open !== -1) {
    let end = source.indexOf(']', open);
    if (end === -1) break;
    if (end > open + 1 && source[end + 1] === '(' && source[end + 2] !== ')') {
      const close = source.indexOf(')', end);
      if (close === -1) break;
      copy(position, open);
      copy(open + 1, end);
      position = end = close + 1;
    }
    open = source.indexOf('[', end);
  }
  copy(position, source.length);
  return { text, origins };
}
