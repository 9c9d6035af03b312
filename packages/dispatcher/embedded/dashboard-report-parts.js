/** @import { Child } from './dashboard-dom.js' */
import { html, linkedText } from './dashboard-dom.js';

/** @type {(text: string | null | undefined) => Child} */
export const prose = (text) => text && html('p.prose', linkedText(text));

/** @type {(tone: string, text: string | null | undefined) => Child} */
export const notice = (tone, text) => text && html(`p.notice.${tone}`, linkedText(text));

/**
 * Nothing, where there are no rows.
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
export function section(title, rows) {
  return rows.length ? [html('h3', `${title} (${rows.length})`), html('ul.rows', rows)] : [];
}

/**
 * One topic of an issue. Nothing, where it has no content.
 * @param {string} title
 * @param {Child[]} content
 */
export function topic(title, ...content) {
  return content.some(Boolean) && html('div.stack', html('h4', title), content);
}

/**
 * @param {boolean} isOpen
 * @param {Child[]} summary
 * @param {Child} content
 */
export function folded(isOpen, summary, content) {
  const node = html('details', html('summary', summary), content);
  node.toggleAttribute('open', isOpen);
  return node;
}
