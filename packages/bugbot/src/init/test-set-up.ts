import { oneLine } from '@bugbot/core';
import type { HostKind } from '@bugbot/git-publisher/internal';
import { pipelineSetUp, workflowSetUp } from '@bugbot/test-environment/internal';
import type { PipelineSetUp, WorkflowSetUp } from '@bugbot/test-environment/internal';
import type { WorkingCopy } from './working-copy.js';

/** Follows the repository's own test job as far as it is safe to, and notes what it leaves out. */
export async function findTestSetUp(
  { syntax }: HostKind['ci'],
  copy: WorkingCopy,
  paths: string[],
  notes: string[],
): Promise<WorkflowSetUp & Partial<PipelineSetUp>> {
  const files = [...new Set(paths)].sort();
  const read = syntax === 'workflow' ? workflowSetUp : pipelineSetUp;
  const setUp = await read({ files, read: (file) => copy.read(file) });

  for (const file of setUp.unreadable)
    notes.push(`${oneLine(file)} cannot be read as YAML, so nothing was taken from it.`);
  if (setUp.source) notes.push(`The tests' set-up follows ${oneLine(setUp.source)}.`);
  if (setUp.leftOut.length > 0) {
    const names = oneLine(setUp.leftOut.join(', '), 500);
    notes.push(
      `Left out, as they need a secret or that workflow, or would steer bugbot: ${names}.`,
    );
  }
  if (setUp.hasContainer) {
    notes.push('That job runs in a container and bugbot does not: reach services at localhost.');
  }
  return setUp;
}
