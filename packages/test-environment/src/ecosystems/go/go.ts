import type { Ecosystem } from '../ecosystem.js';
import { foldersWith } from '../manifest-folders.js';
import { setUpStep } from '../set-up-action.js';
import { goPlan } from './go-plan.js';
import { goRunners } from './go-runners.js';

export const go: Ecosystem = {
  name: 'go',
  sources: /\.go$/,
  testFiles: /_test\.go$/,
  // Go adds to every folder of its build cache.
  writableHome: /\/go-build(\/\w\w)?$/,
  roots: (project) => Promise.resolve(foldersWith(project, /^go\.mod$/)),
  runners: goRunners,
  dependencies: goPlan,
  ci: {
    installs: /^go mod download\b/,
    tests: /^(go test|gotestsum)\b/,
    checks: /^(go vet|gofmt|staticcheck|golangci-lint)\b/,
    toolchainAction: /\/setup-go@/,
    toolchainSteps: (project) =>
      setUpStep(project, {
        uses: 'actions/setup-go@v6',
        language: 'go',
        versionFiles: ['go.mod'],
        version: 'stable',
        inputs: { cache: 'false' },
      }),
  },
};
