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
    ['a.rs', 'fn f() { g(1); }', '/// Why.\nfn f() {\n  g(\n    1,\n  );\n}', false],
    ['a.rs', 'fn f() -> S { "a" }', 'fn f() -> S { "b" }', true],
    ['a.kt', 'fun f() = g(1)', '/** Why. */\r\nfun f() =\r\n  g( // é\r\n1)', false],
    ['a.kt', 'fun f() = a!!.b', 'fun f() = a?.b', true],
    ['a.kt', 'fun f() = "a b"', 'fun f() = "a  b"', true],
    ['a.rb', 'def f\n  g(1)\nend', '# 🙂\ndef f # why\n    g( 1 )\nend', false],
    ['a.rb', 'a.b', 'a&.b', true],
    ['a.rb', 'a if b', 'a unless b', true],
    ['a.rb', 'f(<<X)\na b\nX\n', 'f(<<X)\na  b\nX\n', true],
    ['a.rb', '# frozen_string_literal: true\na', 'a', true],
    ['a.go', 'package a\n//go:embed a\nvar b S', 'package a\n//go:embed b\nvar b S', true],
    ['a.cs', 'a', 'b', null],
  ])('judges %s from %j to %j as %s', (path, before, after, verdict) => {
    expect(changesCode({ path, before, after })).toBe(verdict);
  });
});
