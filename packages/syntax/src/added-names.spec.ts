import { addedNames } from './added-names.js';

describe('addedNames', () => {
  it.each([
    ['a.js', 'function f(a) {}', 'function f(a, b) { const local = 1; } const c = 1;', 'b c'],
    ['a.js', 'function f() {}', 'export function f() {}', 'f'],
    ['a.ts', 'class A {}', 'class A { b = 1; c() { this.d = 1; } }', 'b c d'],
    ['a.py', 'def f(a): pass', 'B = 1\nclass C(Base): pass\ndef f(a, d=None): local = 1', 'B C d'],
    ['a.go', 'package a', 'package a\ntype B struct{ C int }\nfunc D() { local := 1 }', 'B C D'],
    ['A.java', 'class A {}', 'class A { int b; void c(int d) { int local; } }', 'b c d'],
    ['a.php', '<?php class A {}', '<?php class A { public $b; function c($d) {} }', 'b c d'],
  ])('reads %s from %j to %j', (path, before, after, names) => {
    expect([...addedNames([{ path, before, after }])].sort().join(' ')).toBe(names);
  });
});
