import type { Agent } from '@bugbot/agent-adapters';
import type { FileChange, Patch } from '@bugbot/core/internal';
import type { FixReply } from '@bugbot/prompt-builder/internal';
import { changeFault, protectedPaths, type PatchPolicy } from '@bugbot/proof/internal';
import type { Box } from '@bugbot/sandbox';
import { ecosystemOf, isTestSide } from '@bugbot/test-environment/internal';
import { isTestCode } from './find/candidate.js';

const PROSE =
  /^(docs?|\.changeset|changelogs?(\.d)?|changes|news(fragments)?)\/|(^|\/)(change(log|s)|history|news|release[-_]?notes|readme|authors|contributors)(\.(md|rst|txt|adoc|rdoc))?$/i;

/** The part of a team's commit that an agent could have offered: no changelog, no protected file. */
export function offeredPart(teamPatch: Patch, policy: PatchPolicy): Patch {
  const isProtected = protectedPaths(policy.protectedPaths);
  const isProse = (file: string) => PROSE.test(file) && !isTestSide(file) && !ecosystemOf(file);
  return teamPatch.filter(
    (change) => !isProse(change.path) && changeFault(change, isProtected, policy) === null,
  );
}

/** Stands in for a model: it writes `patch` into the checkout, and offers that. */
export function knownFixAgent(patch: Patch): Agent {
  const written = patch.flatMap(({ action, path }) => (action === 'write' ? path : []));
  const hasChanges = patch.length > 0;
  const reply: FixReply = {
    decision: hasChanges ? 'fix' : 'defer',
    reason: hasChanges
      ? "It is the team's own patch."
      : "The team's commit changes only files that bugbot may not change.",
    findings: 'No model was asked.',
    proposedSolution: "The team's own patch.",
    risks: "It has the tests that the team's commit has.",
    risk: 'low',
    testFiles: written.filter(isTestCode),
    unfixed: [],
    commitMessage: null,
  };
  return {
    name: 'known-fix',
    async ask({ box, signal }) {
      // A folder may take the place of a deleted file.
      const deleted = patch.filter(({ action }) => action === 'delete');
      for (const change of new Set([...deleted, ...patch])) await apply(box, change, signal);
      return { reply, conversation: 'known-fix' };
    },
  };
}

const DELETE = 'rm -f "$1"; rmdir -p "$(dirname "$1")" 2>/dev/null || true';
const WRITE = 'mkdir -p "$(dirname "$1")"; rm -f "$1"; base64 -d >"$1"; chmod "$2" "$1"';

async function apply(box: Box, change: FileChange, signal: AbortSignal): Promise<void> {
  const isWrite = change.action === 'write';
  const mode = isWrite && change.kind === 'executable' ? '755' : '644';
  const { exitCode, output } = await box.run({
    program: 'sh',
    args: ['-ec', isWrite ? WRITE : DELETE, 'sh', `./${change.path}`, mode],
    input: isWrite ? change.base64 : '',
    signal,
  });
  if (exitCode !== 0) throw new Error(`The team's change to ${change.path} failed: ${output}`);
}
