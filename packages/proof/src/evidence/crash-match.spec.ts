import { expect, test } from '@jest/globals';
import { isCrash, showsCrash } from './crash-match.js';

const site = (type, value, path, name) => ({
  exception: { type, value },
  frame: { path, function: name },
});
const CART = site('TypeError', 'no item 17', 'src/cart.js', 'Cart.total');
const frame = (file, name) => ({ file, function: name });

test.each([
  ['its function', true, 'other', [frame('src/cart.js', 'total')]],
  ['its message, with another id', true, 'no item 4', [frame('src/cart.js', null)]],
  ['a stub on top', true, '', [frame('test/a.js', 'stub'), frame('src/cart.js', 'total')]],
  ['neither', false, 'other', [frame('src/cart.js', 'add')]],
  ['a deeper file', false, 'no item 17', [frame('src/b.js', 'b'), frame('src/cart.js', 'total')]],
])('a throw of the same type with %s is the crash: %s', (_, expected, message, frames) => {
  expect(isCrash(CART, { types: ['TypeError'], message, frames })).toBe(expected);
});

test.each([
  [
    site(
      'runtime.boundsError',
      'runtime error: index out of range [3] with length 3',
      'a/b.go',
      'F',
    ),
    'panic: runtime error: index out of range [0] with length 0 [recovered]\n\ta/b.go:7 +0x1d',
  ],
  [
    site('DivisionByZeroError', 'Division by zero', 'src/Rate.php', 'App\\Rate::of'),
    'RateTest::testZero\nDivisionByZeroError: Division by zero\n\nsrc/Rate.php:9\n',
  ],
  [
    site('NullPointerException', null, 'src/main/java/shop/Cart.java', 'total'),
    'java.lang.NullPointerException\n\tat shop.Cart.total(Cart.java:12)',
  ],
])('a report shows the crash only with its file: %#', (crash, failure) => {
  expect(showsCrash(crash, failure)).toBe(true);
  expect(showsCrash(crash, failure.replace(/\.(go|php|java):/, 'Test.$1:'))).toBe(false);
});
