import { importResolver } from './import-resolver.js';

test.each([
  [
    'src/a.ts',
    "import b from './b.js';\nrequire('../lib');\nimport 'fs';",
    ['src/b.ts', 'lib/index.js'],
  ],
  [
    'tests/a.py',
    'from shop import (\r\n cart,\r\n)\r\nfrom .base import X\r\nimport os',
    ['src/shop/cart.py', 'tests/base.py'],
  ],
  ['cmd/a.go', 'import (\n "fmt"\n c "example.com/shop/cart"\n)', ['cart/a.go', 'cart/b.go']],
  ['src/test/java/shop/A.java', 'import static shop.Cart.total;', ['src/main/java/shop/Cart.java']],
  [
    'web/a.php',
    "<?php\nrequire __DIR__ . '/b.php';\nuse App\\Cart;",
    ['web/b.php', 'src/Cart.php'],
  ],
])('finds what %s imports', (path, text, imported) => {
  expect(importResolver([path, 'other.js', ...imported])(path, text)).toEqual(imported);
});
