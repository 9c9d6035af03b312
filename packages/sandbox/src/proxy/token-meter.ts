import { jsonOrUndefined } from '@bugbot/core/internal';
import type { Budget } from '../budget/budget.js';
import type { ModelProvider, StreamDecoder, StreamFormat } from '../providers/model-provider.js';
import { BYTES_PER_TOKEN, type ModelRequest } from './model-request.js';
import { promptOf, type Tokens } from '../budget/prices.js';
import { RunningTotal } from '../budget/running-total.js';

/** About what an event takes besides the text that it carries. */
const EVENT_BYTES = 100;
const MAX_HELD_CHARACTERS = 2 ** 25;

/** Charges one successful response to the budget, as soon as each of its counts passes. */
export class TokenMeter {
  /** Null where the response is one JSON value. */
  readonly #stream: StreamDecoder | null;
  readonly #decoder = new TextDecoder();
  readonly #charged = new RunningTotal();
  #streamedTokens = 0;
  #json = '';
  #sawTotals = false;

  constructor(
    private readonly provider: Pick<ModelProvider, 'readUsage'> & { streamDecoder: StreamFormat },
    private readonly budget: Budget,
    private readonly request: ModelRequest,
    contentType: string,
  ) {
    this.#stream = provider.streamDecoder(contentType, (json) => {
      this.#streamedTokens += Math.ceil(Math.max(1, json.length - EVENT_BYTES) / BYTES_PER_TOKEN);
      this.#read(json);
    });
  }

  feed(chunk: Buffer): void {
    if (this.#stream) this.#stream.feed(chunk);
    else if (this.#json.length < MAX_HELD_CHARACTERS) {
      this.#json += this.#decoder.decode(chunk, { stream: true });
    }
  }

  /** A response that broke off, or never stated its totals, is charged by an estimate. */
  end(): void {
    if (this.#stream) this.#stream.end();
    else this.#read(this.#json);
    if (this.#sawTotals) return;
    this.#chargeUpTo({
      input: promptOf(this.#charged.tokens) > 0 ? 0 : this.request.promptTokens,
      output: this.#streamedTokens + Math.ceil(this.#json.length / BYTES_PER_TOKEN),
    });
  }

  #read(text: string): void {
    const json = jsonOrUndefined(text);
    const report = json !== undefined && this.provider.readUsage(json);
    if (!report) return;
    this.#chargeUpTo(report.tokens);
    // Zeros stand for counts that the server does not have.
    this.#sawTotals ||= report.isFinal && promptOf(this.#charged.tokens) > 0;
  }

  #chargeUpTo(totals: Tokens): void {
    const more = this.#charged.raiseTo(totals);
    const promptTokens = promptOf(this.#charged.tokens);
    const { model, isLocal, priceOf } = this.request;
    this.budget.charge({ model, isLocal, priceOf, promptTokens }, more);
  }
}
