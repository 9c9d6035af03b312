import { StandIn, type Answer } from '@bugbot/testkit';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findHostedRepository } from '../hosts.js';
import { locateProject } from './locate-project.js';

const OWN = 'https://git.example.com';
const CI = {
  GITLAB_CI: 'true',
  CI_SERVER_URL: `${OWN}/lab`,
  CI_PROJECT_PATH: 'acme/web/shop',
  CI_JOB_TOKEN: 'of-the-job',
};
const credentials = { githubToken: 'for-github', gitlabToken: 'for-gitlab' };

/** Where git would go, and with which of the two tokens. */
async function reach(env: Record<string, string>, origin: string | null, host?: string) {
  const found = findHostedRepository(env, origin, host);
  const token = await found?.token({ env, credentials, options: {}, secrets: [] }, 'read');
  return found && [found.cloneUrl, token];
}

describe("GitLab's token goes to gitlab.com", () => {
  test.each([
    'https://gitlab.com/acme/web/shop.git',
    'http://me:secret@www.GitLab.com/acme/web/shop/',
    'git@gitlab.com:acme/web/shop.git\n',
    'git@gitlab.com-work:acme/web/shop',
    'ssh://git@altssh.gitlab.com:443/acme/web/shop.git',
  ])('from the origin %j', async (origin) => {
    expect(await reach({}, origin)).toEqual(['https://gitlab.com/acme/web/shop.git', 'for-gitlab']);
  });
});

describe.each([
  ['GITLAB_URL', { GITLAB_URL: `${OWN}/lab/` }],
  ["GITLAB_URL with the API's path", { GITLAB_URL: `${OWN}/lab/api/v4` }],
  ['a CI job', CI],
])('the server of %s', (_, env) => {
  test.each([
    `${OWN}/lab/acme/shop.git`,
    'git@git.example.com:acme/shop.git',
    'ssh://git@git.example.com:2222/acme/shop',
    'gitlab-work:acme/shop',
  ])('gets the token for %j', async (origin) => {
    expect(await reach(env, origin)).toEqual([`${OWN}/lab/acme/shop.git`, 'for-gitlab']);
  });

  test('is the only one that gets it, even where GitLab is chosen', async () => {
    for (const server of ['https://gitlab.com', `${OWN}:8443`, OWN]) {
      const origin = `${server}/acme/shop.git`;
      expect(await reach(env, origin, 'gitlab')).toEqual([origin, undefined]);
    }
  });

  test('leaves an origin on GitHub to GitHub', async () => {
    const origin = 'https://github.com/acme/shop.git';

    expect(await reach(env, origin)).toEqual([origin, 'for-github']);
    expect(await reach(env, origin, 'gitlab')).toBeNull();
  });
});

test('a server that only the origin names gets no token until GitLab is chosen', async () => {
  const origin = 'https://gitlab.com.example.com/acme/shop.git';

  expect(await reach({}, origin)).toEqual([origin, undefined]);
  expect(findHostedRepository({}, origin)?.noTokenMessage).toContain('Set GITLAB_URL');
  expect(await reach({}, origin, 'gitlab')).toEqual([origin, 'for-gitlab']);
  expect(await reach({}, origin, 'github')).toBeNull();
});

test("a CI job's project is found with no origin, or through a runner's own clone address", () => {
  const env = { ...CI, CI_API_V4_URL: 'https://api.example.com/api/v4' };

  for (const origin of [null, 'http://gitlab-ci-token:x@runner-proxy/lab/acme/web/shop.git']) {
    expect(locateProject(env, origin)?.location).toEqual({
      path: 'acme/web/shop',
      serverUrl: `${OWN}/lab`,
      apiUrl: env.CI_API_V4_URL,
      cloneUrl: `${OWN}/lab/acme/web/shop.git`,
    });
  }
});

test('in a GitHub Action with a GitLab origin, each token stays with its own host', async () => {
  const env = { GITHUB_REPOSITORY: 'acme/jobs', GITHUB_SERVER_URL: 'https://github.com' };
  const origin = 'https://gitlab.com/acme/shop.git';

  expect(await reach(env, origin)).toEqual(['https://github.com/acme/jobs.git', 'for-github']);
  expect(await reach(env, origin, 'gitlab')).toEqual([origin, 'for-gitlab']);
});

test.each([
  [410, {}, undefined],
  [404, {}, undefined],
  [200, '<title>Sign in</title>', undefined],
  [200, {}, 'for-github'],
  [401, '', 'for-github'],
])('an unknown server that answers %i %j below /api/v3 gets %s', async (status, body, token) => {
  const server = await new (class extends StandIn {
    protected handle = (): Answer => ({ status, body });
  })().start();
  const origin = `${server.url}/acme/shop.git`;

  const reached = await reach({}, origin).finally(() => {
    server.close();
  });

  expect(reached).toEqual([origin, token]);
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test.each(['of-the-job', 'glcbt-of-another-job'])(
  'the job token %s is refused',
  async (gitlabToken) => {
    const job = { env: CI, credentials: { gitlabToken }, options: {}, secrets: [] };

    await expect(findHostedRepository(CI, null)?.token(job, 'read')).rejects.toThrow(
      'CI_JOB_TOKEN, which cannot open merge requests',
    );
  },
);

test('a malformed variable is named', () => {
  expect(() => locateProject({ GITLAB_URL: 'git.example.com' }, null)).toThrow(
    'GITLAB_URL is not a URL',
  );
  expect(() => locateProject({ ...CI, CI_PROJECT_PATH: 'acme/..' }, null)).toThrow(
    'CI_PROJECT_PATH',
  );
});

test.each(['acme/shop', 'Acme/Shop.git', 'acme/shop/-/merge_requests'])(
  "the project's address %s in GITLAB_URL is named as that",
  (page) => {
    for (const origin of [`${OWN}/lab/acme/shop.git`, 'git@git.example.com:acme/shop.git']) {
      expect(() => locateProject({ GITLAB_URL: `${OWN}/lab/${page}` }, origin)).toThrow(
        "GITLAB_URL is the project's address",
      );
    }
  },
);

test('no origin throws, passes its password on, or draws the token to another server', () => {
  const start = fc.constantFrom('', 'git@', 'https://me:hunter2@', 'ssh://me:hunter2@');
  const part = fc.constantFrom(
    'gitlab.com',
    'git.example.com',
    '/acme/shop',
    ':',
    '/',
    '@',
    '.',
    '\\',
  );
  const rest = fc.array(fc.oneof({ arbitrary: part, weight: 5 }, fc.string()), { maxLength: 5 });

  fc.assert(
    fc.property(start, rest, fc.boolean(), (prefix, parts, isChosen) => {
      const found = locateProject({ GITLAB_URL: OWN }, prefix + parts.join(''), isChosen);
      expect(JSON.stringify(found)).not.toContain('hunter2');
      expect(found?.tokenServerUrl ?? OWN).toBe(OWN);
      if (found?.location.serverUrl === OWN)
        expect(new URL(found.location.cloneUrl).origin).toBe(OWN);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
