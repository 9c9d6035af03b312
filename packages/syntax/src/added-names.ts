import { FUNCTION, type Node } from './node.js';
import { parse } from './parse.js';
import type { SourceChange } from './source-text.js';
import { callOf, nameOf } from './tree.js';

/** Ruby's ways to declare a method by a symbol. */
const DECLARES = /^([cm]?attr_(reader|writer|accessor)|define_method|scope|attribute)$/;

/** What these files declare after the patch and did not before. Local variables are left out. */
export function addedNames(changes: SourceChange[]): Set<string> {
  const added = new Set<string>();
  for (const { path, before, after } of changes) {
    const old = declarations(path, before);
    for (const [key, name] of declarations(path, after)) if (!old.has(key)) added.add(name);
  }
  return added;
}

/** A parameter is known by its function, and an export apart from what it exports. */
function declarations(path: string, text: string | null): Map<string, string> {
  const found = new Map<string, string>();
  for (const node of parse(path, text)?.nodes ?? []) {
    const place = node.children.length === 0 ? placeOf(node) : undefined;
    const name = node.code.replace(/^[$#:]|^.*::|[?!=]$|`/g, '');
    if (place !== undefined) found.set(`${place} ${name}`, name);
  }
  return found;
}

function placeOf(node: Node): string | undefined {
  const { kind, parent, scope } = node;
  if (!parent) return undefined;
  if (kind === 'Symbol') return DECLARES.test(callOf(parent.parent)?.callee ?? '') ? '' : undefined;
  if (kind.endsWith('Identifier')) return placeOfIdentifier(node, parent);
  if (!/Definition$|^(DefName|(Variable|Property|Field)?Name)$/.test(kind)) return undefined;
  const outer = parent.parent;
  if (/Param/.test(parent.kind) || outer?.kind === 'ParamList') return `${nameOf(scope)}()`;
  if (parent.kind === 'ExportGroup' || outer?.kind === 'ExportDeclaration') return 'export';
  if (FUNCTION.test(parent.kind)) return nameOf(parent) === node.code ? '' : undefined;
  if (parent.kind === 'MemberExpression') {
    const isTarget = outer?.kind.startsWith('Assign') && outer.children[0] === parent;
    const isOwn = /^(\$?this|self|cls|(module\.)?exports)$/.test(parent.children[0]?.code ?? '');
    return isTarget && isOwn && parent.children[0] !== node ? 'member' : undefined;
  }
  if (scope) return undefined;
  if (parent.kind === 'Property') return kind === 'PropertyDefinition' ? 'member' : undefined;
  if (parent.kind === 'AssignStatement') return parent.children.at(-1) === node ? undefined : '';
  const follows = parent.children.some((each) => each.kind === '=' && each.index < node.index);
  const declares =
    /Definition$|DefName/.test(kind) || (/Decl|Definition/.test(parent.kind) && !follows);
  return declares ? '' : undefined;
}

/** Rust's grammar calls every name an identifier. What an item declares is its first one. */
function placeOfIdentifier(node: Node, parent: Node): string | undefined {
  const declares =
    /^((Function|Struct|Enum|Union|Trait|Type|Const|Static|Mod)Item|EnumVariant|FieldDeclaration|MacroDefinition)$/;
  if (!declares.test(parent.kind) || parent.scope) return undefined;
  const first = parent.children.find(({ kind }) => kind.endsWith('Identifier'));
  return first === node ? '' : undefined;
}
