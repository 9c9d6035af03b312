import { reviewSource } from './review-source.js';

const SAFELY = 'export function safely(fn) { try { return fn(); } catch { return null; } }';
const QUIETLY = 'def safely(fn):\n  try:\n    return fn()\n  except Exception:\n    pass\n';
const PROJECT: Record<string, string> = {
  'src/lib/safe.ts': SAFELY,
  'src/tools/index.js': SAFELY,
  'src/lib/loud.ts': SAFELY.replace('return null', 'throw new Error("no")'),
  'src/shop/safe.py': QUIETLY,
};

function review(path: string, head: string) {
  const project = { files: Object.keys(PROJECT), read: async (file: string) => PROJECT[file] };
  return reviewSource(project, [{ path, before: 'work()\n', after: `${head}\nsafely(work)\n` }]);
}

it.each([
  ['src/cart/a.ts', "import { safely } from '../lib/safe.js';"],
  ['src/cart/a.ts', "import { safely } from '@/lib/safe';"],
  ['src/a.js', "const { safely } = require('./tools');"],
  ['src/shop/a.py', 'from shop.safe import safely'],
  ['src/shop/cart/a.py', 'from ..safe import safely'],
])('rejects a swallowing wrapper that %s takes by %s', async (path, head) => {
  await expect(review(path, head)).rejects.toThrow('masks the error');
});

it.each([
  "import { safely } from './lib/loud.js';",
  "import { b } from './lib/safe.js'; function safely(fn) { return fn(); }",
])('passes a namesake that swallows nothing: %s', async (head) => {
  await expect(review('src/a.ts', head)).resolves.toBeUndefined();
});
