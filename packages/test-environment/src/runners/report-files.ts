import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Box } from '@bugbot/sandbox';
import picomatch from 'picomatch';

const MAX_BYTES = 32 * 1024 * 1024;
const PRUNE = ['(', '-name', 'node_modules', '-o', '-name', '.git', ')', '-prune', '-o'];
/** A wide glob also matches files such as pom.xml, which must stay. */
const DELETE = `xargs -0 grep -l --null '<testcase' | xargs -0 rm -f`;
const GATHER = `xargs -0 sh -c 'for file; do cat "$file"; printf %s "$0"; done' "$0" | head -c ${MAX_BYTES + 1} >"$1"`;

export async function deleteReports(box: Box, glob: string, signal: AbortSignal): Promise<void> {
  const files = await findReports(box, glob, signal);
  if (files.length === 0) return;
  await box.run({ program: 'sh', args: ['-c', DELETE], input: files.join('\0'), signal });
}

/** Null past 32 MB in all. They are read inside the box, so that no link leads out of it. */
export async function readReports(
  box: Box,
  glob: string,
  signal: AbortSignal,
): Promise<{ file: string; xml: string }[] | null> {
  const files = await findReports(box, glob, signal);
  if (files.length === 0) return [];
  const separator = randomUUID();
  const args = ['-c', GATHER, separator, await box.write('test-reports', '')];
  await box.run({ program: 'sh', args, input: files.join('\0'), signal });
  const texts = (await box.read('test-reports'))?.split(separator) ?? [];
  if (texts.length <= files.length) return null;
  return files.map((file, index) => ({ file, xml: texts[index] ?? '' }));
}

async function findReports(box: Box, glob: string, signal: AbortSignal): Promise<string[]> {
  const pattern = path.posix.normalize(glob);
  const { base } = picomatch.scan(pattern);
  const matches = picomatch(pattern, { dot: true });
  const files: string[] = [];
  await box.run({
    program: 'find',
    args: [path.posix.isAbsolute(base) ? base : `./${base}`, ...PRUNE, '-type', 'f', '-print'],
    signal,
    onLine(file) {
      if (matches(path.posix.normalize(file))) files.push(file);
    },
  });
  return files.sort();
}
