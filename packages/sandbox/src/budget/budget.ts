import { BugbotError, sumUsage, type Usage } from '@bugbot/core/internal';
import { MODEL_PROVIDERS } from '../providers/model-providers.js';
import {
  costOf,
  findPrice,
  highestRates,
  promptOf,
  type Price,
  type PriceList,
  type Tokens,
} from './prices.js';

const FREE: Price = { input: 0, output: 0 };
/** The longest answer that a model of known price gives. */
const LONGEST_ANSWER = 128_000;
/** Shorter, since at the highest price the longest answer would leave no room for a second request. */
const UNPRICED_ANSWER = 32_000;

export interface BudgetOptions {
  maxCostUsd: number;
  /** A sentence for when that is spent, where it does not come from the option max-cost. */
  costLimitReason?: string;
  maxTokens: number;
  /** By model name. They extend and override the providers' own prices. */
  prices?: Record<string, Price>;
  /** Told each usage as it is recorded. */
  onUsage?: (usage: Usage) => void;
}

export interface BilledRequest {
  /** Undefined where an agent's CLI chooses it, and does not tell. */
  model: string | undefined;
  /** The model is free unless it has a price. */
  isLocal?: boolean;
  /** Finds the price behind a cloud's model id. */
  priceOf?: (model: string, listed: PriceList) => Price | undefined;
  /** The whole prompt, cached tokens included. Its length chooses the rates. */
  promptTokens: number;
  maxOutputTokens?: number;
}

interface Reservation {
  usd: number;
  tokens: number;
}

/** What one run may spend, shared by all of its agents. */
export class Budget {
  readonly #options: BudgetOptions;
  readonly #prices: Map<string, Price>;
  readonly #highestRates: Price;
  readonly #underWay = new Set<Reservation>();
  /** In order of arrival. Each tries to start its request. */
  readonly #waiting = new Set<() => void>();
  #usage = sumUsage([]);

  constructor(options: BudgetOptions) {
    this.#options = options;
    const tables = [...MODEL_PROVIDERS.map(({ prices }) => prices), options.prices ?? {}];
    this.#prices = new Map(tables.flatMap((table) => Object.entries(table)));
    this.#highestRates = highestRates([...this.#prices.values()]);
  }

  /** For usage that was counted elsewhere. Tokens that come with no cost count at the highest price. */
  record(usage: Usage): void {
    const { inputTokens: input, outputTokens: output, costUsd, countedUsd } = usage;
    const counted =
      costUsd === null && countedUsd === undefined
        ? { ...usage, countedUsd: costOf({ input, output }, this.#highestRates, 0) }
        : usage;
    this.#usage = sumUsage([this.#usage, counted]);
    this.#options.onUsage?.(counted);
  }

  /** Records a request's tokens, or a part of them. */
  charge(request: BilledRequest, tokens: Tokens): void {
    const price = this.#priceOf(request);
    const usd = costOf(tokens, price ?? this.#highestRates, request.promptTokens);
    this.record({
      inputTokens: promptOf(tokens),
      outputTokens: tokens.output,
      ...(price ? { costUsd: usd } : { costUsd: null, countedUsd: usd }),
    });
  }

  /**
   * Sets aside what a request could cost, and returns the function that frees it once the request is
   * charged. It waits while those under way could use up what is left, and rejects once nothing is.
   */
  reserve(request: BilledRequest, signal: AbortSignal): Promise<() => void> {
    const reservation = this.#mostFor(request);
    const release = () => {
      this.#underWay.delete(reservation);
      for (const tryToStart of this.#waiting) tryToStart();
    };
    return new Promise((resolve, reject) => {
      const tryToStart = () => {
        const { exhausted } = this;
        if (!signal.aborted && !exhausted && !this.#hasRoomFor(reservation)) return;
        this.#waiting.delete(tryToStart);
        signal.removeEventListener('abort', tryToStart);
        if (signal.aborted || exhausted) {
          reject(new BugbotError('provider', exhausted ?? 'The request was withdrawn.'));
          return;
        }
        this.#underWay.add(reservation);
        resolve(release);
      };
      this.#waiting.add(tryToStart);
      signal.addEventListener('abort', tryToStart);
      tryToStart();
    });
  }

  get usage(): Usage {
    return this.#usage;
  }

  /** A sentence that names the limit reached, or null. */
  get exhausted(): string | null {
    const { maxCostUsd, costLimitReason, maxTokens } = this.#options;
    const { usd, tokens } = this.#spent;
    if (usd >= maxCostUsd && costLimitReason) return costLimitReason;
    if (usd >= maxCostUsd) {
      const reached = `The run has reached its max-cost of $${maxCostUsd}`;
      return this.#usage.costUsd === null
        ? `${reached}, counting a model of unknown price at the highest known rates; give its price in prices, or raise max-cost.`
        : `${reached}; raise it to get further.`;
    }
    if (tokens >= maxTokens) {
      return `The run has reached its max-tokens of ${maxTokens.toLocaleString('en-US')}; raise it to get further.`;
    }
    return null;
  }

  get #spent(): Reservation {
    const { inputTokens, outputTokens, costUsd, countedUsd = 0 } = this.#usage;
    return { usd: costUsd ?? countedUsd, tokens: inputTokens + outputTokens };
  }

  #hasRoomFor(reservation: Reservation): boolean {
    let { usd, tokens } = this.#spent;
    for (const other of this.#underWay) {
      usd += other.usd;
      tokens += other.tokens;
    }
    const { maxCostUsd, maxTokens } = this.#options;
    return (usd < maxCostUsd || reservation.usd === 0) && tokens < maxTokens;
  }

  #mostFor(request: BilledRequest): Reservation {
    const price = this.#priceOf(request);
    const { promptTokens } = request;
    const output = request.maxOutputTokens ?? (price ? LONGEST_ANSWER : UNPRICED_ANSWER);
    const tokens = { input: 0, cacheWrite: promptTokens, output };
    return {
      usd: costOf(tokens, price ?? this.#highestRates, promptTokens),
      tokens: promptTokens + output,
    };
  }

  #priceOf({ model, isLocal, priceOf }: BilledRequest): Price | undefined {
    const listed: PriceList = (name) => findPrice(this.#prices, name);
    const find: PriceList = (name) =>
      priceOf && !Object.hasOwn(this.#options.prices ?? {}, name)
        ? priceOf(name, listed)
        : listed(name);
    const price = model === undefined ? undefined : find(model);
    return price ?? (isLocal ? FREE : undefined);
  }
}
