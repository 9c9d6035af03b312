const FORMS = [
  // JavaScript: import and export with a source, and what `require` or `import()` is bound to.
  /\b(?:import|export)\b[\w\s{},*$]{1,2000}?\bfrom\s*['"][^'"\n]+['"]/,
  /(?:\b(?:const|let|var)\s[\w\s{},:$]{1,2000}=|\bexports[\w.]* *=|\.\.\.)\s*(?:await\s+)?(?:require|import)\(['"][^'"\n]+['"]\)[\w.]*/,
  // Rust and PHP.
  /^[ \t]*(?:pub(?:\([^()]*\))? +)?(?:use|mod) [\w\s{},:*\\]{1,2000};/,
  // Python, Java and Kotlin.
  /^[ \t]*from +[\w.]+ +import +(?:\([^()]*\)|(?:.*\\\n)*.*)/,
  /^[ \t]*import +[\w.`*, ]+;?[ \t]*(?=#|\/\/|$)/,
  // Ruby.
  /^[ \t]*(?:require\w*[ (]*['"]|(?:include|extend|prepend) +[A-Z:]|class [\w:]+ *< *[A-Z:]).*/,
];
const STATEMENT = new RegExp(FORMS.map(({ source }) => source).join('|'), 'gm');

/** The statements by which a file takes in names. Each can be given to a resolver on its own. */
export function importStatements(path: string, text: string): string[] {
  const plain = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
  if (!path.endsWith('.go')) return (plain.match(STATEMENT) ?? []).map((it) => it.trim());
  return (plain.match(/^import\s*(\([^()]*\)|.*)/gm) ?? [])
    .flatMap((block) => block.slice('import'.length).match(/([\w.]+ +)?"[^"\n]+"/g) ?? [])
    .map((one) => `import ${one}`);
}
