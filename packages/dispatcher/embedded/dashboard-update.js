// The page is redrawn each second. These change only what differs, so that the focus, the selection
// and an open fold outlive it.
/** @import { Child } from './dashboard-dom.js' */

/**
 * A screen reader repeats a live region each time that it is written.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * An element that stays keeps its event handlers.
 * @param {ChildNode} shown
 * @param {Node} fresh
 */
function update(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  const isAlike = shown.nodeName === fresh.nodeName;
  if (!(isAlike && shown instanceof Element && fresh instanceof Element)) {
    return shown.replaceWith(fresh);
  }
  for (const name of shown.getAttributeNames()) {
    if (name !== 'open' && !fresh.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    shown.setAttribute(name, fresh.getAttribute(name) ?? '');
  }
  setChildren(shown, [...fresh.childNodes]);
}

/**
 * @param {Element} parent
 * @param {Exclude<Child, string>[]} children
 */
export function setChildren(parent, children) {
  const shown = [...parent.childNodes];
  const fresh = children.flatMap((child) => child || []);
  fresh.forEach((child, index) => {
    const old = shown[index];
    if (old) update(old, child);
    else parent.append(child);
  });
  for (const old of shown.slice(fresh.length)) old.remove();
}

/**
 * Keeps one row for each id. Focus in a row that goes passes to the section's heading: on the next
 * row, a second key press would cancel the wrong run.
 * @template {{ id: string }} Item
 * @param {Element} list
 * @param {Item[]} items
 * @param {(item: Item) => Element} rowOf
 */
export function syncRows(list, items, rowOf) {
  const focused = list.contains(document.activeElement) ? document.activeElement : null;
  const rows = new Map([...list.children].map((row) => [row.getAttribute('data-id'), row]));
  /** @type {Set<string | null>} */
  const ids = new Set(items.map(({ id }) => id));
  for (const [id, row] of rows) if (!ids.has(id)) row.remove();
  items.forEach((item, index) => {
    const fresh = rowOf(item);
    fresh.setAttribute('data-id', item.id);
    const row = rows.get(item.id) ?? fresh;
    update(row, fresh);
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  });
  if (!focused || focused === document.activeElement) return;
  const heir = focused.isConnected ? focused : list.closest('section')?.querySelector('h2');
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}
