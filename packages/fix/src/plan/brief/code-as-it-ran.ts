import { safeLine, type CrashEvent } from '@bugbot/core/internal';
import type { AsItRan } from '@bugbot/prompt-builder/internal';
import type { History } from '@bugbot/workspace/internal';
import { numberIn, stackLines, type StackLine } from './stack-lines.js';

const MAX_CODE_LENGTH = 160;

interface ComparedCommits {
  history: History;
  /** The commit that the event's release was built from. */
  released: string;
  base: string;
}

/** Undefined where no file of the stack has changed since the release. */
export async function codeAsItRan(
  { history, released, base }: ComparedCommits,
  event: CrashEvent,
  secrets: readonly string[],
): Promise<AsItRan | undefined> {
  // An old line may hold a secret that has been taken out since.
  const quote = async (text: string, number: number) => ({
    number,
    code: await safeLine(text.split('\n')[number - 1] ?? '', secrets, MAX_CODE_LENGTH),
  });
  const follow = async (place: StackLine) => {
    const { path, line } = place;
    const [old, current] = await Promise.all([
      history.readText(released, path),
      history.readText(base, path),
    ]);
    // Where the release has other code at that number, production ran a build, or another commit.
    if (old === null || current === null || numberIn(old, place) !== line) return [];
    const later = await history.lineNow(released, path, line);
    if (later === null) return [];
    const [was, now] = await Promise.all([quote(old, line), quote(current, later.line)]);
    return [{ path, was, now, fate: later.fate }];
  };
  const lines = (await Promise.all(stackLines(event).map(follow))).flat();
  return lines.length > 0 ? { commit: released, lines } : undefined;
}
