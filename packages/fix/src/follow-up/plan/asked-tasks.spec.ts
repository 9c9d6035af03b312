import { expect, test } from '@jest/globals';
import { formatAnswerMarker } from '../answer-marker.js';
import { askedTasks } from './asked-tasks.js';
import { heardMessages, repairsSinceLastWord } from './conversation.js';

const MARKER = {
  issues: { tested: ['SHOP-1'], deferred: ['SHOP-2'] },
  declined: [{ shortId: 'SHOP-3' }],
};
const inline = (text, more = {}) => ({ text, kind: 'inline', threadId: 1, ...more });
const answer = (id, more = {}) => ({
  text: `${formatAnswerMarker([{ id, kind: 'revise', outcome: 'failed' }])}\nNo.`,
  ...{ author: 'app[bot]', isBot: true, ...more },
});

/** The messages get the ids 1, 2 and so on. Only `owner` may write. */
function hear(messages) {
  const defaults = { kind: 'comment', threadId: null, author: 'owner', place: null };
  const full = messages.map((one, index) => ({ ...defaults, id: index + 1, ...one }));
  return heardMessages(full, (login) => Promise.resolve(login === 'owner'));
}

async function found(messages, pushed = []) {
  const heard = await hear(messages);
  const answered = new Set(heard.flatMap(({ answers }) => answers ?? []).map(({ id }) => id));
  return askedTasks({ marker: MARKER, heard, answered, pushed: new Set(pushed), secrets: [] });
}

test.each([
  ['a wish', [{ text: '/bugbot Rename it.' }], ['comment-1']],
  ['two commands', [{ text: '/bugbot rebase\n/bugbot drop SHOP-2' }], ['comment-1', 'comment-1.2']],
  ["a reader's wish", [{ text: '/bugbot rebase', author: 'reader' }], []],
  ["a bot's wish", [{ text: '/bugbot rebase', isBot: true }], []],
  ['plain talk', [{ text: 'Rename it.' }, { kind: 'review', text: 'Fine.' }], []],
  ['requested changes', [{ kind: 'review', text: 'Rename.', requestsChanges: true }], ['review-1']],
  ['a review with no text', [{ kind: 'review', text: '', requestsChanges: true }], []],
  ['an answered wish', [{ text: '/bugbot rebase' }, answer('comment-1')], []],
  [
    "a reader's answer",
    [{ text: '/bugbot rebase' }, answer('comment-1', { author: 'reader', isBot: false })],
    ['comment-1'],
  ],
  ['two comments in a thread', [inline('Rename it.'), inline('To total.')], ['inline-2']],
  ['an answered thread', [inline('Why?'), inline('And?'), answer('inline-2'), inline('LGTM')], []],
  ['a resolved thread', [inline('Rename it.', { isResolved: true })], []],
  ['a command in one', [inline('/bugbot Rename it.', { isResolved: true })], ['inline-1']],
  [
    'a command that was answered with the next comment, in a thread that is resolved since',
    [
      inline('/bugbot Rename it.', { isResolved: true }),
      inline('To total.', { isResolved: true }),
      answer('inline-2'),
    ],
    [],
  ],
  ["the review job's finding", [inline('<!-- bugbot-finding 1 ab -->\nIt leaks.')], []],
])('%s', async (_name, messages, ids) => {
  expect((await found(messages)).tasks.map(({ id }) => id)).toEqual(ids);
});

test("a wish's thread has nothing that a reader or another bot said", async () => {
  const { tasks } = await found([
    inline('Why zero?'),
    inline('Print the keys.', { author: 'reader' }),
    inline('Print the keys.', { isBot: true }),
    answer('inline-1', { kind: 'inline', threadId: 1, isOwn: true }),
    answer('inline-9', { kind: 'inline', threadId: 1, author: 'other[bot]' }),
    inline('Then name it, in shop-1.'),
  ]);

  expect(tasks).toMatchObject([
    { shortIds: ['SHOP-1'], thread: [{ text: 'Why zero?' }, { text: 'No.', isAnswer: true }] },
  ]);
});

test.each([
  ['drop SHOP-9', /not hold `SHOP-9`.* holds `SHOP-1`, `SHOP-2`/],
  ['drop SHOP-3', /`SHOP-3` had been dropped/],
  ['allow SHOP-1', /`SHOP-1` already/],
  ['allow', /needs the short id/],
])('/bugbot %s is declined at once', async (command, reason) => {
  expect(await found([{ text: `/bugbot ${command}` }])).toMatchObject({
    tasks: [],
    notices: [{ reason: expect.stringMatching(reason) }],
  });
});

test('a pushed drop needs its answer, though the issue is gone by now', async () => {
  expect(await found([{ text: '/bugbot drop SHOP-3' }], ['comment-1'])).toMatchObject({
    tasks: [],
    notices: [],
    pushed: [{ id: 'comment-1', kind: 'drop' }],
  });
});

test("only a maintainer's word starts the count of repairs again", async () => {
  const messages = [answer('repair-a'), { text: 'Go on.' }, answer('repair-b'), answer('base-a')];
  const later = [{ text: 'Go on.', author: 'reader' }, answer('repair-c')];

  expect(repairsSinceLastWord(await hear([...messages, ...later]))).toBe(2);
});
