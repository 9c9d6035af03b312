import { assertsResult } from './asserts-result.js';

const FILES: Record<string, (body: string) => string> = {
  js: (body) => `it('old', () => expect(f()).toBe(1));\nit('testIt', async () => { ${body} });`,
  py: (body) => `def testIt():\n${body.replace(/^/gm, '    ')}\n`,
  go: (body) => `package a\nfunc testIt(t *testing.T) {\n${body}\n}`,
  java: (body) => `class A { @Test void testIt() { ${body} } }`,
  php: (body) => `<?php class A { function testIt() { ${body} } }`,
  kt: (body) => `class A {\n  @Test\n  fun testIt() {\n${body}\n  }\n}`,
  rb: (body) => `describe A do\n  it 'testIt' do\n${body}\n  end\nend`,
  rs: (body) =>
    `fn f() { assert!(a()); }\n#[cfg(test)]\nmod tests { #[test] fn testIt() { ${body} } }`,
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
    ['kt', 'f(listOf())', false],
    ['kt', 'assertDoesNotThrow { f() }', false],
    ['kt', 'shouldNotThrowAny { f() }', false],
    ['kt', 'f()\nassertTrue(true)\n1 shouldBe 1', false],
    ['kt', 'try { f() } catch (e: Exception) { fail("threw") }', false],
    ['kt', 'assertEquals(0, f())', true],
    ['kt', 'assertNotEquals(nonce(), nonce())', true],
    ['kt', 'f() shouldBe 0', true],
    ['kt', 'assertFailsWith<Oops> { f() }', true],
    ['kt', 'f()\nverify { mailer.send() }', true],
    ['kt', 'f() ?: fail("nothing")', true],
    ['kt', 'sameAsGolden { f() }', null],
    ['rb', 'A.f(1)', false],
    ['rb', 'expect { A.f }.not_to raise_error', false],
    ['rb', 'expect do\n A.f\nend.to_not raise_error(Oops)', false],
    ['rb', 'allow(B).to receive(:g)\nA.f\nexpect(true).to be true', false],
    ['rb', 'assert_nothing_raised { A.f }', false],
    ['rb', 'A.f\nassert true\npass', false],
    ['rb', 'expect(A.f)', false],
    ['rb', 'expect(A.f).to eq(0)', true],
    ['rb', 'expect(A.f).to be_nil', true],
    ['rb', 'expect { A.f }.to raise_error(Oops)', true],
    ['rb', 'expect(B).to receive(:g)\nA.f', true],
    ['rb', 'is_expected.to be_empty', true],
    ['rb', 'assert_equal 0, A.f', true],
    ['rb', 'refute A.f', true],
    ['rb', '_(A.f).must_equal 0', true],
    ['rb', 'same_as_golden A.f', null],
    ['rs', 'f();', false],
    ['rs', 'let a = g().expect("a"); let _ = a.total(vec![]); assert!(true);', false],
    ['rs', 'let r = std::panic::catch_unwind(|| f()); assert!(r.is_ok(), "panicked");', false],
    ['rs', 'assert_eq!(f(), 0);', true],
    ['rs', 'assert!(f().is_none());', true],
    ['rs', 'f().unwrap_err();', true],
    ['rs', 'match f() { None => {}, _ => panic!("some") }', true],
    ['rs', 'insta::assert_snapshot!(f());', true],
    ['rs', 'fn same(n: i32) { assert_eq!(n, 1); } same(f());', true],
    ['rs', 'f().unwrap();', null],
    ['rs', 'golden!(f());', null],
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

  const two = (form: string, asserts: string, name: string) =>
    form.replace('NAME', 'other').replace('BODY', asserts) +
    form.replace('NAME', name).replace('BODY', 'A.f();');

  it.each([
    ['rs', '#[test] fn NAME() { BODY }\n', 'assert!(f());', 'no_cart', 'tests > no_cart'],
    [
      'rs',
      '#[tokio::test] async fn NAME() { BODY }\n',
      'assert!(f());',
      'no_cart',
      'a::tests::no_cart',
    ],
    [
      'rs',
      '#[rstest] #[case(1)] fn NAME() { BODY }\n',
      'assert!(f());',
      'no_cart',
      'no_cart > case_1',
    ],
    [
      'kt',
      '@Test fun `NAME`() { BODY }\n',
      'assertTrue(f())',
      'no cart (yet)',
      'A > B > no cart (yet)()',
    ],
    [
      'kt',
      '@ParameterizedTest fun NAME(a: String) { BODY }\n',
      'assertTrue(f())',
      'noCart',
      'A > noCart(String)[1]',
    ],
    ['kt', 'val a = { "NAME" { BODY } }\n', 'f() shouldBe 1', 'no cart', 'A > no cart'],
    ['rb', 'it "NAME" do BODY end\n', 'assert f', 'is 0 > -1', 'A > #f > is 0 > -1'],
    ['rb', 'it "NAME" do BODY end\n', 'assert f', 'has no cart', 'A > test_0002_has no cart'],
    ['rb', 'test "NAME" do BODY end\n', 'assert f', 'no cart', 'ATest > test_no_cart'],
    ['rb', 'def test_NAME() BODY end\n', 'assert f', 'no_cart', 'ATest > test_no_cart'],
    [
      'php',
      "<?php it('NAME', function () { BODY }); ?>",
      'expect(f())->toBe(1);',
      'does x',
      'A > it does x',
    ],
  ])(
    'finds the %s test %j by the name that its runner gives',
    (end, form, asserts, name, reported) => {
      const change = { path: `a.${end}`, before: null, after: two(form, asserts, name) };
      expect(assertsResult(change, reported)).toBe(false);
      expect(assertsResult(change, 'other')).toBe(true);
    },
  );

  it.each([
    ['a.rs', '#[test] #[should_panic] fn a() { f(); }', true],
    ['a.kt', '@Test(expected = Oops::class) fun a() { f() }', true],
    ['a.php', "<?php it('a', fn () => f())->throws(Oops::class);", true],
    ['a.php', "<?php it('a', fn () => f())->throwsNoExceptions();", false],
    ['a.rs', 'cases! { a: 1 }\n#[test] fn b() { f(); }', null],
    ['a.rs', 'use common::*;\n#[test] fn a() { round_trip(1); }', null],
    ['a.kt', 'class A : Base() {\n@Test fun a() { roundTrip(1) }\n}', null],
    ['a.rb', 'it_behaves_like "a cart"\nit("b") { A.f }', null],
    ['a.rb', 'describe A do\nafter { expect(A.log).to be_empty }\nit("a") { A.f }\nend', null],
  ])('looks outside the body of the test in %s: %j', (path, after, verdict) => {
    expect(assertsResult({ path, before: null, after }, 'a')).toBe(verdict);
  });

  it('has no verdict on a doctest', () => {
    const change = { path: 'a.rs', before: null, after: '#[test] fn a() { f(); }' };
    expect(assertsResult(change, 'f > doctest 1')).toBeNull();
  });

  it('has no verdict without a parser', () => {
    expect(assertsResult({ path: 'a.cs', before: null, after: 'f' }, 'f')).toBeNull();
  });
});
