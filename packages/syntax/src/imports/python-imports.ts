import { posix } from 'node:path';
import { captures, under, type Importer } from './layout.js';

const IMPORT = /^[ \t]*(?:from +([\w.]+) +)?import +(\([^()]*\)|.*)/gm;

export function pythonImports(importer: Importer): string[] {
  const { folder, text, layout } = importer;
  const statements = [...text.replaceAll('\\\n', ' ').matchAll(IMPORT)];
  return statements.flatMap(([, from = '', names = '']) => {
    const dots = /^\.*/.exec(from)?.[0].length ?? 0;
    const parent = from.slice(dots).replaceAll('.', '/');
    return captures(names.replace(/#.*/g, ''), /(?:^|[,(])\s*([\w.*]+)/g).flatMap((name) => {
      const modules = [posix.join(parent, name.replaceAll('.', '/')), ...(from ? [parent] : [])];
      const paths = modules.flatMap((one) => [`${one}.py`, posix.join(one, '__init__.py')]);
      const found =
        dots === 0
          ? (layout.first(under(folder, ['', 'src'], paths)) ?? inOtherRoot(paths, importer))
          : layout.first(paths.map((one) => posix.join(folder, '../'.repeat(dots - 1), one)));
      return found ?? [];
    });
  });
}

/** Any folder can be on `sys.path`, unless it is itself a package. */
function inOtherRoot(paths: string[], { folder, layout }: Importer): string | undefined {
  return paths.flatMap((tail) =>
    layout
      .endingIn(tail, folder)
      .filter((file) => !layout.has(`${file.slice(0, -tail.length)}__init__.py`)),
  )[0];
}
