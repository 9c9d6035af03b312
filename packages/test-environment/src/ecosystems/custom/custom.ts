import type { Ecosystem } from '../ecosystem.js';

/** The languages that bugbot has no runner for. A recipe's commands run their tests. */
export const custom: Ecosystem = {
  name: 'custom',
  sources: /\.(cs|fs|vb|swift|dart|exs?|erl|c|cc|cpp|h|hpp|pl|pm|lua|ml|hs|jl|R|zig|clj|sh)$/,
  testFiles: /_(test|spec)\.(exs|dart|c|cc|cpp|sh)$|[a-z\d](Tests?|IT|Spec)\.(cs|fs|vb|swift)$/,
  roots: () => Promise.resolve([]),
  runners: () => Promise.resolve([]),
  dependencies: () => Promise.resolve({ steps: [] }),
  ci: {
    installs:
      /^(dotnet restore|mix deps\.get|(dart|flutter) pub get|make (deps|install-deps|setup))\b/,
    tests: /^((dotnet|mix|dart|flutter|swift|make|just|task) test|make check$|ctest|prove|bats)\b/,
    checks:
      /^((make|just|task) (lint|typecheck|format-check|check-format)|mix (credo|format --check-formatted)|(dart|flutter) analyze|shellcheck)\b/,
    toolchainAction: /\/setup-(dotnet|beam|dart|swift)@/,
    toolchainSteps: () => Promise.resolve([]),
  },
};
