import { ERROR, type Node } from '@bugbot/syntax/internal';
import type { File, Mask } from './language-rules.js';
import type { Version } from './read-version.js';

const DATA = /\.(jsonc?|ya?ml|toml|ini|properties|lock|xml|svg|s?css|less|txt|csv|pot?|snap)$/i;
const CATCHES =
  /\b(catch\w*|except|rescue|recover\w*|suppress|x?pcall|trap|on ?error\w*|(set|take)_hook)\b|\btry[?(]|\|\| *(true|:)|\bset \+e|exception when|SilentlyContinue/i;
const REPORTS = /\b(throw|raise|rethrow)\b|sentry/i;
const COMMENT = /^\s*(\/\/|\/?\*|#|--)/;
/** An edit this many lines below a `catch` is taken to be in its handler. */
const HANDLER_LINES = 4;

/** The patch's handlers in text that no grammar has read, known by their words. */
export function unreadHandlers(before: string, { path, text, file, locate }: Version): Mask[] {
  if (DATA.test(path) || text === '') return [];
  const [old, lines] = [before.split('\n'), text.split('\n')];
  const places = new Set(
    onlyIn(lines, old).flatMap((at) => {
      const above = Array.from({ length: HANDLER_LINES + 1 }, (_, up) => at - up);
      return above.find((index) => says(CATCHES, lines[index])) ?? [];
    }),
  );
  if (!file) {
    const lost = onlyIn(old, lines).filter((at) => says(REPORTS, old[at]));
    const added = onlyIn(lines, old).filter((at) => says(REPORTS, lines[at]));
    const message =
      'This changes how errors are handled, in a language that bugbot has no grammar for.';
    return [...places, ...lost.slice(added.length)].map((at) => ({ path, line: at + 1, message }));
  }

  const spans = unreadParts(file).map(({ offset, end }) => ({
    first: locate(offset).line,
    last: locate(file.nodes[end]?.offset ?? text.length).line,
  }));
  const message = 'This handler stands in code that the grammar could not read.';
  return [...places]
    .map((at) => ({ path, line: at + 1, message }))
    .filter(({ line }) => spans.some(({ first, last }) => first <= line && line <= last));
}

/** What holds a syntax error, and the arguments of Rust's macros. */
function unreadParts({ nodes, language }: File): Node[] {
  const parts = nodes.flatMap((node) => {
    if (node.kind === ERROR) return node.parent?.parent ? node.parent : node;
    return language === 'rust' && /^Macro(Invocation|Definition)$/.test(node.kind) ? node : [];
  });
  return [...new Set(parts)];
}

function says(words: RegExp, line = ''): boolean {
  return !COMMENT.test(line) && words.test(line.slice(0, 2000).replace(/"[^"]*"/g, ''));
}

/** The indexes of the lines that the other text lacks, or has less often. */
function onlyIn(lines: string[], others: string[]): number[] {
  const counts = new Map<string, number>();
  for (const line of others) counts.set(line.trim(), (counts.get(line.trim()) ?? 0) + 1);
  return lines.flatMap((line, at) => {
    const left = counts.get(line.trim()) ?? 0;
    counts.set(line.trim(), left - 1);
    return left > 0 || line.trim() === '' ? [] : at;
  });
}
