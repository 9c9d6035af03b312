import { safeProse } from '@bugbot/core/internal';
import type { Marker } from '../../history/marker.js';
import { callsItselfDraft } from '../../publish/pull-request-text.js';
import { PullBranch } from '../branch/pull-branch.js';
import type { Revision } from '../solve/revision.js';
import { taskTrailers } from '../task-trailers.js';
import { answersFor, type HeadFacts, type Settled } from './answers.js';
import { describe, emptiedBody, emptiedMarker, type DescribedPull } from './description.js';
import { hide, inspectActions, inspectChange } from './inspect-revision.js';
import { unanswered } from './noted-answers.js';
import { markerOf, type PullJob } from './pull-job.js';
import { pushChange } from './push-change.js';

/** Makes the writes to one pull request, and keeps track of its body. */
export class PullWriter {
  readonly answered: Settled[] = [];
  readonly #job: PullJob;
  #body: string;

  constructor(job: PullJob, body: string) {
    this.#job = job;
    this.#body = body;
  }

  async finishEarlierRun(now: DescribedPull): Promise<void> {
    const { branch, head } = now;
    const marker = this.#marker;
    const settled = await unanswered(this.#job, branch, marker);
    if (marker.emptied) return this.#close(marker, settled);
    if (this.#job.pull.isBodyStale && marker.head !== head) await this.#describe(now);
    const verdicts = branch.shortIds.flatMap((one) => branch.notes.get(one)?.verdict ?? []);
    // A person's commit may lie on top by now, and the proof is not about that.
    const commit = branch.peoplesCommits.includes(head) ? null : head;
    await this.#answer(settled, { commit, verdicts, stillResolved: branch.stillResolved });
  }

  /** Gives the new head, where there is one. */
  async publish(before: PullBranch, revision: Revision | null, notices: Settled[]) {
    const job = this.#job;
    const { context, pull } = job;
    const settled = [...(await inspectActions(job, revision?.actions ?? [])), ...notices];
    const change = revision?.edits.length ? await inspectChange(job, before, revision) : null;
    if (!revision || !change || typeof change === 'string') {
      const refusal = typeof change === 'string' ? await safeProse(change, context.secrets) : null;
      const failure = refusal && hide(job, refusal);
      await this.#answer(
        settled.map((one) => (failure ? refused(one, failure) : one)),
        null,
      );
      return undefined;
    }

    const { branch, verdicts, needless } = change;
    const spent = { needless, costUsd: revision.usage.costUsd, previous: pull.head };
    if (branch.isEmpty && (await context.repository.patch(branch.base, branch.tree)).length === 0) {
      const ids = settled.flatMap(({ tasks, isPushed }) => (isPushed ? tasks : []));
      const now = { ...spent, branch, head: pull.head };
      const trailers = taskTrailers(ids.map(({ id }) => id));
      await this.#close(emptiedMarker(job, this.#marker, now, trailers), settled);
      return undefined;
    }

    const pushed = await pushChange(job, change, settled);
    if (!pushed) {
      await this.#answer(settled, null);
      return undefined;
    }
    // Read back, so that the body is the one that any later run would write for this head.
    const tips = { head: pushed.local, baseTip: pull.baseTip };
    const after = await PullBranch.read(context.repository, tips);
    await this.#describe({ ...spent, branch: after, head: pushed.onHost });
    await this.#answer(settled, { commit: pushed.onHost, verdicts, stillResolved: [] });
    return pushed.onHost;
  }

  get #marker(): Marker {
    return markerOf(this.#body, this.#job.pull);
  }

  get #pull() {
    return this.#job.host.followUp(this.#job.pull.number);
  }

  /** The body goes last, since it is what tells a later run that the rest is done. */
  async #describe(now: DescribedPull): Promise<void> {
    const { title, body, isDraft } = await describe(this.#job, this.#marker, now);
    // A state that a person has set stays, unless bugbot's own reasons have come or gone.
    const wasDraft = callsItselfDraft(this.#body);
    const isOwnHead = !now.branch.peoplesCommits.includes(now.head);
    if (isDraft !== wasDraft || (isDraft && isOwnHead)) await this.#pull.update({ draft: isDraft });
    await this.#pull.update({ title, body });
    this.#body = body;
  }

  /** No run looks at a closed pull request, so the answers come first, and before them the record. */
  async #close(marker: Marker, settled: Settled[]): Promise<void> {
    await this.#pull.update({ body: emptiedBody(marker) });
    await this.#answer(settled, { commit: null, verdicts: [], stillResolved: [], isEmptied: true });
    this.#body = emptiedBody({ ...marker, emptied: undefined });
    await this.#pull.close(this.#body);
  }

  async #answer(given: Settled[], head: HeadFacts | null): Promise<void> {
    const settled = head ? given : given.map((action) => ({ ...action, isPushed: false }));
    for (const answer of answersFor(settled, head)) await this.#pull.ensureAnswer(answer);
    this.answered.push(...settled);
  }
}

function refused(action: Settled, failure: string): Settled {
  if (!action.isPushed) return action;
  const reason = 'The last check before the push refused the change.';
  return { ...action, outcome: 'failed', reason, failure, answer: null };
}
