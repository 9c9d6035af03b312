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
 * @param {string | null} url
 * @param {string} text
 */
export function outsideLink(url, text) {
  if (!url || !/^https?:\/\//i.test(url)) return html('span', text);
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

/** @type {(url: string, text: string) => HTMLElement} */
export const link = (url, text) => fill(html('a'), { href: url }, [text]);
