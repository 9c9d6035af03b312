import path from 'node:path';
import type { Box } from '@bugbot/sandbox';
import { folderOf } from '../../folders.js';

/** For each folder, the files that declare each test's name. Build tags can make them several. */
export type DeclaredTests = Map<string, Map<string, string[]>>;

const SEARCH = ['-rHaE', '--null', '--include=*_test.go', '--exclude-dir=node_modules'];
const DECLARATION = /^([^\0]+)\0func\s+([\p{L}\p{N}_]+)/u;

/** Go's events name no file, so the sources are searched, in the box, where the patch's are too. */
export async function declaredTests(
  box: Box,
  dir: string,
  signal: AbortSignal,
): Promise<DeclaredTests> {
  const declared: DeclaredTests = new Map();
  await box.run({
    program: 'grep',
    args: [...SEARCH, '^func[[:space:]]+(Test|Example|Fuzz)', '.'],
    cwd: dir,
    signal,
    onLine(line) {
      const [, found, name] = DECLARATION.exec(line) ?? [];
      if (!found || !name) return;
      const file = path.posix.join(dir, found);
      const tests = declared.get(folderOf(file)) ?? new Map<string, string[]>();
      declared.set(folderOf(file), tests.set(name, [...(tests.get(name) ?? []), file].sort()));
    },
  });
  return declared;
}
