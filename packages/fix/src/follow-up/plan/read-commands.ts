import { fencedLines } from '@bugbot/core/internal';

/** What a message asks for. A `mistake` is a command that names no issue of the pull request. */
export type PullCommand =
  | { kind: 'drop' | 'allow'; shortIds: string[] }
  | { kind: 'mistake'; about: 'drop' | 'allow'; unknown: string[] }
  | { kind: 'rebase' | 'wish' | 'help' };

export interface Commands {
  /** Each kind once at most, in the order in which they were written. */
  commands: PullCommand[];
  /** The message without `/bugbot`, and without what a reader cannot see. */
  text: string;
  /** It has a line that starts with `/bugbot`, if only one for the review job. */
  isAddressed: boolean;
}

const ADDRESS = /^ {0,3}\/bugbot(?:[:,]\s*|\s+|$)/i;
const COMMENT_START = /^[ >]{0,8}<!--/;
const VERB = /^(?:please,?\s+)?(drop|allow|rebase|review|help)(?::\s*|[.,!]?(?:\s+|$))/i;
/** What can follow `rebase` or `review` without asking for more. */
const FILLER = /^(?:please|pls|thanks|this|it|again|now|the|pr|branch|latest|on|onto|against)$/i;
const SHORT_ID = /^[A-Z0-9_][A-Z0-9_-]{0,126}-[A-Z0-9]{1,16}$/i;
/** As in `the fixes for SHOP-1 and SHOP-2`. */
const AMONG_IDS = /^(?:the|fix|fixes|for|issues?|and|)$/i;

/** `known` are the short ids of the pull request. They tell `drop SHOP-2` from `drop UTF-16 support`. */
export function readCommands(message: string, known: readonly string[]): Commands {
  const lines = visibleLines(message).map(({ line, isCode }) => {
    const isAddressed = !isCode && ADDRESS.test(line);
    return { isAddressed, line: isAddressed ? line.replace(ADDRESS, '') : line };
  });
  const text = lines
    .map(({ line }) => line)
    .join('\n')
    .trim();
  const addressed = lines.filter(({ isAddressed }) => isAddressed).map(({ line }) => line.trim());
  // After a bare `/bugbot`, the wish is in the other lines.
  const commands = addressed.flatMap((line): PullCommand[] =>
    line ? commandsIn(line, known) : [{ kind: text ? 'wish' : 'help' }],
  );
  return { commands: joined(commands), text, isAddressed: addressed.length > 0 };
}

function commandsIn(line: string, known: readonly string[]): PullCommand[] {
  const [start = '', word = ''] = VERB.exec(line) ?? [];
  const verb = word.toLowerCase();
  const words = line
    .slice(start.length)
    .split(/[\s,;]+/)
    .map(bareWord);
  if (verb === 'drop' || verb === 'allow') return [issueCommand(verb, words, known)];

  const isTarget = (index: number) =>
    /^(?:on|onto|against|latest)$/i.test(words[index - 1] ?? '') && verb === 'rebase';
  const asksMore = words.some((one, index) => one && !FILLER.test(one) && !isTarget(index));
  if (verb === 'rebase') {
    const asksToo = asksMore && words.some((one) => /^(?:and|then|also)$/i.test(one));
    return asksToo ? [{ kind: 'rebase' }, { kind: 'wish' }] : [{ kind: 'rebase' }];
  }
  // `/bugbot review`, whatever follows it, starts the review job.
  if (verb === 'review') return [];
  return [{ kind: verb === 'help' && !asksMore ? 'help' : 'wish' }];
}

function issueCommand(
  verb: 'drop' | 'allow',
  words: string[],
  known: readonly string[],
): PullCommand {
  const end = words.findIndex((word) => !SHORT_ID.test(word) && !AMONG_IDS.test(word));
  const named = words
    .slice(0, end === -1 ? undefined : end)
    .filter((word) => SHORT_ID.test(word))
    .map((word) => word.toUpperCase());
  const hasMore = end !== -1 && words.slice(end).some((word) => word && !FILLER.test(word));
  const prefixes = new Set(known.map(prefixOf));
  // Any word can have a hyphen. One with a strange prefix needs a digit, and no sentence after it.
  const isId = (word: string) => prefixes.has(prefixOf(word)) || (!hasMore && /\d/.test(word));
  const shortIds = [...new Set(named.filter(isId))];
  if (shortIds.length === 0 && (hasMore || named.length > 0)) return { kind: 'wish' };
  const unknown = shortIds.filter((id) => !known.includes(id));
  const isSound = shortIds.length > 0 && unknown.length === 0;
  return isSound ? { kind: verb, shortIds } : { kind: 'mistake', about: verb, unknown };
}

function prefixOf(shortId: string): string {
  return shortId.slice(0, shortId.lastIndexOf('-'));
}

/** Without the Markdown and the punctuation around it. A link gives its text. */
function bareWord(word: string): string {
  return (
    /^[`*"'([]*([\w-]+)(?:[`*"').:!]*$|`?\]\()/.exec(word)?.[1] ?? (/\w/.test(word) ? word : '')
  );
}

function joined(commands: PullCommand[]): PullCommand[] {
  const byKind = new Map<string, PullCommand>();
  for (const command of commands) {
    const earlier = byKind.get(command.kind);
    if (!earlier) byKind.set(command.kind, command);
    else if ('shortIds' in earlier && 'shortIds' in command) {
      earlier.shortIds = [...new Set([...earlier.shortIds, ...command.shortIds])];
    }
  }
  return [...byKind.values()];
}

/** Leaves out the HTML comments that start a line: pasted text can hide a stranger's words there. */
function visibleLines(message: string): { line: string; isCode: boolean }[] {
  const lines = message.split(/\r\n?|\n/);
  const fenced = fencedLines(lines);
  let isHidden = false;
  return lines.flatMap((line, index) => {
    const isCode = fenced.has(index);
    if (!isHidden && (isCode || !COMMENT_START.test(line))) return { line, isCode };
    const end = line.lastIndexOf('-->');
    isHidden = end === -1 || line.includes('<!--', end);
    return isHidden ? [] : { line: line.slice(end + '-->'.length), isCode };
  });
}
