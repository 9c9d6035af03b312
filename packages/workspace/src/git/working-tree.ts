import { cp } from 'node:fs/promises';
import path from 'node:path';
import { BugbotError, pickVariables } from '@bugbot/core/internal';
import { unlessAbsent, type GitFolder } from './git-folder.js';
import { configVariables, type Git, type GitSetting } from './git.js';
import { fromRawPath, joinRecords, splitRecords } from './raw-path.js';
import { userSettings, type Caller } from './remote/remote.js';

const HONOURED = /^core\.(excludesfile|attributesfile|autocrlf|eol)$/;
const STAGED_AS_NEW = ['diff-index', '--cached', '--name-only', '--diff-filter=A', '-z'];

/** Stages all in a copy of the index of `user`, with new objects going to `folder`. */
export async function workingTree(
  user: Git,
  folder: GitFolder,
  caller: Caller,
  isPrivate: (file: string) => boolean,
): Promise<string> {
  const { root, env } = caller;
  if ((await user.find(['rev-parse', '--is-inside-work-tree'])) !== 'true') {
    throw new BugbotError('setup', `${root} has no working copy. Run bugbot in a checkout.`);
  }
  const [original, settings, filters] = await Promise.all([
    user.text(['rev-parse', '--path-format=absolute', '--git-path', 'index']),
    userSettings(caller),
    user.find(['config', '--name-only', '--get-regexp', '^filter\\.']),
  ]);

  return folder.inTemporaryFolder(async (work) => {
    const index = path.join(work, 'index');
    await cp(original, index, { preserveTimestamps: true }).catch(unlessAbsent);
    const git = user.with({
      cwd: root,
      env: {
        // The user's own list of ignored files lies under one of these.
        ...pickVariables(env, ['HOME', 'XDG_CONFIG_HOME']),
        ...configVariables([
          ...settings.filter(([key]) => HONOURED.test(key)),
          // A filter such as LFS's, and a split index, would write to the user's git folder.
          ...(filters?.split('\n') ?? []).map((key): GitSetting => [key, '']),
          ['core.splitIndex', 'false'],
        ]),
        GIT_INDEX_FILE: index,
        GIT_OBJECT_DIRECTORY: path.join(folder.dir, 'objects'),
      },
    });
    await git.bytes(['add', '--update', '--sparse']);
    const others = await git.bytes(['ls-files', '--others', '--exclude-standard', '-z']);
    const isLeftOut = (file: string) => isPrivate(fromRawPath(file) ?? file);
    // A nested repository is listed as a folder.
    const files = splitRecords(others).filter((file) => !file.endsWith('/') && !isLeftOut(file));
    await git.bytes(['update-index', '--add', '--replace', '-z', '--stdin'], joinRecords(files));
    const added = await git.bytes([...STAGED_AS_NEW, 'HEAD', '--']);
    const staged = splitRecords(added).filter(isLeftOut);
    if (staged.length > 0) {
      await git.bytes(['update-index', '--force-remove', '-z', '--stdin'], joinRecords(staged));
    }
    return git.text(['write-tree']);
  });
}
