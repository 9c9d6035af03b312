import { oneLine } from '@bugbot/core';

const SHORT_ID = /`([A-Z0-9_][A-Z0-9_-]{0,126}-[A-Z0-9]+)`/;
const NOT_IN_IT = /^\P{L}*(fail|error|skip|no[ -]change)/iu;
const DEFERRED = /^\P{L}*(defer|investigat|note)/iu;
const LINK = /`\]\((https?:\/\/[\w.~:/?=&%-]{1,2000})\)/;
/** More than any title that bugbot writes, with its escapes. */
const MAX_TITLE_CELL = 1000;
/** An escape, a character by its number, or a code span. */
const MARKUP = /\\([!-/:-@[-`{-~])|&#x([\dA-F]{1,5});|(?<!`)(`+)(?!`)(.*?[^`])\3(?!`)/g;

export interface IssueRow {
  shortId: string;
  isFix: boolean;
  id?: string;
  url?: string;
  /** In Markdown. */
  title?: string;
}

/** The issues in a body's first table, with the ids in their links. */
export function readIssueTable(body: string): IssueRow[] {
  const lines = body.split(/\r?\n/).map((line) => line.trim());
  const start = lines.findIndex((line) => line.startsWith('|'));
  if (start === -1) return [];
  const end = lines.findIndex((line, index) => index > start && !line.startsWith('|'));
  const [header = [], ...rows] = lines.slice(start, end === -1 ? undefined : end).map(cellsOf);
  const column = header.findIndex((name) => /outcome|status|result/i.test(name));
  const titleColumn = header.findIndex((name) => name.trim() === 'Crash');

  return rows.flatMap((cells) => {
    const cell = cells.find((one) => SHORT_ID.test(one)) ?? '';
    const shortId = SHORT_ID.exec(cell)?.[1];
    const id = idInUrl(cell) ?? undefined;
    // A title may hold a bar that was not escaped, so the column is counted from the right.
    const outcome = (column === -1 ? '' : cells.at(column - header.length)) ?? '';
    const title = cells.length === header.length ? cells[titleColumn] : undefined;
    return shortId && !NOT_IN_IT.test(outcome)
      ? { shortId, isFix: !DEFERRED.test(outcome), id, url: LINK.exec(cell)?.[1], title }
      : [];
  });
}

/** A row's title as a reader sees it. */
export function titleIn(row: IssueRow | undefined): string | null {
  const text = (row?.title ?? '')
    .slice(0, MAX_TITLE_CELL)
    .replace(MARKUP, (_found, escaped?: string, hex?: string, _ticks?: string, code?: string) =>
      hex ? String.fromCodePoint(parseInt(hex, 16)) : (escaped ?? codeText(code ?? '')),
    );
  return oneLine(text) || null;
}

function codeText(span: string): string {
  return span.replace(/^ (.+) $/, '$1').replaceAll('\\|', '|');
}

/** The numeric id in an issue's link. It is all that an older marker or note has of it. */
export function idInUrl(text: string): string | null {
  return /\/issues\/(\d{1,20})(?![\w-])/.exec(text)?.[1] ?? null;
}

function cellsOf(line: string): string[] {
  return line.replace(/^\||\|$/g, '').split(/(?<!\\)\|/);
}
