import { holds } from '../../../folders.js';
import type { ProjectFiles } from '../../../project-files.js';
import type { CiPatterns } from '../../ecosystem.js';
import { foldersWith } from '../../manifest-folders.js';
import { setUpStep } from '../../set-up-action.js';
import { readPackage } from '../packages/node-package.js';
import { packageManagerOf } from '../packages/workspace.js';
import { commandSteps } from '../scripts/script-steps.js';
import { shellCommands } from '../scripts/shell-commands.js';
import { CHECK_SCRIPTS, CHECK_TOOLS, REWRITES } from '../scripts/step-kinds.js';
import { asCheck } from './node-checks.js';
import { placeSteps, typedStep } from './placed-steps.js';

const START = String.raw`^(?:\(cd (?:'[^']*'|\S+) && )?(?:\w+=(?:'[^']*'|"[^"]*"|[^\s'"])* )*`;
const LAUNCHER = String.raw`(?:npx (?:-[\w-]+ )*'?|(?:npm|pnpm|yarn) (?:(?:exec|run) (?:-- |-T )?)?|(?:\./)?node_modules/\.bin/)?`;
const SCRIPT = '(?:npm|pnpm|yarn|bun)(?: run)?(?: -s| --silent)? ';
const TEST_TOOLS = String.raw`(?:jest|vitest|_?mocha|ts-mocha|ava|tape?|jasmine|uvu|borp|react-scripts test|(?:node|tsx) (?:\S+ )*--test)(?=[ )']|$)`;

export const nodeCi: CiPatterns = {
  installs: new RegExp(
    String.raw`${START}(?:(?:npm (?:ci|clean-install)|(?:npm|pnpm|bun) (?:i|install)|yarn(?: install)?)(?: -(?!g\b|-global|v\b|-version)\S+)*\)?$|corepack enable)`,
  ),
  tests: new RegExp(
    String.raw`${START}(?:${SCRIPT}(?:t|test(?:[:-](?:unit|ci|cov|coverage))?)(?=[ )]|$)|${LAUNCHER}${TEST_TOOLS})`,
  ),
  checks: new RegExp(
    String.raw`(?!.*(?:${REWRITES.source}|[:-](?:fix|write)\b))${START}(?:${LAUNCHER}${CHECK_TOOLS}|${SCRIPT}${CHECK_SCRIPTS}(?=[ )]|$))`,
  ),
  expand,
  toolchainAction: /\/setup-node@/,
  toolchainSteps: (project) =>
    setUpStep(project, {
      uses: 'actions/setup-node@v6',
      language: 'node',
      versionFiles: ['.nvmrc', '.node-version'],
      version: 'lts/*',
      // Dependencies are installed in the sandbox, so the runner has no cache to save.
      inputs: { 'package-manager-cache': 'false' },
    }),
};

/** A check comes out as `nodeChecks` spells it, so that it is run once. */
async function expand(project: ProjectFiles, dir: string, line: string): Promise<string[] | null> {
  const [command, ...others] = shellCommands(line);
  if (!command || others.length > 0) return null;
  if (
    !/^(npm|pnpm|yarn|bun|node|turbo|nx|lerna|run-[sp]|npm-run-all)$/.test(command.words[0] ?? '')
  )
    return null;
  const top = await readPackage(project, dir);
  // `npm --prefix` reaches packages outside a workspace too.
  const below = foldersWith(project, /^package\.json$/).filter(
    (at) => at !== dir && holds(dir, at),
  );
  const members = await Promise.all(below.map((folder) => readPackage(project, folder)));
  const placed = placeSteps(commandSteps(top.scripts, command), top, members);
  if (placed.every(({ step }) => step.scripts.length === 0)) return null;
  const manager = await packageManagerOf(project, dir);
  const commands = placed.map(({ step, owner }) =>
    typedStep({ step: asCheck(step) ?? step, owner }, dir, manager),
  );
  return commands.join() === line ? null : commands;
}
