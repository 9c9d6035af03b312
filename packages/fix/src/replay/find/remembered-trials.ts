import { readFile, rm } from 'node:fs/promises';
import { jsonOrUndefined, OutFolder } from '@bugbot/core/internal';
import * as v from 'valibot';
import { CommitTrialSchema, type CommitTrial } from './try-commit.js';

const SavedSchema = v.object({ version: v.literal(1), trial: CommitTrialSchema });

/** A commit never changes, so what its tests showed holds for every later run. */
export async function rememberedTrial(
  { dir, fresh, secrets }: { dir: string; fresh: boolean; secrets: readonly string[] },
  commit: string,
  tryIt: () => Promise<CommitTrial>,
): Promise<CommitTrial> {
  const folder = await OutFolder.open(dir, secrets);
  const name = `${commit}.json`;
  if (fresh) await rm(folder.path(name), { force: true });
  const text = await readFile(folder.path(name), 'utf8').catch(() => '');
  const saved = v.safeParse(SavedSchema, jsonOrUndefined(text));
  if (saved.success) return saved.output.trial;
  const trial = await tryIt();
  if (trial.result !== 'cannot-run') await folder.writeJson(name, { version: 1, trial });
  return trial;
}
