import { jointOutcome, type Account } from '@bugbot/bugbot/internal';
import { counted, oneLine, sumUsage } from '@bugbot/core/internal';
import type { ErrorKind, Report, Usage } from '@bugbot/core/internal';
import type { ServedJob } from '../dispatch.js';
import type { RunOutcome, RunSubject, SpentBudget } from '../run-outcome.js';
import { isWorthALaterTry } from './kept-work.js';
import { packReports } from './stored-reports.js';

type Failure = NonNullable<Report['error']>;

/** Of several errors, the one that a person must hear of first. */
const BY_URGENCY: ErrorKind[] = ['access', 'setup', 'bug', 'interrupted', 'provider'];

/** How one attempt at a run ended. */
export interface RunResult {
  state: 'done' | 'failed' | 'over-budget';
  /** Default: the state. */
  outcome?: RunOutcome;
  errorKind?: ErrorKind | undefined;
  /** With a broken set-up: it had work for the model. Otherwise: the model answered, to some avail. */
  reachedModel?: boolean;
  spentBudget?: SpentBudget;
  subjects?: RunSubject[] | undefined;
  summary: string;
  /** The part of the summary that still holds if the run turns out to be cancelled. */
  finished?: string;
  report: unknown;
  usage: Usage;
  /** The model, Sentry or the host was down, so the run is tried again later. */
  isModelDown: boolean;
  /** What it has paid for so far. The next try gets it with its order. */
  kept?: string;
}

/** What is known of an attempt once its process is gone. */
export interface AttemptFacts {
  /** One for each step that got so far. */
  reports: Report[];
  /** Those of the attempts before it. */
  earlier?: Report[];
  /** The steps that have no report. */
  stepsLeft?: number;
  /** What kept those from being done, unless that was the budget. */
  failure?: Failure | null;
  isTimedOut?: boolean;
  /** The limit on its cost, if it has reached that. `daily` is null for `max-cost`. */
  spent?: { reason: string; daily: SpentBudget | null } | null | undefined;
}

export function resultOf(job: ServedJob, facts: AttemptFacts): RunResult {
  const { stepsLeft = 0 } = facts;
  const reports = [...stillNews(job, facts), ...facts.reports];
  const steps = reports.map((report) => ({ ...job.account(report), error: report.error }));
  const failure = stepsLeft > 0 ? facts.failure : null;
  const errors = [...steps.map(({ error }) => error), failure].flatMap((error) => error ?? []);
  const isUnfinished = stepsLeft > 0 || errors.length > 0;
  const leftWork = isUnfinished || steps.some(({ isCutShort }) => isCutShort);
  const spent = leftWork && errors.every(mayBeOfBudget) ? facts.spent : null;
  const isTimedOut = facts.isTimedOut && errors.some(({ kind }) => kind === 'interrupted');

  const undone = spent ? 'over-budget' : 'failed';
  const outcomes = steps.map(({ error, published, outcome }) => {
    if (!error) return outcome;
    return published.length > 0 ? 'partial' : undone;
  });
  const left = stepsLeft > 0 ? ` That left ${counted(stepsLeft, 'request')} undone.` : '';
  const causes = [...(spent ? [spent.reason + left] : []), ...errors.map(causeOf)];
  const finished = inOneLine(summariesOf(steps.filter(({ hasResults }) => hasResults)));
  const shown = summariesOf(steps.filter(({ error, hasResults }) => !error || hasResults));
  const outcome = jointOutcome(stepsLeft > 0 ? [...outcomes, undone] : outcomes);
  const usage = sumUsage(facts.reports.map((report) => report.usage));
  const result: RunResult = {
    state: isUnfinished ? 'failed' : 'done',
    outcome,
    reachedModel:
      isUnfinished && !spent
        ? steps.some(({ hadWork }) => hadWork)
        : usage.outputTokens > 0 && outcome !== 'failed',
    errorKind: BY_URGENCY.find((kind) => !spent && errors.some((error) => error.kind === kind)),
    subjects: steps.flatMap(({ subjects }) => subjects),
    summary:
      `${inOneLine(withoutRepeats(causes))} ${inOneLine(shown)}`.trim() ||
      'No pull request was named.',
    finished,
    report: packReports(reports),
    usage,
    isModelDown: !spent && !isTimedOut && isDown(facts.reports, failure),
  };
  if (isTimedOut) return { ...result, outcome: 'timed-out' };
  if (!spent?.daily) return result;
  const overBudget = { ...result, state: 'over-budget', spentBudget: spent.daily } as const;
  // More budget would not mend what has failed.
  return outcome === 'failed' ? overBudget : { ...overBudget, outcome: 'over-budget' };
}

/** An earlier attempt's report counts for the pull requests that this one has not written to again. */
function stillNews(job: ServedJob, { earlier = [], reports }: AttemptFacts): Report[] {
  const again = new Set(reports.flatMap((report) => job.account(report).published));
  return earlier
    .filter((report) => job.account(report).published.some((url) => !again.has(url)))
    .map((report) => ({ ...report, error: null }));
}

/** The further lines of an outage say how to finish by hand, which a later try makes needless. */
function causeOf({ message, isOutage }: Failure): string {
  return isOutage ? message.split('\n', 1).join() : message;
}

/** A model call that a budget refuses fails as if its provider had. */
function mayBeOfBudget({ kind, isOutage }: Failure): boolean {
  return kind === 'provider' && !isOutage;
}

/** This also covers an outage of Sentry or the host, which is worth a later try too. */
function isDown(reports: Report[], failure: Failure | null | undefined): boolean {
  return failure?.kind === 'provider' || reports.some(isWorthALaterTry);
}

/** Beside work, that another step had none is not worth a word. */
function summariesOf(steps: Account[]): string[] {
  const worked = steps.filter(({ outcome }) => outcome !== 'nothing-to-do');
  return (worked.length > 0 ? worked : steps).map(({ summary }) => summary);
}

function withoutRepeats(lines: string[]): string[] {
  const [first = ''] = lines;
  return [...new Set(lines)].filter((line) => line === first || !first.includes(line));
}

function inOneLine(lines: string[]): string {
  return oneLine(lines.join(' '), 490);
}
