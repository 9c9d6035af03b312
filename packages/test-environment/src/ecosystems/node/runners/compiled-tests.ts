import path from 'node:path';
import { holds } from '../../../folders.js';
import type { ProjectFiles } from '../../../project-files.js';
import type { Invocation } from './invocation.js';
import { commandText, withoutQuotes } from '../scripts/shell-commands.js';

const TYPESCRIPT = /\.([cm]?)tsx?$/;

/** Names each test as the tool runs it: where `tsc` puts it, or else as it is. */
export async function compiledNames(
  project: ProjectFiles,
  dir: string,
  { before, patterns, options, program, tool }: Invocation,
): Promise<(file: string) => string> {
  const tsc = before.map(commandText).find((command) => /\btsc\b/.test(command));
  if (tsc === undefined || tool === 'vitest') return (file) => file;
  const name = /\S+\.json/.exec(tsc)?.[0] ?? 'tsconfig.json';
  const config = (await project.read(path.posix.join(dir, name))) ?? '';
  const setting = (key: string) =>
    new RegExp(`"${key}"\\s*:\\s*"([^"]*)"`).exec(config.replace(/^\s*\/[/*].*$/gm, ''))?.[1];
  const out = path.posix.join(setting('outDir') ?? '.', '.');
  const runsOutput = patterns.length
    ? patterns.some((word) => path.posix.normalize(withoutQuotes(word)).startsWith(out))
    : tool === 'node:test' && !/tsx|ts-node|-types/.test([...program, ...options].join(' '));
  if (!runsOutput) return (file) => file;
  // Without `rootDir`, tsc takes the folder that all its inputs share.
  const include = /"include"\s*:\s*\[([^\]]*)/.exec(config)?.[1]?.match(/[^",\s]+/g);
  const inputs =
    include ??
    project.files
      .filter((file) => holds(dir, file) && /(?<!\.d)\.[cm]?tsx?$/.test(file))
      .map((file) => path.posix.relative(dir, file));
  const tops = new Set(inputs.map((input) => path.posix.normalize(input).split('/')[0] ?? ''));
  const [top = '.'] = tops;
  const root = setting('rootDir') ?? (tops.size === 1 && !/[*.]/.test(top) ? top : '.');
  const [rootDir, outDir] = [path.posix.join(dir, root), path.posix.join(dir, out)];
  return (file) =>
    TYPESCRIPT.test(file)
      ? path.posix.join(outDir, path.posix.relative(rootDir, file)).replace(TYPESCRIPT, '.$1js')
      : file;
}
