import * as v from 'valibot';
import type { GitLabState } from './gitlab-state.js';
import {
  BOOLEAN,
  LIST,
  MERGE_REQUEST,
  notFound,
  onMergeRequest,
  paged,
  PAGING,
  present,
  PROJECT,
  route,
  SORT,
  TEXT,
  type GitLabRoute,
} from './route.js';
import { pipelineStatus, type StoredJob, type StoredPipeline } from './stored.js';

const FILTERS = {
  ...{ sha: TEXT, ref: TEXT, status: TEXT, source: TEXT },
  ...{ order_by: v.optional(v.literal('id')), sort: SORT },
};
const JOB_FILTERS = { scope: v.optional(LIST), include_retried: v.optional(BOOLEAN) };

export function pipelineRoutes(gitlab: GitLabState): GitLabRoute[] {
  const byId = (id?: string) => gitlab.pipelines.find((one) => String(one.id) === id);
  const json = (pipeline: StoredPipeline) => pipelineJson(gitlab, pipeline);
  // Commit statuses are in neither list.
  const listing = (path: string, kind: StoredJob['kind']) =>
    route(
      `GET ${PROJECT}/pipelines/{pipeline_id}/${path}`,
      { needs: 'reporter', takes: { ...PAGING, ...JOB_FILTERS } },
      (call) => {
        const pipeline = byId(call.params.pipeline_id);
        if (!pipeline) return notFound('Pipeline');
        const { scope, include_retried: withRetried = false } = call.given;
        const jobs = pipeline.jobs
          .filter((job) => job.kind === kind && (withRetried || !job.isRetried))
          .filter(({ status }) => scope?.includes(status) ?? true);
        return paged(call, jobs.reverse(), (job) => jobJson(gitlab, pipeline, job));
      },
    );
  return [
    route(
      `GET ${PROJECT}/pipelines`,
      { needs: 'reporter', takes: { ...PAGING, ...FILTERS } },
      (call) => {
        const { sha, ref, status, source, sort } = call.given;
        const found = gitlab.pipelines
          .filter((one) => (source ? one.source === source : one.source !== 'parent_pipeline'))
          .filter((one) => (sha ?? one.commit) === one.commit && (ref ?? one.ref) === one.ref)
          .filter((one) => !status || status === pipelineStatus(one));
        return paged(call, sort === 'asc' ? found : found.reverse(), json);
      },
    ),
    route(
      `GET ${MERGE_REQUEST}/pipelines`,
      { needs: 'reporter', takes: PAGING },
      onMergeRequest(gitlab, (pull, call) => paged(call, gitlab.pipelinesOf(pull), json)),
    ),
    route(`GET ${PROJECT}/pipelines/{pipeline_id}`, { needs: 'reporter' }, ({ params }) => {
      const pipeline = byId(params.pipeline_id);
      if (!pipeline) return notFound('Pipeline');
      return present({ ...json(pipeline), yaml_errors: pipeline.yamlErrors ?? null });
    }),
    listing('jobs', 'build'),
    listing('bridges', 'bridge'),
    route(`GET ${PROJECT}/jobs/{job_id}/trace`, { needs: 'reporter' }, ({ params }) => {
      const jobs = gitlab.pipelines.flatMap((pipeline) => pipeline.jobs);
      const job = jobs.find(({ id, kind }) => kind === 'build' && String(id) === params.job_id);
      return job ? present(job.log ?? '') : notFound('Job');
    }),
  ];
}

export function pipelineJson(gitlab: GitLabState, pipeline: StoredPipeline) {
  const { id, commit: sha, ref, source } = pipeline;
  return {
    ...{ id, project_id: gitlab.projectId, sha, ref, source, status: pipelineStatus(pipeline) },
    web_url: `${gitlab.webUrl}/-/pipelines/${id}`,
  };
}

function jobJson(gitlab: GitLabState, pipeline: StoredPipeline, job: StoredJob) {
  const { id, name, stage, status, failureReason = 'script_failure' } = job;
  const downstream = gitlab.pipelines.find((one) => one.id === job.downstreamId);
  return {
    ...{ id, name, stage, status, ref: pipeline.ref, allow_failure: job.allowFailure },
    ...(status === 'failed' && { failure_reason: failureReason }),
    pipeline: pipelineJson(gitlab, pipeline),
    web_url: `${gitlab.webUrl}/-/jobs/${id}`,
    ...(job.kind === 'bridge' && {
      downstream_pipeline: downstream ? pipelineJson(gitlab, downstream) : null,
    }),
  };
}
