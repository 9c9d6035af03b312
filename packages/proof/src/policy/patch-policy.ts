import {
  findSecrets,
  hideSecrets,
  oneLine,
  type FileChange,
  type Patch,
  type ReadFile,
} from '@bugbot/core/internal';
import { changedLines } from './changed-lines.js';
import { protectedPaths } from './protected-paths.js';
import { textAfter } from './text-after.js';
import { isUnsafePath } from './unsafe-path.js';

export interface PatchPolicy {
  /** Globs added to the built-in list; `!glob` lifts one. */
  protectedPaths: readonly string[];
  maxChangedFiles: number;
  maxChangedLines: number;
  /** The run's own secrets. */
  secrets: readonly string[];
}

const MAX_FILE_BYTES = 10 * 1024 * 1024;
const MAX_ADDED_LENGTH = 1024 * 1024;
/** These make code read differently to a person than to a compiler. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/;

/** Why a patch may not be published, a sentence for each reason. Empty where it may. */
export async function policyViolations(
  patch: Patch,
  readBefore: ReadFile,
  policy: PatchPolicy,
): Promise<string[]> {
  if (patch.length > policy.maxChangedFiles) {
    return [
      `It changes ${patch.length} files, and max-changed-files is ${policy.maxChangedFiles}.`,
    ];
  }
  const isProtected = protectedPaths(policy.protectedPaths);
  const named = ({ path }: FileChange, fault: string) =>
    `${oneLine(hideSecrets(path, policy.secrets), 200)} ${fault}.`;
  const faults = patch.flatMap((change) => {
    const fault = changeFault(change, isProtected, policy);
    return fault ? [named(change, fault)] : [];
  });
  if (faults.length > 0) return faults;

  let room = policy.maxChangedLines;
  for (const change of patch) {
    const after = textAfter(change);
    const changed = changedLines((await readBefore(change.path)) ?? '', after, room);
    room -= changed ? changed.added.size + changed.removed : Infinity;
    if (!changed || room < 0) {
      return [
        ...faults,
        `It changes more lines than max-changed-lines, ${policy.maxChangedLines}.`,
      ];
    }
    const fault = await contentFault(after, changed.added, policy);
    if (fault) faults.push(named(change, fault));
  }
  return faults;
}

/** Why no patch may hold this change, whatever its text. */
export function changeFault(
  change: FileChange,
  isProtected: (path: string) => boolean,
  { secrets }: PatchPolicy,
): string | null {
  if (isUnsafePath(change.path)) return 'is not a plain path within the repository';
  if (hideSecrets(change.path, secrets) !== change.path) return 'has a secret in its name';
  if (isProtected(change.path)) return 'is protected, and must stay as it was';
  if (change.action === 'delete') return null;
  if (change.kind === 'link') return 'is a symbolic link';
  if (change.kind === 'submodule') return 'is a submodule or a nested repository';
  if (Buffer.byteLength(change.base64, 'base64') > MAX_FILE_BYTES) return 'is over 10 MB';
  return Buffer.from(change.base64, 'base64').includes(0) ? 'is binary' : null;
}

/** Only added lines count: what the file held before is not the patch's doing. */
async function contentFault(after: string, added: Map<number, string>, { secrets }: PatchPolicy) {
  const text = [...added.values()].join('\n');
  if (text.length > MAX_ADDED_LENGTH) return 'gains over 1 MB of text';
  if (hideSecrets(text, secrets) !== text) return "holds one of the run's own secrets";
  if (DIRECTION_CONTROLS.test(text)) return 'holds a character that reverses the direction of text';
  const secret = (await findSecrets(after)).find(({ line }) => added.has(line));
  return secret ? `holds what looks like a secret (${secret.rule}) on line ${secret.line}` : null;
}
