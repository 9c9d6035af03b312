import { existsSync } from 'node:fs';
import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import type { SharedPath } from '@bugbot/sandbox/internal';
import * as v from 'valibot';
import { holds, scriptIn } from '../../folders.js';
import { parseJsonAs } from '../../parse-json.js';
import {
  matchesBase,
  readUserFile,
  type DependencyPlan,
  type PlanSources,
  type SetUpStep,
} from '../../set-up/dependency-plan.js';
import type { Build, FolderUse } from '../ecosystem.js';
import { readComposerProject, type ComposerProject } from './composer-project.js';

const Packages = v.array(
  v.object({
    name: v.string(),
    version: v.string(),
    source: v.nullish(v.object({ reference: v.nullish(v.string()) })),
  }),
);
const Lock = v.object({ packages: Packages, 'packages-dev': v.optional(Packages, []) });
const Installed = v.object({ packages: Packages, dev: v.optional(v.boolean(), true) });

const INSTALL = 'composer install --no-interaction --no-progress';
const DUMP = 'composer dump-autoload --no-interaction --no-scripts';
/** The autoloader is written again after a patch, and Pest and Symfony's bridge write in their folders. */
const WRITTEN = new Set(['composer', 'bin', 'pestphp']);

export async function composerPlan(sources: PlanSources, dir: string): Promise<DependencyPlan> {
  const project = await readComposerProject(sources.project, dir);
  if (!project.has('composer.json')) return { steps: [] };
  const autoloader = `${project.vendor}/autoload.php`;
  const step = (stage: SetUpStep['stage'], script: string): SetUpStep => ({ dir, stage, script });
  const warm = warmScripts(project).map((script) => step('warm', script));
  if (project.has(autoloader)) return { steps: warm };

  if (await vendorFits(sources, project)) {
    const folders = [project.vendor, ...(holds(project.vendor, project.bin) ? [] : [project.bin])];
    const borrowed = folders
      .map((folder) => path.join(dir, folder))
      .filter((folder) => existsSync(path.join(sources.root, folder)))
      .filter((folder) => !sources.project.files.some((file) => holds(folder, file)));
    if (borrowed.includes(path.join(dir, project.vendor))) return { borrowed, steps: warm };
  }
  const steps = [
    // Most tests do without an extension that some package asks for.
    step('install', `${INSTALL} || ${INSTALL} '--ignore-platform-req=ext-*'`),
    // With the project's own classes alone, the machine's PHPUnit can still run many tests.
    step('warm', `[ -f ${shellWord(autoloader)} ] || ${DUMP} --no-plugins`),
  ];
  return { steps: [...steps, ...warm] };
}

function warmScripts(project: ComposerProject): string[] {
  const bridge = shellWord(`${project.bin}/simple-phpunit`);
  const usesBridge =
    project.requires('symfony/phpunit-bridge') && !project.requires('phpunit/phpunit');
  const needsKey = project.has('artisan') && project.has('.env.example') && !project.has('.env');
  return [
    // The bridge downloads PHPUnit when it first runs.
    ...(usesBridge ? [`php ${bridge} install`] : []),
    // Laravel serves no request without APP_KEY, and the user's own .env never comes along.
    ...(needsKey ? ['[ -f .env ] || { cp .env.example .env; php artisan key:generate; }'] : []),
  ];
}

/** Whether the user has installed what the base commit asks for, the development packages too. */
async function vendorFits(sources: PlanSources, project: ComposerProject): Promise<boolean> {
  const at = (file: string) => path.join(project.dir, file);
  const record = await readUserFile(sources, at(`${project.vendor}/composer/installed.json`));
  const installed = parseJsonAs(Installed, record);
  if (!installed?.dev || !(await matchesBase(sources, [at('composer.json')]))) return false;
  const lock = parseJsonAs(Lock, await sources.project.read(at('composer.lock')));
  if (!lock) return true;
  const id = ({ name, version, source }: v.InferOutput<typeof Packages>[number]) =>
    `${name} ${version} ${source?.reference ?? ''}`;
  const present = new Set(installed.packages.map(id));
  return [...lock.packages, ...lock['packages-dev']].every((each) => present.has(id(each)));
}

/** Packages are read-only, and each checkout gets its own copy of the few parts that are written. */
export function vendorUse({ source }: SharedPath): FolderUse | null {
  const isVendor = (folder: string) => existsSync(path.join(folder, 'composer/autoload_real.php'));
  if (isVendor(source)) return 'split';
  return isVendor(path.dirname(source)) && !WRITTEN.has(path.basename(source))
    ? { caches: [] }
    : null;
}

/** PSR-4 finds a new class by its name. A class map knows only those that were there at the install. */
export async function autoloaderBuild(sources: PlanSources, dirs: string[]): Promise<Build | null> {
  const commands: string[] = [];
  for (const dir of dirs) {
    const project = await readComposerProject(sources.project, dir);
    const { manifest, vendor } = project;
    const loader = await readUserFile(
      sources,
      path.join(dir, vendor, 'composer/autoload_real.php'),
    );
    const hasMap =
      [manifest.autoload, manifest['autoload-dev']].some((each) => each?.classmap?.length) ||
      manifest.config?.['classmap-authoritative'] === true ||
      loader?.includes('setClassMapAuthoritative(true)') === true;
    // A tracked autoloader is the patch's to change.
    if (!hasMap || project.has(`${vendor}/autoload.php`)) continue;
    const canDump = `[ -f ${shellWord(`${vendor}/autoload.php`)} ] && command -v composer >/dev/null`;
    commands.push(scriptIn(dir, `if ${canDump}; then ${DUMP}; fi`));
  }
  return commands.length > 0 ? { command: commands.join(' && '), outputs: [] } : null;
}
