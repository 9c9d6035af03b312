import { BugbotError, oneLine } from '@bugbot/core/internal';
import * as v from 'valibot';
import { nullOn } from '../host-refusal.js';
import type { Additions } from '../pull-request.js';
import { AccountSchema, type GitLabAccount, type Accounts } from './accounts.js';
import type { GitLabApi } from './gitlab-api.js';
import { ListedMergeRequestSchema, readMergeRequest, type MergeRequest } from './merge-request.js';

const MAX_GROUP_SIZE = 10;
/** GitLab writes these in English, whatever the user's language. */
const REVIEWER_NOTE = /^(?:requested review from|removed review request for) /;

const LabelEventSchema = v.object({ label: v.nullish(v.object({ name: v.string() })) });
const NoteSchema = v.object({ system: v.boolean(), body: v.nullish(v.string(), '') });

/** Adds the labels and reviewers that it has never had. A failure is a warning. */
export async function completeMergeRequest(
  api: GitLabApi,
  accounts: Accounts,
  number: number,
  { labels, reviewers }: Additions,
): Promise<void> {
  if (labels.length + reviewers.length === 0) return;
  await api.orWarn(`read the labels and reviewers of merge request !${number}`, async () => {
    const request = await readMergeRequest(api, number);
    await api.orWarn(`label merge request !${number}`, () => addLabels(api, request, labels));
    const people = await peopleNamed(api, accounts, request, reviewers);
    await api.orWarn(`ask for a review of merge request !${number}`, () =>
      addReviewers(api, request, people),
    );
  });
}

async function addLabels(api: GitLabApi, request: MergeRequest, wanted: readonly string[]) {
  const had = new Set(request.labels.map((name) => name.toLowerCase()));
  const missing = () => wanted.filter((name) => !had.has(name.toLowerCase()));
  if (missing().length === 0) return;
  const action = `label merge request !${request.iid}`;
  const events = await api.list(action, LabelEventSchema, (rest, project, paging) =>
    rest.MergeRequestLabelEvents.all(project, request.iid, paging),
  );
  for (const { label } of events) if (label) had.add(label.name.toLowerCase());
  if (missing().length === 0) return;
  await api.call(action, v.unknown(), (rest, project) =>
    rest.MergeRequests.edit(project, request.iid, { addLabels: missing().join(',') }),
  );
}

/** A name that cannot be found costs only itself. */
async function peopleNamed(
  api: GitLabApi,
  accounts: Accounts,
  request: MergeRequest,
  wanted: readonly string[],
): Promise<GitLabAccount[]> {
  const people = new Map<number, GitLabAccount>();
  const names = new Set(wanted.map((name) => name.trim().replace(/^@/, '')).filter(Boolean));
  for (const name of names) {
    await api.orWarn(
      `ask ${oneLine(name, 100)} to review merge request !${request.iid}`,
      async () => {
        const user = name.includes('/') ? null : await accounts.named(name);
        for (const one of user ? [user] : await peopleIn(api, accounts, name))
          people.set(one.id, one);
      },
    );
  }
  return [...people.values()];
}

/** A group cannot be a reviewer, so its direct members are. */
async function peopleIn(
  api: GitLabApi,
  accounts: Accounts,
  group: string,
): Promise<GitLabAccount[]> {
  const members = await api
    .call(`list the members of ${group}`, v.array(AccountSchema), (rest) =>
      rest.GroupMembers.all(group, { perPage: MAX_GROUP_SIZE + 1 }),
    )
    .catch(nullOn(403, 404));
  if (!members) {
    throw new BugbotError('setup', 'The token sees no such user or group. Check reviewers.');
  }
  if (members.length > MAX_GROUP_SIZE) {
    throw new BugbotError(
      'setup',
      `GitLab asks each member of a group, and this one has over ${MAX_GROUP_SIZE}. Name a smaller one, or people.`,
    );
  }
  const people = [];
  for (const member of members) if (!(await accounts.isBot(member))) people.push(member);
  return people;
}

async function addReviewers(api: GitLabApi, request: MergeRequest, wanted: GitLabAccount[]) {
  const { iid, reviewers } = request;
  const had = new Set(reviewers.map(({ username }) => username.toLowerCase()));
  const missing = () => wanted.filter(({ username }) => !had.has(username.toLowerCase()));
  if (missing().length === 0) return;
  const action = `ask for a review of merge request !${iid}`;
  // Only the system's notes remember a reviewer whom a person has removed.
  const notes = await api.list(action, NoteSchema, (rest, project, paging) =>
    rest.MergeRequestNotes.all(project, iid, paging),
  );
  for (const { body } of notes.filter((note) => note.system && REVIEWER_NOTE.test(note.body))) {
    for (const [mention] of body.matchAll(/@[\w.-]+/g)) had.add(mention.slice(1).toLowerCase());
  }
  if (missing().length === 0) return;

  // The list replaces the present one. Where only one reviewer is allowed, the first stays.
  const reviewerIds = [...reviewers, ...missing()].map(({ id }) => id);
  const after = await api.call(action, ListedMergeRequestSchema, (rest, project) =>
    rest.MergeRequests.edit(project, iid, { reviewerIds }),
  );
  const dropped = missing().filter(({ id }) => !after.reviewers.some((one) => one.id === id));
  if (dropped.length === 0) return;
  api.warn(
    `GitLab did not ask ${dropped.map(({ username }) => username).join(', ')} to review merge request !${iid}. A reviewer needs access to the project, and GitLab Free takes only one.`,
  );
}
