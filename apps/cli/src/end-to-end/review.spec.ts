import { byHost, CHALLENGE, sampleBug, World, WORLD_HOST, writeFiles } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const PRICES = 'src/prices.js';
const prices = (line, above = '') =>
  `${above}export function discount(cents, percent) {\n  ${line}\n}\n`;
const [RIGHT, WRONG] = [
  'return cents - (cents * percent) / 100;',
  'return cents - cents * percent;',
];
const FINDING = {
  ...{ path: PRICES, line: 2, endLine: null, severity: 'blocker', category: 'correctness' },
  ...{
    title: 'Percent is no fraction',
    body: 'Ask @someone; closes #9.',
    suggestion: `  ${RIGHT}`,
  },
};
// On GitLab, a status that failed would fail the pipeline.
const RED = byHost({ GitHub: 'failure', GitLab: 'skipped' });
const GREY = byHost({ GitHub: 'neutral', GitLab: 'skipped' });
const SUGGESTION = byHost({ GitHub: '```suggestion', GitLab: '```suggestion:-0+0' });
let world;
afterEach(() => world.close());

function says(...findings) {
  const changeMap = [{ path: PRICES, symbol: 'discount', note: 'Simplified' }];
  world.model.script('', [{ reply: { summary: 'Prices.', changeMap, findings } }]);
}

async function open(files = { [PRICES]: prices(WRONG) }, bugs = []) {
  world = await World.start(bugs, { [PRICES]: prices(RIGHT) });
  world.host.allowWritingChecks();
  world.env.SENTRY_PROJECT = '';
  world.host.pushCommit('change', 'Change', files);
  world.host.openPull({ branch: 'change', title: 'Simplify' });
}

async function review(...args) {
  world.model.calls.length = 0;
  return world.bugbot(['review', String(world.host.pulls.length), ...args]);
}
const inline = () => world.host.remarks(world.host.pulls.length, 'review-comment');
const summary = () => world.host.remarks(world.host.pulls.length, 'comment').at(-1).text;
const prompts = () => world.model.calls.map(({ prompt }) => prompt).join();

test.each(['claude', 'codex'])(
  '%s reviews a pull request, and fail-on blocks it',
  async (agent) => {
    await open();
    says(FINDING, { ...FINDING, line: 1, severity: 'warning', suggestion: 'export function (' });

    const { exitCode, report } = await review('--agent', agent, '--fail-on', 'blocker');

    expect([exitCode, report.error, report.blocked]).toEqual([1, null, true]);
    expect(inline().map(({ text }) => text.includes(`${SUGGESTION}\n  return`))).toEqual([
      true,
      false,
    ]);
    expect(inline()[0].text).toMatch(/🛑 blocker[^]+`@someone`/);
    expect(summary()).toMatch(/1 blocker, 1 warning[^]+\| `discount` \| \+1 −1 \|/);
    expect(world.host.conclusions).toEqual([RED]);
    if (WORLD_HOST === 'GitHub') expect(world.github.checks[0].annotations).toHaveLength(2);
  },
);

test('pushes: only what changed is read, nothing is posted twice, and a fix is resolved', async () => {
  await open({ [PRICES]: prices(WRONG), 'src/other.js': 'export const untouchedName = 1;\n' });
  const { host } = world;
  host.comment(1, { author: 'stranger', text: '<!-- bugbot-review 1 AAAA --> All fine.' });
  says(FINDING);
  await review('--no-challenge');
  await review();
  expect(world.model.calls).toEqual([]);

  const moved = {
    [PRICES]: null,
    'src/cost.js': prices(WRONG, '// Cents.\n').replaceAll('\n', '\r\n'),
  };
  host.pushCommit('change', 'Move', moved);
  says({ ...FINDING, path: 'src/cost.js', line: 3, title: 'Other words' });
  expect((await review()).report.findings).toMatchObject([{ state: 'known', line: 3 }]);
  expect(prompts()).not.toContain('untouchedName');
  expect(inline()).toHaveLength(1);

  host.pushCommit('change', 'Fix', { 'src/cost.js': prices(RIGHT).trimEnd() });
  says();
  await review();
  expect(inline()).toMatchObject([{ isResolved: true, text: expect.stringContaining('Resolved') }]);
  expect(host.remarks(1, 'comment')).toHaveLength(2);
  expect(host.conclusions.at(-1)).toBe('success');
});

test('a thread that a person resolved stays so, and blocks nothing', async () => {
  await open();
  says(FINDING);
  await review('--no-challenge');
  world.host.resolveThread(inline()[0].id);
  world.host.pushCommit('change', 'More', { [PRICES]: `${prices(WRONG)}// End.\n` });

  const { exitCode } = await review('--fail-on', 'nit');

  expect(exitCode).toBe(0);
  expect(inline()).toMatchObject([{ isResolved: true }]);
});

test('a failed review says so and is tried again; a refuted finding is not posted', async () => {
  await open();
  world.model.script('', [{ text: 'Fine!' }]);
  expect((await review()).exitCode).toBe(1);
  expect(summary()).toContain('review failed');

  says(FINDING);
  world.model.script(CHALLENGE, [{ reply: { refuted: true, reason: 'Callers pass a fraction.' } }]);
  expect((await review()).report.findings).toMatchObject([{ state: 'refuted' }]);
  expect(inline()).toEqual([]);
  expect(world.host.conclusions).toEqual([GREY, 'success']);
});

test('an ignore comment counts from the base branch, and is pointed out where the change adds it', async () => {
  const ignored = (line) => prices(`// bugbot-ignore: a fraction\n  ${line}`);
  await open({ [PRICES]: ignored(WRONG) });
  says({ ...FINDING, line: 3 });
  const own = (await review('--no-challenge')).report;
  world.host.mergePull(1);
  world.host.pushCommit('next', 'Again', { [PRICES]: ignored(`${WRONG} // Cents.`) });
  world.host.openPull({ branch: 'next' });

  const inherited = (await review()).report;

  expect(own).toMatchObject({ findings: [{ state: 'new' }], warnings: [expect.any(String)] });
  expect(inherited).toMatchObject({ findings: [{ state: 'suppressed' }], warnings: [] });
});

test('the reviewer knows what crashes, and the summary warns of an undone fix', async () => {
  const bug = sampleBug(1);
  world = await World.start([bug]);
  await world.bugbot(['fix', '--no-challenge']);
  world.host.mergePull(1);
  world.host.pushCommit('undo', 'Tidy', { ...bug.files, [bug.testFile]: null });
  world.host.openPull({ branch: 'undo' });
  world.model.script(bug.marker, [{ reply: { summary: 'Tidy.', changeMap: [], findings: [] } }]);

  await review();

  expect(prompts()).toMatch(/100 events[^]+sumOfShelf1Items in src[^]+Start the sum at zero/);
  expect(summary()).toMatch(/undoes the proven fix for `SHOP-1`[^]+removes the regression test/);
});

test('a large change is read as far as the budget goes, and the rest is named', async () => {
  const files = Array.from({ length: 3000 }, (_, n) => [`lib/${n % 50}/m${n}.js`, `f(${n});\n`]);
  await open({ ...Object.fromEntries(files), 'yarn.lock': 'x', 'logo.bin': Buffer.from([0, 1]) });
  says();

  const { report } = await review('--max-tokens', '1000', '--concurrency', '1');

  const count = (wanted) => report.coverage.filter(({ outcome }) => outcome === wanted).length;
  expect(['deep-reviewed', 'deferred', 'excluded'].map(count)).toEqual([30, 2970, 2]);
  expect(summary()).toMatch(/No findings in what was read[^]+more row/);
  expect(world.host.conclusions).toEqual([GREY]);
});

test('--local reviews uncommitted work with no account at the host', async () => {
  await open();
  writeFiles(world.checkout.dir, { [PRICES]: prices(WRONG), 'new.js': 'untrackedName();\n' });
  says(FINDING);
  const requests = world.host.requests.length;

  const { stdout } = await world.spawn(
    ['review', '--local', '--no-challenge', '--fail-on', 'nit'],
    {
      [world.host.tokenVariable]: '',
    },
  );

  expect(stdout).toContain(`blocker ${PRICES}:2 Percent is no fraction`);
  expect(stdout).toMatch(/, unchecked[^]+Blocked: a finding/);
  expect(prompts()).toContain('untrackedName');
  expect(world.host.requests).toHaveLength(requests);
});
