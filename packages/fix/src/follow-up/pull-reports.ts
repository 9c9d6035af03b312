import type { PullReport } from './follow-up-report.js';
import type { PullAction, PullOutcome } from './follow-up-stage.js';
import type { FollowUpPlan } from './plan/follow-up-plan.js';
import type { ActionKind } from './task.js';

interface Entry extends PullReport {
  tasks: ActionKind[];
  notices: PullAction[];
  isUnpublished: boolean;
}

/** The latest word of any stage on each pull request. */
export class PullReports {
  readonly #entries = new Map<number, Entry>();

  addPlan({ seen, pulls }: FollowUpPlan): void {
    const planned = new Map(pulls.map(({ number, tasks }) => [number, tasks]));
    for (const { notices: found, ...pull } of seen) {
      const tasks = planned.get(pull.number)?.map(({ kind }) => kind) ?? [];
      const notices = found.map(({ kind, reason }) => ({
        kind,
        outcome: 'declined' as const,
        reason,
      }));
      const entry = { ...pull, tasks, notices, actions: notices, waiting: tasks };
      this.#entries.set(pull.number, { ...entry, isUnpublished: false });
    }
  }

  /** The solve stage knows nothing of the notices. */
  add(outcomes: PullOutcome[]): void {
    this.#update(outcomes, ({ actions }, { notices }) => ({ actions: [...actions, ...notices] }));
  }

  addPublished(outcomes: PullOutcome[]): void {
    this.#update(outcomes, ({ actions, hasMoved, failure }, entry) => ({
      actions,
      waiting: hasMoved ? entry.tasks : [],
      isUnpublished: failure !== undefined && entry.failure === null,
    }));
  }

  all(): PullReport[] {
    return [...this.#entries.values()].map(
      ({ number, url, checks, actions, waiting, failure }) => ({
        ...{ number, url, checks, actions, waiting, failure },
      }),
    );
  }

  /** Null where the job was done: all was published, and not every pull request with work broke. */
  whyFailed(): string | null {
    const entries = [...this.#entries.values()];
    const hasSuccess = entries.some(({ failure, tasks }) => !failure && tasks.length > 0);
    const failed = entries.find(
      ({ failure, isUnpublished }) => failure && (isUnpublished || !hasSuccess),
    );
    return failed ? `Pull request ${failed.number}: ${failed.failure}` : null;
  }

  #update(outcomes: PullOutcome[], change: (outcome: PullOutcome, entry: Entry) => Partial<Entry>) {
    for (const outcome of outcomes) {
      const entry = this.#entries.get(outcome.number);
      if (!entry) continue;
      const failure = entry.failure ?? outcome.failure ?? null;
      Object.assign(entry, { failure, waiting: [] }, change(outcome, entry));
    }
  }
}
