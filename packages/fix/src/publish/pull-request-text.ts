import { oneLine, withoutSentryLinks } from '@bugbot/core';
import { MAX_BODY_LENGTH } from '@bugbot/git-publisher/internal';
import { configLines, type Recipe } from '@bugbot/test-environment/internal';
import { isFinding } from '../issues/finding-source.js';
import { renderIssueSection, renderPullRequest } from '../report/markdown.js';
import {
  resolvesIssue,
  type NotedVerdict,
  type Verdict,
  type VerdictOf,
} from '../issues/verdict.js';
import { fixPrefix } from './commit-message.js';
import { isNoted, type IssueResult } from '../issues/issue-result.js';
import { stackTrace } from './stack-trace.js';

/** Room for the note on what was left out, and for what the last pass over the text adds. */
const SLACK = 2000;
const MAX_UNNOTED_ROWS = 20;
const MAX_NAMED_ISSUES = 20;
const MEANINGS = {
  reproduced: 'The new test throws this crash on the old code, and passes with the patch.',
  tested:
    'The new test fails on the old code and passes with the patch, but this crash was not seen.',
  finding: 'The new test fails on the old code and passes with the patch.',
  untested:
    'No test has shown that this patch stops the crash, so a merge leaves the issue open in Sentry.',
};

/** What makes a pull request a draft. The body says it too, since not every repository has drafts. */
const OBJECTIONS: Record<string, (fix: VerdictOf<'fixed'>) => boolean> = {
  'No test shows that the patch works': ({ proof }) => proof.evidence === 'untested',
  'The challenge gave no answer': ({ challenge }) => challenge === 'not-run',
};

export function isDraft(results: IssueResult[]): boolean {
  return objections(results).length > 0;
}

/** Whether bugbot had an objection when it wrote this body. Only the text above its table counts. */
export function callsItselfDraft(body: string): boolean {
  const [top = ''] = body.split(/^\|/m, 1);
  return Object.keys(OBJECTIONS).some((why) => top.includes(`> - ${why}`));
}

export function pullRequestTitle(results: IssueResult[]): string {
  const count = (outcome: string) =>
    results.filter((one) => isNoted(one) && one.verdict.outcome === outcome).length;
  const parts = Object.entries({ fix: count('fixed'), investigate: count('deferred') })
    .filter(([, issues]) => issues > 0)
    .map((part) => part.join(' '));
  return `${fixPrefix(results)} batch ${parts.join(' + ')} issue(s)`;
}

/**
 * The marker, the table, then as many issues in full as the hosts' limit allows. With no marker it is
 * a report, which takes no commands. `notices` is finished Markdown.
 */
export function pullRequestBody(
  results: IssueResult[],
  marker = '',
  recipe?: Recipe,
  notices = '',
): string {
  const noted = results.filter(isNoted);
  const others = results.filter((result) => !isNoted(result));
  const fixed = noted.flatMap(({ verdict }) => (resolvesIssue(verdict) ? verdict.shortId : []));
  const view = {
    objections: objections(results),
    notices,
    takesCommands: marker !== '',
    compact: false,
    rows: [...noted, ...others.slice(0, MAX_UNNOTED_ROWS)].map(row),
    moreRows: Math.max(0, others.length - MAX_UNNOTED_ROWS),
    sections: new Array<string>(),
    moreSections: 0,
    recipe: recipe ? configLines(recipe) : null,
    fixed,
  };
  const roomLeft = () => MAX_BODY_LENGTH - SLACK - marker.length - renderPullRequest(view).length;
  view.compact = roomLeft() < MAX_BODY_LENGTH / 2;
  while (roomLeft() < 0 && view.rows.length > 0) {
    view.moreRows += view.rows.splice(Math.floor(view.rows.length / 2)).length;
  }

  view.sections = sectionsWithin(roomLeft(), noted, view.takesCommands);
  view.moreSections = noted.length - view.sections.length;
  return `${marker}\n\n${withoutSentryLinks(renderPullRequest(view), fixed)}`.trimStart();
}

/** Refused patches get the room that the sections leave. */
function sectionsWithin(limit: number, noted: IssueResult<NotedVerdict>[], takesCommands: boolean) {
  const render = (result: IssueResult<NotedVerdict>, showsDiff: boolean) =>
    withoutSentryLinks(renderIssueSection({ ...sectionView(result, showsDiff), takesCommands }));
  const sections: { result: IssueResult<NotedVerdict>; text: string }[] = [];
  let room = limit;
  for (const result of noted) {
    const text = render(result, false);
    if (text.length + 2 > room) break;
    room -= text.length + 2;
    sections.push({ result, text });
  }
  return sections.map(({ result, text }) => {
    const full = 'refused' in result.verdict ? render(result, true) : text;
    if (full.length - text.length > room) return text;
    room -= full.length - text.length;
    return full;
  });
}

function objections(results: IssueResult[]) {
  const fixes = results.flatMap(({ verdict }) => (verdict.outcome === 'fixed' ? verdict : []));
  return Object.entries(OBJECTIONS).flatMap(([why, holds]) => {
    const all = fixes.filter(holds).map(({ shortId }) => shortId);
    const shortIds = all.slice(0, MAX_NAMED_ISSUES);
    return all.length > 0 ? { why, shortIds, more: all.length - shortIds.length } : [];
  });
}

function row({ issue, verdict }: IssueResult) {
  return {
    ...issue,
    title: oneLine(issue.title, 80),
    events: issue.events?.toLocaleString('en-US') ?? '',
    outcome: verdict.outcome,
    badge: badge(verdict),
  };
}

function badge(verdict: Verdict): string {
  if (verdict.outcome === 'fixed') return `✅ fixed (${verdict.proof.evidence})`;
  if (testsToAllow(verdict).length > 0) return '✋ deferred (changes an existing test)';
  const icon = { deferred: '📝', skipped: '⏭️', failed: '❌' }[verdict.outcome];
  return `${icon} ${verdict.outcome} (${verdict.cause})`;
}

export function proofView({ shortId, proof, challenge }: VerdictOf<'fixed'>) {
  const meaning = MEANINGS[isFinding({ shortId }) ? 'finding' : proof.evidence];
  return { ...proof, challenge, meaning };
}

function testsToAllow(verdict: Verdict) {
  return (verdict.outcome === 'deferred' && verdict.refused?.changedTests) || [];
}

function sectionView(
  { issue, event, verdict, guess }: IssueResult<NotedVerdict>,
  showsDiff: boolean,
) {
  const diff = verdict.outcome === 'deferred' && verdict.refused?.diff;
  const toAllow = testsToAllow(verdict);
  return {
    ...verdict,
    guess: guess ? { ...guess, commit: guess.commit.slice(0, 12) } : null,
    toAllow,
    refusedDiff: showsDiff && diff,
    hasLongDiff: !!diff || toAllow.length > 0,
    url: issue.url,
    title: oneLine(issue.title, 120),
    isFixed: verdict.outcome === 'fixed',
    proof: verdict.outcome === 'fixed' ? proofView(verdict) : null,
    stack: event && !isFinding(issue) ? stackTrace(event) : null,
  };
}
