import {
  markdownCode,
  markdownFence,
  markdownLine,
  markdownProse,
  markdownText,
} from '@bugbot/core/internal';
import Handlebars from 'handlebars';

/** A helper hides a field of the same name, which a template then reads as `this.line`. */
const HELPERS = {
  text: (text: string) => markdownText(text),
  line: (text: string) => markdownLine(text),
  prose: (text: string) => markdownProse(text),
  code: (text: string) => markdownCode(text),
  cell: (text: string) => markdownCode(text, { inTable: true }),
  fence: (text: string) => markdownFence(text, 'text'),
  is: (one: unknown, other: unknown) => one === other,
};

/**
 * A template escapes nothing by itself. Untrusted text goes through `text`, `prose`, `code`, `fence`,
 * or in a table `cell`. `line` is `text` that keeps its code spans.
 */
export function markdownTemplate(
  source: string,
  ownHelpers: Record<string, (...values: never[]) => unknown> = {},
): (data: object) => string {
  const template = Handlebars.compile(source, { noEscape: true, strict: true });
  const helpers = { ...HELPERS, ...ownHelpers };
  return (data) => template(data, { helpers }).trimEnd();
}
