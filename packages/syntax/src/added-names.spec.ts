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
    [
      'a.rs',
      'struct A {}',
      'struct A { b: T } enum C { D } impl A { fn e(&self, n: T) { let local = 1; } }',
      'C D b e',
    ],
    [
      'a.kt',
      'class A',
      'class A(val b: T = old) {\nval c = old\nfun d(e: T) { val local = 1 }\n}',
      'b c d e',
    ],
    [
      'a.rb',
      'class A; end',
      'class A\nB = 1\nattr_reader :c\ndef d?(e:) = local = 1\nclass F < G; end\nend',
      'B F c d e',
    ],
  ])('reads %s from %j to %j', (path, before, after, names) => {
    expect([...addedNames([{ path, before, after }])].sort().join(' ')).toBe(names);
  });
});
