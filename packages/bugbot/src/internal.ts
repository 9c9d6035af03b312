// For bugbot's other packages. It can change in any release.
export * from './index.js';
export { FIX_STATES, fixTotals, type Effort, type FixTotals } from '@bugbot/fix/internal';
export { PROVIDER_VARIABLES } from '@bugbot/sandbox/internal';
export { pullNumberOf } from './hosts/pull-number.js';
export { headConfig, operatorConfig } from './job/config-files.js';
export { resolveJobOptions } from './models/choose-provider.js';
export { isLocalModel } from './models/open-reader.js';
export { userFolder } from './job/user-folders.js';
export { actionInputs, chooseActionJob, type ActionJob } from './action-jobs.js';
export type { Colour, CommandLine, Job, TableCell } from './job/job.js';
export { jointOutcome, pullSubject, type Account } from './job/account.js';
export { inWords } from './job/wording.js';
export { notify } from './notify/notify.js';
export { JOBS } from './jobs.js';
