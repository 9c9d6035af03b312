// Each kind of value reads both what YAML or a program gives and the text of a flag or an input.
import * as v from 'valibot';

export interface Kind<Schema extends v.GenericSchema = v.GenericSchema> {
  schema: Schema;
  /** Completes "It must be …". */
  expected: string;
  /** Stands for the value in `--help`. Null for a switch. */
  placeholder: string | null;
  jsonSchema: { type?: string | string[] } & Record<string, unknown>;
}

export const typed = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.trim());
const MILLISECONDS: Record<string, number> = { s: 1e3, m: 6e4, h: 36e5, d: 864e5, w: 6048e5 };
const DURATION = /^([1-9]\d{0,5}) ?([smhdw])$/;
const PRICE = /^[^=]+= *\d+(\.\d+)?( *\/ *\d+(\.\d+)?){1,3}$/;

export function textKind(placeholder: string) {
  return { schema: typed, expected: 'text', placeholder, jsonSchema: { type: 'string' } };
}

export const url = {
  schema: v.pipe(typed, v.url(), v.regex(/^https?:\/\//i)),
  expected: 'a URL that starts with https:// or http://',
  placeholder: 'url',
  jsonSchema: { type: 'string', pattern: '^https?://' },
};

const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

/** Tokens travel both ways, so plain HTTP must not leave the machine. */
export const brokerUrl = {
  ...url,
  schema: v.pipe(url.schema, v.check(isPrivateWay)),
  expected: 'a URL that starts with https://, or with http:// for localhost',
};

function isPrivateWay(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || LOOPBACK_HOSTS.includes(hostname);
}

export function integer(minimum: number, maximum: number) {
  const range = [v.minValue<number, number>(minimum), v.maxValue<number, number>(maximum)] as const;
  return {
    schema: v.pipe(typed, v.regex(/^\d+(_\d{3})*$/), v.transform(toNumber), ...range),
    expected: `a whole number from ${minimum} to ${maximum}`,
    placeholder: 'number',
    jsonSchema: { type: 'integer', minimum, maximum },
  };
}

export const dollars = {
  schema: v.pipe(
    typed,
    v.regex(/^\$?\d+(\.\d+)?$/),
    v.transform((value) => Number(value.replace('$', ''))),
    v.gtValue(0),
  ),
  expected: 'an amount of US dollars above 0, such as 2.50',
  placeholder: 'dollars',
  jsonSchema: { type: 'number', exclusiveMinimum: 0 },
};

export const variableName = {
  ...textKind('name'),
  schema: v.pipe(typed, v.regex(/^[a-z_]\w*$/i)),
  expected: "a variable's name, without its value",
};

export const price = {
  schema: v.pipe(
    typed,
    v.regex(PRICE),
    v.transform((value) => {
      const [model = '', figures = ''] = value.split('=');
      const [input = 0, output = 0, cacheRead, cacheWrite] = figures.split('/').map(Number);
      return { model: model.trim(), input, output, cacheRead, cacheWrite };
    }),
  ),
  expected: 'model=input/output, in dollars for a million tokens, such as my-model=3/15',
  placeholder: 'model=input/output',
  jsonSchema: { type: 'string', pattern: PRICE.source },
};

export const toggle = {
  schema: v.pipe(
    v.union([v.boolean(), v.string()]),
    v.transform((value) => String(value).trim().toLowerCase()),
    v.picklist(['true', 'false']),
    v.transform((value) => value === 'true'),
  ),
  expected: 'true or false',
  placeholder: null,
  jsonSchema: { type: 'boolean' },
};

export function choice<const Choices extends readonly string[]>(choices: Choices) {
  return {
    schema: v.pipe(typed, v.toLowerCase(), v.picklist(choices)),
    expected: `one of ${choices.join(', ')}`,
    placeholder: choices.join('|'),
    jsonSchema: { enum: choices },
  };
}

/** Stays text, such as `90s`; `milliseconds` reads it. */
export const duration = {
  schema: v.pipe(
    typed,
    v.toLowerCase(),
    v.regex(DURATION),
    v.transform((value) => value.replace(' ', '')),
  ),
  expected: 'a whole number with a unit (s, m, h, d or w), such as 90s or 14d',
  placeholder: 'duration',
  jsonSchema: { type: 'string', pattern: DURATION.source },
};

export function listKind<Schema extends v.GenericSchema>(item: Kind<Schema>, split = splitList) {
  return {
    schema: v.pipe(
      v.union([typed, v.array(typed)]),
      v.transform((value): unknown => [value].flat().flatMap(split)),
      v.array(item.schema),
    ),
    expected: `a list, each item ${item.expected}`,
    placeholder: `${item.placeholder ?? 'item'},...`,
    jsonSchema: {
      anyOf: [{ type: 'array', items: item.jsonSchema }, { type: ['string', 'number'] }],
    },
  };
}

export const commands = listKind(textKind('command'), splitCommands);

export const assignments = listKind(
  {
    ...textKind('NAME=value'),
    schema: v.pipe(typed, v.regex(/^[a-z_]\w*=[^\0]*$/i)),
    expected: 'a variable as NAME=value',
  },
  // A value may hold commas of its own.
  (value) => withoutBlanks(value.split(/\n|,(?= *[A-Z_][A-Z\d_]*=)/)),
);

/** The length of a duration option's value. */
export function milliseconds(value: string): number {
  const [, count, unit = ''] = DURATION.exec(value) ?? [];
  return Number(count) * (MILLISECONDS[unit] ?? NaN);
}

/** Splits at commas and line ends, but not within the braces of a glob such as `*.{js,ts}`. */
function splitList(value: string): string[] {
  return withoutBlanks(value.match(/(?:\{[^{}\n]*\}|[^,\n])+/g) ?? []);
}

/** The same, but not within quotes or an option's value, such as `--ext .js,.ts`. */
function splitCommands(value: string): string[] {
  const kept = /'[^'\n]*'|"[^"\n]*"|\{[^{}\n]*\}|(?<= )--?\w[\w-]*[ =](?:[\w*./-]*\w,(?=\S))+/;
  return withoutBlanks(value.match(new RegExp(`(?:${kept.source}|[^,\\n])+`, 'g')) ?? []);
}

function withoutBlanks(items: string[]): string[] {
  return items.map((item) => item.trim()).filter(Boolean);
}

function toNumber(digits: string): number {
  return Number(digits.replaceAll('_', ''));
}
