import { assertsResult } from './asserts-result.js';

const FILES: Record<string, (body: string) => string> = {
  js: (body) => `it('old', () => expect(f()).toBe(1));\nit('testIt', async () => { ${body} });`,
  py: (body) => `def testIt():\n${body.replace(/^/gm, '    ')}\n`,
  go: (body) => `package a\nfunc testIt(t *testing.T) {\n${body}\n}`,
  java: (body) => `class A { @Test void testIt() { ${body} } }`,
  php: (body) => `<?php class A { function testIt() { ${body} } }`,
};

describe('assertsResult', () => {
  it.each([
    ['js', 'f();', false],
    ['js', 'checkout(cart);', false],
    ['js', 'expect(() => f()).not.toThrow();', false],
    ['js', 'await expect(f()).resolves.not.toThrow();', false],
    ['js', 'expect(() => f()).to.not.throw();', false],
    ['js', 'await assert.doesNotReject(f());', false],
    ['js', 'f(); expect(true).toBe(true); assert.ok(1);', false],
    ['js', "try { f(); } catch (e) { assert.fail('threw'); }", false],
    [
      'js',
      'let threw = false; try { f(); } catch { threw = true; } assert.equal(threw, false);',
      false,
    ],
    ['js', 'let threw = false; try { f(); } catch { threw = true; } assert.ok(threw);', true],
    ['js', 'let got; try { f(); } catch (e) { got = e; } expect(got).toBeInstanceOf(Oops);', true],
    ['js', 'assert.doesNotThrow(() => assert.equal(f(), 1));', true],
    ['js', 'expect(f()).toBeNull();', true],
    ['js', 'expect(f()).to.be.null;', true],
    ['js', 'f().should.be.empty;', true],
    ['js', 'assert.throws(() => f(), Oops);', true],
    ['js', "await request(app).get('/').expect(404);", true],
    ['js', 'function same(x) { assert.equal(x, 1); } same(f());', true],
    ['js', "if (f() !== 1) throw new Error('wrong');", true],
    ['py', 'f()\nassert True', false],
    ['py', 'try:\n  f()\nexcept Exception:\n  pytest.fail("threw")', false],
    ['py', 'assert f() == 0', true],
    ['py', 'with pytest.raises(Oops):\n  f()', true],
    ['py', 'mock.assert_called_once_with(1)', true],
    ['go', 'if _, err := f(); err != nil { t.Fatal(err) }', false],
    ['go', 'assert.NotPanics(t, func() { f() })', false],
    ['go', 'if got := f(); got != 1 { t.Errorf("got %d", got) }', true],
    ['go', 'if err := f(); err == nil { t.Fatal("no error") }', true],
    ['go', 'compare(t, f())', null],
    ['java', 'assertDoesNotThrow(() -> f());', false],
    ['java', 'assertEquals(0, f());', true],
    ['php', '$this->expectNotToPerformAssertions(); f();', false],
    ['php', '$this->expectException(Oops::class); f();', true],
    ['php', '$this->assertSame(0, f());', true],
    ['js', 'expect(typeof f).toBe("function"); f();', false],
    ['js', 'await expect(f()).to.be.fulfilled;', false],
    ['js', 'await f().should.be.fulfilled;', false],
    ['js', 'expect(f());', false],
    ['js', 'f(); expect(1 + 1).toBe(2);', false],
    ['js', 'let ok = false; try { f(); ok = true; } catch {} expect(ok).toBe(true);', false],
    ['js', 'try { f(); } catch (e) { expect(e).not.toBeInstanceOf(TypeError); }', false],
    ['js', 'f("a".match(/a/));', false],
    ['js', 'const r = f(); assert.ok(r || !r);', false],
    ['js', 'try { f(); } catch (e) { expect(e).toBeInstanceOf(Oops); }', true],
    ['js', 'let r; try { r = f(); } catch { r = "threw"; } expect(r).toBeNull();', true],
    ['js', 'notEqual(f(), 1);', true],
    ['js', 'render(f()); screen.getByText("Empty");', true],
    ['py', 'assert f() or True', false],
    ['py', 'assert callable(f)\nf()', false],
    ['go', '_, err := f(t.Context())\nassert.Nil(t, err)', false],
    ['go', 's.Empty(f())', true],
    ['java', 'assertThatNoException().isThrownBy(() -> f());', false],
    ['java', 'get("/").then().statusCode(400);', true],
  ])('judges the %s test %j as %s', (extension, body, verdict) => {
    const change = { path: `a.${extension}`, before: null, after: FILES[extension](body) };
    expect(assertsResult(change, 'Suite > testIt[1]')).toBe(verdict);
  });

  it('judges the new tests when the name comes from a template', () => {
    const before = "it('old', () => expect(f()).toBe(1));";
    const after = `${before} it.each([1])('takes %s', (n) => { f(n); });`;
    expect(assertsResult({ path: 'a.ts', before, after }, 'takes 1')).toBe(false);
  });

  it.each([
    ['a.js', "import { verifyToken } from '../src/auth.js';", 'verifyToken(1);', false],
    ['a.js', "const { verifyToken } = require('../src/auth');", 'verifyToken(1);', false],
    ['a.js', "import { verifyToken } from '../helpers.js';", 'verifyToken(1);', true],
    ['a.py', 'from shop.auth import verify_token', 'verify_token(1)', false],
  ])('tells a product function from an assertion in %s by %s', (path, head, body, verdict) => {
    const after = `${head}\n${FILES[path.slice(2)](body)}`;
    expect(assertsResult({ path, before: null, after }, 'testIt')).toBe(verdict);
  });

  it('has no verdict without a parser', () => {
    expect(assertsResult({ path: 'a.rb', before: null, after: 'f' }, 'f')).toBeNull();
  });
});
