import { posix } from 'node:path';

/** For each import in a file, the paths that it may mean, likeliest first. */
type Candidates = (folder: string, text: string) => string[][];

const SCRIPT_ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts', '.vue'];
const LANGUAGES: [RegExp, Candidates][] = [
  [/\.(?:[cm]?[jt]sx?|vue|svelte)$/, scriptImports],
  [/\.pyi?$/, pythonImports],
  [/\.go$/, goImports],
  [/\.java$/, javaImports],
  [/\.php$/, phpImports],
];

/**
 * Gives the tracked files that a file imports, in JavaScript, TypeScript, Python, Go, Java and PHP.
 * It goes by the usual layouts and reads no build settings, so it can miss an aliased import.
 */
export function importResolver(files: readonly string[]): (path: string, text: string) => string[] {
  const tracked = new Set(files);
  const goPackages = new Map<string, string[]>();
  for (const file of files.filter((one) => /(?<!_test)\.go$/.test(one))) {
    const folder = `${posix.dirname(file)}/`;
    const members = goPackages.get(folder) ?? [];
    members.push(file);
    goPackages.set(folder, members);
  }
  return (path, text) => {
    const candidates = LANGUAGES.find(([extension]) => extension.test(path))?.[1];
    const imported = (candidates?.(posix.dirname(path), text) ?? []).flatMap((paths) => {
      const found = paths.find((one) => tracked.has(one) || goPackages.has(one));
      return found === undefined ? [] : (goPackages.get(found) ?? [found]);
    });
    return [...new Set(imported)].filter((one) => one !== path);
  };
}

function scriptImports(folder: string, text: string): string[][] {
  const pattern = /\b(?:from|import|require)[\s(]{0,20}['"]((?:\.|[@~]\/)[^'"\n]*)['"]/g;
  return captures(text, pattern).map((name) => {
    const targets = name.startsWith('.')
      ? [posix.join(folder, name)]
      : under(folder, ['src', ''], [name.slice(2)]);
    return targets.flatMap((target) => {
      const stems = [target.replace(/\.[cm]?jsx?$/, ''), posix.join(target, 'index')];
      return [target, ...stems.flatMap((stem) => SCRIPT_ENDINGS.map((ending) => stem + ending))];
    });
  });
}

function pythonImports(folder: string, text: string): string[][] {
  const pattern = /^\uFEFF?[ \t]*(?:from +([\w.]+) +)?import +(\([^()]*\)|.*)/gm;
  return [...text.matchAll(pattern)].flatMap(([, from = '', names = '']) => {
    const dots = /^\.*/.exec(from)?.[0].length ?? 0;
    const parent = from.slice(dots).replaceAll('.', '/');
    return captures(names.replace(/#.*/g, ''), /(?:^|[,(])\s*([\w.*]+)/g).map((name) => {
      const modules = [posix.join(parent, name.replaceAll('.', '/')), ...(from ? [parent] : [])];
      const paths = modules.flatMap((one) => [`${one}.py`, posix.join(one, '__init__.py')]);
      if (dots === 0) return under(folder, ['', 'src'], paths);
      return paths.map((one) => posix.join(folder, '../'.repeat(dots - 1), one));
    });
  });
}

/** A package is a folder, written with a final slash. Its module's name is no part of the path. */
function goImports(folder: string, text: string): string[][] {
  return captures(text, /^import\s*(\([^()]*\)|.*)/gm)
    .flatMap((block) => captures(block, /"([^"\n]+)"/g))
    .map((name) =>
      tails(`${name}/`)
        .slice(1, -1)
        .flatMap((tail) => under(folder, [''], [tail])),
    );
}

function javaImports(folder: string, text: string): string[][] {
  return captures(text, /^import +(?:static +)?((?:[a-z_]\w*\.)+[A-Z]\w*)/gm).map((name) =>
    under(folder, ['', 'src/main/java'], [`${name.replaceAll('.', '/')}.java`]),
  );
}

function phpImports(folder: string, text: string): string[][] {
  const included = /\b(?:require|include)(?:_once)?\b[^'";\n]{0,40}['"]([^'"\n]+\.php)['"]/g;
  const classes = captures(text, /^use +\\?([\w\\]+)/gm).map((name) => {
    // PSR-4 maps the first one or two parts of a namespace to a folder.
    const paths = tails(`${name.replaceAll('\\', '/')}.php`).slice(0, 3);
    return under(folder, ['src', 'app', 'lib', ''], paths);
  });
  return [...captures(text, included).map((name) => under(folder, [''], [name])), ...classes];
}

function captures(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), ([, captured = '']) => captured);
}

function tails(path: string): string[] {
  return path.split('/').map((_, at, parts) => parts.slice(at).join('/'));
}

/** Each of `paths`, in each of `roots`, in `folder` and every folder above it. */
function under(folder: string, roots: string[], paths: string[]): string[] {
  const here = roots.flatMap((root) => paths.map((path) => posix.join(folder, root, path)));
  const parent = posix.dirname(folder);
  return parent === folder ? here : [...here, ...under(parent, roots, paths)];
}
