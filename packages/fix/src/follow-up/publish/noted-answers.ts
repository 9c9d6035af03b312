import { safeLine, safeProse, truncate } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { Marker } from '../../history/marker.js';
import { condensed, type NoteRemark } from '../../history/remarks.js';
import type { PullBranch } from '../branch/pull-branch.js';
import { ActionOutcomeSchema, type ActionKind } from '../task.js';
import { NO_DETAILS, type Settled } from './answers.js';
import { hide } from './inspect-revision.js';
import type { PullJob } from './pull-job.js';

const MAX_WISH_LENGTH = 1000;
/** So that the front matter stays within what is read of it. The others' answers are not kept. */
const MAX_NEW_REMARKS = 6;

const REASONS: Record<ActionKind, string> = {
  revise: 'The patch is revised. The description has its proof.',
  drop: 'It is taken out. The description says what went.',
  allow: 'The patch is in, with its change to the existing test. The description has its proof.',
  repair: 'The patch is revised to repair the failed checks. The description has its proof.',
  rebase: 'The branch is up to date with its base branch, and was proved again.',
};

/** An issue's remarks with this run's wishes. Null where none concerns it. */
export function withWishes(
  job: PullJob,
  branch: PullBranch,
  { shortId, settled }: { shortId: string; settled: Settled[] },
): NoteRemark[] | null {
  const concerns = ({ shortIds }: Settled) => {
    const staying = shortIds.filter((one) => branch.shortIds.includes(one));
    return staying.length > 0 ? staying.includes(shortId) : shortId === branch.shortIds[0];
  };
  const added = settled
    .filter((action) => action.kind === 'revise' && concerns(action))
    .flatMap(({ tasks, outcome, isPushed, reason, answer, houseRule }) =>
      tasks.flatMap(({ id: task, origin }) =>
        origin
          ? {
              author: origin.author,
              text: hide(job, truncate(origin.text, MAX_WISH_LENGTH)),
              outcome: outcome === 'done' && !isPushed ? 'answered' : outcome,
              ...{ reason, task },
              ...{ answer: answer ?? undefined, houseRule: houseRule ?? undefined },
            }
          : [],
      ),
    );
  if (added.length === 0) return null;
  const earlier = branch.notes.get(shortId)?.note.record?.remarks ?? [];
  const kept = added.splice(-MAX_NEW_REMARKS);
  return [...condensed([...earlier, ...added]), ...kept];
}

/** The answers that an earlier run did not get to give, from the notes that it pushed. */
export function unanswered(job: PullJob, branch: PullBranch, marker: Marker): Promise<Settled[]> {
  const { secrets } = job.context;
  const remarks = [...branch.notes.values()].flatMap(({ note }) => note.record?.remarks ?? []);
  return Promise.all(
    job.pull.pushed.map(async ({ kind, ...task }) => {
      const remark = remarks.find((one) => one.task === task.id);
      const outcome = v.parse(v.fallback(ActionOutcomeSchema, 'done'), remark?.outcome);
      const reason = remark?.reason ?? (marker.emptied ? '' : REASONS[kind]);
      return {
        ...NO_DETAILS,
        ...{ tasks: [task], kind, outcome },
        isPushed: remark?.outcome === undefined || remark.outcome === 'done',
        reason: await safeLine(reason, secrets),
        answer: remark?.answer ? await safeProse(remark.answer, secrets) : null,
        houseRule: remark?.houseRule ? await safeLine(remark.houseRule, secrets) : null,
      };
    }),
  );
}
