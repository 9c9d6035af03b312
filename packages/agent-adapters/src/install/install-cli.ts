import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import {
  BugbotError,
  messageOf,
  pickVariables,
  type Environment,
  type OnProgress,
} from '@bugbot/core/internal';
import { execa } from 'execa';
import { excerpt } from '../excerpt.js';
import { networkVariables } from './network-variables.js';

interface PinnedPackage {
  title: string;
  name: string;
  version: string;
  /** The package's own install script, where it does not work without. */
  installScript?: string;
}

export interface CliPackage extends PinnedPackage {
  command: string;
}

interface Install extends PinnedPackage {
  /** Starts the name of its folder. */
  label: string;
  /** What the caller wants, relative to node_modules. */
  file: string;
  /** A command that succeeds if `file` works. */
  probe: (file: string) => [string, string[]];
  otherAdvice: string;
}

export interface InstallOptions {
  env: Environment;
  cacheDir: string;
  onProgress?: OnProgress;
}

const STAGING_PREFIX = 'installing-';
const ABANDONED_AFTER_MS = 60 * 60 * 1000;
const NPM_SETTING =
  /^npm_config_(registry|@[^:]+:registry|cache|userconfig|globalconfig|cafile|strict[-_]ssl|proxy|https[-_]proxy|noproxy|offline|prefer[-_]offline|fetch[-_]retries)$/i;

/** Returns the pinned CLI's program, and installs it first if the cache lacks it. */
export function installCli(
  cli: CliPackage,
  options: InstallOptions,
  signal: AbortSignal,
): Promise<string> {
  const { command, name, version } = cli;
  const otherAdvice = `install it yourself: npm install --global ${name}@${version}`;
  const probe: Install['probe'] = (program) => [program, ['--version']];
  return install(
    { ...cli, label: command, file: `.bin/${command}`, probe, otherAdvice },
    options,
    signal,
  );
}

/** As `installCli`, for a library with native code, which no bundle can hold. Returns its module `entry`. */
export function installLibrary(
  library: PinnedPackage & { entry: string },
  options: InstallOptions,
  signal: AbortSignal,
): Promise<string> {
  const { name, entry } = library;
  const otherAdvice = `check that ${name} has a build for ${process.platform}-${process.arch}`;
  const probe: Install['probe'] = (module) => [process.execPath, [module]];
  return install(
    { ...library, label: path.basename(name), file: `${name}/${entry}`, probe, otherAdvice },
    options,
    signal,
  );
}

/** An install gets its name by one rename after it was seen to run, so nobody finds half of one. */
async function install(
  wanted: Install,
  { env, cacheDir, onProgress }: InstallOptions,
  signal: AbortSignal,
): Promise<string> {
  const agents = path.resolve(cacheDir, 'agents');
  const folder = path.join(
    agents,
    `${wanted.label}-${wanted.version}-${process.platform}-${process.arch}`,
  );
  const file = path.join(folder, 'node_modules', wanted.file);
  if (existsSync(file)) return file;

  onProgress?.({
    type: 'info',
    message: `Installing ${wanted.title} ${wanted.version} into ${agents}`,
  });
  let staging: string | undefined;
  try {
    await mkdir(agents, { recursive: true });
    staging = await mkdtemp(path.join(agents, STAGING_PREFIX));
    await removeAbandoned(staging);
    await installInto(staging, wanted, env, signal);
    await chmod(staging, 0o755);
    await rename(staging, folder).catch((error: unknown) => {
      // Another process may have been quicker.
      if (!existsSync(file)) throw error;
    });
    return file;
  } catch (cause) {
    signal.throwIfAborted();
    const advice = existsSync(folder)
      ? `Delete the damaged ${folder}`
      : `Check that npm is on PATH and reaches its registry, and that ${agents} is writable`;
    throw new BugbotError(
      'setup',
      `Could not install ${wanted.title}: ${excerpt(messageOf(cause))}. ${advice}, or ${wanted.otherAdvice}`,
      { cause },
    );
  } finally {
    if (staging) await rm(staging, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function installInto(
  folder: string,
  wanted: Install,
  env: Environment,
  signal: AbortSignal,
): Promise<void> {
  const npmSettings = Object.keys(env).filter((name) => NPM_SETTING.test(name));
  const run = execa({
    cwd: folder,
    env: {
      ...pickVariables(env, ['PATH', 'HOME', 'TMPDIR', ...npmSettings]),
      ...networkVariables(env),
    },
    extendEnv: false,
    stdin: 'ignore',
    cancelSignal: signal,
  });
  const manifest = { private: true, dependencies: { [wanted.name]: wanted.version } };
  await writeFile(path.join(folder, 'package.json'), JSON.stringify(manifest));
  await run`npm install --ignore-scripts --include=optional --no-audit --no-fund --loglevel=error`;
  // Run by name, because whether npm runs install scripts depends on its version and settings.
  if (wanted.installScript) {
    await run(process.execPath, [
      path.join(folder, 'node_modules', wanted.name, wanted.installScript),
    ]);
  }
  // npm succeeds even when the optional package that holds the binary failed to download.
  await run({ env: { HOME: folder } })(
    ...wanted.probe(path.join(folder, 'node_modules', wanted.file)),
  );
}

/** Deletes what killed installs left beside `staging`, whose own time serves as the clock. */
async function removeAbandoned(staging: string): Promise<void> {
  const parent = path.dirname(staging);
  const limit = (await stat(staging)).mtimeMs - ABANDONED_AFTER_MS;
  for (const name of await readdir(parent)) {
    if (!name.startsWith(STAGING_PREFIX)) continue;
    const folder = path.join(parent, name);
    const stats = await stat(folder).catch(() => null);
    if (stats && stats.mtimeMs < limit) await rm(folder, { recursive: true, force: true });
  }
}
