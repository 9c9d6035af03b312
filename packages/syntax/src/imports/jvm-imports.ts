import { captures, tails, under, type Importer } from './layout.js';

const IMPORT = /^import +(?:static +)?([\w.`]+\*?)/gm;
const PLATFORM = /^(javax?|kotlinx?|android|androidx)\./;

/** Java and Kotlin, which import each other. */
export function jvmImports(importer: Importer): string[] {
  const { path, folder, text, layout } = importer;
  return captures(text, IMPORT).flatMap((name) => {
    const parts = name.replaceAll('`', '').split('.');
    const at = parts.findIndex((part) => /^[A-Z]/.test(part));
    const [pack, member = ''] = [parts.slice(0, at).join('/'), parts.at(at)];
    const folders = layout.endingIn(`${pack}/`, folder);
    if (folders.length === 0 && path.endsWith('.kt') && !PLATFORM.test(name)) {
      // Kotlin's style leaves the project's root package out of the folders.
      folders.push(...under(folder, [''], tails(`${pack}/`).slice(2, -1)));
    }
    const file = layout.first(
      folders.flatMap((one) => [`${one}${member}.java`, `${one}${member}.kt`]),
    );
    if (file !== undefined) return file;
    // Any Kotlin file of a package may hold a function or a class of it.
    const members = member === '*' ? /\.(java|kt)$/ : /\.kt$/;
    return folders.map((one) => layout.filesIn(one, members)).find((it) => it.length > 0) ?? [];
  });
}
