import path from 'node:path';
import type { Ecosystem } from '../ecosystem.js';
import { foldersWith, withoutMembers } from '../manifest-folders.js';
import { setUpStep } from '../set-up-action.js';
import { detectBuild } from './detect-build.js';
import { NODE_LOCKFILES, readPackage } from './node-package.js';
import { nodePlan } from './node-plan.js';
import { nodeRunners } from './node-runners.js';

const CACHES = ['.vite', '.vite-temp', '.cache', '.tmp'];

export const node: Ecosystem = {
  name: 'node',
  sources: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
  testFiles: /[._-](test|spec|e2e-spec|cy)\.[cm]?[jt]sx?$|(^|\/)test(-[^/]*)?\.[cm]?[jt]sx?$/,
  testSupport:
    /(^|\/)((jest|vitest)[.-][^/]*|\.mocharc[^/]*|setupTests\.[^/]*|tsconfig\.(spec|test)\.json)$/,
  roots: (project) =>
    withoutMembers(
      project,
      foldersWith(project, /^package\.json$/),
      NODE_LOCKFILES,
      async (dir) =>
        project.files.includes(path.join(dir, 'pnpm-workspace.yaml')) ||
        (await readPackage(project.read, dir)).workspaces !== undefined,
    ),
  runners: nodeRunners,
  dependencies: nodePlan,
  folderUse({ target }) {
    if (path.basename(target) === '.yarn') return 'split';
    if (path.basename(target) === 'node_modules') return { caches: CACHES };
    return /(^|\/)\.yarn\/(cache|unplugged)$/.test(target) ? { caches: [] } : null;
  },
  // Keeps Plug'n'Play's archives in the checkout, where its relative paths hold.
  variables: () => Promise.resolve({ env: { YARN_ENABLE_GLOBAL_CACHE: 'false' } }),
  build: detectBuild,
  ci: {
    installs: /^(npm (ci|i|install)|pnpm (i|install)|yarn( install| --|$)|corepack enable)/,
    tests: /^(npm|pnpm|yarn)( run)? test\b|\b(jest|vitest|mocha)\b/,
    checks: /\b(tsc|eslint|prettier|biome)\b/,
    toolchainAction: /\/setup-node@/,
    toolchainSteps: (project) =>
      setUpStep(project, {
        uses: 'actions/setup-node@v6',
        language: 'node',
        versionFiles: ['.nvmrc', '.node-version'],
        version: 'lts/*',
        // Dependencies are installed in the sandbox, so the runner has no cache to save.
        inputs: { 'package-manager-cache': 'false' },
      }),
  },
};
