import { status, type JobRequest } from '@bugbot/bugbot';
import * as v from 'valibot';
import { readingOf, ReadingResultSchema } from './reading.js';

/** Asks a forked process for `bugbot status`, in place of a job. */
export const StatusOrderSchema = v.object({
  statusOf: v.object({
    repo: v.string(),
    config: v.optional(v.string()),
    options: v.record(v.string(), v.unknown()),
  }),
});

export const StatusMessageSchema = v.variant('type', [
  v.object({ type: v.literal('warning'), message: v.string() }),
  v.object({ type: v.literal('read'), result: ReadingResultSchema }),
]);

export type StatusOrder = v.InferOutput<typeof StatusOrderSchema>;

/** In the forked process, which has only that repository's secrets. */
export async function runStatusOrder(
  { statusOf }: StatusOrder,
  world: Pick<JobRequest, 'env' | 'now' | 'signal'>,
  send: (message: v.InferOutput<typeof StatusMessageSchema>) => void,
): Promise<void> {
  const report = await status({
    ...world,
    ...statusOf,
    onProgress: (event) => {
      if (event.type === 'warning') send({ type: 'warning', message: event.message });
    },
  });
  send({ type: 'read', result: readingOf(report) });
}
