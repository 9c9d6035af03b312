import type { BoundedRedactor } from './bounded-redactor.js';
import type { Notation } from './shape-of.js';

/** Those of `texts` that the repository holds, in any letter case. */
export type FindStrings = (texts: string[]) => Promise<string[]>;

const MAX_LENGTH = 80;
const MAX_WANTED = 500;
const MAX_WITHHELD_LENGTH = 1000;
/** A shorter one, such as `1`, is equal to too much by chance. */
const MIN_WITHHELD_LENGTH = 3;
/** More decimals could be a place on a map. */
const SMALL_NUMBER = /^-?\d{1,3}(?:\.\d{1,2})?$/;
const BOOLEAN = /^(?:true|false)$/i;
/** A repository's lock files and data hold most runs of digits by chance. */
const LETTER = /\p{L}/u;
const UNPRINTABLE = /[\p{C}\u2028\u2029]/u;

/**
 * Decides which of one event's values are shown in the place of their shapes. Ask it about all of
 * them, call `lookUp`, and ask again: only then are the answers right.
 */
export class ShownValues {
  readonly #clean: BoundedRedactor;
  readonly #wanted = new Set<string>();
  readonly #withheld = new Set<string>();
  #found = new Set<string>();

  constructor(clean: BoundedRedactor) {
    this.#clean = clean;
  }

  /** A password that was copied to a variable with a harmless name is still a password. */
  withhold(value: unknown, notation: Notation): void {
    const text = textOf(value, notation)?.slice(0, MAX_WITHHELD_LENGTH).toLowerCase() ?? '';
    for (const part of [text, ...text.split(/[\s;,=]+/)]) {
      if (part.length >= MIN_WITHHELD_LENGTH) this.#withheld.add(part);
    }
  }

  shows(value: unknown, notation: Notation): boolean {
    const text = textOf(value, notation);
    if (typeof value === 'boolean') return true;
    if (text === null || text.length > MAX_LENGTH || UNPRINTABLE.test(text)) return false;
    // A stray space may be the bug, so it is shown, though not searched for.
    const bare = text.trim();
    if (BOOLEAN.test(bare)) return true;
    if (this.#withheld.has(bare.toLowerCase())) return false;
    if (SMALL_NUMBER.test(bare)) return true;
    if (!LETTER.test(bare)) return false;
    if (this.#wanted.size < MAX_WANTED) this.#wanted.add(bare);
    return this.#found.has(bare) && this.#clean(bare, MAX_LENGTH) === bare;
  }

  async lookUp(find: FindStrings): Promise<void> {
    this.#found = new Set(await find([...this.#wanted]));
  }
}

function textOf(value: unknown, notation: Notation): string | null {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') return null;
  return notation === 'python' && /^(?:'.*'|".*")$/.test(value) ? value.slice(1, -1) : value;
}
