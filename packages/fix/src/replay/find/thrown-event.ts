import type { CrashEvent, Frame } from '@bugbot/core/internal';
import { textAfter } from '@bugbot/proof/internal';
import { ecosystemOf } from '@bugbot/test-environment/internal';
import type { Repository } from '@bugbot/workspace';
import { describedEvent } from '../../issues/finding-source.js';
import type { PickedThrow } from './pick-throw.js';
import type { PrintedPlace, PrintedStacks } from './printed-stack.js';
import type { TeamFix } from './team-fix.js';

const MAX_FRAMES = 50;
const MAX_MESSAGE_LENGTH = 2000;
const WORD = /[\p{L}\p{N}_]+/gu;
/** Such as `nilError` and `test_empty`, which no runtime has in its own sentences. */
const IDENTIFIER = /_|\p{Ll}\p{Lu}/u;
const COMMENT = /^\s*(\/\/|\/?\*|#)/;
/** Sentry's names, where they are not those of the ecosystems. */
const PLATFORMS: Record<string, string> = { jvm: 'java', rust: 'native', custom: 'other' };

/**
 * The event that production would have sent for this throw, with nothing of the team's test in it.
 * Null where the throw only says that something which the commit adds is missing.
 */
export async function thrownEvent(
  repository: Repository,
  fix: TeamFix,
  { picked, stacks }: { picked: PickedThrow; stacks: PrintedStacks },
): Promise<CrashEvent | null> {
  const { thrown, failure, isShown } = picked;
  const [given = 'panic'] = thrown.types;
  const message = thrown.message.slice(0, MAX_MESSAGE_LENGTH);
  const unknown = await wordsNotIn(repository, fix.parent, `${given} ${message}`);
  if (namesAddition(message, unknown, fix)) return null;

  const ofTests = new Set(
    fix.testSide.flatMap((change) => wordsOf(`${change.path} ${textAfter(change)}`)),
  );
  const isOfTest = (word: string) => unknown.has(word) && ofTests.has(word);
  const withoutPaths = fix.testFiles.reduce(
    (text, file) => text.replaceAll(file, '[text]'),
    message,
  );
  const value = withoutPaths.replace(WORD, (word) =>
    isOfTest(word) && IDENTIFIER.test(word) ? '[text]' : word,
  );
  const declared = (word: string) =>
    fix.testSide.some((change) => textAfter(change).includes(`class ${word}`));
  const type = wordsOf(given).some((word) => isOfTest(word) && declared(word)) ? 'Error' : given;

  const frames = await framesOf(
    repository,
    fix,
    picked,
    isShown ? stacks.places(failure.text) : [],
  );
  const ecosystem = ecosystemOf(frames.at(-1)?.filename ?? '')?.name;
  if (ecosystem === undefined) return null;
  const title = [type, value.split('\n', 1).join()].filter(Boolean).join(': ');
  return {
    ...describedEvent({ title, message: null, level: 'error', places: [] }),
    platform: PLATFORMS[ecosystem] ?? ecosystem,
    exceptions: [{ type, value, module: null, handled: false, frames }],
  };
}

/** Outermost first. A probe tells no lines, so each frame takes the next printed one that fits it. */
async function framesOf(
  repository: Repository,
  fix: TeamFix,
  { thrown }: PickedThrow,
  places: PrintedPlace[],
): Promise<Frame[]> {
  const frames: Frame[] = [];
  let next = 0;
  for (const { file, function: name } of withoutRepeats(thrown.frames.slice(0, MAX_FRAMES))) {
    const text = await repository.readText(fix.parent, file);
    // Built output, or a helper that came with the test.
    if (text === null) continue;
    const lastName = wordsOf(name ?? '').at(-1);
    const at = places.findIndex(
      (place, index) =>
        index >= next &&
        place.file === file &&
        (index === 0 || lastName === undefined || wordsOf(place.text).includes(lastName)),
    );
    if (at >= 0) next = at + 1;
    const source = sourceAt(places[at], text, fix);
    frames.push({
      ...{ filename: file, function: name, line: source?.line ?? null, inApp: true },
      ...{ absPath: null, module: null, column: null, variables: null, path: null },
      source: source ? [source] : [],
    });
  }
  return frames.reverse();
}

/** Node's probe gives the stack of an error's creation, with `Cart.total`, then that of its throw, with `total`. */
function withoutRepeats(frames: PickedThrow['thrown']['frames']) {
  return frames.filter(
    ({ file, function: name }, at) =>
      name === null ||
      !frames.slice(0, at).some((one) => one.file === file && one.function?.endsWith(`.${name}`)),
  );
}

/** Null where tests inside the file have moved the line from where the parent has it. */
function sourceAt(place: PrintedPlace | undefined, parentText: string, { testSide }: TeamFix) {
  if (!place) return null;
  const lineOf = (text: string) => text.split(/\r?\n/)[place.line - 1];
  const text = lineOf(parentText);
  const withTests = testSide.find(({ path }) => path === place.file);
  if (text === undefined || (withTests && lineOf(textAfter(withTests)) !== text)) return null;
  return { line: place.line, text };
}

/** As in `Unknown rule "isbn"`, where the commit adds that rule. */
function namesAddition(message: string, unknown: Set<string>, { code }: TeamFix): boolean {
  const lines = code.flatMap((change) => textAfter(change).split('\n'));
  const added = new Set(lines.filter((line) => !COMMENT.test(line)).flatMap(wordsOf));
  return [...message.matchAll(WORD)].some(({ 0: word, index }) => {
    const isName = IDENTIFIER.test(word) || /['"`.]/.test(message.charAt(index - 1));
    return isName && unknown.has(word) && added.has(word);
  });
}

async function wordsNotIn(repository: Repository, commit: string, text: string) {
  const words = wordsOf(text);
  const excerpts = await repository.findWords(commit, words, '.bugbot');
  const known = new Set(excerpts.flatMap(wordsOf));
  return new Set(words.filter((word) => !known.has(word)));
}

function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}
