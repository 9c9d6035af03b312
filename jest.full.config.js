import config from './jest.config.js';

// Slow end-to-end variations, and tests that need another toolchain, a database server, a browser
// or a package install.
export default { ...config, testMatch: ['**/*.full.spec.ts'], testTimeout: 600_000 };
