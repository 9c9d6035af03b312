import type { Patch } from '@bugbot/core/internal';
import { raisedDependencies } from '@bugbot/proof/internal';
import type { FixContext } from '../stages/fix-context.js';

const MAX_NAMED = 3;

/** A sentence that names the packages whose versions a patch raises, or null. */
export async function neededDependencies(
  { repository }: FixContext,
  tree: string,
  patch: Patch,
): Promise<string | null> {
  const raised = await raisedDependencies(patch, (path) => repository.readText(tree, path));
  if (raised.length === 0) return null;
  const named = raised
    .slice(0, MAX_NAMED)
    .map(({ name, from, to }) => `\`${name}\` at \`${to}\` (now \`${from}\`)`);
  const more = raised.length > MAX_NAMED ? `, and ${raised.length - MAX_NAMED} more` : '';
  return `The fix needs a newer dependency, which a person must install: ${named.join(', ')}${more}.`;
}
