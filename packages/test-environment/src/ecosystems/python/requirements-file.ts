import path from 'node:path';
import type { ProjectFiles } from '../../project-files.js';

/** Lines in the format of pip's requirements files, each whole and on its own. */
export interface Requirements {
  packages: string[];
  /** Where packages come from, such as `--index-url`. */
  options: string[];
  constraints: string[];
}

const INCLUDE = /^(-r|--requirement|-c|--constraint)[\s=]*(["']?)(.+)\2$/;
const EDITABLE = /^(-e|--editable)\b/;

/** Follows `-r` and `-c`. `file` is relative to `dir`, where pip runs. */
export async function readRequirements(
  project: ProjectFiles,
  dir: string,
  file: string,
  seen = new Set<string>(),
): Promise<Requirements> {
  if (seen.has(file)) return merge([]);
  seen.add(file);
  const text = await project.read(path.posix.join(dir, file));
  // pip reads the UTF-16 that PowerShell saves, and says so where a file is absent.
  if (text === null || text.includes('\0')) return merge([{ packages: [`-r "\${PWD}/${file}"`] }]);
  const parts: Partial<Requirements>[] = [];
  for (const line of logicalLines(text)) {
    const [, flag, , name] = INCLUDE.exec(line) ?? [];
    if (flag === undefined || name === undefined || name.includes('://')) {
      const isOption = line.startsWith('-') && !EDITABLE.test(line) && flag === undefined;
      parts.push(isOption ? { options: [line] } : { packages: [line] });
      continue;
    }
    const included = path.posix.join(path.posix.dirname(file), name);
    const inner = await readRequirements(project, dir, included, seen);
    const constraints = [...inner.packages, ...inner.constraints];
    parts.push(/^--?c/.test(flag) ? { options: inner.options, constraints } : inner);
  }
  return merge(parts);
}

export function logicalLines(text: string): string[] {
  return text
    .replace(/^\s*#.*/gm, '')
    .replace(/\\\r?\n/g, '')
    .split('\n')
    .flatMap((line) => line.replace(/\s#.*/s, '').trim().replace(/\s+/g, ' ') || []);
}

export function merge(parts: Partial<Requirements>[]): Requirements {
  const all = (key: keyof Requirements) => [...new Set(parts.flatMap((part) => part[key] ?? []))];
  return { packages: all('packages'), options: all('options'), constraints: all('constraints') };
}

/** As registries compare it. Null for a path or an address. */
export function packageName(line: string): string | null {
  const name = /^[a-z\d][\w.-]*(?=\s*($|[[(<>=!~;@]|--hash))/i.exec(line)?.[0];
  return name?.toLowerCase().replace(/[-_.]+/g, '-') ?? null;
}
