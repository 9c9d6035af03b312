import { groupBy, oneLine } from '@bugbot/core/internal';
import type { PullFollowUp } from '@bugbot/git-publisher/internal';
import type { Verdict } from '../../issues/verdict.js';
import { formatAnswerMarker } from '../answer-marker.js';
import type { RevisionAction } from '../solve/revision.js';
import type { Notice, PushedTask } from '../task.js';
import { renderAnswer } from './markdown.js';

const MAX_QUOTE_LENGTH = 200;
const MAX_PROOFS = 10;
/** With the bounds of an action's texts, this keeps an answer under every host's limit. */
const MAX_ACTIONS_PER_ANSWER = 3;

type AnswerToWrite = Parameters<PullFollowUp['ensureAnswer']>[0];

/** An action with the tasks that it settles. Its texts are safe, and have yet to be escaped. */
export interface Settled extends Omit<RevisionAction, 'taskIds'> {
  tasks: Pick<PushedTask, 'id' | 'origin'>[];
}

/** The branch after a push, as far as an answer speaks of it. */
export interface HeadFacts {
  /** Null where there is none to name. */
  commit: string | null;
  /** Those that were proved again. */
  verdicts: Verdict[];
  /** Given only where no action's reason warns of them. */
  stillResolved: string[];
  isEmptied?: true;
}

export const NO_DETAILS = { shortIds: [], answer: null, failure: null, houseRule: null };

export function settledNotice({ kind, reason, ...task }: Notice): Settled {
  return { ...NO_DETAILS, tasks: [task], kind, outcome: 'declined', reason, isPushed: false };
}

/** One answer for each message, whatever the number of its commands. */
export function answersFor(settled: Settled[], head: HeadFacts | null): AnswerToWrite[] {
  const pairs = settled.flatMap((action) => action.tasks.map((task) => ({ action, task })));
  const byMessage = groupBy(pairs, ({ task: { origin } }) =>
    origin ? `${origin.message.kind}-${origin.message.threadId ?? origin.message.id}` : '',
  );
  return [...byMessage.values()].flatMap((all) => {
    const actions = [...new Set(all.map(({ action }) => action))];
    return chunks(actions, MAX_ACTIONS_PER_ANSWER).map((some) => {
      const own = all.filter(({ action }) => some.includes(action));
      const key = formatAnswerMarker(own.map(({ action, task }) => ({ ...action, id: task.id })));
      const origin = own.at(-1)?.task.origin ?? null;
      // In the conversation, nothing else shows what is answered.
      const quote = origin?.message.kind === 'inline' ? '' : (origin?.text ?? '');
      const text = answerText(some, head, oneLine(quote, MAX_QUOTE_LENGTH));
      return { to: origin?.message ?? null, key, body: `${key}\n\n${text}` };
    });
  });
}

function answerText(actions: Settled[], given: HeadFacts | null, quote: string): string {
  const head = actions.some(({ isPushed }) => isPushed) ? given : null;
  const proofs = (head?.verdicts ?? []).flatMap((verdict) =>
    verdict.outcome === 'fixed' ? { ...verdict, ...verdict.proof } : [],
  );
  const concerned = new Set(actions.flatMap(({ shortIds }) => shortIds));
  proofs.sort((a, b) => Number(concerned.has(b.shortId)) - Number(concerned.has(a.shortId)));
  return renderAnswer({
    quote,
    actions: actions.map((action) => ({
      ...action,
      heading: headingOf(action),
      commit: action.isPushed ? head?.commit?.slice(0, 7) : null,
      isUnchanged: action.outcome === 'failed',
    })),
    proofs: proofs.slice(0, MAX_PROOFS),
    moreProofs: Math.max(0, proofs.length - MAX_PROOFS),
    stillResolved: actions.some(({ kind }) => kind !== 'revise') ? head?.stillResolved : [],
    isEmptied: head?.isEmptied,
  });
}

/** The answer to a question needs none. */
function headingOf({ outcome, isPushed, answer }: Settled): string | null {
  if (outcome === 'done') return isPushed ? 'Done' : answer ? null : 'No change';
  return outcome === 'declined' ? 'Not done' : 'This did not work';
}

function chunks<Item>(items: Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}
