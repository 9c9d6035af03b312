import type { Answer } from '../stand-in.js';
import type { GitHubState } from './github-state.js';
import { NOT_FOUND, page, records, tokenOf, validationFailed } from './route.js';
import type { Call, Route } from './route.js';
import type { StoredCheck } from './stored.js';

export function checkRoutes(github: GitHubState): Route[] {
  const writing = (operation: string, answer: (call: Call, app: string) => Answer): Route => ({
    operation,
    needs: 'checks: write',
    answer: (call) => {
      const [, app] = /^(.+)\[bot\]$/.exec(github.loginOf(tokenOf(call.request))) ?? [];
      if (!app)
        return { status: 403, body: { message: 'You must authenticate via a GitHub App.' } };
      return refuseOutput(call) ?? answer(call, app);
    },
  });
  return [
    {
      operation: 'GET /repos/{owner}/{repo}/commits/{ref}/check-runs',
      needs: 'checks: read',
      answer: (call) => {
        const runs = github.checks
          .filter(({ commit }) => commit === call.params.ref)
          .filter(({ name }) => name === (call.query.get('check_name') ?? name));
        const paged = page(call, runs.map(checkJson).reverse());
        return { ...paged, body: { total_count: runs.length, check_runs: paged.body } };
      },
    },
    {
      operation: 'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations',
      needs: 'checks: read',
      answer: (call) => {
        const run = github.checks.find(({ id }) => id === Number(call.params.check_run_id));
        return run ? page(call, run.annotations) : NOT_FOUND;
      },
    },
    writing('POST /repos/{owner}/{repo}/check-runs', (call, app) => {
      const { name, head_sha: commit, external_id: externalId } = call.body;
      const run: StoredCheck = {
        ...{ id: github.checks.length + 1, name: String(name), commit: String(commit) },
        ...{ app, externalId, status: 'queued', conclusion: null },
        ...{ title: '', summary: '', annotations: [] },
      };
      github.checks.push(run);
      return { status: 201, body: update(run, call) };
    }),
    writing('PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}', (call, app) => {
      const run = github.checks.find(({ id }) => id === Number(call.params.check_run_id));
      if (!run) return NOT_FOUND;
      if (run.app !== app) return { status: 403, body: { message: 'Invalid app_id' } };
      return { status: 200, body: update(run, call) };
    }),
  ];
}

function refuseOutput({ body }: Call): Answer | undefined {
  const [output = {}] = records([body.output]);
  const annotations = records(output.annotations);
  const isValid =
    annotations.length <= 50 &&
    [output, ...annotations].every(
      ({ title, summary, message }) =>
        Array.from(String(title)).length <= 255 &&
        Buffer.byteLength(String(summary ?? message)) <= 65_535,
    );
  return isValid ? undefined : validationFailed({ field: 'output' });
}

function update(run: StoredCheck, { body }: Call) {
  const { status, conclusion, output, external_id: externalId } = body;
  run.externalId = externalId ?? run.externalId;
  if (typeof status === 'string') run.status = status;
  if (typeof conclusion === 'string') Object.assign(run, { conclusion, status: 'completed' });
  for (const { title, summary, annotations } of records([output])) {
    Object.assign(run, { title, summary });
    run.annotations.push(...records(annotations));
  }
  return checkJson(run);
}

function checkJson(check: StoredCheck) {
  const { id, name, commit, app, externalId, status, conclusion, title, summary, job } = check;
  return {
    ...{ id, name, head_sha: commit, status, conclusion },
    ...{ app: { slug: app }, external_id: externalId, check_suite: { id: job?.runId ?? 0 } },
    html_url: `https://github.invalid/checks/${id}`,
    output: { title, summary },
  };
}
