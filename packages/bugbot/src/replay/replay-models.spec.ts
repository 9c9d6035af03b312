import { resolveOptions } from '@bugbot/config/internal';
import { expect, test } from '@jest/globals';
import { modelChoices, resultSettings } from './replay-models.js';

const options = (given = {}) => resolveOptions({ given, env: {} });
const job = { env: {} };

test("another agent's model gets neither the first one's name nor its URL", () => {
  const given = options({ model: 'small', modelUrl: 'https://gateway.example' });

  expect(
    modelChoices(job, given, ['qwen:7b', 'codex:large', 'codex', 'claude:large']),
  ).toMatchObject([
    { name: 'qwen:7b', options: { agent: 'claude', model: 'qwen:7b' } },
    { name: 'codex:large', options: { agent: 'codex', model: 'large', modelUrl: undefined } },
    { name: 'codex', options: { agent: 'codex', model: undefined } },
    { name: 'large', options: { agent: 'claude', modelUrl: 'https://gateway.example' } },
  ]);
});

test('with none named, the options choose the model', () => {
  expect(modelChoices(job, options({ model: 'small' }), [])).toMatchObject([{ name: 'small' }]);
  expect(modelChoices(job, options(), [])).toMatchObject([{ name: 'claude' }]);
});

test('a model that is named twice is refused', () => {
  expect(() => modelChoices(job, options(), ['large', 'claude:large'])).toThrow('large twice');
});

test.each([
  [{ maxCost: 3, maxIssues: 50, out: 'elsewhere' }, false, false],
  [{ attempts: 1 }, true, false],
  [{ agent: 'codex' }, true, false],
  [{ additionalInstructions: 'Be brief.' }, true, false],
  [{ testCommand: 'make test' }, true, true],
  [{ minEvidence: 'reproduced' }, true, true],
])('%j outdates the result of a model: %s; of a known fix: %s', (given, ...expected) => {
  const settings = (all, knownFix) => JSON.stringify(resultSettings(options(all), { knownFix }));

  expect([false, true].map((known) => settings(given, known) !== settings({}, known))).toEqual(
    expected,
  );
});
