import { BugbotError } from '@bugbot/core';
import * as v from 'valibot';
import type { PullDetails } from '../pull-request.js';
import type { GitHubApi } from './github-api.js';
import { nullOn } from '../host-refusal.js';
import { AuthoredSchema } from './write-access.js';

export interface FullPull {
  details: PullDetails;
  branch: string;
  author: string;
  nodeId: string;
  /** Null while GitHub works it out. */
  mergeable: boolean | null;
}

const PullSchema = v.pipe(
  v.object({
    ...AuthoredSchema.entries,
    number: v.number(),
    node_id: v.nullish(v.string(), ''),
    html_url: v.string(),
    title: v.string(),
    body: v.nullish(v.string(), ''),
    state: v.picklist(['open', 'closed']),
    draft: v.nullish(v.boolean(), false),
    mergeable: v.nullish(v.boolean(), null),
    head: v.object({ ref: v.string(), sha: v.string() }),
    base: v.object({ ref: v.string(), sha: v.string() }),
  }),
  v.transform(({ html_url: url, node_id: nodeId, user, mergeable, head, base, ...fields }) => ({
    details: { ...fields, url, baseBranch: base.ref, headCommit: head.sha, baseCommit: base.sha },
    branch: head.ref,
    author: user?.login ?? '',
    nodeId,
    mergeable,
  })),
);

export async function readPull(api: GitHubApi, number: number): Promise<FullPull | null> {
  if (!Number.isSafeInteger(number) || number < 1) {
    throw new BugbotError(
      'setup',
      `${number} is not a pull request's number. Give one such as 12.`,
    );
  }
  return api
    .call(
      { action: `read pull request ${number}`, permission: 'pull-requests: read' },
      PullSchema,
      (rest, repository) => rest.pulls.get({ ...repository, pull_number: number }),
    )
    .catch(nullOn(404));
}
