import type { Ecosystem } from '../ecosystem.js';
import { cargoRoots, readManifests } from './cargo-manifests.js';
import { cargoRunners } from './cargo-runners.js';
import { rustChecks, rustFormatters } from './rust-checks.js';
import { rustPlan, rustVariables } from './rust-plan.js';
import { splitTests } from './split-tests.js';

export const rust: Ecosystem = {
  name: 'rust',
  sources: /\.rs$/,
  testFiles: /(^|\/)tests(\/.+)?\.rs$|_(tests?|spec)\.rs$/,
  roots: async (project) => cargoRoots(await readManifests(project)),
  runners: cargoRunners,
  dependencies: rustPlan,
  variables: rustVariables,
  checks: rustChecks,
  formatters: rustFormatters,
  splitTests,
  ci: {
    installs: /^cargo (\+\S+ )?fetch\b/,
    tests: /^cargo (\+\S+ )?(test|nextest run)\b/,
    checks: /^cargo (\+\S+ )?(clippy|fmt\b.* --check)\b/,
    toolchainAction: /(rust-toolchain|actions-rs\/toolchain|setup-rust(-action)?)@/,
    // GitHub's runners have rustup, which follows a rust-toolchain file by itself.
    toolchainSteps: ({ files }) =>
      Promise.resolve([
        {
          run: files.some((file) => /^rust-toolchain(\.toml)?$/.test(file))
            ? 'rustup toolchain install'
            : 'rustup toolchain install stable --profile default && rustup default stable',
        },
      ]),
  },
};
