import { createHash } from 'node:crypto';
import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import type { Box, CommandResult } from '@bugbot/sandbox/internal';
import { foldersAbove } from '../../../folders.js';
import type { PackageManager } from '../packages/workspace.js';
import { commandText, type ShellCommand } from '../scripts/shell-commands.js';
import { BUILDS } from '../scripts/step-kinds.js';

const CLEARS_OUTPUT = /^(rm -r?f|rimraf|del(-cli)?) (\.\/)?(dist|lib|out)\/?$/;

/** Runs commands as a package manager runs a script: in its folder, with hoisted binaries found. */
export function runInPackage(
  box: Box,
  dir: string,
  commands: string[],
  limits: { timeoutMs: number; signal: AbortSignal },
  onLine: (line: string) => void = () => undefined,
): Promise<CommandResult> {
  const bins = [dir, ...foldersAbove(dir)].map((at) =>
    path.join(box.workdir, at, 'node_modules/.bin'),
  );
  const script = [`export PATH=${shellWord(bins.join(':'))}:"$PATH"`, ...commands].join(' && ');
  const { timeoutMs, signal } = limits;
  const env = { CI: 'true', NO_COLOR: '1' };
  const [args, cwd] = [['-c', script], dir || '.'];
  return box.run({ program: 'sh', args, cwd, env, timeoutMs, signal, onLine });
}

/** A command that adds to NODE_OPTIONS for those after it. */
export function addNodeOption(flag: string, value: string): string {
  const option = shellWord(`${flag}=${JSON.stringify(value)}`);
  return `export NODE_OPTIONS="$NODE_OPTIONS "${option}`;
}

/** Commands after which `program` works under Yarn's Plug'n'Play, which has no `.bin` folder. */
export function plugAndPlay(box: Box, { isPnp, dir }: PackageManager, program: string): string[] {
  if (!isPnp) return [];
  const root = path.join(box.workdir, dir);
  const load = (flag: string, name: string) =>
    `if [ -f ${shellWord(`${root}/${name}`)} ]; then ${addNodeOption(flag, `${root}/${name}`)}; fi`;
  const loaders = [load('--require', '.pnp.cjs'), load('--loader', '.pnp.loader.mjs')];
  if (!/^(jest|vitest|mocha|tsx|ava|tape?|jasmine|uvu)$/.test(program)) return loaders;
  const find = `const at = require.resolve('${program}/package.json'), { bin } = require(at);
    path.join(at, '..', bin.${program} ?? bin)`;
  const define = `${program}() { node "$(node -p ${shellWord(find)})" "$@"; }`;
  return [...loaders, `if [ -f ${shellWord(`${root}/.pnp.cjs`)} ]; then ${define}; fi`];
}

/** Keeps a command's `||` from taking in those before it. */
export function grouped(command: ShellCommand): string {
  return command.tail.length > 0 ? `(${commandText(command)})` : commandText(command);
}

/**
 * The lines that run the steps before the tests. A box holds one version of the sources, so steps
 * that only build run once in it. Any other step may reset what tests change, and runs each time.
 */
export function preparation(box: Box, dir: string, before: ShellCommand[]): string[] {
  const lines = before.map(grouped);
  if (lines.length === 0 || !lines.every((line) => BUILDS.test(line) || CLEARS_OUTPUT.test(line)))
    return lines;
  const all = lines.join(' && ');
  const name = createHash('sha256').update(`${dir}\0${all}`).digest('hex');
  const done = shellWord(path.join(box.home, `.bugbot-built-${name}`));
  return [`{ [ -e ${done} ] || { ${all} && : > ${done}; }; }`];
}
