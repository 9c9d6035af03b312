import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  normalizedSource
} from "./chunk-QPZZYZXY.mjs";

// packages/syntax/src/imports/import-statements.ts
var SCRIPT_FORMS = [
  // Import and export with a source.
  /\b(?:import|export)\b[\w\s{},*$]{1,2000}?\bfrom\s*['"][^'"\n]+['"]/,
  // `require` or `import()`, with what it is bound to.
  /(?:(?:\b(?:const|let|var|import)\b|,)\s*(?:[\w$]+|\{[\w\s{},:$]{1,2000}\})\s*=|\bexports[\w.]* *=|\.\.\.)[\s(]{0,20}(?:await\s+)?(?:require|import)\(\s*['"][^'"\n]+['"]\s*\)\)?[\w.]*/
];
var OTHER_FORMS = [
  // Rust and PHP.
  /(?<=^|[{;])[ \t]*(?:pub(?:\([^()]*\))? +)?(?:use|mod) [\w\s{},:*\\]{1,2000};/,
  // Python, Java and Kotlin.
  /(?<=^|[:;])[ \t]*from +[\w.]+ +import +(?:\([^()]*\)|(?:.*\\\n)*[^;\n]*)/,
  /(?<=^|[:;])[ \t]*import +[\w.`*, ]+(?=;|$)/,
  // Ruby.
  /^[ \t]*(?:require\w*[ (]*['"]|(?:include|extend|prepend) +[A-Z:]|class [\w:]+ *< *[A-Z:]).*/
];
var [SCRIPT_STATEMENT, OTHER_STATEMENT] = [anyOf(SCRIPT_FORMS), anyOf(OTHER_FORMS)];
var SCRIPT = /\.(?:[cm]?[jt]sx?|vue|svelte)$/;
var INLINE_FORMS = [
  [
    SCRIPT,
    /\bimport\((['"][^'"\n]+['"])\)\s*\.then\(\s*(?:async\s*)?\(?([\w$]+|\{[^{}]*\})/g,
    "const $2 = require($1)"
  ],
  [SCRIPT, /\b(?:require|import)\((['"][^'"\n]+['"])\)(?=\)?[.(])/g, "import * from $1"],
  [/\.py$/, /\b(\w+) *= *(?:importlib\.)?import_module\(['"]([\w.]+)['"]\)/g, "import $2 as $1"],
  [
    /\.(java|kts?)$/,
    /(?<![\w.]|import |static |package )((?:[a-z]\w*\.){2,}\w+)(?=[.( ])/g,
    "import $1"
  ],
  [/\.php$/, /(?<![\w\\])\\?((?:\w+\\)+\w+)(?=::|\()/g, "use $1;"],
  [/\.rs$/, /(?<![\w:])([a-z]\w*(?:::\w+)+)(?=\()/g, "use $1;"],
  [
    /\.rb$/,
    /\brequire[ (]*File\.expand_path\((['"][^'"\n]+['"]), *__dir__/g,
    "require_relative $1"
  ]
];
function importStatements(path, text) {
  const plain = withoutComments(path, normalizedSource(text));
  if (path.endsWith(".go")) {
    return (plain.match(/^import\s*(\([^()]*\)|.*)/gm) ?? []).flatMap((block) => block.slice("import".length).match(/([\w.]+ +)?"[^"\n]+"/g) ?? []).map((one) => `import ${one}`);
  }
  const stated = plain.match(SCRIPT.test(path) ? SCRIPT_STATEMENT : OTHER_STATEMENT) ?? [];
  const inline = INLINE_FORMS.filter(([file]) => file.test(path)).flatMap(
    ([, form, statement]) => Array.from(
      plain.matchAll(form),
      (groups) => statement.replace(/\$(\d)/g, (_, at) => groups[Number(at)] ?? "")
    )
  );
  return [...new Set([...stated, ...inline].map((it) => it.trim().replace(/^,\s*/, "const ")))];
}
function withoutComments(path, text) {
  if (/\.(py|rb)$/.test(path)) return text.replace(/(?<=^|\s)#.*/gm, "");
  return text.replace(/(?<=^|[\s{,;])(\/\/.*|\/\*[^]{0,500}?\*\/)/gm, "").replace(/\b(require|import)\(`([^`$\n]+)`\)/g, "$1('$2')");
}
function anyOf(forms) {
  return new RegExp(forms.map(({ source }) => source).join("|"), "gm");
}

// packages/syntax/src/import-resolver.ts
import { posix as posix7 } from "node:path";

// packages/syntax/src/imports/layout.ts
import { posix } from "node:path";
var FileLayout = class {
  #tracked;
  #byName = /* @__PURE__ */ new Map();
  #byFolder = /* @__PURE__ */ new Map();
  constructor(files) {
    this.#tracked = new Set(files);
    for (const file of files) {
      const folder = posix.dirname(file);
      if (!this.#byFolder.has(folder))
        add(this.#byName, `${posix.basename(folder)}/`, `${folder}/`);
      add(this.#byFolder, folder, file);
      add(this.#byName, posix.basename(file), file);
    }
  }
  has(path) {
    return this.#tracked.has(path);
  }
  first(paths) {
    return paths.find((path) => this.#tracked.has(path));
  }
  filesIn(folder, pattern) {
    return (this.#byFolder.get(folder.replace(/\/$/, "")) ?? []).filter((it) => pattern.test(it));
  }
  /** The files whose paths end so, nearest to `folder` first. With a final slash, the folders. */
  endingIn(tail, folder) {
    const name = posix.basename(tail) + (tail.endsWith("/") ? "/" : "");
    const distance = (path) => posix.relative(`/${folder}`, `/${path}`).split("/").length;
    return (this.#byName.get(name) ?? []).filter((path) => path === tail || path.endsWith(`/${tail}`)).map((path) => ({ path, distance: distance(path) })).sort((one, other) => one.distance - other.distance).map(({ path }) => path);
  }
};
function add(lists, key, value) {
  const list = lists.get(key) ?? [];
  list.push(value);
  lists.set(key, list);
}
function captures(text, pattern) {
  return Array.from(text.matchAll(pattern), ([, captured = ""]) => captured);
}
function tails(path) {
  return path.split("/").map((_, at, parts) => parts.slice(at).join("/"));
}
function under(folder, roots, paths) {
  const here = roots.flatMap((root) => paths.map((path) => posix.join(folder, root, path)));
  const parent = posix.dirname(folder);
  return parent === folder ? here : [...here, ...under(parent, roots, paths)];
}

// packages/syntax/src/imports/go-imports.ts
function goImports({ folder, text, layout }) {
  return captures(text, /^import\s*(\([^()]*\)|.*)/gm).flatMap((block) => captures(block, /"([^"\n]+)"/g)).flatMap(
    (name) => tails(name).slice(1).flatMap((tail) => under(folder, [""], [tail])).map((one) => layout.filesIn(one, /(?<!_test)\.go$/)).find((files) => files.length > 0) ?? []
  );
}

// packages/syntax/src/imports/jvm-imports.ts
var IMPORT = /^import +(?:static +)?([\w.`]+\*?)/gm;
var PLATFORM = /^(javax?|kotlinx?|android|androidx)\./;
function jvmImports(importer) {
  const { path, folder, text, layout } = importer;
  return captures(text, IMPORT).flatMap((name) => {
    const parts = name.replaceAll("`", "").split(".");
    const at = parts.findIndex((part) => /^[A-Z]/.test(part));
    const [pack, member = ""] = [parts.slice(0, at).join("/"), parts.at(at)];
    const folders = layout.endingIn(`${pack}/`, folder);
    if (folders.length === 0 && path.endsWith(".kt") && !PLATFORM.test(name)) {
      folders.push(...under(folder, [""], tails(`${pack}/`).slice(2, -1)));
    }
    const file = layout.first(
      folders.flatMap((one) => [`${one}${member}.java`, `${one}${member}.kt`])
    );
    if (file !== void 0) return file;
    const members = member === "*" ? /\.(java|kt)$/ : /\.kt$/;
    return folders.map((one) => layout.filesIn(one, members)).find((it) => it.length > 0) ?? [];
  });
}

// packages/syntax/src/imports/php-imports.ts
import { posix as posix2 } from "node:path";
var INCLUDED = /\b(?:require|include)(?:_once)?\b[^'";\n]{0,40}['"]([^'"\n]+\.php)['"]/g;
var USED = /^use +(function +)?([\w\s{},\\]{1,2000});/gm;
function phpImports(importer) {
  const { folder, text, layout } = importer;
  const used = [...text.matchAll(USED)].flatMap(([, isFunction, list = ""]) => {
    const [, prefix = "", names = list] = /^([\w\\]+)\{([^{}]*)/.exec(list) ?? [];
    return captures(names, /(?:^|,)\s*([\w\\]+)/g).flatMap((name) => {
      const path = (prefix + name).replace(/^\\/, "").replaceAll("\\", "/");
      return isFunction ? filesOfNamespace(posix2.dirname(path), importer) : fileOfClass(path, importer);
    });
  });
  const included = captures(text, INCLUDED).map((name) => under(folder, [""], [name]));
  return [...included.flatMap((paths) => layout.first(paths) ?? []), ...used];
}
function fileOfClass(path, { folder, layout }) {
  return layout.first(placesOf(`${path}.php`, folder)) ?? [];
}
function filesOfNamespace(path, { folder, layout }) {
  return placesOf(`${path}/`, folder).flatMap(
    (one) => layout.filesIn(one, /(^|\/)[a-z][^/]*\.php$/)
  );
}
function placesOf(path, folder) {
  return under(folder, ["src", "app", "lib", ""], tails(path).slice(0, 3));
}

// packages/syntax/src/imports/python-imports.ts
import { posix as posix3 } from "node:path";
var IMPORT2 = /^[ \t]*(?:from +([\w.]+) +)?import +(\([^()]*\)|.*)/gm;
function pythonImports(importer) {
  const { folder, text, layout } = importer;
  const statements = [...text.replaceAll("\\\n", " ").matchAll(IMPORT2)];
  return statements.flatMap(([, from = "", names = ""]) => {
    const dots = /^\.*/.exec(from)?.[0].length ?? 0;
    const parent = from.slice(dots).replaceAll(".", "/");
    return captures(names.replace(/#.*/g, ""), /(?:^|[,(])\s*([\w.*]+)/g).flatMap((name) => {
      const modules = [posix3.join(parent, name.replaceAll(".", "/")), ...from ? [parent] : []];
      const paths = modules.flatMap((one) => [`${one}.py`, posix3.join(one, "__init__.py")]);
      const found = dots === 0 ? layout.first(under(folder, ["", "src"], paths)) ?? inOtherRoot(paths, importer) : layout.first(paths.map((one) => posix3.join(folder, "../".repeat(dots - 1), one)));
      return found ?? [];
    });
  });
}
function inOtherRoot(paths, { folder, layout }) {
  return paths.flatMap(
    (tail) => layout.endingIn(tail, folder).filter((file) => !layout.has(`${file.slice(0, -tail.length)}__init__.py`))
  )[0];
}

// packages/syntax/src/imports/ruby-imports.ts
import { posix as posix4 } from "node:path";
var RELATIVE = /\brequire_relative[ (]*['"]([^'"\n]+)['"]/g;
var REQUIRED = /\b(?:require(?:_dependency)?|load|autoload[ (]*:\w+,)[ (]*['"]([^'"\n]+)['"]/g;
var CONSTANT = /\b([A-Z][a-z]\w*(?:::[A-Z]\w*)*)/g;
var QUOTED_OR_COMMENT = /'[^'\n]*'|"[^"\n]*"|#.*/g;
var AUTOLOADED = /(^|\/)(app\/\w+(\/concerns)?|lib)\/$/;
function rubyImports(importer) {
  const { folder, text, layout } = importer;
  const fileOf = (name) => name.replace(/(\.rb)?$/, ".rb");
  const required = [
    ...captures(text, RELATIVE).map((name) => [posix4.join(folder, fileOf(name))]),
    ...captures(text, REQUIRED).map((name) => under(folder, ["lib", ""], [fileOf(name)]))
  ];
  const constants = new Set(captures(text.replace(QUOTED_OR_COMMENT, ""), CONSTANT));
  return [
    ...required.flatMap((paths) => layout.first(paths) ?? []),
    ...[...constants].flatMap((constant) => fileOfConstant(constant, importer) ?? [])
  ];
}
function fileOfConstant(constant, { path, folder, layout }) {
  const name = constant.replaceAll("::", "/").replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toLowerCase();
  const outward = tails(name).map((_, at, all) => name.split("/", all.length - at).join("/"));
  return outward.flatMap(
    (one) => layout.endingIn(`${one}.rb`, folder).filter((file) => {
      const root = file.slice(0, -`${one}.rb`.length);
      return AUTOLOADED.test(root) || path.replace(/\.rb$/, "/").startsWith(root);
    })
  )[0];
}

// packages/syntax/src/imports/rust-imports.ts
import { posix as posix5 } from "node:path";
var MODULE = /^[ \t]*(?:pub(?:\([^()]*\))? +)?mod +(\w+) *;/gm;
var USE = /^(?![ \t]+use super::)[ \t]*(?:pub(?:\([^()]*\))? +)?use +([^;]{1,2000});/gm;
var INLINE_PATH = /(?<!use )\b((?:crate|super)(?:::\w+)+)(?=[(!])/g;
var ROOT_FILES = ["mod.rs", "lib.rs", "main.rs"];
function rustImports(importer) {
  const { folder, text, layout } = importer;
  const declared = captures(text, MODULE).flatMap(
    (name) => layout.first([ownFolder(importer), folder].flatMap((one) => filesOf(one, [name]))) ?? []
  );
  const used = [...captures(text, USE).flatMap(pathsIn), ...captures(text, INLINE_PATH)];
  return [...declared, ...used.flatMap((path) => fileOfPath(path.split("::"), importer) ?? [])];
}
function pathsIn(tree) {
  const paths = [];
  const prefixes = [""];
  let last = "";
  for (const token of tree.replace(/\/\/.*|\sas\s+\w+/g, "").match(/[\w:*]+|[{}]/g) ?? []) {
    if (token === "{") prefixes.push(last);
    else if (token === "}") prefixes.pop();
    else {
      last = (prefixes.at(-1) ?? "") + token;
      if (!last.endsWith("::")) paths.push(last);
    }
  }
  return paths;
}
function fileOfPath([first = "", ...rest], importer) {
  const { path, folder, layout } = importer;
  const own = ownFolder(importer);
  const root = layout.first(under(folder, ["", "src"], ["lib.rs", "main.rs"]));
  const sources = posix5.dirname(root ?? path);
  const inside = (base, names, shortest) => {
    const lengths = Array.from(
      { length: names.length + 1 - shortest },
      (_, at) => names.length - at
    );
    return layout.first(lengths.flatMap((length) => filesOf(base, names.slice(0, length))));
  };
  if (first === "crate") return inside(sources, rest, 0);
  if (first === "self") return inside(own, rest, 0);
  if (first === "super") {
    const names = rest.filter((name) => name !== "super");
    return inside(posix5.join(own, "..", "../".repeat(rest.length - names.length)), names, 0);
  }
  if (/^(std|core|alloc)$/.test(first)) return void 0;
  const [crate] = [first, first.replaceAll("_", "-")].flatMap(
    (name) => layout.endingIn(`${name}/src/lib.rs`, folder)
  );
  const isOutside = !path.startsWith(`${sources}/`) || path.endsWith("main.rs");
  return inside(own, [first, ...rest], 1) ?? (crate === void 0 ? void 0 : inside(posix5.dirname(crate), rest, 0)) ?? (isOutside ? inside(sources, rest, 1) : void 0);
}
function ownFolder({ path, folder }) {
  return ROOT_FILES.includes(posix5.basename(path)) ? folder : path.replace(/\.rs$/, "");
}
function filesOf(base, names) {
  const module = posix5.join(base, ...names);
  return [`${module}.rs`, ...ROOT_FILES.map((file) => posix5.join(module, file))];
}

// packages/syntax/src/imports/script-imports.ts
import { posix as posix6 } from "node:path";
var ENDINGS = [".ts", ".tsx", ".js", ".jsx", ".mjs", ".cjs", ".mts", ".cts", ".vue"];
var SPECIFIER = /\b(?:from|import|require)[\s(]{0,20}['"]([^'"\n]{1,300})['"]/g;
var CUSTOMARY_ALIAS = /^([@~#]\/|[#$~](?=\w))/;
var PATH_ENTRY = /"([^"\n]+)"\s*:\s*\[?\s*"([^"\n]+)"/g;
function scriptImports(importer) {
  const { folder, text, layout } = importer;
  return captures(text, SPECIFIER).flatMap((name) => {
    const found = layout.first(targetsOf(name, importer).flatMap(filesFor));
    if (found !== void 0 || !/^[@~#]\//.test(name)) return found ?? [];
    return filesFor(name.slice(2)).flatMap((tail) => layout.endingIn(tail, folder))[0] ?? [];
  });
}
function pathAliasesIn(path, text) {
  const folder = posix6.dirname(path);
  const base = /"baseUrl"\s*:\s*"([^"]*)"/.exec(text)?.[1] ?? "";
  const table = /"(?:paths|imports)"\s*:\s*\{([^}]*)/.exec(text)?.[1] ?? "";
  const listed = Array.from(table.matchAll(PATH_ENTRY), ([, name2 = "", target = ""]) => ({
    name: name2,
    target: posix6.join(folder, base, target)
  }));
  const name = path.endsWith("package.json") ? /"name"\s*:\s*"([^"]+)"/.exec(text)?.[1] : void 0;
  const aliases = base ? [...listed, { name: "*", target: posix6.join(folder, base, "*") }] : listed;
  if (name === void 0) return aliases;
  const own = ["src", "lib", ""].flatMap((root) => [
    { name: `${name}/*`, target: posix6.join(folder, root, "*") },
    { name, target: posix6.join(folder, root, "index") }
  ]);
  return [...aliases, ...own];
}
function targetsOf(name, { folder, aliases }) {
  if (name.startsWith(".")) return [posix6.join(folder, name)];
  const isPath = CUSTOMARY_ALIAS.test(name) || /^\w.*\//.test(name);
  const customary = isPath ? under(folder, ["src", ""], [name.replace(CUSTOMARY_ALIAS, "")]) : [];
  const stated = aliases.flatMap((alias) => expand(alias, name));
  return CUSTOMARY_ALIAS.test(name) ? [...customary, ...stated] : [...stated, ...customary];
}
function expand({ name: pattern, target }, name) {
  const [head = "", tail] = pattern.split("*");
  if (tail === void 0) return name === pattern ? [target] : [];
  if (!name.startsWith(head) || !name.endsWith(tail)) return [];
  return [target.replace("*", () => name.slice(head.length, name.length - tail.length))];
}
function filesFor(target) {
  const stems = [target.replace(/\.[cm]?jsx?$/, ""), posix6.join(target, "index")];
  return [target, ...stems.flatMap((stem) => ENDINGS.map((ending) => stem + ending))];
}

// packages/syntax/src/import-resolver.ts
var LANGUAGES = [
  [/\.(?:[cm]?[jt]sx?|vue|svelte)$/, scriptImports],
  [/\.pyi?$/, pythonImports],
  [/\.go$/, goImports],
  [/\.(?:java|kts?)$/, jvmImports],
  [/\.php$/, phpImports],
  [/\.rs$/, rustImports],
  [/\.(?:rb|rake|ru)$/, rubyImports]
];
var IMPORT_SETTINGS = /(^|\/)([tj]sconfig[\w.-]*|package)\.json$/;
function importResolver(files, settings = []) {
  const layout = new FileLayout(files);
  const aliases = settings.flatMap(({ path, text }) => pathAliasesIn(path, text));
  return (path, content) => {
    const importsOf = LANGUAGES.find(([extension]) => extension.test(path))?.[1];
    const text = normalizedSource(content);
    const imported = importsOf?.({ path, folder: posix7.dirname(path), text, layout, aliases });
    return [...new Set(imported)].filter((one) => one !== path);
  };
}

export {
  importStatements,
  IMPORT_SETTINGS,
  importResolver
};
