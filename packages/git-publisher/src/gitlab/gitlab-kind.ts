import type { HostKind } from '../host-kind.js';
import { gitlabCi } from './ci-jobs.js';
import { GITLAB_CHECKS } from './doctor-checks.js';
import { GITLAB_FACTS } from './gitlab-facts.js';
import { gitlabWebhook } from './webhook.js';

export const gitlab: HostKind = {
  ...GITLAB_FACTS,
  credentials: [{ name: 'gitlabToken', variables: ['GITLAB_TOKEN'] }],
  ci: gitlabCi,
  webhook: gitlabWebhook,
  serverVariables: ['GITLAB_URL'],
  namingAdvice: 'set GITLAB_URL to the GitLab server that the origin is on',
  noTokenMessage:
    'There is no GitLab token. Set GITLAB_TOKEN to an access token with the scope api and the role Developer. CI_JOB_TOKEN will not do: it cannot open merge requests or comment.',
  doctorChecks: GITLAB_CHECKS,
  locate: () => null,
};
