import { hostChecks } from '../hosts/host-checks.js';
import type { DoctorCheck } from './check.js';
import { agent } from './checks/agent.js';
import { git, options, secrets } from './checks/basics.js';
import { config } from './checks/config.js';
import { frames } from './checks/frames.js';
import { modelKey } from './checks/model-key.js';
import { notifyUrlChecks } from './checks/notify-url.js';
import { reviewPolicy } from './checks/review-policy.js';
import { sandbox } from './checks/sandbox.js';
import { sentry, sentryScopes } from './checks/sentry.js';
import { tests } from './checks/tests.js';
import type { UserSetUp } from './set-up.js';

/** In the order in which they run and are shown. */
export async function doctorChecks(setUp: UserSetUp): Promise<DoctorCheck[]> {
  return [
    secrets,
    options,
    git,
    config,
    sandbox,
    modelKey,
    agent,
    sentry,
    ...sentryScopes,
    ...(await hostChecks(setUp)),
    frames,
    tests,
    reviewPolicy,
    ...(await notifyUrlChecks(setUp)),
  ];
}
