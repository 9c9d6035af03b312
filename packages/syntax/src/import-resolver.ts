import { posix } from 'node:path';
import { goImports } from './imports/go-imports.js';
import { jvmImports } from './imports/jvm-imports.js';
import { FileLayout, type Importer } from './imports/layout.js';
import { phpImports } from './imports/php-imports.js';
import { pythonImports } from './imports/python-imports.js';
import { rubyImports } from './imports/ruby-imports.js';
import { rustImports } from './imports/rust-imports.js';
import { pathAliasesIn, scriptImports } from './imports/script-imports.js';
import { normalizedSource } from './source-text.js';

export { importStatements } from './imports/import-statements.js';

const LANGUAGES: [RegExp, (importer: Importer) => string[]][] = [
  [/\.(?:[cm]?[jt]sx?|vue|svelte)$/, scriptImports],
  [/\.pyi?$/, pythonImports],
  [/\.go$/, goImports],
  [/\.(?:java|kts?)$/, jvmImports],
  [/\.php$/, phpImports],
  [/\.rs$/, rustImports],
  [/\.(?:rb|rake|ru)$/, rubyImports],
];

/** The files that can give an import another name than its path. */
export const IMPORT_SETTINGS = /(^|\/)([tj]sconfig[\w.-]*|package)\.json$/;

/**
 * Gives the tracked files that a file imports. It goes by each language's usual layouts, and by
 * the `settings`: the texts of files that match `IMPORT_SETTINGS`.
 */
export function importResolver(
  files: readonly string[],
  settings: readonly { path: string; text: string }[] = [],
): (path: string, text: string) => string[] {
  const layout = new FileLayout(files);
  const aliases = settings.flatMap(({ path, text }) => pathAliasesIn(path, text));
  return (path, content) => {
    const importsOf = LANGUAGES.find(([extension]) => extension.test(path))?.[1];
    const text = normalizedSource(content);
    const imported = importsOf?.({ path, folder: posix.dirname(path), text, layout, aliases });
    return [...new Set(imported)].filter((one) => one !== path);
  };
}
