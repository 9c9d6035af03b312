import { pullReference } from './wording.js';

/** What came of one report's work, apart from its error. It must hold for older stored reports too. */
export interface Account {
  /** `over-budget`: a limit on spending let nothing be finished. */
  outcome: 'fixed' | 'done' | 'nothing-to-do' | 'deferred' | 'partial' | 'failed' | 'over-budget';
  /** One line. */
  summary: string;
  /** Whether it has something to show for its cost, even if it ended with an error. */
  hasResults: boolean;
  /** Whether it came as far as work for a model. If it failed there, a run with no work does not show that mended. */
  hadWork: boolean;
  /** Whether it left work that a spent budget would explain. */
  isCutShort: boolean;
  subjects: Subject[];
  /** The URLs of the pull requests that it opened or changed. A later try would not report that again. */
  published: string[];
}

export interface Subject {
  kind: 'issue' | 'pull-request';
  label: string;
  url: string | null;
}

export function pullSubject(pull: { number: number; url: string }): Subject {
  return { kind: 'pull-request', label: pullReference(pull), url: pull.url };
}

/** Of several pieces of work: it is done only if each of them is. */
export function jointOutcome(outcomes: Account['outcome'][]): Account['outcome'] {
  const has = (outcome: Account['outcome']) => outcomes.includes(outcome);
  const good = (['partial', 'fixed', 'done'] as const).find(has);
  const bad = (['failed', 'over-budget', 'deferred'] as const).find(has);
  return good && bad ? 'partial' : (good ?? bad ?? 'nothing-to-do');
}
