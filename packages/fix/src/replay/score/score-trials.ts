import { groupBy, safeLine } from '@bugbot/core/internal';
import type { ReplayCase } from '../replay-case.js';
import type { Unfinished } from './cut-short.js';
import type { ReplayReport, ScoredCrash, ScoredResult } from './replay-report.js';
import type { SavedResult } from './saved-results.js';
import { totalsOf } from './totals.js';

/** One model on one crash. With neither `saved` nor `unfinished`, the run has not got to its end. */
export interface ModelTrial<Model extends { name: string } = { name: string }> {
  case: ReplayCase;
  model: Model;
  saved: SavedResult | null;
  reused: boolean;
  unfinished: Unfinished | null;
}

const STOPPED: Unfinished = { cause: 'stopped', reason: 'The run ended first.' };

export async function scoreTrials(
  trials: ModelTrial[],
  models: { name: string }[],
  secrets: readonly string[],
): Promise<Pick<ReplayReport, 'crashes' | 'totals'>> {
  const byCase = [...groupBy(trials, (trial) => trial.case)];
  const crashes = await Promise.all(byCase.map(([one, own]) => scoreCrash(one, own, secrets)));
  const totals = models.map(({ name }) => {
    const results = crashes.flatMap((crash) => crash.results.filter(({ model }) => model === name));
    return totalsOf(name, results, crashes.length - results.length);
  });
  return { crashes, totals };
}

async function scoreCrash(
  { commit, parent, subject, origin, issue, event }: ReplayCase,
  trials: ModelTrial[],
  secrets: readonly string[],
): Promise<ScoredCrash> {
  const unfinished = trials
    .filter(({ saved }) => !saved)
    .map(async (trial) => {
      const { cause, reason } = trial.unfinished ?? STOPPED;
      return { model: trial.model.name, cause, reason: await safeLine(reason, secrets) };
    });
  return {
    commit,
    parent,
    subject,
    origin,
    shortId: issue.id === null ? null : issue.shortId,
    // The message is left out: it can hold production data, and a scorecard is passed around.
    exception: event.exceptions.at(-1)?.type ?? null,
    teamDiff: trials.find(({ saved }) => saved)?.saved?.result.teamDiff ?? null,
    results: trials.flatMap(scoredResult),
    unfinished: await Promise.all(unfinished),
  };
}

function scoredResult({ model, saved, reused }: ModelTrial): ScoredResult[] {
  if (!saved) return [];
  const { commit, teamDiff, ...result } = saved.result;
  return [{ ...result, model: model.name, reused, finishedAt: saved.finishedAt, out: saved.out }];
}
