import { expect, test } from '@jest/globals';
import { concernedEntries } from './concerned-entries.js';

const cart = { shortIds: ['SHOP-1'], paths: ['src/cart.js'], isFix: true };
const till = { shortIds: ['SHOP-2', 'SHOP-3'], paths: ['src/till.js'], isFix: true };
const deferral = { shortIds: ['SHOP-4'], paths: ['.bugbot/shop/SHOP-4.md'], isFix: false };
const all = [cart, till, deferral];

const wish = ({ text = '', shortIds = [], path }) => ({
  ...{ kind: 'revise', origin: { text }, shortIds },
  place: path ? { path } : null,
});
const repair = (check) => ({
  kind: 'repair',
  checks: [{ summary: '', annotations: [], log: '', ...check }],
});

test.each([
  ['any issue of its commit', wish({ shortIds: ['SHOP-3'], path: 'src/cart.js' })],
  ['the file of an inline comment', wish({ path: 'src/till.js', text: 'As in src/cart.js.' })],
  ['a file that the wish names', wish({ text: 'Tidy src/till.js.' })],
  ['an annotation', repair({ annotations: [{ path: 'src/till.js' }], log: 'ok src/cart.js' })],
  ['a log', repair({ log: 'at /home/runner/shop/src/till.js:3' })],
])('a fix that is pointed at by %s comes first', (_, task) => {
  expect(concernedEntries(all, task)).toEqual({ inTurn: [till, cart], pointedAt: 1 });
});

test('a wish that points at nothing may be about any fix, but not about a deferral beside them', () => {
  expect(concernedEntries(all, wish({}))).toEqual({ inTurn: [cart, till], pointedAt: 0 });
});

test('a deferral is taken where it is named, its note is commented on, or it stands alone', () => {
  const firstOf = (entries, task) => concernedEntries(entries, task).inTurn[0];

  expect(firstOf(all, wish({ shortIds: ['SHOP-4'] }))).toBe(deferral);
  expect(firstOf(all, wish({ path: '.bugbot/shop/SHOP-4.md' }))).toBe(deferral);
  expect(firstOf([deferral], wish({}))).toBe(deferral);
});

test('a red check never has a deferral fixed', () => {
  const task = repair({ summary: '.bugbot/shop/SHOP-4.md' });

  expect(concernedEntries([deferral], task).inTurn).toEqual([]);
});
