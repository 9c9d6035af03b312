import { isAtLeast, safeLine, safeProse, SEVERITIES, truncate } from '@bugbot/core/internal';
import { memoize, type Finding, type ReadFile, type ReportedFinding } from '@bugbot/core/internal';
import { digest, lineIds, placeKey } from '../identity/finding-id.js';
import { covering, ignoreComments } from '../source/ignore-comments.js';
import { placePath } from './place-path.js';
import { sourceLines } from '../source/source-lines.js';
import { usableSuggestion } from './usable-suggestion.js';

const MAX_FINDINGS = 200;
const MAX_CATEGORY_LENGTH = 60;
const MAX_TITLE_LENGTH = 200;
const MAX_BODY_LENGTH = 4000;
const MAX_MERGED_LENGTH = 3 * MAX_BODY_LENGTH;

export interface FindingChecks {
  /** Reads the commit that the findings are about. */
  read: ReadFile;
  secrets: readonly string[];
  /** The paths that the model was asked about. */
  shown?: readonly string[];
  areOne?: (first: Finding, second: Finding) => boolean;
}

/**
 * Places a model's findings in the source, gives them ids, and makes their text safe. Findings on one
 * line become one, unless `areOne` denies it. Of more than 200, the gravest are kept.
 */
export async function checkFindings(
  reported: readonly ReportedFinding[],
  { read, secrets, shown = [], areOne = () => true }: FindingChecks,
): Promise<Finding[]> {
  const sourceOf = memoize(async (given: string) => {
    const { path, text } = await placePath(given, read, shown);
    if (text === null) return { path: await safeLine(path, secrets), content: null };
    return { path, content: indexed(text) };
  });
  const findings = new Map<string, Finding[]>();
  for (const one of gravest(reported)) {
    const finding = await check(one, await sourceOf(one.path), secrets);
    const place = placeKey(finding);
    const here = findings.get(place) ?? [];
    const same = here.find((other) => areOne(other, finding));
    const merged = here.map((other) => (other === same ? merge(same, finding) : other));
    findings.set(place, same ? merged : [...here, finding]);
  }
  return [...findings.values()].flat();
}

function gravest(reported: readonly ReportedFinding[]): readonly ReportedFinding[] {
  if (reported.length <= MAX_FINDINGS) return reported;
  const ranked = SEVERITIES.flatMap((rank) => reported.filter((one) => one.severity === rank));
  return ranked.slice(0, MAX_FINDINGS);
}

function indexed(text: string) {
  return { text, lines: sourceLines(text), ids: lineIds(text), ignores: ignoreComments(text) };
}

/** `content` is null for a file that was deleted or invented. */
async function check(
  given: ReportedFinding,
  { path, content }: { path: string; content: ReturnType<typeof indexed> | null },
  secrets: readonly string[],
): Promise<Finding> {
  const last = content?.lines.length ?? 2 ** 31 - 1;
  const clamp = (line: number) => Math.min(Math.max(Math.trunc(line) || 1, 1), last);
  const line = clamp(given.line);
  const givenEnd = Math.max(given.endLine ?? given.line, given.line);
  const end = clamp(givenEnd);
  const exact = line === given.line && end === givenEnd && content;
  return {
    id: content?.ids[line - 1] ?? digest(path),
    path,
    line,
    endLine: end > line ? end : null,
    severity: given.severity,
    category: await safeLine(given.category, secrets, MAX_CATEGORY_LENGTH),
    title: await safeLine(given.title, secrets, MAX_TITLE_LENGTH),
    body: await safeProse(given.body, secrets, MAX_BODY_LENGTH),
    suggestion: exact
      ? await usableSuggestion(given.suggestion, { ...exact, path, line, end }, secrets)
      : null,
    state: covering(content?.ignores ?? [], line) ? 'suppressed' : 'new',
    checked: false,
  };
}

function merge(first: Finding, second: Finding): Finding {
  const [main, other] = isAtLeast(first.severity, second.severity)
    ? [first, second]
    : [second, first];
  if (main.body.includes(other.body)) return main;
  const heading = other.title === main.title ? '' : `${other.title}: `;
  return { ...main, body: truncate(`${main.body}\n\n${heading}${other.body}`, MAX_MERGED_LENGTH) };
}
