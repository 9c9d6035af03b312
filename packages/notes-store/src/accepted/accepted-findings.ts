import { BugbotError, jsonOrUndefined, oneLine } from '@bugbot/core/internal';
import { NOTES_FOLDER } from '../notes/note-path.js';

export interface AcceptedFinding {
  id: string;
  path: string;
}

export const ACCEPTED_FILE = `${NOTES_FOLDER}/accepted-findings.txt`;

const HEADER = `# Findings that bugbot scan no longer calls new: id, path, then any remark.
# Delete a line to take it back.
version 1
`;
const ID_AND_PATH = /^([0-9a-f]{16})\s+("(?:[^"\\]|\\.)*"|[^\s"]\S*)(?:\s|$)/i;

export function parseAccepted(text: string): AcceptedFinding[] {
  return text.split('\n').flatMap((line, at) => parseLine(line, at + 1) ?? []);
}

/** Adds lines in the order of their ids, so that two branches seldom write to the same place. */
export function withAccepted(
  text: string,
  findings: readonly (AcceptedFinding & { title: string })[],
): string {
  const pending = findings.map(formatLine).sort().reverse();
  const lines = (text.trim() ? text : HEADER).trimEnd().split(/\r?\n/);
  const merged = lines.flatMap((line, at) => {
    const id = parseLine(line, at + 1)?.id ?? '';
    const before = [];
    while ((pending.at(-1) ?? id) < id) before.push(pending.pop());
    return [...before, line];
  });
  return [...merged, ...pending.reverse(), ''].join(text.includes('\r\n') ? '\r\n' : '\n');
}

function formatLine({ id, path, title }: AcceptedFinding & { title: string }): string {
  const written = /^[^\s"\p{C}]+$/u.test(path) ? path : JSON.stringify(path);
  return `${id} ${written} ${oneLine(title, 120)}`.trimEnd();
}

function parseLine(raw: string, number: number): AcceptedFinding | null {
  const line = raw.trim();
  const refuse = (problem: string) =>
    new BugbotError('setup', `${ACCEPTED_FILE}, line ${number}: ${problem}`);
  if (line === '' || line.startsWith('#') || /^version\s+1$/.test(line)) return null;
  if (/^version\s+\d+$/.test(line)) throw refuse('this bugbot reads version 1. Upgrade it.');
  if (/^(<{7}|={7}|>{7}|\|{7})/.test(line)) {
    throw refuse('a merge conflict is unresolved. Delete its markers and keep both sides.');
  }
  const [, id, written = ''] = ID_AND_PATH.exec(line) ?? [];
  const path = written.startsWith('"') ? jsonOrUndefined(written) : written;
  if (id && path && typeof path === 'string') return { id: id.toLowerCase(), path };
  throw refuse(
    'expected an id of 16 hex digits, then a path (a JSON string if it has spaces). Correct the line or delete it.',
  );
}
