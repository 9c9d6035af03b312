import { review } from '@bugbot/bugbot';
import { byHost, temporaryFolder, World, WORLD_HOST } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';

const SALE = 'src/sale.js';
const WRONG = 'export function discount(cents, percent) {\n  return cents - cents * percent;\n}\n';
const PERCENT = {
  ...{ path: SALE, line: 2, endLine: null, severity: 'blocker', category: 'correctness' },
  ...{ title: 'Percent is no fraction', body: 'It gives negative prices.', suggestion: null },
};
const REWORDED = { ...PERCENT, title: 'Percent is not divided' };
const ROUNDING = { ...PERCENT, title: 'Nothing is rounded', body: 'Totals hold half a cent.' };
const RED = byHost({ GitHub: 'failure', GitLab: 'skipped' });
const INLINE_COMMENTS = byHost({ GitHub: '/reviews', GitLab: '/discussions' });
let world;
beforeEach(async () => {
  world = await World.start([]);
  world.host.allowWritingChecks();
  world.env.SENTRY_PROJECT = '';
  // With no clone, only CI's variables name the project.
  if (WORLD_HOST === 'GitLab') Object.assign(world.env, world.gitlab.ciEnvironment());
  push(WRONG);
  world.host.openPull({ branch: 'change' });
});
afterEach(() => world.close());

/** The model answers with `findings`, or with prose for null. `name` tells two runs apart. */
function run(findings, name = 'only-run') {
  const reply = { summary: 'Prices.', changeMap: [], findings };
  const options = { agent: 'openai-compatible', model: 'm', challenge: false, failOn: 'blocker' };
  const marker = `${name}-${world.host.requests.length}.`;
  world.model.script(marker, [findings ? { reply } : { text: 'Fine!' }]);
  return review({
    ...{ repo: temporaryFolder(), env: world.env, now: () => new Date(), pullRequest: 1 },
    options: { ...options, additionalInstructions: marker },
  });
}

/** Starts a run, and waits until it has asked the model. The model answers at `finish`. */
async function startSlow(findings) {
  let asked, answer;
  const isAsked = new Promise((resolve) => (asked = resolve));
  const mayAnswer = new Promise((resolve) => (answer = resolve));
  world.model.intercept(async ({ bytes }) => {
    if (!bytes.includes('slow-run')) return;
    asked();
    await mayAnswer;
  });
  const report = run(findings, 'slow-run');
  await Promise.race([isAsked, report]);
  return () => {
    answer();
    return report;
  };
}

/** Holds the first POST to such a path until the second comes. */
function meet(ending) {
  const waiting = [];
  world.host.intercept(async ({ method, url }) => {
    if (method !== 'POST' || !url.pathname.endsWith(ending)) return;
    await new Promise((resolve) => {
      if (waiting.push(resolve) > 1) for (const go of waiting) go();
    });
  });
}

const push = (text) => world.host.pushCommit('change', 'Change', { [SALE]: text });
const texts = (kind) => world.host.remarks(1, kind).map(({ text }) => text);
const resolved = () => texts('review-comment').map((text) => text.includes('Resolved'));
const conclusions = () => world.host.conclusions;

test.each([
  ['finds nothing', [], 'success'],
  ['finds another fault', [ROUNDING], RED],
  ['fails', null, RED],
])('a late review of an old commit that %s writes only its check', async (_, findings, own) => {
  const finish = await startSlow(findings);
  push(`${WRONG}// More.\n`);
  await run([PERCENT]);
  expect(conclusions()).toEqual(byHost({ GitHub: ['cancelled', RED], GitLab: [RED] }));
  const before = structuredClone(world.host.pulls[0].remarks);

  await finish();

  expect(world.host.pulls[0].remarks).toEqual(before);
  expect(conclusions()).toEqual(byHost({ GitHub: [own, RED], GitLab: [RED, own] }));
});

test('a review that a push overtakes while it posts takes its comments back', async () => {
  world.host.intercept(({ method, url }) => {
    if (method === 'POST' && url.pathname.endsWith(INLINE_COMMENTS)) push(`${WRONG}// More.\n`);
  });

  await run([PERCENT]);

  expect([texts('review-comment'), conclusions()]).toEqual([[], [RED]]);
  expect(texts('comment')).toEqual([expect.stringContaining('under way')]);
});

test.each([
  ['the same fault in other words', { ...REWORDED, line: 1 }, 1],
  ['two faults', ROUNDING, 2],
])('two reviews that end together with %s leave one comment for each', async (_, other, count) => {
  const before = byHost({ GitHub: ['/issues/1/comments', '/check-runs'], GitLab: ['/1/notes'] });
  [...before, INLINE_COMMENTS].forEach(meet);

  await Promise.all([run([PERCENT], 'one-run'), run([other], 'other-run')]);

  expect(resolved()).toEqual(Array(count).fill(false));
  expect(texts('comment')).toEqual([expect.stringContaining(`${count} blocker`)]);
  expect(conclusions()).not.toContain(null);
  if (WORLD_HOST === 'GitHub') expect(world.github.checks.at(-1).annotations).toHaveLength(count);
});

test.each([
  ['finds nothing', []],
  ['fails', null],
])("the later of two reviews of a commit %s, and the other's findings stand", async (_, found) => {
  const finish = await startSlow(found);
  await run([PERCENT, { ...ROUNDING, path: 'README.md', line: 1 }]);

  expect(await finish()).toMatchObject({ error: null, blocked: true });

  expect(resolved()).toEqual([false]);
  expect(texts('comment')).toEqual([expect.stringContaining('2 blockers')]);
  expect(conclusions()).toEqual(byHost({ GitHub: [RED, RED], GitLab: [RED] }));
});

test('the next run clears what was left doubled or under way, at no cost', async () => {
  const { host, model } = world;
  await run([PERCENT]);
  for (const { id, ...remark } of [...host.pulls[0].remarks]) {
    host.comment(1, { ...remark, text: `${remark.text}\n${id}` });
  }
  if (WORLD_HOST === 'GitHub')
    Object.assign(host.checks[0], { status: 'in_progress', conclusion: null });

  await run(null);

  expect([texts('comment').length, resolved(), model.calls.length]).toEqual([1, [false], 1]);
  expect(conclusions()).toEqual([RED]);
  if (WORLD_HOST === 'GitHub') expect(host.checks[0].annotations).toHaveLength(1);
});

test('a finding keeps its comment when its line is moved and edited, and another there gets its own', async () => {
  await run([PERCENT]);
  const above = '// One.\n'.repeat(20);
  push(above + WRONG.replace('cents * percent', '(cents * percent)'));

  const { findings } = await run([REWORDED, ROUNDING].map((one) => ({ ...one, line: 22 })));

  expect(world.model.calls.at(-1).prompt).toContain(`${SALE}:22: ${PERCENT.title}`);
  expect(findings.map(({ state }) => state)).toEqual(['known', 'new']);
  expect(resolved()).toEqual([false, false]);

  push(above + WRONG.replace('cents * percent', '(cents * percent) / 100'));
  await run([{ ...ROUNDING, line: 22 }]);
  expect(resolved()).toEqual([true, false]);
});

test('someone who cannot write dismisses no finding by resolving its thread', async () => {
  await run([PERCENT]);
  const [comment] = world.host.remarks(1, 'review-comment');
  Object.assign(comment, { isResolved: true, resolvedBy: 'author' });
  expect((await run(null)).blocked).toBe(true);

  world.host.collaborators.push('author');
  expect((await run(null)).blocked).toBe(false);
});

if (WORLD_HOST === 'GitHub')
  test("Dependabot's run is skipped without a model key, and reviewed with one", async () => {
    world.env.GITHUB_ACTOR = 'dependabot[bot]';
    const env = { ...world.env, ANTHROPIC_API_KEY: '' };
    const request = { repo: temporaryFolder(), now: () => new Date(), pullRequest: 1 };

    const skipped = await review({ ...request, env });

    expect(skipped).toMatchObject({ error: null, summary: expect.stringContaining('Dependabot') });
    expect(world.host.requests).toEqual([]);
    expect((await run([PERCENT])).findings).toHaveLength(1);
  });
