import { expect, test } from '@jest/globals';
import { foundry } from './foundry.js';

test("the address comes from the resource's name", () => {
  expect(foundry.defaultUrl({ ANTHROPIC_FOUNDRY_RESOURCE: 'acme-ai' })).toBe(
    'https://acme-ai.services.ai.azure.com/anthropic',
  );
});

test.each([undefined, '', 'elsewhere.invalid/', 'a@b', 'https://acme', 'a#'])(
  'the resource %j gives no address',
  (ANTHROPIC_FOUNDRY_RESOURCE) => {
    expect(() => foundry.defaultUrl({ ANTHROPIC_FOUNDRY_RESOURCE })).toThrow(
      /Set ANTHROPIC_FOUNDRY_RESOURCE to the NAME/,
    );
  },
);
