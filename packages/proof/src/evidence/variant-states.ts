import type { CrashSite } from '@bugbot/core/internal';
import type { Thrown } from '@bugbot/test-environment/internal';
import { crashMessage, hasMessage, isAlike, isCrash, lastName } from './crash-match.js';
import type { Witness } from './crash-witness.js';
import type { VariantState } from './proof.js';
import type { Result } from './results.js';

/** More than any count of calls: a message tells variants apart better than their callers do. */
const MESSAGE_WEIGHT = 1000;

/**
 * Which variants the red tests set off. A throw counts for the variant that it is most like. Where
 * several are as like it, as when they differ only in their variables, it shows none of them.
 */
export function variantStates(
  sites: (CrashSite | null)[],
  tests: Result[],
  threw: Witness,
): VariantState[] {
  const states = sites.map((site): VariantState => (site ? 'not-reproduced' : 'unclear'));
  for (const test of tests) {
    const seen = sites.map((site) => (site && threw(site, test) ? site : null));
    const throws = (test.ran.thrown ?? []).filter(
      (one) => isDuring(one, test) && seen.some((site) => site && isCrash(site, one)),
    );
    const rankings =
      throws.length > 0
        ? throws.map((one) => seen.map((site) => (site ? likenessToThrow(site, one) : 0)))
        : [seen.map((site) => (site ? likenessToFailure(site, test.failure ?? '') : 0))];
    for (const scores of rankings) {
      const best = Math.max(1, ...scores);
      const nearest = [...scores.keys()].filter((index) => scores[index] === best);
      for (const index of nearest) {
        if (states[index] === 'reproduced') continue;
        states[index] = nearest.length === 1 ? 'reproduced' : 'unclear';
      }
    }
  }
  return states;
}

function isDuring({ during }: Thrown, { name, file }: Result): boolean {
  return [name, null].includes(during.name) && (!file || [file, null].includes(during.file));
}

/** Zero for another crash. */
function likenessToThrow(site: CrashSite, thrown: Thrown): number {
  if (!isCrash(site, thrown)) return 0;
  const passed = new Set(thrown.frames.map((one) => `${one.file} ${lastName(one.function)}`));
  const shared = sharedCalls(site, (path, name) => passed.has(`${path} ${name}`));
  return 1 + shared + (isAlike(site, thrown) ? MESSAGE_WEIGHT : 0);
}

function likenessToFailure(site: CrashSite, failure: string): number {
  const words = new Set<string | null>(failure.split(/[^\p{L}\d_]+/u));
  const shared = sharedCalls(site, (_, name) => words.has(name));
  return 1 + shared + (hasMessage(failure, crashMessage(site.exception)) ? MESSAGE_WEIGHT : 0);
}

/** How many of a crash's functions the test went through too. */
function sharedCalls(
  { exception }: CrashSite,
  wasCalled: (path: string, name: string | null) => boolean,
): number {
  const calls = exception.frames.flatMap(({ path, function: given }) => {
    const name = lastName(given);
    return path && wasCalled(path, name) ? `${path} ${name}` : [];
  });
  return new Set(calls).size;
}
