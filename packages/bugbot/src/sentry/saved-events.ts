import { createReadStream } from 'node:fs';
import { BugbotError, codeOf, messageOf, readUpTo } from '@bugbot/core/internal';
import type { IssueSource } from '@bugbot/fix';
import { MAX_EVENT_BYTES, readEventFile } from '@bugbot/sentry-client/internal';

/** The path of an event's JSON, or a stream of it. */
export type SavedEvent = string | { name: string; content: AsyncIterable<Uint8Array> };

/** Reads every event at once, so that a bad file is reported before any work starts. */
export async function savedEventSource(saved: SavedEvent[]): Promise<IssueSource> {
  const byShortId = new Map<string, ReturnType<typeof readEventFile>>();
  for (const item of saved) {
    const { name, content } =
      typeof item === 'string' ? { name: item, content: createReadStream(item) } : item;
    const read = readEventFile(await readSaved(name, content), name);
    byShortId.set(read.issue.shortId, read);
  }
  return {
    issues: () => [...byShortId.values()].map(({ issue }) => issue),
    find: (shortId) => Promise.resolve(byShortId.get(shortId)?.issue ?? null),
    event({ shortId }) {
      const event = byShortId.get(shortId)?.event;
      return event ? Promise.resolve(event) : Promise.reject(new Error(`No event is ${shortId}.`));
    },
  };
}

async function readSaved(name: string, content: AsyncIterable<Uint8Array>): Promise<Buffer> {
  try {
    return await readUpTo(content, MAX_EVENT_BYTES);
  } catch (cause) {
    const problem =
      codeOf(cause) === 'ENOENT' ? 'does not exist' : `cannot be read (${messageOf(cause)})`;
    const message = `The event file ${name} ${problem}. Give the path of an event's JSON, as saved from its page in Sentry.`;
    throw new BugbotError('setup', message, { cause });
  }
}
