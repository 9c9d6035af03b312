import { sumUsage, type Usage } from '@bugbot/core/internal';
import type { CaseResult } from '../case-result.js';
import { shareOf, type Share } from './share.js';

/** How one model did on the crashes that it finished. */
export interface Totals {
  model: string;
  /** The crashes that have no result yet. They are in no other figure. */
  unfinished: number;
  fixed: Share;
  reproduced: Share;
  /** Of the fixes that the team's test could judge. */
  agreeing: Share;
  /** The same, of the fixes with the evidence `reproduced`. */
  reproducedAgreeing: Share;
  /** The fixes that the team's test could not judge. */
  unjudged: number;
  usage: Usage;
  /** The cost of all results, misses included. Null where none agrees or a price is unknown. */
  costPerAgreeingUsd: number | null;
  durationMs: number;
}

type Counted = Pick<CaseResult, 'outcome' | 'evidence' | 'verdict' | 'usage' | 'durationMs'>;

export function totalsOf(model: string, results: Counted[], unfinished: number): Totals {
  const isFixed = ({ outcome }: Counted) => outcome === 'fixed';
  const isReproduced = (result: Counted) => isFixed(result) && result.evidence === 'reproduced';
  const agrees = ({ verdict }: Counted) => verdict === 'agrees';
  const fixes = results.filter(isFixed);
  const judged = fixes.filter((fix) => agrees(fix) || fix.verdict === 'differs');
  const agreeing = shareOf(judged, agrees);
  const usage = sumUsage(results.map((result) => result.usage));
  return {
    model,
    unfinished,
    fixed: shareOf(results, isFixed),
    reproduced: shareOf(results, isReproduced),
    agreeing,
    reproducedAgreeing: shareOf(judged.filter(isReproduced), agrees),
    unjudged: fixes.length - judged.length,
    usage,
    costPerAgreeingUsd:
      usage.costUsd === null || agreeing.count === 0 ? null : usage.costUsd / agreeing.count,
    durationMs: results.reduce((sum, { durationMs }) => sum + durationMs, 0),
  };
}
