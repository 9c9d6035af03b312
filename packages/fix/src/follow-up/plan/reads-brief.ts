import type { Task } from '../task.js';

/** Whether a task may give the issue to an agent. `hasConflict` is null where the host cannot tell yet. */
export function readsBrief(task: Task, shortId: string, hasConflict: boolean | null): boolean {
  switch (task.kind) {
    case 'drop':
      return false;
    case 'rebase':
      return hasConflict !== false;
    case 'allow':
      return task.shortIds.includes(shortId);
    case 'revise':
      return !task.isLimited || task.shortIds.includes(shortId);
    case 'repair':
      return true;
  }
}
