import preset from './jest.preset.js';

// Tests that need another toolchain or a large install.
export default { ...preset, testMatch: ['**/*.full.spec.ts'], testTimeout: 600_000 };
