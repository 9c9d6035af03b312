import { safeLine, safeProse } from '@bugbot/core/internal';
import type { Plan } from '../../plan/plan.js';
import { hideWordsOfAll } from '../../safeguards/hide-words.js';
import type { FixContext } from '../../stages/fix-context.js';
import type { Task } from '../task.js';
import type { Revision, RevisionAction } from './revision.js';
import type { TaskResult } from './task-result.js';

const MAX_REASON_LENGTH = 2000;
const MAX_RULE_LENGTH = 300;

/** The revision after one more task, with no secret and no word of an event in what it says. */
export async function withResult(
  { secrets }: FixContext,
  { groups }: Plan,
  revision: Revision,
  { task, taskIds, result }: { task: Task; taskIds: string[]; result: TaskResult },
): Promise<Revision> {
  const hide = (text: string) => hideWordsOfAll(groups, text);
  const prose = async (text?: string | null) =>
    (await safeProse(hide(text ?? ''), secrets)) || null;
  const reason = await safeLine(hide(result.reason), secrets, MAX_REASON_LENGTH);
  const named = { taskIds, kind: task.kind, reason };
  if (result.outcome === 'postponed') {
    const postponed = { ...named, ...(result.isOverBudget && { isOverBudget: true }) };
    return { ...revision, postponed: [...revision.postponed, postponed] };
  }

  const action: RevisionAction = {
    ...named,
    outcome: result.outcome,
    shortIds: result.shortIds ?? ('shortIds' in task ? task.shortIds : []),
    isPushed: result.outcome === 'done' && result.branch.edits.length > revision.edits.length,
    answer: await prose(result.answer),
    failure: await prose(result.failure),
    houseRule: (await safeLine(hide(result.houseRule ?? ''), secrets, MAX_RULE_LENGTH)) || null,
  };
  if (result.outcome !== 'done') return { ...revision, actions: [...revision.actions, action] };

  const { branch, verdicts, declined, needless } = result;
  const latest = new Map([...revision.verdicts, ...verdicts].map((one) => [one.shortId, one]));
  const shortIds = result.shortIds ?? [
    ...declined,
    ...needless,
    ...verdicts.map((one) => one.shortId),
  ];
  return {
    ...revision,
    edits: branch.edits,
    verdicts: [...latest.values()].filter(({ shortId }) => branch.shortIds.includes(shortId)),
    declined: [...new Set([...revision.declined, ...declined])],
    needless: [...revision.needless, ...needless],
    actions: [...revision.actions, { ...action, shortIds }],
  };
}
