import type { Ecosystem } from '../ecosystem.js';
import { foldersWith } from '../manifest-folders.js';
import { vendorPlan } from '../vendor-plan.js';

export const php: Ecosystem = {
  name: 'php',
  sources: /\.(php|phtml)$/,
  testFiles: /[a-z\d](Tests?|IT|Spec)\.php$/,
  testSupport: /(^|\/)phpunit[^/]*\.xml(\.dist)?$/,
  roots: (project) => Promise.resolve(foldersWith(project, /^composer\.json$/)),
  runners: () => Promise.resolve([]),
  dependencies: (sources, dir) => vendorPlan(sources, dir, 'composer.json', 'composer.lock'),
  folderUse: ({ target }) => (/(^|\/)vendor$/.test(target) ? { caches: [] } : null),
  ci: {
    installs: /^composer (install|update)\b/,
    tests: /\b(phpunit|pest)\b/,
    checks: /\b(phpstan|psalm|phpcs|pint|php-cs-fixer)\b/,
    toolchainAction: /\/setup-php@/,
    toolchainSteps: () => Promise.resolve([]),
  },
};
