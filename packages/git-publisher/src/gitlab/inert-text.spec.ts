import { markdownCode, markdownFence, markdownProse, markdownText } from '@bugbot/core/internal';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { inertText, inertTitle } from './inert-text.js';

// A model of what GitLab acts on, on another Markdown parser than the one under test.

const REFERENCE =
  /[!#&$]\d|[%~]["\w]|@\w|\bGL-\d|\[(?:issue|vulnerability|feature_flag):\d+\]|\*iteration:\d|\[\[.+\]\]|\[TOC\]|\{\+.*\+\}|\w\/\w+>/g;
const CLOSING =
  /\b(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|implement(?:s|ed|ing)?):? +(?:issues? +)?(?:[\w/]*#\d|GL-\d|https?:)/gi;

const parse = (text: string) =>
  fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });

function nodesIn(node: Nodes): Nodes[] {
  return [node, ...('children' in node ? node.children.flatMap(nodesIn) : [])];
}

/** The source lines of top-level paragraphs that start with a slash. */
function quickActionsIn(body: string): string[] {
  const text = body.replaceAll('\r', '');
  const lines = text.split('\n');
  return parse(text)
    .children.filter(({ type }) => type === 'paragraph')
    .flatMap(({ position }) => lines.slice((position?.start.line ?? 1) - 1, position?.end.line))
    .filter((line) => /^\/\w/.test(line));
}

/** An escaped sigil is an element of its own there, which `¤` stands for here. */
function referencesIn(body: string): string[] {
  const marked = body.replace(/\\([^])/g, (all, next: string) =>
    '$%#&@!~^'.includes(next) ? '¤' : all,
  );
  return nodesIn(parse(marked)).flatMap((node) =>
    node.type === 'text' ? (node.value.match(REFERENCE) ?? []) : [],
  );
}

/** What a reader sees, block by block. */
function shown(body: string): string[] {
  return nodesIn(parse(body)).map((node) =>
    'value' in node ? node.value.replaceAll('\u2060', '').replaceAll('\u00A0', ' ') : node.type,
  );
}

const unit = fc.constantFrom(
  ...['/merge', '/CLOSE', '\n/approve', '/', '\r', '\n', '\n', '\n\n', ' ', ' ', '    ', '\t'],
  ...['`', '``', '```', '\n```\n', '~~~', '> ', '>>>', '- ', '1. ', '# ', ': ', '---', '|', '\\'],
  ...['\n|a|b|\n|-|-|\n', '<details>', '<!--', '-->', '*', '**', '_', '[', ']', '"', 'a', '12'],
  ...['!', '#', '&', '%', '~', '$', '@', '^', 'all', 'a/b', '>', '&#33;', '&#x31;', '&amp;'],
  ...['Closes ', 'fixing: ', 'issue ', 'GL-1', '[issue:1]', '*iteration:1', '[[_TOC_]]', '[TOC]'],
  ...['{+', '+}', '::include{file=a}'],
);
const anyText = fc.string({ unit, maxLength: 16, size: 'max' });
/** Untrusted text in each place that a template has for it. */
const finishedText = anyText.chain((text) =>
  fc.constantFrom(
    markdownProse(text),
    `### ${markdownText(text)}\n\n${markdownText(text)}\n\n- ${markdownCode(text)}`,
    `| a | b |\n| - | - |\n| ${markdownCode(text, { inTable: true })} | ${markdownText(text)} |`,
    `<details><summary>a</summary>\n\n${markdownFence(text)}\n\n</details>`,
  ),
);
const RUNS = { seed: 19, numRuns: 400 };

describe('inertText', () => {
  test.each([
    ['/merge', '\\/merge'],
    ['Text\n/MERGE now', 'Text\n\\/MERGE now'],
    ['\r/mer\rge\r\n', '\\/merge\n'],
    ['> quoted\n\n/close', '> quoted\n\n\\/close'],
    ['`open\n/merge\n`', '\\`open\n\\/merge\n\\`'],
    ['<details>\n```\n\n/merge\n```', '<details>\n```\n\n\\/merge\n```'],
    ['>>>\n```\n>>>\n/merge\n```', '> > >\n```\n>>>\n/merge\n```'],
    ['!12 #12 &12 $12 a/b/c!12', '\\!12 \\#12 \\&12 \\$12 a/b/c\\!12'],
    ['%v1 ~bug %"a b" @all ^alert#1', '\\%v1 \\~bug \\%"a b" \\@all ^alert\\#1'],
    ['&#33;12 !&#x31;', '\\!12 \\!&#x31;'],
    ['\\[vulnerability:1\\] [[_TOC_]]', '\\[\u2060vulnerability:1\\] [\u2060[_TOC_]]'],
    ['::include{file=a.md}', '\\::include{file=a.md}'],
    ['+++\na\n+++', '\\+++\na\n+++'],
    ['```plantuml\nA -> B\n```', '```text\nA -> B\n```'],
    ['| a | b |\n| - | - |\n| `x | !1` |', '| a | b |\n| - | - |\n| \\`x | \\!1\\` |'],
    ['```\nError: closes #1\n```', '```\nError: closes\u00A0#1\n```'],
  ])('turns %j into %j', (text, inert) => {
    expect(inertText(text)).toBe(inert);
  });

  test.each([
    '<!-- bugbot {"version":1,"branch":"a/b!1~c%d@e"} -->\nFixes SHOP-7.',
    '<!-- bugbot-review 1 a+/9== -->\n### No findings',
    '[SHOP-7](https://sentry.example/issues/7/?q=a%20b&1=~x#12) and https://gl-1.example/a%2Fb',
    '> [!WARNING]\n> **A draft!** 50% of a & b',
    '<sub>Comment: `/bugbot drop <short id>` · `!12`</sub>',
    '- a\n\n  ```js\n  /merge !12\n  ```',
    '```suggestion:-1+0\n// closes #1\n/merge\n```',
  ])('leaves %j as it is', (text) => {
    expect(inertText(text)).toBe(text);
  });

  test('the model finds what is live in text that was escaped for GitHub alone', () => {
    const text = markdownProse('/merge\n\n!12 %v1 [issue:1] `closes #1`');

    expect(quickActionsIn(text)).toEqual(['/merge']);
    expect(referencesIn(text)).toEqual(['!1', '%v', '[issue:1]']);
    expect(text.match(CLOSING)).toEqual(['closes #1']);
  });

  test('no text runs a quick action or closes an issue, and a second pass changes nothing', () => {
    fc.assert(
      fc.property(fc.oneof(anyText, finishedText), (text) => {
        const inert = inertText(text);

        expect(quickActionsIn(inert)).toEqual([]);
        expect(inert.match(CLOSING)).toBeNull();
        expect(inertText(inert)).toBe(inert);
      }),
      RUNS,
    );
  });

  test('finished text refers to nothing, and reads as before', () => {
    fc.assert(
      fc.property(finishedText, (text) => {
        expect(referencesIn(inertText(text))).toEqual([]);
        expect(shown(inertText(text))).toEqual(shown(text));
      }),
      RUNS,
    );
  });
});

describe('inertTitle', () => {
  test('leaves an ordinary title as it is', () => {
    const title = "fix(sentry): SHOP-7 TypeError: Cannot read 'x' of undefined!";

    expect(inertTitle(title)).toBe(title);
  });

  test('no title refers to anything or closes an issue, and each reads as before', () => {
    fc.assert(
      fc.property(anyText, (title) => {
        const inert = inertTitle(title);

        expect([inert.match(REFERENCE), inert.match(CLOSING)]).toEqual([null, null]);
        expect(inert.replaceAll('\u2060', '').replaceAll('\u00A0', ' ')).toBe(title);
        expect(inertTitle(inert)).toBe(inert);
      }),
      RUNS,
    );
  });
});
