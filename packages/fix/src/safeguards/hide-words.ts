import { HiddenWords, type ProgressEvent } from '@bugbot/core/internal';
import type { ChangedTest, Proof } from '@bugbot/proof/internal';
import type { FixContext } from '../stages/fix-context.js';
import type { Group } from '../plan/plan.js';
import type { Solution } from '../solve/solution.js';
import { hasNote, mapAnalysis, type Verdict } from '../issues/verdict.js';

/** The words that the plan took out of a group's events. */
export function hiddenWordsOf(group: Group | undefined): HiddenWords {
  return new HiddenWords(group?.hidden ?? { salt: '', hashes: [] });
}

/** Takes out the words of every group's events, for a text that may speak of several. */
export function hideWordsOfAll(groups: readonly Group[], text: string): string {
  return groups.reduce((rest, group) => hiddenWordsOf(group).hide(rest), text);
}

/** The context for work on one group: neither its progress nor its patch may hold hidden words. */
export function groupContext(context: FixContext, group: Group): FixContext {
  const hidden = hiddenWordsOf(group);
  return {
    ...context,
    // An agent that never saw a word can only have met it by chance, as the name of a method.
    refusedWords: group.hidden?.areInBrief ? hidden : undefined,
    onProgress: (event) => context.onProgress(hideInProgress(hidden, event)),
  };
}

export function hideInSolution(group: Group, solution: Solution): Solution {
  const hidden = hiddenWordsOf(group);
  return {
    ...solution,
    verdicts: solution.verdicts.map((verdict) => hideInVerdict(hidden, verdict)),
    subject: solution.subject && hidden.hide(solution.subject),
  };
}

/** Takes the words out of all that an agent or its tests wrote. */
export function hideInVerdict(hidden: HiddenWords, given: Verdict): Verdict {
  const verdict = { ...given, reason: hidden.hide(given.reason) };
  if (hasNote(verdict)) verdict.analysis = mapAnalysis(verdict.analysis, (it) => hidden.hide(it));
  if (verdict.outcome === 'fixed') verdict.proof = hideInProof(hidden, verdict.proof);
  if (verdict.outcome === 'deferred' && verdict.refused) {
    const { diff, rootCause, testFiles, changedTests } = verdict.refused;
    verdict.refused = {
      diff,
      rootCause: hidden.hide(rootCause),
      testFiles: testFiles.map((file) => hidden.hide(file)),
      changedTests: changedTests.map((test) => hideInChangedTest(hidden, test)),
    };
  }
  return verdict;
}

function hideInProof(hidden: HiddenWords, proof: Proof): Proof {
  const { test, variants, checks, changedTests, caveats } = proof;
  return {
    ...proof,
    test: test && {
      ...test,
      name: test.name && hidden.hide(test.name),
      failure: hidden.hide(test.failure),
      crash: test.crash && hidden.hide(test.crash),
    },
    variants: variants?.map((one) => ({ ...one, summary: hidden.hide(one.summary) })),
    checks: checks.map((check) => ({ ...check, detail: hidden.hide(check.detail) })),
    changedTests: changedTests?.map((one) => hideInChangedTest(hidden, one)),
    caveats: caveats.map((caveat) => hidden.hide(caveat)),
  };
}

function hideInChangedTest(hidden: HiddenWords, test: ChangedTest): ChangedTest {
  const { name, before, after } = test;
  return {
    ...test,
    name: hidden.hide(name),
    before: hidden.hide(before),
    after: hidden.hide(after),
  };
}

function hideInProgress(hidden: HiddenWords, event: ProgressEvent): ProgressEvent {
  if ('message' in event) return { ...event, message: hidden.hide(event.message) };
  if ('detail' in event) return { ...event, detail: event.detail && hidden.hide(event.detail) };
  return event;
}
