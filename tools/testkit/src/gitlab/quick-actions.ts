import type { StoredPull } from '../host/stored-pull.js';
import type { GitLabState } from './gitlab-state.js';

const NAMES = `approve assign assign_reviewer award cc close copy_metadata done draft duplicate
  estimate estimate_time internal_note label labels lock merge milestone react ready reassign
  reassign_reviewer rebase relabel remove_estimate remove_label remove_milestone remove_reviewer
  remove_time_estimate remove_time_spent reopen request_review reviewer run_pipeline shrug spend
  spend_time spent submit_review subscribe tableflip tag target_branch title todo unapprove unassign
  unassign_reviewer unlabel unlock unsubscribe wip`.split(/\s+/);
const COMMAND = new RegExp(`^/(${NAMES.join('|')})(?: (.*)|\\s*)$`, 'is');

/**
 * Runs the quick actions in a note or a description, and returns the text as GitLab stores it.
 * Each is a fault, since bugbot never means one. Only fenced code is exempt here: what else is
 * differs between GitLab's versions.
 */
export function runQuickActions(gitlab: GitLabState, text: string, pull?: StoredPull): string {
  let fence: string | undefined;
  const kept = text
    .replaceAll('\r', '')
    .split('\n')
    .filter((line) => {
      const [, mark = '', rest = ''] = /^ {0,3}(`{3,}|~{3,})(.*)$/s.exec(line) ?? [];
      if (fence) {
        if (mark.startsWith(fence) && !rest.trim()) fence = undefined;
        return true;
      }
      if (mark && !(mark.startsWith('`') && rest.includes('`'))) fence = mark;
      const [, name, argument = ''] = COMMAND.exec(line) ?? [];
      if (!name) return true;
      gitlab.faults.push(`GitLab ran the quick action ${line}`);
      if (pull) run(gitlab, pull, name.toLowerCase(), argument);
      return false;
    });
  return kept.join('\n').trimEnd();
}

function run(gitlab: GitLabState, pull: StoredPull, name: string, argument: string): void {
  if (pull.state !== 'open') return;
  if (name === 'close') gitlab.closePull(pull.number);
  if (name === 'merge' && !pull.draft) gitlab.mergePull(pull.number);
  if (name === 'draft' || name === 'ready') pull.draft = name === 'draft';
  if (name === 'title' && argument) pull.title = argument;
}
