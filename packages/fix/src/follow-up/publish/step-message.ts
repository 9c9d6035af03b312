import { commitText, oneLine, withoutSentryLinks } from '@bugbot/core';
import type { IssueResult } from '../../issues/issue-result.js';
import type { NotedVerdict } from '../../issues/verdict.js';
import { fixCommitMessage, noteCommitMessage } from '../../publish/commit-message.js';
import type { Step } from '../branch/branch-state.js';
import { taskTrailers } from '../task-trailers.js';

const RUN_TRAILER = /^Bugbot-(?:Task|Needless): /;

interface StepFacts {
  results: IssueResult<NotedVerdict>[];
  /** Those that are new. A commit with none of them keeps its message. */
  verdicts: NotedVerdict[];
  baseBranch: string;
}

/** Each message ends in a trailer, by which a later run knows the commit for bugbot's. */
export function stepMessage(step: Step, { results, verdicts, baseBranch }: StepFacts): string {
  const { kind, shortIds, subject, message } = step;
  const own = results.filter(({ issue }) => shortIds.includes(issue.shortId));
  if (message && !own.some(({ verdict }) => verdicts.includes(verdict))) return message;
  const plain = (title: string, trailer: string, values: string[]) => {
    const trailers = values.map((value) => `Bugbot-${trailer}: ${value}\n`).join('');
    return withoutSentryLinks(`${commitText(oneLine(title, 200))}\n\n${trailers}`);
  };
  const names = shortIds.join(' ');
  if (kind === 'merge') return plain(`Merge branch '${baseBranch}'`, 'Base', [step.merged ?? '']);
  if (kind === 'drop') return plain(`revert: take out ${names}`, 'Dropped', shortIds);
  const [first] = own;
  if (kind === 'fix') {
    // A later commit of the same run may have taken it out again.
    return first
      ? fixCommitMessage(own, subject)
      : plain(`chore: revise ${names}`, 'Issue', shortIds);
  }
  return first?.verdict.outcome === 'deferred' && own.length === 1
    ? noteCommitMessage(first)
    : plain(`docs(bugbot): ${names} updated notes`, 'Issue', shortIds);
}

/** With what a later run needs to finish this one, and without what an earlier run left for that. */
export function withRunTrailers(
  message: string,
  run: { taskIds: string[]; needless: string[] } | null,
): string {
  const paragraphs = message.trimEnd().split('\n\n');
  const trailers = [
    ...(paragraphs.pop() ?? '').split('\n').filter((line) => !RUN_TRAILER.test(line)),
    ...taskTrailers(run?.taskIds ?? []),
    ...(run?.needless ?? []).map((shortId) => `Bugbot-Needless: ${shortId}`),
  ];
  return `${[...paragraphs, trailers.join('\n')].join('\n\n')}\n`;
}

export function needlessNamedBy(message: string): string[] {
  return message.match(/(?<=^Bugbot-Needless: )[A-Z0-9_-]+$/gm) ?? [];
}
