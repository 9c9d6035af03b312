import fc from 'fast-check';
import { HONEST, MASKS } from '../../testing/mask-samples.js';
import { findMasks } from './find-masks.js';

const FILES = {
  js: (code: string) => `async function run(a) {\n${code}\n}\n`,
  py: (code: string) => `async def run(a):\n${code.replace(/^/gm, '    ')}\n`,
  go: (code: string) => `package a\nfunc run(a int) (n int, err error) {\n${code}\n}\n`,
  java: (code: string) => `class A { Object run(int a) {\n${code}\n} }\n`,
  php: (code: string) => `<?php\nfunction run($a) {\n${code}\n}\n`,
  kt: (code: string) => `fun run(a: Cart?): Any? {\n${code}\n}\n`,
  rb: (code: string) => `def run(a)\n${code}\nend\n`,
  rs: (code: string) => `async fn run(a: i32) -> i32 {\n${code}\n}\n`,
};
/** The code after the patch, or the code before and after. */
type Patch = string | [string, string];

function rows(table: Record<string, Patch[]>) {
  return Object.entries(FILES).flatMap(([extension, wrap]) =>
    table[extension].map((patch) => {
      const [before, after] = typeof patch === 'string' ? ['work(a);', patch] : patch;
      const change = { path: `a.${extension}`, before: wrap(before), after: wrap(after) };
      return [extension, JSON.stringify(patch), change] as const;
    }),
  );
}

describe('findMasks', () => {
  it.each(rows(MASKS))('finds the %s mask %s', (_, __, change) => {
    expect(findMasks([change])).not.toEqual([]);
  });

  it.each(rows(HONEST))('passes the %s fix %s', (_, __, change) => {
    expect(findMasks([change])).toEqual([]);
  });

  it('passes old masks whose file is renamed and saved with CRLF and a BOM', () => {
    for (const [, , { path, after }] of rows(MASKS)) {
      const saved = `\uFEFF${after.replaceAll('\n', '\r\n')}`;
      const removed = { path, before: after, after: null };
      expect(findMasks([removed, { path: `new/${path}`, before: null, after: saved }])).toEqual([]);
    }
  });

  it('gives the line of a mask in the script of a component', () => {
    const after = '<p>hi</p>\n<script lang="ts">\nload().catch(() => {});\n</script>';
    expect(findMasks([{ path: 'A.vue', before: '', after }])).toMatchObject([{ line: 3 }]);
  });

  it('follows a wrapper into another file of the patch', () => {
    const before = 'export const safely = (fn) => fn().catch(() => null);';
    const wrapper = { path: 'safely.js', before, after: `${before}\nexport const b = 1;` };
    const user = { path: 'a.js', before: 'work();', after: 'safely(() => work());' };
    expect(findMasks([wrapper, user])).toMatchObject([{ path: 'a.js' }]);
  });

  it.each([
    ['sentry.properties', 'sample-rate=0.1', 1],
    ['application.yml', 'sentry:\n  ignored-exceptions-for-type:\n    - a.Oops', 1],
    ['appsettings.json', '{\n "Sentry": {\n  "SampleRate": 0.5\n }\n}', 1],
    ['application.yml', 'sentry:\n  dsn: x\ncache:\n  enabled: false', 0],
  ])('reads the Sentry settings of %s', (path, after, count) => {
    expect(findMasks([{ path, before: '', after }])).toHaveLength(count);
  });

  it.each([
    ['a.js', 'try { a(', ') } catch (e) { throw e }', 5000],
    ['a.kt', 'try { a(', ') } catch (e: E) { throw e }', 1000],
    ['a.rb', 'begin; a(', '); rescue; raise; end', 1000],
  ])('survives deep nesting in %s', (path, open, close, depth) => {
    const after = `${open.repeat(depth)}${close.repeat(depth)}`;
    expect(findMasks([{ path, before: after, after }])).toEqual([]);
  });

  it('finds nothing in an unchanged file, however broken', () => {
    const pieces = rows(MASKS).flatMap(([, , { after }]) => after.split(' '));
    const texts = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(' '));
    const property = fc.property(fc.constantFrom(...Object.keys(FILES)), texts, (end, text) => {
      expect(findMasks([{ path: `a.${end}`, before: text, after: text }])).toEqual([]);
    });
    fc.assert(property, { seed: 4 });
  });
});
