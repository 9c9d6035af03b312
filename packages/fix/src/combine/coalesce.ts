import { overlay } from '@bugbot/proof/internal';
import pLimit from 'p-limit';
import { bisect } from '../bisect.js';
import type { FixContext } from '../stages/fix-context.js';
import type { ProofEnvironment } from '../environment/proof-environment.js';
import { stack, type Fix, type Layer } from './stack.js';

/**
 * Where a fix's red tests pass with an earlier fix alone, the two share a root cause: the later one
 * keeps only its tests, and follows the earlier one.
 */
export async function coalesce(
  { repository, settings }: FixContext,
  { base, prover }: ProofEnvironment,
  fixes: Fix[],
): Promise<Fix[]> {
  const layers = await stack(repository, base, fixes);
  const findLeader = async (fix: Fix, rank: number): Promise<Fix | null> => {
    const earlier = layers.filter((layer) => fixes.indexOf(layer.fix) < rank);
    const passesWith = (patch: Fix['patch']) =>
      prover.passes(`${fix.group}-shared-cause`, overlay(patch, testsOf(fix)), fix.tests);
    const passesOn = async (some: Layer[]) =>
      passesWith(await repository.patch(base, some.at(-1)?.tree ?? base));
    if (fix.tests.keys.length === 0 || hasInlineTests(fix) || earlier.length === 0) return null;
    if (!(await passesOn(earlier))) return null;
    const leader = await bisect(earlier, passesOn);
    return leader && (leader === earlier[0] || (await passesWith(leader.fix.patch)))
      ? leader.fix
      : null;
  };
  const leaders = await pLimit(settings.concurrency).map(fixes, findLeader);

  const followersOf = new Map<Fix, Fix[]>();
  for (const [rank, fix] of fixes.entries()) {
    const leader = leaders[rank];
    const followers = leader && followersOf.get(leader);
    if (followers) followers.push(following(fix, leader));
    else followersOf.set(fix, []);
  }
  return [...followersOf].flat(2);
}

/** Tests inside a product file cannot be laid on another fix without that file's own change. */
function hasInlineTests({ patch, tests }: Fix): boolean {
  return patch.some(({ path }) => tests.files.includes(path) && !tests.paths.includes(path));
}

function testsOf({ patch, tests }: Fix): Fix['patch'] {
  return patch.filter(({ path }) => tests.paths.includes(path));
}

function following(fix: Fix, leader: Fix): Fix {
  const change = leader.verdicts[0]?.analysis.proposedSolution ?? '';
  const proposedSolution = `The change for \`${leader.group}\` fixes this too, so only the test is added.\n\n${change}`;
  return {
    ...fix,
    patch: testsOf(fix),
    fixedBy: leader.group,
    verdicts: fix.verdicts.map((one) => ({
      ...one,
      // Those places were in the patch that is left out.
      proof: { ...one.proof, unjudged: undefined },
      analysis: { ...one.analysis, proposedSolution },
    })),
  };
}
