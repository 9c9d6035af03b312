import { expect, it } from '@jest/globals';
import { failureText } from './failure-text.js';

it("drops colours and the checkout's path, and keeps both ends of a long text", () => {
  const text = failureText(`\u001B[31mred\u001B[0m${'.'.repeat(9000)}file:///shop/a.js`, '/shop');
  expect(text).toMatch(/^red\.+\n\[cut\]\n\.+a\.js$/);
  expect(text.length).toBeLessThanOrEqual(8192);
});
