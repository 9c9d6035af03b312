import { oneLine, type CrashEvent, type CrashException } from '@bugbot/core/internal';
import {
  fields,
  filledFields,
  pairs,
  text,
  time,
  values,
  type Fields,
} from '../json/loose-json.js';
import { readExceptions } from './read-exceptions.js';
import { readMessage } from './read-message.js';
import { readRequest } from './read-request.js';

const UNTITLED = '<unlabeled event>';
const MAX_TITLE_LENGTH = 256;
/** Tags that have a field of their own, and those that name the user. */
const OMITTED_TAGS = /^(environment|level|release|transaction|user(\..*)?)$/;

/**
 * Reads the API form or the raw form of an event. An odd field becomes null or empty.
 * The result is not redacted.
 */
export function readEvent(written: Fields): CrashEvent {
  const event = 'entries' in written || 'eventID' in written ? toRawLayout(written) : written;
  const tags = readTags(event);
  const tagged = (name: string) => text(event[name]) ?? text(tags.get(name));
  const exceptions = readExceptions(event);
  const message = readMessage(event.logentry) ?? readMessage(event.message);
  const flags = readFlags(event);
  const evidence = values(fields(event.occurrence).evidenceDisplay).map((it) => [
    it.name,
    it.value,
  ]);
  return {
    id: text(event.event_id)?.replaceAll('-', '').toLowerCase() ?? null,
    title: text(event.title) ?? makeTitle(exceptions.at(-1), message),
    platform: text(event.platform),
    level: tagged('level'),
    message,
    timestamp: time(event.timestamp) ?? time(event.datetime),
    environment: tagged('environment'),
    transaction: tagged('transaction'),
    release: readRelease(fields(event.release), tagged('release')),
    exceptions,
    breadcrumbs: values(event.breadcrumbs).map((crumb) => ({
      category: text(crumb.category),
      level: text(crumb.level),
      message: text(crumb.message),
      data: filledFields(crumb.data),
    })),
    request: readRequest(event.request),
    tags: Object.fromEntries([...tags].filter(([name]) => !OMITTED_TAGS.test(name))),
    extra: { ...Object.fromEntries(pairs(evidence)), ...fields(event.extra) },
    ...(flags.length > 0 && { flags: Object.fromEntries(flags) }),
  };
}

/** Sentry lists evaluations oldest first, and one flag may be among them twice. */
function readFlags(event: Fields): [string, unknown][] {
  const latest = new Map<string, unknown>();
  for (const { flag, result } of values(fields(event.contexts).flags).toReversed()) {
    const name = text(flag);
    if (name !== null && !latest.has(name)) latest.set(name, result ?? null);
  }
  return [...latest];
}

/** Moves the API form's parts to where the raw form has them. Their inner keys stay as they are. */
function toRawLayout(event: Fields): Fields {
  const entries = new Map(values(event.entries).map(({ type, data }) => [type, data]));
  // Beside an exception, older servers fill `message` with words for their search index.
  const hasMessage = !entries.has('exception') && event.message !== UNTITLED;
  return {
    ...event,
    event_id: event.eventID ?? event.id,
    timestamp: event.dateCreated,
    extra: event.context,
    message: hasMessage ? event.message : null,
    logentry: entries.get('message'),
    exception: entries.get('exception'),
    threads: entries.get('threads'),
    stacktrace: entries.get('stacktrace'),
    breadcrumbs: entries.get('breadcrumbs'),
    request: entries.get('request'),
  };
}

/** Sentry derives tags from contexts as it stores an event, and its API drops the `sentry:` prefix. */
function readTags(event: Fields): Map<string, string> {
  const derived = ['runtime', 'browser', 'os'].flatMap((key): [string, string][] => {
    const context = fields(fields(event.contexts)[key]);
    const name = text(context.name);
    return name === null ? [] : [[key, `${name} ${text(context.version) ?? ''}`.trim()]];
  });
  const tags = [...derived, ...pairs(event.tags)];
  return new Map(tags.map(([name, value]) => [name.replace(/^sentry:/, ''), value]));
}

function makeTitle(thrown: CrashException | undefined, message: string | null): string {
  const firstLine = (lines?: string | null) => lines?.trim().split('\n', 1)[0];
  const exception = [thrown?.type, firstLine(thrown?.value)].filter(Boolean).join(': ');
  const title = [exception, firstLine(message)].find(Boolean) ?? UNTITLED;
  return oneLine(title, MAX_TITLE_LENGTH);
}

export function readRelease(release: Fields, name: string | null): CrashEvent['release'] {
  const version = text(release.version) ?? name;
  if (version === null) return null;
  // `lastCommit` is only the last that somebody associated: it may be older, or another repository's.
  const commits = [version, release.ref, fields(release.lastCommit).id].map(commitIn);
  const first = commits.find((commit) => commit !== null);
  const inFull =
    first && commits.find((commit) => commit?.length === 40 && commit.startsWith(first));
  return { version, commit: inFull ?? first ?? null };
}

/** A hash, alone or ending a name such as `shop@1.2+3f9a2c1`. A short run of digits is a build number. */
function commitIn(name: unknown): string | null {
  const hash = /(?:^|[@+])([\da-f]{7,40})$/i.exec(text(name) ?? '')?.[1]?.toLowerCase();
  return hash !== undefined && (hash.length === 40 || /[a-f]/.test(hash)) ? hash : null;
}
