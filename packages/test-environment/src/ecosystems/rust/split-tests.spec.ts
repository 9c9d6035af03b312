import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { splitTests } from './split-tests.js';

const split = (before, after) => splitTests({ path: 'src/lib.rs', before, after });

const product = (n) => [
  `\n/// Shares.\npub fn share(a: u32) -> u32 { /* } /* nested */ */ a / ${n} } // done\n`,
  `\nconst URL: &str = "http://a/*${n}\\n#[test] fn x() {}";`,
  `\n#[cfg(not(test))]\nfn live() -> char { let _ = ${n}; '}' }`,
  `\n#[cfg(any(test, feature = "test"))]\npub fn mock() { r#"}"${n}"#; }`,
  `\n#[cfg(all(unix, any(test, windows)))]\nstruct Both([u8; ${n}]);`,
  `\nmacro_rules! twice { ($a:expr) => { $a * ${n} }; }`,
];
const tests = (n) => [
  `\n/// Docs.\n#[cfg(test)]\nmod tests {\n    use super::*;\n    #[test]\n    fn a${n}() {}\n}`,
  `\n#[tokio::test(flavor = "multi_thread")]\nasync fn b() { let Some(_) = f(${n}) else { return }; }`,
  `\n#[cfg(test)]\nmod more${n};`,
  `\n#[cfg(all(feature = "a", test))]\nuse helper::{one, two${n}};`,
  `\nproptest! { #[test] fn c(a in 0..${n}) {} }`,
  `\nmod inner { #![cfg(test)] fn d() { ${n}; } }`,
];

it('gives each side of any change the other side as it was', async () => {
  const version = fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 6, maxLength: 6 });
  const order = fc.shuffledSubarray([...Array(12).keys()], { minLength: 12 });
  const wrap = fc.constantFrom(
    (text) => text,
    (text) => `//! About.\n#![deny(missing_docs)]\n//! More.\n${text}\n`,
    (text) => `pub mod outer {\n//! Inner.\n${text}\n}\nfn end() {}\n`,
    (text) => `\uFEFF${text}\n`.replaceAll('\n', '\r\n'),
  );
  const words = (text) => text.replaceAll('// done', '').split(/\s+/).filter(Boolean);
  await fc.assert(
    fc.asyncProperty(version, version, version, version, order, wrap, async (...given) => {
      const [oldCode, newCode, oldTests, newTests, places, around] = given;
      // A test of version 0 is absent.
      const file = (code, checks) => {
        const items = [
          ...code.map((n, at) => product(n)[at]),
          ...checks.map((n, at) => (n === 0 ? '' : tests(n)[at])),
        ];
        return around(places.map((at) => items[at]).join(''));
      };
      const result = await split(file(oldCode, oldTests), file(newCode, newTests));
      expect(words(result?.withTests ?? file(oldCode, oldTests))).toEqual(
        words(file(oldCode, newTests)),
      );
      expect(words(result?.withProduct ?? file(newCode, newTests))).toEqual(
        words(file(newCode, oldTests)),
      );
      expect(await split(file(oldCode, oldTests), file(newCode, oldTests))).toBeNull();
    }),
    { seed: 14, numRuns: 100 },
  );
});

it("keeps a fix's new items out of red, and finds tests' helpers in an impl", async () => {
  const impl = (body, helper = '') => `impl Cart {\n    fn total() { ${body} }${helper}\n}\n`;
  const helper = '\n    #[cfg(test)]\n    fn empty() {}';
  const [guard, test] = ['use std::cmp;\nfn guard() {}\n', '#[test]\nfn none() {}\n'];
  expect(await split(impl('old'), `${guard}${impl('new', helper)}${test}`)).toEqual({
    withTests: impl('old', helper) + test,
    withProduct: guard + impl('new'),
  });
});

it('returns the files as they were saved where only tests changed', async () => {
  const before = '\uFEFFfn a() {}\r\n';
  const after = `${before}#[test]\r\nfn b() {}\r\n`;
  expect(await split(before, after)).toEqual({ withTests: after, withProduct: before });
  const [old, edited] = ['#![cfg(test)]\nfn a() {}', '#![cfg(test)]\nfn b() {}'];
  expect(await split(old, edited)).toEqual({ withTests: edited, withProduct: old });
  expect(await split(null, after)).toBeNull();
});
