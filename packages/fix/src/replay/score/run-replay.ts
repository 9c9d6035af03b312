import type { Agent } from '@bugbot/agent-adapters';
import {
  BugbotError,
  counted,
  messageOf,
  oneLine,
  reportedError,
  type OnProgress,
  type OutFolder,
} from '@bugbot/core/internal';
import { endsTheRun, type FixContext } from '../../stages/fix-context.js';
import type { CaseResult } from '../case-result.js';
import type { FoundCases } from '../find/find-cases.js';
import type { ReplayCase } from '../replay-case.js';
import { cutShort, type Unfinished } from './cut-short.js';
import type { ReplayReport } from './replay-report.js';
import { readResult, resultFile, type SavedResult } from './saved-results.js';
import { scoreTrials, type ModelTrial } from './score-trials.js';
import { describeScore } from './scorecard.js';
import { scorecardMarkdown } from './scorecard-markdown.js';
import { watchAgent } from './watch-agent.js';

/** After so many in a row, a model is asked no more: each can take minutes. */
const MAX_OUTAGES = 2;

type ReplayContext = Pick<
  FixContext,
  'out' | 'budget' | 'secrets' | 'now' | 'signal' | 'onProgress'
>;

/** One of the models that are compared. */
export interface ReplayModel {
  name: string;
  /** Null for the team's own patch. */
  agent: Agent | null;
  /** All else that can change a result. */
  settings: object;
  tryCase(
    one: ReplayCase,
    parts: { agent: Agent | null; out: OutFolder; onProgress: OnProgress },
  ): Promise<CaseResult>;
}

export interface ReplayParts {
  found: FoundCases;
  models: ReplayModel[];
  /** Where results are saved. */
  results: OutFolder;
  /** Saved results are replaced, not reused. */
  fresh: boolean;
  /** A result of another version is not reused. */
  bugbotVersion: string;
  maxCostUsd: number;
  /** Frees what was kept for a crash, once every model has had it. */
  release(one: ReplayCase): Promise<void>;
}

/** Tries each model on each crash. A failure ends up in the report, beside the results so far. */
export async function runReplay(context: ReplayContext, parts: ReplayParts): Promise<ReplayReport> {
  const { out, budget, onProgress } = context;
  const { found, models } = parts;
  const trials = await planTrials(parts);
  if (trials.length > 0) onProgress({ type: 'info', message: announcement(parts, trials) });

  const error = await runTrials(context, parts, trials).then(
    () => nothingTried(trials),
    (thrown: unknown) => thrown,
  );
  const report: ReplayReport = {
    version: 1,
    job: 'replay',
    error: error ? reportedError(error, context) : null,
    usage: budget.usage,
    out: out.dir,
    bugbotVersion: parts.bugbotVersion,
    knownFix: models.every(({ agent }) => !agent),
    ...(await scoreTrials(trials, models, context.secrets)),
    passedOver: found.passedOver,
    notes: found.notes,
  };
  await out.writeJson('report.json', report);
  await out.write('report.md', `${scorecardMarkdown(report)}\n`);
  return report;
}

/** Crash by crash, so that a run that stops early has tried the models on the same ones. */
async function planTrials({ found, models, results, fresh, bugbotVersion }: ReplayParts) {
  const trials: ModelTrial<ReplayModel>[] = [];
  for (const one of found.cases) {
    for (const model of models) {
      const earlier = fresh ? null : await readResult(results, resultFile(one, model));
      const saved = earlier?.bugbotVersion === bugbotVersion ? earlier : null;
      trials.push({ case: one, model, saved, reused: saved !== null, unfinished: null });
    }
  }
  return trials;
}

function announcement({ found, models, maxCostUsd }: ReplayParts, trials: ModelTrial[]): string {
  const names = models.map(({ name, agent }) => (agent ? name : "the team's own patches"));
  const reused = trials.filter((trial) => trial.reused).length;
  const isFree = reused === trials.length || models.every(({ agent }) => !agent);
  return [
    `Replaying ${counted(found.cases.length, 'crash', 'crashes')} with ${names.join(', ')}.`,
    ...(reused > 0 ? [`Saved earlier: ${reused} of ${counted(trials.length, 'result')}.`] : []),
    isFree ? 'It costs nothing.' : `It may spend up to $${dollars(maxCostUsd)} (max-cost).`,
    'Nothing is published.',
  ].join(' ');
}

function dollars(amount: number): string {
  return amount < 0.01 ? String(amount) : amount.toFixed(2);
}

/** One at a time: side by side, a budget that runs out would waste several paid halves. */
async function runTrials(
  context: ReplayContext,
  parts: ReplayParts,
  trials: ModelTrial<ReplayModel>[],
) {
  const { budget, signal, onProgress } = context;
  const outages = new Map<ReplayModel, Unfinished[]>();
  for (const [index, trial] of trials.entries()) {
    const before = trials[index - 1]?.case;
    if (before && before !== trial.case) await parts.release(before);
    if (trial.saved) continue;
    signal.throwIfAborted();
    const { model } = trial;
    const inARow = outages.get(model) ?? [];
    trial.unfinished = budget.exhausted
      ? { cause: 'budget', reason: budget.exhausted }
      : (inARow[MAX_OUTAGES - 1] ?? null);
    if (trial.unfinished) continue;

    const place = `[${index + 1}/${trials.length}] ${trial.case.commit.slice(0, 7)}`;
    const task = parts.models.length > 1 ? `${place} ${model.name}` : place;
    onProgress({ type: 'task-started', task, title: oneLine(trial.case.subject, 100) });
    const ended = await runTrial(
      { ...context, onProgress: asPhasesOf(task, onProgress) },
      parts,
      trial,
    );
    if ('result' in ended) trial.saved = ended;
    else trial.unfinished = ended;
    outages.set(model, 'cause' in ended && ended.cause === 'outage' ? [...inARow, ended] : []);
    const summary = 'result' in ended ? describeScore(ended.result) : `unfinished (${ended.cause})`;
    onProgress({ type: 'task-finished', task, ok: 'result' in ended, summary });
  }
}

/** The fix job's own task would be a second line for the same work, under an id that tells nothing. */
function asPhasesOf(task: string, onProgress: OnProgress): OnProgress {
  return (event) => {
    if ('message' in event) onProgress(event);
    else if (event.type === 'task-progress') onProgress({ ...event, task });
  };
}

async function runTrial(
  { out: runOut, budget, signal, now, onProgress }: ReplayContext,
  { models, results, bugbotVersion }: ReplayParts,
  { case: one, model }: ModelTrial<ReplayModel>,
): Promise<SavedResult | Unfinished> {
  // The number keeps apart names that differ only in what a folder's name cannot hold.
  const name = `${models.indexOf(model) + 1}-${model.name.replace(/[^\w.-]+/g, '-').slice(0, 60)}`;
  const out = await runOut.folder(`${one.commit.slice(0, 12)}-${one.issue.shortId}/${name}`);
  const agent = model.agent && watchAgent(model.agent);
  const result = await model.tryCase(one, { agent, out, onProgress }).catch((error: unknown) => {
    if (endsTheRun(error)) throw error;
    return { failure: messageOf(error) };
  });
  // An interruption may have ended the team's test, and so changed the verdict.
  signal.throwIfAborted();
  if ('failure' in result) return { cause: 'environment', reason: result.failure };
  const unfinished = cutShort(result, {
    exhausted: budget.exhausted,
    outage: agent?.outage ?? null,
  });
  if (unfinished) return unfinished;
  const saved: SavedResult = {
    version: 1,
    bugbotVersion,
    result,
    finishedAt: now().toISOString(),
    out: out.dir,
  };
  await results.writeJson(resultFile(one, model), saved);
  return saved;
}

/** A budget that is used up is the user's own limit, and no failure. */
function nothingTried(trials: ModelTrial[]): BugbotError | null {
  const first = trials[0]?.unfinished;
  if (!first || trials.some(({ saved, unfinished }) => saved ?? unfinished?.cause === 'budget')) {
    return null;
  }
  const kind = first.cause === 'outage' ? 'provider' : 'setup';
  return new BugbotError(kind, `No crash could be replayed. ${first.reason}`);
}
