import * as v from 'valibot';
import { parseJsonAs } from '../../parse-json.js';
import { entriesAt, listAt, parseToml, textAt, textsAt, valueAt } from './manifests.js';
import { pipClauses } from './version-range.js';

const PYPI = /^https?:\/\/pypi\.(python\.)?org\//;

/** The lines of a requirements file for a table of Poetry, a Pipfile or a Pipfile.lock. */
export function tableRequirements(table: unknown, ...keys: string[]): string[] {
  return entriesAt(table, ...keys)
    .filter(([name, entry]) => name !== 'python' && valueAt(entry, 'optional') !== true)
    .map(([name, entry]) => {
      // A list holds one entry for each platform or Python, among which pip then picks.
      if (listAt(entry).length > 0) return name;
      return requirementLine(name, typeof entry === 'string' ? { version: entry } : entry);
    });
}

/** A lockfile of Pipenv, Poetry or PDM as requirements with hashes. `groups` are taken beside the main one. */
export function lockedPackages(lockfile: string, text: string, groups: string[]): string[] {
  if (lockfile === 'Pipfile.lock') {
    const lock = parseJsonAs(v.unknown(), text);
    const both = ['develop', 'default'].flatMap((name) => entriesAt(lock, name));
    return tableRequirements(Object.fromEntries(both));
  }
  const lock = parseToml(text);
  const wanted = ['main', 'default', ...groups];
  const lines = listAt(lock, 'package').flatMap((entry) => {
    const name = textAt(entry, 'name');
    const own = textsAt(entry, 'groups');
    const isWanted = own.length === 0 || own.some((group) => wanted.includes(group));
    if (name === undefined || !isWanted || valueAt(entry, 'optional') === true) return [];
    // Older versions of Poetry and PDM keep the files apart.
    const keys = [name, `${name} ${textAt(entry, 'version') ?? ''}`];
    const apart = keys.flatMap((key) => listAt(lock, 'metadata', 'files', key));
    const files = [...listAt(entry, 'files'), ...apart];
    const hashes = files.flatMap((file) => textAt(file, 'hash') ?? []);
    const fields = { ...Object.fromEntries(entriesAt(entry)), extras: [], hashes };
    return requirementLine(name, { ...fields, ...poetrySource(valueAt(entry, 'source')) });
  });
  return [...new Set(lines)];
}

function poetrySource(source: unknown): Record<string, unknown> {
  const [type, url] = [textAt(source, 'type'), textAt(source, 'url')];
  if (type === 'directory' || type === 'file') return { path: url };
  if (type === 'url') return { url };
  if (type !== 'git') return {};
  const subdirectory = textAt(source, 'subdirectory');
  return { git: url, ref: textAt(source, 'resolved_reference'), subdirectory };
}

function requirementLine(name: string, entry: unknown): string {
  const first = (...keys: string[]) => keys.map((key) => textAt(entry, key)).find(Boolean);
  const extras = textsAt(entry, 'extras');
  const suffix = extras.length > 0 ? `[${extras.join(',')}]` : '';
  const folder = first('path');
  if (folder !== undefined) {
    // Editable, so that tests see a patch to it.
    const flag = /\.(whl|zip|tar\.gz)$/.test(folder) ? '' : '-e ';
    const local = /^[./]/.test(folder) ? folder : `./${folder}`;
    return flag + (flag && /\s/.test(local) ? JSON.stringify(local + suffix) : local + suffix);
  }
  const platform = first('sys_platform');
  const markers = first('markers', 'marker') ?? (platform && `sys_platform ${platform}`);
  const condition = markers ? ` ; ${markers}` : '';
  const [git, ref] = [first('git'), first('revision', 'ref', 'rev', 'tag', 'branch')];
  const inside = first('subdirectory');
  const address = git
    ? `git+${git.replace(/^git\+/, '')}${ref ? `@${ref}` : ''}${inside ? `#subdirectory=${inside}` : ''}`
    : first('url', 'file');
  if (address !== undefined) return `${name}${suffix} @ ${address}${condition}`;
  const range = first('version')?.split('||').at(-1) ?? '';
  const version = /^(==)?\d[\w.!+-]*$/.test(range)
    ? `==${range.replace(/^==/, '')}`
    : pipClauses(range).join(',');
  const hashes = textsAt(entry, 'hashes').map((hash) => ` --hash=${hash}`);
  return `${name}${suffix}${version}${condition}${hashes.join('')}`;
}

/**
 * pip's options for a manifest's own registries. With one of those, PyPI is asked only where the
 * manifest keeps it: a private package's name may be anyone's there.
 */
export function indexOptions(sources: unknown[], keepsPypi: boolean): string[] {
  const urls = sources.flatMap((source) => textAt(source, 'url') ?? []);
  const own = urls.filter((url) => !PYPI.test(url));
  const isMain = (index: number) => index === 0 && !keepsPypi && own.length === sources.length;
  return own.map((url, index) => `--${isMain(index) ? '' : 'extra-'}index-url ${url}`);
}
