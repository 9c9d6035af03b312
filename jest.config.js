// The entry files of libraries that most specs load, and that have tens of modules each.
const LIBRARIES = [
  '@exodus/bytes/encoding-lite.js',
  'bottleneck/lib/index.js',
  'diff/libesm/index.js',
  'execa/index.js',
  'htmlparser2/dist/index.js',
  'markdown-it/index.mjs',
  'mdast-util-to-markdown/index.js',
  'ws/wrapper.mjs',
  'yaml/dist/index.js',
].join('|');

export default {
  testEnvironment: 'node',
  // Packages resolve to their source, so tests need no build.
  testEnvironmentOptions: { customExportConditions: ['@bugbot/source', 'node', 'node-addons'] },
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': ['@swc/jest', { jsc: { parser: { syntax: 'typescript' }, target: 'es2022' } }],
    [`/node_modules/(${LIBRARIES})$`]: '<rootDir>/tools/testkit/jest-bundle-library.js',
  },
  transformIgnorePatterns: [`/node_modules/(?!(${LIBRARIES})$)`],
  testMatch: ['**/*.spec.ts', '!**/*.full.spec.ts'],
  setupFilesAfterEnv: ['<rootDir>/tools/testkit/jest-set-up.js'],
  modulePathIgnorePatterns: ['<rootDir>/.nx/', '<rootDir>/tools/[^/]+/samples/'],
  maxWorkers: '100%',
  // Jest frees little between files, and each program that a test starts is a fork of the worker,
  // which takes about 20 ms for each GB that it holds. A new worker takes about half a second.
  workerIdleMemoryLimit: '300MB',
  // Tests start real programs. This only ends a hang: no test measures time.
  testTimeout: 120_000,
};
