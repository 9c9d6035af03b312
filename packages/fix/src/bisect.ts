/** The first item up to which `holds` is true. It is taken to be true of the whole list. */
export async function bisect<Item>(
  items: Item[],
  holds: (upTo: Item[]) => Promise<boolean>,
): Promise<Item | undefined> {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (await holds(items.slice(0, middle + 1))) high = middle;
    else low = middle + 1;
  }
  return items[high];
}
