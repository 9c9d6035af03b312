import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { codeOf, jsonOrUndefined, type OutFolder } from '@bugbot/core/internal';
import * as v from 'valibot';
import { CaseResultSchema } from '../case-result.js';
import type { ReplayCase } from '../replay-case.js';

const SavedResultSchema = v.object({
  version: v.literal(1),
  bugbotVersion: v.optional(v.string()),
  result: CaseResultSchema,
  finishedAt: v.string(),
  /** The folder with its transcripts and test output. */
  out: v.string(),
});

export type SavedResult = v.InferOutput<typeof SavedResultSchema>;

/** How a crash was found is left out, so that naming its commit gives the same file. */
export function resultFile(
  { commit, parent, event, testFiles }: ReplayCase,
  { name, settings }: { name: string; settings: object },
): string {
  const identity = JSON.stringify([commit, parent, event, testFiles, name, settings]);
  return `${commit.slice(0, 12)}-${createHash('sha256').update(identity).digest('hex').slice(0, 24)}.json`;
}

/** Null also for a file that a killed run left half written. */
export async function readResult(folder: OutFolder, file: string): Promise<SavedResult | null> {
  try {
    const text = await readFile(folder.path(file), 'utf8');
    const saved = v.safeParse(SavedResultSchema, jsonOrUndefined(text));
    return saved.success ? saved.output : null;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return null;
    throw error;
  }
}
