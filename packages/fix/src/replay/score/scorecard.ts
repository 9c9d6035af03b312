import { counted, describeUsage, oneLine, plainText } from '@bugbot/core/internal';
import type { ReplayReport, ScoredCrash, ScoredResult } from './replay-report.js';
import { describeShare, type Share } from './share.js';
import type { Totals } from './totals.js';

/** With fewer, the interval of a rate near one half is wider than 40 points. */
const ENOUGH_CRASHES = 20;
/** From the first frame of a Node or JVM stack on. The test's log has it. */
const STACK = / at (\S+ )?\(?\S+:\d+(:\d+|\)).*/;

/** A report in words, for the terminal and for Markdown. No text is escaped for Markdown yet. */
export function scorecard(report: ReplayReport) {
  const { crashes, totals, knownFix } = report;
  const who = knownFix ? "the team's own patches" : totals.map(({ model }) => model).join(', ');
  const earlier = crashes.flatMap(({ results }) => results).filter(({ reused }) => reused).length;
  return {
    heading: oneLine(`Replay of ${counted(crashes.length, 'crash', 'crashes')} with ${who}`),
    models: totals.map(({ model }) => (knownFix ? 'Known fix' : oneLine(model))),
    totals: totalRows(report),
    crashes: crashes.map((crash) => crashView(crash, totals)),
    cautions: cautions(report),
    spent: knownFix ? null : describeUsage(report.usage),
    reused: earlier === 0 ? null : counted(earlier, 'result'),
  };
}

export type Scorecard = ReturnType<typeof scorecard>;

/** Such as `fixed (reproduced), agrees`. */
export function describeScore(
  result: Pick<ScoredResult, 'outcome' | 'evidence' | 'cause' | 'verdict'>,
) {
  return [describeOutcome(result), result.verdict].filter(Boolean).join(', ');
}

function describeOutcome({
  outcome,
  evidence,
  cause,
}: Pick<ScoredResult, 'outcome' | 'evidence' | 'cause'>) {
  const detail = evidence ?? cause;
  return detail ? `${outcome} (${detail})` : outcome;
}

function totalRows({ totals, knownFix }: ReplayReport) {
  const row = (label: string, cell: (one: Totals) => string) => ({
    label,
    cells: totals.map(cell),
  });
  const unfinished = totals.some((one) => one.unfinished > 0)
    ? [row('Unfinished, so not counted', (one) => String(one.unfinished))]
    : [];
  const time = row('Time', (one) => describeTime(one.durationMs));
  const reproduced = row('Fixed with the crash reproduced', (one) => describeShare(one.reproduced));
  if (knownFix) {
    return [
      row('Accepted as a fix', (one) => describeShare(one.fixed)),
      reproduced,
      ...unfinished,
      time,
    ];
  }
  return [
    row('Fixed', (one) => describeShare(one.fixed)),
    reproduced,
    row('Judged fixes that agree', (one) => describeShare(one.agreeing)),
    row('Judged reproduced fixes that agree', (one) => describeShare(one.reproducedAgreeing)),
    row('Unjudged fixes', (one) => String(one.unjudged)),
    ...unfinished,
    row('Cost', (one) => describeCost(one.usage.costUsd)),
    row('Cost for each fix that agrees', (one) =>
      one.agreeing.count === 0 ? 'none agrees' : describeCost(one.costPerAgreeingUsd),
    ),
    time,
  ];
}

function crashView(crash: ScoredCrash, totals: Totals[]) {
  const { commit, subject, shortId, exception, teamDiff } = crash;
  const order = totals.map(({ model }) => model);
  const finished = crash.results.map((result) => ({
    model: result.model,
    outcome: describeOutcome(result),
    isFixed: result.outcome === 'fixed',
    verdict: result.verdict,
    reason: oneLine(result.reason, 600),
    verdictReason: result.verdictReason
      ? oneLine(result.verdictReason, 600).replace(STACK, '')
      : null,
    cost: describeCost(result.usage.costUsd),
    time: describeTime(result.durationMs),
    diff: result.bugbotDiff ? plainText(result.bugbotDiff) : null,
    out: result.out,
  }));
  const unfinished = crash.unfinished.map(({ model, cause, reason }) => ({
    model,
    outcome: `unfinished (${cause})`,
    isFixed: false,
    verdict: null,
    reason: oneLine(reason, 600),
    verdictReason: null,
    cost: '',
    time: '',
    diff: null,
    out: null,
  }));
  return {
    commit: commit.slice(0, 7),
    subject: oneLine(subject, 120),
    shortId,
    exception: exception && oneLine(exception, 80),
    teamDiff: teamDiff ? plainText(teamDiff) : null,
    results: [...finished, ...unfinished].sort(
      (a, b) => order.indexOf(a.model) - order.indexOf(b.model),
    ),
  };
}

/** What a reader must know before acting on the totals. */
function cautions({ crashes, totals, knownFix }: ReplayReport): string[] {
  const most = Math.max(...totals.map(({ fixed }) => fixed.of));
  const isUneven = crashes.some((one) => one.results.length > 0 && one.unfinished.length > 0);
  const unfinished = totals.reduce((sum, one) => sum + one.unfinished, 0);
  const fromTests = crashes.filter(({ shortId }) => shortId === null).length;
  const sentences = [
    knownFix &&
      'No model ran. This shows whether bugbot can prove a right fix here, not how often it finds one.',
    unfinished > 0 &&
      `${counted(unfinished, 'result is', 'results are')} unfinished, and counted neither way. Once the cause is gone, the same command takes up what is left.`,
    isUneven &&
      'The models have not finished the same crashes, so their totals do not compare yet.',
    !isUneven &&
      isTie(totals) &&
      'The intervals of fixed crashes overlap, and so do those of fixes that agree: no model is clearly ahead.',
    !knownFix &&
      most > 0 &&
      most < ENOUGH_CRASHES &&
      `With ${counted(most, 'crash', 'crashes')}, go by the intervals. A higher max-issues narrows them.`,
    !knownFix &&
      most > 0 &&
      fromTests > 0 &&
      `${counted(fromTests, 'event was', 'events were')} made from a test's throw. A crash in production may be harder.`,
  ];
  return sentences.filter((sentence) => sentence !== false);
}

function isTie(totals: Totals[]): boolean {
  const overlap = (shares: Share[]) => {
    const intervals = shares.flatMap(({ interval }) => interval ?? []);
    return intervals.every(({ low }) => intervals.every(({ high }) => low <= high));
  };
  return (
    totals.filter(({ fixed }) => fixed.of > 0).length > 1 &&
    overlap(totals.map(({ fixed }) => fixed)) &&
    overlap(totals.map(({ agreeing }) => agreeing))
  );
}

function describeCost(usd: number | null): string {
  if (usd === null) return 'unknown';
  return usd > 0 && usd < 0.005 ? '<$0.01' : `$${usd.toFixed(2)}`;
}

function describeTime(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds}s`;
  return minutes < 60
    ? `${minutes}m ${seconds % 60}s`
    : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
