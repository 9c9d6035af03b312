export type Language = 'js' | 'python' | 'go' | 'java' | 'php' | 'rust' | 'kotlin' | 'ruby';

export interface Node {
  kind: string;
  /** The source without comments and layout: a space is left only between two words. */
  code: string;
  offset: number;
  endOffset: number;
  parent: Node | undefined;
  /** Without brackets, separators and comments. */
  children: Node[];
  /** The node and all below it are `nodes.slice(index, end)` of its source. */
  index: number;
  end: number;
  /** The nearest function around the node. */
  scope: Node | undefined;
}

export interface Source {
  language: Language;
  text: string;
  nodes: Node[];
}

/** The kind of a node that stands for text which the grammar cannot read. */
export const ERROR = '⚠';
export const FUNCTION =
  /^(Function(Declaration|Expression|Definition|Decl|Literal|Item)|ArrowFunction|ClosureExpression|LambdaExpression|Method(Decl(aration)?|Property)|ConstructorDeclaration)$/;
