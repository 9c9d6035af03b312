import { shellWord } from '@bugbot/core/internal';
import { pathFrom } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import type { Formatter } from '../ecosystem.js';
import { readComposerProject, type ComposerProject } from './composer-project.js';

interface PhpTool {
  program: string;
  /** The packages that bring it, directly or as a standard or an extension for it. */
  packages: RegExp;
  /** A project uses it where it has one of these. With none listed, its package is enough. */
  configurations: string[];
  check: string;
  formatter?: { program: string; command: (call: string, files: string) => string };
}

const TOOLS: PhpTool[] = [
  {
    program: 'phpstan',
    packages: /phpstan(?!\/phpdoc-parser)|larastan/,
    configurations: ['phpstan.neon', 'phpstan.neon.dist', 'phpstan.dist.neon'],
    check: 'analyse --no-progress --error-format=raw --memory-limit=-1',
  },
  {
    program: 'psalm',
    packages: /^vimeo\/psalm$|^psalm\/plugin-/,
    configurations: ['psalm.xml', 'psalm.xml.dist', 'psalm.dist.xml'],
    check: '--no-progress --no-cache --output-format=emacs',
  },
  {
    program: 'phpcs',
    packages: /codesniffer|coding-standard|phpcs|wpcs|^drupal\/coder$/,
    configurations: ['.phpcs.xml', 'phpcs.xml', '.phpcs.xml.dist', 'phpcs.xml.dist'],
    check: '-q --no-cache --no-colors --report=emacs',
    // It exits with 1 or 2 where it changed a file, or left a fault that it cannot fix.
    formatter: {
      program: 'phpcbf',
      command: (call, files) => `{ ${call} -q ${files} || [ $? -le 2 ]; }`,
    },
  },
  {
    program: 'pint',
    packages: /^laravel\/pint$/,
    configurations: [],
    check: '--test',
    formatter: { program: 'pint', command: (call, files) => `${call} ${files}` },
  },
  {
    program: 'php-cs-fixer',
    packages: /php-cs-fixer/,
    configurations: ['.php-cs-fixer.php', '.php-cs-fixer.dist.php'],
    check: 'fix --dry-run --using-cache=no --show-progress=none',
    formatter: {
      program: 'php-cs-fixer',
      command: (call, files) => `${call} fix --using-cache=no --path-mode=intersection ${files}`,
    },
  },
];

export async function phpChecks(files: ProjectFiles, dir: string): Promise<string[]> {
  const used = toolsOf(await readComposerProject(files, dir));
  return used.map(({ program, check, bin }) => `${bin(program)} ${check}`);
}

export async function phpFormatters(files: ProjectFiles, dir: string): Promise<Formatter[]> {
  return toolsOf(await readComposerProject(files, dir)).flatMap(({ formatter, bin }) => {
    if (!formatter) return [];
    const command = (paths: readonly string[]) =>
      formatter.command(
        bin(formatter.program),
        paths.map((file) => shellWord(pathFrom('', file))).join(' '),
      );
    return [{ name: formatter.program, files: /(?<!\.blade)\.php$/, command }];
  });
}

function toolsOf(project: ComposerProject) {
  const required = Object.keys({ ...project.manifest.require, ...project.manifest['require-dev'] });
  return TOOLS.flatMap((tool) => {
    const isInstalled = required.some((name) => tool.packages.test(name));
    const { configurations } = tool;
    if (!(configurations.length > 0 ? configurations.some(project.has) : isInstalled)) return [];
    // Some projects leave the tool to the machine.
    const bin = (name: string) => (isInstalled ? shellWord(`${project.bin}/${name}`) : name);
    return [{ ...tool, bin }];
  });
}
