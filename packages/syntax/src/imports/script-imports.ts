import { posix } from 'node:path';
import { captures, under, type Alias, type Importer } from './layout.js';

const ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts', '.vue'];
const SPECIFIER = /\b(?:from|import|require)[\s(]{0,20}['"]([^'"\n]{1,300})['"]/g;
/** `@/x`, `~/x`, `#/x` and `#lib/x` start at the sources, and SvelteKit's `$lib/x` too. */
const CUSTOMARY_ALIAS = /^([@~#]\/|[#$~](?=\w))/;
/** An entry of tsconfig's `paths`, or of a manifest's `imports`. tsconfig may hold comments. */
const PATH_ENTRY = /"([^"\n]+)"\s*:\s*\[?\s*"([^"\n]+)"/g;

export function scriptImports(importer: Importer): string[] {
  const { folder, text, layout } = importer;
  return captures(text, SPECIFIER).flatMap((name) => {
    const found = layout.first(targetsOf(name, importer).flatMap(filesFor));
    if (found !== undefined || !/^[@~#]\//.test(name)) return found ?? [];
    return filesFor(name.slice(2)).flatMap((tail) => layout.endingIn(tail, folder))[0] ?? [];
  });
}

/** What a tsconfig, a jsconfig or a package.json names. */
export function pathAliasesIn(path: string, text: string): Alias[] {
  const folder = posix.dirname(path);
  const base = /"baseUrl"\s*:\s*"([^"]*)"/.exec(text)?.[1] ?? '';
  const table = /"(?:paths|imports)"\s*:\s*\{([^}]*)/.exec(text)?.[1] ?? '';
  const listed = Array.from(table.matchAll(PATH_ENTRY), ([, name = '', target = '']) => ({
    name,
    target: posix.join(folder, base, target),
  }));
  const name = path.endsWith('package.json') ? /"name"\s*:\s*"([^"]+)"/.exec(text)?.[1] : undefined;
  const aliases = base ? [...listed, { name: '*', target: posix.join(folder, base, '*') }] : listed;
  if (name === undefined) return aliases;
  const own = ['src', 'lib', ''].flatMap((root) => [
    { name: `${name}/*`, target: posix.join(folder, root, '*') },
    { name, target: posix.join(folder, root, 'index') },
  ]);
  return [...aliases, ...own];
}

function targetsOf(name: string, { folder, aliases }: Importer): string[] {
  if (name.startsWith('.')) return [posix.join(folder, name)];
  // A bare name with no slash is far more often a package than a file.
  const isPath = CUSTOMARY_ALIAS.test(name) || /^\w.*\//.test(name);
  const customary = isPath ? under(folder, ['src', ''], [name.replace(CUSTOMARY_ALIAS, '')]) : [];
  const stated = aliases.flatMap((alias) => expand(alias, name));
  return CUSTOMARY_ALIAS.test(name) ? [...customary, ...stated] : [...stated, ...customary];
}

function expand({ name: pattern, target }: Alias, name: string): string[] {
  const [head = '', tail] = pattern.split('*');
  if (tail === undefined) return name === pattern ? [target] : [];
  if (!name.startsWith(head) || !name.endsWith(tail)) return [];
  return [target.replace('*', () => name.slice(head.length, name.length - tail.length))];
}

function filesFor(target: string): string[] {
  const stems = [target.replace(/\.[cm]?jsx?$/, ''), posix.join(target, 'index')];
  return [target, ...stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending))];
}
