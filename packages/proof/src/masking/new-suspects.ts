import { groupBy } from '@bugbot/core/internal';
import { nameOf, type Node } from '@bugbot/syntax/internal';
import type { Version } from './read-version.js';
import type { Mask, Suspect } from './language-rules.js';

interface FileSuspects {
  version: Version;
  suspects: Suspect[];
}

const CAN_FAIL =
  /^(Call|MethodInvocation|Member|Subscript|Field(Access|Expression)|IndexExpression|ArrayAccess|Binary)/;

/** Those of a patch's suspects that it brings itself, each with its place. */
export function newMasks(
  { before, after }: { before: Version[]; after: Version[] },
  suspectsOf: (version: Version) => Suspect[],
): Mask[] {
  const survey = (version: Version) => ({ version, suspects: suspectsOf(version) });
  const surveys = after.map(survey);
  const added = newSuspects(before.map(survey), surveys);
  return surveys.flatMap(({ version, suspects }) =>
    suspects
      .filter((suspect) => added.has(suspect))
      .map(({ node, message }) => ({ ...version.locate(node.offset), message })),
  );
}

/** The suspects that have no counterpart before, or that now cover code which had no mask. */
function newSuspects(before: FileSuspects[], after: FileSuspects[]): Set<Suspect> {
  const unclaimed = new Set(before.flatMap(({ suspects }) => suspects));
  const found = new Set(after.flatMap(({ suspects }) => suspects));
  for (const keyOf of [byCode, byFunction, byFirstStatement]) {
    const candidates = groupBy(unclaimed, keyOf);
    for (const alike of candidates.values()) alike.reverse();
    for (const suspect of found) {
      const alike = candidates.get(keyOf(suspect));
      const old = alike?.at(-1);
      if (!old || (old.breadth ?? 0) < (suspect.breadth ?? 0)) continue;
      alike?.pop();
      unclaimed.delete(old);
      found.delete(suspect);
    }
  }
  const [old, current] = [coverOf(before), coverOf(after)];
  for (const [key, { open, covered, by }] of current) {
    const was = old.get(key);
    if (!was || open >= was.open || covered <= was.covered) continue;
    for (const suspect of by) found.add(suspect);
  }
  return found;
}

/** The expressions among the nodes that can fail, in a form that a move leaves as it is. */
export function fallibleCode(nodes: Node[]): string[] {
  return nodes.filter(({ kind }) => CAN_FAIL.test(kind)).map(fingerprint);
}

function fingerprint(node: Node | undefined): string {
  const code = node?.code ?? '';
  return (code.slice(0, 150) + code.slice(150).slice(-150)).replace(/["'`;,\s]/g, '');
}

function byCode({ kind, guarded, node, breadth }: Suspect): string {
  return `${kind} ${breadth ?? 0} ${fingerprint(guarded ?? node)} ${nameOf(node.scope)}`;
}

function byFunction({ kind, node }: Suspect): string {
  return `${kind} ${nameOf(node.scope)}`;
}

function byFirstStatement({ kind, guarded, node }: Suspect): string {
  return `${kind} ${fingerprint(guarded?.children[0] ?? node)}`;
}

/** For each expression that can fail: how often it occurs with no mask, and how often under a mask. */
function coverOf(surveys: FileSuspects[]) {
  const cover = new Map<string, { open: number; covered: number; by: Set<Suspect> }>();
  for (const { version, suspects } of surveys) {
    const guards = new Map(suspects.map((suspect) => [suspect.guarded, suspect]));
    let guard: Suspect | undefined;
    for (const node of version.file?.nodes ?? []) {
      if (node.index >= (guard?.guarded?.end ?? 0)) guard = guards.get(node);
      if (!CAN_FAIL.test(node.kind)) continue;
      const key = fingerprint(node);
      const count = cover.get(key) ?? { open: 0, covered: 0, by: new Set() };
      cover.set(key, count);
      count[guard ? 'covered' : 'open'] += 1;
      if (guard) count.by.add(guard);
    }
  }
  return cover;
}
