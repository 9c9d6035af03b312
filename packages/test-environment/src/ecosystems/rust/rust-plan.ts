import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import path from 'node:path';
import type { Environment } from '@bugbot/core';
import {
  matchesBase,
  TOOLS_FOLDER,
  type DependencyPlan,
  type PlanSources,
} from '../../set-up/dependency-plan.js';
import type { Variables, VariablesContext } from '../ecosystem.js';
import { clippyCommand } from './rust-checks.js';

/**
 * Where rustup lacks the toolchain that the project names, installs it under HOME, since the user's
 * own is read-only. Failing that, the default toolchain stands in. Its programs then come first on PATH.
 */
const TOOLCHAIN = `tools="$HOME/${TOOLS_FOLDER}"
mkdir -p "$tools/bin"
if cargo --version || ! command -v rustup; then exit 0; fi
own() { RUSTUP_HOME="$tools/rustup" RUSTUP_AUTO_INSTALL=1 rustup "$@"; }
own set profile minimal && own set auto-self-update disable && own which cargo >/dev/null || true
if cargo=$(RUSTUP_HOME="$tools/rustup" rustup which cargo); then
  own component add clippy rustfmt || true
else
  cargo=$(cd / && rustup which cargo)
  echo "The project's Rust toolchain could not be installed, so $cargo is used."
fi
ln -sf "\${cargo%/*}"/* "$tools/bin"`;
/** With no lockfile, this passes over releases that need a newer Rust. */
const FETCH = 'CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback cargo fetch';
/** `cargo test` stops at the first crate that does not build. */
const COMPILE =
  'cargo test --workspace --tests --no-run || cargo build --workspace --tests --keep-going';

export async function rustPlan(sources: PlanSources, dir: string): Promise<DependencyPlan> {
  const { project, env } = sources;
  const lockfile = path.posix.join(dir, 'Cargo.lock');
  const [rustup, clippy] = [rustupHome(env), await clippyCommand(project, dir)];
  return {
    // Cargo rewrites a lockfile that is out of date whenever it runs. No patch holds a borrowed file.
    borrowed: (await matchesBase(sources, [lockfile])) ? [lockfile] : [],
    outside: rustup ? [rustup] : [],
    steps: [
      { dir, stage: 'tool', script: TOOLCHAIN },
      { dir, stage: 'install', script: FETCH },
      { dir, stage: 'warm', script: COMPILE },
      ...(clippy ? [{ dir, stage: 'warm', script: `${clippy} || true` } as const] : []),
    ],
  };
}

/** rustup looks under HOME, and commands get a fresh one. */
function rustupHome(env: Environment): string | undefined {
  const besideCargo = (env.PATH ?? '')
    .split(path.delimiter)
    .filter((entry) => /\/\.?cargo\/bin\/?$/.test(entry))
    .map((entry) => entry.replace(/cargo\/bin\/?$/, 'rustup'));
  return [env.RUSTUP_HOME, ...besideCargo, env.HOME && path.join(env.HOME, '.rustup')].find(
    (folder) => folder && existsSync(path.join(folder, 'toolchains')),
  );
}

export async function rustVariables(context: VariablesContext): Promise<Variables> {
  const { sources, dirs, home, isSetUp } = context;
  if (dirs.length === 0) return {};
  const rustup = rustupHome(sources.env);
  // With no sandbox, HOME moves from one checkout to the next, and Cargo compiles a dependency
  // again when its sources move. The link to the tools leads to set-up's HOME.
  const tools = await realpath(path.join(home, TOOLS_FOLDER)).catch(() => null);
  return {
    env: {
      ...(rustup && { RUSTUP_HOME: rustup }),
      ...(tools && { CARGO_HOME: path.join(path.dirname(tools), '.cargo') }),
      ...(!isSetUp && { CARGO_NET_OFFLINE: 'true' }),
      RUSTUP_AUTO_INSTALL: '0',
      // Each checkout gets a copy of `target`. This keeps it small, and gives backtraces their files.
      CARGO_INCREMENTAL: '0',
      CARGO_PROFILE_DEV_DEBUG: '1',
      CARGO_PROFILE_TEST_DEBUG: '1',
    },
  };
}
