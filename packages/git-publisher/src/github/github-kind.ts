import type { HostKind } from '../host-kind.js';
import { DOCTOR_CHECKS } from './doctor-checks.js';
import { GITHUB_FACTS } from './github-facts.js';
import { GitHub } from './github.js';
import { isGuessed, locateRepository } from './locate-repository.js';
import { mayBeGitHub } from './may-be-github.js';
import { readToken, signInOf } from './tokens.js';
import { githubWebhook } from './webhook.js';
import { githubCi } from './workflows.js';

/** It takes any unknown server for an Enterprise Server, so it is asked last. */
export const github: HostKind = {
  ...GITHUB_FACTS,
  credentials: [{ name: 'githubToken', variables: ['GITHUB_TOKEN', 'GH_TOKEN'] }],
  ci: githubCi,
  webhook: githubWebhook,
  serverVariables: ['GITHUB_API_URL', 'GITHUB_SERVER_URL'],
  namingAdvice: 'set GITHUB_REPOSITORY to owner/name',
  noTokenMessage:
    "There is no GitHub token. Set GITHUB_TOKEN (the Action's input github-token) to one with access to contents and pull requests.",
  doctorChecks: DOCTOR_CHECKS,
  outranksOrigin: (env) => Boolean(env.GITHUB_REPOSITORY?.trim()),
  locate(env, originUrl, isChosen = false) {
    const location = locateRepository(env, originUrl);
    if (!location) return null;
    const isGuess = !isChosen && isGuessed(env, location);
    return {
      kind: github,
      path: `${location.owner}/${location.name}`,
      cloneUrl: location.cloneUrl,
      pullUrl: (number) =>
        `${location.serverUrl}/${location.owner}/${location.name}/pull/${number}`,
      ...(isGuess && {
        noTokenMessage: `There is no token for ${location.serverUrl}. If it is a GitHub Enterprise Server, set GITHUB_SERVER_URL to it, and GITHUB_TOKEN. If it is a GitLab server, set GITLAB_URL to it, and GITLAB_TOKEN.`,
      }),
      async token(job, use) {
        const { githubToken, appPrivateKey } = signInOf(job);
        const mustAsk = isGuess && (githubToken || appPrivateKey);
        if (mustAsk && !(await mayBeGitHub(location.apiUrl, job.signal))) return undefined;
        return readToken(job, location, use);
      },
      connect: (token, { signal, onProgress }) =>
        new GitHub({ location, token, signal, onProgress }),
    };
  },
  whyNoSecrets: (env) =>
    env.GITHUB_ACTOR === 'dependabot[bot]'
      ? "Dependabot's runs get no Actions secrets, so there is no model key. Add it as a Dependabot secret, or have a maintainer ask for a review in a comment."
      : undefined,
};
