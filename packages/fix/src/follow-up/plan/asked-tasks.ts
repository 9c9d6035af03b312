import { groupBy, safeLine, safeProse } from '@bugbot/core/internal';
import { MARKS, type Marker } from '../../history/marker.js';
import type { ActionKind, Notice, Origin, PushedTask, Task, TaskOf } from '../task.js';
import type { HeardMessage } from './conversation.js';
import { readCommands, type PullCommand } from './read-commands.js';
import { safeEnd } from './safe-end.js';

const MAX_WISH_LENGTH = 8000;
const MAX_THREAD_LENGTH = 10;
const MAX_EARLIER_LENGTH = 2000;
const MAX_LISTED_IDS = 20;
/** All of an inline comment that asks for nothing. */
const COURTESY =
  /^(?:(?:thanks?|thank you|thx|lgtm|looks good(?: to me)?|nice|great|perfect|\+1|:\+1:|👍|🎉|🙏)[\s.,!]*){1,4}$/iu;
const HELP =
  'Write `/bugbot` and then a wish or a question, `/bugbot drop SHORT-ID` to take a fix out, `/bugbot allow SHORT-ID` to let a fix change what a test expects, or `/bugbot rebase`.';

/** Tasks, with those that need only an answer apart. */
export interface FoundTasks {
  tasks: Task[];
  notices: Notice[];
  pushed: PushedTask[];
}

export interface TaskState {
  marker: Marker;
  heard: HeardMessage[];
  /** The ids of the tasks that have an answer. */
  answered: ReadonlySet<string>;
  /** The ids of those that a commit names, and that have none. */
  pushed: ReadonlySet<string>;
  secrets: readonly string[];
}

interface Request {
  id: string;
  command: PullCommand;
  message: HeardMessage;
  text: string;
}

/** What people have asked for, and has no answer yet. */
export async function askedTasks(state: TaskState): Promise<FoundTasks> {
  const { marker, heard, answered, pushed, secrets } = state;
  const known = [...issuesIn(marker), ...(marker.declined ?? []).map(({ shortId }) => shortId)];
  const isOver = (id: string) => answered.has(id) || pushed.has(id);
  const requests = heard.flatMap((message) => requestsIn(message, known, isOver));
  const found: FoundTasks = { tasks: [], notices: [], pushed: [] };

  for (const request of oneWishPerThread(requests, isOver)) {
    const { id, command, message, text } = request;
    if (answered.has(id)) continue;
    const origin: Origin = {
      message: { kind: message.kind, id: message.id, threadId: message.threadId },
      author: await safeLine(message.author, secrets),
      text: await safeProse(text, secrets, MAX_WISH_LENGTH),
    };
    const kind = kindOf(command);
    const reason = refusalOf(command, marker);
    if (pushed.has(id)) found.pushed.push({ id, kind, origin });
    else if (reason) found.notices.push({ id, kind, origin, reason });
    else if (command.kind === 'rebase') found.tasks.push({ id, origin, kind: 'rebase' });
    else if ('shortIds' in command) found.tasks.push({ id, origin, ...command });
    else found.tasks.push({ id, origin, kind: 'revise', ...(await aboutWish(request, state)) });
  }
  return found;
}

/** The issues that have a fix or a note in the pull request. */
export function issuesIn({ issues }: Marker): string[] {
  return MARKS.flatMap((mark) => (mark === 'timeout' ? [] : (issues[mark] ?? [])));
}

function requestsIn(
  message: HeardMessage,
  known: string[],
  isOver: (id: string) => boolean,
): Request[] {
  if (message.answers) return [];
  const { commands, text, isAddressed } = readCommands(message.text, known);
  const isOpenThread = message.kind === 'inline' && !message.isResolved && !COURTESY.test(text);
  const id = `${message.kind}-${message.id}`;
  // A wish that was carried out stays one after its thread is resolved: it ends those before it.
  const asks = isOpenThread || message.requestsChanges || isOver(id);
  const isWish = !isAddressed && text !== '' && asks;
  const asked: PullCommand[] = isWish ? [{ kind: 'wish' }] : commands;
  return asked.map((command, index) => ({
    id: index > 0 ? `${id}.${index + 1}` : id,
    command,
    message,
    text,
  }));
}

/** The wishes in an inline thread since its last answered one are one wish, under the id of the last. */
function oneWishPerThread(requests: Request[], isOver: (id: string) => boolean): Request[] {
  const threads = groupBy(requests, ({ id, command, message }) =>
    command.kind === 'wish' && message.threadId !== null ? String(message.threadId) : id,
  );
  return [...threads.values()].flatMap((wishes) => {
    const waiting = wishes.slice(wishes.findLastIndex(({ id }) => isOver(id)) + 1);
    const last = waiting.at(-1);
    const text = waiting.map((wish) => wish.text).join('\n\n');
    return [...wishes.filter(({ id }) => isOver(id)), ...(last ? [{ ...last, text }] : [])];
  });
}

function kindOf(command: PullCommand): ActionKind {
  if (command.kind === 'mistake') return command.about;
  return command.kind === 'wish' || command.kind === 'help' ? 'revise' : command.kind;
}

/** Null where the command can be carried out. */
function refusalOf(command: PullCommand, marker: Marker): string | null {
  const present = issuesIn(marker);
  if (command.kind === 'help') return HELP;
  if (command.kind === 'mistake') {
    const { about, unknown } = command;
    const fault =
      unknown.length > 0
        ? `This pull request does not hold ${listedIds(unknown)}, so nothing was changed.`
        : `\`/bugbot ${about}\` needs the short id of an issue.`;
    return `${fault} It holds ${listedIds(present) || 'no issue'}.`;
  }
  if (!('shortIds' in command)) return null;
  const gone = command.shortIds.filter((id) => !present.includes(id));
  if (gone.length > 0) {
    return `Nothing was changed: ${listedIds(gone)} had been dropped before. This pull request holds ${listedIds(present) || 'no issue'}.`;
  }
  const fixed = command.shortIds.filter((id) => !marker.issues.deferred?.includes(id));
  return command.kind === 'allow' && fixed.length > 0
    ? `Nothing was changed: this pull request has the change for ${listedIds(fixed)} already.`
    : null;
}

function listedIds(shortIds: string[]): string {
  const shown = shortIds.slice(0, MAX_LISTED_IDS).map((id) => `\`${id}\``);
  const more = shortIds.length - shown.length;
  return shown.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

async function aboutWish(
  { message, text }: Request,
  { marker, heard, secrets }: TaskState,
): Promise<Pick<TaskOf<'revise'>, 'shortIds' | 'place' | 'thread'>> {
  const { place, threadId } = message;
  const words = new Set(text.toUpperCase().split(/[^\w-]+/));
  const earlier = heard
    .slice(0, heard.indexOf(message))
    .filter((one) => one.threadId === threadId && one.text.trim())
    .slice(-MAX_THREAD_LENGTH);
  const safeEarlier = async (one: HeardMessage) => ({
    author: await safeLine(one.author, secrets),
    isAnswer: one.answers !== null,
    text: await safeProse(readCommands(one.text, []).text, secrets, MAX_EARLIER_LENGTH),
  });
  return {
    shortIds: issuesIn(marker).filter((id) => words.has(id)),
    place: place && {
      ...place,
      diffHunk: await safeEnd(place.diffHunk, secrets, MAX_EARLIER_LENGTH),
    },
    thread: await Promise.all(earlier.map(safeEarlier)),
  };
}
