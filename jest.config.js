export default {
  testEnvironment: 'node',
  // Packages resolve to their source, so tests need no build.
  testEnvironmentOptions: { customExportConditions: ['@bugbot/source', 'node', 'node-addons'] },
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }],
  },
  testMatch: ['**/*.spec.ts', '!**/*.full.spec.ts'],
  setupFilesAfterEnv: ['<rootDir>/tools/testkit/jest-set-up.js'],
  modulePathIgnorePatterns: ['<rootDir>/.nx/', '<rootDir>/tools/[^/]+/(samples|cases)/'],
  maxWorkers: '100%',
  // A new worker for each file. Jest frees little between files, and each program that a test starts
  // is a fork of the worker, which takes about 20 ms for each GB that it holds.
  workerIdleMemoryLimit: 0,
  // Tests start real programs. This only ends a hang: no test measures time.
  testTimeout: 120_000,
};
