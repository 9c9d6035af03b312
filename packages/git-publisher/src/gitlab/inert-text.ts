import { blockLines, CLOSING_KEYWORD, type BlockLine } from '@bugbot/core/internal';
import { inertPlainText, inertProse } from './inert-references.js';

/** GitLab draws these, with PlantUML or Kroki where an administrator has set them up, or runs them as a query. */
const LIVE_LANGUAGES = new Set(
  `math mermaid glql json:table plantuml c4plantuml actdiag blockdiag bpmn bytefield d2 dbml
  diagramsnet ditaa erd excalidraw goat graphviz lini nomnoml nwdiag packetdiag pikchr rackdiag
  seqdiag structurizr svgbob symbolator tikz umlet vega vegalite wavedrom wireviz`.split(/\s+/),
);
/** GitLab turns what these marks enclose at the top of a text into a fence. */
const FRONT_MATTER = /^(\s*)(?=---|\+\+\+|;;;)/;
/** The marks of the quotes and lists that a line is in. */
const CONTAINERS = /^(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])(?=[ \t]))*/;
/** A quick action. A line is searched for one as it is written, so no other spelling runs. */
const COMMAND = /^\//;
/** `::include{…}`, and the details of a description list. */
const DIRECTIVE = /^:(?=:include|[ \t])/;
const CELL = /(?:\\\||[^|])+/g;
const COMMENT_OR_TEXT = /(<!--.*?(?:-->|$)|<\/?[a-z]+>)|[^<]+/gis;

/**
 * Disarms what GitLab acts on: quick actions, references, closing keywords and its own Markdown.
 * Code stays, but for a closing keyword; a code span counts as one only within a line.
 */
export function inertText(markdown: string): string {
  // GitLab deletes carriage returns before it looks for quick actions.
  const text = markdown.replaceAll('\r', '').replace(FRONT_MATTER, '$1\\');
  return blockLines(text)
    .map((line) => (isSuggested(line) ? line.text : withoutClosing(inertLine(line))))
    .join('\n');
}

/** A title is no Markdown, but its references are live, and it closes issues as a description does. */
export function inertTitle(title: string): string {
  return withoutClosing(inertPlainText(title));
}

function inertLine({ text, kind, language }: BlockLine): string {
  if (kind === 'code') return text;
  const marks = CONTAINERS.exec(text)?.[0] ?? '';
  // `>>>` would open a quote that a line inside a later fence can close.
  const start = marks.replace(/>{3,}/g, (run) => run.replace(/>(?=>)/g, '> '));
  const rest = text.slice(marks.length);
  if (kind === 'fence-start') {
    const name = language.toLowerCase().split(/\s/, 1).join();
    const isLive = LIVE_LANGUAGES.has(name) || LIVE_LANGUAGES.has(name.split(':', 1).join());
    return start + (isLive ? rest.replace(/[^`~].*/s, 'text') : rest);
  }
  const escaped = COMMAND.test(text) || DIRECTIVE.test(rest) ? `\\${rest}` : rest;
  if (kind === 'html') return start + escaped.replace(COMMENT_OR_TEXT, inertHtml);
  return start + (kind === 'table' ? escaped.replace(CELL, inertProse) : inertProse(escaped));
}

function inertHtml(piece: string, markup: string | undefined): string {
  return markup ?? inertPlainText(piece);
}

/** A suggestion is committed as it stands, and is only ever in a note, which closes nothing. */
function isSuggested({ kind, language }: BlockLine): boolean {
  return kind === 'code' && /^suggestion\b/.test(language);
}

/** GitLab looks for these in the source, code included, and takes only plain spaces after them. */
function withoutClosing(text: string): string {
  return text.replace(CLOSING_KEYWORD, (found) => found.replaceAll(' ', '\u00A0'));
}
