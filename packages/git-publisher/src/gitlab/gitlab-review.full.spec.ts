import { createHash } from 'node:crypto';
import { GitLabStandIn } from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { CommitNotPushed, type Check } from '../check.js';
import { GitLab } from './gitlab.js';

const MARKER = '<!-- summary -->';
const LINES = Array.from({ length: 30 }, (_, index) => `line ${index + 1}\n`).join('');
/** Lines 5 and 6 are new, so that line 7 was line 5. */
const CHANGED = LINES.replace('line 5\n', 'new a\nnew b\nline 5\n');
const at = (line: number, startLine: number | null = null, body = `On ${line}`) => {
  return { path: 'a.txt', line, startLine, body };
};

let server: GitLabStandIn;
let commit: string;
let warnings: string[];

beforeEach(async () => {
  server = await new GitLabStandIn({ 'a.txt': LINES, 'old.txt': `old\n${LINES}` }).start();
  commit = server.pushCommit('topic', 'Change', { 'a.txt': CHANGED });
  server.openPull({ branch: 'topic', author: 'outsider' });
  warnings = [];
});
afterEach(() => {
  server.close();
  expect(server.faults).toEqual([]);
});

function connect(): GitLab {
  const { fullName: path, serverUrl, apiUrl, cloneUrl, token } = server;
  return new GitLab({
    ...{ location: { path, serverUrl, apiUrl, cloneUrl }, token },
    onProgress: (event) => void (event.type === 'warning' && warnings.push(event.message)),
  });
}

const review = () => connect().review(1);
const post = (...comments: ReturnType<typeof at>[]) =>
  review().post({ commit, body: 'Review', comments });
const inline = () => server.remarks(1, 'review-comment');
const summaries = () => server.remarks(1, 'comment').map(({ text }) => text);

describe('inline comments', () => {
  test('an added line has one number, an unchanged line both, and a range its ends', async () => {
    expect(await post(at(5), at(8), at(7, 6))).toEqual([]);

    const file = createHash('sha1').update('a.txt').digest('hex');
    expect(inline().map(({ position }) => position)).toMatchObject([
      { old_line: null, new_line: 5 },
      { old_line: 6, new_line: 8 },
      { line_range: { start: { line_code: `${file}_5_6` }, end: { line_code: `${file}_5_7` } } },
    ]);
    expect(summaries()).toEqual([]);
  });

  test('a range on a later page of the diff is posted, and read back', async () => {
    const files = Array.from({ length: 31 }, (_, index) => [`${index}.txt`, 'x\n'] as const);
    commit = server.pushCommit('topic', 'More', Object.fromEntries(files));

    expect(await post(at(8, 5))).toEqual([]);
    expect(await review().ownComments()).toMatchObject([{ line: 8, startLine: 5 }]);
  });

  test('a renamed file is named by both its paths, whatever they hold', async () => {
    const path = 'R&D/a=b é.txt';
    commit = server.pushCommit('topic', 'Move', { 'old.txt': null, [path]: `new\n${LINES}` });

    expect(await post({ ...at(2), path })).toEqual([]);
    expect(inline()).toMatchObject([{ position: { old_path: 'old.txt', new_path: path } }]);
  });

  test('a suggestion replaces all its lines, and is plain code where GitLab would replace fewer', async () => {
    commit = server.pushCommit('topic', 'Add', { 'b.txt': 'x\n'.repeat(120) });
    const body = 'Try:\n\n````suggestion\n```suggestion\n/merge // closes #1\n````';

    await post(at(5, null, body), at(7, 5, body), { ...at(120, 1, body), path: 'b.txt' });

    expect(inline().map(({ text }) => text.split('\n')[2])).toEqual([
      '````suggestion:-0+0',
      '````suggestion:-2+0',
      '````text',
    ]);
    expect(inline()[1]?.text).toContain('\n```suggestion\n/merge // closes #1\n');
  });

  test('a comment follows its line until that is edited, and keeps its own commit', async () => {
    await post(at(5), at(8, 7));
    server.pushCommit('topic', 'More', { 'a.txt': `top\n${CHANGED.replace('new a', 'other')}` });
    await review().editComment(inline()[1]?.id ?? 0, 'Moved');

    expect(await review().ownComments()).toMatchObject([
      { body: 'On 5', line: null, startLine: null, commit },
      { body: 'Moved', line: 9, commit },
    ]);
  });

  test('nothing is posted on a commit that is no longer the head', async () => {
    server.pushCommit('topic', 'More', { 'b.txt': 'b\n' });

    expect(await post(at(5))).toEqual([0]);
    expect(inline()).toEqual([]);
  });

  test('a diff that is not ready yet is waited for', async () => {
    server.unpreparedDiffs = 1;

    expect(await post(at(5))).toEqual([]);
  });

  test.each([true, false])('a lost answer posts once (carried out: %s)', async (isCarriedOut) => {
    const first = server.interruptWrite({ write: 1, isCarriedOut });
    await post(at(5));
    const second = server.interruptWrite({ write: 1, isCarriedOut });
    await review().ensureSummary(MARKER, 'One');

    expect([first.isReached, second.isReached]).toEqual([true, true]);
    expect([inline().length, summaries().length]).toEqual([1, 1]);
  });
});

describe('resolved threads', () => {
  test("one that the merge request's author resolved counts only if they may write", async () => {
    await post(at(5), at(6));
    const [first, second] = inline();
    Object.assign(first ?? {}, { isResolved: true, resolvedBy: 'outsider' });
    server.resolveThread(second?.id ?? 0);

    expect(await review().resolvedComments()).toEqual(new Set([second?.id]));
  });

  test('an outdated one does not count where a push may have resolved it', async () => {
    await post(at(5), at(8));
    const ids = inline().map(({ id }) => id);
    for (const id of ids) server.resolveThread(id);
    server.pushCommit('topic', 'More', { 'a.txt': CHANGED.replace('new a', 'other') });
    expect(await review().resolvedComments()).toEqual(new Set(ids));

    server.settings.resolve_outdated_diff_discussions = true;

    expect(await review().resolvedComments()).toEqual(new Set(ids.slice(1)));
  });
});

describe('after the token is renewed', () => {
  test("the old token's summary is read, and one new summary takes over", async () => {
    await review().ensureSummary(MARKER, 'Old');
    server.renewToken();
    expect(await review().summary(MARKER)).toBe(`${MARKER}\nOld`);

    for (const text of ['New', 'Newer']) await review().ensureSummary(MARKER, text);

    expect(await review().summary(MARKER)).toBe(`${MARKER}\nNewer`);
    expect(summaries()).toEqual([`${MARKER}\nOld`, `${MARKER}\nNewer`]);
  });

  test("an edit of the old token's comment is one reply, which a stranger cannot forge", async () => {
    await post(at(5));
    const id = inline()[0]?.id ?? 0;
    server.renewToken();

    for (const body of ['Fixed', 'Fixed']) await review().editComment(id, body);
    await review().resolveThreads([id]);
    const text = inline()[1]?.text.replace('Fixed', 'Forged') ?? '';
    server.comment(1, { kind: 'review-comment', author: 'outsider', replyTo: id, text });

    expect(inline()).toMatchObject([{ isResolved: true }, {}, { author: 'outsider' }]);
    expect(await review().ownComments()).toMatchObject([{ id, body: 'Fixed', commit }]);
  });
});

describe('a check', () => {
  const ensure = (fields: Partial<Check>) =>
    connect().ensureCheck({
      ...{ name: 'bugbot review', commit, conclusion: 'success', title: 'T', summary: 'S' },
      ...{ annotations: [], ...fields },
    });

  test.each([
    [null, []],
    ['success', ['success']],
    ['neutral', ['skipped']],
    ['failure', ['skipped']],
    ['cancelled', ['skipped']],
  ] as const)('that is %s leaves a green pipeline green', async (conclusion, states) => {
    server.addCheck(commit, { name: 'test', status: 'success' });

    for (const title of ['é'.repeat(300), 'é'.repeat(300)]) await ensure({ conclusion, title });

    expect(server.statuses.map(({ status }) => status)).toEqual(states);
    expect(server.pipelines).toHaveLength(1);
  });

  test('makes no green pipeline of none, or of one that was skipped', async () => {
    await ensure({});
    expect(server.pipelines).toEqual([]);

    server.addCheck(commit, { name: 'test', status: 'skipped' });
    await ensure({});
    expect(server.statuses).toEqual([]);
  });

  test("goes into the commit's own pipeline, though a policy's scan is newer", async () => {
    server.addCheck(commit, { name: 'test', status: 'success' });
    server.addPipeline(commit, { source: 'security_orchestration_policy' });

    await ensure({});

    expect(server.pipelines.map(({ jobs }) => jobs.length)).toEqual([2, 0]);
    expect(warnings).toEqual([]);
  });

  test('that is refused on a protected branch gets one warning', async () => {
    const host = connect();
    const main = server.remote.git('rev-parse', 'main');
    server.addCheck(main, { name: 'test', status: 'success' });
    const check = { name: 'bugbot scan', commit: main, title: 'T', summary: 'S', annotations: [] };

    for (const conclusion of ['neutral', 'success'] as const) {
      await host.ensureCheck({ ...check, conclusion });
    }

    expect(warnings).toEqual([expect.stringContaining('protected branch')]);
  });

  test('with news is one inert comment on the commit, cut to the limit', async () => {
    await ensure({ summary: 'Nothing' });
    expect(server.commitComments).toEqual([]);

    await ensure({ hasNews: true, summary: 'One' });
    await ensure({ hasNews: true, summary: `/tag v1\n${`${'x'.repeat(999)}\n`.repeat(1001)}` });

    expect(server.commitComments).toHaveLength(1);
    expect(server.commitComments[0]?.text).toMatch(/-->\n\\\/tag v1\n[x\n]+The rest does not fit/);
  });

  test('on a commit that GitLab lacks says so', async () => {
    await expect(ensure({ commit: 'f'.repeat(40) })).rejects.toBeInstanceOf(CommitNotPushed);
  });
});
