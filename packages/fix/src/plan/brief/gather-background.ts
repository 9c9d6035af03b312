import type { CrashEvent, Issue } from '@bugbot/core';
import type { Background } from '@bugbot/prompt-builder/internal';
import type { Repository } from '@bugbot/workspace';
import type { IssueSource } from '../../issues/issue-source.js';
import type { CodeHistory } from './code-history.js';
import { commitSource, type EarlierFixes } from './earlier-fixes.js';
import { lopsidedTags } from './lopsided-tags.js';
import type { OptionalParts } from './optional-parts.js';
import { teamComments } from './team-comments.js';

interface BackgroundParts {
  repository: Repository;
  commit: string;
  source: IssueSource;
  secrets: readonly string[];
  optional: OptionalParts;
  fixes: EarlierFixes;
  history: CodeHistory;
}

/** Redacted, and not yet shaped. `event` is mapped. */
export async function gatherBackground(
  parts: BackgroundParts,
  issue: Issue,
  event: CrashEvent,
): Promise<Background> {
  const { source, secrets, optional, fixes, history } = parts;
  const [tags, comments, allFixes, fromHistory] = await Promise.all([
    optional.read('the spread of tags', async () =>
      lopsidedTags((await source.tags?.(issue)) ?? [], event, secrets),
    ),
    optional.read("the team's comments", async () =>
      teamComments((await source.comments?.(issue)) ?? [], secrets),
    ),
    optional.read('earlier fixes', async () => fixes.find(issue, event, await history.open())),
    history.read(issue, event),
  ]);
  const changed = new Set(fromHistory.changes?.commits.map(({ commit }) => commitSource(commit)));
  const earlierFixes = allFixes?.filter((fix) => !changed.has(fix.source));
  return { lopsidedTags: tags, comments, earlierFixes, ...fromHistory };
}
