import { review } from '@bugbot/bugbot';
import { byHost, temporaryFolder, World, WORLD_HOST } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const finding = (path, line, suggestion) => ({
  ...{ path, line, endLine: null, severity: 'warning', category: 'correctness' },
  ...{ title: `Wrong at ${line}`, body: 'It is off.', suggestion },
});
let world;
afterEach(() => world.close());

async function open(files) {
  world = await World.start([], { '.bugbot/config.yaml': utf16('fail-on: blocker\r\n') });
  world.host.allowWritingChecks();
  world.env.SENTRY_PROJECT = '';
  // With no clone, only CI's variables name the project.
  if (WORLD_HOST === 'GitLab') Object.assign(world.env, world.gitlab.ciEnvironment());
  world.host.pushCommit('change', 'Change', files);
  world.host.openPull({ branch: 'change' });
}

function run(findings = [], { options = {}, ...request } = {}) {
  world.model.script('', [{ reply: { summary: 'Read.', changeMap: [], findings } }]);
  return review({
    ...{ repo: temporaryFolder(), env: world.env, now: () => new Date(), pullRequest: 1 },
    options: { agent: 'openai-compatible', model: 'm', challenge: false, ...options },
    ...request,
  });
}
const heard = () => world.model.calls.map(({ prompt }) => prompt).join('\n');
const outcomes = ({ coverage }) => Object.fromEntries(coverage.map((c) => [c.path, c.outcome]));

test('code is read whatever its bytes and attributes, and a binary leaves the check green', async () => {
  await open({
    '.gitattributes': '*.js binary linguist-generated\n',
    'key.js': 'export const key = (user, page) => `${user}\0${page}`;\n',
    'title.js': '/* \u001B] */ hidden(); /* \u0007 */\n',
    'deploy.ps1': utf16('$a = 1\r\nRemove-Item "größe"\r\n'),
    'font.pak': Buffer.from([0, 1, 2, 200]),
  });

  expect(outcomes(await run())).toMatchObject({ 'font.pak': 'excluded' });

  expect(heard()).toContain('${user}<U+0000>${page}');
  expect(heard()).toContain('hidden();');
  expect(heard()).toContain('2\t+Remove-Item "größe"\n');
  expect(world.host.conclusions.at(-1)).toBe('success');
});

test('code that cannot be read is named and blocks, until a filter leaves it out', async () => {
  await open({ 'table.js': 'row();\n'.repeat(200_000) });

  expect(await run()).toMatchObject({ blocked: true, coverage: [{ outcome: 'failed' }] });
  expect(world.host.conclusions).toEqual([byHost({ GitHub: 'failure', GitLab: 'skipped' })]);
  expect(world.host.remarks(1, 'comment')[0].text).toContain('`table.js`: its diff is over 1 MB');
  expect((await run()).blocked).toBe(true);
  expect((await run([], { options: { pathFilters: '!table.js' } })).blocked).toBe(false);
});

test('no suggestion changes bytes that the model could not see', async () => {
  await open({
    'a.txt': Buffer.from('Größe 1\nGröße 2\nsize 3\nsize 4\n', 'latin1'),
    'b.txt': utf16('size 1\n'),
    'c.txt': 'a\u0001b 1\nsize 2\n',
  });

  await run([
    finding('a.txt', 1, 'Gr\uFFFD\uFFFDe 10'),
    finding('a.txt', 2, 'Groesse 20'),
    finding('a.txt', 3, 'Größe 30'),
    finding('a.txt', 4, 'size 40'),
    finding('b.txt', 1, 'size 10'),
    finding('c.txt', 1, 'ab 10'),
    finding('c.txt', 2, 'Größe 20'),
  ]);

  const comments = world.host.remarks(1, 'review-comment');
  const offered = comments.flatMap(({ text }) => /```suggestion\S*\n(.*)/.exec(text)?.[1] ?? []);
  expect(offered).toEqual(['size 40', 'Größe 20']);
});

test.each(['main', 'refs/remotes/origin/main'])(
  '--local compares with %s where that is the newer',
  async (newer) => {
    await open({ 'a.js': 'a();\n' });
    const { checkout } = world;
    checkout.git('switch', '--quiet', '--create', 'mine');
    const theirs = checkout.commit('Their work', { 'theirs.js': 'theirs();\n' });
    checkout.git('update-ref', newer === 'main' ? 'refs/heads/main' : newer, theirs);
    checkout.commit('Mine', { 'mine.js': 'f();\n', '.gitattributes': '*.js linguist-generated' });

    const report = await run([], { repo: checkout.dir, local: true, pullRequest: undefined });

    expect(outcomes(report)).toEqual({
      '.gitattributes': 'deep-reviewed',
      'mine.js': 'deep-reviewed',
    });
  },
);
