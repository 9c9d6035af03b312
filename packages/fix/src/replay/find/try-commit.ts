import { CrashEventSchema, type FileChange, type Patch } from '@bugbot/core/internal';
import { runTests, selectTests, type Ran } from '@bugbot/test-environment/internal';
import * as v from 'valibot';
import type { FixContext, FixSettings } from '../../stages/fix-context.js';
import type { Parent } from '../parent.js';
import { isProductCode } from './candidate.js';
import { crashingThrows, curedFailures, failuresOf } from './pick-throw.js';
import { PrintedStacks } from './printed-stack.js';
import type { TeamFix } from './team-fix.js';
import { thrownEvent } from './thrown-event.js';

const MAX_WATCHED = 30;

export interface FindContext extends Pick<
  FixContext,
  'repository' | 'out' | 'secrets' | 'signal' | 'onProgress'
> {
  settings: Pick<FixSettings, 'testTimeoutMs'>;
}

export const CommitTrialSchema = v.variant('result', [
  v.object({ result: v.literal('crash'), event: CrashEventSchema, testFiles: v.array(v.string()) }),
  v.object({ result: v.literal('no-crash'), reason: v.string() }),
  /** The machine or the options are at fault, so a later run may do better. */
  v.object({ result: v.literal('cannot-run'), reason: v.string() }),
]);

export type CommitTrial = v.InferOutput<typeof CommitTrialSchema>;

/** Runs a commit's tests in the sandbox, without its fix and with it, and looks for a crash. */
export async function tryCommit(
  { repository, out, settings, signal }: FindContext,
  { environment, problem }: Pick<Parent, 'environment' | 'problem'>,
  fix: TeamFix,
): Promise<CommitTrial> {
  const log = (name: string, text: string) =>
    out.write(`search/${fix.commit.slice(0, 12)}/${name}.log`, text);
  const cause = problem ?? environment.setUpFailure;
  const cannotRun = (reason: string): CommitTrial => ({
    result: 'cannot-run',
    reason: cause === null ? reason : `${reason} ${cause}`,
  });
  const noCrash = (reason: string): CommitTrial => ({ result: 'no-crash', reason });
  const selections = selectTests(environment.runners, fix.testFiles);
  if (selections.length === 0) return cannotRun('No runner takes its tests.');

  const run = async (name: string, patch: Patch, watch: string[]): Promise<Ran[] | null> => {
    const checkout = await environment.open(patch.filter((change) => !isSubmodule(change)));
    try {
      const build = await checkout.build();
      if (build && build.exitCode !== 0) return await log(name, build.output).then(() => null);
      const request = { watch, timeoutMs: settings.testTimeoutMs, signal };
      const ran = await runTests(checkout.box, selections, request);
      await log(name, ran.log);
      return ran.runs;
    } finally {
      await checkout.close();
    }
  };

  const files = await repository.files(fix.parent);
  const stacks = new PrintedStacks(files);
  const changed = fix.code.map(({ path }) => path).filter((path) => files.includes(path));
  let watch = changed.slice(0, MAX_WATCHED);
  let red = await run('without-fix', fix.testSide, watch);
  // A crash may lie far from its cause, and a probe sees only what passes through a watched file.
  const named = (red ?? []).flatMap(failuresOf).flatMap(({ text }) => stacks.places(text));
  const elsewhere = named.map(({ file }) => file).filter(isProductCode);
  if (elsewhere.length > 0 && !elsewhere.some((file) => watch.includes(file))) {
    watch = [...new Set([...elsewhere, ...watch])].slice(0, MAX_WATCHED);
    red = await run('without-fix', fix.testSide, watch);
  }
  if (!red) return cannotRun('The parent does not build with its tests.');
  if (red.some(({ timedOut }) => timedOut)) {
    return cannotRun('Its tests do not end within test-timeout on the parent.');
  }
  if (red.flatMap(failuresOf).length === 0) return noCrash('Its tests pass on the parent too.');

  const green = await run('with-fix', fix.patch, watch);
  if (!green || curedFailures(red, green).length === 0) {
    return cannotRun('Its tests fail here even with the fix.');
  }
  const throws = crashingThrows(red, green, stacks);
  for (const picked of throws.slice(0, 5)) {
    const event = await thrownEvent(repository, fix, { picked, stacks });
    const testFiles = selections.flatMap((selection) => selection.files ?? []);
    if (event) return { result: 'crash', event, testFiles };
  }
  return noCrash(
    throws.length > 0
      ? 'Its tests throw on the parent only for lack of something that it adds.'
      : 'Its tests fail on the parent, but not by a throw in product code.',
  );
}

/** A checkout keeps the parent's submodules. */
function isSubmodule(change: FileChange): boolean {
  return change.action === 'write' && change.kind === 'submodule';
}
