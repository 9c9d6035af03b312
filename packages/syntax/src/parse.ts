import type { Parser } from '@lezer/common';
import { parser as go } from '@lezer/go';
import { parser as java } from '@lezer/java';
import { parser as javascript } from '@lezer/javascript';
import { parser as php } from '@lezer/php';
import { parser as python } from '@lezer/python';
import { parser as rust } from '@lezer/rust';
import { flatten } from './flatten.js';
import type { Language, Node, Source } from './node.js';
import { normalizedSource } from './source-text.js';
import { parseKotlin } from './tree-sitter/kotlin.js';
import { parseRuby } from './tree-sitter/ruby.js';

const GRAMMARS: [RegExp, Language, (text: string) => Node[]][] = [
  [/\.[cm]?jsx?$/i, 'js', lezer(javascript.configure({ dialect: 'jsx' }))],
  [/\.([cm]?ts|vue|svelte)$/i, 'js', lezer(javascript.configure({ dialect: 'ts' }))],
  [/\.tsx$/i, 'js', lezer(javascript.configure({ dialect: 'ts jsx' }))],
  [/\.pyw?$/i, 'python', lezer(python)],
  [/\.go$/i, 'go', lezer(go)],
  [/\.java$/i, 'java', lezer(java)],
  [/\.(php|phtml)$/i, 'php', lezer(php)],
  [/\.rs$/i, 'rust', lezer(rust)],
  [/\.kts?$/i, 'kotlin', parseKotlin],
  [/\.(rb|rake|ru|jbuilder)$/i, 'ruby', parseRuby],
];

export const COMPONENT = /\.(vue|svelte)$/i;

/** Null for a language with no grammar. An absent file is an empty one. */
export function parse(path: string, content: string | null): Source | null {
  const grammar = GRAMMARS.find(([extension]) => extension.test(path));
  if (!grammar) return null;
  const [, language, read] = grammar;
  const text = COMPONENT.test(path)
    ? scriptsOf(normalizedSource(content))
    : normalizedSource(content);
  return { language, text, nodes: read(text) };
}

/** Markup is replaced by its line breaks, so that line numbers stay right. */
function scriptsOf(component: string): string {
  const parts = component.split(/(<script\b[^<>]*>|<\/script>)/);
  return parts
    .map((part, at) => (parts[at - 1]?.startsWith('<script') ? part : part.replace(/.+/g, '')))
    .join('');
}

function lezer(parser: Parser): (text: string) => Node[] {
  return (text) =>
    flatten(text, (visitor) => {
      parser.parse(text).iterate({
        enter: (span) => {
          // JavaScript's grammar gives a method of an object literal no function node.
          const isMethod = span.name === 'Property' && span.node.getChild('ParamList') !== null;
          return visitor.enter(
            isMethod ? { name: 'MethodProperty', from: span.from, to: span.to } : span,
          );
        },
        leave: visitor.leave,
      });
    });
}
