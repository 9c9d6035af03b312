import { messageOf, type OnProgress } from '@bugbot/core/internal';

/** A kind that has failed this often is not asked for again, so that a server in trouble is spared. */
const MAX_FAILURES = 3;

export interface Watchers {
  onProgress?: OnProgress;
  signal?: AbortSignal;
}

/** Reads what a brief can do without. A failure costs that part, and one warning for each kind. */
export class OptionalParts {
  readonly #watchers: Watchers;
  readonly #failures = new Map<string, number>();

  constructor(watchers: Watchers) {
    this.#watchers = watchers;
  }

  /** `kind` names the part in the warning: `the team's comments`. */
  async read<Part>(kind: string, read: () => Promise<Part> | undefined): Promise<Part | undefined> {
    if (this.#failuresOf(kind) >= MAX_FAILURES) return undefined;
    try {
      return await read();
    } catch (error) {
      const { onProgress, signal } = this.#watchers;
      signal?.throwIfAborted();
      if (this.#failuresOf(kind) === 0) {
        const message = `The brief goes without ${kind}. ${messageOf(error)}`;
        onProgress?.({ type: 'warning', message });
      }
      this.#failures.set(kind, this.#failuresOf(kind) + 1);
      return undefined;
    }
  }

  #failuresOf(kind: string): number {
    return this.#failures.get(kind) ?? 0;
  }
}
