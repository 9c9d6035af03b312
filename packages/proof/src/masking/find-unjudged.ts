import { memoize } from '@bugbot/core/internal';
import { nameOf, type Node } from '@bugbot/syntax/internal';
import type { Doubt, File, Mask, Suspect } from './language-rules.js';
import { fallibleCode, newMasks } from './new-suspects.js';
import type { ReadPatch } from './read-patch.js';
import { unknownWrappers } from './unknown-wrappers.js';
import { unreadHandlers } from './unread-handlers.js';

/** The patch's handlers and wrappers that are masks if what the rules cannot follow does nothing. */
export function findUnjudged({ before, after, touched, suspectsAt }: ReadPatch): Mask[] {
  const suspectsIn = memoize((file: File) => {
    const doubts: Doubt[] = [];
    const doubting = { ...file, doubts };
    return file.nodes.flatMap((node) => {
      doubts.length = 0;
      return suspectsAt(doubting, node).map((suspect) => ({ suspect, doubts: [...doubts] }));
    });
  });
  const mayHide = (file: File, fn: Node) =>
    suspectsIn(file).some(({ suspect: { node } }) => fn.index < node.index && node.index < fn.end);
  const oldCode = new Set(before.flatMap(({ file }) => fallibleCode(file?.nodes ?? [])));

  const judged = newMasks({ before, after }, (version) => [
    ...(version.file ? suspectsIn(version.file).flatMap(doubtedHandler) : []),
    ...unknownWrappers(version, { touched, oldCode, mayHide }),
  ]);
  const unread = after.flatMap((version, at) => unreadHandlers(before[at]?.text ?? '', version));
  return [...new Map([...unread, ...judged].map((it) => [`${it.path}:${it.line}`, it])).values()];
}

function doubtedHandler({ suspect, doubts }: { suspect: Suspect; doubts: Doubt[] }): Suspect[] {
  if (doubts.length === 0) return [];
  const whys = [...new Set(doubts.map(({ why }) => why))].slice(0, 3);
  const owner = nameOf(suspect.node.scope) || nameOf(suspect.node.scope?.scope);
  return [
    {
      ...suspect,
      kind: [suspect.kind, ...doubts.map(({ code }) => code)].join(' '),
      message: `The handler ${owner ? `in ${owner}` : 'here'} ${whys.join(', and ')}.`,
    },
  ];
}
