import { GitLabStandIn } from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import type { CodeHost } from '../code-host.js';
import { findHostedRepository } from '../hosts.js';
import type { PullFollowUp } from '../pull-follow-up.js';

const KEY = '<!-- answer 1 -->';

let server: GitLabStandIn;
let pull: PullFollowUp;
let head: string;
let warnings: string[];
beforeEach(async () => {
  server = await new GitLabStandIn({ 'a.txt': 'one\ntwo\n' }).start();
  head = server.pushCommit('fix/a', 'Fix', { 'a.txt': 'one\nTWO\n' });
  server.openPull({ branch: 'fix/a', title: 'Fix', body: 'Text' });
  warnings = [];
  pull = connect().followUp(1);
});
afterEach(() => {
  server.close();
  expect(server.faults).toEqual([]);
});

function connect(): CodeHost {
  const found = findHostedRepository(server.environment(), server.cloneUrl);
  if (!found) throw new Error('The stand-in names no project.');
  return found.connect(server.token, {
    onProgress: (event) => void (event.type === 'warning' && warnings.push(event.message)),
  });
}

const red = async (commit = head) => (await pull.checks(commit)).failed.map(({ name }) => name);

describe('messages', () => {
  test("GitLab's own notes and internal ones are left out", async () => {
    server.comment(1, { author: 'acme', text: 'added 1 commit', isSystem: true });
    server.comment(1, { author: 'acme', text: '/bugbot see the advisory', isInternal: true });
    const { id } = server.say(1, 'Heard');

    expect(await pull.messages()).toMatchObject([
      { text: 'Heard', threadId: null, url: `${server.webUrl}/-/merge_requests/1#note_${id}` },
    ]);
  });

  test('a comment keeps its kind and id when a reply makes it a thread, and is answered there', async () => {
    const first = server.say(1, '/bugbot why?');
    const [before] = await pull.messages();
    server.sayInThread(1, first, 'I wonder too');
    const [after] = await pull.messages();
    await pull.ensureAnswer({ to: before ?? null, key: KEY, body: 'Because' });

    expect(after).toEqual({ ...before, threadId: first.id });
    expect(server.pull(1).remarks.at(-1)).toMatchObject({ replyTo: first.id });
  });

  test("a review's summary requests changes until its author approves", async () => {
    const say = (author: string, text: string, second: number, isSystem = false) =>
      server.comment(1, { author, text, isSystem, date: new Date(second * 1000) });
    say('ann', 'Approved since', 0);
    say('ann', 'requested changes', 1, true);
    say('bob', 'Long before', 2);
    say('bob', 'Stands', 100);
    say('cy', 'requested changes', 100);
    say('bob', 'requested changes', 101, true);
    say('bob', 'An afterthought', 110);
    say('ann', 'approved this merge request', 200, true);
    say('di', 'No summary followed', 300);
    say('di', 'requested changes', 400, true);

    const standing = (await pull.messages()).filter((message) => message.requestsChanges);
    expect(standing.map(({ text }) => text)).toEqual(['Stands']);
  });

  test("an earlier token's answers are ours, and a stranger's bot is nobody", async () => {
    await pull.ensureAnswer({ to: null, key: KEY, body: 'Done' });
    server.user('project_9_bot_abc').isBot = true;
    server.say(1, KEY, 'project_9_bot_abc');
    server.renewToken();
    pull = connect().followUp(1);

    await pull.ensureAnswer({ to: null, key: KEY, body: 'Done' });

    expect(await pull.messages()).toMatchObject([
      { isOwn: true, isBot: true },
      { isOwn: false, isBot: false },
    ]);
  });
});

describe('an answer whose token has lost its user', () => {
  const own = async () => (await connect().followUp(1).messages()).map(({ isOwn }) => isOwn);

  test.each(['removed', 'deleted'] as const)(
    "is ours, unlike a deleted stranger's: %s",
    async (oldUser) => {
      await pull.ensureAnswer({ to: null, key: KEY, body: 'Done' });
      const forged = server.say(1, KEY, 'ghost');
      await pull.update({ body: `New\n\n<!-- bugbot-answers 1 ${forged.id} -->\nEnd` });
      await pull.ensureAnswer({ to: null, key: '<!-- answer 2 -->', body: 'Done too' });
      expect((await pull.state()).body).toBe('New\nEnd');

      server.renewToken(oldUser);

      expect(await own()).toEqual([true, false, true]);
    },
  );

  test('is still ours after a person has added to the description', async () => {
    await pull.ensureAnswer({ to: null, key: KEY, body: 'Done' });
    server.pull(1).body += '\r\nMine';
    server.renewToken('deleted');

    expect(await own()).toEqual([true]);
  });
});

test("a branch's tip is seen right after a push", async () => {
  const { history } = connect();
  await history.branches('fix/');
  const commit = server.pushCommit('fix/a', 'More', { 'b.txt': 'b' });

  expect(await history.branches('fix/')).toEqual([{ name: 'fix/a', commit }]);
});

test('no answer, title or body runs a quick action', async () => {
  await pull.ensureAnswer({ to: null, key: KEY, body: 'Done\n\n/merge' });
  await pull.update({ title: 'Draft: see !12', body: '/close\n' });
  const writes = server.writes.length;
  await pull.update({ title: 'Draft: see !12', body: '/close\n' });
  expect(server.pulls).toMatchObject([{ state: 'open', draft: false }]);
  expect(server.writes).toHaveLength(writes);

  await pull.close('/merge');
  expect(server.pulls).toMatchObject([{ body: expect.stringContaining('merge'), state: 'closed' }]);
});

test("a draft's conflict is seen, though GitLab names only the draft", async () => {
  server.pull(1).draft = true;
  server.pushCommit('main', 'Here', { 'a.txt': 'one\n2\n' });

  expect(await pull.state()).toMatchObject({ title: 'Fix', draft: true, hasConflict: true });
});

describe('checks', () => {
  test("leave out what may fail, what was tried again, and bugbot's own", async () => {
    server.addCheck(head, { name: 'audit', allowFailure: true });
    server.addCheck(head, { name: 'flaky', isRetried: true });
    server.addCheck(head, { name: 'flaky', status: 'success' });
    server.addCheck(head, { name: 'bugbot-review', status: 'running' });
    server.addCheck(head, { name: 'bugbot scan', kind: 'status' });
    server.addCheck(head, { name: 'deploy', status: 'manual', allowFailure: true });

    expect(await pull.checks(head)).toEqual({
      ...{ failed: [], passed: ['flaky'] },
      ...{ isRunning: false, awaitsApproval: false, isPartial: false },
    });
  });

  test("an outside service's status is one, with its own words and no log", async () => {
    const fields = { description: '3 smells', targetUrl: 'https://ci.example/1' };
    server.addCheck(head, { name: 'sonar', kind: 'status', ...fields });

    const { failed } = await pull.checks(head);

    expect(failed).toMatchObject([{ source: 'status', name: 'sonar', url: fields.targetUrl }]);
    expect(await Promise.all(failed.map((check) => pull.checkOutput(check)))).toEqual([
      { summary: '3 smells', annotations: [], log: '' },
    ]);
  });

  test.each(['failed', 'success'])("a child's job counts where its trigger is %s", async (is) => {
    const child = server.addChildPipeline(server.addPipeline(head), is);
    server.addJob(server.addChildPipeline(child), { name: 'unit', log: 'Broken\n' });

    const { failed } = await pull.checks(head);

    expect(failed).toMatchObject([{ name: 'trigger / trigger / unit' }]);
    expect(failed[0] && (await pull.checkOutput(failed[0])).log).toBe('Broken');
  });

  test("a trigger that may fail excuses its child, and another project's pipeline is not read", async () => {
    const parent = server.addPipeline(head);
    server.addJob(server.addChildPipeline(parent), { name: 'unit' });
    for (const job of parent.jobs) job.allowFailure = true;
    const elsewhere = server.addPipeline('f'.repeat(40), { source: 'pipeline' });
    server.addJob(elsewhere, { name: 'theirs' });
    server.addJob(parent, { name: 'downstream', kind: 'bridge', downstreamId: elsewhere.id });

    expect(await red()).toEqual(['downstream']);
  });

  test("a later pipeline replaces a job of its own ref, and not the merge request's", async () => {
    server.addCheck(head, { name: 'unit' });
    const ref = 'refs/merge-requests/1/head';
    server.addJob(server.addPipeline(head, { ref, source: 'merge_request_event' }), {
      name: 'e2e',
    });
    const again = server.addPipeline(head, { source: 'web' });
    for (const name of ['unit', 'e2e']) server.addJob(again, { name, status: 'success' });
    server.addJob(server.addPipeline(head, { source: 'webide' }), { name: 'terminal' });

    expect(await red()).toEqual(['e2e']);
  });

  test("bugbot's scheduled pipelines do not hide that the base is red", async () => {
    const base = server.remote.git('rev-parse', 'main');
    server.addCheck(base, { name: 'unit' });
    for (let count = 0; count < 110; count++) {
      const pipeline = server.addPipeline(base, { source: 'schedule' });
      server.addJob(pipeline, { name: 'bugbot-follow-up', status: 'success' });
    }

    expect(await red(base)).toEqual(['unit']);
    expect(server.requests.length).toBeLessThan(12);
  });

  test('a merged-results pipeline counts for the head that it merged, and no other', async () => {
    const { remote } = server;
    const merge = remote.git('commit-tree', `${head}^{tree}`, '-p', 'main', '-p', head, '-m', 'M');
    const fields = { ref: 'refs/merge-requests/1/merge', source: 'merge_request_event' };
    server.addJob(server.addPipeline(merge, fields), { name: 'unit' });
    const next = server.pushCommit('fix/a', 'More');

    expect(await red()).toEqual(['unit']);
    expect([await red(next), await red(remote.git('rev-parse', 'main'))]).toEqual([[], []]);
  });

  test('a pipeline that could not start is red, with its reason, until another starts', async () => {
    server.addPipeline(head, { status: 'failed', yamlErrors: 'jobs:unit has no script' });
    expect((await pull.checks(head)).failed).toMatchObject([
      { source: 'run', name: 'pipeline', summary: 'jobs:unit has no script' },
    ]);

    server.addJob(server.addPipeline(head, { source: 'web' }), { name: 'unit', status: 'running' });
    expect(await pull.checks(head)).toMatchObject({ failed: [], isRunning: true });
  });

  test('a manual gate awaits approval, and a cancelled job is no pass', async () => {
    server.addCheck(head, { name: 'gate', status: 'manual' });
    server.addCheck(head, { name: 'later', status: 'created' });
    server.addCheck(head, { name: 'slow', status: 'canceled' });

    expect(await pull.checks(head)).toMatchObject({
      ...{ isRunning: false, awaitsApproval: true, isPartial: true },
    });
  });

  test('a red job is found on any page', async () => {
    server.addCheck(head, { name: 'first' });
    for (let n = 0; n < 120; n++) server.addCheck(head, { name: `shard ${n}`, status: 'success' });

    expect(await red()).toEqual(['first']);
  });

  test('a pipeline that is deleted meanwhile is unknown', async () => {
    server.addCheck(head, { name: 'unit' });
    server.intercept(({ url }) =>
      url.pathname.endsWith('/jobs') ? { status: 404, body: {} } : undefined,
    );

    expect(await pull.checks(head)).toMatchObject({ failed: [], isPartial: true });
  });

  test('pipelines that the token may not see are unknown, with one warning', async () => {
    server.intercept(({ url }) =>
      url.pathname.endsWith('/pipelines') ? { status: 403, body: {} } : undefined,
    );

    for (const commit of [head, head]) expect((await pull.checks(commit)).isPartial).toBe(true);
    expect(warnings).toEqual([expect.stringContaining('may miss failed checks')]);
  });
});
