import type { Checked, Proof } from '@bugbot/proof/internal';
import { bisect } from '../bisect.js';
import type { FixContext } from '../stages/fix-context.js';
import type { ProofEnvironment } from '../environment/proof-environment.js';
import { stack, type Fix, type Layer } from './stack.js';

export interface PassingStack {
  layers: Layer[];
  /** The whole suite on the top layer. Null where the one fix's own proof has covered that. */
  suite: Proof['suite'];
  /** Why each fix that broke the tree was dropped. */
  dropped: Map<Fix, string>;
}

/** Runs every new test and the suite on the combined tree, dropping fixes until all pass. */
export async function dropBreakers(
  { repository }: FixContext,
  environment: () => Promise<ProofEnvironment>,
  base: string,
  given: Layer[],
): Promise<PassingStack> {
  const dropped = new Map<Fix, string>();
  let runs = 0;
  const prove = async (all: Layer[]): Promise<Checked<Pick<Proof, 'suite'>>> => {
    // A fix that changes dependencies is untested, and would only fail on the installed ones.
    const fixes = all.flatMap(({ fix }) => (fix.tests.needsInstall ? [] : fix));
    const layers = fixes.length === all.length ? all : await stack(repository, base, fixes);
    if (layers.length === 0) return { accepted: true, suite: null };
    const name = `combined-${layers[0]?.fix.group}-${++runs}`;
    const patch = await repository.patch(base, layers.at(-1)?.tree ?? base);
    const tests = layers.map(({ fix }) => fix.tests);
    return (await environment()).prover.proveTogether(name, patch, tests);
  };

  let layers = given;
  while (!isProven(layers, base)) {
    const result = await prove(layers);
    if (result.accepted) return { layers, suite: result.suite, dropped };
    let { failure } = result;
    const breaker = await bisect(layers, async (some) => {
      const part = await prove(some);
      if (!part.accepted) failure = part.failure;
      return !part.accepted;
    });
    if (breaker) dropped.set(breaker.fix, failure);
    const rest = layers.map(({ fix }) => fix).filter((fix) => !dropped.has(fix));
    layers = await stack(repository, base, rest);
  }
  return { layers, suite: null, dropped };
}

function isProven([first, ...others]: Layer[], base: string): boolean {
  if (!first) return true;
  const { on, fixedBy, verdicts } = first.fix;
  const sawWholeSuite = verdicts.every(({ proof }) => proof.suite?.scope === 'whole');
  return others.length === 0 && on === base && fixedBy === null && sawWholeSuite;
}
