import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { BuildErrors } from './build-errors.js';
import { readCases } from './read-cases.js';
import { readThrown } from './read-thrown.js';
import { SourceIndex } from './source-index.js';
import { stackTraces } from './stack-traces.js';

const CART = 'a/src/main/kotlin/Carts.kt';
const index = new SourceIndex([
  `./${CART}\0\uFEFFpackage \`in\`.shop\r`,
  './a/src/test/kotlin/All.kt\0package `in`.shop',
  './a/src/test/kotlin/All.kt\0@Tag internal class CartTest : Base() {',
  './b/src/test/java/CartTest.java\0package in.shop;',
  './b/target/generated-sources/CartTest.java\0package in.shop;',
]);
const test = (name, rest = {}) => ({
  className: 'in.shop.CartTest',
  name,
  status: 'failed',
  failure: '',
  output: '',
  ...rest,
});

it("gives each test its own module's file, and a name that is the same in every run", () => {
  const cases = readCases(
    [
      {
        file: 'a/build/test-results/TEST-x.xml',
        cases: [test('[1] Cart@1f2e3d4c'), test('[1] Cart@5a6b7c8')],
      },
      {
        file: 'b/target/TEST-in.shop.CartTest.xml',
        cases: [test('sums', { className: 'A cart' }), test('')],
      },
    ],
    index,
  );
  expect(cases.map(({ file, name }) => [file, name])).toEqual([
    ['a/src/test/kotlin/All.kt', 'in.shop.CartTest > [1] Cart'],
    ['a/src/test/kotlin/All.kt', 'in.shop.CartTest > [1] Cart (2)'],
    ['b/src/test/java/CartTest.java', 'A cart > sums'],
    ['b/src/test/java/CartTest.java', null],
  ]);
});

it('sees a cause that a test only logged', () => {
  const output = `12:00 ERROR Request failed\r
jakarta.servlet.ServletException: Handler dispatch failed\r
\tat org.web.Servlet.serve(Servlet.java:9) ~[web.jar:1]\r
Caused by: java.lang.StackOverflowError\r
\tat java.base/java.util.List.get(List.java:1)\r
\tat app//in.shop.Cart$Line.total(Carts.kt:3) ~[classes/:na]\r
\t... 4 more`;
  const during = { file: 'a/src/test/kotlin/All.kt', name: 'sums' };
  expect(
    readThrown([{ ...test('sums', { output }), ...during }], new Map(), index, [CART]),
  ).toEqual([
    {
      during,
      types: ['java.lang.StackOverflowError'],
      message: '',
      frames: [{ file: CART, function: 'total' }],
    },
  ]);
});

it('reads back any printed exception', () => {
  const line = fc.stringMatching(/^[ -~]*$/).map((text) => `: ${text}`);
  const method = fc.stringMatching(/^[a-z$<][\w$ >-]*$/);
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), method, (lines, name) => {
      const message = lines.join('\n');
      expect(stackTraces(`a.b.Oops: ${message}\n\tat m@1/a.B$1.${name}(B.kt:7)\n`)).toEqual([
        {
          type: 'a.b.Oops',
          message,
          frames: [{ className: 'a.B$1', fileName: 'B.kt', method: name }],
        },
      ]);
    }),
    { seed: 1 },
  );
});

it("keeps the build's errors, and nothing that a test printed", () => {
  const errors = new BuildErrors();
  const kept = ['[ERROR] /a/B.java:[1,2] cannot find symbol', '  symbol: class C'];
  const others = [
    '[INFO] 1 error',
    '[ERROR]   BTest.sums:3 » Arithmetic',
    '/a/B.java:1: warning: old',
  ];
  for (const line of [...kept, ...others]) errors.add(line);
  expect(errors.text).toBe(kept.join('\n'));
});
