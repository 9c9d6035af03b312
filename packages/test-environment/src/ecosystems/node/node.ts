import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Ecosystem } from '../ecosystem.js';
import { foldersWith, withoutMembers } from '../manifest-folders.js';
import { nodeChecks } from './checks/node-checks.js';
import { nodeCi } from './checks/node-ci.js';
import { nodeFormatters } from './checks/node-formatters.js';
import { detectNodeBuild } from './packages/detect-build.js';
import { readPackage } from './packages/node-package.js';
import { nodePlan } from './packages/node-plan.js';
import { NODE_LOCKFILES } from './packages/workspace.js';
import { nodeRunners } from './runners/node-runners.js';
import { NODE_TESTS } from './runners/node-tests.js';

const CACHES = ['.vite', '.vite-temp', '.vitest', '.cache', '.tmp'];
/** Each cache is a mount, so these are made only beside the package that writes them. */
const CACHE_OF = { astro: '.astro', 'vue-tsc': '.vue-global-types', wrangler: '.mf' };

export const node: Ecosystem = {
  name: 'node',
  sources: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
  testFiles: NODE_TESTS,
  testSupport:
    /(^|\/)((jest|vitest)[.-][^/]*|\.mocharc[^/]*|setupTests\.[^/]*|tsconfig\.(spec|test)\.json)$/,
  roots: (project) =>
    withoutMembers(
      project,
      foldersWith(project, /^package\.json$/),
      NODE_LOCKFILES,
      async (dir) =>
        project.files.includes(path.join(dir, 'pnpm-workspace.yaml')) ||
        'workspaces' in (await readPackage(project, dir)).manifest,
    ),
  runners: nodeRunners,
  dependencies: nodePlan,
  folderUse({ source, target }) {
    if (path.basename(target) === '.yarn') return 'split';
    if (/(^|\/)\.yarn\/(cache|unplugged)$/.test(target)) return { caches: [] };
    if (path.basename(target) !== 'node_modules') return null;
    const others = Object.entries(CACHE_OF).filter(([name]) => existsSync(path.join(source, name)));
    return { caches: [...CACHES, ...others.map(([, cache]) => cache)] };
  },
  variables: ({ isSetUp }) =>
    Promise.resolve({
      env: {
        // Keeps Plug'n'Play's archives in the checkout, where its relative paths hold.
        YARN_ENABLE_GLOBAL_CACHE: 'false',
        // Yarn would otherwise keep a second copy of each archive under HOME.
        YARN_ENABLE_MIRROR: 'false',
        npm_config_update_notifier: 'false',
        // npx would otherwise retry for a minute before it says that a tool is missing.
        ...(!isSetUp && { npm_config_fetch_retries: '0' }),
      },
    }),
  build: detectNodeBuild,
  checks: nodeChecks,
  formatters: nodeFormatters,
  ci: nodeCi,
};
