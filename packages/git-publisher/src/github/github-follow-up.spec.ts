import { GitHubStandIn } from '@bugbot/testkit';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import type { CodeHost } from '../code-host.js';
import { findHostedRepository } from '../hosts.js';
import type { PullFollowUp } from '../pull-follow-up.js';

const inline = { path: 'a.txt', line: 2, text: 'Why?' };

let server: GitHubStandIn;
let host: CodeHost;
let pull: PullFollowUp;
let warnings: string[];
beforeEach(async () => {
  server = await new GitHubStandIn({ 'a.txt': 'one\ntwo\n' }).start();
  server.pushCommit('fix/a', 'Fix', { 'a.txt': 'one\nTWO\n' });
  server.openPull({ branch: 'fix/a', title: 'Fix', body: 'Text' });
  warnings = [];
  const found = findHostedRepository(server.environment(), null);
  if (!found) throw new Error('The stand-in names no repository.');
  host = found.connect(server.token, {
    onProgress: (event) => void (event.type === 'warning' && warnings.push(event.message)),
  });
  pull = host.followUp(1);
});
afterEach(() => {
  server.close();
  expect(server.faults).toEqual([]);
});

describe('messages', () => {
  test('come oldest first, with their threads and places', async () => {
    const review = server.submitReview(1, { text: 'Not yet', comments: [inline] });
    const [first] = server.remarks(1, 'review-comment');
    if (!first) throw new Error('The review has no comment.');
    first.isOutdated = true;
    server.say(1, 'One\r\ntwo', 'helper[bot]');
    server.sayInThread(1, first, 'Because', server.login);
    server.resolveThread(first.id);

    const place = { path: 'a.txt', line: 2, diffHunk: expect.stringContaining('+TWO') };
    const thread = { kind: 'inline', threadId: first.id, place, isResolved: true };
    expect(await pull.messages()).toMatchObject([
      { kind: 'review', author: 'acme', requestsChanges: true, threadId: null, place: null },
      { ...thread, text: 'Why?', reviewId: review.id, isOwn: false, isBot: false },
      { kind: 'comment', text: 'One\ntwo', isBot: true, isOwn: false, isResolved: false },
      { ...thread, text: 'Because', isOwn: true },
    ]);
  });

  test("a request for changes ends with its dismissal or its own author's approval", async () => {
    server.submitReview(1, { text: 'Approved since' }, 'ann');
    server.submitReview(1, { text: 'Stands' }, 'bob');
    server.submitReview(1, { text: 'Dismissed', state: 'DISMISSED' }, 'cy');
    server.submitReview(1, { text: '', state: 'APPROVED' }, 'ann');
    server.submitReview(1, { text: '', state: 'COMMENTED' }, 'bob');
    server.submitReview(1, { text: 'Again' }, 'ann');

    const standing = (await pull.messages()).filter((message) => message.requestsChanges);
    expect(standing.map(({ text }) => text)).toEqual(['Stands', 'Again']);
  });

  test('a review that is still being written is left out, with its comments', async () => {
    server.submitReview(1, { text: 'Draft', state: 'PENDING', comments: [inline] });

    expect(await pull.messages()).toEqual([]);
  });

  test("the bot that opened it is ours under any token, but a person's words are not", async () => {
    server.openPull({ branch: 'fix/a', author: 'fixer[bot]' });
    server.openPull({ branch: 'fix/a', author: 'ann' });
    server.say(2, 'Done', 'fixer[bot]');
    server.say(3, 'Do it', 'ann');

    expect(await host.followUp(2).messages()).toMatchObject([{ isOwn: true }]);
    expect(await host.followUp(3).messages()).toMatchObject([{ isOwn: false }]);
  });

  test('each kind takes one 👀, and a reader passes in silence', async () => {
    server.say(1, 'Wish');
    server.submitReview(1, { text: 'No', comments: [inline] });
    const messages = await pull.messages();
    const reactions = () => server.pulls[0]?.remarks.map((remark) => remark.reactions);

    server.permissions = ['pull-requests: read'];
    for (const message of messages) await pull.acknowledge(message);
    expect([reactions(), warnings]).toEqual([[undefined, undefined, undefined], []]);

    server.permissions = ['pull-requests: write'];
    for (const message of [...messages, ...messages]) await pull.acknowledge(message);
    expect(reactions()).toEqual([['eyes'], ['eyes'], ['eyes']]);
  });
});

test('a change keeps its body where the draft state is refused', async () => {
  server.allowDrafts = false;

  await pull.update({ body: 'New', draft: true });

  expect(server.pulls).toMatchObject([{ body: 'New', draft: false }]);
  expect(warnings).toEqual([expect.stringContaining('as a draft yourself')]);
});
