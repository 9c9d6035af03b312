import { lstat, mkdir, mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import type { Patch } from '@bugbot/core';
import type { Box, BoxOptions, SharedPath } from '@bugbot/sandbox';
import { removeFolder, type Checkout } from '@bugbot/workspace';
import { withVariables, type VariablesOf } from './with-variables.js';
import { copyTree, fingerprint, relocate } from './dependency-copies.js';
import type { EnvironmentOptions } from '../environment-options.js';
import { folderOf, holds } from '../folders.js';
import { mirrorHome } from './shared-home.js';
import type { Dependencies } from './dependencies.js';

export interface OpenCheckout {
  box: Box;
  checkout: Checkout;
  /** The paths that were put there. */
  supplied: string[];
  /** With `keepFiles`, the checkout stays as it is until the environment is closed. */
  close: (keepFiles?: boolean) => Promise<void>;
}

interface Slot {
  checkout: Checkout;
  /** Without a sandbox: the copies of dependencies, as they were before any command. */
  copies?: { paths: string[]; fingerprint: string };
}

/** Opens boxes on checkouts that hold the dependencies. A closed one's checkout is reset and used again. */
export class CheckoutPool {
  readonly #options: EnvironmentOptions;
  readonly #dependencies: Dependencies;
  readonly #variablesOf: VariablesOf;
  readonly #idle: Slot[] = [];
  readonly #checkouts = new Set<Checkout>();
  readonly #open = new Set<OpenCheckout>();

  constructor(options: EnvironmentOptions, dependencies: Dependencies, variablesOf: VariablesOf) {
    this.#variablesOf = variablesOf;
    this.#options = options;
    this.#dependencies = dependencies;
  }

  async open(patch: Patch, boxOptions: Partial<BoxOptions> = {}): Promise<OpenCheckout> {
    const { repository, sandbox, scratch } = this.#options;
    const dependencies = this.#dependencies;
    const unpatched = ({ target }: SharedPath) =>
      !patch.some((change) => holds(target, change.path) || holds(change.path, target));
    const [shared, copied] = [
      dependencies.shared.filter(unpatched),
      dependencies.copied.filter(unpatched),
    ];
    const paths = shared.map(({ target }) => target);
    const caches = dependencies.caches.filter((cache) =>
      paths.some((target) => holds(target, cache)),
    );
    // Git writes a file again when the file changes, not when its attributes do.
    const isReusable = !patch.some((change) => change.path.endsWith('.gitattributes'));
    const slot = (isReusable ? await this.#reuse(patch, paths) : null) ?? {
      checkout: await repository.checkout(this.#options.base, patch),
    };
    const { checkout } = slot;
    this.#checkouts.add(checkout);

    for (const { source, target } of copied) {
      if (await hasRealFolder(checkout.dir, folderOf(target)))
        await copyTree(source, path.join(checkout.dir, target));
    }
    const home = await mkdtemp(path.join(scratch, 'home-'));
    if (dependencies.home) await mirrorHome(dependencies.home, home);
    const outside = [...dependencies.outside, ...(dependencies.home ? [dependencies.home] : [])];
    const box = await sandbox.open({
      home,
      ...boxOptions,
      checkout: checkout.dir,
      readable: [...repository.objectFolders, ...outside, ...(boxOptions.readable ?? [])],
      shared: slot.copies ? [] : shared,
      caches,
    });
    if (!sandbox.contained && !slot.copies) {
      await relocate(checkout.dir, paths, dependencies.origins);
      slot.copies = { paths, fingerprint: fingerprint(checkout.dir, paths, caches) };
    }

    const opened: OpenCheckout = {
      box: withVariables(box, await this.#variablesOf(box, boxOptions.network ?? false)),
      checkout,
      supplied: [...paths, ...copied.map(({ target }) => target)],
      close: async (keepFiles = false) => {
        if (!this.#open.delete(opened)) return;
        await box.close();
        await removeFolder(home);
        if (keepFiles) return;
        if (isReusable) this.#idle.push(slot);
        else await checkout.remove();
      },
    };
    this.#open.add(opened);
    return opened;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open].map((opened) => opened.close()));
    this.#idle.length = 0;
    await Promise.all([...this.#checkouts].map((checkout) => checkout.remove()));
  }

  async #reuse(patch: Patch, paths: string[]): Promise<Slot | null> {
    const slot = this.#idle.pop();
    if (!slot) return null;
    const { checkout, copies } = slot;
    try {
      const isIntact =
        copies?.paths.join('\0') === paths.join('\0') &&
        copies.fingerprint === fingerprint(checkout.dir, paths, this.#dependencies.caches);
      // Git would put the pointer back in the place of a kept LFS file.
      const stats = await Promise.all(
        (isIntact ? paths : []).map((name) => lstat(path.join(checkout.dir, name))),
      );
      const keeps = isIntact && stats.every((each) => each.isDirectory());
      await checkout.reset(patch, keeps ? paths : []);
      return keeps ? slot : { checkout };
    } catch {
      // A command left something that cannot be cleared. A new checkout shows any other cause.
      await checkout.remove();
      return null;
    }
  }
}

/** Makes the folder where a patch removed it. False where a link or a file is in the way. */
async function hasRealFolder(root: string, folder: string): Promise<boolean> {
  if (folder === '') return true;
  if (!(await hasRealFolder(root, folderOf(folder)))) return false;
  const stats = await lstat(path.join(root, folder)).catch(() => null);
  if (!stats) await mkdir(path.join(root, folder));
  return stats?.isDirectory() ?? true;
}
