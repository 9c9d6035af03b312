import { linkedShortIds } from '@bugbot/core';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fixCommitMessage } from './commit-message.js';
import { isDraft, pullRequestBody, pullRequestTitle } from './pull-request-text.js';

function result(number, outcome, text = 'Some text.') {
  const shortId = `SHOP-${number}`;
  const url = `https://acme.sentry.io/issues/${number}/`;
  const analysis = { findings: text, proposedSolution: text, risks: text, risk: 'low' };
  const test = { file: text, name: text, failure: text, command: text };
  const proof = { evidence: 'tested', test, suite: null, caveats: [text] };
  return {
    issue: { shortId, title: text, url, events: 1200 },
    event: { exceptions: [{ type: 'Error', value: text, frames: [] }] },
    verdict: { shortId, outcome, proof, challenge: 'off', cause: 'agent', reason: text, analysis },
  };
}

test.each([
  [['fixed', 'fixed', 'failed'], 'fix 2'],
  [['deferred'], 'investigate 1'],
  [['deferred', 'fixed'], 'fix 1 + investigate 1'],
])('the title for %j counts what the pull request holds', (outcomes, counts) => {
  const results = outcomes.map((outcome, index) => result(index, outcome));

  expect(pullRequestTitle(results)).toBe(`fix(sentry): batch ${counts} issue(s)`);
});

test.each([12, 500])("%i long issues fit GitHub's limit, and each is still linked", (count) => {
  const results = Array.from({ length: count }, (_, n) => result(n, 'fixed', 'word '.repeat(1200)));

  const body = pullRequestBody(results);

  expect(body.length).toBeLessThanOrEqual(65_536);
  expect(linkedShortIds(body)).toHaveLength(count);
  expect(body).toMatch(/details of \d+ more issue/);
});

test('whatever the texts say, Sentry links the fixed issue and no other', () => {
  const words = ['fixes', 'Resolved:', 'SHOP-2', 'shop-3', '\n', '-', '```', ',', '[SHOP-2](u)'];
  const texts = fc.array(fc.constantFrom(...words), { maxLength: 8 }).map((list) => list.join(' '));
  fc.assert(
    fc.property(texts, (text) => {
      const results = [result(1, 'fixed', text), result(2, 'deferred', text), result(3, 'failed')];

      expect(linkedShortIds(pullRequestBody(results))).toEqual(['SHOP-1']);
      expect(linkedShortIds(fixCommitMessage(results.slice(0, 1), text))).toEqual(['SHOP-1']);
    }),
    { seed: 1 },
  );
});

test('a commit that an untested fix shares resolves only the tested issue', () => {
  const [tested, untested] = [1, 2].map((n) => result(n, 'fixed', 'Fixes SHOP-2. Closes shop-2'));
  untested.verdict.proof.evidence = 'untested';

  const message = fixCommitMessage([untested, tested], 'fix: SHOP-2');

  expect(linkedShortIds(message)).toEqual(['SHOP-1']);
  expect(linkedShortIds(pullRequestBody([untested, tested]))).toEqual(['SHOP-1']);
});

test('a draft says why at its top, also for issues whose details do not fit', () => {
  const results = Array.from({ length: 30 }, (_, n) => result(n, 'fixed', 'word '.repeat(1200)));
  expect(isDraft(results)).toBe(false);
  expect(pullRequestBody(results)).not.toContain('draft');

  results[28].verdict.proof.evidence = 'untested';
  results[29].verdict.challenge = 'not-run';

  expect(isDraft(results.slice(29))).toBe(true);
  expect(pullRequestBody(results).split('\n\n', 1)[0].split('\n').slice(2)).toEqual([
    '> - No test shows that the patch works: `SHOP-28`.',
    '> - The challenge gave no answer: `SHOP-29`.',
  ]);
});

test('code that the rules could not judge is named as text, also with no challenge', () => {
  const fix = result(1, 'fixed');
  fix.verdict.proof.unjudged = ['a.js:3: The wrapper `<b>@team` may catch.'];

  expect(pullRequestBody([fix])).toMatch(
    /\n {2}- `` ?a\.js:3: The wrapper `<b>@team` may catch\. ?``/,
  );
});

function refused(number, diff, changedTests = []) {
  const deferral = result(number, 'deferred');
  deferral.verdict.refused = { diff, rootCause: diff, testFiles: [], changedTests };
  return deferral;
}

test('a refused patch or a changed test resolves no issue', () => {
  const text = '```\n</details>\n+ // Fixes SHOP-1. `Fixes SHOP-2`';
  const changed = { file: text, name: text, before: text, after: text };

  const body = pullRequestBody([refused(1, text, [changed])], '<!-- marker -->');

  expect(linkedShortIds(body)).toEqual([]);
  expect(body).toContain('````diff\n```\n</details>');
});

test('refused patches give way to the sections of later issues', () => {
  const results = [1, 2, 3, 4].map((n) => refused(n, '+line\n'.repeat(4000)));

  const body = pullRequestBody(results);

  expect(body.match(/^### /gm)).toHaveLength(4);
  expect(body.match(/```diff/g)).toHaveLength(2);
  expect(body.match(/The patch does not fit here/g)).toHaveLength(2);
});

test('the proof shows the crash before the assertion, and prose keeps its code spans', () => {
  const fix = result(1, 'fixed', '`total()` reads <b>');
  fix.verdict.proof.test.crash = 'TypeError: boom';

  const body = pullRequestBody([fix]);

  expect(body).toContain('**Root cause.** `total()` reads \\<b>');
  expect(body).toMatch(/this crash:\n\n```text\nTypeError: boom\n```\n\nIt then failed with:/);
});

test('a pull request names the commands, and a report does not', () => {
  const results = [result(1, 'fixed')];

  expect(pullRequestBody(results, '<!-- marker -->')).toMatch(/drop.+allow.+rebase`<\/sub>$/);
  expect(pullRequestBody(results)).not.toContain('/bugbot');
});

test('a fix says which variants its tests reproduced', () => {
  const fixed = result(1, 'fixed');
  fixed.verdict.proof.variants = [
    { state: 'reproduced', summary: 'Error: no price' },
    { state: 'not-reproduced', summary: 'thrown: <b>@team</b>' },
    { state: 'unclear', summary: 'body, cart: null' },
  ];

  expect(pullRequestBody([fixed])).toContain(
    [
      '  1. ✅ Reproduced: `Error: no price`',
      '  1. ⚠️ Not reproduced: `thrown: <b>@team</b>`',
      '  1. ⚠️ bugbot cannot tell whether a test covers it: `body, cart: null`',
    ].join('\n'),
  );
  expect(pullRequestBody([result(1, 'fixed')])).not.toContain('variants');
});
