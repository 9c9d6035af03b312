// Measures the brief that `explain` gives for each event file in a folder and its subfolders.
import { readdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { explain } from '@bugbot/bugbot';
import { percentile } from './percentile.js';

const [folder, repo = '.'] = process.argv.slice(2);
if (folder === undefined) throw new Error('Usage: brief-size.ts EVENTS_FOLDER [REPOSITORY]');

const files = (await readdir(folder, { recursive: true })).filter((file) => file.endsWith('.json'));
const kilobytes: number[] = [];
for (const file of files.sort()) {
  const { brief, error } = await explain({
    repo: resolve(repo),
    env: { PATH: process.env.PATH },
    now: () => new Date(),
    event: resolve(folder, file),
  });
  if (brief === null) console.log(`Skipped ${file}: ${error?.message ?? 'It has no brief.'}`);
  else kilobytes.push(Buffer.byteLength(brief) / 1000);
}
if (kilobytes.length === 0) throw new Error(`${folder} has no event in a .json file.`);

console.log(
  `${kilobytes.length} briefs: median ${percentile(kilobytes, 0.5)} KB, ` +
    `95th percentile ${percentile(kilobytes, 0.95)} KB, largest ${Math.max(...kilobytes).toFixed(1)} KB`,
);
