import { SAMPLE_PROJECT, SampleRepository } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { openProverIn } from '../../testing/open-prover.js';

const cart = (start) => `export function total(items) {
  return items.reduce((sum, item) => sum + item${start});
}
export function checkout(items) {
  return { due: total(items) };
}
export function invoice(items) {
  return { sum: total(items) };
}
`;
const FIX = {
  'src/cart.js': cart(', 0'),
  'test/empty.test.js': `import assert from 'node:assert/strict';
import test from 'node:test';
import { checkout } from '../src/cart.js';
test('nothing is due', () => assert.equal(checkout([]).due, 0));
`,
};

function crash(value, ...functions) {
  const frames = functions.map((name) => ({ path: 'src/cart.js', function: name }));
  return { exceptions: [{ type: 'TypeError', value, frames }] };
}

test('a proof says which variants its tests reproduced', async () => {
  const { dir } = SampleRepository.create({ ...SAMPLE_PROJECT, 'src/cart.js': cart('') });
  const { prove } = await openProverIn(dir);
  const empty = 'Reduce of empty array with no initial value';
  const tested = crash(empty, 'checkout', 'total');
  const issues = Object.entries({
    message: [crash('items.reduce is not a function', 'checkout', 'total'), tested],
    caller: [tested, crash(empty, 'invoice', 'total')],
    variables: [tested, tested],
    place: [crash('No rate', 'tax'), tested],
    neither: [crash('No rate', 'tax'), { exceptions: [] }],
  });

  const { proofs } = await prove(FIX, {
    crashes: new Map(issues.map(([id, [first]]) => [id, first])),
    variants: new Map(
      issues.map(([id, all]) => [id, all.map((event) => ({ event, summary: id }))]),
    ),
  });

  const seen = [...proofs].map(([id, { evidence, variants }]) => [
    id,
    [evidence, variants.map(({ state }) => state)],
  ]);
  expect(Object.fromEntries(seen)).toEqual({
    message: ['reproduced', ['not-reproduced', 'reproduced']],
    caller: ['reproduced', ['reproduced', 'not-reproduced']],
    variables: ['reproduced', ['unclear', 'unclear']],
    place: ['reproduced', ['not-reproduced', 'reproduced']],
    neither: ['tested', ['not-reproduced', 'unclear']],
  });
});
