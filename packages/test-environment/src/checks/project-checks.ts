import { memoize, type Patch } from '@bugbot/core/internal';
import type { Box } from '@bugbot/sandbox';
import { commandsIn } from '../ci/job-commands.js';
import { holds } from '../folders.js';
import type { TestCheckout } from '../test-environment.js';
import {
  compareRuns,
  notCompared,
  type CheckResult,
  type CheckRun,
  type Comparison,
} from './compare-runs.js';
import { runCheck } from './run-check.js';

interface CheckParts {
  /** As typed at the top of the repository. */
  commands: readonly string[];
  open: (patch: Patch) => Promise<TestCheckout>;
  /** For each command. */
  timeoutMs: number;
  signal: AbortSignal;
  onOutput: (name: string, text: string) => Promise<void>;
}

const WORST_FIRST = ['new-faults', 'not-compared', 'no-new-faults'] as const;
const FEW = 6;

/** Runs the project's checks on patches. The base commit is checked only once a patch has failed. */
export function projectChecks({ commands, open, timeoutMs, signal, onOutput }: CheckParts) {
  async function runLogged(name: string, box: Box, command: string): Promise<CheckRun[]> {
    const runs = await runCheck(box, command, { timeoutMs, signal });
    const output = runs.map(({ lines }) => lines.join('\n')).join('\n');
    await onOutput(`${name}-check-${commands.indexOf(command) + 1}`, `$ ${command}\n${output}`);
    return runs;
  }

  const onBase = memoize(async (command: string) => {
    const checkout = await open([]);
    return runLogged('base', checkout.box, command).finally(() => checkout.close());
  });

  async function judge(command: string, runs: CheckRun[]): Promise<CheckResult> {
    const comparisons: Comparison[] = [];
    for (const [at, run] of runs.entries()) {
      if (!run.isFailed) continue;
      const base = run.exitCode === null ? undefined : (await onBase(command))[at];
      comparisons.push(base ? compareRuns(base, run) : notCompared('It did not finish in time.'));
    }
    const outcome = WORST_FIRST.find((worst) => comparisons.some((each) => each.outcome === worst));
    const details = comparisons.flatMap((each) => (each.outcome === outcome ? each.detail : []));
    return { command, outcome: outcome ?? 'passed', detail: [...new Set(details)].join('\n') };
  }

  return {
    /**
     * `box` holds the patched, built tree, and `name` starts the names of the logs. With the patch's
     * `files`, a large workspace's other members are not checked. Calls may overlap.
     */
    async run(name: string, box: Box, files?: readonly string[]): Promise<CheckResult[]> {
      const results: CheckResult[] = [];
      for (const command of files ? relevantChecks(commands, files) : commands)
        results.push(await judge(command, await runLogged(name, box, command)));
      return results;
    },
  };
}

/**
 * The checks that are worth their time for a change to `files`. A large workspace has some for each
 * member, and there only those of the top and of the members that hold a file are kept.
 */
export function relevantChecks(commands: readonly string[], files: readonly string[]): string[] {
  if (commands.length <= FEW) return [...commands];
  return commands.filter((command) => {
    const dirs = commandsIn('', command).map(({ dir }) => dir);
    return dirs.length === 0 || dirs.some((dir) => files.some((file) => holds(dir, file)));
  });
}
