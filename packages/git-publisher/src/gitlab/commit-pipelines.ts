import * as v from 'valibot';
import { nullOn } from '../host-refusal.js';
import type { GitLabApi } from './gitlab-api.js';

/** GitLab leaves the pipelines of other sources, such as its own scans, out of a ref's status too. */
const UNRELATED_SOURCES =
  /^(?:webide|chat|parent_pipeline|ondemand_dast_\w+|security_orchestration_policy|container_registry_push|duo_workflow|pipeline_execution_policy_schedule|dependency_management_security_update)$/;
const MAX_PIPELINES = 100;

export const PipelineSchema = v.object({
  id: v.number(),
  project_id: v.nullish(v.number()),
  sha: v.string(),
  ref: v.nullish(v.string(), ''),
  source: v.nullish(v.string(), ''),
  status: v.string(),
  web_url: v.nullish(v.string(), null),
});

export type Pipeline = v.InferOutput<typeof PipelineSchema>;

/** The commit's newest pipeline that can take a status. For another, GitLab 17 would make a new one. */
export async function pipelineForStatus(
  api: GitLabApi,
  commit: string,
): Promise<Pipeline | undefined> {
  const recent = await newest(api, { sha: commit }, MAX_PIPELINES);
  return recent.find(({ source }) => !UNRELATED_SOURCES.test(source));
}

/** The newest pipeline of each ref and source that tests a commit, oldest first. */
export async function pipelinesOf(
  api: GitLabApi,
  commit: string,
  number: number,
): Promise<Pipeline[]> {
  const recent = await newest(api, { sha: commit }, MAX_PIPELINES);
  // A schedule, such as bugbot's own, can run many times on the tip of a quiet branch.
  const pushed =
    recent.length < MAX_PIPELINES ? [] : await newest(api, { sha: commit, source: 'push' }, 1);
  const all = [...recent, ...pushed, ...(await mergedResults(api, commit, number))]
    .filter(({ source }) => !UNRELATED_SOURCES.test(source))
    .sort((a, b) => a.id - b.id);
  const latest = new Map(all.map((pipeline) => [`${pipeline.source} ${pipeline.ref}`, pipeline]));
  return [...latest.values()].sort((a, b) => a.id - b.id);
}

/** Such a pipeline is filed under a merge of the target and the head, which is its last parent. */
async function mergedResults(api: GitLabApi, commit: string, number: number): Promise<Pipeline[]> {
  const [pipeline] = await newest(api, { ref: `refs/merge-requests/${number}/merge` }, 1);
  if (!pipeline) return [];
  const merge = await api
    .call('read a commit', v.object({ parent_ids: v.array(v.string()) }), (rest, project) =>
      rest.Commits.show(project, pipeline.sha),
    )
    .catch(nullOn(404));
  return merge?.parent_ids.at(-1) === commit ? [pipeline] : [];
}

function newest(
  api: GitLabApi,
  filter: { sha?: string; ref?: string; source?: 'push' },
  count: number,
): Promise<Pipeline[]> {
  return api.call('read the pipelines', v.array(PipelineSchema), (rest, project) =>
    rest.Pipelines.all(project, { ...filter, page: 1, perPage: count }),
  );
}
