import { namesIn, type DependencySet } from './declared-dependencies.js';

const FOR_TESTS = /^((unit[-_]?)?tests?|testing|pytest|dev|devel|develop|development|local|ci)$/;
const BASE = /^(|base|common|main|default|core|app)$/;
const DEPLOYED = /^(prod|production)$/;
const NOT_FOR_TESTS = /doc|bench|release|publish|build|gpu|cuda/;
const NAMES_EXTRAS = /\.\[([\w, -]+)\]|(?:--extras?[ =]|^extras *= *)["']?([\w,-]+)/gm;

/**
 * What the tests need, and for each of `tools` that these lack, the smallest set that has it.
 * `tasks` is the text of the CI files, whose extras count too.
 */
export function wantedSets(sets: DependencySet[], tools: string[], tasks: string): DependencySet[] {
  const inTasks = [...tasks.matchAll(NAMES_EXTRAS)].flatMap(([, listed, flagged]) =>
    (listed ?? flagged ?? '').split(/[, ]+/),
  );
  const isInstalledByCi = ({ kind, name }: DependencySet) =>
    kind === 'extra' &&
    !NOT_FOR_TESTS.test(name) &&
    (inTasks.includes(name) || tasks.includes('--all-extras'));
  const files = (purpose: RegExp) =>
    sets.filter((set) => set.kind === 'file' && purpose.test(purposeOf(set)));
  const wanted = [
    ...sets.filter(({ kind }) => kind === 'main'),
    ...(files(BASE).length > 0 ? files(BASE) : files(DEPLOYED)),
    ...sets.filter((set) => FOR_TESTS.test(purposeOf(set)) || isInstalledByCi(set)),
  ];
  const bySize = sets.toSorted((a, b) => a.packages.length - b.packages.length);
  for (const tool of tools) {
    const has = (set: DependencySet) => namesIn(set).includes(tool);
    if (!wanted.some(has)) wanted.push(...bySize.filter(has).slice(0, 1));
  }
  return wanted;
}

function purposeOf({ kind, name }: DependencySet): string {
  if (kind !== 'file') return name;
  return name.replace(/\.\w+$/, '').replace(/[-_./]?requirements[-_./]?/, '');
}
