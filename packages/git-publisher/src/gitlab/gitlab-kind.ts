import type { HostKind } from '../host-kind.js';
import { gitlabCi } from './ci-jobs.js';
import { GITLAB_CHECKS } from './doctor-checks.js';
import { GITLAB_FACTS } from './gitlab-facts.js';
import { gitlabTokenOf, TOKEN_ADVICE } from './gitlab-token.js';
import { GitLab } from './gitlab.js';
import { locateProject } from './locate-project.js';
import { reviewInPipeline } from './review-trigger.js';
import { gitlabWebhook } from './webhook.js';

export const gitlab: HostKind = {
  ...GITLAB_FACTS,
  credentials: [{ name: 'gitlabToken', variables: ['GITLAB_TOKEN'] }],
  ci: gitlabCi,
  webhook: gitlabWebhook,
  serverVariables: ['GITLAB_URL'],
  namingAdvice: 'set GITLAB_URL to the GitLab server that the origin is on',
  noTokenMessage: `There is no GitLab token. ${TOKEN_ADVICE} CI_JOB_TOKEN will not do: it cannot open merge requests or comment.`,
  reviewInCi: reviewInPipeline,
  doctorChecks: GITLAB_CHECKS,
  locate(env, originUrl, isChosen) {
    const found = locateProject(env, originUrl, isChosen);
    if (!found) return null;
    const { location, tokenServerUrl } = found;
    const getsToken = location.serverUrl === tokenServerUrl;
    return {
      kind: gitlab,
      path: location.path,
      cloneUrl: location.cloneUrl,
      pullUrl: (number) => `${location.serverUrl}/${location.path}/-/merge_requests/${number}`,
      ...(!getsToken && {
        noTokenMessage: `The origin is on ${location.serverUrl}, and GITLAB_TOKEN goes only to ${tokenServerUrl}. Set GITLAB_URL to the origin's server, with any path prefix, and GITLAB_TOKEN to a token for it.`,
      }),
      token: (job) => Promise.resolve().then(() => (getsToken ? gitlabTokenOf(job) : undefined)),
      connect: (token, { signal, onProgress }) =>
        new GitLab({ location, token, signal, onProgress }),
    };
  },
};
