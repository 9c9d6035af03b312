import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fixReply, sampleBug, SentryStandIn, temporaryFolder, World } from '@bugbot/testkit';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { explain, fix, status } from '../index.js';

const [bug, deferred] = [1, 2].map(sampleBug);
const NOTE = '.bugbot/shop/SHOP-1.md';
const OLD_CODE = { [bug.file]: bug.files[bug.file] };
const EDITED = { [bug.file]: bug.fix[bug.file].replace(', 0', ', Number()') };
const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
let world, host, sentry, start, opened;

// One real run opens the pull request: SHOP-1 is fixed, and SHOP-2 is deferred with a risky patch.
beforeAll(async () => {
  world = await World.start([bug, deferred], { 'rates.json': '{}\n', 'src/till.js': '\n' });
  ({ host } = world);
  world.model.script(deferred.marker, [
    { write: { 'src/till.js': 'export const till = 0;\n' } },
    fixReply({ risk: 'high', findings: 'Only the owner of `rates.json` can say.' }),
  ]);
  await fix(request({ challenge: false }));
  start = host.remote.git('rev-parse', 'main');
  opened = { ...host.pulls[0], headCommit: host.branchTips().get(host.pulls[0].branch) };
}, 120_000);

beforeEach(async () => {
  host.remote.git('update-ref', 'refs/heads/main', start);
  host.remote.git('update-ref', `refs/heads/${opened.branch}`, opened.headCommit);
  host.pulls.splice(0, Infinity, { ...opened });
  sentry?.close();
  sentry = await new SentryStandIn({ projects: ['shop', 'till'] }).start();
  for (const { shortId, event } of [bug, deferred]) {
    sentry.addIssue({ shortId, event: { ...event, environment: 'production', release: start } });
  }
  sentry.addRelease({ version: start, date: daysAgo(80), deployedAt: daysAgo(80) });
  world.env.SENTRY_URL = sentry.url;
});

afterAll(() => {
  sentry.close();
  world.close();
});

function request(options = {}) {
  const repo = host.clone({ shallow: true }).dir;
  return { repo, env: world.env, now: () => new Date(), options };
}

/** For each issue, why it is left, or what its agent would be told of the past. */
async function plan(options = {}, more = {}) {
  const out = temporaryFolder();
  const report = await fix({ ...request({ stage: ['plan'], out, ...options }), ...more });
  expect(report.error).toBeNull();
  const { verdicts, groups } = JSON.parse(readFileSync(path.join(out, 'plan.json'), 'utf8'));
  const taken = groups.flatMap(({ issues }) => issues);
  return Object.fromEntries([
    ...verdicts.map(({ shortId, cause }) => [shortId, cause]),
    ...taken.map(({ issue, past }) => [issue.shortId, past ?? 'taken']),
  ]);
}

const state = async (options) => (await status(request(options))).fixes[0].state;

/** Runs git in a clone of `branch`, and pushes the result. */
function onBranch(branch, work) {
  const clone = host.clone();
  clone.git('switch', '--quiet', branch);
  work(clone);
  clone.git('push', '--quiet', '--force', host.remote.dir, branch);
  return clone.git('rev-parse', 'HEAD');
}

function mergeBy(how, date = daysAgo(20)) {
  if (how === 'merge') return host.mergePull(1, date);
  const pull = host.closePull(1, date);
  pull.mergeCommit = onBranch('main', (clone) => {
    clone.commit('Meanwhile');
    clone.git('cherry-pick', ...(how === 'squash' ? ['-n'] : []), `${start}..${pull.headCommit}`);
    if (how === 'squash') clone.commit('Squashed');
  });
  return pull.mergeCommit;
}

/** As the released version wrote them: with no numeric id and no edits. */
function withOlderRecords() {
  host.pulls[0].body = opened.body.replace(/,"ids":\{.*?\}/, '');
  const older = (note) => [
    note,
    host.remote.read(opened.branch, note).replace(/^(id|edits):.*\n( .*\n)*/gm, ''),
  ];
  const notes = [NOTE, '.bugbot/shop/SHOP-2.md'].map(older);
  host.pushCommit(opened.branch, 'Older notes', Object.fromEntries(notes));
}

describe('a fix that a person takes out', () => {
  test.each(['merge', 'squash', 'rebase'])('by hand after a %s is declined', async (how) => {
    mergeBy(how);
    host.pushCommit('main', 'Back', OLD_CODE);

    expect(await state()).toBe('declined');
  });

  test('with git revert waits from the revert on, and its next agent is told', async () => {
    mergeBy('merge', daysAgo(60));
    onBranch('main', (clone) => clone.git('revert', '--no-edit', `${opened.headCommit}^`));
    host.pushCommit('main', 'Our own fix', EDITED);

    expect((await plan())['SHOP-1']).toBe('declined');
    const later = { now: () => daysAgo(-31) };
    expect((await plan({}, later))['SHOP-1']).toMatchObject({
      kind: 'taken-out',
      note: expect.stringContaining('Start the sum at zero'),
    });
  });

  test.each([
    ['by hand', (clone) => clone.commit('Not this', OLD_CODE)],
    ['with git revert', (clone) => clone.git('revert', '--no-edit', 'HEAD^')],
    ['with its commit', (clone) => clone.git('rebase', '--onto', 'HEAD^^', 'HEAD^')],
  ])('%s before the merge is declined, whatever comes later', async (_, takeOut) => {
    onBranch(opened.branch, takeOut);
    mergeBy('squash');
    host.pushCommit('main', 'Our own fix', EDITED);

    expect(await state()).toBe('declined');
  });

  test('with its test stays declined when its line is edited later', async () => {
    mergeBy('merge');
    host.pushCommit('main', 'Back', { ...OLD_CODE, [bug.testFile]: null });
    host.pushCommit('main', 'Our own fix', EDITED);

    expect(await state()).toBe('declined');
  });

  test('is also known by an older note', async () => {
    withOlderRecords();
    mergeBy('merge');
    host.pushCommit('main', 'Tidy', EDITED);
    expect(await state()).toBe('awaiting-deploy');

    host.pushCommit('main', 'Back', { ...OLD_CODE, [bug.testFile]: null });
    expect(await state()).toBe('declined');
  });

  test('is not one whose note and test were deleted and whose lines were edited', async () => {
    host.pushCommit(opened.branch, 'No notes here', { [NOTE]: null });
    mergeBy('squash');
    host.pushCommit('main', 'Tidy', { ...EDITED, [bug.testFile]: null });

    expect(await state()).toBe('awaiting-deploy');
  });

  test('and puts back has not recurred in the release between', async () => {
    mergeBy('merge');
    sentry.seeIssue('SHOP-1', { release: host.pushCommit('main', 'Back', OLD_CODE) });
    host.pushCommit('main', 'After all', bug.fix);

    expect(await state()).toBe('awaiting-deploy');
  });
});

test('a fix holds in production alone, and not while an unmapped release goes on crashing', async () => {
  const version = mergeBy('merge');
  sentry.issue('SHOP-1').earlierEvents.push({ environment: 'staging' });
  sentry.addRelease({ version, date: daysAgo(19), stagedAt: daysAgo(19) });
  expect(await state()).toBe('awaiting-deploy');
  expect(await state({ environment: ['staging'] })).toBe('held');

  sentry.addRelease({ version: `shop@${version}`, date: daysAgo(10), deployedAt: daysAgo(10) });
  sentry.issue('SHOP-1').earlierReleases.set('web', daysAgo(15));
  expect(await state()).toBe('held');

  sentry.issue('SHOP-1').earlierReleases.set('web', daysAgo(1));
  expect(await state()).toBe('unknown');
  expect((await plan({ revisitAfter: '10d' }))['SHOP-1']).toMatchObject({ kind: 'still-firing' });
});

test.each([
  ['src/money.js', 'deferred-earlier'],
  ['rates.json', 'taken'],
  ['src/till.js', 'taken'],
])('after a change to %s, a deferred issue is %s', async (file, expected) => {
  mergeBy('merge');
  host.pushCommit('main', 'Edit', { [file]: '[]\n' });

  expect((await plan())['SHOP-2']).toBe(expected);
});

describe.each(['present', 'older'])('with %s markers and notes', (age) => {
  beforeEach(() => {
    if (age === 'older') withOlderRecords();
  });

  test('an issue is remembered after it was merged into another', async () => {
    sentry.addIssue({ shortId: 'SHOP-7', event: bug.event });
    sentry.mergeIssue('SHOP-1', 'SHOP-7');
    expect((await plan())['SHOP-7']).toBe('in-pull-request');

    host.closePull(1);
    expect((await plan())['SHOP-7']).toBe('declined');
  });

  test('an issue is remembered after its project was renamed', async () => {
    mergeBy('merge');
    for (const number of [1, 2]) {
      Object.assign(sentry.issue(`SHOP-${number}`), { shortId: `TILL-${number}`, project: 'till' });
    }
    const options = { sentryProject: ['till'] };
    expect(await state()).toBe('awaiting-deploy');

    host.pulls.length = 0;
    expect(await plan(options)).toEqual({
      'TILL-1': 'awaiting-deploy',
      'TILL-2': 'deferred-earlier',
    });
    expect((await plan(options, { issues: ['TILL-2'] }))['TILL-2'].note).toContain('the owner');
  });
});

test("a publisher of one's own keeps the memory of pull requests", async () => {
  const publisher = { publish: () => Promise.reject(new Error('Nothing is new.')) };

  const { issues, error } = await fix({ ...request(), parts: { publisher } });

  expect(error).toBeNull();
  expect(issues.map(({ cause }) => cause)).toEqual(['in-pull-request', 'in-pull-request']);
});

test("a publisher of one's own works with a token that the host refuses", async () => {
  const parts = { publisher: { publish: () => Promise.reject(new Error('Only a plan.')) } };
  const env = { ...world.env, [world.host.tokenVariable]: 'for-another-host' };

  expect(await plan({}, { parts, env })).toEqual({ 'SHOP-1': 'taken', 'SHOP-2': 'taken' });
});

test('issues that a program names must pass the filters, and those of a person need not', async () => {
  host.pulls.length = 0;
  host.remote.git('update-ref', '-d', `refs/heads/${opened.branch}`);
  sentry.issue('SHOP-2').event = { ...deferred.event, environment: 'staging' };
  const [options, issues] = [{ sentryQuery: 'level:fatal' }, ['5001', '5002']];

  expect(await plan(options, { issues, automatic: true })).toEqual({});
  expect(await plan({ environment: ['production'] }, { issues, automatic: true })).toEqual({
    'SHOP-1': 'taken',
  });
  expect(await plan(options, { issues })).toEqual({ 'SHOP-1': 'taken', 'SHOP-2': 'taken' });
});

test.each(['issues/5001/events/', 'discover/shop:'])(
  'a URL with %s gets its event',
  async (page) => {
    const id = 'c'.repeat(32);
    sentry.issue('SHOP-1').earlierEvents.push({ ...deferred.event, event_id: id });

    const report = await explain({ ...request(), issue: `https://acme.sentry.io/${page}${id}/` });

    expect(report.exceptions[0].frames[0].path).toBe(deferred.file);
  },
);
