import * as v from 'valibot';
import type { CommitChecks, FailedCheck } from '../pull-follow-up.js';
import { EXTERNAL_ID } from './check-runs.js';
import { cutAtWord } from '../cut-at-word.js';
import type { GitHubApi, SendPage } from './github-api.js';
import { isRefusal } from '../host-refusal.js';

const MAX_SUMMARY_LENGTH = 10_000;
const FAILURES = new Set<unknown>(['failure', 'timed_out', 'startup_failure', 'error']);
/** GitHub files these runs under a commit that they do not test. A follow-up's own run is one. */
const UNRELATED_EVENTS = new Set([
  'issue_comment',
  'issues',
  'pull_request_review',
  'pull_request_review_comment',
  'workflow_run',
]);
/** As `init` names them. */
const OWN_WORKFLOW = /^\.github\/workflows\/bugbot(?:-[a-z-]+)?\.ya?ml(?:@|$)/;

const text = v.nullish(v.string(), '');
const ResultSchema = v.object({
  id: v.number(),
  name: text,
  status: v.nullish(v.string(), 'completed'),
  conclusion: v.nullish(v.string()),
  html_url: v.nullish(v.string(), null),
});
const CheckSchema = v.object({
  ...ResultSchema.entries,
  external_id: text,
  app: v.nullish(v.object({ slug: text })),
  check_suite: v.nullish(v.object({ id: v.number() })),
  output: v.nullish(v.object({ title: text, summary: text, text })),
});
const RunSchema = v.object({
  ...ResultSchema.entries,
  event: text,
  path: text,
  workflow_id: v.nullish(v.number()),
  check_suite_id: v.nullish(v.number()),
});
const JobSchema = v.object({ ...ResultSchema.entries, check_run_url: text });
const StatusSchema = v.object({
  id: v.nullish(v.number(), 0),
  context: v.string(),
  state: v.string(),
  description: text,
  target_url: v.nullish(v.string(), null),
});

type CheckEnding = v.InferOutput<typeof ResultSchema>;
type ListedCheck = v.InferOutput<typeof CheckSchema>;
type WorkflowRun = v.InferOutput<typeof RunSchema>;

/** Reads what CI says of a commit: check runs, commit statuses and the runs of GitHub Actions. */
export class ChecksReader {
  readonly #api: GitHubApi;
  /** The permissions that the token was found to lack. Each is one warning, and is not tried again. */
  readonly #lacking = new Set<string>();

  constructor(api: GitHubApi) {
    this.#api = api;
  }

  async read(commit: string): Promise<CommitChecks> {
    const allChecks = await this.#list('checks', CheckSchema, async (rest, page) => {
      const { data } = await rest.checks.listForRef({ ...page, ref: commit, filter: 'latest' });
      return { data: data.check_runs };
    });
    const statuses = await this.#list('statuses', StatusSchema, async (rest, page) => {
      const { data } = await rest.repos.getCombinedStatusForRef({ ...page, ref: commit });
      return { data: data.statuses };
    });
    const allRuns = await this.#list('actions', RunSchema, async (rest, page) => {
      const { data } = await rest.actions.listWorkflowRunsForRepo({ ...page, head_sha: commit });
      return { data: data.workflow_runs };
    });
    const { checks, runs } = current(allChecks ?? [], allRuns ?? []);
    const having = (isState: (state: string) => boolean) =>
      (statuses ?? []).filter(({ state }) => isState(state));

    return {
      failed: [
        ...(await this.#failures(checks, runs)),
        ...having((state) => FAILURES.has(state)).map((status): FailedCheck => {
          const { id, context: name, target_url: url, description: summary } = status;
          return { source: 'status', id, name, url, summary };
        }),
      ],
      passed: [
        ...checks.filter(({ conclusion }) => conclusion === 'success').map(({ name }) => name),
        ...having((state) => state === 'success').map(({ context }) => context),
      ],
      // The combined state is of no use: it is `pending` where there is no status at all.
      isRunning:
        [...checks, ...runs].some(isRunning) || having((state) => state === 'pending').length > 0,
      awaitsApproval: runs.some(awaitsApproval),
      isPartial: !allChecks || !statuses || !allRuns,
    };
  }

  /** A job is a check run too, and is given once. */
  async #failures(checks: ListedCheck[], runs: WorkflowRun[]): Promise<FailedCheck[]> {
    const failed = checks.filter(hasFailed);
    const unclaimed = new Map(failed.map((check) => [check.id, check]));
    const found: FailedCheck[] = [];
    for (const run of runs) {
      const hasFailedCheck = failed.some((check) => isIn(run, check));
      if (!hasFailed(run) && !hasFailedCheck) continue;
      const jobs = await this.#list('actions', JobSchema, async (rest, page) => {
        const { data } = await rest.actions.listJobsForWorkflowRun({ ...page, run_id: run.id });
        return { data: data.jobs };
      });
      const failedJobs = jobs?.filter(hasFailed) ?? [];
      for (const job of failedJobs) {
        const checkId = Number(/\/(\d+)$/.exec(job.check_run_url)?.[1] ?? job.id);
        const check = unclaimed.get(checkId);
        unclaimed.delete(checkId);
        found.push({ ...failure('job', check ?? job), id: job.id, checkId });
      }
      if (failedJobs.length === 0 && !hasFailedCheck) found.push(failure('run', run));
    }
    return [...found, ...[...unclaimed.values()].map((check) => failure('check', check))];
  }

  /** Null where they cannot be read. A server without Actions answers 404. */
  async #list<S extends v.GenericSchema>(scope: string, item: S, send: SendPage) {
    const permission = `${scope}: read`;
    if (this.#lacking.has(permission)) return null;
    try {
      return await this.#api.list({ action: 'read the results of CI', permission }, item, send);
    } catch (error) {
      if (isRefusal(error, 404)) return null;
      if (!isRefusal(error, 403)) throw error;
      this.#lacking.add(permission);
      this.#api.warn(
        `bugbot may miss failed checks: the token lacks \`${permission}\`. Add that to the permissions of the workflow or App.`,
      );
      return null;
    }
  }
}

/** A workflow may run several times for a commit, and `filter=latest` keeps the checks of each run. */
function current(allChecks: ListedCheck[], allRuns: WorkflowRun[]) {
  const related = allRuns.filter(
    ({ event, path }) => !UNRELATED_EVENTS.has(event) && !OWN_WORKFLOW.test(path),
  );
  const runs = newest(related, (run) => [run.workflow_id ?? run.name, run.event]);
  const suitesOf = (some: WorkflowRun[]) =>
    new Set(some.flatMap((run) => run.check_suite_id ?? []));
  const [known, kept] = [suitesOf(allRuns), suitesOf(runs)];
  const checks = allChecks
    .filter((check) => !EXTERNAL_ID.test(check.external_id))
    .filter(({ check_suite: suite }) => !suite || kept.has(suite.id) || !known.has(suite.id));
  return {
    runs,
    checks: newest(checks, ({ app, name, check_suite: suite }) => [
      app?.slug,
      name,
      // Two workflows may each have a job of one name.
      suite && kept.has(suite.id) ? suite.id : null,
    ]),
  };
}

function newest<T extends CheckEnding>(results: T[], keyOf: (result: T) => unknown[]): T[] {
  const byAge = [...results].sort((a, b) => a.id - b.id);
  return [...new Map(byAge.map((result) => [JSON.stringify(keyOf(result)), result])).values()];
}

function failure(source: FailedCheck['source'], result: CheckEnding & Pick<ListedCheck, 'output'>) {
  const { id, name, html_url: url, output } = result;
  const parts = [output?.title, output?.summary, output?.text].filter(Boolean);
  return { source, id, name, url, summary: cutAtWord(parts.join('\n\n'), MAX_SUMMARY_LENGTH) };
}

function isIn(run: WorkflowRun, { check_suite: suite }: ListedCheck): boolean {
  return Boolean(suite) && suite?.id === run.check_suite_id;
}

function hasFailed({ conclusion }: CheckEnding): boolean {
  return FAILURES.has(conclusion);
}

/** A run that needs approval to start is "completed". One that needs it to deploy is "waiting". */
function awaitsApproval({ status, conclusion }: CheckEnding): boolean {
  return status === 'waiting' || [status, conclusion].includes('action_required');
}

function isRunning(result: CheckEnding): boolean {
  return result.status !== 'completed' && !awaitsApproval(result);
}
