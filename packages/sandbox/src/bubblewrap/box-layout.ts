import { writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { BoxFolders } from '../box/box-folders.js';
import { below, contains, kindOfShared } from '../box/checkout-paths.js';
import type { BoxOptions } from '../sandbox.js';
import { hostMounts, readOnlyMount, type Mount } from './host-mounts.js';
import { baseInterpreter, real } from './toolchains.js';
import { checkoutMounts, tmpMounts } from './writable-mounts.js';

/** Outside /tmp, where Codex refuses to put its helper programs. */
export const BOX_HOME = '/var/bugbot-box/home';

export interface BoxLayout {
  /** `checkout` is a real path. */
  box: BoxOptions;
  folders: BoxFolders;
  workdir: string;
  /** The system and its toolchains. What lies in the user's checkout stays out of sight. */
  tools: string[];
  /** Paths that were asked for by name, which are shown wherever they lie. */
  readable: string[];
  hidden: string[];
}

/** Writes the files that `boxMounts` shows in place of the host's. */
export async function writeReplacementFiles({ root }: BoxFolders): Promise<void> {
  const { username, uid, gid } = currentUser();
  const files = {
    blank: '',
    // Maven refuses an empty file.
    'blank.xml': '<settings/>\n',
    // Java and ssh take the home folder from here.
    passwd: `${username}:x:${uid}:${gid}::${BOX_HOME}:/bin/sh\nnobody:x:65534:65534::/:/bin/false\n`,
  };
  await Promise.all(
    Object.entries(files).map(([name, text]) => writeFile(path.join(root, name), text)),
  );
}

/** All that one command sees. Makes the mount points that lie in the checkout and in /tmp. */
export async function boxMounts(layout: BoxLayout): Promise<Mount[]> {
  const { box, folders, workdir, hidden } = layout;
  const inCheckout = (name: string) => contains(workdir, name);
  const readable = layout.readable.map((name) => path.resolve(name));
  const interpreters = [...(box.shared ?? []).map(({ source }) => source), ...readable].flatMap(
    (folder) => baseInterpreter(folder, hidden),
  );
  const host = hostMounts({
    visible: [...layout.tools, ...interpreters, ...readable].filter((name) => !inCheckout(name)),
    hidden,
    blankFor: (file) => path.join(folders.root, file.endsWith('.xml') ? 'blank.xml' : 'blank'),
  }).filter(({ target }) => !inCheckout(target));

  const inner = readable
    .filter((name) => inCheckout(name) && name !== workdir)
    .flatMap((name) => real(name).map((source) => readOnlyMount(source, name)));
  for (const { source, target } of box.shared ?? []) {
    const kind = await kindOfShared(source);
    const seenAt = path.resolve(workdir, below(target));
    inner.push({ type: 'ro-bind', source: path.resolve(source), target: seenAt, kind });
  }
  for (const cache of box.caches ?? []) {
    inner.push({ type: 'tmpfs', target: path.resolve(workdir, below(cache)) });
  }

  const checkout = { source: box.checkout, workdir, readOnly: box.readOnly ?? false };
  const mounts: Mount[] = [
    ...host,
    readOnlyMount(path.join(folders.root, 'passwd'), '/etc/passwd'),
    { type: 'bind', source: folders.home, target: BOX_HOME, kind: 'folder' },
    { type: 'tmpfs', target: '/var/tmp' },
    ...(await checkoutMounts(checkout, inner)),
  ];
  return [...(await tmpMounts(folders.tmp, mounts)), ...mounts];
}

/** A container's user often has no entry in /etc/passwd. */
export function currentUser() {
  try {
    return os.userInfo();
  } catch {
    const [uid = 0, gid = 0] = [process.getuid?.(), process.getgid?.()];
    return { username: 'bugbot', uid, gid, homedir: undefined };
  }
}
