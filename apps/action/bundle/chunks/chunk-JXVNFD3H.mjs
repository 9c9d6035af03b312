import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  MAX_EVENT_BYTES,
  readEventFile
} from "./chunk-BP5BEBTG.mjs";
import {
  BugbotError,
  codeOf,
  messageOf,
  readUpTo
} from "./chunk-BE2NIHE6.mjs";
import {
  groupBy
} from "./chunk-QH6HPN5H.mjs";

// packages/bugbot/src/sentry/saved-events.ts
import { createReadStream } from "node:fs";

// packages/bugbot/src/sentry/join-events.ts
function joinEvents(files) {
  return linked(files).flatMap(splitAsSentryDid).flatMap(joined);
}
function joined(files) {
  const sorted = files.map((file) => {
    const { issue, event } = file;
    return { file, rank: [event.timestamp, issue.shortId, JSON.stringify(event)].join(" ") };
  }).sort((a, b) => Number(a.rank < b.rank) - Number(a.rank > b.rank)).map(({ file }) => file);
  const [latest, oldest] = [sorted[0], sorted.at(-1)];
  if (!latest || !oldest) return [];
  return {
    issue: { ...latest.issue, shortId: oldest.issue.shortId },
    events: sorted.map(({ event }) => event)
  };
}
function linked(files) {
  const marks = new Map(files.map((file) => [file, marksOf(file)]));
  const holders = groupBy(
    [...marks].flatMap(([file, own]) => own.map((mark) => ({ file, mark }))),
    ({ mark }) => mark
  );
  const taken = /* @__PURE__ */ new Set();
  return files.flatMap((first) => {
    if (taken.has(first)) return [];
    const members = /* @__PURE__ */ new Set([first]);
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
function marksOf({ issue, event, sentryIssue }) {
  const stacks = event.exceptions.map(({ frames }) => {
    const own = frames.filter(({ inApp }) => inApp);
    return own.length > 0 ? own : frames;
  });
  const isOwn = event.exceptions.some(({ frames }) => frames.some(({ inApp }) => inApp));
  const site = [
    event.exceptions.map(({ type }) => type),
    // A library's last frame is the same for every caller.
    stacks.map((frames) => (isOwn ? frames.slice(-1) : frames).map(lineOf))
  ];
  const texts = [event.exceptions.map(({ value }) => value), event.message];
  const hasThrow = event.exceptions.some(({ type, frames }) => type && frames.length > 0);
  const likenesses = [
    ["message", JSON.stringify(texts).replace(/\d+/g, "0")],
    ...hasThrow ? [["callers", stacks.map((frames) => frames.map(lineOf))]] : [],
    ...sentryIssue ? [["issue", sentryIssue]] : []
  ];
  const kind = event.exceptions.length > 0 ? site : event.title.replace(/\d+/g, "0");
  return [issue.shortId, ...likenesses.map((likeness) => JSON.stringify([kind, likeness]))];
}
function lineOf(frame) {
  const file = (frame.filename ?? frame.absPath)?.split(/[/\\]/).slice(-2).join("/");
  const text = frame.source.find(({ line }) => line === frame.line)?.text.trim();
  return [frame.module ?? file, frame.function, text ?? frame.line];
}
function splitAsSentryDid(files) {
  const issueOf = new Map(
    files.flatMap(({ issue, sentryIssue }) => sentryIssue ? [[issue.shortId, sentryIssue]] : [])
  );
  if (new Set(issueOf.values()).size < 2) return [files];
  return [...groupBy(files, ({ issue }) => issueOf.get(issue.shortId) ?? "").values()];
}

// packages/bugbot/src/sentry/saved-events.ts
async function savedEventSource(saved) {
  const files = [];
  for (const item of saved) {
    const { name, content } = typeof item === "string" ? { name: item, content: createReadStream(item) } : item;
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
    }
  };
}
async function readSaved(name, content) {
  try {
    return await readUpTo(content, MAX_EVENT_BYTES);
  } catch (cause) {
    const problem = codeOf(cause) === "ENOENT" ? "does not exist" : `cannot be read (${messageOf(cause)})`;
    const message = `The event file ${name} ${problem}. Give the path of an event's JSON, as saved from its page in Sentry.`;
    throw new BugbotError("setup", message, { cause });
  }
}

export {
  savedEventSource
};
