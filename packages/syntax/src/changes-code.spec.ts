import { changesCode } from './changes-code.js';

describe('changesCode', () => {
  it.each([
    ['a.ts', 'f(a, b);', '// why\r\nf(\r\n  a, /* b */ b\r\n);', false],
    ['a.js', "f('a b')", "f('a  b')", true],
    ['a.js', 'a.b', 'a?.b', true],
    ['a.js', 'f([a])', 'f([a, ,])', true],
    ['a.py', 'def f():\n  return 1\n', 'def f():\n    """Why."""\n    return 1  # one\n', false],
    ['a.py', 'if a:\n  b()\nc()\n', 'if a:\n  b()\n  c()\n', true],
    ['a.go', 'package a\nvar b = 1', 'package a\n// why\nvar b = 1', false],
    ['A.java', 'class A { int b = 1; }', 'class A { int b = 2; }', true],
    ['a.php', '<?php f();', '<?php # why\nf();', false],
    ['A.vue', '<p>{{ a.b }}</p>', '<p>{{ a?.b }}</p>', true],
    ['a.rb', 'a', 'b', null],
  ])('judges %s from %j to %j as %s', (path, before, after, verdict) => {
    expect(changesCode({ path, before, after })).toBe(verdict);
  });
});
