import path from 'node:path';
import { commandIn, foldersAbove, holds, pathFrom } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { failureText } from '../../runners/failure-text.js';
import type { TestRunner } from '../../runners/test-runner.js';
import { START_TIMEOUT_MS } from '../../runners/try-start.js';
import { cargoRoots, readManifests, type CargoManifest } from './cargo-manifests.js';
import { CargoSession } from './cargo-session.js';
import { METADATA } from './cargo-targets.js';
import { runCargo } from './run-cargo.js';

/** One runner for each workspace. */
export async function cargoRunners(project: ProjectFiles): Promise<TestRunner[]> {
  const manifests = await readManifests(project);
  return cargoRoots(manifests).map((dir) => cargoRunner(project, manifests, dir));
}

function cargoRunner(
  project: ProjectFiles,
  manifests: Map<string, CargoManifest>,
  dir: string,
): TestRunner {
  const packageOf = (file: string) => foldersAbove(file).find((above) => manifests.has(above));
  return {
    name: 'cargo test',
    dir,
    hasSuite: true,
    canRun: (file) =>
      file.endsWith('.rs') &&
      holds(dir, file) &&
      pathFrom(packageOf(file) ?? dir, file) !== 'build.rs',
    command(files) {
      const scope = manifests.get(dir)?.workspace ? ['--workspace'] : [];
      const selections = files?.map((file) => {
        const home = packageOf(file) ?? dir;
        const has = (name: string) => project.files.includes(path.posix.join(home, name));
        return selectionOf(pathFrom(home, file), manifests.get(home), has);
      });
      const calls = (selections ?? [[]]).map((words) =>
        commandIn(dir, ['cargo', 'test', ...scope, ...words]),
      );
      return [...new Set(calls)].join(' && ');
    },
    async problem(box, signal) {
      const command = { program: 'cargo', args: METADATA, cwd: dir, timeoutMs: START_TIMEOUT_MS };
      const { exitCode, output } = await box.run({ ...command, signal });
      if (exitCode === 0) return null;
      return `Cargo does not start for ${path.posix.join(dir, 'Cargo.toml')}. Put the Rust toolchain that it asks for on PATH before bugbot runs, or set test-file-command.\n${failureText(output, box.workdir)}`;
    },
    async run(box, request) {
      const session = new CargoSession(box, dir, manifests, request);
      await runCargo(session);
      return session.result();
    },
  };
}

/** By Cargo's usual layout. `file` is relative to its package. */
function selectionOf(
  file: string,
  manifest: CargoManifest | undefined,
  has: (file: string) => boolean,
): string[] {
  const [top, first = '', ...rest] = file.replace(/\.rs$/, '').split('/');
  if (top === 'tests' && manifest?.package?.autotests) {
    if (rest.length === 0 || has(`tests/${first}/main.rs`)) return ['--test', first];
  }
  if (top !== 'src') return ['--tests'];
  if (first === 'main' || first === 'bin') return ['--bins'];
  const module = [first, ...rest].filter((name) => name !== 'mod' && name !== 'lib').join('::');
  return [has('src/lib.rs') ? '--lib' : '--bins', ...(module ? [`${module}::`] : [])];
}
