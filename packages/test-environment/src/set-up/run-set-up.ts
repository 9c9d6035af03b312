import { mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import { hideSecrets, pickVariables, plainText } from '@bugbot/core';
import type { CommandResult } from '@bugbot/sandbox';
import type { CheckoutPool, OpenCheckout } from '../checkouts/checkout-pool.js';
import type { Step } from './dependency-plan.js';
import type { EnvironmentOptions } from '../environment-options.js';
import { holds } from '../folders.js';
import { scrub } from '../checkouts/shared-home.js';
import type { Dependencies } from '../checkouts/dependencies.js';
import { supplyLeftovers } from './supply-dependencies.js';

const TAIL_LENGTH = 1500;

/** Runs the steps on the base commit, and dependencies what they leave. Returns the failures by folder. */
export async function runSetUp(
  options: EnvironmentOptions,
  steps: Step[],
  pool: CheckoutPool,
  dependencies: Dependencies,
): Promise<Map<string, string>> {
  const { commands, timeoutMs, signal, onProgress } = options;
  const failures = new Map<string, string>();
  if (steps.length === 0) return failures;
  onProgress({ type: 'info', message: 'Setting up the test environment.' });
  const env = pickVariables(options.env, options.setupEnv);
  const secrets = Object.values(env);
  const home = await mkdtemp(path.join(options.scratch, 'set-up-home-'));
  const readable = steps.flatMap((step) => step.readable ?? []);
  const bench = await pool.open([], { home, env, readable, network: true, services: false });
  const log: string[] = [];
  for (const { dir, script, stage } of steps) {
    const run = (text: string) =>
      bench.box.run({ program: 'sh', args: ['-ec', text], cwd: dir, timeoutMs, signal });
    const result = await run(script);
    const output = hideSecrets(result.output, secrets);
    log.push(`$ ${hideSecrets(script, secrets)}\n${output}`);
    if (result.exitCode === 0) continue;

    const what = commands.setupCommand
      ? 'setup-command'
      : `Installing the dependencies${dir && ` of ${dir}`}`;
    const failure = describeFailure(
      what,
      { ...result, output },
      'Give a setup-command that works, and name the variables that it needs in setup-env.',
    );
    if (stage === 'install') failures.set(dir, failure);
    else onProgress({ type: 'warning', message: failure });
  }
  await bench.close(true);
  await options.onOutput('set-up', log.join('\n'));

  const { dir } = bench.checkout;
  const left = await leftovers(bench);
  const changed = await scrub(home, secrets);
  for (const name of left) changed.push(...(await scrub(path.join(dir, name), secrets, 1)));
  if (changed.length > 0) {
    const names = plainText(
      [...new Set(changed.map((file) => path.basename(file)))].slice(0, 5).join(', '),
    );
    onProgress({
      type: 'info',
      message: `Set-up wrote a setup-env value into ${names}. Tests see it blanked out.`,
    });
  }
  dependencies.home = home;
  dependencies.origins.unshift(dir);
  await supplyLeftovers(dir, left, dependencies);
  return failures;
}

/** What commands added to a closed bench. */
export async function leftovers({ checkout, supplied }: OpenCheckout): Promise<string[]> {
  return (await checkout.untracked()).filter(
    (name) => !supplied.some((target) => holds(name, target)),
  );
}

export function describeFailure(
  what: string,
  { timedOut, exitCode, output }: CommandResult,
  cure: string,
): string {
  const cause = timedOut ? 'ran out of time (test-timeout)' : `failed (exit ${String(exitCode)})`;
  return `${what} ${cause} on the base commit. ${cure}\n${plainText(output.slice(-TAIL_LENGTH)).trim()}`.trim();
}
