import { messageOf, type OnProgress } from '@bugbot/core/internal';

/** A kind that has failed this often is not asked for again, so that a server in trouble is spared. */
const MAX_FAILURES = 3;

export interface Watchers {
  onProgress?: OnProgress;
  signal?: AbortSignal;
}

/** Reads what a brief can do without. A failure costs that part, and one warning for each kind. */
export class OptionalParts {
  readonly #settings: Watchers & { isBare?: boolean };
  readonly #failures = new Map<string, number>();

  /** With `isBare`, nothing is read. */
  constructor(settings: Watchers & { isBare?: boolean }) {
    this.#settings = settings;
  }

  /** `kind` names the part in the warning: `the team's comments`. */
  async read<Part>(kind: string, read: () => Promise<Part> | undefined): Promise<Part | undefined> {
    const { isBare, onProgress, signal } = this.#settings;
    if (isBare || this.#failuresOf(kind) >= MAX_FAILURES) return undefined;
    try {
      return await read();
    } catch (error) {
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
