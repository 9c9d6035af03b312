import type { Report } from '@bugbot/core';
import type { CaseResult } from '../case-result.js';
import type { PassedOver, ReplayCase } from '../replay-case.js';
import type { Unfinished } from './cut-short.js';
import type { Totals } from './totals.js';

/** What one model made of one crash. */
export interface ScoredResult extends Omit<CaseResult, 'commit' | 'teamDiff'> {
  model: string;
  /** It comes from an earlier run, and cost this one nothing. */
  reused: boolean;
  finishedAt: string;
  /** The folder with its transcripts and test output. */
  out: string;
}

export interface ScoredCrash extends Pick<ReplayCase, 'commit' | 'parent' | 'subject' | 'origin'> {
  /** Null where the event was made from a test's throw. */
  shortId: string | null;
  /** The exception's type. */
  exception: string | null;
  /** Null until a model has a result. */
  teamDiff: string | null;
  results: ScoredResult[];
  unfinished: (Unfinished & { model: string })[];
}

/** The scorecard. Its `usage` is what this run spent, also on work that was cut short. */
export interface ReplayReport extends Report<'replay'> {
  out: string | null;
  /** The team's own patches stood in for a model's. */
  knownFix: boolean;
  /** The version that gave every result. */
  bugbotVersion: string;
  crashes: ScoredCrash[];
  /** One for each model, in the order given. */
  totals: Totals[];
  passedOver: PassedOver[];
  /** Sentences on what the search for crashes left untried. */
  notes: string[];
}
