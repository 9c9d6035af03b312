import type { Ecosystem } from '../ecosystem.js';
import { foldersWith } from '../manifest-folders.js';
import { vendorPlan } from '../vendor-plan.js';

export const ruby: Ecosystem = {
  name: 'ruby',
  sources: /\.(rb|rake)$/,
  testFiles: /_(test|spec)\.rb$/,
  testSupport: /(^|\/)\.rspec$/,
  roots: (project) => Promise.resolve(foldersWith(project, /^Gemfile$/)),
  runners: () => Promise.resolve([]),
  dependencies: (sources, dir) => vendorPlan(sources, dir, 'Gemfile', 'Gemfile.lock'),
  folderUse: ({ target }) => (/(^|\/)vendor$/.test(target) ? { caches: [] } : null),
  ci: {
    installs: /^bundle install\b/,
    tests: /\b(rspec|(rake|rails) test)\b/,
    checks: /\b(rubocop|standardrb)\b/,
    toolchainAction: /\/setup-ruby@/,
    toolchainSteps: () => Promise.resolve([]),
  },
};
