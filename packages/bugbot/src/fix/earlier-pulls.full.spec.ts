import { fixReply, revising, sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { fix } from '../index.js';

jest.setTimeout(240_000);

const bugs = [1, 2, 3].map(sampleBug);
const [first, second, third] = bugs;
const NOTES = bugs.map(({ shortId }) => `.bugbot/shop/${shortId}.md`);
const TIDIER = { [first.file]: `// An empty shelf sums to zero.\n${first.fix[first.file]}` };
let world, host;

async function start({ deferred }) {
  world = await World.start(bugs);
  ({ host } = world);
  for (const { marker } of deferred) {
    world.model.script(marker, [fixReply({ decision: 'defer', reason: 'A product decision.' })]);
  }
}

afterEach(() => world.close());

function run(issues, options = {}, env = {}) {
  const repo = host.clone({ shallow: true }).dir;
  return fix({
    repo,
    env: { ...world.env, ...env },
    issues,
    options: { challenge: false, ...options },
  });
}

const next = (options = {}) => run([], { maxIssues: 1, ...options });
const branch = () => host.pulls[0].branch;
const changedFiles = () => host.remote.lines('diff', '--name-only', `main...${branch()}`);
const subjects = () => host.remote.lines('log', '--reverse', '--format=%s', `main..${branch()}`);
const tip = () => host.branchTips().get(branch());
const modelRequests = () => world.model.requests.length;

/** The next change to the pull request's description is refused. */
function refuseUpdate() {
  let left = 1;
  const refusal = { status: 403, body: { message: 'Resource not accessible by integration' } };
  host.intercept(({ method }) =>
    ['PATCH', 'PUT'].includes(method) && left-- > 0 ? refusal : undefined,
  );
}

describe('runs that only defer', () => {
  test('share one pull request, on the newest base, which a fix stays out of', async () => {
    await start({ deferred: [first, second] });
    await next();
    const base = host.pushCommit('main', 'Move on', { 'README.md': '# Shop\n' });

    const report = await next();

    const [pull] = host.pulls;
    const link = { number: 1, url: pull.url };
    expect(report).toMatchObject({ error: null, branch: pull.branch, pullRequests: [link] });
    expect(report.issues[1]).toMatchObject({ outcome: 'deferred', commit: tip() });
    expect(pull.title).toBe('fix(sentry): batch investigate 2 issue(s)');
    for (const { marker } of [first, second]) expect(pull.body).toContain(`at ${marker}`);
    expect(host.remote.git('merge-base', 'main', branch())).toBe(base);
    expect(world.sentry.issue('SHOP-2').comments).toEqual([expect.stringContaining(pull.url)]);

    expect((await next()).issues.map(({ outcome }) => outcome)).toEqual([
      'skipped',
      'skipped',
      'fixed',
    ]);
    expect(host.pulls).toHaveLength(2);
    expect(changedFiles()).toEqual(NOTES.slice(0, 2));
  });

  test("keep a person's commit, and need no Sentry token to publish", async () => {
    await start({ deferred: bugs });
    await next();
    const theirs = host.pushCommit(branch(), 'Ask finance', { 'QUESTIONS.md': 'Which rate?\n' });
    const out = temporaryFolder();
    await next({ out, stage: ['plan', 'solve', 'combine'] });

    const report = await run([], { out, stage: ['publish'] }, { SENTRY_AUTH_TOKEN: undefined });

    expect(report.error).toBeNull();
    expect(host.pulls).toHaveLength(1);
    expect(host.remote.git('rev-parse', `${branch()}^`)).toBe(theirs);
    expect(changedFiles()).toEqual([...NOTES.slice(0, 2), 'QUESTIONS.md']);
  });

  test('are finished for free where one ended between the push and the body', async () => {
    await start({ deferred: bugs });
    await next();
    refuseUpdate();
    expect((await next()).error).not.toBeNull();
    const paid = modelRequests();

    const report = await next({ maxOpenPrs: 1 });

    expect(report.error).toBeNull();
    expect(modelRequests()).toBe(paid);
    expect(host.pulls).toMatchObject([{ title: 'fix(sentry): batch investigate 2 issue(s)' }]);
    expect(world.sentry.issue('SHOP-2').comments).toEqual([
      expect.stringContaining('A product decision.'),
    ]);
  });
});

describe('an issue that is named while its pull request is open', () => {
  test('gets its fix there in the place of a deferral, with each stage on its own machine', async () => {
    await start({ deferred: [first] });
    await next();
    world.model.script(first.marker, revising(first, first.fix));
    const out = temporaryFolder();

    const { groups } = await run(['SHOP-1'], { out, stage: ['plan'] });
    expect(groups).toEqual(['SHOP-1']);
    await run([], { out, stage: ['solve'], group: 'SHOP-1' }, { SENTRY_AUTH_TOKEN: undefined });
    await run([], { out, stage: ['combine'] });
    const report = await run([], { out, stage: ['publish'] }, { ANTHROPIC_API_KEY: undefined });

    expect(report).toMatchObject({
      error: null,
      pullRequests: [{ number: 1 }],
      issues: [{ outcome: 'fixed', evidence: 'reproduced', commit: tip() }],
    });
    expect(report.usage.inputTokens).toBeGreaterThan(0);
    expect(host.pulls).toMatchObject([
      { title: subjects()[0], body: expect.stringContaining('Fixes SHOP-1.') },
    ]);
    expect(subjects()).toHaveLength(1);
    await next();
    expect(world.sentry.issue('SHOP-1').comments).toEqual([
      expect.stringContaining('deferred'),
      expect.stringContaining('a fix (reproduced) after all'),
    ]);
  });

  test('has its fix replaced and the others kept, while a new issue gets a new pull request', async () => {
    await start({ deferred: [] });
    await next({ maxIssues: 2 });
    world.model.script(first.marker, revising(first, TIDIER, { concerns: 'several-fixes' }));

    const report = await run(['SHOP-1', 'SHOP-3']);

    expect(report.error).toBeNull();
    const placed = report.issues.map((one) => [one.shortId, one.outcome, one.pullRequest.number]);
    expect(placed.sort()).toEqual([
      ['SHOP-1', 'fixed', 1],
      ['SHOP-3', 'fixed', 2],
    ]);
    expect(host.remote.read(branch(), first.file)).toBe(TIDIER[first.file]);
    expect(host.remote.read(branch(), second.file)).toBe(second.fix[second.file]);
    expect(host.remote.read(branch(), third.file)).toBe(third.files[third.file]);
    expect(host.remarks(1, 'comment')).toHaveLength(1);
    expect(world.sentry.issue('SHOP-1').comments).toHaveLength(1);
  });

  test('keeps its fix in a dry run, where the new patch fails its proof, and where a program names it', async () => {
    await start({ deferred: [] });
    await next();
    const before = tip();

    world.model.script(first.marker, revising(first, TIDIER));
    expect((await run(['SHOP-1'], { dryRun: true })).issues).toMatchObject([
      { outcome: 'fixed', pullRequest: null },
    ]);

    world.model.script(
      first.marker,
      revising(first, { [first.file]: `// Same.\n${first.files[first.file]}` }),
    );
    expect((await run(['SHOP-1'], { attempts: 1 })).issues).toMatchObject([
      { outcome: 'skipped', reason: expect.stringContaining('keeps what it had') },
    ]);

    const paid = modelRequests();
    const repo = host.clone().dir;
    const report = await fix({ repo, env: world.env, issues: ['SHOP-1'], automatic: true });
    expect(report.issues).toMatchObject([{ cause: 'in-pull-request' }]);
    expect([tip(), modelRequests()]).toEqual([before, paid]);
  });

  test('is finished by the publish stage alone where that failed after its push', async () => {
    await start({ deferred: [first] });
    await next();
    world.model.script(first.marker, revising(first, first.fix));
    const out = temporaryFolder();
    refuseUpdate();
    expect((await run(['SHOP-1'], { out })).error).not.toBeNull();
    const pushed = tip();

    const report = await run([], { out, stage: ['publish'] });

    expect(report).toMatchObject({ error: null, issues: [{ outcome: 'fixed', commit: pushed }] });
    expect(host.pulls[0].body).toContain('Fixes SHOP-1.');
    expect(host.remarks(1, 'comment')).toHaveLength(1);
  });
});
