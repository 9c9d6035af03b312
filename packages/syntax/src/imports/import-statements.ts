import { normalizedSource } from '../source-text.js';

const SCRIPT_FORMS = [
  // Import and export with a source.
  /\b(?:import|export)\b[\w\s{},*$]{1,2000}?\bfrom\s*['"][^'"\n]+['"]/,
  // `require` or `import()`, with what it is bound to.
  /(?:(?:\b(?:const|let|var|import)\b|,)\s*(?:[\w$]+|\{[\w\s{},:$]{1,2000}\})\s*=|\bexports[\w.]* *=|\.\.\.)[\s(]{0,20}(?:await\s+)?(?:require|import)\(\s*['"][^'"\n]+['"]\s*\)\)?[\w.]*/,
];
const OTHER_FORMS = [
  // Rust and PHP.
  /(?<=^|[{;])[ \t]*(?:pub(?:\([^()]*\))? +)?(?:use|mod) [\w\s{},:*\\]{1,2000};/,
  // Python, Java and Kotlin.
  /(?<=^|[:;])[ \t]*from +[\w.]+ +import +(?:\([^()]*\)|(?:.*\\\n)*[^;\n]*)/,
  /(?<=^|[:;])[ \t]*import +[\w.`*, ]+(?=;|$)/,
  // Ruby.
  /^[ \t]*(?:require\w*[ (]*['"]|(?:include|extend|prepend) +[A-Z:]|class [\w:]+ *< *[A-Z:]).*/,
];
const [SCRIPT_STATEMENT, OTHER_STATEMENT] = [anyOf(SCRIPT_FORMS), anyOf(OTHER_FORMS)];
const SCRIPT = /\.(?:[cm]?[jt]sx?|vue|svelte)$/;

/** The ways to reach a file with no statement of that kind, and the statement that does the same. */
const INLINE_FORMS: [file: RegExp, form: RegExp, statement: string][] = [
  [
    SCRIPT,
    /\bimport\((['"][^'"\n]+['"])\)\s*\.then\(\s*(?:async\s*)?\(?([\w$]+|\{[^{}]*\})/g,
    'const $2 = require($1)',
  ],
  [SCRIPT, /\b(?:require|import)\((['"][^'"\n]+['"])\)(?=\)?[.(])/g, 'import * from $1'],
  [/\.py$/, /\b(\w+) *= *(?:importlib\.)?import_module\(['"]([\w.]+)['"]\)/g, 'import $2 as $1'],
  [
    /\.(java|kts?)$/,
    /(?<![\w.]|import |static |package )((?:[a-z]\w*\.){2,}\w+)(?=[.( ])/g,
    'import $1',
  ],
  [/\.php$/, /(?<![\w\\])\\?((?:\w+\\)+\w+)(?=::|\()/g, 'use $1;'],
  [/\.rs$/, /(?<![\w:])([a-z]\w*(?:::\w+)+)(?=\()/g, 'use $1;'],
  [
    /\.rb$/,
    /\brequire[ (]*File\.expand_path\((['"][^'"\n]+['"]), *__dir__/g,
    'require_relative $1',
  ],
];

/** The statements by which a file takes in names. Each can be given to a resolver on its own. */
export function importStatements(path: string, text: string): string[] {
  const plain = withoutComments(path, normalizedSource(text));
  if (path.endsWith('.go')) {
    return (plain.match(/^import\s*(\([^()]*\)|.*)/gm) ?? [])
      .flatMap((block) => block.slice('import'.length).match(/([\w.]+ +)?"[^"\n]+"/g) ?? [])
      .map((one) => `import ${one}`);
  }
  const stated = plain.match(SCRIPT.test(path) ? SCRIPT_STATEMENT : OTHER_STATEMENT) ?? [];
  const inline = INLINE_FORMS.filter(([file]) => file.test(path)).flatMap(([, form, statement]) =>
    Array.from(plain.matchAll(form), (groups) =>
      statement.replace(/\$(\d)/g, (_, at: string) => groups[Number(at)] ?? ''),
    ),
  );
  return [...new Set([...stated, ...inline].map((it) => it.trim().replace(/^,\s*/, 'const ')))];
}

/** Only those after a space or a separator, so that a URL or a glob in a string stays. */
function withoutComments(path: string, text: string): string {
  if (/\.(py|rb)$/.test(path)) return text.replace(/(?<=^|\s)#.*/gm, '');
  return text
    .replace(/(?<=^|[\s{,;])(\/\/.*|\/\*[^]{0,500}?\*\/)/gm, '')
    .replace(/\b(require|import)\(`([^`$\n]+)`\)/g, "$1('$2')");
}

function anyOf(forms: RegExp[]): RegExp {
  return new RegExp(forms.map(({ source }) => source).join('|'), 'gm');
}
