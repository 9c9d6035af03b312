/** Spaces out calls to a route that Sentry limits by the second. */
export class Pace {
  readonly #perSecond: number;
  /** For each of the latest calls, the second that began with it. */
  readonly #seconds: (() => Promise<void>)[] = [];
  #lastTurn = Promise.resolve();

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  /** Resolves when one more call may start. */
  turn(): Promise<void> {
    this.#lastTurn = this.#lastTurn.then(async () => {
      if (this.#seconds.length === this.#perSecond) await this.#seconds.shift()?.();
      this.#seconds.push(startSecond());
    });
    return this.#lastTurn;
  }
}

/** Gives a way to wait for its end. It keeps the process alive only once somebody waits. */
function startSecond(): () => Promise<void> {
  let timer: NodeJS.Timeout;
  const end = new Promise<void>((resolve) => {
    timer = setTimeout(resolve, 1000).unref();
  });
  return () => {
    timer.ref();
    return end;
  };
}
