import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { pullsWithFeedback } from './feedback-event.js';
import { githubCi } from './workflows.js';

const job = parse(githubCi.fileFor('follow-up').text({ inputs: {} })).jobs.bugbot;

/** As GitHub evaluates it. */
function evaluate(expression: string, event: object) {
  const { tokens } = new Lexer(expression).lex();
  const github = { event, event_name: 'other', repository: 'acme/shop' };
  const context = JSON.parse(JSON.stringify({ github }), data.reviver);
  return new Evaluator(new Parser(tokens, ['github'], []).parse(), context).evaluate();
}

const startsTheJob = (event) => evaluate(`!!(${job.if})`, event).coerceString() === 'true';
const groupOf = (event) =>
  job.concurrency.group.replace(/\$\{\{(.*)\}\}/, (_, text) =>
    evaluate(text, event).coerceString(),
  );

const repo = { full_name: 'acme/shop' };
const sender = { type: 'User' };
const pull = (ref = 'sentry-fix/SHOP-1') => ({ number: 4, head: { ref, repo } });
const comment = (body, issue = {}) => ({
  ...{ action: 'created', sender, comment: { body } },
  issue: { number: 4, pull_request: {}, state: 'open', body: '<!-- bugbot {} -->', ...issue },
});
const inline = (body, ref?) => ({
  ...{ action: 'created', sender },
  ...{ pull_request: pull(ref), comment: { body } },
});
const review = (state, body = null) => ({
  ...{ action: 'submitted', sender },
  ...{ pull_request: pull(), review: { state, body } },
});
const run = (conclusion) => ({
  ...{ conclusion, head_branch: 'sentry-fix/SHOP-1' },
  ...{ head_repository: repo, pull_requests: [{ number: 4 }] },
});
const ended = (conclusion) => ({ action: 'completed', sender, workflow_run: run(conclusion) });

test.each([
  ['a wish', comment('/bugbot add a test')],
  ['a wish in capitals', comment('Thanks.\r\n/Bugbot rebase')],
  ['an inline comment', inline('Why this?')],
  ['a request for changes', review('changes_requested')],
  ['a wish in an approval', review('approved', '/bugbot drop SHOP-2')],
  ['a failed run', ended('failure')],
  ['a run that timed out', ended('timed_out')],
])('%s starts a follow-up of its pull request, by workflow and by webhook', (_, event) => {
  expect(startsTheJob(event)).toBe(true);
  expect(groupOf(event)).toBe('bugbot-follow-up-4');
  expect(pullsWithFeedback(event)).toEqual([4]);
});

test.each([
  ['an ordinary comment', comment('Looks good')],
  ['a wish on an issue', comment('/bugbot fix it', { pull_request: null })],
  ["a wish on a person's pull request", comment('/bugbot rebase', { body: null })],
  ['a wish on a closed pull request', comment('/bugbot rebase', { state: 'closed' })],
  ["a bot's comment", { ...comment('/bugbot rebase'), sender: { type: 'Bot' } }],
  ["bugbot's answer under a person's name", inline('<!-- bugbot-answer {} -->\n/bugbot rebase')],
  ["an inline comment on a person's pull request", inline('Why this?', 'topic')],
  ['an approval', review('approved')],
  ['a run that passed', ended('success')],
  ['a cancelled run', ended('cancelled')],
])('%s starts none', (_, event) => {
  expect(startsTheJob(event)).toBe(false);
  expect(pullsWithFeedback(event)).toEqual([]);
});

test("a webhook also tells of another CI's failure, which may name no pull request", () => {
  const suite = (fields) => ({
    action: 'completed',
    check_suite: { ...run('failure'), ...fields },
  });
  const status = (state, name) => ({ state, branches: [{ name }] });

  expect(
    [
      suite({}),
      suite({ pull_requests: [] }),
      suite({ head_branch: 'main' }),
      status('error', 'sentry-fix/SHOP-1'),
      status('pending', 'sentry-fix/SHOP-1'),
      status('failure', 'main'),
    ].map(pullsWithFeedback),
  ).toEqual([[4], [null], [], [null], [], []]);
});
