import { address, addressWith } from './dashboard-address.js';
import { byId, control, html } from './dashboard-dom.js';
import { setText } from './dashboard-update.js';

const ALL = 'All repositories';

const field = control('picker', HTMLInputElement);
const period = control('period', HTMLSelectElement);
const list = byId('picker-options');

/** @type {string[]} */
let names = [];
/** The names in the open list. An empty one stands for all. */
let offered = [''];
let active = 0;

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  byId('picker-popup').hidden = !isOpen;
  field.ariaExpanded = String(isOpen);
  if (!isOpen) field.removeAttribute('aria-activedescendant');
}

/** @param {number} index */
function activate(index) {
  active = index;
  [...list.children].forEach((option, at) => (option.ariaSelected = String(at === index)));
  const option = list.children[index];
  if (!option) return field.removeAttribute('aria-activedescendant');
  field.setAttribute('aria-activedescendant', option.id);
  option.scrollIntoView({ block: 'nearest' });
}

/** @param {string} typed Part of a name. A whole name comes first, before those that contain it. */
function offer(typed) {
  const part = typed.trim().toLowerCase();
  /** @param {string} name */
  const rank = (name) => (name.toLowerCase() === part ? 0 : 1);
  const matching = names.filter((name) => name.toLowerCase().includes(part));
  offered = part ? matching.toSorted((a, b) => rank(a) - rank(b)) : ['', ...names];
  list.replaceChildren(
    ...offered.map((name, index) =>
      Object.assign(html('li', name || ALL), {
        id: `picker-option-${index}`,
        role: 'option',
        onclick: () => pick(name),
      }),
    ),
  );
  list.hidden = offered.length === 0;
  setText(byId('picker-answer'), offered.length ? '' : `No repository matches "${typed.trim()}".`);
  setOpen(true);
  activate(0);
}

function offerAll() {
  field.select();
  offer('');
  activate(Math.max(0, offered.indexOf(address().repository)));
}

/** @param {string} repository */
function pick(repository) {
  location.assign(addressWith({ repository }));
  showPicked();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isOpen = field.ariaExpanded === 'true';
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const name = offered[active];
  if (step) {
    event.preventDefault();
    if (isOpen) activate((active + step + offered.length) % offered.length);
    else offerAll();
  } else if (event.key === 'Enter' && isOpen && name !== undefined) {
    pick(name);
  } else if (event.key === 'Escape') {
    showPicked();
  }
}

/** Text that picked nothing is dropped, so that the field always names what the page shows. */
export function showPicked() {
  const { repository, days } = address();
  field.value = repository;
  period.value = `${days}`;
  document.title = repository ? `${repository} · bugbot` : 'bugbot';
  setOpen(false);
}

/** @param {string[]} configured */
export function offerRepositories(configured) {
  names = configured.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  field.oninput = () => offer(field.value);
  field.onclick = offerAll;
  field.onkeydown = onKey;
  field.onblur = showPicked;
  // The field keeps the focus, or the list would close before the click.
  list.onmousedown = (event) => event.preventDefault();
  period.onchange = () => location.assign(addressWith({ days: Number(period.value) }));
}
