import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  require_imurmurhash
} from "./chunk-CPRHVXAT.mjs";
import {
  require_dist
} from "./chunk-7ID4AMS2.mjs";
import {
  BugbotError,
  EVIDENCE_LEVELS,
  ProjectSchema,
  ShortIdSchema,
  array,
  codeOf,
  is,
  jsonOrUndefined,
  lib_default,
  literal,
  markdownProse,
  messageOf,
  nullish,
  number,
  object,
  oneLine,
  optional,
  parse,
  picklist,
  record,
  string,
  unknown
} from "./chunk-BE2NIHE6.mjs";
import {
  decodeText
} from "./chunk-QH6HPN5H.mjs";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-DJN5XJEQ.mjs";

// packages/notes-store/node_modules/signal-exit/dist/cjs/signals.js
var require_signals = __commonJS({
  "packages/notes-store/node_modules/signal-exit/dist/cjs/signals.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.signals = void 0;
    exports.signals = [];
    exports.signals.push("SIGHUP", "SIGINT", "SIGTERM");
    if (process.platform !== "win32") {
      exports.signals.push(
        "SIGALRM",
        "SIGABRT",
        "SIGVTALRM",
        "SIGXCPU",
        "SIGXFSZ",
        "SIGUSR2",
        "SIGTRAP",
        "SIGSYS",
        "SIGQUIT",
        "SIGIOT"
        // should detect profiler and enable/disable accordingly.
        // see #21
        // 'SIGPROF'
      );
    }
    if (process.platform === "linux") {
      exports.signals.push("SIGIO", "SIGPOLL", "SIGPWR", "SIGSTKFLT");
    }
  }
});

// packages/notes-store/node_modules/signal-exit/dist/cjs/index.js
var require_cjs = __commonJS({
  "packages/notes-store/node_modules/signal-exit/dist/cjs/index.js"(exports) {
    "use strict";
    var _a;
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.unload = exports.load = exports.onExit = exports.signals = void 0;
    var signals_js_1 = require_signals();
    Object.defineProperty(exports, "signals", { enumerable: true, get: function() {
      return signals_js_1.signals;
    } });
    var processOk = (process3) => !!process3 && typeof process3 === "object" && typeof process3.removeListener === "function" && typeof process3.emit === "function" && typeof process3.reallyExit === "function" && typeof process3.listeners === "function" && typeof process3.kill === "function" && typeof process3.pid === "number" && typeof process3.on === "function";
    var kExitEmitter = /* @__PURE__ */ Symbol.for("signal-exit emitter");
    var global = globalThis;
    var ObjectDefineProperty = Object.defineProperty.bind(Object);
    var Emitter = class {
      emitted = {
        afterExit: false,
        exit: false
      };
      listeners = {
        afterExit: [],
        exit: []
      };
      count = 0;
      id = Math.random();
      constructor() {
        if (global[kExitEmitter]) {
          return global[kExitEmitter];
        }
        ObjectDefineProperty(global, kExitEmitter, {
          value: this,
          writable: false,
          enumerable: false,
          configurable: false
        });
      }
      on(ev, fn) {
        this.listeners[ev].push(fn);
      }
      removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        if (i === -1) {
          return;
        }
        if (i === 0 && list.length === 1) {
          list.length = 0;
        } else {
          list.splice(i, 1);
        }
      }
      emit(ev, code, signal) {
        if (this.emitted[ev]) {
          return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
          ret = fn(code, signal) === true || ret;
        }
        if (ev === "exit") {
          ret = this.emit("afterExit", code, signal) || ret;
        }
        return ret;
      }
    };
    var SignalExitBase = class {
    };
    var signalExitWrap = (handler) => {
      return {
        onExit(cb, opts) {
          return handler.onExit(cb, opts);
        },
        load() {
          return handler.load();
        },
        unload() {
          return handler.unload();
        }
      };
    };
    var SignalExitFallback = class extends SignalExitBase {
      onExit() {
        return () => {
        };
      }
      load() {
      }
      unload() {
      }
    };
    var SignalExit = class extends SignalExitBase {
      // "SIGHUP" throws an `ENOSYS` error on Windows,
      // so use a supported signal instead
      /* c8 ignore start */
      #hupSig = process2.platform === "win32" ? "SIGINT" : "SIGHUP";
      /* c8 ignore stop */
      #emitter = new Emitter();
      #process;
      #originalProcessEmit;
      #originalProcessReallyExit;
      #sigListeners = {};
      #loaded = false;
      constructor(process3) {
        super();
        this.#process = process3;
        this.#sigListeners = {};
        for (const sig of signals_js_1.signals) {
          this.#sigListeners[sig] = () => {
            const listeners = this.#process.listeners(sig);
            let { count } = this.#emitter;
            const p = process3;
            if (typeof p.__signal_exit_emitter__ === "object" && typeof p.__signal_exit_emitter__.count === "number") {
              count += p.__signal_exit_emitter__.count;
            }
            if (listeners.length === count) {
              this.unload();
              const ret = this.#emitter.emit("exit", null, sig);
              const s = sig === "SIGHUP" ? this.#hupSig : sig;
              if (!ret)
                process3.kill(process3.pid, s);
            }
          };
        }
        this.#originalProcessReallyExit = process3.reallyExit;
        this.#originalProcessEmit = process3.emit;
      }
      onExit(cb, opts) {
        if (!processOk(this.#process)) {
          return () => {
          };
        }
        if (this.#loaded === false) {
          this.load();
        }
        const ev = opts?.alwaysLast ? "afterExit" : "exit";
        this.#emitter.on(ev, cb);
        return () => {
          this.#emitter.removeListener(ev, cb);
          if (this.#emitter.listeners["exit"].length === 0 && this.#emitter.listeners["afterExit"].length === 0) {
            this.unload();
          }
        };
      }
      load() {
        if (this.#loaded) {
          return;
        }
        this.#loaded = true;
        this.#emitter.count += 1;
        for (const sig of signals_js_1.signals) {
          try {
            const fn = this.#sigListeners[sig];
            if (fn)
              this.#process.on(sig, fn);
          } catch (_) {
          }
        }
        this.#process.emit = (ev, ...a) => {
          return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
          return this.#processReallyExit(code);
        };
      }
      unload() {
        if (!this.#loaded) {
          return;
        }
        this.#loaded = false;
        signals_js_1.signals.forEach((sig) => {
          const listener = this.#sigListeners[sig];
          if (!listener) {
            throw new Error("Listener not defined for signal: " + sig);
          }
          try {
            this.#process.removeListener(sig, listener);
          } catch (_) {
          }
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
      }
      #processReallyExit(code) {
        if (!processOk(this.#process)) {
          return 0;
        }
        this.#process.exitCode = code || 0;
        this.#emitter.emit("exit", this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
      }
      #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === "exit" && processOk(this.#process)) {
          if (typeof args[0] === "number") {
            this.#process.exitCode = args[0];
          }
          const ret = og.call(this.#process, ev, ...args);
          this.#emitter.emit("exit", this.#process.exitCode, null);
          return ret;
        } else {
          return og.call(this.#process, ev, ...args);
        }
      }
    };
    var process2 = globalThis.process;
    _a = signalExitWrap(processOk(process2) ? new SignalExit(process2) : new SignalExitFallback()), /**
     * Called when the process is exiting, whether via signal, explicit
     * exit, or running out of stuff to do.
     *
     * If the global process object is not suitable for instrumentation,
     * then this will be a no-op.
     *
     * Returns a function that may be used to unload signal-exit.
     */
    exports.onExit = _a.onExit, /**
     * Load the listeners.  Likely you never need to call this, unless
     * doing a rather deep integration with signal-exit functionality.
     * Mostly exposed for the benefit of testing.
     *
     * @internal
     */
    exports.load = _a.load, /**
     * Unload the listeners.  Likely you never need to call this, unless
     * doing a rather deep integration with signal-exit functionality.
     * Mostly exposed for the benefit of testing.
     *
     * @internal
     */
    exports.unload = _a.unload;
  }
});

// packages/notes-store/node_modules/write-file-atomic/lib/index.js
var require_lib = __commonJS({
  "packages/notes-store/node_modules/write-file-atomic/lib/index.js"(exports, module) {
    "use strict";
    module.exports = writeFile;
    module.exports.sync = writeFileSync;
    module.exports._getTmpname = getTmpname;
    module.exports._cleanupOnExit = cleanupOnExit;
    var fs = __require("fs");
    var MurmurHash3 = require_imurmurhash();
    var { onExit } = require_cjs();
    var path2 = __require("path");
    var { promisify } = __require("util");
    var activeFiles = {};
    var threadId = (function getId() {
      try {
        const workerThreads = __require("worker_threads");
        return workerThreads.threadId;
      } catch (e) {
        return 0;
      }
    })();
    var invocations = 0;
    function getTmpname(filename) {
      return filename + "." + MurmurHash3(__filename).hash(String(process.pid)).hash(String(threadId)).hash(String(++invocations)).result();
    }
    function cleanupOnExit(tmpfile) {
      return () => {
        try {
          fs.unlinkSync(typeof tmpfile === "function" ? tmpfile() : tmpfile);
        } catch {
        }
      };
    }
    function serializeActiveFile(absoluteName) {
      return new Promise((resolve) => {
        if (!activeFiles[absoluteName]) {
          activeFiles[absoluteName] = [];
        }
        activeFiles[absoluteName].push(resolve);
        if (activeFiles[absoluteName].length === 1) {
          resolve();
        }
      });
    }
    function isChownErrOk(err) {
      if (err.code === "ENOSYS") {
        return true;
      }
      const nonroot = !process.getuid || process.getuid() !== 0;
      if (nonroot) {
        if (err.code === "EINVAL" || err.code === "EPERM") {
          return true;
        }
      }
      return false;
    }
    async function writeFileAsync(filename, data, options = {}) {
      if (typeof options === "string") {
        options = { encoding: options };
      }
      let fd;
      let tmpfile;
      const removeOnExitHandler = onExit(cleanupOnExit(() => tmpfile));
      const absoluteName = path2.resolve(filename);
      try {
        await serializeActiveFile(absoluteName);
        const truename = await promisify(fs.realpath)(filename).catch(() => filename);
        tmpfile = getTmpname(truename);
        if (!options.mode || !options.chown) {
          const stats = await promisify(fs.stat)(truename).catch(() => {
          });
          if (stats) {
            if (options.mode == null) {
              options.mode = stats.mode;
            }
            if (options.chown == null && process.getuid) {
              options.chown = { uid: stats.uid, gid: stats.gid };
            }
          }
        }
        fd = await promisify(fs.open)(tmpfile, "w", options.mode);
        if (options.tmpfileCreated) {
          await options.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          await promisify(fs.write)(fd, data, 0, data.length, 0);
        } else if (data != null) {
          await promisify(fs.write)(fd, String(data), 0, String(options.encoding || "utf8"));
        }
        if (options.fsync !== false) {
          await promisify(fs.fsync)(fd);
        }
        await promisify(fs.close)(fd);
        fd = null;
        if (options.chown) {
          await promisify(fs.chown)(tmpfile, options.chown.uid, options.chown.gid).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        if (options.mode) {
          await promisify(fs.chmod)(tmpfile, options.mode).catch((err) => {
            if (!isChownErrOk(err)) {
              throw err;
            }
          });
        }
        await promisify(fs.rename)(tmpfile, truename);
      } finally {
        if (fd) {
          await promisify(fs.close)(fd).catch(
            /* istanbul ignore next */
            () => {
            }
          );
        }
        removeOnExitHandler();
        await promisify(fs.unlink)(tmpfile).catch(() => {
        });
        activeFiles[absoluteName].shift();
        if (activeFiles[absoluteName].length > 0) {
          activeFiles[absoluteName][0]();
        } else {
          delete activeFiles[absoluteName];
        }
      }
    }
    async function writeFile(filename, data, options, callback) {
      if (options instanceof Function) {
        callback = options;
        options = {};
      }
      const promise = writeFileAsync(filename, data, options);
      if (callback) {
        try {
          const result = await promise;
          return callback(result);
        } catch (err) {
          return callback(err);
        }
      }
      return promise;
    }
    function writeFileSync(filename, data, options) {
      if (typeof options === "string") {
        options = { encoding: options };
      } else if (!options) {
        options = {};
      }
      try {
        filename = fs.realpathSync(filename);
      } catch (ex) {
      }
      const tmpfile = getTmpname(filename);
      if (!options.mode || !options.chown) {
        try {
          const stats = fs.statSync(filename);
          options = Object.assign({}, options);
          if (!options.mode) {
            options.mode = stats.mode;
          }
          if (!options.chown && process.getuid) {
            options.chown = { uid: stats.uid, gid: stats.gid };
          }
        } catch (ex) {
        }
      }
      let fd;
      const cleanup = cleanupOnExit(tmpfile);
      const removeOnExitHandler = onExit(cleanup);
      let threw = true;
      try {
        fd = fs.openSync(tmpfile, "w", options.mode || 438);
        if (options.tmpfileCreated) {
          options.tmpfileCreated(tmpfile);
        }
        if (ArrayBuffer.isView(data)) {
          fs.writeSync(fd, data, 0, data.length, 0);
        } else if (data != null) {
          fs.writeSync(fd, String(data), 0, String(options.encoding || "utf8"));
        }
        if (options.fsync !== false) {
          fs.fsyncSync(fd);
        }
        fs.closeSync(fd);
        fd = null;
        if (options.chown) {
          try {
            fs.chownSync(tmpfile, options.chown.uid, options.chown.gid);
          } catch (err) {
            if (!isChownErrOk(err)) {
              throw err;
            }
          }
        }
        if (options.mode) {
          try {
            fs.chmodSync(tmpfile, options.mode);
          } catch (err) {
            if (!isChownErrOk(err)) {
              throw err;
            }
          }
        }
        fs.renameSync(tmpfile, filename);
        threw = false;
      } finally {
        if (fd) {
          try {
            fs.closeSync(fd);
          } catch (ex) {
          }
        }
        removeOnExitHandler();
        if (threw) {
          cleanup();
        }
      }
    }
  }
});

// packages/notes-store/src/notes/note-path.ts
var NOTES_FOLDER = ".bugbot";
function notePath({ project, shortId }) {
  if (!is(ProjectSchema, project) || !is(ShortIdSchema, shortId)) {
    throw new BugbotError(
      "setup",
      `No note can be named for the project "${oneLine(project, 60)}" and the issue "${oneLine(shortId, 60)}". Give a project's slug and a short id in capitals, such as shop and SHOP-1A.`
    );
  }
  return `${NOTES_FOLDER}/${project}/${shortId}.md`;
}

// packages/notes-store/src/accepted/accepted-findings.ts
var ACCEPTED_FILE = `${NOTES_FOLDER}/accepted-findings.txt`;
var HEADER = `# Findings that bugbot scan no longer calls new: id, path, then any remark.
# Delete a line to take it back.
version 1
`;
var ID_AND_PATH = /^([0-9a-f]{16})\s+("(?:[^"\\]|\\.)*"|[^\s"]\S*)(?:\s|$)/i;
function parseAccepted(text) {
  return text.split("\n").flatMap((line, at) => parseLine(line, at + 1) ?? []);
}
function withAccepted(text, findings) {
  const pending = findings.map(formatLine).sort().reverse();
  const lines = (text.trim() ? text : HEADER).trimEnd().split(/\r?\n/);
  const merged = lines.flatMap((line, at) => {
    const id = parseLine(line, at + 1)?.id ?? "";
    const before = [];
    while ((pending.at(-1) ?? id) < id) before.push(pending.pop());
    return [...before, line];
  });
  return [...merged, ...pending.reverse(), ""].join(text.includes("\r\n") ? "\r\n" : "\n");
}
function formatLine({ id, path: path2, title }) {
  const written = /^[^\s"\p{C}]+$/u.test(path2) ? path2 : JSON.stringify(path2);
  return `${id} ${written} ${oneLine(title, 120)}`.trimEnd();
}
function parseLine(raw, number2) {
  const line = raw.trim();
  const refuse = (problem) => new BugbotError("setup", `${ACCEPTED_FILE}, line ${number2}: ${problem}`);
  if (line === "" || line.startsWith("#") || /^version\s+1$/.test(line)) return null;
  if (/^version\s+\d+$/.test(line)) throw refuse("this bugbot reads version 1. Upgrade it.");
  if (/^(<{7}|={7}|>{7}|\|{7})/.test(line)) {
    throw refuse("a merge conflict is unresolved. Delete its markers and keep both sides.");
  }
  const [, id, written = ""] = ID_AND_PATH.exec(line) ?? [];
  const path2 = written.startsWith('"') ? jsonOrUndefined(written) : written;
  if (id && path2 && typeof path2 === "string") return { id: id.toLowerCase(), path: path2 };
  throw refuse(
    "expected an id of 16 hex digits, then a path (a JSON string if it has spaces). Correct the line or delete it."
  );
}

// packages/notes-store/src/accepted/accepted-file.ts
import { lstat, mkdir, readFile } from "node:fs/promises";
import path from "node:path";
var import_write_file_atomic = __toESM(require_lib(), 1);
var MAX_MEGABYTES = 16;
var ATTRIBUTES_FILE = `${NOTES_FOLDER}/.gitattributes`;
var NAME = path.posix.basename(ACCEPTED_FILE);
async function readAccepted(dir) {
  return parseAccepted(await read(dir, ACCEPTED_FILE));
}
async function addAccepted(dir, findings) {
  const text = await read(dir, ACCEPTED_FILE);
  const fresh = new Map(findings.map((one) => [one.id + one.path, one]));
  for (const one of parseAccepted(text)) fresh.delete(one.id + one.path);
  const added = [...fresh.values()];
  if (added.length === 0) return [];
  const attributes = await read(dir, ATTRIBUTES_FILE);
  if (!attributes.includes(NAME)) {
    const rules = `${attributes.trimEnd()}
${NAME} merge=union
`;
    await write(dir, ATTRIBUTES_FILE, rules.trimStart());
  }
  await write(dir, ACCEPTED_FILE, withAccepted(text, added));
  return added;
}
async function read(dir, file) {
  const target = path.join(dir, file);
  try {
    if (!(await lstat(path.dirname(target))).isDirectory()) {
      throw new BugbotError("setup", `${NOTES_FOLDER} is a link or a file. Make it a folder.`);
    }
    const stats = await lstat(target);
    if (!stats.isFile()) {
      throw new BugbotError("setup", `${file} is a link or a folder. Make it a plain file.`);
    }
    if (stats.size > MAX_MEGABYTES * 2 ** 20) {
      throw new BugbotError("setup", `${file} is over ${MAX_MEGABYTES} MB. Delete old lines.`);
    }
    return decodeText(await readFile(target));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return "";
    throw error instanceof BugbotError ? error : denied(file, "read", error);
  }
}
async function write(dir, file, text) {
  try {
    await mkdir(path.join(dir, NOTES_FOLDER), { recursive: true });
    await (0, import_write_file_atomic.default)(path.join(dir, file), text);
  } catch (error) {
    throw denied(file, "written", error);
  }
}
function denied(file, verb, cause) {
  const message = `${file} cannot be ${verb} (${messageOf(cause)}). Check its permissions.`;
  return new BugbotError("setup", message, { cause });
}

// packages/notes-store/src/notes/front-matter.ts
var import_yaml = __toESM(require_dist(), 1);
var VERSION = 1;
var MAX_RECORD_LENGTH = 1e5;
var RemarkSchema = object({
  author: string(),
  text: string(),
  /** What became of a wish: `done`, `answered`, `declined` or `failed`, and why. */
  outcome: optional(string()),
  reason: optional(string()),
  /** The agent's, where it gave one. */
  answer: optional(string()),
  /** A line that bugbot offered for the project's instructions. */
  houseRule: optional(string()),
  /** By this, a run that ended after its push finds the answer again. */
  task: optional(string())
});
var RecordSchema = object({
  issue: string(),
  /** Sentry's numeric id, which outlasts the short one. */
  id: optional(string()),
  title: string(),
  outcome: picklist(["fixed", "deferred"]),
  date: string(),
  cause: nullish(string(), null),
  evidence: nullish(picklist(EVIDENCE_LEVELS), null),
  reason: string(),
  /** Oldest first. They stand early, since a prompt may hold only the start of a note. */
  remarks: optional(array(RemarkSchema)),
  url: nullish(string(), null),
  events: nullish(number(), null),
  period: nullish(string(), null),
  /** A digest of each of the crash's files, and of those that a deferral or its patch names. */
  files: nullish(record(string(), string()), () => ({})),
  testFiles: nullish(array(string()), () => []),
  /** By path, a digest of each line that the fix added, by which its removal is noticed. */
  addedLines: optional(record(string(), array(string()))),
  /** Each place that the fix changed, with digests of its lines before and after. */
  edits: optional(array(object({ path: string(), before: string(), after: string() }))),
  /** Of the text under the front matter as bugbot wrote it, by which a person's edit is noticed. */
  proseDigest: optional(string()),
  risk: optional(string()),
  /** The commit that probably brought the crash, as its pull request names it. */
  guess: optional(record(string(), unknown())),
  /** The test results of a fix, from which a pull request can be written again. */
  proof: optional(record(string(), unknown())),
  /** What a deferral keeps of its patch, to show it and to try it again. */
  refused: optional(record(string(), unknown()))
});
var VersionSchema = object({ version: literal(VERSION) });
function formatFrontMatter(record2) {
  const yaml = (0, import_yaml.stringify)(
    { version: VERSION, ...parse(RecordSchema, record2) },
    { defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "PLAIN", doubleQuotedAsJSON: true }
  );
  return `---
# prettier-ignore
${yaml}---`;
}
function splitFrontMatter(lines) {
  const start = lines.findIndex((line) => line.trim() !== "");
  const end = lines.findIndex((line, index) => index > start && line.trimEnd() === "---");
  const block = lines.slice(start + 1, end);
  const isOurs = lines[start]?.trimEnd() === "---" && end !== -1 && block.some((line) => line.startsWith("version:"));
  if (!isOurs) return { record: null, body: lines };
  const record2 = readRecord(block.join("\n"));
  const holdsSections = block.some((line) => line.startsWith("## "));
  return holdsSections ? { record: record2, body: lines } : { record: record2, body: lines.slice(end + 1) };
}
function peekNote(text) {
  const top = /^\s*---\r?\n([^]*?)\n---/.exec(text)?.[1] ?? "";
  const field = (key) => new RegExp(`^${key}: ["']?([^"'\\s]+)`, "m").exec(top)?.[1] ?? null;
  return { id: field("id"), url: field("url"), date: field("date") };
}
function readRecord(yaml) {
  if (yaml.length > MAX_RECORD_LENGTH) return null;
  try {
    const data = (0, import_yaml.parse)(yaml, {
      logLevel: "error",
      prettyErrors: false,
      uniqueKeys: false
    });
    return is(VersionSchema, data) ? parse(RecordSchema, data) : null;
  } catch {
    return null;
  }
}

// packages/notes-store/src/notes/sections.ts
var SECTIONS = [
  { key: "findings", title: "Findings" },
  { key: "proposedSolution", title: "Proposed solution" },
  { key: "risks", title: "Risks" }
];
var SECTION_LEVEL = 2;
var PRETTIER_MARKS = ["<!-- prettier-ignore-start -->", "<!-- prettier-ignore-end -->"];
function formatSections(sections) {
  const parts = SECTIONS.flatMap(({ key, title }) => [`## ${title}`, markdownProse(sections[key])]);
  return [PRETTIER_MARKS[0], ...parts, PRETTIER_MARKS[1]];
}
function parseSections(given) {
  const lines = withoutMarks(given);
  const parts = { findings: [], proposedSolution: [], risks: [] };
  let open = null;
  let from = 0;
  const close = (to) => {
    parts[open?.key ?? "findings"].push(withoutBlankEdges(lines.slice(from, to)));
  };
  for (const heading of headings(lines)) {
    const isSubheading = open !== null && heading.level > Math.max(open.level, SECTION_LEVEL);
    if (isSubheading || !open && !heading.key) continue;
    close(heading.start);
    open = heading.key ? heading : null;
    from = heading.key ? heading.end : heading.start;
  }
  close(lines.length);
  const joined = (key) => parts[key].filter(Boolean).join("\n\n");
  return {
    findings: joined("findings"),
    proposedSolution: joined("proposedSolution"),
    risks: joined("risks")
  };
}
function blocksOf(lines) {
  const parser = new lib_default();
  parser.core.ruler.enableOnly(["block"]);
  return parser.parse(lines.join("\n"), {});
}
function withoutMarks(lines) {
  const fences = blocksOf(lines).flatMap(({ type, map }) => type === "fence" && map ? [map] : []);
  const isFenced = lines.map(() => false);
  for (const [start, end] of fences) isFenced.fill(true, start, end);
  return lines.filter(
    (line, at) => isFenced[at] === true || !PRETTIER_MARKS.some((mark) => mark === line.trimEnd())
  );
}
function headings(lines) {
  const tokens = blocksOf(lines);
  return tokens.flatMap(({ type, level, map, tag, markup }, index) => {
    if (type !== "heading_open" || level > 0 || !map) return [];
    const text = tokens[index + 1]?.content ?? "";
    const name = text.replace(/[\s*_:]+/g, " ").trim().toLowerCase();
    const key = SECTIONS.find(({ title }) => title.toLowerCase() === name)?.key;
    if (!key && markup === "-") return [];
    return [{ level: Number(tag.slice(1)), start: map[0], end: map[1], key }];
  });
}
function withoutBlankEdges(lines) {
  const hasText = (line) => line.trim() !== "";
  return lines.slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1).join("\n");
}

// packages/notes-store/src/notes/note.ts
var MAX_NOTE_BYTES = 1024 * 1024;
function formatNote(note) {
  const frontMatter = note.record ? formatFrontMatter(note.record) : "";
  return `${[frontMatter, ...formatSections(note)].filter(Boolean).join("\n\n")}
`;
}
function parseNote(text, name) {
  checkNoteSize(Buffer.byteLength(text), name);
  const { record: record2, body } = splitFrontMatter(text.replace(/^\uFEFF/, "").split(/\r\n?|\n/));
  return { ...parseSections(body), record: record2 };
}
function checkNoteSize(bytes, name) {
  if (bytes <= MAX_NOTE_BYTES) return;
  throw new BugbotError(
    "setup",
    `The note ${name} is over 1 MB, which is more than bugbot reads. Shorten it, or move its logs to another file.`
  );
}

// packages/notes-store/src/notes/read-notes.ts
async function readNote(readFile2, issue) {
  const name = notePath(issue);
  const text = await readFile2(name);
  return text === null ? null : parseNote(text, name);
}

export {
  peekNote,
  formatNote,
  parseNote,
  notePath,
  readNote,
  ACCEPTED_FILE,
  readAccepted,
  addAccepted
};
