import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  byHost,
  CHALLENGE,
  fixing,
  revising,
  sampleBug,
  temporaryFolder,
  World,
  WORLD_HOST,
} from '@bugbot/testkit';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const FOLLOW_UP = ['follow-up', '--no-challenge'];
const NOTE = '.bugbot/shop/SHOP-1.md';
const WISH = 'In SHOP-1, say why the sum starts at zero.';
const COMMENT = '// An empty shelf sums to zero.\n';
const REVISING = revising(
  first,
  { [first.file]: COMMENT + first.fix[first.file] },
  {
    answer: 'The comment is above `reduce` now.',
    houseRule: 'Explain every starting value.',
  },
);
const CI_FILE = byHost({ GitHub: '.github/workflows/ci.yml', GitLab: '.gitlab-ci.yml' });
let world, host, pull, opened, main;

// One real run opens the pull request with two fixes, and each test starts from there.
beforeAll(async () => {
  world = await World.start([first, second]);
  ({ host } = world);
  host.allowReadingChecks();
  await world.bugbot(['fix', '--no-challenge']);
  [pull] = host.pulls;
  opened = snapshot();
  main = host.remote.git('rev-parse', 'main');
}, 240_000);

beforeEach(() => {
  host.remote.git('update-ref', 'refs/heads/main', main);
  restore(opened);
  if (WORLD_HOST === 'GitHub') host.rules = [];
  world.checkout = host.clone();
  world.model.script(first.marker, REVISING);
});

afterAll(() => world.close());

const tip = () => host.branchTips().get(pull.branch);
const read = (file) => host.remote.read(pull.branch, file);
const marker = () => JSON.parse(/^<!-- bugbot (.*) -->/.exec(pull.body)[1]);
const answers = () => pull.remarks.filter(({ author }) => author === host.login);
const outcomes = ({ report }) => report.pullRequests[0].actions.map(({ outcome }) => outcome);

function snapshot() {
  return { fields: structuredClone(pull), tip: tip() };
}

function restore({ fields, tip: commit }) {
  host.pulls.splice(1);
  Object.assign(pull, structuredClone(fields));
  host.remote.git('update-ref', `refs/heads/${pull.branch}`, commit);
}

/** Runs plan and solve, and gives their folder. */
async function solved() {
  const out = temporaryFolder();
  const { exitCode } = await world.bugbot([...FOLLOW_UP, '--stage', 'plan,solve', '--out', out]);
  expect(exitCode).toBe(0);
  return out;
}

/** Kills the publish stage at each of its writes in turn. A whole new run must then finish it. */
async function killAtEachWrite(writes, check) {
  const work = await solved();
  const [before, calls] = [snapshot(), world.model.calls.length];
  for (let write = 1; write <= writes; write++) {
    restore(before);
    const out = temporaryFolder();
    cpSync(work, out, { recursive: true });
    const killed = world.spawn([...FOLLOW_UP, '--stage', 'publish', '--out', out]);
    host.interruptWrite({ write, isCarriedOut: true, act: () => killed.kill('SIGKILL') });
    expect((await killed).signal).toBe('SIGKILL');

    const { exitCode, stderr } = await world.bugbot(FOLLOW_UP);
    expect([write, exitCode, exitCode && stderr]).toEqual([write, 0, 0]);
    check();
    const written = host.writes.length;
    await world.bugbot(FOLLOW_UP);
    expect([host.writes.length, world.model.calls.length]).toEqual([written, calls]);
  }
}

describe('a run that is killed at any write is finished with no model call', () => {
  test('for a wish and a drop', async () => {
    host.sayInline(1, { path: first.file, line: 2, text: WISH });
    host.say(1, '/bugbot drop SHOP-2');

    // The push, the body and two answers.
    await killAtEachWrite(4, () => {
      expect(read(first.file)).toContain(COMMENT);
      expect(read(NOTE)).toContain(WISH);
      expect(host.remote.commits(pull.branch)).toHaveLength(1);
      expect(marker()).toMatchObject({ head: tip(), declined: [{ shortId: 'SHOP-2' }] });
      expect(pull.title).toMatch(/^fix\(sentry\): SHOP-1 /);
      expect(pull.body.match(/^Fixes .*/gm)).toEqual(['Fixes SHOP-1.']);
      expect(
        answers()
          .map(({ kind }) => kind)
          .sort(),
      ).toEqual(['comment', 'review-comment']);
      expect(answers().find(({ replyTo }) => replyTo).text).toMatch(
        /Done as of [^]+above `reduce`[^]+Explain every starting value/,
      );
    });
  }, 600_000);

  test('for the drop of all that it holds', async () => {
    host.say(1, '/bugbot drop SHOP-1 SHOP-2');

    // The body, the answer and the closing.
    await killAtEachWrite(3, () => {
      expect([pull.state, tip()]).toEqual(['closed', opened.tip]);
      expect(marker().declined).toHaveLength(2);
      expect(marker().emptied).toBeUndefined();
      expect(answers()).toMatchObject([{ text: expect.stringContaining('Nothing is left') }]);
    });
  }, 600_000);
});

test('where a person pushes while the agent works, it starts again on top of that', async () => {
  host.say(1, `/bugbot ${WISH}`);
  let theirs;
  world.model.script(first.marker, () => {
    theirs ??= host.pushCommit(pull.branch, 'Add a list', { 'list.txt': 'bread\n' });
    return REVISING;
  });

  const run = await world.bugbot(FOLLOW_UP);

  expect([run.exitCode, outcomes(run)]).toEqual([0, ['done']]);
  expect(host.remote.git('rev-parse', `${tip()}^`)).toBe(theirs);
  expect(read(first.file)).toContain(COMMENT);
  expect([marker().head, answers().length]).toEqual([tip(), 1]);
  expect(pull.body).not.toContain('changed by a person');
}, 240_000);

test('a push that loses its lease writes nothing, and the next run does the work', async () => {
  host.say(1, '/bugbot drop SHOP-2');
  const out = await solved();
  let theirs;
  host.intercept(({ url }) => {
    if (!url.search.includes('receive-pack')) return;
    theirs ??= host.pushCommit(pull.branch, 'Add a list', { 'list.txt': 'bread\n' });
  });

  await world.bugbot([...FOLLOW_UP, '--stage', 'publish', '--out', out]);
  expect([tip(), pull.body, answers()]).toEqual([theirs, opened.fields.body, []]);
  await world.bugbot(FOLLOW_UP);

  expect(host.remote.git('merge-base', tip(), theirs)).toBe(theirs);
  expect(read(second.file)).not.toContain(', 0)');
  for (const text of [pull.body, answers()[0].text]) expect(text).toMatch(/still resolve `?SHOP-2/);
}, 240_000);

test("a person's commit is named as unproved, and their title and draft state stay", async () => {
  host.pushCommit(pull.branch, 'Add a list', { 'list.txt': 'bread\n' });
  Object.assign(pull, { title: 'Two sums', draft: true });

  await world.bugbot(FOLLOW_UP, { ANTHROPIC_API_KEY: '' });

  const table = (body) => body.slice(body.indexOf('| Issue'));
  expect(pull).toMatchObject({ title: 'Two sums', draft: true, remarks: [] });
  expect(pull.body).toContain('changed by a person');
  expect(table(pull.body)).toBe(table(opened.fields.body));
});

test('a patch that was changed between the stages is refused', async () => {
  host.say(1, `/bugbot ${WISH}`);
  const out = await solved();
  const file = path.join(out, 'revisions/1.json');
  const revision = JSON.parse(readFileSync(file, 'utf8'));
  const { patch } = revision.edits[0];
  patch.push({ ...patch[0], path: CI_FILE });
  writeFileSync(file, JSON.stringify(revision));

  const run = await world.bugbot([...FOLLOW_UP, '--stage', 'publish', '--out', out]);

  // On GitLab the body also lists the answers.
  const [body] = pull.body.split('\n\n<!-- bugbot-answers ');
  expect([outcomes(run), tip(), body]).toEqual([['failed'], opened.tip, opened.fields.body]);
  expect(answers()[0].text).toContain(CI_FILE);
}, 240_000);

test('a pull request that main has made needless is closed, and declines nothing', async () => {
  const fixed = Object.fromEntries([first, second].map(({ file, fix }) => [file, fix[file]]));
  host.pushCommit('main', 'Start sums at zero', fixed);
  host.say(1, '/bugbot rebase');

  await world.bugbot(FOLLOW_UP);

  expect(pull.state).toBe('closed');
  expect(pull.body).toContain('not counted as declined: `SHOP-1`, `SHOP-2`');
  expect((await world.bugbot(['status'])).report.fixes).toEqual([]);
}, 240_000);

test('a dropped fix is declined, and its next attempt hears and notes what was said', async () => {
  host.say(1, `/bugbot ${WISH}`);
  await world.bugbot(FOLLOW_UP);
  host.say(1, 'An empty shelf is a fault of the caller.\n/bugbot drop SHOP-1');
  await world.bugbot(FOLLOW_UP);
  world.model.script(first.marker, fixing(first));

  const { fixes } = (await world.bugbot(['status'])).report;
  const daily = await world.bugbot(['fix', '--no-challenge']);
  const named = await world.bugbot(['fix', 'SHOP-1', '--no-challenge']);

  const states = Object.fromEntries(fixes.map(({ shortId, state }) => [shortId, state]));
  expect(states).toEqual({ 'SHOP-1': 'declined', 'SHOP-2': 'open' });
  expect(daily.report.issues.find(({ shortId }) => shortId === 'SHOP-1')).toMatchObject({
    cause: 'declined',
    reason: expect.stringContaining('dropped from pull request 1'),
  });
  const note = host.remote.read(named.report.branch, NOTE);
  for (const text of [world.model.calls.at(-1).prompt, note]) {
    expect(text).toContain(WISH);
    expect(text).toContain('a fault of the caller');
  }
}, 400_000);

test('the draft state and the marker follow each head, also one that GitHub signs', async () => {
  if (WORLD_HOST === 'GitHub') host.rules = [{ type: 'required_signatures', branches: /^main$/ }];
  world.model.script(CHALLENGE, [{ status: 400 }]);
  host.say(1, `/bugbot ${WISH}`);
  await world.bugbot(['follow-up']);
  expect([pull.draft, marker().head]).toEqual([true, tip()]);

  host.say(1, '/bugbot drop SHOP-1');
  await world.bugbot(FOLLOW_UP);

  expect([pull.draft, marker().head]).toEqual([false, tip()]);
  expect(pull.body).not.toContain('This is a draft');
  expect(host.remote.commits(pull.branch)).toHaveLength(1);
}, 240_000);
