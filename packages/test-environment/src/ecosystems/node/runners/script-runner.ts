import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { holds, pathFrom, scriptIn } from '../../../folders.js';
import type { TestRunner } from '../../../runners/test-runner.js';
import { shellWord } from '../../../shell-word.js';
import { typedShell, type Launcher } from '../scripts/typed-command.js';
import type { ScriptCommands } from './invocation.js';
import { isNodeTest } from './node-tests.js';
import { plugAndPlay, runInPackage } from './package-shell.js';
import { grouped, preparation } from './preparation.js';
import { installProbe, readProbe } from './probe.js';

/** A test script that no adapter understands. Its exit code and what it throws are all that is known. */
export function scriptRunner(
  { owner: { dir }, manager }: Launcher,
  { before, suite, perFile }: ScriptCommands,
): TestRunner {
  function only(files: readonly string[]): string {
    const names = files.map((file) => shellWord(pathFrom(dir, file).replace(/^(\.\/)?/, './')));
    return [perFile?.command, ...names].join(' ');
  }
  return {
    name: 'npm test',
    dir,
    hasSuite: true,
    canRun: (file) => perFile !== null && isNodeTest(file) && holds(dir, file),
    command: (files) =>
      scriptIn(
        dir,
        files && perFile
          ? typedShell([...before.map(grouped), only(files)].join(' && '), manager)
          : `${manager.runner} test`,
      ),
    problem: () => Promise.resolve(null),
    async run(box, request) {
      const folder = `.bugbot/${randomUUID()}`;
      const top = path.join(box.workdir, manager.dir);
      const commands = [
        ...(manager.isPnp ? plugAndPlay(top, perFile?.program ?? '') : []),
        ...preparation(box, dir, before),
        ...(await installProbe(box, folder, request, null)),
        ...(request.files && perFile ? [only(request.files)] : suite),
      ];
      const ran = await runInPackage(box, dir, commands, request);
      const thrown = await readProbe(box, folder, { request, output: ran.output, tests: null });
      return { ...ran, tests: null, unloaded: [], thrown };
    },
  };
}
