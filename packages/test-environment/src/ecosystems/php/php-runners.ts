import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { shellWords } from '@bugbot/core/internal';
import type { Box } from '@bugbot/sandbox';
import { embedded } from '../../embedded.generated.js';
import { folderOf, holds, nearestOf, pathFrom, scriptIn } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { failureText } from '../../runners/failure-text.js';
import type { TestRunner } from '../../runners/test-runner.js';
import { readTestLog } from '../../runners/test-log.js';
import { START_TIMEOUT_MS, tryStart } from '../../runners/try-start.js';
import { foldersWith } from '../manifest-folders.js';
import {
  composerFolders,
  configurationIn,
  readComposerProject,
  type ComposerProject,
} from './composer-project.js';
import { expandComposerCall } from './composer-scripts.js';

const FOREIGN = /(^|\/)(node_modules|vendor|third_party|testdata|[Ff]ixtures|stubs)\//;
const CONFIGURATION = /^phpunit(\.dist)?\.xml(\.dist)?$/;
const SCRIPTS = ['run', 'instrument', 'bootstrap', 'listener', 'tracer', 'probe'] as const;

/** One for each Composer project. With no Composer, tests belong to the top or to their own set-up. */
export async function phpRunners(files: ProjectFiles): Promise<TestRunner[]> {
  const composers = await composerFolders(files);
  const configured = foldersWith(files, CONFIGURATION)
    .filter((dir) => !composers.some((root) => holds(root, dir)))
    .map((dir) => (/(^|\/)tests?$/i.test(dir) ? folderOf(dir) : dir));
  const roots = new Set([...composers, ...configured]);
  const rootOf = (file: string) => nearestOf(roots, file);
  const sources = files.files.filter((file) => file.endsWith('.php') && !FOREIGN.test(file));

  const runners = [...new Set(sources.map(rootOf))].map(async (dir) => {
    const takes = (file: string) =>
      /Tests?\.php$/.test(file) && holds(dir, file) && rootOf(file) === dir;
    const tests = sources.filter(takes).map((file) => pathFrom(dir, file));
    if (!roots.has(dir) && tests.length === 0) return [];
    return [await phpunitRunner(files, dir, tests, takes)];
  });
  return (await Promise.all(runners)).flat();
}

/** Pest runs on PHPUnit and takes its options, so this runs both. `tests` are relative to `dir`. */
async function phpunitRunner(
  tracked: ProjectFiles,
  dir: string,
  tests: string[],
  canRun: (file: string) => boolean,
): Promise<TestRunner> {
  const project = await readComposerProject(tracked, dir);
  const { named, bootstrap } = scriptOptions(project);
  const folders = [named ?? '', '', 'tests', 'test'];
  const found = folders.map((folder) => configurationIn(tracked, dir, folder));
  const configuration = [named, ...found].find((file) => file && project.has(file)) ?? null;
  const xml = configuration && (await tracked.read(path.join(dir, configuration)));
  const suite = /<testsuite\b/.test(xml ?? '') ? [] : [...new Set(tests.map(testFolder))];
  const name =
    project.requires('pestphp/pest') || project.has('tests/Pest.php') ? 'pest' : 'phpunit';
  /** Found in the first box. All boxes of a run have the same packages. */
  let start: { launcher: string[]; hasListeners: boolean; problem: null } | undefined;

  /** One for each call. Null stands for the configured suites. */
  function pathsOf(files: readonly string[] | null): (string | null)[] {
    const paths = files?.map((file) => pathFrom(dir, file)) ?? suite;
    return paths.length > 0 ? paths : [null];
  }

  /** The project's own, else the machine's. */
  function launchers(): [string[], ...string[][]] {
    const own = (program: string) => [pathFrom('', `${project.bin}/${program}`)];
    if (name === 'pest') return [own('pest')];
    if (!project.has('composer.json')) return [['phpunit']];
    return [own('phpunit'), own('simple-phpunit'), ['phpunit']];
  }

  async function startIn(box: Box, signal: AbortSignal) {
    if (start) return start;
    let cause = '';
    for (const launcher of launchers()) {
      const { exitCode, output } = await tryStart(box, dir, [...launcher, '--version'], signal);
      // Versions after 9 have events in their place.
      const hasListeners = /PHPUnit\s+\d\./.test(failureText(output, box.workdir));
      if (exitCode === 0) return (start = { launcher, hasListeners, problem: null });
      cause += output;
      // One that is there but fails, as on too old a PHP, is not replaced by another version.
      if (exitCode !== 127) break;
    }
    const problem = `${name} does not start${dir && ` in ${dir}`}. Put Composer and the PHP that the project asks for on PATH and ${name} in its require-dev, install its packages with setup-command, or set test-file-command.\n${failureText(cause, box.workdir)}`;
    return { launcher: launchers()[0], hasListeners: false, problem };
  }

  return {
    name,
    dir,
    hasSuite: tests.length > 0,
    canRun,
    command(files) {
      const isDefault = configuration === null || CONFIGURATION.test(configuration);
      const words = [
        ...(start?.launcher ?? launchers()[0]),
        ...(isDefault ? [] : ['--configuration', configuration]),
        ...(bootstrap === null ? [] : ['--bootstrap', bootstrap]),
      ];
      const calls = pathsOf(files).map((each) => shellWords(each ? [...words, each] : words));
      return scriptIn(dir, calls.join(' && '));
    },
    problem: async (box, signal) => (await startIn(box, signal)).problem,
    async run(box, request) {
      const { files, watch, timeoutMs, signal } = request;
      const { launcher, hasListeners } = await startIn(box, signal);
      const folder = `php-${randomUUID()}`;
      for (const part of SCRIPTS)
        await box.write(`${folder}/php-${part}.php`, embedded[`php-${part}.php`]);
      const settings = {
        ...{ launcher, hasListeners, configuration, bootstrap, watch, root: box.workdir },
        vendor: path.join(dir, project.vendor),
        paths: pathsOf(files),
      };
      await box.write(`${folder}/settings.json`, JSON.stringify(settings));
      const log = await box.write(`${folder}/log.jsonl`, '');

      const script = path.join(path.dirname(log), 'php-run.php');
      const call = { program: 'php', cwd: dir, signal };
      const result = await box.run({ ...call, args: [script], timeoutMs });
      // A command of its own, so that it also follows a time-out.
      await box.run({ ...call, args: [script, 'restore'], timeoutMs: START_TIMEOUT_MS });
      return readTestLog(await box.read(`${folder}/log.jsonl`), result, request, box.workdir);
    },
  };
}

/** What `composer test` tells PHPUnit that a run of single files needs too. */
function scriptOptions(project: ComposerProject) {
  const call = ['test', 'tests', 'phpunit', 'test:unit']
    .flatMap((name) => expandComposerCall(project, `composer ${name}`) ?? [])
    .map((command) => /(?:^|[ /])(?:phpunit|pest)( .*|$)/.exec(command)?.[1])
    .find((words) => words !== undefined);
  const option = (flag: string) => {
    const found = new RegExp(` (?:${flag})[= ]+(?:"([^"]+)"|'([^']+)'|(\\S+))`).exec(call ?? '');
    const value = found?.[1] ?? found?.[2] ?? found?.[3];
    return value === undefined ? null : path.posix.normalize(value);
  };
  return { named: option('-c|--configuration'), bootstrap: option('--bootstrap') };
}

/** The outermost folder of tests that holds a file, else the file itself. */
function testFolder(file: string): string {
  return /^(.*?\/)??tests?(?=\/)/i.exec(file)?.[0] ?? file;
}
