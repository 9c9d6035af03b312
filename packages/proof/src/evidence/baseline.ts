import { setTimeout as sleep } from 'node:timers/promises';
import { oneLine } from '@bugbot/core';
import type { TestExecutor } from './test-executor.js';
import { resultsOf, type Ran } from './results.js';

const NO_CONNECTION =
  /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|connection refused|network is unreachable|name resolution/i;

/** How the base commit's own tests fare on it. Each selection runs once. */
export class Baseline {
  readonly #executor: TestExecutor;
  readonly #slowAfterMs: number;
  readonly #runs = new Map<string, Promise<Ran[]>>();
  #quick: Promise<Ran[] | null> | undefined;

  constructor(executor: TestExecutor, slowAfterMs: number) {
    this.#executor = executor;
    this.#slowAfterMs = slowAfterMs;
  }

  /** Null `files` is the whole suite. */
  of(files: readonly string[] | null, watch: readonly string[] = []): Promise<Ran[]> {
    const key = JSON.stringify([files, watch]);
    const runs = this.#runs.get(key) ?? this.#run(files, watch);
    this.#runs.set(key, runs);
    return runs;
  }

  /** The whole suite, or null as soon as it is known to be too slow to run for each attempt. */
  ifQuick(): Promise<Ran[] | null> {
    return (this.#quick ??= Promise.race([
      this.of(null).then((runs) => (runs.some((ran) => ran.timedOut) ? null : runs)),
      sleep(this.#slowAfterMs, null, { ref: false }),
    ]));
  }

  /** Why no test works here, where the runner starts but the suite shows that. */
  async problem(): Promise<string | null> {
    const runs = (await this.ifQuick()) ?? [];
    const results = [...resultsOf(runs).values()];
    if (results.some(({ status }) => status === 'passed')) return null;
    if (results.some(({ failure }) => failure && NO_CONNECTION.test(failure))) {
      return 'No test passes on the base commit, for want of a service. Name its port in forward-ports, and its variables in pass-env.';
    }
    const [unloaded] = runs.flatMap((ran) => ran.unloaded);
    return unloaded
      ? `No test loads on the base commit (${oneLine(unloaded.message, 300)}). setup-command, build-command or pass-env can supply what is missing.`
      : null;
  }

  /** Resolves once nothing runs any more. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#runs.values());
  }

  async #run(files: readonly string[] | null, watch: readonly string[]): Promise<Ran[]> {
    const selections = this.#executor.select(files);
    if (selections.length === 0) return [];
    const name = files ? `base-${this.#runs.size}` : 'base-suite';
    return this.#executor.on([], 'on the base commit', (run) => run(name, selections, watch));
  }
}
