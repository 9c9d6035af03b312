import * as v from 'valibot';
import { cutAtWord } from '../cut-at-word.js';
import { isRefusal, nullOn } from '../host-refusal.js';
import type { CheckOutput, CommitChecks, FailedCheck } from '../pull-follow-up.js';
import { PipelineSchema, pipelinesOf, type Pipeline } from './commit-pipelines.js';
import type { GitLabApi } from './gitlab-api.js';
import { traceEnd } from './job-trace.js';

const MAX_SUMMARY_LENGTH = 10_000;
/** GitLab's own limit. */
const MAX_CHILD_DEPTH = 2;
/** As `init` names its jobs, and review and scan their statuses. */
const OWN_NAME = /^bugbot(?:$|[-:/ ])/i;
/** The name of a pipeline's failure where no job is to blame. */
const PIPELINE = 'pipeline';
const ENDED = ['success', 'failed', 'canceled', 'skipped', 'manual'];

const text = v.nullish(v.string(), '');
/** A job, a trigger job or an outside service's status. GitLab numbers all three in one series. */
const ResultSchema = v.object({
  id: v.number(),
  name: text,
  status: v.string(),
  allow_failure: v.nullish(v.boolean(), false),
  failure_reason: text,
  description: text,
  web_url: v.nullish(v.string(), null),
  target_url: v.nullish(v.string(), null),
  pipeline_id: v.nullish(v.number()),
  downstream_pipeline: v.nullish(PipelineSchema),
});

type Result = v.InferOutput<typeof ResultSchema> & Pick<FailedCheck, 'source'>;

/** Reads what CI says of a commit, for the follow-up of one merge request. */
export class PipelineChecks {
  readonly #api: GitLabApi;
  /** Once GitLab has refused the pipelines, it is not asked again, so the warning comes once. */
  #isRefused = false;

  constructor(api: GitLabApi) {
    this.#api = api;
  }

  async read(commit: string, number: number): Promise<CommitChecks> {
    const results = await this.#results(commit, number);
    const having = (status: string) => (results ?? []).filter((one) => one.status === status);
    const required = (status: string) => having(status).filter((one) => !one.allow_failure);
    const awaitsApproval = required('manual').length > 0;
    // Behind a job that a person must start, later ones stay `created`.
    const isRunning = ({ status }: Result) =>
      !ENDED.includes(status) && !(awaitsApproval && status === 'created');
    return {
      failed: (results ?? []).filter(isRed).map(failureOf),
      passed: having('success').map(({ name }) => name),
      isRunning: results?.some(isRunning) ?? false,
      awaitsApproval,
      isPartial: !results || required('canceled').length > 0,
    };
  }

  /** An erased log is empty. An outage throws, so that no repair is tried blindly. */
  async output({ source, id, summary }: FailedCheck): Promise<CheckOutput> {
    const read = () => this.#api.download("read a job's log", `jobs/${id}/trace`, traceEnd);
    const log = source === 'job' ? await read().catch(nullOn(403, 404)) : null;
    return { summary, annotations: [], log: log ?? '' };
  }

  /** The latest try of each name on each ref. Null where they cannot be read. */
  async #results(commit: string, number: number): Promise<Result[] | null> {
    if (this.#isRefused) return null;
    try {
      const byRef = new Map<string, Result[]>();
      for (const pipeline of await pipelinesOf(this.#api, commit, number)) {
        const found = await this.#resultsOf(pipeline, 0);
        const names = new Set(found.map(({ name }) => name));
        // A pipeline that could not start is made good by any later one.
        const stands = ({ name }: Result) => !names.has(name) && name !== PIPELINE;
        byRef.set(pipeline.ref, [...(byRef.get(pipeline.ref) ?? []).filter(stands), ...found]);
      }
      return [...byRef.values()].flat();
    } catch (error) {
      // A pipeline can be deleted while it is read.
      if (isRefusal(error, 404)) return null;
      if (!isRefusal(error, 403)) throw error;
      this.#isRefused = true;
      this.#api.warn(
        "bugbot may miss failed checks: GitLab shows the token no pipelines. Check that CI/CD is on in the project's settings, and that the token has the role Developer.",
      );
      return null;
    }
  }

  async #resultsOf(pipeline: Pipeline, depth: number): Promise<Result[]> {
    const listed = await this.#list(pipeline, depth === 0);
    const results: Result[] = [];
    for (const result of listed.filter(({ name }) => !OWN_NAME.test(name))) {
      results.push(...(await this.#withChildren(result, pipeline, depth)));
    }
    const isBlamed = listed.some(isRed);
    if (pipeline.status === 'failed' && !isBlamed) results.push(await this.#unstarted(pipeline));
    return results;
  }

  /** A child pipeline's jobs count even where its trigger job does not wait for them. */
  async #withChildren(trigger: Result, parent: Pipeline, depth: number): Promise<Result[]> {
    const child = trigger.downstream_pipeline;
    const isChild = child && child.project_id === parent.project_id && child.sha === parent.sha;
    if (!isChild || depth === MAX_CHILD_DEPTH) return [trigger];
    const results = (await this.#resultsOf(child, depth + 1)).map((result) => ({
      ...result,
      name: `${trigger.name} / ${result.name}`,
      allow_failure: result.allow_failure || trigger.allow_failure,
    }));
    const isExplained = results.some(isRed);
    return trigger.status === 'failed' && !isExplained ? [trigger, ...results] : results;
  }

  async #list({ id, sha }: Pipeline, hasStatuses: boolean): Promise<Result[]> {
    const action = "read a pipeline's jobs";
    const api = this.#api;
    const jobs = await api.list(action, ResultSchema, (rest, project, paging) =>
      rest.Jobs.all(project, { ...paging, pipelineId: id }),
    );
    const triggers = await api.list(action, ResultSchema, (rest, project, paging) =>
      rest.Jobs.allPipelineBridges(project, id, paging),
    );
    const statuses = hasStatuses
      ? await api.list(action, ResultSchema, (rest, project, paging) =>
          rest.Commits.allStatuses(project, sha, { ...paging, ...{ pipelineId: id } }),
        )
      : [];
    // The statuses hold the jobs too, and on an older server those of the commit's other pipelines.
    const known = new Set([...jobs, ...triggers].map((job) => job.id));
    const outside = statuses.filter((one) => !known.has(one.id) && one.pipeline_id === id);
    return [
      ...jobs.map((job): Result => ({ ...job, source: 'job' })),
      ...triggers.map((trigger): Result => ({ ...trigger, source: 'run' })),
      ...outside.map((status): Result => ({ ...status, source: 'status' })),
    ].sort((a, b) => a.id - b.id);
  }

  /** As a rule, its configuration is wrong. */
  async #unstarted({ id, web_url }: Pipeline): Promise<Result> {
    const { yaml_errors: description } = await this.#api.call(
      'read a pipeline',
      v.object({ yaml_errors: text }),
      (rest, project) => rest.Pipelines.show(project, id),
    );
    const fields = { id, name: PIPELINE, status: 'failed', description, web_url };
    return { ...v.parse(ResultSchema, fields), source: 'run' };
  }
}

function isRed({ status, allow_failure: isAllowed }: Result): boolean {
  return status === 'failed' && !isAllowed;
}

function failureOf(result: Result): FailedCheck {
  const { source, id, name, description, failure_reason: reason } = result;
  const summary = [description, reason && `GitLab gives the reason ${reason}.`].filter(Boolean);
  const url = result.web_url ?? result.target_url;
  return { source, id, name, url, summary: cutAtWord(summary.join('\n\n'), MAX_SUMMARY_LENGTH) };
}
