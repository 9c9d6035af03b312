import type { SourceChange } from './source-change.js';
import { FUNCTION, type Node, parse } from './parse.js';
import { nameOf } from './tree.js';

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
    const name = node.code.replace(/^[$#]/, '');
    if (place !== undefined) found.set(`${place} ${name}`, name);
  }
  return found;
}

function placeOf(node: Node): string | undefined {
  const { kind, parent, scope } = node;
  if (!parent || !/Definition$|^(DefName|(Variable|Property|Field)?Name)$/.test(kind)) {
    return undefined;
  }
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
  const declares = /Definition$|DefName/.test(kind) || /Decl|Definition/.test(parent.kind);
  return declares ? '' : undefined;
}
