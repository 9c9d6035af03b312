import * as v from 'valibot';
import type { Withdrawal } from '../code-host.js';
import { createOnce } from '../create-once.js';
import { isRefusal, nullOn } from '../host-refusal.js';
import { checkBodyLength, type NewPullRequest, type PullRequest } from '../pull-request.js';
import { withAnswerList } from './answer-list.js';
import type { GitLabApi } from './gitlab-api.js';
import { GITLAB_FACTS } from './gitlab-facts.js';
import { inertText } from './inert-text.js';
import {
  isFromFork,
  ListedMergeRequestSchema,
  titleFor,
  type ListedMergeRequest,
} from './merge-request.js';

const BranchSchema = v.object({ commit: v.object({ id: v.string() }) });

/** Those from this branch of the project itself. A fork may have a branch of the same name. */
export async function mergeRequestsFrom(
  api: GitLabApi,
  sourceBranch: string,
  state?: 'opened',
): Promise<ListedMergeRequest[]> {
  const listed = await api.list(
    'list merge requests',
    ListedMergeRequestSchema,
    (rest, projectId, paging) =>
      rest.MergeRequests.all({ projectId, sourceBranch, state, ...paging }),
  );
  return listed.filter((one) => one.source_branch === sourceBranch && !isFromFork(one));
}

export async function ensureMergeRequest(
  api: GitLabApi,
  pull: NewPullRequest,
): Promise<PullRequest> {
  // A list of answers in it could only come from quoted text.
  const description = withAnswerList(inertText(pull.body), []);
  checkBodyLength({ ...pull, body: description }, GITLAB_FACTS);
  const find = async () => (await mergeRequestsFrom(api, pull.branch, 'opened')).at(0);
  const create = async () => {
    try {
      return await api.call('open a merge request', ListedMergeRequestSchema, (rest, project) =>
        rest.MergeRequests.create(
          project,
          pull.branch,
          pull.base,
          titleFor(pull.title, pull.draft),
          {
            description,
          },
        ),
      );
    } catch (error) {
      // Another run has opened one meanwhile.
      const open = isRefusal(error, 409) ? await find() : undefined;
      if (open) return open;
      throw error;
    }
  };
  const open = (await find()) ?? (await createOnce(create, find));

  const title = titleFor(pull.title, open.draft);
  // GitLab drops white space at the end.
  const isSame = open.description.trimEnd() === description.trimEnd();
  if (open.title !== title || !isSame) {
    await api.call(`update merge request !${open.iid}`, ListedMergeRequestSchema, (rest, project) =>
      rest.MergeRequests.edit(project, open.iid, { title, description }),
    );
  }
  return { number: open.iid, url: open.web_url };
}

export async function withdrawMergeRequest(
  api: GitLabApi,
  { number, branch, commit, body }: Withdrawal,
): Promise<void> {
  await api.call(`withdraw merge request !${number}`, ListedMergeRequestSchema, (rest, project) =>
    rest.MergeRequests.edit(project, number, { stateEvent: 'close', description: inertText(body) }),
  );
  const action = `delete the branch ${branch}`;
  await api.orWarn(action, async () => {
    const tip = await api
      .call(action, BranchSchema, (rest, project) => rest.Branches.show(project, branch))
      .catch(nullOn(404));
    if (tip?.commit.id !== commit) return;
    await api
      .call(action, v.unknown(), (rest, project) => rest.Branches.remove(project, branch))
      .catch(nullOn(404));
  });
}
