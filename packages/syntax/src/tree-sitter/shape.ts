/** A node on its way from tree-sitter's vocabulary to the one that the Lezer grammars share. */
export interface Shape {
  name: string;
  from: number;
  to: number;
  /** Its role in its parent, where the grammar gives one. */
  field: string | null;
  /** False for a keyword or an operator. */
  isNamed: boolean;
  children: Shape[];
}

/** A new name for a node, or what takes its place. Its children are rewritten first. */
export type Rewrites = Record<string, string | ((shape: Shape, text: string) => Shape | Shape[])>;

export function rewrite(shape: Shape, rewrites: Rewrites, text: string): Shape[] {
  const children = shape.children.flatMap((each) => rewrite(each, rewrites, text));
  const rule = shape.isNamed && Object.hasOwn(rewrites, shape.name) ? rewrites[shape.name] : null;
  if (typeof rule === 'function') return [rule({ ...shape, children }, text)].flat();
  return [{ ...shape, children, name: rule ?? shape.name }];
}

/** A node that the grammar does not have. With no children it is empty, and stands `at`. */
export function group(name: string, children: Shape[], at: number): Shape {
  const [from, to] = [children[0]?.from ?? at, children.at(-1)?.to ?? at];
  return { name, from, to, field: null, isNamed: true, children };
}

/** Every expression in it becomes a statement. */
export function block(shapes: Shape[], at: number): Shape {
  const parts = shapes.filter(({ isNamed }) => isNamed);
  const [first] = parts;
  if (first?.name === 'Block' && parts.length === 1) return first;
  const statements = parts.map((part) =>
    /(Statement|Declaration)$/.test(part.name) ? part : group('ExpressionStatement', [part], at),
  );
  return group('Block', statements, at);
}

export function as(name: string, shape: Shape, children = shape.children): Shape {
  return { ...shape, name, children };
}

export function fieldOf(shape: Shape, field: string): Shape | undefined {
  return shape.children.find((each) => each.field === field);
}

export function textOf(shape: Shape | undefined, text: string): string {
  return shape ? text.slice(shape.from, shape.to) : '';
}

/** Makes the node's `name` field a definition. */
export function defining(name: string, shape: Shape): Shape {
  const children = shape.children.map((each) =>
    each.field === 'name' ? as('Definition', each, []) : each,
  );
  return as(name, shape, children);
}
