import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  PieceOutcomes,
  addedLines,
  annotationOf,
  groupRelated,
  isUnread,
  locate,
  pathGlob,
  placeKey,
  reachesFailOn,
  readGroups,
  readPolicy,
  sameFindings,
  sarifLog,
  severityCounts,
  showHidden,
  sortFindings,
  sourceLines,
  unreadFiles,
  withSecondOpinions
} from "./chunk-ONTPJGU5.mjs";
import {
  require_imurmurhash
} from "./chunk-CPRHVXAT.mjs";
import {
  CommitNotPushed,
  ScanPlanSchema,
  markdownTemplate,
  scanPlanPrompt,
  scanPrompt
} from "./chunk-F3JCVSBG.mjs";
import {
  importResolver
} from "./chunk-VT2XAFR4.mjs";
import {
  BugbotError,
  CoverageSchema,
  FindingSchema,
  SEVERITIES,
  array,
  boolean,
  codeOf,
  counted,
  describeUsage,
  gtValue,
  hideSecrets,
  is,
  isAtLeast,
  lineDigest,
  literal,
  messageOf,
  nullable,
  number,
  object,
  oneLine,
  optional,
  pipe,
  plainText,
  record,
  reportedError,
  safeParse,
  string,
  truncate,
  tuple,
  unknown
} from "./chunk-BE2NIHE6.mjs";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-DJN5XJEQ.mjs";

// packages/scan/node_modules/signal-exit/dist/cjs/signals.js
var require_signals = __commonJS({
  "packages/scan/node_modules/signal-exit/dist/cjs/signals.js"(exports) {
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

// packages/scan/node_modules/signal-exit/dist/cjs/index.js
var require_cjs = __commonJS({
  "packages/scan/node_modules/signal-exit/dist/cjs/index.js"(exports) {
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
    var global2 = globalThis;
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
        if (global2[kExitEmitter]) {
          return global2[kExitEmitter];
        }
        ObjectDefineProperty(global2, kExitEmitter, {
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

// packages/scan/node_modules/write-file-atomic/lib/index.js
var require_lib = __commonJS({
  "packages/scan/node_modules/write-file-atomic/lib/index.js"(exports, module) {
    "use strict";
    module.exports = writeFile;
    module.exports.sync = writeFileSync;
    module.exports._getTmpname = getTmpname;
    module.exports._cleanupOnExit = cleanupOnExit;
    var fs = __require("fs");
    var MurmurHash3 = require_imurmurhash();
    var { onExit } = require_cjs();
    var path6 = __require("path");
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
      const absoluteName = path6.resolve(filename);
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

// node_modules/graceful-fs/polyfills.js
var require_polyfills = __commonJS({
  "node_modules/graceful-fs/polyfills.js"(exports, module) {
    var constants = __require("constants");
    var origCwd = process.cwd;
    var cwd = null;
    var platform = process.env.GRACEFUL_FS_PLATFORM || process.platform;
    process.cwd = function() {
      if (!cwd)
        cwd = origCwd.call(process);
      return cwd;
    };
    try {
      process.cwd();
    } catch (er) {
    }
    if (typeof process.chdir === "function") {
      chdir = process.chdir;
      process.chdir = function(d) {
        cwd = null;
        chdir.call(process, d);
      };
      if (Object.setPrototypeOf) Object.setPrototypeOf(process.chdir, chdir);
    }
    var chdir;
    module.exports = patch;
    function patch(fs) {
      if (constants.hasOwnProperty("O_SYMLINK") && process.version.match(/^v0\.6\.[0-2]|^v0\.5\./)) {
        patchLchmod(fs);
      }
      if (!fs.lutimes) {
        patchLutimes(fs);
      }
      fs.chown = chownFix(fs.chown);
      fs.fchown = chownFix(fs.fchown);
      fs.lchown = chownFix(fs.lchown);
      fs.chmod = chmodFix(fs.chmod);
      fs.fchmod = chmodFix(fs.fchmod);
      fs.lchmod = chmodFix(fs.lchmod);
      fs.chownSync = chownFixSync(fs.chownSync);
      fs.fchownSync = chownFixSync(fs.fchownSync);
      fs.lchownSync = chownFixSync(fs.lchownSync);
      fs.chmodSync = chmodFixSync(fs.chmodSync);
      fs.fchmodSync = chmodFixSync(fs.fchmodSync);
      fs.lchmodSync = chmodFixSync(fs.lchmodSync);
      fs.stat = statFix(fs.stat);
      fs.fstat = statFix(fs.fstat);
      fs.lstat = statFix(fs.lstat);
      fs.statSync = statFixSync(fs.statSync);
      fs.fstatSync = statFixSync(fs.fstatSync);
      fs.lstatSync = statFixSync(fs.lstatSync);
      if (fs.chmod && !fs.lchmod) {
        fs.lchmod = function(path6, mode, cb) {
          if (cb) process.nextTick(cb);
        };
        fs.lchmodSync = function() {
        };
      }
      if (fs.chown && !fs.lchown) {
        fs.lchown = function(path6, uid, gid, cb) {
          if (cb) process.nextTick(cb);
        };
        fs.lchownSync = function() {
        };
      }
      if (platform === "win32") {
        fs.rename = typeof fs.rename !== "function" ? fs.rename : (function(fs$rename) {
          function rename(from, to, cb) {
            var start = Date.now();
            var backoff = 0;
            fs$rename(from, to, function CB(er) {
              if (er && (er.code === "EACCES" || er.code === "EPERM" || er.code === "EBUSY") && Date.now() - start < 6e4) {
                setTimeout(function() {
                  fs.stat(to, function(stater, st) {
                    if (stater && stater.code === "ENOENT")
                      fs$rename(from, to, CB);
                    else
                      cb(er);
                  });
                }, backoff);
                if (backoff < 100)
                  backoff += 10;
                return;
              }
              if (cb) cb(er);
            });
          }
          if (Object.setPrototypeOf) Object.setPrototypeOf(rename, fs$rename);
          return rename;
        })(fs.rename);
      }
      fs.read = typeof fs.read !== "function" ? fs.read : (function(fs$read) {
        function read(fd, buffer, offset, length, position, callback_) {
          var callback;
          if (callback_ && typeof callback_ === "function") {
            var eagCounter = 0;
            callback = function(er, _, __) {
              if (er && er.code === "EAGAIN" && eagCounter < 10) {
                eagCounter++;
                return fs$read.call(fs, fd, buffer, offset, length, position, callback);
              }
              callback_.apply(this, arguments);
            };
          }
          return fs$read.call(fs, fd, buffer, offset, length, position, callback);
        }
        if (Object.setPrototypeOf) Object.setPrototypeOf(read, fs$read);
        return read;
      })(fs.read);
      fs.readSync = typeof fs.readSync !== "function" ? fs.readSync : /* @__PURE__ */ (function(fs$readSync) {
        return function(fd, buffer, offset, length, position) {
          var eagCounter = 0;
          while (true) {
            try {
              return fs$readSync.call(fs, fd, buffer, offset, length, position);
            } catch (er) {
              if (er.code === "EAGAIN" && eagCounter < 10) {
                eagCounter++;
                continue;
              }
              throw er;
            }
          }
        };
      })(fs.readSync);
      function patchLchmod(fs2) {
        fs2.lchmod = function(path6, mode, callback) {
          fs2.open(
            path6,
            constants.O_WRONLY | constants.O_SYMLINK,
            mode,
            function(err, fd) {
              if (err) {
                if (callback) callback(err);
                return;
              }
              fs2.fchmod(fd, mode, function(err2) {
                fs2.close(fd, function(err22) {
                  if (callback) callback(err2 || err22);
                });
              });
            }
          );
        };
        fs2.lchmodSync = function(path6, mode) {
          var fd = fs2.openSync(path6, constants.O_WRONLY | constants.O_SYMLINK, mode);
          var threw = true;
          var ret;
          try {
            ret = fs2.fchmodSync(fd, mode);
            threw = false;
          } finally {
            if (threw) {
              try {
                fs2.closeSync(fd);
              } catch (er) {
              }
            } else {
              fs2.closeSync(fd);
            }
          }
          return ret;
        };
      }
      function patchLutimes(fs2) {
        if (constants.hasOwnProperty("O_SYMLINK") && fs2.futimes) {
          fs2.lutimes = function(path6, at, mt, cb) {
            fs2.open(path6, constants.O_SYMLINK, function(er, fd) {
              if (er) {
                if (cb) cb(er);
                return;
              }
              fs2.futimes(fd, at, mt, function(er2) {
                fs2.close(fd, function(er22) {
                  if (cb) cb(er2 || er22);
                });
              });
            });
          };
          fs2.lutimesSync = function(path6, at, mt) {
            var fd = fs2.openSync(path6, constants.O_SYMLINK);
            var ret;
            var threw = true;
            try {
              ret = fs2.futimesSync(fd, at, mt);
              threw = false;
            } finally {
              if (threw) {
                try {
                  fs2.closeSync(fd);
                } catch (er) {
                }
              } else {
                fs2.closeSync(fd);
              }
            }
            return ret;
          };
        } else if (fs2.futimes) {
          fs2.lutimes = function(_a, _b, _c, cb) {
            if (cb) process.nextTick(cb);
          };
          fs2.lutimesSync = function() {
          };
        }
      }
      function chmodFix(orig) {
        if (!orig) return orig;
        return function(target, mode, cb) {
          return orig.call(fs, target, mode, function(er) {
            if (chownErOk(er)) er = null;
            if (cb) cb.apply(this, arguments);
          });
        };
      }
      function chmodFixSync(orig) {
        if (!orig) return orig;
        return function(target, mode) {
          try {
            return orig.call(fs, target, mode);
          } catch (er) {
            if (!chownErOk(er)) throw er;
          }
        };
      }
      function chownFix(orig) {
        if (!orig) return orig;
        return function(target, uid, gid, cb) {
          return orig.call(fs, target, uid, gid, function(er) {
            if (chownErOk(er)) er = null;
            if (cb) cb.apply(this, arguments);
          });
        };
      }
      function chownFixSync(orig) {
        if (!orig) return orig;
        return function(target, uid, gid) {
          try {
            return orig.call(fs, target, uid, gid);
          } catch (er) {
            if (!chownErOk(er)) throw er;
          }
        };
      }
      function statFix(orig) {
        if (!orig) return orig;
        return function(target, options, cb) {
          if (typeof options === "function") {
            cb = options;
            options = null;
          }
          function callback(er, stats) {
            if (stats) {
              if (stats.uid < 0) stats.uid += 4294967296;
              if (stats.gid < 0) stats.gid += 4294967296;
            }
            if (cb) cb.apply(this, arguments);
          }
          return options ? orig.call(fs, target, options, callback) : orig.call(fs, target, callback);
        };
      }
      function statFixSync(orig) {
        if (!orig) return orig;
        return function(target, options) {
          var stats = options ? orig.call(fs, target, options) : orig.call(fs, target);
          if (stats) {
            if (stats.uid < 0) stats.uid += 4294967296;
            if (stats.gid < 0) stats.gid += 4294967296;
          }
          return stats;
        };
      }
      function chownErOk(er) {
        if (!er)
          return true;
        if (er.code === "ENOSYS")
          return true;
        var nonroot = !process.getuid || process.getuid() !== 0;
        if (nonroot) {
          if (er.code === "EINVAL" || er.code === "EPERM")
            return true;
        }
        return false;
      }
    }
  }
});

// node_modules/graceful-fs/legacy-streams.js
var require_legacy_streams = __commonJS({
  "node_modules/graceful-fs/legacy-streams.js"(exports, module) {
    var Stream = __require("stream").Stream;
    module.exports = legacy;
    function legacy(fs) {
      return {
        ReadStream,
        WriteStream
      };
      function ReadStream(path6, options) {
        if (!(this instanceof ReadStream)) return new ReadStream(path6, options);
        Stream.call(this);
        var self = this;
        this.path = path6;
        this.fd = null;
        this.readable = true;
        this.paused = false;
        this.flags = "r";
        this.mode = 438;
        this.bufferSize = 64 * 1024;
        options = options || {};
        var keys = Object.keys(options);
        for (var index = 0, length = keys.length; index < length; index++) {
          var key = keys[index];
          this[key] = options[key];
        }
        if (this.encoding) this.setEncoding(this.encoding);
        if (this.start !== void 0) {
          if ("number" !== typeof this.start) {
            throw TypeError("start must be a Number");
          }
          if (this.end === void 0) {
            this.end = Infinity;
          } else if ("number" !== typeof this.end) {
            throw TypeError("end must be a Number");
          }
          if (this.start > this.end) {
            throw new Error("start must be <= end");
          }
          this.pos = this.start;
        }
        if (this.fd !== null) {
          process.nextTick(function() {
            self._read();
          });
          return;
        }
        fs.open(this.path, this.flags, this.mode, function(err, fd) {
          if (err) {
            self.emit("error", err);
            self.readable = false;
            return;
          }
          self.fd = fd;
          self.emit("open", fd);
          self._read();
        });
      }
      function WriteStream(path6, options) {
        if (!(this instanceof WriteStream)) return new WriteStream(path6, options);
        Stream.call(this);
        this.path = path6;
        this.fd = null;
        this.writable = true;
        this.flags = "w";
        this.encoding = "binary";
        this.mode = 438;
        this.bytesWritten = 0;
        options = options || {};
        var keys = Object.keys(options);
        for (var index = 0, length = keys.length; index < length; index++) {
          var key = keys[index];
          this[key] = options[key];
        }
        if (this.start !== void 0) {
          if ("number" !== typeof this.start) {
            throw TypeError("start must be a Number");
          }
          if (this.start < 0) {
            throw new Error("start must be >= zero");
          }
          this.pos = this.start;
        }
        this.busy = false;
        this._queue = [];
        if (this.fd === null) {
          this._open = fs.open;
          this._queue.push([this._open, this.path, this.flags, this.mode, void 0]);
          this.flush();
        }
      }
    }
  }
});

// node_modules/graceful-fs/clone.js
var require_clone = __commonJS({
  "node_modules/graceful-fs/clone.js"(exports, module) {
    "use strict";
    module.exports = clone;
    var getPrototypeOf = Object.getPrototypeOf || function(obj) {
      return obj.__proto__;
    };
    function clone(obj) {
      if (obj === null || typeof obj !== "object")
        return obj;
      if (obj instanceof Object)
        var copy = { __proto__: getPrototypeOf(obj) };
      else
        var copy = /* @__PURE__ */ Object.create(null);
      Object.getOwnPropertyNames(obj).forEach(function(key) {
        Object.defineProperty(copy, key, Object.getOwnPropertyDescriptor(obj, key));
      });
      return copy;
    }
  }
});

// node_modules/graceful-fs/graceful-fs.js
var require_graceful_fs = __commonJS({
  "node_modules/graceful-fs/graceful-fs.js"(exports, module) {
    var fs = __require("fs");
    var polyfills = require_polyfills();
    var legacy = require_legacy_streams();
    var clone = require_clone();
    var util = __require("util");
    var gracefulQueue;
    var previousSymbol;
    if (typeof Symbol === "function" && typeof Symbol.for === "function") {
      gracefulQueue = /* @__PURE__ */ Symbol.for("graceful-fs.queue");
      previousSymbol = /* @__PURE__ */ Symbol.for("graceful-fs.previous");
    } else {
      gracefulQueue = "___graceful-fs.queue";
      previousSymbol = "___graceful-fs.previous";
    }
    function noop() {
    }
    function publishQueue(context, queue2) {
      Object.defineProperty(context, gracefulQueue, {
        get: function() {
          return queue2;
        }
      });
    }
    var debug = noop;
    if (util.debuglog)
      debug = util.debuglog("gfs4");
    else if (/\bgfs4\b/i.test(process.env.NODE_DEBUG || ""))
      debug = function() {
        var m = util.format.apply(util, arguments);
        m = "GFS4: " + m.split(/\n/).join("\nGFS4: ");
        console.error(m);
      };
    if (!fs[gracefulQueue]) {
      queue = global[gracefulQueue] || [];
      publishQueue(fs, queue);
      fs.close = (function(fs$close) {
        function close(fd, cb) {
          return fs$close.call(fs, fd, function(err) {
            if (!err) {
              resetQueue();
            }
            if (typeof cb === "function")
              cb.apply(this, arguments);
          });
        }
        Object.defineProperty(close, previousSymbol, {
          value: fs$close
        });
        return close;
      })(fs.close);
      fs.closeSync = (function(fs$closeSync) {
        function closeSync(fd) {
          fs$closeSync.apply(fs, arguments);
          resetQueue();
        }
        Object.defineProperty(closeSync, previousSymbol, {
          value: fs$closeSync
        });
        return closeSync;
      })(fs.closeSync);
      if (/\bgfs4\b/i.test(process.env.NODE_DEBUG || "")) {
        process.on("exit", function() {
          debug(fs[gracefulQueue]);
          __require("assert").equal(fs[gracefulQueue].length, 0);
        });
      }
    }
    var queue;
    if (!global[gracefulQueue]) {
      publishQueue(global, fs[gracefulQueue]);
    }
    module.exports = patch(clone(fs));
    if (process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH && !fs.__patched) {
      module.exports = patch(fs);
      fs.__patched = true;
    }
    function patch(fs2) {
      polyfills(fs2);
      fs2.gracefulify = patch;
      fs2.createReadStream = createReadStream;
      fs2.createWriteStream = createWriteStream;
      var fs$readFile = fs2.readFile;
      fs2.readFile = readFile2;
      function readFile2(path6, options, cb) {
        if (typeof options === "function")
          cb = options, options = null;
        return go$readFile(path6, options, cb);
        function go$readFile(path7, options2, cb2, startTime) {
          return fs$readFile(path7, options2, function(err) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$readFile, [path7, options2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      var fs$writeFile = fs2.writeFile;
      fs2.writeFile = writeFile;
      function writeFile(path6, data, options, cb) {
        if (typeof options === "function")
          cb = options, options = null;
        return go$writeFile(path6, data, options, cb);
        function go$writeFile(path7, data2, options2, cb2, startTime) {
          return fs$writeFile(path7, data2, options2, function(err) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$writeFile, [path7, data2, options2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      var fs$appendFile = fs2.appendFile;
      if (fs$appendFile)
        fs2.appendFile = appendFile;
      function appendFile(path6, data, options, cb) {
        if (typeof options === "function")
          cb = options, options = null;
        return go$appendFile(path6, data, options, cb);
        function go$appendFile(path7, data2, options2, cb2, startTime) {
          return fs$appendFile(path7, data2, options2, function(err) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$appendFile, [path7, data2, options2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      var fs$copyFile = fs2.copyFile;
      if (fs$copyFile)
        fs2.copyFile = copyFile;
      function copyFile(src, dest, flags, cb) {
        if (typeof flags === "function") {
          cb = flags;
          flags = 0;
        }
        return go$copyFile(src, dest, flags, cb);
        function go$copyFile(src2, dest2, flags2, cb2, startTime) {
          return fs$copyFile(src2, dest2, flags2, function(err) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$copyFile, [src2, dest2, flags2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      var fs$readdir = fs2.readdir;
      fs2.readdir = readdir3;
      var noReaddirOptionVersions = /^v[0-5]\./;
      function readdir3(path6, options, cb) {
        if (typeof options === "function")
          cb = options, options = null;
        var go$readdir = noReaddirOptionVersions.test(process.version) ? function go$readdir2(path7, options2, cb2, startTime) {
          return fs$readdir(path7, fs$readdirCallback(
            path7,
            options2,
            cb2,
            startTime
          ));
        } : function go$readdir2(path7, options2, cb2, startTime) {
          return fs$readdir(path7, options2, fs$readdirCallback(
            path7,
            options2,
            cb2,
            startTime
          ));
        };
        return go$readdir(path6, options, cb);
        function fs$readdirCallback(path7, options2, cb2, startTime) {
          return function(err, files) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([
                go$readdir,
                [path7, options2, cb2],
                err,
                startTime || Date.now(),
                Date.now()
              ]);
            else {
              if (files && files.sort)
                files.sort();
              if (typeof cb2 === "function")
                cb2.call(this, err, files);
            }
          };
        }
      }
      if (process.version.substr(0, 4) === "v0.8") {
        var legStreams = legacy(fs2);
        ReadStream = legStreams.ReadStream;
        WriteStream = legStreams.WriteStream;
      }
      var fs$ReadStream = fs2.ReadStream;
      if (fs$ReadStream) {
        ReadStream.prototype = Object.create(fs$ReadStream.prototype);
        ReadStream.prototype.open = ReadStream$open;
      }
      var fs$WriteStream = fs2.WriteStream;
      if (fs$WriteStream) {
        WriteStream.prototype = Object.create(fs$WriteStream.prototype);
        WriteStream.prototype.open = WriteStream$open;
      }
      Object.defineProperty(fs2, "ReadStream", {
        get: function() {
          return ReadStream;
        },
        set: function(val) {
          ReadStream = val;
        },
        enumerable: true,
        configurable: true
      });
      Object.defineProperty(fs2, "WriteStream", {
        get: function() {
          return WriteStream;
        },
        set: function(val) {
          WriteStream = val;
        },
        enumerable: true,
        configurable: true
      });
      var FileReadStream = ReadStream;
      Object.defineProperty(fs2, "FileReadStream", {
        get: function() {
          return FileReadStream;
        },
        set: function(val) {
          FileReadStream = val;
        },
        enumerable: true,
        configurable: true
      });
      var FileWriteStream = WriteStream;
      Object.defineProperty(fs2, "FileWriteStream", {
        get: function() {
          return FileWriteStream;
        },
        set: function(val) {
          FileWriteStream = val;
        },
        enumerable: true,
        configurable: true
      });
      function ReadStream(path6, options) {
        if (this instanceof ReadStream)
          return fs$ReadStream.apply(this, arguments), this;
        else
          return ReadStream.apply(Object.create(ReadStream.prototype), arguments);
      }
      function ReadStream$open() {
        var that = this;
        open(that.path, that.flags, that.mode, function(err, fd) {
          if (err) {
            if (that.autoClose)
              that.destroy();
            that.emit("error", err);
          } else {
            that.fd = fd;
            that.emit("open", fd);
            that.read();
          }
        });
      }
      function WriteStream(path6, options) {
        if (this instanceof WriteStream)
          return fs$WriteStream.apply(this, arguments), this;
        else
          return WriteStream.apply(Object.create(WriteStream.prototype), arguments);
      }
      function WriteStream$open() {
        var that = this;
        open(that.path, that.flags, that.mode, function(err, fd) {
          if (err) {
            that.destroy();
            that.emit("error", err);
          } else {
            that.fd = fd;
            that.emit("open", fd);
          }
        });
      }
      function createReadStream(path6, options) {
        return new fs2.ReadStream(path6, options);
      }
      function createWriteStream(path6, options) {
        return new fs2.WriteStream(path6, options);
      }
      var fs$open = fs2.open;
      fs2.open = open;
      function open(path6, flags, mode, cb) {
        if (typeof mode === "function")
          cb = mode, mode = null;
        return go$open(path6, flags, mode, cb);
        function go$open(path7, flags2, mode2, cb2, startTime) {
          return fs$open(path7, flags2, mode2, function(err, fd) {
            if (err && (err.code === "EMFILE" || err.code === "ENFILE"))
              enqueue([go$open, [path7, flags2, mode2, cb2], err, startTime || Date.now(), Date.now()]);
            else {
              if (typeof cb2 === "function")
                cb2.apply(this, arguments);
            }
          });
        }
      }
      return fs2;
    }
    function enqueue(elem) {
      debug("ENQUEUE", elem[0].name, elem[1]);
      fs[gracefulQueue].push(elem);
      retry();
    }
    var retryTimer;
    function resetQueue() {
      var now = Date.now();
      for (var i = 0; i < fs[gracefulQueue].length; ++i) {
        if (fs[gracefulQueue][i].length > 2) {
          fs[gracefulQueue][i][3] = now;
          fs[gracefulQueue][i][4] = now;
        }
      }
      retry();
    }
    function retry() {
      clearTimeout(retryTimer);
      retryTimer = void 0;
      if (fs[gracefulQueue].length === 0)
        return;
      var elem = fs[gracefulQueue].shift();
      var fn = elem[0];
      var args = elem[1];
      var err = elem[2];
      var startTime = elem[3];
      var lastTime = elem[4];
      if (startTime === void 0) {
        debug("RETRY", fn.name, args);
        fn.apply(null, args);
      } else if (Date.now() - startTime >= 6e4) {
        debug("TIMEOUT", fn.name, args);
        var cb = args.pop();
        if (typeof cb === "function")
          cb.call(null, err);
      } else {
        var sinceAttempt = Date.now() - lastTime;
        var sinceStart = Math.max(lastTime - startTime, 1);
        var desiredDelay = Math.min(sinceStart * 1.2, 100);
        if (sinceAttempt >= desiredDelay) {
          debug("RETRY", fn.name, args);
          fn.apply(null, args.concat([startTime]));
        } else {
          fs[gracefulQueue].push(elem);
        }
      }
      if (retryTimer === void 0) {
        retryTimer = setTimeout(retry, 0);
      }
    }
  }
});

// node_modules/retry/lib/retry_operation.js
var require_retry_operation = __commonJS({
  "node_modules/retry/lib/retry_operation.js"(exports, module) {
    function RetryOperation(timeouts, options) {
      if (typeof options === "boolean") {
        options = { forever: options };
      }
      this._originalTimeouts = JSON.parse(JSON.stringify(timeouts));
      this._timeouts = timeouts;
      this._options = options || {};
      this._maxRetryTime = options && options.maxRetryTime || Infinity;
      this._fn = null;
      this._errors = [];
      this._attempts = 1;
      this._operationTimeout = null;
      this._operationTimeoutCb = null;
      this._timeout = null;
      this._operationStart = null;
      if (this._options.forever) {
        this._cachedTimeouts = this._timeouts.slice(0);
      }
    }
    module.exports = RetryOperation;
    RetryOperation.prototype.reset = function() {
      this._attempts = 1;
      this._timeouts = this._originalTimeouts;
    };
    RetryOperation.prototype.stop = function() {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      this._timeouts = [];
      this._cachedTimeouts = null;
    };
    RetryOperation.prototype.retry = function(err) {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      if (!err) {
        return false;
      }
      var currentTime = (/* @__PURE__ */ new Date()).getTime();
      if (err && currentTime - this._operationStart >= this._maxRetryTime) {
        this._errors.unshift(new Error("RetryOperation timeout occurred"));
        return false;
      }
      this._errors.push(err);
      var timeout = this._timeouts.shift();
      if (timeout === void 0) {
        if (this._cachedTimeouts) {
          this._errors.splice(this._errors.length - 1, this._errors.length);
          this._timeouts = this._cachedTimeouts.slice(0);
          timeout = this._timeouts.shift();
        } else {
          return false;
        }
      }
      var self = this;
      var timer = setTimeout(function() {
        self._attempts++;
        if (self._operationTimeoutCb) {
          self._timeout = setTimeout(function() {
            self._operationTimeoutCb(self._attempts);
          }, self._operationTimeout);
          if (self._options.unref) {
            self._timeout.unref();
          }
        }
        self._fn(self._attempts);
      }, timeout);
      if (this._options.unref) {
        timer.unref();
      }
      return true;
    };
    RetryOperation.prototype.attempt = function(fn, timeoutOps) {
      this._fn = fn;
      if (timeoutOps) {
        if (timeoutOps.timeout) {
          this._operationTimeout = timeoutOps.timeout;
        }
        if (timeoutOps.cb) {
          this._operationTimeoutCb = timeoutOps.cb;
        }
      }
      var self = this;
      if (this._operationTimeoutCb) {
        this._timeout = setTimeout(function() {
          self._operationTimeoutCb();
        }, self._operationTimeout);
      }
      this._operationStart = (/* @__PURE__ */ new Date()).getTime();
      this._fn(this._attempts);
    };
    RetryOperation.prototype.try = function(fn) {
      console.log("Using RetryOperation.try() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = function(fn) {
      console.log("Using RetryOperation.start() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = RetryOperation.prototype.try;
    RetryOperation.prototype.errors = function() {
      return this._errors;
    };
    RetryOperation.prototype.attempts = function() {
      return this._attempts;
    };
    RetryOperation.prototype.mainError = function() {
      if (this._errors.length === 0) {
        return null;
      }
      var counts = {};
      var mainError = null;
      var mainErrorCount = 0;
      for (var i = 0; i < this._errors.length; i++) {
        var error = this._errors[i];
        var message = error.message;
        var count = (counts[message] || 0) + 1;
        counts[message] = count;
        if (count >= mainErrorCount) {
          mainError = error;
          mainErrorCount = count;
        }
      }
      return mainError;
    };
  }
});

// node_modules/retry/lib/retry.js
var require_retry = __commonJS({
  "node_modules/retry/lib/retry.js"(exports) {
    var RetryOperation = require_retry_operation();
    exports.operation = function(options) {
      var timeouts = exports.timeouts(options);
      return new RetryOperation(timeouts, {
        forever: options && options.forever,
        unref: options && options.unref,
        maxRetryTime: options && options.maxRetryTime
      });
    };
    exports.timeouts = function(options) {
      if (options instanceof Array) {
        return [].concat(options);
      }
      var opts = {
        retries: 10,
        factor: 2,
        minTimeout: 1 * 1e3,
        maxTimeout: Infinity,
        randomize: false
      };
      for (var key in options) {
        opts[key] = options[key];
      }
      if (opts.minTimeout > opts.maxTimeout) {
        throw new Error("minTimeout is greater than maxTimeout");
      }
      var timeouts = [];
      for (var i = 0; i < opts.retries; i++) {
        timeouts.push(this.createTimeout(i, opts));
      }
      if (options && options.forever && !timeouts.length) {
        timeouts.push(this.createTimeout(i, opts));
      }
      timeouts.sort(function(a, b) {
        return a - b;
      });
      return timeouts;
    };
    exports.createTimeout = function(attempt, opts) {
      var random = opts.randomize ? Math.random() + 1 : 1;
      var timeout = Math.round(random * opts.minTimeout * Math.pow(opts.factor, attempt));
      timeout = Math.min(timeout, opts.maxTimeout);
      return timeout;
    };
    exports.wrap = function(obj, options, methods) {
      if (options instanceof Array) {
        methods = options;
        options = null;
      }
      if (!methods) {
        methods = [];
        for (var key in obj) {
          if (typeof obj[key] === "function") {
            methods.push(key);
          }
        }
      }
      for (var i = 0; i < methods.length; i++) {
        var method = methods[i];
        var original = obj[method];
        obj[method] = function retryWrapper(original2) {
          var op = exports.operation(options);
          var args = Array.prototype.slice.call(arguments, 1);
          var callback = args.pop();
          args.push(function(err) {
            if (op.retry(err)) {
              return;
            }
            if (err) {
              arguments[0] = op.mainError();
            }
            callback.apply(this, arguments);
          });
          op.attempt(function() {
            original2.apply(obj, args);
          });
        }.bind(obj, original);
        obj[method].options = options;
      }
    };
  }
});

// node_modules/retry/index.js
var require_retry2 = __commonJS({
  "node_modules/retry/index.js"(exports, module) {
    module.exports = require_retry();
  }
});

// node_modules/signal-exit/signals.js
var require_signals2 = __commonJS({
  "node_modules/signal-exit/signals.js"(exports, module) {
    module.exports = [
      "SIGABRT",
      "SIGALRM",
      "SIGHUP",
      "SIGINT",
      "SIGTERM"
    ];
    if (process.platform !== "win32") {
      module.exports.push(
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
      module.exports.push(
        "SIGIO",
        "SIGPOLL",
        "SIGPWR",
        "SIGSTKFLT",
        "SIGUNUSED"
      );
    }
  }
});

// node_modules/signal-exit/index.js
var require_signal_exit = __commonJS({
  "node_modules/signal-exit/index.js"(exports, module) {
    var process2 = global.process;
    var processOk = function(process3) {
      return process3 && typeof process3 === "object" && typeof process3.removeListener === "function" && typeof process3.emit === "function" && typeof process3.reallyExit === "function" && typeof process3.listeners === "function" && typeof process3.kill === "function" && typeof process3.pid === "number" && typeof process3.on === "function";
    };
    if (!processOk(process2)) {
      module.exports = function() {
        return function() {
        };
      };
    } else {
      assert = __require("assert");
      signals = require_signals2();
      isWin = /^win/i.test(process2.platform);
      EE = __require("events");
      if (typeof EE !== "function") {
        EE = EE.EventEmitter;
      }
      if (process2.__signal_exit_emitter__) {
        emitter = process2.__signal_exit_emitter__;
      } else {
        emitter = process2.__signal_exit_emitter__ = new EE();
        emitter.count = 0;
        emitter.emitted = {};
      }
      if (!emitter.infinite) {
        emitter.setMaxListeners(Infinity);
        emitter.infinite = true;
      }
      module.exports = function(cb, opts) {
        if (!processOk(global.process)) {
          return function() {
          };
        }
        assert.equal(typeof cb, "function", "a callback must be provided for exit handler");
        if (loaded === false) {
          load();
        }
        var ev = "exit";
        if (opts && opts.alwaysLast) {
          ev = "afterexit";
        }
        var remove = function() {
          emitter.removeListener(ev, cb);
          if (emitter.listeners("exit").length === 0 && emitter.listeners("afterexit").length === 0) {
            unload();
          }
        };
        emitter.on(ev, cb);
        return remove;
      };
      unload = function unload2() {
        if (!loaded || !processOk(global.process)) {
          return;
        }
        loaded = false;
        signals.forEach(function(sig) {
          try {
            process2.removeListener(sig, sigListeners[sig]);
          } catch (er) {
          }
        });
        process2.emit = originalProcessEmit;
        process2.reallyExit = originalProcessReallyExit;
        emitter.count -= 1;
      };
      module.exports.unload = unload;
      emit = function emit2(event, code, signal) {
        if (emitter.emitted[event]) {
          return;
        }
        emitter.emitted[event] = true;
        emitter.emit(event, code, signal);
      };
      sigListeners = {};
      signals.forEach(function(sig) {
        sigListeners[sig] = function listener() {
          if (!processOk(global.process)) {
            return;
          }
          var listeners = process2.listeners(sig);
          if (listeners.length === emitter.count) {
            unload();
            emit("exit", null, sig);
            emit("afterexit", null, sig);
            if (isWin && sig === "SIGHUP") {
              sig = "SIGINT";
            }
            process2.kill(process2.pid, sig);
          }
        };
      });
      module.exports.signals = function() {
        return signals;
      };
      loaded = false;
      load = function load2() {
        if (loaded || !processOk(global.process)) {
          return;
        }
        loaded = true;
        emitter.count += 1;
        signals = signals.filter(function(sig) {
          try {
            process2.on(sig, sigListeners[sig]);
            return true;
          } catch (er) {
            return false;
          }
        });
        process2.emit = processEmit;
        process2.reallyExit = processReallyExit;
      };
      module.exports.load = load;
      originalProcessReallyExit = process2.reallyExit;
      processReallyExit = function processReallyExit2(code) {
        if (!processOk(global.process)) {
          return;
        }
        process2.exitCode = code || /* istanbul ignore next */
        0;
        emit("exit", process2.exitCode, null);
        emit("afterexit", process2.exitCode, null);
        originalProcessReallyExit.call(process2, process2.exitCode);
      };
      originalProcessEmit = process2.emit;
      processEmit = function processEmit2(ev, arg) {
        if (ev === "exit" && processOk(global.process)) {
          if (arg !== void 0) {
            process2.exitCode = arg;
          }
          var ret = originalProcessEmit.apply(this, arguments);
          emit("exit", process2.exitCode, null);
          emit("afterexit", process2.exitCode, null);
          return ret;
        } else {
          return originalProcessEmit.apply(this, arguments);
        }
      };
    }
    var assert;
    var signals;
    var isWin;
    var EE;
    var emitter;
    var unload;
    var emit;
    var sigListeners;
    var loaded;
    var load;
    var originalProcessReallyExit;
    var processReallyExit;
    var originalProcessEmit;
    var processEmit;
  }
});

// node_modules/proper-lockfile/lib/mtime-precision.js
var require_mtime_precision = __commonJS({
  "node_modules/proper-lockfile/lib/mtime-precision.js"(exports, module) {
    "use strict";
    var cacheSymbol = /* @__PURE__ */ Symbol();
    function probe(file, fs, callback) {
      const cachedPrecision = fs[cacheSymbol];
      if (cachedPrecision) {
        return fs.stat(file, (err, stat) => {
          if (err) {
            return callback(err);
          }
          callback(null, stat.mtime, cachedPrecision);
        });
      }
      const mtime = new Date(Math.ceil(Date.now() / 1e3) * 1e3 + 5);
      fs.utimes(file, mtime, mtime, (err) => {
        if (err) {
          return callback(err);
        }
        fs.stat(file, (err2, stat) => {
          if (err2) {
            return callback(err2);
          }
          const precision = stat.mtime.getTime() % 1e3 === 0 ? "s" : "ms";
          Object.defineProperty(fs, cacheSymbol, { value: precision });
          callback(null, stat.mtime, precision);
        });
      });
    }
    function getMtime(precision) {
      let now = Date.now();
      if (precision === "s") {
        now = Math.ceil(now / 1e3) * 1e3;
      }
      return new Date(now);
    }
    module.exports.probe = probe;
    module.exports.getMtime = getMtime;
  }
});

// node_modules/proper-lockfile/lib/lockfile.js
var require_lockfile = __commonJS({
  "node_modules/proper-lockfile/lib/lockfile.js"(exports, module) {
    "use strict";
    var path6 = __require("path");
    var fs = require_graceful_fs();
    var retry = require_retry2();
    var onExit = require_signal_exit();
    var mtimePrecision = require_mtime_precision();
    var locks = {};
    function getLockFile(file, options) {
      return options.lockfilePath || `${file}.lock`;
    }
    function resolveCanonicalPath(file, options, callback) {
      if (!options.realpath) {
        return callback(null, path6.resolve(file));
      }
      options.fs.realpath(file, callback);
    }
    function acquireLock(file, options, callback) {
      const lockfilePath = getLockFile(file, options);
      options.fs.mkdir(lockfilePath, (err) => {
        if (!err) {
          return mtimePrecision.probe(lockfilePath, options.fs, (err2, mtime, mtimePrecision2) => {
            if (err2) {
              options.fs.rmdir(lockfilePath, () => {
              });
              return callback(err2);
            }
            callback(null, mtime, mtimePrecision2);
          });
        }
        if (err.code !== "EEXIST") {
          return callback(err);
        }
        if (options.stale <= 0) {
          return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
        }
        options.fs.stat(lockfilePath, (err2, stat) => {
          if (err2) {
            if (err2.code === "ENOENT") {
              return acquireLock(file, { ...options, stale: 0 }, callback);
            }
            return callback(err2);
          }
          if (!isLockStale(stat, options)) {
            return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
          }
          removeLock(file, options, (err3) => {
            if (err3) {
              return callback(err3);
            }
            acquireLock(file, { ...options, stale: 0 }, callback);
          });
        });
      });
    }
    function isLockStale(stat, options) {
      return stat.mtime.getTime() < Date.now() - options.stale;
    }
    function removeLock(file, options, callback) {
      options.fs.rmdir(getLockFile(file, options), (err) => {
        if (err && err.code !== "ENOENT") {
          return callback(err);
        }
        callback();
      });
    }
    function updateLock(file, options) {
      const lock2 = locks[file];
      if (lock2.updateTimeout) {
        return;
      }
      lock2.updateDelay = lock2.updateDelay || options.update;
      lock2.updateTimeout = setTimeout(() => {
        lock2.updateTimeout = null;
        options.fs.stat(lock2.lockfilePath, (err, stat) => {
          const isOverThreshold = lock2.lastUpdate + options.stale < Date.now();
          if (err) {
            if (err.code === "ENOENT" || isOverThreshold) {
              return setLockAsCompromised(file, lock2, Object.assign(err, { code: "ECOMPROMISED" }));
            }
            lock2.updateDelay = 1e3;
            return updateLock(file, options);
          }
          const isMtimeOurs = lock2.mtime.getTime() === stat.mtime.getTime();
          if (!isMtimeOurs) {
            return setLockAsCompromised(
              file,
              lock2,
              Object.assign(
                new Error("Unable to update lock within the stale threshold"),
                { code: "ECOMPROMISED" }
              )
            );
          }
          const mtime = mtimePrecision.getMtime(lock2.mtimePrecision);
          options.fs.utimes(lock2.lockfilePath, mtime, mtime, (err2) => {
            const isOverThreshold2 = lock2.lastUpdate + options.stale < Date.now();
            if (lock2.released) {
              return;
            }
            if (err2) {
              if (err2.code === "ENOENT" || isOverThreshold2) {
                return setLockAsCompromised(file, lock2, Object.assign(err2, { code: "ECOMPROMISED" }));
              }
              lock2.updateDelay = 1e3;
              return updateLock(file, options);
            }
            lock2.mtime = mtime;
            lock2.lastUpdate = Date.now();
            lock2.updateDelay = null;
            updateLock(file, options);
          });
        });
      }, lock2.updateDelay);
      if (lock2.updateTimeout.unref) {
        lock2.updateTimeout.unref();
      }
    }
    function setLockAsCompromised(file, lock2, err) {
      lock2.released = true;
      if (lock2.updateTimeout) {
        clearTimeout(lock2.updateTimeout);
      }
      if (locks[file] === lock2) {
        delete locks[file];
      }
      lock2.options.onCompromised(err);
    }
    function lock(file, options, callback) {
      options = {
        stale: 1e4,
        update: null,
        realpath: true,
        retries: 0,
        fs,
        onCompromised: (err) => {
          throw err;
        },
        ...options
      };
      options.retries = options.retries || 0;
      options.retries = typeof options.retries === "number" ? { retries: options.retries } : options.retries;
      options.stale = Math.max(options.stale || 0, 2e3);
      options.update = options.update == null ? options.stale / 2 : options.update || 0;
      options.update = Math.max(Math.min(options.update, options.stale / 2), 1e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const operation = retry.operation(options.retries);
        operation.attempt(() => {
          acquireLock(file2, options, (err2, mtime, mtimePrecision2) => {
            if (operation.retry(err2)) {
              return;
            }
            if (err2) {
              return callback(operation.mainError());
            }
            const lock2 = locks[file2] = {
              lockfilePath: getLockFile(file2, options),
              mtime,
              mtimePrecision: mtimePrecision2,
              options,
              lastUpdate: Date.now()
            };
            updateLock(file2, options);
            callback(null, (releasedCallback) => {
              if (lock2.released) {
                return releasedCallback && releasedCallback(Object.assign(new Error("Lock is already released"), { code: "ERELEASED" }));
              }
              unlock(file2, { ...options, realpath: false }, releasedCallback);
            });
          });
        });
      });
    }
    function unlock(file, options, callback) {
      options = {
        fs,
        realpath: true,
        ...options
      };
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const lock2 = locks[file2];
        if (!lock2) {
          return callback(Object.assign(new Error("Lock is not acquired/owned by you"), { code: "ENOTACQUIRED" }));
        }
        lock2.updateTimeout && clearTimeout(lock2.updateTimeout);
        lock2.released = true;
        delete locks[file2];
        removeLock(file2, options, callback);
      });
    }
    function check(file, options, callback) {
      options = {
        stale: 1e4,
        realpath: true,
        fs,
        ...options
      };
      options.stale = Math.max(options.stale || 0, 2e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        options.fs.stat(getLockFile(file2, options), (err2, stat) => {
          if (err2) {
            return err2.code === "ENOENT" ? callback(null, false) : callback(err2);
          }
          return callback(null, !isLockStale(stat, options));
        });
      });
    }
    function getLocks() {
      return locks;
    }
    onExit(() => {
      for (const file in locks) {
        const options = locks[file].options;
        try {
          options.fs.rmdirSync(getLockFile(file, options));
        } catch (e) {
        }
      }
    });
    module.exports.lock = lock;
    module.exports.unlock = unlock;
    module.exports.check = check;
    module.exports.getLocks = getLocks;
  }
});

// node_modules/proper-lockfile/lib/adapter.js
var require_adapter = __commonJS({
  "node_modules/proper-lockfile/lib/adapter.js"(exports, module) {
    "use strict";
    var fs = require_graceful_fs();
    function createSyncFs(fs2) {
      const methods = ["mkdir", "realpath", "stat", "rmdir", "utimes"];
      const newFs = { ...fs2 };
      methods.forEach((method) => {
        newFs[method] = (...args) => {
          const callback = args.pop();
          let ret;
          try {
            ret = fs2[`${method}Sync`](...args);
          } catch (err) {
            return callback(err);
          }
          callback(null, ret);
        };
      });
      return newFs;
    }
    function toPromise(method) {
      return (...args) => new Promise((resolve, reject) => {
        args.push((err, result) => {
          if (err) {
            reject(err);
          } else {
            resolve(result);
          }
        });
        method(...args);
      });
    }
    function toSync(method) {
      return (...args) => {
        let err;
        let result;
        args.push((_err, _result) => {
          err = _err;
          result = _result;
        });
        method(...args);
        if (err) {
          throw err;
        }
        return result;
      };
    }
    function toSyncOptions(options) {
      options = { ...options };
      options.fs = createSyncFs(options.fs || fs);
      if (typeof options.retries === "number" && options.retries > 0 || options.retries && typeof options.retries.retries === "number" && options.retries.retries > 0) {
        throw Object.assign(new Error("Cannot use retries with the sync api"), { code: "ESYNC" });
      }
      return options;
    }
    module.exports = {
      toPromise,
      toSync,
      toSyncOptions
    };
  }
});

// node_modules/proper-lockfile/index.js
var require_proper_lockfile = __commonJS({
  "node_modules/proper-lockfile/index.js"(exports, module) {
    "use strict";
    var lockfile2 = require_lockfile();
    var { toPromise, toSync, toSyncOptions } = require_adapter();
    async function lock(file, options) {
      const release = await toPromise(lockfile2.lock)(file, options);
      return toPromise(release);
    }
    function lockSync(file, options) {
      const release = toSync(lockfile2.lock)(file, toSyncOptions(options));
      return toSync(release);
    }
    function unlock(file, options) {
      return toPromise(lockfile2.unlock)(file, options);
    }
    function unlockSync(file, options) {
      return toSync(lockfile2.unlock)(file, toSyncOptions(options));
    }
    function check(file, options) {
      return toPromise(lockfile2.check)(file, options);
    }
    function checkSync(file, options) {
      return toSync(lockfile2.check)(file, toSyncOptions(options));
    }
    module.exports = lock;
    module.exports.lock = lock;
    module.exports.unlock = unlock;
    module.exports.lockSync = lockSync;
    module.exports.unlockSync = unlockSync;
    module.exports.check = check;
    module.exports.checkSync = checkSync;
  }
});

// packages/scan/src/plan/cluster-prompt.ts
import { posix } from "node:path";
var PROMPT_BYTES_PER_TOKEN = 3 * 0.6;
var MIN_SOURCE_SIZE = 1e3;
var MAX_DEPENDENCIES = 20;
var MAX_LOST_LENGTH = 300;
var FRAME_SIZE = 60;
var GUIDES = [
  ...["AGENTS.md", "CLAUDE.md", ".claude/CLAUDE.md", "GEMINI.md"],
  ...[".github/copilot-instructions.md", ".cursorrules"]
];
var ClusterPrompts = class {
  /** The question with no files. It is part of each stored answer's key. */
  blank;
  /** For a cluster's pieces. Its dependencies get what is left. */
  sourceSize;
  #scanned;
  #promptSize;
  /** For the guidance files, and again for path instructions, crashes and notes. */
  #adviceSize;
  constructor(scanned, contextSize) {
    this.#scanned = scanned;
    this.#promptSize = Math.floor(contextSize * PROMPT_BYTES_PER_TOKEN);
    this.#adviceSize = Math.floor(this.#promptSize / 8);
    this.blank = this.#render([], { crashes: [], notes: [] }, {});
    this.sourceSize = this.#promptSize - 2 * (this.#adviceSize + FRAME_SIZE) - sizeOf(this.blank);
    if (this.sourceSize < MIN_SOURCE_SIZE) {
      throw new BugbotError(
        "setup",
        `A context-size of ${contextSize} leaves no room for code. Raise it, or shorten the instructions.`
      );
    }
  }
  /** The guidance files that apply to a path, outermost first. */
  guidesOf(path6) {
    if (path6 === ".") return [];
    const folder = posix.dirname(path6);
    const own = GUIDES.map((name) => posix.join(folder, name)).find(
      (one) => this.#scanned.files.has(one)
    );
    return [...this.guidesOf(folder), ...own ? [own] : []];
  }
  async about(pieces, dependencies, knownCrashes) {
    const paths = [...new Set(pieces.map(({ file }) => file.path))];
    const [sources, conventions, wanted] = await Promise.all([
      Promise.all(pieces.map((piece) => this.#source(piece))),
      this.#conventions(paths),
      Promise.all(dependencies.slice(0, MAX_DEPENDENCIES).map((path6) => this.#dependency(path6)))
    ]);
    const bare = this.#render(paths, knownCrashes, { sources, conventions });
    let room = this.#promptSize - sizeOf(bare) - FRAME_SIZE;
    const fitting = wanted.flatMap((forms) => {
      const form = forms.find((one) => Buffer.byteLength(one) + FRAME_SIZE <= room);
      if (form) room -= Buffer.byteLength(form) + FRAME_SIZE;
      return form ?? [];
    });
    return this.#render(paths, knownCrashes, { sources, conventions, dependencies: fitting });
  }
  #render(paths, knownCrashes, texts) {
    const guidance = this.#scanned.policy.guidanceFor(paths);
    const defaults = { sources: [], dependencies: [], conventions: null };
    const maxContextLength = this.#adviceSize;
    return scanPrompt({ ...defaults, paths, guidance, knownCrashes, maxContextLength, ...texts });
  }
  async #source({ file, first, last, size }) {
    const lines = sourceLines(await this.#scanned.read(file.path) ?? "");
    const text = numbered(lines.slice(first - 1, last), first);
    const shown = size > this.sourceSize ? cut(text, this.sourceSize - headingSize(file)) : text;
    return `${heading(file)}
Lines ${first} to ${last} of ${lines.length}:
${shown}`;
  }
  /** Two ways to show a dependency: whole, and by name alone. */
  async #dependency(path6) {
    const text = await this.#scanned.read(path6);
    if (text === null) return [];
    return [`${path6}
${numbered(sourceLines(text), 1)}`, `${path6} (read it if you need it)`];
  }
  async #conventions(paths) {
    const guides = [...new Set(paths.flatMap((path6) => this.guidesOf(path6)))];
    const quote = async (guide) => {
      const text = plainText(await this.#scanned.read(guide) ?? "").trim();
      return cut(`## From ${guide}

${text}`, this.#adviceSize / guides.length - 2);
    };
    return (await Promise.all(guides.map(quote))).join("\n\n") || null;
  }
};
function headingSize(file) {
  return Buffer.byteLength(heading(file)) + FRAME_SIZE;
}
function cut(text, size) {
  if (Buffer.byteLength(text) <= size) return text;
  const room = new Uint8Array(Math.max(0, Math.floor(size) - Buffer.byteLength("\u2026")));
  return `${text.slice(0, new TextEncoder().encodeInto(text, room).read)}\u2026`;
}
function heading({ path: path6, lostImports }) {
  if (lostImports.length === 0) return path6;
  return `${path6}
It imported files that are now gone: ${truncate(lostImports.join(", "), MAX_LOST_LENGTH)}`;
}
function numbered(lines, first) {
  return lines.map((line, at) => `${first + at}	${showHidden(line)}`).join("\n");
}
function sizeOf({ instructions, message }) {
  return Buffer.byteLength(instructions) + Buffer.byteLength(message);
}

// packages/scan/src/plan/find-changes.ts
var MISNAMED = {
  text: null,
  unreadable: "its name is not UTF-8",
  hasNulByte: false
};
async function readScannedFiles(context) {
  const { repository, commit, settings } = context;
  const read = (path6) => repository.readText(commit, path6);
  const misnamed = new Set(await repository.misnamedFiles(commit));
  const source = async (path6) => misnamed.has(path6) ? MISNAMED : repository.readSource(commit, path6);
  const [files, blobOf, policy] = await Promise.all([
    repository.files(commit),
    repository.blobIds(commit),
    readPolicy((path6) => repository.readSettings(commit, path6), settings, read)
  ]);
  return { files: /* @__PURE__ */ new Set([...files, ...misnamed]), blobOf, read, source, policy };
}
async function findChanges(context, { files, blobOf, source, policy }, state) {
  const { full, strategy } = context.settings;
  const records = new Map(state.files.map((record2) => [record2.path, record2]));
  const waiting = /* @__PURE__ */ new Set([...state.waiting, ...await skippedUnread(state, source)]);
  const deleted = [.../* @__PURE__ */ new Set([...records.keys(), ...waiting])].filter((path6) => !files.has(path6));
  const isAdaptive = strategy === "adaptive" && !full;
  const mayHaveMoved = state.findings.some(({ path: path6 }) => !files.has(path6));
  const diffs = isAdaptive || mayHaveMoved ? await diffsSince(context, state.commit) : [];
  const edits = new Map(diffs.map((diff) => [diff.path, diff]));
  const candidates = [];
  for (const path6 of files) {
    const record2 = records.get(path6);
    const blob = blobOf(path6) ?? "";
    const isFiltered = policy.excludes(path6);
    const lostImports = record2?.imports.filter((one) => !files.has(one)) ?? [];
    const isDue = full || waiting.has(path6) || lostImports.length > 0 || record2?.isFiltered !== isFiltered;
    if (!isDue && record2.blob === blob) continue;
    const hunks = isAdaptive && !isDue && edits.get(path6)?.hunks || [];
    const changed = hunks.length > 0 ? hunks : null;
    candidates.push({ path: path6, blob, isFiltered, imports: [], lostImports, hunks: changed });
  }
  const added = candidates.filter(({ path: path6 }) => !records.has(path6));
  const byBlob = new Map(added.map(({ blob, path: path6 }) => [blob, path6]));
  const renames = /* @__PURE__ */ new Map();
  for (const path6 of deleted) {
    const moved = byBlob.get(records.get(path6)?.blob ?? "");
    if (moved) renames.set(path6, moved);
  }
  for (const { oldPath, path: path6 } of diffs) if (oldPath) renames.set(oldPath, path6);
  return { candidates, deleted, renames };
}
async function skippedUnread({ files, skipsOnlyBinaries }, source) {
  if (skipsOnlyBinaries) return [];
  const suspects = files.filter(({ isFiltered, imports }) => !isFiltered && imports.length === 0);
  const paths = suspects.map(async ({ path: path6 }) => {
    const { unreadable, hasNulByte } = await source(path6);
    return unreadable !== null || hasNulByte ? [path6] : [];
  });
  return (await Promise.all(paths)).flat();
}
async function diffsSince({ repository, commit, signal }, last) {
  if (last === null || last === commit) return [];
  return repository.fileDiffs(last, commit).catch(() => {
    signal.throwIfAborted();
    return [];
  });
}

// packages/scan/src/scan-context.ts
function spentBudget({ budget, settings, startedAt, now }) {
  const isLate = now().getTime() - startedAt.getTime() >= settings.timeBudgetMs;
  return isLate ? "The run has reached its time-budget; raise it to get further." : budget.exhausted;
}

// packages/scan/src/plan/model-groups.ts
var FILES_AT_ONCE = 150;
var MAX_IMPORTS_LENGTH = 200;
async function modelGroups(context, parts, pieces, mayWait) {
  const { signal, onProgress } = context;
  const maxSize = Math.floor(parts.prompts.sourceSize / 2);
  const background = await alwaysShown(context, parts, maxSize);
  const open = new Set(pieces);
  const rows = [...new Set(pieces.map(({ file }) => file))].map((file) => {
    const { path: path6, imports } = file;
    const text = `${path6}	${truncate(imports.join(" "), MAX_IMPORTS_LENGTH)}`;
    return { file, path: path6, imports, text, size: Buffer.byteLength(text) + 1 };
  });
  const plan = async (files, listing, name) => {
    const prompt = scanPlanPrompt({ listing, background, mayDefer: files.some(mayWait) });
    const { groups, defer } = await parts.reader.ask(ScanPlanSchema, { name, prompt, signal });
    const named = [...groups.flat(), ...defer];
    const distinct = new Set(named);
    if (named.length !== files.length || !files.every(({ path: path6 }) => distinct.has(path6))) {
      throw new Error("It does not name each file exactly once.");
    }
    const among = (paths) => files.filter(({ path: path6 }) => paths.includes(path6));
    return [...groups.map(among), among(defer).filter((file) => !mayWait(file))];
  };
  const planned = [];
  const unplanned = [];
  for (const [at, batch] of groupRelated(rows, { maxSize, maxFiles: FILES_AT_ONCE }).entries()) {
    const files = batch.map(({ file }) => file);
    if (unplanned.length > 0 || spentBudget(context)) {
      unplanned.push(files);
      continue;
    }
    try {
      const listing = batch.map(({ text }) => text).join("\n");
      planned.push(...await plan(files, listing, `plan-${at + 1}`));
    } catch (error) {
      signal.throwIfAborted();
      const message = `The model's plan is not used: files are grouped by imports and paths. ${messageOf(error)}`;
      onProgress({ type: "warning", message });
      unplanned.push(files);
    }
  }
  return [...planned, unplanned.flat()].map(
    (files) => files.flatMap((file) => file.pieces).filter((piece) => open.has(piece))
  );
}
async function alwaysShown({ settings }, { scanned }, size) {
  const globs = settings.alwaysPlan.map(pathGlob);
  const paths = [...scanned.files].filter((path6) => globs.some((matches) => matches(path6)));
  const show = async (path6) => `${path6}
${cut(await scanned.read(path6) ?? "", size / paths.length - path6.length - 3)}`;
  return cut((await Promise.all(paths.map(show))).join("\n\n"), size);
}

// packages/scan/src/plan/plan-clusters.ts
var MAX_PIECES = 25;
async function planClusters(context, parts, pieces, state) {
  const { modelPlanning, strategy } = context.settings;
  const { scanned, prompts, knownCrashes } = parts;
  const crashing = knownCrashes.crashes.flatMap(({ places }) => places.map(({ path: path6 }) => path6));
  const resembling = pieces.flatMap(({ file }) => file.resembles.length > 0 ? file.path : []);
  const urgent = [.../* @__PURE__ */ new Set([...crashing, ...resembling, ...state.waiting])];
  const ranks = new Map(urgent.map((path6, rank) => [path6, rank]));
  const lastRead = new Map(state.files.map(({ path: path6, blob }) => [path6, blob]));
  const mayWait = ({ path: path6, blob, lostImports }) => strategy === "adaptive" && !ranks.has(path6) && lostImports.length === 0 && (state.commit === null || lastRead.get(path6) === blob);
  const groups = modelPlanning && pieces.length > 1 ? await modelGroups(context, parts, pieces, mayWait) : [pieces];
  const reading = new Set(pieces.map(({ path: path6 }) => path6));
  const isDependency = (path6) => !reading.has(path6) && !scanned.policy.excludes(path6);
  return groups.flatMap((group) => groupRelated(group, { maxSize: prompts.sourceSize, maxFiles: MAX_PIECES })).map((members) => ({
    pieces: members,
    dependencies: [...new Set(members.flatMap(({ imports }) => imports))].filter(isDependency),
    rank: Math.min(...members.map(({ path: path6 }) => ranks.get(path6) ?? urgent.length))
  })).sort((one, other) => one.rank - other.rank);
}

// packages/scan/src/state/stored-answers.ts
import { createHash } from "node:crypto";
import { mkdir, readdir, rm } from "node:fs/promises";
import path2 from "node:path";
var import_write_file_atomic2 = __toESM(require_lib(), 1);

// packages/scan/src/state/scan-state.ts
import { readFile } from "node:fs/promises";
import path from "node:path";
var import_write_file_atomic = __toESM(require_lib(), 1);
var VERSION = 1;
var FILE = "state.json";
var FileRecordSchema = object({
  path: string(),
  blob: string(),
  imports: array(string()),
  /** By the path filters. It is read once they let it in. */
  isFiltered: boolean()
});
var StateSchema = object({
  version: literal(VERSION),
  /** Of the last run. Each of its files is in `files` as it was then, or in `waiting`. */
  commit: nullable(string()),
  /** The last commit of which nothing was left unread. */
  baseline: nullable(string()),
  /** Each file as it was last read. Blob ids need no history, which a shallow clone lacks. */
  files: array(FileRecordSchema),
  /** Absent in a stored state whose `files` may include code that was skipped unread. */
  skipsOnlyBinaries: optional(literal(true)),
  /** Deferred, failed and partly read paths, oldest first. */
  waiting: array(string()),
  /** None is `known`: that is decided anew in each run. */
  findings: array(FindingSchema)
});
var NO_STATE = {
  ...{ version: VERSION, commit: null, baseline: null, skipsOnlyBinaries: true },
  ...{ files: [], waiting: [], findings: [] }
};
async function readScanState({ folder, onProgress }) {
  const file = path.join(folder, FILE);
  const data = await readJson(file);
  if (data === void 0) return NO_STATE;
  if (is(object({ version: pipe(number(), gtValue(VERSION)) }), data)) {
    throw new BugbotError(
      "setup",
      `${file} is from a newer bugbot. Upgrade this one, or give it its own state-dir.`
    );
  }
  if (is(StateSchema, data)) return data;
  onProgress({ type: "warning", message: `${file} is damaged, so everything is read again.` });
  return NO_STATE;
}
function writeScanState({ folder }, state) {
  return (0, import_write_file_atomic.default)(path.join(folder, FILE), JSON.stringify(state));
}
async function readJson(file) {
  try {
    return JSON.parse(await readFile(file, "utf8"));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return void 0;
    if (error instanceof SyntaxError) return null;
    throw error;
  }
}

// packages/scan/src/state/stored-answers.ts
var KEPT_MS = 30 * 24 * 3600 * 1e3;
var AnswersSchema = object({
  version: literal(1),
  at: number(),
  answers: array(tuple([string(), array(FindingSchema)]))
});
function answerKey(...parts) {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}
async function openStoredAnswers({ folder, now }) {
  const dir = path2.join(folder, "finished");
  await mkdir(dir, { recursive: true });
  const known = /* @__PURE__ */ new Map();
  for (const file of (await readdir(dir)).map((name) => path2.join(dir, name))) {
    const stored = await readJson(file);
    if (is(AnswersSchema, stored) && now().getTime() - stored.at < KEPT_MS) {
      for (const [key, findings] of stored.answers) known.set(key, findings);
    } else await rm(file, { force: true });
  }
  return {
    get: (key) => known.get(key),
    save: (answers) => (0, import_write_file_atomic2.default)(
      path2.join(dir, `${answerKey(answers.map(([key]) => key))}.json`),
      JSON.stringify({ version: 1, at: now().getTime(), answers })
    ),
    clear: () => rm(dir, { recursive: true, force: true })
  };
}

// packages/scan/src/plan/resemblance.ts
var NAME = /[\p{L}_$][\p{L}\d_$]{3,}/gu;
var CODE = /`[^`\n]+`|\b\w{1,60}(?:[a-z][A-Z]|_|\.(?=\w))[\w.]*|\b\w{1,60}(?=\()/g;
var KEYWORDS = new Set(
  "async await class const else export false from function import none null return self this throw true undefined".split(
    " "
  )
);
var MIN_SHARED_NAMES = 2;
async function resemblance({ notes }, { read }) {
  const describe = async (note) => {
    const code = note.summary.match(CODE) ?? [];
    for (const [path6, digests] of Object.entries(note.addedLines)) {
      if (note.testFiles.includes(path6)) continue;
      const added = new Set(digests);
      const lines = sourceLines(await read(path6) ?? "");
      code.push(...lines.filter((line) => added.has(lineDigest(line))));
    }
    const names = [...new Set(code.join(" ").match(NAME))];
    return { note, names: names.filter((name) => !KEYWORDS.has(name.toLowerCase())) };
  };
  const causes = await Promise.all(notes.filter(({ isProven }) => isProven).map(describe));
  return (text) => {
    if (causes.length === 0) return [];
    const present = new Set(text.match(NAME));
    return causes.flatMap(({ note, names }) => {
      const shared = names.filter((name) => present.has(name)).length;
      return shared >= Math.max(MIN_SHARED_NAMES, names.length / 2) ? note : [];
    });
  };
}

// packages/scan/src/plan/split-file.ts
var LINES_AROUND = 20;
var LINE_OVERHEAD = 8;
function sizeOf2(line) {
  return Buffer.byteLength(line) + LINE_OVERHEAD;
}
async function splitFile({ path: path6, hunks }, lines, maxSize) {
  const offsets = [0];
  for (const line of lines) offsets.push((offsets.at(-1) ?? 0) + sizeOf2(line));
  const span = (first, last) => {
    return { first, last, size: (offsets[last] ?? 0) - (offsets[first - 1] ?? 0) };
  };
  const wanted = hunks ? [] : [span(1, lines.length)];
  for (const { newStart, newLines } of hunks ?? []) {
    const first = Math.max(1, newStart - LINES_AROUND);
    const last = Math.min(lines.length, newStart + newLines - 1 + LINES_AROUND);
    const touched = (wanted.at(-1)?.last ?? -1) >= first - 1 ? wanted.pop() : null;
    wanted.push(span(touched?.first ?? first, last));
  }
  if (wanted.every(({ size }) => size <= maxSize)) return wanted;
  const { topLevelStarts } = await import("./internal-67GT6ES5.mjs");
  const starts = new Set(topLevelStarts(path6, lines.join("\n")));
  const cutAfter = (first, end) => {
    let [last, atSyntax, atBlank] = [first, 0, 0];
    for (; last < end && span(first, last + 1).size <= maxSize; last++) {
      if (starts.has(last + 1)) atSyntax = last;
      if (lines[last - 1] === "") atBlank = last;
    }
    return last === end || starts.has(last + 1) ? last : atSyntax || atBlank || last;
  };
  return wanted.flatMap((whole) => {
    const spans = [];
    for (let first = whole.first; first <= whole.last; ) {
      const last = cutAfter(first, whole.last);
      spans.push(span(first, last));
      first = last + 1;
    }
    return spans;
  });
}

// packages/scan/src/plan/survey-files.ts
var FILES_AT_ONCE2 = 1e3;
async function surveyFiles(candidates, { scanned, prompts, knownCrashes, identity }) {
  const importsOf = importResolver([...scanned.files]);
  const resembled = await resemblance(knownCrashes, scanned);
  const question = answerKey(identity, prompts.blank);
  const survey = async (candidate) => {
    const { path: path6, blob, isFiltered, lostImports, hunks } = candidate;
    const source = isFiltered ? null : await scanned.source(path6);
    const [text, unreadable] = [source?.text ?? "", source?.unreadable ?? null];
    const imports = importsOf(path6, text);
    const file = {
      ...{ path: path6, blob, isFiltered, lostImports, hunks, imports, unreadable },
      pieces: [],
      depth: unreadable === null ? "excluded" : "failed",
      resembles: resembled(text).map(({ shortId }) => shortId)
    };
    if (!/\S/.test(text)) return file;
    const [lines, extra] = [sourceLines(showHidden(text)), headingSize(file)];
    const spans = await splitFile(file, lines, prompts.sourceSize - extra);
    const advice = [
      prompts.guidesOf(path6).map(scanned.blobOf),
      scanned.policy.guidanceFor([path6]).pathInstructions
    ];
    file.pieces = spans.map(({ first, last, size }) => {
      const key = answerKey(question, advice, path6, blob, lostImports, first, last);
      return { file, path: path6, imports, first, last, size: size + extra, key };
    });
    const count = spans.reduce((sum, { first, last }) => sum + last - first + 1, 0);
    file.depth = count === lines.length ? "deep-reviewed" : "changed-content";
    if (file.pieces.some(({ size }) => size > prompts.sourceSize)) file.depth = "partial";
    return file;
  };
  const files = [];
  for (let at = 0; at < candidates.length; at += FILES_AT_ONCE2) {
    files.push(...await Promise.all(candidates.slice(at, at + FILES_AT_ONCE2).map(survey)));
  }
  return files;
}

// packages/scan/src/read/scan-progress.ts
async function atCurrentLine(finding, { read }) {
  const line = locate(finding.id, await read(finding.path) ?? "");
  if (line === null) return null;
  return { ...finding, line, endLine: finding.endLine && finding.endLine + line - finding.line };
}
async function earlierFindings(state, scanned, changes) {
  const changed = new Set(changes.candidates.map(({ path: path6 }) => path6));
  const follow = async (old) => {
    const finding = { ...old, path: changes.renames.get(old.path) ?? old.path };
    const moved = changed.has(finding.path) ? await atCurrentLine(finding, scanned) : finding;
    return { finding: moved ?? finding, isLineGone: moved === null };
  };
  return (await Promise.all(state.findings.map(follow))).filter(
    ({ finding }) => scanned.files.has(finding.path) && scanned.policy.keeps(finding)
  );
}
var ScanProgress = class {
  #state;
  #files;
  #deleted;
  #earlier;
  #fresh = /* @__PURE__ */ new Map();
  #outcomes = new PieceOutcomes();
  #postponed = /* @__PURE__ */ new Set();
  /** Kept up to date, since it is asked for after every cluster. */
  #coverage = /* @__PURE__ */ new Map();
  constructor(state, surveyed, deleted, earlier) {
    this.#state = state;
    this.#files = new Map(surveyed.map((file) => [file.path, file]));
    this.#deleted = deleted;
    this.#earlier = new Map(earlier.map((one) => [placeKey(one.finding), one]));
    this.#updateCoverage(surveyed);
    for (const path6 of deleted) this.#coverage.set(path6, { path: path6, outcome: "excluded" });
  }
  record(pieces, findings) {
    this.#outcomes.mark(pieces, "read");
    for (const finding of findings) this.#fresh.set(placeKey(finding), finding);
    this.#updateCoverage(pieces.map(({ file }) => file));
  }
  fail(pieces) {
    this.#outcomes.mark(pieces, "failed");
    this.#updateCoverage(pieces.map(({ file }) => file));
  }
  /** Puts their files at the end of the next run's queue. */
  postpone(pieces) {
    for (const { path: path6 } of pieces) this.#postponed.add(path6);
  }
  /** Whether a second opinion upheld it in an earlier run. */
  wasUpheld(finding) {
    return this.#earlier.get(placeKey(finding))?.finding.checked ?? false;
  }
  /** The open findings that earlier runs left without a second opinion, and that still stand. */
  unchecked() {
    return this.#standing().flatMap(
      ({ finding, isLineGone }) => finding.state === "new" && !finding.checked && !isLineGone ? finding : []
    );
  }
  coverage() {
    return [...this.#coverage.values()];
  }
  /** Gravest first. */
  findings() {
    const standing = this.#standing().map(({ finding }) => finding);
    return sortFindings([...this.#fresh.values(), ...standing]);
  }
  nextState(commit) {
    const records = new Map(this.#state.files.map((record2) => [record2.path, record2]));
    for (const path6 of this.#deleted) records.delete(path6);
    const unread = /* @__PURE__ */ new Set();
    for (const file of this.#files.values()) {
      const { path: path6, blob, imports, isFiltered } = file;
      if (isUnread(this.#outcomes.ofFile(file))) unread.add(path6);
      else records.set(path6, { path: path6, blob, imports, isFiltered });
    }
    const ahead = [...this.#state.waiting, ...unread].filter((path6) => !this.#postponed.has(path6));
    return {
      ...this.#state,
      commit,
      skipsOnlyBinaries: true,
      baseline: unread.size === 0 ? commit : this.#state.baseline,
      files: [...records.values()],
      waiting: [.../* @__PURE__ */ new Set([...ahead, ...this.#postponed])].filter((path6) => unread.has(path6)),
      findings: this.findings()
    };
  }
  #standing() {
    return [...this.#earlier].flatMap(
      ([place, one]) => this.#fresh.has(place) || this.#isReadAgain(one) ? [] : one
    );
  }
  #updateCoverage(files) {
    for (const file of files) {
      const { path: path6, unreadable: reason } = file;
      this.#coverage.set(path6, {
        path: path6,
        outcome: this.#outcomes.ofFile(file),
        ...reason && { reason }
      });
    }
  }
  #isReadAgain({ finding: { path: path6, line }, isLineGone }) {
    const file = this.#files.get(path6);
    if (file?.unreadable !== null) return false;
    if (isLineGone) return file.pieces.every((piece) => this.#outcomes.isRead(piece));
    return file.pieces.some(
      (one) => one.first <= line && line <= one.last && this.#outcomes.isRead(one)
    );
  }
};

// packages/scan/src/read/record-findings.ts
async function recordFindings(context, { scanned, answers, progress, validatorFor, identity }, pieces, findings, limits = { concurrency: 1 }) {
  const keyOf = ({ id, path: path6, severity, title, body }) => answerKey(identity, scanned.blobOf(path6), id, path6, severity, title, body);
  const withEarlierOpinion = (finding) => {
    if (finding.state !== "new") return finding;
    if (progress.wasUpheld(finding)) return { ...finding, checked: true };
    const stored = context.settings.challenge ? answers.get(keyOf(finding)) : void 0;
    return stored?.[0] ?? finding;
  };
  const judged = await withSecondOpinions(context, findings.map(withEarlierOpinion), {
    ...limits,
    read: scanned.read,
    readerFor: validatorFor,
    async onOpinion(finding) {
      await answers.save([[keyOf(finding), [finding]]]);
      progress.record([], [finding]);
    }
  });
  progress.record(pieces, judged);
}
async function judgeUnchecked(context, parts, findings) {
  if (!context.settings.challenge || findings.length === 0) return;
  const message = `Asking for a second opinion on ${findings.length} unchecked finding(s).`;
  context.onProgress({ type: "info", message });
  await recordFindings(context, parts, [], findings, { spentBudget: () => spentBudget(context) });
}

// packages/scan/src/read/read-clusters.ts
async function reuseAnswers(context, parts, pieces) {
  const open = [];
  for (const piece of pieces) {
    const stored = parts.answers.get(piece.key);
    if (!stored) {
      open.push(piece);
      continue;
    }
    const moved = await Promise.all(stored.map((one) => atCurrentLine(one, parts.scanned)));
    const findings = moved.filter((one) => one !== null);
    await recordFindings(context, parts, [piece], findings);
  }
  return open;
}
async function readClusters(context, parts, clusters) {
  const { reader, scanned, prompts, knownCrashes, answers, progress } = parts;
  const warn = (message) => context.onProgress({ type: "warning", message });
  const result = await readGroups(context, clusters, {
    ...{ reader, read: scanned.read, policy: scanned.policy, noun: "cluster" },
    spentBudget: () => spentBudget(context),
    promptFor: ({ pieces, dependencies }) => prompts.about(pieces, dependencies, withResembled(knownCrashes, pieces)),
    async onReply({ pieces }, reply) {
      for (const { path: path6, title } of reply.findings.filter((one) => !scanned.files.has(one.path))) {
        warn(`A finding is left out, since the commit has no file ${path6}: ${title}`);
      }
      const findings = reply.findings.filter((one) => scanned.files.has(one.path));
      await answers.save(byPiece(pieces, findings));
      await recordFindings(context, parts, pieces, findings);
    },
    onFailure: ({ pieces }) => progress.fail(pieces),
    // These files may be what makes the model fail, so they must not stop the next run too.
    onStop: (lastFailed) => progress.postpone(lastFailed.flatMap(({ pieces }) => pieces)),
    afterQuestion: parts.afterCluster
  });
  const problem = result.error?.message ?? result.spentBudget;
  const left = clusters.length - result.answered;
  if (problem) warn(`${left} of ${clusters.length} clusters wait for the next scan. ${problem}`);
}
function byPiece(pieces, findings) {
  const pieceOf = ({ path: path6, line }) => pieces.find((one) => one.path === path6 && one.first <= line && line <= one.last) ?? pieces[0];
  return pieces.map((piece) => [piece.key, findings.filter((one) => pieceOf(one) === piece)]);
}
function withResembled({ crashes, notes }, pieces) {
  const widen = (note) => {
    const alike = pieces.filter(({ file }) => file.resembles.includes(note.shortId));
    return { ...note, files: [...note.files, ...alike.map(({ path: path6 }) => path6)] };
  };
  return { crashes, notes: notes.map(widen) };
}

// packages/scan/src/run-scan-job.ts
async function runScanJob(context, given) {
  const { commit, settings } = context;
  let results = () => ({ baseline: null, findings: [], coverage: [] });
  try {
    const [state, scanned] = await Promise.all([readScanState(context), readScannedFiles(context)]);
    const changes = await findChanges(context, scanned, state);
    const hasWork = changes.candidates.some(({ isFiltered }) => !isFiltered);
    const knownCrashes = hasWork ? await given.knownCrashes() : { crashes: [], notes: [] };
    const prompts = new ClusterPrompts(scanned, settings.contextSize);
    const planning = { ...given, scanned, prompts, knownCrashes };
    const files = await surveyFiles(changes.candidates, planning);
    warnOfUnreadable(context, files);
    const earlier = await earlierFindings(state, scanned, changes);
    const progress = new ScanProgress(state, files, changes.deleted, earlier);
    results = () => ({
      baseline: settings.full ? null : state.baseline,
      findings: markKnown(progress.findings(), given.accepted, scanned.files),
      coverage: progress.coverage()
    });
    const answers = await openStoredAnswers(context);
    const afterCluster = oneAtATime(
      context,
      () => given.onReportSoFar(reportOf(context, results(), null))
    );
    const parts = { ...planning, answers, progress, afterCluster };
    if (settings.full) await writeScanState(context, progress.nextState(commit));
    try {
      const pieces = files.flatMap((file) => file.pieces);
      const open = await reuseAnswers(context, parts, pieces);
      await readClusters(context, parts, await planClusters(context, parts, open, state));
      const unchecked = markKnown(progress.unchecked(), given.accepted, scanned.files);
      await judgeUnchecked(context, parts, unchecked.filter(isNew));
    } finally {
      context.signal.throwIfAborted();
      const next = progress.nextState(commit);
      await writeScanState(context, next);
      if (next.waiting.length === 0) await answers.clear();
    }
    return reportOf(context, results(), null);
  } catch (error) {
    return reportOf(context, results(), reportedError(error, context));
  }
}
function isNew({ state }) {
  return state === "new";
}
function warnOfUnreadable({ onProgress }, files) {
  for (const { path: path6, unreadable } of files) {
    if (unreadable === null) continue;
    const message2 = `${oneLine(path6, 300)} cannot be read: ${unreadable}. Change that, or leave the file out with path-filters.`;
    onProgress({ type: "warning", message: message2 });
  }
  const paths = files.flatMap(({ path: path6, depth }) => depth === "partial" ? path6 : []);
  if (paths.length === 0) return;
  const message = `A line is too long to be read in ${oneLine(paths.join(", "), 300)}. Raise context-size, or leave the file out with path-filters.`;
  onProgress({ type: "warning", message });
}
function markKnown(findings, accepted, files) {
  const known = sameFindings(accepted, findings, (path6) => files.has(path6));
  return findings.map(
    (one) => one.state === "new" && known.has(one) ? { ...one, state: "known" } : one
  );
}
function oneAtATime({ onProgress }, write) {
  let isWriting = false;
  return async () => {
    if (isWriting) return;
    isWriting = true;
    await write().catch((error) => {
      const message = `The report so far could not be written. ${messageOf(error)}`;
      onProgress({ type: "warning", message });
    });
    isWriting = false;
  };
}
function reportOf({ out, commit, startedAt, budget, settings: { failOn } }, results, error) {
  const blocked = reachesFailOn(failOn, results.findings.filter(isNew), results.coverage);
  return {
    ...{ version: 1, job: "scan", error, usage: budget.usage, out: out.dir },
    ...{ startedAt: startedAt.toISOString(), commit, ...results, blocked }
  };
}

// packages/scan/src/state/lock-folder.ts
import { mkdir as mkdir2 } from "node:fs/promises";
import { setTimeout as setTimeout2 } from "node:timers/promises";
var import_proper_lockfile = __toESM(require_proper_lockfile(), 1);
var STALE_MS = 1e4;
var STEP_MS = 1e3;
var TRIES = STALE_MS / STEP_MS + 3;
async function lockFolder(folder, { signal, onProgress }) {
  await mkdir2(folder, { recursive: true, mode: 448 });
  const lost = new AbortController();
  const onCompromised = () => {
    onProgress({ type: "warning", message: `Another scan has taken over ${folder}.` });
    lost.abort();
  };
  for (let tried = 0; tried < TRIES; tried++) {
    try {
      const unlock = await import_proper_lockfile.default.lock(folder, {
        stale: STALE_MS,
        update: STEP_MS,
        onCompromised
      });
      return {
        lost: lost.signal,
        release: async () => lost.signal.aborted ? void 0 : unlock()
      };
    } catch (error) {
      if (codeOf(error) !== "ELOCKED") throw error;
    }
    if (tried === 0) onProgress({ type: "info", message: "Waiting for another scan's lock." });
    await setTimeout2(STEP_MS, null, { signal });
  }
  throw new BugbotError(
    "setup",
    `Another scan is using ${folder}. Wait for it to end, or give this one its own state-dir.`
  );
}

// packages/scan/src/output/report-archive.ts
import { mkdir as mkdir3, readdir as readdir2, rm as rm2 } from "node:fs/promises";
import path3 from "node:path";
var import_write_file_atomic3 = __toESM(require_lib(), 1);

// packages/scan/src/embedded.generated.ts
var embedded = {
  "mail.hbs": "bugbot's scan of {{repository}}{{#if commit}} at {{commit}}{{/if}}: {{verdict}}.\n\n{{#each problems}}\n{{this}}\n\n{{/each}}\n{{#each findings}}\n{{severity}}: {{title}}\n{{path}}, line {{this.line}} (id {{id}}{{#unless checked}}, unchecked{{/unless}})\n\n{{body}}\n\n{{/each}}\n{{#if more}}\nThe report has {{more}} more.\n\n{{/if}}\n{{#if findings}}\nEach finding is mailed once. To live with one, run: bugbot accept ID\n{{/if}}\n",
  "report.hbs": "# bugbot's scan: {{verdict}}\n\nStarted {{startedAt}}{{#if commit}}, on commit {{code commit}}, for {{#if baseline}}the changes since {{code baseline}}{{else}}the whole tree{{/if}}{{/if}}. Usage: {{text usage}}.\n\n{{#each problems}}\n> \u26A0\uFE0F {{text this}}\n\n{{/each}}\n{{#if blocked}}\n> \u{1F6D1} `fail-on` was reached.\n\n{{/if}}\n{{#if fresh}}\n## New findings\n\n{{#each fresh}}\n### {{severity}}: {{text title}}\n\n{{code path}}, line {{this.line}} \xB7 {{text category}} \xB7 `{{id}}` \xB7 {{#if checked}}upheld by a second opinion{{else}}unchecked{{/if}}\n\n{{prose body}}\n\n{{#if suggestion}}\nSuggested:\n\n{{fence suggestion}}\n\n{{/if}}\n{{/each}}\nTo live with one, run `bugbot accept ID`.\n\n{{/if}}\n{{#if settled}}\n## Other findings\n\n| State | Severity | File | Line | Finding | Id |\n| --- | --- | --- | --- | --- | --- |\n{{#each settled}}\n| {{state}} | {{severity}} | {{cell path}} | {{this.line}} | {{text title}} | `{{id}}` |\n{{/each}}\n\n{{/if}}\n{{#if outcomes}}\n## Coverage\n\n| Outcome | Files |\n| --- | --- |\n{{#each outcomes}}\n| {{outcome}} | {{count}} |\n{{/each}}\n\n{{/if}}\n{{#each unread}}\n- {{code path}}: {{outcome}}{{#if reason}}, since {{text reason}}{{/if}}\n{{/each}}\n{{#if moreUnread}}\n- and {{moreUnread}} more, which the JSON report lists\n{{/if}}\n"
};

// packages/scan/src/output/report-text.ts
var MAX_UNREAD = 200;
var render = markdownTemplate(embedded["report.hbs"]);
function newFindings({ findings }) {
  return SEVERITIES.flatMap(
    (severity) => findings.filter((finding) => finding.state === "new" && finding.severity === severity)
  );
}
function hasFailed({ error, coverage }) {
  return error !== null || coverage.some(({ outcome, reason }) => outcome === "failed" && !reason);
}
function problemsOf(report) {
  const { length } = unreadFiles(report.coverage);
  return [
    ...report.error ? [report.error.message] : [],
    ...length > 0 ? [`${counted(length, "file")} not read in full.`] : []
  ];
}
function scanVerdict(report) {
  const counts = severityCounts(newFindings(report), "new ");
  if (problemsOf(report).length === 0) return counts || "no new findings";
  const state = hasFailed(report) && report.error?.kind !== "interrupted" ? "failed" : "incomplete";
  return counts ? `${state}, with ${counts} so far` : state;
}
function reportMarkdown(report) {
  const unread = unreadFiles(report.coverage);
  const outcomes = CoverageSchema.entries.outcome.options.map((outcome) => ({
    outcome,
    count: report.coverage.filter((file) => file.outcome === outcome).length
  }));
  const text = render({
    ...report,
    verdict: scanVerdict(report),
    problems: problemsOf(report),
    usage: describeUsage(report.usage),
    fresh: newFindings(report),
    settled: report.findings.filter(({ state }) => state !== "new"),
    outcomes: outcomes.filter(({ count }) => count > 0),
    unread: unread.slice(0, MAX_UNREAD).map((file) => ({ reason: null, ...file })),
    moreUnread: Math.max(0, unread.length - MAX_UNREAD)
  });
  return `${text}
`;
}
async function writeReports(report, out) {
  const markdown = reportMarkdown(report);
  await out.writeJson("report.json", report);
  await out.write("report.md", markdown);
  const unread = unreadFiles(report.coverage).slice(0, MAX_UNREAD).map(({ path: path6, outcome, reason }) => `${path6} was not read in full: ${reason ?? outcome}.`);
  await out.writeJson(
    "report.sarif",
    sarifLog(report.findings, [...problemsOf(report), ...unread])
  );
  return markdown;
}

// packages/scan/src/output/report-archive.ts
var DAY = 864e5;
var MAX_STALE_MILLISECONDS = 6e4;
var GROWTH = 1.25;
var REPORT_NAME = /^\d{4}-\d\d-\d\dT[\d.-]+Z\./;
var UNFINISHED = {
  kind: "interrupted",
  message: "The scan had not finished when this was written."
};
var SavedSchema = object({
  version: literal(1),
  error: unknown(),
  findings: array(FindingSchema),
  coverage: array(unknown())
});
var ReportArchive = class {
  #dir;
  #secrets;
  #steps = 0;
  #written = { step: 0, time: 0 };
  constructor(folder, secrets) {
    this.#dir = path3.join(folder, "reports");
    this.#secrets = secrets;
  }
  /** Each write is of the whole report, so one is made only after a quarter more steps, or a minute. */
  async grow(report, now) {
    const [step, time] = [++this.#steps, now.getTime()];
    const last = this.#written;
    if (step < last.step * GROWTH && time - last.time < MAX_STALE_MILLISECONDS) return;
    this.#written = { step, time };
    await this.save({ ...report, error: report.error ?? UNFINISHED });
  }
  async save(report, markdown = reportMarkdown(report)) {
    const texts = { json: `${JSON.stringify(report, null, 2)}
`, md: markdown };
    const stem = path3.join(this.#dir, stampOf(new Date(report.startedAt)));
    try {
      await mkdir3(this.#dir, { recursive: true });
      await Promise.all(
        Object.entries(texts).map(
          ([ending, text]) => (0, import_write_file_atomic3.default)(`${stem}.${ending}`, hideSecrets(text, this.#secrets))
        )
      );
    } catch (cause) {
      const message = `The report cannot be kept in ${this.#dir} (${messageOf(cause)}). Set state-dir to a folder that you can write to.`;
      throw new BugbotError("setup", message, { cause });
    }
  }
  /** Removes the reports that are over `days` older than this one. -1 removes none. */
  async prune({ startedAt }, days) {
    if (days < 0) return;
    const oldest = stampOf(new Date(Date.parse(startedAt) - days * DAY));
    for (const name of await this.#names()) {
      if (name < oldest) await rm2(path3.join(this.#dir, name), { force: true });
    }
  }
  /** A scan that failed before it had looked at the repository does not count. */
  async latestFindings() {
    const refusal = (problem) => new BugbotError(
      "setup",
      `${problem} in ${this.#dir}. Run bugbot scan first, with the same state-dir.`
    );
    for (const name of (await this.#names()).filter((one) => one.endsWith(".json")).reverse()) {
      const saved = safeParse(SavedSchema, await readJson(path3.join(this.#dir, name)));
      if (!saved.success) throw refusal(`The report ${name} is damaged`);
      const { error, findings, coverage } = saved.output;
      if (!error || findings.length + coverage.length > 0) return findings;
    }
    throw refusal("There is no report");
  }
  async #names() {
    try {
      return (await readdir2(this.#dir)).filter((name) => REPORT_NAME.test(name)).sort();
    } catch (error) {
      if (codeOf(error) === "ENOENT") return [];
      throw error;
    }
  }
};
function stampOf(date) {
  return date.toISOString().replaceAll(":", "-");
}

// packages/scan/src/output/announced.ts
import path4 from "node:path";
var import_write_file_atomic4 = __toESM(require_lib(), 1);
var SavedSchema2 = object({ version: literal(1), keys: array(string()) });
async function readAnnounced(folder, channel) {
  const file = path4.join(folder, `announced-${channel}.json`);
  const saved = await readJson(file).catch(() => null);
  const known = new Set(is(SavedSchema2, saved) ? saved.keys : []);
  return {
    keys: known,
    /** With no change nothing is written: a scan that failed to start does not hold the lock. */
    async replace(given) {
      const keys = [...new Set(given)];
      if (keys.length === known.size && keys.every((key) => known.has(key))) return;
      await (0, import_write_file_atomic4.default)(file, JSON.stringify({ version: 1, keys }));
    }
  };
}

// packages/scan/src/output/smtp.ts
import { isIPv4 } from "node:net";
import { unescape } from "node:querystring";
var TIMEOUT = 3e4;
function smtpServer(smtpUrl, password) {
  const url = new URL(smtpUrl);
  const user = unescape(url.username);
  if (url.password || Boolean(user) !== Boolean(password)) {
    throw new BugbotError(
      "setup",
      "To log in to the mail server, put the user alone in smtp-url, as in smtp://user@host, and the password in BUGBOT_SMTP_PASSWORD (the Action's input smtp-password). Give both, or neither."
    );
  }
  const host = url.hostname.replace(/^\[|\]$/g, "").toLowerCase();
  const isLoopback = isIPv4(host) ? host.startsWith("127.") : ["localhost", "::1"].includes(host);
  const secure = url.protocol === "smtps:";
  return {
    host,
    port: Number(url.port) || (secure ? 465 : 587),
    secure,
    auth: password ? { user, pass: password } : void 0,
    requireTLS: Boolean(password) && !isLoopback,
    // A relay on this machine seldom has a certificate that can be verified.
    ignoreTLS: isLoopback,
    connectionTimeout: TIMEOUT,
    greetingTimeout: TIMEOUT,
    socketTimeout: TIMEOUT
  };
}
async function sendMail(server, message) {
  const { createTransport } = await import("./nodemailer-KFN34F76.mjs");
  const headers = { "Auto-Submitted": "auto-generated" };
  return (await createTransport(server).sendMail({ ...message, headers })).rejected;
}

// packages/scan/src/output/mail-report.ts
var MAX_FINDINGS = 100;
var render2 = markdownTemplate(embedded["mail.hbs"]);
async function mailReport(report, { server, from, to, severity, repository }, context) {
  const announced = await readAnnounced(context.folder, "mail");
  const earlier = [...announced.keys].map((key) => ({ id: key.slice(0, 16), path: key.slice(17) }));
  const mailed = sameFindings(earlier, report.findings, () => false);
  const findings = newFindings(report).filter(
    (one) => !mailed.has(one) && isAtLeast(one.severity, severity)
  );
  const kept = problemsOf(report).length > 0 ? [...announced.keys] : [];
  const record2 = () => announced.replace([...kept, ...[...mailed.keys(), ...findings].map(placeKey)]);
  const isFailed = hasFailed(report);
  if (findings.length === 0 && !isFailed) return record2();
  const news = [
    ...isFailed ? ["the scan failed"] : [],
    ...findings.length > 0 ? [counted(findings.length, "new finding")] : []
  ];
  const text = render2({
    repository,
    commit: report.commit,
    verdict: scanVerdict(report),
    problems: problemsOf(report),
    findings: findings.slice(0, MAX_FINDINGS),
    more: Math.max(0, findings.length - MAX_FINDINGS)
  });
  const refused = await sendMail(server, {
    from,
    to,
    subject: oneLine(`[bugbot] ${repository}: ${news.join(", ")}`),
    text: hideSecrets(plainText(text), context.secrets)
  });
  if (refused.length > 0) {
    const message = `The mail server refused ${refused.join(", ")}. Check mail-to.`;
    context.onProgress({ type: "warning", message });
  }
  await record2();
}

// packages/scan/src/output/post-check.ts
var NAME2 = "bugbot scan";
var MAX_ANNOTATIONS = 50;
async function postCheck(report, parts) {
  const { folder, commit } = parts;
  const fresh = newFindings(report);
  const conclusion = report.blocked ? "failure" : "neutral";
  const title = `Scan: ${scanVerdict(report)}`;
  const key = [commit, conclusion, title, ...fresh.map(({ id }) => id).sort()].join(" ");
  const announced = await readAnnounced(folder, "check");
  const host = announced.keys.has(key) ? null : await parts.connect();
  if (!host) return;
  const changed = await inChangedCode(fresh, report, parts);
  const annotations = changed.slice(0, MAX_ANNOTATIONS).map((finding) => ({
    ...annotationOf(finding),
    message: `${finding.body}

bugbot accept ${finding.id}`
  }));
  const summary = reportMarkdown(report);
  const hasNews = fresh.length + problemsOf(report).length > 0;
  try {
    await host.ensureCheck({
      name: NAME2,
      commit,
      conclusion,
      title,
      summary,
      annotations,
      hasNews
    });
    await announced.replace([key]);
  } catch (error) {
    if (!(error instanceof CommitNotPushed)) throw error;
  }
}
async function inChangedCode(findings, { baseline, coverage }, { repository, commit }) {
  if (!baseline || findings.length === 0) return findings;
  const diffs = await repository.fileDiffs(baseline, commit).catch(() => null);
  const changed = new Set(coverage.map(({ path: path6 }) => path6));
  if (!diffs) return findings.filter(({ path: path6 }) => changed.has(path6));
  const added = new Map(diffs.map((diff) => [diff.path, addedLines(diff)]));
  return findings.filter(
    ({ path: path6, line, endLine }) => added.get(path6)?.some((number2) => number2 >= line && number2 <= (endLine ?? line))
  );
}

// packages/scan/src/state/fix-attempts.ts
import path5 from "node:path";
var import_write_file_atomic5 = __toESM(require_lib(), 1);
var AttemptsSchema = object({ version: literal(1), tried: record(string(), string()) });
async function readFixAttempts(folder, since) {
  const file = path5.join(folder, "fix-attempts.json");
  const saved = await readJson(file);
  const recent = Object.entries(is(AttemptsSchema, saved) ? saved.tried : {}).filter(
    ([, at]) => new Date(at) > since
  );
  return {
    shortIds: new Set(recent.map(([shortId]) => shortId)),
    add(shortIds, now) {
      const added = shortIds.map((shortId) => [shortId, now.toISOString()]);
      const tried = Object.fromEntries([...recent, ...added]);
      return (0, import_write_file_atomic5.default)(file, JSON.stringify({ version: 1, tried }));
    }
  };
}

export {
  runScanJob,
  lockFolder,
  writeReports,
  smtpServer,
  mailReport,
  postCheck,
  ReportArchive,
  readFixAttempts
};
