import { notify, type JobRequest } from '@bugbot/bugbot/internal';
import type { Report } from '@bugbot/core';
import type { ConfiguredRepository } from '../config/configured-repository.js';

/** A job notifies by itself. This is for a run that failed before its job started, as at the mirror's fetch. */
export function notifyOfFailure(
  repository: ConfiguredRepository,
  job: string,
  error: Report['error'],
  world: Pick<JobRequest, 'config' | 'now' | 'signal'> & {
    log: (type: 'warning', text: string) => void;
  },
): Promise<void> {
  const { config, now, signal, log } = world;
  const request: JobRequest = {
    ...{ config, now, signal },
    repo: repository.mirror.dir,
    env: repository.env,
    options: repository.given(job),
    onProgress(event) {
      if (event.type === 'warning') log('warning', event.message);
    },
  };
  return notify(request, () => ({ setUp: { job, error, hadWork: false } }));
}
