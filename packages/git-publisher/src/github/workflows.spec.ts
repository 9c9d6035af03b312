import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse } from 'yaml';
import { githubCi } from './workflows.js';

const pieces = ['${{', '}}', '$', '{', "'", '"', '\n', ': ', ' #', '- ', 'secrets.KEY', 'é'];

test('any text reaches the Action as it was given, with no expression of its own', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces) }), (text) => {
      const inputs = { 'additional-instructions': text };
      const workflow = githubCi.fileFor('fix').text({ inputs });
      const written = parse(workflow).jobs.bugbot.steps.at(-2).with['additional-instructions'];
      const aroundQuoted = written.split("${{ '${{' }}");

      expect(aroundQuoted.filter((part) => part.includes('${{'))).toEqual([]);
      expect(aroundQuoted.join('${{')).toBe(text);
    }),
    { seed: 1 },
  );
});

function reviewWorkflow(triggerPhrase?: string) {
  const parts = { inputs: {}, triggerPhrase };
  return parse(githubCi.fileFor('review').text(parts)).jobs.bugbot;
}

test.each([
  [undefined, ["'/bugbot review'", "'@boxlite review'"]],
  ["bot, let's look $&", ["'bot, let''s look $&'"]],
])('with the trigger phrase %s, no other comment starts the review job', (phrase, expected) => {
  const tests = [
    ...reviewWorkflow(phrase).if.matchAll(/contains\(github.event.comment.body, (.*?)\)/g),
  ];
  expect(tests.map(([, text]) => text)).toEqual(expected);
});

test("a comment's run shares its concurrency group with no other", () => {
  expect(reviewWorkflow().concurrency.group).toContain('github.event.comment.id');
});
