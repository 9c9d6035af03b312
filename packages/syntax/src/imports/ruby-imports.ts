import { posix } from 'node:path';
import { captures, tails, under, type Importer } from './layout.js';

const RELATIVE = /\brequire_relative[ (]*['"]([^'"\n]+)['"]/g;
const REQUIRED = /\b(?:require(?:_dependency)?|load|autoload[ (]*:\w+,)[ (]*['"]([^'"\n]+)['"]/g;
/** Rails and Zeitwerk load a constant from the file of its name, with no `require`. */
const CONSTANT = /\b([A-Z][a-z]\w*(?:::[A-Z]\w*)*)/g;
const QUOTED_OR_COMMENT = /'[^'\n]*'|"[^"\n]*"|#.*/g;
const AUTOLOADED = /(^|\/)(app\/\w+(\/concerns)?|lib)\/$/;

export function rubyImports(importer: Importer): string[] {
  const { folder, text, layout } = importer;
  const fileOf = (name: string) => name.replace(/(\.rb)?$/, '.rb');
  const required = [
    ...captures(text, RELATIVE).map((name) => [posix.join(folder, fileOf(name))]),
    ...captures(text, REQUIRED).map((name) => under(folder, ['lib', ''], [fileOf(name)])),
  ];
  const constants = new Set(captures(text.replace(QUOTED_OR_COMMENT, ''), CONSTANT));
  return [
    ...required.flatMap((paths) => layout.first(paths) ?? []),
    ...[...constants].flatMap((constant) => fileOfConstant(constant, importer) ?? []),
  ];
}

function fileOfConstant(constant: string, { path, folder, layout }: Importer): string | undefined {
  const name = constant
    .replaceAll('::', '/')
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_')
    .toLowerCase();
  const outward = tails(name).map((_, at, all) => name.split('/', all.length - at).join('/'));
  return outward.flatMap((one) =>
    layout.endingIn(`${one}.rb`, folder).filter((file) => {
      const root = file.slice(0, -`${one}.rb`.length);
      return AUTOLOADED.test(root) || path.replace(/\.rb$/, '/').startsWith(root);
    }),
  )[0];
}
