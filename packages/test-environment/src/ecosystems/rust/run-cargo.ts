import { hasOwnHarness } from './cargo-manifests.js';
import type { CargoSession } from './cargo-session.js';
import {
  METADATA,
  readCargoWorkspace,
  targetOptions,
  targetsOf,
  type Target,
} from './cargo-targets.js';
import { runDoctests } from './doctests.js';
import { Libtest } from './libtest.js';
import { compileTests, type Compiled } from './test-programs.js';

// Cargo picks the dependencies' features by the packages that it is asked for. So each call is for
// the whole workspace, as set-up's was, and one package is named only where that does not work.

export async function runCargo(session: CargoSession): Promise<void> {
  // Asked of the checkout, since a patch can add a target.
  const lines: string[] = [];
  const result = await session.cargo(METADATA, (line) => lines.push(line));
  const workspace = readCargoWorkspace(lines, (file) => session.pathOf(file) ?? '');
  if (!workspace) {
    session.report({ ...result, exitCode: 101 }, [null]);
    return;
  }
  session.workspace = workspace;
  const { files } = session.request;
  await (files ? runFiles(session, files) : runSuite(session));
}

async function runSuite(session: CargoSession): Promise<void> {
  const { workspace } = session;
  const packages = packagesOf(workspace.targets);
  const whole = await compileTests(session, ['--workspace', '--tests']);
  if (whole.exitCode === 0 || packages.length === 1)
    return runAll(session, whole, workspace.targets, '--workspace');
  // One member that does not build here must not hide the others.
  for (const name of packages) {
    const scope = `--package=${name}`;
    const targets = workspace.targets.filter((target) => target.package === name);
    await runAll(session, await compileTests(session, [scope, '--tests']), targets, scope);
  }
}

async function runFiles(session: CargoSession, files: readonly string[]): Promise<void> {
  const { workspace } = session;
  const compile = (targets: Target[], options: string[]) =>
    compileTests(session, [...options, ...targetOptions(targets)]);
  const targetsFor = (some: readonly string[]) => some.flatMap((one) => targetsOf(workspace, one));
  const scopeOf = (targets: Target[]) => packagesOf(targets).map((name) => `--package=${name}`);
  const targets = targetsFor(files);
  if (targets.length === 0) return;

  let compiled = await compile(targets, ['--workspace']);
  const packages = packagesOf(targets);
  const mayBeAnother =
    packagesOf(workspace.targets).length > packages.length &&
    !compiled.broken.some((target) => packages.includes(target.package));
  if (compiled.exitCode !== 0 && mayBeAnother) compiled = await compile(targets, scopeOf(targets));
  if (!accept(session, compiled, files)) return;
  await runPrograms(session, compiled, targets, files);

  const gated = await withUnseenTests(session, files);
  const gatedTargets = targetsFor(gated);
  if (gatedTargets.length === 0) return;
  const featured = await compile(gatedTargets, [...scopeOf(gatedTargets), '--all-features']);
  session.print(featured.output);
  await runPrograms(session, featured, gatedTargets, gated);
}

async function runAll(session: CargoSession, compiled: Compiled, targets: Target[], scope: string) {
  const broken = compiled.broken.filter((target) => targets.includes(target));
  const files = broken.length > 0 ? broken.map(({ file }) => file) : [null];
  if (!accept(session, compiled, files)) return;
  // `cargo test` builds the examples too. Some tests start them.
  if (targets.some(({ kind }) => kind === 'example')) {
    const examples = await compileTests(session, [scope, '--no-run']);
    const unbuilt = examples.broken.map(({ file }) => file);
    accept(session, examples, unbuilt);
  }
  await runPrograms(session, compiled, targets, null);
  if (targets.some(({ hasDoctests }) => hasDoctests)) await runDoctests(session, scope);
}

/** Where the build failed, `files` did not load. */
function accept(session: CargoSession, compiled: Compiled, files: readonly (string | null)[]) {
  const errors = compiled.output.replace(/^ +(Compiling|Blocking) .*\n/gm, '');
  session.report(compiled, compiled.exitCode === 0 ? [] : files, errors);
  return compiled.exitCode === 0;
}

async function runPrograms(
  session: CargoSession,
  { programs }: Compiled,
  targets: Target[],
  files: readonly string[] | null,
): Promise<void> {
  for (const program of programs.filter(({ target }) => targets.includes(target))) {
    const { dir, kind, name, file } = program.target;
    const libtest = new Libtest(session, program);
    if (!hasOwnHarness(session.manifests.get(dir), kind, name)) await libtest.run(files);
    else if (files?.includes(file) ?? true) await libtest.runWhole();
  }
}

/** The files that declare tests and showed none. A feature that is off by default hides them. */
async function withUnseenTests(session: CargoSession, files: readonly string[]): Promise<string[]> {
  const seen = new Set([...session.tests, ...session.unloaded].map(({ file }) => file));
  const silent = files.filter((file) => !seen.has(file));
  const found: string[] = [];
  if (silent.length === 0) return found;
  const args = ['-lE', String.raw`^[[:space:]]*#\[([a-z_]+::)*(rs)?test[](]`, '--', ...silent];
  await session.run({ program: 'grep', args, cwd: '', onLine: (file) => found.push(file) });
  return found;
}

function packagesOf(targets: Target[]): string[] {
  return [...new Set(targets.map((target) => target.package))];
}
