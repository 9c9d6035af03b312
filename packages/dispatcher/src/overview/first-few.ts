import type { Listed } from '../overview.js';

const ITEMS_SHOWN = 20;

export function firstFew<Item>(items: Item[]): Listed<Item> {
  return { count: items.length, items: items.slice(0, ITEMS_SHOWN) };
}
