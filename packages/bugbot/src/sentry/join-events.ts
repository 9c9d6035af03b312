import { groupBy, type CrashEvent, type Frame, type Issue } from '@bugbot/core/internal';
import type { readEventFile } from '@bugbot/sentry-client';

type EventFile = ReturnType<typeof readEventFile>;

export interface JoinedIssue {
  issue: Issue;
  /** The latest first. */
  events: CrashEvent[];
}

/** One issue for each crash, in the order of their first files. Nothing else depends on that order. */
export function joinEvents(files: EventFile[]): JoinedIssue[] {
  return linked(files).flatMap(splitAsSentryDid).flatMap(joined);
}

/** The oldest event gives the short id, which so outlasts the adding of later ones. */
function joined(files: EventFile[]): JoinedIssue | [] {
  const sorted = files
    .map((file) => {
      const { issue, event } = file;
      return { file, rank: [event.timestamp, issue.shortId, JSON.stringify(event)].join(' ') };
    })
    .sort((a, b) => Number(a.rank < b.rank) - Number(a.rank > b.rank))
    .map(({ file }) => file);
  const [latest, oldest] = [sorted[0], sorted.at(-1)];
  if (!latest || !oldest) return [];
  return {
    issue: { ...latest.issue, shortId: oldest.issue.shortId },
    events: sorted.map(({ event }) => event),
  };
}

/** The sets of files that share a mark, directly or through other files. */
function linked(files: EventFile[]): EventFile[][] {
  const marks = new Map(files.map((file) => [file, marksOf(file)]));
  const holders = groupBy(
    [...marks].flatMap(([file, own]) => own.map((mark) => ({ file, mark }))),
    ({ mark }) => mark,
  );
  const taken = new Set<EventFile>();
  return files.flatMap((first) => {
    if (taken.has(first)) return [];
    const members = new Set([first]);
    for (const member of members) {
      taken.add(member);
      for (const mark of marks.get(member) ?? []) {
        for (const { file } of holders.get(mark) ?? []) members.add(file);
        holders.delete(mark);
      }
    }
    return [[...members]];
  });
}

/**
 * One crash has the same types, thrown at the same lines. A helper throws there for many faults, so
 * its events must also share their message, their callers, or their issue in Sentry.
 */
function marksOf({ issue, event, sentryIssue }: EventFile): string[] {
  const stacks = event.exceptions.map(({ frames }) => {
    const own = frames.filter(({ inApp }) => inApp);
    return own.length > 0 ? own : frames;
  });
  const isOwn = event.exceptions.some(({ frames }) => frames.some(({ inApp }) => inApp));
  const site = [
    event.exceptions.map(({ type }) => type),
    // A library's last frame is the same for every caller.
    stacks.map((frames) => (isOwn ? frames.slice(-1) : frames).map(lineOf)),
  ];
  const texts = [event.exceptions.map(({ value }) => value), event.message];
  const hasThrow = event.exceptions.some(({ type, frames }) => type && frames.length > 0);
  const likenesses = [
    ['message', JSON.stringify(texts).replace(/\d+/g, '0')],
    ...(hasThrow ? [['callers', stacks.map((frames) => frames.map(lineOf))]] : []),
    ...(sentryIssue ? [['issue', sentryIssue]] : []),
  ];
  const kind = event.exceptions.length > 0 ? site : event.title.replace(/\d+/g, '0');
  return [issue.shortId, ...likenesses.map((likeness) => JSON.stringify([kind, likeness]))];
}

/** A release may move a line, and be installed in a folder of its own. */
function lineOf(frame: Frame) {
  const file = (frame.filename ?? frame.absPath)?.split(/[/\\]/).slice(-2).join('/');
  const text = frame.source.find(({ line }) => line === frame.line)?.text.trim();
  return [frame.module ?? file, frame.function, text ?? frame.line];
}

/** Events that Sentry holds in different issues stay apart, however alike they are. */
function splitAsSentryDid(files: EventFile[]): EventFile[][] {
  const issueOf = new Map(
    files.flatMap(({ issue, sentryIssue }) => (sentryIssue ? [[issue.shortId, sentryIssue]] : [])),
  );
  if (new Set(issueOf.values()).size < 2) return [files];
  return [...groupBy(files, ({ issue }) => issueOf.get(issue.shortId) ?? '').values()];
}
