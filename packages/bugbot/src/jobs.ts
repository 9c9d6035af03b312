import { acceptJob } from './accept/accept-job.js';
import { doctorJob } from './doctor/doctor-job.js';
import { explainJob } from './explain/explain-job.js';
import { fixJob } from './fix/fix-job.js';
import { followUpJob } from './follow-up/follow-up-job.js';
import { initJob } from './init/init-job.js';
import type { Job } from './job/job.js';
import { replayJob } from './replay/replay-job.js';
import { reviewJob } from './review/review-job.js';
import { scanJob } from './scan/scan-job.js';
import { statusJob } from './status/status-job.js';

/** In the order of `bugbot --help`. The first is the default of the Action. */
export const JOBS: readonly Job[] = [
  fixJob,
  followUpJob,
  explainJob,
  replayJob,
  statusJob,
  doctorJob,
  initJob(() => JOBS),
  reviewJob,
  acceptJob,
  scanJob,
];
