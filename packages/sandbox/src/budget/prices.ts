/** US dollars for a million tokens. Cached tokens with no price of their own cost as much as input. */
export interface Price {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
  /** With a prompt of more tokens than `above`, all rates for input and for output are multiplied. */
  longPrompt?: { above: number; input: number; output: number };
}

export type PriceList = (model: string) => Price | undefined;

export interface Tokens {
  /** Without the cached ones. */
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
  /** The part of `cacheWrite` that is kept for an hour, at twice the price of input. */
  cacheWriteHour?: number;
}

const SNAPSHOT_SUFFIX = /[-@](\d{8}|\d{4}-\d\d-\d\d|latest)$/;

/** A dated snapshot has its model's price. Any other longer name, such as `-pro`, does not. */
export function findPrice(prices: ReadonlyMap<string, Price>, model: string): Price | undefined {
  return prices.get(model) ?? prices.get(model.replace(SNAPSHOT_SUFFIX, ''));
}

/** The highest of each rate. A model that has no prompt cache does not set the rate for reading one. */
export function highestRates(prices: Price[]): Price {
  const highest = (rate: (price: Price) => number) => Math.max(...prices.map(rate));
  return {
    ...prices.reduce((one, other) => (other.output > one.output ? other : one)),
    input: highest(({ input }) => input),
    cacheRead: highest(({ cacheRead = 0 }) => cacheRead),
    cacheWrite: highest(({ input, cacheWrite = input }) => cacheWrite),
  };
}

export function promptOf({ input, cacheRead = 0, cacheWrite = 0 }: Tokens): number {
  return input + cacheRead + cacheWrite;
}

/** In US dollars. `tokens` may be a part of a request, whose whole prompt has `promptTokens`. */
export function costOf(tokens: Tokens, price: Price, promptTokens: number): number {
  const { input, output, cacheRead = 0, cacheWrite = 0, cacheWriteHour = 0 } = tokens;
  const { longPrompt } = price;
  const times =
    longPrompt && promptTokens > longPrompt.above ? longPrompt : { input: 1, output: 1 };
  const prompt =
    input * price.input +
    cacheRead * (price.cacheRead ?? price.input) +
    (cacheWrite - cacheWriteHour) * (price.cacheWrite ?? price.input) +
    cacheWriteHour * 2 * price.input;
  return (prompt * times.input + output * price.output * times.output) / 1e6;
}
