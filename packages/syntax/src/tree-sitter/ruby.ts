import type { Node } from '../node.js';
import { nodesOf, readShapes } from './read-shapes.js';
import { as, block, defining, fieldOf, group, textOf, type Rewrites, type Shape } from './shape.js';

const BINDS = /parameters?$|^(exception_variable|left_assignment_list|rest_assignment)$|_pattern$/;
const IMPLICIT_PARAMETER = /^(it|_\d)$/;

const REWRITES: Rewrites = {
  program: 'Script',
  class: classOrModule,
  module: classOrModule,
  singleton_class: classOrModule,
  method: (shape) => withBody('FunctionDeclaration', defining('', shape)),
  singleton_method: (shape) => withBody('FunctionDeclaration', defining('', shape)),
  block: (shape) => withBody('LambdaExpression', shape),
  do_block: (shape) => withBody('LambdaExpression', shape),
  lambda: (shape) => {
    const parameters = shape.children.filter(({ name }) => name === 'ParamList');
    const body = fieldOf(shape, 'body')?.children ?? [];
    return as('LambdaExpression', shape, [...parameters, ...body]);
  },
  method_parameters: 'ParamList',
  block_parameters: 'ParamList',
  lambda_parameters: 'ParamList',
  optional_parameter: 'Parameter',
  keyword_parameter: 'Parameter',
  splat_parameter: 'Parameter',
  hash_splat_parameter: 'Parameter',
  block_parameter: 'Parameter',

  body_statement: body,
  begin: body,
  block_body: statements,
  then: statements,
  do: statements,
  else: (shape) => as('ElseClause', shape, [...shape.children.slice(0, 1), bodyOf(shape)]),
  rescue: rescue,
  ensure: (shape) => as('FinallyClause', shape, [...keyword('finally', shape), bodyOf(shape)]),
  rescue_modifier: rescueModifier,

  if: branches,
  unless: branches,
  elsif: branches,
  if_modifier: branches,
  unless_modifier: branches,
  conditional: 'ConditionalExpression',
  case: when,
  case_match: when,
  when: whenEntry,
  in_clause: whenEntry,
  while: 'WhileStatement',
  until: 'WhileStatement',
  for: 'ForStatement',
  return: (shape) => jump('ReturnStatement', shape),
  // `next` ends a block as `return` ends a method.
  next: (shape) => jump('ReturnStatement', shape),
  break: (shape) => jump('BreakStatement', shape),
  retry: 'RetryStatement',

  call: call,
  bare_call: (shape, text) =>
    call({ ...shape, children: [{ ...as('VariableName', shape), field: 'method' }] }, text),
  argument_list: 'ArgList',
  assignment: assignment,
  operator_assignment: assignment,
  binary: 'BinaryExpression',
  unary: 'UnaryExpression',
  parenthesized_statements: 'ParenthesizedExpression',
  element_reference: 'SubscriptExpression',
  array: 'ArrayExpression',
  pair: 'Pair',
  local: 'Definition',
  identifier: 'VariableName',
  instance_variable: 'VariableName',
  global_variable: 'VariableName',
  constant: 'TypeName',
  scope_resolution: (shape) => as('TypeName', shape, []),
  simple_symbol: 'Symbol',
  string: 'String',
  string_array: 'ArrayExpression',
  bare_string: 'String',
  string_content: 'StringContent',
};

export function parseRuby(source: string): Node[] {
  const { root, text } = readShapes('ruby', source);
  sortNames(root, new Set(), text);
  return nodesOf(root, REWRITES, text);
}

/** As in Ruby itself, a bare name is a call unless the method has bound it further up. */
function sortNames(parent: Shape, outer: Set<string>, text: string): void {
  const locals = parent.name.endsWith('method') ? new Set<string>() : outer;
  for (const shape of parent.children) {
    if (shape.name !== 'identifier') {
      sortNames(shape, locals, text);
      continue;
    }
    const name = textOf(shape, text);
    const isTarget = shape.field === 'left' && parent.name.endsWith('assignment');
    const isBound = BINDS.test(parent.name) && shape.field !== 'value';
    if (isTarget || isBound || (parent.name === 'for' && shape.field === 'pattern')) {
      shape.name = 'local';
      locals.add(name);
    } else if (shape.field !== 'method' && shape.field !== 'name') {
      if (!locals.has(name) && !IMPLICIT_PARAMETER.test(name)) shape.name = 'bare_call';
    }
  }
}

function classOrModule(shape: Shape): Shape {
  const { children } = defining('', shape);
  const members = children.map((each) => (each.field === 'body' ? as('ClassBody', each) : each));
  return as('ClassDeclaration', shape, members);
}

/** The body is the last child, and is there even where the source has none. */
function withBody(name: string, shape: Shape): Shape {
  const head = shape.children.filter(({ field }) => field === 'name' || field === 'parameters');
  const parts = shape.children.filter(({ field }) => field === 'body');
  return as(name, shape, [...head, block(parts, head.at(-1)?.to ?? shape.from)]);
}

function bodyOf({ children, to }: Shape): Shape {
  return block(children, to);
}

function statements(shape: Shape): Shape {
  return as('Block', shape, bodyOf(shape).children);
}

function keyword(name: string, { children }: Shape): Shape[] {
  return children.slice(0, 1).map((token) => as(name, token));
}

/** `begin`, a method and a `do` block can each end in `rescue` and `ensure` clauses. */
function body(shape: Shape): Shape {
  const parts = shape.children.filter(({ isNamed }) => isNamed);
  const at = parts.findIndex(({ name }) => name.endsWith('Clause'));
  if (at < 0) return statements(shape);
  const guarded = block(parts.slice(0, at), shape.from);
  const statement = as('TryStatement', shape, [guarded, ...parts.slice(at)]);
  return shape.name === 'begin' ? statement : as('Block', shape, [statement]);
}

function rescue(shape: Shape): Shape {
  const head = ['exceptions', 'variable'].flatMap((field) => fieldOf(shape, field)?.children ?? []);
  return as('CatchClause', shape, [
    ...keyword('catch', shape),
    ...head.filter(({ isNamed }) => isNamed),
    fieldOf(shape, 'body') ?? block([], shape.to),
  ]);
}

function rescueModifier(shape: Shape): Shape {
  const [guarded, token, handler] = shape.children;
  if (!guarded || !token || !handler) return shape;
  const clause = group('CatchClause', [as('catch', token), block([handler], shape.to)], shape.to);
  return as('TryStatement', shape, [block([guarded], shape.from), clause]);
}

function branches(shape: Shape): Shape {
  const hasBody = shape.children.some(({ field }) => field === 'consequence' || field === 'body');
  const children = shape.children.flatMap((each): Shape[] => {
    if (!each.isNamed) return each.name === 'end' ? [] : [as('if', each)];
    if (each.field === 'alternative') return each.children;
    if (each.field !== 'condition') return [block([each], each.to)];
    const condition = shape.name.startsWith('unless') ? group('Negated', [each], each.to) : each;
    return hasBody ? [condition] : [condition, block([], each.to)];
  });
  return as('IfStatement', shape, children);
}

function when(shape: Shape): Shape {
  const children = shape.children.map((each) => {
    if (each.field === 'value') return group('WhenSubject', [each], each.to);
    return each.name === 'ElseClause' ? as('WhenEntry', each, each.children.slice(1)) : each;
  });
  return as('WhenStatement', shape, children);
}

function whenEntry(shape: Shape): Shape {
  const tests = shape.children.filter(({ field }) => field === 'pattern');
  return as('WhenEntry', shape, [...tests, fieldOf(shape, 'body') ?? block([], shape.to)]);
}

function jump(name: string, shape: Shape): Shape {
  const values = shape.children.flatMap((each) => (each.name === 'ArgList' ? each.children : each));
  return as(name, shape, values);
}

/** Every call gets a list of arguments, which ends in the block where there is one. */
function call(shape: Shape, text: string): Shape {
  const hasReceiver = fieldOf(shape, 'receiver') !== undefined;
  const isArgument = ({ field }: Shape) => field === 'arguments' || field === 'block';
  const head = shape.children
    .filter((each) => !isArgument(each))
    .map((each) => (hasReceiver && each.field === 'method' ? as('PropertyName', each) : each));
  const list = group('ArgList', shape.children.filter(isArgument), shape.to);
  const args = list.children.flatMap((each) => (each.field === 'block' ? each : each.children));
  const raises = !hasReceiver && /^(raise|fail)$/.test(textOf(fieldOf(shape, 'method'), text));
  const name = raises ? 'ThrowStatement' : 'CallExpression';
  return as(name, shape, [...head, as('ArgList', list, args)]);
}

function assignment(shape: Shape): Shape {
  const children = shape.children.map((each) => {
    if (each.field !== 'left') return each;
    if (each.name === 'TypeName') return as('Definition', each);
    return each.name === 'CallExpression'
      ? as('MemberExpression', each, each.children.slice(0, -1))
      : each;
  });
  return as('AssignmentExpression', shape, children);
}
