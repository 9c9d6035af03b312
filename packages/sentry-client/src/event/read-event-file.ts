import { createHash } from 'node:crypto';
import { BugbotError, decodeText, type CrashEvent, type Issue } from '@bugbot/core/internal';
import { text, webUrl } from '../json/loose-json.js';
import { parseJson } from '../json/parse-json.js';
import { findEvent } from './find-event.js';
import { describeOtherFormat } from './other-formats.js';
import { readEvent } from './read-event.js';

/** The largest event that is read, from a file or from Sentry. */
export const MAX_EVENT_BYTES = 20 * 1024 * 1024;

/**
 * Reads a saved event, and makes up an issue for it in the project `local`. Both forms of one event
 * get the same short id. `name` is for error messages. Nothing is redacted, the title included.
 * `sentryIssue` is the id of its issue in Sentry, where the file tells it.
 */
export function readEventFile(
  bytes: Uint8Array,
  name: string,
): { issue: Issue; event: CrashEvent; sentryIssue: string | null } {
  if (bytes.length > MAX_EVENT_BYTES) {
    throw new BugbotError(
      'setup',
      `${name} is larger than 20 MB, the limit for an event. Check that it holds one event, and remove large values from it.`,
    );
  }
  const json = decodeText(bytes);
  if (json.trim() === '') {
    throw new BugbotError(
      'setup',
      `${name} is empty. Save the event's JSON link from Sentry in it.`,
    );
  }
  const otherFormat = describeOtherFormat(bytes, json);
  if (otherFormat) throw new BugbotError('setup', `${name} ${otherFormat}.`);
  const written = findEvent(parseJson(json, name), name);
  const event = readEvent(written);
  const digest = createHash('sha256').update(event.id ?? JSON.stringify(event));
  const issue = {
    id: null,
    shortId: `EVENT-${digest.digest('hex').slice(0, 8).toUpperCase()}`,
    project: 'local',
    title: event.title,
    url: webUrl(written.web_url),
    events: null,
    users: null,
    firstSeen: null,
    lastSeen: event.timestamp,
  };
  return { issue, event, sentryIssue: text(written.groupID) ?? text(written.issue_id) };
}
