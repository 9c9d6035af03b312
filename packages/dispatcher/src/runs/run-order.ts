import path from 'node:path';
import type { JobRequest } from '@bugbot/bugbot';
import {
  budgetedUsd,
  sumUsage,
  type ProgressEvent,
  type Report,
  type Usage,
} from '@bugbot/core/internal';
import * as v from 'valibot';
import { servedJob, type Run } from '../dispatch.js';
import { isPaidFor, isWorthALaterTry } from './kept-work.js';
import { OrderSchema, type RunMessage } from './run-messages.js';

/** Also the precision of a step's `max-cost`. */
export const LEAST_COST_USD = 0.0001;

/** In a run's process: runs the job that the dispatcher sent, and reports through `send`. */
export async function runOrder(
  sent: unknown,
  world: Pick<JobRequest, 'env' | 'now' | 'signal'>,
  send: (message: RunMessage) => void,
): Promise<void> {
  const order = v.parse(OrderSchema, sent);
  const job = servedJob(order.job);
  const { spentUsd, ...reporting } = reporters(send);
  const { repo, config, costLimitReason } = order;
  const request = { ...world, ...reporting, repo, config, costLimitReason };
  for (const [index, step] of job.steps(order).entries()) {
    const left = order.maxCostUsd - spentUsd();
    const maxCost = Math.max(left, LEAST_COST_USD).toFixed(4);
    const out = path.join(order.out, String(index + 1));
    const onReport = (report: Report) =>
      send({ type: 'report', step: index, report: { ...report } });
    const own = { ...request, options: { ...order.options, maxCost, out } };
    const earlier = order.earlier[index];
    const isOpen = !earlier || isWorthALaterTry(earlier);
    if (isOpen && earlier && isPaidFor(earlier)) onReport(await job.resume(own, earlier, step));
    // Any max-cost above 0 allows one more model call.
    else if (isOpen && left > 0) onReport(await step({ ...own, onReport }));
    else if (earlier) onReport(earlier);
    else break;
    if (world.signal?.aborted) return;
  }
  send({ type: 'finished' });
}

function reporters(send: (message: RunMessage) => void) {
  const tasks = new Map<string, Run['tasks'][number]>();
  let usage = sumUsage([]);
  let progress: Run['progress'] = null;
  const update = () => {
    send({ type: 'update', tasks: [...tasks.values()], progress, usage });
  };
  return {
    spentUsd: () => budgetedUsd(usage),
    onUsage: (more: Usage) => {
      usage = sumUsage([usage, more]);
      update();
    },
    onProgress: (event: ProgressEvent) => {
      if (event.type === 'warning') send(event);
      if ('message' in event) return;
      const { task } = event;
      if ('files' in event) progress = event.files ?? progress;
      const title = 'title' in event ? event.title : (tasks.get(task)?.title ?? '');
      if (event.type === 'task-finished') tasks.delete(task);
      else tasks.set(task, { task, title, phase: 'phase' in event ? event.phase : 'starting' });
      update();
    },
  };
}
