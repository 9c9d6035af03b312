import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { chatCode, chatLink } from './chat-text.js';

const RUNS = { seed: 7, numRuns: 500 };
const hostile = fc.string({
  maxLength: 16,
  size: 'max',
  unit: fc.constantFrom(
    ...'<!channel> <@U1> <!subteam^S1> @channel @all ~town #general &lt; &#64; [a](b) ![a]'.split(
      ' ',
    ),
    ...'< > | ! @ ~ # & ` ``` * _ \\ [ ] ( ) : // . 。 a com www https mailto 😀'.split(' '),
    ...['https://evil.example/a', 'evil.com', ' ', '\n', '\r', '\0', '\u202E', '\u001B[0m'],
  ),
});

test('any text is one span of code, with no mention, link or entity in it', () => {
  fc.assert(
    fc.property(hostile, fc.integer({ min: 1, max: 60 }), (text, max) => {
      const code = chatCode(text, max);

      expect(code).toMatch(/^(`[^`<>&\p{Cc}]+`)?$/u);
      expect(code).not.toMatch(/[@~#:][\w/]|[.。]\w|\]\(/);
      expect(code.replaceAll('\u200B', '').length).toBeLessThanOrEqual(max + 2);
    }),
    RUNS,
  );
});

test.each([
  ["TypeError: Cannot read properties of null (reading 'id')"],
  ['KeyError: user_id in cart.total, see https://example.com or ask @here'],
])('%s reads as it did', (text) => {
  expect(chatCode(text, 100).replaceAll('\u200B', '')).toBe(`\`${text}\``);
});

test('no URL or label ends its link early, in the form of either service', () => {
  fc.assert(
    fc.property(hostile, hostile, (label, path) => {
      expect(chatLink(label, `https://sentry.io/${path}`)).toMatch(
        /^<https:\/\/sentry\.io\/[\w./%-]*\|[\w #!-]*>$/,
      );
    }),
    RUNS,
  );
});

test.each([['javascript:alert(1)'], ['not a URL'], ['https://a(b).example/'], [null]])(
  '%s is not linked',
  (url) => {
    expect(chatLink('SHOP-1', url)).toBe('SHOP-1');
  },
);
