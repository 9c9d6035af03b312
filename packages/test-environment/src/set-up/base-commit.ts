import { messageOf } from '@bugbot/core/internal';
import { removeFolder } from '@bugbot/sandbox/internal';
import { CheckoutPool } from '../checkouts/checkout-pool.js';
import { noDependencies, type Dependencies } from '../checkouts/dependencies.js';
import { findRoots, rootsInFocus, type ProjectRoot } from '../ecosystems/project-roots.js';
import type { EnvironmentOptions } from '../environment-options.js';
import type { PlanSources } from './dependency-plan.js';
import { ecosystemVariables } from './ecosystem-variables.js';
import { addLinkedContent } from './linked-content.js';

/** What all the recipes that are tried on one commit have in common. */
export interface BaseCommit {
  /** Its signal also fires on `close`, and its focus is never empty. */
  options: EnvironmentOptions;
  sources: PlanSources;
  /** Those in focus. */
  roots: ProjectRoot[];
  /** Submodules and LFS files. */
  linked: Dependencies;
  /** `variables` outrank those of the ecosystems. */
  pool(dependencies: Dependencies, variables: Record<string, string>): CheckoutPool;
  /** Has `close` wait for `work`, which the signal ends. */
  track<T>(work: Promise<T>): Promise<T>;
  /** Never rejects: what cannot be removed is a warning. */
  close(): Promise<void>;
}

/** `given.scratch` becomes its own. */
export async function openBaseCommit(given: EnvironmentOptions): Promise<BaseCommit> {
  const { repository, base, env, scratch, installsAfresh } = given;
  const closing = new AbortController();
  const focus = given.focus.length > 0 ? [...new Set(given.focus)] : [''];
  const options = { ...given, focus, signal: AbortSignal.any([given.signal, closing.signal]) };
  const files = await repository.files(base);
  const project = { files, read: (file: string) => repository.readText(base, file) };
  const sources = { project, tracked: new Set(files), root: repository.root, env, installsAfresh };
  const roots = rootsInFocus(await findRoots(project), focus);
  const linked = noDependencies();
  await addLinkedContent(options, linked);

  const pools: CheckoutPool[] = [];
  const running: Promise<unknown>[] = [];
  const warn = (error: unknown) =>
    given.onProgress({ type: 'warning', message: `Cleaning up failed: ${messageOf(error)}` });
  return {
    options,
    sources,
    roots,
    linked,
    pool(dependencies, variables) {
      const detected = ecosystemVariables(sources, roots, dependencies);
      const pool = new CheckoutPool(options, dependencies, async (box, isSetUp) => ({
        ...(await detected(box, isSetUp)),
        ...variables,
      }));
      pools.push(pool);
      return pool;
    },
    track(work) {
      running.push(work.catch(() => undefined));
      return work;
    },
    async close() {
      closing.abort();
      await Promise.all(running);
      await Promise.all(pools.map((pool) => pool.close().catch(warn)));
      await removeFolder(scratch, { isLarge: true }).catch(warn);
    },
  };
}
