import { changesCode, type SourceChange } from '@bugbot/syntax/internal';
import type { ProjectFiles } from '@bugbot/test-environment/internal';
import { findMasks } from './find-masks.js';
import { findUnjudged } from './find-unjudged.js';
import { importedFiles } from './imported-files.js';
import { readPatch } from './read-patch.js';
import type { Mask } from './language-rules.js';
import { Rejection } from '../evidence/rejection.js';

const DOCUMENTATION =
  /\.(md|markdown|rst|adoc)$|(^|\/)(README|CHANGELOG|CHANGES|NOTES|LICENSE|TODO)(\.txt)?$|^docs?\/.*\.txt$|(^|\/)\.(gitignore|editorconfig)$/i;

const MOST_UNJUDGED = 30;

/**
 * Rejects changes to the product that fix nothing, or that only hide the crash. Gives the places
 * that may hide it, where the rules cannot tell.
 */
export async function reviewSource(
  project: ProjectFiles,
  product: SourceChange[],
): Promise<string[]> {
  const code = product.filter(({ path }) => !DOCUMENTATION.test(path));
  if (code.every((change) => changesCode(change) === false)) {
    throw new Rejection('The patch changes no product code.');
  }
  const patch = readPatch(code, await importedFiles(project, code));
  const masks = findMasks(patch);
  if (masks.length > 0) {
    throw new Rejection(
      'The patch masks the error instead of curing its cause.',
      masks.map(describe),
    );
  }
  const unjudged = [...new Set(findUnjudged(patch).map(describe))];
  const others = unjudged.splice(MOST_UNJUDGED);
  return others.length > 0 ? [...unjudged, `And ${others.length} more places.`] : unjudged;
}

function describe({ path, line, message }: Mask): string {
  return `${path}:${line}: ${message}`;
}
