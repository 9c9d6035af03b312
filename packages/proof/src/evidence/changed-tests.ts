import { createHash } from 'node:crypto';
import { parse, type SourceChange } from '@bugbot/syntax/internal';
import { diffLines } from 'diff';
import { TEST_RULES } from './assertions/languages/languages.js';
import { testsNamed } from './assertions/tests-named.js';
import type { ChangedTest } from './proof.js';
import type { Result } from './results.js';

/** An existing test that a patch gives another expectation, or another name as well. */
export interface Rewrite {
  old: Result;
  /** The test in its place. It fails on the old code, and passes with the patch. */
  successor: Result;
}

/**
 * `edits` are the patch's changes to the test side. The id stays the same through a change of
 * layout or of other tests, so that a person's word outlasts a rebase.
 */
export function changedTest(key: string, rewrite: Rewrite, edits: SourceChange[]): ChangedTest {
  const { file, name } = rewrite.old;
  const own = edits.filter(({ path }) => file === null || path === file);
  // An expectation may also lie outside its test: in a table, a fixture or a snapshot.
  const { before, after } =
    own.map((edit) => changedSource(edit, rewrite)).find(Boolean) ??
    changedText(edits.filter((edit) => edit.before !== null));
  const change = [before, after].map((text) => text.replace(/\s+/g, ''));
  return { id: `${digest(key)}-${digest(JSON.stringify(change))}`, file, name, before, after };
}

/** Whether one of `changes` is a change to the test with this key. */
export function concerns(changes: readonly ChangedTest[], key: string): boolean {
  return changes.some(({ id }) => id.startsWith(`${digest(key)}-`));
}

function changedSource(edit: SourceChange, { old, successor }: Rewrite) {
  const before = sourceOf(edit.path, edit.before, old);
  const after = sourceOf(edit.path, edit.after, successor);
  return before && after && before !== after ? { before, after } : null;
}

function sourceOf(path: string, text: string | null, { name }: Result): string {
  const source = parse(path, text);
  if (!source) return '';
  const tests = source.nodes.flatMap((node) => TEST_RULES[source.language].testAt(node) ?? []);
  return (testsNamed(tests, name) ?? [])
    .map(({ node: { offset, endOffset } }) => {
      const line = source.text.slice(source.text.lastIndexOf('\n', offset) + 1, offset);
      const indent = /^\s*/.exec(line)?.[0] ?? '';
      return source.text.slice(offset, endOffset).trimEnd().replaceAll(`\n${indent}`, '\n');
    })
    .join('\n\n');
}

function changedText(edits: SourceChange[]) {
  const parts = edits.flatMap(({ before, after }) => diffLines(before ?? '', after ?? ''));
  const linesThatAre = (side: 'added' | 'removed') =>
    parts.flatMap((part) => (part[side] ? part.value.trimEnd() : [])).join('\n');
  return { before: linesThatAre('removed'), after: linesThatAre('added') };
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}
