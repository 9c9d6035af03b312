import { matchPath, type Answer, type Request } from '../stand-in.js';
import type { GitHubState } from './github-state.js';
import { NOT_FOUND, page, type Call, type Route } from './route.js';

/** Commit statuses, and the runs, jobs and logs of GitHub Actions. */
export function ciRoutes(github: GitHubState): Route[] {
  return [
    {
      operation: 'GET /repos/{owner}/{repo}/commits/{ref}/status',
      needs: 'statuses: read',
      answer: (call) => {
        const all = github.statuses.map((status, index) => ({ ...status, id: index + 1 }));
        const own = all.filter(({ commit }) => commit === call.params.ref);
        const latest = [...new Map(own.map((status) => [status.context, status])).values()];
        const state = combine(latest.map((status) => status.state));
        return counted(call, 'statuses', latest, { state });
      },
    },
    {
      operation: 'GET /repos/{owner}/{repo}/actions/runs',
      needs: 'actions: read',
      answer: (call) => {
        const runs = github.runs
          .filter(({ commit }) => commit === (call.query.get('head_sha') ?? commit))
          .map(({ commit, ...run }) => ({
            ...run,
            head_sha: commit,
            check_suite_id: run.id,
            workflow_id: github.runs.findIndex(({ name }) => name === run.name) + 1,
            html_url: `${github.url}/${github.fullName}/actions/runs/${run.id}`,
          }));
        return counted(call, 'workflow_runs', runs.reverse());
      },
    },
    {
      operation: 'GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs',
      needs: 'actions: read',
      answer: (call) => {
        const jobs = github.checks
          .filter(({ job }) => job?.runId === Number(call.params.run_id))
          .map(({ id, job, name, status, conclusion }) => ({
            ...{ id: job?.id, name, status, conclusion },
            check_run_url: `${github.apiUrl}/repos/${github.fullName}/check-runs/${id}`,
          }));
        return counted(call, 'jobs', jobs);
      },
    },
    {
      operation: 'GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs',
      needs: 'actions: read',
      answer: ({ params: { job_id: id } }) => {
        const log = logOf(github, id);
        if (log === undefined) return NOT_FOUND;
        if (log === null) return { status: 410, body: { message: 'Gone' } };
        return { status: 302, headers: { location: `${github.url}/job-logs/${id}?sig=signed` } };
      },
    },
  ];
}

/** The storage to which a job's log redirects. Undefined for any other request. */
export function serveLog(github: GitHubState, { url, headers }: Request): Answer | undefined {
  const params = matchPath('/job-logs/{id}', url.pathname);
  if (!params) return undefined;
  if (headers.authorization) github.faults.push('The token was sent to the storage of logs.');
  const log = logOf(github, params.id);
  return typeof log === 'string' ? { status: 200, body: log } : NOT_FOUND;
}

function logOf(github: GitHubState, id: string | undefined): string | null | undefined {
  return github.checks.find(({ job }) => job?.id === Number(id))?.job?.log;
}

/** With no statuses at all, GitHub says `pending`. */
function combine(states: string[]): string {
  if (states.includes('failure') || states.includes('error')) return 'failure';
  return states.length === 0 || states.includes('pending') ? 'pending' : 'success';
}

function counted(call: Call, field: string, items: unknown[], rest: object = {}): Answer {
  const paged = page(call, items);
  return { ...paged, body: { ...rest, total_count: items.length, [field]: paged.body } };
}
