const CLAUSE = /(===|[<>=!~]=|[<>^~=])?\s*v?(\d+(?:\.\d+)*)(\.[*x]|[\w.+]*)/g;

export function versionNumbers(version: string): number[] {
  return (/\d+(\.\d+)*/.exec(version)?.[0] ?? '').split('.').filter(Boolean).map(Number);
}

export function compareVersions(a: readonly number[], b: readonly number[]): number {
  const differences = [...a, ...b].map((_, index) => (a[index] ?? 0) - (b[index] ?? 0));
  return differences.find((difference) => difference !== 0) ?? 0;
}

/** Poetry's `^1.2`, `~1.2`, `1.2.*` and `*` as pip's clauses. Those of pip stay as they are. */
export function pipClauses(range: string): string[] {
  return [...range.matchAll(CLAUSE)].flatMap(([, operator = '=', digits = '', rest = '']) => {
    const version = digits + rest.replace(/^\.x$/, '.*');
    if (operator !== '^' && operator !== '~')
      return `${operator === '=' ? '==' : operator}${version}`;
    const numbers = versionNumbers(digits);
    const firstNonZero = numbers.findIndex((number) => number > 0);
    const fixed = operator === '~' ? 1 : firstNonZero < 0 ? Infinity : firstNonZero;
    const kept = numbers.slice(0, fixed + 1);
    const limit = kept.map((number, index) => number + Number(index === kept.length - 1));
    return [`>=${version.replace(/\.\*$/, '')}`, `<${limit.join('.')}`];
  });
}

/** Whether a final release lies in a range, as PEP 440 or Poetry writes it. */
export function satisfies(version: readonly number[], range: string): boolean {
  return range
    .split(/\|\|?/)
    .some((part) => pipClauses(part).every((clause) => meets(version, clause)));
}

function meets(version: readonly number[], clause: string): boolean {
  const operator = /^\D+/.exec(clause)?.[0] ?? '';
  const wanted = versionNumbers(clause);
  const order = compareVersions(version, wanted);
  const startsWith = (prefix: number[]) => prefix.every((number, at) => number === version[at]);
  // Projects write `==3.12` for any 3.12.
  if (operator.startsWith('==')) return startsWith(wanted);
  if (operator === '!=') return clause.endsWith('*') ? !startsWith(wanted) : order !== 0;
  if (operator === '~=') return order >= 0 && startsWith(wanted.slice(0, -1));
  return order === 0 ? operator.endsWith('=') : operator.startsWith(order < 0 ? '<' : '>');
}
