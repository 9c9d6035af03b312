/** @import { Run } from '../src/dispatch.js' */
/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {(Child | Child[])[]} Children */
/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function control(id, kind) {
  const node = document.getElementById(id);
  if (node instanceof kind) return node;
  throw new Error(`The page has no ${kind.name} named ${id}.`);
}

/** @param {string} id */
export const byId = (id) => control(id, HTMLElement);

/**
 * Strings become text nodes. Children that are null, false or empty are left out.
 * @template {Element} Kind
 * @param {Kind} node
 * @param {Attributes} attributes
 * @param {Children} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

/**
 * `name` may end in classes, as in `p.notice.bad`.
 * @param {string} name
 * @param {Children} children
 */
export function html(name, ...children) {
  const [tag = '', ...classes] = name.split('.');
  return fill(document.createElement(tag), { class: classes.join(' ') }, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * Plain text, unless `url` is http(s).
 * @param {string} url
 * @param {string} text
 */
export function outsideLink(url, text) {
  if (!/^https?:\/\//i.test(url)) return html('span', text);
  return fill(link(url, text), { target: '_blank', rel: 'noreferrer' }, []);
}

/**
 * Text in which each http(s) URL is a link. Punctuation at a URL's end belongs to the sentence.
 * @param {string | null | undefined} text
 * @returns {Child[]}
 */
export function linkedText(text) {
  return (text ?? '')
    .split(/(https?:\/\/[^\s<>"`]*[\w/=#-])/)
    .map((part, index) => (index % 2 ? outsideLink(part, part) : part));
}

/**
 * @param {string} summary
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function foldedTable(summary, headings, rows) {
  /** @type {(tag: string, cells: string[]) => HTMLElement} */
  const row = (tag, cells) =>
    html(
      'tr',
      cells.map((cell) => html(tag, cell)),
    );
  const body = html(
    'tbody',
    rows.map((cells) => row('td', cells)),
  );
  return html(
    'details',
    html('summary', summary),
    html('table', html('thead', row('th', headings)), body),
  );
}

/**
 * A screen reader repeats a live region each time that it is written.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(url: string, text: string) => HTMLElement} */
export const link = (url, text) => fill(html('a'), { href: url }, [text]);

/**
 * Leaves equal content alone, and with it the user's selection.
 * @param {Element | null} parent
 * @param {Node} child
 */
export function setChild(parent, child) {
  if (parent && !child.isEqualNode(parent.firstChild)) parent.replaceChildren(child);
}

/**
 * Keeps one row for each run, so that focus outlives an update. Focus in a row that goes passes to
 * the section's heading: on the next row, a second key press would cancel the wrong run.
 * @param {Element} list
 * @param {Run[]} runs
 * @param {(run: Run) => Element} create
 * @param {(row: Element, run: Run) => void} [update]
 */
export function syncRows(list, runs, create, update = () => {}) {
  const focused = list.contains(document.activeElement) ? document.activeElement : null;
  const rows = new Map([...list.children].map((row) => [row.getAttribute('data-id'), row]));
  /** @type {Set<string | null>} */
  const ids = new Set(runs.map(({ id }) => id));
  for (const [id, row] of rows) if (!ids.has(id)) row.remove();
  runs.forEach((run, index) => {
    const row = rows.get(run.id) ?? fill(create(run), { 'data-id': run.id }, []);
    update(row, run);
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
  if (!focused || focused === document.activeElement) return;
  const heir = focused.isConnected ? focused : list.closest('section')?.querySelector('h2');
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
