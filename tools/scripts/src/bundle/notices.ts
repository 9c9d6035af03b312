import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Metafile } from 'esbuild';
import * as v from 'valibot';
import { embeddedFiles } from '../embedded-files.js';
import { ROOT } from '../workspace-root.js';

const ManifestSchema = v.object({
  name: v.string(),
  version: v.string(),
  license: v.fallback(v.string(), 'see below'),
});

/** The licence and notice files of every package that has code in a bundle. */
export async function notices({ outputs }: Metafile): Promise<string> {
  const files = Object.values(outputs)
    .flatMap(({ inputs }) => Object.keys(inputs))
    // A module that a plugin wrote starts with its namespace.
    .filter((file) => !file.includes(':'));
  const wasm = files
    .flatMap((file) => /^(.*)\/src\/embedded\.generated\.ts$/.exec(file)?.[1] ?? [])
    .flatMap((folder) => embeddedFiles(path.join(ROOT, folder)))
    .map(([, file]) => path.relative(ROOT, file));
  const folders = [...files, ...wasm].flatMap(
    (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const entries = await Promise.all([...new Set(folders)].map(notice));
  const heading = 'This bundle includes the following packages.';
  return `${[heading, ...[...new Set(entries)].sort()].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}

async function notice(folder: string): Promise<string> {
  const read = (name: string) => readFile(path.join(ROOT, folder, name), 'utf8');
  const { name, version, license } = v.parse(
    ManifestSchema,
    JSON.parse(await read('package.json')),
  );
  const names = await readdir(path.join(ROOT, folder));
  const legal = names.filter((file) => /^(licen[cs]e|copying|notice)/i.test(file)).sort();
  const texts = await Promise.all(legal.map(read));
  return [`${name} ${version} (${license})`, ...texts].join('\n\n').replaceAll('\r\n', '\n').trim();
}
