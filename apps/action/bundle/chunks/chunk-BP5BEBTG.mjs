import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  BugbotError,
  NoEventLeft,
  ProjectSchema,
  ShortIdSchema,
  array,
  fallback,
  is,
  jsonOrUndefined,
  messageOf,
  nullable,
  object,
  oneLine,
  readUpTo,
  safeParse,
  string
} from "./chunk-BE2NIHE6.mjs";
import {
  decodeText,
  memoize
} from "./chunk-QH6HPN5H.mjs";

// packages/sentry-client/src/event/read-event-file.ts
import { createHash } from "node:crypto";

// packages/sentry-client/src/json/loose-json.ts
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function fields(value) {
  return isFields(value) ? value : {};
}
function filledFields(value) {
  return isFields(value) && Object.keys(value).length > 0 ? value : null;
}
function list(value) {
  return Array.isArray(value) ? value : [];
}
function values(value) {
  return list(isFields(value) ? value.values : value).filter(isFields);
}
function text(value) {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  return typeof value === "string" && value !== "" ? value : null;
}
function count(value) {
  const number = typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value;
  return typeof number === "number" && Number.isSafeInteger(number) && number >= 0 ? number : null;
}
function flag(value) {
  return typeof value === "boolean" ? value : null;
}
function time(value) {
  const written = text(value) ?? "";
  let milliseconds = NaN;
  if (/^\d+(\.\d+)?$/.test(written)) milliseconds = Math.round(Number(written) * 1e6) / 1e3;
  else if (/^\d{4}-\d\d-\d\d[T ]/.test(written)) {
    milliseconds = Date.parse(/(Z|[+-]\d\d:?\d\d)$/i.test(written) ? written : `${written}Z`);
  }
  const date = new Date(milliseconds);
  return Number.isNaN(date.getTime()) ? null : date.toISOString();
}
function webUrl(value) {
  const url = text(value);
  return url !== null && /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).href : null;
}
function pairs(value) {
  const entries = isFields(value) ? Object.entries(value) : list(value);
  return entries.flatMap((entry) => {
    const [key, content] = isFields(entry) ? [entry.key, entry.value] : list(entry);
    const name = text(key);
    const items = Array.isArray(content) ? list(content) : [content];
    return items.flatMap((item) => {
      const written = item === "" ? item : text(item);
      return name === null || written === null ? [] : [[name, written]];
    });
  });
}

// packages/sentry-client/src/json/parse-json.ts
var MAX_DEPTH = 200;
var UNEXPECTED_TOKEN = "Unexpected token";
function parseJson(json, name) {
  const tooDeep = offsetBeyondMaxDepth(json);
  if (tooDeep !== null) {
    throw new BugbotError(
      "setup",
      `${name}:${lineAt(json, tooDeep)}: the JSON is nested more than ${MAX_DEPTH} deep. Remove that value from the event.`
    );
  }
  try {
    return JSON.parse(json);
  } catch (error) {
    const line = lineOfSyntaxError(json, messageOf(error));
    throw new BugbotError(
      "setup",
      `${name}:${line}: this is not valid JSON. The file must hold one whole event: correct that line, or save it again from the event's JSON link in Sentry.`
    );
  }
}
function tryParseJson(json) {
  return offsetBeyondMaxDepth(json) === null ? jsonOrUndefined(json) : void 0;
}
function offsetBeyondMaxDepth(json) {
  let depth = 0;
  let inString = false;
  for (let offset = 0; offset < json.length; offset++) {
    const character = json[offset];
    if (character === '"') inString = !inString;
    else if (inString) offset += character === "\\" ? 1 : 0;
    else if (character === "}" || character === "]") depth--;
    else if ((character === "{" || character === "[") && ++depth > MAX_DEPTH) return offset;
  }
  return null;
}
function lineOfSyntaxError(json, message) {
  const end = json.trimEnd().length;
  if (message.startsWith(UNEXPECTED_TOKEN)) return lineOfUnexpectedToken(json);
  return lineAt(json, Math.min(count(/ at position (\d+)/.exec(message)?.[1]) ?? end, end));
}
function lineOfUnexpectedToken(json) {
  let [start, end] = [0, json.length];
  for (; ; ) {
    const middle = json.indexOf("\n", Math.floor((start + end) / 2));
    const cut = middle !== -1 && middle < end ? middle : json.lastIndexOf("\n", end - 1);
    if (cut < start || start >= end) return lineAt(json, start);
    if (hasUnexpectedToken(json.slice(0, cut + 1))) end = cut;
    else start = cut + 1;
  }
}
function hasUnexpectedToken(json) {
  try {
    JSON.parse(json);
    return false;
  } catch (error) {
    return messageOf(error).startsWith(UNEXPECTED_TOKEN);
  }
}
function lineAt(json, offset) {
  let line = 1;
  for (let index = 0; index < offset; index++) if (json[index] === "\n") line++;
  return line;
}

// packages/sentry-client/src/event/find-event.ts
function findEvent(json, name) {
  const document = fields(Array.isArray(json) && json.length === 1 ? json[0] : json);
  const data = fields(document.data);
  const event = [data.event, data.error, document.event, document].filter(isFields).find(isEvent);
  if (event && event.type !== "transaction") return event;
  throw new BugbotError(
    "setup",
    `${name} is not a Sentry error event: ${whatItIs(json, event)}. Open the issue in Sentry and save the event's JSON link.`
  );
}
function isEvent(candidate) {
  const { event_id, eventID, entries, exception, stacktrace, threads, logentry } = candidate;
  const { message, platform, level, timestamp } = candidate;
  return typeof (event_id ?? eventID) === "string" || values(entries).some(({ type, data }) => typeof type === "string" && isFields(data)) || [exception, stacktrace, logentry].some(isFields) || [exception, threads].some((part) => values(part).length > 0) || // The error bodies of many APIs have a `message` too.
  Boolean(message) && text(platform ?? level ?? timestamp) !== null;
}
function whatItIs(json, event) {
  if (event) return "it is a performance transaction";
  if (Array.isArray(json)) return `it is a list of ${json.length}, and a file holds one event`;
  const { shortId, data } = fields(json);
  if (shortId ?? fields(data).issue) return "it describes an issue, which has no stack trace";
  return "it has no event id, exception, stack trace or log message";
}

// packages/sentry-client/src/event/other-formats.ts
var GZIP = [31, 139];
var ZIP = [80, 75, 3, 4];
function describeOtherFormat(bytes, text2) {
  const startsWith = (magic) => magic.every((byte, at) => bytes[at] === byte);
  if (startsWith(GZIP)) return "is compressed with gzip. Unpack it, and give the JSON inside";
  if (startsWith(ZIP)) return "is a ZIP archive. Unpack it, and give the JSON inside";
  if (text2.slice(0, 4).includes("\0")) {
    return "is binary, or UTF-16 with no byte order mark. Save the event as UTF-8";
  }
  if (text2.trimStart().startsWith("<")) {
    return "is a web page (HTML), perhaps Sentry's sign-in page. Sign in, open the event's JSON link in the browser, and save that";
  }
  if (/^\s*HTTP\/[\d.]+ \d{3}/.test(text2)) {
    return "starts with HTTP headers. Remove them, or save it again without curl -i";
  }
  const [first = "", second = ""] = text2.trimStart().split("\n", 2);
  const item = second.trim() && tryParseJson(first) && tryParseJson(second);
  if (!item) return null;
  const { type, event_id: eventId } = fields(item);
  return type && !eventId ? 'is a Sentry envelope. Keep only the event, which is the line after the one with "type":"event"' : "holds a JSON document on each line. Give each event a file of its own";
}

// packages/sentry-client/src/event/read-exceptions.ts
function readExceptions(event) {
  const threads = values(event.threads).map(readThread).filter(({ frames: frames2 }) => frames2.length > 0);
  const threadsById = new Map(threads.map((thread) => [thread.id, thread]));
  const crashed = threads.find((thread) => thread.crashed) ?? threads.find((it) => it.current);
  const bareStack = readFrames(event.stacktrace);
  const looseStack = bareStack.length > 0 ? bareStack : crashed?.frames;
  const written = thrownLast(exceptionList(event.exception));
  const exceptions = written.map((exception, index) => {
    let frames2 = readFrames(exception.stacktrace);
    if (frames2.length === 0) {
      const threadId = threadIdOf(exception);
      const isThrown = index === written.length - 1;
      const thread = threadId === null ? void 0 : threadsById.get(threadId);
      if (thread && (isThrown || threadId !== threadIdOf(written.at(-1)))) {
        frames2 = thread.frames;
        threadsById.delete(threadId);
      } else if (isThrown) frames2 = looseStack ?? [];
    }
    return {
      type: text(exception.type),
      value: text(exception.value),
      module: text(exception.module),
      handled: flag(fields(exception.mechanism).handled),
      frames: frames2
    };
  });
  if (exceptions.length > 0) return exceptions;
  const frames = looseStack ?? threads[0]?.frames;
  return frames ? [{ type: null, value: null, module: null, handled: null, frames }] : [];
}
function threadIdOf(exception) {
  return text(exception?.thread_id ?? exception?.threadId);
}
function exceptionList(exception) {
  const all = isFields(exception) && !("values" in exception) ? [exception] : values(exception);
  return all.filter(({ type, value, stacktrace }) => type ?? value ?? stacktrace);
}
function thrownLast(exceptions) {
  const isRoot = ({ mechanism }) => fields(mechanism).exception_id === 0;
  const isLinked = exceptions.some(({ mechanism }) => fields(mechanism).parent_id === 0);
  if (!isLinked) return exceptions;
  return [...exceptions.filter((exception) => !isRoot(exception)), ...exceptions.filter(isRoot)];
}
function readThread(thread) {
  return {
    id: text(thread.id),
    crashed: thread.crashed === true,
    current: thread.current === true,
    frames: readFrames(thread.stacktrace)
  };
}
function readFrames(stacktrace) {
  return list(fields(stacktrace).frames).filter(isFields).map(readFrame);
}
function readFrame(frame) {
  const line = count(frame.lineno ?? frame.lineNo);
  const absPath = text(frame.abs_path ?? frame.absPath);
  const filename = text(frame.filename);
  return {
    // Sentry fills each of these from the other when it stores an event.
    filename: filename ?? absPath,
    absPath: absPath ?? filename,
    module: text(frame.module),
    function: text(frame.function),
    // Native and some Java frames say 0 for "unknown".
    line: line === 0 ? null : line,
    column: count(frame.colno ?? frame.colNo),
    inApp: flag(frame.in_app ?? frame.inApp),
    source: readSource(frame, line),
    variables: filledFields(frame.vars),
    path: null
  };
}
function readSource(frame, line) {
  const numbered = Array.isArray(frame.context) ? list(frame.context) : numberLines(frame, line);
  return numbered.flatMap((entry) => {
    const [number, content] = list(entry);
    const at = count(number);
    return at && typeof content === "string" ? [{ line: at, text: content }] : [];
  });
}
function numberLines(frame, line) {
  if (!line) return [];
  const before = list(frame.pre_context);
  const lines = [...before, frame.context_line, ...list(frame.post_context)];
  return lines.map((content, index) => [line - before.length + index, content]);
}

// packages/sentry-client/src/event/read-message.ts
function readMessage(entry) {
  if (!isFields(entry)) return text(entry);
  const formatted = text(entry.formatted);
  if (formatted !== null) return formatted;
  const named = new Map(Object.entries(fields(entry.params)));
  const positional = list(entry.params);
  let next = 0;
  const fill = (placeholder, name) => {
    const parameter = name === void 0 ? positional[next++] : named.get(name);
    if (name !== void 0) named.delete(name);
    return text(parameter) ?? placeholder;
  };
  return text(entry.message)?.replace(/%(?:\((\w+)\))?[sdr]/g, fill) ?? null;
}

// packages/sentry-client/src/event/read-request.ts
function readRequest(value) {
  const request = filledFields(value);
  if (!request) return null;
  const headers = pairs(request.headers).filter(([name]) => !/^(set-)?cookie$/i.test(name));
  return {
    method: text(request.method)?.toUpperCase() ?? null,
    url: withQuery(text(request.url), request.query_string ?? request.query),
    headers: Object.fromEntries(headers),
    body: readBody(request.data)
  };
}
function withQuery(url, query) {
  if (url === null || url.includes("?")) return url;
  const search = new URLSearchParams(typeof query === "string" ? query : pairs(query)).toString();
  return search === "" ? url : url.replace(/#|$/, (end) => `?${search}${end}`);
}
function readBody(body) {
  if (typeof body !== "string") return body ?? null;
  const parsed = tryParseJson(body);
  return isFields(parsed) || Array.isArray(parsed) ? parsed : text(body);
}

// packages/sentry-client/src/event/read-event.ts
var UNTITLED = "<unlabeled event>";
var MAX_TITLE_LENGTH = 256;
var OMITTED_TAGS = /^(environment|level|release|transaction|user(\..*)?)$/;
function readEvent(written) {
  const event = "entries" in written || "eventID" in written ? toRawLayout(written) : written;
  const tags = readTags(event);
  const tagged = (name) => text(event[name]) ?? text(tags.get(name));
  const exceptions = readExceptions(event);
  const message = readMessage(event.logentry) ?? readMessage(event.message);
  const flags = readFlags(event);
  const evidence = values(fields(event.occurrence).evidenceDisplay).map((it) => [
    it.name,
    it.value
  ]);
  return {
    id: text(event.event_id)?.replaceAll("-", "").toLowerCase() ?? null,
    title: text(event.title) ?? makeTitle(exceptions.at(-1), message),
    platform: text(event.platform),
    level: tagged("level"),
    message,
    timestamp: time(event.timestamp) ?? time(event.datetime),
    environment: tagged("environment"),
    transaction: tagged("transaction"),
    release: readRelease(fields(event.release), tagged("release")),
    exceptions,
    breadcrumbs: values(event.breadcrumbs).map((crumb) => ({
      category: text(crumb.category),
      level: text(crumb.level),
      message: text(crumb.message),
      data: filledFields(crumb.data)
    })),
    request: readRequest(event.request),
    tags: Object.fromEntries([...tags].filter(([name]) => !OMITTED_TAGS.test(name))),
    extra: { ...Object.fromEntries(pairs(evidence)), ...fields(event.extra) },
    ...flags.length > 0 && { flags: Object.fromEntries(flags) }
  };
}
function readFlags(event) {
  const latest = /* @__PURE__ */ new Map();
  for (const { flag: flag2, result } of values(fields(event.contexts).flags).toReversed()) {
    const name = text(flag2);
    if (name !== null && !latest.has(name)) latest.set(name, result ?? null);
  }
  return [...latest];
}
function toRawLayout(event) {
  const entries = new Map(values(event.entries).map(({ type, data }) => [type, data]));
  const hasMessage = !entries.has("exception") && event.message !== UNTITLED;
  return {
    ...event,
    event_id: event.eventID ?? event.id,
    timestamp: event.dateCreated,
    extra: event.context,
    message: hasMessage ? event.message : null,
    logentry: entries.get("message"),
    exception: entries.get("exception"),
    threads: entries.get("threads"),
    stacktrace: entries.get("stacktrace"),
    breadcrumbs: entries.get("breadcrumbs"),
    request: entries.get("request")
  };
}
function readTags(event) {
  const derived = ["runtime", "browser", "os"].flatMap((key) => {
    const context = fields(fields(event.contexts)[key]);
    const name = text(context.name);
    return name === null ? [] : [[key, `${name} ${text(context.version) ?? ""}`.trim()]];
  });
  const tags = [...derived, ...pairs(event.tags)];
  return new Map(tags.map(([name, value]) => [name.replace(/^sentry:/, ""), value]));
}
function makeTitle(thrown, message) {
  const firstLine = (lines) => lines?.trim().split("\n", 1)[0];
  const exception = [thrown?.type, firstLine(thrown?.value)].filter(Boolean).join(": ");
  const title = [exception, firstLine(message)].find(Boolean) ?? UNTITLED;
  return oneLine(title, MAX_TITLE_LENGTH);
}
function readRelease(release, name) {
  const version = text(release.version) ?? name;
  if (version === null) return null;
  const commits = [version, release.ref, fields(release.lastCommit).id].map(commitIn);
  const first = commits.find((commit) => commit !== null);
  const inFull = first && commits.find((commit) => commit?.length === 40 && commit.startsWith(first));
  return { version, commit: inFull ?? first ?? null };
}
function commitIn(name) {
  const hash = /(?:^|[@+])([\da-f]{7,40})$/i.exec(text(name) ?? "")?.[1]?.toLowerCase();
  return hash !== void 0 && (hash.length === 40 || /[a-f]/.test(hash)) ? hash : null;
}

// packages/sentry-client/src/event/read-event-file.ts
var MAX_EVENT_BYTES = 20 * 1024 * 1024;
function readEventFile(bytes, name) {
  if (bytes.length > MAX_EVENT_BYTES) {
    throw new BugbotError(
      "setup",
      `${name} is larger than 20 MB, the limit for an event. Check that it holds one event, and remove large values from it.`
    );
  }
  const json = decodeText(bytes);
  if (json.trim() === "") {
    throw new BugbotError(
      "setup",
      `${name} is empty. Save the event's JSON link from Sentry in it.`
    );
  }
  const otherFormat = describeOtherFormat(bytes, json);
  if (otherFormat) throw new BugbotError("setup", `${name} ${otherFormat}.`);
  const written = findEvent(parseJson(json, name), name);
  const event = readEvent(written);
  const digest = createHash("sha256").update(event.id ?? JSON.stringify(event));
  const issue = {
    id: null,
    shortId: `EVENT-${digest.digest("hex").slice(0, 8).toUpperCase()}`,
    project: "local",
    title: event.title,
    url: webUrl(written.web_url),
    events: null,
    users: null,
    firstSeen: null,
    lastSeen: event.timestamp
  };
  return { issue, event, sentryIssue: text(written.groupID) ?? text(written.issue_id) };
}

// packages/sentry-client/src/api/api-root.ts
var API_PATH = "/api/0/";
function apiRoot(address) {
  const url = URL.canParse(address) ? new URL(address) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username !== "" || url.password !== "") {
    throw new BugbotError(
      "setup",
      "sentry-url is not the address of a Sentry server. Give one such as https://sentry.io: with its scheme, with no password, and not a DSN."
    );
  }
  const prefix = url.pathname.split("/").filter(Boolean).join("/");
  const path = prefix === "" ? "" : `/${prefix}`.replace(/\/api\/0$/, "");
  return new URL(url.origin + path + API_PATH);
}
function movedRoot(root, named) {
  const isSaas = ({ origin }) => /^https:\/\/([\w-]+\.)*sentry\.io$/.test(origin);
  const isUpgrade = named.origin === `https://${root.host}`;
  const mayMove = isUpgrade || isSaas(root) && isSaas(named);
  return mayMove ? new URL(named.origin + root.pathname) : root;
}

// packages/sentry-client/src/api/send.ts
import { setTimeout as sleep } from "node:timers/promises";

// node_modules/ky/distribution/errors/HTTPError.js
var HTTPError = class extends Error {
  response;
  request;
  options;
  constructor(response, request, options) {
    const code = response.status || response.status === 0 ? response.status : "";
    const title = response.statusText ?? "";
    const status = `${code} ${title}`.trim();
    const reason = status ? `status code ${status}` : "an unknown error";
    super(`Request failed with ${reason}: ${request.method} ${request.url}`);
    this.name = "HTTPError";
    this.response = response;
    this.request = request;
    this.options = options;
  }
};

// node_modules/ky/distribution/errors/NonError.js
var NonError = class extends Error {
  name = "NonError";
  value;
  constructor(value) {
    let message = "Non-error value was thrown";
    try {
      if (typeof value === "string") {
        message = value;
      } else if (value && typeof value === "object" && "message" in value && typeof value.message === "string") {
        message = value.message;
      }
    } catch {
    }
    super(message);
    this.value = value;
  }
};

// node_modules/ky/distribution/errors/ForceRetryError.js
var ForceRetryError = class extends Error {
  name = "ForceRetryError";
  customDelay;
  code;
  customRequest;
  constructor(options) {
    const cause = options?.cause ? options.cause instanceof Error ? options.cause : new NonError(options.cause) : void 0;
    super(options?.code ? `Forced retry: ${options.code}` : "Forced retry", cause ? { cause } : void 0);
    this.customDelay = options?.delay;
    this.code = options?.code;
    this.customRequest = options?.request;
  }
};

// node_modules/ky/distribution/core/constants.js
var supportsRequestStreams = (() => {
  let duplexAccessed = false;
  let hasContentType = false;
  const supportsReadableStream = typeof globalThis.ReadableStream === "function";
  const supportsRequest = typeof globalThis.Request === "function";
  if (supportsReadableStream && supportsRequest) {
    try {
      hasContentType = new globalThis.Request("https://empty.invalid", {
        body: new globalThis.ReadableStream(),
        method: "POST",
        // @ts-expect-error - Types are outdated.
        get duplex() {
          duplexAccessed = true;
          return "half";
        }
      }).headers.has("Content-Type");
    } catch (error) {
      if (error instanceof Error && error.message === "unsupported BodyInit type") {
        return false;
      }
      throw error;
    }
  }
  return duplexAccessed && !hasContentType;
})();
var supportsAbortController = typeof globalThis.AbortController === "function";
var supportsAbortSignal = typeof globalThis.AbortSignal === "function" && typeof globalThis.AbortSignal.any === "function";
var supportsResponseStreams = typeof globalThis.ReadableStream === "function";
var supportsFormData = typeof globalThis.FormData === "function";
var requestMethods = ["get", "post", "put", "patch", "head", "delete"];
var validate = () => void 0;
validate();
var responseTypes = {
  json: "application/json",
  text: "text/*",
  formData: "multipart/form-data",
  arrayBuffer: "*/*",
  blob: "*/*",
  // Supported in modern Fetch implementations (for example, browsers and recent Node.js/undici).
  // We still feature-check at runtime before exposing the shortcut.
  bytes: "*/*"
};
var maxSafeTimeout = 2147483647;
var usualFormBoundarySize = new TextEncoder().encode("------WebKitFormBoundaryaxpyiPgbbPti10Rw").length;
var stop = /* @__PURE__ */ Symbol("stop");
var RetryMarker = class {
  options;
  constructor(options) {
    this.options = options;
  }
};
var retry = (options) => new RetryMarker(options);
var kyOptionKeys = {
  json: true,
  parseJson: true,
  stringifyJson: true,
  searchParams: true,
  prefixUrl: true,
  retry: true,
  timeout: true,
  hooks: true,
  throwHttpErrors: true,
  onDownloadProgress: true,
  onUploadProgress: true,
  fetch: true,
  context: true
};
var vendorSpecificOptions = {
  next: true
  // Next.js cache revalidation (revalidate, tags)
};
var requestOptionsRegistry = {
  method: true,
  headers: true,
  body: true,
  mode: true,
  credentials: true,
  cache: true,
  redirect: true,
  referrer: true,
  referrerPolicy: true,
  integrity: true,
  keepalive: true,
  signal: true,
  window: true,
  duplex: true
};

// node_modules/ky/distribution/utils/body.js
var getBodySize = (body) => {
  if (!body) {
    return 0;
  }
  if (body instanceof FormData) {
    let size = 0;
    for (const [key, value] of body) {
      size += usualFormBoundarySize;
      size += new TextEncoder().encode(`Content-Disposition: form-data; name="${key}"`).length;
      size += typeof value === "string" ? new TextEncoder().encode(value).length : value.size;
    }
    return size;
  }
  if (body instanceof Blob) {
    return body.size;
  }
  if (body instanceof ArrayBuffer) {
    return body.byteLength;
  }
  if (typeof body === "string") {
    return new TextEncoder().encode(body).length;
  }
  if (body instanceof URLSearchParams) {
    return new TextEncoder().encode(body.toString()).length;
  }
  if ("byteLength" in body) {
    return body.byteLength;
  }
  if (typeof body === "object" && body !== null) {
    try {
      const jsonString = JSON.stringify(body);
      return new TextEncoder().encode(jsonString).length;
    } catch {
      return 0;
    }
  }
  return 0;
};
var withProgress = (stream, totalBytes, onProgress) => {
  let previousChunk;
  let transferredBytes = 0;
  return stream.pipeThrough(new TransformStream({
    transform(currentChunk, controller) {
      controller.enqueue(currentChunk);
      if (previousChunk) {
        transferredBytes += previousChunk.byteLength;
        let percent = totalBytes === 0 ? 0 : transferredBytes / totalBytes;
        if (percent >= 1) {
          percent = 1 - Number.EPSILON;
        }
        onProgress?.({ percent, totalBytes: Math.max(totalBytes, transferredBytes), transferredBytes }, previousChunk);
      }
      previousChunk = currentChunk;
    },
    flush() {
      if (previousChunk) {
        transferredBytes += previousChunk.byteLength;
        onProgress?.({ percent: 1, totalBytes: Math.max(totalBytes, transferredBytes), transferredBytes }, previousChunk);
      }
    }
  }));
};
var streamResponse = (response, onDownloadProgress) => {
  if (!response.body) {
    return response;
  }
  if (response.status === 204) {
    return new Response(null, {
      status: response.status,
      statusText: response.statusText,
      headers: response.headers
    });
  }
  const totalBytes = Math.max(0, Number(response.headers.get("content-length")) || 0);
  return new Response(withProgress(response.body, totalBytes, onDownloadProgress), {
    status: response.status,
    statusText: response.statusText,
    headers: response.headers
  });
};
var streamRequest = (request, onUploadProgress, originalBody) => {
  if (!request.body) {
    return request;
  }
  const totalBytes = getBodySize(originalBody ?? request.body);
  return new Request(request, {
    // @ts-expect-error - Types are outdated.
    duplex: "half",
    body: withProgress(request.body, totalBytes, onUploadProgress)
  });
};

// node_modules/ky/distribution/utils/is.js
var isObject = (value) => value !== null && typeof value === "object";

// node_modules/ky/distribution/utils/merge.js
var validateAndMerge = (...sources) => {
  for (const source of sources) {
    if ((!isObject(source) || Array.isArray(source)) && source !== void 0) {
      throw new TypeError("The `options` argument must be an object");
    }
  }
  return deepMerge({}, ...sources);
};
var mergeHeaders = (source1 = {}, source2 = {}) => {
  const result = new globalThis.Headers(source1);
  const isHeadersInstance = source2 instanceof globalThis.Headers;
  const source = new globalThis.Headers(source2);
  for (const [key, value] of source.entries()) {
    if (isHeadersInstance && value === "undefined" || value === void 0) {
      result.delete(key);
    } else {
      result.set(key, value);
    }
  }
  return result;
};
function newHookValue(original, incoming, property) {
  return Object.hasOwn(incoming, property) && incoming[property] === void 0 ? [] : deepMerge(original[property] ?? [], incoming[property] ?? []);
}
var mergeHooks = (original = {}, incoming = {}) => ({
  beforeRequest: newHookValue(original, incoming, "beforeRequest"),
  beforeRetry: newHookValue(original, incoming, "beforeRetry"),
  afterResponse: newHookValue(original, incoming, "afterResponse"),
  beforeError: newHookValue(original, incoming, "beforeError")
});
var appendSearchParameters = (target, source) => {
  const result = new URLSearchParams();
  for (const input of [target, source]) {
    if (input === void 0) {
      continue;
    }
    if (input instanceof URLSearchParams) {
      for (const [key, value] of input.entries()) {
        result.append(key, value);
      }
    } else if (Array.isArray(input)) {
      for (const pair of input) {
        if (!Array.isArray(pair) || pair.length !== 2) {
          throw new TypeError("Array search parameters must be provided in [[key, value], ...] format");
        }
        result.append(String(pair[0]), String(pair[1]));
      }
    } else if (isObject(input)) {
      for (const [key, value] of Object.entries(input)) {
        if (value !== void 0) {
          result.append(key, String(value));
        }
      }
    } else {
      const parameters = new URLSearchParams(input);
      for (const [key, value] of parameters.entries()) {
        result.append(key, value);
      }
    }
  }
  return result;
};
var deepMerge = (...sources) => {
  let returnValue = {};
  let headers = {};
  let hooks = {};
  let searchParameters2;
  const signals = [];
  for (const source of sources) {
    if (Array.isArray(source)) {
      if (!Array.isArray(returnValue)) {
        returnValue = [];
      }
      returnValue = [...returnValue, ...source];
    } else if (isObject(source)) {
      for (let [key, value] of Object.entries(source)) {
        if (key === "signal" && value instanceof globalThis.AbortSignal) {
          signals.push(value);
          continue;
        }
        if (key === "context") {
          if (value !== void 0 && value !== null && (!isObject(value) || Array.isArray(value))) {
            throw new TypeError("The `context` option must be an object");
          }
          returnValue = {
            ...returnValue,
            context: value === void 0 || value === null ? {} : { ...returnValue.context, ...value }
          };
          continue;
        }
        if (key === "searchParams") {
          if (value === void 0 || value === null) {
            searchParameters2 = void 0;
          } else {
            searchParameters2 = searchParameters2 === void 0 ? value : appendSearchParameters(searchParameters2, value);
          }
          continue;
        }
        if (isObject(value) && key in returnValue) {
          value = deepMerge(returnValue[key], value);
        }
        returnValue = { ...returnValue, [key]: value };
      }
      if (isObject(source.hooks)) {
        hooks = mergeHooks(hooks, source.hooks);
        returnValue.hooks = hooks;
      }
      if (isObject(source.headers)) {
        headers = mergeHeaders(headers, source.headers);
        returnValue.headers = headers;
      }
    }
  }
  if (searchParameters2 !== void 0) {
    returnValue.searchParams = searchParameters2;
  }
  if (signals.length > 0) {
    if (signals.length === 1) {
      returnValue.signal = signals[0];
    } else if (supportsAbortSignal) {
      returnValue.signal = AbortSignal.any(signals);
    } else {
      returnValue.signal = signals.at(-1);
    }
  }
  return returnValue;
};

// node_modules/ky/distribution/utils/normalize.js
var normalizeRequestMethod = (input) => requestMethods.includes(input) ? input.toUpperCase() : input;
var retryMethods = ["get", "put", "head", "delete", "options", "trace"];
var retryStatusCodes = [408, 413, 429, 500, 502, 503, 504];
var retryAfterStatusCodes = [413, 429, 503];
var defaultRetryOptions = {
  limit: 2,
  methods: retryMethods,
  statusCodes: retryStatusCodes,
  afterStatusCodes: retryAfterStatusCodes,
  maxRetryAfter: Number.POSITIVE_INFINITY,
  backoffLimit: Number.POSITIVE_INFINITY,
  delay: (attemptCount) => 0.3 * 2 ** (attemptCount - 1) * 1e3,
  jitter: void 0,
  retryOnTimeout: false
};
var normalizeRetryOptions = (retry2 = {}) => {
  if (typeof retry2 === "number") {
    return {
      ...defaultRetryOptions,
      limit: retry2
    };
  }
  if (retry2.methods && !Array.isArray(retry2.methods)) {
    throw new Error("retry.methods must be an array");
  }
  retry2.methods &&= retry2.methods.map((method) => method.toLowerCase());
  if (retry2.statusCodes && !Array.isArray(retry2.statusCodes)) {
    throw new Error("retry.statusCodes must be an array");
  }
  const normalizedRetry = Object.fromEntries(Object.entries(retry2).filter(([, value]) => value !== void 0));
  return {
    ...defaultRetryOptions,
    ...normalizedRetry
  };
};

// node_modules/ky/distribution/errors/TimeoutError.js
var TimeoutError = class extends Error {
  request;
  constructor(request) {
    super(`Request timed out: ${request.method} ${request.url}`);
    this.name = "TimeoutError";
    this.request = request;
  }
};

// node_modules/ky/distribution/utils/timeout.js
async function timeout(request, init, abortController, options) {
  return new Promise((resolve, reject) => {
    const timeoutId = setTimeout(() => {
      if (abortController) {
        abortController.abort();
      }
      reject(new TimeoutError(request));
    }, options.timeout);
    void options.fetch(request, init).then(resolve).catch(reject).then(() => {
      clearTimeout(timeoutId);
    });
  });
}

// node_modules/ky/distribution/utils/delay.js
async function delay(ms, { signal }) {
  return new Promise((resolve, reject) => {
    if (signal) {
      signal.throwIfAborted();
      signal.addEventListener("abort", abortHandler, { once: true });
    }
    function abortHandler() {
      clearTimeout(timeoutId);
      reject(signal.reason);
    }
    const timeoutId = setTimeout(() => {
      signal?.removeEventListener("abort", abortHandler);
      resolve();
    }, ms);
  });
}

// node_modules/ky/distribution/utils/options.js
var findUnknownOptions = (request, options) => {
  const unknownOptions = {};
  for (const key in options) {
    if (!Object.hasOwn(options, key)) {
      continue;
    }
    if (!(key in requestOptionsRegistry) && !(key in kyOptionKeys) && (!(key in request) || key in vendorSpecificOptions)) {
      unknownOptions[key] = options[key];
    }
  }
  return unknownOptions;
};
var hasSearchParameters = (search) => {
  if (search === void 0) {
    return false;
  }
  if (Array.isArray(search)) {
    return search.length > 0;
  }
  if (search instanceof URLSearchParams) {
    return search.size > 0;
  }
  if (typeof search === "object") {
    return Object.keys(search).length > 0;
  }
  if (typeof search === "string") {
    return search.trim().length > 0;
  }
  return Boolean(search);
};

// node_modules/ky/distribution/utils/type-guards.js
function isHTTPError(error) {
  return error instanceof HTTPError || error?.name === HTTPError.name;
}
function isTimeoutError(error) {
  return error instanceof TimeoutError || error?.name === TimeoutError.name;
}

// node_modules/ky/distribution/core/Ky.js
var Ky = class _Ky {
  static create(input, options) {
    const ky2 = new _Ky(input, options);
    const function_ = async () => {
      if (typeof ky2.#options.timeout === "number" && ky2.#options.timeout > maxSafeTimeout) {
        throw new RangeError(`The \`timeout\` option cannot be greater than ${maxSafeTimeout}`);
      }
      await Promise.resolve();
      let response = await ky2.#fetch();
      for (const hook of ky2.#options.hooks.afterResponse) {
        const clonedResponse = ky2.#decorateResponse(response.clone());
        let modifiedResponse;
        try {
          modifiedResponse = await hook(ky2.request, ky2.#getNormalizedOptions(), clonedResponse, { retryCount: ky2.#retryCount });
        } catch (error) {
          ky2.#cancelResponseBody(clonedResponse);
          ky2.#cancelResponseBody(response);
          throw error;
        }
        if (modifiedResponse instanceof RetryMarker) {
          ky2.#cancelResponseBody(clonedResponse);
          ky2.#cancelResponseBody(response);
          throw new ForceRetryError(modifiedResponse.options);
        }
        const nextResponse = modifiedResponse instanceof globalThis.Response ? modifiedResponse : response;
        if (clonedResponse !== nextResponse) {
          ky2.#cancelResponseBody(clonedResponse);
        }
        if (response !== nextResponse) {
          ky2.#cancelResponseBody(response);
        }
        response = nextResponse;
      }
      ky2.#decorateResponse(response);
      if (!response.ok && (typeof ky2.#options.throwHttpErrors === "function" ? ky2.#options.throwHttpErrors(response.status) : ky2.#options.throwHttpErrors)) {
        let error = new HTTPError(response, ky2.request, ky2.#getNormalizedOptions());
        for (const hook of ky2.#options.hooks.beforeError) {
          error = await hook(error, { retryCount: ky2.#retryCount });
        }
        throw error;
      }
      if (ky2.#options.onDownloadProgress) {
        if (typeof ky2.#options.onDownloadProgress !== "function") {
          throw new TypeError("The `onDownloadProgress` option must be a function");
        }
        if (!supportsResponseStreams) {
          throw new Error("Streams are not supported in your environment. `ReadableStream` is missing.");
        }
        const progressResponse = response.clone();
        ky2.#cancelResponseBody(response);
        return streamResponse(progressResponse, ky2.#options.onDownloadProgress);
      }
      return response;
    };
    const result = ky2.#retry(function_).finally(() => {
      const originalRequest = ky2.#originalRequest;
      ky2.#cancelBody(originalRequest?.body ?? void 0);
      ky2.#cancelBody(ky2.request.body ?? void 0);
    });
    for (const [type, mimeType] of Object.entries(responseTypes)) {
      if (type === "bytes" && typeof globalThis.Response?.prototype?.bytes !== "function") {
        continue;
      }
      result[type] = async () => {
        ky2.request.headers.set("accept", ky2.request.headers.get("accept") || mimeType);
        const response = await result;
        if (type === "json") {
          if (response.status === 204) {
            return "";
          }
          const text2 = await response.text();
          if (text2 === "") {
            return "";
          }
          if (options.parseJson) {
            return options.parseJson(text2);
          }
          return JSON.parse(text2);
        }
        return response[type]();
      };
    }
    return result;
  }
  // eslint-disable-next-line unicorn/prevent-abbreviations
  static #normalizeSearchParams(searchParams) {
    if (searchParams && typeof searchParams === "object" && !Array.isArray(searchParams) && !(searchParams instanceof URLSearchParams)) {
      return Object.fromEntries(Object.entries(searchParams).filter(([, value]) => value !== void 0));
    }
    return searchParams;
  }
  request;
  #abortController;
  #retryCount = 0;
  // eslint-disable-next-line @typescript-eslint/prefer-readonly -- False positive: #input is reassigned on line 202
  #input;
  #options;
  #originalRequest;
  #userProvidedAbortSignal;
  #cachedNormalizedOptions;
  // eslint-disable-next-line complexity
  constructor(input, options = {}) {
    this.#input = input;
    this.#options = {
      ...options,
      headers: mergeHeaders(this.#input.headers, options.headers),
      hooks: mergeHooks({
        beforeRequest: [],
        beforeRetry: [],
        beforeError: [],
        afterResponse: []
      }, options.hooks),
      method: normalizeRequestMethod(options.method ?? this.#input.method ?? "GET"),
      // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
      prefixUrl: String(options.prefixUrl || ""),
      retry: normalizeRetryOptions(options.retry),
      throwHttpErrors: options.throwHttpErrors ?? true,
      timeout: options.timeout ?? 1e4,
      fetch: options.fetch ?? globalThis.fetch.bind(globalThis),
      context: options.context ?? {}
    };
    if (typeof this.#input !== "string" && !(this.#input instanceof URL || this.#input instanceof globalThis.Request)) {
      throw new TypeError("`input` must be a string, URL, or Request");
    }
    if (this.#options.prefixUrl && typeof this.#input === "string") {
      if (this.#input.startsWith("/")) {
        throw new Error("`input` must not begin with a slash when using `prefixUrl`");
      }
      if (!this.#options.prefixUrl.endsWith("/")) {
        this.#options.prefixUrl += "/";
      }
      this.#input = this.#options.prefixUrl + this.#input;
    }
    if (supportsAbortController && supportsAbortSignal) {
      this.#userProvidedAbortSignal = this.#options.signal ?? this.#input.signal;
      this.#abortController = new globalThis.AbortController();
      this.#options.signal = this.#userProvidedAbortSignal ? AbortSignal.any([this.#userProvidedAbortSignal, this.#abortController.signal]) : this.#abortController.signal;
    }
    if (supportsRequestStreams) {
      this.#options.duplex = "half";
    }
    if (this.#options.json !== void 0) {
      this.#options.body = this.#options.stringifyJson?.(this.#options.json) ?? JSON.stringify(this.#options.json);
      this.#options.headers.set("content-type", this.#options.headers.get("content-type") ?? "application/json");
    }
    const userProvidedContentType = options.headers && new globalThis.Headers(options.headers).has("content-type");
    if (this.#input instanceof globalThis.Request && (supportsFormData && this.#options.body instanceof globalThis.FormData || this.#options.body instanceof URLSearchParams) && !userProvidedContentType) {
      this.#options.headers.delete("content-type");
    }
    this.request = new globalThis.Request(this.#input, this.#options);
    if (hasSearchParameters(this.#options.searchParams)) {
      const textSearchParams = typeof this.#options.searchParams === "string" ? this.#options.searchParams.replace(/^\?/, "") : new URLSearchParams(_Ky.#normalizeSearchParams(this.#options.searchParams)).toString();
      const searchParams = "?" + textSearchParams;
      const url = this.request.url.replace(/(?:\?.*?)?(?=#|$)/, searchParams);
      this.request = new globalThis.Request(url, this.#options);
    }
    if (this.#options.onUploadProgress) {
      if (typeof this.#options.onUploadProgress !== "function") {
        throw new TypeError("The `onUploadProgress` option must be a function");
      }
      if (!supportsRequestStreams) {
        throw new Error("Request streams are not supported in your environment. The `duplex` option for `Request` is not available.");
      }
      this.request = this.#wrapRequestWithUploadProgress(this.request, this.#options.body ?? void 0);
    }
  }
  #calculateDelay() {
    const retryDelay = this.#options.retry.delay(this.#retryCount);
    let jitteredDelay = retryDelay;
    if (this.#options.retry.jitter === true) {
      jitteredDelay = Math.random() * retryDelay;
    } else if (typeof this.#options.retry.jitter === "function") {
      jitteredDelay = this.#options.retry.jitter(retryDelay);
      if (!Number.isFinite(jitteredDelay) || jitteredDelay < 0) {
        jitteredDelay = retryDelay;
      }
    }
    const backoffLimit = this.#options.retry.backoffLimit ?? Number.POSITIVE_INFINITY;
    return Math.min(backoffLimit, jitteredDelay);
  }
  async #calculateRetryDelay(error) {
    this.#retryCount++;
    if (this.#retryCount > this.#options.retry.limit) {
      throw error;
    }
    const errorObject = error instanceof Error ? error : new NonError(error);
    if (errorObject instanceof ForceRetryError) {
      return errorObject.customDelay ?? this.#calculateDelay();
    }
    if (!this.#options.retry.methods.includes(this.request.method.toLowerCase())) {
      throw error;
    }
    if (this.#options.retry.shouldRetry !== void 0) {
      const result = await this.#options.retry.shouldRetry({ error: errorObject, retryCount: this.#retryCount });
      if (result === false) {
        throw error;
      }
      if (result === true) {
        return this.#calculateDelay();
      }
    }
    if (isTimeoutError(error) && !this.#options.retry.retryOnTimeout) {
      throw error;
    }
    if (isHTTPError(error)) {
      if (!this.#options.retry.statusCodes.includes(error.response.status)) {
        throw error;
      }
      const retryAfter = error.response.headers.get("Retry-After") ?? error.response.headers.get("RateLimit-Reset") ?? error.response.headers.get("X-RateLimit-Retry-After") ?? error.response.headers.get("X-RateLimit-Reset") ?? error.response.headers.get("X-Rate-Limit-Reset");
      if (retryAfter && this.#options.retry.afterStatusCodes.includes(error.response.status)) {
        let after = Number(retryAfter) * 1e3;
        if (Number.isNaN(after)) {
          after = Date.parse(retryAfter) - Date.now();
        } else if (after >= Date.parse("2024-01-01")) {
          after -= Date.now();
        }
        const max = this.#options.retry.maxRetryAfter ?? after;
        return after < max ? after : max;
      }
      if (error.response.status === 413) {
        throw error;
      }
    }
    return this.#calculateDelay();
  }
  #decorateResponse(response) {
    if (this.#options.parseJson) {
      response.json = async () => this.#options.parseJson(await response.text());
    }
    return response;
  }
  #cancelBody(body) {
    if (!body) {
      return;
    }
    void body.cancel().catch(() => void 0);
  }
  #cancelResponseBody(response) {
    this.#cancelBody(response.body ?? void 0);
  }
  async #retry(function_) {
    try {
      return await function_();
    } catch (error) {
      const ms = Math.min(await this.#calculateRetryDelay(error), maxSafeTimeout);
      if (this.#retryCount < 1) {
        throw error;
      }
      await delay(ms, this.#userProvidedAbortSignal ? { signal: this.#userProvidedAbortSignal } : {});
      if (error instanceof ForceRetryError && error.customRequest) {
        const managedRequest = this.#options.signal ? new globalThis.Request(error.customRequest, { signal: this.#options.signal }) : new globalThis.Request(error.customRequest);
        this.#assignRequest(managedRequest);
      }
      for (const hook of this.#options.hooks.beforeRetry) {
        const hookResult = await hook({
          request: this.request,
          options: this.#getNormalizedOptions(),
          error,
          retryCount: this.#retryCount
        });
        if (hookResult instanceof globalThis.Request) {
          this.#assignRequest(hookResult);
          break;
        }
        if (hookResult instanceof globalThis.Response) {
          return hookResult;
        }
        if (hookResult === stop) {
          return;
        }
      }
      return this.#retry(function_);
    }
  }
  async #fetch() {
    if (this.#abortController?.signal.aborted) {
      this.#abortController = new globalThis.AbortController();
      this.#options.signal = this.#userProvidedAbortSignal ? AbortSignal.any([this.#userProvidedAbortSignal, this.#abortController.signal]) : this.#abortController.signal;
      this.request = new globalThis.Request(this.request, { signal: this.#options.signal });
    }
    for (const hook of this.#options.hooks.beforeRequest) {
      const result = await hook(this.request, this.#getNormalizedOptions(), { retryCount: this.#retryCount });
      if (result instanceof Response) {
        return result;
      }
      if (result instanceof globalThis.Request) {
        this.#assignRequest(result);
        break;
      }
    }
    const nonRequestOptions = findUnknownOptions(this.request, this.#options);
    this.#originalRequest = this.request;
    this.request = this.#originalRequest.clone();
    if (this.#options.timeout === false) {
      return this.#options.fetch(this.#originalRequest, nonRequestOptions);
    }
    return timeout(this.#originalRequest, nonRequestOptions, this.#abortController, this.#options);
  }
  #getNormalizedOptions() {
    if (!this.#cachedNormalizedOptions) {
      const { hooks, ...normalizedOptions } = this.#options;
      this.#cachedNormalizedOptions = Object.freeze(normalizedOptions);
    }
    return this.#cachedNormalizedOptions;
  }
  #assignRequest(request) {
    this.#cachedNormalizedOptions = void 0;
    this.request = this.#wrapRequestWithUploadProgress(request);
  }
  #wrapRequestWithUploadProgress(request, originalBody) {
    if (!this.#options.onUploadProgress || !request.body) {
      return request;
    }
    return streamRequest(request, this.#options.onUploadProgress, originalBody ?? this.#options.body ?? void 0);
  }
};

// node_modules/ky/distribution/index.js
var createInstance = (defaults) => {
  const ky2 = (input, options) => Ky.create(input, validateAndMerge(defaults, options));
  for (const method of requestMethods) {
    ky2[method] = (input, options) => Ky.create(input, validateAndMerge(defaults, options, { method }));
  }
  ky2.create = (newDefaults) => createInstance(validateAndMerge(newDefaults));
  ky2.extend = (newDefaults) => {
    if (typeof newDefaults === "function") {
      newDefaults = newDefaults(defaults ?? {});
    }
    return createInstance(validateAndMerge(defaults, newDefaults));
  };
  ky2.stop = stop;
  ky2.retry = retry;
  return ky2;
};
var ky = createInstance();
var distribution_default = ky;

// packages/sentry-client/src/api/send.ts
var ANSWER_TIMEOUT_MS = 3e4;
var TOTAL_TIMEOUT_MS = 3e5;
var PATIENT = { retries: 5, maxWaitMs: 6e4 };
var BRIEF = { retries: 2, maxWaitMs: 3e3 };
var FAILURE_RETRIES = 2;
async function send(url, json, sender) {
  const timeout2 = AbortSignal.timeout(TOTAL_TIMEOUT_MS);
  timeout2.addEventListener("abort", () => void 0);
  const signal = sender.signal ? AbortSignal.any([sender.signal, timeout2]) : timeout2;
  const { status, headers, body } = await sendWithRetries(url, json, { ...sender, signal });
  return { status, headers, body: body && body.pipeThrough(new TransformStream(), { signal }) };
}
async function sendWithRetries(url, json, sender) {
  const { signal } = sender;
  const isRead = json === void 0;
  const { retries, maxWaitMs } = sender.isBrief ? BRIEF : PATIENT;
  try {
    return await distribution_default(url, {
      method: isRead ? "get" : "post",
      json,
      headers: { authorization: `Bearer ${sender.token}`, accept: "application/json" },
      redirect: "manual",
      signal,
      timeout: ANSWER_TIMEOUT_MS,
      throwHttpErrors: (status) => status === 429 || status >= 500,
      retry: {
        limit: retries,
        methods: ["get", "post"],
        backoffLimit: 1e3,
        shouldRetry({ error, retryCount }) {
          const wait = rateLimitWait(error, sender.now);
          if (wait !== null) return wait <= maxWaitMs;
          return isRead && retryCount <= FAILURE_RETRIES && !isTimeoutError(error) && !signal.aborted;
        }
      },
      hooks: {
        beforeRetry: [
          async ({ error }) => {
            if (isHTTPError(error)) await error.response.body?.cancel();
            await sleep(rateLimitWait(error, sender.now) ?? 0, void 0, { signal });
          }
        ]
      }
    });
  } catch (error) {
    if (isHTTPError(error)) return error.response;
    throw error;
  }
}
function rateLimitWait(error, now) {
  if (!isHTTPError(error) || error.response.status !== 429) return null;
  const { headers } = error.response;
  const reset = Number(headers.get("x-sentry-rate-limit-reset"));
  if (!reset) return (count(headers.get("retry-after")) ?? 0) * 1e3;
  const serverTime = Date.parse(headers.get("date") ?? "") || now().getTime();
  return Math.max(0, reset * 1e3 - serverTime);
}

// packages/sentry-client/src/api/transport.ts
var MAX_REDIRECTS = 3;
function isWithheld({ status }) {
  return status === 403 || status === 404;
}
var Transport = class {
  /** The server's address as people know it, with no trailing slash. */
  site;
  #sender;
  #root;
  constructor(options) {
    this.#root = apiRoot(options.url);
    this.site = this.#root.href.slice(0, -API_PATH.length);
    this.#sender = { ...options, token: options.token.trim() };
    if (!/^[!-~]+$/.test(this.#sender.token)) {
      throw new BugbotError(
        "setup",
        "The Sentry token is empty, or holds a space or a character that no token has. Copy it again from Sentry."
      );
    }
  }
  /** sentry.io passes calls on to an organization's region; going there directly saves a step. */
  useRegion(regionUrl) {
    const url = webUrl(regionUrl);
    if (url !== null) this.#root = movedRoot(this.#root, new URL(url));
  }
  /** Throws only where there is no answer: the status is for the caller to judge. */
  async ask(call) {
    const { signal } = this.#sender;
    signal?.throwIfAborted();
    try {
      const response = await this.#follow(call);
      const body = tryParseJson(await readText(response, call));
      return { call, status: response.status, body, nextCursor: nextCursor(response.headers) };
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof BugbotError) throw error;
      const cause = this.#quote(messageOf(fields(error).cause ?? error));
      throw new BugbotError(
        "provider",
        `Sentry at ${this.site} gave no answer for ${call.subject} (${cause}). Check sentry-url and the network, then run again.`,
        { cause: error }
      );
    }
  }
  /** The body of a success. Anything else is thrown. */
  accept(answer) {
    if (answer.status >= 300 || answer.body === void 0) throw this.refusal(answer);
    return answer.body;
  }
  /** The items of a listing from its `first` page on. A page is fetched only when it is reached. */
  async *items(first) {
    const cursors = /* @__PURE__ */ new Set();
    for (let page = first; ; ) {
      const body = this.accept(page);
      if (!Array.isArray(body)) throw this.refusal(page);
      yield* list(body);
      const { call, nextCursor: cursor } = page;
      if (cursor === null || cursors.has(cursor)) return;
      cursors.add(cursor);
      page = await this.ask({ ...call, query: { ...call.query, cursor } });
    }
  }
  /** The error for an answer that cannot be used. */
  refusal({ call: { subject, scope }, status, body }) {
    const { detail } = fields(body);
    const reason = text(detail) ?? text(fields(detail).message);
    const said = reason === null ? `${status}` : `${status}: ${this.#quote(reason)}`;
    if (status === 401) {
      return new BugbotError(
        "access",
        `Sentry at ${this.site} refused the token (${said}). It is wrong, revoked or for another server: create one with event:read, project:read and org:read.`
      );
    }
    if (status === 403) {
      const advice = scope.endsWith(":read") ? "Reading issues takes event:read, project:read and org:read; org:ci is not enough." : "Add that scope to the token.";
      return new BugbotError(
        "access",
        `Sentry refused the token (403) for ${subject}, which needs ${scope}. ${advice}`
      );
    }
    if (status === 429 || status >= 500) {
      const problem = status === 429 ? "is limiting requests" : "failed";
      return new BugbotError(
        "provider",
        `Sentry ${problem} (${said}) for ${subject}. Run again later.`
      );
    }
    if (status < 300) {
      return new BugbotError(
        "provider",
        `${this.site} answered for ${subject} with something other than Sentry's JSON, or with JSON nested too deep. Check sentry-url, and that no login page stands in front of it.`
      );
    }
    return new BugbotError(
      "setup",
      `Sentry at ${this.site} refused the request for ${subject} (${said}). Check sentry-url and the other Sentry options.`
    );
  }
  /** A redirect gives its route, as for a renamed project. Its host counts only where it is trusted. */
  async #follow(call) {
    let url = new URL(call.path.map((part) => `${encodeURIComponent(part)}/`).join(""), this.#root);
    for (const [name, value = []] of Object.entries(call.query ?? {})) {
      for (const item of [value].flat()) url.searchParams.append(name, item);
    }
    for (let redirects = 0; ; redirects++) {
      const response = await send(url, call.json, { ...this.#sender, isBrief: call.isOptional });
      const location = response.headers.get("location");
      if (response.status < 300 || response.status >= 400 || location === null) return response;
      await response.body?.cancel();
      const named = new URL(location, url);
      const route = named.pathname.split(API_PATH)[1];
      const next = new URL(movedRoot(this.#root, named).href + (route ?? "") + url.search);
      if (route === void 0 || next.href === url.href || redirects === MAX_REDIRECTS) {
        throw new BugbotError(
          "setup",
          `${this.site} redirects to ${this.#quote(named.origin + named.pathname)}, and the token is not sent there. If Sentry has moved, set sentry-url to its new address.`
        );
      }
      url = next;
    }
  }
  #quote(words) {
    return oneLine(words.replaceAll(this.#sender.token, "[token]"), 200);
  }
};
async function readText({ body }, { subject }) {
  const bytes = await readUpTo(body, MAX_EVENT_BYTES);
  if (bytes.length <= MAX_EVENT_BYTES) return new TextDecoder().decode(bytes);
  throw new BugbotError(
    "provider",
    `Sentry's answer for ${subject} is larger than 20 MB, the limit. Save a smaller event and pass it with --event.`
  );
}
function nextCursor(headers) {
  const attributes = (headers.get("link") ?? "").split("<").map((link) => link.split(">").at(-1));
  const next = attributes.find((it) => it?.includes('rel="next"') && it.includes('results="true"'));
  return /cursor="([^"]+)"/.exec(next ?? "")?.[1] ?? null;
}

// packages/sentry-client/src/organization/assignee-directory.ts
var AssigneeDirectory = class {
  #transport;
  #org;
  #accountsOfUser = memoize(async (id) => {
    const members = await this.#read({
      path: ["organizations", this.#org, "members"],
      query: { query: `user.id:${id}`, expand: "externalUsers" },
      subject: `the members of ${this.#org}`,
      scope: "member:read"
    });
    const member = values(members).find(({ user }) => text(fields(user).id) === id);
    return accountsIn(member?.externalUsers);
  });
  #accountsOfTeam = memoize(async (slug) => {
    const team = await this.#read({
      path: ["teams", this.#org, slug],
      query: { expand: "externalTeams" },
      subject: `the team ${slug}`,
      scope: "team:read"
    });
    return accountsIn(fields(team).externalTeams);
  });
  constructor(transport, org) {
    this.#transport = transport;
    this.#org = org;
  }
  /** It has no accounts where the token may not read the mappings. */
  async find(assignedTo) {
    const { type, name, email, id } = fields(assignedTo);
    if (type === "team" && is(ProjectSchema, name)) {
      return { email: null, accounts: await this.#accountsOfTeam(name) };
    }
    const user = text(id) ?? "";
    if (type !== "user" || !/^\d{1,20}$/.test(user)) return null;
    return { email: text(email), accounts: await this.#accountsOfUser(user) };
  }
  async #read(call) {
    const answer = await this.#transport.ask(call);
    return isWithheld(answer) ? void 0 : this.#transport.accept(answer);
  }
};
function accountsIn(mappings) {
  return values(mappings).flatMap((mapping) => {
    const [provider, name] = [text(mapping.provider), text(mapping.externalName)];
    return provider && name ? { provider, name } : [];
  });
}

// packages/sentry-client/src/organization/environments.ts
var BEFORE_PRODUCTION = /(^|[^a-z])(stag(e|ing)|stg|dev(elop(ment)?)?|test(ing)?|qa|uat|ci|local(host)?|preview|sandbox|(pre|non)[-_]?prod(uction)?)([^a-z]|$)/i;
function isBeforeProduction(environment) {
  return BEFORE_PRODUCTION.test(environment);
}
function preferProduction(environments) {
  const production = environments.filter((name) => !isBeforeProduction(name));
  return production.length > 0 ? production : environments;
}

// packages/sentry-client/src/api/pace.ts
var Pace = class {
  #perSecond;
  /** For each of the latest calls, the second that began with it. */
  #seconds = [];
  #lastTurn = Promise.resolve();
  constructor(perSecond) {
    this.#perSecond = perSecond;
  }
  /** Resolves when one more call may start. */
  turn() {
    this.#lastTurn = this.#lastTurn.then(async () => {
      if (this.#seconds.length === this.#perSecond) await this.#seconds.shift()?.();
      this.#seconds.push(startSecond());
    });
    return this.#lastTurn;
  }
};
function startSecond() {
  let timer;
  const end = new Promise((resolve) => {
    timer = setTimeout(resolve, 1e3).unref();
  });
  return () => {
    timer.ref();
    return end;
  };
}

// packages/sentry-client/src/issues/issue-routes.ts
var MAX_SCANNED_ISSUES = 2e3;
var IssueRoutes = class {
  #transport;
  #org;
  #known = null;
  constructor(transport, org) {
    this.#transport = transport;
    this.#org = org;
  }
  get dialect() {
    return this.#known ?? "sentry";
  }
  /** The first page of a listing. GlitchTip is recognized because it refuses Sentry's sort key with 422. */
  async list(query) {
    const { dialect } = this;
    const answer = await this.#list(query(dialect));
    this.#learn(answer);
    return this.dialect === dialect ? answer : this.#list(query(this.dialect));
  }
  /** Asks for a route under one issue. GlitchTip has these outside the organization. */
  async ask(id, callIn) {
    const { dialect } = this;
    const call = callIn(dialect);
    const parent = dialect === "sentry" ? ["organizations", this.#org] : [];
    const path = [...parent, "issues", id, ...call.path];
    const answer = await this.#transport.ask({ ...call, path });
    const askAgain = dialect === "sentry" && await this.#missedOnGlitchTip(answer);
    return askAgain ? this.ask(id, callIn) : answer;
  }
  /** The issue as the server writes it, or undefined where there is none. */
  async find(reference) {
    const call = { path: [], subject: `the issue ${reference}`, scope: "event:read" };
    if (/^\d+$/.test(reference)) {
      const answer2 = await this.ask(reference, () => call);
      return answer2.status === 404 ? void 0 : this.#transport.accept(answer2);
    }
    if (this.dialect === "glitchtip") return this.#scan(reference);
    const path = ["organizations", this.#org, "shortids", reference];
    const answer = await this.#transport.ask({ ...call, path });
    if (await this.#missedOnGlitchTip(answer)) return this.#scan(reference);
    return answer.status === 404 ? void 0 : fields(this.#transport.accept(answer)).group;
  }
  async #scan(shortId) {
    let scanned = 0;
    const first = await this.#list({ sort: "-last_seen", limit: "100" });
    for await (const issue of this.#transport.items(first)) {
      if (text(fields(issue).shortId)?.toUpperCase() === shortId) return issue;
      if (++scanned === MAX_SCANNED_ISSUES) break;
    }
    return void 0;
  }
  async #missedOnGlitchTip({ status }) {
    if (![404, 405, 422].includes(status)) return false;
    if (this.#known === null) this.#learn(await this.#list({ sort: "freq", limit: "1" }));
    return this.dialect === "glitchtip";
  }
  #learn({ status }) {
    if (status === 422) this.#known = "glitchtip";
    if (status === 200) this.#known ??= "sentry";
  }
  #list(query) {
    const path = ["organizations", this.#org, "issues"];
    const subject = `the issues of ${this.#org}`;
    return this.#transport.ask({ path, query, subject, scope: "event:read" });
  }
};
function idOf({ id, shortId }) {
  if (id !== null && /^\d+$/.test(id)) return id;
  throw new BugbotError(
    "setup",
    `${shortId} has no numeric Sentry id. Pass an issue that came from Sentry, not from a file.`
  );
}

// packages/sentry-client/src/issues/read-fixes.ts
var WITH_COMMIT = ["set_resolved_in_commit", "referenced_in_commit", "set_resolved_in_release"];
function readFixes(issue) {
  const activity = values(issue.activity);
  const cameBack = activity.findIndex(({ type }) => type === "set_regression");
  const dataOf = (types) => (cameBack === -1 ? activity : activity.slice(0, cameBack)).filter(({ type }) => types.includes(text(type) ?? "")).map(({ data }) => fields(data));
  const pullRequests = dataOf(["set_resolved_in_pull_request"]).flatMap(({ pullRequest }) => {
    const number = count(fields(pullRequest).id);
    return number === null ? [] : { number, repository: repositoryOf(fields(pullRequest)) };
  });
  const commits = dataOf(WITH_COMMIT).map(({ commit }) => commit);
  return {
    commits: readNamedCommits([fields(issue.statusDetails).inCommit, ...commits]),
    pullRequests
  };
}
function readNamedCommits(written) {
  const commits = /* @__PURE__ */ new Map();
  for (const commit of values(written)) {
    const id = text(commit.id)?.toLowerCase() ?? "";
    if (/^[0-9a-f]{7,64}$/.test(id)) commits.set(id, { id, repository: repositoryOf(commit) });
  }
  return [...commits.values()];
}
function repositoryOf({ repository }) {
  const [name, url] = [text(fields(repository).name), text(fields(repository).url) ?? ""];
  return name?.includes(" / ") && URL.canParse(url) ? new URL(url).pathname.slice(1) : name;
}

// packages/sentry-client/src/issues/issue-background.ts
var DETAILS_A_SECOND = 4;
var TAGS_A_SECOND = 8;
var VALUES_OF_A_TAG = 3;
var KEPT_EVENTS_MS = 90 * 864e5;
var GLITCHTIP_PAGE = "25";
var IssueBackground = class {
  #parts;
  #detailsPace = new Pace(DETAILS_A_SECOND);
  #tagsPace = new Pace(TAGS_A_SECOND);
  constructor(parts) {
    this.#parts = parts;
  }
  /** Sentry's sample is the same each time, while the issue has the same events. */
  async sampleEvents(issue, limit, environments) {
    const query = { sample: "true", per_page: String(limit) };
    const events = this.#eventsIn(await this.#askEvents(issue, query, environments), environments);
    const step = Math.max(1, Math.floor(events.length / limit));
    return events.filter((_, index) => index % step === 0).slice(0, limit);
  }
  async eventBefore(issue, end, environments) {
    const start = new Date(end.getTime() - KEPT_EVENTS_MS);
    const query = { start: start.toISOString(), end: end.toISOString(), per_page: "1" };
    const answer = await this.#askEvents(issue, query, environments);
    if (answer.status === 400) return null;
    const isBefore = ({ timestamp }) => Date.parse(timestamp ?? "") < end.getTime();
    return this.#eventsIn(answer, environments).find(isBefore) ?? null;
  }
  /** Of every key, `user` and `url` too. GlitchTip ignores `environments`. */
  async tags(issue, environments) {
    await this.#tagsPace.turn();
    const query = { limit: String(VALUES_OF_A_TAG), environment: environments };
    const answer = await this.#ask(issue, "the tags", { path: ["tags"], query });
    return values(this.#body(answer)).flatMap(readTag);
  }
  /** The first page, newest first. */
  async comments(issue) {
    const answer = await this.#ask(issue, "the comments", { path: ["comments"] });
    return values(this.#body(answer)).map(({ data, dateCreated }) => ({
      text: text(fields(data).text) ?? "",
      date: time(dateCreated)
    })).filter((comment) => comment.text !== "").sort((a, b) => (b.date ?? "").localeCompare(a.date ?? ""));
  }
  async firstRelease(issue) {
    const { releases, projects } = this.#parts;
    const details = await this.#details(issue, { isOptional: true });
    const first = readRelease(fields(details.firstRelease), null);
    if (!first) return null;
    const { version } = first;
    const project = { slug: issue.project, id: await projects.idOf(issue.project) };
    const commit = first.commit ?? await releases.commitOf(version);
    return { version, commit, previous: await releases.before(version, project) };
  }
  async suspectCommits(issue, { id }) {
    const { transport, routes, org } = this.#parts;
    if (routes.dialect === "glitchtip" || id === null || !/^[0-9a-f]{32}$/i.test(id)) return [];
    const answer = await transport.ask({
      path: ["projects", org, issue.project, "events", id, "committers"],
      subject: `the suspect commits of ${issue.shortId}`,
      scope: "project:read",
      isOptional: true
    });
    const committers = values(fields(this.#body(answer)).committers);
    return readNamedCommits(committers.flatMap(({ commits }) => list(commits)));
  }
  /** GlitchTip does not record them. */
  async fixes(issue) {
    const isSentry = this.#parts.routes.dialect === "sentry";
    return readFixes(isSentry ? await this.#details(issue, { isOptional: false }) : {});
  }
  async #details(issue, patience) {
    await this.#detailsPace.turn();
    return fields(this.#body(await this.#ask(issue, "the details", { path: [], ...patience })));
  }
  #askEvents(issue, query, environment) {
    return this.#parts.routes.ask(idOf(issue), (dialect) => ({
      path: ["events"],
      query: dialect === "sentry" ? { ...query, full: "true", environment } : { limit: GLITCHTIP_PAGE },
      subject: `the events of ${issue.shortId}`,
      scope: "event:read",
      isOptional: true
    }));
  }
  #eventsIn(answer, environments = []) {
    const isFiltered = this.#parts.routes.dialect === "sentry" || environments.length === 0;
    return values(this.#body(answer)).map(readEvent).filter(({ environment }) => isFiltered || environments.includes(environment ?? ""));
  }
  #ask(issue, what, call) {
    const subject = `${what} of ${issue.shortId}`;
    const whole = { subject, scope: "event:read", isOptional: true, ...call };
    return this.#parts.routes.ask(idOf(issue), () => whole);
  }
  #body(answer) {
    return answer.status === 404 ? null : this.#parts.transport.accept(answer);
  }
};
function readTag({ key, totalValues, topValues }) {
  const counted = values(topValues).map((top) => ({ value: text(top.value) ?? "", count: count(top.count) ?? 0 })).sort((a, b) => b.count - a.count);
  const sum = counted.reduce((total2, one) => total2 + one.count, 0);
  const name = text(key);
  if (name === null || sum === 0) return [];
  const total = Math.max(sum, count(totalValues) ?? 0);
  return [{ key: name, total, values: counted.slice(0, VALUES_OF_A_TAG) }];
}

// packages/sentry-client/src/issues/issue-events.ts
var IssueEvents = class {
  #transport;
  #routes;
  #releases;
  constructor(transport, routes, releases) {
    this.#transport = transport;
    this.#routes = routes;
    this.#releases = releases;
  }
  /** `which` is an event's id, `latest`, `oldest` or `recommended`. */
  async find(issue, which, query = {}) {
    const answer = await this.#ask(issue, ["events", which], query, `the event "${which}"`);
    if (answer.status === 404) return null;
    const event = this.#transport.accept(answer);
    if (!isFields(event)) throw this.#transport.refusal(answer);
    return readEvent(event);
  }
  async environments(issue) {
    const query = { key: "environment", limit: "100" };
    const answer = await this.#ask(issue, ["tags"], query, "the environments");
    const names = (isWithheld(answer) ? [] : values(this.#transport.accept(answer))).filter(({ key }) => key === "environment").flatMap(({ topValues }) => values(topValues).flatMap(({ value }) => text(value) ?? []));
    if (names.length > 0) return names;
    const latest = (await this.find(issue, "latest"))?.environment;
    return latest ? [latest] : [];
  }
  async releasesSeen(issue, since, environment) {
    const isBefore = (date) => date !== null && Date.parse(date) < since.getTime();
    if (isBefore(issue.lastSeen)) return [];
    const latest = await this.find(issue, "latest", { environment });
    if (!latest || isBefore(latest.timestamp)) return [];
    const sightings = await (this.#routes.dialect === "sentry" ? this.#tagged(issue, latest, environment) : this.#listed(issue, latest, environment));
    const seen = /* @__PURE__ */ new Map();
    for (const { version, lastSeen } of sightings) {
      if (isBefore(lastSeen) || seen.has(version)) continue;
      const known = version === latest.release?.version ? latest.release.commit : null;
      const commit = known ?? await this.#releases.commitOf(version);
      seen.set(version, { version, commit, lastSeen });
    }
    return [...seen.values()];
  }
  async #tagged(issue, latest, environment) {
    const path = ["tags", "release", "values"];
    const first = await this.#ask(issue, path, { environment, sort: "date" }, "the releases");
    const others = [];
    for await (const tag of isWithheld(first) ? [] : this.#transport.items(first)) {
      const [version, lastSeen] = [text(fields(tag).value), time(fields(tag).lastSeen)];
      if (version !== null && lastSeen !== null) others.push({ version, lastSeen });
    }
    const unreleased = latest.release && await this.find(issue, "latest", { environment, query: "!has:release" });
    if (unreleased && !unreleased.release) others.push(sightingOf(unreleased));
    others.sort((a, b) => (b.lastSeen ?? "").localeCompare(a.lastSeen ?? ""));
    return [sightingOf(latest), ...others];
  }
  /** GlitchTip does not say when a tag was seen, and filters no events: only the newest page is read. */
  async #listed(issue, latest, environments = []) {
    const answer = await this.#ask(issue, ["events"], { limit: "100" }, "the events");
    const page = isWithheld(answer) ? [] : values(this.#transport.accept(answer));
    return [latest, ...page.map(readEvent)].filter((it) => environments.length === 0 || environments.includes(it.environment ?? "")).map(sightingOf);
  }
  #ask(issue, path, query, what) {
    const subject = `${what} of ${issue.shortId}`;
    return this.#routes.ask(idOf(issue), () => ({ path, query, subject, scope: "event:read" }));
  }
};
function sightingOf({ release, timestamp }) {
  return { version: release?.version ?? "", lastSeen: timestamp };
}

// packages/sentry-client/src/issues/issue-listing.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// packages/sentry-client/src/issues/issue-search.ts
var UNIT_SECONDS = { s: 1, m: 60, h: 3600, d: 86400, w: 604800 };
var CATEGORY_KEY = /(^|[\s(!])issue\.(category|type):/;
var STATUS_KEY = /(^|[\s(!])is:/;
function searchParameters(search, dialect, only) {
  const isSentry = dialect === "sentry";
  const terms = [
    hasKey(search, STATUS_KEY) ? "" : "is:unresolved",
    // GlitchTip would take the category for a tag, and find nothing.
    isSentry && !hasKey(search, CATEGORY_KEY) ? "issue.category:error" : "",
    isSentry && only ? `issue.id:${only}` : "",
    search.query?.trim()
  ];
  return {
    query: terms.filter(Boolean).join(" "),
    environment: search.environments,
    sort: isSentry ? search.isLatestFirst ? "date" : "freq" : "-last_seen",
    statsPeriod: isSentry ? search.period : void 0,
    limit: "100"
  };
}
function isInCategory(issue, search) {
  return hasKey(search, CATEGORY_KEY) || (text(issue.issueCategory) ?? "error") === "error";
}
function hasKey({ query = "" }, key) {
  return key.test(query.replace(/"[^"]*"/g, ""));
}
function periodStart(period, now) {
  const [, amount, unit = ""] = /^(\d+)([smhdw])$/.exec(period) ?? [];
  const seconds2 = Number(amount) * (UNIT_SECONDS[unit] ?? 0);
  if (seconds2 > 0) return now.getTime() - seconds2 * 1e3;
  throw new BugbotError(
    "setup",
    `The period "${oneLine(period, 50)}" is not one that Sentry takes. Give a whole number and s, m, h, d or w, such as 24h.`
  );
}

// packages/sentry-client/src/issues/period-counts.ts
var HOUR_MS = 36e5;
var DAY_MS = 24 * HOUR_MS;
var ISSUES_AT_ONCE = 100;
async function rankInPeriod({ transport, org }, issues, { start, now }) {
  const [statsPeriod, bucketMs] = now - start <= DAY_MS ? ["24h", HOUR_MS] : ["14d", DAY_MS];
  const isNew = ({ firstSeen }) => Date.parse(firstSeen ?? "") >= start;
  const older = now - start > 14 * DAY_MS ? [] : issues.filter((issue) => !isNew(issue));
  const counts = /* @__PURE__ */ new Map();
  for (let from = 0; from < older.length; from += ISSUES_AT_ONCE) {
    const groups = older.slice(from, from + ISSUES_AT_ONCE).flatMap(({ id }) => id ?? []);
    const answer = await transport.ask({
      path: ["organizations", org, "issues-stats"],
      query: { groups, statsPeriod },
      subject: "the counts of issues",
      scope: "event:read"
    });
    if (isWithheld(answer)) break;
    for (const { id, stats } of values(transport.accept(answer))) {
      const buckets = list(fields(stats)[statsPeriod]).map((bucket) => list(bucket).map(count));
      const inPeriod = buckets.filter(([seconds2]) => (seconds2 ?? 0) * 1e3 + bucketMs > start);
      counts.set(
        text(id),
        inPeriod.reduce((sum, [, events]) => sum + (events ?? 0), 0)
      );
    }
  }
  const ranked = issues.map((issue) => {
    const events = isNew(issue) ? issue.events : counts.get(issue.id) ?? null;
    const share = (now - start) / (now - Date.parse(issue.firstSeen ?? "")) || 1;
    return {
      issue: { ...issue, events, users: null },
      rank: events ?? (issue.events ?? 0) * share
    };
  });
  return ranked.sort((a, b) => b.rank - a.rank).map(({ issue }) => issue);
}

// packages/sentry-client/src/issues/issue-listing.ts
var MAX_RANKED = 5e3;
var IDS_AT_ONCE = 50;
var LAG_WAITS_MS = [1e3, 2e3, 4e3, 8e3, 15e3, 3e4, 6e4];
var MAX_LAG_MS = 6e5;
var IssueListing = class {
  #parts;
  constructor(parts) {
    this.#parts = parts;
  }
  async *top(search) {
    const found = this.#issuesOf(search, await this.#search(search));
    if (this.#parts.routes.dialect === "sentry") {
      yield* found;
      return;
    }
    const issues = [];
    for await (const issue of found) if (issues.push(issue) === MAX_RANKED) break;
    yield* await this.#rank(issues, search);
  }
  async *latest(search) {
    yield* this.#issuesOf(search, await this.#search({ ...search, isLatestFirst: true }));
  }
  async match(issue, search) {
    const { routes, signal } = this.#parts;
    const ask = async () => {
      for await (const found2 of this.#issuesOf(search, await this.#search(search, idOf(issue)))) {
        if (found2.id !== issue.id) continue;
        return routes.dialect === "sentry" ? found2 : this.counted(found2, search);
      }
      return null;
    };
    let found = await ask();
    for (const wait of LAG_WAITS_MS) {
      if (found || !this.#mayLag(issue)) break;
      const known = await this.#searchOne(issue, { period: "90d" });
      const hasCaughtUp = seconds(known?.lastSeen) >= seconds(issue.lastSeen);
      if (!hasCaughtUp) await sleep2(wait, void 0, { signal });
      found = await ask();
      if (hasCaughtUp) break;
    }
    return found;
  }
  async counted(issue, search) {
    const { routes } = this.#parts;
    const listed = routes.dialect === "sentry" ? await this.#searchOne(issue, search) : null;
    if (routes.dialect === "glitchtip") return (await this.#rank([issue], search))[0] ?? issue;
    return { ...issue, events: listed?.events ?? null, users: listed?.users ?? null };
  }
  /** Those of `ids` that have not been merged into another issue. Null on GlitchTip. */
  async unmerged(ids) {
    const found = /* @__PURE__ */ new Set();
    for (let from = 0; from < ids.length; from += IDS_AT_ONCE) {
      const group = ids.slice(from, from + IDS_AT_ONCE);
      const query = `issue.id:[${group.join(",")}]`;
      const answer = await this.#onSentry({ project: "-1", group, query });
      if (!answer) return null;
      for (const { id, status } of values(answer.status === 200 ? answer.body : [])) {
        if (status !== "pending_merge") found.add(text(id) ?? "");
      }
    }
    return found;
  }
  async #search(search, only) {
    const { projects, routes, now } = this.#parts;
    periodStart(search.period, now());
    const project = await Promise.all(search.projects.map((slug) => projects.idOf(slug)));
    const first = await routes.list((it) => ({ project, ...searchParameters(search, it, only) }));
    if (first.status !== 404 || !search.environments?.length) return first;
    throw new BugbotError(
      "setup",
      `Sentry does not know every environment in "${oneLine(search.environments.join(", "), 200)}". Set environment to names from its environment menu; their case matters.`
    );
  }
  async *#issuesOf(search, first) {
    const { transport, routes, now, read } = this.#parts;
    const start = periodStart(search.period, now());
    const seen = /* @__PURE__ */ new Set();
    for await (const written of transport.items(first)) {
      const issue = read(written);
      if (!issue || seen.has(issue.id) || !isInCategory(fields(written), search)) continue;
      if (routes.dialect === "glitchtip" && Date.parse(issue.lastSeen ?? "") < start) return;
      seen.add(issue.id);
      yield issue;
    }
  }
  /** The issue as the search has it, whatever its status. */
  async #searchOne(issue, search) {
    const answer = await this.#onSentry({
      project: await this.#parts.projects.idOf(issue.project),
      query: `issue.id:${idOf(issue)}`,
      statsPeriod: search.period,
      environment: search.environments
    });
    const listed = values(answer?.status === 200 ? answer.body : []).map(this.#parts.read);
    return listed.find((found) => found?.id === issue.id) ?? null;
  }
  /** Null where the server turns out to be GlitchTip. */
  async #onSentry(query) {
    const { routes } = this.#parts;
    const answer = await routes.list(
      (dialect) => dialect === "sentry" ? { ...query, sort: "freq", limit: "100" } : { limit: "1" }
    );
    return routes.dialect === "sentry" ? answer : null;
  }
  #mayLag({ lastSeen }) {
    const { routes, now } = this.#parts;
    return routes.dialect === "sentry" && now().getTime() - Date.parse(lastSeen ?? "") < MAX_LAG_MS;
  }
  #rank(issues, { period }) {
    const now = this.#parts.now();
    const times = { start: periodStart(period, now), now: now.getTime() };
    return rankInPeriod(this.#parts, issues, times);
  }
};
function seconds(time2) {
  return Math.floor(Date.parse(time2 ?? "") / 1e3);
}

// packages/sentry-client/src/organization/project-directory.ts
var MAX_NAMED = 20;
var ProjectDirectory = class {
  #transport;
  #org;
  #ids = /* @__PURE__ */ new Map();
  constructor(transport, org) {
    this.#transport = transport;
    this.#org = org;
  }
  /** Saves a request later, given a project as Sentry writes it inside an issue. */
  remember(project) {
    const slug = text(fields(project).slug);
    const id = text(fields(project).id);
    if (slug !== null && id !== null) this.#ids.set(slug, id);
  }
  async idOf(project) {
    const slug = project.trim().toLowerCase();
    const id = this.#ids.get(slug) ?? await this.#fetchId(slug);
    this.#ids.set(slug, id);
    return id;
  }
  /** An error where the organization can be seen to be wrong; else null. */
  async wrongOrganization() {
    const orgs = slugsIn(await this.#list(["organizations"]));
    return orgs.length === 0 || orgs.includes(this.#org) ? null : this.#noOrganization(orgs);
  }
  async #fetchId(slug) {
    if (!is(ProjectSchema, slug)) throw await this.#diagnose(slug, null);
    const answer = await this.#transport.ask({
      path: ["projects", this.#org, slug],
      subject: `the project ${this.#org}/${slug}`,
      scope: "project:read"
    });
    if (isWithheld(answer)) throw await this.#diagnose(slug, answer);
    const project = fields(this.#transport.accept(answer));
    const id = text(project.id);
    if (id === null) throw this.#transport.refusal(answer);
    this.#transport.useRegion(fields(fields(project.organization).links).regionUrl);
    return id;
  }
  /** A 403 or 404 may mean a wrong project, a wrong organization or too few scopes. */
  async #diagnose(slug, answer) {
    const listing = await this.#list(["organizations", this.#org, "projects"]);
    const projects = slugsIn(listing);
    if (listing.status !== 200) {
      const wrongOrganization = await this.wrongOrganization();
      if (wrongOrganization) return wrongOrganization;
      if (listing.status === 404) return this.#noOrganization([]);
    }
    const mayExist = listing.status !== 200 || listing.nextCursor !== null || projects.includes(slug);
    if (answer?.status === 403 && mayExist) return this.#transport.refusal(answer);
    return new BugbotError(
      "setup",
      `Sentry has no project "${oneLine(slug, 100)}" in ${this.#org} that this token can see. Set sentry-project to ${choices(projects, "the slug in the project's URL")}.`
    );
  }
  #noOrganization(known) {
    return new BugbotError(
      "setup",
      `Sentry at ${this.#transport.site} has no organization "${this.#org}" that this token can see. Check sentry-url, and set sentry-org to ${choices(known, "the slug in the organization's URL")}.`
    );
  }
  #list(path) {
    return this.#transport.ask({
      path,
      subject: `the list of ${path.join("/")}`,
      scope: "org:read"
    });
  }
};
function slugsIn({ body }) {
  return values(body).flatMap(({ slug }) => is(ProjectSchema, slug) ? [slug] : []);
}
function choices(slugs, otherwise) {
  if (slugs.length === 0) return otherwise;
  const more = slugs.length > MAX_NAMED ? " and more" : "";
  return `one of: ${slugs.toSorted().slice(0, MAX_NAMED).join(", ")}${more}`;
}

// packages/sentry-client/src/issues/read-issue.ts
function readIssue(issue, issuesUrl) {
  const id = text(issue.id);
  if (id === null || !/^\d{1,20}$/.test(id)) return null;
  const shortId = text(issue.shortId)?.toUpperCase();
  const slugs = [fields(issue.project).slug, shortId?.replace(/-\w+$/, "").toLowerCase()];
  return {
    id,
    shortId: is(ShortIdSchema, shortId) ? shortId : id,
    project: slugs.find((slug) => is(ProjectSchema, slug)) ?? "unknown",
    title: text(issue.title) ?? "",
    url: webUrl(issue.permalink) ?? `${issuesUrl}/${id}/`,
    events: count(issue.count),
    users: count(issue.userCount),
    firstSeen: time(issue.firstSeen),
    lastSeen: time(issue.lastSeen)
  };
}

// packages/sentry-client/src/organization/release-directory.ts
var ReleaseDirectory = class {
  #transport;
  #org;
  #askedCommit = memoize((version) => this.#fetchCommit(version));
  #recent = memoize((project) => this.#fetchRecent(project));
  constructor(transport, org) {
    this.#transport = transport;
    this.#org = org;
  }
  /** With no `environment`, a deploy to any environment counts, except staging and the like. */
  async *list(project, environment) {
    const first = await this.#transport.ask({
      path: ["projects", this.#org, project.trim().toLowerCase(), "releases"],
      query: { environment },
      subject: `the releases of ${project}`,
      scope: "project:read"
    });
    if (isWithheld(first)) return;
    for await (const item of this.#transport.items(first)) {
      const written = fields(item);
      const release = readRelease(written, null);
      const createdAt = time(written.dateCreated);
      if (!release || createdAt === null) continue;
      const outSince = await this.#outSince(written, release.version, environment);
      yield { ...release, createdAt, outSince };
    }
  }
  /** Sentry is asked once, and only about a version that does not name its commit. */
  async commitOf(version) {
    if (isNoName(version)) return null;
    return readRelease({}, version)?.commit ?? this.#askedCommit(version);
  }
  /** The project's release before `version`. Beyond its newest page, only one with commits is found. */
  async before(version, project) {
    const recent = await this.#recent(project.slug);
    const index = recent.findIndex((release) => release.version === version);
    const listed = index === -1 ? void 0 : recent[index + 1];
    if (listed || isNoName(version)) return listed ?? null;
    const answer = await this.#transport.ask({
      path: ["organizations", this.#org, "releases", version, "previous-with-commits"],
      query: { project: project.id },
      subject: "the release before another",
      scope: "project:read",
      isOptional: true
    });
    const earlier = isWithheld(answer) ? {} : fields(this.#transport.accept(answer));
    return readRelease(earlier, null);
  }
  async #fetchRecent(project) {
    const answer = await this.#transport.ask({
      path: ["projects", this.#org, project, "releases"],
      subject: `the releases of ${project}`,
      scope: "project:read",
      isOptional: true
    });
    const page = isWithheld(answer) ? [] : values(this.#transport.accept(answer));
    return page.flatMap((written) => readRelease(written, null) ?? []);
  }
  async #outSince(release, version, environment) {
    const counts = (deploy) => {
      const name = text(deploy.environment) ?? "";
      return environment === void 0 ? !isBeforeProduction(name) : name === environment;
    };
    const last = fields(release.lastDeploy);
    const finished = time(last.dateFinished);
    if (finished && counts(last)) return finished;
    const firstEvent = environment === void 0 ? null : time(release.firstEvent);
    if (!finished && !count(release.deployCount)) {
      return firstEvent ?? time(release.dateReleased) ?? time(release.dateCreated);
    }
    const answer = await this.#transport.ask({
      path: ["organizations", this.#org, "releases", version, "deploys"],
      subject: "the deploys of a release",
      scope: "project:read"
    });
    const deploys = isWithheld(answer) ? [] : values(this.#transport.accept(answer));
    const ends = deploys.filter(counts).flatMap(({ dateFinished }) => time(dateFinished) ?? []);
    return ends.sort().at(-1) ?? firstEvent;
  }
  async #fetchCommit(version) {
    const answer = await this.#transport.ask({
      path: ["organizations", this.#org, "releases", version],
      subject: "the details of a release",
      scope: "project:read"
    });
    if (isWithheld(answer)) return null;
    return readRelease(fields(this.#transport.accept(answer)), version)?.commit ?? null;
  }
};
function isNoName(version) {
  return /^\.{0,2}$/.test(version);
}

// packages/sentry-client/src/api/token-scopes.ts
var LEVELS = ["read", "write", "admin"];
var RootSchema = object({ auth: object({ scopes: array(string()) }) });
async function tokenScopes(transport) {
  const answer = await transport.ask({ path: [], subject: "the API's root", scope: "org:read" });
  if (isWithheld(answer)) return null;
  const root = transport.accept(answer);
  if (!is(RootSchema, root)) return null;
  const withImplied = root.auth.scopes.flatMap((scope) => {
    const [resource = "", level = ""] = scope.split(":");
    const lower = LEVELS.slice(0, LEVELS.indexOf(level) + 1);
    return [scope, ...lower.map((implied) => `${resource}:${implied}`)];
  });
  return [...new Set(withImplied)];
}

// packages/sentry-client/src/issues/parse-issue-url.ts
var SHARED_HOST = /^(www|app|(us|de|eu)\d*)$/;
var EVENT_ID = String.raw`[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}`;
var EVENT_OF_ISSUE = new RegExp(`^events/(${EVENT_ID}|oldest|recommended)(?:/|$)`, "i");
var EVENT_OF_PROJECT = new RegExp(`/([\\w-]+)(?:/events/|:|%3A)(${EVENT_ID})(?:/|$)`, "i");
function parseIssueUrl(text2) {
  const trimmed = text2.trim().replace(/^<(.*)>$/, "$1");
  const address = /^[\w-]+\.[\w.-]+(:\d+)?\//.test(trimmed) ? `https://${trimmed}` : trimmed;
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return null;
  const { hostname, origin, pathname, searchParams } = new URL(address);
  const match = /(?<!\/share)\/(?:issues|group)\/(\d+|\w[\w-]*-[A-Z\d]+)(?:\/|$)/.exec(pathname);
  const issue = match?.[1] ?? /^\d+$/.exec(searchParams.get("preview") ?? "")?.[0];
  const org = organizationIn(hostname, pathname)?.toLowerCase() ?? null;
  if (issue === void 0) {
    const [, project, event2] = EVENT_OF_PROJECT.exec(pathname) ?? [];
    if (project && event2) return { org, issue: null, project, event: plainId(event2) };
    throw new BugbotError(
      "setup",
      `${oneLine(origin + pathname, 200)} does not name a Sentry issue. Open the issue and copy its address, which has /issues/ and a number, or give its short id, such as SHOP-1A.`
    );
  }
  const rest = match ? pathname.slice(match.index + match[0].length) : "";
  const event = EVENT_OF_ISSUE.exec(rest)?.[1];
  if (event) return { org, issue, event: plainId(event) };
  if (!/^events\/(?!latest(\/|$))[^/]/.test(rest)) return { org, issue };
  throw new BugbotError(
    "setup",
    `${oneLine(origin + pathname, 200)} does not name an event: an event's id has 32 hex digits. Copy the whole address again.`
  );
}
function plainId(event) {
  return event.replaceAll("-", "").toLowerCase();
}
function organizationIn(hostname, pathname) {
  const named = /\/(?:organizations|api\/0\/projects)\/([\w-]+)\//.exec(pathname)?.[1];
  if (named !== void 0) return named;
  if (!/(^|\.)sentry\.io$/.test(hostname)) return /^\/([\w-]+)\/issues\//.exec(pathname)?.[1];
  const subdomain = /^([\w-]+)\.(?:[\w-]+\.)?sentry\.io$/.exec(hostname)?.[1];
  if (subdomain !== void 0 && !SHARED_HOST.test(subdomain)) return subdomain;
  return /^\/(?!api\/0\/)([\w-]+)\/[\w-]+\/(?:issues|group|events)\//.exec(pathname)?.[1];
}

// packages/sentry-client/src/sentry-client.ts
var CodeMappingSchema = object({
  stackRoot: string(),
  sourceRoot: string(),
  repoName: fallback(nullable(string()), null)
});
var SentryClient = class {
  /** More of an issue: other events, tags, comments, its first release, suspect commits and fixes. */
  background;
  #org;
  #transport;
  #projects;
  #routes;
  #releases;
  #events;
  #listing;
  #assignees;
  /** By numeric id, for each issue that was read. */
  #assignedTo = /* @__PURE__ */ new Map();
  constructor(options) {
    const org = options.org.trim().toLowerCase();
    if (!safeParse(ProjectSchema, org).success) {
      throw new BugbotError(
        "setup",
        `"${oneLine(org, 100)}" is not the slug of a Sentry organization. Set sentry-org to the slug in its URL, such as acme.`
      );
    }
    this.#org = org;
    this.#transport = new Transport(options);
    this.#projects = new ProjectDirectory(this.#transport, org);
    this.#assignees = new AssigneeDirectory(this.#transport, org);
    this.#routes = new IssueRoutes(this.#transport, org);
    this.#releases = new ReleaseDirectory(this.#transport, org);
    this.#events = new IssueEvents(this.#transport, this.#routes, this.#releases);
    this.background = new IssueBackground({
      transport: this.#transport,
      routes: this.#routes,
      projects: this.#projects,
      releases: this.#releases,
      org
    });
    this.#listing = new IssueListing({
      transport: this.#transport,
      routes: this.#routes,
      projects: this.#projects,
      org,
      now: options.now,
      signal: options.signal,
      read: (written) => this.#read(written)
    });
  }
  /** The token's scopes, with those that they imply. Null where the server does not tell. */
  scopes() {
    return tokenScopes(this.#transport);
  }
  /** Most frequent in the period first, across all the projects. Sentry's are read a page at a time. */
  issues(search) {
    return this.#listing.top(search);
  }
  /** The issue as `issues` would give it, or null if it would not. Waits for a search that lags. */
  match(issue, search) {
    return this.#listing.match(issue, search);
  }
  /** With the period's counts, or none. An issue that was looked up has those of all time. */
  counted(issue, search) {
    return this.#listing.counted(issue, search);
  }
  /** For each numeric or short id, the numeric id that it leads to today. Empty on GlitchTip. */
  async currentIds(references) {
    const unmerged = await this.#listing.unmerged(references.filter((it) => /^\d+$/.test(it)));
    const ids = /* @__PURE__ */ new Map();
    for (const reference of references) {
      if (!unmerged || this.#routes.dialect === "glitchtip") break;
      const id = unmerged.has(reference) ? reference : (await this.findIssue(reference).catch(unlessHidden))?.id;
      if (id) ids.set(reference, id);
    }
    return ids;
  }
  /** The number by which a webhook names the project. */
  projectId(slug) {
    return this.#projects.idOf(slug);
  }
  /** By short id in any case, numeric id or URL. A merged issue gives the one that survived. */
  async issue(reference) {
    const id = await this.#idIn(reference);
    const issue = this.#read(await this.#routes.find(id));
    if (issue) return issue;
    throw await this.#projects.wrongOrganization() ?? new BugbotError(
      "setup",
      `Sentry at ${this.#transport.site} has no issue ${id} in ${this.#org}. Check the id, sentry-org and sentry-url, or give the issue's URL.`
    );
  }
  /** As `issue`, but null where there is none. One that is resolved or archived has `isClosed`. */
  async findIssue(shortId) {
    const id = shortId.trim().toUpperCase();
    const written = is(ShortIdSchema, id) ? await this.#routes.find(id) : void 0;
    const issue = this.#read(written);
    const { status } = fields(written);
    return issue && (status === "resolved" || status === "ignored") ? { ...issue, isClosed: true } : issue;
  }
  /** GlitchTip ignores `environments`. */
  async latestEvent(issue, options = {}) {
    const event = await this.#events.find(issue, "latest", { environment: options.environments });
    if (event) return event;
    throw new NoEventLeft(
      `Sentry has no event for ${issue.shortId}: its events have expired, or none is in the chosen environment. Run again when it next occurs.`
    );
  }
  /** `which` is the `event` of a URL. */
  async event(issue, which) {
    const event = await this.#events.find(issue, which);
    if (event) return event;
    throw new BugbotError(
      "setup",
      `${issue.shortId} has no event ${oneLine(which, 40)}: it has expired, or is another issue's. Give ${issue.shortId} alone for its latest event.`
    );
  }
  /** Of `chosen`, else of those that the issue was seen in, the ones where a fix must arrive. */
  async productionEnvironments(issue, chosen = []) {
    return preferProduction(chosen.length > 0 ? chosen : await this.#events.environments(issue));
  }
  /** Newest first, a page at a time. Empty where the server has none, or refuses to list them. */
  releases(project, environment) {
    return this.#releases.list(project, environment);
  }
  /**
   * The releases that the issue's events came from since `since`, the most recent first. Events
   * with no release give the version `''`.
   */
  releasesSeen(issue, { since, environments }) {
    return this.#events.releasesSeen(issue, since, environments);
  }
  /** The commit that a release was built from, where its name or Sentry tells. */
  releaseCommit(version) {
    return this.#releases.commitOf(version);
  }
  /** The resolved errors of the last 90 days, the last seen first. */
  resolvedIssues(search) {
    return this.#listing.latest({ ...search, query: "is:resolved", period: "90d" });
  }
  /** Empty where the server has none, allows none or fails: frames can be mapped without them. */
  async codeMappings(project) {
    if (this.#routes.dialect === "glitchtip") return [];
    const mappings = [];
    try {
      const first = await this.#transport.ask({
        path: ["organizations", this.#org, "code-mappings"],
        query: { project: await this.#projects.idOf(project) },
        subject: `the code mappings of ${project}`,
        scope: "org:read"
      });
      for await (const written of this.#transport.items(first)) {
        const mapping = safeParse(CodeMappingSchema, written);
        if (!mapping.success) continue;
        const { repoName, ...roots } = mapping.output;
        mappings.push({ ...roots, repository: repoName });
      }
      return mappings;
    } catch (error) {
      if (error instanceof BugbotError && error.kind !== "interrupted") return [];
      throw error;
    }
  }
  /** Null where the issue is assigned to nobody. */
  async assignee(issue) {
    if (!this.#assignedTo.has(issue.id)) this.#read(await this.#routes.find(idOf(issue)));
    return this.#assignees.find(this.#assignedTo.get(issue.id));
  }
  /** Whether a comment holds `key`, whole: `/pull/1` is not in `/pull/12`. */
  async hasComment(issue, key) {
    const first = await this.#routes.ask(idOf(issue), () => commentsCall(issue));
    for await (const existing of this.#transport.items(first)) {
      const pieces = text(fields(fields(existing).data).text)?.split(key) ?? [];
      if (pieces.slice(1).some((after) => !/^\w/.test(after))) return true;
    }
    return false;
  }
  /** Posts `text` unless a comment already holds `key`. True where it posted. */
  async ensureComment(issue, comment) {
    if (await this.hasComment(issue, comment.key)) return false;
    const body = { text: comment.text };
    const answer = await this.#routes.ask(idOf(issue), (dialect) => ({
      ...commentsCall(issue),
      json: dialect === "sentry" ? body : { data: body }
    }));
    const isDuplicate = text(fields(answer.body).detail)?.includes("already posted");
    if (answer.status >= 300 && !isDuplicate) throw this.#transport.refusal(answer);
    return !isDuplicate;
  }
  async #idIn(reference) {
    const url = parseIssueUrl(reference);
    if (url?.org && url.org !== this.#org) {
      throw new BugbotError(
        "setup",
        `The URL of ${url.issue ? `issue ${url.issue}` : "the event"} is in the organization ${url.org}, but sentry-org is ${this.#org}. A run works in one organization: change sentry-org or the URL.`
      );
    }
    if (url?.project && url.event) return this.#issueOfEvent(url.project, url.event);
    const id = (url?.issue ?? reference).trim().replace(/^#/, "").toUpperCase();
    if (is(ShortIdSchema, id)) return id;
    throw new BugbotError(
      "setup",
      `"${oneLine(reference, 100)}" does not name a Sentry issue. Give a short id such as SHOP-1A, a numeric id or the issue's URL; a saved event goes after --event.`
    );
  }
  async #issueOfEvent(project, event) {
    const answer = await this.#transport.ask({
      path: ["projects", this.#org, project, "events", event],
      subject: `the event ${event}`,
      scope: "project:read"
    });
    const id = answer.status === 404 ? null : text(fields(this.#transport.accept(answer)).groupID);
    if (id !== null) return id;
    throw new BugbotError(
      "setup",
      `No issue of ${project} has the event ${event}: it has expired, or is no error. Give the issue's URL or short id.`
    );
  }
  #read(written) {
    const issue = fields(written);
    const parent = this.#routes.dialect === "sentry" ? "/organizations" : "";
    this.#projects.remember(issue.project);
    this.#assignedTo.set(text(issue.id), issue.assignedTo);
    return readIssue(issue, `${this.#transport.site}${parent}/${this.#org}/issues`);
  }
};
function commentsCall({ shortId }) {
  return { path: ["comments"], subject: `comments on ${shortId}`, scope: "event:write" };
}
function unlessHidden(error) {
  if (error instanceof BugbotError && error.kind === "access") return null;
  throw error;
}

// packages/bugbot/src/sentry/sentry-source.ts
var MAX_RESOLVED_ISSUES = 200;
function sentrySource(job, options, { location }, named, automatic = false) {
  const client = connectSentry(job, options, named);
  const { background } = client;
  const { sentryProject: projects, environment: environments, period } = options;
  const ownName = location?.path.toLowerCase();
  const isOurs = ({ repository }) => !ownName || !repository || repository.toLowerCase() === ownName;
  const mappings = /* @__PURE__ */ new Map();
  const search = { projects, query: options.sentryQuery, period, environments };
  const namedEvents = /* @__PURE__ */ new Map();
  const lookUp = async (reference) => {
    const issue = await client.issue(reference);
    const event = parseIssueUrl(reference)?.event;
    if (event && !namedEvents.has(issue.shortId)) namedEvents.set(issue.shortId, event);
    if (!automatic) return client.counted(issue, search);
    const found = await client.match(issue, {
      ...search,
      projects: projects.length > 0 ? projects : [issue.project]
    });
    const message = `${issue.shortId} is left out: Sentry does not list it under sentry-project, sentry-query, environment and period.`;
    if (!found) job.onProgress({ type: "info", message });
    return found;
  };
  return {
    async *issues() {
      for (const reference of named) {
        const issue = await lookUp(reference);
        if (issue) yield issue;
      }
      if (named.length > 0) return;
      if (projects.length === 0) {
        throw missing("project", "Give sentry-project, or set SENTRY_PROJECT");
      }
      yield* client.issues(search);
    },
    event(issue) {
      const which = namedEvents.get(issue.shortId);
      return which ? client.event(issue, which) : client.latestEvent(issue, { environments });
    },
    async codeMappings({ project }) {
      const all = mappings.get(project) ?? client.codeMappings(project);
      mappings.set(project, all);
      return (await all).filter(isOurs);
    },
    find: async (shortId, id) => (id ? await client.findIssue(id) : null) ?? client.findIssue(shortId),
    currentIds: (references) => client.currentIds(references),
    environments: (issue) => client.productionEnvironments(issue, environments),
    releases: (project, environment) => client.releases(project, environment),
    releasesSeen: (issue, since) => client.releasesSeen(issue, { since, environments }),
    assignee: (issue) => client.assignee(issue),
    hasComment: (issue, key) => client.hasComment(issue, key),
    ensureComment: (issue, comment) => client.ensureComment(issue, comment),
    // Who names one event means that one.
    sampleEvents: async (issue, limit) => namedEvents.has(issue.shortId) ? [] : background.sampleEvents(issue, limit, environments),
    eventBefore: (issue, time2) => background.eventBefore(issue, time2, environments),
    tags: (issue) => background.tags(issue, environments),
    comments: (issue) => background.comments(issue),
    firstRelease: (issue) => background.firstRelease(issue),
    releaseCommit: (version) => client.releaseCommit(version),
    suspectCommits: async (issue, event) => (await background.suspectCommits(issue, event)).filter(isOurs).map(({ id }) => id),
    async *resolvedIssues() {
      if (projects.length === 0) {
        const message = "Resolved issues are not searched, as there is no sentry-project.";
        job.onProgress({ type: "info", message });
        return;
      }
      let read = 0;
      for await (const issue of client.resolvedIssues({ projects, environments })) {
        const fixes = await background.fixes(issue);
        const commits = fixes.commits.filter(isOurs).map(({ id }) => id);
        const pullRequests = [
          ...new Set(fixes.pullRequests.filter(isOurs).map(({ number }) => number))
        ];
        if (commits.length + pullRequests.length > 0) yield { issue, commits, pullRequests };
        if (++read === MAX_RESOLVED_ISSUES) return;
      }
    }
  };
}
function connectSentry({ credentials, now, signal }, options, named = []) {
  const token = credentials.sentryToken;
  if (!token) {
    throw missing(
      "token",
      "Set SENTRY_AUTH_TOKEN (the Action's input sentry-token) to one with event:read, project:read and org:read"
    );
  }
  const orgs = [...new Set(named.flatMap((reference) => parseIssueUrl(reference)?.org ?? []))];
  if (orgs.length > 1) {
    const message = `The issues are in several Sentry organizations (${orgs.join(", ")}). Run once for each.`;
    throw new BugbotError("setup", message);
  }
  const org = orgs[0] ?? options.sentryOrg;
  if (!org) throw missing("organization", "Give sentry-org, or set SENTRY_ORG");
  return new SentryClient({ url: options.sentryUrl, org, token, now, signal });
}
function missing(what, advice) {
  return new BugbotError("setup", `There is no Sentry ${what}. ${advice}.`);
}

export {
  MAX_EVENT_BYTES,
  readEventFile,
  sentrySource,
  connectSentry
};
