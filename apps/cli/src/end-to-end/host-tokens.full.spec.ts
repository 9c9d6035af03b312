import { scan } from '@bugbot/bugbot';
import { fixing, sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const FIX = ['fix', '--no-challenge'];
const GITHUB_TOKEN = 'ghp_for_github_alone';
let world: World;
afterEach(() => world.close());

const start = async () => (world = await World.start([sampleBug(1)], {}, 'GitLab'));
/** With Basic logins decoded. */
const sentHeaders = () =>
  world.host.requests
    .map(({ headers }) => {
      const login = headers.authorization?.replace(/^basic (.+)/i, (_, text) => atob(text));
      return JSON.stringify({ ...headers, login });
    })
    .join('\n');

test('in a GitLab CI job, a fix is opened, and remembered after the token is renewed', async () => {
  await start();
  const ci = { ...world.gitlab.ciEnvironment(), GITLAB_URL: undefined, GITHUB_TOKEN };
  const { token } = world.gitlab;

  const first = await world.bugbot(FIX, ci);
  const calls = world.model.calls.length;
  const second = await world.bugbot(FIX, {
    ...ci,
    GITLAB_TOKEN: world.gitlab.renewToken('deleted'),
  });

  expect(first.report).toMatchObject({ error: null, issues: [{ outcome: 'fixed' }] });
  expect(second.report).toMatchObject({ error: null });
  expect(world.host.pulls).toHaveLength(1);
  expect(world.model.calls).toHaveLength(calls);
  expect(sentHeaders()).not.toContain(GITHUB_TOKEN);
  expect(JSON.stringify([first, world.model.requests])).not.toContain(token);
});

test.each([
  ['is given as the token', () => world.gitlab.jobToken, 'holds a CI_JOB_TOKEN'],
  ['is all that there is', () => undefined, 'CI_JOB_TOKEN will not do'],
])('where the job token %s, the error says why it cannot serve', async (_, token, said) => {
  await start();

  const { report } = await world.bugbot(FIX, {
    ...world.gitlab.ciEnvironment(),
    GITLAB_TOKEN: token(),
  });

  expect(report).toMatchObject({
    error: { kind: 'setup', message: expect.stringContaining(said) },
  });
  expect(world.model.calls).toEqual([]);
});

test.each([[FIX], [['follow-up']]])(
  "a Reporter's token stops %j before the model is paid",
  async (args) => {
    await start();
    world.gitlab.user(world.gitlab.login).role = 'reporter';

    const { report } = await world.bugbot(args);

    expect(report).toMatchObject({
      error: { kind: 'access', message: expect.stringContaining('role Developer') },
    });
    expect(world.model.calls).toEqual([]);
  },
);

test("commits bear the address of the token's user, and stay bugbot's own under a new token", async () => {
  const { gitlab } = await start();
  const people = () =>
    gitlab.remote.git('log', '--format=%an %ae %cn %ce', `main..${gitlab.pull(1).branch}`);
  const expected = () => `bugbot ${gitlab.login}@noreply.gitlab.invalid`;
  await world.bugbot(FIX);
  expect(people()).toBe(`${expected()} ${expected()}`);

  const { file, files, fix, marker } = sampleBug(1);
  const turned = (text = '') => text.replace('sum + item', 'item + sum');
  gitlab.pushCommit('main', 'Turn', { [file]: turned(files[file]) });
  world.model.script(
    marker,
    fixing({ ...sampleBug(1), fix: { ...fix, [file]: turned(fix[file]) } }),
  );
  await world.bugbot(['follow-up', '--no-challenge'], { GITLAB_TOKEN: gitlab.renewToken() });

  // A person's commit would have been kept, below a merge.
  expect(people()).toBe(`${expected()} ${expected()}`);
});

test('a server that only the origin names gets no token, and the error names GITLAB_URL', async () => {
  await start();

  const { report } = await world.bugbot(FIX, { GITLAB_URL: undefined, GITHUB_TOKEN });

  expect(report).toMatchObject({ error: { message: expect.stringContaining('GITLAB_URL') } });
  expect(world.host.requests).toEqual([]);
});

test('the option host outranks the variables of a GitHub workflow', async () => {
  await start();
  const workflow = {
    GITHUB_REPOSITORY: 'acme/jobs',
    GITHUB_API_URL: world.sentry.url,
    GITHUB_TOKEN,
  };

  const { report } = await world.bugbot(['status', '--host', 'gitlab'], workflow);

  expect(report).toMatchObject({ error: null });
  expect(sentHeaders()).toContain(world.host.token);
  expect(sentHeaders()).not.toContain(GITHUB_TOKEN);
});

test("pass-env cannot let GitLab's token into the sandbox", async () => {
  await start();

  const { report } = await world.bugbot([...FIX, '--pass-env', 'GITLAB_TOKEN']);

  expect(report).toMatchObject({ error: { message: expect.stringContaining('own credentials') } });
});

test('a clone keeps the scan state that it gathered while its host was unknown', async () => {
  world = await World.start([], { 'src/a.js': 'export const a = 1;\n' }, 'GitLab');
  world.model.script('', [{ reply: { summary: '', changeMap: [], findings: [] } }]);
  const model = {
    agent: 'openai-compatible',
    model: 'm',
    modelUrl: `${world.model.url}/v1`,
  } as const;
  const options = { ...model, stateDir: temporaryFolder(), dryRun: true };
  const run = (GITLAB_URL?: string) =>
    scan({
      repo: world.checkout.dir,
      env: { ...world.env, SENTRY_PROJECT: '', GITLAB_URL },
      options,
    });

  await run();
  const calls = world.model.calls.length;
  const report = await run(world.gitlab.serverUrl);

  expect(report.error).toBeNull();
  expect(calls).toBeGreaterThan(0);
  expect(world.model.calls).toHaveLength(calls);
});
