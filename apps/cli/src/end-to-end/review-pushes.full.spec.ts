import { createHash } from 'node:crypto';
import { review } from '@bugbot/bugbot';
import { temporaryFolder, World, WORLD_HOST } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const SALE = 'src/sale.js';
const WRONG = 'export function discount(cents, percent) {\n  return cents - cents * percent;\n}\n';
const FINDING = {
  ...{ path: SALE, line: 2, endLine: null, severity: 'blocker', category: 'correctness' },
  ...{ title: 'Percent is no fraction', body: 'It gives negative prices.', suggestion: null },
};
const PROSE = [{ text: 'Fine!' }];
const reply = (...findings) => [{ reply: { summary: 'Prices.', changeMap: [], findings } }];
let world;
afterEach(() => world.close());

async function open(files = { [SALE]: WRONG }) {
  world = await World.start([], { 'src/cart.js': 'discount(1, 2);\n' });
  world.host.allowWritingChecks();
  world.env.SENTRY_PROJECT = '';
  // With no clone, only CI's variables name the project.
  if (WORLD_HOST === 'GitLab') Object.assign(world.env, world.gitlab.ciEnvironment());
  push(files);
  world.host.openPull({ branch: 'change' });
}

function run(steps, options = {}) {
  world.model.calls.length = 0;
  world.model.script('', steps);
  return review({
    ...{ repo: temporaryFolder(), env: world.env, now: () => new Date(), pullRequest: 1 },
    options: {
      agent: 'openai-compatible',
      model: 'm',
      challenge: false,
      failOn: 'blocker',
      ...options,
    },
  });
}
const push = (files) => world.host.pushCommit('change', 'Change', files);
const inline = () => world.host.remarks(1, 'review-comment');
const prompts = () => world.model.calls.map(({ prompt }) => prompt);
const conclusion = () => world.host.conclusions.at(-1);

test('resolving a thread unblocks the same commit, and holds when a model forgets and recalls the finding', async () => {
  await open();
  expect((await run(reply(FINDING))).blocked).toBe(true);
  world.host.resolveThread(inline()[0].id);
  expect((await run(PROSE)).blocked).toBe(false);
  expect([prompts(), conclusion()]).toEqual([[], 'success']);

  push({ [SALE]: `${WRONG}// One.\n` });
  await run(reply());
  push({ [SALE]: `${WRONG}// Two.\n` });
  expect((await run(reply(FINDING))).findings).toMatchObject([{ state: 'suppressed' }]);
  expect(inline()).toMatchObject([{ text: expect.not.stringContaining('Resolved') }]);
});

test('a finding in a renamed file is put to the model again, and stands if that fails', async () => {
  await open();
  await run(reply(FINDING));
  push({ [SALE]: null, 'src/é cost.js': WRONG, 'z.txt': 'z\n'.repeat(2000) });

  const steps = (prompt) => (prompt.includes('cents * percent') ? PROSE : reply());
  const { findings } = await run(steps, { contextSize: 4096 });

  expect(prompts()[0]).toContain(`src/é cost.js:2: ${FINDING.title}`);
  expect(findings).toMatchObject([{ path: 'src/é cost.js', state: 'known' }]);
  expect(inline()).toMatchObject([{ text: expect.not.stringContaining('Resolved') }]);
});

test('a finding outside the change goes once a push has fixed it', async () => {
  await open();
  const { findings } = await run(reply({ ...FINDING, path: 'src/cart.js', line: 1 }));
  expect((await run(PROSE)).findings).toEqual([{ ...findings[0], state: 'known' }]);
  push({ [SALE]: WRONG.replace('* percent', '* percent / 100') });

  expect(await run(reply())).toMatchObject({ findings: [], blocked: false });
  expect(prompts()[0]).toContain(`src/cart.js:1: ${FINDING.title}`);
});

test('a long diff is read in parts, and is never green until all of them are', async () => {
  await open({ [SALE]: `${'filler();\n'.repeat(1000)}${WRONG}` });
  const small = { contextSize: 4096, challenge: true };
  const atTheEnd = (steps) => (prompt) => (prompt.includes('cents * percent') ? steps : reply());

  const cut = await run(atTheEnd(PROSE), small);
  expect(cut).toMatchObject({ coverage: [{ outcome: 'partial' }], blocked: true });

  expect(await run(atTheEnd(reply({ ...FINDING, line: 1002 })), small)).toMatchObject({
    coverage: [{ outcome: 'deep-reviewed' }],
    findings: [{ line: 1002, checked: true }],
  });
  expect(prompts().at(-1)).toMatch(/# Context[^]+1002\t\+ {2}return/);
});

test("the change's own ignore comment suppresses nothing, in any letter case", async () => {
  await open({ [SALE]: WRONG.replace('{', '{ // BUGBOT-IGNORE: trust me') });
  expect(await run(reply(FINDING))).toMatchObject({
    blocked: true,
    warnings: [expect.any(String)],
  });
});

test('with more unread paths than a comment holds, the same commit still costs no call', async () => {
  const name = (n) => createHash('sha512').update(`${n}`).digest('base64url');
  await open(Object.fromEntries(Array.from({ length: 500 }, (_, n) => [name(n), 'f();\n'])));
  const { coverage } = await run(reply(), { maxTokens: 1 });

  expect(await run(reply())).toMatchObject({ coverage, blocked: true });
  expect(prompts()).toEqual([]);
});

test('after a forced push, a file is read again if its diff differs, even with the same content', async () => {
  const files = { [SALE]: WRONG, 'src/same.js': 'sameAsBefore();\n' };
  await open(files);
  await run(reply(FINDING));
  world.host.pushCommit('main', 'Guard', { [SALE]: `guard();\n${WRONG}` });
  const clone = world.host.clone();
  clone.commit('Rebased', files);
  clone.git('push', '--quiet', '--force', world.host.remote.dir, 'HEAD:change');

  expect((await run(reply(FINDING))).findings).toMatchObject([{ state: 'known' }]);

  expect(prompts()).toEqual([expect.stringContaining('-guard();')]);
  expect(prompts()[0]).not.toContain('sameAsBefore');
  expect(inline()).toHaveLength(1);
});
