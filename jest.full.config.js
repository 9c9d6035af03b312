import config from './jest.config.js';

// Tests that need another toolchain, a database server, a browser or a package install.
export default { ...config, testMatch: ['**/*.full.spec.ts'], testTimeout: 600_000 };
