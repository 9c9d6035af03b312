import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { markdownLine } from './markdown-line.js';
import { markdownProse } from './markdown-prose.js';
import { markdownCode, markdownFence, markdownText } from './markdown-text.js';
import { oneLine } from './plain-text.js';

const RUNS = { seed: 7, numRuns: 300 };
const hostile = fc.string({
  maxLength: 24,
  size: 'max',
  unit: fc.constantFrom(
    ...'` ` `` ``` ~~~ ~ * ** _ \\ \\ | # [ ] ( ) ! < > & $ : - = . a b 1 1. :- ---'.split(' '),
    ...'@ @octocat &#64; &#10; #1 GH-1 o/r#1 closes <img> <!-- --> [^1] [x]: ![a](b)'.split(' '),
    ...['https://a.example/issues/1', 'www.a.example', '[a](b)', '😀', '\0'],
    ...[' ', ' ', ' ', '\n', '\n', '\n\n', '\n- ', '\n> ', '\n# ', '    ', '\t', '\r\n'],
  ),
});

/** The judge is micromark, which the code under test does not use. */
function parse(markdown: string): Nodes[] {
  const flatten = (node: Nodes): Nodes[] =>
    'children' in node ? [node, ...node.children.flatMap(flatten)] : [node];
  return flatten(
    fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }),
  );
}

function shown(node: Nodes): string {
  if ('children' in node) return node.children.map(shown).join('');
  return 'value' in node ? node.value : '';
}

function expectInert(nodes: Nodes[], allowed: string[]): void {
  const types = ['root', 'paragraph', 'text', 'inlineCode', ...allowed];
  expect(nodes.filter(({ type }) => !types.includes(type))).toEqual([]);
  const prose = nodes.filter(({ type }) => type === 'text').map(shown);
  expect(prose.join(' ')).not.toMatch(/[@$]|#\d|\bGH-\d|:\/\//);
}

function cellsOf(cell: string): string[] {
  const nodes = parse(`| a | b |\n| - | - |\n| ${cell} | end |`);
  expectInert(nodes, ['table', 'tableRow', 'tableCell']);
  return nodes.filter(({ type }) => type === 'tableCell').map(shown);
}

describe('markdownText', () => {
  it.each([
    "TypeError: Cannot read properties of undefined (reading 'x')",
    'snake_case in window.onload, 3 > 2 && a = b',
  ])('leaves %j as it is', (text) => {
    expect(markdownText(text)).toBe(text);
  });

  it('puts mentions and references in code spans', () => {
    expect(markdownText('a|b (@acme/team) closes\n#1.')).toBe('a\\|b (`@acme/team`) closes `#1`.');
  });

  it('shows any text literally in a paragraph, heading, list item and table cell', () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const markdown = markdownText(text);
        const nodes = parse(`${markdown}\n\n## ${markdown}\n\n- ${markdown}`);
        expectInert(nodes, ['heading', 'list', 'listItem']);
        expect(nodes.slice(0, 1).map(shown)).toEqual([oneLine(text).repeat(3)]);
        expect(cellsOf(markdown)).toEqual(['a', 'b', oneLine(text), 'end']);
      }),
      RUNS,
    );
  });

  it('escapes long text wherever its pieces meet', () => {
    for (let length = 245; length < 260; length++) {
      const text = `${'a'.repeat(length)}\\*<b>&amp;\\\\[x](y)`;
      expect(cellsOf(markdownText(text))[2]).toBe(text);
    }
  });
});

describe('markdownLine', () => {
  it.each([
    ['`total()` reads `a[0]` of *items*', '`total()` reads `a[0]` of \\*items\\*'],
    ['``a`b`` and\n`@x <b>`', '``a`b`` and `@x <b>`'],
    ['one ` <b> @octocat', 'one \\` \\<b> `@octocat`'],
    ['`a`@octocat', '`a@octocat`'],
  ])('turns %j into %j', (text, expected) => {
    expect(markdownLine(text)).toBe(expected);
  });

  it('leaves nothing live, and no span open for the next line', () => {
    fc.assert(
      fc.property(hostile, hostile, (one, other) => {
        const [first, second] = [markdownLine(one), markdownLine(other)];
        expectInert(parse(`a ${first}\nb ${second}\n\n- ${first}`), ['list', 'listItem']);
      }),
      { ...RUNS, numRuns: 1000 },
    );
  });
});

describe('markdownCode', () => {
  it('makes one span, which splits no table row', () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const types = parse(markdownCode(`x${text}`)).map(({ type }) => type);
        expect(types).toEqual(['root', 'paragraph', 'inlineCode']);
        expect(cellsOf(markdownCode(text, { inTable: true })).slice(3)).toEqual(['end']);
      }),
      RUNS,
    );
  });

  it('shows a pipe in a table, and nothing for blank text', () => {
    expect(cellsOf(markdownCode('a || `b`', { inTable: true }))[2]).toBe('a || `b`');
    expect(markdownCode(' \n')).toBe('');
  });
});

describe('markdownFence', () => {
  it('cannot be closed by its text or its language', () => {
    fc.assert(
      fc.property(hostile, hostile, (text, language) => {
        const types = parse(`${markdownFence(text, language)}\n# end`).map(({ type }) => type);
        expect(types).toEqual(['root', 'code', 'heading', 'text']);
      }),
      RUNS,
    );
  });

  it('keeps indentation, and needs no fence longer than GitHub counts', () => {
    expect(markdownFence('  a\r\n```\r\n', 'ts')).toBe('````ts\n  a\n```\n````');
    expect(markdownFence('`'.repeat(300))).not.toContain('`'.repeat(80));
  });
});

describe('markdownProse', () => {
  it.each([
    'The **total** of `cart.items` is *empty* in load_cart.\n\nSee `@types/node`.',
    '- one\n  - nested\n- two\n\n3. three\n4. four',
    '1. Run:\n\n   ```sh\n   npm test # @all\n   ```\n\n2. Read.',
    '> quoted\n> twice',
  ])('keeps %j', (text) => {
    expect(markdownProse(text)).toBe(text);
  });

  it.each([
    ['## Cause', '**Cause**'],
    ['[docs](https://a.example)', 'docs (`https://a.example`)'],
    ['![pixel](https://a.example/p.png)', 'pixel (`https://a.example/p.png`)'],
    ['&#64;octocat \\@all', '`@octocat` `@all`'],
    ['<!-- hidden -->', '\\<!-- hidden -->'],
    ['```math\nx', '```\nx\n```'],
    ['a | b\n--|--\n1 | 2', '```\na | b\n--|--\n1 | 2\n```'],
  ])('turns %j into %j', (text, expected) => {
    expect(markdownProse(text)).toBe(expected);
  });

  it('loses nothing that is nested very deeply', () => {
    expect(markdownProse(`${'> '.repeat(50)}deep`)).toContain('deep');
  });

  it('leaves nothing live and nothing open', () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const nodes = parse(`${markdownProse(text)}\n\n# end`);
        expect(nodes.at(-2)?.type).toBe('heading');
        const kept = ['list', 'listItem', 'blockquote', 'code', 'emphasis', 'strong'];
        expectInert(nodes.slice(1, -2), kept);
      }),
      RUNS,
    );
  });

  it('changes nothing the second time', () => {
    fc.assert(
      fc.property(hostile, (text) => {
        const once = markdownProse(text);
        expect(markdownProse(once)).toBe(once);
      }),
      RUNS,
    );
  });
});
