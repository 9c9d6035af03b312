import { UNKNOWN } from './ci-job.js';
import { items, mapping, text, type Mapping } from './ci-yaml.js';

/** The expressions that have a literal value, such as `matrix.node`. */
export type Known = ReadonlyMap<string, string>;

const EXPRESSION = /\$\{\{(.{0,1000}?)\}\}/gs;
const OTHER_SYSTEM = /windows|macos|darwin/i;
const EASIEST = /ubuntu|linux|sqlite/i;
const MAX_COMBINATIONS = 12;

/** `UNKNOWN` takes the place of any other expression. */
export function filledIn(source: string, known: Known): string {
  return source
    .replace(EXPRESSION, (_, expression: string) => valueOf(expression, known) ?? UNKNOWN)
    .replaceAll('${{', () => UNKNOWN);
}

/** Null for what is no text, or holds an expression that is not known. */
export function literalOf(value: unknown, known: Known): string | null {
  const filled = typeof value === 'string' ? filledIn(value, known) : UNKNOWN;
  return filled.includes(UNKNOWN) ? null : filled;
}

/** Whether an `if` can hold in a passing run on Linux, for a pull request or a push to a branch. */
export function canHold(condition: unknown, known: Known): boolean {
  const source = text(condition).replace(/\$\{\{|\}\}/g, '');
  // A group's value is not worked out.
  const flat = source.slice(0, 2000).replace(/(?<![\w)])\((?:[^()]|\([^()]*\))*\)/g, 'unknown');
  return flat
    .split('||')
    .some((terms) => terms.split('&&').every((term) => truthOf(term.trim(), known) !== false));
}

export function isOtherSystem(runsOn: unknown, known: Known): boolean {
  return OTHER_SYSTEM.test(filledIn(JSON.stringify(runsOn ?? ''), known));
}

/**
 * The matrix's first combination on Linux, then those that differ from it in one axis, then those
 * that it includes. Without a matrix, one that is empty.
 */
export function matrixCombinations(job: Mapping): Map<string, string>[] {
  const { include, exclude, ...rest } = mapping(mapping(job.strategy).matrix);
  const isUsable = (value: unknown) => !OTHER_SYSTEM.test(JSON.stringify(value));
  const isEasy = (value: unknown) => Number(EASIEST.test(JSON.stringify(value)));
  const choices = (values: unknown) =>
    items(values)
      .filter(isUsable)
      .sort((a, b) => isEasy(b) - isEasy(a))
      .slice(0, MAX_COMBINATIONS);
  const axes = Object.entries(rest).slice(0, MAX_COMBINATIONS);
  const first = Object.fromEntries(
    axes.map(([key, values]) => [key, choices(values)[0] ?? items(values)[0]]),
  );
  const varied = axes.flatMap(([key, values]) =>
    choices(values)
      .slice(1)
      .map((value) => ({ ...first, [key]: value })),
  );
  const included = choices(include).map(mapping);
  const agrees = (entry: Mapping, combination: Mapping) =>
    Object.keys(combination).every((key) => !(key in entry) || entry[key] === combination[key]);
  const crossed = (axes.length > 0 ? [first, ...varied] : [])
    .filter((combination) => !items(exclude).some((entry) => agrees(mapping(entry), combination)))
    .map((combination) =>
      included
        .filter((entry) => agrees(entry, combination))
        .reduce((all, entry) => ({ ...all, ...entry }), combination),
    );
  const all = [...crossed, ...included].slice(0, MAX_COMBINATIONS);
  return (all.length > 0 ? all : [{}]).map((combination) => {
    // A key that only other combinations have is empty in this one.
    const absent = items(include).flatMap((entry) => Object.keys(mapping(entry)));
    const values = { ...Object.fromEntries(absent.map((key) => [key, ''])), ...combination };
    return new Map(flattened('matrix', values));
  });
}

function flattened(name: string, value: unknown): [string, string][] {
  if (typeof value === 'string') return value.includes('${{') ? [] : [[name, value]];
  return Object.entries(mapping(value)).flatMap(([key, each]) => flattened(`${name}.${key}`, each));
}

function valueOf(expression: string, known: Known): string | undefined {
  const name = expression.trim();
  return /^'([^']*)'$/.exec(name)?.[1] ?? known.get(name.replaceAll("'", ''));
}

function truthOf(term: string, known: Known): boolean | null {
  if (/^!(?!=)/.test(term)) {
    const truth = truthOf(term.replace(/^!+/, '').trim(), known);
    return truth === null ? null : !truth;
  }
  if (/^(false|failure\(\)|cancelled\(\))$/.test(term)) return false;
  if (/^(startsWith|contains)\(\s*github\.ref\s*,\s*'(refs\/)?tags/.test(term)) return false;
  const operand = (source: string) =>
    /^(true|false|[\d.]+)$/.test(source.trim()) ? source.trim() : valueOf(source, known);
  const [, left = term, operator, right = ''] = /^(.*?)([=!]=)(.*)$/s.exec(term) ?? [];
  const [a, b] = [operand(left), operand(right)];
  if (!operator) return a === undefined ? null : a !== '' && a !== 'false';
  if (left.trim() === 'github.event_name')
    return /^(push|pull_request)/.test(b ?? 'push') ? null : operator === '!=';
  if (left.trim() === 'github.ref_type') return (b === 'branch') === (operator === '==');
  if (left.trim() === 'runner.os') return /linux/i.test(b ?? '') === (operator === '==');
  if (a === undefined || b === undefined) return null;
  return (a.toLowerCase() === b.toLowerCase()) === (operator === '==');
}
