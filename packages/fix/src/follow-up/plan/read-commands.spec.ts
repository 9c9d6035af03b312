import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readCommands } from './read-commands.js';

const KNOWN = ['SHOP-1', 'SHOP-2', 'MY-APP-1Z'];
const RUNS = { seed: 17, numRuns: 300 };
const read = (text) => readCommands(text, KNOWN).commands;
const drop = (...shortIds) => ({ kind: 'drop', shortIds });
const [wish, rebase, help] = ['wish', 'rebase', 'help'].map((kind) => ({ kind }));

test.each([
  ['/bugbot drop SHOP-2', [drop('SHOP-2')]],
  ['  /BugBot: Drop shop-2.\r\n', [drop('SHOP-2')]],
  ['/bugbot please drop `SHOP-1`, **my-app-1z** and SHOP-1', [drop('SHOP-1', 'MY-APP-1Z')]],
  ['/bugbot drop [`SHOP-2`](https://sentry.example/issues/2/)', [drop('SHOP-2')]],
  ['/bugbot drop SHOP-2 because SHOP-1 is enough', [drop('SHOP-2')]],
  ['/bugbot drop SHOP-2 - over-engineered', [drop('SHOP-2')]],
  ['/bugbot drop SHOP-2, wrong-headed', [drop('SHOP-2')]],
  ['/bugbot drop the fix for SHOP-2', [drop('SHOP-2')]],
  ['Nice.\n/bugbot drop SHOP-1\n/bugbot drop SHOP-2', [drop('SHOP-1', 'SHOP-2')]],
  ['/bugbot allow SHOP-1', [{ kind: 'allow', shortIds: ['SHOP-1'] }]],
  ['/bugbot drop SHOP-2 SHOP-9', [{ kind: 'mistake', about: 'drop', unknown: ['SHOP-9'] }]],
  ['/bugbot allow TILL-1 please', [{ kind: 'mistake', about: 'allow', unknown: ['TILL-1'] }]],
  ['/bugbot drop', [{ kind: 'mistake', about: 'drop', unknown: [] }]],
  ['/bugbot drop the null check', [wish]],
  ['/bugbot drop UTF-16 support', [wish]],
  ["/bugbot drop SHOP-2's second test", [wish]],
  ['/bugbot allow empty names', [wish]],
  ['/bugbot dropping it would be better, no?', [wish]],
  ['/bugbot\nRename the variable.', [wish]],
  ['/bugbot help me see why', [wish]],
  ['/bugbot rebase', [rebase]],
  ['/bugbot rebase onto main, please!', [rebase]],
  ['/bugbot rebase and rename the sum', [rebase, wish]],
  ['/bugbot rebase\n/bugbot Rename it.\n/bugbot Why zero?', [rebase, wish]],
  ['/bugbot', [help]],
  ['/bugbot help', [help]],
  ['/bugbot review', []],
  ['/bugbot-staging rebase', []],
  ['You could say `/bugbot rebase` here.', []],
  ['> /bugbot drop SHOP-2\n\nWhy?', []],
  ['    /bugbot rebase', []],
  ['````\n```\n/bugbot drop SHOP-2\n````\n/bugbot rebase', [rebase]],
  ['<!--\n/bugbot drop SHOP-2\n-->', []],
  ['- ```\n  /bugbot drop SHOP-2\n  ```\n\n/bugbot rebase', [rebase]],
  ['<img src="a.png">\n```\n/bugbot drop SHOP-2\n```\n/bugbot rebase', [rebase]],
  ['<!--\n```\n-->\n/bugbot rebase', [rebase]],
])('%j', (text, commands) => {
  expect(read(text)).toEqual(commands);
});

test('a wish keeps its context and its code, and loses what a reader cannot see', () => {
  const code = '```html\n<!-- total -->\n```';

  const { text } = readCommands(`Close.\n<!-- print\nthe keys -->\n/bugbot Use this:\n${code}`, []);

  expect(text).toBe(`Close.\n\nUse this:\n${code}`);
});

const PIECES = ['/bugbot', 'drop', 'allow', 'rebase', 'SHOP-2', 'x-1', '\n', '`', '<!--', '-->'];
const messages = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ maxLength: 4 })), { maxLength: 20 })
  .map((pieces) => pieces.join(' '));

test('no quoted or fenced text is a command', () => {
  fc.assert(
    fc.property(messages, (message) => {
      expect(read(message.replace(/^/gm, '> '))).toEqual([]);
      expect(read(`~~~~~~\n${message}\n~~~~~~`)).toEqual([]);
    }),
    RUNS,
  );
});

test('a message has each kind once at most, and drops or allows only known issues', () => {
  fc.assert(
    fc.property(messages, (message) => {
      const commands = read(`/bugbot ${message}`);

      expect(new Set(commands.map(({ kind }) => kind)).size).toBe(commands.length);
      expect(KNOWN).toEqual(expect.arrayContaining(commands.flatMap((one) => one.shortIds ?? [])));
    }),
    RUNS,
  );
});

test.each(['<!--\n', ' ', '-', 'a-', '`', '.', 'SHOP-1 '])('a megabyte of %j is read', (piece) => {
  expect(read(`/bugbot drop SHOP-1 x${piece.repeat(1e6 / piece.length)}x`)).toEqual([
    drop('SHOP-1'),
  ]);
});
