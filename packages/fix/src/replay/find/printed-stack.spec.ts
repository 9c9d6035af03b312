import fc from 'fast-check';
import { PrintedStacks } from './printed-stack.js';

const FILES = [
  ...['index.js', 'lib/index.js', 'shop/cart.py', 'shop/api.py', 'cart.go', 'lib/cart.rb'],
  ...['src/main/java/shop/Cart.java', 'src/Cart.php', 'crates/shop/src/cart.rs', 'Shop/Cart.cs'],
];
const stacks = new PrintedStacks(FILES);

it.each([
  ['    at total (file:///work/lib/index.js:4:9)', 'lib/index.js'],
  ['    at total (index.js:4:9)', 'index.js'],
  ['  File "shop/cart.py", line 4, in total', 'shop/cart.py'],
  ['shop/cart.py:4: in total', 'shop/cart.py'],
  ['shop.total(...)\n\t/work/cart.go:4 +0x1d', 'cart.go'],
  ["./lib/cart.rb:4:in 'Cart#total'", 'lib/cart.rb'],
  ['\tat shop.Cart.total(Cart.java:4)', 'src/main/java/shop/Cart.java'],
  ['#0 /work/src/Cart.php(4): total()', 'src/Cart.php'],
  ['   2: shop::cart::total\n      at ./src/cart.rs:4:5', 'crates/shop/src/cart.rs'],
  ['   at Shop.Cart.total() in /work/Shop/Cart.cs:line 4', 'Shop/Cart.cs'],
])('reads the place in %j', (text, file) => {
  expect(stacks.places(text)).toMatchObject([{ file, line: 4 }]);
  expect(stacks.places(text)[0]?.text).toContain('total');
});

it("takes no dependency's file for the project's", () => {
  expect(stacks.places('at run (node_modules/tool/lib/index.js:4:9)')).toEqual([]);
});

it("reads Python's last exception, innermost frame first", () => {
  const text = [
    'KeyError: 1',
    '  File "shop/api.py", line 9, in get',
    '  File "shop/cart.py", line 4, in total',
    'ValueError: no price',
  ].join('\n');

  expect(stacks.thrown(text)).toEqual({
    types: ['ValueError'],
    message: 'no price',
    frames: [
      { file: 'shop/cart.py', function: 'total' },
      { file: 'shop/api.py', function: 'get' },
    ],
  });
});

it('names only tracked files, whatever the text', () => {
  const piece = fc.constantFrom(
    ...FILES,
    ':4',
    '(',
    ')',
    ' ',
    '\n',
    '/',
    '../',
    'TypeError: ',
    'x',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const text = pieces.join('');
      const named = [...stacks.places(text), ...(stacks.thrown(text)?.frames ?? [])];
      expect(FILES).toEqual(expect.arrayContaining(named.map(({ file }) => file)));
    }),
    { seed: 1, numRuns: 200 },
  );
});
