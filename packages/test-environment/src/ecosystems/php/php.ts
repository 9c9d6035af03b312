import type { ProjectFiles } from '../../project-files.js';
import type { Ecosystem, WorkflowStep } from '../ecosystem.js';
import { autoloaderBuild, composerPlan, vendorUse } from './composer-plan.js';
import { composerFolders, readComposerProject } from './composer-project.js';
import { expandComposerCall } from './composer-scripts.js';
import { phpRunners } from './php-runners.js';
import { phpChecks, phpFormatters } from './php-tools.js';

export const php: Ecosystem = {
  name: 'php',
  sources: /\.(php|phtml)$/,
  testFiles: /[a-z\d](Tests?|IT|Spec)\.php$|(^|\/)[Tt]ests?\/.*\wTest\.php$/,
  testSupport: /(^|\/)phpunit[^/]*\.xml(\.dist)?$/,
  roots: composerFolders,
  runners: phpRunners,
  dependencies: composerPlan,
  folderUse: vendorUse,
  // As root, Composer otherwise leaves out the plugins, and Pest needs its own.
  variables: ({ dirs }) =>
    Promise.resolve(dirs.length > 0 ? { env: { COMPOSER_ALLOW_SUPERUSER: '1' } } : {}),
  build: autoloaderBuild,
  checks: phpChecks,
  formatters: phpFormatters,
  ci: {
    installs: /^(composer|(php )?composer\.phar) (i|install|update|require|config)( |$)/,
    tests: /^(php (-d ?\S+ )*)?(\S*\/)?((simple-)?phpunit|pest|paratest|artisan test)( |$)/,
    checks:
      /^(php (-d ?\S+ )*)?(\S*\/)?((phpstan|psalm|phpcs|parallel-lint)( |$)|pint .*--test|php-cs-fixer (check|.*--dry-run))/,
    expand: async (project, dir, command) =>
      expandComposerCall(await readComposerProject(project, dir), command),
    toolchainAction: /\/setup-php@/,
    toolchainSteps,
  },
};

/** The version that the project pins, else the oldest that it allows, which its lockfile must suit. */
async function toolchainSteps(project: ProjectFiles): Promise<WorkflowStep[]> {
  const [dir = ''] = await composerFolders(project);
  const { manifest } = await readComposerProject(project, dir);
  const wanted = [
    await project.read('.php-version'),
    manifest.config?.platform?.php,
    manifest.require?.php,
  ];
  const versions = wanted.map((text) => (typeof text === 'string' ? /\d+\.\d+/.exec(text) : null));
  const version = versions.find(Boolean)?.[0] ?? 'latest';
  return [
    { uses: 'shivammathur/setup-php@v2', with: { 'php-version': version, coverage: 'none' } },
  ];
}
