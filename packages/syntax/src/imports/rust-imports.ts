import { posix } from 'node:path';
import { captures, under, type Importer } from './layout.js';

const MODULE = /^[ \t]*(?:pub(?:\([^()]*\))? +)?mod +(\w+) *;/gm;
/** An indented `use super::` is that of an inline module, and means this very file. */
const USE = /^(?![ \t]+use super::)[ \t]*(?:pub(?:\([^()]*\))? +)?use +([^;]{1,2000});/gm;
const INLINE_PATH = /(?<!use )\b((?:crate|super)(?:::\w+)+)(?=[(!])/g;
const ROOT_FILES = ['mod.rs', 'lib.rs', 'main.rs'];

export function rustImports(importer: Importer): string[] {
  const { folder, text, layout } = importer;
  // The root of a test or of a binary finds its modules beside it, whatever its own name.
  const declared = captures(text, MODULE).flatMap(
    (name) =>
      layout.first([ownFolder(importer), folder].flatMap((one) => filesOf(one, [name]))) ?? [],
  );
  const used = [...captures(text, USE).flatMap(pathsIn), ...captures(text, INLINE_PATH)];
  return [...declared, ...used.flatMap((path) => fileOfPath(path.split('::'), importer) ?? [])];
}

/** `a::{b, c::d as e}` gives `a::b` and `a::c::d`. */
function pathsIn(tree: string): string[] {
  const paths: string[] = [];
  const prefixes = [''];
  let last = '';
  for (const token of tree.replace(/\/\/.*|\sas\s+\w+/g, '').match(/[\w:*]+|[{}]/g) ?? []) {
    if (token === '{') prefixes.push(last);
    else if (token === '}') prefixes.pop();
    else {
      last = (prefixes.at(-1) ?? '') + token;
      if (!last.endsWith('::')) paths.push(last);
    }
  }
  return paths;
}

/** The file of the innermost module on the path that has one. */
function fileOfPath([first = '', ...rest]: string[], importer: Importer): string | undefined {
  const { path, folder, layout } = importer;
  const own = ownFolder(importer);
  const root = layout.first(under(folder, ['', 'src'], ['lib.rs', 'main.rs']));
  const sources = posix.dirname(root ?? path);
  const inside = (base: string, names: string[], shortest: number) => {
    const lengths = Array.from(
      { length: names.length + 1 - shortest },
      (_, at) => names.length - at,
    );
    return layout.first(lengths.flatMap((length) => filesOf(base, names.slice(0, length))));
  };
  if (first === 'crate') return inside(sources, rest, 0);
  if (first === 'self') return inside(own, rest, 0);
  if (first === 'super') {
    const names = rest.filter((name) => name !== 'super');
    return inside(posix.join(own, '..', '../'.repeat(rest.length - names.length)), names, 0);
  }
  if (/^(std|core|alloc)$/.test(first)) return undefined;
  const [crate] = [first, first.replaceAll('_', '-')].flatMap((name) =>
    layout.endingIn(`${name}/src/lib.rs`, folder),
  );
  // Tests and binaries name their own package's library, whose name no path tells.
  const isOutside = !path.startsWith(`${sources}/`) || path.endsWith('main.rs');
  return (
    inside(own, [first, ...rest], 1) ??
    (crate === undefined ? undefined : inside(posix.dirname(crate), rest, 0)) ??
    (isOutside ? inside(sources, rest, 1) : undefined)
  );
}

/** Where the modules below this file lie. */
function ownFolder({ path, folder }: Importer): string {
  return ROOT_FILES.includes(posix.basename(path)) ? folder : path.replace(/\.rs$/, '');
}

function filesOf(base: string, names: string[]): string[] {
  const module = posix.join(base, ...names);
  return [`${module}.rs`, ...ROOT_FILES.map((file) => posix.join(module, file))];
}
