import type { Ecosystem } from '../ecosystem.js';
import { setUpStep } from '../set-up-action.js';
import { goChecks, goFormatters } from './go-checks.js';
import { goModules } from './go-modules.js';
import { goPlan } from './go-plan.js';
import { goRunner } from './go-runner.js';

export const go: Ecosystem = {
  name: 'go',
  sources: /\.go$/,
  testFiles: /_test\.go$/,
  // Go and its linters add to every folder of their caches.
  writableHome: /\/(go-build|golangci-lint|staticcheck)(\/\w\w)?$/,
  roots: async (project) => [...new Set((await goModules(project)).map(({ root }) => root))],
  runners: async (project) => (await goModules(project)).map(goRunner),
  dependencies: goPlan,
  checks: goChecks,
  formatters: goFormatters,
  ci: {
    installs: /^go mod download\b/,
    tests: /^(go test|gotestsum)\b/,
    checks: /^(go vet|gofmt|gofumpt|goimports|staticcheck|golangci-lint)\b/,
    toolchainAction: /\/setup-go@/,
    toolchainSteps: (project) =>
      setUpStep(project, {
        uses: 'actions/setup-go@v6',
        language: 'go',
        versionFiles: ['go.work', 'go.mod'],
        version: 'stable',
        inputs: { cache: 'false' },
      }),
  },
};
