import { lstatSync, readlinkSync, statSync } from 'node:fs';
import path from 'node:path';
import { contains, outermostFirst, type PathKind } from '../box/checkout-paths.js';
import { PREFIX_SECRETS, SYSTEM_FOLDERS } from './system-paths.js';
import { real } from './toolchains.js';

/** What a box sees at `target`. */
export type Mount =
  | { type: 'ro-bind' | 'bind'; source: string; target: string; kind: PathKind }
  | { type: 'symlink'; source: string; target: string }
  | { type: 'tmpfs'; target: string };

interface HostView {
  /** Host paths to show read-only. One that does not exist is left out. */
  visible: string[];
  /** Real paths of folders that stay out of sight, even inside a visible one. */
  hidden: string[];
  /** The empty file that is shown in place of a file of credentials. */
  blankFor: (file: string) => string;
}

/** The mounts that show a part of the host, each path under its own name. */
export function hostMounts({ visible, hidden, blankFor }: HostView): Mount[] {
  const mounts: Mount[] = [];
  const isShown = (name: string) => {
    const around = outermostFirst(mounts.filter(({ target }) => contains(target, name))).at(-1);
    return around !== undefined && around.type !== 'tmpfs';
  };
  for (const name of [...new Set(visible)].sort((a, b) => a.length - b.length)) {
    const [source] = real(name);
    if (source === undefined) continue;
    if (SYSTEM_FOLDERS.includes(name) && source !== name && contains('/usr', source)) {
      mounts.push({ type: 'symlink', source: readlinkSync(name), target: name });
      continue;
    }
    // Nothing can be mounted on a link that is already in sight, so its target is shown instead.
    const target = isShown(name) ? source : name;
    if (isShown(target)) continue;
    mounts.push(readOnlyMount(source, target));

    const covered = [...hidden, ...secretsOf(source)].filter(
      (secret) => secret !== source && contains(source, secret),
    );
    for (const secret of covered) {
      const seenAt = path.join(target, path.relative(source, secret));
      if (!isShown(seenAt)) continue;
      if (lstatSync(secret).isDirectory()) mounts.push({ type: 'tmpfs', target: seenAt });
      else mounts.push(readOnlyMount(blankFor(secret), seenAt));
    }
  }
  return mounts;
}

export function readOnlyMount(source: string, target: string): Mount {
  const kind = statSync(source).isDirectory() ? 'folder' : 'file';
  return { type: 'ro-bind', source, target, kind };
}

function secretsOf(folder: string): string[] {
  const prefixes = folder === '/usr' ? [folder, '/usr/local'] : [folder];
  return prefixes
    .filter((prefix) => real(path.join(prefix, 'bin')).length > 0)
    .flatMap((prefix) => PREFIX_SECRETS.flatMap((name) => real(path.join(prefix, name))));
}
