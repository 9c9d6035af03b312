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

test.each(['', '/anthropic/', '/anthropic/v1/messages', '/api/projects/shop'])(
  'an address from the portal that ends in "%s" leads to the API',
  (end) => {
    const resource = 'https://acme.services.ai.azure.com';
    expect(foundry.baseOf?.(new URL(resource + end)).href).toBe(`${resource}/anthropic`);
  },
);

test("a gateway's address keeps its path", () => {
  expect(foundry.baseOf?.(new URL('https://gateway.test/claude')).pathname).toBe('/claude');
});
