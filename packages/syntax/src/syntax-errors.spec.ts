import { syntaxErrors } from './index.js';

test.each([
  ['a.ts', 'function a(): void {\r\n  b();\r\n}', 'function a(): void {\n  b(;\n'],
  ['a.json', '\uFEFF{"a": 1}', '{"a": 1,}'],
  ['a.rs', 'fn a() { let Some(b) = c()? else { return }; }', 'fn a() { b(; }'],
  ['a.kt', 'fun a() {\r\n  b { it }\r\n}', 'fun a() {\n  b(\n'],
  ['a.rb', '\uFEFFdef a\r\n  b\r\nend', 'def a\n  if b\nend'],
  ['a.go', 'package a\nfunc b() {}\n', 'package a\nfunc b() {\n'],
  ['a.py', 'def a():\n    b(1,\n  2)\n# c\n    d(); e()\n', 'def a():\n    b()\n      d()\n'],
  ['a.py', 'def a():\n    b()\n', 'def a():\nb()\n'],
  ['a.py', 'if a: b()\nc()\n', 'def a():\n    b()\n  c()\n'],
  ['a.py', '@x\nclass A:\n\n\tdef b(self):\n\t\tpass\n\n\tc = 1\n', 'a()\n  b()\n'],
])('%s: %j parses, and %j does not', (path, good, bad) => {
  expect(syntaxErrors(path, good)).toBe(0);
  expect(syntaxErrors(path, bad)).toBeGreaterThan(0);
});

test('an unknown language has no count', () => {
  expect(syntaxErrors('a.txt', '(')).toBeNull();
});
