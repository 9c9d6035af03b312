import type { HostKind } from '../host-kind.js';
import { DOCTOR_CHECKS } from './doctor-checks.js';
import { GITHUB_FACTS } from './github-facts.js';
import { GitHub } from './github.js';
import { locateRepository } from './locate-repository.js';
import { readToken } from './tokens.js';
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
  locate(env, originUrl) {
    const location = locateRepository(env, originUrl);
    if (!location) return null;
    return {
      kind: github,
      path: `${location.owner}/${location.name}`,
      cloneUrl: location.cloneUrl,
      token: (job, use) => readToken(job, location, use),
      connect: (token, { signal, onProgress }) =>
        new GitHub({ location, token, signal, onProgress }),
    };
  },
  whyNoSecrets: (env) =>
    env.GITHUB_ACTOR === 'dependabot[bot]'
      ? "Dependabot's runs get no Actions secrets, so there is no model key. Add it as a Dependabot secret, or have a maintainer ask for a review in a comment."
      : undefined,
};
