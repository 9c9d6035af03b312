import type { Stage } from '../stages/stage.js';
import type { ActionKind, ActionOutcome } from './task.js';

export interface PullAction {
  kind: ActionKind;
  outcome: ActionOutcome;
  /** A sentence for people. */
  reason: string;
  /** It is `failed` only because the run's budget was spent. The next run takes it again. */
  isOverBudget?: boolean;
}

/** What a stage has to report of one pull request. It replaces what an earlier stage reported. */
export interface PullOutcome {
  number: number;
  actions: PullAction[];
  /** Someone pushed meanwhile, so nothing was written and the work starts again. */
  hasMoved?: boolean;
  /** Why its work could not be done or published. The run then ends with an error. */
  failure?: string;
}

interface StageOutcome {
  pulls: PullOutcome[];
  /** What ended the stage early. */
  error?: unknown;
}

export type FollowUpStage<In, Out extends { version: 1 }, Parts> = Stage<
  In,
  Out,
  Parts,
  StageOutcome
>;
