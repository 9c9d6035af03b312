import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  FUNCTION,
  callOf,
  nameOf,
  parse
} from "./chunk-W3JCDFOC.mjs";

// packages/syntax/src/added-names.ts
var DECLARES = /^([cm]?attr_(reader|writer|accessor)|define_method|scope|attribute)$/;
function addedNames(changes) {
  const added = /* @__PURE__ */ new Set();
  for (const { path, before, after } of changes) {
    const old = declarations(path, before);
    for (const [key, name] of declarations(path, after)) if (!old.has(key)) added.add(name);
  }
  return added;
}
function declarations(path, text) {
  const found = /* @__PURE__ */ new Map();
  for (const node of parse(path, text)?.nodes ?? []) {
    const place = node.children.length === 0 ? placeOf(node) : void 0;
    const name = node.code.replace(/^[$#:]|^.*::|[?!=]$|`/g, "");
    if (place !== void 0) found.set(`${place} ${name}`, name);
  }
  return found;
}
function placeOf(node) {
  const { kind, parent, scope } = node;
  if (!parent) return void 0;
  if (kind === "Symbol") return DECLARES.test(callOf(parent.parent)?.callee ?? "") ? "" : void 0;
  if (kind.endsWith("Identifier")) return placeOfIdentifier(node, parent);
  if (!/Definition$|^(DefName|(Variable|Property|Field)?Name)$/.test(kind)) return void 0;
  const outer = parent.parent;
  if (/Param/.test(parent.kind) || outer?.kind === "ParamList") return `${nameOf(scope)}()`;
  if (parent.kind === "ExportGroup" || outer?.kind === "ExportDeclaration") return "export";
  if (FUNCTION.test(parent.kind)) return nameOf(parent) === node.code ? "" : void 0;
  if (parent.kind === "MemberExpression") {
    const isTarget = outer?.kind.startsWith("Assign") && outer.children[0] === parent;
    const isOwn = /^(\$?this|self|cls|(module\.)?exports)$/.test(parent.children[0]?.code ?? "");
    return isTarget && isOwn && parent.children[0] !== node ? "member" : void 0;
  }
  if (scope) return void 0;
  if (parent.kind === "Property") return kind === "PropertyDefinition" ? "member" : void 0;
  if (parent.kind === "AssignStatement") return parent.children.at(-1) === node ? void 0 : "";
  const follows = parent.children.some((each) => each.kind === "=" && each.index < node.index);
  const declares = /Definition$|DefName/.test(kind) || /Decl|Definition/.test(parent.kind) && !follows;
  return declares ? "" : void 0;
}
function placeOfIdentifier(node, parent) {
  const declares = /^((Function|Struct|Enum|Union|Trait|Type|Const|Static|Mod)Item|EnumVariant|FieldDeclaration|MacroDefinition)$/;
  if (!declares.test(parent.kind) || parent.scope) return void 0;
  const first = parent.children.find(({ kind }) => kind.endsWith("Identifier"));
  return first === node ? "" : void 0;
}

// packages/syntax/src/top-level-starts.ts
var LARGE_CLASS_LINES = 100;
var CLASS_BODY = /^(Class|Interface|Enum)Body$|^DeclarationList$/;
var PREAMBLE = /^\s*(\/\/|\/\*|\*|#|@)/;
function topLevelStarts(path, text) {
  const source = parse(path, text);
  if (!source) return null;
  const lines = source.text.split("\n");
  const lineOf = /* @__PURE__ */ new Map();
  let [line, read] = [1, 0];
  for (const node of source.nodes) {
    for (; read < node.offset; read++) if (source.text[read] === "\n") line++;
    lineOf.set(node, line);
  }
  const isLarge = (node) => (lineOf.get(source.nodes[node.end - 1]) ?? 0) - (lineOf.get(node) ?? 0) > LARGE_CLASS_LINES;
  const declarations2 = source.nodes.filter((node) => !node.parent || isClassBody(node) && !node.scope && isLarge(node)).flatMap((node) => node.children.filter((child) => child.children.length > 0));
  const starts = /* @__PURE__ */ new Set();
  for (const first of new Set(declarations2.map((node) => lineOf.get(node) ?? 1))) {
    let start = first;
    while (PREAMBLE.test(lines[start - 2] ?? "") && !starts.has(start)) start--;
    starts.add(start);
  }
  return [...starts].sort((one, other) => one - other);
}
function isClassBody({ kind, parent }) {
  return CLASS_BODY.test(kind) || kind === "Body" && parent?.kind === "ClassDefinition";
}

export {
  addedNames,
  topLevelStarts
};
