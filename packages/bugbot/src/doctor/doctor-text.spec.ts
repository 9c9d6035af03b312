import { sumUsage } from '@bugbot/core/internal';
import { expect, test } from '@jest/globals';
import { doctorText } from './doctor-text.js';

test.each([
  ['ok', true],
  ['warning', true],
  ['failed', false],
  ['skipped', false],
])('where the tests are %s, replay is suggested: %s', (state, isSuggested) => {
  const checks = [
    { name: 'sandbox', state: 'ok', detail: 'bubblewrap', cure: null },
    { name: 'tests', state, detail: 'node:test', cure: null },
  ];

  const text = doctorText({ checks, usage: sumUsage([]) }, { paint: (_, plain) => plain });

  expect(text.includes('bugbot replay --known-fix')).toBe(isSuggested);
});
