import * as v from 'valibot';
import type { Remark } from '../host-history.js';
import type { GitHubApi, SendPage } from './github-api.js';
import { AuthoredSchema, isByBot, type WriteAccess } from './write-access.js';

const MAX_REMARKS = 20;

const RemarkSchema = v.object({
  ...AuthoredSchema.entries,
  body: v.nullish(v.string(), ''),
  state: v.nullish(v.string()),
  created_at: v.nullish(v.string()),
  submitted_at: v.nullish(v.string()),
});

export async function maintainerRemarks(
  api: GitHubApi,
  access: WriteAccess,
  number: number,
): Promise<Remark[]> {
  const purpose = {
    action: `read the comments on pull request ${number}`,
    permission: 'pull-requests: read',
  };
  const listings: SendPage[] = [
    (rest, page) => rest.issues.listComments({ ...page, issue_number: number }),
    (rest, page) => rest.pulls.listReviews({ ...page, pull_number: number }),
    (rest, page) => rest.pulls.listReviewComments({ ...page, pull_number: number }),
  ];
  const written: v.InferOutput<typeof RemarkSchema>[] = [];
  for (const listing of listings) written.push(...(await api.list(purpose, RemarkSchema, listing)));
  const timeOf = (remark: (typeof written)[number]) =>
    Date.parse(remark.submitted_at ?? remark.created_at ?? '') || 0;

  const remarks: Remark[] = [];
  // From the newest back, so that nobody's permission is asked for in vain.
  for (const remark of written.sort((a, b) => timeOf(a) - timeOf(b)).reverse()) {
    const text = remark.body.trim();
    if (!text || !remark.user || isByBot(remark) || remark.state === 'PENDING') continue;
    if (await access.isHeldBy(remark.user)) remarks.unshift({ author: remark.user.login, text });
    if (remarks.length === MAX_REMARKS) break;
  }
  return remarks;
}
