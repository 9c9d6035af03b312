import type { Ecosystem } from '../ecosystem.js';
import { foldersWith } from '../manifest-folders.js';

export const rust: Ecosystem = {
  name: 'rust',
  sources: /\.rs$/,
  testFiles: /_(test|spec)\.rs$/,

  roots: (project) => Promise.resolve(foldersWith(project, /^Cargo\.toml$/)),
  runners: () => Promise.resolve([]),
  dependencies: () => Promise.resolve({ steps: [] }),
  ci: {
    installs: /^cargo fetch\b/,
    tests: /^cargo (test|nextest)\b/,
    checks: /^cargo (clippy|fmt|check)\b/,
    toolchainAction: /rust-toolchain@/,
    toolchainSteps: () => Promise.resolve([]),
  },
};
