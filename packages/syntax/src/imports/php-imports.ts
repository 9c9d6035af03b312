import { posix } from 'node:path';
import { captures, tails, under, type Importer } from './layout.js';

const INCLUDED = /\b(?:require|include)(?:_once)?\b[^'";\n]{0,40}['"]([^'"\n]+\.php)['"]/g;
const USED = /^use +(function +)?([\w\s{},\\]{1,2000});/gm;

export function phpImports(importer: Importer): string[] {
  const { folder, text, layout } = importer;
  const used = [...text.matchAll(USED)].flatMap(([, isFunction, list = '']) => {
    const [, prefix = '', names = list] = /^([\w\\]+)\{([^{}]*)/.exec(list) ?? [];
    return captures(names, /(?:^|,)\s*([\w\\]+)/g).flatMap((name) => {
      const path = (prefix + name).replace(/^\\/, '').replaceAll('\\', '/');
      return isFunction
        ? filesOfNamespace(posix.dirname(path), importer)
        : fileOfClass(path, importer);
    });
  });
  const included = captures(text, INCLUDED).map((name) => under(folder, [''], [name]));
  return [...included.flatMap((paths) => layout.first(paths) ?? []), ...used];
}

function fileOfClass(path: string, { folder, layout }: Importer): string | string[] {
  return layout.first(placesOf(`${path}.php`, folder)) ?? [];
}

/** A function has no file of its name. It lies in one that is named for no class. */
function filesOfNamespace(path: string, { folder, layout }: Importer): string[] {
  return placesOf(`${path}/`, folder).flatMap((one) =>
    layout.filesIn(one, /(^|\/)[a-z][^/]*\.php$/),
  );
}

/** PSR-4 maps the first one or two parts of a namespace to a folder. */
function placesOf(path: string, folder: string): string[] {
  return under(folder, ['src', 'app', 'lib', ''], tails(path).slice(0, 3));
}
