import type { Importer } from './importer.js';
import { captures, tails, under } from './layout.js';

const INCLUDED = /\b(?:require|include)(?:_once)?\b[^'";\n]{0,40}['"]([^'"\n]+\.php)['"]/g;
const USED = /^use +(?:function +)?\\?([\w\\]+)(?:\{([^{}]*)\})?/gm;

export function phpImports({ folder, text, layout }: Importer): string[] {
  const classes = [...text.matchAll(USED)]
    .flatMap(([, name = '', group]) =>
      group === undefined ? name : captures(group, /(?:^|,)\s*([\w\\]+)/g).map((it) => name + it),
    )
    .map((name) => {
      // PSR-4 maps the first one or two parts of a namespace to a folder.
      const paths = tails(`${name.replaceAll('\\', '/')}.php`).slice(0, 3);
      return under(folder, ['src', 'app', 'lib', ''], paths);
    });
  const included = captures(text, INCLUDED).map((name) => under(folder, [''], [name]));
  return [...included, ...classes].flatMap((paths) => layout.first(paths) ?? []);
}
