import quick from './jest.config.js';

const { maxWorkers, workerIdleMemoryLimit, ...config } = quick;
// Jest takes these only for the whole run.
delete config.testTimeout;

// Specs that name no host, and so run a second time with each World on GitLab.
const ON_EITHER_HOST = [
  'end-to-end/{claims,held-back,memory,worth}.full',
  'end-to-end/{publishing,repeating,revising}{,.full}',
  'end-to-end/follow-up-*.full',
  'end-to-end/review{,-*.full}',
  'end-to-end/{either-host.full,scan-fix}',
  'fix/{earlier-pulls.full,remembering}',
];

export default {
  maxWorkers,
  workerIdleMemoryLimit,
  testTimeout: 600_000,
  projects: [
    // Slow end-to-end variations, and tests that need another toolchain, a database server, a
    // browser or a package install.
    { ...config, displayName: 'full', testMatch: ['**/*.full.spec.ts'] },
    {
      ...config,
      displayName: 'gitlab',
      testMatch: ON_EITHER_HOST.map((name) => `**/${name}.spec.ts`),
      globals: { worldIsOnGitLab: true },
    },
  ],
};
