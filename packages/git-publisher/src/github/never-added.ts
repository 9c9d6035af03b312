import * as v from 'valibot';
import type { Additions } from '../pull-request.js';
import type { GitHubApi } from './github-api.js';
import { nullOn } from '../host-refusal.js';

const LabelSchema = v.object({ name: v.string() });
const UserSchema = v.object({ login: v.string() });
const TeamSchema = v.object({ slug: v.string() });
const PullSchema = v.object({
  labels: v.nullish(v.array(LabelSchema), []),
  requested_reviewers: v.nullish(v.array(UserSchema), []),
  requested_teams: v.nullish(v.array(TeamSchema), []),
});
const EventSchema = v.object({
  label: v.nullish(LabelSchema),
  requested_reviewer: v.nullish(UserSchema),
  requested_team: v.nullish(TeamSchema),
});

/**
 * Those of `wanted` that the pull request has never had. Its events still name a label or reviewer
 * that a person has removed, and a reviewer who has answered.
 */
export async function neverAdded(
  api: GitHubApi,
  number: number,
  wanted: Additions,
): Promise<Additions> {
  const purpose = {
    action: `read the labels and reviewers of pull request ${number}`,
    permission: 'pull-requests: read',
  };
  const had = { labels: new Set<string>(), reviewers: new Set<string>() };
  const note = ({
    label,
    requested_reviewer: user,
    requested_team: team,
  }: v.InferOutput<typeof EventSchema>) => {
    if (label) had.labels.add(label.name.toLowerCase());
    if (user) had.reviewers.add(reviewerKey(user.login));
    if (team) had.reviewers.add(reviewerKey(`/${team.slug}`));
  };
  const missing = () => ({
    labels: wanted.labels.filter((name) => !had.labels.has(name.toLowerCase())),
    reviewers: wanted.reviewers.filter((name) => !had.reviewers.has(reviewerKey(name))),
  });

  const pull = await api.call(purpose, PullSchema, (rest, repository) =>
    rest.pulls.get({ ...repository, pull_number: number }),
  );
  for (const label of pull.labels) note({ label });
  for (const user of pull.requested_reviewers) note({ requested_reviewer: user });
  for (const team of pull.requested_teams) note({ requested_team: team });
  if (isEmpty(missing())) return missing();

  // Where the server has no events to list, the present state is all that is known.
  const events = await api
    .list(purpose, EventSchema, (rest, page) =>
      rest.issues.listEvents({ ...page, issue_number: number }),
    )
    .catch(nullOn(404, 410));
  events?.forEach(note);
  return missing();
}

export function isEmpty({ labels, reviewers }: Additions): boolean {
  return labels.length + reviewers.length === 0;
}

/** `name`, or `/team`. GitHub ignores case. */
function reviewerKey(name: string): string {
  return name
    .trim()
    .replace(/^[^/]*(?=\/)|^@/, '')
    .toLowerCase();
}
