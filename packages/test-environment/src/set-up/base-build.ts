import { existsSync } from 'node:fs';
import path from 'node:path';
import { shellWords } from '@bugbot/core/internal';
import type { CheckoutPool } from '../checkouts/checkout-pool.js';
import type { Dependencies } from '../checkouts/dependencies.js';
import type { Build } from '../ecosystems/ecosystem.js';
import type { BaseCommit } from './base-commit.js';
import { runScript } from './run-script.js';
import { addedPaths } from './add-dependencies.js';

/** What the ecosystems in focus must build after a patch, as one command. */
export async function detectBuild(
  { roots, sources }: BaseCommit,
  madeBySetUp: string[],
): Promise<Build | null> {
  const builds: Build[] = [];
  for (const ecosystem of new Set(roots.map((root) => root.ecosystem))) {
    const dirs = roots.filter((root) => root.ecosystem === ecosystem).map(({ dir }) => dir);
    const build = await ecosystem.build?.(sources, dirs, madeBySetUp);
    if (build) builds.push(build);
  }
  if (builds.length === 0) return null;
  return {
    command: builds.map(({ command }) => command).join(' && '),
    outputs: builds.flatMap(({ outputs }) => outputs),
  };
}

/** Builds the base commit as a patched tree is built, and adds its output to `dependencies`. */
export async function buildBase(
  { options }: BaseCommit,
  planned: Build,
  into: { pool: CheckoutPool; dependencies: Dependencies; logName: string },
): Promise<Build | { failure: string }> {
  const { pool, dependencies, logName } = into;
  options.onProgress({ type: 'info', message: 'Building the base commit.' });
  const opened = await pool.open([]);
  // An incremental compiler that finds its record would not write the removed output again.
  const records = opened.dependencyPaths.filter((name) => name.endsWith('.tsbuildinfo'));
  const build = { ...planned, outputs: [...planned.outputs, ...records] };
  const { log, failure } = await runScript(options, opened.box, {
    text: buildScript(build),
    dir: '',
    name: 'The build',
    advice: 'Give a build-command that works with no network, or `true` for none.',
  });
  await opened.close(failure === null);
  await options.onOutput(logName, log);
  if (failure !== null) return { failure };

  const isRebuilt = (name: string) => build.outputs.includes(name);
  const dependencyPaths = opened.dependencyPaths.filter((name) => !isRebuilt(name));
  const outputs = await addedPaths({ ...opened, dependencyPaths });
  const built = (target: string) => ({ source: path.join(opened.checkout.dir, target), target });
  // The build may also have written into what set-up made, as it will in each patched tree.
  const kept = dependencies.copied.map(({ target }) => target).filter((name) => !isRebuilt(name));
  dependencies.copied = [...kept, ...outputs].map(built).filter(({ source }) => existsSync(source));
  return { ...build, outputs };
}

export function buildScript({ command, outputs }: Build): string {
  return outputs.length > 0 ? `rm -rf -- ${shellWords(outputs)}\n${command}` : command;
}
