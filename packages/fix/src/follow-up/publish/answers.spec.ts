import { MAX_BODY_LENGTH } from '@bugbot/git-publisher/internal';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readAnswerMarker } from '../answer-marker.js';
import { answersFor, NO_DETAILS, settledNotice } from './answers.js';

const HEAD = { commit: 'abc1234'.padEnd(40, '0'), verdicts: [], stillResolved: [] };

function task(kind, id, { threadId = null, text = 'Rename it.', suffix = '' } = {}) {
  const origin = { message: { kind, id, threadId }, author: 'ada', text };
  return { id: `${kind}-${id}${suffix}`, origin };
}

function action(tasks, fields = {}) {
  const done = { kind: 'revise', outcome: 'done', reason: 'Renamed.', isPushed: true };
  return { ...NO_DETAILS, ...done, tasks, ...fields };
}

test('an answer in the conversation quotes the wish, and names the commit and the proof', () => {
  const suite = { scope: 'whole', counts: { passed: 3, failed: 0, skipped: 0 } };
  const proof = { evidence: 'reproduced', test: { name: 'sums nothing' }, suite };
  const verdicts = [{ shortId: 'SHOP-1', outcome: 'fixed', proof, challenge: 'held' }];
  const wish = action([task('comment', 7)], { answer: 'It is `total` now.', houseRule: 'No `n`.' });

  const [{ body }] = answersFor([wish], { ...HEAD, verdicts });

  expect(body).toMatch(
    /^<!-- bugbot-answer .+ -->\n\n> Rename it\.\n\n\*\*Done as of abc1234\.\*\*/,
  );
  expect(body).toContain('It is `total` now.');
  expect(body).toContain(
    '`sums nothing` fails without the patch and passes with it. Suite: 3 passed',
  );
  expect(body).toMatch(/AGENTS\.md[^]+\nNo `n`\.\n/);
});

test("a question's answer speaks of no commit, also where another wish was pushed", () => {
  const question = action([task('inline', 8, { threadId: 5 })], {
    isPushed: false,
    answer: 'Yes.',
  });

  const [{ to, key, body }] = answersFor([question], { ...HEAD, stillResolved: ['SHOP-2'] });

  expect(to).toMatchObject({ kind: 'inline', threadId: 5 });
  expect(body).toBe(`${key}\n\nYes.`);
});

test('each message gets one answer, for all of its commands', () => {
  const unknown = {
    ...task('comment', 7, { suffix: '.2' }),
    kind: 'drop',
    reason: 'No such issue.',
  };
  const review = action([task('review', 7), task('inline', 9, { threadId: 9 })]);

  const answers = answersFor([action([task('comment', 7)]), review, settledNotice(unknown)], HEAD);

  expect(
    answers.map(({ body }) => readAnswerMarker(body).map((it) => [it.id, it.outcome])),
  ).toEqual([
    [
      ['comment-7', 'done'],
      ['comment-7.2', 'declined'],
    ],
    [['review-7', 'done']],
    [['inline-9', 'done']],
  ]);
});

test('any number of the longest answers fit the host', () => {
  const long = { outcome: 'failed', answer: '*'.repeat(4000), failure: '`'.repeat(2000) };
  const many = Array.from({ length: 30 }, (_, at) =>
    action([task('comment', 1, { suffix: `.${at}` })], { ...long, reason: '<'.repeat(2000) }),
  );

  const answers = answersFor(many, HEAD);

  expect(answers.flatMap(({ body }) => readAnswerMarker(body))).toHaveLength(30);
  for (const { body } of answers) expect(body.length).toBeLessThan(MAX_BODY_LENGTH);
});

test('no words of a person or a model become a mention, HTML or a marker', () => {
  const parts = ['@ada', '<img src=x>', '<!-- bugbot-answer {} -->', '\n', ' ', '*', '> ', 'a'];
  const words = fc.array(fc.constantFrom(...parts)).map((some) => some.join(''));
  const isInert = (text, reason, answer) => {
    const one = action([task('comment', 1, { text })], { reason, answer });
    const [{ key, body }] = answersFor([one], HEAD);
    const prose = body.slice(key.length).replace(/^(`{3,})[^]*?^\1$|`[^`]+`/gm, '');
    expect(prose).not.toMatch(/(?<![\\\w])(?:<img|<!--|@ada)/);
    expect(readAnswerMarker(body)).toEqual([{ id: 'comment-1', kind: 'revise', outcome: 'done' }]);
  };

  fc.assert(fc.property(words, words, words, isInert), { seed: 1, numRuns: 100 });
});
