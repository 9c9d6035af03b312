import path from 'node:path';
import type { JobRequest } from '@bugbot/bugbot';
import {
  oneLine,
  sumUsage,
  type ProgressEvent,
  type Report,
  type Usage,
} from '@bugbot/core/internal';
import * as v from 'valibot';
import { SERVED_JOBS, type Run, type ServedJob } from '../dispatch.js';
import { OrderSchema, type RunMessage, type RunResult } from './run-messages.js';

const LEAST_COST_USD = 0.0001;

/** In a run's process: runs the job that the dispatcher sent, and reports through `send`. */
export async function runOrder(
  sent: unknown,
  world: Pick<JobRequest, 'env' | 'now' | 'signal'>,
  send: (message: RunMessage) => void,
): Promise<void> {
  const order = v.parse(OrderSchema, sent);
  const job = SERVED_JOBS.find(({ name }) => name === order.job);
  if (!job) throw new Error(`serve has no job named ${order.job}.`);
  const { spentUsd, ...reporting } = reporters(send);
  const request = { ...world, ...reporting, repo: order.repo, config: order.config };
  const steps = job.steps(order);
  const reports: Report[] = [];
  for (const [index, step] of steps.entries()) {
    const left = order.maxCostUsd - spentUsd();
    // Any max-cost above 0 allows one more model call.
    if (left <= 0) break;
    const maxCost = Math.max(left, LEAST_COST_USD).toFixed(4);
    const out = path.join(order.out, String(index + 1));
    reports.push(await step({ ...request, options: { ...order.options, maxCost, out } }));
  }
  send({ type: 'result', result: resultOf(job, reports, steps.length - reports.length) });

  const states = await job.fixStates?.({ ...request, options: order.options });
  if (states) send({ type: 'fix-states', states });
}

function reporters(send: (message: RunMessage) => void) {
  const tasks = new Map<string, Run['tasks'][number]>();
  let usage = sumUsage([]);
  const update = () => {
    send({ type: 'update', tasks: [...tasks.values()], usage });
  };
  return {
    spentUsd: () => usage.costUsd ?? usage.countedUsd ?? 0,
    onUsage: (more: Usage) => {
      usage = sumUsage([usage, more]);
      update();
    },
    onProgress: (event: ProgressEvent) => {
      if (event.type === 'warning') send(event);
      if ('message' in event) return;
      const { task } = event;
      const title = 'title' in event ? event.title : (tasks.get(task)?.title ?? '');
      if (event.type === 'task-finished') tasks.delete(task);
      else tasks.set(task, { task, title, phase: 'phase' in event ? event.phase : 'starting' });
      update();
    },
  };
}

function resultOf(job: ServedJob, reports: Report[], leftOut: number): RunResult {
  // This also covers an outage of Sentry or the host, which is worth a later try too.
  const isModelDown = reports.some(
    ({ usage, error }) => usage.outputTokens === 0 && error?.kind === 'provider',
  );
  const lines = reports.map((report) => report.error?.message ?? job.account(report).summary);
  if (leftOut > 0)
    lines.unshift(`The budget ran out with ${leftOut} request${leftOut > 1 ? 's' : ''} to go.`);
  return {
    state: leftOut > 0 || reports.some(({ error }) => error) ? 'failed' : 'done',
    summary: oneLine(lines.join(' '), 500) || 'No pull request was named.',
    report: reports.length > 1 ? { reports } : (reports[0] ?? null),
    usage: sumUsage(reports.map(({ usage }) => usage)),
    isModelDown,
  };
}
