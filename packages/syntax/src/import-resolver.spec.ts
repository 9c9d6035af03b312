import fc from 'fast-check';
import { importResolver, importStatements } from './import-resolver.js';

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
  [
    'src/a.ts',
    "import '$lib/b';\nexport * from 'lib/c';\nimport '#/d';",
    ['src/lib/b.ts', 'src/lib/c.ts', 'web/app/d.ts'],
  ],
  ['a.py', 'import shop.calm as c, \\\n  till', ['lib/shop/calm.py', 'till/__init__.py']],
  [
    'src/main/kotlin/shop/A.kt',
    '\uFEFFimport shop.Cart as C\nimport com.acme.util.total\nimport java.io.File',
    ['src/main/java/shop/Cart.java', 'src/main/kotlin/util/Sums.kt'],
  ],
  [
    'app/src/cart.rs',
    'mod tax;\nuse crate::{io::{self, Read}, till::Till as T};\nuse shop_core::Money;\nuse super::Error;\nuse std::fmt;',
    [
      'app/src/cart/tax.rs',
      'app/src/io.rs',
      'app/src/till/mod.rs',
      'shop-core/src/lib.rs',
      'app/src/lib.rs',
    ],
  ],
  [
    'app/models/cart.rb',
    "require_relative 'tax'\nrequire 'shop/till'\nrequire 'json'\nBilling::HTTPClient::LIMIT",
    ['app/models/tax.rb', 'lib/shop/till.rb', 'app/services/billing/http_client.rb'],
  ],
  ['a.php', '<?php\nuse App\\{Cart, Tax as T};', ['src/Cart.php', 'src/Tax.php']],
])('finds what %s imports', (path, text, imported) => {
  expect(importResolver([path, 'other.js', ...imported])(path, text)).toEqual(imported);
});

test('a library is not taken for a file of the same name', () => {
  const importsOf = importResolver([
    'shop/__init__.py',
    'shop/json.py',
    'src/common/index.ts',
    'src/fs.ts',
  ]);
  expect(importsOf('a.py', 'import json')).toEqual([]);
  expect(importsOf('src/a.ts', "import '@nestjs/common';\nimport 'fs';")).toEqual([]);
});

test('any text gives only tracked files', () => {
  const files = ['a.ts', 'a.py', 'a/a.go', 'a/A.kt', 'a.php', 'src/lib.rs', 'lib/a.rb'];
  const pieces = "import |from |use |mod |require |super::|crate::|a|A|.|/|*|{|}|(|)|'|;|\n".split(
    '|',
  );
  const texts = fc.array(fc.constantFrom(...pieces), { size: 'medium' }).map((all) => all.join(''));
  const importsOf = importResolver(files);
  const property = fc.property(fc.constantFrom(...files), texts, (path, text) => {
    const found = [text, ...importStatements(path, text)].flatMap((it) => importsOf(path, it));
    expect(files).toEqual(expect.arrayContaining(found));
  });
  fc.assert(property, { seed: 14 });
});
