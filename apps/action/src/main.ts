import { readFile } from 'node:fs/promises';
import * as core from '@actions/core';
import { fix, review, scan, useHttpsProxy } from '@bugbot/bugbot';
import { actionInputs, readActionInputs } from '@bugbot/config';
import { bareReport, exitCode, progressLines, reportedError, type Report } from '@bugbot/core';
import { log } from './log.js';
import { publishResults } from './results.js';

async function run(): Promise<Report> {
  const { env } = process;
  for (const { name, secret } of actionInputs()) {
    if (secret && core.getInput(name)) core.setSecret(core.getInput(name));
  }
  const inputs = readActionInputs((name) => core.getInput(name), env.GITHUB_EVENT_NAME);
  await useHttpsProxy(env, (line) => log(line, true));
  const cancelled = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => cancelled.abort());

  const request = {
    ...inputs,
    repo: env.GITHUB_WORKSPACE ?? '.',
    env,
    now: () => new Date(),
    signal: cancelled.signal,
    onProgress: progressLines(log),
    mayInstallSandbox: env.RUNNER_ENVIRONMENT === 'github-hosted',
  };
  // A step that is killed while it cleans up has set its outputs by then.
  let published: Promise<void> | undefined;
  const onReport: typeof publishResults = (report) => (published ??= publishResults(report));
  const jobs = {
    fix: () => fix({ ...request, onReport }),
    scan: () => scan(request),
    review: async () => review({ ...request, event: await readEvent(env.GITHUB_EVENT_PATH) }),
  };
  const report = await jobs[inputs.command]();
  await onReport(report);
  return report;
}

async function readEvent(file: string | undefined): Promise<unknown> {
  return file ? JSON.parse(await readFile(file, 'utf8')) : undefined;
}

const report = await run().catch((error: unknown) => bareReport('fix', reportedError(error)));
if (report.error) core.error(report.error.message);
process.exitCode = exitCode(report);
