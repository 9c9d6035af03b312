import type { PullMessage } from '@bugbot/git-publisher/internal';
import { readAnswerMarker, type AnsweredTask } from '../answer-marker.js';

/** A message that counts: one of bugbot's answers, or the words of a person who may write. */
export interface HeardMessage extends PullMessage {
  /** The tasks that it answers. Null for a person's words. */
  answers: AnsweredTask[] | null;
}

/** Leaves out all that strangers and other bots say, and what bugbot's review job wrote. */
export async function heardMessages(
  messages: PullMessage[],
  mayWrite: (login: string) => Promise<boolean>,
): Promise<HeardMessage[]> {
  const heard: HeardMessage[] = [];
  for (const message of messages) {
    const { author, isBot, isOwn, text } = message;
    const answers = readAnswerMarker(text);
    const isWriter = async () => !isBot && author !== '' && mayWrite(author);
    if (answers.length > 0) {
      if (isOwn || (await isWriter())) heard.push({ ...message, answers });
      // An App may write the answers under another name than that of the token which reads them.
      // Nothing tells it from any other bot, so its marker counts and its words do not.
      else if (isBot) heard.push({ ...message, text: '', answers });
    } else if (!text.startsWith('<!-- bugbot') && (await isWriter())) {
      heard.push({ ...message, answers: null });
    }
  }
  return heard;
}

/** The repairs that were tried since a person last said anything. */
export function repairsSinceLastWord(heard: HeardMessage[]): number {
  const since = heard.slice(heard.findLastIndex(({ answers }) => answers === null) + 1);
  const ids = since.flatMap(({ answers }) => answers ?? []).map(({ id }) => id);
  return new Set(ids.filter((id) => id.startsWith('repair-'))).size;
}
