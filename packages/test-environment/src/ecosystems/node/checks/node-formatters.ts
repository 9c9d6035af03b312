import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import { pathFrom } from '../../../folders.js';
import type { ProjectFiles } from '../../../project-files.js';
import type { Formatter } from '../../ecosystem.js';
import { readNodeWorkspace } from '../packages/workspace.js';
import { shellCommands } from '../scripts/shell-commands.js';
import { typedCommand } from '../scripts/typed-command.js';

const SCRIPTS = /\.([cm]?[jt]sx?)$/;
const WEB_FILES = /\.([cm]?[jt]sx?|json[c5]?|vue|svelte|astro|s?css|less|html|mdx?|ya?ml|graphql)$/;
/** Each `rewrite` leaves alone what the project's ignore files name. */
const TOOLS = [
  {
    name: 'prettier',
    package: 'prettier',
    config: /^(\.prettier(rc(\.\w+)?|ignore)|prettier\.config\.\w+)$/,
    files: WEB_FILES,
    rewrite: ['--write'],
  },
  {
    name: 'biome',
    package: '@biomejs/biome',
    config: /^\.?biome\.jsonc?$/,
    files: /\.([cm]?[jt]sx?|jsonc?|css|graphql)$/,
    rewrite: ['format', '--write', '--no-errors-on-unmatched'],
  },
  {
    name: 'dprint',
    package: 'dprint',
    config: /^\.?dprint\.jsonc?$/,
    files: WEB_FILES,
    rewrite: ['fmt', '--allow-no-files'],
  },
  { name: 'oxfmt', package: 'oxfmt', config: /^\.oxfmtrc\./, files: SCRIPTS, rewrite: [] },
];
/** Options of the project's own call that change how a file is formatted, or whether. */
const PRETTIER_STYLE =
  /(?<= )(--(config|ignore-path|plugin|tab-width|print-width|trailing-comma|arrow-parens|end-of-line|prose-wrap|quote-props)[= ]\S+|--(single-quote|jsx-single-quote|no-semi|use-tabs|no-bracket-spacing))(?= |$)/g;

/** Those that are installed, and that a configuration file or a script shows to be in use. */
export async function nodeFormatters(project: ProjectFiles, dir: string): Promise<Formatter[]> {
  const { top: owner, packages, manager } = await readNodeWorkspace(project, dir);
  const names = project.files
    .filter((file) => path.dirname(file) === (dir || '.'))
    .map((file) => path.basename(file));
  const calls = Object.values(owner.scripts)
    .flatMap(shellCommands)
    .map(({ words }) => words.join(' ').replace(/^(pnpm|yarn) /, ''));

  return TOOLS.flatMap(({ name, files, rewrite, ...tool }) => {
    const call = calls.find((text) => text.startsWith(`${name} `));
    const isConfigured = name in owner.manifest || names.some((file) => tool.config.test(file));
    const isInstalled = packages.some(({ needs }) => needs.has(tool.package));
    if (call === undefined && !(isConfigured && isInstalled)) return [];
    const style = (name === 'prettier' && call?.match(PRETTIER_STYLE)) || [];
    const command = (paths: readonly string[]) => {
      const targets = paths.map((file) => shellWord(pathFrom('', file)));
      const words = [name, ...rewrite, ...style, ...targets];
      return typedCommand({ env: [], words, tail: [] }, { owner, manager });
    };
    return [{ name, files, command }];
  });
}
