import type { BoundedRedactor } from './bounded-redactor.js';
import { HIDDEN } from './hide-secrets.js';
import { namesIdentity, namesSensitiveValue } from './sensitive-names.js';
import { shapeOf, type Notation } from './shape-of.js';
import type { ShownValues } from './shown-values.js';

export type EventDetail = 'shapes' | 'values';

const MAX_VALUES = 2000;
const MAX_DEPTH = 5;
const MAX_KEYS = 50;
const MAX_ITEMS = { shapes: 3, values: 10 };
const MAX_KEY_LENGTH = 100;
const MAX_VALUE_LENGTH = 500;
const MORE = '…';
/** In `{ name: 'password', value: 'x' }`, one field names the other. */
const NAMING_FIELDS = ['name', 'key', 'field'];
/** Bytes and letters under their indexes spell a text, and two coordinates give a place. */
const TELLING_KEY = /^(?:\d+|lat|lng|lon|age)$/i;
const OWN_KEY = /(?:^|_)(?:id|name)$|[a-z](?:Id|ID|Name)$/;

/** What the names above a value say of it. Of a `person`, a role may be shown but not a name. */
type Within = 'data' | 'person' | 'secret';

/** Redacts nested data. All calls share one budget of values, so make the important ones first. */
export class DataRedactor {
  private remaining = MAX_VALUES;

  constructor(
    private readonly clean: BoundedRedactor,
    private readonly detail: EventDetail,
    private readonly shown?: ShownValues,
    private readonly notation: Notation = 'json',
  ) {}

  record(data: object, depth = 0, within: Within = 'data'): Record<string, unknown> {
    const all: [string, unknown][] = Object.entries(data);
    const label = all.find(([key]) => NAMING_FIELDS.includes(key))?.[1];
    const kept = new Map<string, unknown>();
    for (const [key, value] of all.slice(0, Math.max(Math.min(MAX_KEYS, this.remaining), 0))) {
      const name = this.clean(key, MAX_KEY_LENGTH);
      // Two addresses used as keys both become `[email]`.
      const unique = kept.has(name) ? `${name} (${kept.size + 1})` : name;
      const meaning = key === 'value' && typeof label === 'string' ? label : key;
      kept.set(unique, this.named(meaning, value, depth + 1, within));
    }
    if (all.length > kept.size) kept.set(MORE, `${all.length - kept.size} more`);
    return Object.fromEntries(kept);
  }

  value(value: unknown, depth = 0, within: Within = 'data'): unknown {
    this.remaining--;
    if (typeof value === 'object' && value !== null) {
      if (depth >= MAX_DEPTH || this.remaining < 0) return MORE;
      return Array.isArray(value)
        ? this.list(value, depth, within)
        : this.record(value, depth, within);
    }
    if (this.detail === 'shapes') {
      const isShown = within === 'data' && this.shown?.shows(value, this.notation);
      return isShown ? value : shapeOf(value, this.notation);
    }
    if (typeof value === 'string') return this.clean(value, MAX_VALUE_LENGTH);
    if (typeof value !== 'number') return value;
    // A card number fits in a JSON number.
    const digits = this.clean(String(value), MAX_VALUE_LENGTH);
    return digits === String(value) ? value : digits;
  }

  private named(fullName: string, value: unknown, depth: number, within: Within): unknown {
    const name = fullName.slice(0, MAX_KEY_LENGTH);
    const isSensitive = namesSensitiveValue(name);
    if (isSensitive) this.shown?.withhold(value, this.notation);
    if (this.detail === 'shapes') {
      return this.value(value, depth, isSensitive ? 'secret' : under(name, value, within));
    }
    if (!isSensitive) return this.value(value, depth);
    this.remaining--;
    // That a password is missing or empty gives nothing away, and may be the bug.
    const shape = shapeOf(value, this.notation);
    return shape === null || /^(?:empty |None$|null$|nil$)/.test(shape) ? value : HIDDEN;
  }

  private list(items: unknown[], depth: number, within: Within): unknown[] {
    const kept = items.slice(0, MAX_ITEMS[this.detail]).map((item, at) => {
      // Sentry sends forms and headers as lists of name and value. Arguments look alike.
      const name = items[at - 1];
      const isNamed = typeof name === 'string' && (items.length === 2 || this.detail === 'shapes');
      if (!isNamed) return this.value(item, depth + 1, within);
      return this.named(
        name,
        item,
        depth + 1,
        within === 'person' && typeof item !== 'object' ? 'secret' : within,
      );
    });
    const more = items.length - kept.length;
    return more > 0 ? [...kept, `${MORE} ${more} more`] : kept;
  }
}

function under(name: string, value: unknown, within: Within): Within {
  if (within === 'secret') return within;
  if (typeof value === 'object') return namesIdentity(name) ? 'person' : within;
  const identifies = namesIdentity(name) || (within === 'person' && OWN_KEY.test(name));
  return identifies || TELLING_KEY.test(name) ? 'secret' : 'data';
}
