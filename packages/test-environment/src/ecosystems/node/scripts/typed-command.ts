import { shellWord } from '@bugbot/core/internal';
import type { NodePackage } from '../packages/node-package.js';
import type { PackageManager } from '../packages/workspace.js';
import { commandText, type ShellCommand } from './shell-commands.js';

/** A package, with what is needed to start its tools. */
export interface Launcher {
  owner: NodePackage;
  manager: PackageManager;
}

const SYSTEM =
  /^(node|npm|npx|pnpm|yarn|bun|sh|bash|make|git|rm|cp|mv|mkdir|touch|ls|cat|echo|true|exit|\.{0,2}\/.*)$/;
const INSTALLED =
  /^((vue-)?tsc|tsgo|tsx|tsd|jest|vitest|jasmine|[\w-]*mocha|react-[\w-]+|craco|rimraf|dotenvx?|env-cmd|\w*lint|prettier|biome|dprint|oxfmt|\w*standard|xo|gts|next|ng|nux[ti]|astro|svelte-check|preconstruct)$/;
const PACKAGE_OF: Record<string, string> = { tsc: 'typescript', biome: '@biomejs/biome' };

/** What a person types in the package's folder, where a script finds its tools by itself. */
export function typedCommand(command: ShellCommand, { owner, manager }: Launcher): string {
  const { env, words, tail } = command;
  const [program = ''] = words;
  if (tail.length === 0 && SYSTEM.test(program)) return commandText(command);
  if (tail.length > 0 || !(INSTALLED.test(program) || owner.needs.has(program)))
    return typedShell(commandText(command), manager);
  // Plug'n'Play shows a member only its own dependencies.
  const isFromTop =
    manager.isPnp && owner.dir !== manager.dir && !owner.needs.has(PACKAGE_OF[program] ?? program);
  const launcher = { npm: 'npx', pnpm: 'pnpm exec', yarn: isFromTop ? 'yarn run -T' : 'yarn run' };
  return [...env, launcher[manager.runner], ...words].join(' ');
}

export function typedShell(line: string, { runner }: PackageManager): string {
  const launcher = { npm: 'npx -c', pnpm: 'pnpm -c exec', yarn: 'yarn exec sh -c' };
  return `${launcher[runner]} ${shellWord(line)}`;
}

export function typedScript(name: string, { runner }: PackageManager): string {
  return `${runner} run ${shellWord(name)}`;
}
