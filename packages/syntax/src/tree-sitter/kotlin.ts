import type { Node } from '../node.js';
import { nodesOf, readShapes } from './read-shapes.js';
import { as, block, defining, group, textOf, type Rewrites, type Shape } from './shape.js';

const MISREAD = [
  // The grammar can take `assertThrows<Oops> { … }` for two comparisons.
  /(?<=\w)<(?:[\w.?,* ]|<(?:[\w.?,* ]|<[\w.?,* ]{1,99}>){1,99}>){1,99}>(?= ?[{(])/,
  // It predates Kotlin 2.2's `$$"…"`, guards in `when`, and context parameters.
  /\$\$+(?=")|(?<=\$\$""")[^]*?(?=""")|(?<=\$\$")(?:[^"\\\n]|\\.)+/,
  / if (?<=^[ \t]*!?is [\w.<>*, ]+ if ).*?(?=->)/,
  /^[ \t]*context\(\w+:[^()\n]*\)/,
];
const BLANKED = new RegExp(MISREAD.map(({ source }) => source).join('|'), 'gm');
/** An infix `get`, and a call of `set`, which it takes for the accessors of a property. */
const ACCESSOR_WORD = /(?<=[})] )get(?= \w)|\bset(?=\([^()\n]*,)/g;

const REWRITES: Rewrites = {
  source_file: 'Script',
  import: 'ImportDeclaration',
  modifiers: 'Modifiers',
  annotation: 'Annotation',
  class_declaration: (shape) => defining('ClassDeclaration', shape),
  object_declaration: (shape) => defining('ClassDeclaration', shape),
  class_body: 'ClassBody',
  enum_class_body: 'ClassBody',
  enum_entry: (shape) => declaring('EnumConstant', shape),
  class_parameter: (shape) => declaring('PropertyDeclaration', shape),
  property_declaration: 'VariableDeclaration',
  variable_declaration: (shape) => declaring('', shape).children,
  user_type: (shape) => as('TypeName', shape, []),

  function_declaration: (shape) => defining('FunctionDeclaration', shape),
  anonymous_function: 'FunctionExpression',
  secondary_constructor: 'ConstructorDeclaration',
  getter: 'FunctionExpression',
  setter: 'FunctionExpression',
  function_value_parameters: 'ParamList',
  lambda_parameters: 'ParamList',
  parameter: (shape) => declaring('Parameter', shape),
  function_body: ({ children, to }) => block(children, to),
  lambda_literal: lambda,
  block: (shape) => as('Block', shape, block(shape.children, shape.to).children),

  try_expression: 'TryStatement',
  catch_block: (shape) => declaring('CatchClause', shape),
  finally_block: 'FinallyClause',
  throw_expression: 'ThrowStatement',
  return_expression: 'ReturnStatement',
  if_expression: branches,
  when_expression: 'WhenStatement',
  when_subject: 'WhenSubject',
  when_entry: whenEntry,
  for_statement: 'ForStatement',
  while_statement: 'WhileStatement',
  do_while_statement: 'DoStatement',
  labeled_expression: (shape, text) => jumpOr(shape.name, shape, text),
  identifier: (shape, text) => jumpOr('VariableName', shape, text),

  call_expression: call,
  infix_expression: infix,
  value_arguments: 'ArgList',
  value_argument: (shape) =>
    shape.children[1]?.name === '=' ? as('NamedArgument', shape) : shape.children,
  annotated_lambda: ({ children }) => children.slice(-1),
  navigation_expression: member,
  index_expression: 'SubscriptExpression',
  assignment: 'AssignmentExpression',
  binary_expression: 'BinaryExpression',
  unary_expression: 'UnaryExpression',
  parenthesized_expression: 'ParenthesizedExpression',
  string_literal: 'String',
  multiline_string_literal: 'String',
  string_content: 'StringContent',
  character_literal: 'CharacterLiteral',
};

export function parseKotlin(source: string): Node[] {
  const readable = source
    .replace(BLANKED, (all) => ' '.repeat(all.length))
    .replace(ACCESSOR_WORD, (word) => word.toUpperCase());
  const { root, text } = readShapes('kotlin', source, readable);
  return nodesOf(root, REWRITES, text);
}

/** Makes the first name in the node a definition. */
function declaring(name: string, shape: Shape): Shape {
  const first = shape.children.find((each) => each.name === 'VariableName');
  const children = shape.children.map((each) => (each === first ? as('Definition', each) : each));
  return as(name, shape, children);
}

/** The grammar takes `break` and `continue` for names. */
function jumpOr(name: string, shape: Shape, text: string): Shape {
  const jump = /^(break|continue)\b/.exec(textOf(shape, text))?.[1];
  if (!jump) return as(name, shape);
  const keyword = { ...as(jump, shape, []), isNamed: false };
  return as(jump === 'break' ? 'BreakStatement' : 'ContinueStatement', shape, [keyword]);
}

function lambda(shape: Shape): Shape {
  const parameters = shape.children.filter(({ name }) => name === 'ParamList');
  const statements = shape.children.slice(parameters.length);
  return as('LambdaExpression', shape, [...parameters, block(statements, shape.to - 1)]);
}

function branches(shape: Shape): Shape {
  const children = shape.children.map((each) =>
    each.isNamed && each.field !== 'condition' ? block([each], each.to) : each,
  );
  return as('IfStatement', shape, children);
}

function whenEntry(shape: Shape): Shape {
  const tests = shape.children.filter(({ field }) => field === 'condition');
  return as('WhenEntry', shape, [...tests, block(shape.children.slice(-1), shape.to)]);
}

/** A lambda after the brackets is the last argument. The grammar makes it a second call. */
function call(shape: Shape): Shape {
  const [callee] = shape.children;
  const last = shape.children.at(-1);
  if (last?.name !== 'LambdaExpression') return as('CallExpression', shape);
  const head =
    callee?.name === 'CallExpression' && shape.children.length === 2
      ? callee.children
      : shape.children.slice(0, -1);
  const list = head.at(-1);
  const children =
    list?.name === 'ArgList'
      ? [...head.slice(0, -1), { ...list, to: last.to, children: [...list.children, last] }]
      : [...head, group('ArgList', [last], last.to)];
  return as('CallExpression', shape, children);
}

function infix(shape: Shape, text: string): Shape {
  const [left, name, right] = shape.children;
  if (!left || !name || !right || textOf(name, text) === 'to') return as('Pair', shape);
  const list = group('ArgList', [right], right.to);
  return as('CallExpression', shape, [left, as('PropertyName', name), list]);
}

function member(shape: Shape): Shape {
  const children = shape.children.map((each, at) =>
    at > 0 && each.name === 'VariableName' ? as('PropertyName', each) : each,
  );
  return as('MemberExpression', shape, children);
}
