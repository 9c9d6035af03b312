// What a run has paid for, between two attempts. It goes through the database, as the next attempt
// may be on another machine.
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { OutFolder, type Report } from '@bugbot/core/internal';
import * as v from 'valibot';
import { ReportSchema } from './stored-reports.js';

/** Larger files stay on the machine that made them. */
const MAX_FILE_BYTES = 20_000_000;

const FileNameSchema = v.pipe(
  v.string(),
  v.check((name) => !name.split(/[\\/]/).includes('..')),
);
const KeptSchema = v.object({
  version: v.literal(1),
  /** One for each step. */
  reports: v.array(ReportSchema),
  files: v.array(v.tuple([FileNameSchema, v.string()])),
});

export const isPaidFor = ({ usage }: Report) => usage.outputTokens > 0;

/** The host was down, or else the model or Sentry was before anything was paid. */
export function isWorthALaterTry(report: Report): boolean {
  const { error } = report;
  return error?.isOutage === true || (error?.kind === 'provider' && !isPaidFor(report));
}

/** Undefined where nothing was paid for, so that the run can simply start again. */
export async function packWork(reports: Report[], out: string): Promise<string | undefined> {
  if (!reports.some(isPaidFor)) return undefined;
  const found = await filesIn(out, '');
  const fits = found.reduce((sum, { size }) => sum + size, 0) <= MAX_FILE_BYTES;
  const files: [string, string][] = [];
  for (const { name } of fits ? found : []) {
    files.push([name, await readFile(path.join(out, name), 'utf8')]);
  }
  const packed = await promisify(gzip)(JSON.stringify({ version: 1, reports, files }));
  return packed.toString('base64');
}

/** Puts the files back into `out`, and gives the steps' reports. */
export async function unpackWork(kept: string, out: string) {
  const text = (await promisify(gunzip)(Buffer.from(kept, 'base64'))).toString();
  const { reports, files } = v.parse(KeptSchema, JSON.parse(text));
  const folder = await OutFolder.open(out, []);
  for (const [name, content] of files) await folder.write(name, content);
  return reports;
}

/** Transcripts are the bulk of a run's files, and nothing is published from them. */
async function filesIn(out: string, folder: string): Promise<{ name: string; size: number }[]> {
  const found = [];
  for (const entry of await readdir(path.join(out, folder), { withFileTypes: true })) {
    const name = path.posix.join(folder, entry.name);
    if (entry.isFile()) found.push({ name, size: (await stat(path.join(out, name))).size });
    else if (entry.isDirectory() && entry.name !== 'transcripts') {
      found.push(...(await filesIn(out, name)));
    }
  }
  return found;
}
