import { pathGlob, type PathTest } from './path-glob.js';
import { sourceLines } from '../source/source-lines.js';

const BUILT_IN = [
  /^\.bugbot\//,
  /(?:^|\/)(?:node_modules|bower_components|vendor|third[_-]party|Pods|\.yarn|\.venv)\//,
  /(?:^|\/)(?:dist|generated|__generated__|__pycache__|__snapshots__|\.next|\.nuxt)\//,
  /(?:[._]generated\.\w+|\.(?:pb|gen)\.\w+|_pb2(?:_grpc)?\.pyi?|\.g\.(?:cs|dart)|\.designer\.cs|\.snap)$/i,
  /(?:[.-]min\.(?:[cm]?js|css)|\.(?:[cm]?[jt]s|css)\.map)$/,
  /(?:\.lock(?:b|file)?|[.-]lock\.(?:json|yaml|hcl)|(?:^|\/)(?:npm-shrinkwrap\.json|go(?:\.work)?\.sum|Package\.resolved))$/,
  /\.(?:png|jpe?g|gif|bmp|ico|webp|avif|tiff?|svg|psd|pdf|mp[34]|mov|avi|webm|wav|ogg|flac|woff2?|[ot]tf|eot)$/i,
  /\.(?:zip|t?gz|bz2|xz|zst|7z|tar|[jwr]ar|whl|exe|dll|so|dylib|[ao]|class|pyc|wasm|bin|sqlite3?|parquet|docx|xlsx|pptx)$/i,
];

/**
 * Whether a path is left out. `!glob` excludes; with any other filter, only what one matches is in.
 * A filter overrides a built-in exclusion only by naming it: `vendor/**` does, `**` does not.
 */
export function exclusion(filters: readonly string[], gitAttributes: string): PathTest {
  const builtIn = [
    ...BUILT_IN.map((pattern) => (path: string) => pattern.test(path)),
    ...['generated', 'vendored'].map((one) => marked(one, gitAttributes)),
  ];
  const globs = filters.map((one) => one.trim()).filter((one) => one !== '' && one !== '!');
  const negative = globs.filter((one) => one.startsWith('!')).map((one) => pathGlob(one.slice(1)));
  const positive = globs
    .filter((one) => !one.startsWith('!'))
    .map((glob) => ({
      matches: pathGlob(glob),
      stillExcluded: builtIn.filter((rule) => !examples(glob).some(rule)),
    }));
  return (path) => {
    const hits = (rule: PathTest) => rule(path);
    if (negative.some(hits)) return true;
    if (positive.length === 0) return builtIn.some(hits);
    return !positive.some((one) => one.matches(path) && !one.stillExcluded.some(hits));
  };
}

/** Sample paths for a glob: its literal parts, with `x` for each wildcard. */
function examples(glob: string): string[] {
  const plain = glob.replace(/^\.?\/|\/$/g, '').replace(/\*+|\?/g, 'x');
  const [braces = '', choices = ''] = /\{([^{}]*)\}/.exec(plain) ?? [];
  const paths = choices.split(',').map((choice) => plain.replace(braces, () => choice));
  return paths.flatMap((path) => [path, `${path}/x`]);
}

/** In .gitattributes, the last line that matches decides. */
function marked(kind: string, gitAttributes: string): PathTest {
  const attribute = new RegExp(`\\s([-!]?)linguist-${kind}(?:=(\\S+))?(?!\\S)`);
  const rules = sourceLines(gitAttributes).flatMap((line) => {
    const [, quoted, bare] = /^\s*(?:"([^"]+)"|([^#\s]\S*))/.exec(line) ?? [];
    const [glob, setting] = [quoted ?? bare, attribute.exec(line)];
    if (!glob || !setting) return [];
    return [{ matches: pathGlob(glob), isSet: !setting[1] && setting[2] !== 'false' }];
  });
  return (path) => rules.findLast((rule) => rule.matches(path))?.isSet ?? false;
}
