import path from 'node:path';
import { shellWord } from '../../shell-word.js';
import type { TestRunner } from '../../runners/test-runner.js';
import { runInPackage, typedIn } from './package-shell.js';
import type { Scripts } from './script-steps.js';
import { isNodeTest } from './tool-runner.js';

/**
 * A test script that no adapter understands. Its exit code is all that is known. The last of
 * `fileCommands`, where there are any, takes the test files to run.
 */
export function scriptRunner(
  dir: string,
  { pretest, test }: Scripts,
  fileCommands: string[] | null,
): TestRunner {
  const suite = [pretest, test].flatMap((script) => (script ? [`(${script}\n)`] : []));
  function only(files: readonly string[]): string {
    const names = files.map((file) => shellWord(`./${path.posix.relative(`/${dir}`, `/${file}`)}`));
    return [fileCommands?.join(' && '), ...names].join(' ');
  }
  return {
    name: 'npm test',
    dir,
    hasSuite: true,
    canRun: (file) =>
      fileCommands !== null && isNodeTest(file) && file.startsWith(dir && `${dir}/`),
    command: (files) =>
      typedIn(dir, [files && fileCommands ? `npx -c ${shellWord(only(files))}` : 'npm test']),
    problem: () => Promise.resolve(null),
    async run(box, request) {
      const commands = request.files ? [only(request.files)] : suite;
      const ran = await runInPackage(box, dir, commands, request);
      return { ...ran, tests: null, unloaded: [], thrown: null };
    },
  };
}
