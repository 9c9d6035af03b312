import { lstat, rm } from 'node:fs/promises';
import path from 'node:path';
import { contains, ensureRealPath, outermostFirst, type PathKind } from '../box/checkout-paths.js';
import type { Mount } from './host-mounts.js';

// bubblewrap follows links when it makes a mount point, while the whole host is still in its reach.
// So wherever commands can write, each mount point is checked first, and the folders above it are
// made mount points too, which cannot be renamed or replaced.

/** Mounts the checkout at `workdir`, and `inner` inside it. */
export async function checkoutMounts(
  checkout: { source: string; workdir: string; readOnly: boolean },
  inner: Mount[],
): Promise<Mount[]> {
  const { source, workdir, readOnly } = checkout;
  const type = readOnly ? 'ro-bind' : 'bind';
  const root: Mount = { type, source, target: workdir, kind: 'folder' };
  const placed: Mount[] = [root];
  const pins = new Map<string, Mount>();
  for (const mount of outermostFirst(inner)) {
    const around = placed.filter(({ target }) => contains(target, mount.target)).at(-1) ?? root;
    placed.push(mount);
    if (around.type === 'tmpfs' || around.target === mount.target) continue;
    const name = path.relative(around.target, mount.target);
    await ensureRealPath(around.source, name, kindOf(mount), around === root);
    if (around.type !== 'bind') continue;
    for (let above = path.dirname(name); above !== '.'; above = path.dirname(above)) {
      const target = path.join(workdir, above);
      pins.set(target, { type, source: path.join(source, above), target, kind: 'folder' });
    }
  }
  return [...pins.values(), ...placed];
}

/** Mounts the box's temporary folder at /tmp, with room for those of `mounts` that lie in it. */
export async function tmpMounts(tmp: string, mounts: Mount[]): Promise<Mount[]> {
  const tops = new Map<string, Mount>();
  for (const mount of outermostFirst(mounts)) {
    const [, first, name] = mount.target.split('/');
    if (first !== 'tmp' || name === undefined || tops.has(name)) continue;
    const target = `/tmp/${name}`;
    const top: Mount = mount.target === target ? mount : { type: 'tmpfs', target };
    tops.set(name, top);
    const point = path.join(tmp, name);
    if ((await lstat(point).catch(() => null))?.isSymbolicLink()) await rm(point);
    await ensureRealPath(tmp, name, kindOf(top));
  }
  const added = [...tops.values()].filter((top) => !mounts.includes(top));
  return [{ type: 'bind', source: tmp, target: '/tmp', kind: 'folder' }, ...added];
}

function kindOf(mount: Mount): PathKind {
  return 'kind' in mount ? mount.kind : 'folder';
}
