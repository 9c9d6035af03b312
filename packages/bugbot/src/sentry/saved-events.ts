import { createReadStream } from 'node:fs';
import { BugbotError, codeOf, messageOf, readUpTo } from '@bugbot/core/internal';
import type { IssueSource } from '@bugbot/fix';
import { MAX_EVENT_BYTES, readEventFile } from '@bugbot/sentry-client/internal';
import { joinEvents } from './join-events.js';

/** The path of an event's JSON, or a stream of it. */
export type SavedEvent = string | { name: string; content: AsyncIterable<Uint8Array> };

/**
 * Reads every event at once, so that a bad file is reported before any work starts. The files of one
 * crash make one issue.
 */
export async function savedEventSource(saved: SavedEvent[]): Promise<IssueSource> {
  const files = [];
  for (const item of saved) {
    const { name, content } =
      typeof item === 'string' ? { name: item, content: createReadStream(item) } : item;
    files.push(readEventFile(await readSaved(name, content), name));
  }
  const byShortId = new Map(joinEvents(files).map((one) => [one.issue.shortId, one]));
  return {
    issues: () => [...byShortId.values()].map(({ issue }) => issue),
    find: (shortId) => Promise.resolve(byShortId.get(shortId)?.issue ?? null),
    // They are at hand, so all are offered, and those that differ are taken.
    sampleEvents: ({ shortId }) => Promise.resolve(byShortId.get(shortId)?.events.slice(1) ?? []),
    event({ shortId }) {
      const event = byShortId.get(shortId)?.events[0];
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
