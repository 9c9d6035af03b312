import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  parse as parse2
} from "./chunk-7QBMJTXR.mjs";
import {
  Repository,
  copyShared,
  removeFolder,
  require_dist,
  require_picomatch
} from "./chunk-7ID4AMS2.mjs";
import {
  array,
  boolean,
  check,
  exactOptional,
  excludes,
  fallback,
  hideSecrets,
  is,
  literal,
  looseObject,
  maxLength,
  messageOf,
  nullable,
  nullish,
  number,
  object,
  oneLine,
  optional,
  parse,
  parseJson,
  pickVariables,
  picklist,
  pipe,
  plainText,
  record,
  regex,
  safeParse,
  shellWord,
  shellWords,
  string,
  summarize,
  trim,
  truncate,
  union,
  unknown,
  variant,
  writeText
} from "./chunk-BE2NIHE6.mjs";
import {
  decodeText,
  groupBy,
  memoize
} from "./chunk-QH6HPN5H.mjs";
import {
  __export,
  __toESM
} from "./chunk-DJN5XJEQ.mjs";

// packages/test-environment/src/ecosystems/custom/custom.ts
var custom = {
  name: "custom",
  sources: /\.(cs|fs|vb|swift|dart|exs?|erl|c|cc|cpp|h|hpp|pl|pm|lua|ml|hs|jl|R|zig|clj|sh)$/,
  testFiles: /_(test|spec)\.(exs|dart|c|cc|cpp|sh)$|[a-z\d](Tests?|IT|Spec)\.(cs|fs|vb|swift)$/,
  roots: () => Promise.resolve([]),
  runners: () => Promise.resolve([]),
  dependencies: () => Promise.resolve({ steps: [] }),
  ci: {
    installs: /^(dotnet restore|mix deps\.get|(dart|flutter) pub get|make (deps|install-deps|setup))\b/,
    tests: /^((dotnet|mix|dart|flutter|swift|make|just|task) test|make check$|ctest|prove|bats)\b/,
    checks: /^((make|just|task) (lint|typecheck|format-check|check-format)|mix (credo|format --check-formatted)|(dart|flutter) analyze|shellcheck)\b/,
    toolchainAction: /\/setup-(dotnet|beam|dart|swift)@/,
    toolchainSteps: () => Promise.resolve([])
  }
};

// packages/test-environment/src/ecosystems/set-up-action.ts
function setUpStep({ files }, { uses, language, versionFiles, version, inputs }) {
  const file = versionFiles.find((name) => files.includes(name));
  const input = `${language}-version${file ? "-file" : ""}`;
  return Promise.resolve([{ uses, with: { [input]: file ?? version, ...inputs } }]);
}

// packages/test-environment/src/folders.ts
import path from "node:path";
function folderOf(file) {
  return file.slice(0, Math.max(file.lastIndexOf("/"), 0));
}
function foldersAbove(file) {
  return file === "" ? [] : [folderOf(file), ...foldersAbove(folderOf(file))];
}
function holds(dir, file) {
  return dir === "" || file === dir || file.startsWith(`${dir}/`);
}
function nearestOf(folders, file) {
  return foldersAbove(file).find((dir) => folders.has(dir)) ?? "";
}
function inCheckout(workdir, file) {
  return path.posix.relative(workdir, path.posix.resolve(workdir, file));
}
function relativePath(dir, file) {
  return path.posix.relative(`/${dir}`, `/${file}`);
}
function pathFrom(dir, file) {
  const relative = relativePath(dir, file);
  return /^[-@]/.test(relative) ? `./${relative}` : relative;
}
function commandIn(dir, words) {
  return scriptIn(dir, shellWords(words));
}
function scriptIn(dir, script) {
  return dir === "" ? script : `(cd ${shellWord(pathFrom("", dir))} && ${script})`;
}

// packages/test-environment/src/ecosystems/automation-text.ts
import path2 from "node:path";
var CI_FILE = /^\.(github\/workflows\/[^/]+|gitlab-ci|circleci\/config|travis)\.ya?ml$/;
var TASK_FILE = /^((GNU)?makefile(\.toml)?|\.?justfile|(taskfile|\.pre-commit-config)\.ya?ml)$/i;
async function automationText(project, dir) {
  const files = [...project.files.filter((file) => CI_FILE.test(file))];
  files.push(...filesAtOrAbove(project, dir, TASK_FILE));
  const texts = await Promise.all(files.map((file) => project.read(file)));
  return texts.join("\n").replace(/^[ \t]*#.*/gm, "");
}
function filesAtOrAbove({ files }, dir, name) {
  const folders = new Set([dir, ...foldersAbove(dir)].map((folder) => folder || "."));
  return files.filter(
    (file) => name.test(path2.posix.basename(file)) && folders.has(path2.posix.dirname(file))
  );
}

// packages/test-environment/src/ecosystems/go/go-modules.ts
import path3 from "node:path";
var IGNORED = /(^|\/)(testdata|vendor|node_modules|[._][^/]*)\//;
async function goModules(project) {
  const files = project.files.filter((file) => !IGNORED.test(file));
  const named2 = (name) => files.filter((file) => path3.posix.basename(file) === name);
  const workspaces = /* @__PURE__ */ new Map();
  for (const file of named2("go.work")) {
    const used = usedFolders(await project.read(file) ?? "");
    const dirs = used.map((name) => path3.posix.resolve("/", folderOf(file), name).slice(1));
    workspaces.set(folderOf(file), dirs);
  }
  const modules = [];
  for (const file of named2("go.mod")) {
    const text3 = await project.read(file) ?? "";
    const importPath = /^[ \t]*module[\s("]+([^\s"]+)/m.exec(text3)?.[1];
    const dir = folderOf(file);
    if (!importPath || !files.some((name) => name.endsWith(".go") && holds(dir, name))) continue;
    const above = [dir, ...foldersAbove(dir)].find((folder) => workspaces.has(folder));
    const isLeftOut = above !== void 0 && !workspaces.get(above)?.includes(dir);
    modules.push({ dir, importPath, root: isLeftOut ? dir : above ?? dir, isLeftOut });
  }
  return modules;
}
async function modulesOf(project, dir) {
  return (await goModules(project)).filter(({ root }) => root === dir);
}
function prefixOf({ isLeftOut }) {
  return isLeftOut ? "GOWORK=off " : "";
}
function usedFolders(work) {
  const uses = work.replace(/\/\/.*/g, "").matchAll(/^\s*use\b\s*(?:\(([^)]*)\)|(.*))/gm);
  return [...uses].flatMap(([, block, single]) => (block ?? single ?? "").split("\n")).map((line) => line.trim().replace(/^(["`])(.*)\1$/, "$2")).filter((line) => line !== "");
}

// packages/test-environment/src/ecosystems/go/go-checks.ts
var GOLANGCI = "golangci-lint run --max-issues-per-linter=0 --max-same-issues=0";
async function goChecks(project, dir) {
  const linters = await goLinters(project, dir);
  const calls = (await modulesOf(project, dir)).flatMap(
    (module) => linters.map((linter) => scriptIn(pathFrom(dir, module.dir), prefixOf(module) + linter))
  );
  const isFormatChecked = linters.includes(GOLANGCI) || /\b(go ?fmt|gofumpt|goimports)\b/.test(await automationText(project, dir));
  return [...isFormatChecked ? ["gofmt -l ."] : [], ...calls];
}
async function goLinters(project, dir) {
  const text3 = await automationText(project, dir);
  const usesGolangci = text3.includes("golangci") || filesAtOrAbove(project, dir, /^\.golangci\.(ya?ml|toml|json)$/).length > 0;
  return [
    ...usesGolangci || /\b(go|GO[)}]) vet\b/.test(text3) ? ["go vet ./..."] : [],
    ...usesGolangci ? [GOLANGCI] : [],
    .../\bstaticcheck\b/.test(text3) ? ["staticcheck ./..."] : []
  ];
}
function goFormatters() {
  const command = (files) => `gofmt -w ${shellWords(files)}`;
  return Promise.resolve([{ name: "gofmt", files: /^(?!(.*\/)?testdata\/).*\.go$/, command }]);
}

// packages/test-environment/src/ecosystems/go/go-plan.ts
import { existsSync } from "node:fs";
import path4 from "node:path";
var COMPILE = "go test -exec=true ./...";
var SAMPLE = `sample=$(mktemp -d)/a_test.go
printf 'package a\\nimport "testing"\\nfunc TestA(*testing.T) {}\\n' >"$sample"`;
async function goPlan(sources, root) {
  const { project } = sources;
  const warming = [COMPILE, ...await goLinters(project, root)];
  const steps = [];
  for (const module of await modulesOf(project, root)) {
    const hasTests2 = project.files.some(
      (file) => file.endsWith("_test.go") && holds(module.dir, file)
    );
    const commands = hasTests2 ? warming : [...warming, 'go test -exec=true "$sample"'];
    const lines = commands.map((command) => `${prefixOf(module)}${command} || true`);
    const script = (hasTests2 ? lines : [SAMPLE, ...lines]).join("\n");
    steps.push(...await download(sources, module), { dir: module.dir, script, stage: "warm" });
  }
  return { steps };
}
async function download({ project, tracked, env }, module) {
  const { dir, root } = module;
  const requires = /^\s*require\b/m.test(await project.read(path4.join(dir, "go.mod")) ?? "");
  if (!requires || tracked.has(path4.join(root, "vendor/modules.txt"))) return [];
  const gopath = env.GOPATH?.split(path4.delimiter)[0] ?? path4.join(env.HOME ?? "/", "go");
  const cache = path4.join(env.GOMODCACHE ?? path4.join(gopath, "pkg/mod"), "cache/download");
  const readable = existsSync(cache) ? [cache] : [];
  const go2 = `${prefixOf(module)}go`;
  const proxy = readable.map(
    (folder) => `GOPROXY=${shellWord(`file://${encodeURI(folder)}`)},"$(go env GOPROXY)" GONOPROXY=none ${go2} list -deps -test ./... >/dev/null || `
  );
  return [{ dir, script: `${proxy.join("")}${go2} mod download`, readable, stage: "install" }];
}

// packages/test-environment/src/ecosystems/go/go-runner.ts
import path7 from "node:path";

// packages/test-environment/src/runners/failure-text.ts
import { stripVTControlCharacters } from "node:util";
var LIMIT = 8 * 1024;
var CUT = "\n[cut]\n";
function failureText(text3, workdir) {
  const plain2 = stripVTControlCharacters(text3).replaceAll("\r\n", "\n").replaceAll(`file://${workdir}/`, "").replaceAll(`${workdir}/`, "");
  return cutMiddle(plain2.trim(), LIMIT);
}
function cutMiddle(text3, limit) {
  if (text3.length <= limit) return text3;
  const half = Math.floor((limit - CUT.length) / 2);
  return `${text3.slice(0, half)}${CUT}${text3.slice(-half)}`;
}

// packages/test-environment/src/runners/explain-early-end.ts
function explainEarlyEnd(run, workdir) {
  const reported = run.tests?.length !== 0 || run.unloaded.length > 0;
  if (reported || run.exitCode === 0 || run.timedOut) return run;
  return { ...run, unloaded: [{ file: null, message: failureText(run.output, workdir) }] };
}

// packages/test-environment/src/runners/try-start.ts
var START_TIMEOUT_MS = 6e4;
function tryStart(box, dir, words, signal) {
  return box.run({ program: "env", args: words, cwd: dir, timeoutMs: START_TIMEOUT_MS, signal });
}

// packages/test-environment/src/ecosystems/go/declared-tests.ts
import path5 from "node:path";
var SEARCH = ["-rHaE", "--null", "--include=*_test.go", "--exclude-dir=node_modules"];
var DECLARATION = /^([^\0]+)\0func\s+([\p{L}\p{N}_]+)/u;
async function declaredTests(box, dir, signal) {
  const declared = /* @__PURE__ */ new Map();
  await box.run({
    program: "grep",
    args: [...SEARCH, "^func[[:space:]]+(Test|Example|Fuzz)", "."],
    cwd: dir,
    signal,
    onLine(line) {
      const [, found2, name] = DECLARATION.exec(line) ?? [];
      if (!found2 || !name) return;
      const file = path5.posix.join(dir, found2);
      const tests = declared.get(folderOf(file)) ?? /* @__PURE__ */ new Map();
      declared.set(folderOf(file), tests.set(name, [...tests.get(name) ?? [], file].sort()));
    }
  });
  return declared;
}

// packages/test-environment/src/parse-json.ts
function parseJsonAs(schema, text3) {
  const json = pipe(string(), trim(), parseJson(), schema);
  const result = safeParse(json, text3, { abortPipeEarly: true });
  return result.success ? result.output : null;
}
function jsonLineReader(schema) {
  return (line) => line.startsWith("{") ? parseJsonAs(schema, line) : null;
}

// packages/test-environment/src/ecosystems/go/go-probe.ts
import path6 from "node:path";

// packages/test-environment/src/embedded.generated.ts
var embedded = {
  "bugbot_probe.py": `"""Appends test results, and exceptions in watched files, to a JSON Lines file."""

import os
import sys
import threading

# Bound now, since tests patch these modules.
from functools import lru_cache
from json import dumps, loads
from os import write
from os.path import isfile, realpath

MAX_THROWN_IN_ONE_TEST = 200
MAX_THROWN_AT_ONE_PLACE = 20
MAX_THROWN_BYTES = 32 * 1024 * 1024
MAX_FRAMES = 100
MAX_TEXT = 16 * 1024

settings = loads(os.environ["BUGBOT_PYTHON"])
root = realpath(settings["root"]) + os.sep
watched = frozenset(settings["watch"])
descriptor = os.open(settings["report"], os.O_WRONLY | os.O_APPEND)
unwatched = set()
thrown_bytes = 0


class Span:
    """One test, or the loading of one file, with what has been thrown in it."""

    def __init__(self, file, name):
        self.during = {"file": file, "name": name}
        self.messages_by_place = {}
        self.count = 0


# One for all threads: a server's thread or a pool works for whichever test is running.
span = Span(None, None)


def enter(file=None, name=None):
    """Counts all throws from now on towards this test. With no name, the file is loading."""
    global span
    span = Span(file, name)
    # Python drops a trace function that meets the recursion limit.
    if watched and not hasattr(sys, "monitoring"):
        sys.settrace(trace_call)


def record(kind, file, name, status, text=""):
    if len(text) > MAX_TEXT:
        text = text[: MAX_TEXT // 2] + text[-MAX_TEXT // 2 :]
    emit(kind=kind, file=file, name=name, status=status, text=text)


def emit(**fields):
    return write(descriptor, (dumps(fields) + "\\n").encode())


@lru_cache(maxsize=None)
def project_file(name):
    path = realpath(name)
    if path.startswith(root) and "site-packages" not in path.split(os.sep) and isfile(path):
        return path[len(root) :]
    return None


def is_watched(code):
    try:
        if project_file(code.co_filename) in watched:
            return True
        unwatched.add(code.co_filename)
    except Exception:
        pass
    return False


def frames_of(frame, traceback):
    """The project's frames, innermost first: those the exception has left, then the callers."""
    stack = []
    while traceback:
        stack.append(traceback.tb_frame)
        traceback = traceback.tb_next
    stack.reverse()
    if stack and stack[-1] is frame:
        stack.pop()
    while frame:
        stack.append(frame)
        frame = frame.f_back
    places = ((project_file(each.f_code.co_filename), each.f_code.co_name) for each in stack)
    return [{"file": file, "function": name} for file, name in places if file][:MAX_FRAMES]


def message_of(error):
    try:
        return str(error)[:1000]
    except Exception:
        return ""


def note(error, frame, traceback):
    global thrown_bytes
    try:
        current = span
        deeper = traceback and traceback.tb_next
        if current.count >= MAX_THROWN_IN_ONE_TEST or thrown_bytes >= MAX_THROWN_BYTES:
            return
        if deeper and is_watched(deeper.tb_frame.f_code):
            return
        frames = frames_of(frame, traceback)
        # Sentry gives the qualified name, such as Order.DoesNotExist.
        types = sorted({type(error).__name__, type(error).__qualname__})
        messages = current.messages_by_place.setdefault((*types, *frames[0].values()), set())
        message = message_of(error)
        if message not in messages and len(messages) < MAX_THROWN_AT_ONE_PLACE:
            messages.add(message)
            current.count += 1
            thrown_bytes += emit(
                kind="thrown", during=current.during, types=types, message=message, frames=frames
            )
    except Exception:
        # An error here would be raised inside the code under test.
        pass


def on_raise(code, _offset, error):
    if is_watched(code):
        note(error, sys._getframe(1), error.__traceback__)


def trace_call(frame, _event, _argument):
    # This runs for every call in the process, so the usual case makes no call of its own.
    if frame.f_code.co_filename in unwatched or not is_watched(frame.f_code):
        return None
    if sys.version_info >= (3, 7):
        frame.f_trace_lines = False
    return trace_frame


def trace_frame(frame, event, argument):
    if event == "exception":
        note(argument[1], frame, argument[2])
    return trace_frame


if watched and hasattr(sys, "monitoring"):
    # Ids 0, 1, 2 and 5 are set aside for debuggers, coverage, profilers and optimisers.
    TOOL = 4
    sys.monitoring.use_tool_id(TOOL, "bugbot")
    sys.monitoring.register_callback(TOOL, sys.monitoring.events.RAISE, on_raise)
    sys.monitoring.set_events(TOOL, sys.monitoring.events.RAISE)
elif watched:
    threading.settrace(trace_call)
    sys.settrace(trace_call)
`,
  "bugbot_pytest.py": '"""A pytest plugin that gives bugbot_probe each result, and the test that is running."""\n\nfrom os.path import join\n\nimport bugbot_probe as probe\nimport pytest\n\n\ndef identify(config, nodeid):\n    file, _, name = nodeid.partition("::")\n    names, bracket, parameters = name.partition("[")\n    path = probe.project_file(join(str(config.rootdir), file))\n    return path, names.replace("::", " > ") + bracket + parameters\n\n\nclass Reporter:\n    def __init__(self, config):\n        self.config = config\n\n    def pytest_collectreport(self, report):\n        if report.failed:\n            self.record("unloaded", report, "failed")\n\n    def pytest_runtest_logreport(self, report):\n        failed_try = getattr(report, "bugbot_failed_try", None)\n        if failed_try is not None:\n            probe.record("retried", *identify(self.config, report.nodeid), "failed", failed_try)\n        if report.failed:\n            self.record("test", report, "failed")\n        # A plugin that retries gives a failed try an outcome of its own, such as "rerun".\n        elif not (report.passed or report.skipped):\n            probe.record("retried", *identify(self.config, report.nodeid), "failed", report.longreprtext)\n        # An expected failure arrives as skipped.\n        elif report.skipped or (report.passed and report.when == "call"):\n            self.record("test", report, report.outcome)\n\n    def record(self, kind, report, status):\n        file, name = identify(self.config, report.nodeid)\n        probe.record(kind, file, name, status, report.longreprtext if status == "failed" else "")\n\n\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_load_initial_conftests(early_config):\n    # Keeps pytest-cov from starting: a few files miss any threshold, and it takes sys.settrace.\n    early_config.known_args_namespace.cov_source = []\n    yield\n\n\n@pytest.hookimpl(tryfirst=True)\ndef pytest_configure(config):\n    config.option.stepwise = False\n    # The workers of pytest-xdist send their reports to the main process.\n    if not hasattr(config, "workerinput"):\n        config.pluginmanager.register(Reporter(config))\n\n\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_make_collect_report(collector):\n    probe.enter(identify(collector.config, collector.nodeid)[0])\n    yield\n    probe.enter()\n\n\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_protocol(item):\n    probe.enter(*identify(item.config, item.nodeid))\n    yield\n    probe.enter()\n\n\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_makereport(item):\n    # The flaky plugin logs no failed try. The mark goes on a report, which pytest-xdist passes on.\n    report = (yield).get_result()\n    if report.when == "setup":\n        item.bugbot_failed_try = getattr(item, "bugbot_failure", None)\n    if report.failed:\n        item.bugbot_failure = report.longreprtext\n    report.bugbot_failed_try = getattr(item, "bugbot_failed_try", None)\n',
  "bugbot_unittest.py": '"""Runs unittest\'s or Django\'s tests, and gives bugbot_probe each result and the running test.\n\n    bugbot_unittest.py files FILE...        these files, with unittest\n    bugbot_unittest.py all [FOLDER...]      every test file but those in the folders\n    bugbot_unittest.py django ARGUMENT...   as `python -m django`\n    bugbot_unittest.py manage.py ARGUMENT...\n\nIt hooks into unittest\'s loader and suite, which every TEST_RUNNER of Django builds on.\n"""\n\nimport os\nimport re\nimport runpy\nimport sys\nimport unittest\nfrom os.path import abspath, dirname, isfile, join, relpath\nfrom traceback import format_exception\n\nimport bugbot_probe as probe\n\nTEST_FILE = re.compile(r"(test.*|.*_tests?)\\.py$")\nFOREIGN = re.compile(r"\\.|(node_modules|site-packages|vendor|third_party|testdata|docs?|build)$")\nSTART = os.getcwd()\n\n\ndef text_of(error):\n    kind, value, traceback = error\n    while traceback and is_plumbing(traceback.tb_frame.f_globals):\n        traceback = traceback.tb_next\n    return "".join(format_exception(kind, value, traceback))\n\n\ndef is_plumbing(names):\n    return "__unittest" in names or names is globals()\n\n\ndef identify(test):\n    kind = type(test)\n    path = getattr(sys.modules.get(kind.__module__), "__file__", None)\n    method = getattr(test, "_testMethodName", "runTest")\n    # Doctests and wrapped functions share one class and one method.\n    name = test.id() if method == "runTest" else kind.__qualname__ + " > " + method\n    return path and probe.project_file(path), name\n\n\nclass Reporter:\n    """Listens to one result object, whatever its class."""\n\n    def __init__(self, result):\n        self.result = result\n        self.identity = (None, "")\n        self.set_up_outcome = ("failed", "")\n        result.failfast = False\n        self.listen("addSuccess", lambda test: self.report(test, "passed"))\n        self.listen("addError", self.fail)\n        self.listen("addFailure", self.fail)\n        self.listen("addSubTest", lambda test, _subtest, error: error and self.fail(test, error))\n        self.listen("addSkip", lambda test, _reason: self.report(test, "skipped"))\n        self.listen("addExpectedFailure", lambda test, _error: self.report(test, "skipped"))\n        self.listen("addUnexpectedSuccess", self.pass_unexpectedly)\n\n    def listen(self, name, listener):\n        original = getattr(self.result, name, None)\n\n        def both(*arguments):\n            listener(*arguments)\n            return original(*arguments)\n\n        if original:\n            setattr(self.result, name, both)\n\n    def start(self, test):\n        self.identity = identify(test)\n        probe.enter(*self.identity)\n\n    def fail(self, test, error):\n        self.report(test, "failed", text_of(error))\n\n    def pass_unexpectedly(self, test):\n        self.report(test, "failed", "It is marked as an expected failure, and passed.")\n\n    def report(self, test, status, text=""):\n        # In the place of a module that did not load, the loader puts a test of its own.\n        if type(test).__module__ == "unittest.loader":\n            if status == "failed" and test._testMethodName not in unloaded:\n                probe.record("unloaded", None, "", status, text)\n        elif not isinstance(test, unittest.TestCase) and test.id().startswith("setUp"):\n            self.set_up_outcome = (status, text)\n        else:\n            # A subtest, or the teardown of a class or module, counts towards the last test.\n            probe.record("test", *self.identity, status, text)\n\n\nreporter = None\nunloaded = set()\n\n\ndef around(owner):\n    """Replaces the method of this name. The new one gets the old one as its first argument."""\n\n    def replace(function):\n        original = getattr(owner, function.__name__)\n        setattr(owner, function.__name__, lambda *a, **k: function(original, *a, **k))\n\n    return replace\n\n\n@around(unittest.TestSuite)\ndef run(original, suite, result, *arguments, **options):\n    global reporter\n    # This is an inner suite, or one that a test runs by itself.\n    if reporter:\n        return original(suite, result, *arguments, **options)\n    reporter = Reporter(result)\n    try:\n        return original(suite, result, *arguments, **options)\n    finally:\n        reporter = None\n        probe.enter()\n\n\n@around(unittest.TestSuite)\ndef _handleModuleFixture(original, suite, test, result):\n    # The first call for each test. Django loads its fixtures before startTest.\n    if reporter and result is reporter.result:\n        reporter.start(test)\n    original(suite, test, result)\n\n\n@around(unittest.TestSuite)\ndef _handleClassSetUp(original, suite, test, result):\n    original(suite, test, result)\n    # unittest passes over these tests in silence.\n    if reporter and result is reporter.result:\n        if getattr(test, "_classSetupFailed", False) or getattr(result, "_moduleSetUpFailed", False):\n            reporter.report(test, *reporter.set_up_outcome)\n\n\ndef load(name, path):\n    file = probe.project_file(path)\n    probe.enter(file)\n    try:\n        __import__(name)\n        return sys.modules[name]\n    except unittest.SkipTest:\n        raise\n    except (Exception, SystemExit):\n        unloaded.add(name)\n        probe.record("unloaded", file, "", "failed", text_of(sys.exc_info()))\n        raise\n    finally:\n        probe.enter()\n\n\ndef load_tests_of(loader, name, path):\n    try:\n        return loader.loadTestsFromModule(load(name, path))\n    except unittest.SkipTest:\n        return loader.suiteClass()\n    except (Exception, SystemExit) as error:\n        return loader.suiteClass([unittest.loader._FailedTest(name, error)])\n\n\n@around(unittest.TestLoader)\ndef _get_module_from_name(original, loader, name):\n    if reporter:\n        return original(loader, name)\n    path = join(loader._top_level_dir or START, *name.split("."))\n    return load(name, path + ".py" if isfile(path + ".py") else join(path, "__init__.py"))\n\n\n@around(unittest.TestLoader)\ndef loadTestsFromName(original, loader, name, module=None):\n    path = join(START, *name.split(".")) + ".py"\n    if reporter or module or not isfile(path):\n        return original(loader, name, module)\n    # Django refuses a model that is imported under a second name, such as src.shop.models.\n    top = above_package(path)\n    is_on_path = top != dirname(path) and top in map(abspath, sys.path)\n    return load_tests_of(loader, module_name(path, top) if is_on_path else name, path)\n\n\ndef above_package(path):\n    folder = dirname(path)\n    while folder != START and isfile(join(folder, "__init__.py")):\n        folder = dirname(folder)\n    return folder\n\n\ndef module_name(path, top):\n    return relpath(path, top)[: -len(".py")].replace(os.sep, ".")\n\n\ndef test_files(ignored):\n    for folder, folders, files in os.walk(START):\n        folders[:] = sorted(\n            name\n            for name in folders\n            if not FOREIGN.match(name)\n            and join(folder, name) not in ignored\n            and not isfile(join(folder, name, "pyvenv.cfg"))\n        )\n        for name in sorted(filter(TEST_FILE.match, files)):\n            path = join(folder, name)\n            # A script such as testserver.py may start working when it is imported.\n            with open(path, "rb") as file:\n                if re.search(rb"(?m)^\\s*class\\s|load_tests", file.read()):\n                    yield path\n\n\ndef run_files(paths):\n    loader, suite = unittest.TestLoader(), unittest.TestSuite()\n    for path in paths:\n        # `discover -s tests` lets tests import their neighbours by bare name.\n        top = above_package(path)\n        sys.path.extend(folder for folder in [top, dirname(path)] if folder not in sys.path)\n        is_in_package = top != dirname(path)\n        name = module_name(path, top if is_in_package or "." in relpath(top, START)[1:] else START)\n        suite.addTest(load_tests_of(loader, name, path))\n    sys.exit(not unittest.TextTestRunner().run(suite).wasSuccessful())\n\n\ndef main(mode, *arguments):\n    sys.path[0] = START\n    if mode in ("files", "all"):\n        paths = [abspath(name) for name in arguments]\n        sys.argv = ["python -m unittest"]\n        run_files(paths if mode == "files" else list(test_files(paths)))\n    # A variable that the user or the project\'s CI has set outranks the settings that were found.\n    if os.environ.get("DJANGO_SETTINGS_MODULE"):\n        arguments = [word for word in arguments if not word.startswith("--settings=")]\n    sys.argv = [mode, *arguments]\n    if mode == "django":\n        runpy.run_module("django", run_name="__main__", alter_sys=True)\n    else:\n        sys.path.insert(0, dirname(abspath(mode)))\n        runpy.run_path(abspath(mode), run_name="__main__")\n\n\nif __name__ == "__main__":\n    main(*sys.argv[1:])\n',
  "go-probe.go.txt": `// bugbot lays this file over a package for one test run. Each function of a watched file defers
// bugbotWatch, so that a panic is printed before anything can recover it.

package PACKAGE

import (
	bugbotFmt "fmt"
	bugbotRuntime "runtime"
	bugbotDebug "runtime/debug"
	bugbotStrings "strings"
	bugbotSyscall "syscall"
)

func bugbotWatch() {
	value := recover()
	if value == nil {
		return
	}
	if !bugbotIsPassedOn() {
		// Tests replace os.Stderr, so the descriptor is written to.
		text := bugbotFmt.Sprintf("\\npanic seen: %v\\n\\n%s\\n", value, bugbotDebug.Stack())
		bugbotSyscall.Write(2, []byte(text))
	}
	panic(value)
}

// Whether the panic is one that an inner function's bugbotWatch has printed and raised again.
func bugbotIsPassedOn() bool {
	var callers [8]uintptr
	frames := bugbotRuntime.CallersFrames(callers[:bugbotRuntime.Callers(3, callers[:])])
	for {
		frame, more := frames.Next()
		if !more || !bugbotStrings.HasPrefix(frame.Function, "runtime.") {
			return bugbotStrings.HasSuffix(frame.Function, ".bugbotWatch")
		}
	}
}
`,
  "jvm-init.gradle": "// Adds the task bugbotTest, which runs what BUGBOT_GRADLE asks for:\n// { files: [{ path, classes }] or null for the suite, jvmArgs, fetch: true to run no test }.\ndef request = new groovy.json.JsonSlurper().parseText(System.getenv('BUGBOT_GRADLE'))\ndef usualTasks = ['jvmTest', 'testDebugUnitTest', 'test']\n\ngradle.projectsEvaluated {\n    // buildSrc and included builds get this script too.\n    if (gradle.parent != null) return\n    def root = gradle.rootProject\n    def testTask = { project, names ->\n        def tests = project.tasks.withType(Test)\n        def name = names.find { tests.names.contains(it) }\n        name == null ? null : tests.getByName(name)\n    }\n\n    // Each chosen task, with the classes that it is limited to.\n    def chosen = [:]\n    if (request.files == null) {\n        root.allprojects.collect { testTask(it, usualTasks) }.findAll().each { chosen[it] = [] }\n    }\n    request.files?.each { file ->\n        def path = new File(file.path).canonicalFile.toPath()\n        def holders = root.allprojects.findAll { path.startsWith(it.projectDir.canonicalFile.toPath()) }\n        def owner = root.allprojects.findResult { project ->\n            def set = project.extensions.findByName('sourceSets')?.find { each ->\n                each.allSource.srcDirs.any { path.startsWith(it.canonicalFile.toPath()) }\n            }\n            set == null ? null : testTask(project, [set.name]) ?: project.tasks.withType(Test).find {\n                it.testClassesDirs?.files?.any { set.output.classesDirs.contains(it) }\n            }\n        }\n        // Android and Kotlin Multiplatform have source sets of their own kind.\n        def task = owner ?: holders.sort { -it.projectDir.path.length() }.findResult { testTask(it, usualTasks) }\n        if (task != null) chosen[task] = (chosen[task] ?: []) + file.classes.collectMany { [it, it + '$*'] }\n    }\n\n    chosen.each { task, classes ->\n        task.ignoreFailures = true\n        task.failFast = false\n        task.outputs.upToDateWhen { false }\n        task.outputs.cacheIf { false }\n        task.jvmArgs(request.jvmArgs)\n        task.filter.failOnNoMatchingTests = false\n        task.extensions.findByName('retry')?.maxRetries?.set(0)\n        def xml = task.reports.junitXml\n        if (xml.hasProperty('required')) xml.required.set(true) else xml.enabled = true\n        xml.outputPerTestCase = true\n        // By default the report names a parameterised test by its arguments alone.\n        task.systemProperty('junit.jupiter.params.displayname.default', '{displayName}[{index}]')\n        if (request.fetch) {\n            task.filter.setIncludePatterns('bugbot.NoTests')\n            return\n        }\n        if (classes) task.filter.setIncludePatterns(classes as String[])\n        task.extensions.findByName('jacoco')?.enabled = false\n        task.setFinalizedBy(task.finalizedBy.getDependencies(task).findAll {\n            !(it.class.name =~ /(?i)jacoco|kover/)\n        })\n    }\n\n    root.tasks.create('bugbotTest').dependsOn(chosen.keySet())\n    if (!request.fetch) return\n    // A task without sources resolves nothing, and other source sets may get a test later.\n    root.allprojects { project ->\n        root.tasks.bugbotTest.dependsOn(project.tasks.create('bugbotFetch').doLast {\n            project.configurations.findAll {\n                it.canBeResolved && it.name =~ /(?i)(compile|runtime)Classpath$|annotationProcessor$/\n            }.each { it.incoming.artifactView { it.lenient(true) }.files.files }\n        })\n    }\n}\n",
  "jvm-probe.java": `package bugbot;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A Java agent that sees each exception made below a watched file, caught or not. It prints a mark
 * to standard error, which Surefire and Gradle file under the running test, whatever the framework
 * or thread. What the mark stands for is written at exit, when every constructor has finished.
 * Written for Java 8, and loaded by the boot loader so that Throwable can call it.
 */
public final class Probe extends Thread implements ClassFileTransformer {
  private static final int MAX_OF_A_STACK = 300;
  private static final int MAX_OF_A_TYPE = 3000;
  private static final int MAX_FRAMES = 100;
  private static final int MAX_MESSAGE = 2000;
  private static final String JVM = Long.toHexString(System.nanoTime());
  private static final ThreadLocal<Boolean> BUSY = new ThreadLocal<>();
  private static final List<Throwable> SEEN = new ArrayList<>();
  private static final List<StackTraceElement[]> STACKS = new ArrayList<>();
  private static final Map<Object, Integer> COUNTS = new HashMap<>();
  private static final Set<String> WATCHED = new HashSet<>();
  private static Path folder;
  /** The build tool's stream. A test that captures System.err must not find marks in it. */
  private static volatile PrintStream toolStream;

  public static void premain(String argument, Instrumentation instrumentation) {
    try {
      folder = Paths.get(argument);
      WATCHED.addAll(Files.readAllLines(folder.resolve("watch")));
      Probe probe = new Probe();
      instrumentation.addTransformer(probe, true);
      instrumentation.retransformClasses(Throwable.class);
      Runtime.getRuntime().addShutdownHook(probe);
    } catch (Throwable error) {
      error.printStackTrace();
    }
  }

  /** Called at the end of each of Throwable's constructors. */
  public static void made(Throwable thrown) {
    if (BUSY.get() != null) return;
    BUSY.set(true);
    try {
      StackTraceElement[] stack = thrown.getStackTrace();
      int index = isWatched(stack) ? keep(thrown, stack) : -1;
      if (index < 0) return;
      noteToolStream();
      PrintStream stream = toolStream == null ? System.err : toolStream;
      stream.println("[bugbot-thrown " + JVM + "-" + index + "]");
    } catch (Throwable ignored) {
      // The test must go on as it would without the probe.
    } finally {
      BUSY.remove();
    }
  }

  /** Gradle sets one stream when its worker starts, and another when the tests do. */
  private static void noteToolStream() {
    PrintStream stream = System.err;
    String name = stream == null ? "" : stream.getClass().getName();
    if (name.startsWith("org.apache.maven.") || name.startsWith("org.gradle.")) toolStream = stream;
  }

  private static boolean isWatched(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) if (WATCHED.contains(frame.getFileName())) return true;
    return false;
  }

  private static synchronized int keep(Throwable thrown, StackTraceElement[] stack) {
    if (count(Arrays.hashCode(stack)) > MAX_OF_A_STACK) return -1;
    if (count(thrown.getClass()) > MAX_OF_A_TYPE) return -1;
    SEEN.add(thrown);
    STACKS.add(stack);
    return SEEN.size() - 1;
  }

  private static int count(Object key) {
    int count = COUNTS.getOrDefault(key, 0) + 1;
    COUNTS.put(key, count);
    return count;
  }

  @Override
  public void run() {
    BUSY.set(true);
    Throwable[] seen;
    StackTraceElement[][] stacks;
    synchronized (Probe.class) {
      seen = SEEN.toArray(new Throwable[0]);
      stacks = STACKS.toArray(new StackTraceElement[0][]);
    }
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < seen.length; i++) lines.add(describe(i, seen[i], stacks[i]));
    try {
      Files.write(folder.resolve("thrown-" + JVM), lines);
    } catch (IOException error) {
      error.printStackTrace();
    }
  }

  private static String describe(int index, Throwable thrown, StackTraceElement[] stack) {
    List<String> frames = new ArrayList<>();
    for (StackTraceElement frame : stack) {
      if (frame.getFileName() == null || frames.size() == MAX_FRAMES) continue;
      frames.add(
          "{\\"className\\":" + quote(frame.getClassName())
              + ",\\"fileName\\":" + quote(frame.getFileName())
              + ",\\"method\\":" + quote(frame.getMethodName()) + "}");
    }
    return "{\\"id\\":" + quote(JVM + "-" + index)
        + ",\\"type\\":" + quote(thrown.getClass().getName())
        + ",\\"message\\":" + quote(messageOf(thrown))
        + ",\\"frames\\":[" + String.join(",", frames) + "]}";
  }

  private static String messageOf(Throwable thrown) {
    try {
      String message = thrown.getMessage();
      return message == null ? "" : message.substring(0, Math.min(message.length(), MAX_MESSAGE));
    } catch (Throwable error) {
      return "";
    }
  }

  private static String quote(String text) {
    StringBuilder json = new StringBuilder("\\"");
    for (char c : text.toCharArray()) {
      if (c >= ' ' && c <= '~' && c != '"' && c != '\\\\') json.append(c);
      else json.append("\\\\u").append(Integer.toHexString(0x10000 | c).substring(1));
    }
    return json.append('"').toString();
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> type, ProtectionDomain domain, byte[] bytes) {
    noteToolStream();
    try {
      // Not by \`type\`: a class that is loaded during the retransformation is also given Throwable's.
      return "java/lang/Throwable".equals(name) ? withCalls(bytes) : null;
    } catch (IOException error) {
      return null;
    }
  }

  /**
   * Puts \`made(this)\` before each constructor's last instruction, \`return\`. No other offset moves,
   * so jumps and stack maps stay right. The format is in chapter 4 of the JVM specification.
   */
  private static byte[] withCalls(byte[] bytes) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    skip(in, 8);
    int constants = in.getChar();
    String[] texts = readConstants(in, constants);
    out.write(bytes, 0, 8);
    out.writeShort(constants + 6);
    out.write(bytes, 10, in.position() - 10);
    int made = addMethodConstants(out, constants);

    int copied = in.position();
    skip(in, 6);
    skip(in, 2 * in.getChar());
    // Fields and then methods, which have the same layout.
    for (int table = 0; table < 2; table++) {
      for (int members = in.getChar(); members > 0; members--) {
        skip(in, 2);
        boolean isConstructor = texts[in.getChar()].equals("<init>");
        skip(in, 2);
        for (int attributes = in.getChar(); attributes > 0; attributes--) {
          boolean isCode = texts[in.getChar()].equals("Code");
          int start = in.position();
          int length = in.getInt();
          skip(in, length);
          if (!isConstructor || !isCode) continue;
          int codeLength = in.getInt(start + 8);
          int last = start + 12 + codeLength - 1;
          if (bytes[last] != (byte) 0xb1) continue;
          out.write(bytes, copied, start - copied);
          out.writeInt(length + 4);
          out.write(bytes, start + 4, 4);
          out.writeInt(codeLength + 4);
          out.write(bytes, start + 12, codeLength - 1);
          out.writeByte(0x2a); // aload_0
          out.writeByte(0xb8); // invokestatic
          out.writeShort(made);
          copied = last;
        }
      }
    }
    out.write(bytes, copied, bytes.length - copied);
    return result.toByteArray();
  }

  private static String[] readConstants(ByteBuffer in, int count) {
    // By tag, from 3 (Integer) to 20 (Package).
    int[] sizes = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    String[] texts = new String[count];
    for (int i = 1; i < count; i++) {
      int tag = in.get();
      int size = tag == 1 ? in.getChar() : sizes[tag];
      if (tag == 1) texts[i] = new String(in.array(), in.position(), size, StandardCharsets.UTF_8);
      // A long or a double takes two places.
      else if (size == 8) i++;
      skip(in, size);
    }
    return texts;
  }

  /** Adds six constants from \`first\` on, and returns the one that stands for \`made\`. */
  private static int addMethodConstants(DataOutputStream out, int first) throws IOException {
    for (String text : new String[] {"bugbot/Probe", "made", "(Ljava/lang/Throwable;)V"}) {
      out.writeByte(1);
      out.writeUTF(text);
    }
    out.writeByte(7); // Class
    out.writeShort(first);
    out.writeByte(12); // NameAndType
    out.writeShort(first + 1);
    out.writeShort(first + 2);
    out.writeByte(10); // Methodref
    out.writeShort(first + 3);
    out.writeShort(first + 4);
    return first + 5;
  }

  private static void skip(ByteBuffer in, int count) {
    // ByteBuffer's own position(int) does not exist in Java 8.
    ((java.nio.Buffer) in).position(in.position() + count);
  }
}
`,
  "node-jasmine-reporter.cjs": "// A reporter for jasmine, which has no JSON report of its own.\n'use strict';\nconst { writeFileSync } = require('node:fs');\nconst path = require('node:path');\n\nconst STATUS = { passed: 'passed', failed: 'failed' };\n\nfunction failureOf({ failedExpectations = [] }) {\n  return failedExpectations.map(({ message, stack }) => `${message}\\n${stack ?? ''}`).join('\\n');\n}\n\n/** The probe reads this. */\nfunction tell(file, name) {\n  process[Symbol.for('bugbot.test')] = { file, name };\n}\n\nmodule.exports = class Reporter {\n  suites = [];\n  tests = [];\n\n  // Before version 5, jasmine tells no test's file.\n  identify({ filename, description }) {\n    const titles = [...this.suites.map((suite) => suite.description), description];\n    return { file: this.suites[0]?.filename ?? filename ?? null, name: titles.join(' > ') };\n  }\n\n  suiteStarted({ description, filename }) {\n    this.suites.push({ description, filename, first: this.tests.length });\n    tell(filename, null);\n  }\n\n  specStarted(spec) {\n    const { file, name } = this.identify(spec);\n    tell(file, name);\n  }\n\n  specDone(spec) {\n    const status = STATUS[spec.status] ?? 'skipped';\n    const failure = status === 'failed' ? failureOf(spec) : null;\n    if (failure) console.log(`${spec.fullName}\\n${failure}\\n`);\n    this.tests.push({ ...this.identify(spec), status, failure });\n    tell(spec.filename, null);\n  }\n\n  // A failing `beforeAll` is the suite's failure, and its tests say only that they did not run.\n  suiteDone(suite) {\n    const failure = failureOf(suite);\n    if (failure) console.log(`${suite.fullName}\\n${failure}\\n`);\n    for (const test of this.tests.slice(this.suites.pop().first))\n      if (failure && test.failure) test.failure = `${failure}\\n${test.failure}`;\n  }\n\n  jasmineDone(run) {\n    console.log(failureOf(run));\n    const report = { tests: this.tests, unloaded: [] };\n    writeFileSync(path.join(__dirname, 'report.json'), JSON.stringify(report));\n  }\n};\n",
  "node-mocha-reporter.cjs": "// A reporter for mocha. Its own JSON reports a failing hook as a test and leaves out the hook's tests.\n'use strict';\nconst { readFileSync, realpathSync, writeFileSync } = require('node:fs');\nconst path = require('node:path');\nconst { inspect } = require('node:util');\n\n// mocha has `titlePath` only since version 4.\nfunction titlesOf(item) {\n  if (item.titlePath) return item.titlePath();\n  return item.parent ? [...titlesOf(item.parent), item.title] : [];\n}\n\nmodule.exports = function Reporter(runner) {\n  const only = JSON.parse(readFileSync(path.join(__dirname, 'files.json'), 'utf8'));\n  if (only) {\n    // mocha adds the `spec` of its configuration to the files that it is given.\n    const wanted = new Set(only.map((file) => realpathSync(file)));\n    for (const kind of ['suites', 'tests'])\n      runner.suite[kind] = runner.suite[kind].filter(\n        ({ file }) => !file || wanted.has(realpathSync(file)),\n      );\n  }\n\n  // Before version 6 there is no `--no-bail` to undo the `--bail` of a `mocha.opts`.\n  (function runAll(suite) {\n    suite.bail(false);\n    suite.suites.forEach(runAll);\n  })(runner.suite);\n\n  const results = new Map();\n  function note(test, status, failure = null, flaky = undefined) {\n    const name = titlesOf(test).join(' > ');\n    results.set(test, { file: test.file ?? null, name, status, flaky, failure });\n  }\n  // The probe reads this. mocha announces a test before its `beforeEach` hooks.\n  const tell = (file, name) => (process[Symbol.for('bugbot.test')] = { file, name });\n  runner.on('test', (test) => tell(test.file, titlesOf(test).join(' > ')));\n  runner.on('hook', (hook) => hook.title.includes(' all\" hook') && tell(hook.file, null));\n  runner.on('suite', (suite) => tell(suite.file, null));\n\n  const retried = new Map();\n  runner.on('retry', (test, error) => retried.set(test.fullTitle(), inspect(error)));\n  runner.on('pass', (test) => {\n    if (!test.currentRetry()) return note(test, 'passed');\n    note(test, 'failed', retried.get(test.fullTitle()), true);\n  });\n  runner.on('pending', (test) => note(test, 'skipped'));\n  runner.on('fail', (failed, error) => {\n    const failure = inspect(error);\n    console.log(`${failed.fullTitle()}\\n${failure}\\n`);\n    if (failed.type === 'test' && failed.file) note(failed, 'failed', failure);\n    if (failed.type !== 'hook' || !failed.title.startsWith('\"before')) return;\n    failed.parent.eachTest((test) => {\n      if (!results.has(test) && !test.isPending()) note(test, 'failed', failure);\n    });\n  });\n  runner.once('end', () => {\n    const report = { tests: [...results.values()], unloaded: [] };\n    writeFileSync(path.join(__dirname, 'report.json'), JSON.stringify(report));\n  });\n};\n",
  "node-probe.cjs": "// Preloaded into every Node process of a test run. Records the exceptions, caught or not, that pass\n// through a watched file, with the test that was running. It must never throw:\n// `node --test` would die.\n'use strict';\nconst { existsSync, openSync, readFileSync, realpathSync, writeSync } = require('node:fs');\nconst { SourceMap } = require('node:module');\nconst path = require('node:path');\nconst { fileURLToPath } = require('node:url');\n\nconst MAX = { pauses: 20_000, recordsPerTest: 100, frames: 40, text: 2000 };\nconst BUILT = /^(.*?\\/)??(?:dist|build|out|lib)\\/(?:(?:cjs|esm)\\/)?(.*)\\.([cm]?)js$/;\nconst DESCRIBE = `function () {\n  return [this.name, this.constructor?.name, this.message, this.stack]\n    .map((text) => (typeof text === 'string' ? text : ''));\n}`;\n\nfunction attempt(action) {\n  try {\n    return action();\n  } catch {\n    return undefined;\n  }\n}\n\nfunction start() {\n  const settings = JSON.parse(readFileSync(path.join(__dirname, 'probe.json'), 'utf8'));\n  const root = realpathSync(settings.root);\n  const watched = new Set(settings.watch);\n  const session = new (require('node:inspector').Session)();\n  const scripts = new Map();\n  const mapUrls = new Map();\n  const maps = new Map();\n  const seenByTest = new Map();\n  const runningTest = require('./running-test.cjs')(settings.tool, session);\n  let pauses = 0;\n\n  function ownFile(url, from = root) {\n    const file = url.startsWith('file:') ? fileURLToPath(url) : path.resolve(from, url);\n    const relative = path.relative(root, file);\n    return /^\\.\\.\\/|(^|\\/)(node_modules|\\.yarn)\\/|^\\.pnp\\./.test(relative) || !existsSync(file)\n      ? undefined\n      : relative;\n  }\n\n  function readMap(file) {\n    const url = mapUrls.get(file);\n    const inline = url.startsWith('data:');\n    const at = path.resolve(root, file, inline ? '' : `../${decodeURIComponent(url)}`);\n    const json = JSON.parse(\n      inline ? Buffer.from(url.slice(url.indexOf(',') + 1), 'base64') : readFileSync(at),\n    );\n    return { map: new SourceMap(json), from: path.resolve(at, '..', json.sourceRoot || '') };\n  }\n\n  function mappedSource(file, line, column) {\n    if (!maps.has(file))\n      maps.set(\n        file,\n        attempt(() => readMap(file)),\n      );\n    const { map, from } = maps.get(file);\n    const source = map.findEntry(line, column).originalSource;\n    return ownFile(source.replace(/^webpack:\\/\\/[^/]*\\//, `${root}/`), from);\n  }\n\n  function namesake(file) {\n    const [, top = '', name, kind] = BUILT.exec(file) ?? [];\n    const stems = name ? [`${top}src/${name}`, `${top}${name}`] : [];\n    const beside = file.replace(/\\.([cm]?)js$/, '.$1ts');\n    const endings = [`.${kind}ts`, '.ts', '.tsx', `.${kind}js`, '.js', '.jsx'];\n    return [beside, ...stems.flatMap((stem) => endings.map((ending) => stem + ending))].find(\n      (source) => watched.has(source),\n    );\n  }\n\n  function frame(url, line, column, name) {\n    const file = /^(file:|\\/)/.test(url) && attempt(() => ownFile(url));\n    if (!file) return [];\n    const mayBeBuilt = !watched.has(file) && /\\.[cm]?js$/.test(file);\n    const mapped = mayBeBuilt && attempt(() => mappedSource(file, line, column));\n    // Where built output has no source map, vitest gives it one that leads back to itself.\n    const source = (mapped !== file && mapped) || (mayBeBuilt && namesake(file)) || file;\n    return [{ file: source, function: name?.slice(0, 200) || null }];\n  }\n\n  function createdAt(stack) {\n    return stack.split('\\n').flatMap((text) => {\n      const at = /^\\s+at (?:async )?(?:([^/]*?) \\()?((?:file:|\\/).*):(\\d+):(\\d+)\\)?$/.exec(\n        text.slice(0, MAX.text),\n      );\n      return at ? frame(at[2], at[3] - 1, at[4] - 1, at[1]) : [];\n    });\n  }\n\n  function describe({ objectId, value, description = String(value) }) {\n    let texts = ['', '', description, ''];\n    if (!objectId) return texts;\n    const call = { objectId, functionDeclaration: DESCRIBE, returnByValue: true, silent: true };\n    // A session on its own thread answers before `post` returns.\n    session.post('Runtime.callFunctionOn', call, (_, answer) => {\n      texts = answer?.result?.value ?? texts;\n    });\n    return texts;\n  }\n\n  function record({ data, callFrames }) {\n    const [name, className, message, stack] = describe(data);\n    const thrownAt = callFrames\n      .slice(0, 200)\n      .flatMap(({ location: at, functionName }) =>\n        frame(scripts.get(at.scriptId) ?? '', at.lineNumber, at.columnNumber, functionName),\n      );\n    // Sentry's frames are those of the error's creation, so these come first. But jest's source\n    // maps rename the innermost one after the word at which it failed.\n    const created = createdAt(stack);\n    const [top] = thrownAt;\n    const renamed =\n      top?.function &&\n      top.file === created[0]?.file &&\n      !created.some((one) => one.function?.endsWith(top.function));\n    const all = [...(renamed ? [top] : []), ...created, ...thrownAt];\n    const frames = [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];\n    if (!frames.some(({ file }) => watched.has(file))) return;\n    const ownFrames = callFrames.filter(({ location }) =>\n      /^(file:|\\/)/.test(scripts.get(location.scriptId) ?? ''),\n    );\n    const { file = null, name: test = null } =\n      attempt(() => runningTest(ownFrames[0] ?? callFrames[0])) ?? {};\n    const thrown = {\n      types: [...new Set([name, className].filter(Boolean).map((type) => type.slice(0, 200)))],\n      message: message.slice(0, MAX.text),\n      frames: frames.slice(0, MAX.frames),\n    };\n    const id = `${file}\\0${test}`;\n    const seen = seenByTest.get(id) ?? new Set();\n    seenByTest.set(id, seen);\n    // A loop that throws with a new id each time must not use up the records.\n    const key = JSON.stringify(thrown).replace(/\\d+/g, '0');\n    if (seen.has(key) || seen.size >= MAX.recordsPerTest) return;\n    seen.add(key);\n    writeSync(output, `${JSON.stringify({ during: { file, name: test }, ...thrown })}\\n`);\n  }\n\n  Error.stackTraceLimit = 100;\n  session.connect();\n  const output = openSync(path.join(__dirname, 'thrown.jsonl'), 'a');\n  session.on('Debugger.scriptParsed', ({ params: { scriptId, url, sourceMapURL } }) => {\n    if (url.includes('/node_modules/')) return;\n    scripts.set(scriptId, url);\n    const file = /^(file:|\\/)/.test(url) && attempt(() => ownFile(url));\n    if (file && sourceMapURL) mapUrls.set(file, sourceMapURL);\n  });\n  session.on('Debugger.paused', ({ params }) => {\n    attempt(() => record(params));\n    if (++pauses >= MAX.pauses)\n      attempt(() => session.post('Debugger.setPauseOnExceptions', { state: 'none' }));\n    attempt(() => session.post('Debugger.resume'));\n  });\n  session.post('Debugger.enable');\n  session.post('Debugger.setPauseOnExceptions', { state: 'all' });\n}\n\n// The parent process of `node --test` runs none of the project's code.\nconst onlySpawns =\n  process.execArgv.includes('--test') && !process.execArgv.some((flag) => /isolation/.test(flag));\nif (!onlySpawns) attempt(start);\n",
  "node-running-test.cjs": "// Tells the probe which test is running. That is the test in progress, not the one that began the\n// async work: a server that an earlier hook started throws for the test that sends the request.\n'use strict';\nconst { createHook, executionAsyncResource } = require('node:async_hooks');\n\n/** Runs in the paused frame, since jest and vitest give each test file globals of its own. */\nfunction inTestContext() {\n  const worker = globalThis.__vitest_worker__;\n  const titles = [];\n  if (worker) {\n    let task = worker.current;\n    // `current` is only the last to start of the concurrent tests.\n    if (!task || task.type === 'suite' || task.concurrent) return { file: worker.filepath };\n    for (; task && !task.filepath; task = task.suite) titles.unshift(task.name);\n    return { file: worker.filepath, name: titles.filter(Boolean).join(' > ') };\n  }\n  const symbols = Object.getOwnPropertySymbols(globalThis);\n  const named = (name) => globalThis[symbols.find(({ description }) => description === name)];\n  const { testPath, currentConcurrentTestName } = named('$$jest-matchers-object')?.state ?? {};\n  const concurrent = currentConcurrentTestName?.call?.();\n  if (concurrent) return { file: testPath, name: concurrent };\n  let test = named('JEST_STATE_SYMBOL')?.currentlyRunningTest;\n  if (!test || test.concurrent) return { file: testPath };\n  for (; test.parent; test = test.parent) titles.unshift(test.name);\n  return { file: testPath, name: titles.filter(Boolean).join(' > ') };\n}\n\nfunction inContexts(session) {\n  return ({ callFrameId }) => {\n    let found;\n    const expression = `(${inTestContext})()`;\n    const call = { callFrameId, expression, returnByValue: true, silent: true };\n    session.post('Debugger.evaluateOnCallFrame', call, (_, answer) => {\n      found = answer?.result?.value;\n    });\n    return found;\n  };\n}\n\n/** node:test has no call for this, but each of its tests, suites and hooks is an async resource. */\nfunction inNodeTest() {\n  const unfinished = new Set();\n  const starters = new WeakMap();\n  createHook({\n    init(_id, type, _trigger, resource) {\n      if (type === 'Test') unfinished.add(resource);\n      const starter = type === 'Test' ? resource : starters.get(executionAsyncResource());\n      if (starter) starters.set(resource, starter);\n    },\n  }).enable();\n\n  return () => {\n    for (const test of unfinished) if (test.endTime) unfinished.delete(test);\n    const running = [...unfinished].filter((test) => test.parent && test.startTime);\n    const innermost = running.filter((test) => !running.some(({ parent }) => parent === test));\n    const starter = starters.get(executionAsyncResource());\n    let test = innermost.length === 1 ? innermost[0] : innermost.find((one) => one === starter);\n    const file = process.argv[1];\n    if (!test || test.constructor.name === 'Suite') return { file };\n    const titles = [];\n    for (; test.parent; test = test.parent) titles.unshift(test.name);\n    return { file, name: titles.join(' > ') };\n  };\n}\n\n/** Gives a function from a paused frame to `{ file, name }`, either of which may be missing. */\nmodule.exports = function runningTest(tool, session) {\n  if (tool === 'jest' || tool === 'vitest') return inContexts(session);\n  if (tool === 'node:test') return inNodeTest();\n  if (tool === 'mocha' || tool === 'jasmine') return () => process[Symbol.for('bugbot.test')];\n  return () => ({ file: process.argv[1] });\n};\n",
  "node-test-reporter.cjs": "// A reporter for node:test. The built-in ones report a file that has no tests as a test.\n'use strict';\nconst path = require('node:path');\nconst { inspect } = require('node:util');\n\nfunction failureOf(error) {\n  const cause = error?.cause ?? error;\n  return typeof cause === 'string' ? cause : inspect(cause);\n}\n\nmodule.exports = async function* report(events) {\n  let tests = [];\n  const open = [];\n  const unloaded = [];\n  const crashed = [];\n  const stderr = new Map();\n  for await (const { type, data } of events) {\n    const file = data?.file ? path.resolve(data.file.replace(/^file:\\/\\/.*/, fromUrl)) : null;\n    if (type === 'test:stderr')\n      stderr.set(file, `${stderr.get(file) ?? ''}${data.message}`.slice(-16_000));\n    if (type === 'test:start') open[data.nesting] = { name: data.name, file, first: tests.length };\n    if (type !== 'test:pass' && type !== 'test:fail') continue;\n\n    const error = data.details?.error;\n    const skipped = [data.skip, data.todo].some((mark) => mark !== undefined && mark !== false);\n    const parents = open.slice(0, data.nesting);\n    if (data.nesting === 0 && path.resolve(data.name) === file) {\n      if (error) crashed.push({ file, error });\n    } else if (data.details?.type !== 'suite') {\n      tests.push({\n        file: parents[0]?.file ?? file,\n        name: [...parents.map(({ name }) => name), data.name].join(' > '),\n        status: skipped ? 'skipped' : error ? 'failed' : 'passed',\n        failure: error && !skipped ? failureOf(error) : null,\n      });\n    } else if (error?.failureType === 'testCodeFailure') {\n      // The suite's own function threw, so none of its tests ran.\n      tests = tests.slice(0, open[data.nesting].first);\n      unloaded.push({ file, message: failureOf(error) });\n    } else if (error?.failureType === 'hookFailed') {\n      for (const test of tests.slice(open[data.nesting].first))\n        if (test.failure) test.failure = `${failureOf(error)}\\n${test.failure}`;\n    }\n  }\n  const withTests = new Set(tests.map(({ file }) => file));\n  for (const { file, error } of crashed)\n    if (!withTests.has(file))\n      unloaded.push({ file, message: stderr.get(file) ?? failureOf(error) });\n  yield JSON.stringify({ tests, unloaded });\n};\n\nfunction fromUrl(url) {\n  return require('node:url').fileURLToPath(url);\n}\n",
  "php-bootstrap.php": `<?php

// Stands in for the project's bootstrap file, and includes it. The process of an isolated test
// includes this file as well.
require_once __DIR__ . '/php-probe.php';
BugbotProbe::$isRunner = !function_exists('__phpunit_run_isolated_test');

register_shutdown_function(static function () {
    $error = error_get_last();
    if ($error && $error['type'] & (E_ERROR | E_COMPILE_ERROR)) {
        // A script that ran out of memory has none left for this.
        ini_set('memory_limit', '-1');
        // Sentry's SDK, Symfony and Laravel each have a class for a fatal error.
        $level = $error['type'] === E_ERROR ? 'Error' : 'Compile Error';
        BugbotProbe::thrown(['FatalErrorException', 'FatalError'], "$level: $error[message]", $error['file'], []);
    }
});

if (getenv('BUGBOT_BOOTSTRAP')) {
    require_once getenv('BUGBOT_BOOTSTRAP');
}

if (BugbotProbe::$isRunner && !BugbotProbe::setting('hasListeners')) {
    require_once __DIR__ . '/php-tracer.php';
    // To name an extension in a file of PHPUnit 9's format would make that file invalid.
    method_exists(PHPUnit\\Event\\Facade::class, 'instance')
        ? PHPUnit\\Event\\Facade::instance()->registerTracer(new BugbotTracer())
        : PHPUnit\\Event\\Facade::registerTracer(new BugbotTracer());
}
`,
  "php-instrument.php": "<?php\n\n/**\n * Without an extension, PHP has no hook for an exception that is caught. So each function's body\n * and each `try` block gets an inner `try` that shows the exception to the probe and throws it on.\n * Every line keeps its number. Null where the result would not parse.\n */\nfunction bugbot_instrument(string $source)\n{\n    $probe = var_export(__DIR__ . '/php-probe.php', true);\n    $close = '} catch (\\Throwable $bugbotThrown) { '\n        . \"try { require_once $probe; \" . '\\BugbotProbe::saw($bugbotThrown); } catch (\\Throwable $bugbotOwn) {} '\n        . 'throw $bugbotThrown; }';\n    $code = '';\n    $isWrapped = [];\n    $depth = 0;\n    // The depth of brackets at which a function's head or a `try` began.\n    $head = null;\n    $previous = null;\n    try {\n        foreach (token_get_all($source, TOKEN_PARSE) as $token) {\n            [$kind, $text] = is_array($token) ? $token : [$token, $token];\n            if ($kind === T_TRY || ($kind === T_FUNCTION && $previous !== T_USE)) {\n                $head = $head ?? $depth;\n            } elseif ($kind === '(' || $kind === ')') {\n                $depth += $kind === '(' ? 1 : -1;\n            } elseif ($kind === ';' && $head === $depth) {\n                $head = null;\n            } elseif ($kind === '{' && $head === $depth) {\n                [$isWrapped[], $head, $text] = [true, null, '{ try {'];\n            } elseif (in_array($kind, ['{', T_CURLY_OPEN, T_DOLLAR_OPEN_CURLY_BRACES], true)) {\n                $isWrapped[] = false;\n            } elseif ($kind === '}' && array_pop($isWrapped)) {\n                $text = \"$close }\";\n            }\n            $previous = $kind === T_WHITESPACE ? $previous : $kind;\n            $code .= $text;\n        }\n        token_get_all($code, TOKEN_PARSE);\n    } catch (Error $error) {\n        return null;\n    }\n    return $code;\n}\n",
  "php-listener.php": `<?php

use PHPUnit\\Framework\\AssertionFailedError;
use PHPUnit\\Framework\\Test;
use PHPUnit\\Framework\\TestCase;
use PHPUnit\\Framework\\TestFailure;
use PHPUnit\\Framework\\TestSuite;

/** Logs each test of PHPUnit 7 to 9, and of Pest 1. */
final class BugbotListener implements PHPUnit\\Framework\\TestListener
{
    use PHPUnit\\Framework\\TestListenerDefaultImplementation;

    private $file;

    public function startTestSuite(TestSuite $suite): void
    {
        if (class_exists($suite->getName(), false)) {
            $this->file = BugbotProbe::fileOf($suite->getName());
            BugbotProbe::running($this->file, null);
        }
    }

    public function startTest(Test $test): void
    {
        if (self::isDeclared($test)) {
            BugbotProbe::running(...self::identify($test));
        }
    }

    public function addError(Test $test, Throwable $error, float $time): void
    {
        $failure = TestFailure::exceptionToString($error) . PHPUnit\\Util\\Filter::getFilteredStacktrace($error);
        $cause = $error instanceof PHPUnit\\Framework\\ExceptionWrapper ? $error->getPreviousWrapped() : null;
        $this->settle($test, 'failed', $cause ? "$failure\\nCaused by $cause" : $failure);
    }

    public function addFailure(Test $test, AssertionFailedError $error, float $time): void
    {
        $this->addError($test, $error, $time);
    }

    public function addWarning(Test $test, PHPUnit\\Framework\\Warning $warning, float $time): void
    {
        if (!self::isDeclared($test) && strpos($warning->getMessage(), 'No tests found') !== 0) {
            $this->addError($test, $warning, $time);
        }
    }

    public function addIncompleteTest(Test $test, Throwable $error, float $time): void
    {
        $this->settle($test, 'skipped');
    }

    public function addSkippedTest(Test $test, Throwable $error, float $time): void
    {
        $this->settle($test, 'skipped');
    }

    public function endTest(Test $test, float $time): void
    {
        $this->settle($test, 'passed');
        BugbotProbe::running($this->file, null);
    }

    private function settle(Test $test, string $status, $failure = null)
    {
        if (self::isDeclared($test)) {
            [$file, $name] = self::identify($test);
            BugbotProbe::result($file, $name, $status, $failure);
        } elseif ($failure !== null) {
            BugbotProbe::unloaded($this->file, $failure);
        }
    }

    /** PHPUnit makes up a test of its own for a data provider that throws. */
    private static function isDeclared(Test $test): bool
    {
        return $test instanceof TestCase && strpos(get_class($test), 'PHPUnit\\\\Framework\\\\') !== 0;
    }

    private static function identify(TestCase $test): array
    {
        $class = get_class($test);
        $name = property_exists($class, '__filename') ? $test->getName() : "$class > {$test->getName()}";
        return [BugbotProbe::fileOf($class), $name];
    }
}
`,
  "php-probe.php": `<?php

// Writes the log that test-log.ts reads. The watched files call \`saw\`: see php-instrument.php.
final class BugbotProbe
{
    const MAX_FRAMES = 200;
    const MAX_PER_TEST = 100;

    /** False in the process that PHPUnit starts for an isolated test. */
    public static $isRunner = false;
    private static $settings;
    private static $seen = [];

    public static function setting(string $name)
    {
        self::$settings = self::$settings ?? json_decode(file_get_contents(__DIR__ . '/settings.json'), true);
        return self::$settings[$name];
    }

    /** The repository's path of a file, or null for one that is not the project's own. */
    public static function relative($file)
    {
        $root = realpath(self::setting('root')) . '/';
        $path = is_string($file) ? realpath($file) : false;
        if ($path === false || strpos($path, $root) !== 0) {
            return null;
        }
        $path = substr($path, strlen($root));
        return strpos($path, self::setting('vendor') . '/') === 0 ? null : $path;
    }

    /** The file of a test's class, also where it inherits the test. Pest's classes are evaluated. */
    public static function fileOf(string $className)
    {
        $class = new ReflectionClass($className);
        return self::relative($class->getStaticProperties()['__filename'] ?? $class->getFileName());
    }

    public static function running($file, $name)
    {
        self::$seen = [];
        self::write(['kind' => 'running', 'file' => $file, 'name' => $name]);
    }

    public static function result($file, string $name, string $status, $failure = null)
    {
        self::write(['kind' => 'result'] + compact('file', 'name', 'status', 'failure'));
    }

    public static function unloaded($file, string $message)
    {
        self::write(['kind' => 'unloaded', 'file' => $file, 'message' => $message]);
    }

    public static function saw(Throwable $error)
    {
        [$file, $trace] = [$error->getFile(), $error->getTrace()];
        // Up to version 9, PHPUnit turns a warning into an exception of its own.
        if (preg_match('/^PHPUnit\\\\\\\\Framework\\\\\\\\Error\\\\\\\\(\\w+)$/', get_class($error), $level)) {
            self::warned($level[1], $error->getMessage(), $file, array_slice($trace, 1));
        } else {
            self::thrown([get_class($error)], $error->getMessage(), $file, $trace);
        }
    }

    /** In the words in which Sentry's SDK reports what PHP only warns of. */
    public static function warned(string $level, string $message, string $file, array $trace)
    {
        self::thrown(['ErrorException'], "$level: $message", $file, $trace);
    }

    public static function thrown(array $types, string $message, string $file, array $trace)
    {
        $key = "$types[0] $file $message";
        if (!self::setting('watch') || isset(self::$seen[$key]) || count(self::$seen) >= self::MAX_PER_TEST) {
            return;
        }
        // Each entry of a trace names a function, and the file that called it.
        $frames = [];
        foreach (array_merge(array_slice($trace, 0, self::MAX_FRAMES), [[]]) as $call) {
            $own = self::relative($file);
            if ($own !== null) {
                $frames[] = ['file' => $own, 'function' => $call['function'] ?? null];
            }
            $file = $call['file'] ?? null;
        }
        if (array_intersect(array_column($frames, 'file'), self::setting('watch'))) {
            self::$seen[$key] = true;
            $isEarly = !self::$isRunner;
            self::write(['kind' => 'thrown'] + compact('types', 'message', 'frames', 'isEarly'));
        }
    }

    private static function write(array $entry)
    {
        $line = json_encode($entry, JSON_INVALID_UTF8_SUBSTITUTE | JSON_PARTIAL_OUTPUT_ON_ERROR);
        file_put_contents(__DIR__ . '/log.jsonl', "$line\\n", FILE_APPEND);
    }
}
`,
  "php-run.php": `<?php

// Runs PHPUnit or Pest as settings.json says. With \`restore\`, it undoes its changes to the checkout.
require __DIR__ . '/php-probe.php';
require __DIR__ . '/php-instrument.php';

/** Paths in a configuration file start from its folder, so the copy lies beside it. */
function bugbot_configuration_path(): string
{
    return dirname(BugbotProbe::setting('configuration') ?? '.') . '/.bugbot-phpunit.xml';
}

/** No flag turns off \`stopOnFailure\`, or adds a listener. */
function bugbot_write_configuration()
{
    $original = BugbotProbe::setting('configuration');
    $document = new DOMDocument();
    if (!($original === null ? $document->loadXML('<phpunit/>') : $document->load($original))) {
        exit(2);
    }
    $top = $document->documentElement;
    foreach (iterator_to_array($top->attributes) as $name => $attribute) {
        if (strpos($name, 'stopOn') === 0) {
            $top->removeAttribute($name);
        }
    }
    $bootstrap = $top->getAttribute('bootstrap');
    if ($bootstrap !== '' && $bootstrap[0] !== '/') {
        $bootstrap = dirname($original) . "/$bootstrap";
    }
    // The machine's own PHPUnit does not load the project's autoloader.
    $autoloader = realpath(BugbotProbe::setting('root') . '/' . BugbotProbe::setting('vendor') . '/autoload.php');
    $bootstrap = BugbotProbe::setting('bootstrap') ?? ($bootstrap ?: $autoloader);
    putenv('BUGBOT_BOOTSTRAP=' . ($bootstrap ? (realpath($bootstrap) ?: $bootstrap) : ''));
    $top->setAttribute('bootstrap', __DIR__ . '/php-bootstrap.php');

    if (BugbotProbe::setting('hasListeners')) {
        $listeners = $top->getElementsByTagName('listeners')->item(0)
            ?? $top->appendChild($document->createElement('listeners'));
        $listener = $listeners->appendChild($document->createElement('listener'));
        $listener->setAttribute('class', 'BugbotListener');
        $listener->setAttribute('file', __DIR__ . '/php-listener.php');
    }
    $document->save(bugbot_configuration_path());
}

/** Caches go by a file's time, so it stays as it was. */
function bugbot_rewrite(string $path, string $text)
{
    $time = filemtime($path);
    file_put_contents($path, $text);
    touch($path, $time);
}

/** The watched files that can be rewritten, by where their own text is kept meanwhile. */
function bugbot_watched(): array
{
    $paths = [];
    foreach (BugbotProbe::setting('watch') as $index => $file) {
        $path = BugbotProbe::setting('root') . "/$file";
        if (is_file($path) && is_writable($path) && BugbotProbe::relative($path) === $file) {
            $paths[__DIR__ . "/original-$index"] = $path;
        }
    }
    return $paths;
}

/** Runs one file or folder, or with null the configured suites. */
function bugbot_run($path): int
{
    $file = $path !== null && is_file($path) ? BugbotProbe::relative($path) : null;
    BugbotProbe::running($file, null);
    $log = __DIR__ . '/log.jsonl';
    $start = strlen(file_get_contents($log));
    $options = ['--configuration', bugbot_configuration_path(), '--no-coverage', '--colors=never'];
    $words = array_merge(BugbotProbe::setting('launcher'), $options, (array) $path);
    // escapeshellarg drops the bytes that the locale does not know.
    $process = popen("'" . implode("' '", str_replace("'", "'\\\\''", $words)) . "' 2>&1", 'r');
    $output = '';
    while (!feof($process)) {
        echo $part = fread($process, 8192);
        $output = substr($output . $part, -32768);
    }
    $status = pclose($process);
    $entries = file_get_contents($log, false, null, $start);
    if ($status !== 0 && !preg_match('/^\\{"kind":"(result|unloaded|running".*,"name":)"/m', $entries)) {
        BugbotProbe::unloaded($file, $output);
    }
    return $status;
}

/** PHPUnit fails when it is given the file of a class that other tests extend. */
function bugbot_is_abstract($path): bool
{
    $text = $path !== null && is_file($path) ? file_get_contents($path) : '';
    return preg_match('/^(<\\?php )?\\s*(abstract class|trait) /m', $text)
        && !preg_match('/^\\s*((final )?class |(it|test|describe)\\()/m', $text);
}

if (($argv[1] ?? null) === 'restore') {
    @unlink(bugbot_configuration_path());
    foreach (bugbot_watched() as $original => $path) {
        if (is_file($original)) {
            bugbot_rewrite($path, file_get_contents($original));
        }
    }
    exit(0);
}

bugbot_write_configuration();
foreach (bugbot_watched() as $original => $path) {
    $code = bugbot_instrument(file_get_contents($path));
    if ($code !== null && copy($path, $original)) {
        bugbot_rewrite($path, $code);
    }
}
// PHPUnit 9 takes one path, and in every version a file that does not load stops all others.
$status = 0;
foreach (BugbotProbe::setting('paths') as $path) {
    $status = bugbot_is_abstract($path) ? $status : max($status, bugbot_run($path));
}
exit($status);
`,
  "php-tracer.php": `<?php

use PHPUnit\\Event\\Event;
use PHPUnit\\TextUI\\Configuration\\Registry;

/** Logs each test of PHPUnit 10 and later, and of Pest 2 and later. Events go by name, as versions add some. */
final class BugbotTracer implements PHPUnit\\Event\\Tracer\\Tracer
{
    private $current;

    public function trace(Event $event): void
    {
        $kind = substr(get_class($event), strlen('PHPUnit\\Event\\Test\\\\'));
        if (strpos(get_class($event), 'PHPUnit\\Event\\Test\\\\') !== 0) {
            return;
        }
        if (preg_match('/^BeforeFirstTestMethod(Errored|Failed)$/', $kind)) {
            BugbotProbe::unloaded(BugbotProbe::fileOf($event->testClassName()), self::describe($event->throwable()));
        }
        if (!method_exists($event, 'test') || !$event->test()->isTestMethod()) {
            return;
        }
        switch ($kind) {
            case 'PreparationStarted':
            case 'Prepared':
                $this->start($event);
                break;
            case 'Errored':
            case 'Failed':
            case 'AttemptErrored':
            case 'AttemptFailed':
                self::settle($event, 'failed', self::describe($event->throwable()));
                break;
            case 'Skipped':
            case 'MarkedIncomplete':
                self::settle($event, 'skipped');
                break;
            case 'Finished':
                self::settle($event, 'passed');
                $this->current = null;
                BugbotProbe::running(self::identify($event)[0], null);
                break;
            case 'PhpunitErrorTriggered':
                // Such as a data provider that throws.
                BugbotProbe::unloaded(self::identify($event)[0], $event->message());
                break;
            case 'PhpWarningTriggered':
            case 'WarningTriggered':
                self::warn($event, 'Warning', Registry::get()->failOnWarning());
                break;
            case 'PhpNoticeTriggered':
            case 'NoticeTriggered':
                self::warn($event, 'Notice', Registry::get()->failOnNotice());
                break;
        }
    }

    private function start(Event $event)
    {
        if ($this->current !== $event->test()->id()) {
            $this->current = $event->test()->id();
            BugbotProbe::running(...self::identify($event));
        }
    }

    /** PHPUnit lets the test pass, and fails the run as a whole where it is told to. */
    private static function warn(Event $event, string $level, bool $fails)
    {
        foreach (['wasSuppressed', 'ignoredByBaseline'] as $isIgnored) {
            if (method_exists($event, $isIgnored) && $event->$isIgnored()) {
                return;
            }
        }
        // The handler is still running, so the calls that led to the warning follow its own.
        $trace = debug_backtrace(DEBUG_BACKTRACE_IGNORE_ARGS);
        $index = array_search($event->file(), array_map(fn ($call) => $call['file'] ?? null, $trace), true);
        BugbotProbe::warned($level, $event->message(), $event->file(), $index ? array_slice($trace, $index + 1) : []);
        if ($fails && BugbotProbe::relative($event->file()) !== null) {
            self::settle($event, 'failed', "$level: {$event->message()}\\n{$event->file()}:{$event->line()}");
        }
    }

    private static function settle(Event $event, string $status, $failure = null)
    {
        [$file, $name] = self::identify($event);
        BugbotProbe::result($file, $name, $status, $failure);
    }

    private static function identify(Event $event): array
    {
        $test = $event->test();
        $class = $test->className();
        // Pest keeps a test's own words in its TestDox name.
        $name = property_exists($class, '__filename')
            ? $test->testDox()->prettifiedMethodName()
            : "$class > " . preg_replace('/( \\((repetition|attempt) \\d+ of \\d+\\))+$/', '', $test->name());
        return [BugbotProbe::fileOf($class), $name];
    }

    private static function describe($error): string
    {
        $text = trim($error->description()) . "\\n" . $error->stackTrace();
        return $error->hasPrevious() ? "$text\\nCaused by " . self::describe($error->previous()) : $text;
    }
}
`,
  "python-install.sh": `# Sourced by Python's set-up steps, which run in the project's folder under \`sh -e\`.
# $lists is the folder of the step's other files, and $tools that of bugbot's own tools.

MAX_LEFT_OUT=8
export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_NO_INPUT=1 PIP_RETRIES=1 PIP_PROGRESS_BAR=off
export PIP_ROOT_USER_ACTION=ignore PWD
: >"$lists/left-out"

# provide PYTHON TOOL REQUIREMENT...: puts the tool on PATH, in an environment of its own.
provide() {
  # A version manager's shim is there even where its program is not.
  "$2" --version 2>/dev/null && return
  host=$1 tool=$2
  shift 2
  "$host" -m venv "$tools/$tool" && "$tools/$tool/bin/python" -m pip install -q "$@" &&
    mkdir -p "$tools/bin" && ln -sf "../$tool/bin/$tool" "$tools/bin/$tool" && hash -r
}

# download PYTHON VERSION: sets $python to one that uv has fetched.
download() {
  export UV_PYTHON_INSTALL_DIR="$tools/pythons"
  provide "$1" uv uv && UV_HTTP_RETRIES=0 uv python install "$2" &&
    found=$(uv python find --system "$2") && python=$found
}

add() {
  if [ -x .venv/bin/pip ]; then .venv/bin/python -m pip install "$@"; else uv pip install -p .venv "$@"; fi
}

leave_out() {
  echo "$1" >>"$lists/left-out"
  [ "$(wc -l <"$lists/left-out")" -le $MAX_LEFT_OUT ]
}

install_lists() {
  install_list "$lists/hashed" --no-deps && install_list "$lists/plain" -c "$lists/constraints"
}

# install_list FILE OPTION...: pip installs all or nothing, so a list that fails is split in two.
install_list() (
  list=$1 count=$(($(wc -l <"$1")))
  shift
  [ $count != 0 ] || return 0
  cat "$list" "$lists/options" >"$lists/part"
  if add -r "$lists/part" "$@" >"$lists/log" 2>&1; then return; fi
  if [ $count = 1 ]; then
    tail -n 30 "$lists/log"
    leave_out "$(sed 's/ --hash.*//' "$list")"
    return
  fi
  apart=$(suspect "$list")
  [ "\${apart:-0}" -gt 0 ] && [ "$apart" -le $count ] || apart="$((count / 2 + 1)),$count"
  sed "\${apart}d" "$list" >"$list.a"
  sed -n "\${apart}p" "$list" >"$list.b"
  install_list "$list.a" "$@" && install_list "$list.b" "$@"
)

# The number of the line that pip names as the fault, or was working on. It only saves tries.
suspect() {
  name=$(sed -nE 's/.*(Failed building wheel|No matching distribution found) for ([A-Za-z0-9._-]+).*/\\2/p' "$lists/log" | sed q)
  {
    [ -z "$name" ] || grep -niE "^$name([^a-z0-9._-]|\\$)" "$1" | cut -d: -f1
    sed -nE "s/^(Collecting|Processing|Obtaining) $name.*\\(line ([0-9]+)\\).*/\\2/p" "$lists/log" | tail -n 1
  } | sed q
}

# install_project TARGET: for a project whose dependencies only its build can tell.
install_project() {
  add -q -c "$lists/constraints" -e "$1" && return
  add -q --no-deps -e . || link_sources
  [ -s "$lists/left-out" ] || leave_out "the project, or one of its dependencies"
}

link_sources() {
  [ -d src ] && [ ! -f src/__init__.py ] || return 0
  for site in .venv/lib/*/site-packages; do echo "$PWD/src" >"$site/bugbot-sources.pth"; done
}

# uv_sync OPTION...: uv names the package that it could not build or fetch.
uv_sync() {
  until uv sync --no-progress --color never "$@" >"$lists/log" 2>&1; do
    tail -n 30 "$lists/log"
    name=$(tr -s '\\n ' '  ' <"$lists/log" | grep -oE '(Failed to [a-z ]+|Distribution )\`[A-Za-z0-9._-]+(==| @)' |
      sed -E 's/.*\`//;s/(==| @)$//;q')
    [ -n "$name" ] && ! grep -qxF "$name" "$lists/left-out" && leave_out "$name" || return 1
    set -- "$@" --no-install-package "$name"
  done
  [ ! -s "$lists/left-out" ] || link_sources
}

# A read-only environment cannot keep its bytecode, and each run would compile it again.
compile() {
  .venv/bin/python -W ignore -m compileall -qq -j 0 .venv/lib >/dev/null || true
}

finish() {
  status=$?
  if [ -s "$lists/left-out" ]; then
    echo "error: These did not install, and were left out: $(paste -sd '|' "$lists/left-out" | sed 's/|/, /g')"
    status=1
  fi
  # With an empty environment gone, the tests may still run on the Python of PATH.
  [ $status = 0 ] || ls .venv/lib/*/site-packages 2>/dev/null | grep '\\.dist-info$' |
    grep -qvE '^(pip|setuptools)-[0-9]' || rm -rf .venv
  exit $status
}
`,
  "ruby-minitest.rb": "# frozen_string_literal: true\n\n# Loads the files that it is given, as `rake test` and `rails test` do, and logs each test of\n# Minitest or test-unit. Minitest 6 loads no plugins by itself, so this is none.\nrequire_relative 'ruby-probe'\n\nmodule BugbotMinitest\n  # The file that was loading when each class of tests appeared.\n  @homes = {}\n  @tests = {}\n\n  class << self\n    def load_all(paths)\n      @files = paths.map { |path| BugbotProbe.relative(path) }\n      paths.map { |path| load_one(path) }.all?\n    end\n\n    # A test that a class inherits or includes belongs to the class's file.\n    def test(klass, method)\n      @tests[[klass, method]] ||= begin\n        source = klass.instance_method(method).source_location if klass.method_defined?(method, false)\n        file = source && BugbotProbe.relative(source.first)\n        file = @homes[klass] unless @files.include?(file)\n        # Minitest numbers each `it`, so a new one would rename those after it.\n        [file, BugbotProbe.unique(file, \"#{klass.name || klass} > #{method.sub(/\\Atest_\\d{4}_/, '')}\")]\n      end\n    end\n\n    def classes\n      [*(Minitest::Runnable.runnables if defined?(Minitest::Runnable)),\n       *(Test::Unit::TestCase::DESCENDANTS if defined?(Test::Unit::TestCase::DESCENDANTS))]\n    end\n\n    private\n\n    def load_one(path)\n      loaded = BugbotProbe.loads?(path) { require_test(File.expand_path(path)) }\n      added = classes.reject { |klass| @homes.key?(klass) }\n      added.each { |klass| @homes[klass] = BugbotProbe.relative(path) }\n      Minitest::Runnable.runnables.replace(Minitest::Runnable.runnables - added) if !loaded && minitest?\n      loaded\n    end\n\n    # Minitest::TestTask loads Minitest for the files. To do so always would reorder `at_exit` blocks.\n    def require_test(path)\n      require path\n    rescue NameError => e\n      raise if minitest? || !%i[Minitest describe].include?(e.name)\n\n      require 'minitest/autorun'\n      retry\n    end\n\n    def minitest?\n      defined?(Minitest::Runnable)\n    end\n  end\n\n  module Logging\n    def run(*)\n      test = BugbotMinitest.test(self.class, name.to_s)\n      BugbotProbe.running(*test)\n      super.tap do\n        errors = failures.grep_v(Minitest::Skip)\n        errors.map! { |failure| failure.is_a?(Minitest::UnexpectedError) ? failure.error : failure }\n        status = failures.empty? ? 'passed' : 'skipped'\n        BugbotProbe.result(*test, errors.empty? ? status : 'failed', errors)\n      end\n    end\n  end\n\n  module TestUnitLogging\n    def run(result)\n      file, title = BugbotMinitest.test(self.class, method_name.to_s)\n      title = \"#{title} [#{data_label}]\" if data_label\n      BugbotProbe.running(file, title)\n      count = result.faults.size\n      super.tap do\n        faults = result.faults.drop(count).grep_v(Test::Unit::Notification)\n        errors = faults.grep(Test::Unit::Error).map(&:exception) +\n                 faults.grep(Test::Unit::Failure).map { |fault| RuntimeError.new(fault.long_display) }\n        status = faults.empty? ? 'passed' : 'skipped'\n        BugbotProbe.result(file, title, errors.empty? ? status : 'failed', errors)\n      end\n    end\n  end\nend\n\nall_loaded = true\n# Blocks run last to first, so this one follows the tests.\nat_exit { exit 1 unless all_loaded }\nall_loaded = BugbotMinitest.load_all(ARGV.slice!(0..-1))\nBugbotProbe.lift_coverage_limits\n\n# Only now, since a gem that wraps `run` with an alias would call a prepended method for ever.\nTest::Unit::TestCase.prepend(BugbotMinitest::TestUnitLogging) if defined?(Test::Unit::TestCase::DESCENDANTS)\nif defined?(Minitest::Test)\n  Minitest::Test.prepend(BugbotMinitest::Logging)\n  Minitest::Runnable.runnables.each do |klass|\n    klass.public_instance_methods.grep(/\\Atest_/).sort.each { |name| BugbotMinitest.test(klass, name.to_s) }\n  end\n  Minitest.autorun\nend\n",
  "ruby-probe.rb": `# frozen_string_literal: true

# Writes the log that test-log.ts reads, and adds each exception that passes through a watched file.
# It requires nothing, so that no gem is activated before the project's own version of it.
module BugbotProbe
  ROOT = File.join(File.realpath(ENV.fetch('BUGBOT_ROOT')), '').dup.force_encoding('UTF-8')
  WATCHED = ENV.fetch('BUGBOT_WATCH').dup.force_encoding('UTF-8').split("\\n")
  # Opened now, since tests stub File.
  LOG = File.open(ENV.fetch('BUGBOT_LOG'), 'ab').tap { |file| file.sync = true }
  INSTALLED = %r{(\\A|/)vendor/(bundle|cache|ruby|gems)/}.freeze
  FRAME = /\\A(.+?):\\d+(?::in [\`'](.*)')?\\z/m.freeze
  MAX_FRAMES = 200
  MAX_PER_TEST = 100

  @raised = {}
  @names = Hash.new(0)

  class << self
    # The repository's path of a file, or nil for one that is not the project's own.
    def relative(file)
      path = File.expand_path(utf8(file))
      own = path[ROOT.size..-1] if path.start_with?(ROOT)
      own unless own =~ INSTALLED
    end

    def running(file, name)
      flush
      write(kind: 'running', file: file, name: name)
    end

    def result(file, name, status, errors = [])
      errors.each { |error| note(error) }
      failure = errors.map { |error| describe(error) }.join("\\n\\n") if status == 'failed'
      write(kind: 'result', file: file, name: name, status: status, failure: failure)
      running(file, nil)
    end

    # Whether the block loaded \`path\`. One file that fails does not stop the others.
    def loads?(path)
      running(relative(path), nil)
      yield
      true
    rescue StandardError, ScriptError, SystemStackError, SystemExit => e
      note(e)
      write(kind: 'unloaded', file: relative(path), message: describe(e))
      STDERR.puts "#{path} did not load: #{describe(e)}"
      false
    ensure
      running(nil, nil)
    end

    # Tells apart the tests of one name in a file. Call it in the order in which they are declared.
    def unique(file, name)
      name = utf8(name).gsub(/0x\\h{8,}/, '0x')
      count = @names[[file, name]] += 1
      count == 1 ? name : "#{name} (#{count})"
    end

    # SimpleCov fails a run that covers too little, as any run of a few files does.
    def lift_coverage_limits
      return unless defined?(::SimpleCov) && ::SimpleCov.respond_to?(:minimum_coverage)

      ::SimpleCov.minimum_coverage 0
      ::SimpleCov.minimum_coverage_by_file 0
      ::SimpleCov.maximum_coverage_drop 100
    end

    def note(error)
      return if WATCHED.empty? || @raised.size >= MAX_PER_TEST

      trace = error.backtrace || caller
      return unless trace.any? { |line| WATCHED.any? { |file| line.include?(File.basename(file)) } }

      frames = frames_of(trace)
      return unless frames.any? { |frame| WATCHED.include?(frame[:file]) }

      @raised[[error.class, trace.first, frames.first]] ||= [error, frames]
    rescue StandardError, SystemStackError
      nil
    end

    # A message may call \`inspect\` on the project's objects, so it is read once the test is over.
    def flush
      raised = @raised.values
      @raised = {}
      raised.each do |error, frames|
        write(kind: 'thrown', types: [error.class.to_s], message: message_of(error), frames: frames)
      end
    end

    private

    def frames_of(trace)
      frames = trace.first(MAX_FRAMES).map do |line|
        path, label = FRAME.match(utf8(line))&.captures
        # Evaluated and built-in code has names such as \`(eval)\` and \`<internal:kernel>\`.
        file = relative(path) if path && !path.start_with?('(', '<')
        { file: file, function: label } if file
      end
      frames.compact
    end

    def describe(error, depth = 0)
      trace = (error.backtrace || []).first(MAX_FRAMES).map { |line| utf8(line) }
      own = trace.select.with_index { |line, index| index < 3 || !frames_of([line]).empty? }
      text = ["#{error.class}: #{message_of(error)}", *own.uniq].join("\\n")
      error.cause && depth < 3 ? "#{text}\\nCaused by #{describe(error.cause, depth + 1)}" : text
    end

    def message_of(error)
      utf8(error.message)[0, 4000]
    rescue StandardError, SystemStackError
      ''
    end

    def utf8(text)
      text.to_s.dup.force_encoding('UTF-8').scrub
    end

    def write(entry)
      LOG.write("#{json(entry)}\\n")
    end

    def json(value)
      case value
      when nil then 'null'
      when Hash then "{#{value.map { |key, item| "#{json(key)}:#{json(item)}" }.join(',')}}"
      when Array then "[#{value.map { |item| json(item) }.join(',')}]"
      else "\\"#{utf8(value).gsub(/["\\\\\\x00-\\x1f]/) { |char| format('\\u%04x', char.ord) }}\\""
      end
    end
  end

  unless WATCHED.empty?
    # A stack overflow gives no :raise event. Ruby 3.3 added :rescue, which shows a caught one.
    events = (RUBY_VERSION.split('.').map(&:to_i) <=> [3, 3]) >= 0 ? %i[raise rescue] : %i[raise]
    TracePoint.new(*events) { |point| note(point.raised_exception) }.enable
    at_exit { flush }
  end
end
`,
  "ruby-rspec.rb": "# frozen_string_literal: true\n\n# Runs RSpec with the project's own options, and logs each example.\nrequire_relative 'ruby-probe'\nrequire 'rspec/core'\n\nmodule BugbotRSpec\n  @all_loaded = true\n\n  class << self\n    attr_accessor :all_loaded\n  end\n\n  # By itself, RSpec runs no example once a file has failed to load.\n  module Loading\n    private\n\n    def load(path, *)\n      groups = RSpec.world.example_groups\n      count = groups.size\n      return true if BugbotProbe.loads?(path) { super }\n\n      groups.slice!(count..-1)\n      BugbotRSpec.all_loaded = false\n    end\n  end\n\n  class Formatter\n    RSpec::Core::Formatters.register self, :start, :example_group_started, :example_started,\n                                     :example_passed, :example_pending, :example_failed\n\n    def initialize(_output)\n      @tests = {}.compare_by_identity\n      @sources = Hash.new { |all, file| all[file] = File.file?(file) ? File.binread(file).lines : [] }\n    end\n\n    def start(_notification)\n      BugbotProbe.lift_coverage_limits\n      RSpec.world.example_groups.flat_map(&:descendants).flat_map(&:examples).each { |each| test(each) }\n    end\n\n    def example_group_started(notification)\n      BugbotProbe.running(file_of(notification.group), nil)\n    end\n\n    def example_started(notification)\n      BugbotProbe.running(*test(notification.example))\n    end\n\n    def example_passed(notification)\n      BugbotProbe.result(*test(notification.example), 'passed')\n    end\n\n    def example_pending(notification)\n      BugbotProbe.result(*test(notification.example), 'skipped')\n    end\n\n    def example_failed(notification)\n      error = notification.example.exception\n      errors = error.respond_to?(:all_exceptions) ? error.all_exceptions : [error]\n      BugbotProbe.result(*test(notification.example), 'failed', errors)\n    end\n\n    private\n\n    def test(example)\n      @tests[example] ||= begin\n        file = file_of(example.example_group)\n        names = [*example.example_group.parent_groups.reverse.map(&:description), title_of(example)]\n        [file, BugbotProbe.unique(file, names.map { |name| name.to_s.b }.join(' > '))]\n      end\n    end\n\n    # A shared example belongs to the file that includes it.\n    def file_of(group)\n      metadata = group.parent_groups.last.metadata\n      BugbotProbe.relative(metadata[:rerun_file_path] || metadata[:file_path])\n    end\n\n    # RSpec names `it { ... }` after its last matcher or its line number, and both change.\n    def title_of(example)\n      metadata = example.metadata\n      return metadata[:description] unless metadata[:description].to_s.empty?\n\n      @sources[File.expand_path(metadata[:file_path])][metadata[:line_number] - 1].to_s.strip\n    end\n  end\nend\n\nRSpec::Core::Configuration.prepend(BugbotRSpec::Loading)\n# RSpec falls back on its default path only under this name.\n$PROGRAM_NAME = 'rspec'\nRSpec::Core::Runner.disable_autorun!\noptions = %w[--no-fail-fast --no-drb --format progress --format BugbotRSpec::Formatter]\nstatus = RSpec::Core::Runner.run([*options, *ARGV]).to_i\nexit(BugbotRSpec.all_loaded ? status : 1)\n"
};

// packages/test-environment/src/ecosystems/go/go-probe.ts
var PROBE_FILE = "bugbot_probe.go";
var WATCH = "defer bugbotWatch();";
async function installGoProbe(box, files, signal) {
  const replaced = /* @__PURE__ */ new Map();
  const replace = async (file, text3) => {
    const copy = await box.write(`.bugbot/go-probe/${file}`, text3);
    replaced.set(path6.posix.join(box.workdir, file), copy);
  };
  for (const file of files.filter((name) => /(?<!_test)\.go$/.test(name))) {
    const lines = [];
    const onLine = (line) => void lines.push(line);
    await box.run({ program: "cat", args: ["--", file], signal, onLine });
    const watched = await withWatch(lines.join("\n"));
    if (!watched) continue;
    await replace(file, watched.text);
    const probe = embedded["go-probe.go.txt"].replace("PACKAGE", watched.packageName);
    await replace(path6.posix.join(folderOf(file), PROBE_FILE), probe);
  }
  if (replaced.size === 0) return null;
  const overlay = JSON.stringify({ Replace: Object.fromEntries(replaced) });
  return `-overlay=${await box.write(".bugbot/go-overlay.json", overlay)}`;
}
async function withWatch(content) {
  const { parse: parse5 } = await import("./src-ZHSHDQJI.mjs");
  const source = parse5("file.go", content);
  const clause = source?.nodes.find(({ kind }) => kind === "PackageClause");
  const packageName2 = clause?.children.at(-1)?.code;
  if (!source || !packageName2 || /^\/\/go:build ignore\b/m.test(source.text)) return null;
  const places = source.nodes.flatMap(placesIn).sort((a, b) => a - b);
  const parts = [0, ...places].map((from, index) => source.text.slice(from, places[index]));
  return { text: `${parts.join(WATCH)}
`, packageName: packageName2 };
}
function placesIn({ kind, children }) {
  if (/^(FunctionDecl|MethodDecl|FunctionLiteral)$/.test(kind)) {
    const body = children.at(-1);
    return body?.kind === "Block" ? [body.offset + 1] : [];
  }
  return children.filter((node2, at) => children[at - 1]?.kind === "DeferStatement" && node2.kind !== "Case").map(({ offset }) => offset);
}

// packages/test-environment/src/ecosystems/go/go-panics.ts
var START = /^(?:panic(?: seen)?|fatal error): (.*)|\bhttp2?: panic serving \S+: (.*)/;
var PLACE = /^\t(.+\.go):\d+(?: |$)/;
var RECOVERED = / \[recovered(, repanicked)?\]$/;
var MAX_MESSAGE_LINES = 50;
var MAX_PANICS = 2e3;
function withoutDeferredCalls(text3) {
  return text3.replace(/^(goroutine \d+ .*:\n)(?:.+\n\t.+\n)*panic\(.*\n\t.+\n/gm, "$1");
}
var GoPanics = class {
  #workdir;
  #reading = /* @__PURE__ */ new Map();
  #last = /* @__PURE__ */ new Map();
  #found = /* @__PURE__ */ new Map();
  constructor(workdir) {
    this.#workdir = workdir;
  }
  add(packageName2, test, line) {
    const start = START.exec(line);
    const reading = this.#reading.get(packageName2);
    if (start) {
      this.#end(packageName2);
      const message = (start[1] ?? start[2] ?? "").replace(RECOVERED, "");
      const panic = { packageName: packageName2, test, types: [], message, frames: [] };
      this.#last.set(packageName2, panic);
      this.#reading.set(packageName2, { panic, part: "message", lines: 0, call: "" });
    } else if (reading?.part === "stack") {
      if (line === "") this.#end(packageName2);
      else this.#addFrame(reading, line);
    } else if (reading) {
      if (/^goroutine \d+ .*\]:$/.test(line)) reading.part = "stack";
      else if (++reading.lines > MAX_MESSAGE_LINES) this.#reading.delete(packageName2);
      else if (/^$|^\[signal |^\tpanic: /.test(line)) reading.part = "details";
      else if (reading.part === "message") reading.panic.message += `
${line.trim()}`;
    }
  }
  /** For the panic that ended a program, which Go prints under the top test. */
  blameLast(packageName2, test) {
    this.#end(packageName2);
    const panic = this.#last.get(packageName2);
    if (!panic || !this.#found.delete(JSON.stringify(panic))) return;
    const blamed = { ...panic, test };
    this.#found.set(JSON.stringify(blamed), blamed);
  }
  all() {
    for (const name of this.#reading.keys()) this.#end(name);
    return [...this.#found.values()];
  }
  #addFrame(reading, line) {
    const place = PLACE.exec(line)?.[1];
    const { call: call2, panic } = reading;
    reading.call = line;
    if (place === void 0 || call2.startsWith("created by ")) return;
    if (call2.startsWith("panic(")) panic.frames = [];
    if (!place.startsWith(`${this.#workdir}/`)) return;
    const file = place.slice(this.#workdir.length + 1);
    if (/(^|\/)vendor\//.test(file) || file.endsWith(PROBE_FILE)) return;
    const name = call2.replace(/\([^()]*\)$/, "").replaceAll("[...]", "");
    panic.frames.push({ file, function: name.replace(/^(.*\/)?[^.]*\./, "") });
  }
  #end(packageName2) {
    const panic = this.#reading.get(packageName2)?.panic;
    this.#reading.delete(packageName2);
    if (panic && panic.frames.length > 0 && this.#found.size < MAX_PANICS)
      this.#found.set(JSON.stringify(panic), panic);
  }
};

// packages/test-environment/src/ecosystems/go/go-events.ts
var TEXT_LIMIT = 32 * 1024;
var NOT_BUILT = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/;
var PANIC = /^(panic|fatal error): /;
var PROGRESS = /^=== (RUN|PAUSE|CONT|NAME) /;
var STATES = /* @__PURE__ */ new Map([
  ["pass", "passed"],
  ["fail", "failed"],
  ["skip", "skipped"],
  ["pause", "paused"],
  ["cont", "running"]
]);
var text = optional(string(), "");
var readEvent = jsonLineReader(
  object({ Action: string(), Package: text, Test: text, Output: text })
);
var GoEvents = class {
  tests = [];
  /** Why each package that failed before its first test did so. */
  unloaded = /* @__PURE__ */ new Map();
  /** The run as `go test -v` shows it. */
  output = "";
  panics;
  /** By package, the tests and subtests whose panic ended its program. */
  culprits = /* @__PURE__ */ new Map();
  #compilerText = "";
  #packages = /* @__PURE__ */ new Map();
  #cutShort = [];
  #reported = /* @__PURE__ */ new Set();
  constructor(workdir) {
    this.panics = new GoPanics(workdir);
  }
  /** The packages whose program was ended by one of its tests, since the last call. */
  takeCutShort() {
    return this.#cutShort.splice(0);
  }
  add(line) {
    const event = readEvent(line) ?? { Action: "", Package: "", Test: "", Output: `${line}
` };
    const { Action: action, Package: name, Test: test, Output: output } = event;
    if (PROGRESS.test(output)) return;
    this.output = append(this.output, output);
    const notBuilt = test === "" && NOT_BUILT.exec(output)?.[1];
    if (notBuilt) {
      this.unloaded.set(notBuilt, this.#compilerText);
    } else if (name === "") {
      this.#compilerText = append(this.#compilerText, output);
    } else if (test === "" && STATES.has(action)) {
      this.#end(name, action === "fail");
    } else {
      const found2 = this.#packages.get(name) ?? {
        tests: /* @__PURE__ */ new Map(),
        text: "",
        panic: null,
        isComplete: false,
        unfinished: ""
      };
      this.#packages.set(name, found2);
      follow(found2, action, test, output);
      found2.isComplete ||= test === "" && /^(PASS|FAIL)\n$/.test(output);
      found2.unfinished = append(found2.unfinished, output);
      if (!output.endsWith("\n")) return;
      this.panics.add(name, test, found2.unfinished.trimEnd());
      found2.unfinished = "";
    }
  }
  #end(packageName2, failed) {
    const found2 = this.#packages.get(packageName2);
    if (!found2) return;
    this.#packages.delete(packageName2);
    if (failed && found2.tests.size === 0 && !this.unloaded.has(packageName2)) {
      this.unloaded.set(packageName2, found2.text + (found2.panic?.text ?? ""));
    }
    const culprit = culpritOf(found2);
    const isCutShort = failed && !found2.isComplete;
    if (isCutShort && culprit !== "") {
      this.culprits.set(packageName2, [...this.culprits.get(packageName2) ?? [], culprit]);
      this.panics.blameLast(packageName2, culprit);
    }
    const isKnown = found2.tests.get(culprit)?.state === "failed";
    const before = this.tests.length;
    for (const [name, { state, text: text3 }] of found2.tests) {
      const top = found2.tests.get(name.split("/", 1).join())?.state;
      if (top === "paused" || isKnown && top === "running") continue;
      if (state === "paused" || isKnown && state === "running") continue;
      if (this.#reported.has(`${packageName2} ${name}`)) continue;
      this.#reported.add(`${packageName2} ${name}`);
      const status = state === "running" ? "failed" : state;
      const panicked = state === "running" || `${culprit}/`.startsWith(`${name}/`);
      const stack = panicked ? found2.panic?.text ?? "" : "";
      this.tests.push({ packageName: packageName2, name, status, text: text3 + stack });
    }
    if (isCutShort && this.tests.length > before) this.#cutShort.push(packageName2);
  }
};
function follow(found2, action, name, output) {
  if (action === "run") found2.tests.set(name, { state: "running", text: "" });
  const test = found2.tests.get(name);
  const state = STATES.get(action);
  if (PANIC.test(output) && found2.panic?.test !== name) found2.panic = { test: name, text: "" };
  if (found2.panic?.test === name) found2.panic.text = append(found2.panic.text, output);
  else if (test) test.text = append(test.text, output);
  else found2.text = append(found2.text, output);
  if (!test || !state) return;
  test.state = state;
  if (state === "passed" || state === "skipped") test.text = "";
  const parent = found2.tests.get(name.slice(0, Math.max(name.lastIndexOf("/"), 0)));
  if (parent && state === "failed") parent.text = append(parent.text, test.text);
}
function culpritOf({ tests, panic }) {
  if (!panic) return "";
  const last = [...tests].findLast(
    ([name, { state }]) => state === "failed" && name.startsWith(`${panic.test}/`)
  );
  return last?.[0] ?? panic.test;
}
function append(kept, more) {
  const whole = kept + more;
  return whole.length > 2 * TEXT_LIMIT ? cutMiddle(whole, TEXT_LIMIT) : whole;
}

// packages/test-environment/src/ecosystems/go/go-runner.ts
var MAX_ROUNDS = 25;
function goRunner(module) {
  const { dir } = module;
  return {
    name: "go test",
    dir,
    hasSuite: true,
    canRun: (file) => holds(dir, file) && file.endsWith("_test.go") && !IGNORED.test(file),
    command(files) {
      const names2 = files?.map((file) => packageOf(dir, path7.posix.dirname(file))) ?? ["./..."];
      return scriptIn(dir, prefixOf(module) + shellWords(["go", "test", ...new Set(names2)]));
    },
    async problem(box, signal) {
      const words = ["sh", "-c", `${prefixOf(module)}go list -m`];
      const result = await tryStart(box, dir, words, signal);
      if (result.exitCode === 0) return null;
      return `Go does not start for ${path7.posix.join(dir, "go.mod")}. Put the version that it asks for on PATH before bugbot runs.
${failureText(result.output, box.workdir)}`;
    },
    run: (box, request) => runGo(module, box, request)
  };
}
async function runGo(module, box, request) {
  const end = performance.now() + request.timeoutMs;
  const declared = await declaredTests(box, module.dir, request.signal);
  const run = { module, box, request, declared, end };
  const overlay = await installGoProbe(box, request.watch, request.signal);
  if (overlay) {
    const watched = await runRounds(run, [overlay, "-parallel=1"]);
    if (!/\[(build|setup) failed\]/.test(watched.output)) return watched;
  }
  return runRounds(run, []);
}
function packageOf(dir, folder) {
  const relative = pathFrom(dir, folder);
  return relative === "" ? "." : `./${relative}`;
}
async function runRounds(run, options) {
  const { files } = run.request;
  const events = new GoEvents(run.box.workdir);
  const folders = new Set(files?.map(folderOf));
  const all = [...folders].map((folder) => select(run, folder, testsIn(run, folder)));
  const first = await call(run, events, options, files ? all : [["./..."]]);
  let { timedOut } = first;
  for (let round = 1; round < MAX_ROUNDS && !timedOut; round++) {
    const cutShort = events.takeCutShort();
    const canSkip = cutShort.length > 0 && await hasSkip(run);
    const rest = cutShort.flatMap((packageName2) => selectRest(run, events, packageName2, canSkip));
    if (rest.length === 0) break;
    ({ timedOut } = await call(run, events, options, rest));
  }
  return explainEarlyEnd({ ...first, timedOut, ...resultsOf(run, events) }, run.box.workdir);
}
function call({ module, box, request, end }, events, options, selections) {
  const words = ["go", "test", "-json", "-count=1", "-timeout=0", ...options];
  const lines = selections.map(
    (each) => `${prefixOf(module)}${shellWords([...words, ...each])} 2>&1 || code=$?
`
  );
  return box.run({
    program: "sh",
    args: ["-c", `${lines.join("")}exit \${code:-0}`],
    cwd: module.dir,
    timeoutMs: Math.max(Math.round(end - performance.now()), 1),
    signal: request.signal,
    onLine: (line) => events.add(line)
  });
}
function select({ module }, folder, tests) {
  return ["-run", `^(${tests.join("|")})$`, packageOf(module.dir, folder)];
}
function selectRest(run, events, packageName2, canSkip) {
  const folder = folderOfPackage(run, packageName2);
  const ended = events.tests.filter((test) => test.packageName === packageName2);
  const names2 = new Set(ended.map(({ name }) => name));
  const left = testsIn(run, folder).filter((name) => !names2.has(name));
  const culprits = events.culprits.get(packageName2) ?? [];
  const [top = "", subtest] = culprits.at(-1)?.split("/") ?? [];
  if (subtest === void 0 || !canSkip) return left.length > 0 ? [select(run, folder, left)] : [];
  const skip = `-skip=${culprits.map(subtestPattern).join("|")}`;
  return [[skip, ...select(run, folder, [top, ...left])]];
}
function subtestPattern(name) {
  const parts = name.split("/").map((part2) => part2.replace(/[\\.+*?()|[\]{}^$]/g, "\\$&"));
  return parts.map((part2) => `^${part2}$`).join("/");
}
async function hasSkip({ module, box, request: { signal } }) {
  const { output } = await tryStart(box, module.dir, ["go", "help", "testflag"], signal);
  return output.includes("-skip ");
}
function testsIn({ declared, request: { files } }, folder) {
  return [...declared.get(folder) ?? []].filter(([, where]) => !files || where.some((file) => files.includes(file))).map(([name]) => name);
}
function folderOfPackage({ module }, packageName2) {
  return path7.posix.join("/", module.dir, packageName2.slice(module.importPath.length)).slice(1);
}
function resultsOf(run, events) {
  const { box, declared, request } = run;
  const declaredIn = (packageName2) => declared.get(folderOfPackage(run, packageName2));
  const identify = (packageName2, name) => {
    const names2 = name.split("/");
    const file = declaredIn(packageName2)?.get(names2[0] ?? "")?.[0] ?? null;
    return { file, name: names2.join(" > ") };
  };
  const askedIn = (packageName2) => {
    const all = new Set([...declaredIn(packageName2)?.values() ?? []].flat());
    const asked = request.files?.filter((file) => all.has(file)) ?? [...all];
    return asked.length > 0 ? asked : [null];
  };
  const cleaned = (text3) => failureText(withoutDeferredCalls(text3), box.workdir);
  const tests = events.tests.map(({ packageName: packageName2, name, status, text: text3 }) => ({
    ...identify(packageName2, name),
    status,
    failure: status === "failed" ? cleaned(text3) : null
  }));
  const unloaded = [...events.unloaded].flatMap(
    ([packageName2, text3]) => askedIn(packageName2).map((file) => ({ file, message: cleaned(text3) }))
  );
  const thrown = events.panics.all().flatMap(({ packageName: packageName2, test, types, message, frames }) => {
    const during = test === "" ? askedIn(packageName2).map((file) => ({ file, name: null })) : [identify(packageName2, test)];
    return during.map((each) => ({ during: each, types, message, frames }));
  });
  const unique = new Map(thrown.map((each) => [JSON.stringify(each), each]));
  const seen = request.watch.length > 0 ? [...unique.values()] : null;
  return { output: withoutDeferredCalls(events.output), tests, unloaded, thrown: seen };
}

// packages/test-environment/src/ecosystems/go/go.ts
var go = {
  name: "go",
  sources: /\.go$/,
  testFiles: /_test\.go$/,
  // Go and its linters add to every folder of their caches.
  writableHome: /\/(go-build|golangci-lint|staticcheck)(\/\w\w)?$/,
  roots: async (project) => [...new Set((await goModules(project)).map(({ root }) => root))],
  runners: async (project) => (await goModules(project)).map(goRunner),
  dependencies: goPlan,
  checks: goChecks,
  formatters: goFormatters,
  ci: {
    installs: /^go mod download\b/,
    tests: /^(go test|gotestsum)\b/,
    checks: /^(go vet|gofmt|gofumpt|goimports|staticcheck|golangci-lint)\b/,
    toolchainAction: /\/setup-go@/,
    toolchainSteps: (project) => setUpStep(project, {
      uses: "actions/setup-go@v6",
      language: "go",
      versionFiles: ["go.work", "go.mod"],
      version: "stable",
      inputs: { cache: "false" }
    })
  }
};

// packages/test-environment/src/ecosystems/jvm/gradle/gradle-build.ts
import path9 from "node:path";

// packages/test-environment/src/ecosystems/jvm/jdks.ts
import { existsSync as existsSync2 } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import path8 from "node:path";

// packages/test-environment/src/list-folder.ts
import { readdir } from "node:fs/promises";
function listFolder(folder) {
  return readdir(folder).catch(() => []);
}

// packages/test-environment/src/ecosystems/jvm/jdks.ts
var QUICK_START = "-XX:TieredStopAtLevel=1";
var SYSTEM_FOLDERS = ["/usr/lib/jvm", "/usr/java", "/Library/Java/JavaVirtualMachines"];
var USER_FOLDERS = [
  ...[".sdkman/candidates/java", ".asdf/installs/java", ".local/share/mise/installs/java"],
  ...[".jdks", ".gradle/jdks", "Library/Java/JavaVirtualMachines"]
];
async function installedJdks(env) {
  const onPath = (env.PATH ?? "").split(path8.delimiter).map((folder) => path8.join(folder, "javac")).filter((file) => path8.isAbsolute(file) && existsSync2(file));
  const { HOME: home } = env;
  const parents = [
    ...SYSTEM_FOLDERS,
    ...home ? USER_FOLDERS.map((name) => path8.join(home, name)) : []
  ];
  const installed = parents.map(
    async (parent) => (await listFolder(parent)).flatMap((name) => [
      path8.join(parent, name),
      path8.join(parent, name, "Contents/Home")
    ])
  );
  const homes = [
    env.JAVA_HOME,
    ...await Promise.all(onPath.map(async (file) => path8.resolve(await realpath(file), "../.."))),
    // GitHub's runners and actions/setup-java name each JDK so.
    ...Object.entries(env).flatMap(([name, value]) => /^JAVA_HOME_\d+_/.test(name) ? value : []),
    ...(await Promise.all(installed)).flat()
  ];
  const jdks = (await Promise.all(homes.map(jdkAt))).filter((jdk) => jdk !== null);
  return [...new Map(jdks.map((jdk) => [jdk.home, jdk])).values()];
}
async function jdkAt(home) {
  if (!home || !path8.isAbsolute(home) || !existsSync2(path8.join(home, "bin/javac"))) return null;
  const release = await readFile(path8.join(home, "release"), "utf8").catch(() => "");
  const version = /^JAVA_VERSION="(.*)"/m.exec(release) ?? /java-([\d.]+)-openjdk/.exec(home);
  const major = javaMajorOf(version?.[1] ?? "");
  return major === null ? null : { home: await realpath(home), major };
}
function javaMajorOf(version) {
  const major = /^(?:1[._])?(\d+)/.exec(version)?.[1];
  return major ? Number(major) : null;
}
function chooseJdk(jdks, { lowest, highest: highest2, pinned }) {
  const fitting = jdks.filter(({ major }) => major >= lowest && major <= highest2);
  const oldestFirst = fitting.toSorted((a, b) => a.major - b.major);
  if (pinned !== null)
    return oldestFirst.find(({ major }) => major >= pinned) ?? oldestFirst.at(-1);
  return fitting[0] === jdks[0] ? fitting[0] : oldestFirst[0];
}

// packages/test-environment/src/ecosystems/jvm/jvm-files.ts
var JVM_SOURCES = /\.(java|kt|scala|groovy)$/;
var JVM_TESTS = /^(?!(.*\/)?src\/(main|[a-z]+Main)\/)(.*[A-Za-z\d](Tests?|TestCase|Spec)|.*[a-z\d]IT|(.*\/)?src\/test\/(.*\/)?Test[A-Z]\w*)\.(java|kt|scala|groovy)$/;
function isInSourceSet(file) {
  return /(^|\/)src\/(it|main|test\w*|\w+Test)\//.test(file);
}

// packages/test-environment/src/ecosystems/jvm/gradle/gradle-checks.ts
var GRADLE = "gradle --offline --quiet --console=plain";
var SPOTLESS = /\bcom\.diffplug\.(gradle\.)?spotless\b/;
var LINTERS = [
  [SPOTLESS, "spotlessCheck"],
  [/\bio\.spring\.javaformat\b/, "checkFormat"],
  [/\borg\.jlleitschuh\.gradle\.ktlint\b/, "ktlintCheck"],
  [/\borg\.jmailen\.kotlinter\b/, "lintKotlin"],
  [/\bcom\.ncorti\.ktfmt\.gradle\b/, "ktfmtCheck"],
  [/\b(io\.gitlab\.arturbosch|dev)\.detekt\b/, "detekt"],
  [corePlugin("checkstyle"), "checkstyleMain checkstyleTest"],
  [corePlugin("pmd"), "pmdMain pmdTest"]
];
function corePlugin(name) {
  return new RegExp(`\\b(id|plugin)[ (:=]+["']${name}["']|^[ \\t]*${name}[ \\t\\r]*$`, "m");
}
function gradleChecks(scripts) {
  return LINTERS.filter(([plugin]) => plugin.test(scripts)).map(
    ([, tasks]) => `${GRADLE} --continue ${tasks}`
  );
}
function gradleFormatters(scripts) {
  if (!SPOTLESS.test(scripts)) return [];
  const format2 = (file) => `${GRADLE} -Dorg.gradle.configuration-cache=false spotlessApply -PspotlessIdeHook="$PWD"/${shellWord(file)}`;
  const command = (files) => files.map(format2).join(" && ");
  return [{ name: "spotless", files: JVM_SOURCES, command }];
}

// packages/test-environment/src/ecosystems/jvm/gradle/gradle-build.ts
var GRADLE_OPTIONS = [
  ...["--continue", "--console=plain", "--no-configure-on-demand"],
  ...["-Dorg.gradle.configuration-cache=false", "-Dorg.gradle.unsafe.configuration-cache=false"],
  ...["-Dorg.gradle.unsafe.isolated-projects=false", "-Dorg.gradle.warning.mode=summary"]
];
var DEFAULT_MEMORY = "-Xmx512m -XX:MaxMetaspaceSize=384m";
var INIT_SCRIPT = ".gradle/bugbot-fetch.gradle";
var WRAPPER = { script: "gradlew", properties: "gradle/wrapper/gradle-wrapper.properties" };
var TOOLCHAIN = /(?:JavaLanguageVersion\.of|jvmToolchain)\s*\(\s*["']?(\d+)/g;
var LEVEL = /(?:(?:source|target)Compatibility|options\.release)\s*(?:=|\.set\()?\s*(?:JavaVersion\.VERSION_|["'])?(\d[\d._]*)/g;
var FIRST_GRADLE = [
  403,
  407,
  500,
  504,
  600,
  603,
  607,
  700,
  703,
  705,
  706,
  803,
  805,
  808,
  810,
  814,
  901
];
function gradleBuild(project, layout) {
  const { dir, scripts } = layout;
  const property = async (file, key) => propertyIn(await project.read(path9.posix.join(dir, file)) ?? "", key);
  return {
    name: "gradle",
    program: "gradle",
    dir,
    wrapper: WRAPPER,
    hasToolchain: /toolchain/i.test(scripts),
    java: async () => gradleJava(scripts, await property(WRAPPER.properties, "distributionUrl")),
    checks: () => gradleChecks(scripts),
    formatters: () => gradleFormatters(scripts),
    setUp: async (jdks) => gradleSetUp(jdks, await property("gradle.properties", "org.gradle.jvmargs")),
    owns: (file) => holds(dir, file),
    typed(files) {
      const tasks = /* @__PURE__ */ new Map();
      for (const file of files ?? []) {
        const task = taskOf(layout, file.path);
        const filters = file.classes.flatMap((name) => ["--tests", name]);
        tasks.set(task, [...tasks.get(task) ?? [], ...filters]);
      }
      return files ? [...tasks].flat(2) : ["test"];
    },
    async prepare(box, { files, jvmOptions }) {
      const script = await box.write("bugbot-init.gradle", embedded["jvm-init.gradle"]);
      const request = {
        files: files?.map((file) => ({ ...file, path: path9.posix.join(box.workdir, file.path) })),
        jvmArgs: jvmOptions
      };
      return {
        args: [...GRADLE_OPTIONS, "--init-script", script, ":bugbotTest"],
        env: { BUGBOT_GRADLE: JSON.stringify(request) }
      };
    }
  };
}
function taskOf({ dir, projects }, file) {
  const bySourceFolder = /^(.*?)\/src\//.exec(file)?.[1] ?? dir;
  const holders = projects.filter((each) => holds(each, folderOf(file)));
  const deepest = [dir, bySourceFolder, ...holders].reduce((a, b) => b.length > a.length ? b : a);
  const project = pathFrom(dir, deepest).split("/").filter(Boolean);
  const sourceSet = /(?:^|\/)src\/(\w+Test)\//.exec(file)?.[1] ?? "test";
  return ["", ...project, sourceSet === "commonTest" ? "jvmTest" : sourceSet].join(":");
}
function gradleSetUp(jdks, jvmArgs = DEFAULT_MEMORY) {
  const properties = [
    `org.gradle.jvmargs=${jvmArgs} ${QUICK_START}`,
    "org.gradle.daemon=false",
    "org.gradle.vfs.watch=false",
    "org.gradle.welcome=never",
    `org.gradle.java.installations.paths=${jdks.map(({ home }) => home).join(",")}`
  ];
  const files = {
    ".gradle/gradle.properties": `${properties.join("\n")}
`,
    [INIT_SCRIPT]: embedded["jvm-init.gradle"]
  };
  const request = shellWord(JSON.stringify({ fetch: true, jvmArgs: [] }));
  const install = `BUGBOT_GRADLE=${request} gradle ${GRADLE_OPTIONS.join(" ")} --init-script "$HOME/${INIT_SCRIPT}" :bugbotTest`;
  return { files, install, readable: [] };
}
function gradleJava(scripts, distributionUrl = "") {
  const all = (pattern) => [...scripts.matchAll(pattern)].map(([, text3 = ""]) => text3);
  const [, major, minor] = /gradle-(\d+)\.(\d+)/.exec(distributionUrl) ?? [];
  const version = major ? Number(major) * 100 + Number(minor) : null;
  const tooNew = version === null ? -1 : FIRST_GRADLE.findIndex((first) => first > version);
  const runsOn = {
    lowest: version !== null && version >= 900 ? 17 : 0,
    highest: tooNew < 0 ? Infinity : tooNew + 8
  };
  const toolchains = all(TOOLCHAIN).map(Number);
  const pinned = toolchains.length > 0 ? Math.max(...toolchains) : null;
  return { levels: all(LEVEL), ranges: [runsOn], pinned };
}
function propertyIn(text3, key) {
  const entries2 = text3.replace(/\\\r?\n[ \t]*/g, "").matchAll(/^\s*([\w.-]+)[ \t]*[=:](.*)$/gm);
  return [...entries2].findLast((entry) => entry[1] === key)?.[2]?.trim();
}

// packages/test-environment/src/ecosystems/manifest-folders.ts
import path10 from "node:path";
var NOT_A_PROJECT = /(^|\/)(node_modules|vendor|testdata|(__)?fixtures(__)?)\//;
function foldersWith({ files }, name) {
  const found2 = files.filter((file) => name.test(path10.basename(file)) && !NOT_A_PROJECT.test(file));
  return [...new Set(found2.map(folderOf))];
}
async function withoutMembers({ files }, dirs, lockfiles, isWorkspace) {
  const tracked = new Set(files);
  const answers = await Promise.all(dirs.map(isWorkspace));
  const workspaces = dirs.filter((_, index) => answers[index]);
  return dirs.filter(
    (dir) => lockfiles.some((name) => tracked.has(path10.join(dir, name))) || !workspaces.some((outer) => outer !== dir && holds(outer, dir))
  );
}

// packages/test-environment/src/ecosystems/jvm/gradle/gradle-layouts.ts
var SCRIPT = /\.gradle(\.kts)?$|\.versions\.toml$/;
var MAX_SCRIPTS = 500;
async function findGradleLayouts(project) {
  const folders = (name) => foldersWith(project, name).filter(
    (dir) => !isInSourceSet(`${dir}/`) && !/(^|\/)(buildSrc|build-logic)(\/|$)/.test(dir)
  );
  const settings = folders(/^settings\.gradle(\.kts)?$/);
  const projects = folders(/^build\.gradle(\.kts)?$/);
  const single = projects.filter((dir) => !settings.some((outer) => holds(outer, dir)));
  return Promise.all(
    [...settings, ...single].map(async (dir) => {
      const files = project.files.filter((file) => holds(dir, file) && SCRIPT.test(file));
      const texts = await Promise.all(files.slice(0, MAX_SCRIPTS).map(project.read));
      return {
        dir,
        projects: projects.filter((each) => holds(dir, each)),
        scripts: texts.join("\n").replace(/^[ \t]*(\/\/|#).*$/gm, "")
      };
    })
  );
}

// node_modules/htmlparser2/node_modules/entities/dist/decode-codepoint.js
var c1 = [
  8364,
  0,
  8218,
  402,
  8222,
  8230,
  8224,
  8225,
  710,
  8240,
  352,
  8249,
  338,
  0,
  381,
  0,
  0,
  8216,
  8217,
  8220,
  8221,
  8226,
  8211,
  8212,
  732,
  8482,
  353,
  8250,
  339,
  0,
  382,
  376
];
function isInvalidCodePoint(codePoint) {
  return codePoint === 0 || codePoint >= 55296 && codePoint <= 57343 || codePoint > 1114111;
}
function replaceCodePoint(codePoint) {
  if (isInvalidCodePoint(codePoint)) {
    return 65533;
  }
  if (codePoint >= 128 && codePoint <= 159) {
    return c1[codePoint - 128] || codePoint;
  }
  return codePoint;
}
function replaceCodePointXML(codePoint) {
  return isInvalidCodePoint(codePoint) ? 65533 : codePoint;
}

// node_modules/htmlparser2/node_modules/entities/dist/internal/decode-shared.js
var BASE91_INVERSE = /* @__PURE__ */ (() => {
  const table = new Uint8Array(127);
  let code = 0;
  for (let char = 33; char <= 126; char++) {
    if (char !== 34 && char !== 36 && char !== 92) {
      table[char] = code++;
    }
  }
  return table;
})();
function decodeTrieDict(input, resultLength, atomCount, dict1AtomCount, ngramCount, dictSize) {
  const base = 91;
  const inputLength = input.length;
  const twoCharBias = dictSize * (base - 1);
  let pos = 0;
  const readSlotCode = () => {
    const c13 = BASE91_INVERSE[input.charCodeAt(pos++)];
    return c13 < dictSize ? c13 : c13 * base - twoCharBias + BASE91_INVERSE[input.charCodeAt(pos++)];
  };
  const dict2AtomCount = atomCount - dict1AtomCount;
  const slotCount = atomCount + ngramCount;
  const single = new Int32Array(slotCount);
  single.fill(-1, dict1AtomCount, dictSize);
  single.fill(-1, dictSize + dict2AtomCount, slotCount);
  const start = new Int32Array(slotCount);
  const length = new Int32Array(slotCount);
  function decodeDelta(count, off) {
    let previous = 0;
    let slot = off;
    const end = off + count;
    while (slot < end) {
      const code = BASE91_INVERSE[input.charCodeAt(pos++)];
      if (code < 89) {
        previous += code;
        single[slot++] = previous;
      } else if (code === 89) {
        let runLength = BASE91_INVERSE[input.charCodeAt(pos++)] + 2;
        while (runLength--)
          single[slot++] = ++previous;
      } else {
        const next = BASE91_INVERSE[input.charCodeAt(pos++)];
        previous += 89 + // eslint-disable-next-line unicorn/prefer-minimal-ternary -- branches read a different number of side-effecting input bytes
        (next < 90 ? next * base + BASE91_INVERSE[input.charCodeAt(pos++)] : BASE91_INVERSE[input.charCodeAt(pos++)] * 8281 + BASE91_INVERSE[input.charCodeAt(pos++)] * base + BASE91_INVERSE[input.charCodeAt(pos++)]);
        single[slot++] = previous;
      }
    }
  }
  decodeDelta(dict1AtomCount, 0);
  decodeDelta(dict2AtomCount, dictSize);
  const references = new Int32Array(ngramCount * 2);
  let poolSize = 0;
  let ngramIndex = 0;
  function readNgramReferences(count, startSlot) {
    for (let index = 0; index < count; index++) {
      const slot = startSlot + index;
      const a = readSlotCode();
      const b = readSlotCode();
      references[ngramIndex * 2] = a;
      references[ngramIndex * 2 + 1] = b;
      ngramIndex += 1;
      start[slot] = poolSize;
      const entryLength = (single[a] < 0 ? length[a] : 1) + (single[b] < 0 ? length[b] : 1);
      length[slot] = entryLength;
      poolSize += entryLength;
    }
  }
  readNgramReferences(ngramCount - dictSize + dict1AtomCount, dictSize + dict2AtomCount);
  readNgramReferences(dictSize - dict1AtomCount, dict1AtomCount);
  const pool = new Uint16Array(poolSize);
  let write = 0;
  for (let index = 0; index < ngramIndex; index++) {
    for (let half = 0; half < 2; half++) {
      const source = references[index * 2 + half];
      const value = single[source];
      if (value < 0) {
        let read = start[source];
        const readEnd = read + length[source];
        while (read < readEnd)
          pool[write++] = pool[read++];
      } else {
        pool[write++] = value;
      }
    }
  }
  const out = new Uint16Array(resultLength);
  let outIndex = 0;
  while (pos < inputLength) {
    let slot = BASE91_INVERSE[input.charCodeAt(pos++)];
    if (slot >= dictSize) {
      slot = slot * base - twoCharBias + BASE91_INVERSE[input.charCodeAt(pos++)];
    }
    const value = single[slot];
    if (value < 0) {
      let read = start[slot];
      const readEnd = read + length[slot];
      while (read < readEnd)
        out[outIndex++] = pool[read++];
    } else {
      out[outIndex++] = value;
    }
  }
  return out;
}

// node_modules/htmlparser2/node_modules/entities/dist/generated/decode-data-html.js
var htmlDecodeTree = /* @__PURE__ */ decodeTrieDict("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%'#%##&%#%#'%#&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(##%#'##+%'*.:1}#%#6-+(%'%%#%%%}#L'2351&('%}&/N'(0(/*-%(%%}#'+&T%7.2}#&%&#%#36/5##%&%%#&#%%#))2%%##%&&'0~!#*+&'%1~!%).'3q?&%'1~!.##%6(~!+%%%(Gw'rT~!E#<nA%#jZ~!H%(~!42##~!*31&~!G%U~#)5~#`3~!J~!Z~%]~%Y~%C~!q~!u~#kz~%#~!6'~!D~!U~!?~#T~!c%~!G#'~%7|~!G~!J~!G&~#pb~(Df}#%}*&}#%##%##%##&#-}&'#'&%#.++}%mI,#,@&(}*%}*'%&##&#%##%}&0}#.},U},%}+%}&%}#%##&}B%(}(%}+%)})%##%#&}&%##%&}<%}>%#%&}*%}(%}9%}/%})%}*%}*%}?&}&%}3%}&*#%})%#%#)}#&#-#+*%E%%'%'#%}#*V##&##I}#&&##%&%#&&Qf%%))w/0+&%#(#.%-''''++++7}>%4'',##1,#%#&%##&#'##&#*#9)%&%}#*}%,#+P(%A&%#'&##wSD',9E00#y#@}(+}&%&>~!#~!X}#*}(&&}(&}(,%}%&#+&}#&}I%#%}%)#(},'%#*}4%%#%}(''}#/##(##),%-##%%)#&}(.}&%#&}%%}*&#%},&&}&%}#%*'#%})%}D&}&%}-&}6&#&}-,%}#%})-(~+`~,=?~I9'9%~!,#%})%})%}@%}?%}(~!?~#<~#pP~#BG~#=1#%K+~#?#~%;)~#A~#mF1~#A'~'X%'~#lR~#N~'N~#r~#m#-~#i'?%#'%~#B%##%,%#~#_%#0%~#]732~,w~2+#:&#%&'0%&>%}#>##F+)#%&&#(+_}4&}-%}(&}@&}O7Fdf0@+/v4}&WU##&/0#&'('B#%}.%}'+#%}#%%&#&%#%##+#&#)#6#'#.},%}c%},%#%##%&#&%#&~#>'*-.%##%##%}#%%}%'~#)D1}#%*&~#_%%'(~#S2%'.}#~#=##*'*-%}&'%'##&&~'E%.#&~#M4}%%##&'%#~#O1##%&#'+~#<B%##%%'%+~#;#@%}#&%#&&%#(~#H1}'%'##&&~#?A}&'~#D#%32}'&&&&~#[}'(#%}'~#;C})&}%%#%~#=&%,3}%'(#%%~#^'#&&)#%'~#Y%-~#d-%'~#^%%&#&&&}#~#b~2t*&'~&(~&@~0%~e~3}%*''0})&}+~!9##-}#%-hD*)1fC#%/&/fB#40~!+#)*4~!+~!K'&:~!/*7~!.#~!H~!L':~%x&~!H#~!*~%1~!I#~!+A~#p'~!F~~#-#~,,(~.Z~!V~%;'B'mq-W~!N~%I%#&&#&}#%},%%}'%}+X#%}#&}(%}'%}<%}#%}%%'}'%}:~![)9@~%>~#UA%-%##&~!C%~!-.9:~!1~!-^2/:a~!y,D*J#-5)/4~%23,~#G~!L1~!0X3`~!2+~!!0-~&E~!W~!o,>Y&]~%cZx_&~#O*9#A#'#+I'%#)~!0B*-5A+-((F&*M#)(-7-5+'-3a5Vi~!Y~!?+[)%3),ERHm~!+:D,VG.+)?fB%%*(%)'(#&80%1'8`K8?`+'Z#&O&'H5#*9)A%%5&3))0%39+.*7#()&&*=4@**L)<'_&*+..;(#*+)./&0#3)%')-8(4ixD(&.}%,('aI:,)%,k2231T)I'#/-W7,/'Q#.'Y24+h')37</31&83##&0#),H(?'&?/1##%#&&#%''-%&&&#(&''&#.-'%#%%(,')*'&#&#'##%(%(#%('#&##%%%%('%#%#%%#%#&%##h>w+v<ayvyvcg.uuhKr}g/v|g>u9i[~>g5uI~=RvdwEg;v/g;uk!!TTSx]@RT!U!#!@VBRUU!'UTe-d0c`e&gSdicedFcrdTaqb.kYcAohdYd@a3e+d}dMdtd.aJ#bqcK`dle/e.e'dwdPdodddjbEb}ogd^ofdpduc6j?l%d{drdqc)d7bacOdQ%T#Y)X.sR[yH>6Vyv3[xwLu>vo'!*.[yBacahoj>6Rew3[xqdZa#!a&#^(X-[yG>6Vyu3[xvg3sEr|g.u/Ri9db0T#^(Xa)!-[y;>6Vylg4wKs{JwNZt3@3r=c4Z([xlg;wKt!cpq's@v7A'*a(a+!-a#[y<3Dt?3Dt'>6Vym3[xmg9rxsNJwLZt4~?r?db1T#`-!(Xa,!0[yS>6Vz%NuQs.g4wKtnJwNZtS@3r>c4Z([y%g;wKtrdga8!a(!#&T*Y-Xa#!a0<or[yc3Dtq>6Vz43[y3JwNZtf@3s!Ju}!%Dti:pm3c_%X#tjB5pkd6q!r]u?voC'*-a.a2!0a&a+[yI3DtI3Ds~3DtH>6Vyw3[xx;:s#~<5pKJwNZtE@3r~d`a)!a2T#a.(!+U.X1[yT3Dt`3Dtv>6Vz&3[y&g9rxwzcxstPu.<rAJwLZtT~?r@dZa%!a.&^*Za(/Reu[ya>6Vz23[y1g3sEr}wkg{NuQRg{ci(U#5@b`~,cg#U(2WnH5wugcRh7dX#T(Y,a'Ta!!a,[yZ<]mj>6Vz,3[y+Pv#5ReZKu+=,%!H}7ABwkaS?Rh:BcW(X#<]mrj:ubv/ARekdg%!(!a.*Ta(Y.X1!#sP>Rl*Dt6[y>>6Vyo3Wf*jOvuumvuRgRJuq*!:9<B@bX~3jVv&v@s@5Re[d/rQt{uAvo&a&a*)a2!,0Wf!3Dt0=Bs'>6Re}3[xy~<5s%JwJZt1~Gs)c;&!#2sJkNuXvzq7rxu,Re8dka4!a8(aEZ+a@Y.X1Xa)[yd=Bs(3DtP>6Vz53[y4cX#X&Re:avRe9~<5s&JwJZtQ~Gs*i^rzvdRg+Jv{%!2sbB@bX}kdga,!Za?&^*T1/!a'Dt+[y6>6Vyf3Wf%g/u;s4hGu6?Rh-JvZ,!c%#&RoX54Rivj7uyvf8RgTKvZB%*!2sGh<vu5Rgq<=C::9bb~#dZ#T&Ta6Y.X*Dt>[y93Wf)coZ(T,6VyifluvRgC@95@B@bX~/hFu34cC#T,k/unq8w8Q5RkUklwQuzunq8w8Q5Rk8d/rJu?v8w9)-&!a0a;a&aIWejg3sEr/h1s<DtDJvyZqY5aws3Jvy!&Wei~Hr1:au5@Bag>23E~5c:Z&bX};kKv?w&unuVu5Rjc;>bs)#~@:Rh.=ay<a]C;b`}Vd6s/t{uAvoaxa()!a,a7%-a#a2Dt,[yF2Wo[>6Vyt3[xuNuPRi&NuPwpi#RoWh?vf8Ri%Jv]!%Ri:KvxD!.'2WeAjZu`q9rxu,Re7woeAg-unLq(qA_/*2Wg_g3u5q^9:4E}/jTrxrzv=Wkkd~0UX#^^Xa-a1a5T&a=U1a'*aEa]!a*aPaA-adok[y54Rn>;:p3~Dp5g9rpsFNvZqjg3uJp4~<5p0Pw;5qlJwNZt*@3p1Pw:5p/Ou!5p2JvG'!6Vye=<qnJvh_[xhg3v,Rh3kOwOw-sDuev/Re^dha[a%!%!a+#Ta7)-5TaCaO!aka!a)sf[yb2>Rl!9ARiq5E}Qg=ucRkBE|oJrJ_@Wk~@Wk{JrJ_@Wk|@WkyJrJ_@Wk}@WkzJvO_[y2g-vMRmiKuYC!)&>Ri;>Ri<@3RkNc](X#@9Rk=g5vuRmhKvDB!+'=]meg3u4Rmgd)#Y'Vz3CARmfd`a+!%T'!+#Ta1Ta6TaM-sTDt9[yA9sYd'%Y#s[[xpj:ueunaXRgEjRq,v-vuqdd2'`#6Rev<32@5>:2<E}5xIo9a*X#Y(;5RePJvD_g>vyRgNj8w)v8<wggs:RgXiZt|vjx,hSq3ah!-(~@:Ro/Ou!5RhWj^v(pyw8unRhUdx-UY#^Ua.a3a70!)%UX1TaDa)'omRiRRhE[y:3Dsz=Br,>6Vyj3[xkg6ruwjcqsrPw;5r*Ku]D'Zt-@3r(~?r.i[vwv]dU1a--U#`a4(g/vsRhPOu!5RhLj:rmu9Wo!~@:wdh@g/vsRiTjXuvvNr}:RhBj^v(pyw8unRn]dz1UYa'a+^Y(!aETZalaRY.Ta?a4[yDJw1!#qLsW>6Vyrfzq-pLflpwRe|Js>%!Dt@3Dt&Jvy_[xs~HrnjMuwpsw'RecKu+D#'!t<~Grl~?rjg5u-x,gwp{ah!-(~@:Rg~Ou!5Rh'jXuvvNr}:Rh#cW#X/c;&!#2sLi[v7u7RgpJv)(!iLrxu,Re6j7v@s@5Se[e7d`aW!Za(a`T.a#!a3!&aDa-!9)Dt_=6s+3[x~~DR|h~DS6avhGun5RkZj3w)v-]mkKunB!&*]kb97R|i<ARk<c:Z(6Vy}Juh'!wziMRoS:F|vkLuauJv5vtvQRh1d='T+Y#VyO~DR|jcF#T'7R|g97R|kJv3'!ay<Rj,Jvh&!:ReXcsa6*a+#a#_aIRf9aLRf?c,Z&Rf5Rf7c.Z&Rf;Rf>cQ#%T'p-Rf8Rf=ct#%'(*!,p,Rf4p+Rf6Rf:Rf<d~'Ua%U*^UYa(!a,-!#a4YaTalaEX0a8a<Weo3Dt/3Dsx=Br93Wen~Dr;~<5p<JwNZt2@3p=Pw:5p;Ou!5r3c7&!#:p>3Ds}KvGB)_6Vyk2sM=<r7x'eovA(!hFu1ARf}cV#X&@r5j6rvwQa^Rf3c=Za'wkghJv__g;unRggA53B9=b^}%j6uduo5Jq;!(hIv%2Re`Ou4ARe_e%a#^^^Xa&!a*a2!&a6YaP!*ad!#a:aE/5Rn?[y@>6Vyp;:pE~DrY~<5pBJwNZt8@3pCh=rt3rWPw:5pAJup_[xoNuPpF9c!#'45pD5ARn)d8#X'X*3@rU72s]h>v<<sSjJpqvewOJq/(!hNw'5ReBk0s2u3w/w'5ReE5@Jq.!a+JQ!&WeU23d(#Y&RjG5]jBk!u7w&u0udARjEe#+^^^Ub#!a2/a`Z(agT1!a-a;|@TaG!aS[yV=Re~fow'RguNuPRe?bz#'>RoUWeL>:Cbb|?JwPZtVg6ruRmzJvD'!6Vz(g/vmRh~Jvy_[y(g9voRgyx*cy(#2>Ri2B9b]~9kIw9u7rluJu3Rg]dI#a%UY'@=p%CAx.gQZ&RhwwygtRm{x5g_Z'+ABqR9Woa=Bp&dV#^*Xa'!&@o{g4v]Rk;Jv{!%Rk[wkkiA5RkiwwfUB=x,fUuqC&*!>RfTg8v0RfV~ARfSd;rJsAuAv9wR'ae+/aO!a@aza/a#[yQ@Wg!2Wemg3sEr0JvB_g>uvReWg2v+Re=KupB_+[y!2AbY~-~Hr2AJwD!(h<~El>h<~El?Kun@+_:9b`}Kg-v/Ri3g;vtwyk_9]k_d=&T#*U.6qh@Ab`|K9:H|CJv[!&3Dtex'fDwC%!Rf[9WlMd[(^X,!a%Z06Vz!@WgBg=v~Rgvg,QRe@awd,#Y+jTv|Q~EfWj]uNr|~FRfXdy#Y&^Ua%!aO.!(a)Ua;=!a@aKap!a-,a!Ta]a[rSa]p?[y82sK=Bq~;:p:~<5p8Pw:5p7d'#Y'Wf(;RnRi[u4w&RgJJvG'!6Vyh=<r#ijuuv/sIKuYD'ZtG@3p9~Gr&d2#`(g<vtRgFj`u5w&rqpxRf2CJuY!+:wfnTOu!5Rg}jNs1ucv&RfwJvA!&3@q|BDcC#T,k/unq8w8Q5RkTklwQuzunq8w8Q5Rk9dga#!a'!a=#a0!:+Tb*b@aO.a4!aba8aFJv^}?!VyR~Dr<g;u%Rn.~<5p[x'e`wNZtR@3p]Pw:5pZhNvjBp.woe_g5u-r4JwF!%DtO3:ooc7&!#:p^3DtpLuGw(!+%)Dtk6Vz#2sd=<r8d'#Y([y#<x3gJt`w@!)%}MRiowzikRij=]ilxAf3,U(#B2Rf#g0v-Rm[ck{`U#]giKv3>)!&6Ri154s,KuGB_%@r68r:dJ|t`#X(9<E|u2@H|rx3gJu?w'!+'1Nu7Reg4=H~+9<wxgY95Rm]xLggZ-`(X}U2:Ri4h<uOawRmsJv__5@bb{jbV~3dka#a'a]!,#a+U=a>b6a3b%!/aKa/)!arwve^VyJ;:pR~DpTg3uJpS~<5pOPw;5qmPw:5pNOu!5pQJvG'!6Vyx=<qoJvA!{~Jup!%@qk7Rn/KvyD!}''[xz;>wkh'?Rh,x8gyt`w5D!&),(SgyccRgztJ@3pPB5p#d'(Y#<]mmifubw&RgoJvE&!82s^JvF&!8Rf,ADb]~;x=h'rNu]vK!,%'*0RnORh)4Rh*AqQg-vaRnNg;wHwkh'ba~4cE#Ta*x3gctyw@'!+%RnFRnD<4Rn@hFvK5RnCxWg[#`&a0Ua()`1Rm75Rg[c]%X#qi8Rg^NvdRj>BwzgZauwji7Rm6A4wgg]d1#&(*,.0a#Rm;Rm<Rm=Rm>Rm?Rm@RmARmBe%#^^^Xaea?aC/b+(,!a+a#!a/!>a&Ta<aKbD!2wphBRnk[yPw}hE|.=Br-3Dtm>6Vy~g6urRf.x,hPrNav!%'RnqRo%Ro#Nu;q[Pw;5r+JwNZtM@3r)d'#Y'Weh;xChL#`&RnmRnoKu}>%(!Rne~Bs-;2wjcussJv+'!aYSO}6@B<5?ba~8LrNvj!.%*ROwungw~ng~:9;Ri^>wtnig;wHRnixDh@|(UZ.x1h@|)!#:2<H|*xHn]#-UX'3Ro)z=iT}6ARns=Bwsn_wpnaRncw]aR(#UXa&Ua*a/=]iPd'#Y&Ro'WnXf{QRm2hNvj]nZd`'T~&1`{|`#9b]{}c:'!#Wl{>@=be}]?cl{{U#:5Abb}Jds#^YaF!a*b4a#a3aPa>&Tb!bH!*a_!Eau?/a&RjY<]gj>6Vz*;:pe~DrZg,QRj1JwNZtX@wihspcJvZ&!VyX9WmOJu|!|N2WmHJvh&!]ht~Bpbcn&T(!#RmQ<s7Nu;padH#X'`+WmJ@>RmKCARhnKup=!)&Wf+:RhqNuPpf9c!#'45pd5AwghpARn(Ls@w!%,)!RmP@Wfe<E|IJva!&WmNg8vsRmLd`*.`#Y'Xa!axRn*]hrA8Rhug5s@rXg8u!RmMd8#X'X*3@rV72smdI*#UY&RmICARho~GsgxVgd)Ta'U-Y&Xa!T#RnEWnA@Wffg1uDRi0hFvK5RnBxGnG&#`%owp)@wsf+bX}Ze-*1!a*^^^Ua|!#a.aq&Ya2!a>.a6!a:aO`aJDtL[y`@Wg#>6Vz12@wzoYRoZNuPRi!NuPRhzg=ucRi,@=b`{Yg=ucRi-ACJvB!&Sh[ebSh]ebi`wUuFRm4Jw2_[y0JvB!.<Ju(!&SoG}6Shd}6<Ju(!&SoH}6She}6Kur@._g5vHRieJvx!{L2G{Kx6gd'T#?Rh82Wi5cZ#X(g1w)Rm5dW-Y(Ta#!a)!#aYa=wnfE=su2>>bU{0j9udv:<svj8uQv-7RgHdE%#^'sq9sp=>Bb_{TJv`!&g/r|snj6v(us5d,#Y(56H}[978H}]Jw5!&g1rushJvB!+j;v{u5?zDhd}6}bj;v{u5?zDhe}6}ce*#`(^^^a[aea!=!a6a*aoXb1a.!aAbL!b>,b'aL!aV@Wf|2Wlg3[y/JwNZt^@3piPw:5pgJunZou3@rsJva&!Vy_g<v~Rm#JvG'!6Vz0=<r{Ju{%!:pj@WfsiXuJu3Rm:JvZ&!WfA~Bph@c4Z&Dtwax5rubx(#:awRk1@d,#Y&RfjRfid1#,Y(@Wfp2Wlrg5s@ryKu[@!,'=]ig9wlk?Rk>g5u-rqJvy'!@9RkQcH(T#=>Ri~@<wkj(Wj(KuZB*!&<7rw@9RkRcH(T#=>Ri}@<wkj)Wj)dg(Ta2Xa9X#`-!a*CARhg@@=I}d9x;c~#X%so=<sj>2@@=aybb}XjWv0Q~EfEj3vLv;<d,#Y(56H}`978H}_dgaPaFa'a/!#a3Y0a_a;a|!1(a7-[yE3[xt;:pJNvZrrg3uJrvJwNZt=@3pIh=rt3rxPw:5pGOu!5rpJvG'!6Vys=<rz@c4Z&Dt(ax5rtJvZ!&~BpH@wsfNg-vaRlNci*U#=<wei<F}a5@Jq.!a*JQ!%@qZ23d(#Y&RjH5]jCk!u7w&u0udARjFd/prq=tyvpaEa(a:.!a1aZ(@@=I}:9wpd%=<sX55w_h}@@=I{t=ay<aU@@=I}T=ay<2@@=I})?C9:9au@9Cb]}DP~=x-fAZ(2Wl1=ay<aU@@=I}>5@d##Y+jTv|vV~EfFj]uNpn~FRfGdgaK!Z2&!a8a-Tb({E!acTbM*!a(DtY[yYd'%Y#sl[y*hHvh>Re5x2c{Z}.j4uCvcawRiMd+#X+_x&d!},<5RkX;2Hzw@x,gavfB-!{CcF&T#Roe;RodwWbBg5urRgaKvHC*_6Vz+<4opieuew&Rmq@d]&Y)X,T#X0Rh}<BqP=4qS9:ReMg/ujReNJw0!/<Jui%!bd{kawwnemRelAxUa?a3#*.&UX(Ya+a/RhvRnQ<o}9Wmtd-#Y&RgSRmw9;Rmxay=Rmyg-vaRmuxEhSrNu,v-voC!%(aR.a(a7+1Ro1>Ro5CE{A9b]{@;5x#eO{:g;urRi+KrNA!%(Ro3>Ro79;Ri_Ku@>{;&!x%gX|{KunA_+g5QRj/g3u5Rj#g>uERj%wio/xRhS&!,!#^1U}wba{8>>@=be}qC@:D5ba{7Ku+A&!}x?ba}t>>@=be}se(aA^^^Uat!b0#{pa+awUazbGa#aLb9bgaWac'a5TbS=Br!d1#`%scp_Jvl!#rT>Re0JvX&!VyN=H{Fcm#U&:pY=ReaJv2&!]h0=]nUJvG'!6Vy|=<r%JrM_=]h2@Wlud'#)U'Wf'b]{i=]h/Jvh!&~BpWg=v]RnMx+ny#'Nu;pVwjnu=]nwxJnx,T#`&Reqwjnt=]nvieu9vrRjLLuYwP(#+!th@wih5pX~Gr'g5v/Rh4KunA'!-CARnP@wwiN:Rm_9x'cvw>!|l=<saKvAA!0&3@q}>w^e1bp#&Re2Re3BDx7gH#T|f5H|eKuZ>!%(:qNAH{]Jv6!+3B2B9=b^{X<5<B92:E{ZLvhwA(a;a%!igQuyRmad+#Y}m@3Rh5d8#X'X*:AqUAHzmaxwbh<aXRnVcF}RT#Nw&cj#U(BWnug/vsRntdka)(a3+.Zb7aYYan1!bVa@Xa}[y^@b[{G=H{+hFu73Rj&Pv#5ReQcK%T#sig1v{Rj'Ku+D#'!t]~Grm~?rkKuMB!01d5#`'Vy.ta3Dtu~Hroc8#'{^45s85AwZbP&!#Rn!wghxWn#KvEA!)&2RlA2RlBx:h|#(T,=]j09Wobz>x]z/@awRoTd+#Y(az]hFhCrm4d,#Y+jTv|Q~EfMj]uNr|~FRfOdCa!Xa9_X#@<plJvf!%b`{(9;Rgwc;.!#2x7cw#T|UDb]|T5Ju={(!=@E{&Jv)&!Ab`{'awJvf!~*>>@=be{#KuY>!+&4Ezyi[ugv&RjIdea+T)#UXa&T-T&a!Rh9auRmW=]kLg5vuRn+g3u4Rn-Ow6ARn,hHus5xNk?#UX(U~)/g8v0RkD~AwkkF?Ri.OuNBwkkA?Ri/d|a2`a*^UYa.!aBTZaTa'Xa;!(!2!-a#b2[yC>6Vyq3[xr2Wi?g1rusVh%s?DtF~<5rbJs;%!DtBfswKtCj[uvuSsEu3RgVx3o:u+wN'*Zt;@3rd~Grh~?rfg8w)Lq)qE&-a%!>bI|`jWv0vV~EfCjTv|vV~Ef@j]uNpn~FRfBcK#T']gWNu7x,k7q4ai(0!hHv8<RhmkMu9vrsBuev/RhlCJvB!,g<v{wchh~@:Rhji[vrv{wchi~@:RhkdS&a5UY#Ta!RgPwwiI5BwciI~@:Rh`x'iJvj'!5]iJPu8Bwch]~@:Rhach)U#h3rp]gLh@t|Ax,hTq3ah!-(~@:Ro0Ou!5RhXj^v(pyw8unRhVd|)`,^UYas!a?/a2Z'a^Ta{Tb7Ta(a#!a,Wf&9sZ3DtAadamov=Bqt3[xig8vsRm~>waiL2b`{QJv*_Ouv2qgj<v]v2BqfdR'X*X#Y-@3qr~Gqv~?p6hHv-]glPup5Lq+q?_%*b_{qF{n9b^{rOu4ARhpKvCD!+&~Bqp:5Dbb}nwoiKl&unuTuBv]v+ueunaXRf0=Jvh!0nKufu8v1w&w7q%w&uHrz:Rgnj5w,uxDJq/(!hNw'5ReCk0s2u3w/w'5ReFd>Za&!*UaA=<wkgsRnSJv^!%Refifw3vyRgOKu_B'!,<]gkiiu:w&Rh<=C@a^<B57@2F{[<B5@aW:=3away9A5aW=<B=C@a^<B57@2F{Ie-#`(^^^bCara.b8aza6!/bZ,!adTbnTbOb+aFaS!aAT9@Wf~2Wli3Dtl2@d,#Y&RfnRfmJwJZtN~GqyJva&!VyMg<v~Rm%iXuJu3Rm9Jv[_=]ih9wlkDRkCd1#`(@Wg>2Wls3cH#T(@<Rj*=>Ri|b~'#23s9h<~El.d'#Y&Dtxi^rzvdRl#d*#U%(o|B2s`hJwSaxRmDKv4B&!1:Rmdd5#`'Vx}to~Hq{x'f1v3(!BA5ba|bJv_&!Wfug1v]ReIdO+U/Y#&G}-8wze=Rh{g1v]ReHg/uQRf/by#)ibQwERl/cH#T(@<Rj+=>Ri{cNu+vlax-!(#a0qa9<Rii2;;bU{H;x<i=&X#Rk`<4wwi=C9H~8xAI(Y#<azRi@45wXI<B9;5bb~7dL(X#Xa(+!aL6Vy{g5QqOau:5au2@ay547EzbxOcU(UX-T#Ta#:Cbb|A?wjh/b_|SOw6ARgtihr}u7Rhy<d1#T)X1@@=I|~=ay<2@@=aybb}Sj3vLv;<d,#Y(56H}A978H}@dGpvs@uAu`vcw9*!aFa+ai%(b!aXa8.a?a[ozWey=sU2@G}Nch&U#Rf_WexKu+D#'!t:~Gr`~?r^j]uNr|~FRg*j^psurwJt|RmcKv)@&!)7Rkv~Br[@wxfO:Rl3co#U'6Rezj_q#vIuavjRltwzeyh@vr5JqD0!>aY?C9:9au@9Cb]}9cl#U*5;5<H||jbuus1ucv&Rfvg1v~d/pppzqFr^a--a~!aMat1(hFv;Wiz@@=Izoj5uuv-7Rix~Cw`fk2WlVcZ#X,k)u3vWs@u2]ktg;wEx'fBq(_2Wg/jTv|vV~EfoJv]!15x'hzqG!(P~EfU~CRl_j6v(us5x4i-#T(2WmZ?C2F|d>Kq<aj1!*jTqIsBv=Wl`~Cw`fi2WlWj`v0u*~>RlR=c>Z,k#u3vWs@u2]kr<c1Z+jTqIsBv=Wla~Cw`fm2WlXdmb3!a{(arZa`bkTa%TbQTa-a9+c'!aM!/[yL=Bqug.w'RifhFvyDRj.g>vgwyk^9]k^Jv3_@WfbAARkhJw2_[x|JvB_wkoIRoKwkoJRoLd'(Y#<]gm=<9<H|yd'%_X#skDtb3awwqkgNulRkgdB#^',9:p'hJwSaxRmEBwVb8@4=H|qLu+w50&!)@3qs~?pU>Awwn;;Rn=c:Z'ARn<=<qwKvC@!/&~BqqJv6!&]eVb^z^xRge'/a%+^`#Sge}6<4Rn3=]n0Pw2>Rn8Jw0!&>Rn:>Rn6cY#a7+!a&=<wkaNw~h3z_c5Z{=wjh#=]nLKv^D!&)Vyz=bW|swYb<WetcG#T(2wxa@qVx@gD#Y&b^|V5JwG&!5bb|pg/w&RgD@x=kHs=uAvn!a%%/'+RmSRh694Ro`g-vaRmRhHv-]mlxCcS#`&ba~.5cD#Ta)P~=d,#Y(56H{>978H{Dd_#{2^Y%_+qbbb{6g3sERhsbU{?dfa.,`a(Xa<!aiX#(55RiG54RiHcI#T'WiU3RiVNvdwtfcRlKNvdd,#Y&RlHRlExQgf.1*^T'X#Sgf}6Wn4=]hfPrk>Rn7Jw0!&>Rn5>Rn9Lunw?&a2!,5<oq@@wqfdRlJj5Q~=d,#Y(~ARfcOuN]fdDKw;ay(}i!547E}j?cI#T(@5bV}iCbV}hdv(^^Tb?a40,b##Tbo!a*bR!a<b|a/!aKai!aU[yK=]o^g:v>ReGJwPZtK<7Rh+h<~El,Pv#5ReR@awwxjCg,ulRjDJv6&!]j!z?aQeeg>w=Sh<eeJw;!&axEzOg,Qosc!#*:wkeJ]eJ>x'h-u(!%Ro.w~h.zPdNZ(X,Ya![x{;9ReY;wkgxRiF:x?ap#Y&RmUg<s2Rkod]+UY0TZ'!a&A9sw<=bczLNvuw{gqzNhJwSaxRmCKuLay!#&s_Rf-55b^{uJvZa!!c%#(55Ri654wmiu5RiuawLu,vp!+}^%b_}Y9;wkgxba}o>A9:=b^}zKuh=a''!3awRk3c*'!#aHRk6c+Z&Rk5Rk4Jv)&!awRjSawd9*`#0?C2@EzMj8u<uJ5RmbjQrquJu3x,k>uq@_+=ayb^|W~ARkEOuN]k@7dhzV^X/X&a-#zRzSb`zXcJzTT#2WkVKvDBzW!%FzY9;5bbzWjQrquJu3Jw3%!b`zU=ayb^zQd:#X(T-a!6Vyywxh}=b]{Jg=u1RiAdGp~qHtzv!w(wA+a+a;<!aJaYai'anasb(=azRmV:Cbb{MLq2vb!%')RjuRjrRjtRjqx3jnqCw3!%')Rk(Rk+Rk&Rk)Lq2vb!%')Rj{RjxRjzRjwLq2vb!%')RjsRjpRjfRjex3jcqCw3!%')Rk'Rk*RjkRjl9<CbbzfOu4ARhxLq2vb!%')RjyRjvRjhRjgx=joq*uKvb!%')+-Rk.Rk%Rj~Rk-Rk#Rj}x=jdq*uKvb!%')+-Rk,Rk!Rj|RjmRjjRjidAq&qKs@uAv8Aa.'*-a@a&0!aM@a5[y73Dsy3Ds|3Dt):wxgI2sHJwJZt.~Gqxwsf0ikrzt}Rl0Jvy_[xj~HqzKv_A|D!&WfP8axRoVcf,U#k(v]v+ueunaXRf1Ju}'!g8u#Ri=jQw!sCunLprq>!,')~<5qeGzq9F{W=c##%s5au:5aU3CBE|;d4#X(D!a&6Vygx(b;#(=]ed?C2F{N<capoq2r[a&!aPa9,'Pw;5s:@@=I|,55w_h|@@=IzcP~=x'fCqB_2Wl2>aU@@=I|1OuNBc1Z+jTqIsBv=Wlc~Cw`fl2WlZ~AcTa%!Z+jTqIsBv=Wlb~Cw`fh2WlYk+uNqJsBv=WlSg,u3dca3#UXaMYa)TaB-=cM|7T#<bI}l5@B932:aV2G{BOuNBJq:|M!5Ezt=<B=C@a^<B57@2F{v>cB{/T#=ay<bI{3Jv6!a.6BKq0ah&+!5E}HP~Ef{978BaU@@=Iza<7d#.Y#978BaU@@=IzH~AJq0!(@@=IzG978BaU@@=IzFe,aU*Y&^^^bvJb,b:bFad!a,c2Ta>aL.bo6!a#CbTa'T#Re{2Wlh2@G{yg6t~Ro_NvdRfticuRQRllJv3&!x&c|zs@Jw3!%RflwpfkRlpKuL;%(!Re<@G|C2GzdhIvuBwgjAg-u0RjAKQB%!(GzZ@G|5NuuRl7d='T+Y#Vy[g<v~Rm!==G|>JvA!)@wma=]m1ifuaw&RmnLs@vT'!|/+[y,g:v>ReTJw1!#qX=x!eC{bLu+wT&)ZtZauq_~Graci&U#F|89:r_Lupvq!.)&2RlG8RfaC=x!eF{_h?rpWlmd&'!#X|&]k::xJey#`'T|+<E|&2@H|%dE#(^,g;u.RiEg6vjRiC9xCkA{O|zY#g=ucRmXKs0@!&*@G|m@awRknJuh!,3d(}gY}eJvj!%Rm):Jw3!%Rm+Rm-Ls0w(&!a(a#@b[|6cZ#X'7RkxWgAOu4ARn'dH'U#Y*Vz-Wm'CARm}d]*#a%^a*T'aK!a<9bV{PC=p*Jw4!&SgxcbB5r]idw(wBRmF7xFkt#&`(Rm/Rm8E|!JuY_9:Rl5=wrgr2:bbxd@xXfB(a*#T+!.X0X1Ta/a'T&RlDRfL>RlyARl9b[z[>RfZ:RlL:RfRwlg/ARl;9;RlxKv,A/!%7s69<74=BA5ba{-8Bde#`a<XaKYa1,a'P~=wxfB2bZ}}?C972@@=I}r8@55B9;5bb}G978B2@@=aybb}3j3vLv;<Jw3&!>Rfk=ayb^}4~Ad1#`*@@=aybb{w2@>==<bbz]dx+UY#^UaF!a9!bB'Ya1.!ajXa#%olRhD[y=3Dt#Ov5BrHKuMB%!(Rf^Wep~HrJwkiQjKr|~FRg)Ku+D#'!t5~GrF~?rDdV)UY,Z/_7RkuG{<~BrBg,rlsO:235B@bX}|d?a1!#`(6Vyn5@d##Y+jTv|vV~EfIj]uNpn~FRfH7Lq2vb1!a9-978BaU@@=Iz9978BbU}#~AJq0!(@@=Iz8978BaU@@=Iz7~AJQ|}!978BbU}!JvkaK!AdUa21-U#`a+(g/vsRn~Ou!5RPj:rmu9WhOjXuvvNr}:RhAj^v(pyw8unRn[kPr}p|u7vwv]RiSBd;pppzq@qHQa?(b.!a.a`@.|xa(hFv;Wiyj5uuv-7Riw~Cw`fg2WlU978BbU|wOuNBJqG!(P~EfD~CRlQcZ#X,k)u3vWs@u2]ksg;wEx'f@q1_2Wg.j]uNpn~FRfqJv]!15x'h{qG!(@@=IzK~CRl^j6v(us5x4i,#T(2WmY?C2F{1>Kq<aj1!*jTqIsBv=Wld~Cw`fj2Wl[j`v0u*~>RlT=c>Z,k#u3vWs@u2]kq<c1Z+jTqIsBv=Wle~Cw`fn2Wl]dn1#c(a(b^a2!b/bAT(bj!aDa7bu,a_a{c0!2T0g:v>ReD2@G{42@G{5~DpM~<5rc=Bx6i>{RT#RnI@zCx]y]z:2Jv[!zr5Awyk]9]k]dD(Y+X#6Vz.g=wKtgwhaCwgmTWj2Lu,w%_+/[y-B;b^xeg3u3Rj-2@bX{*KrJ<!+'@Wg(g?QRlC@Jv`!%b[zIwsfII}8JQ_@w|kW|=Jv(%!AqcOuNBJvEzh!bYzjLs@wP#(0!oy@>RkdJwMZtc3Dtd@BcG#T'9bWxg2@2Fznd*#Y+;2x'c}w<zizixNgwa#Z'U+!/!a'!a+w~g~z6wcn{Rn}wcnzRn|5Rh%=]nJg5vuRmvNvdRlvcprJu}w*az*a#!%.a.'Bot9qT]kj@Wg'ay2Gzv@Jv`!%b[zEwsfHI}1;ck#Ux`<Cbbx_Lu+w!a&0*!wko*wwo,So,}6Juqxf!E}PigQuyRm`d3(`#8>Rn%:A5B;bZ~%KvhCa!a2!x>k7#Uxb@b{#xaRk7Jw0!)>wwhlShl}6>wwhmShm}6CJvB!.x'hhvj{!!5Bwkhhbaz}x'hivjz~!5Bwkhibaz|xEhTrNu,v-vpD!a%&/)a3a.,%Ro2t[CE{)@3re9b]{%wjo09:rgc:Z&Ro6=<riifuaw&RmoKrNA!%(Ro4>Ro89;Ri`dSaL'UYzxZb)7Rka3xRhT&!,!#^1U}vbaz{>>@=be}yC@:D5bazzKu+A&!}{?ba}y>>@=be}wxBh[t`u~vJvr!%a!a()a,a0a4RoC=]o;Ju(!%RoGRhdwjh`=]oAg>w#Ro?g5vuRo=NvdRl|Ku]C.!&;RoEJvB!%RoORoMBx'h[v+_?w~h`}~5?w~hd~!xKh]oiptu-utv.vp!#%&a30a@a'a+(a/aOp(o~p!RoDJu(!%RoHRhewjha=]oBNvdRl}g>w#Ro@g5vuRo>c[#X']o<CauRoRAd-#Y':RkpauRoQKu]C.!&;RoFJvB!%RoNRoPBx'h]v+_?w~ha}t5?w~he}ue!/UbhYacXaW^Tc&a;b:a-c/#b&aja1(!cL+!bKbt!bmcRc9aIc?8[yW3Dtt94Rg`Jv}!&SiRMzBhEebShEMNuPRe>x7gL#TzuwjirRipc<Z&>on;>z=h-MSh.Mwqczx'a7vj&!>Re4@=ResJt__NuPRi*NuPRi)j]uNr|~FRfzKrJ>_+@Wfy@Wf]2WocKrJ<!+'@Wg%g/QRl@@Jv`!&awRl<wsfFIzgLu(w*!.*&ShBMwvhIRhI9;RhNx1hK'!#Sn]Mx1hK~0!#:2<H~7cNu+w7D*'1ZtW>Rn1~?rOc:Z&Rn2=<rQ<7wjh&=BSnLMc]#X(6Vz)w[b=a!U#9wzgMc3#&(RgMRitRis<x,gKt`ax!&+SioM=BSilMc3#&(RgKRinRimKurB,!&SiQMzBhDebShDM6BJQ!(P~Efx978B2@@=I}WLrJw!!,a*&@G}O@9wkibRid@@x'fKwC!&SlDMSfLMjUv~Q~EfKKv3@a+!(hFv-]mpx/hYZ(C5RiWz<o/MwkhY?So/M@x,gbvfB*&!SgEM:SoeeehFu3:Rgbda(,^TZa)X/7Sg[eb:2RgI~BrMC@wgkc:wwkcRerx3h(uUvK!&*,SnOM4Sh*MArRg;wHRh(x=h;rJvPwI!a4',a'0@Wg&=BSh/Mg>w=Rh=g3w*wwgGRgGcW(X#;Sg}M2Gzk@Jv`!&awRl=wsfGIz`dKZ*T'Y-:RhR7RhQg5u-p`j6v(us5d,#Y+~Awkia?RicOuNBwkibba}Ld6p~tyu_vbAa'a+!a/'a3aEa8a!>Sh,ebJv{!&Sh@ebSaReb9;SgwebNuPRi(NvdRl)NuPRi'hHu^<Rm^Jvv_@Wl(g;u1Si/ebKu'B&!*Sh?eb@Wl'z@aPeb95Si.ebcpputyvjB)!,&a+0a%ShAMWeK@G}C@WfJ9;RhMwvhH9w{ia}ix,hJvRA1(!zAn[MRhHx1hJ~*!#hFv(BSn[MBJQ!(@@=I~'978B2@@=I}2db.Ua<'X}+T#a0XaG2G}E;wkg|wuh!Rh!x,hZu,@)!&So0MVy)C5RiXACJvB!&5RiY5RiZg8w)cG}*T#2@bU}=KsA>(!a.3wkhZba~(x,h^u(A!&(SoCMRhb5Bz=h[eb?w~hb~6x,h_u(A!&(SoDMRhc5Bz=h]eb?w~hc~6e)aA1T#T,^^^c-bMb&blcPaP(a/!0!bA=b5c@a(!bfbrc#2afwmhARnjwchORnp2Wlf3DtsNvdRl-2@wpa<]m0bx(#:awRk2@Jw3!%RfhwpfgRlnKQB%!(G{V@G|'NuuRl6d='T+Y#VyUg<v~Rl~==G|<Jv+'!aYShC}6@B<5?ba~8@Jw3'!g2QRljhLrpWlOd+#Y'g.w'rIg>w*wgj@g-u0Rj@Lu+wT&)ZtUauq]~GrGci&U#F|39:rELrNvj!.%*RhCwunfw~nf~:9;Ri]>wtnhg;wHRnhx3hDs@v~!/+'@Wfr@9RkSNu&Rlo=@<5GzoKs0@_+@Wl+@awRkmJuh!-3d(}pY#qWJvj!%Rm(:Jw3!%Rm,Rm*de&!1U-U#`)Re;@G|.@9Ri82@wjfvRlq=@<5GzpLvOvr!).&2RlF8Rf`C=x!eE{.Jw3_g2QRlkhLrpWlPde(!#U{s,UXa*Ta'[y'g:v>ReS;x0PZ&RnlRnn~HrKJw1}f!=x!eB|2w]aP(#Xa&a*Ta.Ua2a7=]iOd'#Y&Ro&WnWg;u.RiDg6vjRiBNvdRlzhNvj]nYJuW_2Wm3x)kFze{9d])!a.!,Y01!#&aC!a3RndC=ox~BrC@2b^{pg,rlse7x'ksuq!%Rm.E{xidw(wBRmGx9o+)X#wwo-So-}69:Rl4@xSf@a#XZ'X)X,Ta(/ARl8b[xc>RfY:RlI:RfQwlg.ARl:9;Rlwdn'#^XafaQa1X1TaHTa)@b[{zcZ#X'7RkwWg@Ou4ARn&x)kG#{,g7u/RkGdH'U#Y*Vz'Wm&CARm|bx#(A]gUbUzJj9Q~=d,#Y(56H}l978H{U7d,0#U*2>ABb_xZ978BbU{e~AJQ{g!978BbU{hxMh?ad{oUYZ.x1h?{l!#:2<H{mx3n[t{vl!,&a%3Ro(z=iS}6ARnr=Bwsn^wvn`Rnbd`*T}B0!#^X'BG{c9b]{a>>@=be}F?JvS!&BG{d7BG}(Bde#`a1X,Ya@!a'P~=wxf@2bZ}I56B2@@=aybb}08@55B9;5bb}<j3vLv;<Jw3&!>Rfg=ayb^}&OuNBKuLA!)a!P~=x#fD{f2@>==<bbzl?C972@@=Ix^d6rSu,v7w*C(0a)a6#B+a%!sQ[y?3Dt%3[xn~<5rLOu!5p@Ku+D#'!t7~GrP~?rNKvlaya7'!h+v-5qMg=t|cd,U#5AAaa5Abb{S@52B5@a[@52B5Gx[iXueu;d<#`a(!/549C;ag>23ExY5@Dah89b^~689Jv)!~2b[~1Lv'w(%*!a#bX|aPrmawRe]keu7uhv-q6rxu,q`xTo]/a5aU!bNaDXbi!b-!ao!b<bwA!#5@B932:aV2G|:d-)Y#hJrL>RhG<7@C5<H|_=Cau:5aj5@B932:bJ|ng>vIbs)#?C2F|9jPv0w.vISh-MKvUaz(.!9ABbb|[5;5<H|Eg>unwfh;9:4E|YjQsBt|vjx'hYq3!(?C2F|J:2<BaY?C2F|GOu!5x,g|p{ah!-(?C2F|c9:4E|OjXuvvNr}:Rh&i[w*t|cd+U#jJvsu)vsSn~Mkfrmu9p}u7vwv]So!McW#Xa!ax5@A5aY:5;5<H|>kJv~vYrquJu3x4ib#T)2@SmZM?C2F|Bj:rmu9@xPhI(a*a#U#`a3-5Abb|L~@:RhK9:4E|0@52B5G|#C::aY?C2F|-:2<BaY?C2F|.5Jvk!a)javYrquJu3x4ia#T)2@SmYM?C2F|HAxPhH(!a#U#`a*-5Abb|4~@:RhJ9:4E|R@52B5G|F:2<BaY?C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;h]eb?C2F|^iZu.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P", 13494, 2713, 49, 25, 61);

// node_modules/htmlparser2/node_modules/entities/dist/generated/decode-data-xml.js
var xmlDecodeTree = /* @__PURE__ */ new Uint16Array([
  512,
  26465,
  29036,
  7,
  0,
  2,
  4,
  116,
  24638,
  116,
  24636,
  8693,
  29807,
  24610,
  621,
  1,
  0,
  0,
  3,
  112,
  24614,
  111,
  115,
  24615
]);

// node_modules/htmlparser2/node_modules/entities/dist/internal/bin-trie-flags.js
var BinTrieFlags;
(function(BinTrieFlags2) {
  BinTrieFlags2[BinTrieFlags2["VALUE_LENGTH"] = 49152] = "VALUE_LENGTH";
  BinTrieFlags2[BinTrieFlags2["FLAG13"] = 8192] = "FLAG13";
  BinTrieFlags2[BinTrieFlags2["BRANCH_LENGTH"] = 8064] = "BRANCH_LENGTH";
  BinTrieFlags2[BinTrieFlags2["JUMP_TABLE"] = 127] = "JUMP_TABLE";
  BinTrieFlags2[BinTrieFlags2["VALUE_MASK"] = 8191] = "VALUE_MASK";
})(BinTrieFlags || (BinTrieFlags = {}));

// node_modules/htmlparser2/node_modules/entities/dist/decode.js
var CharCodes;
(function(CharCodes3) {
  CharCodes3[CharCodes3["AMP"] = 38] = "AMP";
  CharCodes3[CharCodes3["NUM"] = 35] = "NUM";
  CharCodes3[CharCodes3["SEMI"] = 59] = "SEMI";
  CharCodes3[CharCodes3["EQUALS"] = 61] = "EQUALS";
  CharCodes3[CharCodes3["ZERO"] = 48] = "ZERO";
  CharCodes3[CharCodes3["NINE"] = 57] = "NINE";
  CharCodes3[CharCodes3["LOWER_A"] = 97] = "LOWER_A";
  CharCodes3[CharCodes3["LOWER_X"] = 120] = "LOWER_X";
})(CharCodes || (CharCodes = {}));
var TO_LOWER_BIT = 32;
function isNumber(code) {
  return code - CharCodes.ZERO >>> 0 <= 9;
}
function isHexadecimalCharacter(code) {
  return (code | TO_LOWER_BIT) - CharCodes.LOWER_A >>> 0 <= 5;
}
function isAlpha(code) {
  return (code | TO_LOWER_BIT) - CharCodes.LOWER_A >>> 0 <= 25;
}
function isEntityInAttributeInvalidEnd(code) {
  return code === CharCodes.EQUALS || isAlpha(code) || isNumber(code);
}
var EntityDecoderState;
(function(EntityDecoderState2) {
  EntityDecoderState2[EntityDecoderState2["EntityStart"] = 0] = "EntityStart";
  EntityDecoderState2[EntityDecoderState2["NumericStart"] = 1] = "NumericStart";
  EntityDecoderState2[EntityDecoderState2["NumericDecimal"] = 2] = "NumericDecimal";
  EntityDecoderState2[EntityDecoderState2["NumericHex"] = 3] = "NumericHex";
  EntityDecoderState2[EntityDecoderState2["NamedEntity"] = 4] = "NamedEntity";
})(EntityDecoderState || (EntityDecoderState = {}));
var DecodingMode;
(function(DecodingMode3) {
  DecodingMode3[DecodingMode3["Legacy"] = 0] = "Legacy";
  DecodingMode3[DecodingMode3["Strict"] = 1] = "Strict";
  DecodingMode3[DecodingMode3["Attribute"] = 2] = "Attribute";
})(DecodingMode || (DecodingMode = {}));
var EntityDecoder = class {
  decodeTree;
  emitCodePoint;
  errors;
  /** The current state of the decoder. */
  state = EntityDecoderState.EntityStart;
  /** Characters that were consumed while parsing an entity. */
  consumed = 1;
  /**
   * The result of the entity.
   *
   * For named entities: the trie index of the best legacy match so far
   * (0 = none). For numeric entities: the accumulated code point.
   */
  result = 0;
  /** The current index in the decode tree. */
  treeIndex = 0;
  /**
   * Characters consumed since the last recorded legacy match, plus one.
   * Invariant at the top of the `stateNamedEntity` loop: `excess` equals
   * the number of unrecorded consumed characters + 1.
   */
  // biome-ignore lint/correctness/noUnusedPrivateClassMembers: False positive (read via destructuring)
  excess = 1;
  /** The mode in which the decoder is operating. */
  decodeMode = DecodingMode.Strict;
  /** The number of characters that have been consumed in the current run. */
  // biome-ignore lint/correctness/noUnusedPrivateClassMembers: False positive
  runConsumed = 0;
  constructor(decodeTree, emitCodePoint, errors) {
    this.decodeTree = decodeTree;
    this.emitCodePoint = emitCodePoint;
    this.errors = errors;
  }
  /**
   * Resets the instance to make it reusable.
   * @param decodeMode Entity decoding mode to use.
   */
  startEntity(decodeMode) {
    this.decodeMode = decodeMode;
    this.state = EntityDecoderState.EntityStart;
    this.result = 0;
    this.treeIndex = 0;
    this.excess = 1;
    this.consumed = 1;
    this.runConsumed = 0;
  }
  /**
   * Write an entity to the decoder. This can be called multiple times with partial entities.
   * If the entity is incomplete, the decoder will return -1.
   *
   * Mirrors the non-streaming `decodeWithTrie`, but with the ability to stop decoding if the
   * entity is incomplete, and resume when the next string is written.
   * @param input The string containing the entity (or a continuation of the entity).
   * @param offset The offset at which the entity begins. Should be 0 if this is not the first call.
   * @returns The number of characters that were consumed, or -1 if the entity is incomplete.
   */
  write(input, offset) {
    switch (this.state) {
      case EntityDecoderState.EntityStart: {
        if (input.charCodeAt(offset) === CharCodes.NUM) {
          this.state = EntityDecoderState.NumericStart;
          this.consumed += 1;
          return this.stateNumericStart(input, offset + 1);
        }
        this.state = EntityDecoderState.NamedEntity;
        return this.stateNamedEntity(input, offset);
      }
      case EntityDecoderState.NumericStart: {
        return this.stateNumericStart(input, offset);
      }
      case EntityDecoderState.NumericDecimal: {
        return this.stateNumericDecimal(input, offset);
      }
      case EntityDecoderState.NumericHex: {
        return this.stateNumericHex(input, offset);
      }
      default: {
        return this.stateNamedEntity(input, offset);
      }
    }
  }
  /**
   * Switches between the numeric decimal and hexadecimal states.
   *
   * Equivalent to the `Numeric character reference state` in the HTML spec.
   * @param input The string containing the entity (or a continuation of the entity).
   * @param offset The current offset.
   * @returns The number of characters that were consumed, or -1 if the entity is incomplete.
   */
  // eslint-disable-next-line unicorn/consistent-class-member-order
  stateNumericStart(input, offset) {
    if (offset >= input.length) {
      return -1;
    }
    if ((input.charCodeAt(offset) | TO_LOWER_BIT) === CharCodes.LOWER_X) {
      this.state = EntityDecoderState.NumericHex;
      this.consumed += 1;
      return this.stateNumericHex(input, offset + 1);
    }
    this.state = EntityDecoderState.NumericDecimal;
    return this.stateNumericDecimal(input, offset);
  }
  /**
   * Parses a hexadecimal numeric entity.
   *
   * Equivalent to the `Hexademical character reference state` in the HTML
   * spec. Digit parsing matches the hex loop in `parseNumericEntity`.
   * The accumulated value is preserved for numeric validation callbacks.
   * @param input The string containing the entity (or a continuation of the entity).
   * @param offset The current offset.
   * @returns The number of characters that were consumed, or -1 if the entity is incomplete.
   */
  stateNumericHex(input, offset) {
    const inputLength = input.length;
    let { result } = this;
    let { consumed } = this;
    while (offset < inputLength) {
      const char = input.charCodeAt(offset);
      if (isNumber(char) || isHexadecimalCharacter(char)) {
        const digit = char <= CharCodes.NINE ? char - CharCodes.ZERO : (char | TO_LOWER_BIT) - CharCodes.LOWER_A + 10;
        result = result * 16 + digit;
        consumed += 1;
        offset += 1;
      } else {
        this.result = result;
        this.consumed = consumed;
        return this.emitNumericEntity(char, 3);
      }
    }
    this.result = result;
    this.consumed = consumed;
    return -1;
  }
  /**
   * Parses a decimal numeric entity.
   *
   * Equivalent to the `Decimal character reference state` in the HTML
   * spec. Digit parsing matches the decimal loop in `parseNumericEntity`.
   * The accumulated value is preserved for numeric validation callbacks.
   * @param input The string containing the entity (or a continuation of the entity).
   * @param offset The current offset.
   * @returns The number of characters that were consumed, or -1 if the entity is incomplete.
   */
  stateNumericDecimal(input, offset) {
    const inputLength = input.length;
    let { result } = this;
    let { consumed } = this;
    while (offset < inputLength) {
      const digit = input.charCodeAt(offset) - CharCodes.ZERO;
      if (digit >>> 0 > 9) {
        this.result = result;
        this.consumed = consumed;
        return this.emitNumericEntity(digit + CharCodes.ZERO, 2);
      }
      result = result * 10 + digit;
      consumed += 1;
      offset += 1;
    }
    this.result = result;
    this.consumed = consumed;
    return -1;
  }
  /**
   * Validate and emit a numeric entity.
   *
   * Implements the logic from the `Hexademical character reference start
   * state` and `Numeric character reference end state` in the HTML spec.
   * @param lastCp The last code point of the entity. Used to see if the
   *               entity was terminated with a semicolon.
   * @param expectedLength The minimum number of characters that should be
   *                       consumed. Used to validate that at least one digit
   *                       was consumed.
   * @returns The number of characters that were consumed.
   */
  emitNumericEntity(lastCp, expectedLength) {
    if (this.consumed <= expectedLength) {
      this.errors?.absenceOfDigitsInNumericCharacterReference(this.consumed);
      return 0;
    }
    if (lastCp === CharCodes.SEMI) {
      this.consumed += 1;
    } else if (this.decodeMode === DecodingMode.Strict) {
      return 0;
    }
    this.emitCodePoint((this.decodeTree === xmlDecodeTree ? replaceCodePointXML : replaceCodePoint)(this.result), this.consumed);
    if (this.errors) {
      if (lastCp !== CharCodes.SEMI) {
        this.errors.missingSemicolonAfterCharacterReference();
      }
      this.errors.validateNumericCharacterReference(this.result);
    }
    return this.consumed;
  }
  /**
   * Flush locally-tracked walk state back to the fields, then emit the
   * recorded legacy match or reject (cold path — at most once per
   * entity). Called after failed navigation (leaf node, branch miss, or
   * compact-run mismatch). In attribute mode, reject if no legacy was
   * recorded at the current node, if we descended past it, or if the
   * pending input character is an invalid attribute terminator.
   * @param consumed Locally-tracked consumed count.
   * @param excess Locally-tracked excess count.
   * @param char Pending input character (may be the mismatching char).
   * @param valueLength Value length at the current trie node.
   */
  flushAndEmitLegacyOrReject(consumed, excess, char, valueLength) {
    this.consumed = consumed;
    this.excess = excess;
    return this.result === 0 || this.decodeMode === DecodingMode.Attribute && (valueLength === 0 || excess > 1 || isEntityInAttributeInvalidEnd(char)) ? 0 : this.emitNotTerminatedNamedEntity();
  }
  /**
   * Parses a named entity.
   *
   * Equivalent to the `Named character reference state` in the HTML spec.
   * @param input The string containing the entity (or a continuation of the entity).
   * @param offset The current offset.
   * @returns The number of characters that were consumed, or -1 if the entity is incomplete.
   */
  stateNamedEntity(input, offset) {
    const { decodeTree } = this;
    const inputLength = input.length;
    const isStrict = this.decodeMode === DecodingMode.Strict;
    let { treeIndex } = this;
    let { excess } = this;
    let { consumed } = this;
    let current = decodeTree[treeIndex];
    while (offset < inputLength) {
      while ((current & (BinTrieFlags.VALUE_LENGTH | BinTrieFlags.FLAG13)) === 0 && (current & BinTrieFlags.JUMP_TABLE) !== 0) {
        const char2 = input.charCodeAt(offset);
        const jumpOffset = current & BinTrieFlags.JUMP_TABLE;
        const branchCount = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
        if (branchCount === 0) {
          if (char2 !== jumpOffset) {
            return this.flushAndEmitLegacyOrReject(consumed, excess, char2, 0);
          }
          treeIndex += 1;
        } else {
          const slot = char2 - jumpOffset;
          if (slot >>> 0 >= branchCount) {
            return this.flushAndEmitLegacyOrReject(consumed, excess, char2, 0);
          }
          const stored = decodeTree[treeIndex + 1 + slot];
          if (stored === 0) {
            return this.flushAndEmitLegacyOrReject(consumed, excess, char2, 0);
          }
          treeIndex = treeIndex + branchCount + stored & 65535;
        }
        current = decodeTree[treeIndex];
        offset += 1;
        excess += 1;
        if (offset >= inputLength)
          break;
      }
      if (offset >= inputLength)
        break;
      if ((current & (BinTrieFlags.VALUE_LENGTH | BinTrieFlags.FLAG13)) === BinTrieFlags.FLAG13) {
        const runLength = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
        let { runConsumed } = this;
        if (runConsumed === 0) {
          const char2 = input.charCodeAt(offset);
          if (char2 !== (current & BinTrieFlags.JUMP_TABLE)) {
            return this.flushAndEmitLegacyOrReject(consumed, excess, char2, 0);
          }
          offset += 1;
          excess += 1;
          runConsumed = 1;
        }
        while (runConsumed < runLength) {
          if (offset >= inputLength) {
            this.treeIndex = treeIndex;
            this.excess = excess;
            this.consumed = consumed;
            this.runConsumed = runConsumed;
            return -1;
          }
          const charIndexInPacked = runConsumed - 1;
          const packedWord = decodeTree[treeIndex + 1 + (charIndexInPacked >> 1)];
          const expectedChar = packedWord >> ((charIndexInPacked & 1) << 3) & 255;
          const char2 = input.charCodeAt(offset);
          if (char2 !== expectedChar) {
            this.runConsumed = 0;
            return this.flushAndEmitLegacyOrReject(consumed, excess, char2, 0);
          }
          offset += 1;
          excess += 1;
          runConsumed += 1;
        }
        this.runConsumed = 0;
        treeIndex += 1 + (runLength >> 1);
        current = decodeTree[treeIndex];
        continue;
      }
      const valueLength = current >>> 14;
      const char = input.charCodeAt(offset);
      if (valueLength !== 0) {
        if (!isStrict && (current & BinTrieFlags.FLAG13) === 0) {
          this.result = treeIndex;
          consumed += excess - 1;
          excess = 1;
        }
        if (char === CharCodes.SEMI) {
          return this.emitNamedEntityData(treeIndex, valueLength, consumed + excess);
        }
        if (valueLength === 1) {
          return this.flushAndEmitLegacyOrReject(consumed, excess, char, valueLength);
        }
      }
      const next = determineBranch(decodeTree, current, treeIndex + (valueLength || 1), char);
      if (next < 0) {
        return this.flushAndEmitLegacyOrReject(consumed, excess, char, valueLength);
      }
      treeIndex = next;
      current = decodeTree[treeIndex];
      offset += 1;
      excess += 1;
    }
    if (!isStrict && current >>> 14 !== 0 && (current & BinTrieFlags.FLAG13) === 0) {
      this.result = treeIndex;
      consumed += excess - 1;
      excess = 1;
    }
    this.treeIndex = treeIndex;
    this.excess = excess;
    this.consumed = consumed;
    return -1;
  }
  /**
   * Emit a named entity that was not terminated with a semicolon.
   * @returns The number of characters consumed.
   */
  emitNotTerminatedNamedEntity() {
    const { result, decodeTree } = this;
    const valueLength = decodeTree[result] >>> 14;
    this.emitNamedEntityData(result, valueLength, this.consumed);
    this.errors?.missingSemicolonAfterCharacterReference();
    return this.consumed;
  }
  /**
   * Emit a named entity.
   * @param result The index of the entity in the decode tree.
   * @param valueLength Encoded value length (header plus any value words).
   * @param consumed The number of characters consumed.
   * @returns The number of characters consumed.
   */
  emitNamedEntityData(result, valueLength, consumed) {
    const { decodeTree } = this;
    this.emitCodePoint(valueLength === 1 ? decodeTree[result] & BinTrieFlags.VALUE_MASK : decodeTree[result + 1], consumed);
    if (valueLength === 3) {
      this.emitCodePoint(decodeTree[result + 2], consumed);
    }
    return consumed;
  }
  /**
   * Signal to the parser that the end of the input was reached.
   *
   * Remaining data will be emitted and relevant errors will be produced.
   * @returns The number of characters consumed.
   */
  end() {
    switch (this.state) {
      case EntityDecoderState.NamedEntity: {
        return this.result !== 0 && (this.decodeMode !== DecodingMode.Attribute || this.result === this.treeIndex) ? this.emitNotTerminatedNamedEntity() : 0;
      }
      // Otherwise, emit a numeric entity if we have one.
      case EntityDecoderState.NumericDecimal: {
        return this.emitNumericEntity(0, 2);
      }
      case EntityDecoderState.NumericHex: {
        return this.emitNumericEntity(0, 3);
      }
      case EntityDecoderState.NumericStart: {
        this.errors?.absenceOfDigitsInNumericCharacterReference(this.consumed);
        return 0;
      }
      default: {
        return 0;
      }
    }
  }
};
function determineBranch(decodeTree, current, nodeIndex, char) {
  const branchCount = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
  const jumpOffset = current & BinTrieFlags.JUMP_TABLE;
  if (jumpOffset) {
    if (branchCount === 0) {
      return char === jumpOffset ? nodeIndex : -1;
    }
    const slot = char - jumpOffset;
    if (slot >>> 0 >= branchCount)
      return -1;
    const stored = decodeTree[nodeIndex + slot];
    return stored === 0 ? -1 : nodeIndex + branchCount + stored - 1 & 65535;
  }
  if (branchCount === 0)
    return -1;
  const packedKeySlots = branchCount + 1 >> 1;
  const branchEnd = nodeIndex + packedKeySlots + branchCount;
  for (let index = 0; index < branchCount; index++) {
    const packed = decodeTree[nodeIndex + (index >> 1)];
    const key = packed >> ((index & 1) << 3) & 255;
    if (key === char) {
      const pointerIndex = nodeIndex + packedKeySlots + index;
      return branchEnd + decodeTree[pointerIndex] & 65535;
    }
    if (key > char)
      return -1;
  }
  return -1;
}

// node_modules/htmlparser2/dist/Tokenizer.js
var CharCodes2;
(function(CharCodes3) {
  CharCodes3[CharCodes3["Tab"] = 9] = "Tab";
  CharCodes3[CharCodes3["NewLine"] = 10] = "NewLine";
  CharCodes3[CharCodes3["FormFeed"] = 12] = "FormFeed";
  CharCodes3[CharCodes3["CarriageReturn"] = 13] = "CarriageReturn";
  CharCodes3[CharCodes3["Space"] = 32] = "Space";
  CharCodes3[CharCodes3["ExclamationMark"] = 33] = "ExclamationMark";
  CharCodes3[CharCodes3["Number"] = 35] = "Number";
  CharCodes3[CharCodes3["Amp"] = 38] = "Amp";
  CharCodes3[CharCodes3["SingleQuote"] = 39] = "SingleQuote";
  CharCodes3[CharCodes3["DoubleQuote"] = 34] = "DoubleQuote";
  CharCodes3[CharCodes3["Dash"] = 45] = "Dash";
  CharCodes3[CharCodes3["Slash"] = 47] = "Slash";
  CharCodes3[CharCodes3["Zero"] = 48] = "Zero";
  CharCodes3[CharCodes3["Nine"] = 57] = "Nine";
  CharCodes3[CharCodes3["Semi"] = 59] = "Semi";
  CharCodes3[CharCodes3["Lt"] = 60] = "Lt";
  CharCodes3[CharCodes3["Eq"] = 61] = "Eq";
  CharCodes3[CharCodes3["Gt"] = 62] = "Gt";
  CharCodes3[CharCodes3["Questionmark"] = 63] = "Questionmark";
  CharCodes3[CharCodes3["UpperA"] = 65] = "UpperA";
  CharCodes3[CharCodes3["LowerA"] = 97] = "LowerA";
  CharCodes3[CharCodes3["UpperF"] = 70] = "UpperF";
  CharCodes3[CharCodes3["LowerF"] = 102] = "LowerF";
  CharCodes3[CharCodes3["UpperZ"] = 90] = "UpperZ";
  CharCodes3[CharCodes3["LowerZ"] = 122] = "LowerZ";
  CharCodes3[CharCodes3["LowerX"] = 120] = "LowerX";
  CharCodes3[CharCodes3["OpeningSquareBracket"] = 91] = "OpeningSquareBracket";
})(CharCodes2 || (CharCodes2 = {}));
var State;
(function(State2) {
  State2[State2["Text"] = 1] = "Text";
  State2[State2["BeforeTagName"] = 2] = "BeforeTagName";
  State2[State2["InTagName"] = 3] = "InTagName";
  State2[State2["InSelfClosingTag"] = 4] = "InSelfClosingTag";
  State2[State2["BeforeClosingTagName"] = 5] = "BeforeClosingTagName";
  State2[State2["InClosingTagName"] = 6] = "InClosingTagName";
  State2[State2["AfterClosingTagName"] = 7] = "AfterClosingTagName";
  State2[State2["BeforeAttributeName"] = 8] = "BeforeAttributeName";
  State2[State2["InAttributeName"] = 9] = "InAttributeName";
  State2[State2["AfterAttributeName"] = 10] = "AfterAttributeName";
  State2[State2["BeforeAttributeValue"] = 11] = "BeforeAttributeValue";
  State2[State2["InAttributeValueDq"] = 12] = "InAttributeValueDq";
  State2[State2["InAttributeValueSq"] = 13] = "InAttributeValueSq";
  State2[State2["InAttributeValueNq"] = 14] = "InAttributeValueNq";
  State2[State2["BeforeDeclaration"] = 15] = "BeforeDeclaration";
  State2[State2["InDeclaration"] = 16] = "InDeclaration";
  State2[State2["InProcessingInstruction"] = 17] = "InProcessingInstruction";
  State2[State2["BeforeComment"] = 18] = "BeforeComment";
  State2[State2["CDATASequence"] = 19] = "CDATASequence";
  State2[State2["DeclarationSequence"] = 20] = "DeclarationSequence";
  State2[State2["InSpecialComment"] = 21] = "InSpecialComment";
  State2[State2["InCommentLike"] = 22] = "InCommentLike";
  State2[State2["SpecialStartSequence"] = 23] = "SpecialStartSequence";
  State2[State2["InSpecialTag"] = 24] = "InSpecialTag";
  State2[State2["InPlainText"] = 25] = "InPlainText";
  State2[State2["InEntity"] = 26] = "InEntity";
})(State || (State = {}));
function isWhitespace(c) {
  return c === CharCodes2.Space || c === CharCodes2.NewLine || c === CharCodes2.Tab || c === CharCodes2.FormFeed || c === CharCodes2.CarriageReturn;
}
function isEndOfTagSection(c) {
  return c === CharCodes2.Slash || c === CharCodes2.Gt || isWhitespace(c);
}
function isASCIIAlpha(c) {
  return c >= CharCodes2.LowerA && c <= CharCodes2.LowerZ || c >= CharCodes2.UpperA && c <= CharCodes2.UpperZ;
}
var QuoteType;
(function(QuoteType2) {
  QuoteType2[QuoteType2["NoValue"] = 0] = "NoValue";
  QuoteType2[QuoteType2["Unquoted"] = 1] = "Unquoted";
  QuoteType2[QuoteType2["Single"] = 2] = "Single";
  QuoteType2[QuoteType2["Double"] = 3] = "Double";
})(QuoteType || (QuoteType = {}));
var Sequences = {
  Empty: new Uint8Array(0),
  Cdata: new Uint8Array([67, 68, 65, 84, 65, 91]),
  // CDATA[
  CdataEnd: new Uint8Array([93, 93, 62]),
  // ]]>
  CommentEnd: new Uint8Array([45, 45, 33, 62]),
  // `--!>`
  Doctype: new Uint8Array([100, 111, 99, 116, 121, 112, 101]),
  // `doctype`
  IframeEnd: new Uint8Array([60, 47, 105, 102, 114, 97, 109, 101]),
  // `</iframe`
  NoembedEnd: new Uint8Array([
    60,
    47,
    110,
    111,
    101,
    109,
    98,
    101,
    100
  ]),
  // `</noembed`
  NoframesEnd: new Uint8Array([
    60,
    47,
    110,
    111,
    102,
    114,
    97,
    109,
    101,
    115
  ]),
  // `</noframes`
  Plaintext: new Uint8Array([
    60,
    47,
    112,
    108,
    97,
    105,
    110,
    116,
    101,
    120,
    116
  ]),
  // `</plaintext`
  ScriptEnd: new Uint8Array([60, 47, 115, 99, 114, 105, 112, 116]),
  // `</script`
  StyleEnd: new Uint8Array([60, 47, 115, 116, 121, 108, 101]),
  // `</style`
  TitleEnd: new Uint8Array([60, 47, 116, 105, 116, 108, 101]),
  // `</title`
  TextareaEnd: new Uint8Array([
    60,
    47,
    116,
    101,
    120,
    116,
    97,
    114,
    101,
    97
  ]),
  // `</textarea`
  XmpEnd: new Uint8Array([60, 47, 120, 109, 112])
  // `</xmp`
};
var specialStartSequences = /* @__PURE__ */ new Map([
  [Sequences.IframeEnd[2], Sequences.IframeEnd],
  [Sequences.NoembedEnd[2], Sequences.NoembedEnd],
  [Sequences.Plaintext[2], Sequences.Plaintext],
  [Sequences.ScriptEnd[2], Sequences.ScriptEnd],
  [Sequences.TitleEnd[2], Sequences.TitleEnd],
  [Sequences.XmpEnd[2], Sequences.XmpEnd]
]);
var Tokenizer = class {
  cbs;
  /** The current state the tokenizer is in. */
  state = State.Text;
  /** The read buffer. */
  buffer = "";
  /** The beginning of the section that is currently being read. */
  sectionStart = 0;
  /** The index within the buffer that we are currently looking at. */
  index = 0;
  /** The start of the last entity. */
  entityStart = 0;
  /** Some behavior, eg. when decoding entities, is done while we are in another state. This keeps track of the other state type. */
  baseState = State.Text;
  /** For special parsing behavior inside of script and style tags. */
  isSpecial = false;
  /** Indicates whether the tokenizer has been paused. */
  running = true;
  /** The offset of the current buffer. */
  offset = 0;
  xmlMode;
  decodeEntities;
  recognizeSelfClosing;
  entityDecoder;
  constructor({ xmlMode = false, decodeEntities = true, recognizeSelfClosing = xmlMode }, cbs) {
    this.cbs = cbs;
    this.xmlMode = xmlMode;
    this.decodeEntities = decodeEntities;
    this.recognizeSelfClosing = recognizeSelfClosing;
    this.entityDecoder = new EntityDecoder(xmlMode ? xmlDecodeTree : htmlDecodeTree, (cp, consumed) => this.emitCodePoint(cp, consumed));
  }
  reset() {
    this.state = State.Text;
    this.buffer = "";
    this.sectionStart = 0;
    this.index = 0;
    this.baseState = State.Text;
    this.isSpecial = false;
    this.currentSequence = Sequences.Empty;
    this.sequenceIndex = 0;
    this.running = true;
    this.offset = 0;
  }
  write(chunk) {
    this.offset += this.buffer.length;
    this.buffer = chunk;
    this.parse();
  }
  end() {
    if (this.running)
      this.finish();
  }
  pause() {
    this.running = false;
  }
  resume() {
    this.running = true;
    if (this.index < this.buffer.length + this.offset) {
      this.parse();
    }
  }
  stateText(c) {
    if (c === CharCodes2.Lt || !this.decodeEntities && this.fastForwardTo(CharCodes2.Lt)) {
      if (this.index > this.sectionStart) {
        this.cbs.ontext(this.sectionStart, this.index);
      }
      this.state = State.BeforeTagName;
      this.sectionStart = this.index;
    } else if (this.decodeEntities && c === CharCodes2.Amp) {
      this.startEntity();
    }
  }
  currentSequence = Sequences.Empty;
  sequenceIndex = 0;
  enterTagBody() {
    if (this.currentSequence === Sequences.Plaintext) {
      this.currentSequence = Sequences.Empty;
      this.state = State.InPlainText;
    } else if (this.isSpecial) {
      this.state = State.InSpecialTag;
      this.sequenceIndex = 0;
    } else {
      this.state = State.Text;
    }
  }
  /**
   * Match the opening tag name against an HTML text-only tag sequence.
   *
   * Some tags share an initial prefix (`script`/`style`, `title`/`textarea`,
   * `noembed`/`noframes`), so we may switch to an alternate sequence at the
   * first distinguishing byte.  On a successful full match we fall back to
   * the normal tag-name state; a later `>` will enter raw-text, RCDATA, or
   * plaintext mode based on `currentSequence` / `isSpecial`.
   * @param c Current character code point.
   */
  stateSpecialStartSequence(c) {
    const lower = c | 32;
    if (this.sequenceIndex < this.currentSequence.length) {
      if (lower === this.currentSequence[this.sequenceIndex]) {
        this.sequenceIndex++;
        return;
      }
      if (this.sequenceIndex === 3) {
        if (this.currentSequence === Sequences.ScriptEnd && lower === Sequences.StyleEnd[3]) {
          this.currentSequence = Sequences.StyleEnd;
          this.sequenceIndex = 4;
          return;
        }
        if (this.currentSequence === Sequences.TitleEnd && lower === Sequences.TextareaEnd[3]) {
          this.currentSequence = Sequences.TextareaEnd;
          this.sequenceIndex = 4;
          return;
        }
      } else if (this.sequenceIndex === 4 && this.currentSequence === Sequences.NoembedEnd && lower === Sequences.NoframesEnd[4]) {
        this.currentSequence = Sequences.NoframesEnd;
        this.sequenceIndex = 5;
        return;
      }
    } else if (isEndOfTagSection(c)) {
      this.sequenceIndex = 0;
      this.state = State.InTagName;
      this.stateInTagName(c);
      return;
    }
    this.isSpecial = false;
    this.currentSequence = Sequences.Empty;
    this.sequenceIndex = 0;
    this.state = State.InTagName;
    this.stateInTagName(c);
  }
  stateCDATASequence(c) {
    if (c === Sequences.Cdata[this.sequenceIndex]) {
      if (++this.sequenceIndex === Sequences.Cdata.length) {
        this.state = State.InCommentLike;
        this.currentSequence = Sequences.CdataEnd;
        this.sequenceIndex = 0;
        this.sectionStart = this.index + 1;
      }
    } else {
      this.sequenceIndex = 0;
      if (this.xmlMode) {
        this.state = State.InDeclaration;
        this.stateInDeclaration(c);
      } else {
        this.state = State.InSpecialComment;
        this.stateInSpecialComment(c);
      }
    }
  }
  /**
   * When we wait for one specific character, we can speed things up
   * by skipping through the buffer until we find it.
   * @param c Current character code point.
   * @returns Whether the character was found.
   */
  fastForwardTo(c) {
    while (++this.index < this.buffer.length + this.offset) {
      if (this.buffer.charCodeAt(this.index - this.offset) === c) {
        return true;
      }
    }
    this.index = this.buffer.length + this.offset - 1;
    return false;
  }
  /**
   * Emit a comment token and return to the text state.
   * @param offset Number of characters in the end sequence that have already been matched.
   */
  emitComment(offset) {
    this.cbs.oncomment(this.sectionStart, this.index, offset);
    this.sequenceIndex = 0;
    this.sectionStart = this.index + 1;
    this.state = State.Text;
  }
  /**
   * Comments and CDATA end with `-->` and `]]>`.
   *
   * Their common qualities are:
   * - Their end sequences have a distinct character they start with.
   * - That character is then repeated, so we have to check multiple repeats.
   * - All characters but the start character of the sequence can be skipped.
   * @param c Current character code point.
   */
  stateInCommentLike(c) {
    if (!this.xmlMode && this.currentSequence === Sequences.CommentEnd && this.sequenceIndex <= 1 && /*
     * We're still at the very start of the comment: the only
     * characters consumed since `<!--` are the dashes that
     * advanced sequenceIndex (0 for `<!-->`, 1 for `<!--->`).
     */
    this.index === this.sectionStart + this.sequenceIndex && c === CharCodes2.Gt) {
      this.emitComment(this.sequenceIndex);
    } else if (this.currentSequence === Sequences.CommentEnd && this.sequenceIndex === 2 && c === CharCodes2.Gt) {
      this.emitComment(2);
    } else if (this.currentSequence === Sequences.CommentEnd && this.sequenceIndex === this.currentSequence.length - 1 && c !== CharCodes2.Gt) {
      this.sequenceIndex = Number(c === CharCodes2.Dash);
    } else if (c === this.currentSequence[this.sequenceIndex]) {
      if (++this.sequenceIndex === this.currentSequence.length) {
        if (this.currentSequence === Sequences.CdataEnd) {
          this.cbs.oncdata(this.sectionStart, this.index, 2);
        } else {
          this.cbs.oncomment(this.sectionStart, this.index, 3);
        }
        this.sequenceIndex = 0;
        this.sectionStart = this.index + 1;
        this.state = State.Text;
      }
    } else if (this.sequenceIndex === 0) {
      if (this.fastForwardTo(this.currentSequence[0])) {
        this.sequenceIndex = 1;
      }
    } else if (c !== this.currentSequence[this.sequenceIndex - 1]) {
      this.sequenceIndex = 0;
    }
  }
  /**
   * HTML only allows ASCII alpha characters (a-z and A-Z) at the beginning of a tag name.
   *
   * XML allows a lot more characters here (@see https://www.w3.org/TR/REC-xml/#NT-NameStartChar).
   * We allow anything that wouldn't end the tag.
   * @param c Current character code point.
   */
  isTagStartChar(c) {
    return this.xmlMode ? !isEndOfTagSection(c) : isASCIIAlpha(c);
  }
  /**
   * Scan raw-text / RCDATA content for the matching end tag.
   *
   * For RCDATA tags (`<title>`, `<textarea>`) entities are decoded inline.
   * For raw-text tags (`<script>`, `<style>`, etc.) we fast-forward to `<`.
   * @param c Current character code point.
   */
  stateInSpecialTag(c) {
    if (this.sequenceIndex === this.currentSequence.length) {
      if (isEndOfTagSection(c)) {
        const endOfText = this.index - this.currentSequence.length;
        if (this.sectionStart < endOfText) {
          const actualIndex = this.index;
          this.index = endOfText;
          this.cbs.ontext(this.sectionStart, endOfText);
          this.index = actualIndex;
        }
        this.isSpecial = false;
        this.sectionStart = endOfText + 2;
        this.stateInClosingTagName(c);
        return;
      }
      this.sequenceIndex = 0;
    }
    if ((c | 32) === this.currentSequence[this.sequenceIndex]) {
      this.sequenceIndex += 1;
    } else if (this.sequenceIndex === 0) {
      if (this.currentSequence === Sequences.TitleEnd || this.currentSequence === Sequences.TextareaEnd) {
        if (this.decodeEntities && c === CharCodes2.Amp) {
          this.startEntity();
        }
      } else if (this.fastForwardTo(CharCodes2.Lt)) {
        this.sequenceIndex = 1;
      }
    } else {
      this.sequenceIndex = Number(c === CharCodes2.Lt);
    }
  }
  stateBeforeTagName(c) {
    if (c === CharCodes2.ExclamationMark) {
      this.state = State.BeforeDeclaration;
      this.sectionStart = this.index + 1;
    } else if (c === CharCodes2.Questionmark) {
      if (this.xmlMode) {
        this.state = State.InProcessingInstruction;
        this.sequenceIndex = 0;
        this.sectionStart = this.index + 1;
      } else {
        this.state = State.InSpecialComment;
        this.sectionStart = this.index;
      }
    } else if (this.isTagStartChar(c)) {
      this.sectionStart = this.index;
      const special = this.xmlMode || this.cbs.isInForeignContext?.() ? void 0 : specialStartSequences.get(c | 32);
      if (special === void 0) {
        this.state = State.InTagName;
      } else {
        this.isSpecial = true;
        this.currentSequence = special;
        this.sequenceIndex = 3;
        this.state = State.SpecialStartSequence;
      }
    } else if (c === CharCodes2.Slash) {
      this.state = State.BeforeClosingTagName;
    } else {
      this.state = State.Text;
      this.stateText(c);
    }
  }
  stateInTagName(c) {
    if (isEndOfTagSection(c)) {
      this.cbs.onopentagname(this.sectionStart, this.index);
      this.sectionStart = -1;
      this.state = State.BeforeAttributeName;
      this.stateBeforeAttributeName(c);
    }
  }
  stateBeforeClosingTagName(c) {
    if (isWhitespace(c)) {
      if (this.xmlMode) {
      } else {
        this.state = State.InSpecialComment;
        this.sectionStart = this.index;
      }
    } else if (c === CharCodes2.Gt) {
      this.state = State.Text;
      if (!this.xmlMode) {
        this.sectionStart = this.index + 1;
      }
    } else {
      this.state = this.isTagStartChar(c) ? State.InClosingTagName : State.InSpecialComment;
      this.sectionStart = this.index;
    }
  }
  stateInClosingTagName(c) {
    if (isEndOfTagSection(c)) {
      this.cbs.onclosetag(this.sectionStart, this.index);
      this.sectionStart = -1;
      this.state = State.AfterClosingTagName;
      this.stateAfterClosingTagName(c);
    }
  }
  stateAfterClosingTagName(c) {
    if (c === CharCodes2.Gt || this.fastForwardTo(CharCodes2.Gt)) {
      this.state = State.Text;
      this.sectionStart = this.index + 1;
    }
  }
  stateBeforeAttributeName(c) {
    if (c === CharCodes2.Gt) {
      this.cbs.onopentagend(this.index);
      this.enterTagBody();
      this.sectionStart = this.index + 1;
    } else if (c === CharCodes2.Slash) {
      this.state = State.InSelfClosingTag;
    } else if (!isWhitespace(c)) {
      this.state = State.InAttributeName;
      this.sectionStart = this.index;
    }
  }
  /**
   * Handle `/` before `>` in an opening tag.
   *
   * In HTML mode, text-only tags ignore the self-closing flag and still enter
   * their raw-text/RCDATA/plaintext state unless self-closing tags are being
   * recognized. In XML mode, or for ordinary tags, the tokenizer returns to
   * regular text parsing after emitting the self-closing callback.
   * @param c Current character code point.
   */
  stateInSelfClosingTag(c) {
    if (c === CharCodes2.Gt) {
      this.cbs.onselfclosingtag(this.index);
      this.sectionStart = this.index + 1;
      if (!this.recognizeSelfClosing) {
        this.enterTagBody();
        return;
      }
      this.state = State.Text;
      this.isSpecial = false;
      this.currentSequence = Sequences.Empty;
    } else if (!isWhitespace(c)) {
      this.state = State.BeforeAttributeName;
      this.stateBeforeAttributeName(c);
    }
  }
  stateInAttributeName(c) {
    if (c === CharCodes2.Eq || isEndOfTagSection(c)) {
      this.cbs.onattribname(this.sectionStart, this.index);
      this.sectionStart = this.index;
      this.state = State.AfterAttributeName;
      this.stateAfterAttributeName(c);
    }
  }
  stateAfterAttributeName(c) {
    if (c === CharCodes2.Eq) {
      this.state = State.BeforeAttributeValue;
    } else if (c === CharCodes2.Slash || c === CharCodes2.Gt) {
      this.cbs.onattribend(QuoteType.NoValue, this.sectionStart);
      this.sectionStart = -1;
      this.state = State.BeforeAttributeName;
      this.stateBeforeAttributeName(c);
    } else if (!isWhitespace(c)) {
      this.cbs.onattribend(QuoteType.NoValue, this.sectionStart);
      this.state = State.InAttributeName;
      this.sectionStart = this.index;
    }
  }
  stateBeforeAttributeValue(c) {
    if (c === CharCodes2.DoubleQuote) {
      this.state = State.InAttributeValueDq;
      this.sectionStart = this.index + 1;
    } else if (c === CharCodes2.SingleQuote) {
      this.state = State.InAttributeValueSq;
      this.sectionStart = this.index + 1;
    } else if (!isWhitespace(c)) {
      this.sectionStart = this.index;
      this.state = State.InAttributeValueNq;
      this.stateInAttributeValueNoQuotes(c);
    }
  }
  handleInAttributeValue(c, quote) {
    if (c === quote || !this.decodeEntities && this.fastForwardTo(quote)) {
      this.cbs.onattribdata(this.sectionStart, this.index);
      this.sectionStart = -1;
      this.cbs.onattribend(quote === CharCodes2.DoubleQuote ? QuoteType.Double : QuoteType.Single, this.index + 1);
      this.state = State.BeforeAttributeName;
    } else if (this.decodeEntities && c === CharCodes2.Amp) {
      this.startEntity();
    }
  }
  stateInAttributeValueDoubleQuotes(c) {
    this.handleInAttributeValue(c, CharCodes2.DoubleQuote);
  }
  stateInAttributeValueSingleQuotes(c) {
    this.handleInAttributeValue(c, CharCodes2.SingleQuote);
  }
  stateInAttributeValueNoQuotes(c) {
    if (isWhitespace(c) || c === CharCodes2.Gt) {
      this.cbs.onattribdata(this.sectionStart, this.index);
      this.sectionStart = -1;
      this.cbs.onattribend(QuoteType.Unquoted, this.index);
      this.state = State.BeforeAttributeName;
      this.stateBeforeAttributeName(c);
    } else if (this.decodeEntities && c === CharCodes2.Amp) {
      this.startEntity();
    }
  }
  /**
   * Distinguish between CDATA, declarations, HTML comments, and HTML bogus
   * comments after `<!`.
   *
   * In HTML mode, only real comments and doctypes stay on declaration paths;
   * everything else becomes a bogus comment terminated by the next `>`.
   * @param c Current character code point.
   */
  stateBeforeDeclaration(c) {
    if (c === CharCodes2.OpeningSquareBracket) {
      this.state = State.CDATASequence;
      this.sequenceIndex = 0;
    } else if (this.xmlMode) {
      this.state = c === CharCodes2.Dash ? State.BeforeComment : State.InDeclaration;
    } else if ((c | 32) === Sequences.Doctype[0]) {
      this.state = State.DeclarationSequence;
      this.currentSequence = Sequences.Doctype;
      this.sequenceIndex = 1;
    } else if (c === CharCodes2.Gt) {
      this.cbs.oncomment(this.sectionStart, this.index, 0);
      this.state = State.Text;
      this.sectionStart = this.index + 1;
    } else if (c === CharCodes2.Dash) {
      this.state = State.BeforeComment;
    } else {
      this.state = State.InSpecialComment;
    }
  }
  /**
   * Continue matching `doctype` after `<!d`.
   *
   * A full `doctype` match stays on the declaration path; any other name falls
   * back to an HTML bogus comment, which matches browser behavior for
   * non-doctype `<!...>` constructs.
   * @param c Current character code point.
   */
  stateDeclarationSequence(c) {
    if (this.sequenceIndex === this.currentSequence.length) {
      this.state = State.InDeclaration;
      this.stateInDeclaration(c);
    } else if ((c | 32) === this.currentSequence[this.sequenceIndex]) {
      this.sequenceIndex += 1;
    } else if (c === CharCodes2.Gt) {
      this.cbs.oncomment(this.sectionStart, this.index, 0);
      this.state = State.Text;
      this.sectionStart = this.index + 1;
    } else {
      this.state = State.InSpecialComment;
    }
  }
  stateInDeclaration(c) {
    if (c === CharCodes2.Gt || this.fastForwardTo(CharCodes2.Gt)) {
      this.cbs.ondeclaration(this.sectionStart, this.index);
      this.state = State.Text;
      this.sectionStart = this.index + 1;
    }
  }
  /**
   * XML processing instructions (`<?...?>`).
   *
   * In HTML mode `<?` is routed to `InSpecialComment` instead, so this
   * state is only reachable in XML mode.
   * @param c Current character code point.
   */
  stateInProcessingInstruction(c) {
    if (c === CharCodes2.Questionmark) {
      this.sequenceIndex = 1;
    } else if (c === CharCodes2.Gt && this.sequenceIndex === 1) {
      this.cbs.onprocessinginstruction(this.sectionStart, this.index - 1);
      this.sequenceIndex = 0;
      this.state = State.Text;
      this.sectionStart = this.index + 1;
    } else {
      this.sequenceIndex = Number(this.fastForwardTo(CharCodes2.Questionmark));
    }
  }
  stateBeforeComment(c) {
    if (c === CharCodes2.Dash) {
      this.state = State.InCommentLike;
      this.currentSequence = Sequences.CommentEnd;
      this.sequenceIndex = 0;
      this.sectionStart = this.index + 1;
    } else if (this.xmlMode) {
      this.state = State.InDeclaration;
    } else if (c === CharCodes2.Gt) {
      this.cbs.oncomment(this.sectionStart, this.index, 0);
      this.state = State.Text;
      this.sectionStart = this.index + 1;
    } else {
      this.state = State.InSpecialComment;
    }
  }
  stateInSpecialComment(c) {
    if (c === CharCodes2.Gt || this.fastForwardTo(CharCodes2.Gt)) {
      this.cbs.oncomment(this.sectionStart, this.index, 0);
      this.state = State.Text;
      this.sectionStart = this.index + 1;
    }
  }
  startEntity() {
    this.baseState = this.state;
    this.state = State.InEntity;
    this.entityStart = this.index;
    this.entityDecoder.startEntity(this.xmlMode ? DecodingMode.Strict : this.baseState === State.Text || this.baseState === State.InSpecialTag ? DecodingMode.Legacy : DecodingMode.Attribute);
  }
  stateInEntity() {
    const indexInBuffer = this.index - this.offset;
    const length = this.entityDecoder.write(this.buffer, indexInBuffer);
    if (length >= 0) {
      this.state = this.baseState;
      if (length === 0) {
        this.index -= 1;
      }
    } else {
      if (indexInBuffer < this.buffer.length && this.buffer.charCodeAt(indexInBuffer) === CharCodes2.Amp) {
        this.state = this.baseState;
        this.index -= 1;
        return;
      }
      this.index = this.offset + this.buffer.length - 1;
    }
  }
  /**
   * Remove data that has already been consumed from the buffer.
   */
  cleanup() {
    if (this.running && this.sectionStart !== this.index) {
      if (this.state === State.Text || this.state === State.InPlainText || this.state === State.InSpecialTag && this.sequenceIndex === 0) {
        this.cbs.ontext(this.sectionStart, this.index);
        this.sectionStart = this.index;
      } else if (this.state === State.InAttributeValueDq || this.state === State.InAttributeValueSq || this.state === State.InAttributeValueNq) {
        this.cbs.onattribdata(this.sectionStart, this.index);
        this.sectionStart = this.index;
      }
    }
  }
  shouldContinue() {
    return this.index < this.buffer.length + this.offset && this.running;
  }
  /**
   * Iterates through the buffer, calling the function corresponding to the current state.
   *
   * States that are more likely to be hit are higher up, as a performance improvement.
   */
  parse() {
    while (this.shouldContinue()) {
      const c = this.buffer.charCodeAt(this.index - this.offset);
      switch (this.state) {
        case State.Text: {
          this.stateText(c);
          break;
        }
        case State.InPlainText: {
          this.index = this.buffer.length + this.offset - 1;
          break;
        }
        case State.SpecialStartSequence: {
          this.stateSpecialStartSequence(c);
          break;
        }
        case State.InSpecialTag: {
          this.stateInSpecialTag(c);
          break;
        }
        case State.CDATASequence: {
          this.stateCDATASequence(c);
          break;
        }
        case State.DeclarationSequence: {
          this.stateDeclarationSequence(c);
          break;
        }
        case State.InAttributeValueDq: {
          this.stateInAttributeValueDoubleQuotes(c);
          break;
        }
        case State.InAttributeName: {
          this.stateInAttributeName(c);
          break;
        }
        case State.InCommentLike: {
          this.stateInCommentLike(c);
          break;
        }
        case State.InSpecialComment: {
          this.stateInSpecialComment(c);
          break;
        }
        case State.BeforeAttributeName: {
          this.stateBeforeAttributeName(c);
          break;
        }
        case State.InTagName: {
          this.stateInTagName(c);
          break;
        }
        case State.InClosingTagName: {
          this.stateInClosingTagName(c);
          break;
        }
        case State.BeforeTagName: {
          this.stateBeforeTagName(c);
          break;
        }
        case State.AfterAttributeName: {
          this.stateAfterAttributeName(c);
          break;
        }
        case State.InAttributeValueSq: {
          this.stateInAttributeValueSingleQuotes(c);
          break;
        }
        case State.BeforeAttributeValue: {
          this.stateBeforeAttributeValue(c);
          break;
        }
        case State.BeforeClosingTagName: {
          this.stateBeforeClosingTagName(c);
          break;
        }
        case State.AfterClosingTagName: {
          this.stateAfterClosingTagName(c);
          break;
        }
        case State.InAttributeValueNq: {
          this.stateInAttributeValueNoQuotes(c);
          break;
        }
        case State.InSelfClosingTag: {
          this.stateInSelfClosingTag(c);
          break;
        }
        case State.InDeclaration: {
          this.stateInDeclaration(c);
          break;
        }
        case State.BeforeDeclaration: {
          this.stateBeforeDeclaration(c);
          break;
        }
        case State.BeforeComment: {
          this.stateBeforeComment(c);
          break;
        }
        case State.InProcessingInstruction: {
          this.stateInProcessingInstruction(c);
          break;
        }
        case State.InEntity: {
          this.stateInEntity();
          break;
        }
      }
      this.index++;
    }
    this.cleanup();
  }
  finish() {
    if (this.state === State.InEntity) {
      this.entityDecoder.end();
      this.state = this.baseState;
    }
    this.handleTrailingData();
    this.cbs.onend();
  }
  handleTrailingCommentLikeData(endIndex) {
    if (this.state !== State.InCommentLike) {
      return false;
    }
    if (this.currentSequence === Sequences.CdataEnd) {
      if (this.xmlMode) {
        if (this.sectionStart < endIndex) {
          this.cbs.oncdata(this.sectionStart, endIndex, 0);
        }
      } else {
        const cdataStart = this.sectionStart - Sequences.Cdata.length - 1;
        this.cbs.oncomment(cdataStart, endIndex, 0);
      }
    } else {
      const offset = this.xmlMode ? 0 : Math.min(this.sequenceIndex, Sequences.CommentEnd.length - 1);
      this.cbs.oncomment(this.sectionStart, endIndex, offset);
    }
    return true;
  }
  handleTrailingMarkupDeclaration(endIndex) {
    if (this.xmlMode) {
      switch (this.state) {
        case State.InSpecialComment:
        case State.BeforeComment:
        case State.CDATASequence:
        case State.DeclarationSequence:
        case State.InDeclaration: {
          this.cbs.ontext(this.sectionStart, endIndex);
          return true;
        }
        default: {
          return false;
        }
      }
    }
    switch (this.state) {
      case State.BeforeDeclaration:
      case State.InSpecialComment:
      case State.BeforeComment:
      case State.CDATASequence: {
        this.cbs.oncomment(this.sectionStart, endIndex, 0);
        return true;
      }
      case State.DeclarationSequence: {
        if (this.sequenceIndex !== Sequences.Doctype.length) {
          this.cbs.oncomment(this.sectionStart, endIndex, 0);
        }
        return true;
      }
      case State.InDeclaration: {
        return true;
      }
      default: {
        return false;
      }
    }
  }
  /** Handle any trailing data. */
  handleTrailingData() {
    const endIndex = this.buffer.length + this.offset;
    if (this.handleTrailingCommentLikeData(endIndex) || this.handleTrailingMarkupDeclaration(endIndex)) {
      return;
    }
    if (this.sectionStart >= endIndex) {
      return;
    }
    switch (this.state) {
      case State.InTagName:
      case State.BeforeAttributeName:
      case State.BeforeAttributeValue:
      case State.AfterAttributeName:
      case State.InAttributeName:
      case State.InAttributeValueSq:
      case State.InAttributeValueDq:
      case State.InAttributeValueNq:
      case State.InClosingTagName: {
        break;
      }
      default: {
        this.cbs.ontext(this.sectionStart, endIndex);
      }
    }
  }
  emitCodePoint(cp, consumed) {
    if (this.baseState !== State.Text && this.baseState !== State.InSpecialTag) {
      if (this.sectionStart < this.entityStart) {
        this.cbs.onattribdata(this.sectionStart, this.entityStart);
      }
      this.sectionStart = this.entityStart + consumed;
      this.index = this.sectionStart - 1;
      this.cbs.onattribentity(cp);
    } else {
      if (this.sectionStart < this.entityStart) {
        this.cbs.ontext(this.sectionStart, this.entityStart);
      }
      this.sectionStart = this.entityStart + consumed;
      this.index = this.sectionStart - 1;
      this.cbs.ontextentity(cp, this.sectionStart);
    }
  }
};

// node_modules/htmlparser2/dist/Parser.js
var { fromCodePoint } = String;
var formTags = /* @__PURE__ */ new Set([
  "input",
  "option",
  "optgroup",
  "select",
  "button",
  "datalist",
  "textarea"
]);
var pTag = /* @__PURE__ */ new Set(["p"]);
var headingTags = /* @__PURE__ */ new Set(["h1", "h2", "h3", "h4", "h5", "h6", "p"]);
var tableSectionTags = /* @__PURE__ */ new Set(["thead", "tbody"]);
var ddtTags = /* @__PURE__ */ new Set(["dd", "dt"]);
var rtpTags = /* @__PURE__ */ new Set(["rt", "rp"]);
var openImpliesClose = /* @__PURE__ */ new Map([
  ["tr", /* @__PURE__ */ new Set(["tr", "th", "td"])],
  ["th", /* @__PURE__ */ new Set(["th"])],
  ["td", /* @__PURE__ */ new Set(["thead", "th", "td"])],
  ["body", /* @__PURE__ */ new Set(["head", "link", "script"])],
  ["a", /* @__PURE__ */ new Set(["a"])],
  ["li", /* @__PURE__ */ new Set(["li"])],
  ["p", pTag],
  ["h1", headingTags],
  ["h2", headingTags],
  ["h3", headingTags],
  ["h4", headingTags],
  ["h5", headingTags],
  ["h6", headingTags],
  ["select", formTags],
  ["input", formTags],
  ["output", formTags],
  ["button", formTags],
  ["datalist", formTags],
  ["textarea", formTags],
  ["option", /* @__PURE__ */ new Set(["option"])],
  ["optgroup", /* @__PURE__ */ new Set(["optgroup", "option"])],
  ["dd", ddtTags],
  ["dt", ddtTags],
  ["address", pTag],
  ["article", pTag],
  ["aside", pTag],
  ["blockquote", pTag],
  ["details", pTag],
  ["div", pTag],
  ["dl", pTag],
  ["fieldset", pTag],
  ["figcaption", pTag],
  ["figure", pTag],
  ["footer", pTag],
  ["form", pTag],
  ["header", pTag],
  ["hr", pTag],
  ["main", pTag],
  ["nav", pTag],
  ["ol", pTag],
  ["pre", pTag],
  ["section", pTag],
  ["table", pTag],
  ["ul", pTag],
  ["rt", rtpTags],
  ["rp", rtpTags],
  ["tbody", tableSectionTags],
  ["tfoot", tableSectionTags]
]);
var DOCUMENT_TYPE = "doctype";
var voidElements = /* @__PURE__ */ new Set([
  "area",
  "base",
  "basefont",
  "br",
  "col",
  "command",
  "embed",
  "frame",
  "hr",
  "img",
  "input",
  "isindex",
  "keygen",
  "link",
  "meta",
  "param",
  "source",
  "track",
  "wbr"
]);
var foreignContextElements = /* @__PURE__ */ new Set(["math", "svg"]);
var htmlIntegrationElements = /* @__PURE__ */ new Set([
  "mi",
  "mo",
  "mn",
  "ms",
  "mtext",
  "annotation-xml",
  "foreignObject",
  "desc",
  "title"
]);
var svgTagNameAdjustments = /* @__PURE__ */ new Map([
  ["altglyph", "altGlyph"],
  ["altglyphdef", "altGlyphDef"],
  ["altglyphitem", "altGlyphItem"],
  ["animatecolor", "animateColor"],
  ["animatemotion", "animateMotion"],
  ["animatetransform", "animateTransform"],
  ["clippath", "clipPath"],
  ["feblend", "feBlend"],
  ["fecolormatrix", "feColorMatrix"],
  ["fecomponenttransfer", "feComponentTransfer"],
  ["fecomposite", "feComposite"],
  ["feconvolvematrix", "feConvolveMatrix"],
  ["fediffuselighting", "feDiffuseLighting"],
  ["fedisplacementmap", "feDisplacementMap"],
  ["fedistantlight", "feDistantLight"],
  ["fedropshadow", "feDropShadow"],
  ["feflood", "feFlood"],
  ["fefunca", "feFuncA"],
  ["fefuncb", "feFuncB"],
  ["fefuncg", "feFuncG"],
  ["fefuncr", "feFuncR"],
  ["fegaussianblur", "feGaussianBlur"],
  ["feimage", "feImage"],
  ["femerge", "feMerge"],
  ["femergenode", "feMergeNode"],
  ["femorphology", "feMorphology"],
  ["feoffset", "feOffset"],
  ["fepointlight", "fePointLight"],
  ["fespecularlighting", "feSpecularLighting"],
  ["fespotlight", "feSpotLight"],
  ["fetile", "feTile"],
  ["feturbulence", "feTurbulence"],
  ["foreignobject", "foreignObject"],
  ["glyphref", "glyphRef"],
  ["lineargradient", "linearGradient"],
  ["radialgradient", "radialGradient"],
  ["textpath", "textPath"]
]);
var ForeignContext;
(function(ForeignContext2) {
  ForeignContext2[ForeignContext2["None"] = 0] = "None";
  ForeignContext2[ForeignContext2["Svg"] = 1] = "Svg";
  ForeignContext2[ForeignContext2["MathML"] = 2] = "MathML";
})(ForeignContext || (ForeignContext = {}));
var reNameEnd = /\s|\//;
var Parser = class {
  options;
  /** The start index of the last event. */
  startIndex = 0;
  /** The end index of the last event. */
  endIndex = 0;
  /**
   * Store the start index of the current open tag,
   * so we can update the start index for attributes.
   */
  openTagStart = 0;
  tagname = "";
  attribname = "";
  attribvalue = "";
  attribs = null;
  stack = [];
  foreignContext;
  cbs;
  lowerCaseTagNames;
  lowerCaseAttributeNames;
  recognizeSelfClosing;
  /** We are parsing HTML. Inverse of the `xmlMode` option. */
  htmlMode;
  tokenizer;
  buffers = [];
  bufferOffset = 0;
  /** The index of the last written buffer. Used when resuming after a `pause()`. */
  writeIndex = 0;
  /** Indicates whether the parser has finished running / `.end` has been called. */
  ended = false;
  constructor(cbs, options = {}) {
    this.options = options;
    this.cbs = cbs ?? {};
    this.htmlMode = !this.options.xmlMode;
    this.lowerCaseTagNames = options.lowerCaseTags ?? this.htmlMode;
    this.lowerCaseAttributeNames = options.lowerCaseAttributeNames ?? this.htmlMode;
    this.recognizeSelfClosing = options.recognizeSelfClosing ?? !this.htmlMode;
    this.tokenizer = new (options.Tokenizer ?? Tokenizer)(this.options, this);
    this.foreignContext = [ForeignContext.None];
    this.cbs.onparserinit?.(this);
  }
  // Tokenizer event handlers
  /**
   * @param start Start index for the current parser event.
   * @param endIndex End index for the current parser event.
   * @internal
   */
  ontext(start, endIndex) {
    const data = this.getSlice(start, endIndex);
    this.endIndex = endIndex - 1;
    this.cbs.ontext?.(data);
    this.startIndex = endIndex;
  }
  /**
   * @param cp Current Unicode code point.
   * @param endIndex End index for the current parser event.
   * @internal
   */
  ontextentity(cp, endIndex) {
    this.endIndex = endIndex - 1;
    this.cbs.ontext?.(fromCodePoint(cp));
    this.startIndex = endIndex;
  }
  /** @internal */
  isInForeignContext() {
    return this.foreignContext[0] !== ForeignContext.None;
  }
  /**
   * Checks if the current tag is a void element. Override this if you want
   * to specify your own additional void elements.
   * @param name Name of the pseudo selector.
   */
  isVoidElement(name) {
    return this.htmlMode && voidElements.has(name);
  }
  /**
   * Read a tag name from the buffer.
   *
   * When `lowerCaseTagNames` is enabled (the default in HTML mode), the name
   * is lowercased and may be adjusted for SVG casing or the `image` → `img`
   * alias.
   * @param start Start index of the tag name in the buffer.
   * @param endIndex End index of the tag name in the buffer.
   */
  readTagName(start, endIndex) {
    const name = this.lowerCaseTagNames ? this.getSlice(start, endIndex).toLowerCase() : this.getSlice(start, endIndex);
    if (!(this.lowerCaseTagNames && this.htmlMode)) {
      return name;
    }
    if (this.foreignContext[0] === ForeignContext.Svg) {
      return svgTagNameAdjustments.get(name) ?? name;
    }
    if (this.foreignContext.length > 1) {
      const adjusted = svgTagNameAdjustments.get(name);
      if (adjusted !== void 0 && this.stack.includes(adjusted)) {
        return adjusted;
      }
    }
    if (!this.isInForeignContext()) {
      return name === "image" ? "img" : name;
    }
    return name;
  }
  /**
   * @param start Start index for the current parser event.
   * @param endIndex End index for the current parser event.
   * @internal
   */
  onopentagname(start, endIndex) {
    this.endIndex = endIndex;
    this.emitOpenTag(this.readTagName(start, endIndex));
  }
  emitOpenTag(name) {
    this.openTagStart = this.startIndex;
    this.tagname = name;
    if (this.htmlMode && name === "form" && this.stack.includes("form")) {
      this.tagname = "";
      return;
    }
    const impliesClose = this.htmlMode && openImpliesClose.get(name);
    if (impliesClose) {
      while (this.stack.length > 0 && impliesClose.has(this.stack[0])) {
        this.popElement(true);
      }
    }
    if (!this.isVoidElement(name)) {
      this.stack.unshift(name);
      if (this.htmlMode) {
        if (name === "svg") {
          this.foreignContext.unshift(ForeignContext.Svg);
        } else if (name === "math") {
          this.foreignContext.unshift(ForeignContext.MathML);
        } else if (htmlIntegrationElements.has(name)) {
          this.foreignContext.unshift(ForeignContext.None);
        }
      }
    }
    this.cbs.onopentagname?.(name);
    if (this.cbs.onopentag)
      this.attribs = {};
  }
  endOpenTag(isImplied) {
    this.startIndex = this.openTagStart;
    if (this.attribs) {
      this.cbs.onopentag?.(this.tagname, this.attribs, isImplied);
      this.attribs = null;
    }
    if (this.cbs.onclosetag && this.isVoidElement(this.tagname)) {
      this.cbs.onclosetag(this.tagname, true);
    }
    this.tagname = "";
  }
  /**
   * @param endIndex End index for the current parser event.
   * @internal
   */
  onopentagend(endIndex) {
    this.endIndex = endIndex;
    this.endOpenTag(false);
    this.startIndex = endIndex + 1;
  }
  /**
   * @param start Start index for the current parser event.
   * @param endIndex End index for the current parser event.
   * @internal
   */
  onclosetag(start, endIndex) {
    this.endIndex = endIndex;
    const name = this.readTagName(start, endIndex);
    if (!this.isVoidElement(name)) {
      const pos = this.stack.indexOf(name);
      if (pos !== -1) {
        for (let index = 0; index < pos; index++) {
          this.popElement(true);
        }
        this.popElement(false);
      } else if (this.htmlMode && name === "p") {
        this.emitOpenTag("p");
        this.closeCurrentTag(true);
      }
    } else if (this.htmlMode && name === "br") {
      this.cbs.onopentagname?.("br");
      this.cbs.onopentag?.("br", {}, true);
      this.cbs.onclosetag?.("br", false);
    }
    this.startIndex = endIndex + 1;
  }
  /**
   * @param endIndex End index for the current parser event.
   * @internal
   */
  onselfclosingtag(endIndex) {
    this.endIndex = endIndex;
    if (this.recognizeSelfClosing || this.isInForeignContext()) {
      this.closeCurrentTag(false);
      this.startIndex = endIndex + 1;
    } else {
      this.onopentagend(endIndex);
    }
  }
  /**
   * Pop the top element off the stack, emit a close event, and maintain
   * the foreign context stack.
   * @param implied Whether this close is implied (not from an explicit end tag).
   */
  popElement(implied) {
    const element = this.stack.shift();
    if (this.htmlMode && (foreignContextElements.has(element) || htmlIntegrationElements.has(element))) {
      this.foreignContext.shift();
    }
    this.cbs.onclosetag?.(element, implied);
  }
  closeCurrentTag(isOpenImplied) {
    const name = this.tagname;
    this.endOpenTag(isOpenImplied);
    if (this.stack[0] === name) {
      this.popElement(!isOpenImplied);
    }
  }
  /**
   * @param start Start index for the current parser event.
   * @param endIndex End index for the current parser event.
   * @internal
   */
  onattribname(start, endIndex) {
    this.startIndex = start;
    const name = this.getSlice(start, endIndex);
    this.attribname = this.lowerCaseAttributeNames ? name.toLowerCase() : name;
  }
  /**
   * @param start Start index for the current parser event.
   * @param endIndex End index for the current parser event.
   * @internal
   */
  onattribdata(start, endIndex) {
    this.attribvalue += this.getSlice(start, endIndex);
  }
  /**
   * @param cp Current Unicode code point.
   * @internal
   */
  onattribentity(cp) {
    this.attribvalue += fromCodePoint(cp);
  }
  /**
   * @param quote Quote type used for the current attribute.
   * @param endIndex End index for the current parser event.
   * @internal
   */
  onattribend(quote, endIndex) {
    this.endIndex = endIndex;
    this.cbs.onattribute?.(this.attribname, this.attribvalue, quote === QuoteType.Double ? '"' : quote === QuoteType.Single ? "'" : quote === QuoteType.NoValue ? void 0 : null);
    if (this.attribs && !Object.hasOwn(this.attribs, this.attribname)) {
      this.attribs[this.attribname] = this.attribvalue;
    }
    this.attribvalue = "";
  }
  getInstructionName(value) {
    const index = value.search(reNameEnd);
    let name = index < 0 ? value : value.substr(0, index);
    if (this.lowerCaseTagNames) {
      name = name.toLowerCase();
    }
    return name;
  }
  /**
   * @param start Start index for the current parser event.
   * @param endIndex End index for the current parser event.
   * @internal
   */
  ondeclaration(start, endIndex) {
    this.endIndex = endIndex;
    const value = this.getSlice(start, endIndex);
    if (this.cbs.onprocessinginstruction) {
      const name = this.htmlMode ? this.lowerCaseTagNames ? DOCUMENT_TYPE : value.slice(0, DOCUMENT_TYPE.length) : this.getInstructionName(value);
      this.cbs.onprocessinginstruction(`!${name}`, `!${value}`);
    }
    this.startIndex = endIndex + 1;
  }
  /**
   * @param start Start index for the current parser event.
   * @param endIndex End index for the current parser event.
   * @internal
   */
  onprocessinginstruction(start, endIndex) {
    this.endIndex = endIndex;
    const value = this.getSlice(start, endIndex);
    if (this.cbs.onprocessinginstruction) {
      const name = this.getInstructionName(value);
      this.cbs.onprocessinginstruction(`?${name}`, `?${value}`);
    }
    this.startIndex = endIndex + 1;
  }
  /**
   * @param start Start index for the current parser event.
   * @param endIndex End index for the current parser event.
   * @param offset Offset applied when computing parser indices.
   * @internal
   */
  oncomment(start, endIndex, offset) {
    this.endIndex = endIndex;
    this.cbs.oncomment?.(this.getSlice(start, endIndex - offset));
    this.cbs.oncommentend?.();
    this.startIndex = endIndex + 1;
  }
  /**
   * @param start Start index for the current parser event.
   * @param endIndex End index for the current parser event.
   * @param offset Offset applied when computing parser indices.
   * @internal
   */
  oncdata(start, endIndex, offset) {
    this.endIndex = endIndex;
    const value = this.getSlice(start, endIndex - offset);
    if (!this.htmlMode || this.options.recognizeCDATA) {
      this.cbs.oncdatastart?.();
      this.cbs.ontext?.(value);
      this.cbs.oncdataend?.();
    } else if (this.isInForeignContext()) {
      this.cbs.ontext?.(value);
    } else {
      this.cbs.oncomment?.(`[CDATA[${value}]]`);
      this.cbs.oncommentend?.();
    }
    this.startIndex = endIndex + 1;
  }
  /** @internal */
  onend() {
    if (this.cbs.onclosetag) {
      this.endIndex = this.startIndex;
      for (let index = 0; index < this.stack.length; index++) {
        this.cbs.onclosetag(this.stack[index], true);
      }
    }
    this.cbs.onend?.();
  }
  /**
   * Resets the parser to a blank state, ready to parse a new HTML document
   */
  reset() {
    this.cbs.onreset?.();
    this.tokenizer.reset();
    this.tagname = "";
    this.attribname = "";
    this.attribvalue = "";
    this.attribs = null;
    this.stack.length = 0;
    this.startIndex = 0;
    this.endIndex = 0;
    this.cbs.onparserinit?.(this);
    this.buffers.length = 0;
    this.foreignContext.length = 0;
    this.foreignContext.unshift(ForeignContext.None);
    this.bufferOffset = 0;
    this.writeIndex = 0;
    this.ended = false;
  }
  /**
   * Resets the parser, then parses a complete document and
   * pushes it to the handler.
   * @param data Document to parse.
   */
  parseComplete(data) {
    this.reset();
    this.end(data);
  }
  getSlice(start, end) {
    if (start === end) {
      return "";
    }
    while (start - this.bufferOffset >= this.buffers[0].length) {
      this.shiftBuffer();
    }
    let slice = this.buffers[0].slice(start - this.bufferOffset, end - this.bufferOffset);
    while (end - this.bufferOffset > this.buffers[0].length) {
      this.shiftBuffer();
      slice += this.buffers[0].slice(0, end - this.bufferOffset);
    }
    return slice;
  }
  shiftBuffer() {
    this.bufferOffset += this.buffers[0].length;
    this.writeIndex--;
    this.buffers.shift();
  }
  /**
   * Parses a chunk of data and calls the corresponding callbacks.
   * @param chunk Chunk to parse.
   */
  write(chunk) {
    if (this.ended) {
      this.cbs.onerror?.(new Error(".write() after done!"));
      return;
    }
    this.buffers.push(chunk);
    if (this.tokenizer.running) {
      this.tokenizer.write(chunk);
      this.writeIndex++;
    }
  }
  /**
   * Parses the end of the buffer and clears the stack, calls onend.
   * @param chunk Optional final chunk to parse.
   */
  end(chunk) {
    if (this.ended) {
      this.cbs.onerror?.(new Error(".end() after done!"));
      return;
    }
    if (chunk)
      this.write(chunk);
    this.ended = true;
    this.tokenizer.end();
  }
  /**
   * Pauses parsing. The parser won't emit events until `resume` is called.
   */
  pause() {
    this.tokenizer.pause();
  }
  /**
   * Resumes parsing after `pause` was called.
   */
  resume() {
    this.tokenizer.resume();
    while (this.tokenizer.running && this.writeIndex < this.buffers.length) {
      this.tokenizer.write(this.buffers[this.writeIndex++]);
    }
    if (this.ended)
      this.tokenizer.end();
  }
};

// node_modules/domelementtype/dist/index.js
var ElementType;
(function(ElementType2) {
  ElementType2["Root"] = "root";
  ElementType2["Text"] = "text";
  ElementType2["Directive"] = "directive";
  ElementType2["Comment"] = "comment";
  ElementType2["Script"] = "script";
  ElementType2["Style"] = "style";
  ElementType2["Tag"] = "tag";
  ElementType2["CDATA"] = "cdata";
  ElementType2["Doctype"] = "doctype";
})(ElementType || (ElementType = {}));
function isTag(element) {
  return element.type === ElementType.Tag || element.type === ElementType.Script || element.type === ElementType.Style;
}
var Root = ElementType.Root;
var Text = ElementType.Text;
var Directive = ElementType.Directive;
var Comment = ElementType.Comment;
var Script = ElementType.Script;
var Style = ElementType.Style;
var Tag = ElementType.Tag;
var CDATA = ElementType.CDATA;
var Doctype = ElementType.Doctype;

// node_modules/domhandler/dist/node.js
var Node = class {
  /** Parent of the node */
  parent = null;
  /** Previous sibling */
  prev = null;
  /** Next sibling */
  next = null;
  /** The start index of the node. Requires `withStartIndices` on the handler to be `true. */
  startIndex = null;
  /** The end index of the node. Requires `withEndIndices` on the handler to be `true. */
  endIndex = null;
  // Read-write aliases for properties
  /**
   * Same as {@link parent}.
   * [DOM spec](https://dom.spec.whatwg.org)-compatible alias.
   */
  get parentNode() {
    return this.parent;
  }
  set parentNode(parent) {
    this.parent = parent;
  }
  /**
   * Same as {@link prev}.
   * [DOM spec](https://dom.spec.whatwg.org)-compatible alias.
   */
  get previousSibling() {
    return this.prev;
  }
  set previousSibling(previous) {
    this.prev = previous;
  }
  /**
   * Same as {@link next}.
   * [DOM spec](https://dom.spec.whatwg.org)-compatible alias.
   */
  get nextSibling() {
    return this.next;
  }
  set nextSibling(next) {
    this.next = next;
  }
  /**
   * Clone this node, and optionally its children.
   * @param recursive Clone child nodes as well.
   * @returns A clone of the node.
   */
  cloneNode(recursive = false) {
    return cloneNode(this, recursive);
  }
};
var DataNode = class extends Node {
  data;
  /**
   * @param data The content of the data node
   */
  constructor(data) {
    super();
    this.data = data;
  }
  /**
   * Same as {@link data}.
   * [DOM spec](https://dom.spec.whatwg.org)-compatible alias.
   */
  get nodeValue() {
    return this.data;
  }
  set nodeValue(data) {
    this.data = data;
  }
};
var Text2 = class extends DataNode {
  type = ElementType.Text;
  get nodeType() {
    return 3;
  }
};
var Comment2 = class extends DataNode {
  type = ElementType.Comment;
  get nodeType() {
    return 8;
  }
};
var ProcessingInstruction = class extends DataNode {
  type = ElementType.Directive;
  name;
  constructor(name, data) {
    super(data);
    this.name = name;
  }
  get nodeType() {
    return 1;
  }
  /** If this is a doctype, the document type name (parse5 only). */
  "x-name";
  /** If this is a doctype, the document type public identifier (parse5 only). */
  "x-publicId";
  /** If this is a doctype, the document type system identifier (parse5 only). */
  "x-systemId";
};
var NodeWithChildren = class extends Node {
  children;
  /**
   * @param children Children of the node. Only certain node types can have children.
   */
  constructor(children) {
    super();
    this.children = children;
  }
  // Aliases
  /** First child of the node. */
  get firstChild() {
    return this.children[0] ?? null;
  }
  /** Last child of the node. */
  get lastChild() {
    return this.children.length > 0 ? this.children[this.children.length - 1] : null;
  }
  /**
   * Same as {@link children}.
   * [DOM spec](https://dom.spec.whatwg.org)-compatible alias.
   */
  get childNodes() {
    return this.children;
  }
  set childNodes(children) {
    this.children = children;
  }
};
var CDATA2 = class extends NodeWithChildren {
  type = ElementType.CDATA;
  get nodeType() {
    return 4;
  }
};
var Document = class extends NodeWithChildren {
  type = ElementType.Root;
  get nodeType() {
    return 9;
  }
};
var Element = class extends NodeWithChildren {
  name;
  attribs;
  type;
  /**
   * @param name Name of the tag, eg. `div`, `span`.
   * @param attribs Object mapping attribute names to attribute values.
   * @param children Children of the node.
   * @param type Node type used for the new node instance.
   */
  constructor(name, attribs, children = [], type = name === "script" ? ElementType.Script : name === "style" ? ElementType.Style : ElementType.Tag) {
    super(children);
    this.name = name;
    this.attribs = attribs;
    this.type = type;
  }
  get nodeType() {
    return 1;
  }
  // DOM Level 1 aliases
  /**
   * Same as {@link name}.
   * [DOM spec](https://dom.spec.whatwg.org)-compatible alias.
   */
  get tagName() {
    return this.name;
  }
  set tagName(name) {
    this.name = name;
  }
  get attributes() {
    return Object.keys(this.attribs).map((name) => ({
      name,
      value: this.attribs[name],
      namespace: this["x-attribsNamespace"]?.[name],
      prefix: this["x-attribsPrefix"]?.[name]
    }));
  }
  /** Element namespace (parse5 only). */
  namespace;
  /** Element attribute namespaces (parse5 only). */
  "x-attribsNamespace";
  /** Element attribute namespace-related prefixes (parse5 only). */
  "x-attribsPrefix";
};
function isTag2(node2) {
  return isTag(node2);
}
function isCDATA(node2) {
  return node2.type === ElementType.CDATA;
}
function isText(node2) {
  return node2.type === ElementType.Text;
}
function isComment(node2) {
  return node2.type === ElementType.Comment;
}
function isDirective(node2) {
  return node2.type === ElementType.Directive;
}
function isDocument(node2) {
  return node2.type === ElementType.Root;
}
function hasChildren(node2) {
  return Object.hasOwn(node2, "children");
}
function cloneNode(node2, recursive = false) {
  let result;
  if (isText(node2)) {
    result = new Text2(node2.data);
  } else if (isComment(node2)) {
    result = new Comment2(node2.data);
  } else if (isTag2(node2)) {
    const children = recursive ? cloneChildren(node2.children) : [];
    const clone = new Element(node2.name, { ...node2.attribs }, children);
    for (const child of children) {
      child.parent = clone;
    }
    if (node2.namespace != null) {
      clone.namespace = node2.namespace;
    }
    if (node2["x-attribsNamespace"]) {
      clone["x-attribsNamespace"] = { ...node2["x-attribsNamespace"] };
    }
    if (node2["x-attribsPrefix"]) {
      clone["x-attribsPrefix"] = { ...node2["x-attribsPrefix"] };
    }
    result = clone;
  } else if (isCDATA(node2)) {
    const children = recursive ? cloneChildren(node2.children) : [];
    const clone = new CDATA2(children);
    for (const child of children) {
      child.parent = clone;
    }
    result = clone;
  } else if (isDocument(node2)) {
    const children = recursive ? cloneChildren(node2.children) : [];
    const clone = new Document(children);
    for (const child of children) {
      child.parent = clone;
    }
    if (node2["x-mode"]) {
      clone["x-mode"] = node2["x-mode"];
    }
    result = clone;
  } else if (isDirective(node2)) {
    const instruction = new ProcessingInstruction(node2.name, node2.data);
    if (node2["x-name"] != null) {
      instruction["x-name"] = node2["x-name"];
      instruction["x-publicId"] = node2["x-publicId"];
      instruction["x-systemId"] = node2["x-systemId"];
    }
    result = instruction;
  } else {
    throw new Error(`Not implemented yet: ${node2.type}`);
  }
  result.startIndex = node2.startIndex;
  result.endIndex = node2.endIndex;
  if (node2.sourceCodeLocation != null) {
    result.sourceCodeLocation = node2.sourceCodeLocation;
  }
  return result;
}
function cloneChildren(childs) {
  const children = childs.map((child) => cloneNode(child, true));
  for (let index = 1; index < children.length; index++) {
    children[index].prev = children[index - 1];
    children[index - 1].next = children[index];
  }
  return children;
}

// node_modules/domhandler/dist/index.js
var defaultOptions = {
  withStartIndices: false,
  withEndIndices: false,
  xmlMode: false
};
var DomHandler = class {
  /** The elements of the DOM */
  dom = [];
  /** The root element for the DOM */
  root = new Document(this.dom);
  /** Called once parsing has completed. */
  callback;
  /** Settings for the handler. */
  options;
  /** Callback whenever a tag is closed. */
  elementCB;
  /** Indicated whether parsing has been completed. */
  done = false;
  /** Stack of open tags. */
  tagStack = [this.root];
  /** A data node that is still being written to. */
  lastNode = null;
  /** Reference to the parser instance. Used for location information. */
  parser = null;
  /**
   * @param callback Called once parsing has completed.
   * @param options Settings for the handler.
   * @param elementCB Callback whenever a tag is closed.
   */
  constructor(callback, options, elementCB) {
    if (typeof options === "function") {
      elementCB = options;
      options = defaultOptions;
    }
    if (typeof callback === "object") {
      options = callback;
      callback = void 0;
    }
    this.callback = callback ?? null;
    this.options = options ?? defaultOptions;
    this.elementCB = elementCB ?? null;
  }
  onparserinit(parser) {
    this.parser = parser;
  }
  // Resets the handler back to starting state
  onreset() {
    this.dom = [];
    this.root = new Document(this.dom);
    this.done = false;
    this.tagStack = [this.root];
    this.lastNode = null;
    this.parser = null;
  }
  // Signals the handler that parsing is done
  onend() {
    if (this.done)
      return;
    this.done = true;
    this.parser = null;
    this.handleCallback(null);
  }
  onerror(error) {
    this.handleCallback(error);
  }
  onclosetag() {
    this.lastNode = null;
    const element = this.tagStack.pop();
    if (this.options.withEndIndices && this.parser) {
      element.endIndex = this.parser.endIndex;
    }
    if (this.elementCB)
      this.elementCB(element);
  }
  onopentag(name, attribs) {
    const type = this.options.xmlMode ? ElementType.Tag : void 0;
    const element = new Element(name, attribs, void 0, type);
    this.addNode(element);
    this.tagStack.push(element);
  }
  ontext(data) {
    const { lastNode } = this;
    if (lastNode && lastNode.type === ElementType.Text) {
      lastNode.data += data;
      if (this.options.withEndIndices && this.parser) {
        lastNode.endIndex = this.parser.endIndex;
      }
    } else {
      const node2 = new Text2(data);
      this.addNode(node2);
      this.lastNode = node2;
    }
  }
  oncomment(data) {
    if (this.lastNode && this.lastNode.type === ElementType.Comment) {
      this.lastNode.data += data;
      return;
    }
    const node2 = new Comment2(data);
    this.addNode(node2);
    this.lastNode = node2;
  }
  oncommentend() {
    this.lastNode = null;
  }
  oncdatastart() {
    const text3 = new Text2("");
    const node2 = new CDATA2([text3]);
    this.addNode(node2);
    text3.parent = node2;
    this.lastNode = text3;
  }
  oncdataend() {
    this.lastNode = null;
  }
  onprocessinginstruction(name, data) {
    const node2 = new ProcessingInstruction(name, data);
    this.addNode(node2);
  }
  handleCallback(error) {
    if (typeof this.callback === "function") {
      this.callback(error, this.dom);
    } else if (error) {
      throw error;
    }
  }
  addNode(node2) {
    const parent = this.tagStack[this.tagStack.length - 1];
    const previousSibling = parent.children[parent.children.length - 1];
    if (this.options.withStartIndices && this.parser) {
      node2.startIndex = this.parser.startIndex;
    }
    if (this.options.withEndIndices && this.parser) {
      node2.endIndex = this.parser.endIndex;
    }
    parent.children.push(node2);
    if (previousSibling) {
      node2.prev = previousSibling;
      previousSibling.next = node2;
    }
    node2.parent = parent;
    this.lastNode = null;
  }
};

// node_modules/domutils/dist/index.js
var dist_exports3 = {};
__export(dist_exports3, {
  DocumentPosition: () => DocumentPosition,
  append: () => append2,
  appendChild: () => appendChild,
  compareDocumentPosition: () => compareDocumentPosition,
  existsOne: () => existsOne,
  filter: () => filter,
  find: () => find,
  findAll: () => findAll,
  findOne: () => findOne,
  getAttributeValue: () => getAttributeValue,
  getChildren: () => getChildren,
  getElementById: () => getElementById,
  getElements: () => getElements,
  getElementsByClassName: () => getElementsByClassName,
  getElementsByTagName: () => getElementsByTagName,
  getElementsByTagType: () => getElementsByTagType,
  getFeed: () => getFeed,
  getInnerHTML: () => getInnerHTML,
  getName: () => getName,
  getOuterHTML: () => getOuterHTML,
  getParent: () => getParent,
  getSiblings: () => getSiblings,
  getText: () => getText,
  hasAttrib: () => hasAttrib,
  innerText: () => innerText,
  nextElementSibling: () => nextElementSibling,
  prepend: () => prepend,
  prependChild: () => prependChild,
  prevElementSibling: () => prevElementSibling,
  removeElement: () => removeElement,
  removeSubsets: () => removeSubsets,
  replaceElement: () => replaceElement,
  testElement: () => testElement,
  textContent: () => textContent,
  uniqueSort: () => uniqueSort
});

// node_modules/domutils/dist/querying.js
function filter(isMatch, node2, shouldRecurse = true, limit = Number.POSITIVE_INFINITY) {
  return find(isMatch, Array.isArray(node2) ? node2 : [node2], shouldRecurse, limit);
}
function find(isMatch, nodes, shouldRecurse, limit) {
  const result = [];
  if (limit <= 0)
    return result;
  if (!shouldRecurse) {
    const searchedNodes = Array.isArray(nodes) ? nodes : [nodes];
    for (let index = 0; index < searchedNodes.length; index++) {
      const node2 = searchedNodes[index];
      if (!isMatch(node2))
        continue;
      result.push(node2);
      if (--limit <= 0)
        break;
    }
    return result;
  }
  const nodeStack = [Array.isArray(nodes) ? nodes : [nodes]];
  const indexStack = [0];
  while (true) {
    const top = nodeStack.length - 1;
    if (indexStack[top] >= nodeStack[top].length) {
      if (indexStack.length === 1) {
        return result;
      }
      nodeStack.pop();
      indexStack.pop();
      continue;
    }
    const element = nodeStack[top][indexStack[top]++];
    if (isMatch(element)) {
      result.push(element);
      if (--limit <= 0)
        return result;
    }
    if (hasChildren(element) && element.children.length > 0) {
      indexStack.push(0);
      nodeStack.push(element.children);
    }
  }
}
function findOne(isMatch, nodes, shouldRecurse = true) {
  const searchedNodes = Array.isArray(nodes) ? nodes : [nodes];
  for (const node2 of searchedNodes) {
    if (isTag2(node2) && isMatch(node2))
      return node2;
    if (!(shouldRecurse && hasChildren(node2)))
      continue;
    const { children } = node2;
    if (children.length > 0) {
      const found2 = findOneNested(isMatch, children, 1);
      if (found2)
        return found2;
    }
  }
  return null;
}
function findOneNested(isMatch, nodes, depth) {
  if (depth > 256) {
    const root = nodes[Symbol.iterator]();
    const stack = [{ iterator: root, next: root.next }];
    let found2 = null;
    let failure;
    try {
      while (stack.length > 0) {
        const list = stack.pop();
        const next = Reflect.apply(list.next, list.iterator, []);
        if (next.done)
          continue;
        const node2 = next.value;
        stack.push(list);
        if (isTag2(node2) && isMatch(node2)) {
          found2 = node2;
          break;
        }
        if (!hasChildren(node2))
          continue;
        const { children } = node2;
        if (children.length > 0) {
          const iterator = children[Symbol.iterator]();
          stack.push({ iterator, next: iterator.next });
        }
      }
    } catch (error) {
      failure = { error };
    }
    while (stack.length > 0) {
      try {
        stack.pop()?.iterator.return?.();
      } catch (error) {
        failure ??= { error };
      }
    }
    if (failure)
      throw failure.error;
    return found2;
  }
  for (const node2 of nodes) {
    if (isTag2(node2) && isMatch(node2)) {
      return node2;
    }
    if (!hasChildren(node2))
      continue;
    const { children } = node2;
    if (children.length > 0) {
      const found2 = findOneNested(isMatch, children, depth + 1);
      if (found2)
        return found2;
    }
  }
  return null;
}
function existsOne(isMatch, nodes) {
  return findOne(isMatch, nodes) !== null;
}
function findAll(isMatch, nodes) {
  const result = [];
  const nodeStack = [Array.isArray(nodes) ? nodes : [nodes]];
  const indexStack = [0];
  while (true) {
    const top = nodeStack.length - 1;
    if (indexStack[top] >= nodeStack[top].length) {
      if (nodeStack.length === 1) {
        return result;
      }
      nodeStack.pop();
      indexStack.pop();
      continue;
    }
    const element = nodeStack[top][indexStack[top]++];
    if (isTag2(element) && isMatch(element))
      result.push(element);
    if (hasChildren(element) && element.children.length > 0) {
      indexStack.push(0);
      nodeStack.push(element.children);
    }
  }
}

// node_modules/domutils/dist/traversal.js
function getChildren(element) {
  return hasChildren(element) ? element.children : [];
}
function getParent(element) {
  return element.parent || null;
}
function getSiblings(element) {
  const parent = getParent(element);
  if (parent != null)
    return getChildren(parent);
  const siblings = [element];
  let { prev, next } = element;
  while (prev != null) {
    siblings.push(prev);
    ({ prev } = prev);
  }
  if (siblings.length > 1)
    siblings.reverse();
  while (next != null) {
    siblings.push(next);
    ({ next } = next);
  }
  return siblings;
}
function getAttributeValue(element, name) {
  const { attribs } = element;
  return attribs != null && Object.hasOwn(attribs, name) ? attribs[name] : void 0;
}
function hasAttrib(element, name) {
  const { attribs } = element;
  return attribs != null && Object.hasOwn(attribs, name) && attribs[name] != null;
}
function getName(element) {
  return element.name;
}
function nextElementSibling(element) {
  let { next } = element;
  while (next !== null && !isTag2(next))
    ({ next } = next);
  return next;
}
function prevElementSibling(element) {
  let { prev } = element;
  while (prev !== null && !isTag2(prev))
    ({ prev } = prev);
  return prev;
}

// node_modules/domutils/dist/legacy.js
var Checks = {
  tag_name(name) {
    if (typeof name === "function") {
      return (element) => isTag2(element) && name(element.name);
    }
    if (name === "*") {
      return isTag2;
    }
    return (element) => isTag2(element) && element.name === name;
  },
  tag_type(type) {
    if (typeof type === "function") {
      return (element) => type(element.type);
    }
    return (element) => element.type === type;
  },
  tag_contains(data) {
    if (typeof data === "function") {
      return (element) => isText(element) && data(element.data);
    }
    return (element) => isText(element) && element.data === data;
  }
};
function getAttribCheck(attrib, value) {
  if (typeof value === "function") {
    return (element) => isTag2(element) && /*
     * Absent attributes are passed as `undefined`, although the declared parameter type is `string`.
     * TODO(next major): Type the parameter of attribute predicates in `TestElementOpts` as `string | undefined`.
     */
    value(getAttributeValue(element, attrib));
  }
  return (element) => isTag2(element) && getAttributeValue(element, attrib) === value;
}
function combineFuncs(isFirstMatch, isSecondMatch) {
  return (element) => isFirstMatch(element) || isSecondMatch(element);
}
function compileTest(options) {
  const funcs = Object.entries(options).map(([key, value]) => Object.hasOwn(Checks, key) ? Checks[key](value) : getAttribCheck(key, value));
  return funcs.length === 0 ? null : funcs.reduce(combineFuncs);
}
function testElement(options, node2) {
  const test = compileTest(options);
  return test ? test(node2) : true;
}
function getElements(options, nodes, shouldRecurse, limit = Number.POSITIVE_INFINITY) {
  const test = compileTest(options);
  return test ? filter(test, nodes, shouldRecurse, limit) : [];
}
function getElementById(id, nodes, shouldRecurse = true) {
  if (!Array.isArray(nodes))
    nodes = [nodes];
  return findOne(getAttribCheck("id", id), nodes, shouldRecurse);
}
function getElementsByTagName(tagName, nodes, shouldRecurse = true, limit = Number.POSITIVE_INFINITY) {
  return filter(Checks["tag_name"](tagName), nodes, shouldRecurse, limit);
}
function getElementsByClassName(className, nodes, shouldRecurse = true, limit = Number.POSITIVE_INFINITY) {
  return filter(getAttribCheck("class", className), nodes, shouldRecurse, limit);
}
function getElementsByTagType(type, nodes, shouldRecurse = true, limit = Number.POSITIVE_INFINITY) {
  return filter(Checks["tag_type"](type), nodes, shouldRecurse, limit);
}

// node_modules/dom-serializer/node_modules/entities/dist/decode-codepoint.js
var c12 = [
  8364,
  0,
  8218,
  402,
  8222,
  8230,
  8224,
  8225,
  710,
  8240,
  352,
  8249,
  338,
  0,
  381,
  0,
  0,
  8216,
  8217,
  8220,
  8221,
  8226,
  8211,
  8212,
  732,
  8482,
  353,
  8250,
  339,
  0,
  382,
  376
];
function isInvalidCodePoint2(codePoint) {
  return codePoint === 0 || codePoint >= 55296 && codePoint <= 57343 || codePoint > 1114111;
}
function replaceCodePoint2(codePoint) {
  if (isInvalidCodePoint2(codePoint)) {
    return 65533;
  }
  if (codePoint >= 128 && codePoint <= 159) {
    return c12[codePoint - 128] || codePoint;
  }
  return codePoint;
}
function codePointToString2(codePoint) {
  return codePoint - 1 >>> 0 < 127 || codePoint - 160 >>> 0 < 55136 ? String.fromCharCode(codePoint) : String.fromCodePoint(replaceCodePoint2(codePoint));
}

// node_modules/dom-serializer/node_modules/entities/dist/generated/decode-data-html.js
var htmlDecodeData = ["Q=\xA8`p0AEligMPacutebrevecircyfrgravelphamacrndogonpfpplyFunctionringscrsigntildeumlBackslashrvwedcyecausernoullistafropfrevescrumpeqCHcyOPYacutepitalDifferentialDyleyscaronedilirconintdotedillanterDotfrhiircleDotMinusPlusTimeslockwiseContourIntegralseCurlyDoubleQuoteQuoteolonengruentinttourIntegralpfroductunterClockwiseContourIntegralrossscrupCapDDotrahdJcyScyZcyaggerrrshvcaronyeltafriacriticalAcuteDotubleAcuteGraveTildemondfferentialDopftDotEqualubleContourIntegralDotwnArrowLeftArrowRightArrowTeeongLeftArrowRightArrowRightArrowRightArrowTeeUpArrowDownArrowVerticalBarwnArrowBarUpArrowBreveLeftRightVectorTeeVectorVectorBarRightTeeVectorVectorBarTeeArrowarrowscrtrokENGTHacutecaronircydotfrgravelementmacrptySmallSquareVerySmallSquareogonpfpsilonqualTildeilibriumscrimtaumlxistsponentialEFcyfrilledSmallSquareVerySmallSquareopfrAlluriertrfscrGJcyTammadbrevecedilircydotfrgopfreaterEqualLessFullEqualGreaterLessSlantEqualTildescrtHARDcyacektcircfrilbertSpaceopfrizontalLinescrtrokumpDownHumpEqualIEcyJligOcyacutecircydotfrgravemacrginaryIpliesntegralrsectionvisibleCommaTimesogonpftascrtildeukcymlJcircyfropfscrercyukcyKHcyJcyappacedilyfropfscrLJcyTacutembdangplacetrfrrcaronedilyeftAngleBracketrrowBarRightArrowCeilingDoubleBracketwnTeeVectorVectorBarFloorRightArrowVectorTeeArrowVectorriangleBarEqualUpDownVectorTeeVectorVectorBarVectorBararrowrightarrowssEqualGreaterFullEqualGreaterLessSlantEqualTildefrleftarrowmidotongLeftArrowRightArrowRightArrowleftarrowrightarrowrightarrowpfwerLeftArrowRightArrowscrhtroktMapcyediumSpacellintrffrinusPlusopfscruNJcyacutecaronedilyegativeMediumSpaceThickSpacenSpaceVeryThinSpacestedGreaterGreaterLessLesswLinefroBreaknBreakingSpacepftCongruentupCapDoubleVerticalBarElementqualTildexistsGreaterEqualFullEqualGreaterLessSlantEqualTildeHumpDownHumpEqualLeftTriangleBarEqualssEqualGreaterLessSlantEqualTildeNestedGreaterGreaterLessLessPrecedesEqualSlantEqualReverseElementightTriangleBarEqualSquareSubsetEqualpersetEqualubsetEqualcceedsEqualSlantEqualTildepersetEqualTildeEqualFullEqualTildeVerticalBarscrtildeuOEligacutecircydblacfrgravemacregaicronopfpenCurlyDoubleQuoteQuoterscrlashtildemesumlverBarraceketParenthesisPartialDcyfrhiilusMinusoincareplanepfrecedesEqualSlantEqualTildeimeoductportionalscriQUOTfropfscrRBarrEGacutengrrtlcaronedilyeverseElementquilibriumUpEquilibriumfrhoightAngleBracketrrowBarLeftArrowCeilingDoubleBracketwnTeeVectorVectorBarFloorTeeArrowVectorriangleBarEqualUpDownVectorTeeVectorVectorBarVectorBararrowopfundImpliesrightarrowscrhuleDelayedSHCHcycyOFTcyacutecaronedilircyfrhortDownArrowLeftArrowRightArrowUpArrowigmamallCircleopfqrtuareIntersectionSubsetEqualpersetEqualUnionscrtarubsetEqualcceedsEqualSlantEqualTildehThatmpersetEqualsetTHORNRADESHcycyabucaronedilyfrhereforetaickSpacenSpaceildeEqualFullEqualTildeopfripleDotscrtrokUacuterrocirbrcyevecircydblacfrgravemacrnderBarraceketParenthesisionPlusogonpfpArrowBarDownArrowDownArrowEquilibriumTeeArrowarrowdownarrowperLeftArrowRightArrowsilonringscrtildeumlVDashbarcydashleerbarticalBarLineSeparatorTildeyThinSpacefropfscrvdashWcircedgefropfscrXfriopfscrYAcyIcyUcyacutecircyfropfscrumlZHcyacutecaronydoteroWidthSpacetafropfscraacutebrevecEdircuteyeligfrgravelefsymphphamacrlgpndanddslopevgelemsdaabcdefghrtvbdsphtzarrogonpfpEacireidosproxeqringscrtympeqtildeumlwconintintbNotackcongepsilonprimesimeqrveewedgebrktbrkcongydquoecausemptyvpsirnoutahweenfrigcapircupodotplustimessqcuptartriangledownupuplusveewedgekarowlacklozengesquaretriangledownleftrightnkk12434ocknequivotopfttomwtiexDLRlrHDUduULRlrVHLRhlrboxdLRlrhDUduminusplustimesuLRlrvHLRhlrprimerevevbarscremiimeolbhsubulletmpEeqcacutepandbrcupcapupdotsretoncapsronedilircupssmdotedilmptyvnterdotfrhcyeckmarkiirEceqlearrowleftrightdRSastcircdashefnintmidscirlubsuitoloneqmmatpfnlementxesngdotintpfrodysrrarrossscrubepetdotudarrlreprsclarrppbrcapcapupdotorsrarrmlyeqprecsuccveewedgerenvearrowleftrightveewedwconintintylctydArrHaraggerlethrrshvbkarowlaccaronydaggerrrotseqegltamptyvfishtrharlriamondsuitsegammasinvideontimesonxjcylcornropollarpfteqdotminusplussquareublebarwedgewnarrowdownarrowsharpoonleftrightrbkarowcornropscryoltroktdotrifuarrharwanglezcyigrarreDDototacutestercaronircolonydotefDotrgravesdotlinterslsdotmacrptysetvsp134ngspogonpfparsllussilonvqcircolonsimlantgtrlessualsestivDDvparslrDotarrscrdotimtahumlroxclistpectationonentialefallingdotseqcyemalefiligligligriligjliglatligtnsnofopfrallkvpartintrac123456823534584556878slownscrgElacutemmadpbrevecircydotelqqslantsccdotollesfrggimeljcylEajnEapproxeqqsimopfravescrimeltccirdotlParquestrapproxrrdoteqlessqlesslesssimvertneqqnEhArrairsplfmiltrdcyrcirwbarcirceartsuitlliprconfrksearowwarowoarrmthtokleftarrowrightarrowpfrbarscrlashtrokybullpheniacutecircyecyxclffrgraveiiintntnfinotajligmacrgelinepartthofpedncarefintieodottcalegersrcallarhkprodocygonpftaprodquestscrinEdotsvvtildeukcymljcircyfrmathopfscrercyukcykappavcedilyfrgreenhcyjcyopfscrlAarrrrtailBarrEgHaracuteemptyvgranmbdangdlepquorrbfsfshklpplsimtltailesbarrbrkracekkeslducaronedililubydcaquorrdharusharsheftarrowtailharpoondownupleftarrowsrightarrowsharpoonssquigarrowthreetimesgqqslantsccdotorgessapproxdoteqgtrqgtrgtrsimfishtloorrgEhardulblkjcylarrcornerhardtrimidotoustachenEapproxeqqsimoangrrbrkngleftarrowrightarrowmapstorightarrowoparrowleftrightparflustimeswastbarzengefparltrarrcornerhardmtrisaquocrhimegqbuortroktccirdothreeimeslarrquestrPariefurdsharuharvertneqqnEmDDotacrletesepstodownleftuprkercommaydasheasuredanglefrhoicrodastcirdotnusbdulcpdrnplusodelspfpscrtposultimapmapnGgtvLeftarrowrightarrowltvRightarrowVDashdashablacutengpEidosproxturalsbspumpecapronedilongdotupydasheArrarhkrowdotquivsearimxistsfrgEeqqslantssimtrhArrarrparisdvjcylArrEarrdreftarrowrightarrowqqslantsssimtriemidopftinEdotvabcnivabcparallelsltolintrcueeceqrArrarrcwightarrowtriesccueerhortmidparallelimeqmidparqsubepeubEeseteqqcceqpEeseteqqtglildelgrianglelefteqrightequmerospvDashHarrapdashgetinfinlArretrierArrtriesimwArrarhkrownearoSacutestcircydashblacivotsoldeligfcirrgonravethbarmintlarrcirrossinetmacregaicrondnusopfparerplusrarrderoffmigoforslopevscrlasholtildemesasumlvbarparallelsimltcyercntiodmilptenkfrhivmmatoneitchforkvlanckhkvusacirbcirdouemnsimtwomointintpfundrEapcueecapproxcurlyeqeqnapproxeqqsimsimimesnEapsimodfalarlinesurfptosimurelscriuncspqfrintopfprimescruaternionsintesteqotrAarrrrtailBarrHaraceutedicemptyvngdelequorrapbfscfshklpplsimtlwtailionalsbarrbrkracekkeslducaronedililubydcaldharquorshealinepartsctgfishtloorrhardulovightarrowtailharpoondownupleftarrowsharpoonsrightarrowssquigarrowthreetimesngsingdotseqlarrharmmoustachenmidoangrrbrkparflustimespargtpolintrarrsaquocrhqbuorthreeimesriefltriuluharxsacutebquocEaproncueedilircnEapsimpolintsimydotbeeArrarhkrowctmiswartminusnxtfrownharpchcyyortmidparallelyigmafvmdoteqgElEneplusrarrlarrmallsetminusshpeparslidletesoftcylbarpfpadesuitrqcapsupssubeseteqpesetequareffrarrscretmnmiletarftarfraightepsilonphinsubEdotedotmultnEeplusrarrseteqqneqqimubpccapproxcurlyeqeqnapproxeqqsimsimmngp123EdotsubedothsolublarrmultnEeplusseteqqneqqimubpwArrarhkrownwarzligtargetubrkcaronedilydotelrecfrhere4foretasymvickapproxsimnspkapsimornildemesbardntoeapbotcirforksaprimeradeiangledownlefteqqrighteqdoteminusplussbtimepeziumscryhcytrokwixtoheadleftarrowrightarrowuArrHaracuterrbrcyevecircydarrblacharfishtrgraveharlrblklcornerroptrimacrlogonpfparrowdownarrowharpoonleftrightlussihlonuparrowsrcornerropingtriscrtdotilderifuarrmlwanglevArrBarvDashangrtrepsilonkappanothingphiiroptorhosigmaubsetneqqpsetneqqthetariangleleftrightcydasheebareqlliprbartfrltrinsubpopfproprtriscrubnEepnEezigzagwcircedbargeqierpfropfpreathscrxcapircupdtrifrhArrarrilArrarrmapnisodotpflustimerArrarrscrqcupuplustriveewedgeyacuteycircyenfricyopfscrucymlzacutecaronydoteetrftafrhcyigrarropfscrwjnjC(D%D($(D'%$$ED($'$'$%$'%E$/D'$F%'D(D&#,%%&&$%$)%+%%$E$F$'$&$(#'D&$(%$&4%($(E'%&%($&$)%*$%$%$+)()')($:&5-($'($%*&&&/%%&)%@$'$F$%&&#%%)$&$&$&$(%%%&$(%$$%&%$E$2.&0,.(.(&'%.$F%$&&&(%6)&+*),---&*/1---)-.&)*+,).%*,&,*'('2+,+)1&'1,)2&'&*('($F%'#&D%D($(E&%$$&$ED($)$'%1(2$'%E$)$'((&+$&%%$%D&$(%-#&$E$3)2$F%'%+$&#'D$$'($$($(%&%$$&$E$$$F$./'*,***'*-*($F$$#)$'%$$'$%$.$&%/$&%'$.'(#'$'$&D(D'%$$&$%D($$%&&*%($%&('+%/,($'%E%%$&$($'E%#(%$$E$F$F%'$'#'$&$'$(%$$E$F$F#'D$$(%'%%%+%%$(%'%$$2(',&,-'*'0).+)1&'('-,)'&*(*)(*/&/('/),))/&')-&'('-%1','*'''-'($E$$%+$($/+-'-',+-'-%E%/(-$&%$%'$$#&$%$-%*$E$+$F$&$$#'$($(%'%$$5+-.)+0%5)+%($E$)%1%%%$&,'(&4&*''+H'(&*-(-L-J-'-M-(&O*H&/2F2((%*(***G*M*(&W,K&+.H.-&1'/3F3(&O2(.I4('H,(().H.-.H(I.(&(+(+,+(&.$FD($$#(D(D'%$$($ED($'%&%($F$6,($$$FE'D(&&D&$)('+&'.#+$%$E$%$$$+$/%%$$%)+(+-+(%&%(&*-%$F%$C'$E$&$F#(D%$(%%%%'%$(%'%$$$%/+-*0$%$%$3)'-&-,(*(0*.,)2&(((&+(+))*0&0((/*,*)0&().&(($&%-$-$&%$$-#)%%$($($$%'%'%&%$$E$0(,(-(*$'$-$F$&%')/))/(+)1()($F$&$%&&)(%)+(+-+(&(%$%$&(+(&&C($'$'%%$%%$$(%'%$$E$+&%%K&)$'(((,(($F$+$F%'C)%%''$'&&D'%$$($ED($'$*)',&(.%&('$'%E$)*&*,%,%.%&((%(%,%/(-%%'&$'$F$(D&#($&$%$'($$%%'&$'*+'+,+(&-$E$F$F$(#($'$E$F$F#F$$$F$F#'$&$&D($'%$$E$F$F$&#'$($(%$$&$0%%$%$&$FC)$($$%D%$E&E&%$D'$$%DD($)&%%&$'&%E$$%&&&$&(&$%$&$&%&&)%*$*$*$*$*$*$*$&%(%*$&&'$&'$'%E$$%$%'%$%%%%%')%D'$F%$%&(%D(D&$*%&#'$*'*'('&*%%'&&)%$&''$'%$$'$()$%(%&%'%%&$&'$E$('&'%&''''(&('&&/.%&(&&&($($.()(+0'0'0(&%%&'$&%%&$E&G%%$F%$&&%'%&'$'$'$&$'$'$'$'$&%'$'$'$&$'$'$'$'$'$'$&&&%'$'$'$&$'$'$'$'$&(&'&(&%'$'$'$&$'$'$'$'$'$'$$($'E'$F%&%%'$%%'$''$&'%%%'$'$($#)%$&&&(&&'%&&&D%&&%$'&&E'%&%&(%$&D'%(E%'($E$&%&('%$$%&$&$'%'..()%*$*&*'*'&$&(&&&'$'(&$'($)$%&($&$'%'))&%%'&&&%E&&F$'%$'%&$F%%'$&$'$$'$))$%&&%%')$%$&(&&'%&&&%&D%')$&+*'(&((F&&.-(%&%&$*%&$(#'$&$(%'%%%%'$$)%&$(%$$$%(&%%(D%%&%($(%D$''$$&'&*''$%$%(%&%$F&)*&&$&$(&&$(%E%$&%(&&(&'&)%/%*'-'..($*%'&&$F&$%%%'$'%%'$$'%&$)$&%)#(%%D(%'$(%%G$%'%$$&$$$'%D$$E'%$&&$$%)%$%$&&$'%&(&($%%'%($$%%%$'%E$&'%%&%%'&'$$(&'%&&**'%'&&&%(%%)$'%&$&%&%%$%E$D&%%$&%&%,&,#0$%$($(%&&&%D$'$G$&%&%&$&$F%'&$'$$*D(($H$($($($'%($G%($($'%'%($'%&%%&$F#%%$$(%&($%$$($'%$$&$$%$%$&$&(%$&%&&)$*$&D'%$E$$%$$'$&$$%$%$%$$%%%''%$&$'$%&$F$'$&%%'$'$D$%%&%%&%'%(%*'%&&&)((&'&&$K%E#'$(%%%'%'&$'&'$$&$'$()&%'%'$E$*&($'%'%.'-%E%'$F%'%'$(%'C)$$E&%$$&E&$%%DD($$%'&%%'%&$'$'&%''''&%%%%&$$%'%&(&%'%$&&&(''&(&'$&%&%E%%$'D($F%%'$'&'$($'$$$%'$'E%#(%$$E$'$F$F%'$'#(($$(%$$E$($&$&$F$F#(%%%'$'$$%$$&$(%)%'%'%%'$'%%$E&%%'$(%'%'%'%'%'&'%%$&&&$'D$'%&%'($&%'&)$$(%'&%%%%$$&%&($%(&(%%$$%*,''..%'-'-1$,+,-'-%$%$&$&(%$&%&&)$*$&D'%&*'&'()''&'&$(%'%D$$%$$''$($%&$&$$%&%)%'%&$(%')'$%%%''%$&$'$%&$'&%%&%.+-')'-%.,(%&&D&&%(%'&&%$&'&$$&'%$'%)%&($%$%&$(%E%$%%'$'$%%&%($%'D$%%&%%&%'%'%'%(%'&$'$'$$*&'$K%E#(D&%%&$'&%$&&)')')%%'$(%$$'$/$E$%D'%$&&&&F&%&($($)$$&%%$($(%E$$$F%'$$%)%&#F%D&D$,(-%D%D&D$-$(%'$'%'%E%$&D&E&%&'%&(%*$D&%F(D$&&&%'%&(F%%%$$'$$%&%''$(%%F%'%'&E%')$$E$E%$&$'D'H&D%&%$&$$'%&%&$$%$&$%$$&$'%D%&%%%$&*(-&$'D'H&D'$%&%$&%($$&$FE$&%(D(F(%)$)$&%(%)$)$$&'('E'D%(%$&&&D'$(E$'%&(D(D%,%&($$%&&&D&D%*)+%%'$($%&%&%((%%%'D'$'F*%,D&%(E&$'D'$'F*%,D$&E'%%%.0%,(1%$$%$&&&%$(%'%E%'%E&D%(%'&D&D'F%'&G%F$'%''$(%%'#%D(%%$&G$%$$'%'%%%%%'$'$'%D$&E'%$$'%$$&$'%&&'%&%$$'%&%(&$&&$F$&%&%&$$%&%$&%(%F$F$%'%%%(%$$&E'%%D(&&)%D&$'#&F$''&&'$&$$%$(&&&&&$&'$E$%&$%'%&$$%*%$$()$'%%%'''$'&'%($'$G%'&'&$$$*%EE&$$%$%%%&%$&$')'*'%'*(&(&'&%&($%%&%&&%%&(''''&$'%%&%'$F%$$(#F$&$F$($F$-'&%&(%E%#(%%%'$'$&$F&&%&%)%%'$'$'%E&%%'%'$(%'$'%'%'%'%'&'%'$%'&%('$'%&%'($&%'&)$$(%'&%%%%$$&%(%&($%%$&'&'''$%%E$$(%'%D$''$($%$&$$,-'(./%(-,+(.(-(-%%%-$'%&%$$()'$'$'&%%&%&&D&&%($&'%%)$'$(%E%$%%&%($$(%'%%'$'$''$)$$#)$'$$%$%%&&%&%$&&%&%%&%&&%)%&%$$&'$'$$'%''$(%E%%%%'%)'$%%$E&&$'%'&$%)(+E$$'($($%$&&&$'$&$'$&$'$&%&'&'$'$/&&%)%%&%%$&$'D$(%$&$'%%E$()&&$$'(D&%(D%&($(&+%'$($(&+%%$&&($&$$'$F%'%'%'$&'$%0+&&%$%&$&&&$'&&'&%'$&'&'&&)%+$)&,$'%'%($%%')'*'%'*(&(&'&%$%%%$F$F$F$&$&&'&&$'&&'(%&'&'&%'$&'&&)%+$)&,$'%'%($$'%''$(%%'D'#)%$$&$(%'%$$&$($E$(('&%(&($%,(&&&%&&&E&$'E&($)%($%%$&%$&&&&&D'&%%$($'%)+'+'/%+$+(0%&&&$&(&'&%&'%)$F&$%&%'$'%1*-#'$&D(%%$'&&D'%$$'%'%&$(%DD($''$%&$()%&&%&$'E$$'%E$)%,%.,(%&%%'$'&%+$()%&&%&%&$F$'%'%%'$$'E%$)#'$&'$$'$(%+&(&*&&'$'(&$'%&('K/D(J/D&('..($%$'$%&&&%%'%'&$$E$'$G'D$F$'$'$F%G(D&F(D$)#($(&%($%'$E$F$$$$%'$F#'%&%%$'$E$'%&$$$'%&$&$&$'%E&&%'$'%&$F%'$(%&$&$(C)&$$'%$D%$E$&$F$F$&E%#)$(%$$&$(%%$E$&$)$F$F$%%%0@0000H8H40H000047P00P@001000@0B0HP@:H9T8P000LB8d@800@I0<110000QQ8400P10030005940@410020000Q02000@0200000@P0101@8000440400000000808000000000@00000000P`0000000040400@0004<000000000008000030000000000P020T400020@0@00000000000000000000000000P0000000400400000400220080000100000000000000000P000000000000P000000@00402000000000@00000000000000000000040000000000000", '\xC6&\xC1\u0102\xC2\u0410\u{1D504}\xC0\u0391\u0100\u2A53\u0104\u{1D538}\u2061\xC5\u{1D49C}\u2254\xC3\xC4\u2216\u2AE7\u2306\u0411\u2235\u212C\u0392\u{1D505}\u{1D539}\u02D8\u212C\u224E\u0427\xA9\u0106\u22D2\u2145\u212D\u010C\xC7\u0108\u2230\u010A\xB8\xB7\u212D\u03A7\u2299\u2296\u2295\u2297\u2232\u201D\u2019\u2237\u2A74\u2261\u222F\u222E\u2102\u2210\u2233\u2A2F\u{1D49E}\u22D3\u224D\u2145\u2911\u0402\u0405\u040F\u2021\u21A1\u2AE4\u010E\u0414\u2207\u0394\u{1D507}\xB4\u02D9\u02DD`\u02DC\u22C4\u2146\u{1D53B}\xA8\u20DC\u2250\u222F\xA8\u21D3\u21D0\u21D4\u2AE4\u27F8\u27FA\u27F9\u21D2\u22A8\u21D1\u21D5\u2225\u2193\u2913\u21F5\u0311\u2950\u295E\u21BD\u2956\u295F\u21C1\u2957\u22A4\u21A7\u21D3\u{1D49F}\u0110\u014A\xD0\xC9\u011A\xCA\u042D\u0116\u{1D508}\xC8\u2208\u0112\u25FB\u25AB\u0118\u{1D53C}\u0395\u2A75\u2242\u21CC\u2130\u2A73\u0397\xCB\u2203\u2147\u0424\u{1D509}\u25FC\u25AA\u{1D53D}\u2200\u2131\u2131\u0403>\u0393\u03DC\u011E\u0122\u011C\u0413\u0120\u{1D50A}\u22D9\u{1D53E}\u2265\u22DB\u2267\u2AA2\u2277\u2A7E\u2273\u{1D4A2}\u226B\u042A\u02C7^\u0124\u210C\u210B\u210D\u2500\u210B\u0126\u224E\u224F\u0415\u0132\u0401\xCD\xCE\u0418\u0130\u2111\xCC\u2111\u012A\u2148\u21D2\u222C\u222B\u22C2\u2063\u2062\u012E\u{1D540}\u0399\u2110\u0128\u0406\xCF\u0134\u0419\u{1D50D}\u{1D541}\u{1D4A5}\u0408\u0404\u0425\u040C\u039A\u0136\u041A\u{1D50E}\u{1D542}\u{1D4A6}\u0409<\u0139\u039B\u27EA\u2112\u219E\u013D\u013B\u041B\u27E8\u2190\u21E4\u21C6\u2308\u27E6\u2961\u21C3\u2959\u230A\u2194\u294E\u22A3\u21A4\u295A\u22B2\u29CF\u22B4\u2951\u2960\u21BF\u2958\u21BC\u2952\u21D0\u21D4\u22DA\u2266\u2276\u2AA1\u2A7D\u2272\u{1D50F}\u22D8\u21DA\u013F\u27F5\u27F7\u27F6\u27F8\u27FA\u27F9\u{1D543}\u2199\u2198\u2112\u21B0\u0141\u226A\u2905\u041C\u205F\u2133\u{1D510}\u2213\u{1D544}\u2133\u039C\u040A\u0143\u0147\u0145\u041D\u200B\u200B\u200B\u200B\u226B\u226A\n\u{1D511}\u2060\xA0\u2115\u2AEC\u2262\u226D\u2226\u2209\u2260\u2242\u0338\u2204\u226F\u2271\u2267\u0338\u226B\u0338\u2279\u2A7E\u0338\u2275\u224E\u0338\u224F\u0338\u22EA\u29CF\u0338\u22EC\u226E\u2270\u2278\u226A\u0338\u2A7D\u0338\u2274\u2AA2\u0338\u2AA1\u0338\u2280\u2AAF\u0338\u22E0\u220C\u22EB\u29D0\u0338\u22ED\u228F\u0338\u22E2\u2290\u0338\u22E3\u2282\u20D2\u2288\u2281\u2AB0\u0338\u22E1\u227F\u0338\u2283\u20D2\u2289\u2241\u2244\u2247\u2249\u2224\u{1D4A9}\xD1\u039D\u0152\xD3\xD4\u041E\u0150\u{1D512}\xD2\u014C\u03A9\u039F\u{1D546}\u201C\u2018\u2A54\u{1D4AA}\xD8\xD5\u2A37\xD6\u203E\u23DE\u23B4\u23DC\u2202\u041F\u{1D513}\u03A6\u03A0\xB1\u210C\u2119\u2ABB\u227A\u2AAF\u227C\u227E\u2033\u220F\u2237\u221D\u{1D4AB}\u03A8"\u{1D514}\u211A\u{1D4AC}\u2910\xAE\u0154\u27EB\u21A0\u2916\u0158\u0156\u0420\u211C\u220B\u21CB\u296F\u211C\u03A1\u27E9\u2192\u21E5\u21C4\u2309\u27E7\u295D\u21C2\u2955\u230B\u22A2\u21A6\u295B\u22B3\u29D0\u22B5\u294F\u295C\u21BE\u2954\u21C0\u2953\u21D2\u211D\u2970\u21DB\u211B\u21B1\u29F4\u0429\u0428\u042C\u015A\u2ABC\u0160\u015E\u015C\u0421\u{1D516}\u2193\u2190\u2192\u2191\u03A3\u2218\u{1D54A}\u221A\u25A1\u2293\u228F\u2291\u2290\u2292\u2294\u{1D4AE}\u22C6\u22D0\u22D0\u2286\u227B\u2AB0\u227D\u227F\u220B\u2211\u22D1\u2283\u2287\u22D1\xDE\u2122\u040B\u0426	\u03A4\u0164\u0162\u0422\u{1D517}\u2234\u0398\u205F\u200A\u2009\u223C\u2243\u2245\u2248\u{1D54B}\u20DB\u{1D4AF}\u0166\xDA\u219F\u2949\u040E\u016C\xDB\u0423\u0170\u{1D518}\xD9\u016A_\u23DF\u23B5\u23DD\u22C3\u228E\u0172\u{1D54C}\u2191\u2912\u21C5\u2195\u296E\u22A5\u21A5\u21D1\u21D5\u2196\u2197\u03D2\u03A5\u016E\u{1D4B0}\u0168\xDC\u22AB\u2AEB\u0412\u22A9\u2AE6\u22C1\u2016\u2016\u2223|\u2758\u2240\u200A\u{1D519}\u{1D54D}\u{1D4B1}\u22AA\u0174\u22C0\u{1D51A}\u{1D54E}\u{1D4B2}\u{1D51B}\u039E\u{1D54F}\u{1D4B3}\u042F\u0407\u042E\xDD\u0176\u042B\u{1D51C}\u{1D550}\u{1D4B4}\u0178\u0416\u0179\u017D\u0417\u017B\u200B\u0396\u2128\u2124\u{1D4B5}\xE1\u0103\u223E\u223E\u0333\u223F\xE2\xB4\u0430\xE6\u2061\u{1D51E}\xE0\u2135\u2135\u03B1\u0101\u2A3F&\u2227\u2A55\u2A5C\u2A58\u2A5A\u2220\u29A4\u2220\u2221\u29A8\u29A9\u29AA\u29AB\u29AC\u29AD\u29AE\u29AF\u221F\u22BE\u299D\u2222\xC5\u237C\u0105\u{1D552}\u2248\u2A70\u2A6F\u224A\u224B\'\u2248\u224A\xE5\u{1D4B6}*\u2248\u224D\xE3\xE4\u2233\u2A11\u2AED\u224C\u03F6\u2035\u223D\u22CD\u22BD\u2305\u2305\u23B5\u23B6\u224C\u0431\u201E\u2235\u2235\u29B0\u03F6\u212C\u03B2\u2136\u226C\u{1D51F}\u22C2\u25EF\u22C3\u2A00\u2A01\u2A02\u2A06\u2605\u25BD\u25B3\u2A04\u22C1\u22C0\u290D\u29EB\u25AA\u25B4\u25BE\u25C2\u25B8\u2423\u2592\u2591\u2593\u2588=\u20E5\u2261\u20E5\u2310\u{1D553}\u22A5\u22A5\u22C8\u2557\u2554\u2556\u2553\u2550\u2566\u2569\u2564\u2567\u255D\u255A\u255C\u2559\u2551\u256C\u2563\u2560\u256B\u2562\u255F\u29C9\u2555\u2552\u2510\u250C\u2500\u2565\u2568\u252C\u2534\u229F\u229E\u22A0\u255B\u2558\u2518\u2514\u2502\u256A\u2561\u255E\u253C\u2524\u251C\u2035\u02D8\xA6\u{1D4B7}\u204F\u223D\u22CD\\\u29C5\u27C8\u2022\u2022\u224E\u2AAE\u224F\u224F\u0107\u2229\u2A44\u2A49\u2A4B\u2A47\u2A40\u2229\uFE00\u2041\u02C7\u2A4D\u010D\xE7\u0109\u2A4C\u2A50\u010B\xB8\u29B2\xA2\xB7\u{1D520}\u0447\u2713\u2713\u03C7\u25CB\u29C3\u02C6\u2257\u21BA\u21BB\xAE\u24C8\u229B\u229A\u229D\u2257\u2A10\u2AEF\u29C2\u2663\u2663:\u2254\u2254,@\u2201\u2218\u2201\u2102\u2245\u2A6D\u222E\u{1D554}\u2210\xA9\u2117\u21B5\u2717\u{1D4B8}\u2ACF\u2AD1\u2AD0\u2AD2\u22EF\u2938\u2935\u22DE\u22DF\u21B6\u293D\u222A\u2A48\u2A46\u2A4A\u228D\u2A45\u222A\uFE00\u21B7\u293C\u22DE\u22DF\u22CE\u22CF\xA4\u21B6\u21B7\u22CE\u22CF\u2232\u2231\u232D\u21D3\u2965\u2020\u2138\u2193\u2010\u22A3\u290F\u02DD\u010F\u0434\u2146\u2021\u21CA\u2A77\xB0\u03B4\u29B1\u297F\u{1D521}\u21C3\u21C2\u22C4\u22C4\u2666\u2666\xA8\u03DD\u22F2\xF7\xF7\u22C7\u22C7\u0452\u231E\u230D$\u{1D555}\u02D9\u2250\u2251\u2238\u2214\u22A1\u2306\u2193\u21CA\u21C3\u21C2\u2910\u231F\u230C\u{1D4B9}\u0455\u29F6\u0111\u22F1\u25BF\u25BE\u21F5\u296F\u29A6\u045F\u27FF\u2A77\u2251\xE9\u2A6E\u011B\u2256\xEA\u2255\u044D\u0117\u2147\u2252\u{1D522}\u2A9A\xE8\u2A96\u2A98\u2A99\u23E7\u2113\u2A95\u2A97\u0113\u2205\u2205\u2205\u2003\u2004\u2005\u014B\u2002\u0119\u{1D556}\u22D5\u29E3\u2A71\u03B5\u03B5\u03F5\u2256\u2255\u2242\u2A96\u2A95=\u225F\u2261\u2A78\u29E5\u2253\u2971\u212F\u2250\u2242\u03B7\xF0\xEB\u20AC!\u2203\u2130\u2147\u2252\u0444\u2640\uFB03\uFB00\uFB04\u{1D523}\uFB01fj\u266D\uFB02\u25B1\u0192\u{1D557}\u2200\u22D4\u2AD9\u2A0D\xBD\u2153\xBC\u2155\u2159\u215B\u2154\u2156\xBE\u2157\u215C\u2158\u215A\u215D\u215E\u2044\u2322\u{1D4BB}\u2267\u2A8C\u01F5\u03B3\u03DD\u2A86\u011F\u011D\u0433\u0121\u2265\u22DB\u2265\u2267\u2A7E\u2A7E\u2AA9\u2A80\u2A82\u2A84\u22DB\uFE00\u2A94\u{1D524}\u226B\u22D9\u2137\u0453\u2277\u2A92\u2AA5\u2AA4\u2269\u2A8A\u2A8A\u2A88\u2A88\u2269\u22E7\u{1D558}`\u210A\u2273\u2A8E\u2A90>\u2AA7\u2A7A\u22D7\u2995\u2A7C\u2A86\u2978\u22D7\u22DB\u2A8C\u2277\u2273\u2269\uFE00\u2269\uFE00\u21D4\u200A\xBD\u210B\u044A\u2194\u2948\u21AD\u210F\u0125\u2665\u2665\u2026\u22B9\u{1D525}\u2925\u2926\u21FF\u223B\u21A9\u21AA\u{1D559}\u2015\u{1D4BD}\u210F\u0127\u2043\u2010\xED\u2063\xEE\u0438\u0435\xA1\u21D4\u{1D526}\xEC\u2148\u2A0C\u222D\u29DC\u2129\u0133\u012B\u2111\u2110\u2111\u0131\u22B7\u01B5\u2208\u2105\u221E\u29DD\u0131\u222B\u22BA\u2124\u22BA\u2A17\u2A3C\u0451\u012F\u{1D55A}\u03B9\u2A3C\xBF\u{1D4BE}\u2208\u22F9\u22F5\u22F4\u22F3\u2208\u2062\u0129\u0456\xEF\u0135\u0439\u{1D527}\u0237\u{1D55B}\u{1D4BF}\u0458\u0454\u03BA\u03F0\u0137\u043A\u{1D528}\u0138\u0445\u045C\u{1D55C}\u{1D4C0}\u21DA\u21D0\u291B\u290E\u2266\u2A8B\u2962\u013A\u29B4\u2112\u03BB\u27E8\u2991\u27E8\u2A85\xAB\u2190\u21E4\u291F\u291D\u21A9\u21AB\u2939\u2973\u21A2\u2AAB\u2919\u2AAD\u2AAD\uFE00\u290C\u2772{[\u298B\u298F\u298D\u013E\u013C\u2308{\u043B\u2936\u201C\u201E\u2967\u294B\u21B2\u2264\u2190\u21A2\u21BD\u21BC\u21C7\u2194\u21C6\u21CB\u21AD\u22CB\u22DA\u2264\u2266\u2A7D\u2A7D\u2AA8\u2A7F\u2A81\u2A83\u22DA\uFE00\u2A93\u2A85\u22D6\u22DA\u2A8B\u2276\u2272\u297C\u230A\u{1D529}\u2276\u2A91\u21BD\u21BC\u296A\u2584\u0459\u226A\u21C7\u231E\u296B\u25FA\u0140\u23B0\u23B0\u2268\u2A89\u2A89\u2A87\u2A87\u2268\u22E6\u27EC\u21FD\u27E6\u27F5\u27F7\u27FC\u27F6\u21AB\u21AC\u2985\u{1D55D}\u2A2D\u2A34\u2217_\u25CA\u25CA\u29EB(\u2993\u21C6\u231F\u21CB\u296D\u200E\u22BF\u2039\u{1D4C1}\u21B0\u2272\u2A8D\u2A8F[\u2018\u201A\u0142<\u2AA6\u2A79\u22D6\u22CB\u22C9\u2976\u2A7B\u2996\u25C3\u22B4\u25C2\u294A\u2966\u2268\uFE00\u2268\uFE00\u223A\xAF\u2642\u2720\u2720\u21A6\u21A6\u21A7\u21A4\u21A5\u25AE\u2A29\u043C\u2014\u2221\u{1D52A}\u2127\xB5\u2223*\u2AF0\xB7\u2212\u229F\u2238\u2A2A\u2ADB\u2026\u2213\u22A7\u{1D55E}\u2213\u{1D4C2}\u223E\u03BC\u22B8\u22B8\u22D9\u0338\u226B\u20D2\u226B\u0338\u21CD\u21CE\u22D8\u0338\u226A\u20D2\u226A\u0338\u21CF\u22AF\u22AE\u2207\u0144\u2220\u20D2\u2249\u2A70\u0338\u224B\u0338\u0149\u2249\u266E\u266E\u2115\xA0\u224E\u0338\u224F\u0338\u2A43\u0148\u0146\u2247\u2A6D\u0338\u2A42\u043D\u2013\u2260\u21D7\u2924\u2197\u2197\u2250\u0338\u2262\u2928\u2242\u0338\u2204\u2204\u{1D52B}\u2267\u0338\u2271\u2271\u2267\u0338\u2A7E\u0338\u2A7E\u0338\u2275\u226F\u226F\u21CE\u21AE\u2AF2\u220B\u22FC\u22FA\u220B\u045A\u21CD\u2266\u0338\u219A\u2025\u2270\u219A\u21AE\u2270\u2266\u0338\u2A7D\u0338\u2A7D\u0338\u226E\u2274\u226E\u22EA\u22EC\u2224\u{1D55F}\xAC\u2209\u22F9\u0338\u22F5\u0338\u2209\u22F7\u22F6\u220C\u220C\u22FE\u22FD\u2226\u2226\u2AFD\u20E5\u2202\u0338\u2A14\u2280\u22E0\u2AAF\u0338\u2280\u2AAF\u0338\u21CF\u219B\u2933\u0338\u219D\u0338\u219B\u22EB\u22ED\u2281\u22E1\u2AB0\u0338\u{1D4C3}\u2224\u2226\u2241\u2244\u2244\u2224\u2226\u22E2\u22E3\u2284\u2AC5\u0338\u2288\u2282\u20D2\u2288\u2AC5\u0338\u2281\u2AB0\u0338\u2285\u2AC6\u0338\u2289\u2283\u20D2\u2289\u2AC6\u0338\u2279\xF1\u2278\u22EA\u22EC\u22EB\u22ED\u03BD#\u2116\u2007\u22AD\u2904\u224D\u20D2\u22AC\u2265\u20D2>\u20D2\u29DE\u2902\u2264\u20D2<\u20D2\u22B4\u20D2\u2903\u22B5\u20D2\u223C\u20D2\u21D6\u2923\u2196\u2196\u2927\u24C8\xF3\u229B\u229A\xF4\u043E\u229D\u0151\u2A38\u2299\u29BC\u0153\u29BF\u{1D52C}\u02DB\xF2\u29C1\u29B5\u03A9\u222E\u21BA\u29BE\u29BB\u203E\u29C0\u014D\u03C9\u03BF\u29B6\u2296\u{1D560}\u29B7\u29B9\u2295\u2228\u21BB\u2A5D\u2134\u2134\xAA\xBA\u22B6\u2A56\u2A57\u2A5B\u2134\xF8\u2298\xF5\u2297\u2A36\xF6\u233D\u2225\xB6\u2225\u2AF3\u2AFD\u2202\u043F%.\u2030\u22A5\u2031\u{1D52D}\u03C6\u03D5\u2133\u260E\u03C0\u22D4\u03D6\u210F\u210E\u210F+\u2A23\u229E\u2A22\u2214\u2A25\u2A72\xB1\u2A26\u2A27\xB1\u2A15\u{1D561}\xA3\u227A\u2AB3\u2AB7\u227C\u2AAF\u227A\u2AB7\u227C\u2AAF\u2AB9\u2AB5\u22E8\u227E\u2032\u2119\u2AB5\u2AB9\u22E8\u220F\u232E\u2312\u2313\u221D\u221D\u227E\u22B0\u{1D4C5}\u03C8\u2008\u{1D52E}\u2A0C\u{1D562}\u2057\u{1D4C6}\u210D\u2A16?\u225F"\u21DB\u21D2\u291C\u290F\u2964\u223D\u0331\u0155\u221A\u29B3\u27E9\u2992\u29A5\u27E9\xBB\u2192\u2975\u21E5\u2920\u2933\u291E\u21AA\u21AC\u2945\u2974\u21A3\u219D\u291A\u2236\u211A\u290D\u2773}]\u298C\u298E\u2990\u0159\u0157\u2309}\u0440\u2937\u2969\u201D\u201D\u21B3\u211C\u211B\u211C\u211D\u25AD\xAE\u297D\u230B\u{1D52F}\u21C1\u21C0\u296C\u03C1\u03F1\u2192\u21A3\u21C1\u21C0\u21C4\u21CC\u21C9\u219D\u22CC\u02DA\u2253\u21C4\u21CC\u200F\u23B1\u23B1\u2AEE\u27ED\u21FE\u27E7\u2986\u{1D563}\u2A2E\u2A35)\u2994\u2A12\u21C9\u203A\u{1D4C7}\u21B1]\u2019\u2019\u22CC\u22CA\u25B9\u22B5\u25B8\u29CE\u2968\u211E\u015B\u201A\u227B\u2AB4\u2AB8\u0161\u227D\u2AB0\u015F\u015D\u2AB6\u2ABA\u22E9\u2A13\u227F\u0441\u22C5\u22A1\u2A66\u21D8\u2925\u2198\u2198\xA7;\u2929\u2216\u2216\u2736\u{1D530}\u2322\u266F\u0449\u0448\u2223\u2225\xAD\u03C3\u03C2\u03C2\u223C\u2A6A\u2243\u2243\u2A9E\u2AA0\u2A9D\u2A9F\u2246\u2A24\u2972\u2190\u2216\u2A33\u29E4\u2223\u2323\u2AAA\u2AAC\u2AAC\uFE00\u044C/\u29C4\u233F\u{1D564}\u2660\u2660\u2225\u2293\u2293\uFE00\u2294\u2294\uFE00\u228F\u2291\u228F\u2291\u2290\u2292\u2290\u2292\u25A1\u25A1\u25AA\u25AA\u2192\u{1D4C8}\u2216\u2323\u22C6\u2606\u2605\u03F5\u03D5\xAF\u2282\u2AC5\u2ABD\u2286\u2AC3\u2AC1\u2ACB\u228A\u2ABF\u2979\u2282\u2286\u2AC5\u228A\u2ACB\u2AC7\u2AD5\u2AD3\u227B\u2AB8\u227D\u2AB0\u2ABA\u2AB6\u22E9\u227F\u2211\u266A\u2283\xB9\xB2\xB3\u2AC6\u2ABE\u2AD8\u2287\u2AC4\u27C9\u2AD7\u297B\u2AC2\u2ACC\u228B\u2AC0\u2283\u2287\u2AC6\u228B\u2ACC\u2AC8\u2AD4\u2AD6\u21D9\u2926\u2199\u2199\u292A\xDF\u2316\u03C4\u23B4\u0165\u0163\u0442\u20DB\u2315\u{1D531}\u2234\u2234\u03B8\u03D1\u03D1\u2248\u223C\u2009\u2248\u223C\xFE\u02DC\xD7\u22A0\u2A31\u2A30\u222D\u2928\u22A4\u2336\u2AF1\u{1D565}\u2ADA\u2929\u2034\u2122\u25B5\u25BF\u25C3\u22B4\u225C\u25B9\u22B5\u25EC\u225C\u2A3A\u2A39\u29CD\u2A3B\u23E2\u{1D4C9}\u0446\u045B\u0167\u226C\u219E\u21A0\u21D1\u2963\xFA\u2191\u045E\u016D\xFB\u0443\u21C5\u0171\u296E\u297E\u{1D532}\xF9\u21BF\u21BE\u2580\u231C\u231C\u230F\u25F8\u016B\xA8\u0173\u{1D566}\u2191\u2195\u21BF\u21BE\u228E\u03C5\u03D2\u03C5\u21C8\u231D\u231D\u230E\u016F\u25F9\u{1D4CA}\u22F0\u0169\u25B5\u25B4\u21C8\xFC\u29A7\u21D5\u2AE8\u2AE9\u22A8\u299C\u03F5\u03F0\u2205\u03D5\u03D6\u221D\u2195\u03F1\u03C2\u228A\uFE00\u2ACB\uFE00\u228B\uFE00\u2ACC\uFE00\u03D1\u22B2\u22B3\u0432\u22A2\u2228\u22BB\u225A\u22EE||\u{1D533}\u22B2\u2282\u20D2\u2283\u20D2\u{1D567}\u221D\u22B3\u{1D4CB}\u2ACB\uFE00\u228A\uFE00\u2ACC\uFE00\u228B\uFE00\u299A\u0175\u2A5F\u2227\u2259\u2118\u{1D534}\u{1D568}\u2118\u2240\u2240\u{1D4CC}\u22C2\u25EF\u22C3\u25BD\u{1D535}\u27FA\u27F7\u03BE\u27F8\u27F5\u27FC\u22FB\u2A00\u{1D569}\u2A01\u2A02\u27F9\u27F6\u{1D4CD}\u2A06\u2A04\u25B3\u22C1\u22C0\xFD\u044F\u0177\u044B\xA5\u{1D536}\u0457\u{1D56A}\u{1D4CE}\u044E\xFF\u017A\u017E\u0437\u017C\u2128\u03B6\u{1D537}\u0436\u21DD\u{1D56B}\u{1D4CF}\u200D\u200C'];

// node_modules/dom-serializer/node_modules/entities/dist/internal/decode-data-format.js
var META_BIAS = 35;
var HEADER_BIAS = 48;
var HEADER_LENGTH = 6;
var CHOICE_BITS_PER_CHAR = 6;
var BUCKET_HASH_1 = 2654435761;
var BUCKET_HASH_2 = 2246822507;
var PAIR_TABLE_SIZE = 1024;
var CHAR_REMAP = (() => {
  const remap = new Uint8Array(128);
  for (let code = 48; code <= 57; code++)
    remap[code] = code - 47;
  for (let code = 65; code <= 90; code++)
    remap[code] = code - 54;
  for (let code = 97; code <= 122; code++)
    remap[code] = code - 60;
  return remap;
})();
function exactKey(text3, nameStart, length) {
  return text3.charCodeAt(nameStart) << 25 | text3.charCodeAt(nameStart + 1) << 18 | text3.charCodeAt(nameStart + length - 2) << 11 | CHAR_REMAP[text3.charCodeAt(nameStart + length - 1)] << 5 | length;
}
function pairIndex(c0, c13) {
  return (c0 * 3 << 3 ^ c13) & PAIR_TABLE_SIZE - 1;
}
function bucketOne(key, buckets) {
  return (Math.imul(key, BUCKET_HASH_1) >>> 16) * buckets >>> 16;
}
function bucketTwo(key, buckets) {
  return (Math.imul(key, BUCKET_HASH_2) >>> 16) * buckets >>> 16;
}
function initDecodeData(packed) {
  const [data, values] = packed;
  const nameCount = data.charCodeAt(0) - HEADER_BIAS << 6 | data.charCodeAt(1) - HEADER_BIAS;
  const suffixesLength = data.charCodeAt(2) - HEADER_BIAS << 6 | data.charCodeAt(3) - HEADER_BIAS;
  const buckets = data.charCodeAt(4) - HEADER_BIAS << 6 | data.charCodeAt(5) - HEADER_BIAS;
  const metaStart = HEADER_LENGTH + suffixesLength;
  const choicesStart = metaStart + 2 * nameCount;
  const slotCount = 2 * buckets;
  const keys = new Int32Array(slotCount);
  const slotMidOff = new Uint16Array(slotCount);
  const slotValue = new Uint16Array(slotCount);
  const lengthBits = new Uint32Array(PAIR_TABLE_SIZE);
  const middleOffsets = /* @__PURE__ */ new Map();
  const middles = [];
  let name = "";
  let suffixOffset = HEADER_LENGTH;
  let valueOffset = 0;
  for (let index = 0; index < nameCount; index++) {
    const meta0 = data.charCodeAt(metaStart + 2 * index) - META_BIAS;
    const meta1 = data.charCodeAt(metaStart + 2 * index + 1) - META_BIAS;
    const prefixLength = meta0 & 31;
    const length = prefixLength + (meta1 & 31);
    const valueLength = (meta1 >> 5) + 1;
    name = name.slice(0, prefixLength) + data.slice(suffixOffset, suffixOffset + length - prefixLength);
    suffixOffset += length - prefixLength;
    const key = exactKey(name, 0, length);
    const choice = data.charCodeAt(choicesStart + Math.floor(index / CHOICE_BITS_PER_CHAR)) - HEADER_BIAS & 1 << index % CHOICE_BITS_PER_CHAR;
    let slot = 2 * (choice === 0 ? bucketOne : bucketTwo)(key, buckets);
    if (keys[slot] !== 0)
      slot += 1;
    keys[slot] = key;
    if (length > 4) {
      const middle = name.slice(2, length - 2);
      const existing = middleOffsets.get(middle);
      if (existing === void 0) {
        middleOffsets.set(middle, middles.length);
        slotMidOff[slot] = middles.length;
        for (let middleIndex = 0; middleIndex < middle.length; middleIndex += 2) {
          middles.push(middle.charCodeAt(middleIndex) | middle.charCodeAt(middleIndex + 1) << 16);
        }
      } else {
        slotMidOff[slot] = existing;
      }
    }
    const pair = pairIndex(name.charCodeAt(0), name.charCodeAt(1));
    lengthBits[pair] |= length <= 16 ? 1 << length - 2 : 32768;
    if ((meta0 & 32) !== 0) {
      lengthBits[pair] |= 1 << length - 2 + 16;
    }
    slotValue[slot] = valueOffset << 2 | valueLength - 1 | (meta0 & 32) >> 4;
    valueOffset += valueLength;
  }
  return {
    keys,
    buckets,
    slotMidOff,
    slotValue,
    values,
    lengthBits,
    middles: new Uint32Array(middles)
  };
}

// node_modules/dom-serializer/node_modules/entities/dist/decode.js
var CHAR_AMP = 38;
var CHAR_NUM = 35;
var CHAR_SEMI = 59;
var CHAR_EQUALS = 61;
var CHAR_ZERO = 48;
var CHAR_LOWER_A = 97;
var CHAR_LOWER_X = 120;
var CHAR_UPPER_A = 65;
var TO_LOWER_BIT2 = 32;
function isNumber2(code) {
  return code - CHAR_ZERO >>> 0 <= 9;
}
function isAlphaNumeric(code) {
  return isNumber2(code) || (code | TO_LOWER_BIT2) - CHAR_LOWER_A >>> 0 <= 25;
}
function isEntityInAttributeInvalidEnd2(code) {
  return code === CHAR_EQUALS || isAlphaNumeric(code);
}
var DecodingMode2;
(function(DecodingMode3) {
  DecodingMode3[DecodingMode3["Legacy"] = 0] = "Legacy";
  DecodingMode3[DecodingMode3["Strict"] = 1] = "Strict";
  DecodingMode3[DecodingMode3["Attribute"] = 2] = "Attribute";
})(DecodingMode2 || (DecodingMode2 = {}));
var htmlDecode = /* @__PURE__ */ initDecodeData(htmlDecodeData);
var htmlKeys = /* @__PURE__ */ (() => htmlDecode.keys)();
var htmlBuckets = /* @__PURE__ */ (() => htmlDecode.buckets)();
var htmlSlotMidOff = /* @__PURE__ */ (() => htmlDecode.slotMidOff)();
var htmlLengthBits = /* @__PURE__ */ (() => htmlDecode.lengthBits)();
var htmlMiddles = /* @__PURE__ */ (() => htmlDecode.middles)();
var htmlSlotValue = /* @__PURE__ */ (() => htmlDecode.slotValue)();
var htmlValues = /* @__PURE__ */ (() => htmlDecode.values)();
function emitHtmlValue(packed) {
  const off = packed >> 2;
  return (packed & 1) === 0 ? htmlValues.charAt(off) : htmlValues.slice(off, off + (packed & 1) + 1);
}
function findSlotHtml(text3, start, length) {
  const c0 = text3.charCodeAt(start);
  const c13 = text3.charCodeAt(start + 1);
  const c2 = text3.charCodeAt(start + length - 2);
  const c3 = text3.charCodeAt(start + length - 1);
  if ((c0 | c13 | c2 | c3) > 127)
    return -1;
  const key = c0 << 25 | c13 << 18 | c2 << 11 | CHAR_REMAP[c3] << 5 | length;
  let slot = 2 * ((Math.imul(key, BUCKET_HASH_1) >>> 16) * htmlBuckets >>> 16);
  for (let attempt = 0; ; attempt++) {
    if (htmlKeys[slot] === key && (length <= 4 || isMidMatchHtml(slot, text3, start, length))) {
      return slot;
    }
    if (htmlKeys[slot + 1] === key && (length <= 4 || isMidMatchHtml(slot + 1, text3, start, length))) {
      return slot + 1;
    }
    if (attempt === 1)
      return -1;
    slot = 2 * ((Math.imul(key, BUCKET_HASH_2) >>> 16) * htmlBuckets >>> 16);
  }
}
function isMidMatchHtml(slot, text3, start, length) {
  let wordIndex = htmlSlotMidOff[slot];
  let index = start + 2;
  const end = start + length - 2;
  while (index + 1 < end) {
    if ((text3.charCodeAt(index) | text3.charCodeAt(index + 1) << 16) !== htmlMiddles[wordIndex++])
      return false;
    index += 2;
  }
  return index === end || text3.charCodeAt(index) === (htmlMiddles[wordIndex] & 65535);
}
var NUMERIC_CONSUMED_SHIFT = 21;
var NUMERIC_CODE_POINT_MASK = 2097151;
var NUMERIC_CONSUMED_OVERFLOW = 2047;
var longNumericConsumed = 0;
function unpackConsumed(packed) {
  const consumed = packed >>> NUMERIC_CONSUMED_SHIFT;
  return consumed === NUMERIC_CONSUMED_OVERFLOW ? longNumericConsumed : consumed;
}
var numericDigits = /* @__PURE__ */ (() => {
  const digits = new Uint8Array(128).fill(255);
  for (let digit = 0; digit < 10; digit++) {
    digits[CHAR_ZERO + digit] = digit;
  }
  for (let digit = 0; digit < 6; digit++) {
    digits[CHAR_UPPER_A + digit] = digit + 10;
    digits[CHAR_LOWER_A + digit] = digit + 10;
  }
  return digits;
})();
function parseNumericEntity(input, offset, isStrict) {
  const inputLength = input.length;
  let index = offset;
  let codePoint = 0;
  let digitsStart;
  if ((input.charCodeAt(index) | TO_LOWER_BIT2) === CHAR_LOWER_X) {
    index += 1;
    digitsStart = index;
    while (index < inputLength) {
      const char = input.charCodeAt(index);
      if (char >= 128)
        break;
      const digit = numericDigits[char];
      if (digit <= 15) {
        codePoint = codePoint * 16 + digit;
        index++;
      } else {
        break;
      }
    }
  } else {
    digitsStart = index;
    while (index < inputLength) {
      const char = input.charCodeAt(index);
      if (char >= 128)
        break;
      const digit = numericDigits[char];
      if (digit <= 9) {
        codePoint = codePoint * 10 + digit;
        index++;
      } else {
        break;
      }
    }
  }
  if (index === digitsStart)
    return 0;
  if (codePoint > 1114111)
    codePoint = 1114112;
  let consumed = index - offset + 2;
  if (index < inputLength && input.charCodeAt(index) === CHAR_SEMI) {
    consumed += 1;
  } else if (isStrict) {
    return 0;
  }
  if (consumed >= NUMERIC_CONSUMED_OVERFLOW) {
    longNumericConsumed = consumed;
    consumed = NUMERIC_CONSUMED_OVERFLOW;
  }
  return consumed << NUMERIC_CONSUMED_SHIFT | codePoint;
}
function findLegacySlot(input, start, maxLength2) {
  let legacy = htmlLengthBits[pairIndex(input.charCodeAt(start), input.charCodeAt(start + 1))] >>> 16 & 31;
  while (legacy !== 0) {
    const top = 31 - Math.clz32(legacy);
    legacy ^= 1 << top;
    if (top + 2 > maxLength2)
      continue;
    const slot = findSlotHtml(input, start, top + 2);
    if (slot >= 0 && (htmlSlotValue[slot] & 2) !== 0) {
      return slot << 3 | top + 2;
    }
  }
  return -1;
}
function findLongClassMatch(input, start, mode) {
  const length = input.slice(start, start + 32).indexOf(";");
  if (length - 2 >>> 0 <= 29) {
    const slot = findSlotHtml(input, start, length);
    if (slot >= 0)
      return slot << 6 | length + 1;
  }
  if (mode !== DecodingMode2.Strict) {
    const packed = findLegacySlot(input, start, Math.min(31, input.length - start));
    if (packed >= 0) {
      const length2 = packed & 7;
      if (mode !== DecodingMode2.Attribute || start + length2 >= input.length || !isEntityInAttributeInvalidEnd2(input.charCodeAt(start + length2)))
        return packed >> 3 << 6 | length2;
    }
  }
  return -1;
}
function nextOffset(input, last) {
  if (last >= input.length)
    return -1;
  return input.charCodeAt(last) === CHAR_AMP ? last : input.indexOf("&", last);
}
function decodeHtmlText(input, mode) {
  const isLegacyAllowed = mode !== DecodingMode2.Strict;
  let offset = input.indexOf("&");
  if (offset < 0)
    return input;
  const inputLength = input.length;
  let result = "";
  let last = 0;
  do {
    const start = offset + 1;
    if (start + 1 >= inputLength)
      break;
    const c0 = input.charCodeAt(start);
    if (c0 === CHAR_AMP) {
      offset = start;
      continue;
    }
    if (c0 === CHAR_NUM) {
      const packed = parseNumericEntity(input, start + 1, !isLegacyAllowed);
      const consumed = unpackConsumed(packed);
      if (consumed === 0) {
        offset = input.indexOf("&", start);
      } else {
        if (last !== offset) {
          result += input.slice(last, offset);
        }
        result += codePointToString2(packed & NUMERIC_CODE_POINT_MASK);
        last = offset + consumed;
        offset = nextOffset(input, last);
      }
      continue;
    }
    const bits = htmlLengthBits[pairIndex(c0, input.charCodeAt(start + 1))];
    if ((bits & 32768) !== 0) {
      const packed = findLongClassMatch(input, start, mode);
      if (packed >= 0) {
        if (last !== offset)
          result += input.slice(last, offset);
        result += emitHtmlValue(htmlSlotValue[packed >> 6]);
        last = start + (packed & 63);
        offset = nextOffset(input, last);
      } else {
        offset = input.indexOf("&", start);
      }
      continue;
    }
    let probed = bits & 32767;
    let matched = -1;
    while (probed !== 0) {
      const low = probed & -probed;
      probed ^= low;
      const length = 33 - Math.clz32(low);
      const end = start + length;
      if (end > inputLength)
        break;
      const isTerminated = end < inputLength && input.charCodeAt(end) === CHAR_SEMI;
      if (!(isTerminated || isLegacyAllowed && (bits >>> length + 14 & 1) !== 0))
        continue;
      const slot = findSlotHtml(input, start, length);
      if (slot < 0)
        continue;
      if (isTerminated) {
        matched = slot << 6 | 32 | length + 1;
        break;
      }
      if ((htmlSlotValue[slot] & 2) !== 0) {
        matched = slot << 6 | length;
      }
    }
    if (matched >= 0) {
      const length = matched & 31;
      if ((matched & 32) !== 0 || mode !== DecodingMode2.Attribute || start + length >= inputLength || !isEntityInAttributeInvalidEnd2(input.charCodeAt(start + length))) {
        if (last !== offset)
          result += input.slice(last, offset);
        result += emitHtmlValue(htmlSlotValue[matched >> 6]);
        last = start + length;
        offset = nextOffset(input, last);
        continue;
      }
    }
    offset = input.indexOf("&", start + 1);
  } while (offset >= 0);
  return result + input.slice(last);
}
function decodeHTMLAttribute(htmlAttribute) {
  return decodeHtmlText(htmlAttribute, DecodingMode2.Attribute);
}

// node_modules/dom-serializer/node_modules/entities/dist/escape.js
function getEscape(char) {
  return char === 34 ? "&quot;" : char === 38 ? "&amp;" : char === 39 ? "&apos;" : char === 60 ? "&lt;" : char === 62 ? "&gt;" : "&nbsp;";
}
var XML_BITSET_VALUE = 1342177476;
var xmlEncodeRegex = /["&'<>\u0080-\uFFFF]/g;
function isXmlEscapable(code) {
  return code >= 128 || code >= 32 && code < 64 && (XML_BITSET_VALUE >>> code & 1) === 1;
}
function encodeXML(input) {
  const { length } = input;
  let out;
  let last = 0;
  let index = 0;
  while (index < length) {
    const char = input.charCodeAt(index);
    if (!isXmlEscapable(char)) {
      const bound = Math.min(index + 32, length);
      let next = index + 1;
      while (next < bound && !isXmlEscapable(input.charCodeAt(next))) {
        next++;
      }
      if (next < bound) {
        index = next;
        continue;
      }
      if (next >= length)
        break;
      xmlEncodeRegex.lastIndex = next;
      if (!xmlEncodeRegex.test(input))
        break;
      index = xmlEncodeRegex.lastIndex - 1;
      continue;
    }
    if (out === void 0)
      out = input.substring(0, index);
    else if (last !== index)
      out += input.substring(last, index);
    if (char < 64) {
      out += getEscape(char);
      last = index += 1;
      continue;
    }
    const cp = input.codePointAt(index);
    out += `&#${cp};`;
    if (cp !== char)
      index++;
    last = index += 1;
  }
  if (out === void 0)
    return input;
  if (last < length)
    out += input.substr(last);
  return out;
}
function escapeWithRegex(re, data) {
  re.lastIndex = 0;
  if (!re.test(data))
    return data;
  let out = "";
  let last = 0;
  do {
    const index = re.lastIndex - 1;
    if (last !== index)
      out += data.substring(last, index);
    const char = data.charCodeAt(index);
    out += getEscape(char);
    last = index + 1;
  } while (re.test(data));
  return out + data.substring(last);
}
var attributeEscapeRegex = /["&<>\u{A0}]/gu;
function escapeAttribute(data) {
  return escapeWithRegex(attributeEscapeRegex, data);
}
var textEscapeRegex = /[&<>\u{A0}]/gu;
function escapeText(data) {
  return escapeWithRegex(textEscapeRegex, data);
}

// node_modules/dom-serializer/node_modules/entities/dist/index.js
var EntityLevel;
(function(EntityLevel2) {
  EntityLevel2[EntityLevel2["XML"] = 0] = "XML";
  EntityLevel2[EntityLevel2["HTML"] = 1] = "HTML";
})(EntityLevel || (EntityLevel = {}));
var EncodingMode;
(function(EncodingMode2) {
  EncodingMode2[EncodingMode2["UTF8"] = 0] = "UTF8";
  EncodingMode2[EncodingMode2["ASCII"] = 1] = "ASCII";
  EncodingMode2[EncodingMode2["Extensive"] = 2] = "Extensive";
  EncodingMode2[EncodingMode2["Attribute"] = 3] = "Attribute";
  EncodingMode2[EncodingMode2["Text"] = 4] = "Text";
})(EncodingMode || (EncodingMode = {}));

// node_modules/dom-serializer/dist/foreign-names.js
var elementNames = new Map("altGlyph altGlyphDef altGlyphItem animateColor animateMotion animateTransform clipPath feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence foreignObject glyphRef linearGradient radialGradient textPath".split(" ").map((name) => [name.toLowerCase(), name]));
var attributeNames = new Map("definitionURL attributeName attributeType baseFrequency baseProfile calcMode clipPathUnits diffuseConstant edgeMode filterUnits glyphRef gradientTransform gradientUnits kernelMatrix kernelUnitLength keyPoints keySplines keyTimes lengthAdjust limitingConeAngle markerHeight markerUnits markerWidth maskContentUnits maskUnits numOctaves pathLength patternContentUnits patternTransform patternUnits pointsAtX pointsAtY pointsAtZ preserveAlpha preserveAspectRatio primitiveUnits refX refY repeatCount repeatDur requiredExtensions requiredFeatures specularConstant specularExponent spreadMethod startOffset stdDeviation stitchTiles surfaceScale systemLanguage tableValues targetX targetY textLength viewBox viewTarget xChannelSelector yChannelSelector zoomAndPan".split(" ").map((name) => [name.toLowerCase(), name]));

// node_modules/dom-serializer/dist/index.js
var unencodedElements = new Set("style script xmp iframe noembed noframes plaintext".split(" "));
var voidElements2 = new Set("area base basefont br col command embed frame hr img input isindex keygen link meta param source track wbr".split(" "));
var foreignElements = /* @__PURE__ */ new Set(["svg", "math"]);
var foreignModeIntegrationPoints = new Set("mi mo mn ms mtext annotation-xml foreignObject desc title".split(" "));
var mathIntegrationPoints = /* @__PURE__ */ new Set(["mi", "mo", "mn", "ms", "mtext"]);
var reHtmlEncoding = /^(?:text\/html|application\/xhtml\+xml)$/i;
function render(node2, options = {}) {
  let nodes = "length" in node2 ? node2 : [node2];
  const first = nodes.length === 1 ? nodes[0] : void 0;
  if (first?.type === Root) {
    nodes = first.children;
  }
  if (nodes.length === 0)
    return "";
  const xmlMode = options.xmlMode ?? false;
  return renderChildren(nodes, options, xmlMode);
}
var dist_default = render;
function renderChildren(nodes, options, mode) {
  let output = "";
  let index = 0;
  let close = "";
  let stack;
  let htmlAnnotations;
  while (true) {
    siblings: while (index < nodes.length) {
      const node2 = nodes[index++];
      switch (node2.type) {
        case Tag:
        case Script:
        case Style: {
          const element = node2;
          let xmlMode = mode;
          if (typeof xmlMode === "string") {
            if (xmlMode === "foreign") {
              element.name = elementNames.get(element.name) ?? element.name;
            }
            const parent = element.parent;
            if (parent) {
              if (options.xmlMode === "foreign") {
                if (foreignModeIntegrationPoints.has(parent.name)) {
                  xmlMode = false;
                }
              } else if (xmlMode === "foreign") {
                switch (parent.name) {
                  case "foreignObject":
                  case "desc":
                  case "title": {
                    xmlMode = false;
                  }
                }
              } else if (mathIntegrationPoints.has(parent.name) && // `mglyph` and `malignmark` stay MathML there
              element.name !== "mglyph" && element.name !== "malignmark") {
                xmlMode = false;
              } else if (parent.name === "annotation-xml") {
                if (element.name === "svg") {
                  xmlMode = "foreign";
                } else {
                  let isHtml = htmlAnnotations?.get(parent);
                  if (isHtml === void 0) {
                    isHtml = hasHtmlEncoding(parent.attribs, options);
                    if (parent.children.length > 1) {
                      htmlAnnotations ??= /* @__PURE__ */ new Map();
                      htmlAnnotations.set(parent, isHtml);
                    }
                  }
                  if (isHtml)
                    xmlMode = false;
                }
              }
            }
          }
          if (!xmlMode && foreignElements.has(element.name)) {
            xmlMode = element.name === "math" && options.xmlMode !== "foreign" ? "math" : "foreign";
          }
          const { name, children } = element;
          const isVoid = !xmlMode && voidElements2.has(name);
          let tag = `<${name}${formatAttributes(element.attribs, options, xmlMode)}`;
          if (children.length === 0 && (xmlMode ? options.selfClosingTags !== false || // `</br>` would be parsed as another `<br>`, also in foreign content
          xmlMode !== true && name === "br" : options.selfClosingTags && isVoid)) {
            tag += xmlMode ? "/>" : " />";
          } else {
            tag += ">";
            if (children.length === 1 && children[0].type === Text) {
              tag += renderText(children[0], options, xmlMode);
              if (!isVoid)
                tag += `</${name}>`;
            } else if (children.length > 0) {
              const end = isVoid ? "" : `</${name}>`;
              if (index < nodes.length) {
                stack = { nodes, index, mode, close, parent: stack };
                close = end;
              } else {
                close = end + close;
              }
              nodes = children;
              index = 0;
              mode = xmlMode;
            } else if (!isVoid) {
              tag += `</${name}>`;
            }
          }
          output += tag;
          continue siblings;
        }
        case Root: {
          if (index < nodes.length) {
            stack = { nodes, index, mode, close, parent: stack };
            close = "";
          }
          nodes = node2.children;
          index = 0;
          continue siblings;
        }
        default: {
          output += renderNode(node2, options, mode);
        }
      }
    }
    output += close;
    if (!stack)
      return output;
    ({ nodes, index, mode, close, parent: stack } = stack);
  }
}
function renderNode(node2, options, xmlMode) {
  switch (node2.type) {
    case Directive: {
      return `<${node2.data}>`;
    }
    case Comment: {
      return `<!--${node2.data}-->`;
    }
    case CDATA: {
      return `<![CDATA[${node2.children[0].data}]]>`;
    }
    case Text: {
      return renderText(node2, options, xmlMode);
    }
  }
}
function renderText(element, options, xmlMode) {
  const data = element.data || "";
  if ((options.encodeEntities ?? options.decodeEntities) !== false && !(!xmlMode && element.parent && unencodedElements.has(element.parent.name))) {
    return (xmlMode || options.encodeEntities !== "utf8" ? encodeXML : escapeText)(data);
  }
  return data;
}
function replaceQuotes(value) {
  return value.replaceAll('"', "&quot;");
}
function hasHtmlEncoding(attributes, options) {
  for (const key in attributes) {
    if (!Object.hasOwn(attributes, key) || key.toLowerCase() !== "encoding") {
      continue;
    }
    let value = String(attributes[key]);
    if ((options.encodeEntities ?? options.decodeEntities) === false) {
      value = decodeHTMLAttribute(value);
    }
    return value === "text/html" || value === "application/xhtml+xml" || reHtmlEncoding.test(value);
  }
  return false;
}
function formatAttributes(attributes, options, xmlMode) {
  if (!attributes)
    return "";
  const encode = (options.encodeEntities ?? options.decodeEntities) === false ? replaceQuotes : xmlMode || options.encodeEntities !== "utf8" ? encodeXML : escapeAttribute;
  const isForeign = typeof xmlMode === "string";
  const isShowEmpty = !!(options.emptyAttrs ?? xmlMode);
  let result = "";
  for (const key in attributes) {
    if (!Object.hasOwn(attributes, key))
      continue;
    const value = attributes[key];
    const k = isForeign ? attributeNames.get(key) ?? key : key;
    result += !isShowEmpty && (value == null || value === "") ? ` ${k}` : ` ${k}="${encode(value == null ? "" : String(value))}"`;
  }
  return result;
}

// node_modules/domutils/dist/stringify.js
function getOuterHTML(node2, options) {
  return dist_default(node2, options);
}
function getInnerHTML(node2, options) {
  return hasChildren(node2) ? node2.children.map((node3) => getOuterHTML(node3, options)).join("") : "";
}
function getText(node2) {
  return collectText(node2, "getText");
}
function textContent(node2) {
  return collectText(node2, "textContent");
}
function innerText(node2) {
  if (Array.isArray(node2))
    return node2.map(innerText).join("");
  return collectText(node2.type === ElementType.Root ? node2.children : node2, "innerText");
}
function collectText(node2, rule) {
  let nodes = Array.isArray(node2) ? node2 : readNode(node2, rule);
  if (typeof nodes === "string")
    return nodes;
  let end = nodes.length;
  if (end === 0)
    return "";
  let text3 = "";
  let parts = end > 1024 ? [] : void 0;
  const parents = [];
  const indices = [];
  const ends = [];
  let depth = 0;
  let index = 0;
  while (true) {
    if (index >= end) {
      if (depth === 0)
        return parts ? parts.join("") : text3;
      nodes = parents[--depth];
      index = indices[depth];
      end = ends[depth];
      continue;
    }
    const current = nodes[index++];
    if (current === void 0)
      continue;
    const result = readNode(current, rule);
    if (typeof result === "string") {
      if (parts) {
        if (result.length > 0)
          parts.push(result);
      } else
        text3 += result;
    } else if (result.length > 0) {
      if (index < end) {
        parents[depth] = nodes;
        indices[depth] = index;
        ends[depth++] = end;
      }
      nodes = result;
      end = nodes.length;
      index = 0;
      if (!parts && end > 1024)
        parts = [text3];
    }
  }
}
function readNode(node2, rule) {
  if (isText(node2))
    return node2.data;
  if (rule === "getText") {
    if (isTag2(node2))
      return node2.name === "br" ? "\n" : node2.children;
    return isCDATA(node2) ? node2.children : "";
  }
  if (rule === "textContent") {
    return !isComment(node2) && hasChildren(node2) ? node2.children : "";
  }
  return (node2.type === ElementType.Tag || isCDATA(node2)) && hasChildren(node2) ? node2.children : "";
}

// node_modules/domutils/dist/feeds.js
function getFeed(document) {
  const feedRoot = getOneElement(isValidFeed, document);
  if (!feedRoot)
    return null;
  const isAtom = feedRoot.name === "feed";
  const itemName = isAtom ? "entry" : "item";
  const items2 = [];
  const lists = [feedRoot.children];
  const indices = [0];
  while (lists.length > 0) {
    const top = lists.length - 1;
    if (indices[top] >= lists[top].length) {
      lists.pop();
      indices.pop();
      continue;
    }
    const node2 = lists[top][indices[top]++];
    if (isTag2(node2) && node2.name === itemName) {
      items2.push(node2);
    } else if (hasChildren(node2)) {
      lists.push(node2.children);
      indices.push(0);
    }
  }
  if (isAtom)
    return getAtomFeed(feedRoot, items2);
  return getRssFeed(feedRoot, items2);
}
function getAtomFeed(feedRoot, items2) {
  const childs = feedRoot.children;
  const feed = {
    type: "atom",
    items: items2.map((item) => {
      const { children } = item;
      const entry = { media: getMediaElements(children) };
      addConditionally(entry, "id", "id", children);
      addConditionally(entry, "title", "title", children);
      const href2 = getAtomLink(children);
      if (href2) {
        entry.link = href2;
      }
      const description = fetch("summary", children) || fetch("content", children);
      if (description) {
        entry.description = description;
      }
      const pubDate = fetch("published", children) || fetch("updated", children);
      if (pubDate) {
        entry.pubDate = new Date(pubDate);
      }
      return entry;
    })
  };
  addConditionally(feed, "id", "id", childs);
  addConditionally(feed, "title", "title", childs);
  const href = getAtomLink(childs);
  if (href) {
    feed.link = href;
  }
  addConditionally(feed, "description", "subtitle", childs);
  const updated = fetch("updated", childs);
  if (updated) {
    feed.updated = new Date(updated);
  }
  const author = getAtomFeedAuthorEmail(childs);
  if (author) {
    feed.author = author;
  }
  return feed;
}
function getAtomFeedAuthorEmail(nodes) {
  for (const node2 of nodes) {
    if (!isTag2(node2) || node2.name !== "author")
      continue;
    const email = getAuthorEmail(node2);
    if (email)
      return email;
  }
  const stack = [];
  let children = nodes;
  let index = 0;
  while (true) {
    if (index === children.length) {
      const frame = stack.pop();
      if (!frame)
        return void 0;
      ({ children, index } = frame);
      continue;
    }
    const node2 = children[index++];
    if (isTag2(node2)) {
      const { name } = node2;
      if (name === "entry" || name === "feed")
        continue;
      if (name === "author") {
        if (children !== nodes) {
          const email = getAuthorEmail(node2);
          if (email)
            return email;
        }
        continue;
      }
    } else if (!hasChildren(node2)) {
      continue;
    }
    const descendants = node2.children;
    if (descendants.length === 0)
      continue;
    if (index < children.length)
      stack.push({ children, index });
    children = descendants;
    index = 0;
  }
}
function getAuthorEmail(author) {
  const stack = [author];
  let isInEmail = false;
  let text3 = "";
  for (let node2 = stack.pop(); node2; node2 = stack.pop()) {
    if (isInEmail) {
      if (isText(node2))
        text3 += node2.data;
    } else if (isTag2(node2) && node2.name === "email") {
      isInEmail = true;
      stack.length = 0;
    }
    if (!hasChildren(node2))
      continue;
    const { children } = node2;
    for (let index = children.length - 1; index >= 0; index--) {
      const child = children[index];
      if (!isTag2(child) || child.name !== "author")
        stack.push(child);
    }
  }
  return trimCopy(text3);
}
function getRssFeed(feedRoot, items2) {
  const childs = getOneElement("channel", feedRoot.children)?.children ?? [];
  const feed = {
    type: feedRoot.name.substr(0, 3),
    id: "",
    items: items2.map((item) => {
      const { children } = item;
      const entry = { media: getMediaElements(children) };
      addConditionally(entry, "id", "guid", children);
      addConditionally(entry, "title", "title", children);
      addConditionally(entry, "link", "link", children);
      addConditionally(entry, "description", "description", children);
      const pubDate = fetch("pubDate", children) || fetch("dc:date", children);
      if (pubDate)
        entry.pubDate = new Date(pubDate);
      return entry;
    })
  };
  addConditionally(feed, "title", "title", childs);
  addConditionally(feed, "link", "link", childs);
  addConditionally(feed, "description", "description", childs);
  const updated = fetch("lastBuildDate", childs);
  if (updated) {
    feed.updated = new Date(updated);
  }
  addConditionally(feed, "author", "managingEditor", childs, true);
  return feed;
}
var MEDIA_KEYS_STRING = ["url", "type", "lang"];
var MEDIA_NUMBERS = [
  ["fileSize", Number.parseInt],
  ["bitrate", Number.parseFloat],
  ["framerate", Number.parseFloat],
  ["samplingrate", Number.parseFloat],
  ["channels", Number.parseInt],
  ["duration", Number.parseFloat],
  ["height", Number.parseInt],
  ["width", Number.parseInt]
];
function getMediaElements(where) {
  return getElementsByTagName("media:content", where).map((element) => {
    const { attribs } = element;
    const media = {
      medium: attribs["medium"],
      isDefault: !!attribs["isDefault"]
    };
    for (const attrib of MEDIA_KEYS_STRING) {
      const value = attribs[attrib];
      if (value)
        media[attrib] = value;
    }
    for (const [attrib, parse5] of MEDIA_NUMBERS) {
      const value = attribs[attrib];
      if (value)
        media[attrib] = parse5(value, 10);
    }
    if (attribs["expression"]) {
      media.expression = attribs["expression"];
    }
    return media;
  });
}
function getOneElement(tagName, node2) {
  return getElementsByTagName(tagName, node2, true, 1)[0];
}
var ATOM_ALTERNATE = "http://www.iana.org/assignments/relation/alternate";
function getAtomLink(nodes) {
  let first;
  for (const node2 of nodes) {
    if (!isTag2(node2) || node2.name !== "link")
      continue;
    const { rel: relation } = node2.attribs;
    if (!relation || relation === "alternate" || relation === ATOM_ALTERNATE) {
      return node2.attribs["href"];
    }
    first ??= node2;
  }
  return first?.attribs["href"];
}
function fetch(tagName, where, shouldRecurse = false) {
  return trimCopy(textContent(getElementsByTagName(tagName, where, shouldRecurse, 1)));
}
function trimCopy(text3) {
  const trimmed = text3.trim();
  return trimmed.length === text3.length ? trimmed : ` ${trimmed}`.slice(1);
}
function addConditionally(object2, property, tagName, where, shouldRecurse = false) {
  const value = fetch(tagName, where, shouldRecurse);
  if (value)
    object2[property] = value;
}
function isValidFeed(value) {
  return ["rss", "feed", "rdf:RDF"].includes(value);
}

// node_modules/domutils/dist/helpers.js
function removeSubsets(nodes) {
  if (nodes.length < 2)
    return nodes;
  const members = new Set(nodes);
  const known = /* @__PURE__ */ new Map();
  let kept = 0;
  for (const node2 of members) {
    let ancestor = node2.parent;
    while (ancestor && !members.has(ancestor) && !known.has(ancestor)) {
      ancestor = ancestor.parent;
    }
    const isContained = ancestor !== null && (members.has(ancestor) || known.get(ancestor) === true);
    for (let walked = node2.parent; walked && walked !== ancestor; walked = walked.parent) {
      known.set(walked, isContained);
    }
    if (!isContained) {
      if (nodes[kept] !== node2)
        nodes[kept] = node2;
      kept++;
    }
  }
  if (kept !== nodes.length)
    nodes.length = kept;
  return nodes;
}
var DocumentPosition;
(function(DocumentPosition2) {
  DocumentPosition2[DocumentPosition2["DISCONNECTED"] = 1] = "DISCONNECTED";
  DocumentPosition2[DocumentPosition2["PRECEDING"] = 2] = "PRECEDING";
  DocumentPosition2[DocumentPosition2["FOLLOWING"] = 4] = "FOLLOWING";
  DocumentPosition2[DocumentPosition2["CONTAINS"] = 8] = "CONTAINS";
  DocumentPosition2[DocumentPosition2["CONTAINED_BY"] = 16] = "CONTAINED_BY";
})(DocumentPosition || (DocumentPosition = {}));
function compareDocumentPosition(nodeA, nodeB) {
  if (nodeA === nodeB) {
    return 0;
  }
  const aParents = [];
  const bParents = [];
  let current = hasChildren(nodeA) ? nodeA : nodeA.parent;
  while (current) {
    aParents.push(current);
    current = current.parent;
  }
  current = hasChildren(nodeB) ? nodeB : nodeB.parent;
  while (current) {
    bParents.push(current);
    current = current.parent;
  }
  let a = aParents.length - 1;
  let b = bParents.length - 1;
  while (a >= 0 && b >= 0 && aParents[a] === bParents[b]) {
    a--;
    b--;
  }
  if (a === aParents.length - 1) {
    return DocumentPosition.DISCONNECTED;
  }
  const sharedParent = aParents[a + 1];
  const siblings = sharedParent.children;
  const aSibling = a >= 0 ? aParents[a] : nodeA;
  const bSibling = b >= 0 ? bParents[b] : nodeB;
  if (siblings.indexOf(aSibling) > siblings.indexOf(bSibling)) {
    if (sharedParent === nodeB) {
      return DocumentPosition.FOLLOWING | DocumentPosition.CONTAINED_BY;
    }
    return DocumentPosition.FOLLOWING;
  }
  if (sharedParent === nodeA) {
    return DocumentPosition.PRECEDING | DocumentPosition.CONTAINS;
  }
  return DocumentPosition.PRECEDING;
}
function uniqueSort(nodes) {
  const lastIndex = /* @__PURE__ */ new Map();
  for (let index = 0; index < nodes.length; index++) {
    if (index in nodes)
      lastIndex.set(nodes[index], index);
  }
  nodes = nodes.filter((node2, index) => lastIndex.get(node2) === index);
  if (nodes.length >= 32) {
    const roots2 = [];
    climb: for (const node2 of nodes) {
      let child = node2;
      while (true) {
        const { parent } = child;
        if (parent === null) {
          roots2.push(child);
          continue climb;
        }
        const known = lastIndex.get(parent);
        if (known !== void 0) {
          if (typeof known === "number") {
            lastIndex.set(parent, known < 0 ? known - 1 : parent);
          } else if (known !== parent)
            lastIndex.set(parent, -2);
          continue climb;
        }
        lastIndex.set(parent, child);
        child = parent;
      }
    }
    const sorted = [];
    const rootOf = /* @__PURE__ */ new Map();
    const stack = [];
    const links = [];
    walk: for (const root of roots2) {
      let node2 = root;
      let next = lastIndex.get(root);
      while (true) {
        while (typeof next === "object" && next !== null && next !== node2) {
          node2 = next;
          next = lastIndex.get(node2);
        }
        if (next === void 0 || next === null)
          break walk;
        let count = Number.POSITIVE_INFINITY;
        if (typeof next === "number" && next < 0) {
          count = -next;
        } else {
          if (roots2.length > 1) {
            rootOf.set(node2, root);
            lastIndex.set(node2, sorted.length);
          }
          sorted.push(node2);
          if (next !== node2)
            count = 0;
        }
        if (count > 0 && hasChildren(node2)) {
          const { children } = node2;
          const start = stack.length;
          for (let index = 0; count > 0 && index < children.length; index++) {
            const child = children[index];
            const link = lastIndex.get(child);
            if (link !== void 0) {
              if (link === null || child.parent !== node2) {
                break walk;
              }
              lastIndex.set(child, null);
              stack.push(child);
              links.push(link);
              count--;
            }
          }
          for (let a = start, b = stack.length - 1; a < b; a++, b--) {
            const child = stack[a];
            stack[a] = stack[b];
            stack[b] = child;
            const link = links[a];
            links[a] = links[b];
            links[b] = link;
          }
        }
        const found2 = stack.pop();
        if (found2 === void 0)
          continue walk;
        node2 = found2;
        next = links.pop();
      }
    }
    if (sorted.length === nodes.length) {
      if (roots2.length === 1)
        return sorted;
      nodes.sort((a, b) => rootOf.get(a) === rootOf.get(b) ? lastIndex.get(a) - lastIndex.get(b) : 0);
      return nodes;
    }
  }
  nodes.sort((a, b) => {
    const relative = compareDocumentPosition(a, b);
    if (relative & DocumentPosition.PRECEDING) {
      return -1;
    }
    if (relative & DocumentPosition.FOLLOWING) {
      return 1;
    }
    return 0;
  });
  return nodes;
}

// node_modules/domutils/dist/manipulation.js
function removeElement(element) {
  if (element.prev)
    element.prev.next = element.next;
  if (element.next)
    element.next.prev = element.prev;
  if (element.parent) {
    const childs = element.parent.children;
    const childsIndex = childs.lastIndexOf(element);
    if (childsIndex !== -1) {
      childs.splice(childsIndex, 1);
    }
  }
  element.next = null;
  element.prev = null;
  element.parent = null;
}
function isInclusiveAncestor(node2, target2) {
  if (!("children" in node2))
    return node2 === target2;
  let list = node2.children;
  let index = 0;
  let pending;
  for (let current = target2; current !== null && current !== node2.parent; current = current.parent) {
    if (current === node2)
      return true;
    if (index === list.length) {
      const next = pending?.pop();
      if (next === void 0)
        return false;
      list = next;
      index = 0;
    }
    const descendant = list[index++];
    if ("children" in descendant && descendant.children.length > 0) {
      if (index === list.length) {
        list = descendant.children;
        index = 0;
      } else {
        pending ??= [];
        pending.push(descendant.children);
      }
    }
  }
  return false;
}
function replaceElement(element, replacement) {
  if (isInclusiveAncestor(replacement, element))
    return;
  removeElement(replacement);
  replacement.prev = element.prev;
  if (replacement.prev) {
    replacement.prev.next = replacement;
  }
  replacement.next = element.next;
  if (replacement.next) {
    replacement.next.prev = replacement;
  }
  replacement.parent = element.parent;
  if (replacement.parent) {
    const { children } = replacement.parent;
    const elementIndex = children.lastIndexOf(element);
    if (elementIndex === -1) {
      return;
    }
    children[elementIndex] = replacement;
    element.parent = null;
  }
  element.prev = null;
  element.next = null;
}
function appendChild(parent, child) {
  if (isInclusiveAncestor(child, parent))
    return;
  removeElement(child);
  child.next = null;
  child.parent = parent;
  parent.children.push(child);
  if (parent.children.length > 1) {
    const sibling = parent.children[parent.children.length - 2];
    sibling.next = child;
    child.prev = sibling;
  } else {
    child.prev = null;
  }
}
function append2(element, next) {
  if (isInclusiveAncestor(next, element))
    return;
  removeElement(next);
  const { parent } = element;
  const currentNext = element.next;
  next.next = currentNext;
  next.prev = element;
  element.next = next;
  next.parent = parent;
  if (currentNext) {
    currentNext.prev = next;
    if (parent) {
      const childs = parent.children;
      childs.splice(childs.lastIndexOf(currentNext), 0, next);
    }
  } else if (parent) {
    parent.children.push(next);
  }
}
function prependChild(parent, child) {
  if (isInclusiveAncestor(child, parent))
    return;
  removeElement(child);
  child.parent = parent;
  child.prev = null;
  parent.children.unshift(child);
  if (parent.children.length === 1) {
    child.next = null;
  } else {
    const [, sibling] = parent.children;
    sibling.prev = child;
    child.next = sibling;
  }
}
function prepend(element, previous) {
  if (isInclusiveAncestor(previous, element))
    return;
  removeElement(previous);
  const { parent } = element;
  if (parent) {
    const childs = parent.children;
    childs.splice(childs.indexOf(element), 0, previous);
  }
  if (element.prev) {
    element.prev.next = previous;
  }
  previous.parent = parent;
  previous.prev = element.prev;
  previous.next = element;
  element.prev = previous;
}

// node_modules/htmlparser2/dist/index.js
function parseDocument(data, options) {
  const handler = new DomHandler(void 0, options);
  new Parser(handler, options).end(data);
  return handler.root;
}

// packages/test-environment/src/ecosystems/jvm/maven/pom.ts
function readPom(xml) {
  const { children } = parseDocument(xml, { xmlMode: true });
  const projects = dist_exports3.getElementsByTagName("project", children, false);
  return projects.find((pom) => xmlTextAt(pom, "artifactId")) ?? null;
}
function elementsAt(holders, ...routes) {
  const below = (found2, step2) => found2.flatMap(({ children }) => dist_exports3.getElementsByTagName(step2, children, false));
  return routes.flatMap((route) => route.split("/").reduce(below, [holders].flat()));
}
function xmlText(element) {
  return dist_exports3.textContent(element ?? []).trim();
}
function xmlTextsAt(holders, ...routes) {
  return elementsAt(holders, ...routes).map(xmlText);
}
function xmlTextAt(element, route) {
  return xmlText(elementsAt(element, route)[0]);
}

// packages/test-environment/src/ecosystems/jvm/maven/reactors.ts
import path11 from "node:path";
var USES = ["parent", "dependencies/dependency", "profiles/profile/dependencies/dependency"];
async function findReactors(project) {
  const poms = /* @__PURE__ */ new Map();
  const dirs = foldersWith(project, /^pom\.xml$/);
  const texts = await Promise.all(dirs.map((dir) => project.read(path11.join(dir, "pom.xml"))));
  for (const [index, dir] of dirs.entries()) {
    const pom = readPom(texts[index] ?? "");
    if (pom) poms.set(dir, pom);
  }
  const members = new Set(
    [...poms].flatMap(([dir, pom]) => listed(dir, pom).map(({ dir: dir2 }) => dir2))
  );
  return [...poms].filter(([dir]) => !members.has(dir) && !isInSourceSet(`${dir}/`)).map(([dir, pom]) => {
    const modules = [{ dir, pom, profiles: [] }];
    for (const parent of modules) {
      for (const each of listed(parent.dir, parent.pom)) {
        const found2 = poms.get(each.dir);
        if (!found2 || modules.some((known) => known.dir === each.dir)) continue;
        modules.push({ ...each, pom: found2, profiles: [...parent.profiles, ...each.profiles] });
      }
    }
    return { dir, modules };
  });
}
function listed(dir, pom) {
  return [pom, ...elementsAt(pom, "profiles/profile")].flatMap(
    (holder) => xmlTextsAt(holder, "modules/module", "subprojects/subproject").map((name) => path11.posix.join(dir, name.replaceAll("\\", "/"))).map((name) => ({
      dir: folderOf(name.endsWith(".xml") ? name : path11.posix.join(name, "pom.xml")),
      profiles: holder === pom ? [] : [xmlTextAt(holder, "id") || "default"]
    }))
  );
}
function activeModules({ modules }) {
  return modules.filter(({ profiles }) => profiles.length === 0);
}
function moduleOf({ modules }, file) {
  return modules.filter(({ dir }) => holds(dir, file)).sort((a, b) => b.dir.length - a.dir.length)[0];
}
function withDependents({ modules }, changed) {
  const found2 = new Set(changed);
  for (const { pom } of found2) {
    const id = xmlTextAt(pom, "artifactId");
    for (const module of modules) {
      const usedIds = xmlTextsAt(elementsAt(module.pom, ...USES), "artifactId");
      if (usedIds.some((used) => used === id || `${used}${id}`.includes("${"))) found2.add(module);
    }
  }
  return [...found2];
}

// packages/test-environment/src/ecosystems/jvm/maven/maven-checks.ts
var SPOTLESS2 = "com.diffplug.spotless:spotless-maven-plugin";
var SPRING_FORMAT = "io.spring.javaformat:spring-javaformat-maven-plugin";
var LINTERS2 = [
  { plugin: SPOTLESS2, goal: "check", isFormatter: true },
  { plugin: SPRING_FORMAT, goal: "validate", isFormatter: true },
  { plugin: "com.spotify.fmt:fmt-maven-plugin", goal: "check", isFormatter: true },
  { plugin: "com.github.gantsign.maven:ktlint-maven-plugin", goal: "check", isFormatter: true },
  { plugin: "net.revelc.code.formatter:formatter-maven-plugin", goal: "validate" },
  { plugin: "net.revelc.code:impsort-maven-plugin", goal: "check" },
  { plugin: "org.apache.maven.plugins:maven-checkstyle-plugin", goal: "check" },
  { plugin: "com.github.ozsie:detekt-maven-plugin", goal: "check" },
  { plugin: "com.mycila:license-maven-plugin", goal: "check" },
  { plugin: "org.apache.maven.plugins:maven-pmd-plugin", goal: "check", needsClasses: true },
  { plugin: "com.github.spotbugs:spotbugs-maven-plugin", goal: "check", needsClasses: true },
  { plugin: "org.codehaus.mojo:animal-sniffer-maven-plugin", goal: "check", needsClasses: true }
];
var MVN = ["mvn", "--batch-mode", "--offline", "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn"];
function mavenChecks(reactor) {
  const others = LINTERS2.filter(
    ({ plugin, needsClasses }) => !needsClasses && usesOf(reactor, plugin).declarations.length > 0
  ).map(({ plugin }) => `-D${plugin === SPOTLESS2 ? "spotless.check" : prefixOf2(plugin)}.skip`);
  return LINTERS2.flatMap((linter) => {
    const { declarations, selection } = usesOf(reactor, linter.plugin);
    const goals = new Set(declarations.flatMap((plugin) => goalsOf(linter, plugin)));
    const before = linter.needsClasses ? [...others, "compile"] : [];
    const siblings = linter.needsClasses && selection.length > 0 ? ["--also-make"] : [];
    return [...goals].map(
      (goal) => shellWords([...MVN, "--fail-at-end", ...selection, ...siblings, ...before, goal])
    );
  });
}
function goalsOf(linter, plugin) {
  const { plugin: name, goal, isFormatter, needsClasses } = linter;
  const isConfigured = (parts) => elementsAt(parts, "configuration").length > 0;
  const call2 = `${prefixOf2(name)}:${goal}`;
  const bound = elementsAt(plugin, "executions/execution").filter((execution) => xmlTextsAt(execution, "goals/goal").includes(goal)).filter((execution) => xmlTextAt(execution, "phase") !== "none").map(
    (execution) => isConfigured([execution]) ? `${call2}@${xmlTextAt(execution, "id") || "default"}` : call2
  );
  if (bound.length > 0) return bound;
  return isFormatter ?? (isConfigured(plugin) && !needsClasses) ? [call2] : [];
}
function mavenFormatters(reactor) {
  const formatter = (plugin, files, limit) => {
    const { declarations, selection } = usesOf(reactor, plugin);
    const name = prefixOf2(plugin);
    const command = (paths) => shellWords([...MVN, ...selection, limit(paths), `${name}:apply`]);
    return declarations.length > 0 ? [{ name, files, command }] : [];
  };
  return [
    ...formatter(SPOTLESS2, JVM_SOURCES, (files) => {
      const patterns = files.map((file) => `.*/${file.replace(/[^\w/-]/g, ".")}`);
      return `-DspotlessFiles=${patterns.join(",")}`;
    }),
    ...formatter(SPRING_FORMAT, /(^|\/)src\/\w+\/java\/.*\.java$/, (files) => {
      const inSourceFolder = files.map((file) => file.replace(/^(.*?\/)??src\/\w+\/java\//, ""));
      return `-Dspring-javaformat.includes=${inSourceFolder.join(",")}`;
    })
  ];
}
function usesOf(reactor, plugin) {
  const find2 = (pom, route) => elementsAt(pom, route).filter(
    (each) => plugin.endsWith(`:${xmlTextAt(each, "artifactId")}`) && plugin.startsWith(xmlTextAt(each, "groupId"))
  );
  const active = activeModules(reactor);
  const users = active.filter(({ pom }) => find2(pom, "build/plugins/plugin").length > 0);
  const managed = active.flatMap(({ pom }) => find2(pom, "build/pluginManagement/plugins/plugin"));
  const declarations = users.flatMap(({ pom }) => find2(pom, "build/plugins/plugin")).map((listed2) => [listed2, ...managed]);
  const isInherited = users.some((module) => module.dir === reactor.dir);
  const folders = users.map((module) => pathFrom(reactor.dir, module.dir));
  return { declarations, selection: isInherited ? [] : ["--projects", folders.join(",")] };
}
function prefixOf2(plugin) {
  return plugin.replace(/^.*:(maven-)?|(-maven)?-plugin$/g, "");
}

// packages/test-environment/src/ecosystems/jvm/maven/maven-java.ts
var LEVEL_PROPERTY = /^(java\.version|maven\.compiler\.(release|source|target|testRelease))$/;
function mavenJava(reactor) {
  const poms = activeModules(reactor).map(({ pom }) => pom);
  const properties = elementsAt(poms, "properties/*");
  const valueOf2 = (text3) => text3.replace(/\$\{(.*?)\}/g, (_, key) => xmlText(properties.find(({ name }) => name === key)));
  const plugins = elementsAt(poms, "build/plugins/plugin", "build/pluginManagement/plugins/plugin");
  const compilers = plugins.filter(
    (each) => xmlTextAt(each, "artifactId") === "maven-compiler-plugin"
  );
  const levels = [
    ...properties.filter(({ name }) => LEVEL_PROPERTY.test(name)),
    ...dist_exports3.findAll(({ name }) => name === "release" || name === "source", compilers)
  ].map(xmlText);
  const rule = "configuration/rules/requireJavaVersion/version";
  const ranges = xmlTextsAt(plugins, rule, `executions/execution/${rule}`).map(valueOf2);
  return { levels: levels.map(valueOf2), ranges: ranges.map(ofRange), pinned: null };
}
function ofRange(range) {
  const [, upper = "", bracket] = /([\d._]+)\s*([)\]])$/.exec(range) ?? [];
  const isExcluded = bracket === ")" && /^(1\.)?\d+(\.0)*$/.test(upper);
  return {
    lowest: javaMajorOf(range.replace(/^[[(]\s*/, "")) ?? 0,
    highest: (javaMajorOf(upper) ?? Infinity) - Number(isExcluded)
  };
}

// packages/test-environment/src/ecosystems/jvm/maven/maven-options.ts
import { createHash } from "node:crypto";
var ONLINE_PLUGINS = [
  ...["skip.installnodenpm", "skip.installnodepnpm", "skip.installyarn", "skip.installbun"],
  ...["skip.installnodecorepack", "skip.corepack", "skip.npm", "skip.npx", "skip.pnpm"],
  ...["skip.yarn", "skip.bun", "skip.bower", "skip.grunt", "skip.gulp", "skip.webpack"],
  ...["skip.karma", "dependency-check.skip", "ossindex.skip", "cyclonedx.skip", "docker.skip"],
  ...["dockerfile.skip", "jib.skip", "gpg.skip"]
];
var SLOW_PLUGINS = [
  ...["enforcer", "checkstyle", "pmd", "cpd", "spotbugs", "findbugs", "animal.sniffer", "rat"],
  ...["forbiddenapis", "modernizer", "license", "japicmp", "revapi", "mdep.analyze", "detekt"],
  ...["spotless.check", "spotless.apply", "spring-javaformat", "fmt", "formatter", "impsort"],
  ...["sort", "ktlint", "prettier", "jacoco", "kover", "maven.javadoc", "maven.source"],
  ...["assembly", "spring-boot.repackage", "asciidoctor", "buildinfo"]
];
var TEST_OPTIONS = [
  ...["--batch-mode", "--fail-at-end", "-Dmaven.test.failure.ignore=true"],
  ...["-Dsurefire.failIfNoSpecifiedTests=false", "-DfailIfNoTests=false"],
  ...["-Dsurefire.rerunFailingTestsCount=0", "-Dsurefire.skipAfterFailureCount=0"],
  ...["-DtrimStackTrace=false", "-DdisableXmlReport=false", "-Dmaven.build.cache.enabled=false"],
  // A jar that seems up to date may hold a class whose source is gone.
  ...["-Dmaven.jar.forceCreation=true", "-Djar.forceCreation=true"],
  ...SLOW_PLUGINS.map((name) => `-D${name}.skip=true`)
];
function needsJarsFile({ dir }) {
  return `.m2/needs-jars-${createHash("sha256").update(dir).digest("hex").slice(0, 12)}`;
}

// packages/test-environment/src/ecosystems/jvm/maven/maven-plan.ts
import { existsSync as existsSync3 } from "node:fs";
import path12 from "node:path";
import { pathToFileURL } from "node:url";
function mavenSetUp(reactor, jdks, env) {
  const readable = env.HOME ? [path12.join(env.HOME, ".m2/repository")].filter(existsSync3) : [];
  const files = {
    ".m2/settings.xml": settingsXml(readable),
    ".m2/toolchains.xml": toolchainsXml(jdks)
  };
  return { files, install: fetchAndCompile(reactor), readable };
}
function fetchAndCompile(reactor) {
  const { dir, modules } = reactor;
  const folders = modules.filter(({ pom }) => xmlTextAt(pom, "packaging") !== "pom").map((module) => shellWord(`./${pathFrom(dir, `${module.dir}/target/test-classes/bugbot`)}`)).join(" ");
  const poms = modules.map(({ pom }) => pom);
  const isElsewhere = xmlTextsAt(poms, "build/directory", "build/testOutputDirectory").some(
    Boolean
  );
  const tests = isElsewhere ? "*Test*#bugbotNoTest" : "bugbot.NoTests";
  const mvn = ["mvn", ...TEST_OPTIONS, `-Dtest=${tests}`].map(shellWord).join(" ");
  const withJars = `[ "$(cat "$work/test.code")" = 0 ] || {
  build package
  if [ "$(built package)" -gt "$(built test)" ]; then phase=package; : >"$HOME/${needsJarsFile(reactor)}"; fi
}`;
  return `work=$(mktemp -d) phase=test
echo 'package bugbot; public class NoTests {}' >"$work/NoTests.java"
javac -J-XX:TieredStopAtLevel=1 -nowarn -source 8 -target 8 "$work/NoTests.java" 2>"$work/log" || cat "$work/log"
build() {
  for folder in ${folders}; do mkdir -p "$folder"; cp "$work/NoTests.class" "$folder"; done
  code=0; ${mvn} "$1" >"$work/$1.log" 2>&1 || code=$?
  echo $code >"$work/$1.code"
  rm -rf ${folders}
}
built() { grep -c ' SUCCESS \\[' "$work/$1.log" || true; }
build test
${modules.length > 1 ? withJars : ""}
grep -vE '^(\\[INFO\\] )?Download(ing|ed)' "$work/$phase.log"
exit "$(cat "$work/$phase.code")"`;
}
function settingsXml(caches) {
  const repository = (tag) => caches.map((folder) => `<url>${escapeXml(pathToFileURL(folder).href)}</url>`).map(
    (url) => `<${tag}><id>user-cache</id>${url}<releases><checksumPolicy>ignore</checksumPolicy></releases></${tag}>`
  ).join("");
  return `<settings>
<localRepository>\${user.home}/.m2/repository</localRepository>
<profiles><profile><id>bugbot</id>
<properties>${ONLINE_PLUGINS.map((name) => `<${name}>true</${name}>`).join("")}</properties>
<repositories>${repository("repository")}</repositories>
<pluginRepositories>${repository("pluginRepository")}</pluginRepositories>
</profile></profiles>
<activeProfiles><activeProfile>bugbot</activeProfile></activeProfiles>
</settings>
`;
}
function toolchainsXml(jdks) {
  const entries2 = jdks.map(
    ({ home, major }) => `<toolchain><type>jdk</type><provides><version>${major > 8 ? "" : "1."}${major}</version></provides><configuration><jdkHome>${escapeXml(home)}</jdkHome></configuration></toolchain>
`
  );
  return `<toolchains>
${entries2.join("")}</toolchains>
`;
}
function escapeXml(text3) {
  return text3.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

// packages/test-environment/src/ecosystems/jvm/maven/stale-output.ts
import path13 from "node:path";
var TEST_OUTPUT = ["test-classes", "kotlin-ic/test", "dependency-maven-plugin-markers"];
var ALL_OUTPUT = [...TEST_OUTPUT, "classes", "kotlin-ic"];
async function removeStaleOutput(box, reactor, signal) {
  const lines = [];
  await box.run({
    program: "git",
    args: ["diff", "--cached", "--name-status", "--no-renames", "-z", "HEAD"],
    signal,
    onLine: (line) => lines.push(line)
  });
  const changes = [...lines.join("\n").matchAll(/([A-Z])\0([^\0]+)\0/g)];
  const stale = /* @__PURE__ */ new Set();
  const add = ({ dir }, names2) => {
    for (const name of names2) stale.add(path13.posix.join(dir, "target", name));
  };
  for (const [, status, file = ""] of changes) {
    const module = moduleOf(reactor, file);
    const inModule = relativePath(module?.dir ?? "", file);
    if (!module || !/^src\/|\.(java|kt|scala|groovy)$/.test(inModule)) continue;
    const output = inModule.startsWith("src/test/") ? TEST_OUTPUT : ALL_OUTPUT;
    for (const each of withDependents(reactor, [module])) add(each, output);
    if (status === "D") add(module, [""]);
  }
  if (stale.size > 0) await box.run({ program: "rm", args: ["-rf", "--", ...stale], signal });
}

// packages/test-environment/src/ecosystems/jvm/maven/maven-build.ts
function mavenBuild(reactor) {
  const cleaned = /* @__PURE__ */ new WeakSet();
  let needsJars = false;
  const phaseFor = (files) => needsJars && (files?.some(({ path: path79 }) => usesSibling(reactor, path79)) ?? true) ? "package" : "test";
  return {
    name: "maven",
    program: "mvn",
    dir: reactor.dir,
    wrapper: { script: "mvnw", properties: ".mvn/wrapper/maven-wrapper.properties" },
    hasToolchain: false,
    java: () => Promise.resolve(mavenJava(reactor)),
    checks: () => mavenChecks(reactor),
    formatters: () => mavenFormatters(reactor),
    setUp: (jdks, env) => Promise.resolve(mavenSetUp(reactor, jdks, env)),
    owns: (file) => moduleOf(reactor, file) !== void 0,
    typed(files) {
      const names2 = files?.map(({ classes }) => classes).join(",");
      const isPartial = files && reactor.modules.length > 1;
      return [
        ...modulesOf2(reactor, files ?? []),
        ...names2 ? [`-Dtest=${names2}`] : [],
        ...isPartial ? ["-Dsurefire.failIfNoSpecifiedTests=false"] : [],
        phaseFor(files)
      ];
    },
    async prepare(box, { files, jvmOptions, signal }) {
      needsJars = await box.read(needsJarsFile(reactor)) !== null;
      if (!cleaned.has(box)) await removeStaleOutput(box, reactor, signal);
      cleaned.add(box);
      const classes = files?.flatMap((file) => file.classes.flatMap((name) => [name, `${name}$*`]));
      const forkOptions = jvmOptions.map((option) => `"${option}"`).join(" ");
      const args = [
        ...[...TEST_OPTIONS, ...modulesOf2(reactor, files ?? [])],
        ...classes ? [`-Dtest=${classes.join(",")}`] : [],
        ...forkOptions ? [`-Dmaven.surefire.debug=${forkOptions}`] : [],
        phaseFor(files)
      ];
      return { args, env: {} };
    }
  };
}
function modulesOf2(reactor, files) {
  if (files.length === 0 || reactor.modules.length === 1) return [];
  const modules = [...new Set(files.flatMap(({ path: path79 }) => moduleOf(reactor, path79) ?? []))];
  const profiles = [...new Set(modules.flatMap((module) => module.profiles))];
  return [
    ...["--projects", modules.map(({ dir }) => pathFrom(reactor.dir, dir) || ".").join(",")],
    "--also-make",
    ...profiles.length > 0 ? ["--activate-profiles", profiles.join(",")] : []
  ];
}
function usesSibling(reactor, file) {
  const own = moduleOf(reactor, file);
  const siblings = reactor.modules.filter(
    (each) => each !== own && xmlTextAt(each.pom, "packaging") !== "pom"
  );
  return withDependents(reactor, siblings).some((each) => each === own);
}

// packages/test-environment/src/ecosystems/jvm/jvm-builds.ts
var found = /* @__PURE__ */ new WeakMap();
function jvmBuilds(project) {
  const builds = found.get(project) ?? Promise.all([findReactors(project), findGradleLayouts(project)]).then(([reactors, others]) => {
    const taken = new Set(reactors.flatMap(({ modules }) => modules.map(({ dir }) => dir)));
    const layouts = others.filter(({ dir }) => !taken.has(dir));
    return [...reactors.map(mavenBuild), ...layouts.map((each) => gradleBuild(project, each))];
  });
  found.set(project, builds);
  return builds;
}
async function buildAt(project, dir) {
  return (await jvmBuilds(project)).find((build) => build.dir === dir);
}

// packages/test-environment/src/ecosystems/jvm/wanted-java.ts
import path14 from "node:path";
var PINS = /* @__PURE__ */ new Map([
  [".java-version", /^\D*?(?:64-)?(\d[\d.]*)/],
  [".sdkmanrc", /^java\s*=\s*(\d[\d.]*)/m],
  [".tool-versions", /^java\s+(?:\S*?-)?(\d[\d.]*)/m],
  ["mise.toml", /^java\s*=\s*["'](?:\S*?-)?(\d[\d.]*)/m]
]);
async function wantedJava(project, build) {
  const { levels, ranges, pinned } = await build.java();
  const all = [ofLevels(levels), ...ranges];
  return {
    lowest: Math.max(...all.map(({ lowest }) => lowest)),
    highest: Math.min(...all.map(({ highest: highest2 }) => highest2)),
    pinned: await pinnedAt(project, build.dir) ?? pinned
  };
}
async function pinnedAt(project, folder) {
  for (const dir of [folder, ...foldersAbove(folder)]) {
    for (const [name, pattern] of PINS) {
      const file = path14.posix.join(dir, name);
      const text3 = project.files.includes(file) ? await project.read(file) : null;
      const pinned = javaMajorOf(pattern.exec(text3 ?? "")?.[1] ?? "");
      if (pinned !== null) return pinned;
    }
  }
  return null;
}
function ofLevels(texts) {
  const levels = texts.map(javaMajorOf).filter((level) => level !== null);
  const oldest = Math.min(...levels);
  return {
    lowest: Math.max(0, ...levels),
    highest: oldest <= 5 ? 8 : oldest === 6 ? 11 : oldest === 7 ? 19 : Infinity
  };
}

// packages/test-environment/src/ecosystems/jvm/jvm-ci.ts
var SKIPS_TESTS = /.*\s(-DskipTests(=true)?|-Dmaven\.test\.skip(=true)?|-x\s+test)(\s|$)/;
var LINTS = [
  /(spotless|checkstyle|ktlint|detekt|fmt|impsort|license|pmd|spotbugs|animal-sniffer):check(@\S+)?/,
  /(spring-javaformat|formatter):validate(@\S+)?/,
  /(\S*:)?((spotless|ktlint|ktfmt)Check|checkFormat|lintKotlin|detekt)/,
  /(\S*:)?(checkstyle|pmd|spotbugs)(Main|Test)/
];
var LONG_TERM_RELEASES = [8, 11, 17, 21, 25];
var USUAL_RELEASE = 21;
var CHECKS = callOf(LINTS);
var GOALS = callOf([/verify|package|install|(\S*:)?test|(:\S*:|:)?(build|check)/]);
var TESTS = new RegExp(`^(?!${SKIPS_TESTS.source})${GOALS.source}`);
var JVM_CI = {
  // Not `mvn install -DskipTests`: it leaves siblings where a later run could take them, stale.
  installs: callOf([/dependency:(go-offline|resolve\S*)/]),
  tests: TESTS,
  checks: CHECKS,
  // Set-up has fetched what the detected checks need, and nothing for any other.
  async expand(project, dir, command) {
    if (!CHECKS.test(command) || TESTS.test(command) || command.includes(" --offline "))
      return null;
    const detected = (await buildAt(project, dir))?.checks() ?? [];
    return detected.length > 0 ? detected : null;
  },
  toolchainAction: /\/setup-(java|graalvm|gradle)@/,
  toolchainSteps
};
function callOf(goals) {
  const any = goals.map(({ source }) => source).join("|");
  return new RegExp(String.raw`^(\S*/)?(mvn[wd]?|gradlew?)\s(.*\s)?(${any})(\s|$)`);
}
async function toolchainSteps(project) {
  const [build] = await jvmBuilds(project);
  const wanted2 = build && await wantedJava(project, build);
  const { lowest = 0, highest: highest2 = Infinity, pinned = null } = wanted2 ?? {};
  const fitting = LONG_TERM_RELEASES.filter((major) => major >= lowest && major <= highest2);
  const usual = fitting.findLast((major) => major <= USUAL_RELEASE) ?? fitting[0] ?? lowest;
  return setUpStep(project, {
    uses: "actions/setup-java@v5",
    language: "java",
    versionFiles: [".java-version"],
    version: String(pinned ?? usual),
    inputs: { distribution: "temurin" }
  });
}

// packages/test-environment/src/set-up/dependency-plan.ts
import { readFile as readFile2 } from "node:fs/promises";
import path15 from "node:path";
var TOOLS_FOLDER = ".bugbot-tools";
async function readUserFile({ root }, file) {
  const bytes = await readFile2(path15.join(root, file)).catch(() => null);
  return bytes && decodeText(bytes);
}
async function matchesBase(sources, files) {
  if (sources.installsAfresh) return false;
  const same = files.map(
    async (file) => sameText(await sources.project.read(file), await readUserFile(sources, file))
  );
  return (await Promise.all(same)).every(Boolean);
}
function sameText(a, b) {
  return a !== null && a.replaceAll("\r\n", "\n") === b?.replaceAll("\r\n", "\n");
}

// packages/test-environment/src/ecosystems/jvm/jvm-plan.ts
async function jvmPlan(sources, dir) {
  const build = await buildAt(sources.project, dir);
  if (!build) return { steps: [] };
  const jdks = await installedJdks(sources.env);
  const { files, install, readable } = await build.setUp(jdks, sources.env);
  const hasWrapper = Object.values(build.wrapper).every(
    (name) => sources.tracked.has(dir ? `${dir}/${name}` : name)
  );
  const settings = Object.entries(files).map(([file, text3]) => writeInHome(file, text3));
  const tools = [...hasWrapper ? [wrapperScript(build)] : [], settings.join("\n")];
  const linters = build.checks().map((check2) => `${check2.replace(" --offline", "")} || true`);
  return {
    outside: jdks.map(({ home }) => home),
    steps: [
      ...tools.map((script) => ({ dir, script, stage: "tool" })),
      { dir, script: install, stage: "install", readable },
      ...linters.map((script) => ({ dir, script, stage: "warm", readable }))
    ]
  };
}
function writeInHome(file, text3) {
  const target2 = `"$HOME"/${shellWord(file)}`;
  return `mkdir -p "$(dirname ${target2})" && printf %s ${shellWord(text3)} >${target2}`;
}
function wrapperScript({ program: tool, wrapper: { script, properties } }) {
  const fetched = `"$HOME/${TOOLS_FOLDER}/fetched-wrappers"`;
  const launcher = `${TOOLS_FOLDER}/bin/${tool}`;
  const start = (folder) => `"$(command -v bash || echo sh)" "${folder}/${script}"`;
  const text3 = `#!/bin/sh
dir=$PWD
while [ -n "$dir" ] && [ ! -f "$dir/${properties}" ]; do dir=\${dir%/*}; done
if [ -n "$dir" ] && grep -qxF "$(cksum <"$dir/${properties}")" ${fetched}; then
  exec ${start("$dir")} "$@"
fi
PATH=$(printf %s "$PATH" | tr : '\\n' | grep -vF /${TOOLS_FOLDER}/ | paste -sd: -)
exec ${tool} "$@"
`;
  return `if ${start(".")} --version; then
${writeInHome(launcher, text3)}
chmod +x "$HOME/${launcher}"
cksum <${properties} >>${fetched}
else
echo "${script} did not start, so ${tool} is taken from PATH."
command -v ${tool}
fi`;
}

// packages/test-environment/src/ecosystems/jvm/jvm-runner.ts
import path20 from "node:path";

// packages/test-environment/src/ecosystems/jvm/results/build-errors.ts
import { stripVTControlCharacters as stripVTControlCharacters2 } from "node:util";
var MAX_LINES = 200;
var START2 = /^\[ERROR\] (COMPILATION ERROR|Failed to execute goal|.*\.(java|kt|scala|groovy):|.*(forked VM terminated|timeout in the fork|error in the forked process))|^e: |^\S.*\.(java|scala|groovy): ?\d+: |^\* What went wrong:/;
var END = /^\[(INFO|WARNING)\] [^-]|^\[ERROR\] (-> \[Help|To see the full)|^> Task |^\* Try:|^FAILURE: /;
var FORK_DIED = /^\[ERROR\] .*(forked VM terminated|timeout in the fork|error in the forked process)/;
var BuildErrors = class {
  #lines = [];
  #isInside = false;
  hasForkDied = false;
  add(coloured) {
    const line = stripVTControlCharacters2(coloured);
    this.hasForkDied ||= FORK_DIED.test(line);
    this.#isInside = START2.test(line) && !line.includes(": warning: ") || this.#isInside && !END.test(line);
    if (this.#isInside && this.#lines.length < MAX_LINES) this.#lines.push(line);
  }
  get text() {
    return this.#lines.join("\n");
  }
};

// packages/test-environment/src/ecosystems/jvm/results/fresh-reports.ts
import { randomUUID } from "node:crypto";
import path16 from "node:path";

// packages/test-environment/src/runners/junit.ts
var FAILURES = /* @__PURE__ */ new Set(["failure", "error", "flakyFailure", "flakyError"]);
var OUTPUTS = /* @__PURE__ */ new Set(["system-out", "system-err"]);
var NOT_RUN = /* @__PURE__ */ new Set(["notrun", "disabled"]);
function readJunit(xml) {
  const cases = [];
  const open = [];
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const { name = "", classname, message, type, status = "" } = attributes;
        const parent = open.at(-1);
        const suite = tag === "testsuite" ? name : parent?.suite ?? "";
        const file = attributes.file ?? parent?.file ?? "";
        let test = parent?.test;
        if (tag === "testcase") {
          const state = NOT_RUN.has(status) ? "skipped" : "passed";
          const className = classname ?? suite;
          test = { name, className, file, status: state, flaky: false, failure: "", output: "" };
          cases.push(test);
        } else if (test && FAILURES.has(tag)) {
          test.flaky = tag.startsWith("flaky") && (test.flaky || test.status !== "failed");
          test.status = "failed";
          test.failure += `
${[type, message].filter(Boolean).join(": ")}
`;
        } else if (test?.status === "passed" && tag === "skipped") {
          test.status = "skipped";
        }
        open.push({ tag, suite, file, test });
      },
      ontext(text3) {
        const element = open.at(-1);
        if (!element?.test) return;
        if (FAILURES.has(element.tag)) element.test.failure += text3;
        else if (OUTPUTS.has(element.tag)) element.test.output += text3;
      },
      onclosetag: () => open.pop()
    },
    { xmlMode: true }
  );
  parser.write(xml);
  return open.length === 0 ? cases : null;
}

// packages/test-environment/src/ecosystems/jvm/results/fresh-reports.ts
var SKIPPED = ["junitreports", "test-classes", "build/resources", "node_modules", ".git"];
var PRINT = 'for file; do printf "\\n%s%s\\n" "$0" "$file"; cat "$file"; done';
async function freshReports(box, stamp, signal) {
  const separator = randomUUID();
  const reports = [];
  let current;
  const finish = () => {
    if (current) reports.push({ file: current.file, cases: readJunit(current.lines.join("\n")) });
  };
  await box.run({
    program: "find",
    args: [
      ...[".", "(", ...SKIPPED.flatMap((name) => ["-o", "-path", `*/${name}`]).slice(1), ")"],
      ...["-prune", "-o", "-type", "f", "-name", "TEST-*.xml", "-newer", stamp],
      ...["-exec", "sh", "-c", PRINT, separator, "{}", "+"]
    ],
    signal,
    onLine(line) {
      if (!line.startsWith(separator)) return void current?.lines.push(line);
      finish();
      current = { file: path16.posix.normalize(line.slice(separator.length)), lines: [] };
    }
  });
  finish();
  return reports.sort((a, b) => a.file.localeCompare(b.file));
}

// packages/test-environment/src/ecosystems/jvm/results/probe.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import path17 from "node:path";

// packages/test-environment/src/ecosystems/jvm/results/stack-traces.ts
var JvmException = object({
  type: string(),
  message: string(),
  frames: array(object({ className: string(), fileName: string(), method: string() }))
});
var HEAD = /^(?:\s*(?:Caused by|Suppressed): |Exception in thread ".*?" )?((?:[\w$]+\.)+[A-Z][\w$]*)(?:: ?(.*))?$/;
var FRAME = /^\s+at (?:[^\s(]*\/)?([^\s(/]+)\.([^.(]+)\(([^:)]*)/;
function stackTraces(text3) {
  const found2 = [];
  let current;
  for (const line of text3.split(/\r?\n/)) {
    const [, className, method = "", fileName = ""] = FRAME.exec(line) ?? [];
    const [, type, message = ""] = HEAD.exec(line) ?? [];
    if (className) current?.frames.push({ className, fileName, method });
    else if (type) found2.push(current = { type, message, frames: [] });
    else if (current?.frames.length === 0) current.message += `
${line}`;
    else current = void 0;
  }
  return found2.filter(({ frames }) => frames.length > 0);
}

// packages/test-environment/src/ecosystems/jvm/results/probe.ts
var MARK = /\[bugbot-thrown (\w+-\d+)\]\r?\n?/g;
var MANIFEST = `Premain-Class: bugbot.Probe
Boot-Class-Path: probe.jar
Can-Retransform-Classes: true
`;
var COMPILE2 = `cd "$0" && javac -J${QUICK_START} -source 8 -target 8 -proc:none -d . Probe.java && jar -J${QUICK_START} cfm probe.jar manifest bugbot`;
var readLine = jsonLineReader(object({ id: string(), ...JvmException.entries }));
async function buildProbe(box, watch, signal) {
  const name = `jvm-probe-${randomUUID2()}`;
  await box.write(`${name}/Probe.java`, embedded["jvm-probe.java"]);
  await box.write(`${name}/manifest`, MANIFEST);
  const fileNames = watch.map((file) => path17.posix.basename(file));
  const folder = path17.dirname(await box.write(`${name}/watch`, fileNames.join("\n")));
  const { exitCode } = await box.run({ program: "sh", args: ["-c", COMPILE2, folder], signal });
  if (exitCode !== 0) return null;
  return {
    /** The JVM option that loads it. */
    agent: `-javaagent:${folder}/probe.jar=${folder}`,
    /** What it saw, by the id in its mark. */
    async read() {
      const seen = /* @__PURE__ */ new Map();
      await box.run({
        program: "sh",
        args: ["-c", 'cat "$0"/thrown-*', folder],
        signal,
        onLine(line) {
          const entry = readLine(line);
          if (entry) seen.set(entry.id, entry);
        }
      });
      return seen;
    }
  };
}

// packages/test-environment/src/ecosystems/jvm/results/read-cases.ts
import path18 from "node:path";
var NO_TEST = /^(|initializationError|classMethod|executionError)$/;
var ADDRESS = /(?<=[\w;])@[\da-f]{5,8}\b|(?<=\$\$Lambda)[$\d]*\/(0x)?[\da-f]+/g;
function readCases(reports, index) {
  const counts = /* @__PURE__ */ new Map();
  return reports.flatMap(
    ({ file: report, cases }) => (cases ?? []).flatMap((test) => {
      const reported = path18.posix.basename(report, ".xml").slice("TEST-".length);
      const file = index.fileOfClass(test.className, report) ?? index.fileOfClass(reported, report);
      if (NO_TEST.test(test.name) || test.name === test.className) {
        return test.status === "failed" ? [{ ...test, file, name: null }] : [];
      }
      const name = `${test.className} > ${test.name.replace(ADDRESS, "")}`;
      const key = `${file ?? ""}\0${name}`;
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      return [{ ...test, file, name: count > 1 ? `${name} (${count})` : name }];
    })
  );
}

// packages/test-environment/src/ecosystems/jvm/results/read-thrown.ts
function readThrown(cases, probed, index, watch) {
  const thrown = /* @__PURE__ */ new Map();
  const add = (during, { type, message, frames: all }) => {
    const frames = all.flatMap(({ className, fileName, method }) => {
      const watched = watch.find((file2) => index.fileOfFrame(className, fileName, file2) === file2);
      const file = watched ?? index.fileOfFrame(className, fileName, during.file ?? "");
      return file ? [{ file, function: method }] : [];
    });
    const entry = { during, types: [type], message, frames };
    if (frames.some(({ file }) => watch.includes(file))) thrown.set(JSON.stringify(entry), entry);
  };
  const unmarked = new Map(probed);
  for (const { file, name, failure, output } of cases) {
    for (const [, id = ""] of output.matchAll(MARK)) {
      const exception = probed.get(id);
      if (exception) add({ file, name }, exception);
      unmarked.delete(id);
    }
    for (const exception of stackTraces(`${failure}

${output.replace(MARK, "")}`))
      add({ file, name }, exception);
  }
  for (const exception of unmarked.values()) add({ file: null, name: null }, exception);
  return [...thrown.values()];
}

// packages/test-environment/src/ecosystems/jvm/results/source-index.ts
import path19 from "node:path";
var SEARCH2 = [
  ...["-rHaE", "--null", "--exclude-dir=node_modules", "--exclude-dir=.git"],
  ...["java", "kt", "scala", "groovy"].map((extension) => `--include=*.${extension}`),
  // Only a top-level declaration starts in the first column.
  "^[^[:alnum:]]*package[[:space:]]|^([^[:space:]/*].*[[:space:]])?(class|object|interface|enum|record)[[:space:]]",
  "."
];
var PACKAGE = /^\s*package\s+([\p{L}\p{N}_.`]+)/u;
var CLASS = /^(?:[^"/]*\s)?(?:class|object|interface|enum|record)\s+`?([\p{L}_][\p{L}\p{N}_]*)/u;
var BUILD_OUTPUT = /^((?!src\/)[^/]+\/)*(target|build)\/(?!(.*\/)?src\/)/;
var SourceIndex = class _SourceIndex {
  #sources = /* @__PURE__ */ new Map();
  #byFileName;
  #byClass;
  /** Searches in the box, where the patch's files are too. */
  static async of(box, signal) {
    const lines = [];
    await box.run({ program: "grep", args: SEARCH2, signal, onLine: (line) => lines.push(line) });
    return new _SourceIndex(lines);
  }
  /** Each line is a path, NUL and a line of that file. */
  constructor(lines) {
    for (const line of lines) {
      const [found2 = "", text3 = ""] = line.split("\0");
      const file = path19.posix.normalize(found2);
      if (BUILD_OUTPUT.test(file)) continue;
      const source = this.#sources.get(file) ?? emptySource(file);
      this.#sources.set(file, source);
      source.packageName ||= PACKAGE.exec(text3)?.[1]?.replaceAll("`", "") ?? "";
      const name = CLASS.exec(text3)?.[1];
      if (name) source.classes.add(name);
    }
    const files = [...this.#sources.keys()].sort();
    const classes = files.flatMap((file) => this.classesOf(file).map((name) => ({ name, file })));
    this.#byClass = groupBy(classes, ({ name }) => name);
    this.#byFileName = groupBy(
      files,
      (file) => `${this.#sources.get(file)?.packageName ?? ""}/${path19.posix.basename(file)}`
    );
  }
  /** The full names of its top-level classes. */
  classesOf(file) {
    const { packageName: packageName2, classes } = this.#sources.get(file) ?? emptySource(file);
    return [...classes].map((name) => packageName2 ? `${packageName2}.${name}` : name);
  }
  /** Of namesakes in several modules, the one nearest to the path `near`. */
  fileOfClass(className, near) {
    const files = this.#byClass.get(className.replace(/\$.*/s, ""))?.map(({ file }) => file);
    return nearest(files, near);
  }
  fileOfFrame(className, fileName, near) {
    const packageName2 = className.replace(/\$.*/s, "").replace(/\.?[^.]*$/, "");
    return nearest(this.#byFileName.get(`${packageName2}/${fileName}`), near);
  }
};
function emptySource(file) {
  return { packageName: "", classes: /* @__PURE__ */ new Set([path19.posix.parse(file).name]) };
}
function nearest(files, near) {
  const folders = near.split("/");
  const shared = (file) => {
    const index = file.split("/").findIndex((name, at) => name !== folders[at]);
    return index < 0 ? folders.length : index;
  };
  return files?.toSorted((a, b) => shared(b) - shared(a))[0] ?? null;
}

// packages/test-environment/src/ecosystems/jvm/jvm-runner.ts
async function jvmRunners(project) {
  const sources = project.files.filter((file) => JVM_SOURCES.test(file));
  return (await jvmBuilds(project)).filter((build) => sources.some((file) => build.owns(file))).map((build) => jvmRunner(project, build));
}
function jvmRunner(project, build) {
  const canRun = (file) => JVM_TESTS.test(file) && build.owns(file);
  return {
    name: build.name,
    dir: build.dir,
    hasSuite: project.files.some(canRun),
    canRun,
    command(files) {
      const named2 = files?.map((file) => ({ path: file, classes: [path20.posix.parse(file).name] }));
      return commandIn(build.dir, [build.program, "--offline", ...build.typed(named2 ?? null)]);
    },
    problem: (box, signal) => toolProblem(project, build, box, signal),
    run: (box, request) => runTests(build, box, request)
  };
}
async function toolProblem(project, build, box, signal) {
  const { program: tool, hasToolchain } = build;
  const script = `command -v ${tool} >/dev/null || exit 3; javac -version`;
  const { exitCode, output } = await box.run({ program: "sh", args: ["-c", script], signal });
  if (exitCode === 3)
    return `${tool} is not found, and no wrapper could fetch it. Put it on PATH before bugbot runs.`;
  const advice = "Install one and set JAVA_HOME before bugbot runs.";
  if (exitCode !== 0) return `No JDK is found. ${advice}
${failureText(output, box.workdir)}`;
  const found2 = javaMajorOf(/^javac (\S+)/m.exec(output)?.[1] ?? "") ?? Infinity;
  const { lowest } = await wantedJava(project, build);
  if (found2 >= lowest || hasToolchain) return null;
  return `The project needs JDK ${lowest} or later, and only JDK ${found2} is found. ${advice}`;
}
async function runTests(build, box, request) {
  const { files, watch, timeoutMs, signal } = request;
  const stamp = await box.write("jvm-run-started", "");
  const index = await SourceIndex.of(box, signal);
  const probe = watch.length > 0 ? await buildProbe(box, watch, signal) : null;
  const jvmOptions = [
    // A whole suite may be long enough to need the optimising compiler.
    ...files ? [QUICK_START] : [],
    ...box.contained ? [] : [`-Duser.home=${box.home}`],
    // Tests that run side by side would get each other's marks.
    ...probe ? [probe.agent, "-Djunit.jupiter.execution.parallel.enabled=false"] : []
  ];
  const { args, env } = await build.prepare(box, {
    files: files?.map((file) => ({ path: file, classes: index.classesOf(file) })) ?? null,
    jvmOptions,
    signal
  });
  const errors = new BuildErrors();
  const result = await box.run({
    program: "sh",
    args: ["-c", 'exec "$@" 2>&1', "sh", build.program, "--offline", ...args],
    cwd: build.dir,
    env,
    timeoutMs,
    signal,
    onLine: (line) => {
      errors.add(line);
    }
  });
  const reports = await freshReports(box, stamp, signal);
  const cases = readCases(reports, index);
  const text3 = (raw2) => failureText(raw2, box.workdir);
  const output = result.output.replace(MARK, "");
  const tests = [];
  const unloaded = [];
  for (const { file, name, status, flaky, failure: raw2 } of cases) {
    const failure = status === "failed" ? text3(raw2) : null;
    if (name === null) unloaded.push({ file, message: text3(raw2) });
    else tests.push({ file, name, status, ...flaky && { flaky }, failure });
  }
  const isBroken = result.exitCode !== 0 || errors.hasForkDied || reports.some(({ cases: cases2 }) => !cases2);
  const hasFailed = cases.some(({ status }) => status === "failed");
  const isExplained = hasFailed && /There (are|were) (test failures|failing tests)/.test(errors.text);
  if (isBroken && !result.timedOut) {
    const silent = files?.filter((file) => !cases.some((test) => test.file === file)) ?? [];
    const message = text3(errors.text || output);
    const blamed = silent.length > 0 || isExplained ? silent : [null];
    unloaded.push(...blamed.map((file) => ({ file, message })));
  }
  const probed = await probe?.read() ?? /* @__PURE__ */ new Map();
  return {
    ...result,
    exitCode: result.exitCode === 0 && (hasFailed || isBroken) ? 1 : result.exitCode,
    output,
    tests,
    unloaded,
    thrown: watch.length > 0 ? readThrown(cases, probed, index, watch) : null
  };
}

// packages/test-environment/src/ecosystems/jvm/jvm-variables.ts
import path21 from "node:path";
async function jvmVariables(context) {
  const { sources, dirs, home, isSetUp, outside } = context;
  const build = dirs[0] === void 0 ? void 0 : await buildAt(sources.project, dirs[0]);
  if (!build) return {};
  const visible = (await installedJdks(sources.env)).filter(
    (each) => outside.includes(each.home) || each.home.startsWith("/usr/")
  );
  const jdk = chooseJdk(visible, await wantedJava(sources.project, build));
  const userHome = `-Duser.home=${home}`;
  const isOneWord = !/[\s'"*?[]/.test(home);
  const options = [
    QUICK_START,
    ...isOneWord ? [userHome] : [],
    ...isSetUp ? proxyOptions(sources.env) : []
  ].join(" ");
  return {
    path: jdk ? [path21.join(jdk.home, "bin")] : [],
    env: {
      ...jdk && { JAVA_HOME: jdk.home },
      ...!isOneWord && { JAVA_TOOL_OPTIONS: `"${userHome}"` },
      ...!isSetUp && { MAVEN_ARGS: "--offline" },
      MAVEN_OPTS: options,
      GRADLE_OPTS: options,
      GRADLE_USER_HOME: path21.join(home, ".gradle")
    }
  };
}
function proxyOptions(env) {
  const variable = (name) => env[name] ?? env[name.toUpperCase()] ?? "";
  const proxies = ["http", "https"].flatMap((scheme) => {
    const address = variable(`${scheme}_proxy`).replace(/^\w+:\/\/|\/$/g, "");
    const [, host, port = "80"] = /^([\w.-]+)(?::(\d+))?$/.exec(address) ?? [];
    return host ? [`-D${scheme}.proxyHost=${host}`, `-D${scheme}.proxyPort=${port}`] : [];
  });
  if (proxies.length === 0) return [];
  const direct = `localhost,127.0.0.1,${variable("no_proxy")}`.split(/[\s,]+/).map((host) => host.replace(/^\*?\./, "")).filter((host) => /^[\w.-]+$/.test(host)).flatMap((host) => [host, `*.${host}`]);
  return [
    ...proxies,
    `-Dhttp.nonProxyHosts=${direct.join("|")}`,
    "-Daether.connector.http.useSystemProperties=true"
  ];
}

// packages/test-environment/src/ecosystems/jvm/jvm.ts
var jvm = {
  name: "jvm",
  sources: JVM_SOURCES,
  testFiles: JVM_TESTS,
  // Gradle locks and rewrites all in its home but downloaded files, jars and unpacked tools.
  writableHome: /\/\.gradle\/(?!.*\.(jar|zip)$|caches\/modules-2\/files-[^/]+\/|wrapper\/dists\/[^/]+\/[^/]+\/gradle-[^/]*(?<!\.lck)$|jdks\/)/,
  ci: JVM_CI,
  roots: async (project) => (await jvmBuilds(project)).map(({ dir }) => dir),
  runners: jvmRunners,
  dependencies: jvmPlan,
  variables: jvmVariables,
  checks: async (project, dir) => (await buildAt(project, dir))?.checks() ?? [],
  formatters: async (project, dir) => (await buildAt(project, dir))?.formatters() ?? []
};

// packages/test-environment/src/ecosystems/node/node.ts
import { existsSync as existsSync5 } from "node:fs";
import path35 from "node:path";

// packages/test-environment/src/ecosystems/node/checks/node-checks.ts
import path25 from "node:path";

// packages/test-environment/src/ecosystems/node/packages/workspace.ts
import path23 from "node:path";

// packages/test-environment/src/ecosystems/node/packages/node-package.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import path22 from "node:path";
var import_yaml = __toESM(require_dist(), 1);
var Text3 = fallback(string(), "");
var Texts = fallback(record(string(), Text3), {});
var PackageJsonSchema = looseObject({
  name: Text3,
  main: Text3,
  packageManager: Text3,
  scripts: Texts,
  dependencies: Texts,
  devDependencies: Texts
});
var Globs = array(string());
var Listed = fallback(union([Globs, object({ packages: Globs })]), []);
async function readPackage(project, dir) {
  const parsed = parseJsonAs(PackageJsonSchema, await project.read(path22.join(dir, "package.json")));
  const manifest = parsed ?? parse(PackageJsonSchema, {});
  const { name, scripts, dependencies, devDependencies } = manifest;
  const needs = new Map(Object.entries({ ...dependencies, ...devDependencies }));
  return { dir, name, scripts, needs, manifest };
}
async function memberFolders(project, top) {
  const { dir, manifest } = top;
  const pnpm = (0, import_yaml.parseDocument)(await project.read(path22.join(dir, "pnpm-workspace.yaml")) ?? "");
  const globs = [manifest["workspaces"], pnpm.errors.length > 0 ? [] : pnpm.toJS()].map((each) => parse(Listed, each)).flatMap((listed2) => Array.isArray(listed2) ? listed2 : listed2.packages).map((glob) => glob.replace(/\/$/, "")).filter((glob) => glob !== "" && glob !== "!");
  if (globs.length === 0) return [];
  const ignore = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const isMember = (0, import_picomatch.default)(
    globs.filter((glob) => !glob.startsWith("!")),
    { ignore }
  );
  return project.files.filter((file) => file.endsWith("/package.json") && holds(dir, file)).map(folderOf).filter((folder) => folder !== dir && isMember(relativePath(dir, folder)));
}

// packages/test-environment/src/ecosystems/node/packages/workspace.ts
var NODE_LOCKFILES = [
  "pnpm-lock.yaml",
  "yarn.lock",
  "npm-shrinkwrap.json",
  "package-lock.json",
  "bun.lock",
  "bun.lockb"
];
var DevEngines = object({ packageManager: object({ name: picklist(["pnpm", "yarn"]) }) });
async function readNodeWorkspace(project, dir) {
  const top = await readPackage(project, dir);
  const folders = await memberFolders(project, top);
  const members = await Promise.all(folders.map((folder) => readPackage(project, folder)));
  const manager = await packageManagerOf(project, dir);
  return { top, members, packages: [top, ...members], manager };
}
async function packageManagerOf(project, folder) {
  const lockfilesIn = (at) => NODE_LOCKFILES.map((name) => path23.join(at, name)).filter(
    (file) => project.files.includes(file)
  );
  const dir = lockfilesIn(folder).length > 0 ? folder : await workspaceFolder(project, folder);
  const { manifest } = await readPackage(project, dir);
  const [, pinned, version] = /^(npm|pnpm|yarn|bun)@(\d[\w.-]*)/.exec(manifest.packageManager) ?? [];
  const engines = manifest["devEngines"];
  const required = is(DevEngines, engines) ? engines.packageManager.name : void 0;
  const named2 = pinned ?? required;
  const lockfile = lockfilesIn(dir).find((file) => !named2 || programOf(file) === named2);
  const isPnpmWorkspace = project.files.includes(path23.join(dir, "pnpm-workspace.yaml"));
  const program = named2 ?? (isPnpmWorkspace ? "pnpm" : programOf(lockfile ?? ""));
  const found2 = { version, dir, lockfile, isPnp: false, runner: required ?? "npm" };
  if (program === "pnpm" || program === "bun") return { ...found2, kind: program };
  if (program !== "yarn") return { ...found2, kind: "npm" };
  const isBerry = version ? !version.startsWith("1.") : (await project.read(path23.join(dir, "yarn.lock")) ?? "").includes("__metadata:");
  if (!isBerry) return { ...found2, kind: "yarn" };
  const settings = await project.read(path23.join(dir, ".yarnrc.yml")) ?? "";
  const isPnp = !/^nodeLinker: *['"]?(node-modules|pnpm)/m.test(settings);
  return { ...found2, kind: "berry", isPnp, runner: isPnp ? "yarn" : found2.runner };
}
async function workspaceFolder(project, dir) {
  for (const above of foldersAbove(dir)) {
    if ((await memberFolders(project, await readPackage(project, above))).includes(dir))
      return above;
  }
  return dir;
}
function programOf(lockfile) {
  return /(pnpm|yarn|bun)[.-]lock[.a-z]*$/.exec(lockfile)?.[1] ?? "npm";
}

// packages/test-environment/src/ecosystems/node/scripts/member-call.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);
import path24 from "node:path";

// node_modules/unbash/dist/traversal.js
function forEachChild(node2, callback) {
  switch (node2.type) {
    case "Script":
    case "CompoundList":
    case "AndOr":
      for (const command of node2.commands)
        callback(command);
      return;
    case "Statement":
      callback(node2.command);
      return;
    case "Command":
      for (const child of node2.prefix)
        callback(child);
      if (node2.name)
        callback(node2.name);
      for (const child of node2.suffix)
        callback(child);
      return;
    case "Pipeline":
      for (const prefix of node2.prefixes)
        callback(prefix);
      for (const command of node2.commands)
        callback(command);
      return;
    case "Redirected":
      callback(node2.command);
      for (const redirect of node2.redirects)
        callback(redirect);
      return;
    case "If":
      callback(node2.clause);
      callback(node2.then);
      for (const branch of node2.elif)
        callback(branch);
      if (node2.else)
        callback(node2.else);
      return;
    case "Elif":
      callback(node2.clause);
      callback(node2.then);
      return;
    case "For":
    case "Select":
      callback(node2.name);
      if (node2.wordlist)
        for (const word of node2.wordlist)
          callback(word);
      callback(node2.body);
      return;
    case "While":
      callback(node2.clause);
      callback(node2.body);
      return;
    case "Function":
    case "Coproc":
      if (node2.name)
        callback(node2.name);
      callback(node2.body);
      return;
    case "Subshell":
    case "BraceGroup":
      callback(node2.body);
      return;
    case "Case":
      callback(node2.word);
      for (const item of node2.items)
        callback(item);
      return;
    case "CaseItem":
      for (const pattern of node2.pattern)
        callback(pattern);
      callback(node2.body);
      return;
    case "ArithmeticFor": {
      const initialize = node2.initialize;
      if (initialize)
        callback(initialize);
      const test = node2.test;
      if (test)
        callback(test);
      const update = node2.update;
      if (update)
        callback(update);
      callback(node2.body);
      return;
    }
    case "Word":
    case "Glob":
    case "ArithmeticWord":
    case "HereDocBody":
    case "BraceExpansion":
    case "ExtendedGlob": {
      const parts = node2.parts;
      if (parts)
        for (const part2 of parts)
          callback(part2);
      return;
    }
    case "DoubleQuoted":
    case "LocaleString":
      for (const part2 of node2.parts)
        callback(part2);
      return;
    case "ParameterExpansion":
      if (node2.index)
        callback(node2.index);
      if (node2.operation)
        callback(node2.operation);
      return;
    case "Default":
    case "Remove":
    case "Transform":
      callback(node2.operand);
      return;
    case "CaseModification":
      if (node2.operand)
        callback(node2.operand);
      return;
    case "Replace":
      callback(node2.pattern);
      callback(node2.replacement);
      return;
    case "Slice":
      callback(node2.offset);
      if (node2.length)
        callback(node2.length);
      return;
    case "Assignment": {
      const index = node2.index;
      if (index)
        callback(index);
      callback(node2.value);
      return;
    }
    case "ArrayValue":
      for (const element of node2.elements)
        callback(element);
      return;
    case "Redirect":
    case "HereString":
      if (node2.descriptor)
        callback(node2.descriptor);
      if (node2.target)
        callback(node2.target);
      return;
    case "HereDoc":
      if (node2.descriptor)
        callback(node2.descriptor);
      if (node2.delimiter)
        callback(node2.delimiter);
      callback(node2.body);
      return;
    case "CommandExpansion":
    case "ProcessSubstitution":
    case "ArithmeticCommandExpansion": {
      const script = node2.script;
      if (script)
        callback(script);
      return;
    }
    case "ArithmeticExpansion":
    case "ArithmeticCommand":
    case "ArithmeticGroup":
    case "TestCommand":
    case "TestGroup": {
      const expression = node2.expression;
      if (expression)
        callback(expression);
      return;
    }
    case "ArithmeticBinary":
    case "TestBinary":
      callback(node2.left);
      callback(node2.right);
      return;
    case "ArithmeticUnary":
    case "TestUnary":
      callback(node2.operand);
      return;
    case "ArithmeticTernary":
      callback(node2.test);
      callback(node2.consequent);
      callback(node2.alternate);
      return;
    case "TestLogical":
      for (const operand of node2.operands)
        callback(operand);
      return;
    case "TestNot":
      for (const negation of node2.negations)
        callback(negation);
      callback(node2.operand);
      return;
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
    case "SimpleExpansion":
    case "Names":
    case "Unknown":
    case "FileDescriptor":
    case "FileDescriptorVariable":
    case "HereDocDelimiter":
    case "Time":
    case "Negation":
      return;
    default: {
      const exhaustive = node2;
      throw new TypeError(`Unexpected syntax node: ${exhaustive}`);
    }
  }
}

// node_modules/unbash/dist/ansi-c.js
function isOctal(code) {
  return code >= 48 && code <= 55;
}
function isHex(code) {
  return code >= 48 && code <= 57 || code >= 65 && code <= 70 || code >= 97 && code <= 102;
}
function unicodeEscape(point) {
  if (point <= 1114111)
    return String.fromCodePoint(point);
  if (point > 2147483647)
    return "";
  return "\uFFFD".repeat(point < 2097152 ? 4 : point < 67108864 ? 5 : 6);
}
var utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
function decodeBytes(bytes) {
  return utf8.decode(new Uint8Array(bytes));
}
function readByteEscape(source, pos, limit) {
  if (source.charCodeAt(pos) !== 92 || pos + 2 > limit)
    return void 0;
  const escaped = source.charCodeAt(pos + 1);
  const digitsStart = pos + 2;
  let end = digitsStart;
  if (escaped === 120) {
    if (digitsStart < limit && source.charCodeAt(digitsStart) === 123) {
      end++;
      while (end < limit && isHex(source.charCodeAt(end)))
        end++;
      const value = Number.parseInt(source.slice(Math.max(digitsStart + 1, end - 2), end) || "0", 16);
      return { value, end: end < limit && source.charCodeAt(end) === 125 ? end + 1 : end };
    }
    while (end < limit && end - digitsStart < 2 && isHex(source.charCodeAt(end)))
      end++;
    if (end === digitsStart)
      return void 0;
    return { value: Number.parseInt(source.slice(digitsStart, end), 16), end };
  }
  if (!isOctal(escaped))
    return void 0;
  while (end < limit && end - digitsStart < 2 && isOctal(source.charCodeAt(end)))
    end++;
  return { value: Number.parseInt(source.slice(pos + 1, end), 8) & 255, end };
}
function decodeAnsiCQuoted(source, start, limit) {
  let pos = start;
  let value = "";
  let bytes = [];
  let nul = -1;
  while (pos < limit && source.charCodeAt(pos) !== 39) {
    const escapeStart = pos;
    const byte = readByteEscape(source, pos, limit);
    if (byte && byte.value >= 128) {
      bytes.push(byte.value);
      pos = byte.end;
      continue;
    }
    if (bytes.length > 0) {
      value += decodeBytes(bytes);
      bytes = [];
    }
    if (byte) {
      if (byte.value === 0 && nul === -1)
        nul = value.length;
      value += String.fromCharCode(byte.value);
      pos = byte.end;
      continue;
    }
    if (source.charCodeAt(pos) !== 92 || pos + 1 >= limit) {
      const runStart = pos;
      while (pos < limit) {
        const code = source.charCodeAt(pos);
        if (code === 39 || code === 92 && pos + 1 < limit)
          break;
        pos++;
      }
      value += source.slice(runStart, pos);
      continue;
    }
    pos++;
    const escaped = source[pos++];
    switch (escaped) {
      case "a":
        value += "\x07";
        break;
      case "b":
        value += "\b";
        break;
      case "e":
      case "E":
        value += "\x1B";
        break;
      case "f":
        value += "\f";
        break;
      case "n":
        value += "\n";
        break;
      case "r":
        value += "\r";
        break;
      case "t":
        value += "	";
        break;
      case "v":
        value += "\v";
        break;
      case "\\":
        value += "\\";
        break;
      case "'":
        value += "'";
        break;
      case '"':
        value += '"';
        break;
      case "?":
        value += "?";
        break;
      case "\n":
        break;
      case "c": {
        const code = pos < limit ? source.charCodeAt(pos) : 39;
        if (code === 39) {
          value += source.slice(escapeStart, pos);
          break;
        }
        pos++;
        if (code === 92) {
          const pair = pos < limit && source.charCodeAt(pos) === 92;
          if (pair)
            pos++;
          value += "";
          if (!pair && pos < limit) {
            value += source[pos];
            pos++;
          }
          break;
        }
        const control = code === 63 ? 127 : code & 31;
        if (control === 0 && code < 128 && nul === -1)
          nul = value.length;
        value += String.fromCharCode(control);
        break;
      }
      case "u":
      case "U": {
        const digitsStart = pos;
        const maxDigits = escaped === "u" ? 4 : 8;
        while (pos < limit && pos - digitsStart < maxDigits && isHex(source.charCodeAt(pos)))
          pos++;
        if (pos === digitsStart) {
          value += `\\${escaped}`;
          break;
        }
        const point = Number.parseInt(source.slice(digitsStart, pos), 16);
        if (point === 0 && nul === -1)
          nul = value.length;
        value += unicodeEscape(point);
        break;
      }
      default:
        value += `\\${escaped}`;
        break;
    }
  }
  if (bytes.length > 0)
    value += decodeBytes(bytes);
  if (nul !== -1)
    value = value.slice(0, nul);
  const closed = pos < limit;
  if (closed)
    pos++;
  return { value, end: pos, closed };
}

// node_modules/unbash/dist/expansion.js
var ScriptExpansionImpl = class _ScriptExpansionImpl {
  static _resolveScript;
  type;
  pos;
  end;
  text;
  #window;
  #script = void 0;
  constructor(type, pos, end, text3, window) {
    this.type = type;
    this.pos = pos;
    this.end = end;
    this.text = text3;
    this.#window = window;
  }
  get script() {
    const window = this.#window;
    if (window !== void 0) {
      const script = _ScriptExpansionImpl._resolveScript(window.source, window.start, window.end, window.depth, window.parenBoundary, window.context);
      if (window.context === void 0)
        script.source = window.source;
      this.script = script;
    }
    return this.#script;
  }
  set script(script) {
    this.#script = script;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, script: this.script };
  }
};
var ProcessSubstitutionImpl = class extends ScriptExpansionImpl {
  operator;
  constructor(pos, end, text3, operator, window) {
    super("ProcessSubstitution", pos, end, text3, window);
    this.operator = operator;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      operator: this.operator,
      script: this.script
    };
  }
};
var ArithmeticExpansionImpl = class _ArithmeticExpansionImpl {
  static _resolveExpression;
  type = "ArithmeticExpansion";
  pos;
  end;
  text;
  #window;
  #expression = void 0;
  constructor(pos, end, text3, window) {
    this.pos = pos;
    this.end = end;
    this.text = text3;
    this.#window = window;
  }
  get expression() {
    const window = this.#window;
    if (window !== void 0) {
      this.expression = _ArithmeticExpansionImpl._resolveExpression(window.body, window.offset, window.source, window.depth, window.context, window.depth + 1);
    }
    return this.#expression;
  }
  set expression(expression) {
    this.#expression = expression;
    this.#window = void 0;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, expression: this.expression };
  }
};

// node_modules/unbash/dist/limits.js
var MAX_SYNTAX_NESTING = 256;

// node_modules/unbash/dist/word-value.js
function dequoteValue(parts) {
  let s = "";
  for (const c of parts)
    s += c.type === "Literal" ? c.value : c.text;
  return s;
}
function unescapeBareValue(text3) {
  const first = text3.indexOf("\\");
  if (first === -1)
    return text3;
  let s = "";
  let start = 0;
  for (let i = first; i < text3.length; i++) {
    if (text3.charCodeAt(i) !== 92)
      continue;
    s += text3.slice(start, i);
    i++;
    if (i >= text3.length) {
      s += "\\";
      start = i;
      break;
    }
    if (text3.charCodeAt(i) !== 10)
      s += text3[i];
    start = i + 1;
  }
  return s + text3.slice(start);
}
function continuedExpansionValue(text3) {
  let pos = 1;
  while (text3[pos] === "\\" && text3[pos + 1] === "\n")
    pos += 2;
  return pos === 1 || text3[pos] !== "(" ? text3 : text3[0] + text3.slice(pos);
}
function wordPartsValue(parts) {
  let value = "";
  for (const part2 of parts) {
    switch (part2.type) {
      case "Literal":
      case "Glob":
      case "SingleQuoted":
      case "AnsiCQuoted":
        value += part2.value;
        break;
      case "DoubleQuoted":
      case "LocaleString":
        value += dequoteValue(part2.parts);
        break;
      case "CommandExpansion":
        value += part2.text[0] === "$" ? continuedExpansionValue(part2.text) : part2.text;
        break;
      case "ExtendedGlob":
        value += continuedExpansionValue(part2.text);
        break;
      default:
        value += part2.text;
        break;
    }
  }
  return value;
}

// node_modules/unbash/dist/word.js
var WordImpl = class {
  type = "Word";
  text;
  pos;
  end;
  #source;
  #resolver;
  #depth;
  #parts;
  #value = null;
  constructor(text3, pos, end, source, resolver, depth = 0) {
    this.text = text3;
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#resolver = resolver;
    this.#depth = depth;
    this.#parts = resolver === void 0 ? void 0 : null;
  }
  get value() {
    if (this.#value === null) {
      const parts = this.#source === void 0 && this.#parts === null ? void 0 : this.parts;
      this.#value = parts ? wordPartsValue(parts) : unescapeBareValue(this.text);
    }
    return this.#value;
  }
  get parts() {
    if (this.#parts === null) {
      this.#parts = this.#resolver?.(this.#source ?? "", this, this.#depth) ?? void 0;
    }
    return this.#parts;
  }
  set parts(v) {
    this.#parts = v ?? void 0;
  }
  toJSON() {
    return { type: this.type, text: this.text, pos: this.pos, end: this.end, parts: this.parts, value: this.value };
  }
};

// node_modules/unbash/dist/substitution-context.js
function createSubstitutionContext(parent) {
  const boundaries = parent === void 0 ? void 0 : substitutionBoundaries(parent);
  const failures = parent === void 0 ? void 0 : substitutionFailures(parent);
  return { boundaries, failures, wordParts: void 0, embeddedParts: void 0, arrayParts: void 0 };
}
function substitutionBoundaries(context) {
  return context.boundaries ?? (context.boundaries = /* @__PURE__ */ new Map());
}
function substitutionFailures(context) {
  return context.failures ?? (context.failures = /* @__PURE__ */ new Map());
}

// node_modules/unbash/dist/chars.js
var CH_TAB = 9;
var CH_NL = 10;
var CH_SPACE = 32;
var CH_BANG = 33;
var CH_DQUOTE = 34;
var CH_HASH = 35;
var CH_DOLLAR = 36;
var CH_PERCENT = 37;
var CH_AMP = 38;
var CH_SQUOTE = 39;
var CH_LPAREN = 40;
var CH_RPAREN = 41;
var CH_STAR = 42;
var CH_PLUS = 43;
var CH_COMMA = 44;
var CH_DASH = 45;
var CH_DOT = 46;
var CH_SLASH = 47;
var CH_0 = 48;
var CH_9 = 57;
var CH_COLON = 58;
var CH_SEMI = 59;
var CH_LT = 60;
var CH_EQ = 61;
var CH_GT = 62;
var CH_QUESTION = 63;
var CH_AT = 64;
var CH_A = 65;
var CH_Z = 90;
var CH_LBRACKET = 91;
var CH_BACKSLASH = 92;
var CH_RBRACKET = 93;
var CH_CARET = 94;
var CH_UNDERSCORE = 95;
var CH_BACKTICK = 96;
var CH_a = 97;
var CH_z = 122;
var CH_LBRACE = 123;
var CH_PIPE = 124;
var CH_RBRACE = 125;
var CH_TILDE = 126;
function skipLineContinuations(source, pos, end) {
  while (pos + 1 < end && source.charCodeAt(pos) === CH_BACKSLASH && source.charCodeAt(pos + 1) === CH_NL)
    pos += 2;
  return pos;
}

// node_modules/unbash/dist/glob.js
function hasGlobCharacters(text3) {
  return /[*?[]/.test(text3);
}
var bracketSyntax = new Uint8Array(128);
bracketSyntax[CH_BANG] = 1;
bracketSyntax[CH_CARET] = 1;
bracketSyntax[CH_LBRACKET] = 1;
bracketSyntax[CH_RBRACKET] = 1;
bracketSyntax[CH_COLON] = 1;
bracketSyntax[CH_DOT] = 1;
bracketSyntax[CH_EQ] = 1;
bracketSyntax[CH_DASH] = 1;
bracketSyntax[CH_BACKSLASH] = 1;
function bracketEnds(source, start, end, parts, offset) {
  let close = end - 1;
  while (close > start && source.charCodeAt(close) !== CH_RBRACKET)
    close--;
  if (close === start)
    return null;
  const positions = [];
  const kinds = [];
  const members = [];
  let partIndex = 0;
  let symbols = false;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part2 = parts?.[partIndex];
    const tokenPos = pos;
    let kind = 0;
    if (part2 && part2.pos <= pos + offset && part2.type !== "Literal") {
      pos = part2.end - offset - 1;
    } else {
      kind = source.charCodeAt(pos);
      if (kind === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL) {
        pos++;
        continue;
      }
      if (kind >= 128 || !bracketSyntax[kind])
        kind = 0;
    }
    const last = kinds.length - 1;
    if (kind === 0 && last >= 0 && kinds[last] === 0) {
      members[last]++;
      continue;
    }
    if (last >= 0 && kinds[last] === CH_LBRACKET && (kind === CH_COLON || kind === CH_EQ || kind === CH_DOT)) {
      symbols = true;
    }
    positions.push(tokenPos);
    kinds.push(kind);
    members.push(1);
  }
  const count = kinds.length;
  let symbolEnd;
  if (symbols) {
    symbolEnd = new Int32Array(count).fill(-1);
    let close2 = -1;
    let colon = -1;
    let eq = -1;
    let dot = -1;
    for (let i = count - 1; i >= 0; i--) {
      const kind = kinds[i + 2];
      if (kind === CH_RBRACKET)
        close2 = i + 2;
      else if (kinds[i + 3] === CH_RBRACKET) {
        if (kind === CH_COLON)
          colon = i + 2;
        else if (kind === CH_EQ)
          eq = i + 2;
        else if (kind === CH_DOT)
          dot = i + 2;
      }
      if (kinds[i] !== CH_LBRACKET)
        continue;
      const type = kinds[i + 1];
      const found2 = type === CH_COLON ? colon : type === CH_EQ ? eq : type === CH_DOT ? dot : -1;
      if (found2 !== -1 && (type === CH_DOT || close2 === -1 || close2 > found2))
        symbolEnd[i] = found2 + 2;
    }
  }
  const subBracket = (open) => symbolEnd === void 0 ? -1 : symbolEnd[open];
  const endFrom = new Int32Array(count + 2).fill(-1);
  const resume = (next, range) => {
    if (next >= count)
      return -1;
    if (range && kinds[next] === CH_DASH && next + 1 < count && kinds[next + 1] !== CH_RBRACKET) {
      let last = next + 1;
      if (kinds[last] === CH_BACKSLASH) {
        if (last + 1 >= count)
          return -1;
        last++;
      }
      let after = last + 1;
      if (kinds[last] === CH_LBRACKET && kinds[last + 1] === CH_DOT) {
        const symbol = subBracket(last);
        if (symbol !== -1)
          after = symbol;
      } else if (kinds[last] === 0 && members[last] > 1) {
        return endFrom[last];
      }
      if (after >= count)
        return -1;
      return kinds[after] === CH_RBRACKET ? after + 1 : endFrom[after];
    }
    return kinds[next] === CH_RBRACKET ? next + 1 : endFrom[next];
  };
  for (let t = count - 1; t >= 0; t--) {
    const kind = kinds[t];
    let after = t + 1;
    let range = true;
    if (kind === CH_BACKSLASH) {
      if (t + 1 >= count)
        continue;
      after = t + 2;
    } else if (kind === CH_LBRACKET) {
      const type = kinds[t + 1];
      if (type === CH_COLON || type === CH_EQ || type === CH_DOT) {
        const symbol = subBracket(t);
        if (symbol !== -1) {
          after = symbol;
          range = type === CH_DOT;
        }
      }
    }
    endFrom[t] = resume(after, range);
  }
  const ends = /* @__PURE__ */ new Map();
  for (let t = 0; t < count; t++) {
    if (kinds[t] !== CH_LBRACKET)
      continue;
    let first = t + 1;
    if (kinds[first] === CH_BANG || kinds[first] === CH_CARET)
      first++;
    if (first >= count)
      continue;
    const close2 = kinds[first] === CH_RBRACKET ? resume(first + 1, true) : endFrom[first];
    if (close2 !== -1)
      ends.set(positions[t], positions[close2 - 1] + 1);
  }
  return ends;
}
function appendRange(source, start, end, parts, index, offset, result) {
  while (start < end) {
    while (parts && index < parts.length && parts[index].end <= start + offset)
      index++;
    const part2 = parts?.[index];
    if (part2 && part2.pos === start + offset && part2.end <= end + offset) {
      result.push(part2);
      start = part2.end - offset;
      index++;
      continue;
    }
    const stop = part2 ? Math.min(end, (part2.pos > start + offset ? part2.pos : part2.end) - offset) : end;
    const text3 = source.slice(start, stop);
    result.push({ type: "Literal", pos: start + offset, end: stop + offset, text: text3, value: unescapeBareValue(text3) });
    start = stop;
  }
  return index;
}
function parseGlobParts(source, start, end, parts, offset = 0) {
  let result;
  let brackets;
  let partIndex = 0;
  let emittedIndex = 0;
  let literalStart = start;
  for (let pos = start; pos < end; pos++) {
    while (parts && partIndex < parts.length && parts[partIndex].end <= pos + offset)
      partIndex++;
    const part2 = parts?.[partIndex];
    if (part2 && part2.pos <= pos + offset && part2.type !== "Literal") {
      pos = part2.end - offset - 1;
      continue;
    }
    const character = source.charCodeAt(pos);
    if (character === CH_BACKSLASH) {
      pos++;
      continue;
    }
    let globEnd;
    if (character === CH_STAR || character === CH_QUESTION) {
      const limit = part2 ? Math.min(end, part2.end - offset) : end;
      const next = skipLineContinuations(source, pos + 1, limit);
      if (next < limit && source.charCodeAt(next) === CH_LPAREN)
        continue;
      globEnd = pos + 1;
      if (character === CH_STAR) {
        while (globEnd < limit && source.charCodeAt(globEnd) === CH_STAR) {
          const next2 = skipLineContinuations(source, globEnd + 1, limit);
          if (next2 < limit && source.charCodeAt(next2) === CH_LPAREN)
            break;
          globEnd++;
        }
      }
    } else if (character === CH_LBRACKET) {
      if (brackets === void 0)
        brackets = bracketEnds(source, pos, end, parts, offset);
      const close = brackets?.get(pos);
      if (close === void 0)
        continue;
      globEnd = close;
    } else {
      continue;
    }
    if (!result)
      result = [];
    emittedIndex = appendRange(source, literalStart, pos, parts, emittedIndex, offset, result);
    const text3 = source.slice(pos, globEnd);
    let glob;
    if (character === CH_LBRACKET) {
      const interior = [];
      emittedIndex = appendRange(source, pos + 1, globEnd - 1, parts, emittedIndex, offset, interior);
      glob = {
        type: "Glob",
        kind: "bracket",
        pos: pos + offset,
        end: globEnd + offset,
        text: text3,
        value: "[" + wordPartsValue(interior) + "]",
        parts: interior
      };
    } else {
      glob = {
        type: "Glob",
        kind: character === CH_STAR ? "star" : "question",
        pos: pos + offset,
        end: globEnd + offset,
        text: text3,
        value: text3,
        parts: void 0
      };
    }
    result.push(glob);
    literalStart = globEnd;
    pos = globEnd - 1;
  }
  if (!result)
    return parts ?? void 0;
  appendRange(source, literalStart, end, parts, emittedIndex, offset, result);
  return result;
}

// node_modules/unbash/dist/lexer.js
var Token = {
  Word: 0,
  Assignment: 1,
  Semi: 2,
  Newline: 3,
  Pipe: 4,
  And: 5,
  Or: 6,
  Amp: 7,
  LParen: 8,
  RParen: 9,
  LBrace: 10,
  RBrace: 11,
  Bang: 12,
  If: 13,
  Then: 14,
  Else: 15,
  Elif: 16,
  Fi: 17,
  Do: 18,
  Done: 19,
  For: 20,
  While: 21,
  Until: 22,
  In: 23,
  Case: 24,
  Esac: 25,
  Function: 26,
  DoubleSemi: 27,
  SemiAmp: 28,
  DoubleSemiAmp: 29,
  Select: 30,
  DblLBracket: 31,
  DblRBracket: 32,
  EOF: 33,
  ArithCmd: 34,
  Coproc: 35,
  Redirect: 36
};
var TokenValue = class {
  token = Token.EOF;
  // Materialized token value, or null for word tokens whose value has not been
  // requested yet (computed from [pos, end) on demand via the owning lexer).
  _value = "";
  _owner;
  pos = 0;
  end = 0;
  fileDescriptor = void 0;
  variableName = void 0;
  descriptorEnd = 0;
  delimiterQuoted = false;
  content = void 0;
  targetPos = 0;
  targetEnd = 0;
  assignmentOperatorPos = -1;
  // True when `value` is exactly the raw source span [pos, end) — lets consumers
  // reuse the string instead of slicing the source again.
  raw = false;
  // True when a word contains no quoting, escaped characters, or expansions.
  // Backslash-newline continuations preserve keyword eligibility.
  keywordEligible = false;
  constructor(owner = null) {
    this._owner = owner;
  }
  get value() {
    return this._value ?? (this._value = this._owner === null ? "" : this._owner._tokenValue(this.pos, this.end, this.raw));
  }
  set value(v) {
    this._value = v;
  }
  reset() {
    this.token = Token.EOF;
    this._value = "";
    this.pos = 0;
    this.end = 0;
    this.fileDescriptor = void 0;
    this.variableName = void 0;
    this.descriptorEnd = 0;
    this.delimiterQuoted = false;
    this.content = void 0;
    this.targetPos = 0;
    this.targetEnd = 0;
    this.assignmentOperatorPos = -1;
    this.raw = false;
    this.keywordEligible = false;
  }
  copyFrom(other) {
    this.token = other.token;
    this._value = other._value;
    this.pos = other.pos;
    this.end = other.end;
    this.fileDescriptor = other.fileDescriptor;
    this.variableName = other.variableName;
    this.descriptorEnd = other.descriptorEnd;
    this.delimiterQuoted = other.delimiterQuoted;
    this.content = other.content;
    this.targetPos = other.targetPos;
    this.targetEnd = other.targetEnd;
    this.assignmentOperatorPos = other.assignmentOperatorPos;
    this.raw = other.raw;
    this.keywordEligible = other.keywordEligible;
  }
};
var RESERVED_WORDS = /* @__PURE__ */ new Map([
  ["if", Token.If],
  ["then", Token.Then],
  ["else", Token.Else],
  ["elif", Token.Elif],
  ["fi", Token.Fi],
  ["do", Token.Do],
  ["done", Token.Done],
  ["for", Token.For],
  ["while", Token.While],
  ["until", Token.Until],
  ["in", Token.In],
  ["case", Token.Case],
  ["esac", Token.Esac],
  ["function", Token.Function],
  ["select", Token.Select],
  ["coproc", Token.Coproc],
  ["!", Token.Bang],
  ["{", Token.LBrace],
  ["}", Token.RBrace]
]);
var charType = new Uint8Array(128);
charType[CH_PIPE] = 1;
charType[CH_AMP] = 1;
charType[CH_SEMI] = 1;
charType[CH_LPAREN] = 1;
charType[CH_RPAREN] = 1;
charType[CH_LT] = 1;
charType[CH_GT] = 1;
charType[CH_SPACE] = 1;
charType[CH_TAB] = 1;
charType[CH_NL] = 1;
charType[CH_BACKSLASH] = 2;
charType[CH_SQUOTE] = 2;
charType[CH_DQUOTE] = 2;
charType[CH_DOLLAR] = 2;
charType[CH_BACKTICK] = 2;
charType[CH_LBRACE] = 2;
function skipBlanks(source, pos, end) {
  while (pos < end) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_SPACE || ch === CH_TAB)
      pos++;
    else if (ch === CH_BACKSLASH && pos + 1 < end && source.charCodeAt(pos + 1) === CH_NL)
      pos += 2;
    else
      break;
  }
  return pos;
}
function isMetachar(ch) {
  return ch < 128 && (charType[ch] & 1) !== 0;
}
function opensCaseStatement(src, pos, end) {
  let p = skipLineContinuations(src, pos, end);
  if (p < end && !isMetachar(src.charCodeAt(p)))
    return false;
  const subject = p = skipBlanks(src, p, end);
  while (p < end && (src.charCodeAt(p) >= 128 || charType[src.charCodeAt(p)] === 0))
    p++;
  if (p >= end)
    return true;
  const next = src.charCodeAt(p);
  if (next === CH_SEMI || next === CH_AMP || next === CH_PIPE || next === CH_RPAREN)
    return false;
  if (p === subject)
    return next !== CH_NL;
  if (next !== CH_SPACE && next !== CH_TAB && next !== CH_NL)
    return true;
  for (p = skipBlanks(src, p, end); p < end && src.charCodeAt(p) === CH_NL; )
    p = skipBlanks(src, p + 1, end);
  if (p >= end || src.charCodeAt(p) === CH_HASH)
    return true;
  const after = skipLineContinuations(src, p + 2, end);
  return src.startsWith("in", p) && (after >= end || isMetachar(src.charCodeAt(after)));
}
var arithmeticWordDelimiter = new Uint8Array(128);
for (const ch of [
  CH_TAB,
  CH_NL,
  CH_SPACE,
  CH_BANG,
  CH_PERCENT,
  CH_AMP,
  CH_LPAREN,
  CH_RPAREN,
  CH_STAR,
  CH_PLUS,
  CH_COMMA,
  CH_DASH,
  CH_SLASH,
  CH_COLON,
  CH_LT,
  CH_EQ,
  CH_GT,
  CH_QUESTION,
  CH_CARET,
  CH_PIPE
]) {
  arithmeticWordDelimiter[ch] = 1;
}
function hasEmbeddedWordStructure(source, start, end) {
  for (let pos = start; pos < end; pos++) {
    const ch = source.charCodeAt(pos);
    if (ch === CH_BACKSLASH || ch === CH_SQUOTE || ch === CH_DQUOTE || ch === CH_DOLLAR || ch === CH_BACKTICK || (ch === CH_LT || ch === CH_GT) && pos + 1 < end && source.charCodeAt(pos + 1) === CH_LPAREN) {
      return true;
    }
  }
  return false;
}
function findUnnested(s, target2, pairTernaries = false, findNestedEnd) {
  let depth = 0;
  let ternaryDepth = 0;
  for (let i = 0; i < s.length; i++) {
    const c = s.charCodeAt(i);
    if (c === CH_BACKSLASH) {
      i++;
      continue;
    }
    if (c === CH_LBRACE) {
      depth++;
      continue;
    }
    if (c === CH_RBRACE) {
      if (depth > 0)
        depth--;
      continue;
    }
    if (c === CH_SQUOTE) {
      i++;
      while (i < s.length && s.charCodeAt(i) !== CH_SQUOTE)
        i++;
      continue;
    }
    if (c === CH_DQUOTE) {
      i++;
      while (i < s.length) {
        const quoted = s.charCodeAt(i);
        if (quoted === CH_DQUOTE)
          break;
        if (quoted === CH_BACKSLASH) {
          i += 2;
          continue;
        }
        const nestedEnd2 = findNestedEnd?.(i, true) ?? i;
        if (nestedEnd2 > i) {
          i = nestedEnd2;
          continue;
        }
        i++;
      }
      continue;
    }
    const nestedEnd = findNestedEnd?.(i, false) ?? i;
    if (nestedEnd > i) {
      i = nestedEnd - 1;
      continue;
    }
    if (pairTernaries && depth === 0) {
      if (c === CH_QUESTION) {
        ternaryDepth++;
        continue;
      }
      if (c === CH_COLON && ternaryDepth > 0) {
        ternaryDepth--;
        continue;
      }
    }
    if (c === target2 && depth === 0)
      return i;
  }
  return -1;
}
var isIdChar = new Uint8Array(128);
for (let i = CH_a; i <= CH_z; i++)
  isIdChar[i] = 3;
for (let i = CH_A; i <= CH_Z; i++)
  isIdChar[i] = 3;
for (let i = CH_0; i <= CH_9; i++)
  isIdChar[i] = 2;
isIdChar[CH_UNDERSCORE] = 3;
var extglobPrefix = new Uint8Array(128);
extglobPrefix[CH_QUESTION] = 1;
extglobPrefix[CH_AT] = 1;
extglobPrefix[CH_STAR] = 1;
extglobPrefix[CH_PLUS] = 1;
extglobPrefix[CH_BANG] = 1;
extglobPrefix[CH_EQ] = 1;
function isExtglobOpen(prefix) {
  return prefix < 128 && prefix !== CH_EQ && extglobPrefix[prefix] === 1;
}
var extglobOp = {
  [CH_QUESTION]: "?",
  [CH_AT]: "@",
  [CH_STAR]: "*",
  [CH_PLUS]: "+",
  [CH_BANG]: "!"
};
function isDQChild(p) {
  const t = p.type;
  return t === "Literal" || t === "SimpleExpansion" || t === "ParameterExpansion" || t === "CommandExpansion" || t === "ArithmeticExpansion";
}
function isAllDigitsRange(src, start, end) {
  for (let i = start; i < end; i++) {
    const c = src.charCodeAt(i);
    if (c < CH_0 || c > CH_9)
      return false;
  }
  return end > start;
}
var ASSIGNMENT_INVALID = -1;
var ASSIGNMENT_NAME_START = 0;
var ASSIGNMENT_NAME = 1;
var ASSIGNMENT_AFTER_INDEX = 2;
var ASSIGNMENT_AFTER_PLUS = 3;
var ASSIGNMENT_INDEX_BASE = 4;
function joinWordParts(head, tail) {
  const last = head[head.length - 1];
  const first = tail[0];
  let start = 0;
  if (last?.type === "Literal" && first?.type === "Literal" && last.end === first.pos) {
    head[head.length - 1] = {
      type: "Literal",
      pos: last.pos,
      end: first.end,
      text: last.text + first.text,
      value: last.value + first.value
    };
    start = 1;
  }
  for (let i = start; i < tail.length; i++)
    head.push(tail[i]);
  return head;
}
function isMatchedAssignment(state) {
  return state < ASSIGNMENT_INVALID;
}
function assignmentOperatorPos(state) {
  return -state - 2;
}
function scanAssignmentPrefix(src, start, end, initialState) {
  let state = initialState;
  for (let i = start; i < end && state >= 0; i++) {
    const c = src.charCodeAt(i);
    if (state >= ASSIGNMENT_INDEX_BASE) {
      if (c === CH_LBRACKET)
        state++;
      else if (c === CH_RBRACKET && --state === ASSIGNMENT_INDEX_BASE)
        state = ASSIGNMENT_AFTER_INDEX;
    } else if (state === ASSIGNMENT_NAME_START) {
      state = c < 128 && isIdChar[c] & 1 ? ASSIGNMENT_NAME : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_NAME) {
      if (c < 128 && isIdChar[c] & 2)
        continue;
      if (c === CH_LBRACKET)
        state = ASSIGNMENT_INDEX_BASE + 1;
      else if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else if (state === ASSIGNMENT_AFTER_INDEX) {
      if (c === CH_PLUS)
        state = ASSIGNMENT_AFTER_PLUS;
      else
        state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    } else {
      state = c === CH_EQ ? -i - 2 : ASSIGNMENT_INVALID;
    }
  }
  return state;
}
function setToken(out, token, value, pos = 0, end = 0) {
  out.token = token;
  out._value = value;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = false;
  out.keywordEligible = false;
}
function setSpanToken(out, token, pos, end, raw2) {
  out.token = token;
  out._value = null;
  out.pos = pos;
  out.end = end;
  out.fileDescriptor = void 0;
  out.variableName = void 0;
  out.descriptorEnd = 0;
  out.delimiterQuoted = false;
  out.content = void 0;
  out.assignmentOperatorPos = -1;
  out.raw = raw2;
  out.keywordEligible = false;
}
function matchReservedWord(src, start, len) {
  switch (src.charCodeAt(start)) {
    case CH_BANG:
      return len === 1 ? Token.Bang : void 0;
    case CH_LBRACE:
      return len === 1 ? Token.LBrace : void 0;
    case CH_RBRACE:
      return len === 1 ? Token.RBrace : void 0;
    case 105: {
      if (len !== 2)
        return void 0;
      const c = src.charCodeAt(start + 1);
      return c === 102 ? Token.If : c === 110 ? Token.In : void 0;
    }
    case 102:
      if (len === 2)
        return src.charCodeAt(start + 1) === 105 ? Token.Fi : void 0;
      if (len === 3)
        return src.startsWith("for", start) ? Token.For : void 0;
      if (len === 8)
        return src.startsWith("function", start) ? Token.Function : void 0;
      return void 0;
    case 116:
      return len === 4 && src.startsWith("then", start) ? Token.Then : void 0;
    case 101:
      if (len !== 4)
        return void 0;
      if (src.startsWith("else", start))
        return Token.Else;
      if (src.startsWith("elif", start))
        return Token.Elif;
      if (src.startsWith("esac", start))
        return Token.Esac;
      return void 0;
    case 100:
      if (len === 2)
        return src.charCodeAt(start + 1) === 111 ? Token.Do : void 0;
      if (len === 4)
        return src.startsWith("done", start) ? Token.Done : void 0;
      return void 0;
    case 99:
      if (len === 4)
        return src.startsWith("case", start) ? Token.Case : void 0;
      if (len === 6)
        return src.startsWith("coproc", start) ? Token.Coproc : void 0;
      return void 0;
    case 119:
      return len === 5 && src.startsWith("while", start) ? Token.While : void 0;
    case 117:
      return len === 5 && src.startsWith("until", start) ? Token.Until : void 0;
    case 115:
      return len === 6 && src.startsWith("select", start) ? Token.Select : void 0;
    default:
      return void 0;
  }
}
var LexContext = {
  Normal: 0,
  CommandStart: 1,
  TestMode: 2,
  // After a prefix element: assignments still recognized, reserved words not.
  CommandPrefix: 3,
  // Assignment arguments retain ordinary word boundaries inside subscripts.
  Declaration: 4,
  ArrayElement: 5,
  FunctionName: 6,
  CasePattern: 7,
  // Arguments of eval and let: ordinary words, but `name=(…)` keeps its array value as in Bash.
  EvalArgument: 8
};
function isBraceCommandOpener(after) {
  return after === CH_SPACE || after === CH_TAB || after === CH_NL || after === CH_PIPE;
}
var Lexer = class _Lexer {
  static _findSubstitutionEnd;
  src;
  srcEnd;
  parenBoundary;
  pos;
  current;
  nextState;
  hasPeek;
  pendingHereDocs;
  substitutionContext;
  _errors = null;
  _buildParts = false;
  // Build processed text while scanning. Off on the normal token path (values
  // materialize lazily); on for redirect targets, heredoc delimiters, arithmetic
  // command bodies, and bounded value re-lexes. _buildParts implies it.
  _buildValue = false;
  // Nesting depth of the window being lexed (enclosing sub-fields plus substitution
  // scripts), sharing the MAX_SYNTAX_NESTING budget across lazily created lexers.
  _nestingDepth = 0;
  // `start`/`end` bound the lexer to a window of `src` so substitution scripts can be
  // parsed in place against the original source — every position is then absolute, with
  // no slicing or re-basing. Defaults cover the whole string (the common top-level parse).
  constructor(src, start = 0, end = src.length, parenBoundary = false, context = createSubstitutionContext()) {
    this.src = src;
    this.srcEnd = end;
    this.parenBoundary = parenBoundary;
    this.pos = start;
    this.current = new TokenValue(this);
    this.nextState = new TokenValue(this);
    this.hasPeek = false;
    this.pendingHereDocs = null;
    this.substitutionContext = context;
    if (start === 0 && src.charCodeAt(0) === CH_HASH && src.charCodeAt(1) === CH_BANG) {
      const nl = src.indexOf("\n");
      this.pos = nl === -1 ? this.srcEnd : nl + 1;
    }
  }
  getSource() {
    return this.src;
  }
  // Fresh window sharing source, depth and substitution context; tokens, errors, heredocs and build flags reset.
  fork(start, end, parenBoundary = false) {
    const lexer = new _Lexer(this.src, start, end, parenBoundary, this.substitutionContext);
    lexer._nestingDepth = this._nestingDepth;
    return lexer;
  }
  getSubstitutionContext() {
    return this.substitutionContext;
  }
  get errors() {
    return this._errors ?? (this._errors = []);
  }
  // A substitution's script parses lazily, one level below the window it was found in, in
  // place over `inner` at `start`, sharing this scan's substitution boundaries.
  commandExpansion(pos, text3, start, inner, parenBoundary = false) {
    const window = this.scriptWindow(this.src, start, start + inner.length, parenBoundary);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text3, window);
  }
  // Escaped backticks rebuild `inner` with the escapes removed, so it is no longer a verbatim
  // substring of the source: that script parses the decoded body as its own source.
  decodedCommandExpansion(pos, text3, inner) {
    const window = this.scriptWindow(inner, 0, inner.length, false, true);
    return new ScriptExpansionImpl("CommandExpansion", pos, this.pos, text3, window);
  }
  processSubstitution(pos, text3, operator, inner) {
    const window = this.scriptWindow(this.src, pos + 2, pos + 2 + inner.length, !this._unbalanced);
    return new ProcessSubstitutionImpl(pos, this.pos, text3, operator, window);
  }
  // Past the nesting budget the part gets no window, so lazy materialization bottoms out.
  scriptWindow(source, start, end, parenBoundary, decoded = false) {
    if (this._nestingDepth > MAX_SYNTAX_NESTING)
      return void 0;
    const context = decoded ? void 0 : this.substitutionContext;
    return { source, start, end, depth: this._nestingDepth + 1, parenBoundary, context };
  }
  getPos() {
    return this.pos;
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    if (_Lexer._findSubstitutionEnd === void 0)
      return -1;
    return _Lexer._findSubstitutionEnd(this.src, start, end, depth, this.substitutionContext);
  }
  /** Materialize a word token's value: raw spans slice directly, others re-lex the span. */
  _tokenValue(pos, end, raw2) {
    return raw2 ? this.src.slice(pos, end) : this.wordValueOf(pos, end);
  }
  // Re-lex [start, end) in value mode to produce the processed word text. Bounded
  // to the span, so every expansion the original scan consumed closes within it.
  // Errors were already reported by the original scan; suppress duplicates.
  wordValueOf(start, end) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedBuildValue = this._buildValue;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    this.pos = start;
    this.srcEnd = end;
    this._buildValue = true;
    this.readWordText();
    if (this.pos < end && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = start;
      this.readWordText(true);
    }
    const value = this._wordText;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._buildValue = savedBuildValue;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    return value;
  }
  /** Find the closing bracket for a shell subscript, ignoring brackets inside nested shell syntax. */
  findClosingBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._bracketWindow;
    if (!window || window.limit !== limit) {
      window = { limit, depth: this._nestingDepth, last: this.src.lastIndexOf("]", limit - 1) };
      this._bracketWindow = window;
    }
    if (start > window.last)
      return -1;
    if (window.depth !== this._nestingDepth) {
      window = { limit, depth: this._nestingDepth, last: window.last };
      this._bracketWindow = window;
    }
    if (window.failed?.has(start))
      return -1;
    const unmatched = [];
    const close = this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, true, unmatched);
    if (close === -1) {
      const failed = window.failed ?? (window.failed = /* @__PURE__ */ new Set());
      for (const starts2 of unmatched)
        for (const pos of starts2)
          failed.add(pos);
    }
    return close;
  }
  /** Find the closing bracket of `$[ … ]`, which unlike a subscript does not recurse into `${ }`. */
  findClosingArithmeticBracket(start, end = this.srcEnd) {
    const limit = Math.min(end, this.srcEnd);
    let window = this._arithmeticBracketWindow;
    if (!window || window.end !== limit || window.depth !== this._nestingDepth) {
      window = { end: limit, depth: this._nestingDepth, failed: /* @__PURE__ */ new Set() };
      this._arithmeticBracketWindow = window;
    }
    if (window.failed.has(start))
      return -1;
    return this.findClosingShellDelimiter(start, end, CH_RBRACKET, false, false, void 0, window.failed);
  }
  /** Find the closing brace for a parameter expansion, ignoring braces inside nested shell syntax. */
  findClosingBrace(start, end = this.srcEnd) {
    return this.findClosingShellDelimiter(start, end, CH_RBRACE);
  }
  /** Find the closing parenthesis for a shell substitution using the command-aware scanner. */
  findClosingParenthesis(start, end = this.srcEnd) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.pos = start;
    this.srcEnd = Math.min(end, this.srcEnd);
    this.extractBalanced();
    const close = this._unbalanced ? -1 : this.pos - 1;
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return close;
  }
  /** Find the end of one arithmetic expansion using the canonical lexer scanner. */
  findArithmeticExpansionEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start + 1;
    scanner.scanArithmeticBody();
    return scanner.pos;
  }
  /** Find the end of one shell-expanded arithmetic word using the canonical lexer scanners. */
  findArithmeticWordEnd(start, end = this.srcEnd) {
    const scanner = this.fork(start, end);
    scanner.pos = start;
    return scanner.scanArithmeticWordEnd();
  }
  scanArithmeticWordEnd() {
    while (this.pos < this.srcEnd) {
      const ch = this.src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += 2;
        continue;
      }
      if (ch === CH_LBRACKET) {
        const close = this.findClosingBracket(this.pos + 1);
        if (close !== -1) {
          this.pos = close + 1;
          continue;
        }
      }
      if ((ch === CH_LT || ch === CH_GT) && this.src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
        continue;
      }
      if (ch < 128 && arithmeticWordDelimiter[ch])
        break;
      this.pos++;
    }
    return this.pos;
  }
  // Bash ends an extglob group at the `)` that balances it, counting parentheses as written: only
  // quotes and backslashes are opaque, so a `)` inside `${…}`, `$(…)` or `<(…)` can close the group.
  findExtglobEnd(start) {
    const src = this.src;
    const len = this.srcEnd;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    let depth = 1;
    let pos = start;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_RPAREN && --depth === 0)
        break;
      if (ch === CH_LPAREN)
        depth++;
      if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE || ch === CH_DQUOTE) {
        this.pos = pos + 1;
        if (ch === CH_SQUOTE)
          this.skipSQ();
        else
          this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else {
        pos += ch === CH_DOLLAR && src.charCodeAt(pos + 1) === CH_DOLLAR ? 2 : 1;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    return pos < len ? pos : -1;
  }
  // Only array assignment bodies take comments and leading `[` subscripts and reject operators.
  findClosingShellDelimiter(start, end, closing, array2 = false, braces = true, bracketStarts, failedBrackets) {
    const savedPos = this.pos;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedUnbalanced = this._unbalanced;
    this.srcEnd = Math.min(end, this.srcEnd);
    const delimiters = [closing];
    bracketStarts?.push([]);
    const failedStarts = failedBrackets ? [start] : void 0;
    let pos = start;
    let wordStart = true;
    let invalid = -1;
    while (pos < this.srcEnd) {
      const expected = delimiters[delimiters.length - 1];
      if (bracketStarts && expected === CH_RBRACKET)
        bracketStarts[bracketStarts.length - 1].push(pos);
      const ch = this.src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        if (pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) !== CH_NL)
          wordStart = false;
        pos += 2;
        continue;
      }
      if (ch === CH_HASH && array2 && delimiters.length === 1 && wordStart) {
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_NL)
          pos++;
        continue;
      }
      if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_BACKTICK) {
        pos++;
        while (pos < this.srcEnd && this.src.charCodeAt(pos) !== CH_BACKTICK) {
          if (this.src.charCodeAt(pos) === CH_BACKSLASH)
            pos++;
          pos++;
        }
        if (pos < this.srcEnd)
          pos++;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN || (ch === CH_LT || ch === CH_GT) && pos + 1 < this.srcEnd && this.src.charCodeAt(pos + 1) === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
        wordStart = false;
        continue;
      }
      if (ch === CH_DOLLAR && pos + 1 < this.srcEnd) {
        const after = this.src.charCodeAt(pos + 1);
        if (after === CH_SQUOTE) {
          pos = decodeAnsiCQuoted(this.src, pos + 2, this.srcEnd).end;
          wordStart = false;
          continue;
        }
        if (after === CH_DOLLAR) {
          pos += 2;
          wordStart = false;
          continue;
        }
        if (after === CH_LBRACE && braces) {
          delimiters.push(CH_RBRACE);
          bracketStarts?.push([]);
          pos += 2;
          wordStart = false;
          continue;
        }
      }
      if (array2 && delimiters.length === 1) {
        if (ch === CH_LBRACKET && wordStart) {
          delimiters.push(CH_RBRACKET);
          bracketStarts?.push([]);
        } else if (invalid === -1 && (ch === CH_SEMI || ch === CH_AMP || ch === CH_PIPE || ch === CH_LT || ch === CH_GT || ch === CH_LPAREN && !isExtglobOpen(this.src.charCodeAt(pos - 1)))) {
          invalid = pos;
        }
      }
      if (expected === CH_RBRACKET && ch === CH_LBRACKET) {
        delimiters.push(CH_RBRACKET);
        bracketStarts?.push([]);
        failedStarts?.push(pos + 1);
      } else if (expected === CH_RPAREN && ch === CH_LPAREN) {
        delimiters.push(CH_RPAREN);
        bracketStarts?.push([]);
      } else if (ch === expected) {
        delimiters.pop();
        failedStarts?.pop();
        bracketStarts?.pop();
        if (delimiters.length === 0) {
          this.pos = savedPos;
          this.srcEnd = savedEnd;
          this._bracketWindow = savedBracketWindow;
          this._arithmeticBracketWindow = savedArithmeticBracketWindow;
          this._unbalanced = savedUnbalanced;
          if (invalid !== -1)
            this.errors.push({ message: `unexpected '${this.src[invalid]}' in array assignment`, pos: invalid });
          return pos;
        }
        wordStart = false;
        pos++;
        continue;
      }
      wordStart = ch < 128 && (charType[ch] & 1) !== 0;
      pos++;
    }
    if (failedStarts)
      for (const start2 of failedStarts)
        failedBrackets.add(start2);
    this.pos = savedPos;
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this._unbalanced = savedUnbalanced;
    return -1;
  }
  // End of the brace expansion opened at `start`, or -1. As in Bash's brace_gobbler, quotes,
  // escapes, parameter expansions and substitutions are opaque; an unquoted metacharacter
  // ends the word before the brace closes. The word scan reports errors in the skipped text.
  scanBraceExpansion(start, results) {
    const src = this.src;
    const len = this.srcEnd;
    const cached = results.get(start);
    if (cached !== void 0)
      return cached;
    const savedPos = this.pos;
    const savedUnbalanced = this._unbalanced;
    const errorCount = this._errors === null ? 0 : this._errors.length;
    const frames = [start, 0];
    let pos = start + 1;
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      const type = ch < 128 ? charType[ch] : 0;
      if (type === 0) {
        pos++;
        if (ch === CH_RBRACE) {
          const hasSep = frames.pop();
          results.set(frames.pop(), hasSep ? pos : -1);
          if (frames.length === 0)
            break;
        } else if (ch === 44 || ch === 46 && src.charCodeAt(pos) === 46) {
          frames[frames.length - 1] = 1;
        }
        continue;
      }
      const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
      if (type & 1) {
        if (next === CH_LPAREN && (ch === CH_LT || ch === CH_GT)) {
          this.pos = pos + 2;
          this.extractBalanced();
          pos = this.pos;
        } else if (ch === CH_LPAREN && isExtglobOpen(src.charCodeAt(pos - 1))) {
          const close = this.findExtglobEnd(pos + 1);
          if (close === -1)
            break;
          pos = close + 1;
        } else {
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        pos += 2;
      } else if (ch === CH_SQUOTE) {
        this.pos = pos + 1;
        this.skipSQ();
        pos = this.pos;
      } else if (ch === CH_DQUOTE) {
        this.pos = pos + 1;
        this.skipDQ();
        pos = this.pos;
      } else if (ch === CH_BACKTICK) {
        pos++;
        while (pos < len && src.charCodeAt(pos) !== CH_BACKTICK)
          pos += src.charCodeAt(pos) === CH_BACKSLASH ? 2 : 1;
        pos++;
      } else if (ch === CH_LBRACE) {
        frames.push(pos, 0);
        pos++;
      } else if (next === CH_SQUOTE) {
        pos = decodeAnsiCQuoted(src, pos + 2, len).end;
      } else if (next === CH_LBRACE) {
        const close = this.findClosingBrace(pos + 2, len);
        if (close === -1)
          break;
        pos = close + 1;
      } else if (next === CH_LPAREN) {
        this.pos = pos + 2;
        this.extractBalanced();
        pos = this.pos;
      } else {
        pos++;
      }
    }
    this.pos = savedPos;
    this._unbalanced = savedUnbalanced;
    if (this._errors !== null)
      this._errors.length = errorCount;
    for (let index = 0; index < frames.length; index += 2)
      results.set(frames[index], -1);
    return results.get(start);
  }
  skipSubshellBody() {
    this.extractBalanced(false);
    return this._unbalanced ? -1 : this.pos;
  }
  skipCompoundBody(closeToken) {
    const frames = [
      { close: closeToken, phase: closeToken === Token.Esac ? "case-pattern" : "commands" }
    ];
    let commandStart = true;
    for (; ; ) {
      const phase = frames[frames.length - 1].phase;
      let ctx = commandStart ? LexContext.CommandStart : LexContext.Normal;
      if (phase === "function-name")
        ctx = LexContext.FunctionName;
      else if (phase === "case-pattern" && commandStart)
        ctx = LexContext.CasePattern;
      const value = this.next(ctx);
      const token = value.token;
      if (token === Token.EOF)
        return -1;
      const last = frames.length - 1;
      const frame = frames[last];
      if (frame.phase === "function-name") {
        if (token === Token.Newline)
          continue;
        frame.phase = "function-body";
        commandStart = true;
        continue;
      } else if (frame.phase === "function-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = "commands";
        commandStart = true;
        if (token === Token.LParen && this.peek(LexContext.Normal).token === Token.RParen) {
          this.next(LexContext.Normal);
          frame.phase = "function-body";
          continue;
        }
      } else if (frame.phase === "coproc-command") {
        if (token === Token.Newline)
          continue;
        if (token === Token.Word) {
          frame.phase = "coproc-body";
          commandStart = true;
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "coproc-body") {
        if (token === Token.Newline)
          continue;
        frame.phase = token === Token.Word && value.keywordEligible && value.value === "time" ? "time-command" : "commands";
        commandStart = true;
        if (frame.phase === "time-command")
          continue;
      } else if (frame.phase === "time-command") {
        if (token === Token.Word && value.keywordEligible && value.value === "-p") {
          frame.phase = "time-command-after-p";
          continue;
        }
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "time-command-after-p") {
        if (token === Token.Word && value.keywordEligible && value.value === "--") {
          frame.phase = "commands";
          continue;
        }
        frame.phase = "commands";
        commandStart = true;
      } else if (frame.phase === "for-header") {
        if (token === Token.ArithCmd || token === Token.Semi || token === Token.Newline) {
          commandStart = true;
          continue;
        }
        if (token === Token.Do || token === Token.LBrace) {
          frame.close = token === Token.Do ? Token.Done : Token.RBrace;
          frame.phase = "commands";
          commandStart = true;
          continue;
        }
      } else if (frame.phase === "case-word") {
        if (token === Token.Newline)
          continue;
        frame.phase = "case-in";
        commandStart = false;
        continue;
      } else if (frame.phase === "case-in") {
        if (token === Token.Newline) {
          commandStart = true;
          continue;
        }
        frame.phase = "case-pattern";
        commandStart = true;
        continue;
      } else if (frame.phase === "case-pattern") {
        if (token === Token.Esac && commandStart) {
          frames.pop();
          if (frames.length === 0)
            return value.end;
          commandStart = false;
          continue;
        }
        if (token === Token.RParen) {
          frame.phase = "commands";
          commandStart = true;
        } else {
          commandStart = token === Token.Newline;
        }
        continue;
      }
      if (token === frame.close) {
        frames.pop();
        if (frames.length === 0)
          return value.end;
        commandStart = false;
        continue;
      }
      if (commandStart) {
        switch (token) {
          case Token.LParen:
            frames.push({ close: Token.RParen, phase: "commands" });
            break;
          case Token.LBrace:
            frames.push({ close: Token.RBrace, phase: "commands" });
            break;
          case Token.If:
            frames.push({ close: Token.Fi, phase: "commands" });
            break;
          case Token.For:
            frames.push({ close: Token.Done, phase: "for-header" });
            break;
          case Token.While:
          case Token.Until:
          case Token.Select:
            frames.push({ close: Token.Done, phase: "commands" });
            break;
          case Token.Case:
            frames.push({ close: Token.Esac, phase: "case-word" });
            break;
          case Token.DblLBracket:
            if (!this.skipTestCommandBody())
              return -1;
            commandStart = false;
            continue;
          case Token.Assignment:
          case Token.Redirect:
          case Token.Bang:
          case Token.Then:
          case Token.Else:
          case Token.Elif:
          case Token.Do:
          case Token.In:
            break;
          case Token.Semi:
          case Token.Newline:
          case Token.Pipe:
          case Token.And:
          case Token.Or:
          case Token.Amp:
          case Token.DoubleSemi:
          case Token.SemiAmp:
          case Token.DoubleSemiAmp:
            break;
          case Token.Function:
            frame.phase = "function-name";
            break;
          case Token.Coproc:
            frame.phase = "coproc-command";
            break;
          default:
            if (token === Token.Word && value.keywordEligible && value.value === "time") {
              frame.phase = "time-command";
              commandStart = true;
            } else {
              commandStart = false;
            }
            continue;
        }
      }
      switch (token) {
        case Token.Semi:
        case Token.Newline:
        case Token.Pipe:
        case Token.And:
        case Token.Or:
        case Token.Amp:
          commandStart = true;
          break;
        case Token.DoubleSemi:
        case Token.SemiAmp:
        case Token.DoubleSemiAmp:
          if (frame.close === Token.Esac)
            frame.phase = "case-pattern";
          commandStart = true;
          break;
        case Token.RParen:
          commandStart = true;
          break;
      }
    }
  }
  skipTestGroup() {
    let depth = 1;
    for (; ; ) {
      const value = this.next(LexContext.TestMode);
      if (value.token === Token.EOF)
        return -1;
      if (value.token === Token.DblRBracket) {
        this.unshift(value);
        return -1;
      }
      if (value.token === Token.LParen)
        depth++;
      else if (value.token === Token.RParen && --depth === 0)
        return value.end;
    }
  }
  skipTestCommandBody() {
    for (; ; ) {
      const token = this.next(LexContext.TestMode).token;
      if (token === Token.DblRBracket)
        return true;
      if (token === Token.EOF)
        return false;
    }
  }
  /** Set position and scan a word, building parts. Used by computeWordParts. */
  buildWordParts(startPos) {
    this._buildParts = true;
    this.pos = startPos;
    this.readWordText();
    if (this.pos < this.srcEnd && this._wordAssignmentState !== void 0 && this._wordAssignmentState >= ASSIGNMENT_INDEX_BASE) {
      this.pos = startPos;
      this.readWordText(true);
    }
    return this._wordParts;
  }
  /** Scan a bounded word-like span without treating shell operators or whitespace as terminators. */
  buildEmbeddedWordParts(startPos, arithmetic = false) {
    this._buildParts = true;
    this.pos = startPos;
    this.readInnerWordText(false, arithmetic);
    return this._wordParts;
  }
  buildArrayElementParts(startPos) {
    const close = this.findClosingBracket(startPos + 1);
    if (close === -1)
      return this.buildWordParts(startPos);
    const src = this.src;
    this._buildParts = true;
    const head = hasEmbeddedWordStructure(src, startPos, close + 1) ? this.parseSubFieldWord(startPos, close + 1, "embedded") : void 0;
    this.pos = close + 1;
    this.readWordText(false, LexContext.ArrayElement);
    const end = this.pos;
    const operator = skipLineContinuations(src, close + 1, end);
    const after = src.charCodeAt(operator);
    const keyed = after === CH_EQ || after === CH_PLUS && src.charCodeAt(operator + 1) === CH_EQ;
    let headParts = head?.parts;
    let tailParts = this._wordParts;
    if (keyed)
      tailParts = parseGlobParts(src, close + 1, end, tailParts) ?? tailParts;
    if (!headParts && !tailParts)
      return keyed ? null : parseGlobParts(src, startPos, end, void 0) ?? null;
    const headText = src.slice(startPos, close + 1);
    if (!headParts)
      headParts = [{ type: "Literal", pos: startPos, end: close + 1, text: headText, value: head?.value ?? headText }];
    if (!tailParts)
      tailParts = end > close + 1 ? [{ type: "Literal", pos: close + 1, end, text: src.slice(close + 1, end), value: this._wordText }] : [];
    let parts = joinWordParts(headParts, tailParts);
    if (!keyed)
      parts = parseGlobParts(src, startPos, end, parts) ?? parts;
    return parts.length > 1 || parts[0].type !== "Literal" ? parts : null;
  }
  /** Scan a heredoc body for expansions, building parts. Spaces/newlines are literal. */
  buildHereDocParts(bodyPos, bodyEnd) {
    this._buildParts = true;
    const src = this.src;
    const parts = [];
    let hasExpansion = false;
    let litBuf = "";
    let litStart = bodyPos;
    let i = bodyPos;
    const flushLit = () => {
      if (i > litStart) {
        parts.push({ type: "Literal", pos: litStart, end: i, value: litBuf, text: src.slice(litStart, i) });
        litBuf = "";
      }
    };
    while (i < bodyEnd) {
      const ch = src.charCodeAt(i);
      if (ch === 92) {
        if (i + 1 < bodyEnd) {
          const nc = src.charCodeAt(i + 1);
          if (nc === CH_NL) {
            i += 2;
            continue;
          }
          if (nc === 36 || nc === 96 || nc === 92) {
            litBuf += String.fromCharCode(nc);
            i += 2;
            continue;
          }
        }
        litBuf += "\\";
        i++;
        continue;
      }
      if (ch === 36 && src.charCodeAt(i + 1) !== CH_SQUOTE && src.charCodeAt(i + 1) !== CH_DQUOTE) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readDollar();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      if (ch === 96) {
        flushLit();
        litStart = i;
        this.pos = i;
        this.readBacktickExpansion();
        if (this._resultPart) {
          hasExpansion = true;
          parts.push(this._resultPart);
          litStart = this.pos;
        } else {
          litBuf += src.slice(i, this.pos);
        }
        i = this.pos;
        continue;
      }
      litBuf += src[i];
      i++;
    }
    flushLit();
    return hasExpansion ? parts : null;
  }
  registerHereDocTarget(target2) {
    if (this.pendingHereDocs === null)
      return;
    for (const hd of this.pendingHereDocs) {
      if (!hd.target) {
        hd.target = target2;
        return;
      }
    }
  }
  // Read the right-hand operand of =~ in [[ ]]. Bash ends the operand at
  // depth-zero whitespace, `)`, `;`, `&`, `<`, or `>` (but `<(`/`>(` open a
  // process substitution and `|` never delimits). An unquoted `(` opens a
  // group that consumes everything — `]]`, newlines, and metacharacters
  // included — until its matching `)`; inside a group only quotes stay opaque
  // and expansion parens count naively, matching bash. Quotes and expansions
  // at depth zero skip via the same readers normal words use, so their errors
  // and spans stay identical. The token is the raw source span; value and
  // parts resolve lazily like every other word.
  readTestRegexWord() {
    this.hasPeek = false;
    this.skipSpacesAndTabs();
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    let depth = 0;
    while (this.pos < len) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_LPAREN) {
        depth++;
        this.pos++;
        continue;
      }
      if (ch === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
        continue;
      }
      if (ch === CH_SQUOTE) {
        const quotePos = this.pos++;
        const ansiC = quotePos > start && src.charCodeAt(quotePos - 1) === CH_DOLLAR;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          if (ansiC && src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        else
          this.errors.push({
            message: ansiC ? "unterminated ANSI-C quote" : "unterminated single quote",
            pos: quotePos
          });
        continue;
      }
      if (ch === CH_DQUOTE) {
        this.pos++;
        this.readDoubleQuoted();
        continue;
      }
      if (ch === CH_BACKTICK) {
        this.readBacktickExpansion();
        continue;
      }
      if (depth > 0) {
        if (ch === CH_RPAREN)
          depth--;
        this.pos++;
        continue;
      }
      if (ch === CH_DOLLAR) {
        this.readDollar();
        continue;
      }
      if ((ch === CH_LT || ch === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const subPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated process substitution", pos: subPos });
        continue;
      }
      if (ch < 128 && charType[ch] & 1 && ch !== CH_PIPE)
        break;
      this.pos++;
    }
    setToken(this.current, Token.Word, src.slice(start, this.pos), start, this.pos);
    return this.current;
  }
  // Read C-style for expressions: called after first '(' consumed by parser.
  // Expects pos at second '('. Returns [init, test, update] raw text.
  readCStyleForExprs() {
    this.hasPeek = false;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
      this.pos++;
    const openPos = this.pos;
    if (this.pos < len && src.charCodeAt(this.pos) === CH_LPAREN)
      this.pos++;
    const starts2 = [this.pos, 0, 0];
    const parts = ["", "", "", 0, 0, 0];
    let partIdx = 0;
    let depth = 1;
    let partStart = this.pos;
    let extra = false;
    const setPart = (end) => {
      const raw2 = src.slice(partStart, end);
      parts[partIdx] = raw2.trim();
      parts[3 + partIdx] = starts2[partIdx] + raw2.length - raw2.trimStart().length;
    };
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LPAREN) {
        depth++;
        this.pos++;
      } else if (c === CH_RPAREN) {
        depth--;
        if (depth === 0) {
          if (!extra)
            setPart(this.pos);
          if (partIdx < 2)
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          this.pos++;
          while (this.pos < len && (src.charCodeAt(this.pos) === CH_SPACE || src.charCodeAt(this.pos) === CH_TAB))
            this.pos++;
          if (this.pos < len && src.charCodeAt(this.pos) === CH_RPAREN)
            this.pos++;
          break;
        }
        this.pos++;
      } else if (c === CH_SEMI && depth === 1) {
        if (partIdx === 2) {
          if (!extra) {
            setPart(this.pos);
            this.errors.push({ message: "expected three arithmetic expressions in for header", pos: this.pos });
          }
          extra = true;
          this.pos++;
          continue;
        }
        setPart(this.pos);
        partIdx++;
        this.pos++;
        partStart = this.pos;
        starts2[partIdx] = partStart;
      } else if (c === CH_DOLLAR) {
        this.readDollar();
      } else if (c === CH_BACKTICK) {
        this.readBacktickExpansion();
      } else if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else {
        this.pos++;
      }
    }
    if (depth > 0) {
      if (!extra)
        setPart(this.pos);
      this.errors.push({ message: "unterminated arithmetic for header", pos: openPos });
    }
    return parts;
  }
  peek(ctx = LexContext.Normal) {
    if (!this.hasPeek) {
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  // Peek where the context depends on the token just consumed. peek() ignores its ctx once a
  // token is cached, so the caller's context must only be derived when a read actually happens.
  peekFollow(closers) {
    if (!this.hasPeek) {
      const ctx = closers[this.current.token] ? LexContext.CommandStart : LexContext.Normal;
      this.readNext(this.nextState, ctx);
      this.hasPeek = true;
    }
    return this.nextState;
  }
  next(ctx = LexContext.Normal) {
    if (this.hasPeek) {
      this.hasPeek = false;
      const temp = this.current;
      this.current = this.nextState;
      this.nextState = temp;
      return this.current;
    }
    this.readNext(this.current, ctx);
    return this.current;
  }
  unshift(tok) {
    this.nextState.copyFrom(tok);
    this.hasPeek = true;
  }
  readNext(out, ctx) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    let ch = 0;
    while (true) {
      pos = skipBlanks(src, pos, len);
      if (pos >= len)
        break;
      ch = src.charCodeAt(pos);
      if (ch === CH_NL && ctx === LexContext.TestMode) {
        this.pos = pos + 1;
        this.consumePendingHereDocs();
        pos = this.pos;
        continue;
      }
      if (ch !== CH_HASH)
        break;
      do
        pos++;
      while (pos < len && src.charCodeAt(pos) !== CH_NL);
    }
    this.pos = pos;
    if (pos >= len) {
      this.consumePendingHereDocs();
      setToken(out, Token.EOF, "", pos, pos);
      return;
    }
    const tokenStart = pos;
    if (ch === CH_NL) {
      this.pos++;
      this.consumePendingHereDocs();
      setToken(out, Token.Newline, "\n", tokenStart, this.pos);
      return;
    }
    if (ctx === LexContext.TestMode && (ch === CH_LT || ch === CH_GT) && !(this.pos + 1 < this.srcEnd && src.charCodeAt(this.pos + 1) === CH_LPAREN)) {
      this.pos++;
      setToken(out, Token.Word, ch === CH_LT ? "<" : ">", tokenStart, this.pos);
      out.keywordEligible = true;
      return;
    }
    if (ch < 128 && charType[ch] & 1 && this.tryReadOperator(out, ch, ctx, tokenStart))
      return;
    if (ch === CH_LBRACKET && ctx === LexContext.ArrayElement && this.readArrayElement(out, tokenStart))
      return;
    this.readWord(out, ctx, tokenStart);
  }
  tryReadOperator(out, ch, ctx, tokenStart) {
    const src = this.src;
    const pos = this.pos;
    switch (ch) {
      case CH_LPAREN:
        if (ctx === LexContext.CommandStart && pos + 1 < this.srcEnd && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const savedErrors = this.errors.length;
          this.readArithmeticCommand(out, tokenStart);
          if (!this._notArithmetic)
            return true;
          this.errors.length = savedErrors;
          this.pos = tokenStart;
        }
        this.pos++;
        setToken(out, Token.LParen, "(", tokenStart, this.pos);
        return true;
      case CH_RPAREN:
        this.pos++;
        setToken(out, Token.RParen, ")", tokenStart, this.pos);
        return true;
      case CH_LT:
      case CH_GT:
        return this.readRedirection(out, ch, tokenStart);
    }
    const nextPos = skipLineContinuations(src, pos + 1, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    switch (ch) {
      case CH_SEMI:
        if (next === CH_SEMI) {
          const thirdPos = skipLineContinuations(src, nextPos + 1, this.srcEnd);
          if (thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_AMP) {
            this.pos = thirdPos + 1;
            setToken(out, Token.DoubleSemiAmp, ";;&", tokenStart, this.pos);
            return true;
          }
          this.pos = nextPos + 1;
          setToken(out, Token.DoubleSemi, ";;", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.SemiAmp, ";&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Semi, ";", tokenStart, this.pos);
        return true;
      case CH_PIPE:
        if (next === CH_PIPE) {
          this.pos = nextPos + 1;
          setToken(out, Token.Or, "||", tokenStart, this.pos);
          return true;
        }
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.Pipe, "|&", tokenStart, this.pos);
          return true;
        }
        this.pos++;
        setToken(out, Token.Pipe, "|", tokenStart, this.pos);
        return true;
      case CH_AMP:
        if (next === CH_AMP) {
          this.pos = nextPos + 1;
          setToken(out, Token.And, "&&", tokenStart, this.pos);
          return true;
        }
        if (next === CH_GT) {
          this.pos = nextPos + 1;
          const thirdPos = skipLineContinuations(src, this.pos, this.srcEnd);
          const append3 = thirdPos < this.srcEnd && src.charCodeAt(thirdPos) === CH_GT;
          if (append3)
            this.pos = thirdPos + 1;
          return this.readRedirectTarget(out, append3 ? "&>>" : "&>", tokenStart);
        }
        this.pos++;
        setToken(out, Token.Amp, "&", tokenStart, this.pos);
        return true;
      default:
        return false;
    }
  }
  readHereOperator(secondLessThan) {
    this.pos = secondLessThan + 1;
    const thirdPos = skipLineContinuations(this.src, this.pos, this.srcEnd);
    const third = thirdPos < this.srcEnd ? this.src.charCodeAt(thirdPos) : 0;
    if (third !== CH_LT && third !== CH_DASH)
      return "<<";
    this.pos = thirdPos + 1;
    return third === CH_LT ? "<<<" : "<<-";
  }
  readRedirection(out, ch, tokenStart) {
    const src = this.src;
    this.pos++;
    const nextPos = skipLineContinuations(src, this.pos, this.srcEnd);
    const next = nextPos < this.srcEnd ? src.charCodeAt(nextPos) : 0;
    if (next === CH_LPAREN && nextPos === this.pos) {
      this.readProcessSubstitution(out, tokenStart);
      return true;
    }
    let op = "";
    if (ch === CH_LT) {
      if (next === CH_LT) {
        op = this.readHereOperator(nextPos);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          const targetPos = this.pos;
          if (this.pos >= this.srcEnd || src.charCodeAt(this.pos) !== CH_HASH)
            this.readHereDocDelimiter();
          const hasTarget = this.pos > targetPos;
          if (hasTarget) {
            (this.pendingHereDocs ?? (this.pendingHereDocs = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
          setToken(out, Token.Redirect, op, tokenStart, this.pos);
          out.content = hasTarget ? this._hereDelim : void 0;
          out.delimiterQuoted = hasTarget && this._hereQuoted;
          out.targetPos = targetPos;
          out.targetEnd = hasTarget ? this.pos : targetPos;
          return true;
        }
      } else if (next === CH_GT) {
        op = "<>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = "<&";
        this.pos = nextPos + 1;
      } else {
        op = "<";
      }
    } else {
      if (next === CH_GT) {
        op = ">>";
        this.pos = nextPos + 1;
      } else if (next === CH_AMP) {
        op = ">&";
        this.pos = nextPos + 1;
      } else if (next === CH_PIPE) {
        op = ">|";
        this.pos = nextPos + 1;
      } else {
        op = ">";
      }
    }
    return this.readRedirectTarget(out, op, tokenStart);
  }
  readRedirectTarget(out, op, tokenStart) {
    const src = this.src;
    this.skipSpacesAndTabs();
    if (this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      const targetPos = this.pos;
      if (nc !== CH_NL && nc !== CH_HASH)
        this.readRedirectTargetText();
      this.redirectToken(out, op, tokenStart, targetPos);
      return true;
    }
    this.redirectToken(out, op, tokenStart, this.pos);
    return true;
  }
  // Redirect targets keep their processed text eagerly (it becomes the target
  // word's content), so scan them in value mode.
  readRedirectTargetText() {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    this.readWordText();
    this._buildValue = savedBuildValue;
  }
  redirectToken(out, operator, tokenStart, targetPos) {
    const hasTarget = this.pos > targetPos && (this._wordText.length > 0 || this._wordQuoted);
    setToken(out, Token.Redirect, operator, tokenStart, this.pos);
    out.content = hasTarget ? this._wordText : void 0;
    out.targetPos = targetPos;
    out.targetEnd = hasTarget ? this.pos : targetPos;
  }
  readProcessSubstitution(out, tokenStart) {
    this.pos = tokenStart;
    this.readWordText(false, LexContext.Normal, true);
    setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
  }
  // The delimiter is the word after quote removal: quote and escape segments may
  // appear anywhere in the word, any of them makes the heredoc quoted, and inside
  // double quotes a backslash is removed only before $ ` " \.
  readHereDocDelimiter() {
    const src = this.src;
    const len = this.srcEnd;
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    let delimiter = "";
    let quoted = false;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_SQUOTE) {
        quoted = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_SQUOTE) {
          delimiter += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DQUOTE) {
        quoted = true;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len) {
            const next = src.charCodeAt(this.pos + 1);
            if (next === CH_NL) {
              this.pos += 2;
              continue;
            }
            if (next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH)
              this.pos++;
          }
          delimiter += src[this.pos];
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_BACKSLASH) {
        if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_NL) {
          this.pos += 2;
          continue;
        }
        quoted = true;
        this.pos++;
        if (this.pos < len) {
          delimiter += src[this.pos];
          this.pos++;
        } else {
          delimiter += "\\";
        }
      } else if (c === CH_BACKTICK) {
        const btStart = this.pos;
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        delimiter += src.slice(btStart, this.pos);
      } else if (c === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted = true;
        this.readDollar();
        delimiter += this._resultText;
      } else if (c < 128 && charType[c] & 1) {
        break;
      } else {
        delimiter += src[this.pos];
        this.pos++;
      }
    }
    this._buildValue = savedBuildValue;
    this._hereDelim = delimiter;
    this._hereQuoted = quoted;
  }
  consumePendingHereDocs() {
    const pending = this.pendingHereDocs;
    if (pending === null || pending.length === 0)
      return;
    for (const hd of pending) {
      const bodyPos = this.pos;
      const bodyEnd = this.skipHereDocBody(hd.delimiter, hd.strip, this.parenBoundary, hd.quoted);
      if (hd.target) {
        hd.target.body.pos = bodyPos;
        hd.target.body.end = bodyEnd;
        hd.target.body.text = this.src.slice(bodyPos, bodyEnd);
        if (this.hereDocClosingPos !== -1)
          hd.target.closing = { pos: this.hereDocClosingPos, end: this.hereDocClosingEnd };
      }
    }
    pending.length = 0;
  }
  hereDocClosingPos = -1;
  hereDocClosingEnd = -1;
  // Advance past the heredoc body and its delimiter line; return the body end
  // (start of the delimiter line, or srcEnd when delimited by end-of-input).
  // With parenEnds (inside $(...)), a line starting with the delimiter directly
  // followed by ")" also terminates the body, resuming at the ")" — bash treats
  // the substitution's closing paren as end-of-file for its heredocs.
  // `join` crosses `\`+newline pairs, which an unquoted delimiter may straddle.
  matchHereDocDelimiter(delimiter, lineStart, end, join) {
    const src = this.src;
    let pos = lineStart;
    for (let i = 0; i < delimiter.length; ) {
      if (join && src.charCodeAt(pos) === CH_BACKSLASH && pos + 1 < end && src.charCodeAt(pos + 1) === CH_NL) {
        pos += 2;
        continue;
      }
      if (pos >= end || src.charCodeAt(pos) !== delimiter.charCodeAt(i))
        return -1;
      pos++;
      i++;
    }
    return pos;
  }
  // A `\` consumes the next character, so `\`+newline continues the line and `\\` does not.
  logicalLineEnd(from, end, join) {
    const src = this.src;
    let lineEnd = src.indexOf("\n", from);
    while (lineEnd !== -1 && lineEnd < end) {
      if (!join)
        return lineEnd;
      let backslashes = lineEnd;
      while (backslashes > from && src.charCodeAt(backslashes - 1) === CH_BACKSLASH)
        backslashes--;
      if ((lineEnd - backslashes) % 2 === 0)
        return lineEnd;
      from = lineEnd + 1;
      lineEnd = src.indexOf("\n", from);
    }
    return end;
  }
  skipHereDocBody(delimiter, strip, parenEnds = false, quoted = false) {
    this.hereDocClosingPos = -1;
    this.hereDocClosingEnd = -1;
    const src = this.src;
    const len = this.srcEnd;
    while (this.pos < len) {
      let lineStart = this.pos;
      const lineEnd = this.logicalLineEnd(lineStart, len, !quoted);
      for (; ; ) {
        const before = lineStart;
        if (strip)
          while (lineStart < lineEnd && src.charCodeAt(lineStart) === CH_TAB)
            lineStart++;
        if (!quoted)
          lineStart = skipLineContinuations(src, lineStart, lineEnd);
        if (lineStart === before)
          break;
      }
      let afterDelim = this.matchHereDocDelimiter(delimiter, lineStart, lineEnd, !quoted);
      if (afterDelim !== -1 && !quoted)
        afterDelim = skipLineContinuations(src, afterDelim, lineEnd);
      if (afterDelim === lineEnd) {
        const bodyEnd = this.pos;
        if (!parenEnds || !this.parenBoundary || lineEnd !== len) {
          this.hereDocClosingPos = lineStart;
          this.hereDocClosingEnd = lineEnd;
        }
        this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
        return bodyEnd;
      }
      if (parenEnds && afterDelim !== -1) {
        let paren = afterDelim;
        while (paren < lineEnd && src.charCodeAt(paren) !== CH_RPAREN)
          paren++;
        if (paren < lineEnd || this.parenBoundary && lineEnd === len) {
          const bodyEnd = this.pos;
          this.pos = afterDelim;
          return bodyEnd;
        }
      }
      this.pos = lineEnd < len ? lineEnd + 1 : lineEnd;
    }
    return this.pos;
  }
  _wordText = "";
  _wordRaw = false;
  _wordQuoted = false;
  _wordHasExpansions = false;
  _wordKeywordEligible = false;
  _wordAssignmentState;
  _bracketWindow;
  _arithmeticBracketWindow;
  _wordParts = null;
  _resultText = "";
  // True when the last $-construct's value is exactly its raw source span.
  _resultIsRaw = true;
  _resultHasExpansion = false;
  _resultPart;
  // Set by extractBalanced when the input ended before the closing paren, so
  // callers can report the construct they were scanning.
  _unbalanced = false;
  // Set by scanArithmeticBody when the construct turns out not to be arithmetic, so the
  // caller can re-read it as a subshell or command substitution instead.
  _notArithmetic = false;
  _arithUnterminated = false;
  _dqText = "";
  _dqHasExpansions = false;
  _dqParts = null;
  // Content end (before the closing quote, or end of input when unterminated).
  _dqEnd = 0;
  _hereDelim = "";
  _hereQuoted = false;
  readWord(out, ctx, tokenStart = 0) {
    const errorStart = this._errors === null ? 0 : this._errors.length;
    this.readWordText(false, ctx, true);
    if (ctx === LexContext.Normal) {
      const next = this.pos < this.srcEnd ? this.src.charCodeAt(this.pos) : 0;
      if (!this._wordRaw || next !== CH_LT && next !== CH_GT) {
        setSpanToken(out, Token.Word, tokenStart, this.pos, this._wordRaw);
        out.keywordEligible = this._wordKeywordEligible;
        return;
      }
    }
    this.classifyWord(out, ctx, tokenStart, errorStart);
  }
  isRedirectVariable(start, end) {
    const src = this.src;
    for (let i = start; i < end; i++) {
      const c = src.charCodeAt(i);
      if (c === CH_LBRACKET && i > start) {
        return i + 2 < end && src.charCodeAt(end - 1) === CH_RBRACKET && this.findClosingShellDelimiter(i + 1, end, CH_RBRACKET) === end - 1;
      }
      if (c >= 128 || !(isIdChar[c] & (i === start ? 1 : 2)))
        return false;
    }
    return end > start;
  }
  readArrayElement(out, tokenStart) {
    const close = this.findClosingBracket(tokenStart + 1);
    if (close === -1)
      return false;
    this.pos = close + 1;
    this.readWordText();
    setSpanToken(out, Token.Word, tokenStart, this.pos, true);
    return true;
  }
  classifyWord(out, ctx, tokenStart, errorStart) {
    const src = this.src;
    const raw2 = this._wordRaw;
    const hasExpansions = this._wordHasExpansions;
    const quoted = this._wordQuoted;
    const keywordEligible = this._wordKeywordEligible;
    let assignmentState = this._wordAssignmentState;
    const wordEnd = this.pos;
    const wordLen = wordEnd - tokenStart;
    if (ctx === LexContext.CasePattern) {
      let token = Token.Word;
      if (keywordEligible) {
        const reserved = raw2 ? matchReservedWord(src, tokenStart, wordLen) : RESERVED_WORDS.get(this.wordValueOf(tokenStart, wordEnd));
        if (reserved === Token.Esac)
          token = reserved;
      }
      setSpanToken(out, token, tokenStart, wordEnd, raw2);
      out.keywordEligible = keywordEligible;
      return;
    }
    let value = null;
    if (!raw2 && !hasExpansions && keywordEligible && (ctx === LexContext.CommandStart || ctx === LexContext.TestMode)) {
      const nextCh = wordEnd < this.srcEnd ? src.charCodeAt(wordEnd) : 0;
      if (!quoted || nextCh === CH_LT || nextCh === CH_GT) {
        value = this.wordValueOf(tokenStart, wordEnd);
      }
    }
    if (ctx === LexContext.CommandStart && keywordEligible) {
      if (raw2) {
        if (wordLen <= 8) {
          const reserved = matchReservedWord(src, tokenStart, wordLen);
          if (reserved !== void 0) {
            setSpanToken(out, reserved, tokenStart, wordEnd, true);
            return;
          }
        }
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_LBRACKET && src.charCodeAt(tokenStart + 1) === CH_LBRACKET) {
          setSpanToken(out, Token.DblLBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value !== null && value.length > 0) {
        const fc = value.charCodeAt(0);
        if (fc >= CH_a && fc <= CH_z && value.length <= 8 || fc === CH_BANG || fc === CH_LBRACE || fc === CH_RBRACE) {
          const reserved = RESERVED_WORDS.get(value);
          if (reserved !== void 0) {
            setToken(out, reserved, value, tokenStart, wordEnd);
            return;
          }
        }
        if (fc === CH_LBRACKET && value === "[[") {
          setToken(out, Token.DblLBracket, value, tokenStart, wordEnd);
          return;
        }
      }
    }
    if (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration) {
      if (assignmentState === void 0) {
        let eq = -1;
        let bracket = false;
        for (let i = tokenStart + 1; i < wordEnd; i++) {
          const c = src.charCodeAt(i);
          if (c === CH_EQ) {
            eq = i;
            break;
          }
          if (c === CH_LBRACKET)
            bracket = true;
        }
        if (eq !== -1 || ctx !== LexContext.Declaration && bracket) {
          assignmentState = scanAssignmentPrefix(src, tokenStart, wordEnd, ASSIGNMENT_NAME_START);
        }
      }
      if (assignmentState !== void 0) {
        if (ctx !== LexContext.Declaration && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          if (wordEnd < this.srcEnd) {
            if (this._errors !== null)
              this._errors.length = errorStart;
            this.pos = tokenStart;
            this.readWordText(true, ctx, true);
            if (this.pos > wordEnd) {
              this.classifyWord(out, ctx, tokenStart, errorStart);
              return;
            }
          }
          if (this._errors === null || this._errors.length === errorStart) {
            this.errors.push({ message: "unterminated array subscript", pos: src.indexOf("[", tokenStart) });
          }
        }
        if (isMatchedAssignment(assignmentState)) {
          setSpanToken(out, Token.Assignment, tokenStart, wordEnd, raw2);
          if (value !== null)
            out._value = value;
          out.assignmentOperatorPos = assignmentOperatorPos(assignmentState);
          return;
        }
      }
    }
    if ((ctx === LexContext.CommandStart || ctx === LexContext.TestMode) && keywordEligible) {
      if (raw2) {
        if (wordLen === 2 && src.charCodeAt(tokenStart) === CH_RBRACKET && src.charCodeAt(tokenStart + 1) === CH_RBRACKET) {
          setSpanToken(out, Token.DblRBracket, tokenStart, wordEnd, true);
          return;
        }
      } else if (value === "]]") {
        setToken(out, Token.DblRBracket, value, tokenStart, wordEnd);
        return;
      }
    }
    if (!hasExpansions && this.pos < this.srcEnd) {
      const nc = src.charCodeAt(this.pos);
      if (nc === CH_LT || nc === CH_GT) {
        if (raw2) {
          const fc = src.charCodeAt(tokenStart);
          if (fc >= CH_0 && fc <= CH_9 && isAllDigitsRange(src, tokenStart, wordEnd)) {
            const fd = Number.parseInt(src.slice(tokenStart, wordEnd), 10);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.fileDescriptor = fd;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
          if (fc === CH_LBRACE && src.charCodeAt(wordEnd - 1) === CH_RBRACE && this.isRedirectVariable(tokenStart + 1, wordEnd - 1)) {
            const varname = src.slice(tokenStart + 1, wordEnd - 1);
            if (this.readRedirection(out, nc, tokenStart)) {
              out.variableName = varname;
              out.descriptorEnd = wordEnd;
              return;
            }
          }
        }
      }
    }
    setSpanToken(out, Token.Word, tokenStart, wordEnd, raw2);
    if (value !== null)
      out._value = value;
    out.keywordEligible = keywordEligible;
  }
  // `subscripts` re-reads a word known to stop inside an array subscript, where
  // metacharacters are ordinary text.
  // `scanning` marks the first scan of a token, which decides where the word ends.
  readWordText(subscripts = false, ctx = LexContext.Normal, scanning = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const fastStart = pos;
    let exitCh = 0;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c < 128 && charType[c]) {
        exitCh = c;
        break;
      }
      pos++;
    }
    if (pos >= len || charType[exitCh] & 1 && !(exitCh === CH_LPAREN && pos > fastStart && extglobPrefix[src.charCodeAt(pos - 1)]) && !((exitCh === CH_LT || exitCh === CH_GT) && src.charCodeAt(pos + 1) === CH_LPAREN) && !subscripts) {
      this.pos = pos;
      this._wordText = (this._buildParts || this._buildValue) && pos > fastStart ? src.slice(fastStart, pos) : "";
      this._wordRaw = true;
      this._wordQuoted = false;
      this._wordHasExpansions = false;
      this._wordKeywordEligible = true;
      this._wordAssignmentState = void 0;
      if (this._buildParts) {
        this._wordParts = hasGlobCharacters(this._wordText) && ctx !== LexContext.ArrayElement ? parseGlobParts(src, fastStart, pos, void 0) ?? null : null;
      }
      return;
    }
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    let text3 = bt && pos > fastStart ? src.slice(fastStart, pos) : "";
    let quoted = false;
    let hasExpansions = false;
    let keywordEligible = true;
    let valueIsRaw = true;
    let lastValueChar = pos > fastStart ? src.charCodeAt(pos - 1) : 0;
    let assignmentState = scanAssignmentPrefix(src, fastStart, pos, ASSIGNMENT_NAME_START);
    let parts;
    let litBuf = "";
    let litStart = 0;
    let hasGlobs = false;
    let braceResults;
    if (bp) {
      parts = [];
      litBuf = text3;
      litStart = fastStart;
      hasGlobs = text3.length > 0 && hasGlobCharacters(text3);
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch >= 128 || !charType[ch]) {
        const runStart = pos;
        pos++;
        while (pos < len) {
          const c = src.charCodeAt(pos);
          if (c < 128 && charType[c])
            break;
          pos++;
        }
        lastValueChar = src.charCodeAt(pos - 1);
        assignmentState = scanAssignmentPrefix(src, runStart, pos, assignmentState);
        if (bt) {
          const chunk = src.slice(runStart, pos);
          text3 += chunk;
          if (bp) {
            litBuf += chunk;
            hasGlobs = hasGlobs || hasGlobCharacters(chunk);
          }
        }
        continue;
      }
      if (charType[ch] & 1) {
        if (subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE) {
          const close = this.findClosingBracket(pos);
          if (close !== -1) {
            const spanEnd = close + 1;
            assignmentState = assignmentState === ASSIGNMENT_INDEX_BASE + 1 ? ASSIGNMENT_AFTER_INDEX : assignmentState - 1;
            lastValueChar = src.charCodeAt(close);
            if (bt) {
              const chunk = src.slice(pos, spanEnd);
              text3 += chunk;
              if (bp) {
                litBuf += chunk;
                hasGlobs = hasGlobs || hasGlobCharacters(chunk);
              }
            }
            pos = spanEnd;
            continue;
          }
        }
        if (ch === CH_LPAREN && lastValueChar < 128 && extglobPrefix[lastValueChar]) {
          if (ctx === LexContext.FunctionName || assignmentState >= ASSIGNMENT_INDEX_BASE && (ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix))
            break;
          if (ctx === LexContext.CommandStart && lastValueChar === CH_BANG && keywordEligible && src.charCodeAt(fastStart) === CH_BANG && skipLineContinuations(src, fastStart + 1, len) === pos)
            break;
          const prefixChar = lastValueChar;
          if (prefixChar === CH_EQ && scanning && !((ctx === LexContext.CommandStart || ctx === LexContext.CommandPrefix || ctx === LexContext.Declaration || ctx === LexContext.EvalArgument) && isMatchedAssignment(assignmentState) && skipLineContinuations(src, assignmentOperatorPos(assignmentState) + 1, len) === pos))
            break;
          const innerStart = pos + 1;
          const close = prefixChar === CH_EQ ? this.findClosingShellDelimiter(innerStart, len, CH_RPAREN, true) : this.findExtglobEnd(innerStart);
          if (close === -1 && !scanning && !subscripts && assignmentState >= ASSIGNMENT_INDEX_BASE)
            break;
          if (ctx === LexContext.CommandStart && prefixChar !== CH_EQ && close !== -1 && skipBlanks(src, innerStart, close) === close)
            break;
          keywordEligible = false;
          const patternEnd = close === -1 ? len : close;
          pos = close === -1 ? len : close + 1;
          if (close === -1)
            this.errors.push({ message: "unterminated extended glob", pos: innerStart - 2 });
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const eg = "(" + src.slice(innerStart, pos);
            text3 += eg;
            if (bp && prefixChar !== CH_EQ) {
              let prefixPos = innerStart - 2;
              while (src.charCodeAt(prefixPos) === CH_NL && src.charCodeAt(prefixPos - 1) === CH_BACKSLASH) {
                prefixPos -= 2;
              }
              if (litBuf.length > 0) {
                const trimmed = litBuf.slice(0, -1);
                if (prefixPos > litStart)
                  parts.push({
                    type: "Literal",
                    pos: litStart,
                    end: prefixPos,
                    value: trimmed,
                    text: src.slice(litStart, prefixPos)
                  });
                litBuf = "";
              }
              const op = extglobOp[prefixChar];
              parts.push({
                type: "ExtendedGlob",
                pos: prefixPos,
                end: pos,
                text: src.slice(prefixPos, pos),
                operator: op,
                pattern: src.slice(innerStart, patternEnd),
                parts: this.subFieldParts(innerStart, patternEnd)
              });
              litStart = pos;
            } else if (bp) {
              litBuf += eg;
              hasGlobs = hasGlobs || hasGlobCharacters(eg);
            }
          }
          continue;
        }
        if ((ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
          const psStart = pos;
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          keywordEligible = false;
          hasExpansions = true;
          this.pos = pos + 2;
          const inner = this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated process substitution", pos: psStart });
          pos = this.pos;
          lastValueChar = src.charCodeAt(pos - 1);
          if (bt) {
            const raw2 = src.slice(psStart, pos);
            text3 += raw2;
            if (bp) {
              if (psStart > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: psStart,
                  value: litBuf,
                  text: src.slice(litStart, psStart)
                });
                litBuf = "";
              }
              parts.push(this.processSubstitution(psStart, raw2, ch === CH_LT ? "<" : ">", inner));
              litStart = pos;
            }
          }
          continue;
        }
        break;
      }
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
            valueIsRaw = false;
          } else {
            if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
              assignmentState = ASSIGNMENT_INVALID;
            quoted = true;
            keywordEligible = false;
            valueIsRaw = false;
            lastValueChar = src.charCodeAt(pos);
            if (bt) {
              text3 += src[pos];
              if (bp)
                litBuf += src[pos];
            }
            pos++;
          }
        } else {
          if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
            assignmentState = ASSIGNMENT_INVALID;
          quoted = true;
          keywordEligible = false;
          lastValueChar = CH_BACKSLASH;
          if (bt) {
            text3 += "\\";
            if (bp)
              litBuf += "\\";
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE) {
        const sqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        const start = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        if (pos > start)
          lastValueChar = src.charCodeAt(pos - 1);
        const value = bt ? src.slice(start, pos) : "";
        if (bt)
          text3 += value;
        if (pos < len)
          pos++;
        else
          this.errors.push({ message: "unterminated single quote", pos: start - 1 });
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        quoted = true;
        keywordEligible = false;
        valueIsRaw = false;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted();
        pos = this.pos;
        if (this._dqEnd > dqStart + 1)
          lastValueChar = src.charCodeAt(this._dqEnd - 1);
        if (this._dqHasExpansions)
          hasExpansions = true;
        if (bt)
          text3 += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        keywordEligible = false;
        const dollarStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const next = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        if (next === CH_SQUOTE || next === CH_DQUOTE)
          quoted = true;
        this.pos = pos;
        this.readDollar();
        pos = this.pos;
        if (!this._resultIsRaw)
          valueIsRaw = false;
        if (pos > dollarStart)
          lastValueChar = src.charCodeAt(pos - 1);
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bt)
          text3 += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        keywordEligible = false;
        const btStart = pos;
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        this.pos = pos;
        this.readBacktickExpansion();
        pos = this.pos;
        valueIsRaw = false;
        lastValueChar = src.charCodeAt(pos - 1);
        hasExpansions = true;
        if (bt)
          text3 += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_LBRACE) {
        if (assignmentState >= 0 && assignmentState < ASSIGNMENT_INDEX_BASE)
          assignmentState = ASSIGNMENT_INVALID;
        const first = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
        const braceEnd = first <= CH_SPACE || first === CH_RBRACE ? -1 : this.scanBraceExpansion(pos, braceResults ?? (braceResults = /* @__PURE__ */ new Map()));
        if (braceEnd > 0) {
          keywordEligible = false;
          lastValueChar = src.charCodeAt(braceEnd - 1);
          if (bt) {
            const braceText = src.slice(pos, braceEnd);
            text3 += braceText;
            if (bp) {
              if (pos > litStart) {
                parts.push({
                  type: "Literal",
                  pos: litStart,
                  end: pos,
                  value: litBuf,
                  text: src.slice(litStart, pos)
                });
                litBuf = "";
              }
              parts.push({
                type: "BraceExpansion",
                pos,
                end: braceEnd,
                text: braceText,
                parts: this.subFieldParts(pos + 1, braceEnd - 1)
              });
              litStart = braceEnd;
            }
          }
          pos = braceEnd;
          continue;
        }
        lastValueChar = CH_LBRACE;
        if (bt) {
          text3 += "{";
          if (bp)
            litBuf += "{";
        }
        pos++;
        continue;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text3;
    this._wordRaw = valueIsRaw;
    this._wordQuoted = quoted;
    this._wordHasExpansions = hasExpansions;
    this._wordKeywordEligible = keywordEligible;
    this._wordAssignmentState = assignmentState;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && parts[0].type !== "Literal" ? parts : null;
      if (hasGlobs && ctx !== LexContext.ArrayElement)
        this._wordParts = parseGlobParts(src, fastStart, pos, this._wordParts) ?? null;
    }
  }
  // Arithmetic text gets expansions and quote removal but no process substitution.
  readInnerWordText(insideDoubleQuotes = false, arithmetic = false, globs = false) {
    const src = this.src;
    const len = this.srcEnd;
    let pos = this.pos;
    const start = pos;
    let text3 = "";
    const bp = this._buildParts;
    let parts;
    let litBuf = "";
    let litStart = 0;
    let preserveLiteral = false;
    let hasGlobs = false;
    let singleQuoted = false;
    if (bp) {
      parts = [];
      litStart = pos;
    }
    while (pos < len) {
      const ch = src.charCodeAt(pos);
      if (ch === CH_BACKSLASH) {
        pos++;
        if (pos < len) {
          if (src.charCodeAt(pos) === CH_NL) {
            pos++;
          } else {
            const next = src.charCodeAt(pos);
            if (insideDoubleQuotes && next !== CH_DOLLAR && next !== CH_BACKTICK && next !== CH_DQUOTE && next !== CH_BACKSLASH && next !== CH_RBRACE) {
              text3 += "\\";
              if (bp)
                litBuf += "\\";
              preserveLiteral = true;
            }
            const escaped = src[pos++];
            text3 += escaped;
            if (bp)
              litBuf += escaped;
          }
        }
        continue;
      }
      if (ch === CH_SQUOTE && !insideDoubleQuotes) {
        const sqStart = pos;
        pos++;
        const start2 = pos;
        while (pos < len && src.charCodeAt(pos) !== CH_SQUOTE)
          pos++;
        const value = src.slice(start2, pos);
        text3 += value;
        if (pos < len)
          pos++;
        if (bp) {
          if (sqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: sqStart,
              value: litBuf,
              text: src.slice(litStart, sqStart)
            });
            litBuf = "";
          }
          parts.push({ type: "SingleQuoted", pos: sqStart, end: pos, value, text: src.slice(sqStart, pos) });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DQUOTE) {
        const dqStart = pos;
        pos++;
        this.pos = pos;
        this.readDoubleQuoted(insideDoubleQuotes);
        pos = this.pos;
        text3 += this._dqText;
        if (bp) {
          if (dqStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: dqStart,
              value: litBuf,
              text: src.slice(litStart, dqStart)
            });
            litBuf = "";
          }
          const dqText = src.slice(dqStart, pos);
          parts.push({
            type: "DoubleQuoted",
            pos: dqStart,
            end: pos,
            text: dqText,
            parts: this._dqParts ?? [
              {
                type: "Literal",
                pos: dqStart + 1,
                end: this._dqEnd,
                value: this._dqText,
                text: src.slice(dqStart + 1, this._dqEnd)
              }
            ]
          });
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_DOLLAR && !(singleQuoted && src.charCodeAt(pos + 1) === CH_SQUOTE)) {
        const dollarStart = pos;
        this.pos = pos;
        this.readDollar(insideDoubleQuotes);
        pos = this.pos;
        text3 += this._resultText;
        if (bp) {
          if (this._resultPart) {
            if (dollarStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: dollarStart,
                value: litBuf,
                text: src.slice(litStart, dollarStart)
              });
              litBuf = "";
            }
            parts.push(this._resultPart);
            litStart = pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = pos;
        this.pos = pos;
        this.readBacktickExpansion(insideDoubleQuotes);
        pos = this.pos;
        text3 += this._resultText;
        if (bp) {
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = pos;
        }
        continue;
      }
      if (!insideDoubleQuotes && !arithmetic && (ch === CH_LT || ch === CH_GT) && pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const psStart = pos;
        this.pos = pos + 2;
        const inner = this.extractBalanced();
        pos = this.pos;
        const raw2 = src.slice(psStart, pos);
        text3 += raw2;
        if (bp) {
          if (psStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: psStart,
              value: litBuf,
              text: src.slice(litStart, psStart)
            });
            litBuf = "";
          }
          parts.push(this.processSubstitution(psStart, raw2, ch === CH_LT ? "<" : ">", inner));
          litStart = pos;
        }
        continue;
      }
      if (ch === CH_SQUOTE)
        singleQuoted = !singleQuoted;
      text3 += src[pos];
      if (bp) {
        litBuf += src[pos];
        if (globs && (ch === CH_STAR || ch === CH_QUESTION || ch === CH_LBRACKET))
          hasGlobs = true;
      }
      pos++;
    }
    if (bp && pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: pos, value: litBuf, text: src.slice(litStart, pos) });
    this.pos = pos;
    this._wordText = text3;
    this._wordRaw = false;
    this._wordQuoted = false;
    this._wordHasExpansions = false;
    this._wordKeywordEligible = false;
    if (bp) {
      this._wordParts = parts.length > 1 || parts.length === 1 && (parts[0].type !== "Literal" || preserveLiteral) ? parts : null;
      if (hasGlobs)
        this._wordParts = parseGlobParts(src, start, pos, this._wordParts) ?? null;
    }
  }
  subFieldParts(start, end) {
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return void 0;
    return hasEmbeddedWordStructure(this.src, start, end) ? this.parseSubFieldWord(start, end).parts : parseGlobParts(this.src, start, end, void 0);
  }
  // Parse a parameter-expansion sub-field (operand, slice bound, replacement pattern) over
  // the window [start, end) of the original source. Parsing in place — rather than against a
  // detached slice — gives the word and any nested substitutions absolute offsets, and
  // composes through nested ${...}. The `${...}` inner is a verbatim substring of the
  // source, so every sub-field offset maps straight back.
  parseSubFieldWord(start, end, context = "word", arithmetic = false) {
    if (start >= end)
      return new WordImpl("", start, start);
    if (this._nestingDepth >= MAX_SYNTAX_NESTING)
      return new WordImpl(this.src.slice(start, end), start, end);
    this._nestingDepth++;
    const savedEnd = this.srcEnd;
    const savedBracketWindow = this._bracketWindow;
    const savedArithmeticBracketWindow = this._arithmeticBracketWindow;
    const savedPos = this.pos;
    const savedText = this._wordText;
    const savedParts = this._wordParts;
    const savedQuoted = this._wordQuoted;
    const savedKeywordEligible = this._wordKeywordEligible;
    this.srcEnd = end;
    this.pos = start;
    this.readInnerWordText(context === "quoted", arithmetic, context === "word");
    const word = new WordImpl(this.src.slice(start, end), start, end);
    if (this._buildParts) {
      word.parts = this._wordParts ?? void 0;
    }
    this.srcEnd = savedEnd;
    this._bracketWindow = savedBracketWindow;
    this._arithmeticBracketWindow = savedArithmeticBracketWindow;
    this.pos = savedPos;
    this._wordText = savedText;
    this._wordParts = savedParts;
    this._wordQuoted = savedQuoted;
    this._wordKeywordEligible = savedKeywordEligible;
    this._nestingDepth--;
    return word;
  }
  skipSQ() {
    while (this.pos < this.srcEnd && this.src.charCodeAt(this.pos) !== CH_SQUOTE)
      this.pos++;
    if (this.pos < this.srcEnd)
      this.pos++;
  }
  skipAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
  }
  // Plain quoted text is skipped here; the first `$(`, `${`, `$$`, backtick or the end of input
  // hands the rest to the quote scanner, which owns substitution and nesting-limit decisions.
  skipDQ() {
    const src = this.src;
    const len = this.srcEnd;
    this._unbalanced = false;
    if (this._nestingDepth < MAX_SYNTAX_NESTING) {
      while (this.pos < len) {
        const ch = src.charCodeAt(this.pos);
        if (ch === CH_DQUOTE) {
          this.pos++;
          return;
        }
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === CH_BACKTICK)
          break;
        if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LPAREN || next === CH_LBRACE || next === CH_DOLLAR)
            break;
        }
        this.pos++;
      }
    }
    this.extractBalanced(true, true);
  }
  skipSpacesAndTabs() {
    this.pos = skipBlanks(this.src, this.pos, this.srcEnd);
  }
  readDoubleQuoted(unescapeAll = false) {
    const src = this.src;
    const len = this.srcEnd;
    const contentStart = this.pos;
    let hasExpansions = false;
    const bp = this._buildParts;
    const bt = bp || this._buildValue;
    if (!bp) {
      let p = this.pos;
      while (p < len) {
        const c = src.charCodeAt(p);
        if (c === CH_DQUOTE) {
          this._dqText = bt ? src.slice(contentStart, p) : "";
          this._dqEnd = p;
          this.pos = p + 1;
          this._dqHasExpansions = false;
          this._dqParts = null;
          return;
        }
        if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH)
          break;
        p++;
      }
    }
    let text3 = "";
    let parts = null;
    let litBuf = "";
    let litStart = bp ? this.pos : 0;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_DQUOTE) {
      const runStart = this.pos;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c === CH_DQUOTE || c === CH_BACKSLASH || c === CH_DOLLAR || c === CH_BACKTICK)
          break;
        this.pos++;
      }
      if (bt && this.pos > runStart) {
        const chunk = src.slice(runStart, this.pos);
        text3 += chunk;
        if (bp)
          litBuf += chunk;
      }
      if (this.pos >= len || src.charCodeAt(this.pos) === CH_DQUOTE)
        break;
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_BACKSLASH) {
        this.pos++;
        if (this.pos < len) {
          const next = src.charCodeAt(this.pos);
          if (next === CH_NL) {
            this.pos++;
            continue;
          }
          if (bt) {
            if (unescapeAll || next === CH_DOLLAR || next === CH_BACKTICK || next === CH_DQUOTE || next === CH_BACKSLASH) {
              const c = src[this.pos];
              text3 += c;
              if (bp)
                litBuf += c;
            } else {
              const pair = "\\" + src[this.pos];
              text3 += pair;
              if (bp)
                litBuf += pair;
            }
          }
          this.pos++;
        }
        continue;
      }
      if (ch === CH_DOLLAR) {
        const afterDollar = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (afterDollar === CH_DQUOTE || afterDollar === CH_SQUOTE) {
          if (bt) {
            text3 += "$";
            if (bp)
              litBuf += "$";
          }
          this.pos++;
          continue;
        }
        const expStart = this.pos;
        this.readDollar(true);
        if (bt)
          text3 += this._resultText;
        if (this._resultHasExpansion)
          hasExpansions = true;
        if (bp) {
          const rp = this._resultPart;
          if (rp && isDQChild(rp)) {
            if (!parts)
              parts = [];
            if (expStart > litStart) {
              parts.push({
                type: "Literal",
                pos: litStart,
                end: expStart,
                value: litBuf,
                text: src.slice(litStart, expStart)
              });
              litBuf = "";
            }
            parts.push(rp);
            litStart = this.pos;
          } else {
            litBuf += this._resultText;
          }
        }
        continue;
      }
      if (ch === CH_BACKTICK) {
        const btStart = this.pos;
        this.readBacktickExpansion(true);
        if (bt)
          text3 += this._resultText;
        hasExpansions = true;
        if (bp && this._resultPart && isDQChild(this._resultPart)) {
          if (!parts)
            parts = [];
          if (btStart > litStart) {
            parts.push({
              type: "Literal",
              pos: litStart,
              end: btStart,
              value: litBuf,
              text: src.slice(litStart, btStart)
            });
            litBuf = "";
          }
          parts.push(this._resultPart);
          litStart = this.pos;
        }
        continue;
      }
    }
    if (bp && parts && this.pos > litStart)
      parts.push({ type: "Literal", pos: litStart, end: this.pos, value: litBuf, text: src.slice(litStart, this.pos) });
    this._dqEnd = this.pos;
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated double quote", pos: contentStart - 1 });
    this._dqText = text3;
    this._dqHasExpansions = hasExpansions;
    this._dqParts = parts;
  }
  readDollar(insideDoubleQuotes = false) {
    const dollarPos = this.pos;
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    if (this.pos >= len) {
      this._resultText = "$";
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = void 0;
      return;
    }
    const logicalPos = skipLineContinuations(src, this.pos, len);
    if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN)
      this.pos = logicalPos;
    const ch = src.charCodeAt(this.pos);
    if (ch === CH_LPAREN) {
      if (this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        const savedPos = this.pos;
        const savedErrors = this.errors.length;
        this.readArithmeticExpansion(dollarPos);
        if (!this._notArithmetic)
          return;
        this.errors.length = savedErrors;
        this.pos = savedPos;
      }
      this.readCommandSubstitution(dollarPos);
      return;
    }
    if (ch === CH_LBRACE) {
      const after = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
      if (after === CH_SPACE || after === CH_TAB || after === CH_NL) {
        this.readBraceCommandSubstitution();
        return;
      }
      if (after === CH_PIPE) {
        this.readValueSubstitution();
        return;
      }
      this.readParameterExpansion(insideDoubleQuotes);
      return;
    }
    if (ch === CH_SQUOTE) {
      this.pos++;
      if (bt) {
        const value = this.readAnsiCQuoted();
        this._resultText = value;
        this._resultPart = this._buildParts ? { type: "AnsiCQuoted", pos: dollarPos, end: this.pos, text: src.slice(dollarPos, this.pos), value } : void 0;
      } else {
        this.skipAnsiCQuoted();
        this._resultText = "";
        this._resultPart = void 0;
      }
      this._resultIsRaw = false;
      this._resultHasExpansion = false;
      return;
    }
    if (ch === CH_DQUOTE) {
      this.pos++;
      this.readDoubleQuoted(insideDoubleQuotes);
      this._resultText = this._dqText;
      this._resultIsRaw = false;
      this._resultHasExpansion = this._dqHasExpansions;
      if (this._buildParts) {
        const text3 = src.slice(dollarPos, this.pos);
        this._resultPart = {
          type: "LocaleString",
          pos: dollarPos,
          end: this.pos,
          text: text3,
          parts: this._dqParts ?? [
            {
              type: "Literal",
              pos: dollarPos + 2,
              end: this._dqEnd,
              value: this._dqText,
              text: src.slice(dollarPos + 2, this._dqEnd)
            }
          ]
        };
      } else {
        this._resultPart = void 0;
      }
      return;
    }
    if (ch === CH_AT || ch === CH_STAR || ch === CH_HASH || ch === CH_QUESTION || ch === CH_DASH || ch === CH_DOLLAR || ch === CH_BANG || ch >= CH_0 && ch <= CH_9) {
      this.pos++;
      const text3 = bt ? src.slice(this.pos - 2, this.pos) : "";
      this._resultText = text3;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text: text3 } : void 0;
      return;
    }
    if (ch < 128 && isIdChar[ch] & 1) {
      const namePos = this.pos - 1;
      while (this.pos < len) {
        const c = src.charCodeAt(this.pos);
        if (c < 128 && isIdChar[c] & 2)
          this.pos++;
        else
          break;
      }
      const text3 = bt ? src.slice(namePos, this.pos) : "";
      this._resultText = text3;
      this._resultIsRaw = true;
      this._resultHasExpansion = false;
      this._resultPart = this._buildParts ? { type: "SimpleExpansion", pos: dollarPos, end: this.pos, text: text3 } : void 0;
      return;
    }
    if (ch === CH_LBRACKET) {
      const errorCount = this._errors === null ? 0 : this._errors.length;
      const close = this.findClosingArithmeticBracket(this.pos + 1);
      if (close !== -1) {
        const bodyStart = this.pos + 1;
        const body = src.slice(bodyStart, close);
        this.pos = close + 1;
        const text3 = bt ? src.slice(dollarPos, this.pos) : "";
        this._resultText = text3;
        this._resultIsRaw = true;
        this._resultHasExpansion = false;
        this._resultPart = this._buildParts ? this.arithmeticExpansion(bodyStart - 2, text3, body, bodyStart) : void 0;
        return;
      }
      if (this._errors !== null)
        this._errors.length = errorCount;
    }
    this._resultText = "$";
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = void 0;
  }
  scanArithmeticBody() {
    this._notArithmetic = false;
    this._arithUnterminated = false;
    this.pos += 2;
    let depth = 1;
    let parenDepth = 0;
    let parentParenDepth = 0;
    let parenDepths;
    let reported = false;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    while (this.pos < len && depth > 0) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_BACKSLASH) {
        this.pos += this.pos + 1 < len ? 2 : 1;
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
      } else if (c === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
      } else if (c === CH_DOLLAR && this.pos + 2 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN && src.charCodeAt(this.pos + 2) !== CH_LPAREN) {
        const dollarPos = this.pos;
        this.pos += 2;
        this.extractBalanced();
        if (this._unbalanced)
          this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
      } else if (c === CH_DOLLAR && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LBRACE) {
        const close = this.findClosingBrace(this.pos + 2, len);
        this.pos = close === -1 ? len : close + 1;
      } else if ((c === CH_LT || c === CH_GT) && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
        this.pos += 2;
        this.extractBalanced();
      } else if (c === CH_LPAREN) {
        if (src.charCodeAt(this.pos - 1) === CH_DOLLAR && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          if (depth === 1)
            parentParenDepth = parenDepth;
          else
            (parenDepths ?? (parenDepths = [])).push(parenDepth);
          depth++;
          parenDepth = 0;
          if (depth + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expansion nesting depth exceeded", pos: this.pos - 1 });
            reported = true;
          }
          this.pos += 2;
        } else {
          if (++parenDepth + depth - 1 + this._nestingDepth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum arithmetic expression nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos++;
        }
      } else if (c === CH_RPAREN && parenDepth > 0) {
        parenDepth--;
        this.pos++;
      } else if (c === CH_RPAREN && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_RPAREN) {
        if (--depth === 0) {
          this.pos += 2;
          break;
        }
        parenDepth = depth === 1 ? parentParenDepth : parenDepths.pop();
        this.pos += 2;
      } else if (c === CH_RPAREN && depth === 1) {
        this._notArithmetic = true;
        return "";
      } else {
        this.pos++;
      }
    }
    const bt = this._buildParts || this._buildValue;
    if (depth > 0) {
      this._arithUnterminated = true;
      return bt ? src.slice(start, this.pos) : "";
    }
    return bt ? src.slice(start, this.pos - 2) : "";
  }
  readArithmeticExpansion(dollarPos) {
    const bodyStart = this.pos + 2;
    const body = this.scanArithmeticBody();
    if (this._notArithmetic)
      return;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic expansion", pos: dollarPos });
    const text3 = this._buildParts || this._buildValue ? this.src.slice(dollarPos, this.pos) : "";
    this._resultText = text3;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    this._resultPart = this._buildParts ? this.arithmeticExpansion(dollarPos, text3, body, bodyStart) : void 0;
  }
  arithmeticExpansion(pos, text3, body, bodyStart) {
    return new ArithmeticExpansionImpl(pos, this.pos, text3, {
      source: this.src,
      body,
      offset: bodyStart,
      depth: this._nestingDepth,
      context: this.substitutionContext
    });
  }
  readArithmeticCommand(out, tokenStart) {
    const savedBuildValue = this._buildValue;
    this._buildValue = true;
    const body = this.scanArithmeticBody();
    this._buildValue = savedBuildValue;
    if (this._arithUnterminated)
      this.errors.push({ message: "unterminated arithmetic command", pos: tokenStart });
    setToken(out, Token.ArithCmd, body, tokenStart, this.pos);
  }
  readCommandSubstitution(dollarPos) {
    const openPos = this.pos;
    this.pos++;
    const inner = this.extractBalanced();
    if (this._unbalanced)
      this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
    const bt = this._buildParts || this._buildValue;
    const rawText = bt ? this.src.slice(dollarPos, this.pos) : "";
    const text3 = !bt || openPos === dollarPos + 1 ? rawText : "$" + this.src.slice(openPos, this.pos);
    this._resultText = text3;
    this._resultIsRaw = openPos === dollarPos + 1;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = this.commandExpansion(dollarPos, rawText, openPos + 1, inner, !this._unbalanced);
    } else {
      this._resultPart = void 0;
    }
  }
  readBraceCommandSubstitution() {
    this.readBraceSubstitution(1);
  }
  readValueSubstitution() {
    this.readBraceSubstitution(2);
  }
  readBraceSubstitution(skip) {
    const dollarPos = this.pos - 1;
    this.pos += skip;
    const src = this.src;
    const len = this.srcEnd;
    let depth = 1;
    const start = this.pos;
    while (this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_LBRACE)
        depth++;
      else if (c === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (c === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        continue;
      } else if (c === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      } else if (c === CH_BACKSLASH)
        this.pos++;
      this.pos++;
    }
    this._resultIsRaw = true;
    this._resultHasExpansion = true;
    if (this._buildParts || this._buildValue) {
      const rawInner = src.slice(start, this.pos - 1);
      const inner = rawInner.trim();
      const text3 = src.slice(dollarPos, this.pos);
      this._resultText = text3;
      if (this._buildParts) {
        const innerStart = start + (rawInner.length - rawInner.trimStart().length);
        this._resultPart = this.commandExpansion(dollarPos, text3, innerStart, inner);
      } else {
        this._resultPart = void 0;
      }
    } else {
      this._resultText = "";
      this._resultPart = void 0;
    }
  }
  readBacktickExpansion(insideDoubleQuotes = false) {
    this.pos++;
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    if (!this._buildParts && !this._buildValue) {
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH && this.pos + 1 < len)
          this.pos++;
        this.pos++;
      }
      if (this.pos < len)
        this.pos++;
      else
        this.errors.push({ message: "unterminated backtick", pos: start - 1 });
      this._resultText = "";
      this._resultIsRaw = false;
      this._resultHasExpansion = true;
      this._resultPart = void 0;
      return;
    }
    let inner = "";
    let hasEscapes = false;
    while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
      if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
        hasEscapes = true;
        break;
      }
      this.pos++;
    }
    if (!hasEscapes) {
      inner = src.slice(start, this.pos);
    } else {
      inner = src.slice(start, this.pos);
      while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
        if (src.charCodeAt(this.pos) === CH_BACKSLASH) {
          this.pos++;
          if (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_DOLLAR || c === CH_BACKTICK || c === CH_BACKSLASH || insideDoubleQuotes && c === CH_DQUOTE) {
              inner += src[this.pos];
            } else {
              inner += "\\" + src[this.pos];
            }
            this.pos++;
          }
        } else {
          const runStart = this.pos;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKTICK || c === CH_BACKSLASH)
              break;
            this.pos++;
          }
          inner += src.slice(runStart, this.pos);
        }
      }
    }
    if (this.pos < len)
      this.pos++;
    else
      this.errors.push({ message: "unterminated backtick", pos: start - 1 });
    const text3 = src.slice(start - 1, this.pos);
    this._resultText = inner;
    this._resultHasExpansion = true;
    if (this._buildParts) {
      this._resultPart = hasEscapes ? this.decodedCommandExpansion(start - 1, text3, inner) : this.commandExpansion(start - 1, text3, start, inner);
    } else {
      this._resultPart = void 0;
    }
  }
  readParameterExpansion(insideDoubleQuotes) {
    const src = this.src;
    const len = this.srcEnd;
    const start = this.pos;
    this.pos++;
    let depth = 1;
    let reported = false;
    while (this.pos < len && depth > 0) {
      const ch = src.charCodeAt(this.pos);
      if (ch === CH_DOLLAR) {
        const next = this.pos + 1 < len ? src.charCodeAt(this.pos + 1) : 0;
        if (next === CH_LBRACE) {
          depth++;
          if (this._nestingDepth + depth > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum parameter expansion nesting depth exceeded", pos: this.pos });
            reported = true;
          }
          this.pos += 2;
          continue;
        }
        if (next === CH_DOLLAR) {
          this.pos += 2;
          continue;
        }
        if (next === CH_LPAREN) {
          const dollarPos = this.pos;
          this.pos += 2;
          this.extractBalanced();
          if (this._unbalanced)
            this.errors.push({ message: "unterminated command substitution", pos: dollarPos });
          continue;
        }
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        continue;
      } else if (ch === CH_RBRACE) {
        if (--depth === 0) {
          this.pos++;
          break;
        }
      } else if (ch === CH_BACKSLASH) {
        if (this.pos + 1 < len)
          this.pos++;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        if (this.pos > start + 1 && src.charCodeAt(this.pos - 2) === CH_DOLLAR)
          this.skipAnsiCQuoted();
        else
          this.skipSQ();
        continue;
      } else if (ch === CH_DQUOTE) {
        this.pos++;
        this.skipDQ();
        continue;
      }
      this.pos++;
    }
    const closed = depth === 0;
    if (!closed)
      this.errors.push({ message: "unterminated parameter expansion", pos: start - 1 });
    const text3 = this._buildParts || this._buildValue ? src.slice(start - 1, this.pos) : "";
    this._resultText = text3;
    this._resultIsRaw = true;
    this._resultHasExpansion = false;
    if (this._buildParts) {
      const inner = src.slice(start + 1, closed ? this.pos - 1 : this.pos);
      this._resultPart = this.parseParamInner(text3, inner, start + 1, insideDoubleQuotes);
    } else {
      this._resultPart = void 0;
    }
  }
  // `innerStart` is the absolute offset of `inner` in the original source, so each sub-field
  // word is parsed in place at its true position. `sub(a, b)` maps inner-relative offsets to
  // that absolute window.
  parseParamInner(text3, inner, innerStart, insideDoubleQuotes) {
    const result = {
      type: "ParameterExpansion",
      pos: innerStart - 2,
      end: this.pos,
      text: text3,
      parameter: "",
      parameterPos: innerStart,
      parameterEnd: innerStart,
      prefix: void 0,
      index: void 0,
      operation: void 0
    };
    const ilen = inner.length;
    if (ilen === 0)
      return result;
    const sub = (a, b, context = "word") => this.parseSubFieldWord(innerStart + a, innerStart + b, context);
    const closeBracket = (start) => {
      const close = this.findClosingBracket(innerStart + start, innerStart + ilen);
      return close === -1 ? -1 : close - innerStart;
    };
    let i = 0;
    if (ilen > 1 && inner.charCodeAt(0) === CH_BANG) {
      result.prefix = "!";
      i = 1;
    }
    if (ilen > 1 && inner.charCodeAt(0) === CH_HASH) {
      const nameEnd = this.scanParamName(inner, 1);
      let parameterEnd = nameEnd;
      let indexEnd = -1;
      if (parameterEnd < ilen && inner.charCodeAt(parameterEnd) === CH_LBRACKET) {
        indexEnd = closeBracket(parameterEnd + 1);
        if (indexEnd !== -1)
          parameterEnd = indexEnd + 1;
      }
      if (nameEnd > 1 && parameterEnd === ilen) {
        result.prefix = "#";
        result.parameter = inner.slice(1, nameEnd);
        result.parameterPos = innerStart + 1;
        result.parameterEnd = innerStart + nameEnd;
        if (indexEnd !== -1)
          result.index = sub(nameEnd + 1, indexEnd, "embedded");
        return result;
      }
    }
    const nameStart = i;
    i = this.scanParamName(inner, i);
    result.parameter = inner.slice(nameStart, i);
    result.parameterPos = innerStart + nameStart;
    result.parameterEnd = innerStart + i;
    if (i < ilen && inner.charCodeAt(i) === CH_LBRACKET) {
      const closeB = closeBracket(i + 1);
      if (closeB !== -1) {
        result.index = sub(i + 1, closeB, "embedded");
        i = closeB + 1;
      }
    }
    if (i >= ilen)
      return result;
    const pos = innerStart + i;
    const end = innerStart + ilen;
    const opChar = inner.charCodeAt(i);
    const nextChar = inner.charCodeAt(i + 1);
    const defaultChar = inner[opChar === CH_COLON ? i + 1 : i];
    if (defaultChar === "-" || defaultChar === "=" || defaultChar === "+" || defaultChar === "?") {
      const operandStart = i + (opChar === CH_COLON ? 2 : 1);
      result.operation = {
        type: "Default",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator: opChar === CH_COLON ? `:${defaultChar}` : defaultChar,
        operand: sub(operandStart, ilen, insideDoubleQuotes ? "quoted" : "word")
      };
      return result;
    }
    if (opChar === CH_COLON) {
      i++;
      const sliceStart = innerStart + i;
      const colonIdx = findUnnested(inner.slice(i), CH_COLON, true, (index, quoted) => {
        return this.findNestedShellEnd(sliceStart + index, end, quoted) - sliceStart;
      });
      result.operation = {
        type: "Slice",
        pos,
        end,
        operatorEnd: sliceStart,
        operator: ":",
        offset: sub(i, colonIdx === -1 ? ilen : i + colonIdx, "embedded"),
        length: colonIdx === -1 ? void 0 : sub(i + colonIdx + 1, ilen, "embedded")
      };
      return result;
    }
    if (opChar === CH_HASH || opChar === CH_PERCENT) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_HASH ? doubled ? "##" : "#" : doubled ? "%%" : "%";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "Remove",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: sub(operandStart, ilen)
      };
      return result;
    }
    if (opChar === CH_SLASH) {
      i++;
      let operator = "/";
      if (nextChar === CH_SLASH || nextChar === CH_HASH || nextChar === CH_PERCENT) {
        operator = nextChar === CH_SLASH ? "//" : nextChar === CH_HASH ? "/#" : "/%";
        i++;
      }
      let separatorStart = i;
      if (nextChar === CH_SLASH) {
        separatorStart = skipLineContinuations(inner, i, ilen);
        if (inner.charCodeAt(separatorStart) === CH_SLASH)
          separatorStart++;
      }
      const sepIdx = findUnnested(inner.slice(separatorStart), CH_SLASH);
      const patternEnd = sepIdx === -1 ? ilen : separatorStart + sepIdx;
      result.operation = {
        type: "Replace",
        pos,
        end,
        operatorEnd: innerStart + i,
        operator,
        pattern: sub(i, patternEnd),
        replacement: sub(sepIdx === -1 ? ilen : patternEnd + 1, ilen)
      };
      return result;
    }
    if (opChar === CH_CARET || opChar === CH_COMMA) {
      const doubled = nextChar === opChar;
      const operator = opChar === CH_CARET ? doubled ? "^^" : "^" : doubled ? ",," : ",";
      const operandStart = i + (doubled ? 2 : 1);
      result.operation = {
        type: "CaseModification",
        pos,
        end,
        operatorEnd: innerStart + operandStart,
        operator,
        operand: operandStart === ilen ? void 0 : sub(operandStart, ilen)
      };
      return result;
    }
    if (result.prefix === "!" && result.index === void 0 && i + 1 === ilen && (opChar === CH_AT || opChar === CH_STAR)) {
      result.operation = { type: "Names", pos, end, operatorEnd: end, operator: opChar === CH_AT ? "@" : "*" };
      return result;
    }
    if (opChar === CH_AT) {
      result.operation = {
        type: "Transform",
        pos,
        end,
        operatorEnd: pos + 1,
        operator: "@",
        operand: sub(i + 1, ilen)
      };
      return result;
    }
    result.operation = { type: "Unknown", pos, end, operatorEnd: end, operator: inner.slice(i) };
    return result;
  }
  findNestedShellEnd(start, end, quoted) {
    const ch = this.src.charCodeAt(start);
    if (ch === CH_BACKTICK) {
      let pos = start + 1;
      while (pos < end) {
        const current = this.src.charCodeAt(pos);
        if (current === CH_BACKSLASH) {
          pos += 2;
          continue;
        }
        pos++;
        if (current === CH_BACKTICK)
          return pos;
      }
      return end;
    }
    let close;
    if (ch === CH_DOLLAR) {
      const next = start + 1;
      if (next < end && this.src.charCodeAt(next) === CH_LBRACE) {
        close = this.findClosingBrace(next + 1, end);
      } else {
        const open = skipLineContinuations(this.src, next, end);
        if (open >= end || this.src.charCodeAt(open) !== CH_LPAREN)
          return start;
        close = this.findClosingParenthesis(open + 1, end);
      }
    } else {
      const open = start + 1;
      if (quoted || ch !== CH_LT && ch !== CH_GT || open >= end || this.src.charCodeAt(open) !== CH_LPAREN) {
        return start;
      }
      close = this.findClosingParenthesis(open + 1, end);
    }
    return close === -1 ? end : close + 1;
  }
  scanParamName(s, start) {
    let i = start;
    if (i >= s.length)
      return i;
    const c = s.charCodeAt(i);
    if (c === CH_AT || c === CH_STAR || c === CH_HASH || c === CH_QUESTION || c === CH_DASH || c === CH_DOLLAR || c === CH_BANG) {
      return i + 1;
    }
    if (c >= CH_0 && c <= CH_9) {
      while (i < s.length && s.charCodeAt(i) >= CH_0 && s.charCodeAt(i) <= CH_9)
        i++;
      return i;
    }
    if (c >= CH_a && c <= CH_z || c >= CH_A && c <= CH_Z || c === CH_UNDERSCORE) {
      i++;
      while (i < s.length) {
        const ch = s.charCodeAt(i);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          i++;
        else
          break;
      }
    }
    return i;
  }
  readAnsiCQuoted() {
    const quotePos = this.pos - 1;
    const result = decodeAnsiCQuoted(this.src, this.pos, this.srcEnd);
    this.pos = result.end;
    if (!result.closed)
      this.errors.push({ message: "unterminated ANSI-C quote", pos: quotePos });
    return result.value;
  }
  // Quotes resume when a nested substitution returns to their parenthesis depth.
  extractBalanced(useGrammar = true, quoteOnly = false) {
    const src = this.src;
    const len = this.srcEnd;
    const bt = this._buildParts || this._buildValue;
    let depth = quoteOnly ? 0 : 1;
    const start = this.pos;
    this._unbalanced = false;
    const knownEnd = useGrammar && !quoteOnly ? this.substitutionContext.boundaries?.get(start) : void 0;
    if (knownEnd !== void 0 && knownEnd <= len && this._nestingDepth < MAX_SYNTAX_NESTING) {
      this.pos = knownEnd;
      return bt ? src.slice(start, knownEnd - 1) : "";
    }
    let wordStart = true;
    while (!quoteOnly && this.pos < len) {
      const c = src.charCodeAt(this.pos);
      if (c === CH_RPAREN) {
        const result = bt ? src.slice(start, this.pos) : "";
        this.pos++;
        return result;
      } else if (c === CH_LPAREN || c === CH_BACKSLASH || c === CH_SQUOTE || c === CH_DQUOTE || c === CH_BACKTICK || c === CH_DOLLAR && (src.charCodeAt(this.pos + 1) === CH_SQUOTE || src.charCodeAt(this.pos + 1) === CH_DOLLAR || src.charCodeAt(this.pos + 1) === CH_LBRACE)) {
        break;
      } else if (c === CH_HASH && wordStart) {
        break;
      } else if (c === 99 && wordStart && this.pos + 3 < len && src.charCodeAt(this.pos + 1) === 97 && src.charCodeAt(this.pos + 2) === 115 && src.charCodeAt(this.pos + 3) === 101 && (this.pos + 4 >= len || src.charCodeAt(this.pos + 4) < 128 && charType[src.charCodeAt(this.pos + 4)] & 1)) {
        break;
      } else {
        if (c === CH_LT && this.pos + 1 < len) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_LT || next === CH_BACKSLASH)
            break;
        }
        wordStart = c < 128 && (charType[c] & 1) !== 0;
        this.pos++;
      }
    }
    const errorCount = this._errors?.length ?? 0;
    let caseDepth = 0;
    let caseParens = 0;
    let argumentCases = 0;
    const wordStartAfterParen = [];
    let pendingDelims = null;
    let scripts;
    let arithBase = -1;
    let arithExtent = start >= 2 && src.charCodeAt(start) === CH_LPAREN && src.charCodeAt(start - 1) === CH_LPAREN && src.charCodeAt(start - 2) === CH_DOLLAR;
    let substitutions = 0;
    let reported = false;
    const quotes = quoteOnly ? [{ close: CH_DQUOTE, depth: 0 }] : [];
    let quotedDepth = quoteOnly ? 1 : 0;
    let parameterDepth = 0;
    let arithmeticOpens;
    let continuedDollarPos = -1;
    let continuedParenPos = -1;
    let escapedEnd = -1;
    let lastParenEnd = -1;
    let checkedGrammar = false;
    while (this.pos < len && (depth > 0 || quotes.length > 0)) {
      let ch = src.charCodeAt(this.pos);
      const quote = quotes.length === 0 ? void 0 : quotes[quotes.length - 1];
      if (quote !== void 0 && quote.depth === depth) {
        let commandOpen = false;
        if (ch === CH_BACKSLASH) {
          this.pos = Math.min(this.pos + 2, len);
          continue;
        }
        if (ch === quote.close) {
          quotes.pop();
          if (ch === CH_DQUOTE)
            quotedDepth--;
          else
            parameterDepth--;
          this.pos++;
          if (quoteOnly && depth === 0 && quotes.length === 0)
            return "";
          continue;
        }
        if (ch === CH_DQUOTE) {
          quotes.push({ close: CH_DQUOTE, depth });
          quotedDepth++;
        } else if (ch === CH_SQUOTE && quote.close === CH_RBRACE) {
          this.pos++;
          this.skipSQ();
          continue;
        } else if (ch === CH_BACKTICK) {
          this.pos++;
          while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
            if (src.charCodeAt(this.pos) === CH_BACKSLASH)
              this.pos++;
            if (this.pos < len)
              this.pos++;
          }
          if (this.pos < len)
            this.pos++;
          continue;
        } else if (ch === CH_DOLLAR) {
          const next = src.charCodeAt(this.pos + 1);
          if (next === CH_SQUOTE && quote.close === CH_RBRACE) {
            this.pos += 2;
            this.skipAnsiCQuoted();
            continue;
          }
          if (next === CH_LBRACE) {
            quotes.push({ close: CH_RBRACE, depth });
            parameterDepth++;
            this.pos++;
          } else if (next === CH_LPAREN) {
            this.pos++;
            ch = CH_LPAREN;
            commandOpen = true;
          } else if (next === CH_DOLLAR) {
            this.pos += src.charCodeAt(this.pos + 2) === CH_LPAREN ? 1 : 2;
            continue;
          }
        }
        if (!reported && this._nestingDepth + Math.max(quotedDepth, parameterDepth) > MAX_SYNTAX_NESTING) {
          this.errors.push({ message: "maximum word nesting depth exceeded", pos: this.pos });
          reported = true;
        }
        if (!commandOpen) {
          this.pos++;
          while (this.pos < len) {
            const c = src.charCodeAt(this.pos);
            if (c === CH_BACKSLASH || c === CH_DQUOTE || c === CH_DOLLAR || c === CH_BACKTICK || c === CH_RBRACE || c === CH_SQUOTE)
              break;
            this.pos++;
          }
          continue;
        }
      }
      if (ch === CH_HASH && lastParenEnd !== -1 && !arithExtent && arithBase < 0 && useGrammar && !checkedGrammar && this._nestingDepth + (scripts?.length ?? 0) < MAX_SYNTAX_NESTING && skipBlanks(src, lastParenEnd, len) === this.pos) {
        checkedGrammar = true;
        const scope = scripts?.[scripts.length - 1];
        const end = this.findSubstitutionEnd(scope?.start ?? start, len, this._nestingDepth + (scripts?.length ?? 0) + 1);
        if (end !== -1) {
          if (scope === void 0) {
            this.pos = end;
            return bt ? src.slice(start, end - 1) : "";
          }
          this.pos = end - 1;
          depth = scope.depth + 1;
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          wordStartAfterParen.length = scope.parens + 1;
          ch = CH_RPAREN;
        }
      }
      if (ch === CH_LPAREN) {
        const prev = this.pos > start && this.pos !== escapedEnd ? src.charCodeAt(this.pos - 1) : 0;
        const commandDollarPos = prev === CH_DOLLAR ? this.pos - 1 : this.pos === continuedParenPos ? continuedDollarPos : -1;
        const wordParen = commandDollarPos !== -1 || prev === CH_LT || prev === CH_GT || prev === CH_EQ || prev === CH_AT || prev === CH_QUESTION || prev === CH_STAR || prev === CH_PLUS || prev === CH_BANG || prev === CH_LPAREN && wordStartAfterParen[wordStartAfterParen.length - 1] === false || arithExtent && this.pos === start;
        const script = commandDollarPos !== -1 && src.charCodeAt(this.pos + 1) !== CH_LPAREN || (prev === CH_LT || prev === CH_GT) && arithBase < 0 && !arithExtent;
        if (script) {
          (scripts ?? (scripts = [])).push({
            start: this.pos + 1,
            dollar: commandDollarPos,
            depth,
            parens: wordStartAfterParen.length,
            caseDepth,
            caseParens,
            argumentCases,
            arithBase,
            arithExtent,
            substitutions,
            checkedGrammar,
            pendingDelims
          });
          caseDepth = 0;
          caseParens = 0;
          argumentCases = 0;
          arithBase = -1;
          arithExtent = false;
          checkedGrammar = false;
          pendingDelims = null;
        }
        wordStartAfterParen.push(!wordParen);
        wordStart = true;
        if (!script && arithBase < 0 && this.pos + 1 < len && src.charCodeAt(this.pos + 1) === CH_LPAREN) {
          arithBase = depth;
        }
        if (commandDollarPos !== -1) {
          if (script)
            substitutions++;
          else
            (arithmeticOpens ?? (arithmeticOpens = [])).push(depth);
          if (substitutions + (arithmeticOpens?.length ?? 0) + this._nestingDepth + (quoteOnly ? 0 : 1) > MAX_SYNTAX_NESTING && !reported) {
            this.errors.push({ message: "maximum command substitution nesting depth exceeded", pos: commandDollarPos });
            reported = true;
          }
        }
        continuedDollarPos = -1;
        continuedParenPos = -1;
        depth++;
        if (caseDepth > 0)
          caseParens++;
        this.pos++;
      } else if (ch === CH_RPAREN) {
        if (caseDepth > 0 && caseParens === 0) {
          this.pos++;
          wordStart = true;
        } else {
          if (caseDepth > 0)
            caseParens--;
          depth--;
          if (depth === 0 && !quoteOnly) {
            const result = bt ? src.slice(start, this.pos) : "";
            this.pos++;
            return result;
          }
          if (depth <= arithBase)
            arithBase = -1;
          if (arithmeticOpens !== void 0) {
            while (arithmeticOpens.length > 0 && arithmeticOpens[arithmeticOpens.length - 1] >= depth)
              arithmeticOpens.pop();
          }
          wordStart = wordStartAfterParen.pop() ?? true;
          this.pos++;
          const scope = scripts?.[scripts.length - 1];
          if (scope !== void 0 && scope.depth === depth) {
            scripts.pop();
            caseDepth = scope.caseDepth;
            caseParens = scope.caseParens;
            argumentCases = scope.argumentCases;
            arithBase = scope.arithBase;
            arithExtent = scope.arithExtent;
            substitutions = scope.substitutions;
            checkedGrammar = scope.checkedGrammar;
            pendingDelims = scope.pendingDelims;
          }
        }
        lastParenEnd = this.pos;
      } else if (ch === CH_BACKSLASH) {
        if (this.pos > start && src.charCodeAt(this.pos - 1) === CH_DOLLAR) {
          const logicalPos = skipLineContinuations(src, this.pos, len);
          if (logicalPos > this.pos && src.charCodeAt(logicalPos) === CH_LPAREN && src.charCodeAt(logicalPos + 1) !== CH_LPAREN) {
            continuedDollarPos = this.pos - 1;
            continuedParenPos = logicalPos;
          }
        }
        this.pos++;
        if (this.pos < len) {
          if (src.charCodeAt(this.pos) !== CH_NL) {
            wordStart = false;
          }
          this.pos++;
        }
        escapedEnd = this.pos;
      } else if (ch === CH_DOLLAR) {
        const next = src.charCodeAt(++this.pos);
        if (next === CH_SQUOTE) {
          this.pos++;
          this.skipAnsiCQuoted();
        } else if (next === CH_DOLLAR) {
          this.pos++;
        } else if (next === CH_LBRACE && !isBraceCommandOpener(src.charCodeAt(this.pos + 1))) {
          quotes.push({ close: CH_RBRACE, depth });
          parameterDepth++;
          this.pos++;
        }
        wordStart = false;
      } else if (ch === CH_SQUOTE) {
        this.pos++;
        this.skipSQ();
        wordStart = false;
      } else if (ch === CH_DQUOTE) {
        quotes.push({ close: CH_DQUOTE, depth });
        quotedDepth++;
        this.pos++;
        wordStart = false;
      } else if (ch === CH_BACKTICK) {
        this.pos++;
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_BACKTICK) {
          if (src.charCodeAt(this.pos) === CH_BACKSLASH)
            this.pos++;
          if (this.pos < len)
            this.pos++;
        }
        if (this.pos < len)
          this.pos++;
        wordStart = false;
      } else if (ch === CH_LT && arithBase < 0) {
        const second = skipLineContinuations(src, this.pos + 1, len);
        if (second >= len || src.charCodeAt(second) !== CH_LT) {
          this.pos++;
          wordStart = true;
          continue;
        }
        const op = this.readHereOperator(second);
        if (op !== "<<<") {
          this.skipSpacesAndTabs();
          this.readHereDocDelimiter();
          if (this._hereDelim || this._hereQuoted) {
            (pendingDelims ?? (pendingDelims = [])).push({
              delimiter: this._hereDelim,
              strip: op === "<<-",
              quoted: this._hereQuoted
            });
          }
        }
        wordStart = false;
      } else if (ch === CH_NL && pendingDelims) {
        this.pos++;
        for (const hd of pendingDelims)
          this.skipHereDocBody(hd.delimiter, hd.strip, true, hd.quoted);
        pendingDelims = null;
        wordStart = true;
      } else if (ch === CH_HASH && arithBase < 0 && !arithExtent && wordStart) {
        while (this.pos < len && src.charCodeAt(this.pos) !== CH_NL)
          this.pos++;
      } else {
        const wStart = this.pos;
        while (this.pos < len) {
          const wc = src.charCodeAt(this.pos);
          if (wc < 128 && charType[wc])
            break;
          this.pos++;
        }
        if (this.pos > wStart) {
          const wLen = this.pos - wStart;
          if (wLen === 4 && wordStart && arithBase < 0 && !arithExtent) {
            const c0 = src.charCodeAt(wStart);
            if (c0 === 99 && src.charCodeAt(wStart + 1) === 97 && src.charCodeAt(wStart + 2) === 115 && src.charCodeAt(wStart + 3) === 101) {
              if (opensCaseStatement(src, this.pos, len))
                caseDepth++;
              else
                argumentCases++;
            } else if (c0 === 101 && src.charCodeAt(wStart + 1) === 115 && src.charCodeAt(wStart + 2) === 97 && src.charCodeAt(wStart + 3) === 99) {
              if (argumentCases > 0)
                argumentCases--;
              else if (caseDepth > 0 && --caseDepth === 0)
                caseParens = 0;
            }
          }
          wordStart = false;
        } else {
          const wc = src.charCodeAt(this.pos);
          wordStart = wc < 128 && (charType[wc] & 1) !== 0;
          this.pos++;
        }
      }
    }
    if (useGrammar && !quoteOnly && this._nestingDepth < MAX_SYNTAX_NESTING) {
      const end = this.findSubstitutionEnd(start, len);
      if (end !== -1) {
        const errors = this._errors;
        if (errors !== null && errors.length > errorCount) {
          const kept = errors.slice(errorCount).filter((error) => error.pos < end);
          errors.length = errorCount;
          errors.push(...kept);
        }
        this.pos = end;
        return bt ? src.slice(start, end - 1) : "";
      }
    }
    this._unbalanced = true;
    if (quoteOnly && scripts !== void 0 && scripts.length > 0) {
      this.errors.push({ message: "unterminated command substitution", pos: scripts[0].dollar });
    }
    return bt ? src.slice(start, this.pos) : "";
  }
};

// node_modules/unbash/dist/arithmetic.js
function opPrec(op) {
  switch (op) {
    case ",":
      return 1;
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
      return 2;
    case "||":
      return 4;
    case "&&":
      return 5;
    case "|":
      return 6;
    case "^":
      return 7;
    case "&":
      return 8;
    case "==":
    case "!=":
      return 9;
    case "<":
    case "<=":
    case ">":
    case ">=":
      return 10;
    case "<<":
    case ">>":
      return 11;
    case "+":
    case "-":
      return 12;
    case "*":
    case "/":
    case "%":
      return 13;
    case "**":
      return 14;
    case "?":
      return 3;
    default:
      return -1;
  }
}
function trimEnd(src, start, end) {
  while (end > start) {
    const c = src.charCodeAt(end - 1);
    if (c !== CH_SPACE && c !== CH_TAB && c !== CH_NL)
      break;
    end--;
  }
  return end;
}
function opRightAssoc(op) {
  switch (op) {
    case "=":
    case "+=":
    case "-=":
    case "*=":
    case "/=":
    case "%=":
    case "<<=":
    case ">>=":
    case "&=":
    case "|=":
    case "^=":
    case "**":
      return true;
    default:
      return false;
  }
}
function parseArithmeticExpression(src, offset = 0, collector, nestingDepth = 0) {
  let pos = 0;
  const len = src.length;
  const initialWordCount = collector?.embeddedWords.length ?? 0;
  function makeWord(start2, end, embedded2 = false) {
    const node2 = {
      type: "ArithmeticWord",
      pos: start2 + offset,
      end: end + offset,
      value: src.slice(start2, end),
      parts: void 0
    };
    if (embedded2)
      collector?.embeddedWords.push(node2);
    return node2;
  }
  function skipWS() {
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c === CH_SPACE || c === CH_TAB || c === CH_NL)
        pos++;
      else
        break;
    }
  }
  function tryReadBinOp() {
    if (pos >= len)
      return null;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    const nnc = pos + 2 < len ? src.charCodeAt(pos + 2) : 0;
    switch (c) {
      case CH_COMMA:
        pos++;
        return ",";
      case CH_EQ:
        if (nc === CH_EQ) {
          pos += 2;
          return "==";
        }
        pos++;
        return "=";
      case CH_BANG:
        if (nc === CH_EQ) {
          pos += 2;
          return "!=";
        }
        return null;
      // unary
      case CH_LT:
        if (nc === CH_LT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return "<<=";
          }
          pos += 2;
          return "<<";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "<=";
        }
        pos++;
        return "<";
      case CH_GT:
        if (nc === CH_GT) {
          if (nnc === CH_EQ) {
            pos += 3;
            return ">>=";
          }
          pos += 2;
          return ">>";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return ">=";
        }
        pos++;
        return ">";
      case CH_PLUS:
        if (nc === CH_EQ) {
          pos += 2;
          return "+=";
        }
        if (nc === CH_PLUS)
          return null;
        pos++;
        return "+";
      case CH_DASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "-=";
        }
        if (nc === CH_DASH)
          return null;
        pos++;
        return "-";
      case CH_STAR:
        if (nc === CH_STAR) {
          pos += 2;
          return "**";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "*=";
        }
        pos++;
        return "*";
      case CH_SLASH:
        if (nc === CH_EQ) {
          pos += 2;
          return "/=";
        }
        pos++;
        return "/";
      case CH_PERCENT:
        if (nc === CH_EQ) {
          pos += 2;
          return "%=";
        }
        pos++;
        return "%";
      case CH_PIPE:
        if (nc === CH_PIPE) {
          pos += 2;
          return "||";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "|=";
        }
        pos++;
        return "|";
      case CH_AMP:
        if (nc === CH_AMP) {
          pos += 2;
          return "&&";
        }
        if (nc === CH_EQ) {
          pos += 2;
          return "&=";
        }
        pos++;
        return "&";
      case CH_CARET:
        if (nc === CH_EQ) {
          pos += 2;
          return "^=";
        }
        pos++;
        return "^";
      case CH_QUESTION:
        pos++;
        return "?";
      default:
        return null;
    }
  }
  function skipTruncatedUnary() {
    skipWS();
    while (pos < len) {
      const c2 = src.charCodeAt(pos);
      if (c2 !== CH_BANG && c2 !== CH_TILDE && c2 !== CH_PLUS && c2 !== CH_DASH)
        break;
      if (src.charCodeAt(pos + 1) === CH_EQ)
        break;
      pos++;
      skipWS();
    }
    if (src.charCodeAt(pos) === CH_LPAREN) {
      let groups = 1;
      pos++;
      while (pos < len && groups > 0) {
        const wordEnd = collector?.findArithmeticWordEnd?.(pos + offset, offset + len) ?? pos + offset;
        if (wordEnd > pos + offset) {
          pos = wordEnd - offset;
          continue;
        }
        const c2 = src.charCodeAt(pos++);
        if (c2 === CH_LPAREN)
          groups++;
        else if (c2 === CH_RPAREN)
          groups--;
      }
    } else if (pos < len && src.charCodeAt(pos) !== CH_RPAREN && src.charCodeAt(pos) !== CH_COLON) {
      parseAtom(0);
    }
    skipWS();
    const c = src.charCodeAt(pos);
    if ((c === CH_PLUS || c === CH_DASH) && src.charCodeAt(pos + 1) === c)
      pos += 2;
  }
  function recoverExpression(minPrec) {
    skipWS();
    const start2 = pos;
    if (start2 === len)
      return makeWord(start2, start2);
    const wordCount = collector?.embeddedWords.length ?? 0;
    let ternaries = 0;
    for (; ; ) {
      skipTruncatedUnary();
      skipWS();
      if (src.charCodeAt(pos) === CH_COLON && ternaries > 0) {
        ternaries--;
        pos++;
        continue;
      }
      const saved = pos;
      const op = tryReadBinOp();
      if (op === null || ternaries === 0 && opPrec(op) < minPrec) {
        pos = saved;
        break;
      }
      if (op === "?")
        ternaries++;
    }
    if (collector)
      collector.embeddedWords.length = wordCount;
    return makeWord(start2, trimEnd(src, start2, pos));
  }
  function parseBinExpr(minPrec, depth) {
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(minPrec);
    let left = parseUnaryExpr(depth);
    while (true) {
      skipWS();
      if (pos >= len)
        break;
      const saved = pos;
      const op = tryReadBinOp();
      if (!op)
        break;
      if (op === "?") {
        if (opPrec(op) < minPrec) {
          pos = saved;
          break;
        }
        const consequent = parseBinExpr(1, depth + 1);
        skipWS();
        if (pos < len && src.charCodeAt(pos) === CH_COLON)
          pos++;
        const alternate = parseBinExpr(3, depth + 1);
        left = { type: "ArithmeticTernary", pos: left.pos, end: alternate.end, test: left, consequent, alternate };
        continue;
      }
      const prec = opPrec(op);
      if (prec < minPrec) {
        pos = saved;
        break;
      }
      const nextPrec = opRightAssoc(op) ? prec : prec + 1;
      const right = parseBinExpr(nextPrec, depth + 1);
      left = { type: "ArithmeticBinary", pos: left.pos, end: right.end, operator: op, left, right };
    }
    return left;
  }
  function parseUnaryExpr(depth) {
    skipWS();
    if (depth > MAX_SYNTAX_NESTING)
      return recoverExpression(15);
    if (pos >= len)
      return makeWord(pos, pos);
    const start2 = pos;
    const c = src.charCodeAt(pos);
    const nc = pos + 1 < len ? src.charCodeAt(pos + 1) : 0;
    if (c === CH_PLUS && nc === CH_PLUS) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "++", operand, prefix: true };
    }
    if (c === CH_DASH && nc === CH_DASH) {
      pos += 2;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "--", operand, prefix: true };
    }
    if (c === CH_BANG) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "!", operand, prefix: true };
    }
    if (c === CH_TILDE) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "~", operand, prefix: true };
    }
    if (c === CH_PLUS && nc !== CH_PLUS && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "+", operand, prefix: true };
    }
    if (c === CH_DASH && nc !== CH_DASH && nc !== CH_EQ) {
      pos++;
      const operand = parseUnaryExpr(depth + 1);
      return { type: "ArithmeticUnary", pos: start2 + offset, end: operand.end, operator: "-", operand, prefix: true };
    }
    return parsePostfixExpr(depth);
  }
  function parsePostfixExpr(depth) {
    const operand = parseAtom(depth);
    skipWS();
    if (pos + 1 < len) {
      const c = src.charCodeAt(pos);
      const nc = src.charCodeAt(pos + 1);
      if (c === CH_PLUS && nc === CH_PLUS) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "++", operand, prefix: false };
      }
      if (c === CH_DASH && nc === CH_DASH) {
        pos += 2;
        return { type: "ArithmeticUnary", pos: operand.pos, end: pos + offset, operator: "--", operand, prefix: false };
      }
    }
    return operand;
  }
  function parseAtom(depth) {
    skipWS();
    if (pos >= len)
      return makeWord(pos, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      const start3 = pos;
      pos++;
      const expr = parseBinExpr(0, depth + 1);
      skipWS();
      if (pos < len && src.charCodeAt(pos) === CH_RPAREN)
        pos++;
      return { type: "ArithmeticGroup", pos: start3 + offset, end: pos + offset, expression: expr };
    }
    if (c === CH_DOLLAR) {
      const start3 = pos;
      const wordCount2 = collector?.embeddedWords.length ?? 0;
      const atom2 = readDollarAtom();
      const wordEnd2 = collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? pos + offset;
      if (wordEnd2 > pos + offset) {
        if (collector)
          collector.embeddedWords.length = wordCount2;
        pos = wordEnd2 - offset;
        return makeWord(start3, pos, true);
      }
      return atom2;
    }
    if (c === 96 || c === 34 || c === 39) {
      const start3 = pos;
      pos = (collector?.findArithmeticWordEnd?.(start3 + offset, offset + len) ?? start3 + offset + 1) - offset;
      return makeWord(start3, pos, true);
    }
    const start2 = pos;
    const wordCount = collector?.embeddedWords.length ?? 0;
    const atom = readWordAtom();
    const wordEnd = collector?.findArithmeticWordEnd?.(start2 + offset, offset + len) ?? pos + offset;
    if (wordEnd > pos + offset) {
      if (collector)
        collector.embeddedWords.length = wordCount;
      pos = wordEnd - offset;
      return makeWord(start2, pos, true);
    }
    return atom;
  }
  function readDollarAtom() {
    const start2 = pos;
    pos++;
    if (pos >= len)
      return makeWord(start2, pos);
    const c = src.charCodeAt(pos);
    if (c === CH_LPAREN) {
      if (pos + 1 < len && src.charCodeAt(pos + 1) === CH_LPAREN) {
        const expansionEnd = collector?.findArithmeticExpansionEnd(start2 + offset, offset + len) ?? -1;
        if (expansionEnd !== -1) {
          pos = expansionEnd - offset;
        } else {
          pos += 2;
          let depth = 1;
          while (pos < len && depth > 0) {
            if (src.charCodeAt(pos) === CH_LPAREN && src.charCodeAt(pos + 1) === CH_LPAREN) {
              depth++;
              pos += 2;
            } else if (src.charCodeAt(pos) === CH_RPAREN && src.charCodeAt(pos + 1) === CH_RPAREN) {
              depth--;
              pos += 2;
            } else {
              pos++;
            }
          }
        }
      } else {
        pos++;
        const close = collector?.findClosingParenthesis(pos + offset, offset + len) ?? -1;
        if (close !== -1) {
          pos = close - offset + 1;
        } else {
          let depth = 1;
          while (pos < len && depth > 0) {
            const ch = src.charCodeAt(pos++);
            if (ch === CH_LPAREN)
              depth++;
            else if (ch === CH_RPAREN)
              depth--;
          }
        }
        const text3 = src.slice(start2, pos);
        return collector ? collector.commandExpansion(start2 + offset, pos + offset, text3) : new ScriptExpansionImpl("ArithmeticCommandExpansion", start2 + offset, pos + offset, text3);
      }
    } else if (c === CH_LBRACE) {
      const close = collector?.findClosingBrace(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const ch = src.charCodeAt(pos++);
          if (ch === CH_LBRACE)
            depth++;
          else if (ch === CH_RBRACE)
            depth--;
        }
      }
    } else {
      while (pos < len) {
        const ch = src.charCodeAt(pos);
        if (ch >= CH_a && ch <= CH_z || ch >= CH_A && ch <= CH_Z || ch >= CH_0 && ch <= CH_9 || ch === CH_UNDERSCORE)
          pos++;
        else
          break;
      }
    }
    return makeWord(start2, pos, c === CH_LPAREN || c === CH_LBRACE);
  }
  function readWordAtom() {
    const start2 = pos;
    while (pos < len) {
      const c = src.charCodeAt(pos);
      if (c >= CH_0 && c <= CH_9 || c >= CH_A && c <= CH_Z || c >= CH_a && c <= CH_z || c === CH_UNDERSCORE || c === 35) {
        pos++;
      } else
        break;
    }
    if (pos > start2 && pos < len && src.charCodeAt(pos) === CH_LBRACKET) {
      const close = collector?.findClosingBracket?.(pos + offset + 1, offset + len) ?? -1;
      if (close !== -1) {
        pos = close - offset + 1;
      } else {
        pos++;
        let depth = 1;
        while (pos < len && depth > 0) {
          const c = src.charCodeAt(pos);
          if (c === CH_LBRACKET)
            depth++;
          else if (c === CH_RBRACKET)
            depth--;
          pos++;
        }
      }
      return makeWord(start2, pos, true);
    }
    if (pos === start2) {
      pos++;
      return makeWord(start2, pos);
    }
    return makeWord(start2, pos);
  }
  skipWS();
  if (pos >= len)
    return null;
  const start = pos;
  const result = parseBinExpr(0, nestingDepth);
  skipWS();
  if (pos < len) {
    if (collector)
      collector.embeddedWords.length = initialWordCount;
    return makeWord(start, trimEnd(src, start, len), collector !== void 0);
  }
  return result;
}

// node_modules/unbash/dist/parts.js
var computeBareWordParts = (_source, word) => hasGlobCharacters(word.text) ? parseGlobParts(word.text, 0, word.text.length, void 0, word.pos) : void 0;
function wordPartsResolver(context) {
  return context.wordParts ?? (context.wordParts = (source, word, depth) => computeWordParts(source, word, depth, context));
}
function embeddedPartsResolver(context) {
  return context.embeddedParts ?? (context.embeddedParts = (source, word, depth) => computeEmbeddedWordParts(source, word, depth, context));
}
function arrayPartsResolver(context) {
  return context.arrayParts ?? (context.arrayParts = (source, word, depth) => computeArrayElementParts(source, word, depth, context));
}
function computeWordParts(source, word, depth = 0, context = createSubstitutionContext()) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildWordParts(word.pos);
  return parts ?? void 0;
}
function computeEmbeddedWordParts(source, word, depth = 0, context, arithmetic = false) {
  if (!hasEmbeddedWordStructure(source, word.pos, word.end))
    return void 0;
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildEmbeddedWordParts(word.pos, arithmetic);
  return parts ?? void 0;
}
function computeArrayElementParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildArrayElementParts(word.pos);
  return parts ?? void 0;
}
function computeHereDocBodyParts(source, word, depth = 0, context) {
  const lexer = new Lexer(source, word.pos, word.end, false, context);
  lexer._nestingDepth = depth;
  const parts = lexer.buildHereDocParts(word.pos, word.end);
  return parts ?? void 0;
}

// node_modules/unbash/dist/arithmetic-parts.js
function parseArithmeticWithParts(body, offset, source, depth, context, embeddedDepth = depth) {
  if (!hasEmbeddedWordStructure(source, offset, offset + body.length)) {
    return parseArithmeticExpression(body, offset, void 0, depth) ?? void 0;
  }
  const embeddedWords = [];
  const lexer = new Lexer(source, 0, source.length, false, context);
  lexer._nestingDepth = depth;
  const expression = parseArithmeticExpression(body, offset, {
    embeddedWords,
    commandExpansion: (pos, end, text3) => new ScriptExpansionImpl("ArithmeticCommandExpansion", pos, end, text3, {
      source,
      start: pos + 2,
      end: end - 1,
      depth: depth + 1,
      parenBoundary: true,
      context
    }),
    findClosingBracket: (start, end) => lexer.findClosingBracket(start, end),
    findClosingBrace: (start, end) => lexer.findClosingBrace(start, end),
    findClosingParenthesis: (start, end) => lexer.findClosingParenthesis(start, end),
    findArithmeticExpansionEnd: (start, end) => lexer.findArithmeticExpansionEnd(start, end),
    findArithmeticWordEnd: (start, end) => lexer.findArithmeticWordEnd(start, end)
  }, depth) ?? void 0;
  if (embeddedDepth <= MAX_SYNTAX_NESTING) {
    for (const node2 of embeddedWords)
      node2.parts = computeEmbeddedWordParts(source, node2, embeddedDepth, context, true);
  }
  return expression;
}

// node_modules/unbash/dist/assignment.js
var ArrayValueImpl = class {
  type = "ArrayValue";
  pos;
  end;
  #source;
  #depth;
  #context;
  #elements;
  constructor(source, pos, end, depth, context) {
    this.pos = pos;
    this.end = end;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get elements() {
    if (this.#elements)
      return this.#elements;
    const lexer = new Lexer(this.#source, this.pos + 1, this.end - 1, false, this.#context);
    lexer._nestingDepth = this.#depth;
    const elements = [];
    while (lexer.peek(LexContext.ArrayElement).token !== Token.EOF) {
      const token = lexer.next(LexContext.ArrayElement);
      if (token.token !== Token.Word && token.token !== Token.Assignment)
        continue;
      const text3 = token.raw ? token.value : this.#source.slice(token.pos, token.end);
      const indexed = text3.charCodeAt(0) === 91;
      const context = lexer.getSubstitutionContext();
      const source = !indexed && token.raw && token.keywordEligible ? void 0 : this.#source;
      const resolver = source === void 0 ? computeBareWordParts : indexed ? arrayPartsResolver(context) : wordPartsResolver(context);
      elements.push(new WordImpl(text3, token.pos, token.end, source, resolver, this.#depth));
    }
    this.#elements = elements;
    return elements;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, elements: this.elements };
  }
};
var AssignmentImpl = class {
  type = "Assignment";
  pos;
  end;
  text;
  #source;
  #depth;
  #context;
  #operatorPos;
  #name = null;
  #append;
  #index;
  #value = null;
  constructor(text3, pos, end, source, operatorPos, depth, context) {
    this.pos = pos;
    this.end = end;
    this.text = text3;
    this.#source = source;
    this.#operatorPos = operatorPos;
    this.#depth = depth;
    this.#context = context;
  }
  get name() {
    return this.#name ?? this.resolveTarget();
  }
  get append() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#append;
  }
  get index() {
    if (this.#name === null)
      this.resolveTarget();
    return this.#index;
  }
  get value() {
    if (this.#value !== null)
      return this.#value;
    const start = this.#operatorPos + 1;
    const arrayStart = skipLineContinuations(this.#source, start, this.end);
    this.#value = this.#source.charCodeAt(arrayStart) === 40 && this.#source.charCodeAt(this.end - 1) === 41 ? new ArrayValueImpl(this.#source, arrayStart, this.end, this.#depth, this.#context) : new WordImpl(this.#source.slice(start, this.end), start, this.end, this.#source, wordPartsResolver(this.#context), this.#depth);
    return this.#value;
  }
  resolveTarget() {
    const equal = this.#operatorPos - this.pos;
    let nameEnd = equal;
    let appendPos = equal;
    while (appendPos >= 2 && this.text.charCodeAt(appendPos - 2) === 92 && this.text.charCodeAt(appendPos - 1) === 10)
      appendPos -= 2;
    if (this.text.charCodeAt(appendPos - 1) === 43) {
      this.#append = true;
      nameEnd = appendPos - 1;
    }
    const bracket = this.text.indexOf("[");
    if (bracket > 0 && bracket < nameEnd) {
      const close = this.text.lastIndexOf("]", equal);
      if (close > bracket) {
        const start = this.pos + bracket + 1;
        const end = this.pos + close;
        this.#index = new WordImpl(this.#source.slice(start, end), start, end, this.#source, embeddedPartsResolver(this.#context), this.#depth);
        nameEnd = bracket;
      }
    }
    const name = this.text.slice(0, nameEnd);
    return this.#name = name.includes("\\\n") ? name.split("\\\n").join("") : name;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      text: this.text,
      name: this.name,
      append: this.append,
      index: this.index,
      value: this.value
    };
  }
};

// node_modules/unbash/dist/command.js
var isArgument = (item) => item.type === "Word" || item.type === "Assignment";
var CommandImpl = class {
  type = "Command";
  pos;
  end;
  name;
  prefix;
  suffix;
  #args;
  #redirects;
  constructor(pos, end, name, prefix, suffix) {
    this.pos = pos;
    this.end = end;
    this.name = name;
    this.prefix = prefix;
    this.suffix = suffix;
  }
  get args() {
    if (this.#args === void 0) {
      const suffix = this.suffix;
      this.#args = suffix.every(isArgument) ? suffix : suffix.filter(isArgument);
    }
    return this.#args;
  }
  get redirects() {
    if (this.#redirects === void 0) {
      const redirects = [];
      for (const item of this.prefix)
        if (item.type !== "Assignment")
          redirects.push(item);
      for (const item of this.suffix)
        if (!isArgument(item))
          redirects.push(item);
      this.#redirects = redirects;
    }
    return this.#redirects;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, name: this.name, prefix: this.prefix, suffix: this.suffix };
  }
};

// node_modules/unbash/dist/heredoc.js
var HereDocBodyImpl = class {
  type = "HereDocBody";
  pos;
  end;
  text = "";
  #source;
  #depth;
  #context;
  #parts;
  constructor(source, pos, quoted, depth, context) {
    this.pos = pos;
    this.end = pos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
    this.#parts = quoted ? void 0 : null;
  }
  get parts() {
    if (this.#parts === null)
      this.#parts = computeHereDocBodyParts(this.#source, this, this.#depth, this.#context);
    return this.#parts;
  }
  toJSON() {
    return { type: this.type, pos: this.pos, end: this.end, text: this.text, parts: this.parts };
  }
};

// node_modules/unbash/dist/parser.js
Lexer._findSubstitutionEnd = findSubstitutionEnd;
ScriptExpansionImpl._resolveScript = parseRegion;
ArithmeticExpansionImpl._resolveExpression = parseArithmeticWithParts;
function isDeclarationCommand(name) {
  switch (name.length) {
    case 5:
      return name === "local" || name === "alias";
    case 6:
      return name === "export";
    case 7:
      return name === "declare" || name === "typeset";
    case 8:
      return name === "readonly";
    default:
      return false;
  }
}
var ArithmeticCommandImpl = class {
  type = "ArithmeticCommand";
  pos;
  end;
  body;
  #source;
  #depth;
  #context;
  #expression = null;
  constructor(pos, end, body, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get expression() {
    if (this.#expression === null) {
      this.#expression = parseArithmeticWithParts(this.body, this.pos + 2, this.#source, this.#depth, this.#context);
    }
    return this.#expression;
  }
  set expression(v) {
    this.#expression = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      expression: this.expression,
      body: this.body
    };
  }
};
var ArithmeticForImpl = class {
  type = "ArithmeticFor";
  pos;
  end;
  body;
  #initStr;
  #testStr;
  #updateStr;
  #initPos;
  #testPos;
  #updatePos;
  #source;
  #depth;
  #context;
  #initialize = null;
  #test = null;
  #update = null;
  constructor(pos, end, body, initStr, testStr, updateStr, initPos, testPos, updatePos, source, depth, context) {
    this.pos = pos;
    this.end = end;
    this.body = body;
    this.#initStr = initStr;
    this.#testStr = testStr;
    this.#updateStr = updateStr;
    this.#initPos = initPos;
    this.#testPos = testPos;
    this.#updatePos = updatePos;
    this.#source = source;
    this.#depth = depth;
    this.#context = context;
  }
  get initialize() {
    if (this.#initialize === null) {
      if (this.#initStr) {
        this.#initialize = parseArithmeticWithParts(this.#initStr, this.#initPos, this.#source, this.#depth, this.#context);
      } else {
        this.#initialize = void 0;
      }
    }
    return this.#initialize;
  }
  set initialize(v) {
    this.#initialize = v ?? void 0;
  }
  get test() {
    if (this.#test === null) {
      if (this.#testStr) {
        this.#test = parseArithmeticWithParts(this.#testStr, this.#testPos, this.#source, this.#depth, this.#context);
      } else {
        this.#test = void 0;
      }
    }
    return this.#test;
  }
  set test(v) {
    this.#test = v ?? void 0;
  }
  get update() {
    if (this.#update === null) {
      if (this.#updateStr) {
        this.#update = parseArithmeticWithParts(this.#updateStr, this.#updatePos, this.#source, this.#depth, this.#context);
      } else {
        this.#update = void 0;
      }
    }
    return this.#update;
  }
  set update(v) {
    this.#update = v ?? void 0;
  }
  toJSON() {
    return {
      type: this.type,
      pos: this.pos,
      end: this.end,
      initialize: this.initialize,
      test: this.test,
      update: this.update,
      body: this.body
    };
  }
};
var CASE_TERMINATORS = {
  [Token.DoubleSemi]: ";;",
  [Token.SemiAmp]: ";&",
  [Token.DoubleSemiAmp]: ";;&"
};
var REDIRECT_OPS = {
  ">": ">",
  ">>": ">>",
  "<": "<",
  "<>": "<>",
  "<&": "<&",
  ">&": ">&",
  ">|": ">|",
  "&>": "&>",
  "&>>": "&>>"
};
var listTerminators = new Uint8Array(37);
listTerminators[Token.EOF] = 1;
listTerminators[Token.RParen] = 1;
listTerminators[Token.RBrace] = 1;
listTerminators[Token.Then] = 1;
listTerminators[Token.Else] = 1;
listTerminators[Token.Elif] = 1;
listTerminators[Token.Fi] = 1;
listTerminators[Token.Do] = 1;
listTerminators[Token.Done] = 1;
listTerminators[Token.Esac] = 1;
listTerminators[Token.DoubleSemi] = 1;
listTerminators[Token.SemiAmp] = 1;
listTerminators[Token.DoubleSemiAmp] = 1;
var compoundClosers = new Uint8Array(37);
compoundClosers[Token.RParen] = 1;
compoundClosers[Token.RBrace] = 1;
compoundClosers[Token.DblRBracket] = 1;
compoundClosers[Token.Fi] = 1;
compoundClosers[Token.Done] = 1;
compoundClosers[Token.Esac] = 1;
compoundClosers[Token.ArithCmd] = 1;
function isTestNegation(t) {
  return t.token === Token.Word && t.keywordEligible && t.value === "!";
}
var commandStarts = new Uint8Array(37);
commandStarts[Token.Word] = 1;
commandStarts[Token.Assignment] = 1;
commandStarts[Token.Bang] = 1;
commandStarts[Token.LParen] = 1;
commandStarts[Token.LBrace] = 1;
commandStarts[Token.DblLBracket] = 1;
commandStarts[Token.If] = 1;
commandStarts[Token.For] = 1;
commandStarts[Token.While] = 1;
commandStarts[Token.Until] = 1;
commandStarts[Token.Case] = 1;
commandStarts[Token.Function] = 1;
commandStarts[Token.Select] = 1;
commandStarts[Token.ArithCmd] = 1;
commandStarts[Token.Coproc] = 1;
commandStarts[Token.Redirect] = 1;
var UNARY_TEST_OPS = {
  "-a": 1,
  "-b": 1,
  "-c": 1,
  "-d": 1,
  "-e": 1,
  "-f": 1,
  "-g": 1,
  "-h": 1,
  "-k": 1,
  "-p": 1,
  "-r": 1,
  "-s": 1,
  "-t": 1,
  "-u": 1,
  "-v": 1,
  "-w": 1,
  "-x": 1,
  "-z": 1,
  "-n": 1,
  "-o": 1,
  "-N": 1,
  "-S": 1,
  "-L": 1,
  "-G": 1,
  "-O": 1,
  "-R": 1
};
var BINARY_TEST_OPS = {
  "==": 1,
  "!=": 1,
  "=~": 1,
  "=": 1,
  "-eq": 1,
  "-ne": 1,
  "-lt": 1,
  "-le": 1,
  "-gt": 1,
  "-ge": 1,
  "-nt": 1,
  "-ot": 1,
  "-ef": 1,
  "<": 1,
  ">": 1
};
var EMPTY_REDIRECTS = [];
var EMPTY_PREFIXES = [];
var EMPTY_ELIFS = [];
function parse3(source) {
  return new Parser2(source, 0, source.length).run();
}
function parseRegion(source, start, end, depth = 0, parenBoundary = false, context) {
  return new Parser2(source, start, end, depth, parenBoundary, void 0, context).run();
}
var SubstitutionLexer = class _SubstitutionLexer extends Lexer {
  boundaries;
  pending;
  context;
  constructor(source, boundary, boundaries, pending, context, parenBoundary = true) {
    super(source, boundary.start, boundary.end, parenBoundary, context);
    this._nestingDepth = boundary.depth;
    this.boundaries = boundaries;
    this.pending = pending;
    this.context = context;
  }
  // Keep child boundary requests on this worklist so nested scans stay iterative.
  fork(start, end, parenBoundary = false) {
    return new _SubstitutionLexer(this.getSource(), { start, end, depth: this._nestingDepth }, this.boundaries, this.pending, this.context, parenBoundary);
  }
  findSubstitutionEnd(start, end, depth = this._nestingDepth + 1) {
    const known = this.context.boundaries?.get(start);
    if (known !== void 0)
      return known <= end ? known : -1;
    const boundary = this.boundaries.get(start);
    if (boundary !== void 0)
      return boundary <= end ? boundary : -1;
    if (!this.boundaries.has(start)) {
      this.boundaries.set(start, void 0);
      this.pending.push({ start, end, depth });
    }
    return -1;
  }
};
function findSubstitutionEnd(source, start, end, depth, context) {
  if (end <= (context.failures?.get(start) ?? -1))
    return -1;
  const boundaries = /* @__PURE__ */ new Map([[start, void 0]]);
  const pending = [{ start, end, depth }];
  while (pending.length > 0) {
    const count = pending.length;
    const boundary = pending[count - 1];
    const lexer = new SubstitutionLexer(source, boundary, boundaries, pending, context);
    const found2 = new Parser2(source, boundary.start, boundary.end, boundary.depth, true, lexer).findSubstitutionEnd();
    if (pending.length === count) {
      boundaries.set(boundary.start, found2);
      if (found2 !== -1)
        substitutionBoundaries(context).set(boundary.start, found2);
      else {
        const failures = substitutionFailures(context);
        failures.set(boundary.start, Math.max(failures.get(boundary.start) ?? -1, boundary.end));
      }
      pending.pop();
    }
  }
  return boundaries.get(start) ?? -1;
}
var Parser2 = class {
  tok;
  source;
  start;
  end;
  depth;
  errors = null;
  syntaxDepth = 0;
  // `depth` counts the substitution scripts (and sub-fields) enclosing this region; it
  // shares the MAX_SYNTAX_NESTING budget with the lexer's lazy word-part materialization.
  constructor(source, start, end, depth = 0, parenBoundary = false, lexer, context) {
    this.tok = lexer ?? new Lexer(source, start, end, parenBoundary, createSubstitutionContext(context));
    this.tok._nestingDepth = depth;
    this.source = source;
    this.start = start;
    this.end = end;
    this.depth = depth;
  }
  run() {
    const start = this.start;
    if (this.depth > MAX_SYNTAX_NESTING)
      this.error("maximum substitution nesting depth exceeded", start);
    let shebang;
    if (start === 0 && this.source.charCodeAt(0) === 35 && this.source.charCodeAt(1) === 33) {
      const nl = this.source.indexOf("\n");
      shebang = nl === -1 ? this.source : this.source.slice(0, nl);
    }
    const commands = this.list();
    for (; ; ) {
      const unexpected = this.tok.peek(LexContext.CommandStart);
      if (unexpected.token === Token.EOF)
        break;
      this.unexpectedToken(unexpected);
      if (!listTerminators[unexpected.token] && unexpected.token !== Token.In)
        break;
      this.tok.next(LexContext.CommandStart);
      let separator = this.tok.peek(LexContext.CommandStart).token;
      if (separator !== Token.Semi && separator !== Token.Newline && separator !== Token.Amp)
        break;
      while (separator === Token.Semi || separator === Token.Newline || separator === Token.Amp) {
        this.tok.next(LexContext.CommandStart);
        separator = this.tok.peek(LexContext.CommandStart).token;
      }
      const recovered = this.list();
      for (let i = 0; i < recovered.length; i++)
        commands.push(recovered[i]);
    }
    const lexerErrors = this.tok._errors;
    if (lexerErrors !== null && lexerErrors.length > 0) {
      const errors = this.errors ?? (this.errors = []);
      for (let i = 0; i < lexerErrors.length; i++)
        errors.push(lexerErrors[i]);
    }
    if (this.errors !== null && this.errors.length > 1)
      this.errors.sort((a, b) => a.pos - b.pos);
    return { type: "Script", pos: start, end: this.end, shebang, commands, errors: this.errors ?? void 0 };
  }
  error(message, pos) {
    (this.errors ?? (this.errors = [])).push({ message, pos });
  }
  unexpectedToken(t) {
    this.error(`unexpected token '${t.token === Token.Newline ? "newline" : t.value}'`, t.pos);
  }
  findSubstitutionEnd() {
    this.list();
    return this.acceptEnd(Token.RParen);
  }
  skipSemi() {
    if (this.tok.peek(LexContext.Normal).token === Token.Semi)
      this.tok.next(LexContext.Normal);
  }
  accept(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx);
    return null;
  }
  acceptEnd(token, ctx = LexContext.Normal) {
    if (this.tok.peek(ctx).token === token)
      return this.tok.next(ctx).end;
    return -1;
  }
  skipNewlines(ctx = LexContext.Normal) {
    while (this.tok.peek(ctx).token === Token.Newline)
      this.tok.next(ctx);
  }
  doBody(hasDo) {
    const body = this.list();
    const emptyPos = hasDo ? this.emptyListPos(body) : -1;
    if (emptyPos >= 0)
      this.error("expected command after 'do'", emptyPos);
    return body;
  }
  // Where an empty compound list stopped, or -1. An empty condition is reported only
  // once `then` or `do` follows, so a missing keyword is not reported twice.
  emptyListPos(commands) {
    return commands.length === 0 ? this.tok.peek(LexContext.CommandStart).pos : -1;
  }
  makeStatement(command) {
    return {
      type: "Statement",
      pos: command.pos,
      end: command.end,
      command,
      background: void 0
    };
  }
  // list := and_or ((';' | '&' | NEWLINE) and_or)* [';' | '&' | NEWLINE]
  list() {
    const commands = [];
    this.skipNewlines(LexContext.CommandStart);
    let t = this.tok.peek(LexContext.CommandStart).token;
    if (listTerminators[t] || !commandStarts[t])
      return commands;
    const first = this.andOr();
    if (first)
      commands.push(this.makeStatement(first));
    for (; ; ) {
      t = this.tok.peekFollow(compoundClosers).token;
      if (t !== Token.Semi && t !== Token.Newline && t !== Token.Amp)
        break;
      const isBackground = t === Token.Amp;
      const sepEnd = this.tok.next(LexContext.Normal).end;
      if (isBackground) {
        const stmt = commands[commands.length - 1];
        stmt.background = true;
        stmt.end = sepEnd;
      }
      this.skipNewlines(LexContext.CommandStart);
      t = this.tok.peek(LexContext.CommandStart).token;
      if (listTerminators[t] || !commandStarts[t])
        break;
      const node2 = this.andOr();
      if (node2)
        commands.push(this.makeStatement(node2));
    }
    return commands;
  }
  // and_or := pipeline (('&&' | '||') newlines pipeline)*
  andOr() {
    const first = this.pipeline();
    if (!first)
      return null;
    let t = this.tok.peek(LexContext.Normal).token;
    if (t !== Token.And && t !== Token.Or)
      return first;
    const commands = [first];
    const operators = [];
    do {
      const operatorToken = this.tok.next(LexContext.Normal);
      const operator = operatorToken.token === Token.And ? "&&" : "||";
      this.skipNewlines(LexContext.CommandStart);
      const next = this.pipeline();
      if (!next) {
        this.error(`expected command after '${operator}'`, operatorToken.end);
        break;
      }
      operators.push(operator);
      commands.push(next);
      t = this.tok.peek(LexContext.Normal).token;
    } while (t === Token.And || t === Token.Or);
    return {
      type: "AndOr",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      commands,
      operators
    };
  }
  withRedirects(command) {
    const redirects = this.collectTrailingRedirects();
    if (redirects.length === 0)
      return command;
    return { type: "Redirected", pos: command.pos, end: redirects[redirects.length - 1].end, command, redirects };
  }
  pipeline() {
    let prefixes;
    for (; ; ) {
      const token = this.tok.peek(LexContext.CommandStart);
      const isTime = token.token === Token.Word && token.keywordEligible && token.value === "time";
      if (token.token !== Token.Bang && !isTime)
        break;
      const prefix = this.tok.next(LexContext.CommandStart);
      const pos2 = prefix.pos;
      const keywordEnd = prefix.end;
      let posix;
      let endOfOptions;
      if (isTime) {
        let flag = this.tok.peek(LexContext.CommandStart);
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "-p") {
          this.tok.next(LexContext.CommandStart);
          posix = { pos: flag.pos, end: flag.end };
          flag = this.tok.peek(LexContext.CommandStart);
        }
        if (flag.token === Token.Word && flag.keywordEligible && flag.value === "--") {
          this.tok.next(LexContext.CommandStart);
          endOfOptions = { pos: flag.pos, end: flag.end };
        }
      }
      if (prefixes === void 0)
        prefixes = [];
      prefixes.push(isTime ? { type: "Time", pos: pos2, end: endOfOptions?.end ?? posix?.end ?? keywordEnd, keywordEnd, posix, endOfOptions } : { type: "Negation", pos: pos2, end: keywordEnd });
    }
    const command = this.pipelineCommands();
    if (!prefixes)
      return command;
    const pos = prefixes[0].pos;
    if (command?.type === "Pipeline") {
      command.prefixes = prefixes;
      command.pos = pos;
      return command;
    }
    return {
      type: "Pipeline",
      pos,
      end: command ? command.end : prefixes[prefixes.length - 1].end,
      prefixes,
      commands: command ? [command] : [],
      operators: []
    };
  }
  pipelineCommands() {
    const first = this.command();
    if (!first)
      return null;
    if (this.tok.peek(LexContext.Normal).token !== Token.Pipe)
      return first;
    const commands = [first];
    const operators = [];
    while (this.tok.peek(LexContext.Normal).token === Token.Pipe) {
      const pipeToken = this.tok.next(LexContext.Normal);
      const operator = pipeToken.value === "|&" ? "|&" : "|";
      this.skipNewlines(LexContext.CommandStart);
      const cmd = this.command();
      if (!cmd) {
        this.error(`expected command after '${operator}'`, pipeToken.end);
        break;
      }
      operators.push(operator);
      commands.push(cmd);
    }
    if (commands.length === 1) {
      return commands[0];
    }
    const pipeline = {
      type: "Pipeline",
      pos: first.pos,
      end: commands[commands.length - 1].end,
      prefixes: EMPTY_PREFIXES,
      commands,
      operators
    };
    return pipeline;
  }
  // command := compound_command | function_def | simple_command
  command() {
    let compound;
    switch (this.tok.peek(LexContext.CommandStart).token) {
      case Token.LParen:
        compound = this.subshell();
        break;
      case Token.LBrace:
        compound = this.braceGroup();
        break;
      case Token.If:
        compound = this.ifClause();
        break;
      case Token.For:
        compound = this.forClause();
        break;
      case Token.While:
        compound = this.whileClause();
        break;
      case Token.Until:
        compound = this.untilClause();
        break;
      case Token.Case:
        compound = this.caseClause();
        break;
      case Token.Function:
        return this.functionDef();
      case Token.Select:
        compound = this.selectClause();
        break;
      case Token.DblLBracket:
        compound = this.testCommand();
        break;
      case Token.ArithCmd:
        compound = this.arithCommand();
        break;
      case Token.Coproc:
        return this.coprocCommand();
      case Token.Word:
      case Token.Assignment:
      case Token.Redirect:
        return this.simpleCommandOrFunction(false);
      default:
        return null;
    }
    return this.withRedirects(compound);
  }
  collectTrailingRedirects() {
    let redirects = EMPTY_REDIRECTS;
    while (this.tok.peekFollow(compoundClosers).token === Token.Redirect) {
      if (redirects === EMPTY_REDIRECTS)
        redirects = [];
      redirects.push(this.readRedirect(LexContext.Normal));
    }
    return redirects;
  }
  // arith_command := (( expr ))
  arithCommand() {
    const tok = this.tok.next(LexContext.CommandStart);
    return new ArithmeticCommandImpl(tok.pos, tok.end, tok.value, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  // coproc := COPROC ([name] compound_command [redirections] | simple_command)
  coprocCommand() {
    const start = this.tok.next(LexContext.CommandStart);
    const pos = start.pos;
    const first = this.tok.peek(LexContext.CommandStart);
    let name;
    if (first.token === Token.Word) {
      const lookahead = this.tok.fork(first.end, this.end);
      switch (lookahead.peek(LexContext.CommandStart).token) {
        case Token.LParen:
          lookahead.next(LexContext.CommandStart);
          if (lookahead.peek(LexContext.Normal).token !== Token.RParen)
            name = this.readWord(LexContext.CommandStart);
          break;
        case Token.LBrace:
        case Token.If:
        case Token.For:
        case Token.While:
        case Token.Until:
        case Token.Case:
        case Token.Select:
        case Token.DblLBracket:
        case Token.ArithCmd:
          name = this.readWord(LexContext.CommandStart);
      }
    }
    const cmd = first.token === Token.Word && name === void 0 ? this.simpleCommandOrFunction(true) : this.command();
    if (cmd && cmd.type !== "Function" && cmd.type !== "Coproc") {
      return { type: "Coproc", pos, end: cmd.end, name, body: cmd };
    }
    this.error("expected command after 'coproc'", cmd?.pos ?? start.end);
    const body = cmd ? this.makeCompoundList([this.makeStatement(cmd)]) : { type: "CompoundList", pos: start.end, end: start.end, commands: [] };
    return { type: "Coproc", pos, end: body.end, name, body };
  }
  // subshell := '(' list ')'
  subshell() {
    return this.subshellBody(this.tok.next(LexContext.CommandStart).pos);
  }
  // Continues a subshell whose '(' the caller already consumed.
  subshellBody(pos) {
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum subshell nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipSubshellBody();
      if (closeEnd2 < 0)
        this.error("expected ')' to close subshell", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Subshell", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in subshell", pos);
    const closeEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected ')' to close subshell", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Subshell", pos, end, body: this.makeCompoundList(commands) };
  }
  // brace_group := '{' list '}'
  braceGroup() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum brace group nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.RBrace);
      if (closeEnd2 < 0)
        this.error("expected '}' to close brace group", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "BraceGroup", pos, end: end2, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const commands = this.list();
    this.syntaxDepth--;
    if (commands.length === 0)
      this.error("expected command in brace group", pos);
    const closeEnd = this.acceptEnd(Token.RBrace, LexContext.Normal);
    if (closeEnd < 0)
      this.error("expected '}' to close brace group", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "BraceGroup", pos, end, body: this.makeCompoundList(commands) };
  }
  // if_clause := IF list THEN list (ELIF list THEN list)* [ELSE list] FI
  ifClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum if nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Fi);
      if (closeEnd2 < 0)
        this.error("expected 'fi' to close 'if'", this.tok.getPos());
      const end = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "If",
        pos,
        end,
        clause: this.makeCompoundList([]),
        then: this.makeCompoundList([]),
        elif: EMPTY_ELIFS,
        else: void 0
      };
    }
    this.syntaxDepth++;
    let command;
    let branchPos = pos;
    for (; ; ) {
      const clauseCommands = this.list();
      const emptyClausePos = this.emptyListPos(clauseCommands);
      const clause = this.makeCompoundList(clauseCommands);
      this.skipSemi();
      const thenToken = this.accept(Token.Then, LexContext.CommandStart);
      if (!thenToken)
        this.error("expected 'then'", this.tok.getPos());
      else if (emptyClausePos >= 0)
        this.error(`expected command after '${branchPos === pos ? "if" : "elif"}'`, emptyClausePos);
      const thenCommands = this.list();
      const then_ = this.makeCompoundList(thenCommands);
      if (thenToken && thenCommands.length === 0) {
        this.error("expected command after 'then'", this.tok.peek(LexContext.CommandStart).pos);
        then_.pos = thenToken.end;
        then_.end = thenToken.end;
      }
      if (command) {
        if (command.elif === EMPTY_ELIFS)
          command.elif = [];
        command.elif.push({
          type: "Elif",
          pos: branchPos,
          end: then_.end,
          clause,
          then: then_
        });
      } else {
        command = { type: "If", pos, end: pos, clause, then: then_, elif: EMPTY_ELIFS, else: void 0 };
      }
      this.skipSemi();
      const elif = this.accept(Token.Elif, LexContext.CommandStart);
      if (!elif)
        break;
      branchPos = elif.pos;
    }
    if (this.accept(Token.Else, LexContext.CommandStart)) {
      const elseCommands = this.list();
      const emptyElsePos = this.emptyListPos(elseCommands);
      if (emptyElsePos >= 0)
        this.error("expected command after 'else'", emptyElsePos);
      command.else = this.makeCompoundList(elseCommands);
      this.skipSemi();
    }
    const closeEnd = this.acceptEnd(Token.Fi, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'fi' to close 'if'", this.tok.getPos());
    command.end = closeEnd >= 0 ? closeEnd : branchPos;
    this.syntaxDepth--;
    return command;
  }
  // for_clause := FOR word [IN word* (';'|NL)] DO list DONE
  //            | FOR '((' expr '))' [';'|NL] DO list DONE
  forClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.tok.peek(LexContext.Normal).token === Token.LParen) {
      return this.cStyleFor(pos);
    }
    const name = this.readRequiredWord("for");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "For", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "For", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "For", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // C-style for: (( expr; expr; expr )) [;|NL] do list done | { list }
  cStyleFor(pos) {
    const [initStr, testStr, updateStr, initPos, testPos, updatePos] = this.tok.readCStyleForExprs();
    if (this.tok.peek(LexContext.CommandStart).token === Token.Semi)
      this.tok.next(LexContext.CommandStart);
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return new ArithmeticForImpl(pos, bg.end, bg.body, initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum for nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'for'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return new ArithmeticForImpl(pos, end2, this.makeCompoundList([]), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'for'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return new ArithmeticForImpl(pos, end, this.makeCompoundList(body), initStr, testStr, updateStr, initPos, testPos, updatePos, this.source, this.depth, this.tok.getSubstitutionContext());
  }
  whileClause() {
    return this.whileOrUntil("while");
  }
  untilClause() {
    return this.whileOrUntil("until");
  }
  whileOrUntil(kind) {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error(`maximum ${kind} nesting depth exceeded`, pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return {
        type: "While",
        pos,
        end: end2,
        kind,
        clause: this.makeCompoundList([]),
        body: this.makeCompoundList([])
      };
    }
    this.syntaxDepth++;
    const clauseCommands = this.list();
    const emptyClausePos = this.emptyListPos(clauseCommands);
    const clause = this.makeCompoundList(clauseCommands);
    this.skipSemi();
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    else if (emptyClausePos >= 0)
      this.error(`expected command after '${kind}'`, emptyClausePos);
    const body = this.doBody(hasDo);
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error(`expected 'done' to close '${kind}'`, this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "While", pos, end, kind, clause, body: this.makeCompoundList(body) };
  }
  // case_clause := CASE word IN (pattern) list (;; | ;& | ;;&) ... ESAC
  caseClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const word = this.readRequiredWord("case");
    this.skipNewlines(LexContext.CommandStart);
    if (!this.accept(Token.In, LexContext.CommandStart))
      this.error("expected 'in' after 'case' word", this.tok.getPos());
    this.skipNewlines(LexContext.CasePattern);
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum case nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Esac);
      if (closeEnd2 < 0)
        this.error("expected 'esac' to close 'case'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Case", pos, end: end2, word, items: [] };
    }
    this.syntaxDepth++;
    const items2 = [];
    let invalid = false;
    let t = this.tok.peek(LexContext.CasePattern).token;
    while (t !== Token.Esac && t !== Token.EOF) {
      const itemPos = this.tok.peek(LexContext.Normal).pos;
      this.accept(Token.LParen, LexContext.Normal);
      const pattern = [];
      let expectWord = true;
      let next = this.tok.peek(LexContext.Normal);
      while (next.token !== Token.RParen && next.token !== Token.EOF) {
        const valid = next.token === (expectWord ? Token.Word : Token.Pipe);
        if (valid)
          expectWord = !expectWord;
        else if (!invalid) {
          this.unexpectedToken(next);
          invalid = true;
        }
        const tok = this.tok.next(LexContext.Normal);
        if (tok.token === Token.Word)
          pattern.push(this.toWord(tok));
        next = this.tok.peek(LexContext.Normal);
      }
      if (expectWord && next.token === Token.RParen && !invalid) {
        this.unexpectedToken(next);
        invalid = true;
      }
      const rparenEnd = this.acceptEnd(Token.RParen, LexContext.Normal);
      const cmds = this.list();
      const bodyPos = rparenEnd >= 0 ? rparenEnd : pattern.length > 0 ? pattern[pattern.length - 1].end : itemPos;
      const itemEnd = cmds.length > 0 ? cmds[cmds.length - 1].end : bodyPos;
      const item = {
        type: "CaseItem",
        pos: itemPos,
        end: itemEnd,
        pattern,
        body: cmds.length > 0 ? this.makeCompoundList(cmds) : { type: "CompoundList", pos: bodyPos, end: bodyPos, commands: [] },
        terminator: void 0
      };
      const after = this.tok.peek(LexContext.CommandStart);
      t = after.token;
      if (t === Token.DoubleSemi || t === Token.SemiAmp || t === Token.DoubleSemiAmp) {
        const termTok = this.tok.next(LexContext.CommandStart);
        item.terminator = CASE_TERMINATORS[termTok.token];
        item.end = termTok.end;
      } else if (t !== Token.Esac && t !== Token.EOF && !invalid) {
        this.unexpectedToken(after);
        invalid = true;
      }
      items2.push(item);
      this.skipNewlines(LexContext.CasePattern);
      t = this.tok.peek(LexContext.CasePattern).token;
    }
    const closeEnd = this.acceptEnd(Token.Esac, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'esac' to close 'case'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    this.syntaxDepth--;
    return { type: "Case", pos, end, word, items: items2 };
  }
  // select_clause := SELECT word [IN word* (';'|NL)] DO list DONE
  selectClause() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readRequiredWord("select");
    let wordlist;
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.In) {
      this.tok.next(LexContext.CommandStart);
      wordlist = [];
      while (this.tok.peek(LexContext.Normal).token === Token.Word) {
        wordlist.push(this.readWord(LexContext.Normal));
      }
    }
    this.skipSemi();
    this.skipNewlines(LexContext.CommandStart);
    if (this.tok.peek(LexContext.CommandStart).token === Token.LBrace) {
      const bg = this.braceGroup();
      return { type: "Select", pos, end: bg.end, name, wordlist, body: bg.body };
    }
    const hasDo = this.accept(Token.Do, LexContext.CommandStart) !== null;
    if (!hasDo)
      this.error("expected 'do'", this.tok.getPos());
    if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
      this.error("maximum select nesting depth exceeded", pos);
      const closeEnd2 = this.tok.skipCompoundBody(Token.Done);
      if (closeEnd2 < 0)
        this.error("expected 'done' to close 'select'", this.tok.getPos());
      const end2 = closeEnd2 >= 0 ? closeEnd2 : pos;
      return { type: "Select", pos, end: end2, name, wordlist, body: this.makeCompoundList([]) };
    }
    this.syntaxDepth++;
    const body = this.doBody(hasDo);
    this.syntaxDepth--;
    this.skipSemi();
    const closeEnd = this.acceptEnd(Token.Done, LexContext.CommandStart);
    if (closeEnd < 0)
      this.error("expected 'done' to close 'select'", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "Select", pos, end, name, wordlist, body: this.makeCompoundList(body) };
  }
  // test_command := [[ test_expr ]]
  testCommand() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const expr = this.parseTestOr();
    const closeEnd = this.acceptEnd(Token.DblRBracket, LexContext.TestMode);
    if (closeEnd < 0)
      this.error("expected ']]' to close '[['", this.tok.getPos());
    const end = closeEnd >= 0 ? closeEnd : pos;
    return { type: "TestCommand", pos, end, expression: expr };
  }
  // test_or := test_and ('||' test_and)*
  parseTestOr() {
    const first = this.parseTestAnd();
    if (this.tok.peek(LexContext.TestMode).token !== Token.Or)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestAnd());
    } while (this.tok.peek(LexContext.TestMode).token === Token.Or);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "||",
      operands
    };
  }
  // test_and := test_not ('&&' test_not)*
  parseTestAnd() {
    const first = this.parseTestNot();
    if (this.tok.peek(LexContext.TestMode).token !== Token.And)
      return first;
    const operands = [first];
    do {
      this.tok.next(LexContext.TestMode);
      operands.push(this.parseTestNot());
    } while (this.tok.peek(LexContext.TestMode).token === Token.And);
    return {
      type: "TestLogical",
      pos: first.pos,
      end: operands[operands.length - 1].end,
      operator: "&&",
      operands
    };
  }
  // test_not := '!' test_not | test_primary
  parseTestNot() {
    let t = this.tok.peek(LexContext.TestMode);
    if (!isTestNegation(t))
      return this.parseTestPrimary();
    const negations = [];
    while (isTestNegation(t)) {
      const bang = this.tok.next(LexContext.TestMode);
      negations.push({ type: "Negation", pos: bang.pos, end: bang.end });
      t = this.tok.peek(LexContext.TestMode);
    }
    const operand = this.parseTestPrimary();
    return { type: "TestNot", pos: negations[0].pos, end: operand.end, negations, operand };
  }
  // test_primary := '(' test_or ')' | unary_op word | word binary_op word | word
  parseTestPrimary() {
    if (this.tok.peek(LexContext.TestMode).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.TestMode).pos;
      if (this.syntaxDepth >= MAX_SYNTAX_NESTING) {
        this.error("maximum test group nesting depth exceeded", openPos);
        const closeEnd2 = this.tok.skipTestGroup();
        if (closeEnd2 < 0)
          this.error("expected ')' to close test group", this.tok.getPos());
        const end2 = closeEnd2 >= 0 ? closeEnd2 : openPos;
        const operand = new WordImpl("", openPos, openPos);
        const expression = {
          type: "TestUnary",
          pos: openPos,
          end: openPos,
          operator: "-n",
          operand
        };
        return { type: "TestGroup", pos: openPos, end: end2, expression };
      }
      this.syntaxDepth++;
      const expr = this.parseTestOr();
      this.syntaxDepth--;
      const closeEnd = this.acceptEnd(Token.RParen, LexContext.TestMode);
      if (closeEnd < 0)
        this.error("expected ')' to close test group", this.tok.getPos());
      const end = closeEnd >= 0 ? closeEnd : openPos;
      return { type: "TestGroup", pos: openPos, end, expression: expr };
    }
    const first = this.tok.next(LexContext.TestMode);
    if (first.token === Token.And || first.token === Token.Or)
      this.unexpectedToken(first);
    const val = first.value;
    const firstPos = first.pos;
    const firstEnd = first.end;
    if (first.keywordEligible && UNARY_TEST_OPS[val] === 1) {
      if (this.tok.peek(LexContext.TestMode).token === Token.Word) {
        const operand2 = this.readTestOperand();
        return {
          type: "TestUnary",
          pos: firstPos,
          end: operand2.end,
          operator: val,
          operand: operand2
        };
      }
      this.error("expected operand after unary test operator", firstEnd);
      const operand = new WordImpl("", firstEnd, firstEnd);
      return { type: "TestUnary", pos: firstPos, end: firstEnd, operator: val, operand };
    }
    const nt = this.tok.peek(LexContext.TestMode);
    if (nt.token === Token.Word && nt.keywordEligible && BINARY_TEST_OPS[nt.value] === 1) {
      const op = this.tok.next(LexContext.TestMode).value;
      let right;
      if (op === "=~") {
        const token = this.tok.readTestRegexWord();
        right = new WordImpl(this.source.slice(token.pos, token.end), token.pos, token.end, this.source, embeddedPartsResolver(this.tok.getSubstitutionContext()), this.depth);
      } else {
        right = this.readTestOperand();
      }
      const left = this.toWordFromPosEnd(first, firstPos, firstEnd);
      return {
        type: "TestBinary",
        pos: firstPos,
        end: right.end,
        operator: op,
        left,
        right
      };
    }
    const w = this.toWordFromPosEnd(first, firstPos, firstEnd);
    return { type: "TestUnary", pos: firstPos, end: w.end, operator: "-n", operand: w };
  }
  // Unquoted `<` and `>` are operators in `[[ ]]`, never operands.
  readTestOperand() {
    const t = this.tok.next(LexContext.TestMode);
    if (t.keywordEligible && (t.value === "<" || t.value === ">"))
      this.error(`unexpected argument '${t.value}' to conditional operator`, t.pos);
    return this.toWord(t);
  }
  // function_def with 'function' keyword
  functionDef() {
    const pos = this.tok.next(LexContext.CommandStart).pos;
    const name = this.readWord(LexContext.FunctionName);
    let body;
    if (this.tok.peek(LexContext.CommandStart).token === Token.LParen) {
      const openPos = this.tok.next(LexContext.CommandStart).pos;
      if (this.tok.peek(LexContext.CommandStart).token === Token.RParen) {
        this.tok.next(LexContext.CommandStart);
        this.skipNewlines(LexContext.CommandStart);
        body = this.commandAsBody();
      } else {
        body = this.withRedirects(this.subshellBody(openPos));
      }
    } else {
      this.skipNewlines(LexContext.CommandStart);
      body = this.commandAsBody();
    }
    return { type: "Function", pos, end: body.end, name, body };
  }
  // simple_command or function_def (word '(' ')' body)
  simpleCommandOrFunction(coproc) {
    const prefix = [];
    const cmdPos = this.tok.peek(LexContext.CommandStart).pos;
    let lastEnd = cmdPos;
    let ctx = LexContext.CommandStart;
    for (; ; ) {
      const t = this.tok.peek(ctx).token;
      if (t === Token.Assignment) {
        const assignment = this.tok.next(ctx);
        lastEnd = assignment.end;
        prefix.push(this.parseAssignment(assignment));
      } else if (t === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        prefix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
      ctx = LexContext.CommandPrefix;
    }
    if (this.tok.peek(LexContext.Normal).token !== Token.Word) {
      return new CommandImpl(cmdPos, lastEnd, void 0, prefix, []);
    }
    const nameToken = this.tok.next(LexContext.Normal);
    const keyword = nameToken.keywordEligible ? nameToken.value : "";
    const name = this.toWord(nameToken);
    ctx = isDeclarationCommand(keyword) ? LexContext.Declaration : keyword === "eval" || keyword === "let" ? LexContext.EvalArgument : LexContext.Normal;
    lastEnd = name.end;
    const suffix = [];
    if (coproc) {
      while (this.tok.peek(LexContext.CommandPrefix).token === Token.Assignment) {
        const token = this.tok.next(LexContext.CommandPrefix);
        const word = ctx === LexContext.Declaration ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(word);
        lastEnd = word.end;
      }
    }
    if (this.tok.peek(ctx).token === Token.LParen && suffix.length === 0) {
      this.tok.next(LexContext.Normal);
      if (this.tok.peek(LexContext.Normal).token === Token.RParen) {
        this.tok.next(LexContext.Normal);
        this.skipNewlines(LexContext.CommandStart);
        const body = this.commandAsBody();
        return {
          type: "Function",
          pos: name.pos,
          end: body.end,
          name,
          body
        };
      }
    }
    for (; ; ) {
      const st = this.tok.peek(ctx).token;
      if (st === Token.Word || st === Token.Assignment) {
        const token = this.tok.next(ctx);
        const w = st === Token.Assignment ? this.parseAssignment(token) : this.toWord(token);
        suffix.push(w);
        lastEnd = w.end;
      } else if (st === Token.Redirect) {
        const redirect = this.readRedirect(ctx);
        suffix.push(redirect);
        lastEnd = redirect.end;
      } else {
        break;
      }
    }
    return new CommandImpl(cmdPos, lastEnd, name, prefix, suffix);
  }
  readRedirect(ctx) {
    const t = this.tok.next(ctx);
    const tPos = t.pos;
    const tEnd = t.end;
    const descriptor = t.fileDescriptor !== void 0 ? { type: "FileDescriptor", pos: tPos, end: t.descriptorEnd, value: t.fileDescriptor } : t.variableName !== void 0 ? { type: "FileDescriptorVariable", pos: tPos, end: t.descriptorEnd, name: t.variableName } : void 0;
    const hasTarget = t.targetEnd > t.targetPos;
    if (!hasTarget)
      this.error("expected redirect target", t.targetPos);
    if (t.value === "<<" || t.value === "<<-") {
      const r = {
        type: "HereDoc",
        pos: tPos,
        end: tEnd,
        operator: t.value,
        descriptor,
        delimiter: hasTarget ? {
          type: "HereDocDelimiter",
          pos: t.targetPos,
          end: t.targetEnd,
          text: this.source.slice(t.targetPos, t.targetEnd),
          value: t.content ?? "",
          quoted: t.delimiterQuoted
        } : void 0,
        body: new HereDocBodyImpl(this.source, tEnd, t.delimiterQuoted, this.depth, this.tok.getSubstitutionContext()),
        closing: void 0
      };
      if (hasTarget)
        this.tok.registerHereDocTarget(r);
      return r;
    }
    const target2 = hasTarget ? new WordImpl(this.source.slice(t.targetPos, t.targetEnd), t.targetPos, t.targetEnd, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth) : void 0;
    return t.value === "<<<" ? { type: "HereString", pos: tPos, end: tEnd, operator: "<<<", descriptor, target: target2 } : { type: "Redirect", pos: tPos, end: tEnd, operator: REDIRECT_OPS[t.value] ?? ">", descriptor, target: target2 };
  }
  commandAsBody() {
    const cmd = this.command();
    if (cmd && cmd.type !== "Command" && cmd.type !== "Function" && cmd.type !== "Coproc")
      return cmd;
    this.error("expected compound command as function body", cmd?.pos ?? this.tok.getPos());
    return this.makeCompoundList(cmd ? [this.makeStatement(cmd)] : []);
  }
  readWord(ctx) {
    return this.toWord(this.tok.next(ctx));
  }
  // A missing word stays empty and leaves its token to the rest of the clause.
  readRequiredWord(keyword) {
    const t = this.tok.peek(LexContext.Normal);
    if (t.token === Token.Word)
      return this.toWord(this.tok.next(LexContext.Normal));
    if (t.token !== Token.EOF)
      this.error(`expected word after '${keyword}'`, t.pos);
    return new WordImpl("", t.pos, t.pos);
  }
  toWord(tok) {
    const text3 = tok.raw ? tok.value : this.source.slice(tok.pos, tok.end);
    const source = tok.raw && tok.keywordEligible ? void 0 : this.source;
    return new WordImpl(text3, tok.pos, tok.end, source, source === void 0 ? computeBareWordParts : wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  toWordFromPosEnd(tok, pos, end) {
    if (tok.pos === pos && tok.end === end)
      return this.toWord(tok);
    return new WordImpl(this.source.slice(pos, end), pos, end, this.source, wordPartsResolver(this.tok.getSubstitutionContext()), this.depth);
  }
  parseAssignment(token) {
    const text3 = token.raw ? token.value : this.source.slice(token.pos, token.end);
    return new AssignmentImpl(text3, token.pos, token.end, this.source, token.assignmentOperatorPos, this.depth, this.tok.getSubstitutionContext());
  }
  makeCompoundList(commands) {
    const p = this.tok.getPos();
    const pos = commands.length > 0 ? commands[0].pos : p;
    const end = commands.length > 0 ? commands[commands.length - 1].end : p;
    return { type: "CompoundList", pos, end, commands };
  }
};

// packages/test-environment/src/shell/shell-tree.ts
var MAX_LENGTH = 5e4;
var MAX_DEPTH = 100;
function parseShell(script) {
  const tree = script.length > MAX_LENGTH ? null : parse3(script);
  return tree && !tree.errors?.length && isReadable(tree, 0) ? tree : null;
}
function isReadable(node2, depth) {
  if (depth > MAX_DEPTH || node2.type === "HereDoc" && !node2.closing) return false;
  return childrenOf(node2).every((child) => isReadable(child, depth + 1));
}
function shellTokensOf(node2, script) {
  const inner = (child) => shellTokensOf(child, script);
  switch (node2.type) {
    case "Script":
      return node2.commands.flatMap((statement) => [...inner(statement), ";"]);
    case "Statement":
      return node2.background ? [null] : inner(node2.command);
    case "AndOr":
    case "Pipeline":
      return [
        ...node2.type === "Pipeline" ? node2.prefixes.map((each) => textOf(each, script)) : [],
        ...node2.commands.flatMap((each, at) => [
          ...inner(each),
          ...node2.operators.slice(at, at + 1)
        ])
      ];
    case "Command":
      return node2.redirects.some(({ type }) => type === "HereDoc") ? [null] : wordsOf(node2, script);
    case "TestCommand":
      return ["[[", textOf(node2.expression, script), "]]"];
    default:
      return [null];
  }
}
function commandsOf(node2, outer) {
  const script = (node2.type === "Script" ? node2.source : void 0) ?? outer;
  const inner = childrenOf(node2).flatMap((child) => commandsOf(child, script));
  if (node2.type === "Command") return [wordsOf(node2, script), ...inner];
  if (node2.type !== "For") return inner;
  return [["for", ...(node2.wordlist ?? []).map(({ text: text3 }) => text3)], ...inner];
}
function endOf(node2) {
  if (node2.type === "HereDoc") return node2.closing?.end ?? node2.end;
  const children = node2.type === "Word" ? [] : childrenOf(node2);
  return children.reduce((end, child) => Math.max(end, endOf(child)), node2.end);
}
function wordsOf({ prefix, name, suffix }, script) {
  return [...prefix, ...name ? [name] : [], ...suffix].flatMap((part2) => {
    const text3 = textOf(part2, script);
    return "operator" in part2 ? /^([\d<>&|-]+)\s+(.*)$/s.exec(text3)?.slice(1) ?? text3 : text3;
  });
}
function textOf({ pos, end }, script) {
  return script.slice(pos, end).replace(/('[^']*'|\\[^\n])|\\\n/g, "$1");
}
function childrenOf(node2) {
  const children = [];
  forEachChild(node2, (child) => children.push(child));
  return children;
}

// packages/test-environment/src/ecosystems/node/scripts/shell-commands.ts
var CHANGES_FOLDER = /^(cd|pushd)$/;
var ONLY_BASH = /^(&>|\|&)/;
var TAIL = /^(\|\|?|\d?[<>].*)$/;
var FORMATTER = /^(tee|cat|faucet|tap-\w+|pino-pretty|bunyan|snazzy)$/;
var ASSIGNMENT = /^[A-Za-z_]\w*=/;
var LAUNCHER = /^(npx( --no-install| --no| -y| --yes)?( --)?|(npm|pnpm|yarn) exec( --)?|bunx|cross-env|env|export) (?!-)/;
var COVERED = /^(node|tsx|jest|vitest|_?mocha|ts-mocha|npm|pnpm|yarn|cross-env|dotenvx?|ava|tape?|jasmine|uvu|borp)$/;
function withoutQuotes(word) {
  return word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2");
}
function commandText({ env, words, tail }) {
  return [...env, ...words, ...tail].join(" ");
}
function shellCommands(line) {
  const tree = parseShell(line);
  const whole = [{ env: [], words: [`(${line}
)`], tail: [] }];
  const groups = [[]];
  for (const word of tree ? shellTokensOf(tree, line) : [null]) {
    if (word === null || ONLY_BASH.test(word)) return whole;
    if (word === "&&" || word === ";") groups.push([]);
    else if (word !== "2>&1") groups.at(-1)?.push(word);
  }
  if (groups.some(changesFolder)) return whole;
  let exported = [];
  return groups.flatMap((group) => {
    const at = group.findIndex((word) => TAIL.test(word));
    const [words, tail] = at < 0 ? [group, []] : [group.slice(0, at), group.slice(at)];
    const onlyFormats = tail.every(
      (word, index) => !TAIL.test(word) || word === "|" && FORMATTER.test(tail[index + 1] ?? "")
    );
    const command = unwrapped({ env: exported, words, tail: onlyFormats ? [] : tail });
    if (command.words.length > 0) return [command];
    exported = command.env;
    return [];
  });
}
function changesFolder(words) {
  const starts2 = words.filter((_, at) => at === 0 || /^\|\|?$/.test(words[at - 1] ?? ""));
  return starts2.some((word) => CHANGES_FOLDER.test(word));
}
function unwrapped(command) {
  const { env, words } = command;
  const [first = "", ...rest] = words;
  if (ASSIGNMENT.test(first)) return unwrapped({ ...command, env: [...env, first], words: rest });
  const launcher = LAUNCHER.exec(words.slice(0, 4).join(" "))?.[1]?.split(" ").length;
  const covered = /^(c8|nyc)$/.test(first) ? words.findIndex((word) => COVERED.test(word)) : -1;
  const skip = launcher ?? covered;
  return skip > 0 ? unwrapped({ ...command, words: words.slice(skip) }) : command;
}

// packages/test-environment/src/ecosystems/node/scripts/member-call.ts
var ALL = /^(-r|--recursive|--workspaces|-ws|workspaces|recursive)$/;
var FILTER = /^(--filter|-F|--workspace|--scope|--prefix|-C|--dir|--cwd|--projects|workspace)$/;
var NO_SCRIPT = /^(-.*|run|run-script|run-many|affected|foreach)$/;
var IN_FOLDER = /^\(cd (\S+) *&& *(?:npm|pnpm|yarn)(?: run)? ([\w:-]+)\s*\)$/;
function memberCall({ words }) {
  const [, folder, script] = IN_FOLDER.exec(words[0] ?? "") ?? [];
  if (folder && script) return { scripts: [script], filters: [withoutQuotes(folder)] };
  const all = words.map(withoutQuotes);
  const wrapped = /^(pnpm|yarn)$/.test(all[0] ?? "") && /^(turbo|nx|lerna)$/.test(all[1] ?? "");
  const [program = "", ...args] = all.slice(wrapped ? 1 : 0);
  let isCall = /^(turbo|nx|lerna)$/.test(program);
  if (!isCall && !/^(npm|pnpm|yarn|bun)$/.test(program)) return null;
  const call2 = { scripts: [], filters: [] };
  const rest = args.flatMap((word) => /^(-[\w-]+)=(.*)$/s.exec(word)?.slice(1) ?? [word]);
  for (let word = rest.shift(); word !== void 0 && word !== "--"; word = rest.shift()) {
    const isFilter = FILTER.test(word) || program === "npm" && word === "-w";
    isCall ||= isFilter || ALL.test(word);
    if (isFilter) call2.filters.push(...rest.splice(0, 1));
    else if (!ALL.test(word) && !NO_SCRIPT.test(word)) call2.scripts.push(...word.split(","));
  }
  return isCall ? call2 : null;
}
function calledMembers({ filters }, dir, members) {
  const picks = (filter2, member) => {
    const glob = filter2.replace(/^!|\^?\.\.\.\^?|^\{(?=\.)|(?<=^\{\..*)\}$/g, "");
    if (glob === "") return false;
    const folder = path24.join(dir, glob).replace(/\/$/, "");
    return import_picomatch2.default.isMatch(member.name, [glob, `@*/${glob}`]) || import_picomatch2.default.isMatch(member.dir, folder || ".") || holds(folder, member.dir);
  };
  const wanted2 = filters.filter((filter2) => !filter2.startsWith("!"));
  return members.filter(
    (member) => (wanted2.length === 0 || wanted2.some((filter2) => picks(filter2, member))) && !filters.some((filter2) => filter2.startsWith("!") && picks(filter2, member))
  );
}

// packages/test-environment/src/ecosystems/node/scripts/script-steps.ts
var import_picomatch3 = __toESM(require_picomatch(), 1);
var MAX_STEPS = 200;
var RUNS_SEVERAL = /^(run-[sp]|npm-run-all2?|run|concurrently)$/;
var STARTS_PROGRAM = /^(pnpm|yarn)( run)? (?=(jest|vitest|mocha|ava|tap|tsc|tsx|eslint|prettier|biome|xo|rimraf)( |$))/;
function scriptSteps(scripts, name) {
  const follow2 = follower(scripts);
  return [`pre${name}`, name].flatMap((part2) => follow2.script(part2, [], [], []));
}
function commandSteps(scripts, command) {
  return follower(scripts).step({ ...command, scripts: [], isWhole: false });
}
function follower(scripts) {
  let budget = MAX_STEPS;
  function script(name, above, env, extra) {
    const commands = shellCommands(Object.hasOwn(scripts, name) && scripts[name] || "");
    const isWhole = commands.length === 1 && env.length + extra.length === 0;
    return commands.flatMap(
      (command, at) => step2({
        env: [...env, ...command.env],
        words: [...command.words, ...at === commands.length - 1 ? extra : []],
        tail: command.tail,
        scripts: [...above, name],
        isWhole
      })
    );
  }
  function step2(given) {
    const call2 = given.tail.length === 0 ? scriptCall(given, scripts) : null;
    if (!call2) {
      const launcher = STARTS_PROGRAM.exec(given.words.join(" "))?.[0].trim().split(" ") ?? [];
      return [{ ...given, words: given.words.slice(launcher.length) }];
    }
    if (--budget < 0 || call2.names.some((name) => given.scripts.includes(name))) return [given];
    return call2.names.flatMap(
      (name) => [`pre${name}`, name, `post${name}`].flatMap(
        (part2) => script(part2, given.scripts, given.env, part2 === name ? call2.extra : [])
      )
    );
  }
  return { script, step: step2 };
}
function scriptCall(command, scripts) {
  const [program = "", ...rest] = command.words;
  const args = rest.map(withoutQuotes);
  if (RUNS_SEVERAL.test(program)) {
    const wanted2 = args.filter((word) => !word.startsWith("-"));
    const found2 = wanted2.map((word) => scriptsLike(word, scripts));
    const isKnown = found2.length > 0 && found2.every((names3) => names3.length > 0);
    return isKnown ? { names: found2.flat(), extra: [] } : null;
  }
  const isCall = /^(npm |pnpm |yarn |bun run$|node --run$)/.test(`${program} ${args[0] ?? ""}`);
  if (!isCall || memberCall(command)) return null;
  const at = args.findIndex((word) => !/^(run|run-script|-.*)$/.test(word));
  const name = program === "npm" && args[at] === "t" ? "test" : args[at] ?? "";
  const isBuiltIn = !/^(run|run-script|--run)$/.test(args[0] ?? "") && /^(ci|install)$/.test(name);
  const names2 = program === "pnpm" ? scriptsMatching(name, scripts) : [name];
  if (isBuiltIn || !Object.hasOwn(scripts, names2[0] ?? "")) return null;
  const after = rest.slice(at + 1);
  const passed = after.filter(
    (word, index) => program !== "npm" || !word.startsWith("-") || after.slice(0, index).includes("--")
  );
  return { names: names2, extra: passed.filter((word) => word !== "--") };
}
function scriptsLike(word, scripts) {
  const glob = word.replace(/^(npm|pnpm|yarn)(:| run | )/, "").replaceAll(":", "/");
  if (glob === "") return [];
  const matches = (0, import_picomatch3.default)(glob);
  return Object.keys(scripts).filter((name) => matches(name.replaceAll(":", "/")));
}
function scriptsMatching(name, scripts) {
  const prefix = /^\/\^([\w:-]+)(\.[*+])?\/$/.exec(name)?.[1];
  return prefix ? Object.keys(scripts).filter((each) => each.startsWith(prefix)) : [name];
}

// packages/test-environment/src/ecosystems/node/scripts/step-kinds.ts
var LINTERS3 = "eslint|standard|semistandard|ts-standard|xo|oxlint|tslint|jshint|stylelint|markdownlint(?:-cli2)?|(?:next|ng|gts|expo|vue-cli-service) lint|gts check";
var TYPE_CHECKERS = "(?:vue-)?ts(?:c|go)(?= (?:.* )?--noEmit)|svelte-check|astro check|nux[ti] typecheck|tsd|tstyche|flow check";
var FORMAT_CHECKERS = "prettier(?= (?:.* )?(?:--check|-c|--list-different|-l)(?:[ )]|$))|biome (?:check|ci|lint|format)|dprint check|oxfmt(?= (?:.* )?--check)";
var CHECK_TOOLS = `(?:${LINTERS3}|${TYPE_CHECKERS}|${FORMAT_CHECKERS})(?=[ )]|$)`;
var REWRITES = / (?:--fix|--write|--apply|--watch)\b| -w(?: |$)/;
var CHECK_SCRIPTS = "(?:(?:test|ci|check)[:_-])?(?:(?:es|style|ts)?lint|type[:_-]?check|types(?=[:_-]check)|check[:_-]?(?:types?|format|ts)|tsc(?=[:_-]check)|(?:format|fmt|prettier)[:_-]check)(?:[:_-][\\w:-]+)?";
var BUILDS = /\b(build|compile|bundle|stub|tsc|tsup|tsdown|tshy|rollup|babel|esbuild|swc|webpack|unbuild|microbundle|preconstruct)\b/;
var CHECK_TOOL = new RegExp(`^${CHECK_TOOLS}`);
var CHECK_SCRIPT = new RegExp(`^(?:${CHECK_SCRIPTS}|(?:test|check):(?:types?|typescript))$`, "i");
var OTHER_CHECKS = /^(prettier|biome|knip|flow|depcheck|cspell|publint|attw|lockfile-lint|commitlint|size-limit|codecov|coveralls|echo|[\w-]+ (lint|audit)|manypkg check|(c8|nyc) (report|check-coverage)|playwright test|cypress run)( |$)/;
function isCheckTool({ words }) {
  return CHECK_TOOL.test(words.join(" "));
}
function isInCheckScript({ scripts }) {
  return CHECK_SCRIPT.test(scripts.at(-1) ?? "");
}
function isOtherCheck({ words }) {
  return OTHER_CHECKS.test(words.join(" "));
}
function isUnrelatedToTests(step2) {
  return isCheckTool(step2) || isOtherCheck(step2) || step2.scripts.some((name) => CHECK_SCRIPT.test(name));
}

// packages/test-environment/src/ecosystems/node/scripts/typed-command.ts
var SYSTEM = /^(node|npm|npx|pnpm|yarn|bun|sh|bash|make|git|rm|cp|mv|mkdir|touch|ls|cat|echo|true|exit|\.{0,2}\/.*)$/;
var INSTALLED = /^((vue-)?tsc|tsgo|tsx|tsd|jest|vitest|jasmine|[\w-]*mocha|react-[\w-]+|craco|rimraf|dotenvx?|env-cmd|\w*lint|prettier|biome|dprint|oxfmt|\w*standard|xo|gts|next|ng|nux[ti]|astro|svelte-check|preconstruct)$/;
var PACKAGE_OF = { tsc: "typescript", biome: "@biomejs/biome" };
function typedCommand(command, { owner, manager }) {
  const { env, words, tail } = command;
  const [program = ""] = words;
  if (tail.length === 0 && SYSTEM.test(program)) return commandText(command);
  if (tail.length > 0 || !(INSTALLED.test(program) || owner.needs.has(program)))
    return typedShell(commandText(command), manager);
  const isFromTop = manager.isPnp && owner.dir !== manager.dir && !owner.needs.has(PACKAGE_OF[program] ?? program);
  const launcher = { npm: "npx", pnpm: "pnpm exec", yarn: isFromTop ? "yarn run -T" : "yarn run" };
  return [...env, launcher[manager.runner], ...words].join(" ");
}
function typedShell(line, { runner }) {
  const launcher = { npm: "npx -c", pnpm: "pnpm -c exec", yarn: "yarn exec sh -c" };
  return `${launcher[runner]} ${shellWord(line)}`;
}
function typedScript(name, { runner }) {
  return `${runner} run ${shellWord(name)}`;
}

// packages/test-environment/src/ecosystems/node/checks/placed-steps.ts
function placeSteps(steps, owner, members) {
  return steps.flatMap((step2) => {
    const call2 = memberCall(step2);
    if (!call2) return [{ step: step2, owner }];
    const inner = calledMembers(call2, owner.dir, members).flatMap(
      (member) => call2.scripts.filter((name) => Object.hasOwn(member.scripts, name)).flatMap((name) => scriptSteps(member.scripts, name)).map((each) => ({ step: { ...each, env: [...step2.env, ...each.env] }, owner: member }))
    );
    return inner.length > 0 ? inner : [{ step: step2, owner }];
  });
}
function typedStep({ step: step2, owner }, dir, manager) {
  const name = step2.scripts.at(-1);
  const isOwnCheck = step2.isWhole && isInCheckScript(step2) && !isCheckTool(step2);
  const command = name && isOwnCheck ? typedScript(name, manager) : typedCommand(step2, { owner, manager });
  return scriptIn(pathFrom(dir, owner.dir), command);
}

// packages/test-environment/src/ecosystems/node/checks/node-checks.ts
var MAY_HOLD_CHECKS = /^((pre|post)?test|ci|validate|verify)$|lint|check|type|tsc|format|fmt|prettier|standard/i;
var VARIANT = /(^|[:_-])(fix|write|watch|dev|staged|changed|diff|report|html|json|junit|debug|inspect|commits?|gen|generate|build|update)([:_-]|$)|fix$|^commitlint$/i;
var COMPILER = /^(vue-)?ts(c|go)$/;
var TYPE_CHECKING_BUILD = /^(nest|next) build\b/;
var NO_CHECK = /^(rm|rimraf|del(-cli)?|mkdir|cp|exit|true|lint-staged|svelte-kit|prisma)$/;
async function nodeChecks(project, dir) {
  const { top, members, packages, manager } = await readNodeWorkspace(project, dir);
  const called = checksAmong(placeSteps(candidates(top), top, members));
  const atTop = new Set(called.filter(({ owner }) => owner === top).map(programOf2));
  const uncalled = members.flatMap((member) => checksAmong(placeSteps(candidates(member), member, []))).filter((check2) => !atTop.has(programOf2(check2)));
  const scripted = [...called, ...uncalled];
  const typeChecked = scripted.filter(isTypeCheck).map(({ owner }) => owner);
  const inBuilds = (typeChecked.includes(top) ? [] : packages).filter((owner) => !typeChecked.includes(owner)).flatMap((owner) => typeChecksOfBuild(project, owner));
  return [...new Set([...inBuilds, ...scripted].map((check2) => typedStep(check2, dir, manager)))];
}
function asCheck(step2) {
  const [program = ""] = step2.words;
  if (memberCall(step2)) return null;
  const isForTypes = /type|tsc|check|lint/i.test(step2.scripts.at(-1) ?? "");
  const check2 = COMPILER.test(program) && isForTypes ? withoutOutput(step2) : readOnly(step2);
  if (REWRITES.test(commandText(check2))) return null;
  if (isCheckTool(check2)) return { ...check2, tail: [] };
  return isInCheckScript(check2) && !isOtherCheck(check2) && !NO_CHECK.test(program) ? check2 : null;
}
function candidates({ scripts }) {
  return Object.keys(scripts).filter((name) => MAY_HOLD_CHECKS.test(name)).flatMap((name) => scriptSteps(scripts, name)).filter((step2) => !step2.scripts.some((name) => VARIANT.test(name)));
}
function checksAmong(placed) {
  return placed.flatMap(({ step: step2, owner }) => {
    const check2 = asCheck(step2);
    return check2 ? [{ step: check2, owner }] : [];
  });
}
function programOf2({ step: step2 }) {
  return step2.words[0] ?? "";
}
function isTypeCheck(check2) {
  return COMPILER.test(programOf2(check2)) || /type/i.test(check2.step.scripts.at(-1) ?? "");
}
function typeChecksOfBuild(project, owner) {
  const has = (name) => project.files.includes(path25.join(owner.dir, name));
  const steps = scriptSteps(owner.scripts, "build").flatMap((step2) => {
    if (COMPILER.test(step2.words[0] ?? "")) return [withoutOutput(step2)];
    if (!TYPE_CHECKING_BUILD.test(step2.words.join(" ")) || !has("tsconfig.json")) return [];
    const config = has("tsconfig.build.json") ? ["-p", "tsconfig.build.json"] : [];
    return [withoutOutput({ ...step2, words: ["tsc", ...config] })];
  });
  return steps.filter((step2) => !REWRITES.test(commandText(step2))).slice(0, 1).map((step2) => ({ step: step2, owner }));
}
function withoutOutput(step2) {
  const words = step2.words.filter((word) => word !== "--emitDeclarationOnly");
  if (words.some((word) => /^(-b|--build|--noEmit)$/.test(word))) return step2;
  return { ...step2, words: [...words, "--noEmit"] };
}
function readOnly(step2) {
  const [program = ""] = step2.words;
  if (!/^(eslint|prettier|biome)$/.test(program)) return step2;
  const isMain = program !== "prettier" && /^(lint|check)$/.test(step2.scripts.join());
  const dropped = ["--cache", ...isMain ? ["--fix", "--write", "--unsafe"] : []];
  const words = step2.words.filter((word) => !dropped.includes(word));
  const isLimited = program === "biome" && !commandText(step2).includes("--max-diagnostics");
  return { ...step2, words: isLimited ? [...words, "--max-diagnostics=200"] : words };
}

// packages/test-environment/src/ecosystems/node/checks/node-ci.ts
var START3 = String.raw`^(?:\(cd (?:'[^']*'|\S+) && )?(?:\w+=(?:'[^']*'|"[^"]*"|[^\s'"])* )*`;
var LAUNCHER2 = String.raw`(?:npx (?:-[\w-]+ )*'?|(?:npm|pnpm|yarn) (?:(?:exec|run) (?:-- |-T )?)?|(?:\./)?node_modules/\.bin/)?`;
var SCRIPT2 = "(?:npm|pnpm|yarn|bun)(?: run)?(?: -s| --silent)? ";
var TEST_TOOLS = String.raw`(?:jest|vitest|_?mocha|ts-mocha|ava|tape?|jasmine|uvu|borp|react-scripts test|(?:node|tsx) (?:\S+ )*--test)(?=[ )']|$)`;
var nodeCi = {
  installs: new RegExp(
    String.raw`${START3}(?:(?:npm (?:ci|clean-install)|(?:npm|pnpm|bun) (?:i|install)|yarn(?: install)?)(?: -(?!g\b|-global|v\b|-version)\S+)*\)?$|corepack enable)`
  ),
  tests: new RegExp(
    String.raw`${START3}(?:${SCRIPT2}(?:t|test(?:[:-](?:unit|ci|cov|coverage))?)(?=[ )]|$)|${LAUNCHER2}${TEST_TOOLS})`
  ),
  checks: new RegExp(
    String.raw`(?!.*(?:${REWRITES.source}|[:-](?:fix|write)\b))${START3}(?:${LAUNCHER2}${CHECK_TOOLS}|${SCRIPT2}${CHECK_SCRIPTS}(?=[ )]|$))`
  ),
  expand,
  toolchainAction: /\/setup-node@/,
  toolchainSteps: (project) => setUpStep(project, {
    uses: "actions/setup-node@v6",
    language: "node",
    versionFiles: [".nvmrc", ".node-version"],
    version: "lts/*",
    // Dependencies are installed in the sandbox, so the runner has no cache to save.
    inputs: { "package-manager-cache": "false" }
  })
};
async function expand(project, dir, line) {
  const [command, ...others] = shellCommands(line);
  if (!command || others.length > 0) return null;
  if (!/^(npm|pnpm|yarn|bun|node|turbo|nx|lerna|run-[sp]|npm-run-all)$/.test(command.words[0] ?? ""))
    return null;
  const top = await readPackage(project, dir);
  const below = foldersWith(project, /^package\.json$/).filter(
    (at) => at !== dir && holds(dir, at)
  );
  const members = await Promise.all(below.map((folder) => readPackage(project, folder)));
  const placed = placeSteps(commandSteps(top.scripts, command), top, members);
  if (placed.every(({ step: step2 }) => step2.scripts.length === 0)) return null;
  const manager = await packageManagerOf(project, dir);
  const commands = placed.map(
    ({ step: step2, owner }) => typedStep({ step: asCheck(step2) ?? step2, owner }, dir, manager)
  );
  return commands.join() === line ? null : commands;
}

// packages/test-environment/src/ecosystems/node/checks/node-formatters.ts
import path26 from "node:path";
var SCRIPTS = /\.([cm]?[jt]sx?)$/;
var WEB_FILES = /\.([cm]?[jt]sx?|json[c5]?|vue|svelte|astro|s?css|less|html|mdx?|ya?ml|graphql)$/;
var TOOLS = [
  {
    name: "prettier",
    package: "prettier",
    config: /^(\.prettier(rc(\.\w+)?|ignore)|prettier\.config\.\w+)$/,
    files: WEB_FILES,
    rewrite: ["--write"]
  },
  {
    name: "biome",
    package: "@biomejs/biome",
    config: /^\.?biome\.jsonc?$/,
    files: /\.([cm]?[jt]sx?|jsonc?|css|graphql)$/,
    rewrite: ["format", "--write", "--no-errors-on-unmatched"]
  },
  {
    name: "dprint",
    package: "dprint",
    config: /^\.?dprint\.jsonc?$/,
    files: WEB_FILES,
    rewrite: ["fmt", "--allow-no-files"]
  },
  { name: "oxfmt", package: "oxfmt", config: /^\.oxfmtrc\./, files: SCRIPTS, rewrite: [] }
];
var PRETTIER_STYLE = /(?<= )(--(config|ignore-path|plugin|tab-width|print-width|trailing-comma|arrow-parens|end-of-line|prose-wrap|quote-props)[= ]\S+|--(single-quote|jsx-single-quote|no-semi|use-tabs|no-bracket-spacing))(?= |$)/g;
async function nodeFormatters(project, dir) {
  const { top: owner, packages, manager } = await readNodeWorkspace(project, dir);
  const names2 = project.files.filter((file) => path26.dirname(file) === (dir || ".")).map((file) => path26.basename(file));
  const calls = Object.values(owner.scripts).flatMap(shellCommands).map(({ words }) => words.join(" ").replace(/^(pnpm|yarn) /, ""));
  return TOOLS.flatMap(({ name, files, rewrite, ...tool }) => {
    const call2 = calls.find((text3) => text3.startsWith(`${name} `));
    const isConfigured = name in owner.manifest || names2.some((file) => tool.config.test(file));
    const isInstalled = packages.some(({ needs }) => needs.has(tool.package));
    if (call2 === void 0 && !(isConfigured && isInstalled)) return [];
    const style = name === "prettier" && call2?.match(PRETTIER_STYLE) || [];
    const command = (paths) => {
      const targets2 = paths.map((file) => shellWord(pathFrom("", file)));
      const words = [name, ...rewrite, ...style, ...targets2];
      return typedCommand({ env: [], words, tail: [] }, { owner, manager });
    };
    return [{ name, files, command }];
  });
}

// packages/test-environment/src/ecosystems/node/packages/loaded-output.ts
import path27 from "node:path";

// packages/test-environment/src/ecosystems/node/runners/node-tests.ts
var NODE_TESTS = /[._-](test|spec|e2e-spec|cy)\.[cm]?[jt]sx?$|(^|\/)test(-[^/]*)?\.[cm]?[jt]sx?$/;
var SCRIPT3 = /(?<!\.d|\.test-d)\.[cm]?[jt]sx?$/;
var TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?)\//;
var SUPPORT = /(^|\/)(_*(fixtures?|helpers?|support|mocks?)_*|utils?|setup)(\/|\.\w+$)/;
function isNodeTest(file) {
  return SCRIPT3.test(file) && (NODE_TESTS.test(file) || TEST_FOLDER.test(file) && !SUPPORT.test(file));
}

// packages/test-environment/src/ecosystems/node/packages/loaded-output.ts
var OUTPUT_IN_SCRIPT = /(?<=^|[\s'"=])(?:\.\/)?(?:dist|build|lib|out)[\w.-]*(?=\/|['"]|\s+-|$)/g;
var IMPORT = /\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]+)['"]/g;
var OUTPUT_FOLDER = /^(dist|build|lib|out)([.-][\w.-]+)?\//;
var MAX_READ = 200;
async function loadedOutput(project, owner, isNeeded) {
  const { dir, name, scripts, manifest } = owner;
  const inPackage = (file) => path27.join(dir, file).replace(/\/$/, "");
  const tests = project.files.filter((file) => holds(dir, file) && isNodeTest(file));
  const byTests = await importsOf(project, tests.slice(0, MAX_READ));
  const importsItself = byTests.some(
    (target2) => target2 === (dir || ".") || name !== "" && holds(name, target2)
  );
  const entries2 = isNeeded || importsItself ? [manifest.main, ...targetsOf(manifest["exports"])].filter(Boolean).map(inPackage) : [];
  const forwarders = [...entries2, ...byTests, ...targetsOf(manifest["bin"]).map(inPackage)].filter(
    (file) => /\.[cm]?js$/.test(file) && project.files.includes(file)
  );
  const imported = [...byTests, ...await importsOf(project, forwarders.slice(0, MAX_READ))];
  const named2 = (scripts["test"] ?? "").replace(/\brun build\b/g, "").match(OUTPUT_IN_SCRIPT) ?? [];
  const local = (file) => relativePath(dir, file);
  return [
    ...entries2.filter((entry) => local(entry).includes("/")),
    ...imported.filter((file) => OUTPUT_FOLDER.test(`${local(file)}/`)),
    ...named2.map(inPackage)
  ].filter((file) => {
    const folder = outputFolder(owner, file);
    return !/(^|\/)(\.\.|node_modules)$|\*/.test(folder) && !project.files.some((tracked) => holds(folder, tracked));
  });
}
function outputFolder({ dir }, file) {
  return path27.join(dir, relativePath(dir, file).split("/")[0] ?? "");
}
async function importsOf(project, files) {
  const found2 = files.map(
    async (file) => [...(await project.read(file) ?? "").matchAll(IMPORT)].map(
      ([, target2 = ""]) => target2.startsWith(".") ? path27.join(folderOf(file), target2).replace(/\/$/, "") : target2
    )
  );
  return [...new Set((await Promise.all(found2)).flat())];
}
function targetsOf(exports) {
  if (typeof exports === "string") return [exports];
  if (typeof exports !== "object" || exports === null) return [];
  return Object.entries(exports).flatMap(
    ([condition, target2]) => condition === "types" ? [] : targetsOf(target2)
  );
}

// packages/test-environment/src/ecosystems/node/packages/detect-build.ts
var APP_BUILD = /\b(next|nuxt|nuxi|astro|gatsby|remix|react-scripts) build\b/;
var INSTALL_SCRIPTS = ["postinstall", "prepublish", "prepare"];
var LEADS_TO_SOURCES = String.raw`(require\(|from ).(\.\./)+src\b`;
async function detectNodeBuild({ project }, dirs, madeBySetUp) {
  const found2 = await Promise.all(dirs.map((dir) => buildsIn(project, dir, madeBySetUp)));
  const builds = found2.flat();
  if (builds.length === 0) return null;
  return {
    command: [...new Set(builds.map(({ command }) => command))].join(" && "),
    outputs: [...new Set(builds.flatMap(({ outputs }) => outputs))]
  };
}
async function buildsIn(project, dir, made) {
  const { top, members, packages, manager } = await readNodeWorkspace(project, dir);
  const needed = new Set(packages.flatMap(({ needs }) => [...needs.keys()]));
  const builds = [];
  for (const owner of inBuildOrder(top, members)) {
    const isNeeded = needed.has(owner.name);
    if (!isNeeded && testsBuildIt(owner)) continue;
    const loaded = await loadedOutput(project, owner, isNeeded);
    const [entry] = loaded;
    if (entry === void 0) continue;
    const outputs = loaded.map((file) => outputFolder(owner, file));
    const isMade = outputs.some((output) => made.some((name) => holds(name, output)));
    const ways = [owner, top].map((each) => ({
      install: installBuild(each, manager),
      script: buildScript(each, manager)
    }));
    const [command] = ways.flatMap(
      ({ install, script: script2 }) => install ?? (isMade ? null : script2) ?? []
    );
    const [script] = ways.flatMap((way) => way.script ?? []);
    if (command) builds.push({ command, outputs });
    else if (script) builds.push({ command: unlessLinked(entry, script), outputs: [] });
  }
  return builds;
}
function testsBuildIt({ scripts }) {
  return scriptSteps(scripts, "test").some(
    (step2) => !isUnrelatedToTests(step2) && BUILDS.test([...step2.scripts, step2.words[0]].join(" ").replaceAll("babel-", ""))
  );
}
function buildScript({ dir, scripts }, manager) {
  const name = ["build", "compile"].find((each) => scripts[each] && !APP_BUILD.test(scripts[each]));
  return name ? scriptIn(dir, typedScript(name, manager)) : null;
}
function installBuild(owner, manager) {
  const commands = INSTALL_SCRIPTS.flatMap((name) => shellCommands(owner.scripts[name] ?? "")).filter((command) => BUILDS.test(commandText(command)) && !APP_BUILD.test(commandText(command))).map((command) => typedCommand(command, { owner, manager }));
  return commands.length > 0 ? scriptIn(owner.dir, [...new Set(commands)].join(" && ")) : null;
}
function unlessLinked(entry, build) {
  const file = shellWord(pathFrom("", entry));
  return `{ [ -L ${file} ] || grep -qsE ${shellWord(LEADS_TO_SOURCES)} ${file} || ${build}; }`;
}
function inBuildOrder(top, members) {
  const byName = new Map(members.map((each) => [each.name, each]));
  const seen = /* @__PURE__ */ new Set();
  const visit = (each) => {
    if (!each || seen.has(each)) return [];
    seen.add(each);
    return [...[...each.needs.keys()].flatMap((name) => visit(byName.get(name))), each];
  };
  return [...members, top].flatMap(visit);
}

// packages/test-environment/src/ecosystems/node/packages/node-plan.ts
import { existsSync as existsSync4 } from "node:fs";
import path28 from "node:path";
var CACHE_WRITERS = ["vite", "vitest", "nyc", "ava"];
var PNP = [
  ".pnp.cjs",
  ".pnp.loader.mjs",
  ".pnp.data.json",
  ".yarn/cache",
  ".yarn/unplugged",
  ".yarn/install-state.gz"
];
var SKIP_EXTRAS = "export HUSKY=0 CYPRESS_INSTALL_BINARY=0";
var NPM_QUIET = "--no-audit --no-fund";
var NpmLock = object({
  packages: record(
    string(),
    object({ version: optional(string()), optional: optional(boolean()) })
  )
});
async function nodePlan(sources, dir) {
  const { project, root } = sources;
  const { packages, manager } = await readNodeWorkspace(project, dir);
  const { lockfile } = manager;
  const lock = (lockfile && await project.read(lockfile)) ?? "";
  const provide = provideScript(manager, lock);
  const tools = provide ? [{ dir, script: provide, stage: "tool" }] : [];
  const isThere = (file) => existsSync4(path28.join(root, file));
  const isCommitted = (file) => project.files.some((name) => holds(file, name));
  const isPnp = [".pnp.cjs", ".yarn/cache"].every((name) => isThere(path28.join(dir, name)));
  const manifests = packages.map((each) => path28.join(each.dir, "package.json"));
  const isInstalled = await matchesBase(sources, lockfile ? [lockfile] : manifests) && (isPnp || packages.every((each) => hasNeeds(root, each)) && !await isStale(sources, dir, lock));
  if (isInstalled) {
    const wanted2 = isPnp ? PNP.map((name) => path28.join(dir, name)) : packages.map((each) => path28.join(each.dir, "node_modules"));
    const needsTool = manager.runner !== "npm" || packages.flatMap((each) => Object.entries(each.scripts)).some(([name, script]) => /test|build/.test(name) && /\b(pnpm|yarn|bun)\b/.test(script));
    const borrowed = wanted2.filter((file) => isThere(file) && !isCommitted(file));
    return {
      borrowed,
      copyBorrowed: borrowed.some((at) => CACHE_WRITERS.some((name) => isThere(`${at}/${name}`))),
      steps: needsTool ? tools : []
    };
  }
  if (packages.every(({ needs }) => needs.size === 0)) return { borrowed: [], steps: [] };
  return { steps: [...tools, { dir, script: installScript(manager), stage: "install" }] };
}
function hasNeeds(root, { dir, needs }) {
  const resolves = (name, from) => existsSync4(path28.join(root, from, "node_modules", name)) || from !== "" && resolves(name, folderOf(from));
  return [...needs.keys()].every((name) => resolves(name, dir));
}
async function isStale(sources, dir, lock) {
  const pnpm = await readUserFile(sources, path28.join(dir, "node_modules/.pnpm/lock.yaml"));
  if (pnpm !== null && lock !== "") return !sameText(pnpm, lock);
  const wanted2 = parseJsonAs(NpmLock, lock);
  const found2 = parseJsonAs(
    NpmLock,
    await readUserFile(sources, path28.join(dir, "node_modules/.package-lock.json"))
  );
  if (!wanted2 || !found2) return false;
  return Object.entries(wanted2.packages).some(
    ([name, { version, optional: optional2 }]) => name.includes("node_modules/") && !optional2 && found2.packages[name]?.version !== version
  );
}
function provideScript({ kind, version }, lock) {
  if (kind === "npm") return null;
  const format2 = Number(/^(?:lockfileVersion: '?|__metadata:\s+version: )(\d+)/m.exec(lock)?.[1]);
  const { program, name, major } = {
    pnpm: { program: "pnpm", name: "pnpm", major: format2 === 5 ? 7 : format2 === 6 ? 8 : 10 },
    bun: { program: "bun", name: "bun", major: 1 },
    yarn: { program: "yarn", name: "yarn", major: 1 },
    berry: { program: "yarn", name: "@yarnpkg/cli-dist", major: format2 <= 6 ? 3 : 4 }
  }[kind];
  const anyVersion = kind === "pnpm" ? "." : `'^${major}\\.'`;
  const wanted2 = version ? `-xF ${shellWord(version)}` : anyVersion;
  const install = (wish) => `npm install --global --force --prefix "$HOME/${TOOLS_FOLDER}" ${shellWord(`${name}@${wish}`)}`;
  const wishes = version ? [version, ...kind === "berry" ? [major] : []] : [major];
  return [`${program} --version 2>/dev/null | grep -q ${wanted2}`, ...wishes.map(install)].join(
    " || "
  );
}
function installScript({ kind, lockfile }) {
  const no = lockfile ? "" : "no-";
  const [strict, lenient] = {
    npm: [
      lockfile ? `npm ci ${NPM_QUIET}` : npmWithoutLockfile(),
      // npm keeps what it installed only where the top package's own script failed.
      `[ -f node_modules/.package-lock.json ] || { npm install --no-save --legacy-peer-deps --ignore-scripts ${NPM_QUIET} && npm rebuild; }`
    ],
    pnpm: [
      `pnpm install --${no}frozen-lockfile`,
      "pnpm install --no-frozen-lockfile --ignore-scripts --config.engine-strict=false && pnpm rebuild"
    ],
    yarn: [
      "yarn install --frozen-lockfile --non-interactive",
      "yarn install --pure-lockfile --non-interactive --ignore-engines || yarn install --pure-lockfile --non-interactive --ignore-engines --ignore-scripts"
    ],
    bun: ["bun install --frozen-lockfile", "bun install --no-save --ignore-scripts"],
    berry: [`yarn install --${no}immutable`, "yarn install --no-immutable"]
  }[kind];
  return `${SKIP_EXTRAS}
${strict} || { ${lenient} || true; exit 1; }`;
}
function npmWithoutLockfile() {
  const install = `npm install --no-package-lock ${NPM_QUIET}`;
  return `${install} || { rm -rf node_modules && ${install} --before "$(git log -1 --format=%cI)"; }`;
}

// packages/test-environment/src/ecosystems/node/runners/node-runners.ts
import path34 from "node:path";

// packages/test-environment/src/ecosystems/node/runners/invocation.ts
var PROGRAMS = [
  [/^(jest|react-scripts|craco|react-app-rewired)$/, "jest"],
  [/^vitest$/, "vitest"],
  [/^(_|ts-)?mocha$/, "mocha"],
  [/^jasmine$/, "jasmine"]
];
var LOADS_VARIABLES = /^(dotenv|dotenvx|env-cmd)$/;
var DROPPED = /^--(watch.*|(experimental-test-|test-)?coverage.*|collect-?coverage.*|bail|fail-fast|(test-)?reporters?(-.*)?|json|output-?file.*|(test-)?update.*|ui|run|test|ci)$/i;
var DROPPED_SHORT = /^-[wbuRO]$/;
var SWITCH = /^--?(no-.*|experimental-(?!loader|specifier|default-type|config-file|test-isolation).*|enable-.*|trace-.*|expose.*|allow-?(only|uncaught)|forbid-.*|detect.*|test(-only|-force-exit|-update-snapshots)?|[wbuiAS]|watch(-?all)?|coverage|collect-?coverage|bail|json|update(-?snapshot)?|ui|run|ci|run-?in-?band|verbose|silent|force-?exit|pass-?with-?no-?tests|colors?|recursive|exit|check-leaks|full-trace|parallel|sort|inline-diffs|async-only|throw-deprecation|globals|dom|serial|fail-fast|100|typecheck|log-?heap-?usage)$/i;
function plainInvocation(tool, before) {
  const program = [tool === "node:test" ? "node" : tool];
  return { tool, before, env: [], program, options: [], patterns: [] };
}
function takesFiles({ words }) {
  return /^(ava|tap|tape|lab|qunit|borp)$/.test(words[0] ?? "");
}
function invocationsOf(steps) {
  const before = [];
  return steps.flatMap((step2) => {
    const { env, words } = step2;
    const call2 = toolCall(words);
    if (!call2) {
      if (!takesFiles(step2)) before.push(step2);
      return [];
    }
    const { tool, length } = call2;
    const args = words.slice(length);
    if (tool === "vitest" && /^(run|watch|dev)$/.test(args[0] ?? "")) args.shift();
    const program = words.slice(0, length);
    return [{ tool, before: [...before], env, program, ...splitArguments(tool, args) }];
  });
}
function toolCall(words) {
  if (!LOADS_VARIABLES.test(words[0] ?? "")) return directCall(words);
  const at = words.findIndex((_, start) => directCall(words.slice(start)));
  const call2 = directCall(words.slice(at));
  return call2 && { ...call2, length: at + call2.length };
}
function directCall(words) {
  const isNode = /^(node|tsx)$/.test(words[0] ?? "");
  if (isNode && words.includes("--test")) return { tool: "node:test", length: 1 };
  const at = isNode ? words.findIndex((word) => /node_modules\/.*bin\/|vitest\.mjs/.test(word)) : 0;
  const name = withoutQuotes(words[at] ?? "").replace(/^.*node_modules\/.*\/|\.m?js$/g, "");
  const tool = PROGRAMS.find(([pattern]) => pattern.test(name))?.[1];
  if (!tool) return null;
  if (tool !== "jest" || name === "jest") return { tool, length: at + 1 };
  return words[at + 1] === "test" ? { tool, length: at + 2 } : null;
}
function splitArguments(tool, args) {
  const options = [];
  const patterns = [];
  const rest = args.filter((word) => word !== "--");
  for (let word = rest.shift(); word !== void 0; word = rest.shift()) {
    if (!word.startsWith("-")) {
      patterns.push(word);
      continue;
    }
    const flag = word.replace(/=.*/s, "");
    const isInterface = tool === "mocha" && /^(-u|--ui)$/.test(flag);
    const next = rest[0] ?? "-";
    const takesNext = !word.includes("=") && !next.startsWith("-") && (isInterface || !SWITCH.test(word) || /^(true|false|\d+%?)$/.test(next));
    const value = takesNext ? rest.splice(0, 1) : [];
    if (isInterface || !(DROPPED.test(flag) || DROPPED_SHORT.test(flag)))
      options.push(word, ...value);
  }
  return { options, patterns };
}

// packages/test-environment/src/ecosystems/node/runners/script-runner.ts
import { randomUUID as randomUUID3 } from "node:crypto";
import path30 from "node:path";

// packages/test-environment/src/runners/tap.ts
var POINT = /^\s*(not )?ok\b(?: \d+)?(?: -)? ?(.*)$/;
var DIRECTIVE = /(?:^| )# (skip|todo|time=)/i;
var MAX_FAILURE_LENGTH = 2e3;
var TapReader = class {
  /** With `hasHeadings`, a comment names the test that the next results belong to, as in tape. */
  constructor(file, hasHeadings) {
    this.file = file;
    this.hasHeadings = hasHeadings;
  }
  file;
  hasHeadings;
  #tests = [];
  #heading = "";
  #isInDetails = false;
  #hasPlan = false;
  #hasBailedOut = false;
  /** Null where the run did not reach its end. */
  get tests() {
    return this.#hasPlan && !this.#hasBailedOut ? this.#tests : null;
  }
  add(line) {
    if (/^\s+---$/.test(line)) this.#isInDetails = true;
    else if (/^\s+\.\.\.$|^\S/.test(line)) this.#isInDetails = false;
    const last = this.#tests.at(-1);
    if (this.#isInDetails) {
      if (last?.failure && last.failure.length < MAX_FAILURE_LENGTH) last.failure += `
${line}`;
      return;
    }
    this.#hasPlan ||= /^1\.\.\d+/.test(line);
    this.#hasBailedOut ||= line.startsWith("Bail out!");
    if (this.hasHeadings && line.startsWith("# ")) this.#heading = line.slice(2);
    const [, not, text3] = POINT.exec(line) ?? [];
    if (text3 === void 0) return;
    const directive = DIRECTIVE.exec(text3);
    const isSkipped = directive !== null && directive[1] !== "time=";
    const status = isSkipped ? "skipped" : not ? "failed" : "passed";
    const name = [this.#heading, text3.slice(0, directive?.index)].filter(Boolean).join(" > ");
    this.#tests.push({ file: this.file, name, status, failure: status === "failed" ? line : null });
  }
};

// packages/test-environment/src/ecosystems/node/runners/package-shell.ts
import { createHash as createHash2 } from "node:crypto";
import path29 from "node:path";
var CLEARS_OUTPUT = /^(rm -r?f|rimraf|del(-cli)?) (\.\/)?(dist|lib|out)\/?$/;
function runInPackage(box, dir, commands, limits, onLine = () => void 0) {
  const bins = [dir, ...foldersAbove(dir)].map(
    (at) => path29.join(box.workdir, at, "node_modules/.bin")
  );
  const script = [`export PATH=${shellWord(bins.join(":"))}:"$PATH"`, ...commands].join(" && ");
  const { timeoutMs, signal } = limits;
  const env = { CI: "true", NO_COLOR: "1" };
  const [args, cwd] = [["-c", script], dir || "."];
  return box.run({ program: "sh", args, cwd, env, timeoutMs, signal, onLine });
}
function addNodeOption(flag, value) {
  const option = shellWord(`${flag}=${JSON.stringify(value)}`);
  return `export NODE_OPTIONS="$NODE_OPTIONS "${option}`;
}
function plugAndPlay(box, { isPnp, dir }, program) {
  if (!isPnp) return [];
  const root = path29.join(box.workdir, dir);
  const load = (flag, name) => `if [ -f ${shellWord(`${root}/${name}`)} ]; then ${addNodeOption(flag, `${root}/${name}`)}; fi`;
  const loaders = [load("--require", ".pnp.cjs"), load("--loader", ".pnp.loader.mjs")];
  if (!/^(jest|vitest|mocha|tsx|ava|tape?|jasmine|uvu)$/.test(program)) return loaders;
  const find2 = `const at = require.resolve('${program}/package.json'), { bin } = require(at);
    path.join(at, '..', bin.${program} ?? bin)`;
  const define = `${program}() { node "$(node -p ${shellWord(find2)})" "$@"; }`;
  return [...loaders, `if [ -f ${shellWord(`${root}/.pnp.cjs`)} ]; then ${define}; fi`];
}
function grouped(command) {
  return command.tail.length > 0 ? `(${commandText(command)})` : commandText(command);
}
function preparation(box, dir, before) {
  const lines = before.map(grouped);
  if (lines.length === 0 || !lines.every((line) => BUILDS.test(line) || CLEARS_OUTPUT.test(line)))
    return lines;
  const all = lines.join(" && ");
  const name = createHash2("sha256").update(`${dir}\0${all}`).digest("hex");
  const done = shellWord(path29.join(box.home, `.bugbot-built-${name}`));
  return [`{ [ -e ${done} ] || { ${all} && : > ${done}; }; }`];
}

// packages/test-environment/src/runners/report-schemas.ts
var TextOrNull = nullable(string());
var resultFields = {
  file: TextOrNull,
  name: string(),
  status: picklist(["passed", "failed", "skipped"])
};
var duringFields = { file: TextOrNull, name: TextOrNull };
var thrownFields = {
  types: array(string()),
  message: string(),
  frames: array(object({ file: string(), function: TextOrNull }))
};

// packages/test-environment/src/ecosystems/node/runners/probe.ts
var readThrown2 = jsonLineReader(object({ during: object(duringFields), ...thrownFields }));
var MAX_THROWN = 1e4;
var OVERFLOW = "Maximum call stack size exceeded";
var PRINTED_OVERFLOW = new RegExp(`RangeError: ${OVERFLOW}.*((?:\\n\\s+at .*)+)`, "g");
var PRINTED_FRAME = /^\s+at (?:async )?(?:([^/\n]*?) \()?([^/\n].*):\d+:\d+\)?$/gm;
async function installNodeProbe(box, folder, { watch }, tool) {
  if (watch.length === 0) return [];
  await box.write(`${folder}/probe.json`, JSON.stringify({ root: box.workdir, watch, tool }));
  await box.write(`${folder}/running-test.cjs`, embedded["node-running-test.cjs"]);
  const probe = await box.write(`${folder}/probe.cjs`, embedded["node-probe.cjs"]);
  const usesContexts = tool === "jest" || tool === "vitest";
  const deepStacks = usesContexts ? [addNodeOption("--stack-trace-limit", "100")] : [];
  return [addNodeOption("--require", probe), ...deepStacks];
}
async function readProbe(box, folder, run) {
  const lines = await box.read(`${folder}/thrown.jsonl`);
  if (lines === null) return null;
  const probed = [...new Set(lines.split("\n"))].slice(0, MAX_THROWN).flatMap((line) => readThrown2(line) ?? []);
  return [...probed, ...overflows(run, box.workdir)].map((thrown) => ({
    ...thrown,
    during: asReported(thrown, run, box.workdir)
  }));
}
function overflows({ request, output, tests }, workdir) {
  const failed = (tests ?? []).filter(({ failure }) => failure?.includes(OVERFLOW));
  const printed = { file: null, name: null, failure: failureText(fromOverflow(output), workdir) };
  return (failed.length > 0 ? failed : [printed]).flatMap(
    ({ file, name, failure }) => [...(failure ?? "").matchAll(PRINTED_OVERFLOW)].slice(0, 1).flatMap(([, stack = ""]) => {
      const frames = [...stack.matchAll(PRINTED_FRAME)].map(([, name2, file2 = ""]) => ({ file: file2, function: name2 ?? null })).filter((frame) => !/^node:|(^|\/)node_modules\/| \(\//.test(frame.file));
      if (!frames.some((frame) => request.watch.includes(frame.file))) return [];
      return [{ during: { file, name }, types: ["RangeError"], message: OVERFLOW, frames }];
    })
  );
}
function fromOverflow(output) {
  const at = output.indexOf(`RangeError: ${OVERFLOW}`);
  return at < 0 ? "" : output.slice(at, at + 8e3);
}
function asReported({ during, frames }, run, workdir) {
  const { request, tests, sourceOf: sourceOf2 = (name) => inCheckout(workdir, name) } = run;
  const asked = request.files ?? [];
  const reported = during.file && sourceOf2(during.file);
  const onStack = frames.findLast(({ file: file2 }) => asked.includes(file2))?.file;
  const isRun = (file2) => request.files ? asked.includes(file2) : isNodeTest(file2);
  const file = [reported, onStack].find((each) => each && isRun(each)) ?? (asked.length === 1 ? asked[0] : null) ?? null;
  const namesakes = (tests ?? []).filter(
    ({ name }) => name === during.name || name.replaceAll(" > ", " ") === during.name
  );
  const test = namesakes.find((each) => each.file === file) ?? (namesakes.length === 1 ? namesakes[0] : null);
  return test ? { file: test.file, name: test.name } : { file, name: tests ? during.name : null };
}

// packages/test-environment/src/ecosystems/node/runners/script-runner.ts
var TAP_OPTIONS = {
  ava: ["--tap", "--no-fail-fast"],
  tap: ["--reporter=tap", "--no-bail"],
  tape: [],
  qunit: []
};
function scriptRunner({ owner, manager }, steps) {
  const { dir } = owner;
  const perFile = steps.find(takesFiles);
  const at = perFile ? steps.indexOf(perFile) : 0;
  const before = steps.slice(0, at);
  const [program = "", ...args] = perFile?.words ?? [];
  const { options, patterns } = splitArguments(null, args);
  const coverage = program === "tap" ? tapWithoutCoverage(owner) : [];
  const call2 = (words) => [...perFile?.env ?? [], program, ...options, ...coverage, ...words].join(" ");
  const suite = steps.slice(at).map((step2) => step2 === perFile ? call2(patterns) : grouped(step2));
  const named2 = (file) => shellWord(pathFrom(dir, file).replace(/^(\.\/)?/, "./"));
  return {
    name: "npm test",
    dir,
    hasSuite: true,
    canRun: (file) => perFile !== void 0 && isNodeTest(file) && holds(dir, file),
    command: (files) => scriptIn(
      dir,
      files && perFile ? typedShell([...before.map(grouped), call2(files.map(named2))].join(" && "), manager) : `${manager.runner} test`
    ),
    problem: () => Promise.resolve(null),
    async run(box, request) {
      const { files, byName } = request;
      const folder = `.bugbot/${randomUUID3()}`;
      const [file, ...others] = byName ? files ?? [] : [];
      const asTap = file && others.length === 0 ? TAP_OPTIONS[program] : void 0;
      const tap = file && asTap ? new TapReader(file, program === "tape") : null;
      const commands = [
        ...plugAndPlay(box, manager, program),
        ...preparation(box, dir, before),
        ...await installNodeProbe(box, folder, request, null),
        ...files && perFile ? [call2([...asTap ?? [], ...files.map(named2)])] : suite
      ];
      const ran = await runInPackage(box, dir, commands, request, (line) => tap?.add(line));
      const thrown = await readProbe(box, folder, { request, output: ran.output, tests: null });
      const tests = tap?.tests ?? null;
      if (!file || !tests || !didNotLoad(file, tests))
        return { ...ran, tests, unloaded: [], thrown };
      const message = failureText(ran.output, box.workdir);
      return { ...ran, tests: [], unloaded: [{ file, message }], thrown };
    }
  };
}
function tapWithoutCoverage({ needs }) {
  const major = Number(/^[\^~>=v ]*(\d+)/.exec(needs.get("tap") ?? "")?.[1] ?? 0);
  if (major >= 18) return ["--disable-coverage", "--allow-empty-coverage"];
  return major >= 15 ? ["--no-coverage", "--no-check-coverage"] : [];
}
function didNotLoad(file, tests) {
  const isAboutFile = ({ name }) => name.includes(path30.posix.basename(file));
  return tests.every(({ status }) => status === "failed") && tests.some(isAboutFile);
}

// packages/test-environment/src/ecosystems/node/runners/test-script.ts
var PLACEHOLDER = /^(exit \d|true)$/;
var CALLS_IN_FOLDER = /\bcd \S+ *&& *(npm|pnpm|yarn)\b/;
var TEST_SCRIPTS = ["test", "test:unit", "test-unit", "unit", "test:ci", "tests"];
var KIND_OF_TESTS = /^(?:test[:-])?(e2e|integration|functional|acceptance)$/;
var OTHER_RUNTIME = /\b((ng|bun|deno|ember|ace|hardhat) test|karma|playwright|cypress|wdio|wtr|web-test-runner)\b/;
function readTestScript(owner, hasSiblings) {
  const name = TEST_SCRIPTS.find((each) => owner.scripts[each]) ?? "test";
  const steps = scriptSteps(owner.scripts, name);
  const callsMembers = (step2) => hasSiblings && (memberCall(step2) !== null || CALLS_IN_FOLDER.test(commandText(step2)));
  const kept = steps.filter(
    (step2) => !isUnrelatedToTests(step2) && !PLACEHOLDER.test(commandText(step2))
  );
  const own = kept.filter((step2) => !callsMembers(step2));
  const isPre = (step2) => step2.scripts[0] !== name;
  const scripted = invocationsOf(own);
  const delegates = kept.some((step2) => callsMembers(step2) && !isPre(step2));
  return {
    /** The calls of known tools. */
    scripted,
    /** Whether it runs the scripts of other packages. */
    delegates,
    /** Whether it runs tests in a way that no adapter knows. */
    isOpaque: name === "test" && scripted.length === 0 && !delegates && !own.every(isPre),
    pretest: own.filter(isPre),
    steps: own,
    needsOtherRuntime: steps.some((step2) => OTHER_RUNTIME.test(commandText(step2)))
  };
}
function scriptsByKind({ scripts }) {
  return Object.keys(scripts).flatMap((name) => {
    const word = KIND_OF_TESTS.exec(name)?.[1];
    const [call2] = word ? invocationsOf(scriptSteps(scripts, name)) : [];
    if (!word || !call2) return [];
    return [{ kind: new RegExp(`(^|[/._-])${word}[/._-]`), call: { ...call2, before: [] } }];
  });
}

// packages/test-environment/src/ecosystems/node/runners/tested-packages.ts
import path31 from "node:path";
var NO_PROJECT = /(^|\/)(node_modules|vendor|\.[^/]+|_*(tests?|specs?|fixtures?|mocks?)_*|testdata|(examples?|samples?|templates?))\//;
var KNOWN = ["vitest", "jest", "mocha"];
var CONFIG = /^(?:(vitest|jest)\.(?:config|workspace)|\.(mocha)rc)\.\w+$/;
async function testedPackages(project) {
  const marks = project.files.filter(
    (file) => /(^|\/)(package|project)\.json$/.test(file) && !NO_PROJECT.test(file)
  );
  const hasScripts = project.files.some((file) => /\.[cm]?[jt]sx?$/.test(file));
  const dirs = /* @__PURE__ */ new Set([...hasScripts ? [""] : [], ...marks.map(folderOf)]);
  const tests = new Map(
    [...dirs].map((dir) => [dir, { all: [], own: [] }])
  );
  for (const file of project.files.filter(isNodeTest)) {
    const owners = foldersAbove(file).flatMap((dir) => tests.get(dir) ?? []);
    owners[0]?.own.push(file);
    for (const { all } of owners) all.push(file);
  }
  const configs = project.files.filter((file) => CONFIG.test(path31.posix.basename(file)));
  const packages = [...tests].map(async ([dir, { all, own }]) => {
    const read = await readPackage(project, dir);
    const file = configs.find((config) => folderOf(config) === dir);
    const tool = KNOWN.find(
      (name) => file ? path31.posix.basename(file).includes(name) : name in read.manifest
    );
    const text3 = file ? await project.read(file) : JSON.stringify(tool && read.manifest[tool]);
    return {
      ...read,
      config: tool ? { tool, text: text3 ?? "" } : null,
      dependency: KNOWN.find((name) => read.needs.has(name)) ?? null,
      testFiles: all,
      ownTestFiles: own
    };
  });
  return (await Promise.all(packages)).toSorted((a, b) => a.dir.length - b.dir.length);
}

// packages/test-environment/src/ecosystems/node/runners/tool-runner.ts
import { randomUUID as randomUUID4 } from "node:crypto";
import path33 from "node:path";

// packages/test-environment/src/ecosystems/node/runners/compiled-tests.ts
import path32 from "node:path";
var TYPESCRIPT = /\.([cm]?)tsx?$/;
async function compiledNames(project, dir, { before, patterns, options, program, tool }) {
  const tsc = before.map(commandText).find((command) => /\btsc\b/.test(command));
  if (tsc === void 0 || tool === "vitest") return (file) => file;
  const name = /\S+\.json/.exec(tsc)?.[0] ?? "tsconfig.json";
  const config = await project.read(path32.posix.join(dir, name)) ?? "";
  const setting = (key) => new RegExp(`"${key}"\\s*:\\s*"([^"]*)"`).exec(config.replace(/^\s*\/[/*].*$/gm, ""))?.[1];
  const out = path32.posix.join(setting("outDir") ?? ".", ".");
  const runsOutput = patterns.length ? patterns.some((word) => path32.posix.normalize(withoutQuotes(word)).startsWith(out)) : tool === "node:test" && !/tsx|ts-node|-types/.test([...program, ...options].join(" "));
  if (!runsOutput) return (file) => file;
  const include = /"include"\s*:\s*\[([^\]]*)/.exec(config)?.[1]?.match(/[^",\s]+/g);
  const inputs = include ?? project.files.filter((file) => holds(dir, file) && /(?<!\.d)\.[cm]?tsx?$/.test(file)).map((file) => path32.posix.relative(dir, file));
  const tops = new Set(inputs.map((input) => path32.posix.normalize(input).split("/")[0] ?? ""));
  const [top = "."] = tops;
  const root = setting("rootDir") ?? (tops.size === 1 && !/[*.]/.test(top) ? top : ".");
  const [rootDir, outDir] = [path32.posix.join(dir, root), path32.posix.join(dir, out)];
  return (file) => TYPESCRIPT.test(file) ? path32.posix.join(outDir, path32.posix.relative(rootDir, file)).replace(TYPESCRIPT, ".$1js") : file;
}

// packages/test-environment/src/ecosystems/node/runners/reports.ts
var OwnReport = object({
  tests: array(
    object({ ...resultFields, flaky: exactOptional(boolean()), failure: TextOrNull })
  ),
  unloaded: array(object({ file: TextOrNull, message: string() }))
});
var JestReport = object({
  testResults: array(
    object({
      name: string(),
      status: string(),
      message: nullish(string(), ""),
      assertionResults: array(
        object({
          ancestorTitles: array(string()),
          title: string(),
          status: string(),
          failureMessages: nullish(array(TextOrNull), []),
          invocations: nullish(number(), 1)
        })
      )
    })
  )
});
function readReport(json, workdir, sourceOf2) {
  const report = parseJsonAs(OwnReport, json) ?? jestReport(json);
  if (!report) return null;
  const named2 = (file) => file && sourceOf2(file);
  return {
    tests: report.tests.map((test) => ({
      ...test,
      file: named2(test.file),
      failure: test.failure && failureText(test.failure, workdir)
    })),
    unloaded: report.unloaded.map(({ file, message }) => ({
      file: named2(file),
      message: failureText(message, workdir)
    }))
  };
}
function wasStopped(tests) {
  const statuses = new Set(tests.map(({ status }) => status));
  return !statuses.has("failed") && !statuses.has("passed");
}
function jestReport(json) {
  const files = parseJsonAs(JestReport, json)?.testResults;
  if (!files) return null;
  return {
    tests: files.flatMap(
      ({ name: file, assertionResults }) => assertionResults.map((test) => {
        const { ancestorTitles, title, status, failureMessages, invocations } = test;
        const name = [...ancestorTitles.filter(Boolean), title].join(" > ");
        const wasRetried = status === "passed" && (invocations > 1 || failureMessages.length > 0);
        if (status !== "failed" && !wasRetried)
          return { file, name, status: status === "passed" ? status : "skipped", failure: null };
        const failure = failureMessages.join("\n");
        return { file, name, status: "failed", ...wasRetried && { flaky: true }, failure };
      })
    ),
    unloaded: files.filter(({ status, assertionResults }) => status === "failed" && wasStopped(assertionResults)).map(({ name, message }) => ({ file: name, message }))
  };
}

// packages/test-environment/src/ecosystems/node/runners/tools.ts
var GLOB_MAGIC = /[[\]{}()*?!\\]/g;
var OLD_MOCHA = /^[\^~=v ]*[0-5](\.[\w.*-]+)?$/;
function pathWord(file) {
  return shellWord(file.startsWith("-") ? `./${file}` : file);
}
function nodeTestWord(file) {
  const glob = file.replace(GLOB_MAGIC, "?");
  const word = (name) => (name.startsWith("-") ? '"$PWD"/' : "") + shellWord(name);
  if (glob === file) return word(file);
  return `"$(node -v | grep -q '^v20' && printf %s ${word(file)} || printf %s ${word(glob)})"`;
}
var TOOLS2 = {
  jest: {
    once: ["--watchAll=false"],
    reporting: (folder) => [
      ...["--reporters=default", "--ci", "--coverage=false", "--bail=0", "--watchman=false"],
      ...["--json", `--outputFile=${folder}/report.json`]
    ],
    select: (files) => ["--runTestsByPath", ...files.map(pathWord)]
  },
  vitest: {
    once: ["run"],
    reporting: (folder) => [
      ...["--no-coverage", "--bail=0", "--reporter=default", "--reporter=json"],
      `--outputFile.json=${folder}/report.json`
    ],
    // Its filter is a substring, whatever the case.
    select: (files, others) => [
      ...others.filter((other) => files.some((file) => other.toLowerCase().includes(file.toLowerCase()))).map((other) => shellWord(`--exclude=${other.replace(GLOB_MAGIC, "\\$&")}`)),
      ...files.map(pathWord)
    ]
  },
  mocha: {
    once: [],
    reporter: embedded["node-mocha-reporter.cjs"],
    reporting: (folder, { needs }) => [
      ...OLD_MOCHA.test(needs.get("mocha") ?? "") ? [] : ["--no-bail", "--no-watch", "--no-parallel"],
      `--reporter=${folder}/reporter.cjs`
    ],
    select: (files) => files.map(pathWord)
  },
  jasmine: {
    once: [],
    reporter: embedded["node-jasmine-reporter.cjs"],
    reporting: (folder) => ["--random=false", `--reporter=${folder}/reporter.cjs`],
    // It takes globs.
    select: (files) => files.map((file) => pathWord(file.replace(GLOB_MAGIC, "?")))
  },
  "node:test": {
    once: ["--test"],
    reporter: embedded["node-test-reporter.cjs"],
    reporting: (folder) => [
      ...["--test-reporter=spec", "--test-reporter-destination=stdout"],
      `--test-reporter=${folder}/reporter.cjs`,
      `--test-reporter-destination=${folder}/report.json`
    ],
    select: (files) => files.map(nodeTestWord)
  }
};

// packages/test-environment/src/ecosystems/node/runners/tool-runner.ts
async function toolRunner(project, launcher, invocation, { hasSuite, claims }) {
  const { dir, testFiles } = launcher.owner;
  const { tool: name, before, env, program, options, patterns } = invocation;
  const [binary = ""] = program;
  const tool = TOOLS2[name];
  const compiled = await compiledNames(project, dir, invocation);
  const local = (file) => relativePath(dir, compiled(file));
  function callOf2(files, reporting) {
    const isBare = name === "node:test" && program.join() === "node" && options.length === 0;
    if (isBare && reporting.length > 0 && files?.length === 1)
      return ["node", ...reporting, ...files.map((file) => shellWord(`./${local(file)}`))];
    const others = testFiles.filter((file) => !files?.includes(file));
    const selection = files ? tool.select(files.map(local), others.map(local)) : patterns;
    return [...program, ...tool.once, ...options, ...reporting, ...selection];
  }
  return {
    name,
    dir,
    hasSuite,
    canRun: (file) => isNodeTest(file) && holds(dir, file) && claims(file),
    command(files) {
      const commands = [...before, { env, words: callOf2(files, []), tail: [] }];
      return scriptIn(dir, commands.map((each) => typedCommand(each, launcher)).join(" && "));
    },
    async problem(box, signal) {
      if (binary === "node" && name === "node:test") return null;
      const isWrapper = program.at(-1) === "test";
      const words = isWrapper ? program.slice(0, -1) : program;
      const version = [...words, name === "jasmine" ? "version" : "--version"].join(" ");
      const commands = [...plugAndPlay(box, launcher.manager, binary), version];
      const ran = await runInPackage(box, dir, commands, { timeoutMs: START_TIMEOUT_MS, signal });
      if (ran.exitCode === 0 || ran.exitCode === 1 && isWrapper) return null;
      const cause = failureText(ran.output, box.workdir).slice(0, 500);
      return `${binary} does not start in ${dir || "the top folder"}: ${cause}
Install the project's dependencies first, or set setup-command.`;
    },
    async run(box, request) {
      const { files } = request;
      const folder = `.bugbot/${randomUUID4()}`;
      const absolute = files?.map((file2) => path33.join(box.workdir, compiled(file2)));
      await box.write(`${folder}/files.json`, JSON.stringify(absolute ?? null));
      if (tool.reporter) await box.write(`${folder}/reporter.cjs`, tool.reporter);
      const reporting = tool.reporting(path33.join(box.home, folder), launcher.owner);
      const commands = [
        ...preparation(box, dir, before),
        ...env.map((assignment) => `export ${assignment}`),
        ...plugAndPlay(box, launcher.manager, binary),
        ...await installNodeProbe(box, folder, request, name),
        callOf2(files, reporting.map(shellWord)).join(" ")
      ];
      const ran = await runInPackage(box, dir, commands, request);
      const sources = new Map([...testFiles, ...files ?? []].map((at) => [compiled(at), at]));
      const sourceOf2 = (printed) => {
        const file2 = inCheckout(box.workdir, printed);
        return sources.get(file2) ?? file2;
      };
      const report = readReport(await box.read(`${folder}/report.json`), box.workdir, sourceOf2);
      const tests = report?.tests ?? null;
      const thrown = await readProbe(box, folder, { request, output: ran.output, tests, sourceOf: sourceOf2 });
      if (report) return { ...ran, ...report, thrown };
      if (ran.timedOut || ran.exitCode === 0) return { ...ran, tests: null, unloaded: [], thrown };
      const file = files?.length === 1 ? files[0] ?? null : null;
      const message = failureText(ran.output, box.workdir);
      return { ...ran, tests: [], unloaded: [{ file, message }], thrown };
    }
  };
}

// packages/test-environment/src/ecosystems/node/runners/node-runners.ts
async function nodeRunners(project) {
  const packages = await testedPackages(project);
  const suites = [];
  const runners = [];
  for (const owner of packages) {
    const { dir, testFiles } = owner;
    const script = readTestScript(owner, packages.length > 1);
    const { scripted, delegates, steps } = script;
    const isOpaque = script.isOpaque && (dir === "" || testFiles.length > 0);
    const launcher = { owner, manager: await packageManagerOf(project, dir) };
    for (const { kind, call: call2 } of scriptsByKind(owner)) {
      if (scripted.some((invocation) => isSameCall(invocation, call2))) continue;
      const claims = (file) => kind.test(pathFrom(dir, file));
      runners.push(await toolRunner(project, launcher, call2, { hasSuite: false, claims }));
    }
    const isRunAbove = (invocation) => suites.some(
      (suite) => reaches(suite, owner) && (!invocation || suite.invocation.tool === invocation.tool)
    );
    if (isOpaque) runners.push(scriptRunner(launcher, steps));
    const hasOwnTool = steps.some(takesFiles) || script.needsOtherRuntime && !owner.dependency;
    if (isOpaque && hasOwnTool) continue;
    if (scripted.length === 0 && !owner.config && isRunAbove()) continue;
    const invocations = scripted.length > 0 ? scripted : [plainInvocation(toolOf(owner, packages), script.pretest)];
    for (const invocation of invocations) {
      const hasTests2 = scripted.length > 0 ? testFiles.length > 0 || dir === "" && (!!owner.config || invocation.patterns.length > 0) : !isOpaque && !(delegates && owner.config) && await isUsed(project, owner, invocation);
      const hasSuite = hasTests2 && !isRunAbove(invocation);
      if (hasSuite) suites.push({ owner, invocation });
      const isLast = invocation === invocations.at(-1);
      const claimed = isLast || !invocation.patterns.length ? [""] : starts(dir, invocation);
      const claims = (file) => claimed.some((start) => file.startsWith(start));
      runners.push(await toolRunner(project, launcher, invocation, { hasSuite, claims }));
    }
  }
  return runners.toSorted((a, b) => b.dir.length - a.dir.length);
}
function isSameCall(a, b) {
  const text3 = ({ program, options, patterns }) => [program, options, patterns].join();
  return text3(a) === text3(b);
}
function toolOf({ dir, config }, packages) {
  const nearest2 = packages.findLast((other) => other.dependency && holds(other.dir, dir));
  return config?.tool ?? nearest2?.dependency ?? "node:test";
}
async function isUsed(project, owner, { tool }) {
  if (tool !== "node:test") return owner.ownTestFiles.length > 0;
  const texts = await Promise.all(owner.ownTestFiles.slice(0, 5).map((file) => project.read(file)));
  return texts.some((text3) => text3?.includes("node:test"));
}
function starts(dir, { patterns }) {
  return patterns.map(
    (word) => path34.posix.join("/", dir, withoutQuotes(word).replace(/[*?{[($].*/, "")).slice(1)
  );
}
function reaches({ owner, invocation }, inner) {
  if (owner === inner || !holds(owner.dir, inner.dir)) return false;
  if (invocation.patterns.length > 0)
    return starts(owner.dir, invocation).some((start) => `${inner.dir}/`.startsWith(start));
  const config = owner.config?.text ?? "";
  const [top = ""] = relativePath(owner.dir, inner.dir).split("/");
  const isNarrowed = /\b(roots|rootDir|testMatch|testRegex|include|exclude|projects|testPathIgnorePatterns)['"]?\s*:/.test(
    config
  );
  if (!isNarrowed) return invocation.tool !== "mocha";
  return config.includes(`${top}/`) && !/exclude|IgnorePatterns/.test(config);
}

// packages/test-environment/src/ecosystems/node/node.ts
var CACHES = [".vite", ".vite-temp", ".vitest", ".cache", ".tmp"];
var CACHE_OF = { astro: ".astro", "vue-tsc": ".vue-global-types", wrangler: ".mf" };
var node = {
  name: "node",
  sources: /\.([cm]?[jt]sx?|vue|svelte|astro)$/,
  testFiles: NODE_TESTS,
  testSupport: /(^|\/)((jest|vitest)[.-][^/]*|\.mocharc[^/]*|setupTests\.[^/]*|tsconfig\.(spec|test)\.json)$/,
  roots: (project) => withoutMembers(
    project,
    foldersWith(project, /^package\.json$/),
    NODE_LOCKFILES,
    async (dir) => project.files.includes(path35.join(dir, "pnpm-workspace.yaml")) || "workspaces" in (await readPackage(project, dir)).manifest
  ),
  runners: nodeRunners,
  dependencies: nodePlan,
  folderUse({ source, target: target2 }) {
    if (path35.basename(target2) === ".yarn") return "split";
    if (/(^|\/)\.yarn\/(cache|unplugged)$/.test(target2)) return { caches: [] };
    if (path35.basename(target2) !== "node_modules") return null;
    const others = Object.entries(CACHE_OF).filter(([name]) => existsSync5(path35.join(source, name)));
    return { caches: [...CACHES, ...others.map(([, cache]) => cache)] };
  },
  variables: ({ isSetUp }) => Promise.resolve({
    env: {
      // Keeps Plug'n'Play's archives in the checkout, where its relative paths hold.
      YARN_ENABLE_GLOBAL_CACHE: "false",
      // Yarn would otherwise keep a second copy of each archive under HOME.
      YARN_ENABLE_MIRROR: "false",
      npm_config_update_notifier: "false",
      // npx would otherwise retry for a minute before it says that a tool is missing.
      ...!isSetUp && { npm_config_fetch_retries: "0" }
    }
  }),
  build: detectNodeBuild,
  checks: nodeChecks,
  formatters: nodeFormatters,
  ci: nodeCi
};

// packages/test-environment/src/ecosystems/php/composer-plan.ts
import { existsSync as existsSync6 } from "node:fs";
import path37 from "node:path";

// packages/test-environment/src/ecosystems/php/composer-project.ts
import path36 from "node:path";

// packages/test-environment/src/ecosystems/test-folders.ts
var TEST_FOLDERS = [
  /(^|\/)(tests?|__tests__|specs?|e2e|[^/]*\.(Unit|Integration)?Tests?)\//i,
  /(^|\/)(__mocks__|__snapshots__|__fixtures__|testdata|test[-_]?(utils|helpers|support))\//i,
  // Source sets such as `integrationTest` and `testFixtures`, and saved failures of property tests.
  /(^|\/)(src\/([a-z]\w*Test|test[A-Z]\w*)|proptest-regressions)\//
];
function isInTestFolder(file) {
  return TEST_FOLDERS.some((folder) => folder.test(file));
}

// packages/test-environment/src/ecosystems/php/composer-project.ts
function part(schema) {
  return fallback(optional(schema), void 0);
}
var Packages = part(record(string(), unknown()));
var Autoload = part(object({ classmap: part(array(string())) }));
var ComposerJsonSchema = object({
  require: Packages,
  "require-dev": Packages,
  autoload: Autoload,
  "autoload-dev": Autoload,
  scripts: Packages,
  config: part(
    object({
      "vendor-dir": part(string()),
      "bin-dir": part(string()),
      "classmap-authoritative": part(boolean()),
      platform: part(object({ php: part(string()) }))
    })
  )
});
var CONFIGURATIONS = ["phpunit.xml", "phpunit.dist.xml", "phpunit.xml.dist"];
async function readComposerProject(project, dir) {
  const manifest = parseJsonAs(ComposerJsonSchema, await project.read(path36.join(dir, "composer.json"))) ?? {};
  const vendor = inside(manifest.config?.["vendor-dir"]) ?? "vendor";
  return {
    dir,
    manifest,
    vendor,
    bin: inside(manifest.config?.["bin-dir"]) ?? `${vendor}/bin`,
    has: (file) => project.files.includes(path36.join(dir, file)),
    requires: (name) => name in { ...manifest.require, ...manifest["require-dev"] }
  };
}
function composerFolders(project) {
  const dirs = foldersWith(project, /^composer\.json$/).filter((dir) => !isInTestFolder(`${dir}/`));
  return withoutMembers(
    project,
    dirs,
    ["composer.lock"],
    (dir) => Promise.resolve(configurationIn(project, dir) !== null)
  );
}
function configurationIn({ files }, dir, folder = "") {
  const names2 = CONFIGURATIONS.map((name) => path36.join(folder, name));
  return names2.find((name) => files.includes(path36.join(dir, name))) ?? null;
}
function inside(folder) {
  const normal = path36.posix.join(folder ?? ".", ".").replace(/\/$/, "");
  return /^(\.\.?(\/|$)|[/~$]|$)|[{]/.test(normal) ? null : normal;
}

// packages/test-environment/src/ecosystems/php/composer-plan.ts
var Packages2 = array(
  object({
    name: string(),
    version: string(),
    source: nullish(object({ reference: nullish(string()) }))
  })
);
var Lock = object({ packages: Packages2, "packages-dev": optional(Packages2, []) });
var Installed = object({ packages: Packages2, dev: optional(boolean(), true) });
var INSTALL = "composer install --no-interaction --no-progress";
var DUMP = "composer dump-autoload --no-interaction --no-scripts";
var WRITTEN = /* @__PURE__ */ new Set(["composer", "bin", "pestphp"]);
async function composerPlan(sources, dir) {
  const project = await readComposerProject(sources.project, dir);
  if (!project.has("composer.json")) return { steps: [] };
  const autoloader = `${project.vendor}/autoload.php`;
  const step2 = (stage, script) => ({ dir, stage, script });
  const warm = warmScripts(project).map((script) => step2("warm", script));
  if (project.has(autoloader)) return { steps: warm };
  if (await vendorFits(sources, project)) {
    const folders = [project.vendor, ...holds(project.vendor, project.bin) ? [] : [project.bin]];
    const borrowed = folders.map((folder) => path37.join(dir, folder)).filter((folder) => existsSync6(path37.join(sources.root, folder))).filter((folder) => !sources.project.files.some((file) => holds(folder, file)));
    if (borrowed.includes(path37.join(dir, project.vendor))) return { borrowed, steps: warm };
  }
  const steps = [
    // Most tests do without an extension that some package asks for.
    step2("install", `${INSTALL} || ${INSTALL} '--ignore-platform-req=ext-*'`),
    // With the project's own classes alone, the machine's PHPUnit can still run many tests.
    step2("warm", `[ -f ${shellWord(autoloader)} ] || ${DUMP} --no-plugins`)
  ];
  return { steps: [...steps, ...warm] };
}
function warmScripts(project) {
  const bridge = shellWord(`${project.bin}/simple-phpunit`);
  const usesBridge = project.requires("symfony/phpunit-bridge") && !project.requires("phpunit/phpunit");
  const needsKey = project.has("artisan") && project.has(".env.example") && !project.has(".env");
  return [
    // The bridge downloads PHPUnit when it first runs.
    ...usesBridge ? [`php ${bridge} install`] : [],
    // Laravel serves no request without APP_KEY, and the user's own .env never comes along.
    ...needsKey ? ["[ -f .env ] || { cp .env.example .env; php artisan key:generate; }"] : []
  ];
}
async function vendorFits(sources, project) {
  const at = (file) => path37.join(project.dir, file);
  const record2 = await readUserFile(sources, at(`${project.vendor}/composer/installed.json`));
  const installed = parseJsonAs(Installed, record2);
  if (!installed?.dev || !await matchesBase(sources, [at("composer.json")])) return false;
  const lock = parseJsonAs(Lock, await sources.project.read(at("composer.lock")));
  if (!lock) return true;
  const id = ({ name, version, source }) => `${name} ${version} ${source?.reference ?? ""}`;
  const present = new Set(installed.packages.map(id));
  return [...lock.packages, ...lock["packages-dev"]].every((each) => present.has(id(each)));
}
function vendorUse({ source }) {
  const isVendor = (folder) => existsSync6(path37.join(folder, "composer/autoload_real.php"));
  if (isVendor(source)) return "split";
  return isVendor(path37.dirname(source)) && !WRITTEN.has(path37.basename(source)) ? { caches: [] } : null;
}
async function autoloaderBuild(sources, dirs) {
  const commands = [];
  for (const dir of dirs) {
    const project = await readComposerProject(sources.project, dir);
    const { manifest, vendor } = project;
    const loader = await readUserFile(
      sources,
      path37.join(dir, vendor, "composer/autoload_real.php")
    );
    const hasMap = [manifest.autoload, manifest["autoload-dev"]].some((each) => each?.classmap?.length) || manifest.config?.["classmap-authoritative"] === true || loader?.includes("setClassMapAuthoritative(true)") === true;
    if (!hasMap || project.has(`${vendor}/autoload.php`)) continue;
    const canDump = `[ -f ${shellWord(`${vendor}/autoload.php`)} ] && command -v composer >/dev/null`;
    commands.push(scriptIn(dir, `if ${canDump}; then ${DUMP}; fi`));
  }
  return commands.length > 0 ? { command: commands.join(" && "), outputs: [] } : null;
}

// packages/test-environment/src/ecosystems/php/composer-scripts.ts
var CALL = /^(?:@?composer|(?:php )?composer\.phar) +(?:-\S+ +)*(?:run(?:-script)? +)?(?:-\S+ +)*([\w:.-]+)(.*)$/;
var REFERENCE = /^@([\w:.-]+)(.*)$/;
var COMPOSERS_OWN = /(^| )(--no-interaction|-n|--(no-)?ansi|--timeout[= ]\d+|--)(?= |$)/g;
var TOOLS3 = /^((?:\w+=\S* +)*)((?:simple-)?phpunit|pest|paratest|phpstan|psalm|phpcs|phpcbf|pint|php-cs-fixer|ecs|rector|parallel-lint)(?= |$)/;
var Script2 = union([string(), array(string())]);
var MAX_DEPTH2 = 10;
function expandComposerCall(project, command) {
  const [, name = "", rest = ""] = CALL.exec(command.trim()) ?? [];
  return expand2(project, name, rest.replace(COMPOSERS_OWN, ""), 0);
}
function expand2(project, name, rest, depth) {
  const script = project.manifest.scripts?.[name];
  if (!is(Script2, script) || depth > MAX_DEPTH2) return null;
  const commands = [];
  let variables = "";
  for (const line of [script].flat().map((each) => each.trim())) {
    if (line === "Composer\\Config::disableProcessTimeout") continue;
    if (/^[\w\\]+::\w+$/.test(line)) return null;
    if (line.startsWith("@putenv ")) {
      variables += `${line.slice("@putenv ".length)} `;
      continue;
    }
    const call2 = withArguments(line, rest).replace(/(^|&& *)@(php|composer) /g, "$1$2 ");
    const [, inner, innerRest = ""] = REFERENCE.exec(call2) ?? CALL.exec(call2) ?? [];
    const isScript = inner !== void 0 && (call2.startsWith("@") || isDefined(project, inner));
    const steps = isScript ? expand2(project, inner, innerRest.replace(COMPOSERS_OWN, ""), depth + 1) : splitAtAnd(call2).map(
      (step2) => step2.replace(TOOLS3, (_, set2, tool) => `${set2}${project.bin}/${tool}`)
    );
    if (steps === null) return null;
    commands.push(...steps.map((step2) => variables + step2));
  }
  return commands;
}
function isDefined({ manifest }, name) {
  return Object.hasOwn(manifest.scripts ?? {}, name);
}
function withArguments(line, rest) {
  if (line.includes("@no_additional_args")) return line.replace(/ *@no_additional_args/, "");
  return line.includes("@additional_args") ? line.split(" @additional_args").join(rest) : line + rest;
}
function splitAtAnd(line) {
  return /["'(`]|\bcd /.test(line) ? [line] : line.split("&&").map((step2) => step2.trim());
}

// packages/test-environment/src/ecosystems/php/php-runners.ts
import { randomUUID as randomUUID5 } from "node:crypto";
import path38 from "node:path";

// packages/test-environment/src/runners/test-log.ts
var readEntry = jsonLineReader(
  variant("kind", [
    // What runs from here on: a test, a file that loads, or neither.
    object({ kind: literal("running"), ...duringFields }),
    object({ kind: literal("result"), ...resultFields, failure: TextOrNull }),
    object({ kind: literal("unloaded"), file: TextOrNull, message: string() }),
    object({
      kind: literal("thrown"),
      ...thrownFields,
      // From a test's own process, whose start PHPUnit reports only once it has ended.
      isEarly: optional(boolean(), false)
    })
  ])
);
function readTestLog(log, result, { watch }, workdir) {
  if (log === null) return { ...result, tests: null, unloaded: [], thrown: null };
  const tests = /* @__PURE__ */ new Map();
  const unfinished = /* @__PURE__ */ new Map();
  const unloaded = [];
  const thrown = [];
  const early = [];
  let during = { file: null, name: null };
  const settle = ({ file, name, status, failure: failure2 }) => {
    const key = keyOf(file, name);
    const ranAgain = unfinished.delete(key);
    const known = tests.get(key);
    const earlier = known?.status ?? "passed";
    if (known && ranAgain && earlier === "failed" && status === "passed") known.flaky = true;
    if (earlier === "failed" || earlier === "skipped" && status === "passed") return;
    tests.set(key, { file, name, status, failure: failure2 && failureText(failure2, workdir) });
  };
  for (const entry of log.split("\n").map(readEntry)) {
    if (entry?.kind === "running") {
      const { file, name } = entry;
      during = { file, name };
      if (name === null) continue;
      unfinished.set(keyOf(file, name), { file, name });
      for (const each of early.splice(0)) each.during = during;
    } else if (entry?.kind === "result") {
      settle(entry);
    } else if (entry?.kind === "unloaded") {
      unloaded.push({ file: entry.file, message: failureText(entry.message, workdir) });
    } else if (entry) {
      const each = { during, types: entry.types, message: entry.message, frames: entry.frames };
      thrown.push(each);
      if (entry.isEarly && during.name === null) early.push(each);
    }
  }
  const failure = `The process ended during this test.
${result.output}`;
  for (const test of unfinished.values()) settle({ ...test, status: "failed", failure });
  const run = { ...result, tests: [...tests.values()], unloaded };
  return explainEarlyEnd({ ...run, thrown: watch.length > 0 ? thrown : null }, workdir);
}
function keyOf(file, name) {
  return JSON.stringify([file, name]);
}

// packages/test-environment/src/ecosystems/php/php-runners.ts
var FOREIGN = /(^|\/)(node_modules|vendor|third_party|testdata|[Ff]ixtures|stubs)\//;
var CONFIGURATION = /^phpunit(\.dist)?\.xml(\.dist)?$/;
var SCRIPTS2 = ["run", "instrument", "bootstrap", "listener", "tracer", "probe"];
async function phpRunners(files) {
  const composers = await composerFolders(files);
  const configured = foldersWith(files, CONFIGURATION).filter((dir) => !composers.some((root) => holds(root, dir))).map((dir) => /(^|\/)tests?$/i.test(dir) ? folderOf(dir) : dir);
  const roots2 = /* @__PURE__ */ new Set([...composers, ...configured]);
  const rootOf = (file) => nearestOf(roots2, file);
  const sources = files.files.filter((file) => file.endsWith(".php") && !FOREIGN.test(file));
  const runners = [...new Set(sources.map(rootOf))].map(async (dir) => {
    const takes = (file) => /Tests?\.php$/.test(file) && holds(dir, file) && rootOf(file) === dir;
    const tests = sources.filter(takes).map((file) => pathFrom(dir, file));
    if (!roots2.has(dir) && tests.length === 0) return [];
    return [await phpunitRunner(files, dir, tests, takes)];
  });
  return (await Promise.all(runners)).flat();
}
async function phpunitRunner(tracked, dir, tests, canRun) {
  const project = await readComposerProject(tracked, dir);
  const { named: named2, bootstrap } = scriptOptions(project);
  const folders = [named2 ?? "", "", "tests", "test"];
  const found2 = folders.map((folder) => configurationIn(tracked, dir, folder));
  const configuration = [named2, ...found2].find((file) => file && project.has(file)) ?? null;
  const xml = configuration && await tracked.read(path38.join(dir, configuration));
  const suite = /<testsuite\b/.test(xml ?? "") ? [] : [...new Set(tests.map(testFolder))];
  const name = project.requires("pestphp/pest") || project.has("tests/Pest.php") ? "pest" : "phpunit";
  let start;
  function pathsOf(files) {
    const paths = files?.map((file) => pathFrom(dir, file)) ?? suite;
    return paths.length > 0 ? paths : [null];
  }
  function launchers() {
    const own = (program) => [pathFrom("", `${project.bin}/${program}`)];
    if (name === "pest") return [own("pest")];
    if (!project.has("composer.json")) return [["phpunit"]];
    return [own("phpunit"), own("simple-phpunit"), ["phpunit"]];
  }
  async function startIn(box, signal) {
    if (start) return start;
    let cause = "";
    for (const launcher of launchers()) {
      const { exitCode, output } = await tryStart(box, dir, [...launcher, "--version"], signal);
      const hasListeners = /PHPUnit\s+\d\./.test(failureText(output, box.workdir));
      if (exitCode === 0) return start = { launcher, hasListeners, problem: null };
      cause += output;
      if (exitCode !== 127) break;
    }
    const problem = `${name} does not start${dir && ` in ${dir}`}. Put Composer and the PHP that the project asks for on PATH and ${name} in its require-dev, install its packages with setup-command, or set test-file-command.
${failureText(cause, box.workdir)}`;
    return { launcher: launchers()[0], hasListeners: false, problem };
  }
  return {
    name,
    dir,
    hasSuite: tests.length > 0,
    canRun,
    command(files) {
      const isDefault = configuration === null || CONFIGURATION.test(configuration);
      const words = [
        ...start?.launcher ?? launchers()[0],
        ...isDefault ? [] : ["--configuration", configuration],
        ...bootstrap === null ? [] : ["--bootstrap", bootstrap]
      ];
      const calls = pathsOf(files).map((each) => shellWords(each ? [...words, each] : words));
      return scriptIn(dir, calls.join(" && "));
    },
    problem: async (box, signal) => (await startIn(box, signal)).problem,
    async run(box, request) {
      const { files, watch, timeoutMs, signal } = request;
      const { launcher, hasListeners } = await startIn(box, signal);
      const folder = `php-${randomUUID5()}`;
      for (const part2 of SCRIPTS2)
        await box.write(`${folder}/php-${part2}.php`, embedded[`php-${part2}.php`]);
      const settings = {
        ...{ launcher, hasListeners, configuration, bootstrap, watch, root: box.workdir },
        vendor: path38.join(dir, project.vendor),
        paths: pathsOf(files)
      };
      await box.write(`${folder}/settings.json`, JSON.stringify(settings));
      const log = await box.write(`${folder}/log.jsonl`, "");
      const script = path38.join(path38.dirname(log), "php-run.php");
      const call2 = { program: "php", cwd: dir, signal };
      const result = await box.run({ ...call2, args: [script], timeoutMs });
      await box.run({ ...call2, args: [script, "restore"], timeoutMs: START_TIMEOUT_MS });
      return readTestLog(await box.read(`${folder}/log.jsonl`), result, request, box.workdir);
    }
  };
}
function scriptOptions(project) {
  const call2 = ["test", "tests", "phpunit", "test:unit"].flatMap((name) => expandComposerCall(project, `composer ${name}`) ?? []).map((command) => /(?:^|[ /])(?:phpunit|pest)( .*|$)/.exec(command)?.[1]).find((words) => words !== void 0);
  const option = (flag) => {
    const found2 = new RegExp(` (?:${flag})[= ]+(?:"([^"]+)"|'([^']+)'|(\\S+))`).exec(call2 ?? "");
    const value = found2?.[1] ?? found2?.[2] ?? found2?.[3];
    return value === void 0 ? null : path38.posix.normalize(value);
  };
  return { named: option("-c|--configuration"), bootstrap: option("--bootstrap") };
}
function testFolder(file) {
  return /^(.*?\/)??tests?(?=\/)/i.exec(file)?.[0] ?? file;
}

// packages/test-environment/src/ecosystems/php/php-tools.ts
var TOOLS4 = [
  {
    program: "phpstan",
    packages: /phpstan(?!\/phpdoc-parser)|larastan/,
    configurations: ["phpstan.neon", "phpstan.neon.dist", "phpstan.dist.neon"],
    check: "analyse --no-progress --error-format=raw --memory-limit=-1"
  },
  {
    program: "psalm",
    packages: /^vimeo\/psalm$|^psalm\/plugin-/,
    configurations: ["psalm.xml", "psalm.xml.dist", "psalm.dist.xml"],
    check: "--no-progress --no-cache --output-format=emacs"
  },
  {
    program: "phpcs",
    packages: /codesniffer|coding-standard|phpcs|wpcs|^drupal\/coder$/,
    configurations: [".phpcs.xml", "phpcs.xml", ".phpcs.xml.dist", "phpcs.xml.dist"],
    check: "-q --no-cache --no-colors --report=emacs",
    // It exits with 1 or 2 where it changed a file, or left a fault that it cannot fix.
    formatter: {
      program: "phpcbf",
      command: (call2, files) => `{ ${call2} -q ${files} || [ $? -le 2 ]; }`
    }
  },
  {
    program: "pint",
    packages: /^laravel\/pint$/,
    configurations: [],
    check: "--test",
    formatter: { program: "pint", command: (call2, files) => `${call2} ${files}` }
  },
  {
    program: "php-cs-fixer",
    packages: /php-cs-fixer/,
    configurations: [".php-cs-fixer.php", ".php-cs-fixer.dist.php"],
    check: "fix --dry-run --using-cache=no --show-progress=none",
    formatter: {
      program: "php-cs-fixer",
      command: (call2, files) => `${call2} fix --using-cache=no --path-mode=intersection ${files}`
    }
  }
];
async function phpChecks(files, dir) {
  const used = toolsOf(await readComposerProject(files, dir));
  return used.map(({ program, check: check2, bin }) => `${bin(program)} ${check2}`);
}
async function phpFormatters(files, dir) {
  return toolsOf(await readComposerProject(files, dir)).flatMap(({ formatter, bin }) => {
    if (!formatter) return [];
    const command = (paths) => formatter.command(
      bin(formatter.program),
      paths.map((file) => shellWord(pathFrom("", file))).join(" ")
    );
    return [{ name: formatter.program, files: /(?<!\.blade)\.php$/, command }];
  });
}
function toolsOf(project) {
  const required = Object.keys({ ...project.manifest.require, ...project.manifest["require-dev"] });
  return TOOLS4.flatMap((tool) => {
    const isInstalled = required.some((name) => tool.packages.test(name));
    const { configurations } = tool;
    if (!(configurations.length > 0 ? configurations.some(project.has) : isInstalled)) return [];
    const bin = (name) => isInstalled ? shellWord(`${project.bin}/${name}`) : name;
    return [{ ...tool, bin }];
  });
}

// packages/test-environment/src/ecosystems/php/php.ts
var php = {
  name: "php",
  sources: /\.(php|phtml)$/,
  testFiles: /[a-z\d](Tests?|IT|Spec)\.php$|(^|\/)[Tt]ests?\/.*\wTest\.php$/,
  testSupport: /(^|\/)phpunit[^/]*\.xml(\.dist)?$/,
  roots: composerFolders,
  runners: phpRunners,
  dependencies: composerPlan,
  folderUse: vendorUse,
  // As root, Composer otherwise leaves out the plugins, and Pest needs its own.
  variables: ({ dirs }) => Promise.resolve(dirs.length > 0 ? { env: { COMPOSER_ALLOW_SUPERUSER: "1" } } : {}),
  build: autoloaderBuild,
  checks: phpChecks,
  formatters: phpFormatters,
  ci: {
    installs: /^(composer|(php )?composer\.phar) (i|install|update|require|config)( |$)/,
    tests: /^(php (-d ?\S+ )*)?(\S*\/)?((simple-)?phpunit|pest|paratest|artisan test)( |$)/,
    checks: /^(php (-d ?\S+ )*)?(\S*\/)?((phpstan|psalm|phpcs|parallel-lint)( |$)|pint .*--test|php-cs-fixer (check|.*--dry-run))/,
    expand: async (project, dir, command) => expandComposerCall(await readComposerProject(project, dir), command),
    toolchainAction: /\/setup-php@/,
    toolchainSteps: toolchainSteps2
  }
};
async function toolchainSteps2(project) {
  const [dir = ""] = await composerFolders(project);
  const { manifest } = await readComposerProject(project, dir);
  const wanted2 = [
    await project.read(".php-version"),
    manifest.config?.platform?.php,
    manifest.require?.php
  ];
  const versions = wanted2.map((text3) => typeof text3 === "string" ? /\d+\.\d+/.exec(text3) : null);
  const version = versions.find(Boolean)?.[0] ?? "latest";
  return [
    { uses: "shivammathur/setup-php@v2", with: { "php-version": version, coverage: "none" } }
  ];
}

// packages/test-environment/src/ecosystems/python/manifests.ts
import path39 from "node:path";
var MANIFEST2 = /(^|\/)(pyproject\.toml|setup\.(py|cfg)|\.?pytest\.(ini|toml)|tox\.ini|Pipfile|requirements[^/]*\.txt)$/;
var IN_REQUIREMENTS_FOLDER = /(^|\/)requirements\/[^/]+\.(txt|in|pip)$/;
var TASK_FILE2 = /^(tox\.ini|noxfile\.py|tasks\.py|pyproject\.toml|lefthook\.yml)$/;
var SCRIPT4 = /^(scripts|bin)\/(run[-_])?(test|lint|format|check)[^/]*$/;
function manifestFolder(file) {
  const isInFolder = IN_REQUIREMENTS_FOLDER.test(file);
  if (!isInFolder && !MANIFEST2.test(file)) return null;
  const dir = isInFolder ? folderOf(folderOf(file)) : folderOf(file);
  return isInTestFolder(`${dir}/`) ? null : dir;
}
async function readText(project, dir, name) {
  const file = path39.posix.join(dir, name);
  const text3 = project.files.includes(file) ? await project.read(file) : null;
  return (text3 ?? "").replaceAll("\r\n", "\n");
}
function readIn(project, dir, names2) {
  const present = names2.filter((name) => project.files.includes(path39.posix.join(dir, name)));
  return Promise.all(present.map((name) => readText(project, dir, name)));
}
async function filesWhere(project, files, test) {
  const texts = await Promise.all(files.map((file) => readText(project, "", file)));
  return files.filter((_, at) => test(texts[at] ?? "")).sort((a, b) => a.length - b.length);
}
async function readTasks(project, dir) {
  const scripts = project.files.filter(
    (file) => holds(dir, file) && SCRIPT4.test(dir ? file.slice(dir.length + 1) : file)
  );
  const own = await readIn(project, "", [...filesAtOrAbove(project, dir, TASK_FILE2), ...scripts]);
  return [await automationText(project, dir), ...own].join("\n").replaceAll("\r", "").replace(/^[ \t]*#.*/gm, "");
}
function parseToml(text3) {
  try {
    return parse2(text3);
  } catch {
    return {};
  }
}
var Table = record(string(), unknown());
function valueAt(value, ...keys) {
  return keys.reduce((table, key) => is(Table, table) ? table[key] : void 0, value);
}
function textAt(value, ...keys) {
  const found2 = valueAt(value, ...keys);
  return typeof found2 === "string" ? found2 : void 0;
}
function listAt(value, ...keys) {
  const found2 = valueAt(value, ...keys);
  return Array.isArray(found2) ? found2 : [];
}
function textsAt(value, ...keys) {
  return listAt(value, ...keys).filter((each) => typeof each === "string");
}
function entriesAt(value, ...keys) {
  const found2 = valueAt(value, ...keys);
  return is(Table, found2) ? Object.entries(found2) : [];
}
function iniSection(text3, name) {
  const section = text3.split(/^(?=\[)/m).find((part2) => part2.startsWith(`[${name}]`)) ?? "";
  const entries2 = section.replace(/(^|[ \t])#.*/gm, "").matchAll(/^([\w.-]+)[ \t]*[=:](.*(?:\n(?:[ \t].*)?$)*)/gm);
  return new Map(
    [...entries2].map(([, key = "", value = ""]) => [
      key,
      value.split("\n").flatMap((line) => line.trim() || [])
    ])
  );
}

// packages/test-environment/src/ecosystems/python/requirements-file.ts
import path40 from "node:path";
var INCLUDE = /^(-r|--requirement|-c|--constraint)[\s=]*(["']?)(.+)\2$/;
var EDITABLE = /^(-e|--editable)\b/;
async function readRequirements(project, dir, file, seen = /* @__PURE__ */ new Set()) {
  if (seen.has(file)) return merge([]);
  seen.add(file);
  const text3 = await project.read(path40.posix.join(dir, file));
  if (text3 === null || text3.includes("\0")) return merge([{ packages: [`-r "\${PWD}/${file}"`] }]);
  const parts = [];
  for (const line of logicalLines(text3)) {
    const [, flag, , name] = INCLUDE.exec(line) ?? [];
    if (flag === void 0 || name === void 0 || name.includes("://")) {
      const isOption = line.startsWith("-") && !EDITABLE.test(line) && flag === void 0;
      parts.push(isOption ? { options: [line] } : { packages: [line] });
      continue;
    }
    const included = path40.posix.join(path40.posix.dirname(file), name);
    const inner = await readRequirements(project, dir, included, seen);
    const constraints = [...inner.packages, ...inner.constraints];
    parts.push(/^--?c/.test(flag) ? { options: inner.options, constraints } : inner);
  }
  return merge(parts);
}
function logicalLines(text3) {
  return text3.replace(/^\s*#.*/gm, "").replace(/\\\r?\n/g, "").split("\n").flatMap((line) => line.replace(/\s#.*/s, "").trim().replace(/\s+/g, " ") || []);
}
function merge(parts) {
  const all = (key) => [...new Set(parts.flatMap((part2) => part2[key] ?? []))];
  return { packages: all("packages"), options: all("options"), constraints: all("constraints") };
}
function packageName(line) {
  const name = /^[a-z\d][\w.-]*(?=\s*($|[[(<>=!~;@]|--hash))/i.exec(line)?.[0];
  return name?.toLowerCase().replace(/[-_.]+/g, "-") ?? null;
}

// packages/test-environment/src/ecosystems/python/version-range.ts
var CLAUSE = /(===|[<>=!~]=|[<>^~=])?\s*v?(\d+(?:\.\d+)*)(\.[*x]|[\w.+]*)/g;
function versionNumbers(version) {
  return (/\d+(\.\d+)*/.exec(version)?.[0] ?? "").split(".").filter(Boolean).map(Number);
}
function compareVersions(a, b) {
  const differences = [...a, ...b].map((_, index) => (a[index] ?? 0) - (b[index] ?? 0));
  return differences.find((difference) => difference !== 0) ?? 0;
}
function pipClauses(range) {
  return [...range.matchAll(CLAUSE)].flatMap(([, operator = "=", digits = "", rest = ""]) => {
    const version = digits + rest.replace(/^\.x$/, ".*");
    if (operator !== "^" && operator !== "~")
      return `${operator === "=" ? "==" : operator}${version}`;
    const numbers = versionNumbers(digits);
    const firstNonZero = numbers.findIndex((number2) => number2 > 0);
    const fixed = operator === "~" ? 1 : firstNonZero < 0 ? Infinity : firstNonZero;
    const kept = numbers.slice(0, fixed + 1);
    const limit = kept.map((number2, index) => number2 + Number(index === kept.length - 1));
    return [`>=${version.replace(/\.\*$/, "")}`, `<${limit.join(".")}`];
  });
}
function satisfies(version, range) {
  return range.split(/\|\|?/).some((part2) => pipClauses(part2).every((clause) => meets(version, clause)));
}
function meets(version, clause) {
  const operator = /^\D+/.exec(clause)?.[0] ?? "";
  const wanted2 = versionNumbers(clause);
  const order = compareVersions(version, wanted2);
  const startsWith = (prefix) => prefix.every((number2, at) => number2 === version[at]);
  if (operator.startsWith("==")) return startsWith(wanted2);
  if (operator === "!=") return clause.endsWith("*") ? !startsWith(wanted2) : order !== 0;
  if (operator === "~=") return order >= 0 && startsWith(wanted2.slice(0, -1));
  return order === 0 ? operator.endsWith("=") : operator.startsWith(order < 0 ? "<" : ">");
}

// packages/test-environment/src/ecosystems/python/requirement-tables.ts
var PYPI = /^https?:\/\/pypi\.(python\.)?org\//;
function tableRequirements(table, ...keys) {
  return entriesAt(table, ...keys).filter(([name, entry]) => name !== "python" && valueAt(entry, "optional") !== true).map(([name, entry]) => {
    if (listAt(entry).length > 0) return name;
    return requirementLine(name, typeof entry === "string" ? { version: entry } : entry);
  });
}
function lockedPackages(lockfile, text3, groups) {
  if (lockfile === "Pipfile.lock") {
    const lock2 = parseJsonAs(unknown(), text3);
    const both = ["develop", "default"].flatMap((name) => entriesAt(lock2, name));
    return tableRequirements(Object.fromEntries(both));
  }
  const lock = parseToml(text3);
  const wanted2 = ["main", "default", ...groups];
  const lines = listAt(lock, "package").flatMap((entry) => {
    const name = textAt(entry, "name");
    const own = textsAt(entry, "groups");
    const isWanted = own.length === 0 || own.some((group) => wanted2.includes(group));
    if (name === void 0 || !isWanted || valueAt(entry, "optional") === true) return [];
    const keys = [name, `${name} ${textAt(entry, "version") ?? ""}`];
    const apart = keys.flatMap((key) => listAt(lock, "metadata", "files", key));
    const files = [...listAt(entry, "files"), ...apart];
    const hashes = files.flatMap((file) => textAt(file, "hash") ?? []);
    const fields = { ...Object.fromEntries(entriesAt(entry)), extras: [], hashes };
    return requirementLine(name, { ...fields, ...poetrySource(valueAt(entry, "source")) });
  });
  return [...new Set(lines)];
}
function poetrySource(source) {
  const [type, url] = [textAt(source, "type"), textAt(source, "url")];
  if (type === "directory" || type === "file") return { path: url };
  if (type === "url") return { url };
  if (type !== "git") return {};
  const subdirectory = textAt(source, "subdirectory");
  return { git: url, ref: textAt(source, "resolved_reference"), subdirectory };
}
function requirementLine(name, entry) {
  const first = (...keys) => keys.map((key) => textAt(entry, key)).find(Boolean);
  const extras = textsAt(entry, "extras");
  const suffix = extras.length > 0 ? `[${extras.join(",")}]` : "";
  const folder = first("path");
  if (folder !== void 0) {
    const flag = /\.(whl|zip|tar\.gz)$/.test(folder) ? "" : "-e ";
    const local = /^[./]/.test(folder) ? folder : `./${folder}`;
    return flag + (flag && /\s/.test(local) ? JSON.stringify(local + suffix) : local + suffix);
  }
  const platform = first("sys_platform");
  const markers = first("markers", "marker") ?? (platform && `sys_platform ${platform}`);
  const condition = markers ? ` ; ${markers}` : "";
  const [git, ref] = [first("git"), first("revision", "ref", "rev", "tag", "branch")];
  const inside2 = first("subdirectory");
  const address = git ? `git+${git.replace(/^git\+/, "")}${ref ? `@${ref}` : ""}${inside2 ? `#subdirectory=${inside2}` : ""}` : first("url", "file");
  if (address !== void 0) return `${name}${suffix} @ ${address}${condition}`;
  const range = first("version")?.split("||").at(-1) ?? "";
  const version = /^(==)?\d[\w.!+-]*$/.test(range) ? `==${range.replace(/^==/, "")}` : pipClauses(range).join(",");
  const hashes = textsAt(entry, "hashes").map((hash) => ` --hash=${hash}`);
  return `${name}${suffix}${version}${condition}${hashes.join("")}`;
}
function indexOptions(sources, keepsPypi) {
  const urls = sources.flatMap((source) => textAt(source, "url") ?? []);
  const own = urls.filter((url) => !PYPI.test(url));
  const isMain = (index) => index === 0 && !keepsPypi && own.length === sources.length;
  return own.map((url, index) => `--${isMain(index) ? "" : "extra-"}index-url ${url}`);
}

// packages/test-environment/src/ecosystems/python/declared-dependencies.ts
var REQUIREMENTS_FILE = /^((\w+[-_.])?requirements([-_.][\w.-]+)?\.(txt|in|pip)|requirements\/[^/]+\.(txt|in|pip)|tests?\/requirements[\w.-]*\.txt)$/;
async function readDeclared(project, dir) {
  const read = (name) => readText(project, dir, name);
  const pyproject = parseToml(await read("pyproject.toml"));
  const [setupPy, setupCfg] = [await read("setup.py"), await read("setup.cfg")];
  const sets = [
    ...standardSets(pyproject),
    ...poetrySets(valueAt(pyproject, "tool", "poetry")),
    ...pipfileSets(parseToml(await read("Pipfile"))),
    ...setuptoolsSets(setupPy, setupCfg),
    ...await fileSets(project, dir)
  ].filter(({ kind, packages }) => kind === "extra" || packages.length > 0);
  return {
    sets,
    names: new Set(sets.flatMap(namesIn)),
    pyproject,
    isDynamic: textsAt(pyproject, "project", "dynamic").includes("dependencies") || (setupPy + setupCfg).includes("install_requires")
  };
}
function namesIn({ packages }) {
  return packages.flatMap((line) => packageName(line) ?? []);
}
function set(kind, name, packages) {
  return { kind, name, ...merge([{ packages }]) };
}
function standardSets(pyproject) {
  const own = packageName(textAt(pyproject, "project", "name") ?? "");
  const extras = valueAt(pyproject, "project", "optional-dependencies");
  const groups = valueAt(pyproject, "dependency-groups");
  const expand3 = (entries2, seen = []) => entries2.flatMap((entry) => {
    const inner = (table, name, key) => seen.includes(key) ? [] : expand3(listAt(table, name), [...seen, key]);
    if (typeof entry !== "string") {
      const name = textAt(entry, "include-group") ?? "";
      return inner(groups, name, `group ${name}`);
    }
    if (own === null || packageName(entry) !== own) return entry;
    const names2 = /\[(.*?)\]/.exec(entry)?.[1]?.split(",") ?? [];
    return names2.flatMap((name) => inner(extras, name.trim(), `extra ${name}`));
  });
  const sets = (kind, table) => entriesAt(table).map(([name, entries2]) => set(kind, name, expand3(listAt(entries2))));
  const tool = (...keys) => valueAt(pyproject, "tool", ...keys);
  const sources = listAt(tool("pdm", "source"));
  const indexes = indexOptions(sources, !sources.some((each) => textAt(each, "name") === "pypi"));
  return [
    set("main", "", textsAt(pyproject, "project", "dependencies")),
    ...sets("extra", extras),
    ...sets("group", groups),
    ...sets("group", tool("pdm", "dev-dependencies")),
    ...sets("group", { dev: tool("uv", "dev-dependencies") ?? tool("rye", "dev-dependencies") }),
    ...entriesAt(tool("hatch", "envs")).map(
      ([name, env]) => set("group", name === "default" ? "dev" : name, [
        ...textsAt(env, "dependencies"),
        ...textsAt(env, "extra-dependencies")
      ])
    )
  ].map((each) => ({ ...each, options: indexes }));
}
function poetrySets(poetry) {
  const sources = listAt(poetry, "source");
  const isSecond = (source) => !/primary|default/.test(textAt(source, "priority") ?? "primary");
  const indexes = indexOptions(sources, sources.every(isSecond));
  return [
    set("main", "", tableRequirements(poetry, "dependencies")),
    set("group", "dev", tableRequirements(poetry, "dev-dependencies")),
    ...entriesAt(poetry, "group").map(
      ([name, group]) => set("group", name, tableRequirements(group, "dependencies"))
    ),
    ...entriesAt(poetry, "extras").map(([name, list]) => set("extra", name, textsAt(list)))
  ].map((each) => ({ ...each, options: indexes }));
}
function pipfileSets(pipfile) {
  return [
    set("main", "Pipfile", tableRequirements(pipfile, "packages")),
    set("group", "dev", tableRequirements(pipfile, "dev-packages"))
  ].map((each) => ({ ...each, options: indexOptions(listAt(pipfile, "source"), false) }));
}
function setuptoolsSets(setupPy, setupCfg) {
  const code = setupPy.replace(/(^|\s)#.*/g, "");
  const list = String.raw`\[((?:"[^"]*"|'[^']*'|[\s,])*)\]`;
  const lines = (all = []) => all.filter((line) => packageName(line) !== null);
  const strings = (text3 = "") => lines(text3.match(/"[^"]*"|'[^']*'/g)?.map((each) => each.slice(1, -1)));
  const argument = (name) => strings(new RegExp(String.raw`\b${name}\s*=\s*${list}`, "i").exec(code)?.[1]);
  const extras = /\bextras_require\s*=\s*\{([^}]*)\}/i.exec(code)?.[1];
  const written = [
    ...(extras ?? "").matchAll(new RegExp(`["']([\\w-]+)["']\\s*:\\s*(?:${list})?`, "g"))
  ];
  const guessed = code.includes("extras_require") && extras === void 0;
  const options = iniSection(setupCfg, "options");
  return [
    set("main", "", [...argument("install_requires"), ...lines(options.get("install_requires"))]),
    set("group", "test", [...argument("tests_require"), ...lines(options.get("tests_require"))]),
    ...written.map(([, name = "", text3]) => set("extra", name, strings(text3))),
    ...(guessed ? ["test", "tests", "testing", "dev"] : []).map((name) => set("extra", name, [])),
    ...[...iniSection(setupCfg, "options.extras_require")].map(
      ([name, all]) => set("extra", name, lines(all))
    )
  ];
}
function fileSets(project, dir) {
  const names2 = project.files.filter((file) => file.includes("requirements") && holds(dir, file)).map((file) => relativePath(dir, file)).filter((name) => REQUIREMENTS_FILE.test(name));
  const compiled = (name) => name.endsWith(".in") && names2.includes(`${name.slice(0, -2)}txt`);
  return Promise.all(
    names2.filter((name) => !compiled(name)).map(async (name) => ({
      kind: "file",
      name,
      ...await readRequirements(project, dir, name)
    }))
  );
}

// packages/test-environment/src/ecosystems/python/static-tools.ts
import path41 from "node:path";

// packages/test-environment/src/ci/ci-yaml.ts
var import_yaml2 = __toESM(require_dist(), 1);
var MAX_LENGTH2 = 512 * 1024;
var MAX_NODES = 1e5;
var MAX_DEPTH3 = 40;
function mapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? { ...value } : {};
}
function items(value) {
  if (Array.isArray(value)) return value;
  return value === void 0 || value === null || value === "" ? [] : [value];
}
function yamlText(value) {
  return typeof value === "string" ? value : "";
}
function parseCiYaml(source) {
  if (source === null || source.length > MAX_LENGTH2) return null;
  try {
    const value = (0, import_yaml2.parse)(source, {
      // Every scalar stays text, or Python 3.10 would become 3.1.
      schema: "failsafe",
      logLevel: "error",
      merge: true,
      uniqueKeys: false,
      maxAliasCount: 2e3
    });
    return isSmall(value) ? mapping(value) : null;
  } catch {
    return null;
  }
}
function isSmall(root) {
  let left = MAX_NODES;
  const fits = (value, depth) => --left > 0 && depth < MAX_DEPTH3 && (typeof value !== "object" || value === null || Object.values(value).every((child) => fits(child, depth + 1)));
  return fits(root, 0);
}

// packages/test-environment/src/ecosystems/python/static-tools.ts
var SIGNS = [
  ["mypy", ["mypy.ini", ".mypy.ini"], /^\[(tool\.)?mypy\]/m, /mypy/],
  ["pyright", ["pyrightconfig.json"], /^\[tool\.pyright\]/m, /pyright/],
  ["ruff", ["ruff.toml", ".ruff.toml"], /^\[tool\.ruff[\].](?!format)/m, /ruff check/],
  ["flake8", [".flake8"], /^\[flake8\]/m, /flake8/],
  ["pylint", [".pylintrc", "pylintrc"], /^\[(tool\.)?pylint\b/m, /pylint/],
  ["isort", [".isort.cfg"], /^\[(tool[.:])?isort\]/m, /isort/],
  ["black", [], /^\[tool\.black\]/m, /black/],
  ["ruff-format", [], /^\[(tool\.ruff\.)?format\]/m, /ruff format/]
];
var SHARED = ["pyproject.toml", "setup.cfg", "tox.ini", "ruff.toml", ".ruff.toml"];
var CALL_START = String.raw`(^\s*[@-]?\s*|(run|script|commands|cmd) ?[:=] |(run( -\S+)*|uvx|-m|&&) |bin/)`;
async function staticTools(project, dir) {
  const folders = [dir, ...foldersAbove(dir)];
  const paths = (names2) => folders.flatMap((folder) => names2.map((name) => path41.posix.join(folder, name)));
  const shared = await readIn(project, "", paths(SHARED));
  const configs = await readIn(project, "", paths([".pre-commit-config.yaml"]));
  const tasks = await readTasks(project, dir);
  const hooks = new Map(configs.reverse().flatMap(hooksIn));
  return SIGNS.flatMap(([id, files, section, call2]) => {
    const hook = hooks.get(id);
    const end = call2.source.includes(" ") ? String.raw`\b` : String.raw` +[-.\w$]`;
    const isCalled = hooks.has(id) || new RegExp(CALL_START + call2.source + end, "m").test(tasks);
    const isConfigured = shared.some((text3) => section.test(text3)) || paths(files).some((file) => project.files.includes(file));
    const needsProject = ["mypy", "pyright", "pylint"].includes(id);
    return isCalled || isConfigured ? { id, name: packageOf2(id), needsProject, isCalled, hook } : [];
  });
}
function packageOf2(id) {
  return id.replace("-format", "");
}
function hooksIn(text3) {
  return listAt(parseCiYaml(text3), "repos").flatMap(
    (repo) => listAt(repo, "hooks").filter((hook) => textsAt(hook, "stages").join() !== "manual").map((hook) => {
      const id = (textAt(hook, "id") ?? "").replace(/-(check|jupyter)$/, "");
      const version = /^v?(\d+(\.\d+)+)$/.exec(textAt(repo, "rev") ?? "")?.[1];
      const requirement = packageOf2(id) + (version === void 0 ? "" : `==${version}`);
      const isLocal = textAt(repo, "repo") === "local";
      const requirements = [requirement, ...textsAt(hook, "additional_dependencies")];
      return [id, { args: textsAt(hook, "args"), requirements: isLocal ? [] : requirements }];
    })
  );
}

// packages/test-environment/src/ecosystems/python/python-checks.ts
var UNWANTED = /^--(fix|fix-only|unsafe-fixes|show-fixes|exit-non-zero-on-\w+|exit-zero|quiet|diff|check(-only)?|output-format=.*|install-types|non-interactive)$|^-q$/;
var MYPY_CONFIGS = ["mypy.ini", ".mypy.ini", "pyproject.toml", "setup.cfg"];
var LAUNCHER3 = /^(uv run|uvx|(poetry|pipenv|pdm) run)( (--(group|only-group|extra|with|python)|-p) [^\s-]\S*| -\S+)* (?=(python3? -m )?(mypy|pyright|ruff|flake8|pylint|isort|black)( |$))/;
async function pythonChecks(project, dir) {
  const tools = await staticTools(project, dir);
  const sources = sourcesIn(project, dir);
  const tops = topsOf(sources);
  const packages = tops.filter(
    (name) => name === "src" || sources.includes(`${name}/__init__.py`) && !isInTestFolder(`${name}/`)
  );
  const code = packages.length > 0 ? packages : tops;
  const configs = await readIn(project, dir, MYPY_CONFIGS);
  const mypyHasFiles = configs.some(
    (text3) => /^\[(tool\.)?mypy\]\n((?!\[).*\n)*?(files|packages|modules)\s*=/m.test(text3)
  );
  const { names: names2 } = await readDeclared(project, dir);
  const wordsOf2 = (tool) => {
    const args = argumentsOf(tool);
    const isApart = !names2.has("mypy") && (tool.hook?.requirements.length ?? 0) > 0;
    return {
      mypy: [
        ...["mypy", ...args, ...isApart ? ["--ignore-missing-imports"] : []],
        ...["--no-pretty", "--cache-dir=/dev/null", ...mypyHasFiles ? [] : code]
      ],
      pyright: ["pyright", ...args],
      ruff: ["ruff", "check", ...args, "--no-fix", "--no-cache", "--output-format=pylint", "."],
      flake8: ["flake8", ...args, ...tops],
      pylint: ["pylint", ...args, "--score=n", ...code],
      isort: ["isort", ...args, "--check-only", "."],
      black: ["black", ...args, "--check", "."],
      "ruff-format": ["ruff", "format", ...args, "--check", "--no-cache", "."]
    }[tool.id];
  };
  const installed = tools.filter(
    (tool) => !tool.needsProject || tool.isCalled || names2.has(tool.name)
  );
  return sources.length === 0 ? [] : installed.map((tool) => shellWords(wordsOf2(tool)));
}
async function pythonFormatters(project, dir) {
  const tools = await staticTools(project, dir);
  const usesRuff = tools.some(({ id }) => id === "ruff-format");
  const starts2 = {
    isort: ["isort", "--filter-files"],
    ...!usesRuff && { black: ["black", "--quiet"] },
    "ruff-format": ["ruff", "format", "--no-cache", "--force-exclude"]
  };
  return tools.flatMap((tool) => {
    const start = starts2[tool.id];
    if (!start) return [];
    const command = (files) => shellWords([...start, ...argumentsOf(tool), ...files]);
    return { name: tool.name, files: /\.pyi?$/, command };
  });
}
async function expandCheck(project, dir, command) {
  if (/^(\S+ ){0,4}pre[-_]commit run\b/.test(command)) return pythonChecks(project, dir);
  const bare = command.replace(LAUNCHER3, "").replace(
    /^((?:python3? -m )?flake8(?: -\S+)*)(?: \.(?= |$)|$)/,
    (_, start) => `${start} ${shellWords(topsOf(sourcesIn(project, dir)))}`.trim()
  );
  return bare === command ? null : [bare];
}
function sourcesIn({ files }, dir) {
  return files.filter((file) => holds(dir, file) && /\.pyi?$/.test(file)).map((file) => pathFrom(dir, file));
}
function topsOf(sources) {
  const tops = sources.map((file) => /^(\.\/)?[^/]+/.exec(file)?.[0] ?? file);
  return [...new Set(tops)].filter((name) => !/^\.\w/.test(name));
}
function argumentsOf({ hook }) {
  return (hook?.args ?? []).filter(
    (arg, index, all) => !UNWANTED.test(arg) && ![arg, all[index - 1]].includes("--output-format")
  );
}

// packages/test-environment/src/ecosystems/python/python-plan.ts
import { existsSync as existsSync8 } from "node:fs";
import { realpath as realpath3 } from "node:fs/promises";
import path45 from "node:path";

// packages/test-environment/src/ecosystems/python/install-script.ts
import path42 from "node:path";
var CREATE_VENV = '"$python" -m venv .venv';
function usesUv({ tracked }, dir, { pyproject }) {
  const needsUv = (key) => valueAt(pyproject, "tool", "uv", key) !== void 0;
  return tracked.has(path42.join(dir, "uv.lock")) || ["sources", "index", "workspace"].some(needsUv);
}
async function pythonInstallScript(sources, dir, declared, wanted2) {
  const { pyproject } = declared;
  const has = (name) => sources.tracked.has(path42.join(dir, name));
  const named2 = (kind) => [
    ...new Set(wanted2.filter((set2) => set2.kind === kind).map(({ name }) => name))
  ];
  const keysOf = (...keys) => entriesAt(pyproject, ...keys).map(([name]) => name);
  const flags = (flag, kind, known) => named2(kind).filter((name) => known.includes(name)).map((name) => ` ${flag} ${shellWord(name)}`).join("");
  const extras = keysOf("project", "optional-dependencies");
  const groups = keysOf("dependency-groups");
  if (usesUv(sources, dir, declared)) {
    const options = `${has("uv.lock") ? " --frozen" : ""} --all-packages --compile-bytecode`;
    return {
      manager: "uv",
      create: 'uv venv --no-project --python "$python" .venv',
      lines: [
        `uv_sync --python .venv${options}${flags("--extra", "extra", extras)}${flags("--group", "group", groups)}`
      ]
    };
  }
  const lockfile = ["poetry.lock", "pdm.lock", "Pipfile.lock"].find(has);
  const all = merge(wanted2);
  const text3 = lockfile && await readText(sources.project, dir, lockfile);
  const locked = lockfile && text3 ? lockedPackages(lockfile, text3, [...named2("group"), ...named2("extra")]) : [];
  const lists = listsOf(locked.length > 0 ? { ...all, packages: locked } : all);
  const script = { create: CREATE_VENV, lists };
  const hasOwnIndex = !lockfile && all.options.some((line) => line.includes("extra-index-url"));
  const isBuilt = declared.isDynamic && lockfile === void 0;
  const target2 = named2("extra").length > 0 ? `.[${named2("extra").join(",")}]` : ".";
  const own = isBuilt ? `install_project ${shellWord(target2)}` : addProject(pyproject, has("setup.py"));
  const poetry = (...keys) => keysOf("tool", "poetry", ...keys);
  if (has("poetry.lock") || poetry("dependencies").length + poetry("group").length > 0) {
    const options = flags("--extras", "extra", [...extras, ...poetry("extras")]) + flags("--with", "group", poetry("group"));
    const install = `VIRTUAL_ENV="$PWD/.venv" poetry install -n --no-ansi --no-root${options}`;
    const line = hasOwnIndex ? `${install} || exit` : `${install} || install_lists`;
    return { ...script, manager: "poetry", lines: [line, "compile", own] };
  }
  if (has("Pipfile") && hasOwnIndex) {
    const install = "PIPENV_VENV_IN_PROJECT=1 pipenv install --dev --skip-lock";
    return { ...script, manager: "pipenv", lines: [install] };
  }
  return { ...script, lines: ["install_lists", own] };
}
function addProject(pyproject, hasSetupPy) {
  const has = (key) => valueAt(pyproject, key) !== void 0;
  const isApplication = valueAt(pyproject, "tool", "poetry", "package-mode") === false || valueAt(pyproject, "tool", "pdm", "distribution") === false;
  const isPackage = hasSetupPy || has("build-system") || has("project");
  return isPackage && !isApplication ? "add -q --no-deps -e . || link_sources" : "link_sources";
}
function listsOf({ packages, options, constraints }) {
  const isHashed = (line) => line.includes(" --hash");
  const pinned = packages.filter((line) => /^[\w.-]+\s*(\[.*?\])?\s*==/.test(line));
  const pins = [...groupBy(pinned, packageName).values()].flatMap((lines) => lines.slice(0, 1));
  const text3 = (lines) => lines.map((line) => `${line}
`).join("");
  return {
    hashed: text3(packages.filter(isHashed)),
    plain: text3(packages.filter((line) => !isHashed(line))),
    options: text3(options.filter((line) => line !== "--require-hashes")),
    constraints: text3(
      [...pins, ...constraints].map((line) => line.replace(/^([\w.-]+)\s*\[.*?\]| --.*/g, "$1"))
    )
  };
}

// packages/test-environment/src/ecosystems/python/interpreters.ts
import { existsSync as existsSync7 } from "node:fs";
import { readFile as readFile3, realpath as realpath2 } from "node:fs/promises";
import path43 from "node:path";
async function findInterpreters(env) {
  const entries2 = (env.PATH ?? "").split(path43.delimiter).filter((each) => path43.isAbsolute(each));
  const managers = entries2.filter((each) => each.endsWith("/shims")).map((each) => path43.dirname(each));
  const pyenv = managers.find((root) => root === env.PYENV_ROOT || root.endsWith("pyenv"));
  const under = (root, name) => root ? [path43.join(root, name)] : [];
  const pyenvStores = under(pyenv ?? env.PYENV_ROOT, "versions");
  const stores = [
    ...pyenvStores,
    ...managers.flatMap((root) => under(root, "installs/python")),
    ...under(env.RUNNER_TOOL_CACHE, "Python"),
    ...under(env.UV_PYTHON_INSTALL_DIR, "."),
    ...under(env.HOME, ".local/share/uv/python")
  ];
  const stored = (await pathsIn(stores)).flatMap(
    (install) => [".", "x64", "arm64"].map((folder) => path43.join(install, folder, "bin/python3"))
  );
  const onPath = (await pathsIn(entries2)).filter((file) => /\/python3(\.\d+)?$/.test(file));
  const isInPyenv = (file) => pyenvStores.some((store) => holds(store, file));
  const inspected = await Promise.all(
    [...stored, ...onPath].map((file) => inspect(file, isInPyenv(file)))
  );
  const found2 = inspected.filter((each) => each !== null);
  const all = found2.filter(
    (each) => found2.find(({ program: program2 }) => program2 === each.program) === each
  );
  const pyenvVersion = pyenv === void 0 ? null : await chosenIn(pyenv, env);
  const [first = ""] = (pyenvVersion ?? "").split(":");
  const isShims = (entry2) => path43.dirname(entry2) === pyenv;
  const entry = entries2.find(
    (each) => existsSync7(path43.join(each, "python3")) && !(isShims(each) && first === "system")
  );
  const program = entry && await realpath2(path43.join(entry, "python3"));
  const usual = all.find(
    (each) => entry && isShims(entry) ? `${each.pyenv ?? ""}.`.startsWith(`${first}.`) : each.program === program
  );
  return { all, usual, pyenvVersion };
}
async function chosenIn(pyenv, env) {
  const saved = await readFile3(path43.join(pyenv, "version"), "utf8").catch(() => "");
  return [env.PYENV_VERSION, saved.trim().split(/\s+/).join(":")].find(Boolean) ?? "system";
}
async function pathsIn(folders) {
  const list = async (dir) => (await listFolder(dir)).map((name) => path43.join(dir, name));
  return (await Promise.all(folders.map(list))).flat();
}
async function inspect(file, isPyenv) {
  const program = await realpath2(file).catch(() => "");
  const name = path43.basename(program).replace(/m$/, "");
  const prefix = path43.resolve(program, "../..");
  const hasLibrary = (lib) => existsSync7(path43.join(prefix, lib, name, "os.py"));
  if (!/^python3\.\d+$/.test(name) || !["lib", "lib64"].some(hasLibrary)) return null;
  const minor = name.replace("python", "");
  const header = await readFile3(path43.join(prefix, "include", name, "patchlevel.h"), "utf8").catch(
    () => ""
  );
  const exact = /PY_VERSION\s+"(.*)"/.exec(header)?.[1] ?? /\b3\.\d+\.\d+/.exec(prefix)?.[0] ?? "";
  const isOwn = isPyenv || /python|\b3\.\d+/i.test(prefix.split("/").slice(-2).join("/"));
  return {
    program,
    version: versionNumbers(exact.startsWith(`${minor}.`) ? exact : minor),
    prefix: isOwn ? prefix : null,
    pyenv: isPyenv ? path43.basename(path43.resolve(file, "../..")) : null
  };
}

// packages/test-environment/src/ecosystems/python/python-version.ts
import path44 from "node:path";
var PINS2 = {
  ".python-version": /^\s*(?:c?python[-@]?)?(3\.\d+(\.\d+)?)/m,
  ".tool-versions": /^python\s+(3\.\d+(\.\d+)?)/m,
  "mise.toml": /^python\s*=.*?["'](3\.\d+(\.\d+)?)/m,
  ".mise.toml": /^python\s*=.*?["'](3\.\d+(\.\d+)?)/m,
  "runtime.txt": /^python-(3\.\d+(\.\d+)?)/m,
  Pipfile: /^python_(?:full_)?version\s*=\s*["'](3\.\d+(\.\d+)?)/m,
  "environment.yml": /^\s*- python\s*==?\s*(3\.\d+(\.\d+)?)/m
};
var RANGES = {
  "setup.cfg": /^python_requires\s*=\s*([^#\n]+)/m,
  "setup.py": /\bpython_requires\s*=\s*["']([^"']+)/
};
var IN_CI = /^\s*(?:- )?python(?:[-_]versions?)?:(.*(?:\n\s*- ["']?(?:3|pypy).*)*)/gim;
var IN_IMAGE = /\bpython:(3\.\d+)/g;
async function wantedPython(project, dir) {
  const { sets, isDynamic, pyproject } = await readDeclared(project, dir);
  const pin = await firstRequest(project, [dir, ...foldersAbove(dir)], PINS2);
  const text3 = textAt(pyproject, "project", "requires-python") ?? textAt(pyproject, "tool", "poetry", "dependencies", "python");
  const file = path44.posix.join(dir, "pyproject.toml");
  const range = text3 === void 0 ? await firstRequest(project, [dir], RANGES) : { text: text3, file };
  if (pin || sets.length === 0 && !isDynamic) return { pin, range, hints: [] };
  const tasks = await readTasks(project, dir);
  const inCi = [...tasks.matchAll(IN_CI)].flatMap(([, list]) => list?.match(/\b3\.\d+/g) ?? []);
  const images = [tasks, ...await readIn(project, dir, ["Dockerfile", "docker/Dockerfile"])];
  const inImages = [...images.join("\n").matchAll(IN_IMAGE)].flatMap(([, minor]) => minor ?? []);
  return { pin, range, hints: inCi.length > 0 ? inCi : inImages };
}
async function firstRequest(project, dirs, patterns) {
  for (const dir of dirs) {
    for (const [name, pattern] of Object.entries(patterns)) {
      const text3 = pattern.exec(await readText(project, dir, name))?.[1];
      if (text3 !== void 0) return { text: text3, file: path44.posix.join(dir, name) };
    }
  }
  return void 0;
}
function choosePython({ pin: givenPin, range, hints }, { all, usual }) {
  const inRange = (version) => !range || satisfies(version, range.text);
  const allows = (minor) => [0, 99].some((patch) => inRange([...versionNumbers(minor), patch].slice(0, 3)));
  const pin = givenPin && allows(givenPin.text) ? givenPin : void 0;
  if (!pin && !range && hints.length === 0) return { interpreter: usual, missing: null };
  const fitting = all.filter(({ version }) => inRange(version));
  const bounds = fitting.length === 0 ? range?.text.match(/3\.\d+/) ?? [] : [];
  const near = pin ? [pin.text] : [...hints.filter(allows), ...bounds];
  const minors = near.map((text3) => versionNumbers(text3)[1]);
  const distance = ({ version: [, minor = 0] }, from) => Math.min(99, ...from.map((other = minor) => Math.abs(other - minor)));
  const rank = (each) => [
    distance(each, minors),
    Number(each.version.join(".") !== pin?.text),
    Number(each !== usual),
    distance(each, [usual?.version[1]])
  ];
  const [interpreter] = (fitting.length > 0 ? fitting : all).toSorted(
    (a, b) => compareVersions(rank(a), rank(b)) || compareVersions(b.version, a.version)
  );
  const unmet = pin && (!interpreter || distance(interpreter, minors) > 0) ? pin : fitting.length === 0 && range;
  if (!unmet || all.length === 0) return { interpreter, missing: null };
  const versions = all.map(({ version }) => version).sort(compareVersions);
  const installed = [...new Set(versions.map((each) => each.join(".")))];
  return {
    interpreter,
    missing: {
      version: unmet === pin ? versionNumbers(pin.text).slice(0, 2).join(".") : unmet.text,
      message: `${unmet.file} asks for Python ${unmet.text}, and this machine has only ${installed.join(", ")}. Install it and put it on PATH, in a workflow with actions/setup-python.`
    }
  };
}

// packages/test-environment/src/ecosystems/python/django-settings.ts
var NAMED_FOR_TESTS = /(^|\/)((settings|config)\/test(s|ing)?|settings_test(s|ing)?|test(s|ing)?_?settings)\.py$/;
var AMONG_TESTS = /(^|\/)(tests?|test_?(app|project|proj))\/(\w+\/)?settings(\/__init__)?\.py$/;
var IN_MANAGE = /DJANGO_SETTINGS_MODULE['"]\]?\s*[,=]\s*['"]([\w.]+)['"]/g;
var IN_TEST_COMMAND = /(?:\btest\b.*--settings|--ds)[= ]['"]?([\w.]+)/g;
var IN_VARIABLE = /DJANGO_SETTINGS_MODULE['"]?\s*[=:]\s*['"]?([\w.]+)/g;
function findManageScripts(project, sources) {
  const named2 = sources.filter((file) => /(^|\/)manage\.py$/.test(file) && !file.includes("{{"));
  return filesWhere(
    project,
    named2,
    (text3) => /execute_from_command_line|DJANGO_SETTINGS/.test(text3)
  );
}
async function djangoSettings(project, dir, manage) {
  const script = manage === void 0 ? "" : await readText(project, "", manage);
  const tasks = await readTasks(project, dir);
  const named2 = (text3, pattern) => [...text3.matchAll(pattern)].flatMap(([, name]) => name ?? []);
  const inManage = named2(script, IN_MANAGE);
  const usual = inManage.find((name) => name.includes("test")) ?? inManage[0];
  const sources = project.files.filter((file2) => holds(dir, file2) && file2.endsWith(".py"));
  const exists = (name) => {
    const stem = `/${name.replaceAll(".", "/")}`;
    return sources.some((file2) => `/${file2}`.replace(/(\/__init__)?\.py$/, "").endsWith(stem));
  };
  const [typed] = named2(tasks, IN_TEST_COMMAND).filter(exists);
  if (typed !== void 0) return { forTests: typed, usual };
  if (/['"]test['"]/.test(script) || usual?.includes("test")) return { forTests: void 0, usual };
  const variables = named2(tasks, IN_VARIABLE).filter(exists);
  const top = manage === void 0 ? dir : folderOf(manage);
  const candidates2 = sources.filter((file2) => holds(top, file2)).filter(
    (file2) => NAMED_FOR_TESTS.test(file2) || usual === void 0 && AMONG_TESTS.test(file2)
  );
  const isSettings = (text3) => /^([A-Z_]+\s*=|from \S+ import \*)/m.test(text3) && !/\bdef test/.test(text3);
  const [file] = await filesWhere(project, candidates2, isSettings);
  const forTests = variables.find((name) => /test|\bci\b/.test(name)) ?? (file && moduleName(pathFrom(top, file))) ?? (usual === void 0 ? variables[0] : void 0);
  return { forTests, usual };
}
function moduleName(file) {
  return file.replace(/^src\/|(\/__init__)?\.py$/g, "").replaceAll("/", ".");
}

// packages/test-environment/src/ecosystems/python/test-signs.ts
var OWN_FILES = ["pytest.ini", ".pytest.ini", "pytest.toml", ".pytest.toml"];
var SHARED_FILES = ["pyproject.toml", "setup.cfg", "tox.ini"];
var MAX_READ2 = 100;
async function pytestSigns(project, dir) {
  const conftests = project.files.filter(
    (file) => /(^|\/)conftest\.py$/.test(file) && holds(dir, file)
  );
  const [fixtures, own, shared, tasks, declared] = await Promise.all([
    readSome(project, conftests),
    readIn(project, dir, OWN_FILES),
    readIn(project, dir, SHARED_FILES),
    readTasks(project, dir),
    Promise.all([dir, ...foldersAbove(dir)].map((folder) => readDeclared(project, folder)))
  ]);
  const declares = (name) => declared.some(({ names: names2 }) => names2.has(name));
  const sections = shared.flatMap((text3) => text3.split(/^(?=\[)/m)).filter((section) => /^\[(tool[.:])?pytest\b/.test(section));
  const config = [...own, ...sections];
  return {
    isUsed: config.length + fixtures.length > 0 || declares("pytest") || /\bpy\.?test\b/.test(tasks),
    namesFiles: config.some((text3) => text3.includes("python_files")),
    hasDjangoPlugin: declares("pytest-django") || tasks.includes("pytest-django"),
    setsUpDjango: config.some((text3) => /DJANGO_SETTINGS_MODULE|--ds\b/i.test(text3)) || fixtures.some((text3) => /DJANGO_SETTINGS_MODULE|settings\.configure\(/.test(text3))
  };
}
async function testStyle(project, tests) {
  const texts = await readSome(project, tests);
  const has = (pattern) => texts.some((text3) => pattern.test(text3));
  return {
    pytest: has(/^((import|from) pytest\b|(async )?def test_|class Test\w*(\((object)?\))?:)/m),
    unittest: has(/\bunittest\b/),
    django: has(/^(from|import) (django|rest_framework)\b/m),
    hasCases: has(/^class \w+\(.*TestCase\)/m),
    marksDatabase: has(/\bmark\.django_db\b/)
  };
}
function readSome(project, files) {
  const step2 = Math.ceil(files.length / MAX_READ2);
  const some = files.filter((_, index) => index % step2 === 0);
  return Promise.all(some.map((file) => readText(project, "", file)));
}

// packages/test-environment/src/ecosystems/python/test-projects.ts
var PYTHON_TESTS = /(^|\/)(tests?_[^/]*|tests)\.py$|_(tests?|spec)\.py$/;
var OTHER_MANIFEST = /(^|\/)(package\.json|go\.mod|composer\.json|pom\.xml|build\.gradle(\.kts)?|Gemfile|Cargo\.toml|[^/]*\.csproj)$/;
var FOREIGN2 = /(^|\/)(node_modules|site-packages|vendor|third_party|testdata|docs?)\//;
var PYTEST_COLLECTS = /(^|\/)test_[^/]*$|_test\.py$/;
async function testProjects(project) {
  if (!project.files.some((file) => file.endsWith(".py"))) return [];
  const files = project.files.filter((file) => !FOREIGN2.test(file));
  const sources = files.filter((file) => file.endsWith(".py"));
  const roots2 = new Set(files.flatMap((file) => manifestFolder(file) ?? []));
  const rootOf = (file) => nearestOf(roots2, file);
  const allTests = sources.filter((file) => PYTHON_TESTS.test(file));
  const scripts = await findManageScripts(project, sources);
  const onlyPython = !files.some((file) => OTHER_MANIFEST.test(file));
  const found2 = await Promise.all(
    [...new Set(sources.map(rootOf))].map(async (dir) => {
      const own = (file) => rootOf(file) === dir;
      const [tests, manages] = [allTests.filter(own), scripts.filter(own)];
      const isProject = roots2.has(dir) || tests.length + manages.length > 0 || onlyPython;
      return isProject ? projectsIn({ ...project, files }, dir, tests, manages) : [];
    })
  ).then((all) => all.flat());
  const suites = found2.filter(({ tests }) => tests.length > 0).map(({ dir }) => dir);
  return found2.map((each) => ({
    ...each,
    nested: suites.filter((other) => other !== each.dir && holds(each.dir, other))
  }));
}
async function projectsIn(project, dir, tests, manages) {
  const [signs, style] = await Promise.all([pytestSigns(project, dir), testStyle(project, tests)]);
  const [manage] = manages;
  if (signs.setsUpDjango) return [withPytest(dir, tests, signs)];
  if (signs.hasDjangoPlugin || style.marksDatabase) {
    const { forTests, usual } = await djangoSettings(project, dir, manage);
    return [{ ...withPytest(dir, tests, signs), manage, settings: forTests ?? usual }];
  }
  const siteOf = (file) => manages.findLast((script) => holds(folderOf(script), file));
  const testsOf2 = (script) => tests.filter((file) => siteOf(file) === script);
  const sites = manages.filter(
    (script) => tests.length > 0 ? testsOf2(script).length > 0 : !isInTestFolder(script)
  );
  const outsideSites = async (files) => {
    const own = files === tests ? style : await testStyle(project, files);
    if (own.django && !own.pytest) {
      const app = await withDjango(project, dir, files, manage);
      if (app.manage ?? app.settings) return app;
    }
    const isUnittest = own.unittest && !own.pytest && !signs.isUsed;
    return isUnittest ? { dir, tool: "unittest", tests: files } : withPytest(dir, files, signs);
  };
  if (sites.length === 0 || style.pytest && !style.hasCases) return [await outsideSites(tests)];
  return Promise.all([
    ...sites.map((script) => withDjango(project, folderOf(script), testsOf2(script), script)),
    ...testsOf2().length > 0 ? [outsideSites(testsOf2())] : []
  ]);
}
function withPytest(dir, tests, { namesFiles }) {
  const isMissed = (file) => !namesFiles && !PYTEST_COLLECTS.test(file);
  const hasOtherNames = tests.some((file) => isMissed(file) && /(^|\/)tests\.py$/.test(file)) || tests.length > 0 && tests.every(isMissed);
  return { dir, tool: "pytest", tests, hasOtherNames };
}
async function withDjango(project, dir, tests, manage) {
  const { forTests } = await djangoSettings(project, dir, manage);
  return { dir, tool: "django", tests, manage, settings: forTests };
}

// packages/test-environment/src/ecosystems/python/wanted-sets.ts
var FOR_TESTS = /^((unit[-_]?)?tests?|testing|pytest|dev|devel|develop|development|local|ci)$/;
var BASE = /^(|base|common|main|default|core|app)$/;
var DEPLOYED = /^(prod|production)$/;
var NOT_FOR_TESTS = /doc|bench|release|publish|build|gpu|cuda/;
var NAMES_EXTRAS = /\.\[([\w, -]+)\]|(?:--extras?[ =]|^extras *= *)["']?([\w,-]+)/gm;
function wantedSets(sets, tools, tasks) {
  const inTasks = [...tasks.matchAll(NAMES_EXTRAS)].flatMap(
    ([, listed2, flagged]) => (listed2 ?? flagged ?? "").split(/[, ]+/)
  );
  const isInstalledByCi = ({ kind, name }) => kind === "extra" && !NOT_FOR_TESTS.test(name) && (inTasks.includes(name) || tasks.includes("--all-extras"));
  const files = (purpose) => sets.filter((set2) => set2.kind === "file" && purpose.test(purposeOf(set2)));
  const wanted2 = [
    ...sets.filter(({ kind }) => kind === "main"),
    ...files(BASE).length > 0 ? files(BASE) : files(DEPLOYED),
    ...sets.filter((set2) => FOR_TESTS.test(purposeOf(set2)) || isInstalledByCi(set2))
  ];
  const bySize = sets.toSorted((a, b) => a.packages.length - b.packages.length);
  for (const tool of tools) {
    const has = (set2) => namesIn(set2).includes(tool);
    if (!wanted2.some(has)) wanted2.push(...bySize.filter(has).slice(0, 1));
  }
  return wanted2;
}
function purposeOf({ kind, name }) {
  if (kind !== "file") return name;
  return name.replace(/\.\w+$/, "").replace(/[-_./]?requirements[-_./]?/, "");
}

// packages/test-environment/src/ecosystems/python/python-plan.ts
var LOCKFILES = ["uv.lock", "poetry.lock", "pdm.lock", "Pipfile.lock"];
var UNLESS_PYTEST = 'if "$python" -c "import pytest" || pytest --version; then exit; fi\n';
var OLDEST_HOST_MINOR = 10;
function isVenv(folder) {
  return existsSync8(path45.join(folder, "pyvenv.cfg"));
}
async function pythonPlan(sources, dir) {
  const { project } = sources;
  const declared = await readDeclared(project, dir);
  const tools = await staticTools(project, dir);
  const needs = await testPackages(sources, dir);
  const interpreters = await findInterpreters(sources.env);
  const programs = [...needs, ...tools.map(({ name }) => name)];
  const wanted2 = wantedSets(declared.sets, programs, await readTasks(project, dir));
  const declares = wanted2.length > 0 || declared.isDynamic || usesUv(sources, dir, declared);
  const choice = choosePython(await wantedPython(project, dir), interpreters);
  const { interpreter } = choice;
  const host = [interpreter, interpreters.usual, ...interpreters.all].find(
    (each) => (each?.version[1] ?? 0) >= OLDEST_HOST_MINOR
  );
  const outside = [...new Set([interpreter, host].flatMap((each) => each?.prefix ?? []))];
  const hostWord = shellWord(host?.program ?? "python3");
  const venv = await usersVenv(sources, dir, declared);
  const missingTools = tools.filter(
    ({ name }) => !venv || !existsSync8(path45.resolve(sources.root, venv, "bin", name))
  );
  const toolSteps = toolLines(missingTools, hostWord).map((line) => step(dir, "warm", [line]));
  if (venv !== void 0) {
    return path45.isAbsolute(venv) ? { outside: [...outside, venv], steps: toolSteps } : { outside, borrowed: [venv], steps: toolSteps };
  }
  const adds = needs.map(
    (name) => `.venv/bin/python -c 'import ${name.replace("-", "_")}' 2>/dev/null || add -q ${name}`
  );
  const planFor = (script, checkers = []) => {
    const lines = [...script.lines, ...adds, ...checkers];
    const steps = installSteps(sources, dir, choice, hostWord, { ...script, lines });
    return { outside, steps: [...steps, ...toolSteps] };
  };
  if (declares) {
    const script = await pythonInstallScript(sources, dir, declared, wanted2);
    const checkers = tools.filter((tool) => tool.needsProject && tool.isCalled && !runsApart(tool)).map(({ name }) => `[ -x .venv/bin/${name} ] || add -q ${name}`);
    return planFor(script, checkers);
  }
  const isOnPath = !choice.missing && (interpreter === interpreters.usual || interpreter?.prefix !== null);
  const isReady = isOnPath && (needs.length === 0 || hasPytest(interpreter));
  const above = await Promise.all(foldersAbove(dir).map((folder) => readDeclared(project, folder)));
  if (isReady || above.some(({ sets }) => sets.length > 0)) return { outside, steps: toolSteps };
  const create = `${isOnPath ? UNLESS_PYTEST : ""}${CREATE_VENV} --system-site-packages`;
  return planFor({ create, lines: [] });
}
async function testPackages({ project }, dir) {
  const pytests = (await testProjects(project)).filter(
    (each) => each.tool === "pytest" && holds(dir, each.dir)
  );
  const withDjango2 = pytests.some(({ settings }) => settings !== void 0);
  return pytests.length === 0 ? [] : ["pytest", ...withDjango2 ? ["pytest-django"] : []];
}
function hasPytest(interpreter) {
  if (!interpreter) return false;
  const own = `python${interpreter.version.slice(0, 2).join(".")}/site-packages`;
  return [own, "python3/dist-packages"].some(
    (site) => existsSync8(path45.resolve(interpreter.program, "../../lib", site, "pytest"))
  );
}
function installSteps({ env }, dir, { interpreter, missing }, host, { manager, create, lines, lists }) {
  const provide = manager ? [step(dir, "tool", [`provide ${host} ${manager} ${manager}`])] : [];
  const start = [`python=${shellWord(interpreter?.program ?? "python3")}`];
  const fill = ["trap finish EXIT", ...lines];
  if (!missing) return [...provide, step(dir, "install", [...start, create, ...fill], lists)];
  const mayDownload = !/^(never|false|0)$/.test(env.UV_PYTHON_DOWNLOADS ?? "");
  const download2 = mayDownload ? `download ${host} ${shellWord(missing.version)} || ` : "";
  const fail = `{ ${create}; echo ${shellWord(`error: ${missing.message}`)}; exit 1; }`;
  return [
    ...provide,
    step(dir, "install", [...start, download2 + fail, create]),
    step(dir, "install", fill, lists)
  ];
}
function runsApart({ name, needsProject, hook }) {
  return !needsProject || name === "mypy" && (hook?.requirements.length ?? 0) > 0;
}
function toolLines(tools, host) {
  const lines = tools.filter(runsApart).map(({ name, hook }) => {
    const pinned = hook?.requirements ?? [];
    const requirements = (pinned.length > 0 ? pinned : [name]).map(shellWord).join(" ");
    return [name, `[ -x .venv/bin/${name} ] || provide ${host} ${name} ${requirements}`];
  });
  return [...new Map(lines.sort(([, a], [, b]) => a.length - b.length)).values()];
}
function step(dir, stage, lines, lists = {}) {
  const folder = `${TOOLS_FOLDER}/python-lists`;
  const files = Object.entries({ ...lists, "install.sh": embedded["python-install.sh"] });
  const start = `tools="$HOME/${TOOLS_FOLDER}" lists="$HOME/${folder}"; . "$lists/install.sh"`;
  return {
    dir,
    stage,
    script: [start, ...lines].join("\n"),
    files: Object.fromEntries(files.map(([name, text3]) => [`${folder}/${name}`, text3]))
  };
}
async function usersVenv(sources, dir, { sets }) {
  const { root, env, tracked } = sources;
  const within = (names2) => names2.map((name) => path45.join(dir, name)).filter((file) => tracked.has(file));
  const lists = sets.filter(({ kind }) => kind === "file").map(({ name }) => name);
  const locks = within(LOCKFILES);
  const manifests = within(["pyproject.toml", "setup.py", "setup.cfg", "Pipfile", ...lists]);
  if (!await matchesBase(sources, locks.length > 0 ? locks : manifests)) return void 0;
  const active = env.VIRTUAL_ENV && isVenv(env.VIRTUAL_ENV) ? await realpath3(env.VIRTUAL_ENV) : void 0;
  const usual = [".venv", "venv"].map((name) => path45.join(root, dir, name));
  const own = [...usual, ...await pathsIn([path45.join(root, dir)])].filter(isVenv);
  const venv = own.find((folder) => folder === active) ?? own[0] ?? active;
  return venv && holds(root, venv) ? path45.relative(root, venv) : venv;
}

// packages/test-environment/src/ecosystems/python/python-runner.ts
import { randomUUID as randomUUID6 } from "node:crypto";
import path46 from "node:path";

// packages/test-environment/src/ecosystems/python/python-report.ts
var readRecord = jsonLineReader(
  variant("kind", [
    object({
      kind: picklist(["test", "retried", "unloaded"]),
      ...resultFields,
      text: string()
    }),
    object({
      kind: literal("thrown"),
      during: object(duringFields),
      ...thrownFields
    })
  ])
);
function readPythonReport(lines, workdir) {
  const tests = /* @__PURE__ */ new Map();
  const retried = /* @__PURE__ */ new Map();
  const unloaded = [];
  const thrown = [];
  for (const record2 of lines.split("\n").flatMap((line) => readRecord(line) ?? [])) {
    if (record2.kind === "thrown") {
      const { during, types, message, frames } = record2;
      thrown.push({ during, types, message, frames });
      continue;
    }
    const { kind, file, name, status } = record2;
    const text3 = failureText(record2.text, workdir);
    const key = `${file ?? ""}::${name}`;
    if (kind === "unloaded") {
      unloaded.push({ file, message: text3 });
    } else if (kind === "retried") {
      retried.set(key, { file, name, status, failure: text3 });
    } else if (tests.get(key)?.status !== "failed") {
      tests.set(key, { file, name, status, failure: status === "failed" ? text3 : null });
    }
  }
  for (const [key, failedTry] of retried) {
    const last = tests.get(key)?.status;
    if (last === "passed") tests.set(key, { ...failedTry, flaky: true });
    else if (last !== "failed") tests.set(key, failedTry);
  }
  return { tests: [...tests.values()], unloaded, thrown };
}

// packages/test-environment/src/ecosystems/python/test-tools.ts
var PYTEST_OPTIONS = [
  "--maxfail=0",
  "--continue-on-collection-errors",
  "--tb=short",
  "--color=no"
];
var ALL_NAMES = ["-o", "python_files=test*.py *_test.py *_tests.py *_spec.py"];
var UNLESS_SET = 'export DJANGO_SETTINGS_MODULE="${DJANGO_SETTINGS_MODULE:-$0}" PYTHONPATH="$PYTHONPATH:$PWD/$1"; shift; exec "$@"';
function testTool(project) {
  return { pytest, unittest, django }[project.tool](project);
}
function pytest({ dir, nested, settings, manage, hasOtherNames }) {
  const start = (program) => program === "pytest" ? [program] : [program, "-m", "pytest"];
  const selection = (files) => files?.map((file) => pathFrom(dir, file)) ?? [
    ...hasOtherNames ? ALL_NAMES : [],
    ...nested.map((folder) => `--ignore=${pathFrom(dir, folder)}`)
  ];
  const djangoFolder = pathFrom(dir, manage === void 0 ? dir : folderOf(manage));
  return {
    typed: (program, files) => [
      ...start(program),
      ...settings === void 0 ? [] : [`--ds=${settings}`],
      ...selection(files)
    ],
    watched: (program, files, scripts) => [
      ...settings === void 0 ? [] : ["sh", "-c", UNLESS_SET, settings, djangoFolder],
      ...start(program),
      ...["-p", "bugbot_pytest", "-o", `cache_dir=${scripts}/cache`, ...PYTEST_OPTIONS],
      ...selection(files)
    ],
    version: (program) => [...start(program), "--version"],
    advice: adviceFor("pytest")
  };
}
function unittest({ dir, nested, tests }) {
  const fromDir = (files) => files.map((file) => pathFrom(dir, file));
  const [start = "", ...others] = new Set(fromDir(tests).map((file) => file.split("/")[0]));
  const discover = others.length > 0 || start.endsWith(".py") ? [] : ["-s", start];
  return {
    typed: (program, files) => [
      ...[program, "-m", "unittest"],
      ...files ? fromDir(files) : ["discover", ...discover]
    ],
    watched: (program, files, scripts) => [
      ...[program, `${scripts}/bugbot_unittest.py`],
      ...files ? ["files", ...fromDir(files)] : ["all", ...fromDir(nested)]
    ],
    version: (program) => [program, "--version"],
    advice: "Install Python 3 and put it on PATH, or set test-file-command."
  };
}
function django({ dir, manage, settings }) {
  const entry = manage === void 0 ? "django" : pathFrom(dir, manage);
  const label = (file) => pathFrom(dir, file).replace(/\.py$/, "").replaceAll("/", ".");
  const test = (files) => [
    ...[entry, "test", "--noinput"],
    ...settings === void 0 ? [] : [`--settings=${settings}`],
    ...(files ?? []).map(label)
  ];
  return {
    typed: (program, files) => [program, ...manage === void 0 ? ["-m"] : [], ...test(files)],
    watched: (program, files, scripts) => [
      program,
      `${scripts}/bugbot_unittest.py`,
      ...test(files)
    ],
    version: (program) => [program, "-m", "django", "--version"],
    advice: adviceFor("Django")
  };
}
function adviceFor(name) {
  return `Add ${name} to the project's dependencies, install it with setup-command, or set test-file-command.`;
}

// packages/test-environment/src/ecosystems/python/python-runner.ts
var NO_TESTS_COLLECTED = 5;
var SCRIPTS3 = ["bugbot_probe.py", "bugbot_pytest.py", "bugbot_unittest.py"];
var FIND_PROGRAM = `
for python; do [ -x "$python" ] && exec echo "$python"; done
if [ "$0" = pytest ] && ! python3 -B -c 'import pytest' 2>/dev/null && command -v pytest >/dev/null; then echo pytest; fi`;
var WITH_SCRIPTS = 'export PYTHONPATH="$0:$PWD${PYTHONPATH:+:$PYTHONPATH}"; exec "$@"';
var ENV = { PYTHONDONTWRITEBYTECODE: "1", DJANGO_TEST_PROCESSES: "1" };
function pythonRunner(project) {
  const { dir } = project;
  const tool = testTool(project);
  let known;
  async function programIn(box, signal) {
    if (known !== void 0) return known;
    const interpreters = [dir, ...foldersAbove(dir)].flatMap(
      (folder) => [".venv", "venv"].map((name) => pathFrom(dir, `${folder}/${name}/bin/python`))
    );
    const words = ["sh", "-c", FIND_PROGRAM, project.tool, ...interpreters];
    const { output } = await tryStart(box, dir, words, signal);
    known = output.split("\n").findLast((line) => /(python|pytest)$/.test(line)) ?? "python3";
    return known;
  }
  return {
    name: project.tool,
    dir,
    hasSuite: project.tests.length > 0,
    canRun: (file) => holds(dir, file) && PYTHON_TESTS.test(file),
    command: (files) => commandIn(dir, tool.typed(known ?? "python3", files)),
    async problem(box, signal) {
      const words = tool.version(await programIn(box, signal));
      const start = ["PYTHONDONTWRITEBYTECODE=1", ...words];
      const { exitCode, output } = await tryStart(box, dir, start, signal);
      if (exitCode === 0) return null;
      return `\`${commandIn(dir, words)}\` does not start. ${tool.advice}
${failureText(output, box.workdir)}`;
    },
    async run(box, { files, watch, timeoutMs, signal }) {
      const program = await programIn(box, signal);
      const folder = `python-${randomUUID6()}`;
      for (const name of SCRIPTS3) await box.write(`${folder}/${name}`, embedded[name]);
      const report = await box.write(`${folder}/report.jsonl`, "");
      const scripts = path46.dirname(report);
      const result = await box.run({
        program: "sh",
        args: ["-c", WITH_SCRIPTS, scripts, ...tool.watched(program, files, scripts)],
        cwd: dir,
        env: { ...ENV, BUGBOT_PYTHON: JSON.stringify({ root: box.workdir, report, watch }) },
        timeoutMs,
        signal
      });
      const lines = await box.read(`${folder}/report.jsonl`);
      if (lines === null) return { ...result, tests: null, unloaded: [], thrown: null };
      const { thrown, ...results } = readPythonReport(lines, box.workdir);
      const run = { ...result, ...results, thrown: watch.length > 0 ? thrown : null };
      return run.exitCode === NO_TESTS_COLLECTED ? run : explainEarlyEnd(run, box.workdir);
    }
  };
}

// packages/test-environment/src/ecosystems/python/python-variables.ts
import { readFile as readFile4 } from "node:fs/promises";
import path47 from "node:path";
async function pythonVariables(context) {
  const { sources, dirs, workdir, shared, outside, isSetUp } = context;
  const inside2 = shared.filter(({ source }) => isVenv(source)).map(({ target: target2 }) => target2);
  const venvs = [...outside.filter(isVenv), ...inside2].reverse();
  const seen = (name) => path47.resolve(workdir, name);
  const folders = isSetUp ? [] : await pythonPath(sources, dirs, venvs);
  const version = await versionVariables(sources, dirs.at(-1), outside);
  return {
    path: [...venvs.map((venv) => path47.join(seen(venv), "bin")), ...version.path ?? []],
    env: {
      ...version.env,
      ...pickVariables(sources.env, ["UV_PYTHON_DOWNLOADS"]),
      // Python judges its cache by size and whole seconds, so a quick edit could go unseen.
      PYTHONDONTWRITEBYTECODE: "1",
      ...venvs[0] !== void 0 && { VIRTUAL_ENV: seen(venvs[0]), UV_NO_SYNC: "1" },
      ...folders.length > 0 && { PYTHONPATH: folders.map(seen).join(path47.delimiter) }
    }
  };
}
async function versionVariables({ project, env }, dir, outside) {
  const hasVersionFile = project.files.some((file) => file.endsWith(".python-version"));
  if (dir === void 0 && !hasVersionFile) return {};
  const interpreters = await findInterpreters(env);
  const wanted2 = await wantedPython(project, dir ?? "");
  const { interpreter } = choosePython(wanted2, interpreters);
  const prefix = interpreter?.prefix ?? null;
  const isInPyenv = interpreters.pyenvVersion !== null && Boolean(interpreter?.pyenv);
  const isChosen = prefix !== null && (isInPyenv || outside.includes(prefix));
  const isUsual = interpreter === interpreters.usual && !wanted2.pin;
  const versions = [isChosen && interpreter?.pyenv, interpreters.pyenvVersion].filter(Boolean);
  return {
    path: isChosen && !isUsual ? [path47.join(prefix, "bin")] : [],
    env: hasVersionFile && interpreters.pyenvVersion ? { PYENV_VERSION: versions.join(":") } : {}
  };
}
async function pythonPath({ project, root }, dirs, venvs) {
  const editable = await editableFolders(venvs.filter((venv) => path47.isAbsolute(venv)));
  const uninstalled = dirs.filter((dir) => !venvs.some((venv) => !path47.isAbsolute(venv) && holds(dir, venv))).flatMap((dir) => {
    const src = path47.join(dir, "src");
    const hasSrc = project.files.some((file) => holds(src, file) && file.endsWith(".py"));
    return hasSrc && !project.files.includes(`${src}/__init__.py`) ? [src, dir] : [dir];
  });
  const own = editable.filter((folder) => holds(root, folder)).map((folder) => path47.relative(root, folder));
  return [.../* @__PURE__ */ new Set([...own, ...uninstalled])];
}
async function editableFolders(venvs) {
  const versions = await pathsIn(venvs.map((venv) => path47.join(venv, "lib")));
  const installed = await pathsIn(versions.map((version) => path47.join(version, "site-packages")));
  const files = installed.filter((file) => /\.pth$|\/__editable__[^/]*\.py$/.test(file));
  const texts = await Promise.all(files.map((file) => readFile4(file, "utf8")));
  return texts.flatMap((text3) => {
    const packages = /^MAPPING.*/m.exec(text3)?.[0].match(/(?<=: ')\/[^']+/g) ?? [];
    return [...text3.match(/^\/.*/gm) ?? [], ...packages.map((folder) => path47.dirname(folder))];
  });
}

// packages/test-environment/src/ecosystems/python/python.ts
var python = {
  name: "python",
  sources: /\.py[wi]?$/,
  testFiles: PYTHON_TESTS,
  testSupport: /(^|\/)(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini)$/,
  roots,
  runners: async (project) => (await testProjects(project)).map(pythonRunner),
  dependencies: pythonPlan,
  folderUse: ({ source }) => isVenv(source) ? { caches: [] } : null,
  variables: pythonVariables,
  checks: pythonChecks,
  formatters: pythonFormatters,
  ci: {
    installs: /\bpip3? (install|sync)\b|^(pip-sync|uv sync|(poetry|pipenv|pdm) (install|sync))\b/,
    tests: /\b(pytest|py\.test|unittest|tox|nox)\b|\b(manage\.py|django(-admin)?|hatch) test\b/,
    checks: /^(mypy|(based)?pyright|ty check|ruff|flake8|black|isort|pylint|pycodestyle)( |$)/,
    expand: expandCheck,
    toolchainAction: /\/setup-(python|uv|pdm)@/,
    toolchainSteps: toolchainSteps3
  }
};
function roots(project) {
  const files = project.files.filter((file) => !NOT_A_PROJECT.test(file));
  return withoutMembers(
    project,
    [...new Set(files.flatMap((file) => manifestFolder(file) ?? []))],
    ["uv.lock", "poetry.lock"],
    async (dir) => (await readText(project, dir, "pyproject.toml")).includes("[tool.uv.workspace]")
  );
}
async function toolchainSteps3(project) {
  const { pin, range } = await wantedPython(project, "");
  return setUpStep(project, {
    uses: "actions/setup-python@v6",
    language: "python",
    versionFiles: [".python-version", ...!pin && range ? [range.file] : []].filter(
      (file) => !file.startsWith("setup.")
    ),
    version: pin?.text.split(".").slice(0, 2).join(".") ?? "3.x"
  });
}

// packages/test-environment/src/ecosystems/ruby/bundler-plan.ts
import { existsSync as existsSync9, readdirSync } from "node:fs";
import path49 from "node:path";

// packages/test-environment/src/ecosystems/ruby/ruby-project.ts
import path48 from "node:path";
var FOREIGN_RUBY = /(^|\/)(node_modules|vendor|third_party|testdata|fixtures|templates?)\//;
var DECLARED = /^[^#\n]*?\b(?:gem|add_\w*dependency)[ (]+(?:["']|%q<)([\w.-]+)/gm;
var LOCKED = /^ {4}([\w.-]+) \(/gm;
function gemfileFolders(project) {
  const top = project.files.includes("gems.rb") ? [""] : [];
  const dirs = foldersWith(project, /^Gemfile$/).filter((dir) => !isInTestFolder(`${dir}/`));
  return [.../* @__PURE__ */ new Set([...top, ...dirs])];
}
async function readRubyProject(project, dir) {
  const has = (file) => project.files.includes(path48.join(dir, file));
  const manifests = project.files.filter(
    (file) => folderOf(file) === dir && /^(Gemfile(\.lock)?|gems\.(rb|locked)|.*\.gemspec)$/.test(path48.basename(file))
  );
  const gems = /* @__PURE__ */ new Set();
  for (const file of manifests) {
    const text3 = await project.read(file) ?? "";
    for (const [, name = ""] of text3.matchAll(/\.lock(ed)?$/.test(file) ? LOCKED : DECLARED))
      gems.add(name);
  }
  const hasGemfile = has("Gemfile") || has("gems.rb");
  const hasFolder = (folder) => project.files.some((file) => holds(path48.join(dir, folder), file));
  return { dir, gems, has, hasFolder, hasGemfile, isRails: has("bin/rails") };
}

// packages/test-environment/src/ecosystems/ruby/bundler-plan.ts
var VENDORED_GEMS = /(^|\/)vendor\/bundle\/\w+\/[\d.]+$/;
var SAMPLED = ["config/database.yml"];
async function bundlerPlan(sources, dir) {
  const project = await readRubyProject(sources.project, dir);
  const outside = machineGems(sources);
  if (!project.hasGemfile) return { outside, steps: [] };
  const vendored = path49.join(sources.root, dir, "vendor/bundle/ruby");
  const borrowed = (sources.installsAfresh ? [] : gemFolders(vendored)).map((folder) => path49.relative(sources.root, folder)).filter((folder) => !sources.project.files.some((file) => holds(folder, file)));
  const fromGit = borrowed.filter((folder) => existsSync9(path49.join(sources.root, folder, "bundler"))).map((folder) => `cp -R ${shellWord(`./${folder}/bundler`)} "$GEM_HOME"`);
  const install = borrowed.length > 0 ? "bundle install --local || bundle install" : "bundle install || bundle install --local";
  const samples = SAMPLED.filter((file) => !project.has(file)).flatMap((file) => {
    const names2 = ["example", "sample", "dist", "ci"].flatMap((mark) => [
      `${file}.${mark}`,
      file.replace(/\.yml$/, `.${mark}.yml`)
    ]);
    const sample = names2.find((name) => project.has(name));
    return sample ? [`[ -e ${file} ] || cp ${sample} ${file}`] : [];
  });
  const steps = [
    { dir: "", stage: "tool", script: ['mkdir -p "$GEM_HOME"', ...fromGit].join("\n") },
    { dir, stage: "install", script: install },
    ...samples.map((script) => ({ dir, stage: "warm", script }))
  ];
  const lockfile = path49.join(dir, "Gemfile.lock");
  const locked = await matchesBase(sources, [lockfile]) ? [lockfile] : [];
  return { borrowed: [...borrowed, ...locked], outside, steps };
}
function rubyVariables(context) {
  const { sources, dirs, workdir, home, shared } = context;
  if (dirs.length === 0) return {};
  const gemHome = path49.join(home, TOOLS_FOLDER, "gems");
  const vendored = shared.filter(({ target: target2 }) => VENDORED_GEMS.test(target2)).map(({ target: target2 }) => path49.join(workdir, target2));
  return {
    path: [path49.join(gemHome, "bin")],
    env: {
      GEM_HOME: gemHome,
      // The empty entry at the end stands for Ruby's default folders.
      GEM_PATH: [gemHome, ...vendored, ...machineGems(sources), ""].join(path49.delimiter),
      BUNDLE_WITHOUT: "production",
      BUNDLE_SILENCE_ROOT_WARNING: "1",
      RAILS_ENV: "test",
      // Spring's server would go on running the code that it first loaded.
      DISABLE_SPRING: "1"
    }
  };
}
function gemFolderUse({ source, target: target2 }) {
  if (VENDORED_GEMS.test(target2) || /(^|\/)vendor\/bundle$/.test(target2)) return { caches: [] };
  return path49.basename(target2) === "vendor" && existsSync9(`${source}/bundle`) ? "split" : null;
}
function machineGems({ env, root }) {
  const named2 = [env.GEM_HOME, env.GEM_PATH].flatMap((list) => list?.split(path49.delimiter) ?? []);
  const users = env.HOME ? [`${env.HOME}/.gem/ruby`, `${env.HOME}/.local/share/gem/ruby`] : [];
  const found2 = [...named2, ...[...users, "/var/lib/gems"].flatMap(gemFolders)].filter(
    (folder) => path49.isAbsolute(folder) && existsSync9(path49.join(folder, "specifications")) && // ~/.gem keeps the key for rubygems.org, and may serve as GEM_HOME.
    !existsSync9(path49.join(folder, "credentials")) && ![root, env.HOME ?? root].some((hidden) => holds(path49.resolve(folder), hidden)) && !holds(root, folder)
  );
  return [...new Set(found2)];
}
function gemFolders(parent) {
  try {
    return readdirSync(parent).map((name) => path49.join(parent, name)).filter((folder) => existsSync9(path49.join(folder, "specifications")));
  } catch {
    return [];
  }
}

// packages/test-environment/src/ecosystems/ruby/ruby-linters.ts
async function rubyChecks(project, dir) {
  const linter = await linterOf(project, dir);
  return linter ? [`${linter.call} --format emacs${linter.check}`] : [];
}
async function rubyFormatters(project, dir) {
  const linter = await linterOf(project, dir);
  if (!linter) return [];
  const call2 = `${linter.call} ${linter.fix} --force-exclusion --fail-level fatal`;
  const command = (files) => [call2, ...files.map((file) => shellWord(pathFrom("", file)))].join(" ");
  return [{ name: linter.name, files: /\.(rb|rake|ru|jbuilder)$/, command }];
}
async function linterOf(files, dir) {
  const project = await readRubyProject(files, dir);
  const gems = [...project.gems];
  const hasStandard = gems.some((name) => /^standard(rb|-rails)?$/.test(name));
  const isBundled = hasStandard || gems.some((name) => name.startsWith("rubocop"));
  const call2 = (program) => `${isBundled ? "bundle exec " : ""}${program} --cache false`;
  if (project.has(".standard.yml") || hasStandard && !project.has(".rubocop.yml"))
    return { name: "standardrb", call: call2("standardrb"), check: " --no-fix", fix: "--fix" };
  if (!project.has(".rubocop.yml")) return null;
  return { name: "rubocop", call: call2("rubocop"), check: "", fix: "-a" };
}

// packages/test-environment/src/ecosystems/ruby/ruby-runner.ts
import { randomUUID as randomUUID7 } from "node:crypto";
import path50 from "node:path";
var LOADS = {
  rspec: 'require "rspec/core"',
  minitest: 'begin; require "minitest"; rescue LoadError; require "test/unit/version"; end'
};
var LOAD_PATH = ["-Ilib", "-Itest", "-Ispec"];
var ENV2 = { PARALLEL_WORKERS: "1", MT_CPU: "1", RSPEC_RETRY_RETRY_COUNT: "1" };
var OUTSIDE_THE_SUITE = /^test\/(system|dummy)\//;
var FIND_FILES = ". ( -name .git -o -name node_modules -o -name vendor ) -prune -o -name *.rb -print";
function rubyRunner(project, name, tests, canRun) {
  const { dir } = project;
  const withDatabase = /* @__PURE__ */ new WeakSet();
  let start;
  function launchers() {
    if (!project.hasGemfile) return [[]];
    return project.isRails ? [["bundle", "exec"]] : [["bundle", "exec"], []];
  }
  async function startIn(box, signal) {
    if (start) return start;
    const outputs = [];
    for (const launcher of launchers()) {
      const words = [...launcher, "ruby", "-e", LOADS[name]];
      const { exitCode, output } = await tryStart(box, dir, words, signal);
      if (exitCode === 0) return start = { launcher, problem: null };
      outputs.push(output);
    }
    const problem = `${name} does not start${dir && ` in ${dir}`}. Put the Ruby that the project asks for on PATH and ${name} in its Gemfile, install its gems with setup-command, or set test-file-command.
${failureText(outputs[0] ?? "", box.workdir)}`;
    return { launcher: launchers()[0], problem };
  }
  async function suiteIn(box, signal) {
    if (name === "rspec") return [];
    const found2 = [];
    await box.run({
      program: "find",
      args: FIND_FILES.split(" "),
      cwd: dir,
      signal,
      onLine: (file) => found2.push(path50.posix.join(dir, file))
    });
    const own = found2.filter((file) => canRun(file) && !FOREIGN_RUBY.test(file));
    return own.filter((file) => !OUTSIDE_THE_SUITE.test(pathFrom(dir, file))).sort();
  }
  async function prepareDatabase(box, { timeoutMs, signal }) {
    const hasSchema = project.has("db/schema.rb") || project.has("db/structure.sql");
    if (!project.isRails || !(hasSchema || project.hasFolder("db/migrate"))) return "";
    if (withDatabase.has(box)) return "";
    const tasks = hasSchema ? ["db:test:prepare"] : ["db:create", "db:migrate"];
    const { exitCode, output } = await box.run({
      program: "ruby",
      args: ["bin/rails", ...tasks],
      cwd: dir,
      env: { RAILS_ENV: "test" },
      timeoutMs,
      signal
    });
    if (exitCode === 0) {
      withDatabase.add(box);
      return "";
    }
    return `\`bin/rails ${tasks.join(" ")}\` failed. A database server is reached through forward-ports, and its address through pass-env.
${output.slice(0, 1500)}
`;
  }
  return {
    name,
    dir,
    hasSuite: tests.some(canRun),
    canRun,
    command(files) {
      const launcher = start?.launcher ?? launchers()[0];
      const paths = files?.map((file) => pathFrom(dir, file)) ?? [];
      if (name === "rspec") return commandIn(dir, [...launcher, "rspec", ...paths]);
      if (project.isRails) return commandIn(dir, ["bin/rails", "test", ...paths]);
      if (files === null) return commandIn(dir, [...launcher, "rake", "test"]);
      const others = paths.slice(1).map((file) => `-r./${file}`);
      return commandIn(dir, [...launcher, "ruby", ...LOAD_PATH, ...others, ...paths.slice(0, 1)]);
    },
    problem: async (box, signal) => (await startIn(box, signal)).problem,
    async run(box, request) {
      const { timeoutMs, signal } = request;
      const { launcher } = await startIn(box, signal);
      const folder = `ruby-${randomUUID7()}`;
      const main = `ruby-${name}.rb`;
      await box.write(`${folder}/ruby-probe.rb`, embedded["ruby-probe.rb"]);
      const script = await box.write(`${folder}/${main}`, embedded[main]);
      const log = await box.write(`${folder}/log.jsonl`, "");
      const files = request.files ?? await suiteIn(box, signal);
      const paths = files.map((file) => pathFrom(dir, file));
      const watch = request.watch.join("\n");
      const warning = await prepareDatabase(box, request);
      const result = await box.run({
        program: "env",
        args: [...launcher, "ruby", ...name === "rspec" ? [] : LOAD_PATH, script, ...paths],
        cwd: dir,
        env: { ...ENV2, BUGBOT_ROOT: box.workdir, BUGBOT_LOG: log, BUGBOT_WATCH: watch },
        timeoutMs,
        signal
      });
      const output = warning + result.output;
      const lines = await box.read(`${folder}/log.jsonl`);
      const run = readTestLog(lines, { ...result, output }, request, box.workdir);
      const unloaded = run.unloaded.flatMap(
        (each) => each.file === null && request.files ? files.map((file) => ({ ...each, file })) : [each]
      );
      return { ...run, unloaded };
    }
  };
}

// packages/test-environment/src/ecosystems/ruby/ruby-runners.ts
var RUBY_TESTS = /^(?!(.*\/)?(app|lib|db|config)\/).*_(test|spec)\.rb$|(^|\/)(tests?|specs?)\/(.*_(test|spec)|(?!(.*\/)?(support|helpers|dummy)\/)(.*\/)?(test|spec)_(?![^/]*helpers?\.)[^/]*)\.rb$/;
async function rubyRunners(project) {
  const roots2 = new Set(gemfileFolders(project));
  const rootOf = (file) => nearestOf(roots2, file);
  const sources = project.files.filter((file) => file.endsWith(".rb") && !FOREIGN_RUBY.test(file));
  const runners = [...new Set(sources.map(rootOf))].map(async (dir) => {
    const tests = sources.filter((file) => RUBY_TESTS.test(file) && rootOf(file) === dir);
    if (!roots2.has(dir) && tests.length === 0) return [];
    const ruby2 = await readRubyProject(project, dir);
    const hasRspec = await usesRspec(project, ruby2, tests);
    const takes = (file) => RUBY_TESTS.test(file) && holds(dir, file) && rootOf(file) === dir;
    const isRspecs = (file) => hasRspec && file.endsWith("_spec.rb");
    const hasMinitest = tests.some((file) => !isRspecs(file) && !/(^|\/)spec\//.test(file));
    const rspec = rubyRunner(ruby2, "rspec", tests, (file) => takes(file) && isRspecs(file));
    const minitest = rubyRunner(ruby2, "minitest", tests, (file) => takes(file) && !isRspecs(file));
    if (!hasRspec) return [minitest];
    return hasMinitest ? [rspec, minitest] : [rspec];
  });
  return (await Promise.all(runners)).flat();
}
async function usesRspec(project, ruby2, tests) {
  const gems = ["rspec", "rspec-core", "rspec-rails"];
  if (ruby2.has(".rspec") || gems.some((name) => ruby2.gems.has(name))) return true;
  const spec = tests.find((file) => file.endsWith("_spec.rb"));
  if (spec === void 0 || ruby2.gems.has("minitest")) return false;
  const files = [spec, pathFrom("", `${ruby2.dir}/spec/spec_helper.rb`)];
  const texts = await Promise.all(files.map((file) => project.read(file)));
  return !texts.some((text3) => /minitest/i.test(text3 ?? ""));
}

// packages/test-environment/src/ecosystems/ruby/ruby.ts
var ruby = {
  name: "ruby",
  sources: /\.(rb|rake|ru|erb|haml|slim|jbuilder)$/,
  testFiles: RUBY_TESTS,
  testSupport: /(^|\/)\.(rspec|simplecov)$/,
  roots: (project) => Promise.resolve(gemfileFolders(project)),
  runners: rubyRunners,
  dependencies: bundlerPlan,
  folderUse: gemFolderUse,
  variables: (context) => Promise.resolve(rubyVariables(context)),
  checks: rubyChecks,
  formatters: rubyFormatters,
  ci: {
    installs: /^(bundle( install\b| config\b|$| --)|gem install\b)/,
    tests: /^(bundle exec |(\.\/)?bin\/)?(rspec\b|rake$|(rake|rails) (\S+ )*(test|spec)(:\w+)?( |$))/,
    checks: /^(bundle exec |(\.\/)?bin\/)?(rubocop|standardrb|rake (rubocop|standard)|srb tc)( |$)/,
    toolchainAction: /\/setup-ruby@/,
    toolchainSteps: toolchainSteps4
  }
};
async function toolchainSteps4(project) {
  const uses = "ruby/setup-ruby@v1";
  const tools = await project.read(".tool-versions") ?? "";
  if (project.files.includes(".ruby-version") || /^ruby /m.test(tools)) return [{ uses }];
  const pinned = /^ruby[ (]+["'](\d[\d.]*)["']/m.exec(await project.read("Gemfile") ?? "");
  return [{ uses, with: { "ruby-version": pinned?.[1] ?? "ruby" } }];
}

// packages/test-environment/src/ecosystems/rust/cargo-manifests.ts
import path51 from "node:path";
var names = optional(array(string()), []);
var target = object({ name: optional(string()), harness: optional(boolean(), true) });
var targets = optional(array(target), []);
var manifestSchema = object({
  package: optional(
    object({
      edition: optional(union([string(), object({})])),
      autotests: optional(boolean(), true),
      metadata: optional(record(string(), unknown()), {})
    })
  ),
  workspace: optional(
    object({
      members: names,
      exclude: names,
      package: optional(object({ edition: optional(string()) }))
    })
  ),
  lib: optional(target),
  bin: targets,
  test: targets,
  example: targets,
  bench: targets
});
async function readManifests(project) {
  const found2 = await Promise.all(
    foldersWith(project, /^Cargo\.toml$/).map(async (dir) => {
      const text3 = await project.read(path51.posix.join(dir, "Cargo.toml")) ?? "";
      try {
        return [[dir, parse(manifestSchema, parse2(text3))]];
      } catch {
        return [];
      }
    })
  );
  return new Map(found2.flat());
}
function cargoRoots(manifests) {
  const isMember = (dir) => foldersAbove(dir).some((outer) => {
    const workspace = manifests.get(outer)?.workspace;
    const covers = (name) => holds(path51.posix.join(outer, name).replace(/\/$/, ""), dir);
    return workspace && (!workspace.exclude.some(covers) || workspace.members.some(covers));
  });
  return [...manifests].filter(([, manifest]) => !manifest.package?.metadata["cargo-fuzz"]).filter(([dir, manifest]) => manifest.workspace ?? (manifest.package && !isMember(dir))).map(([dir]) => dir);
}
function hasOwnHarness(manifest, kind, name) {
  if (!manifest) return false;
  if (kind === "lib") return manifest.lib?.harness === false;
  const { bin, test, example, bench } = manifest;
  const declared = new Map(Object.entries({ bin, test, example, bench })).get(kind) ?? [];
  return declared.some((each) => each.name === name && !each.harness);
}

// packages/test-environment/src/ecosystems/rust/cargo-runners.ts
import path53 from "node:path";

// packages/test-environment/src/ecosystems/rust/cargo-session.ts
import path52 from "node:path";
var OUTPUT_LIMIT = 64 * 1024;
var CargoSession = class {
  constructor(box, dir, manifests, request) {
    this.box = box;
    this.dir = dir;
    this.manifests = manifests;
    this.request = request;
    this.#end = performance.now() + request.timeoutMs;
  }
  box;
  dir;
  manifests;
  request;
  tests = [];
  unloaded = [];
  thrown = [];
  workspace = { dir: "", targets: [] };
  exitCode = 0;
  timedOut = false;
  #output = "";
  #end;
  async run(command) {
    if (this.timedOut) return { exitCode: null, timedOut: true, output: "" };
    const timeoutMs = Math.max(Math.round(this.#end - performance.now()), 1);
    const { signal } = this.request;
    const result = await this.box.run({ cwd: this.dir, ...command, timeoutMs, signal });
    this.timedOut ||= result.timedOut;
    return result;
  }
  /** Cargo tells of its progress, and of failures that are not the compiler's, on standard error. */
  cargo(args, onLine) {
    return this.run({ program: "sh", args: ["-c", 'exec cargo "$@" 2>&1', "sh", ...args], onLine });
  }
  /** Keeps the first failure. */
  count({ exitCode }) {
    if (this.exitCode === 0) this.exitCode = exitCode;
  }
  /** Takes in a command's result, by which `files` did not load unless it ran out of time. */
  report(result, files, text3 = result.output) {
    this.count(result);
    this.print(result.output);
    const message = this.failure(text3);
    if (!result.timedOut) this.unloaded.push(...files.map((file) => ({ file, message })));
  }
  print(text3) {
    this.#output += `${text3}
`;
    if (this.#output.length > 2 * OUTPUT_LIMIT)
      this.#output = cutMiddle(this.#output, OUTPUT_LIMIT);
  }
  failure(text3) {
    return failureText(text3, this.box.workdir);
  }
  /** The repository's name for a path that is absolute or relative to `from`. Null outside it. */
  pathOf(file, from = "") {
    const { workdir } = this.box;
    const name = path52.posix.relative(workdir, path52.posix.resolve(workdir, from, file));
    return /^\.\.(\/|$)/.test(name) ? null : name;
  }
  result() {
    const { tests, unloaded, exitCode, timedOut } = this;
    const thrown = this.request.watch.length > 0 ? this.thrown : null;
    const output = cutMiddle(this.#output, OUTPUT_LIMIT);
    return { tests, unloaded, thrown, exitCode: timedOut ? null : exitCode, timedOut, output };
  }
};

// packages/test-environment/src/ecosystems/rust/cargo-targets.ts
var METADATA = ["metadata", "--no-deps", "--offline", "--format-version=1"];
var NAMED_KINDS = ["bin", "test", "example", "bench"];
var readMetadata = jsonLineReader(
  object({
    workspace_root: string(),
    packages: array(
      object({
        name: string(),
        manifest_path: string(),
        targets: array(
          object({
            name: string(),
            kind: array(string()),
            src_path: string(),
            test: boolean(),
            doctest: boolean(),
            "required-features": optional(array(string()), [])
          })
        )
      })
    )
  })
);
function readCargoWorkspace(lines, pathOf) {
  const metadata = lines.map(readMetadata).find(Boolean);
  if (!metadata) return null;
  const targets2 = metadata.packages.flatMap(
    ({ name, manifest_path, targets: targets3 }) => targets3.filter(({ kind }) => !kind.includes("custom-build")).map((target2) => ({
      package: name,
      dir: folderOf(pathOf(manifest_path)),
      kind: target2.kind.find((kind) => NAMED_KINDS.includes(kind)) ?? "lib",
      name: target2.name,
      file: pathOf(target2.src_path),
      isTested: target2.test,
      hasDoctests: target2.doctest,
      requiredFeatures: target2["required-features"]
    }))
  );
  return { dir: pathOf(metadata.workspace_root), targets: targets2 };
}
function targetsOf2({ targets: targets2 }, file) {
  const own = targets2.filter((target2) => target2.file === file);
  if (own.length > 0) return own;
  const nearest2 = (among, folder) => {
    const above = among.filter((target2) => holds(folder(target2), file));
    const depth = Math.max(...above.map((target2) => folder(target2).length));
    return above.filter((target2) => folder(target2).length === depth);
  };
  const inPackage = nearest2(targets2, ({ dir }) => dir).filter(({ isTested }) => isTested);
  const near = nearest2(inPackage, (target2) => folderOf(target2.file));
  const found2 = near.length > 0 ? near : inPackage;
  const plain2 = found2.filter(({ requiredFeatures }) => requiredFeatures.length === 0);
  return plain2.length > 0 ? plain2 : found2;
}
function targetOptions(targets2) {
  const options = targets2.flatMap((target2) => [
    target2.kind === "lib" ? "--lib" : `--${target2.kind}=${target2.name}`,
    ...target2.requiredFeatures.map(
      (feature) => `--features=${feature.includes("/") ? "" : `${target2.package}/`}${feature}`
    )
  ]);
  return [...new Set(options)];
}

// packages/test-environment/src/ecosystems/rust/doctests.ts
var RESULT = /^test ((.+?) - (.*?) ?\(line (\d+)\))(?: - [a-z ]+)? \.\.\. (ok|FAILED|ignored)/;
var FAILURE = /^---- (.+) stdout ----$/;
async function runDoctests(session, scope) {
  const lines = [];
  const args = ["test", "--offline", "--doc", "--no-fail-fast", scope];
  const result = await session.cargo(args, (line) => lines.push(line));
  const tests = readDoctests(session, lines);
  session.tests.push(...tests);
  const isExplained = result.exitCode === 0 || tests.some(({ status }) => status === "failed");
  session.report(result, isExplained ? [] : [null]);
}
function readDoctests(session, lines) {
  const failures = /* @__PURE__ */ new Map();
  let failure = [];
  for (const line of lines) {
    const title = FAILURE.exec(line)?.[1];
    if (title !== void 0) failures.set(title, failure = []);
    else if (line === "failures:") failure = [];
    else failure.push(line);
  }
  const counts = /* @__PURE__ */ new Map();
  return lines.flatMap((line) => RESULT.test(line) ? [RESULT.exec(line) ?? []] : []).sort((a, b) => Number(a[4]) - Number(b[4])).map(([, title = "", file = "", item = "", , end]) => {
    const count = (counts.get(`${file} ${item}`) ?? 0) + 1;
    counts.set(`${file} ${item}`, count);
    return {
      file: session.pathOf(file, session.workspace.dir),
      name: [item, `doctest ${count}`].filter(Boolean).join(" > "),
      status: end === "ok" ? "passed" : end === "FAILED" ? "failed" : "skipped",
      failure: end === "FAILED" ? session.failure((failures.get(title) ?? []).join("\n")) : null
    };
  });
}

// packages/test-environment/src/ecosystems/rust/panics.ts
var PANIC2 = /^.*?thread '.*?'(?: \(\d+\))? panicked at (?:(.+):\d+:\d+:$|(?='))/gm;
var OLD_MESSAGE = /^'([^]*?)', (.+):\d+:\d+$/m;
var MESSAGE_END = /^(stack backtrace:|note: run with `RUST_BACKTRACE)/m;
var BACKTRACE = /^stack backtrace:\n((?: .*\n?)*)/m;
var FRAME2 = /^ +\d+: (.+)\n +at (.+?):\d+(?::\d+)?$/gm;
function panicsIn(output, places) {
  const starts2 = [...output.matchAll(PANIC2)];
  const panics = starts2.map((start, index) => {
    const text3 = output.slice(start.index + start[0].length, starts2[index + 1]?.index);
    const old = start[1] === void 0 ? OLD_MESSAGE.exec(text3) : null;
    const message = old?.[1] ?? text3.split(MESSAGE_END, 1).join().trim();
    const frames = [...(BACKTRACE.exec(text3)?.[1] ?? "").matchAll(FRAME2)].flatMap(
      ([, name = "", where = ""]) => {
        const file2 = places.ofFrame(where);
        return file2 === null ? [] : { file: file2, function: name.replace(/(::\{+closure.*?\}+)+$/, "") };
      }
    );
    const file = places.ofPanic(start[1] ?? old?.[2] ?? "/");
    const place = file === null ? [] : [{ file, function: null }];
    return { types: [], message, frames: frames.length > 0 ? frames : place };
  });
  return [...new Map(panics.map((panic) => [JSON.stringify(panic), panic])).values()];
}

// packages/test-environment/src/ecosystems/rust/libtest.ts
var AS_JSON = ["-Zunstable-options", "--format=json"];
var STATUSES = /* @__PURE__ */ new Map([
  ["ok", "passed"],
  ["failed", "failed"],
  ["ignored", "skipped"]
]);
var NOT_OWN = /(^|\/)target\/(.*\/)?debug\/build\/|(^|\/)vendor\//;
var text2 = optional(string(), "");
var eventSchema = object({
  event: string(),
  name: text2,
  source_path: text2,
  stdout: text2,
  message: text2
});
var readEvent2 = jsonLineReader(eventSchema);
var Libtest = class {
  #session;
  #program;
  /** The file of each test that is still to be run. */
  #left = /* @__PURE__ */ new Map();
  constructor(session, program) {
    this.#session = session;
    this.#program = program;
  }
  /** Runs the tests that `files` declare, or with null all. */
  async run(files) {
    const session = this.#session;
    const { file: top } = this.#program.target;
    const listing = await this.#call(["--list"], ({ event, name, source_path }) => {
      if (event !== "discovered") return;
      const file = this.#own(source_path, session.workspace.dir) ?? top;
      if (files?.includes(file) ?? true) this.#left.set(name, file);
    });
    if (listing.exitCode !== 0) this.#didNotStart(listing);
    for (let isAll = files === null; this.#left.size > 0 && !session.timedOut; isAll = false) {
      const count = this.#left.size;
      const started = [];
      const names2 = isAll ? [] : ["--exact", ...this.#left.keys()];
      const result = await this.#call(["--show-output", ...names2], (event) => {
        if (event.event === "started") started.push(event.name);
        this.#record(event.name, STATUSES.get(event.event), `${event.stdout}${event.message}`);
      });
      session.count(result);
      for (const name of started) if (this.#left.has(name)) await this.#runAlone(name);
      if (this.#left.size === count) this.#didNotStart(result);
    }
  }
  /** For a program with its own `main`, which counts as one test. */
  async runWhole() {
    const { name, file } = this.#program.target;
    const result = await this.#session.run(this.#command([]));
    this.#session.count(result);
    if (result.timedOut) return;
    this.#left.set(name, file);
    this.#record(name, result.exitCode === 0 ? "passed" : "failed", result.output);
  }
  async #runAlone(name) {
    let status = "failed";
    const result = await this.#call(["--nocapture", "--exact", name], (event) => {
      if (event.name === name) status = STATUSES.get(event.event) ?? status;
    });
    if (result.timedOut) this.#session.print(`test ${name} did not end`);
    else this.#record(name, status, result.output.replace(/\{ "type": .*\n/g, ""));
  }
  #record(path79, status, output) {
    const session = this.#session;
    const file = this.#left.get(path79);
    if (file === void 0 || !status) return;
    this.#left.delete(path79);
    const name = path79.replaceAll("::", " > ");
    const failure = status === "failed" ? session.failure(withoutStd(output)) : null;
    session.tests.push({ file, name, status, failure });
    session.print(`test ${path79} (${file}) ... ${status}${failure ? `
${failure}
` : ""}`);
    const panics = panicsIn(output, {
      ofFrame: (source) => this.#own(source, this.#program.target.dir),
      ofPanic: (source) => this.#own(source, session.workspace.dir)
    });
    session.thrown.push(...panics.map((panic) => ({ ...panic, during: { file, name } })));
  }
  #didNotStart(result) {
    this.#left.clear();
    this.#session.report(result, [this.#program.target.file]);
  }
  #own(source, from) {
    const file = source.endsWith(".rs") ? this.#session.pathOf(source, from) : null;
    return file === null || NOT_OWN.test(file) ? null : file;
  }
  #call(args, onEvent) {
    const command = this.#command([...AS_JSON, ...args]);
    return this.#session.run({
      ...command,
      env: { ...command.env, RUSTC_BOOTSTRAP: "1" },
      onLine(line) {
        const event = readEvent2(line.slice(Math.max(line.indexOf('{ "type": "test"'), 0)));
        if (event) onEvent(event);
      }
    });
  }
  #command(args) {
    const { path: path79, env, target: target2 } = this.#program;
    const traces = { RUST_BACKTRACE: "1", RUST_LIB_BACKTRACE: env.RUST_LIB_BACKTRACE ?? "0" };
    const isWatched = this.#session.request.watch.length > 0;
    return { program: path79, args, cwd: target2.dir, env: { ...env, ...isWatched && traces } };
  }
};
function withoutStd(output) {
  return output.replace(/^ +\d+: .*\n +at .*\/library\/(std|core|alloc|test)\/src\/.*\n/gm, "");
}

// packages/test-environment/src/ecosystems/rust/test-programs.ts
var MARK2 = "bugbot-test-program";
var PRINT_VARIABLES = String.raw`
function word(text) { gsub(/%/, "%25", text); gsub(/\n/, "%0A", text); gsub(/\r/, "%0D", text); gsub(/\t/, "%09", text); return text }
BEGIN { printf "${MARK2}\t%s", word(ARGV[1]); for (name in ENVIRON) printf "\t%s", word(name "=" ENVIRON[name]); print "" }`;
var RUNNER = `target."cfg(all())".runner=${JSON.stringify(["awk", PRINT_VARIABLES])}`;
var readMessage = jsonLineReader(
  object({
    reason: string(),
    target: optional(object({ src_path: string() })),
    executable: nullish(string()),
    message: optional(object({ level: string(), rendered: nullish(string(), "") }))
  })
);
async function compileTests(session, options) {
  const targets2 = new Map(session.workspace.targets.map((target2) => [target2.file, target2]));
  const built = /* @__PURE__ */ new Map();
  const programs = [];
  const broken = /* @__PURE__ */ new Set();
  const lines = [];
  const args = ["test", "--offline", "--message-format=json", "--config", RUNNER, ...options];
  const result = await session.cargo(args, (line) => {
    const event = readMessage(line);
    if (event) {
      const target2 = event.target && targets2.get(session.pathOf(event.target.src_path) ?? "\0");
      if (target2 && event.executable) built.set(event.executable, target2);
      if (!event.message?.level.startsWith("error")) return;
      lines.push(event.message.rendered);
      if (target2) broken.add(target2);
    } else if (line.startsWith(`${MARK2}	`)) {
      const [, path79 = "", ...variables] = line.split("	").map(unescapeWord);
      const target2 = built.get(path79);
      if (target2) programs.push({ target: target2, path: path79, env: Object.fromEntries(variables.map(toEntry)) });
    } else if (!/^\s+Running /.test(line)) {
      lines.push(line);
    }
  });
  return { ...result, output: [...new Set(lines)].join("\n"), programs, broken: [...broken] };
}
function unescapeWord(word) {
  return word.replace(/%(25|0A|0D|09)/g, (code) => decodeURIComponent(code));
}
function toEntry(variable) {
  const at = variable.indexOf("=");
  return [variable.slice(0, at), variable.slice(at + 1)];
}

// packages/test-environment/src/ecosystems/rust/run-cargo.ts
async function runCargo(session) {
  const lines = [];
  const result = await session.cargo(METADATA, (line) => lines.push(line));
  const workspace = readCargoWorkspace(lines, (file) => session.pathOf(file) ?? "");
  if (!workspace) {
    session.report({ ...result, exitCode: 101 }, [null]);
    return;
  }
  session.workspace = workspace;
  const { files } = session.request;
  await (files ? runFiles(session, files) : runSuite(session));
}
async function runSuite(session) {
  const { workspace } = session;
  const packages = packagesOf(workspace.targets);
  const whole = await compileTests(session, ["--workspace", "--tests"]);
  if (whole.exitCode === 0 || packages.length === 1)
    return runAll(session, whole, workspace.targets, "--workspace");
  for (const name of packages) {
    const scope = `--package=${name}`;
    const targets2 = workspace.targets.filter((target2) => target2.package === name);
    await runAll(session, await compileTests(session, [scope, "--tests"]), targets2, scope);
  }
}
async function runFiles(session, files) {
  const { workspace } = session;
  const compile = (targets3, options) => compileTests(session, [...options, ...targetOptions(targets3)]);
  const targetsFor = (some) => some.flatMap((one) => targetsOf2(workspace, one));
  const scopeOf = (targets3) => packagesOf(targets3).map((name) => `--package=${name}`);
  const targets2 = targetsFor(files);
  if (targets2.length === 0) return;
  let compiled = await compile(targets2, ["--workspace"]);
  const packages = packagesOf(targets2);
  const mayBeAnother = packagesOf(workspace.targets).length > packages.length && !compiled.broken.some((target2) => packages.includes(target2.package));
  if (compiled.exitCode !== 0 && mayBeAnother) compiled = await compile(targets2, scopeOf(targets2));
  if (!accept(session, compiled, files)) return;
  await runPrograms(session, compiled, targets2, files);
  const gated = await withUnseenTests(session, files);
  const gatedTargets = targetsFor(gated);
  if (gatedTargets.length === 0) return;
  const featured = await compile(gatedTargets, [...scopeOf(gatedTargets), "--all-features"]);
  session.print(featured.output);
  await runPrograms(session, featured, gatedTargets, gated);
}
async function runAll(session, compiled, targets2, scope) {
  const broken = compiled.broken.filter((target2) => targets2.includes(target2));
  const files = broken.length > 0 ? broken.map(({ file }) => file) : [null];
  if (!accept(session, compiled, files)) return;
  if (targets2.some(({ kind }) => kind === "example")) {
    const examples = await compileTests(session, [scope, "--no-run"]);
    const unbuilt = examples.broken.map(({ file }) => file);
    accept(session, examples, unbuilt);
  }
  await runPrograms(session, compiled, targets2, null);
  if (targets2.some(({ hasDoctests }) => hasDoctests)) await runDoctests(session, scope);
}
function accept(session, compiled, files) {
  const errors = compiled.output.replace(/^ +(Compiling|Blocking) .*\n/gm, "");
  session.report(compiled, compiled.exitCode === 0 ? [] : files, errors);
  return compiled.exitCode === 0;
}
async function runPrograms(session, { programs }, targets2, files) {
  for (const program of programs.filter(({ target: target2 }) => targets2.includes(target2))) {
    const { dir, kind, name, file } = program.target;
    const libtest = new Libtest(session, program);
    if (!hasOwnHarness(session.manifests.get(dir), kind, name)) await libtest.run(files);
    else if (files?.includes(file) ?? true) await libtest.runWhole();
  }
}
async function withUnseenTests(session, files) {
  const seen = new Set([...session.tests, ...session.unloaded].map(({ file }) => file));
  const silent = files.filter((file) => !seen.has(file));
  const found2 = [];
  if (silent.length === 0) return found2;
  const args = ["-lE", String.raw`^[[:space:]]*#\[([a-z_]+::)*(rs)?test[](]`, "--", ...silent];
  await session.run({ program: "grep", args, cwd: "", onLine: (file) => found2.push(file) });
  return found2;
}
function packagesOf(targets2) {
  return [...new Set(targets2.map((target2) => target2.package))];
}

// packages/test-environment/src/ecosystems/rust/cargo-runners.ts
async function cargoRunners(project) {
  const manifests = await readManifests(project);
  return cargoRoots(manifests).map((dir) => cargoRunner(project, manifests, dir));
}
function cargoRunner(project, manifests, dir) {
  const packageOf3 = (file) => foldersAbove(file).find((above) => manifests.has(above));
  return {
    name: "cargo test",
    dir,
    hasSuite: true,
    canRun: (file) => file.endsWith(".rs") && holds(dir, file) && pathFrom(packageOf3(file) ?? dir, file) !== "build.rs",
    command(files) {
      const scope = manifests.get(dir)?.workspace ? ["--workspace"] : [];
      const selections = files?.map((file) => {
        const home = packageOf3(file) ?? dir;
        const has = (name) => project.files.includes(path53.posix.join(home, name));
        return selectionOf(pathFrom(home, file), manifests.get(home), has);
      });
      const calls = (selections ?? [[]]).map(
        (words) => commandIn(dir, ["cargo", "test", ...scope, ...words])
      );
      return [...new Set(calls)].join(" && ");
    },
    async problem(box, signal) {
      const command = { program: "cargo", args: METADATA, cwd: dir, timeoutMs: START_TIMEOUT_MS };
      const { exitCode, output } = await box.run({ ...command, signal });
      if (exitCode === 0) return null;
      return `Cargo does not start for ${path53.posix.join(dir, "Cargo.toml")}. Put the Rust toolchain that it asks for on PATH before bugbot runs, or set test-file-command.
${failureText(output, box.workdir)}`;
    },
    async run(box, request) {
      const session = new CargoSession(box, dir, manifests, request);
      await runCargo(session);
      return session.result();
    }
  };
}
function selectionOf(file, manifest, has) {
  const [top, first = "", ...rest] = file.replace(/\.rs$/, "").split("/");
  if (top === "tests" && manifest?.package?.autotests) {
    if (rest.length === 0 || has(`tests/${first}/main.rs`)) return ["--test", first];
  }
  if (top !== "src") return ["--tests"];
  if (first === "main" || first === "bin") return ["--bins"];
  const module = [first, ...rest].filter((name) => name !== "mod" && name !== "lib").join("::");
  return [has("src/lib.rs") ? "--lib" : "--bins", ...module ? [`${module}::`] : []];
}

// packages/test-environment/src/ecosystems/rust/rust-checks.ts
import path54 from "node:path";
var CLIPPY_CALL = /\bcargo (?:\+\S+ )?clippy\b(.*)/;
var SELECTION = /(?<= )--(workspace|all(-targets|-features)?|tests|no-default-features|features[ =][\w,/-]+)(?=["'\s]|$)/g;
var DENIES_WARNINGS = /(-D ?|--deny[ =])warnings/;
async function rustChecks(project, dir) {
  const clippy = await clippyCommand(project, dir);
  const format2 = await usesRustfmt(project, dir) ? ["cargo fmt --all --check"] : [];
  return [...format2, ...clippy ? [clippy] : []];
}
async function clippyCommand(project, dir) {
  const text3 = await automationText(project, dir);
  const isConfigured = filesAtOrAbove(project, dir, /^\.?clippy\.toml$/).length > 0;
  if (!isConfigured && !/\bclippy\b/.test(text3)) return null;
  const options = CLIPPY_CALL.exec(text3)?.[1] ?? " --workspace";
  return [
    "cargo clippy --quiet --keep-going --message-format=short",
    ...new Set(options.match(SELECTION)),
    ...DENIES_WARNINGS.test(text3) ? ["-- -D warnings"] : []
  ].join(" ");
}
async function rustFormatters(project, dir) {
  if (!await usesRustfmt(project, dir)) return [];
  const manifests = await readManifests(project);
  const editionOf = (file) => {
    const above = foldersAbove(path54.posix.join(dir, file)).map((each) => manifests.get(each));
    const own = above.find((manifest) => manifest?.package)?.package?.edition ?? "2015";
    const inherited = above.find((manifest) => manifest?.workspace)?.workspace?.package?.edition;
    return typeof own === "string" ? own : inherited ?? "2015";
  };
  const format2 = (file) => {
    const { dir: folder, base } = path54.posix.parse(`./${file}`);
    const [name, edition] = [shellWord(`./${base}`), shellWord(editionOf(file))];
    return `(cd ${shellWord(folder)} && new=$(mktemp) && rustfmt --edition ${edition} <${name} >"$new" && cat "$new" >${name})`;
  };
  return [{ name: "rustfmt", files: /\.rs$/, command: (files) => files.map(format2).join(" && ") }];
}
async function usesRustfmt(project, dir) {
  return filesAtOrAbove(project, dir, /^\.?rustfmt\.toml$/).length > 0 || /\b(rustfmt|cargo (\+\S+ )?fmt|(command|id): fmt)\b/.test(await automationText(project, dir));
}

// packages/test-environment/src/ecosystems/rust/rust-plan.ts
import { existsSync as existsSync10 } from "node:fs";
import { realpath as realpath4 } from "node:fs/promises";
import path55 from "node:path";
var TOOLCHAIN2 = `tools="$HOME/${TOOLS_FOLDER}"
mkdir -p "$tools/bin"
if cargo --version || ! command -v rustup; then exit 0; fi
own() { RUSTUP_HOME="$tools/rustup" RUSTUP_AUTO_INSTALL=1 rustup "$@"; }
own set profile minimal && own set auto-self-update disable && own which cargo >/dev/null || true
if cargo=$(RUSTUP_HOME="$tools/rustup" rustup which cargo); then
  own component add clippy rustfmt || true
else
  cargo=$(cd / && rustup which cargo)
  echo "The project's Rust toolchain could not be installed, so $cargo is used."
fi
ln -sf "\${cargo%/*}"/* "$tools/bin"`;
var FETCH = "CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback cargo fetch";
var COMPILE3 = "cargo test --workspace --tests --no-run || cargo build --workspace --tests --keep-going";
async function rustPlan(sources, dir) {
  const { project, env } = sources;
  const lockfile = path55.posix.join(dir, "Cargo.lock");
  const [rustup, clippy] = [rustupHome(env), await clippyCommand(project, dir)];
  return {
    // Cargo rewrites a lockfile that is out of date whenever it runs. No patch holds a borrowed file.
    borrowed: await matchesBase(sources, [lockfile]) ? [lockfile] : [],
    outside: rustup ? [rustup] : [],
    steps: [
      { dir, stage: "tool", script: TOOLCHAIN2 },
      { dir, stage: "install", script: FETCH },
      { dir, stage: "warm", script: COMPILE3 },
      ...clippy ? [{ dir, stage: "warm", script: `${clippy} || true` }] : []
    ]
  };
}
function rustupHome(env) {
  const besideCargo = (env.PATH ?? "").split(path55.delimiter).filter((entry) => /\/\.?cargo\/bin\/?$/.test(entry)).map((entry) => entry.replace(/cargo\/bin\/?$/, "rustup"));
  return [env.RUSTUP_HOME, ...besideCargo, env.HOME && path55.join(env.HOME, ".rustup")].find(
    (folder) => folder && existsSync10(path55.join(folder, "toolchains"))
  );
}
async function rustVariables(context) {
  const { sources, dirs, home, isSetUp } = context;
  if (dirs.length === 0) return {};
  const rustup = rustupHome(sources.env);
  const tools = await realpath4(path55.join(home, TOOLS_FOLDER)).catch(() => null);
  return {
    env: {
      ...rustup && { RUSTUP_HOME: rustup },
      ...tools && { CARGO_HOME: path55.join(path55.dirname(tools), ".cargo") },
      ...!isSetUp && { CARGO_NET_OFFLINE: "true" },
      RUSTUP_AUTO_INSTALL: "0",
      // Each checkout gets a copy of `target`. This keeps it small, and gives backtraces their files.
      CARGO_INCREMENTAL: "0",
      CARGO_PROFILE_DEV_DEBUG: "1",
      CARGO_PROFILE_TEST_DEBUG: "1"
    }
  };
}

// packages/test-environment/src/ecosystems/rust/rust-items.ts
var TEST_ATTRIBUTE = /#\[(::)?(\w+::)*(test|bench|rstest|test_case|test_matrix|quickcheck|proptest|\w+_test)[\](]/;
var TEST_CONDITION = /^#!?\[cfg\((test,?|all\((.*,)?test(,.*)?\),?)\)\]$/;
var HEADING = /^(InnerAttribute|Shebang)$/;
function readItems(source) {
  return blockOf(source.text, source.nodes[0]?.children ?? [], 0, 0, source.text.length);
}
function blockOf(text3, nodes, start, inside2, end) {
  const heading = nodes.filter(({ kind }) => HEADING.test(kind));
  let read = afterInnerDocs(text3, heading.at(-1)?.endOffset ?? inside2);
  const head = text3.slice(start, read);
  const counts = /* @__PURE__ */ new Map();
  const items2 = [];
  for (const node2 of nodes.filter(({ offset, code }) => offset >= read && code !== "")) {
    const [from, to] = [read, node2.endOffset];
    read = to;
    const item = node2.kind === "AttributeItem" ? node2.children.at(-1) ?? node2 : node2;
    const body = item.children.find(({ kind }) => kind === "DeclarationList");
    const block = body && blockOf(text3, body.children, from, body.offset + 1, to);
    const isTest = isTestItem(node2, item) || block?.isTest === true;
    const name = `${String(isTest)} ${nameOf(item, body)}`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    const [key, { code }] = [`${name} ${count}`, node2];
    items2.push({ key, text: text3.slice(from, to), code, isTest, ...block && { block } });
  }
  return { head, items: items2, tail: text3.slice(read, end), isTest: heading.some(isOnlyForTests) };
}
function isTestItem(node2, item) {
  const attributes = node2.children.filter(({ kind }) => kind === "Attribute");
  if (attributes.some(isOnlyForTests)) return true;
  if (item.kind === "FunctionItem") return attributes.some(({ code }) => TEST_ATTRIBUTE.test(code));
  const isMacro = item.kind === "MacroInvocation";
  return isMacro && TEST_ATTRIBUTE.test(item.code) && !item.code.includes("cfg(test)");
}
function isOnlyForTests({ code }) {
  let outer = code.replace(/"[^"]*"/g, "");
  for (let last = ""; last !== outer; ) {
    last = outer;
    outer = outer.replace(/(?<!cfg\()\ball\([^()]*\)|\b(any|not)\([^()]*\)/g, "_");
  }
  return TEST_CONDITION.test(outer);
}
function nameOf(item, body) {
  const name = item.children.find(({ kind }) => /^(Bound|Type)?Identifier$/.test(kind));
  if (name && item.kind !== "ImplItem") return `${item.kind} ${name.code}`;
  return item.code.slice(0, item.code.length - (body?.code.length ?? 0));
}
function afterInnerDocs(text3, from) {
  let found2 = from;
  for (let at = from; at < text3.length; ) {
    const end = commentEnd(text3, at);
    if (end > at && text3[at + 2] === "!") found2 = text3[end] === "\n" ? end + 1 : end;
    if (end === at && text3[at]?.trim()) break;
    at = Math.max(end, at + 1);
  }
  return found2;
}
function commentEnd(text3, at) {
  const start = text3.slice(at, at + 2);
  if (!["//", "/*"].includes(start)) return at;
  const marks = start === "//" ? /(?=\n)/g : /\/\*|\*\//g;
  marks.lastIndex = at + 2;
  for (let depth = 1, mark = marks.exec(text3); mark; mark = marks.exec(text3)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return text3.length;
}

// packages/test-environment/src/ecosystems/rust/split-tests.ts
async function splitTests({ path: path79, before, after }) {
  if (!path79.endsWith(".rs") || before === null || after === null) return null;
  const { parse: parse5 } = await import("./src-ZHSHDQJI.mjs");
  const [oldSource, newSource] = [parse5(path79, before), parse5(path79, after)];
  if (!oldSource || !newSource) return null;
  const [oldFile, newFile] = [readItems(oldSource), readItems(newSource)];
  if (oldFile.isTest && newFile.isTest) return { withTests: after, withProduct: before };
  const asSaved = (text3) => text3 === newSource.text ? after : text3 === oldSource.text ? before : text3;
  if (testsOf(oldFile).join("\0") === testsOf(newFile).join("\0")) return null;
  return {
    withTests: asSaved(combine(oldFile, newFile)),
    withProduct: asSaved(combine(newFile, oldFile))
  };
}
function testsOf({ items: items2 }) {
  return items2.flatMap(
    ({ isTest, code, block, key }) => isTest ? code : block ? testsOf(block).map((test) => `${key} ${test}`) : []
  );
}
function combine(product, tests) {
  const kept = product.items.filter(({ isTest }) => !isTest);
  const keys = new Set(kept.map(({ key }) => key));
  const others = /* @__PURE__ */ new Map();
  let waiting = "";
  for (const { isTest, key, text: text3, block } of tests?.items ?? []) {
    if (isTest) waiting += text3;
    if (!keys.has(key)) continue;
    others.set(key, { testsBefore: waiting, block });
    waiting = "";
  }
  const items2 = kept.map(({ key, text: text3, block }) => {
    const other = others.get(key);
    return (other?.testsBefore ?? "") + (block ? combine(block, other?.block) : text3);
  });
  return product.head + items2.join("") + waiting + product.tail;
}

// packages/test-environment/src/ecosystems/rust/rust.ts
var rust = {
  name: "rust",
  sources: /\.rs$/,
  testFiles: /(^|\/)tests(\/.+)?\.rs$|_(tests?|spec)\.rs$/,
  roots: async (project) => cargoRoots(await readManifests(project)),
  runners: cargoRunners,
  dependencies: rustPlan,
  variables: rustVariables,
  checks: rustChecks,
  formatters: rustFormatters,
  splitTests,
  ci: {
    installs: /^cargo (\+\S+ )?fetch\b/,
    tests: /^cargo (\+\S+ )?(test|nextest run)\b/,
    checks: /^cargo (\+\S+ )?(clippy|fmt\b.* --check)\b/,
    toolchainAction: /(rust-toolchain|actions-rs\/toolchain|setup-rust(-action)?)@/,
    // GitHub's runners have rustup, which follows a rust-toolchain file by itself.
    toolchainSteps: ({ files }) => Promise.resolve([
      {
        run: files.some((file) => /^rust-toolchain(\.toml)?$/.test(file)) ? "rustup toolchain install" : "rustup toolchain install stable --profile default && rustup default stable"
      }
    ])
  }
};

// packages/test-environment/src/ecosystems/ecosystems.ts
var ECOSYSTEMS = [node, python, go, jvm, rust, ruby, php, custom];
function ecosystemOf(file) {
  return ECOSYSTEMS.find(({ sources }) => sources.test(file));
}

// packages/test-environment/src/test-side.ts
var END_TO_END = /(^|[/._-])(e2e|cypress|playwright|cy|selenium)[/._-]/i;
function isEndToEnd(file) {
  return END_TO_END.test(file);
}
function isNamedAsTest(file) {
  return ECOSYSTEMS.some(({ testFiles }) => testFiles.test(file));
}
function isTestSide(file) {
  return isInTestFolder(file) || /\.snap$/i.test(file) || ECOSYSTEMS.some(({ testFiles, testSupport }) => testFiles.test(file) || testSupport?.test(file));
}

// packages/test-environment/src/prepare-environment.ts
import { mkdir as mkdir4, mkdtemp as mkdtemp4, realpath as realpath6 } from "node:fs/promises";
import path78 from "node:path";

// packages/test-environment/src/shell/shell-script.ts
var ASSIGNMENT2 = /^([A-Za-z_]\w*)=(.*)$/s;
var OPERATOR = /^(&&|\|[|&]?|!)$/;
function statementsOf(given) {
  const script = given.replaceAll("\r\n", "\n");
  const tree = parseShell(script);
  if (!tree) return null;
  const spans = [];
  for (const node2 of tree.commands.flatMap(partsOf)) {
    const last = spans.at(-1);
    if (last && /^[ \t]*$/.test(script.slice(last.end, node2.pos))) {
      last.nodes.push(node2);
      last.end = Math.max(last.end, endOf(node2));
    } else spans.push({ nodes: [node2], start: node2.pos, end: endOf(node2) });
  }
  return spans.map(({ nodes, start, end }) => {
    const tokens = nodes.flatMap((node2) => shellTokensOf(node2, script));
    const isSimple = tokens.every((token) => token !== null && !OPERATOR.test(token));
    return {
      text: isSimple ? tokens.join(" ") : script.slice(start, end),
      words: isSimple ? tokens.map(String) : null,
      commands: nodes.flatMap((node2) => commandsOf(node2, script))
    };
  });
}
function partsOf(statement) {
  const { command, background } = statement;
  const isChain = command.type === "AndOr" && !command.operators.includes("||") && !background;
  return isChain ? command.commands : [statement];
}
function unquoted(word) {
  return word.replace(
    /'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs,
    (_, single, double, escaped) => single ?? escaped ?? (double ?? "").replace(/\\([$`"\\])/g, "$1")
  );
}
function expandable(text3) {
  return text3.replace(
    /'[^']*'|"(?:\\.|[^"\\])*"|\\./gs,
    (part2) => part2.startsWith('"') ? part2.replace(/\\./gs, "") : " "
  );
}
function splitAssignments(words) {
  const count = words.findIndex((word) => !ASSIGNMENT2.test(word));
  const assignments = words.slice(0, count === -1 ? words.length : count).map((word) => {
    const [, name = "", value = ""] = ASSIGNMENT2.exec(word) ?? [];
    return { name, value };
  });
  return { assignments, command: words.slice(assignments.length) };
}
function insideSubshell({ text: text3 }) {
  const inner = /^\((.*)\)$/s.exec(text3)?.[1];
  return inner !== void 0 && statementsOf(inner) ? inner : null;
}

// packages/test-environment/src/ci/command-kinds.ts
var SENDS = /^(\w*deploy\w*|(un|re)?publish\w*|release[rs]?|goreleaser|push|upload\w*|codecov\w*|coveralls|goveralls|codacy|sonar\w*|chromatic|jib)$/i;
var SENDING_TOOL = /^(twine|vercel|netlify|wrangler|firebase|heroku|fly|flyctl|surge|kubectl|helm|terraform|pulumi|serverless|ansible\S*|aws|gcloud|gsutil|az|scp|sftp|ssh|rsync|gh|gh-pages|glab|np|curl|wget)(@\S+)?$/;
var SENDS_NOTHING = / (-c|--config\w*|--profile) release\b|\bprisma (migrate deploy|db push)\b/gi;
var NEEDS_THE_MACHINE = /^(sudo|su|apt|apt-get|aptitude|dpkg|apk|yum|dnf|brew|choco|snap|systemctl|service|docker|docker-compose|podman|nix|nix-shell|conda|mamba|micromamba|rustup|corepack|nvm)$/;
var NAMES_NO_ACTION = /^(echo|printf|cp|mv|mkdir|touch|ln|rm|cat|ls|chmod|test|\[|sed|grep)$/;
var LAUNCHERS = [
  /\S+( -\S+)* (exec|dlx)/,
  /(uv( tool)?|poetry|pipenv|pdm|hatch|pipx|npm|pnpm|yarn|bun|composer)( -\S+)* run/,
  /\S*python[\d.]* -m|npx|pnpx|bunx|uvx|pnpm|yarn|env|time|xvfb-run|cross-env/
];
var LAUNCHER_FLAG = / --(extra|(only-)?group|with|python|package|from) [^\s-]\S*| -\S*/;
var LAUNCHER4 = new RegExp(
  `^(${LAUNCHERS.map(({ source }) => source).join("|")})(${LAUNCHER_FLAG.source})* (?=[^\\s-])`
);
var WRITES = /^(--(fix(-only)?|write|apply(-unsafe)?|in-?place|auto-?correct(-all)?|watch|update)(=true)?|-w)$/;
var ONLY_LOOKS = /check|diff|dry-run|verify|validate|lint|list-different|^-[a-z]?[lcd]$|^--test$/i;
function sends(words) {
  const command = splitAssignments(words).command.map(unquoted).join(" ");
  const [program = "", ...args] = command.replace(SENDS_NOTHING, " ").split(" ");
  if (SENDING_TOOL.test(withoutLauncher(command).split(" ")[0] ?? "")) return true;
  if (NAMES_NO_ACTION.test(program)) return false;
  const isScript = (word) => /\.(sh|bash|[cm]?[jt]s|py|rb)$/.test(word) && !/test|spec/.test(word);
  const names2 = args.filter(
    (word) => /^--(push|publish|deploy|upload)$/.test(word) || isScript(word) || !/^-|\/|==/.test(word)
  );
  return [program, ...names2].flatMap((word) => word.replace(/([a-z])([A-Z])/g, "$1 $2").split(/[^a-z\d]+/i)).some((part2) => SENDS.test(part2));
}
function needsHostAccess(words) {
  const { command } = splitAssignments(words);
  return NEEDS_THE_MACHINE.test(command[0] ?? "") || command.some(
    (word) => /^(sudo|docker|--with-deps|install-deps|--global|(--location=)?global)$/.test(word)
  ) || command.includes("-g") && command.some((word) => /^(i|install|add)$/.test(word));
}
function fetchesItsTool(command) {
  return /^(uvx|pnpx|pipx run|uv tool run) |^\S+ (-\S+ )*dlx |^\S+ (run |-y |--yes )?\S+@(v?\d|latest)/.test(
    command
  );
}
function withoutLauncher(command) {
  const rest = command.replace(/^(\w+=\S* )+/, "").replace(LAUNCHER4, "");
  return rest === command ? rest.replace(/^(php )?\S*\b(bin|tools)\/(?=[\w-]+( |$))/, "") : withoutLauncher(rest);
}
function changesFiles(command, formatters) {
  const words = withoutLauncher(command).split(" ");
  const [tool = "", action = ""] = words;
  if (words.some((word) => WRITES.test(word) || /^\d?>(?!&|\/dev\/null)/.test(word))) return true;
  const formats = /(^|[:_-])fix$|[a-z](:a|A)pply$/.test(action) || /^(format|fmt)$/.test(action) || /(fmt|format)$/.test(tool) || formatters.includes(tool) && !/^(ci|analy[sz]e)$/.test(action);
  return formats && !words.slice(1).some((word) => ONLY_LOOKS.test(word) && !/fix$|\//.test(word));
}

// packages/test-environment/src/ci/command-reader.ts
import path58 from "node:path";

// packages/test-environment/src/ci/job-commands.ts
import path56 from "node:path";

// packages/test-environment/src/ci/ci-job.ts
var UNKNOWN = "${__unknown__}";
var OTHER_KIND = /deploy|release|publish|e2e|end-to-end|integration[-_ ]?test|^integration|browser|playwright|cypress|storybook|smoke|bench|fuzz|nightly|canary|docs?\b|example|native|compat/i;
var ONLY_CHECKS = /^(lint\w*|typ(es|ing|e-?check)|style|format\w*)$/i;
function sourceOf({ file, id }) {
  return `${file.replace(new RegExp("\\p{C}", "gu"), " ")} (job ${id.replace(new RegExp("\\p{C}", "gu"), " ")})`;
}
function rankByName({ file, id }) {
  const name = file.slice(file.lastIndexOf("/") + 1);
  const signs = [/test|unit|spec/i.test(id), /unit/i.test(id), /test|\bci\b/i.test(name)];
  const isOther = OTHER_KIND.test(id) || OTHER_KIND.test(name) || ONLY_CHECKS.test(id);
  return signs.filter(Boolean).length + (/^(tests?|build|ci)$/i.test(id) ? 0.25 : 0) - (isOther ? 4 : 0);
}

// packages/test-environment/src/ci/job-commands.ts
var REFERENCE2 = /'[^']*'|"(?:\\.|[^"\\])*"|\\.|\$\w+|\$\{\w+\}/gs;
var VARIABLE = /\\.|\$(\w+)|\$\{(\w+)\}/gs;
var TOP = /^"?\$\{?(GITHUB_WORKSPACE|CI_PROJECT_DIR)\}?/;
var KEPT_FOR_LATER_STEPS = /^echo (.+?) *>> *"?\$\{?(GITHUB_ENV|BASH_ENV)\}?"?$/s;
var ONLY_SHOWN = /^(tee|cat)$/;
var MAX_COMMANDS = 300;
var MAX_TEXT = 4e3;
function jobCommands(steps) {
  const commands = [];
  const kept = {};
  function read(script, step2, shell2) {
    for (const given of statementsOf(script) ?? []) {
      const inner = insideSubshell(given);
      if (inner !== null) {
        read(inner, step2, structuredClone(shell2));
        continue;
      }
      const { statement, isOptional } = withoutEnding(given);
      const env = () => ({ ...kept, ...step2.env, ...shell2.variables });
      const { assignments, command } = splitAssignments(
        statement.words?.slice(/^(export|env)$/.test(statement.words[0] ?? "") ? 1 : 0) ?? []
      );
      const own = {};
      for (const { name, value } of assignments) own[name] = literal2(value, { ...env(), ...own });
      for (const words of statement.words ? [] : statement.commands) {
        const set2 = splitAssignments(words.slice(words[0] === "export" ? 1 : 0));
        if (set2.command.length === 0)
          for (const { name } of set2.assignments) shell2.variables[name] = null;
      }
      const line = KEPT_FOR_LATER_STEPS.exec(statement.text)?.[1];
      if (line !== void 0) {
        const [, name, value = ""] = /^(?:export )?(\w+)=(.*)$/.exec(unquoted(line)) ?? [];
        if (name) kept[name] = /[$`]/.test(value) ? null : unquoted(value);
      } else if (statement.words && command.length === 0) Object.assign(shell2.variables, own);
      else if (/^(cd|pushd|popd)$/.test(command[0] ?? "")) move(shell2, command, env());
      else if (isInside(shell2.dir) && commands.length < MAX_COMMANDS) {
        const words = statement.words && command.map((word) => filledIn(word, env()));
        const text3 = words?.join(" ") ?? statement.text;
        if (text3.length > MAX_TEXT) continue;
        commands.push({
          text: text3,
          words,
          commands: words ? [words, ...statement.commands.slice(1)] : statement.commands,
          stepName: step2.name,
          dir: shell2.dir,
          env: { ...env(), ...own },
          assigned: Object.keys({ ...shell2.variables, ...own }),
          isOptional: isOptional || step2.isOptional,
          isLiteral: !text3.includes(UNKNOWN) && !/\$(?!\(|\{?(PWD|HOME)\b)\S/.test(expandable(text3))
        });
      }
    }
  }
  let shell;
  for (const step2 of steps) {
    if (!shell || !step2.sharesShell)
      shell = { dir: joined("", step2.dir), earlier: [], variables: {} };
    read(step2.script, step2, shell);
  }
  return commands;
}
function commandsIn(dir, script, env = {}) {
  return jobCommands([{ name: "", script, dir, env, isOptional: false, sharesShell: false }]);
}
function withoutEnding(statement) {
  const [, head, ending] = /^(.*)\|\|\s*(true|:|exit \d+|echo [^|&;]*)$/s.exec(statement.text) ?? [];
  const isOptional = ending !== void 0 && !/^exit [1-9]/.test(ending);
  const [only2, ...more] = statementsOf(head ?? "") ?? [];
  const bare = only2 && more.length === 0 ? only2 : statement;
  const [first = [], ...rest] = bare.commands;
  const isShown = bare.text.replace(/^time /, "").startsWith(`${first.join(" ")} | `) && !/^(echo|printf|cat)$/.test(first[0] ?? "") && rest.every(([program = ""]) => ONLY_SHOWN.test(program));
  const words = first.filter((word) => word !== "2>&1");
  return {
    statement: isShown ? { text: words.join(" "), words, commands: [words] } : bare,
    isOptional
  };
}
function move(shell, [program, target2 = "~"], env) {
  if (program === "popd" || target2 === "-") {
    shell.dir = shell.earlier.pop() ?? UNKNOWN;
    return;
  }
  shell.earlier.push(shell.dir);
  const fromTop = target2.replace(TOP, (top) => top.startsWith('"') ? '".' : ".");
  shell.dir = joined(fromTop === target2 ? shell.dir : "", literal2(fromTop, env) ?? UNKNOWN);
}
function joined(dir, target2) {
  if (dir.includes(UNKNOWN) || /^[/~]/.test(target2)) return UNKNOWN;
  return path56.posix.join(dir, target2).replace(/^\.\/?$|\/$/, "");
}
function isInside(dir) {
  return !dir.includes(UNKNOWN) && !/^\.\.(\/|$)/.test(dir);
}
function literal2(word, env) {
  const filled = filledIn(word, env, shellWord);
  const isLiteral = !filled.includes(UNKNOWN) && !/[$`]|^[~(]/.test(expandable(filled));
  return isLiteral && filled.length < MAX_TEXT ? unquoted(filled) : null;
}
function filledIn(word, env, quote = asWords) {
  const fill = (part2, escape2) => part2.replace(VARIABLE, (whole, bare, braced) => {
    const value = env[bare ?? braced ?? ""];
    return typeof value === "string" ? escape2(value) : whole;
  });
  return word.replace(REFERENCE2, (part2) => {
    if (part2.startsWith("'")) return part2;
    return fill(part2, part2.startsWith('"') ? (value) => value.replace(/[$`"\\]/g, "\\$&") : quote);
  });
}
function asWords(value) {
  return value.split(/\s+/).filter(Boolean).map(shellWord).join(" ");
}

// packages/test-environment/src/ci/make-targets.ts
import path57 from "node:path";
var NAMES = ["GNUmakefile", "makefile", "Makefile"];
var ASSIGNMENT3 = /^(?:export +)?(\w+) *(\?=|:{0,2}=|\+=) *(.*)$/;
var RULE = /^([^\s:=#][^:=#]*)::?(?!=)([^#;=]*)(?:;(.*)|#.*)?$/;
var MAX_TARGETS = 50;
var MAX_LINE = 1e4;
async function makeLines(project, from, words) {
  const [program, ...args] = words.map(unquoted);
  if (program !== "make") return null;
  const at = args.indexOf("-C");
  const dir = path57.posix.join(from, at === -1 ? "" : args.splice(at, 2)[1] ?? "");
  const file = NAMES.map((name) => path57.posix.join(dir, name)).find(
    (name) => project.files.includes(name)
  );
  const source = file && await project.read(file);
  if (!source || args.includes("-f")) return null;
  const { rules, variables } = parseMakefile(source);
  for (const [, name = "", , value = ""] of args.map((arg) => ASSIGNMENT3.exec(arg) ?? []))
    variables.set(name, value);
  const named2 = args.filter((arg) => !/^-|=|^\d+$/.test(arg));
  const first = [...rules.keys()].filter((name) => !name.startsWith(".")).slice(0, 1);
  const targets2 = named2.length > 0 ? named2 : first;
  if (!targets2.every((target2) => rules.has(target2))) return null;
  const seen = /* @__PURE__ */ new Set();
  function linesOf2(target2) {
    const rule = rules.get(target2);
    if (!rule || seen.has(target2) || seen.size >= MAX_TARGETS) return [];
    seen.add(target2);
    const needs = filledIn2(rule.needs.join(" "), variables).split(/\s+/);
    const own = rule.lines.map((line) => {
      const [, prefix = "", command = ""] = /^([@+\s-]*)(.*)$/s.exec(line) ?? [];
      const filled = filledIn2(command, variables).replaceAll("$$", "$");
      return prefix.includes("-") ? `${filled} || true` : filled;
    });
    return [...needs.flatMap(linesOf2), ...own];
  }
  return { dir: dir.replace(/^\.\/?$|\/$/, ""), lines: targets2.flatMap(linesOf2) };
}
function parseMakefile(source) {
  const rules = /* @__PURE__ */ new Map();
  const variables = /* @__PURE__ */ new Map([["MAKE", "make"]]);
  let current = [];
  for (const line of source.replace(/\\\r?\n\s*/g, " ").split(/\r?\n/)) {
    const [, name, operator, value = ""] = ASSIGNMENT3.exec(line) ?? [];
    const [, targets2, needs = "", inline] = RULE.exec(line) ?? [];
    if (line.startsWith("	")) for (const rule of current) rule.lines.push(line);
    else if (name) {
      const before = operator === "+=" ? `${variables.get(name) ?? ""} ` : "";
      if (operator !== "?=" || !variables.has(name))
        variables.set(name, before + value.replace(/#.*/, "").trim());
    } else if (targets2) {
      current = targets2.trim().split(/\s+/).map((target2) => {
        const rule = rules.get(target2) ?? { needs: [], lines: [] };
        rule.needs.push(needs);
        if (inline) rule.lines.push(inline);
        rules.set(target2, rule);
        return rule;
      });
    }
  }
  return { rules, variables };
}
function filledIn2(line, variables) {
  let filled = line;
  for (let round = 0; round < 5 && filled.length < MAX_LINE; round++) {
    filled = filled.replace(
      /\$\$|\$[({](\w+)[)}]/g,
      (whole, name) => name ? variables.get(name)?.slice(0, 1e3) ?? `\${${name}}` : whole
    );
  }
  return filled.replace(/\$\$|\$\(/g, (start) => start === "$$" ? start : "${make}$(");
}

// packages/test-environment/src/ci/command-reader.ts
var OWN_FOLDER = /\$\(dirname "?\$(0|\{0\}|\{BASH_SOURCE(\[0\])?\})"?\)/g;
var MAX_DEPTH4 = 4;
var MAX_CALLS = 5e3;
var CommandReader = class _CommandReader {
  constructor(project, roots2, allRoots) {
    this.roots = roots2;
    this.allRoots = allRoots;
    this.#tracked = new Set(project.files);
    this.#manifests = project.files.filter((file) => /(^|\/)[a-z]+\.json$/.test(file));
    this.#project = { files: project.files, read: memoize((file) => project.read(file)) };
  }
  roots;
  allRoots;
  #tracked;
  #project;
  #manifests;
  #budget = MAX_CALLS;
  static async open(project, roots2) {
    const all = await Promise.all(
      ECOSYSTEMS.map(async (member) => [member, await member.roots(project)])
    );
    return new _CommandReader(project, roots2, new Map(all));
  }
  async read(commands, depth = 0) {
    const calls = [];
    for (const command of commands) {
      if (--this.#budget < 0) break;
      const parts = depth < MAX_DEPTH4 ? await this.#partsOf(command) : null;
      const inner = parts && await this.read(parts, depth + 1);
      const isForbidden = this.#budget < 0 || (inner?.some((call2) => call2.isForbidden) ?? false) || await this.#isForbidden(command.dir, command.commands, /* @__PURE__ */ new Set());
      calls.push({ ...command, inner, isForbidden });
    }
    return calls;
  }
  /** Whether the ecosystem of one of the roots takes the command for this kind. */
  is(kind, command) {
    return this.#recognizing(kind, command).some((member) => this.#concerns(member, command.dir));
  }
  isAnyInstall(command) {
    return this.#recognizing("installs", command).length > 0;
  }
  /** Whether it belongs only to other ecosystems or folders than those of the roots. */
  isForeign(command) {
    const members = ["installs", "tests", "checks"].flatMap(
      (kind) => this.#recognizing(kind, command)
    );
    if (members.length > 0) return !members.some((member) => this.#concerns(member, command.dir));
    return !this.#isNearRoots(command.dir);
  }
  #recognizing(kind, { words, text: typed }) {
    if (!words || /^(echo|printf|cat|ls|which|cp|mv|mkdir|rm|chmod|git|grep|sed)$/.test(words[0] ?? ""))
      return [];
    if (/ (--version|-V|--help|version)$/.test(typed)) return [];
    const isInstall = / (install|add|require) /.test(typed) && !/\b(test|verify)\b(?![\]-])/.test(typed);
    if (kind !== "installs" && isInstall) return [];
    return ECOSYSTEMS.filter(
      ({ ci }) => ci[kind].test(typed) || ci[kind].test(withoutLauncher(typed))
    );
  }
  #concerns(member, dir) {
    const all = this.allRoots.get(member) ?? [];
    const own = this.roots.filter(({ ecosystem }) => ecosystem === member).map((root) => root.dir);
    const needsNoRoot = all.length === 0 && (!member.checks || this.roots.length === 0);
    if (own.length === 0) return needsNoRoot && this.#isNearRoots(dir);
    const [nearest2] = [...all, ...own].filter((root) => holds(root, dir)).sort((a, b) => b.length - a.length);
    return nearest2 === void 0 ? own.some((root) => holds(dir, root)) : own.includes(nearest2);
  }
  #isNearRoots(dir) {
    return this.roots.length === 0 || this.roots.some((root) => holds(root.dir, dir) || holds(dir, root.dir));
  }
  async #partsOf(command) {
    const { dir, words, env } = command;
    if (!words) return null;
    const made = await makeLines(this.#project, dir, words);
    const lines = made?.lines ?? await this.#expanded(command) ?? await this.#shellScript(dir, words);
    return lines?.flatMap((line) => commandsIn(made?.dir ?? dir, line, env)).map((part2) => ({
      ...part2,
      stepName: command.stepName,
      assigned: [...command.assigned, ...part2.assigned],
      isOptional: part2.isOptional || command.isOptional
    })) ?? null;
  }
  async #expanded({ dir, text: typed }) {
    for (const { ci } of ECOSYSTEMS) {
      const lines = await ci.expand?.(this.#project, dir, typed);
      if (lines && !lines.includes(typed)) return lines;
    }
    return null;
  }
  /** The text of the repository's shell script that the words run, as a list of one. */
  async #shellScript(dir, words) {
    const isPassed = /^(bash|sh|source|\.)$/.test(words[0] ?? "");
    const at = isPassed ? words.findIndex((word, index) => index > 0 && !word.startsWith("-")) : 0;
    const name = unquoted(words[at] ?? "");
    const file = path58.posix.join(dir, name);
    if (!this.#tracked.has(file) || /^(\.\/)?(mvn|gradle)w$/.test(name)) return null;
    const source = await this.#project.read(file) ?? "";
    if (!isPassed && !/^#!.*\b(ba)?sh\b/.test(source)) return null;
    const folder = path58.posix.dirname(name);
    return [
      source.replace(OWN_FOLDER, () => /^[\w./-]+$/.test(folder) ? folder : "$0").replace(/"\$\{?@\}?"|\$@/g, () => words.slice(at + 1).join(" "))
    ];
  }
  /** Also looks into what no member could expand, such as a script with an `if` or a hook. */
  async #isForbidden(dir, commands, seen) {
    for (const words of commands) {
      const typed = words.join(" ");
      if (seen.has(typed)) continue;
      if (seen.add(typed).size > MAX_CALLS || typed.length > MAX_TEXT || needsHostAccess(words))
        return true;
      const isInstall = ECOSYSTEMS.some(({ ci }) => ci.installs.test(typed));
      const end = isInstall ? words.findIndex((word) => /^(install|i|add)$/.test(word)) : -1;
      const isGoal = words.slice(end).some((word) => /^(deploy|publish)$/.test(word));
      if (sends(end === -1 || isGoal ? words : words.slice(0, end))) return true;
      const scripts = [
        ...(await makeLines(this.#project, dir, words))?.lines ?? [],
        ...isInstall ? [] : await this.#namedScripts(dir, words),
        ...await this.#shellScript(dir, splitAssignments(words).command) ?? [],
        /^(ba)?sh$/.test(words[0] ?? "") && /^-\w*c$/.test(words[1] ?? "") ? unquoted(words[2] ?? "") : ""
      ];
      for (const script of scripts) {
        const inner = statementsOf(script)?.flatMap((statement) => statement.commands);
        if (!inner || await this.#isForbidden(dir, inner, seen)) return true;
      }
    }
    return false;
  }
  /** The entries that the words name under `scripts` in the folder's JSON manifests, with their hooks. */
  async #namedScripts(dir, words) {
    const names2 = words.slice(1).map(unquoted);
    const isNamed = (script) => names2.some(
      (name) => name.endsWith("*") ? name.length > 2 && script.startsWith(name.replace(/\*+$/, "")) : [name, `pre${name}`, `post${name}`].includes(script)
    );
    const found2 = [];
    for (const file of this.#manifests.filter((name) => folderOf(name) === dir).slice(0, 20)) {
      const { scripts } = mapping(parseJsonAs(unknown(), await this.#project.read(file)));
      for (const [name, script] of Object.entries(mapping(scripts)))
        if (isNamed(name)) found2.push(...[script].flat().map(yamlText));
    }
    return found2;
  }
};

// packages/test-environment/src/ci/read-ci.ts
import path60 from "node:path";

// packages/test-environment/src/ci/circleci-jobs.ts
var FILE = ".circleci/config.yml";
var MAX_STEPS2 = 100;
async function circleciJobs(project) {
  const config = project.files.includes(FILE) ? parseCiYaml(await project.read(FILE)) : null;
  if (!config) return [];
  const started = config.workflows ? startedByChanges(config.workflows) : ["build"];
  return Object.entries(mapping(config.jobs)).flatMap(([id, value]) => {
    const own = mapping(value);
    const executorName = yamlText(own.executor) || yamlText(mapping(own.executor).name);
    const job = { ...mapping(mapping(config.executors)[executorName]), ...own };
    if (!started.includes(id) || job.macos || /^win/i.test(executorName)) return [];
    const containers = items(job.docker);
    const env = variablesOf(mapping(containers[0]).environment, job.environment);
    const steps = stepsOf(config, job.steps, env, 0);
    return { file: FILE, id, hasServices: containers.length > 1, steps };
  });
}
function startedByChanges(workflows) {
  return Object.values(mapping(workflows)).map(mapping).filter(({ triggers }) => !triggers).flatMap(({ jobs }) => items(jobs).map(named)).filter(([, { filters }]) => !items(mapping(mapping(filters).branches).ignore).includes("/.*/")).map(([name]) => name);
}
function stepsOf(config, list, env, depth) {
  return items(list).slice(0, MAX_STEPS2).flatMap((step2) => {
    const [name, run] = named(step2);
    const command = mapping(mapping(config.commands)[name]);
    if (name !== "run") return depth < 1 ? stepsOf(config, command.steps, env, depth + 1) : [];
    if (run.when === "on_fail" || run.background === "true") return [];
    return {
      name: yamlText(run.name),
      script: withoutParameters(yamlText(run.command) || yamlText(mapping(step2).run)),
      dir: withoutParameters(yamlText(run.working_directory).replace(/^~\/[^/]+\/?/, "")),
      env: { ...env, ...variablesOf(run.environment) },
      isOptional: false,
      sharesShell: false
    };
  }).slice(0, MAX_STEPS2);
}
function named(entry) {
  const [name, settings] = Object.entries(mapping(entry))[0] ?? [yamlText(entry), {}];
  return [name, mapping(settings)];
}
function variablesOf(...levels) {
  const entries2 = levels.flatMap(items).flatMap((level) => Object.entries(mapping(level)));
  return Object.fromEntries(
    entries2.map(([name, value]) => [
      name,
      typeof value === "string" && !/\$|<</.test(value) ? value : null
    ])
  );
}
function withoutParameters(source) {
  return source.replace(/<<[#/^]? *(parameters|pipeline)\.[\w.-]+ *>>/g, () => UNKNOWN);
}

// packages/test-environment/src/ci/github-jobs.ts
import path59 from "node:path";

// packages/test-environment/src/ci/github-expressions.ts
var EXPRESSION = /\$\{\{(.{0,1000}?)\}\}/gs;
var OTHER_SYSTEM = /windows|macos|darwin/i;
var EASIEST = /ubuntu|linux|sqlite/i;
var UNUSUAL = /lowest|minimal|nightly|beta/i;
var NOT_IN_A_PASSING_RUN = /^(failure|cancelled)\(\)$|^(startsWith|contains)\(\s*github\.ref\s*,\s*'(refs\/)?tags/;
var MAX_COMBINATIONS = 12;
function filledIn3(source, known) {
  return source.replace(EXPRESSION, (_, expression) => valueOf(expression, known) ?? UNKNOWN).replaceAll("${{", () => UNKNOWN);
}
function literalOf(value, known) {
  const filled = typeof value === "string" ? filledIn3(value, known) : UNKNOWN;
  return filled.includes(UNKNOWN) ? null : filled;
}
function canHold(condition, known) {
  const source = yamlText(condition).replace(/\$\{\{|\}\}/g, "");
  return source.trim() === "" || isTrue(valueOf(source.slice(0, 1e3), known)) !== false;
}
function isOtherSystem(runsOn, known) {
  return OTHER_SYSTEM.test(filledIn3(JSON.stringify(runsOn ?? ""), known));
}
function matrixCombinations(job) {
  const { include, exclude, ...rest } = mapping(mapping(job.strategy).matrix);
  const isUsable = (value) => !OTHER_SYSTEM.test(JSON.stringify(value));
  const ease = (value) => Number(EASIEST.test(JSON.stringify(value))) - Number(UNUSUAL.test(JSON.stringify(value)));
  const choices = (values) => items(values).filter(isUsable).sort((a, b) => ease(b) - ease(a)).slice(0, MAX_COMBINATIONS);
  const axes = Object.entries(rest).slice(0, MAX_COMBINATIONS);
  const first = Object.fromEntries(
    axes.map(([key, values]) => [key, choices(values)[0] ?? items(values)[0]])
  );
  const varied = axes.flatMap(
    ([key, values]) => choices(values).slice(1).map((value) => ({ ...first, [key]: value }))
  );
  const included = choices(include).map(mapping);
  const agrees = (entry, combination) => Object.keys(combination).every((key) => !(key in entry) || entry[key] === combination[key]);
  const crossed = (axes.length > 0 ? [first, ...varied] : []).filter((combination) => !items(exclude).some((entry) => agrees(mapping(entry), combination))).map(
    (combination) => included.filter((entry) => agrees(entry, combination)).reduce((all2, entry) => ({ ...all2, ...entry }), combination)
  );
  const all = [...crossed, ...included].slice(0, MAX_COMBINATIONS);
  return (all.length > 0 ? all : [{}]).map((combination) => {
    const absent = items(include).flatMap((entry) => Object.keys(mapping(entry)));
    const values = { ...Object.fromEntries(absent.map((key) => [key, ""])), ...combination };
    return new Map(flattened("matrix", values));
  });
}
function flattened(name, value) {
  if (typeof value === "string") return value.includes("${{") ? [] : [[name, value]];
  return Object.entries(mapping(value)).flatMap(([key, each]) => flattened(`${name}.${key}`, each));
}
function valueOf(expression, known) {
  const source = expression.trim();
  for (const operator of ["||", "&&"]) {
    const terms = splitAt(source, operator);
    if (terms.length === 1) continue;
    const values = terms.map((term) => valueOf(term, known));
    const at = values.findIndex((value) => isTrue(value) === (operator === "||"));
    if (at !== -1 && operator === "&&") return values[at];
    const read = at === -1 ? values : values.slice(0, at + 1);
    return read.includes(void 0) ? void 0 : read.at(-1);
  }
  for (const operator of ["==", "!="]) {
    const [left = "", right] = splitAt(source, operator);
    if (right === void 0) continue;
    const isEqual = equals(left.trim(), valueOf(right, known), known);
    return isEqual === void 0 ? void 0 : String(isEqual === (operator === "=="));
  }
  if (source.startsWith("!")) {
    const truth = isTrue(valueOf(source.slice(1), known));
    return truth === void 0 ? void 0 : String(!truth);
  }
  if (/^\(.*\)$/s.test(source)) return valueOf(source.slice(1, -1), known);
  if (NOT_IN_A_PASSING_RUN.test(source)) return "false";
  if (/^(true|false|[\d.]+)$/.test(source)) return source;
  return /^'([^']*)'$/.exec(source)?.[1] ?? known.get(source.replaceAll("'", ""));
}
function equals(name, other, known) {
  if (other === void 0) return void 0;
  if (name === "github.event_name") return /^(push|pull_request)/.test(other) ? void 0 : false;
  if (name === "github.ref_type") return other === "branch";
  const value = name === "runner.os" ? "Linux" : valueOf(name, known);
  return value === void 0 ? void 0 : value.toLowerCase() === other.toLowerCase();
}
function isTrue(value) {
  return value === void 0 ? void 0 : value !== "" && value !== "false";
}
function splitAt(source, operator) {
  const terms = [""];
  let depth = 0;
  for (const [token] of source.matchAll(/'[^']*'|\|\||&&|[=!]=|[^'|&=!()]+|[^]/g)) {
    if (token === "(") depth++;
    if (token === ")") depth--;
    terms.push(token === operator && depth === 0 ? "" : `${terms.pop() ?? ""}${token}`);
  }
  return terms;
}

// packages/test-environment/src/ci/github-jobs.ts
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
var MAX_WORKFLOWS = 100;
var MAX_JOBS = 60;
var MAX_STEPS3 = 100;
var MAX_DEPTH5 = 2;
function readWorkflows(project) {
  const files = project.files.filter((file) => WORKFLOW.test(file)).slice(0, MAX_WORKFLOWS);
  return Promise.all(
    files.map(async (file) => ({ file, content: parseCiYaml(await project.read(file)) }))
  );
}
async function githubJobs(project) {
  const workflows = await readWorkflows(project);
  const actionIn = memoize((folder) => readAction(project, folder));
  let budget = 2e4;
  async function jobsOf({ file, content }, inputs, depth) {
    const found2 = [];
    for (const [id, value] of Object.entries(mapping(content?.jobs)).slice(0, MAX_JOBS)) {
      const job = mapping(value);
      for (const matrix of matrixCombinations(job)) {
        const known = new Map([...inputs, ...matrix, ...servicePorts(job)]);
        if (--budget < 0 || !canHold(job.if, known) || isOtherSystem(job["runs-on"], known))
          continue;
        const called = workflows.find(
          (each) => each.file === yamlText(job.uses).replace(/^[.$]\//, "")
        );
        if (called && depth < MAX_DEPTH5) {
          const declared = mapping(mapping(called.content?.on).workflow_call).inputs;
          found2.push(...await jobsOf(called, inputsOf(declared, job.with, known), depth + 1));
        }
        const defaults = {
          ...mapping(mapping(content?.defaults).run),
          ...mapping(mapping(job.defaults).run)
        };
        const outer = withEnv({ known, env: {}, defaults, depth: 0 }, content?.env);
        const steps = await stepsOf2(job.steps, withEnv(outer, job.env));
        const isOptional = literalOf(job["continue-on-error"], known) === "true";
        found2.push({
          file,
          id,
          hasServices: job.services !== void 0,
          steps: steps.map((step2) => isOptional ? { ...step2, isOptional } : step2)
        });
      }
    }
    return found2;
  }
  async function stepsOf2(list, outer) {
    const steps = [];
    let checkedOutAt = "";
    for (const step2 of items(list).slice(0, MAX_STEPS3).map(mapping)) {
      const scope = withEnv(outer, step2.env);
      if (--budget < 0 || !canHold(step2.if, scope.known)) continue;
      const [uses, given] = [yamlText(step2.uses), mapping(step2.with)];
      if (uses.startsWith("actions/checkout@") && !given.repository)
        checkedOutAt = yamlText(given.path);
      if (/^[.$]\//.test(uses) && scope.depth < MAX_DEPTH5) {
        const action = await actionIn(uses.slice(2));
        const known = inputsOf(action?.inputs, given, scope.known);
        const inner = { known, env: scope.env, defaults: {}, depth: scope.depth + 1 };
        steps.push(...await stepsOf2(mapping(action?.runs).steps, inner));
      }
      const { shell, "working-directory": dir } = { ...scope.defaults, ...step2 };
      if (typeof step2.run !== "string" || !/^(bash|sh|$)/.test(yamlText(shell))) continue;
      const folder = filledIn3(
        yamlText(dir).replace(/^\$\{\{ *github\.workspace *\}\}/, "."),
        scope.known
      );
      steps.push({
        name: yamlText(step2.name),
        script: filledIn3(step2.run, scope.known),
        dir: folder.startsWith("/") ? UNKNOWN : path59.posix.relative(`/top/${checkedOutAt}`, `/top/${folder}`),
        env: scope.env,
        isOptional: literalOf(step2["continue-on-error"], scope.known) === "true",
        sharesShell: false
      });
    }
    return steps;
  }
  const jobs = [];
  for (const workflow of workflows.filter(({ content }) => runsOnChanges(content?.on)))
    jobs.push(...await jobsOf(workflow, /* @__PURE__ */ new Map(), 0));
  return jobs;
}
async function readAction(project, folder) {
  const file = ["action.yml", "action.yaml"].map((name) => path59.posix.join(folder, name)).find((name) => project.files.includes(name));
  return file ? parseCiYaml(await project.read(file)) : null;
}
function runsOnChanges(on) {
  const events = [...items(on), ...Object.keys(mapping(on))].map(yamlText);
  const filters = Object.keys(mapping(mapping(on).push));
  const isForTags = filters.includes("tags") && !filters.some((key) => key.startsWith("branches"));
  return events.some(
    (event) => /^(pull_request(_target)?|merge_group)$/.test(event) || event === "push" && !isForTags
  );
}
function withEnv(scope, given) {
  const known = new Map(scope.known);
  const env = { ...scope.env };
  for (const [name, value] of Object.entries(mapping(given))) {
    const literal3 = literalOf(value, scope.known);
    env[name] = literal3;
    if (literal3 === null) known.delete(`env.${name}`);
    else known.set(`env.${name}`, literal3);
  }
  return { ...scope, known, env };
}
function inputsOf(declared, given, known) {
  return new Map(
    Object.entries(mapping(declared)).flatMap(([name, input]) => {
      const value = literalOf(mapping(given)[name] ?? mapping(input).default ?? "", known);
      return value === null ? [] : [[`inputs.${name}`, value]];
    })
  );
}
function servicePorts(job) {
  return Object.entries(mapping(job.services)).flatMap(
    ([id, service]) => items(mapping(service).ports).flatMap((port) => {
      const published = publishedPort(yamlText(port));
      return published ? [[`job.services.${id}.ports[${published.inner}]`, published.host]] : [];
    })
  );
}
function publishedPort(port) {
  const [, host, inner] = /^(?:(?:[\d.]+:)?(\d+):)?(\d+)(?:\/tcp)?$/.exec(port) ?? [];
  return inner ? { host: host ?? inner, inner } : null;
}

// packages/test-environment/src/ci/gitlab-jobs.ts
var import_picomatch4 = __toESM(require_picomatch(), 1);
var FILE2 = ".gitlab-ci.yml";
var NO_JOB = /^(\.|(default|include|stages|variables|workflow|spec)$)/;
var NOT_FOR_CHANGES = /^(tags|schedules|web|api|triggers|pipelines|chat)$/;
var RULE_FOR_OTHERS = /^\$CI_COMMIT_TAG\s*($|&&|=~|!= *null)|^\$CI_PIPELINE_SOURCE *== *["'](schedule|web|api|trigger)["']\s*($|&&)/;
var MAX_FILES = 30;
var MAX_JOBS2 = 200;
var MAX_LINES2 = 200;
async function readGitLabConfig(project) {
  const read = /* @__PURE__ */ new Map();
  const config = await withIncludes(project, FILE2, read);
  const ids = Object.keys(config).filter((id) => !NO_JOB.test(id));
  const jobs = ids.slice(0, MAX_JOBS2).map((id) => [id, extended(config, id, /* @__PURE__ */ new Set())]);
  return {
    config,
    jobs: new Map(jobs.filter(([, job]) => job.script ?? job.trigger)),
    unreadable: [...read].flatMap(([file, isYaml]) => isYaml ? [] : file)
  };
}
async function gitlabJobs(project) {
  return jobsForChanges(await readGitLabConfig(project));
}
function jobsForChanges({ config, jobs }) {
  const defaults = { ...config, ...mapping(config.default) };
  return [...jobs].flatMap(([id, job]) => {
    if (!job.script || !runsOnChanges2(job)) return [];
    const [matrix] = items(mapping(job.parallel).matrix);
    const env = gitlabVariables([config.variables, job.variables, matrix]);
    const lines = linesOf(config, [job.before_script ?? defaults.before_script, job.script]);
    const isOptional = job.allow_failure === "true";
    return {
      file: FILE2,
      id,
      hasServices: (job.services ?? defaults.services) !== void 0,
      steps: lines.map((script) => ({
        name: "",
        script,
        dir: "",
        env,
        isOptional,
        sharesShell: true
      }))
    };
  });
}
async function withIncludes(project, file, seen) {
  if (seen.has(file) || seen.size >= MAX_FILES || !project.files.includes(file)) return {};
  const own = parseCiYaml(await project.read(file));
  seen.set(file, own !== null);
  if (!own) return {};
  let included = {};
  for (const entry of items(own.include).slice(0, MAX_FILES)) {
    const local = (yamlText(entry) || yamlText(mapping(entry).local)).replace(/^\.?\//, "");
    for (const one of filesNamed(project, local)) {
      included = merged(included, await withIncludes(project, one, seen));
    }
  }
  return merged(included, own);
}
function filesNamed({ files }, local) {
  const isPattern = local.length <= 200 && /^[\w./-]*(\*\*?[\w./-]+){1,2}$/.test(local);
  if (!isPattern) return [local];
  const matches = (0, import_picomatch4.default)(local.replace(/\*\*(?!\/)/g, "**/*"), { dot: true });
  return files.filter((file) => matches(file));
}
function merged(under, over) {
  const both = Object.entries(over).map(([key, value]) => [
    key,
    Object.keys(mapping(value)).length > 0 ? merged(mapping(under[key]), mapping(value)) : value
  ]);
  return { ...under, ...Object.fromEntries(both) };
}
function extended(config, id, seen) {
  if (seen.has(id) || seen.size >= MAX_FILES) return {};
  seen.add(id);
  const job = mapping(config[id]);
  const parents = items(job.extends).map((parent) => extended(config, yamlText(parent), seen));
  return [...parents, job].reduce(merged, {});
}
function runsOnChanges2({ when, only: only2, rules, environment, release, tags }) {
  const isAutomatic = (value) => !/^(manual|never|on_failure)$/.test(yamlText(value));
  const refs = items(mapping(only2).refs ?? only2);
  const allows = (rule) => isAutomatic(rule.when) && !RULE_FOR_OTHERS.test(yamlText(rule.if));
  return !environment && !release && isAutomatic(when) && !items(tags).some((tag) => /windows|macos/i.test(yamlText(tag))) && (refs.length === 0 || refs.some((ref) => !NOT_FOR_CHANGES.test(yamlText(ref)))) && (!rules || items(rules).map(mapping).some(allows));
}
function gitlabVariables(levels) {
  const env = /* @__PURE__ */ new Map();
  for (const [name, given] of levels.flatMap((level) => Object.entries(mapping(level)))) {
    const value = mapping(given).value ?? items(given)[0] ?? "";
    const filled = yamlText(value).replace(
      /\$(?:(\w+)|\{(\w+)\})/g,
      (whole, bare, braced) => env.get(bare ?? braced ?? "") ?? whole
    );
    const isLiteral = typeof value === "string" && !filled.includes("$") && filled.length < 1e4;
    env.set(name, isLiteral ? filled : null);
  }
  return Object.fromEntries(env);
}
function linesOf(config, script) {
  const lines = [];
  let budget = MAX_LINES2;
  function add(value) {
    if (--budget < 0) return;
    if (typeof value === "string") lines.push(value);
    if (!Array.isArray(value)) return;
    const [job, key] = items(value).map(yamlText);
    const referred = value.length === 2 ? mapping(config[job ?? ""])[key ?? ""] : void 0;
    (referred === void 0 ? items(value) : [referred]).forEach(add);
  }
  add(script);
  return lines;
}

// packages/test-environment/src/ci/read-ci.ts
async function readCi(project, reader) {
  const jobs = await Promise.all([githubJobs, gitlabJobs, circleciJobs].map((of) => of(project)));
  const folders = new Set(project.files.map(folderOf));
  for (const folder of folders) folders.add(folderOf(folder));
  const read = /* @__PURE__ */ new Map();
  for (const job of jobs.flat()) {
    const scripts = job.steps.map(({ dir, script, isOptional }) => [dir, script, isOptional]);
    const key = JSON.stringify([job.file, job.id, scripts]);
    if (read.has(key)) continue;
    const commands = jobCommands(job.steps);
    const isMade = (dir) => commands.some(
      ({ words }) => words?.[0] === "mkdir" && words.includes(path60.posix.basename(dir))
    );
    const own = commands.filter(({ dir }) => folders.has(dir) || isMade(dir));
    read.set(key, { ...job, calls: await reader.read(own) });
  }
  return [...read.values()];
}

// packages/test-environment/src/ci/ci-variables.ts
var OF_THE_MACHINE = [
  /^(LD|DYLD|XDG|GITHUB|GH|GIT|INPUT|RUNNER|ACTIONS|DOCKER|SSH|SSL_CERT|BASH)_/i,
  /^(PATH|HOME|USER|SHELL|SHELLOPTS|PWD|IFS|TMP|TEMP|TMPDIR|(HTTPS?|ALL|NO)_PROXY)$/i,
  /_(HOME|(CACHE|TARGET)_(DIR|FOLDER)|CONFIG_(CACHE|PREFIX|USERCONFIG)|WRAPPER|TOOLCHAIN)$/i,
  /_(REGISTRY(_SERVER)?|INDEX_URL|DEFAULT_INDEX)$|^GO(PATH|ROOT|PROXY|BIN|(MOD)?CACHE)$/i
];
var OF_BUGBOT = /^((SENTRY|ANTHROPIC|CLAUDE|OPENAI|CODEX|BUGBOT)_.*|NODE_OPTIONS)$/i;
function affectsBugbot(name) {
  return OF_BUGBOT.test(name);
}
function isPortable(name) {
  return /^[a-z_]\w*$/i.test(name) && !OF_THE_MACHINE.some((pattern) => pattern.test(name));
}
function portableLiterals(env) {
  return Object.entries(env).flatMap(
    ([name, value]) => value !== null && isPortable(name) && !value.includes("\0") ? [[name, value]] : []
  );
}

// packages/test-environment/src/ci/typed-at-top.ts
function typedAtTop({ dir, text: text3, words, env }, wanted2) {
  const assignments = portableLiterals(env).filter(([name, value]) => words && wanted2(name, value)).map(([name, value]) => `${name}=${shellWord(value)}`);
  return scriptIn(dir, words ? [...assignments, text3].join(" ") : `{ ${text3}
}`);
}

// packages/test-environment/src/checks/listing-command.ts
var MUST_BE_EMPTY = /^(?:test|\[\[?) -z "?\$\((.*)\)"?(?: \]\]?)?$/s;
var LISTS = /(^|[ /])\w*(fmt|fumpt|imports|lines)(@\S+)?( -\S+)* -[ld]\b/;
function insideEmptinessTest(command) {
  const inner = MUST_BE_EMPTY.exec(command)?.[1];
  return inner !== void 0 && statementsOf(inner) ? inner : null;
}
function onlyLists(command) {
  return LISTS.test(command);
}

// packages/test-environment/src/checks/detect-checks.ts
var NAMED_AS_CHECK = /(^|[/:_-])(lint|type-?check|check[:-]?types|(format|fmt)[:_-]check|check[:_-](format|fmt))($|[.:_-])|\/check(\.sh)?$/;
var NO_TOOL = /^(echo|printf|set|exit|true|rm|cp|mv|mkdir|git|test|\[|ls|cat|which|command|source|\.)$/;
var OWN_TOOL = /^(format|fmt|vet|clippy)$|^[^-].*\.([cm]?js|py|rb|php|sh)$/;
var BUILD_TASK = /^[\w.][\w.-]*:\w+$|^[a-z]+(Check|Main)$/;
var MAX_CHECKS = 300;
async function detectChecks(project, roots2) {
  const reader = await CommandReader.open(project, roots2);
  const ofMembers = [];
  const formatters = [];
  for (const { ecosystem, dir } of roots2) {
    for (const line of await ecosystem.checks?.(project, dir) ?? [])
      ofMembers.push(checkOf(scriptIn(dir, line), commandsIn(dir, line)[0] ?? { dir, text: line }));
    for (const { name } of await ecosystem.formatters?.(project, dir) ?? [])
      formatters.push(name);
  }
  function checksOf(call2, isInCheck) {
    if (call2.isOptional) return [];
    const isNamed = isNamedAsCheck(call2) && !reader.isForeign(call2);
    const parts = call2.inner?.flatMap((part2) => checksOf(part2, isNamed)) ?? [];
    if (call2.inner && (parts.length > 0 || !isNamed || call2.inner.some(isUnfit))) return parts;
    const listing = call2.commands.find((words) => onlyLists(words.join(" ")));
    if (listing && listing.join(" ") !== call2.text)
      return commandsIn(call2.dir, listing.join(" "), call2.env).flatMap(
        (part2) => checksOf({ ...part2, inner: null, isForbidden: call2.isForbidden }, true)
      );
    if (!call2.words || !call2.isLiteral || isUnfit(call2)) return [];
    const isOwnTool = isInCheck && !NO_TOOL.test(call2.words[0] ?? "") && !reader.is("installs", call2);
    return isNamed || isOwnTool || reader.is("checks", call2) ? [call2] : [];
  }
  function isUnfit(call2) {
    return call2.isForbidden || fetchesItsTool(call2.text) || reader.isForeign(call2) || changesFiles(call2.text, formatters) || !call2.inner && reader.is("tests", call2);
  }
  function ciCheck(call2) {
    const check2 = checkOf("", call2);
    const known = ofMembers.find(
      ({ dir, words }) => dir === call2.dir && words[0] === check2.words[0]
    );
    const text3 = known ? known.launcher + withoutLauncher(call2.text) : call2.text;
    return {
      ...check2,
      command: typedAtTop({ ...call2, text: text3 }, (name) => call2.assigned.includes(name))
    };
  }
  const ofCi = (await readCi(project, reader)).flatMap(({ calls }) => calls.flatMap((call2) => checksOf(call2, false))).map(ciCheck);
  const tools = new Set(ofCi.map(toolOf2));
  const all = [...ofCi, ...ofMembers.filter((check2) => !tools.has(toolOf2(check2)))];
  const firsts = [...groupBy(all, subjectOf).values()].flatMap((same) => same.slice(0, 1));
  return firsts.slice(0, MAX_CHECKS).map(({ command }) => command);
}
function isNamedAsCheck({ text: text3 }) {
  const words = withoutLauncher(text3).split(" ").slice(0, 2);
  return words.some((word) => NAMED_AS_CHECK.test(word) && !/fix|commit|staged/.test(word));
}
function checkOf(command, { dir, text: text3 }) {
  const call2 = withoutLauncher(text3);
  const launcher = text3.slice(0, text3.length - call2.length);
  return { command, dir, launcher, words: call2.split(" ").map(unquoted) };
}
function toolOf2({ dir, words: [program, ...rest] }) {
  const [action = ""] = rest;
  const own = OWN_TOOL.test(action) ? action : rest.findLast((word) => BUILD_TASK.test(word));
  return [dir, program, own].join("\0");
}
function subjectOf({ dir, words }) {
  return [dir, ...words.filter((word) => !/^-[\w-]*$/.test(word))].join("\0");
}

// packages/test-environment/src/checks/format-patch.ts
async function formatPatch(parts, patch, under) {
  const written = patch.filter(isFile).map(({ path: path79 }) => path79);
  const tasks = await tasksFor(parts, written);
  if (tasks.length === 0) return patch;
  const whole = [...under.filter(({ path: path79 }) => !changeOf(patch, path79)), ...patch];
  const after = await format(parts, tasks, whole);
  const changed = after.files.filter((file) => !isSame(file, whole, after.tree));
  const old = changed.filter((file) => {
    const below = changeOf(under, file);
    return below ? below.action === "write" : parts.project.files.includes(file);
  });
  const before = await format(parts, narrowed(tasks, old), under);
  const wasClean = (file) => !old.includes(file) || before.files.includes(file) && isSame(file, under, before.tree);
  return Promise.all(
    patch.map(async (change) => {
      const { path: path79 } = change;
      if (change.action !== "write" || !changed.includes(path79) || !wasClean(path79)) return change;
      const formatted = changeOf(after.tree, path79) ?? await asOnBase(parts.project, path79);
      return formatted && isFile(formatted) ? { ...formatted, kind: change.kind } : change;
    })
  );
}
async function tasksFor({ project, roots: roots2 }, files) {
  const tasks = [];
  for (const { ecosystem, dir } of roots2.toSorted((a, b) => b.dir.length - a.dir.length)) {
    const taken = tasks.flatMap((task) => task.ecosystem === ecosystem ? task.files : []);
    const held = files.filter((file) => holds(dir, file) && !taken.includes(file));
    if (held.length === 0) continue;
    for (const formatter of await ecosystem.formatters?.(project, dir) ?? []) {
      const own = held.filter((file) => formatter.files.test(file));
      if (own.length > 0) tasks.push({ ecosystem, formatter, dir, files: own });
    }
  }
  return tasks;
}
function narrowed(tasks, files) {
  return tasks.map((task) => ({ ...task, files: task.files.filter((file) => files.includes(file)) })).filter((task) => task.files.length > 0);
}
async function format({ open, timeoutMs, signal }, tasks, patch) {
  if (tasks.length === 0) return { files: [], tree: patch };
  const checkout = await open(patch);
  try {
    const failed = [];
    for (const { formatter, dir, files: files2 } of tasks) {
      const command = scriptIn(dir, formatter.command(files2.map((file) => pathFrom(dir, file))));
      const args = ["-c", command];
      const { exitCode } = await checkout.box.run({ program: "sh", args, timeoutMs, signal });
      if (exitCode !== 0) failed.push(...files2);
    }
    const files = tasks.flatMap((task) => task.files).filter((file) => !failed.includes(file));
    return { files, tree: files.length > 0 ? await checkout.capture() : patch };
  } finally {
    await checkout.close();
  }
}
async function asOnBase(project, file) {
  const text3 = await project.read(file);
  return text3 === null ? null : writeText(file, text3);
}
function isFile(change) {
  return change.action === "write" && (change.kind === "file" || change.kind === "executable");
}
function changeOf(patch, file) {
  return patch.find(({ path: path79 }) => path79 === file);
}
function isSame(file, a, b) {
  const [first, second] = [a, b].map((patch) => {
    const change = changeOf(patch, file);
    return change?.action === "write" ? change.base64 : change?.action;
  });
  return first === second;
}

// packages/test-environment/src/checks/faults.ts
var MAX_LINE2 = 2e3;
var FILE_NAME = /(?<![^\s:'"`()[\]<>,])[^\s:'"`()[\]<>,]*\.[A-Za-z]\w{0,9}(?![\w/-]|\.\w)/g;
var DATA_FILE = /\.(json[c5]?|ya?ml|toml|mdx?|s?css|less|html?|xml|sql|graphql|proto|erb|txt)$/;
var POSITION = /^(:\d|\(\d+[,)]|:\[\d)/;
var HEADER = /^(?:FILE: |== | *Line {2,})?(\S.*?)(?: ==|:)?$/;
var ARROW = /^\s*(?:-->|[╭┌,][─-]\[?) ?(.+?)(?::\d+){0,2}\]?$/;
var DIFF_START = /^(?:Diff in (.+?)(?::\d+| at line \d+):|(?:---|\+\+\+) (\S.*?)(?:\t.*)?)$/;
var QUOTED_CODE = /^[\s\d>]*[|│](?! (ERROR|WARNING))/;
var UNDERLINE = /^\s*[\^~][\^~\s.-]*$/;
var REMARK = /^\s*(= )?(note|help|hint|info)\b:?|:\d+: note: |^\s+at \S|^> |^\$ /;
var PROGRESS2 = [
  /^\s*(Checking|Compiling|Linting|Processing|Inspecting|Analy[sz]ing|Scanning|Finished|Blocking|Done|ok)[ \t](?!.*\b(error|fail))/,
  /^\s*(\[INFO\]|[✓✔])|^\S+ +(\.+ ?)?(ok|OK|passed)$|\(unchanged\)$/,
  /^npm (error|ERR!|warn|notice)|ELIFECYCLE/
];
var COUNT = /(?<![:\w.])(\d+) (?:previous |lint |type )?(error|problem|issue|offen[cs]e|violation|warning|file|source file|fixable|vulnerabilit)/gi;
var SUMMARY = /Code style issues found|^Errors +Files$|^\s+\d+ {2}\S+:\d+$|has been rated at|^Found \d+ errors?\b/;
var CUT2 = /diagnostics not shown|too many errors|issues? (were|was) (hidden|not shown)/i;
function faultsIn(output) {
  const lines = output.map((line) => line.slice(0, MAX_LINE2).trimEnd());
  const faults = { located: [], other: [], total: null, isCut: false };
  const locate = (file, line, text3 = `${file}: ${line.trim()}`) => faults.located.push({ key: `${file}\0${normalised(line)}`, text: text3 });
  let header = null;
  let diffOf = null;
  for (const [at, line] of lines.entries()) {
    const [, inWords, inMarks] = DIFF_START.exec(line) ?? [];
    const diffFile = inWords ?? inMarks;
    if (diffFile !== void 0 && namesFile(diffFile)) diffOf = diffFile;
    else if (diffOf !== null && /^([ @\\+-]|diff |$)/.test(line)) {
      if (/^[+-]/.test(line)) locate(diffOf, line, `${diffOf}: ${line}`);
    } else {
      diffOf = null;
      const next = lines[at + 1] ?? "";
      const pointedAt = ARROW.exec(next)?.[1];
      const named2 = headerOf(line);
      if (CUT2.test(line)) faults.isCut = true;
      else if (isNoFault(line) || UNDERLINE.test(next) && !/^\S+:\d/.test(line)) continue;
      else if (pointedAt !== void 0) locate(pointedAt, line, `${line}
${next}`);
      else if (named2 !== null) {
        header = named2;
        if (!/^\s+\S|^-{5}/.test(next)) locate(named2, "", line);
      } else if (header !== null && /^\s+\S|^[A-Z]: *\d/.test(line) && !isSummary(line))
        locate(header, line);
      else if (isSummary(line)) faults.total = highest(faults.total, line);
      else {
        header = null;
        faults[namesFile(line) ? "located" : "other"].push({ key: normalised(line), text: line });
      }
    }
  }
  return faults;
}
function isNoFault(line) {
  return !/[\p{L}\d]/u.test(line) || [ARROW, QUOTED_CODE, REMARK].some((pattern) => pattern.test(line)) || PROGRESS2.some((pattern) => pattern.test(line)) && !/^\S+:\d|^\s+\d+:\d/.test(line);
}
function isSummary(line) {
  return SUMMARY.test(line) || line.search(COUNT) !== -1 && !namesFile(line) && !/^\s+\d+:\d/.test(line);
}
function highest(total, summary) {
  const counts = [...summary.matchAll(COUNT)].filter(([, , noun = ""]) => !/file|fixable|warning/i.test(noun)).map(([, count]) => Number(count));
  return counts.length === 0 ? total : Math.max(total ?? 0, ...counts);
}
function headerOf(line) {
  const name = HEADER.exec(line)?.[1] ?? "";
  return /^(?!\[\w+\] )[^:]*\.\w+$/.test(name) && namesFile(name) ? name : null;
}
function namesFile(line) {
  return line.split(/\s+/).some((word) => filesIn(word).length > 0);
}
function filesIn(word) {
  if (word.length > 500 || word.includes("://")) return [];
  return [...word.matchAll(FILE_NAME)].filter(
    ({ 0: name, index }) => POSITION.test(word.slice(index + name.length)) || DATA_FILE.test(name) || name.includes("/") || ecosystemOf(name) !== void 0
  ).map(([name]) => name);
}
function normalised(line) {
  return line.replace(/[━─=_-]{4,}|━+/g, "").trim().split(/\s+/).map((word) => {
    const [file = ""] = filesIn(word);
    const end = word.indexOf(file) + file.length;
    return word.slice(0, end) + word.slice(end).replace(/(?<![A-Za-z_\d])\d+(\.\d+)?([mµn]?s\b)?/g, "#");
  }).join(" ");
}

// packages/test-environment/src/checks/compare-runs.ts
var ABSENT = /(command|: ) ?not found|No module named|no such (sub)?command|is not installed|could not determine executable|missing packages|Cannot find (module|package)|Failed to spawn|Could not open input file/i;
var OFFLINE = /ENOTFOUND|EAI_AGAIN|ENETUNREACH|ENOTCACHED|network is unreachable|(not|n't) resolve (host|plugin|dependenc)|name resolution|dial tcp|dns error|offline mode|--offline|GOPROXY=off|UnknownHost|Failed to (download|fetch)|unable to access 'http/i;
var CANNOT_WORK = /EROFS: read-only|Read-only file system( \(os error|:|$)|JavaScript heap out of memory|No space left on device/;
var STOPPED_EARLY = /errors prevented further checking/;
var MAX_SHOWN = 40;
var MAX_SHOWN_LINE = 500;
function compareRuns(base, patched) {
  if (base.exitCode === null) return notCompared("It did not finish in time on the base commit.");
  const limitation = lineWith(CANNOT_WORK, patched.lines);
  if (limitation) return notCompared(`It cannot run in the sandbox: ${limitation}`);
  const [before, after] = [faultsIn(base.lines), faultsIn(patched.lines)];
  if (!base.isFailed) {
    const said = patched.lines.filter((line) => line.trim() !== "");
    const fresh2 = before.located.length > 0 ? added(before.located, after.located) : [];
    const detail = excerpt(fresh2.length > 0 ? fresh2 : said);
    return {
      outcome: "new-faults",
      detail: detail || `It exits with ${String(patched.exitCode)}, and passes on the base commit.`
    };
  }
  const obstacle = obstacleIn(base, before);
  if (obstacle) return notCompared(obstacle);
  const isCut = before.isCut || after.isCut;
  const fresh = isCut ? [] : added(counted(before, after), counted(after, after));
  if (fresh.length > 0) return { outcome: "new-faults", detail: excerpt(fresh) };
  if (before.total !== null && after.total !== null && after.total > before.total) {
    const counts = `It counts ${after.total} faults, and ${before.total} on the base commit.`;
    return {
      outcome: "new-faults",
      detail: excerpt([counts, ...added(before.located, after.located)])
    };
  }
  const stop = lineWith(STOPPED_EARLY, patched.lines);
  if (stop) return notCompared(`An old fault stops it: ${stop}`);
  if (isCut && after.total === null) return notCompared("It shows only some of its faults.");
  if (after.located.length + after.other.length === 0)
    return notCompared("It fails on the base commit too, and names no fault.");
  return { outcome: "no-new-faults", detail: "It fails on the base commit too." };
}
function notCompared(detail) {
  return { outcome: "not-compared", detail };
}
function counted({ located, other }, patched) {
  const isError = ({ text: text3 }) => /^\W*(error|fatal|fail)/i.test(text3);
  return [...located, ...patched.located.length > 0 ? other.filter(isError) : other];
}
function added(before, after) {
  const old = groupBy(before, ({ key }) => key);
  return [...groupBy(after, ({ key }) => key)].flatMap(([key, faults]) => {
    const texts = faults.map(({ text: text3 }) => text3);
    const count = texts.length - (old.get(key)?.length ?? 0);
    if (count <= 0) return [];
    if (count === texts.length) return texts;
    return [`${count} more of this kind than on the base commit:`, ...texts];
  });
}
function obstacleIn({ exitCode, lines }, { located }) {
  const didStart = located.some(({ text: text3 }) => /\w(:\d+[: ]|\(\d+,\d+\))|: +\d+:\d/.test(text3));
  if (didStart && exitCode !== 127) return null;
  const [offline, absent, broken] = [OFFLINE, ABSENT, CANNOT_WORK].map(
    (each) => lineWith(each, lines)
  );
  if (offline) return `It needs the network: ${offline}`;
  if (absent !== void 0 || exitCode === 127 || exitCode === 126)
    return `Its tool is not installed${absent ? `: ${absent}` : "."}`;
  return broken ? `It cannot run in the sandbox: ${broken}` : null;
}
function lineWith(pattern, lines) {
  return lines.find((line) => pattern.test(line))?.trim().slice(0, MAX_SHOWN_LINE);
}
function excerpt(lines) {
  const shown = lines.slice(0, MAX_SHOWN).map((line) => line.slice(0, MAX_SHOWN_LINE));
  const left = lines.length - shown.length;
  return [...shown, ...left > 0 ? [`\u2026 and ${left} more lines`] : []].join("\n");
}

// packages/test-environment/src/checks/run-check.ts
import { stripVTControlCharacters as stripVTControlCharacters3 } from "node:util";
var END_OF_PART = /^bugbot-check-ended (\d+)$/;
var MAX_CHARACTERS = 32 * 1024 * 1024;
var KILLED = 137;
async function runCheck(box, command, limits) {
  const parts = partsOf2(command);
  const script = parts.map((part2) => `${part2.script}
printf '\\nbugbot-check-ended %s\\n' $?`);
  const runs = [];
  let lines = [];
  let size = 0;
  function end(exitCode2) {
    const hasListed = parts[runs.length]?.lists === true && lines.some((line) => line !== "");
    const isWhole = size <= MAX_CHARACTERS && exitCode2 !== KILLED;
    runs.push({
      exitCode: isWhole ? exitCode2 : null,
      isFailed: exitCode2 !== 0 || hasListed,
      lines
    });
    [lines, size] = [[], 0];
  }
  const { exitCode, timedOut } = await box.run({
    program: "sh",
    args: ["-c", ["exec 2>&1", ...script].join("\n")],
    env: { NO_COLOR: "1" },
    ...limits,
    onLine(line) {
      const status = END_OF_PART.exec(line)?.[1];
      if (status !== void 0) end(Number(status));
      else if ((size += line.length) <= MAX_CHARACTERS) lines.push(plain(line, box));
    }
  });
  while (runs.length < parts.length) end(timedOut ? null : exitCode);
  return runs.slice(0, parts.length);
}
function partsOf2(command) {
  const statements = statementsOf(command) ?? [];
  const [first] = statements;
  const inner = first && statements.length === 1 ? insideSubshell(first) : null;
  if (inner !== null) return partsOf2(inner);
  const isChain = !/[;\n]|\$\?|\bset -/.test(command.trim()) && first !== void 0;
  if (!isChain) return [{ script: `(${command}
)`, lists: false }];
  return statements.map(({ text: text3, words }) => {
    const listing = insideEmptinessTest(text3);
    if (words?.[0] === "cd") return { script: `${text3} || exit`, lists: false };
    return {
      script: listing ?? text3,
      lists: listing !== null || words !== null && onlyLists(text3)
    };
  });
}
function plain(line, { workdir, home }) {
  return stripVTControlCharacters3(line.slice(line.lastIndexOf("\r") + 1)).replaceAll(`${workdir}/`, "").replaceAll(workdir, ".").replaceAll(`${home}/`, "~/");
}

// packages/test-environment/src/checks/project-checks.ts
var WORST_FIRST = ["new-faults", "not-compared", "no-new-faults"];
var FEW = 6;
function projectChecks({ commands, open, timeoutMs, signal, onOutput }) {
  async function runLogged(name, box, command) {
    const runs = await runCheck(box, command, { timeoutMs, signal });
    const output = runs.map(({ lines }) => lines.join("\n")).join("\n");
    await onOutput(`${name}-check-${commands.indexOf(command) + 1}`, `$ ${command}
${output}`);
    return runs;
  }
  const onBase = memoize(async (command) => {
    const checkout = await open([]);
    return runLogged("base", checkout.box, command).finally(() => checkout.close());
  });
  async function judge(command, runs) {
    const comparisons = [];
    for (const [at, run] of runs.entries()) {
      if (!run.isFailed) continue;
      const base = run.exitCode === null ? void 0 : (await onBase(command))[at];
      comparisons.push(base ? compareRuns(base, run) : notCompared("It did not finish in time."));
    }
    const outcome = WORST_FIRST.find((worst) => comparisons.some((each) => each.outcome === worst));
    const details = comparisons.flatMap((each) => each.outcome === outcome ? each.detail : []);
    return { command, outcome: outcome ?? "passed", detail: [...new Set(details)].join("\n") };
  }
  return {
    /**
     * `box` holds the patched, built tree, and `name` starts the names of the logs. With the patch's
     * `files`, a large workspace's other members are not checked. Calls may overlap.
     */
    async run(name, box, files) {
      const results = [];
      for (const command of files ? relevantChecks(commands, files) : commands)
        results.push(await judge(command, await runLogged(name, box, command)));
      return results;
    }
  };
}
function relevantChecks(commands, files) {
  if (commands.length <= FEW) return [...commands];
  return commands.filter((command) => {
    const dirs = commandsIn("", command).map(({ dir }) => dir);
    return dirs.length === 0 || dirs.some((dir) => files.some((file) => holds(dir, file)));
  });
}

// packages/test-environment/src/ci/ci-recipes.ts
var MAX_RECIPES = 2;
var ARRANGES_FILES = /^(cp|mv|mkdir|touch|ln|chmod)\b|^(echo|printf|cat)\b[^|]*>/s;
var PREPARES = /(^|[ /:_-])(build|compile\w*|cmake|configure|gen|generate|codegen|migrat(e|ions?)|prepare|setup|bootstrap|collectstatic|precompile|schema:load|db:create|db push)($|[ .:_-])/;
var NAMED_AS_TESTS = /^((ba)?sh |make |just |task |\.?\/?[\w.-]+\/|\.\/)[\w./-]*?(?<![a-z])(run)?tests?\b/;
var SKIPS_TESTS2 = /skipTests|test\.skip| -x test\b|--no-run|--collect-only/;
var OTHER_TESTS = /e2e|playwright|cypress|bench|fuzz|smoke|browser|storybook/i;
var SHARD = / --(shard|partition|splits|group)[= ](\w+:)?\d+(\/\d+)?(?=[ )]|$)/g;
async function ciRecipes(project, roots2) {
  const reader = await CommandReader.open(project, roots2);
  const ranked = (await readCi(project, reader)).flatMap((job) => recipeOf(job, reader) ?? []).sort((a, b) => b.rank - a.rank);
  const content = (recipe) => JSON.stringify({ ...recipe, source: "" });
  const isSame3 = (a, b) => a.source === b.source || content(a) === content(b);
  return ranked.filter(({ rank, recipe }, at) => at === 0 || rank >= 0 && recipe.testCommand).map(({ recipe }) => recipe).filter((recipe, at, all) => all.findIndex((other) => isSame3(other, recipe)) === at).slice(0, MAX_RECIPES);
}
function recipeOf(job, reader) {
  const isTest = (call2) => runsTests(call2, reader);
  const isOther = (call2) => OTHER_TESTS.test(call2.text);
  const all = job.calls.filter(isTest);
  const tests = all.every(isOther) ? all : all.filter((call2) => !isOther(call2));
  const [first] = tests;
  if (!first) return null;
  const env = Object.fromEntries(
    portableLiterals(first.env).filter(([name]) => !affectsBugbot(name))
  );
  const typed = (calls) => {
    const lines = calls.map((call2) => typedAtTop(call2, (name, value) => env[name] !== value));
    return [...new Set(lines)].join(" && ");
  };
  const before = job.calls.slice(0, job.calls.indexOf(first)).filter((call2) => !isTest(call2));
  const setUp2 = setUpAmong(before, reader);
  const setupCommand = typed(setUp2);
  const testCommand = typed(
    tests.flatMap((call2) => usable(call2, isTest)).filter(({ words }) => words).filter((call2, at, calls) => calls.findIndex(({ dir }) => dir === call2.dir) === at)
  ).replace(SHARD, "");
  if (!setupCommand && !testCommand && Object.keys(env).length === 0) return null;
  const recipe = {
    source: sourceOf(job),
    env,
    ...setupCommand && { setupCommand },
    ...setupCommand && !setUp2.some((call2) => installs(call2, reader)) && { needsInstall: true },
    ...testCommand && { testCommand }
  };
  const merits = [Boolean(testCommand), !first.isOptional, !job.hasServices].filter(Boolean);
  const isKnown = (call2) => reader.is("tests", call2) || (call2.inner?.some(isKnown) ?? false);
  const doubt = (isOther(first) ? 4 : 0) + (first.words && !isKnown(first) ? 2 : 0);
  return { recipe, rank: rankByName(job) + merits.length / 4 - doubt };
}
function runsTests(call2, reader) {
  const { words, commands, inner, text: text3 } = call2;
  if (SKIPS_TESTS2.test(text3)) return false;
  if (!words)
    return commands.some(
      (each) => reader.is("tests", { ...call2, words: each, text: each.join(" ") })
    );
  if (reader.is("tests", call2) || inner?.some((part2) => runsTests(part2, reader))) return true;
  return NAMED_AS_TESTS.test(text3) && ![call2, ...inner ?? []].some((each) => reader.isForeign(each));
}
function installs(call2, reader) {
  return reader.is("installs", call2) || (call2.inner?.some((part2) => installs(part2, reader)) ?? false);
}
function setUpAmong(calls, reader) {
  const isWanted = (call2) => installs(call2, reader) || prepares(call2, reader);
  const wanted2 = calls.filter(isWanted);
  const isNeeded = (call2) => reader.isAnyInstall(call2) && wanted2.some(({ dir, words }) => dir === call2.dir && words?.[0] === call2.words?.[0]);
  return calls.filter((call2) => wanted2.includes(call2) || isNeeded(call2)).flatMap((call2) => usable(call2, isWanted));
}
function usable(call2, wanted2) {
  if (!call2.isLiteral) return [];
  if (!call2.isForbidden) return [call2];
  return (call2.inner ?? []).filter(wanted2).flatMap((part2) => usable(part2, wanted2));
}
function prepares(call2, reader) {
  if (reader.isForeign(call2) || reader.is("checks", call2) || /deploy|publish|release|upload/i.test(call2.stepName))
    return false;
  if (ARRANGES_FILES.test(call2.text))
    return !/(^|[\s>'"])(\/(?!dev\/null)|~|\$HOME)/.test(call2.text.split("\n")[0] ?? "");
  const command = withoutLauncher(call2.text);
  return call2.words !== null && !/^(echo|printf|ls|cat|rm|test) /.test(command) && PREPARES.test(command) && !/check|lint|docs?\b|storybook/.test(command);
}

// packages/test-environment/src/runners/command-runners.ts
import path63 from "node:path";

// packages/test-environment/src/runners/report-files.ts
var import_picomatch5 = __toESM(require_picomatch(), 1);
import { randomUUID as randomUUID8 } from "node:crypto";
import path61 from "node:path";
var MAX_BYTES = 32 * 1024 * 1024;
var PRUNE = ["(", "-name", "node_modules", "-o", "-name", ".git", ")", "-prune", "-o"];
var DELETE = `xargs -0 grep -l --null '<testcase' | xargs -0 rm -f`;
var GATHER = `xargs -0 sh -c 'for file; do cat "$file"; printf %s "$0"; done' "$0" | head -c ${MAX_BYTES + 1} >"$1"`;
async function deleteReports(box, glob, signal) {
  const files = await findReports(box, glob, signal);
  if (files.length === 0) return;
  await box.run({ program: "sh", args: ["-c", DELETE], input: files.join("\0"), signal });
}
async function readReports(box, glob, signal) {
  const files = await findReports(box, glob, signal);
  if (files.length === 0) return [];
  const separator = randomUUID8();
  const args = ["-c", GATHER, separator, await box.write("test-reports", "")];
  await box.run({ program: "sh", args, input: files.join("\0"), signal });
  const texts = (await box.read("test-reports"))?.split(separator) ?? [];
  if (texts.length <= files.length) return null;
  return files.map((file, index) => ({ file, xml: texts[index] ?? "" }));
}
async function findReports(box, glob, signal) {
  const pattern = path61.posix.normalize(glob);
  const { base } = import_picomatch5.default.scan(pattern);
  const matches = (0, import_picomatch5.default)(pattern, { dot: true });
  const files = [];
  await box.run({
    program: "find",
    args: [path61.posix.isAbsolute(base) ? base : `./${base}`, ...PRUNE, "-type", "f", "-print"],
    signal,
    onLine(file) {
      if (matches(path61.posix.normalize(file))) files.push(file);
    }
  });
  return files.sort();
}

// packages/test-environment/src/runners/test-file-finder.ts
import path62 from "node:path";
function testFileFinder(files, workdir) {
  const known = new Set(files);
  const byName = groupBy([...known].filter(isTestSide), (file) => path62.posix.parse(file).name);
  return ({ file, className }) => {
    if (file !== "") {
      const relative = inCheckout(workdir, file);
      if (known.has(relative) || file.startsWith(`${workdir}/`)) return relative;
      const namesakes2 = byName.get(path62.posix.parse(relative).name) ?? [];
      return only(namesakes2.filter((other) => other.endsWith(`/${relative}`)));
    }
    if (known.has(className)) return className;
    const parts = className.replace(/[$+].*/s, "").split(/::|[.\\/]/);
    const namesakes = byName.get(parts.at(-1) ?? "") ?? [];
    const inPackage = namesakes.filter((other) => `/${other}`.includes(`/${parts.join("/")}.`));
    return only(inPackage) ?? only(namesakes);
  };
}
function only(files) {
  return files.length === 1 ? files[0] ?? null : null;
}

// packages/test-environment/src/runners/command-runners.ts
var IN_TEST_FOLDER = /(^|\/)tests?\/[^/]+\.(rs|[cm]?[jt]s|py|rb|php|pl|t|lua|sh|bats|c|cc|cpp|ml|hs|jl|R|zig)$/;
var PROGRAM = /^\s*([\w./+-]+)(?:\s|$)/;
function commandRunners(project, { testCommand, testFileCommand, testReport }, detected) {
  if (!testCommand && !testFileCommand) return [];
  const namedKinds = new Set(project.files.filter(isNamedAsTest).map((file) => path63.extname(file)));
  const isTest = (file) => isNamedAsTest(file) || IN_TEST_FOLDER.test(file) && !namedKinds.has(path63.extname(file));
  const command = (files) => files && testFileCommand ? fileCommand(testFileCommand, files) : testCommand ?? "";
  return [
    {
      name: testFileCommand ? "test-file-command" : "test-command",
      dir: "",
      hasSuite: !!testCommand,
      mayStopEarly: true,
      canRun: (file) => isTest(file) && (!!testFileCommand || !detected.some((runner) => runner.canRun(file))),
      command,
      problem: async (box, signal) => await missingProgram(box, "test-command", testCommand, signal) ?? await missingProgram(box, "test-file-command", testFileCommand, signal),
      async run(box, request) {
        const { files, timeoutMs, signal } = request;
        const named2 = request.byName && !testReport && await runDetected(detected, box, request);
        if (named2) return named2;
        if (testReport) await deleteReports(box, testReport, signal);
        const result = await box.run({
          program: "sh",
          args: ["-c", command(files)],
          timeoutMs,
          signal
        });
        const run = { ...result, tests: null, unloaded: [], thrown: null };
        return testReport ? withReports(run, box, testReport, project, request) : run;
      }
    }
  ];
}
function fileCommand(template, files) {
  return template.replace(
    /\{(files|names)(?::([^{}]+))?\}/g,
    (_, kind, separator) => {
      const words = files.map(
        (file) => kind === "files" ? pathFrom("", file) : path63.posix.parse(file).name
      );
      return (separator ? [words.join(separator)] : words).map(shellWord).join(" ");
    }
  );
}
async function runDetected(detected, box, request) {
  const runner = detected.find((one) => request.files?.every((file) => one.canRun(file)));
  const run = await runner?.run(box, request);
  const works = run?.unloaded.length === 0 && run.tests?.some(({ status }) => status === "passed");
  return works ? run : null;
}
async function withReports(run, box, glob, project, { files, signal }) {
  const reports = await readReports(box, glob, signal);
  if (reports === null) {
    const message = `The files that match test-report (${glob}) are over 32 MB. Keep the tests' output out of them.`;
    return { ...run, tests: [], unloaded: [{ file: null, message }] };
  }
  if (reports.length === 0 && run.exitCode === 0) {
    return { ...run, output: `${run.output}
No file matches test-report (${glob}).` };
  }
  const fileOf = testFileFinder([...project.files, ...files ?? []], box.workdir);
  const parsed = reports.map(({ file, xml }) => ({ file, cases: readJunit(xml) }));
  const tests = parsed.flatMap(({ cases }) => cases ?? []).map((test) => ({
    file: fileOf(test),
    name: [test.className, test.name].filter(Boolean).join(" > "),
    status: test.status,
    ...test.flaky && { flaky: true },
    failure: test.status === "failed" ? failureText(test.failure, box.workdir) : null
  }));
  const unloaded = parsed.filter(({ cases }) => cases === null).map(({ file }) => ({
    file: null,
    message: failureText(`The test-report ${file} is cut off.
${run.output}`, box.workdir)
  }));
  return explainEarlyEnd({ ...run, tests, unloaded }, box.workdir);
}
async function missingProgram(box, option, command, signal) {
  const program = PROGRAM.exec(command ?? "")?.[1];
  if (!program) return null;
  const args = ["-c", 'command -v "$0"', program];
  const { exitCode } = await box.run({ program: "sh", args, signal });
  if (exitCode === 0) return null;
  return `${option} starts ${program}, which is not found. Put it on PATH before bugbot runs, or install it with setup-command.`;
}

// packages/test-environment/src/ecosystems/detect-runners.ts
function runnersOf(project, roots2, commands) {
  const detected = roots2.flatMap(({ runners }) => runners).sort((a, b) => b.dir.length - a.dir.length);
  const custom2 = commandRunners(project, commands, detected);
  if (!commands.testCommand) return [...custom2, ...detected];
  if (commands.testFileCommand) return custom2;
  const spare = detected.map((each) => ({
    ...each,
    hasSuite: false,
    hasSpareSuite: each.hasSuite
  }));
  return [...custom2, ...spare];
}

// packages/test-environment/src/set-up/set-up.ts
import { mkdtemp as mkdtemp2 } from "node:fs/promises";
import path67 from "node:path";

// packages/test-environment/src/set-up/failure-cause.ts
import { stripVTControlCharacters as stripVTControlCharacters4 } from "node:util";
var MAX_LINE_LENGTH = 250;
var MAX_LINES3 = 8;
var ERROR = /(error|exception|fatal|failure|ERR!?|ERR_\w+)(\[\w+\]| TS\d+)?[:\]] *\S|^(E|npm (error|ERR!)) +\S|\b(cannot find|could not (find|resolve)|not found|no such file)\b/i;
var NO_CAUSE = /^\W*(npm )?warn|^\s*(at|raise|throw|except) |^npm (error|ERR!) +(code|errno|syscall|path|command|A complete|at )|subprocess-exited|originates from a subprocess|COMPILATION ERROR/i;
var NO_CONNECTION = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|connection refused|network is unreachable|name resolution|could not (connect|translate host name|resolve host)|UnknownHostException|no such host/i;
var KNOWN2 = [
  {
    pattern: /ENOSPC|no space left on device/i,
    advice: "Free some disk space, or point TMPDIR at a larger disk."
  },
  {
    pattern: /\bE40[13]\b|\b40[13]\b.{0,20}(Unauthorized|Forbidden)|could not read Username|Permission denied \(publickey|authentication (failed|required)/i,
    phase: "set-up",
    advice: "A registry wants a login: name its token's variable in setup-env."
  },
  {
    pattern: /\.h: No such file|(pg_config|pkg-config|gcc|g\+\+|linker).{0,40}not found/i,
    advice: "A system package is missing: install it before bugbot runs, or avoid it with setup-command."
  },
  {
    pattern: NO_CONNECTION,
    phase: "set-up",
    advice: "A host is out of reach: check the network and its proxy, or avoid it with setup-command."
  },
  {
    pattern: NO_CONNECTION,
    phase: "offline",
    advice: "There is no network after set-up: name a service's port in forward-ports and its variables in pass-env, or download with setup-command."
  },
  {
    pattern: /: (command )?not found$/,
    advice: "Put that program on PATH before bugbot runs, or install it with setup-command."
  },
  {
    pattern: /environment variable|env var|\b[A-Z][A-Z\d]*_[A-Z\d_]+\b.{0,20}\b(not set|not defined|is required|is missing|must be set)|KeyError: '[A-Z\d_]{4,}'/,
    phase: "offline",
    advice: "Set that variable in test-env, or name it in pass-env if it is a secret."
  }
];
var FailureCause = class _FailureCause {
  #known;
  #errors = /* @__PURE__ */ new Set();
  #best;
  constructor(phase) {
    this.#known = KNOWN2.filter((known) => (known.phase ?? phase) === phase);
  }
  static in(text3, phase) {
    const cause = new _FailureCause(phase);
    for (const line of text3.split("\n")) cause.add(line);
    return cause;
  }
  add(raw2) {
    const line = stripVTControlCharacters4(raw2.slice(0, 4 * MAX_LINE_LENGTH)).trimEnd();
    if (NO_CAUSE.test(line)) return;
    const rank = this.#known.findIndex(({ pattern }) => pattern.test(line));
    if (rank >= 0 && rank < (this.#best?.rank ?? Infinity)) this.#best = { rank, line };
    if (this.#errors.size < MAX_LINES3 && ERROR.test(line)) this.#errors.add(line);
  }
  /** The most specific first. */
  get lines() {
    const all = /* @__PURE__ */ new Set([...this.#best ? [this.#best.line] : [], ...this.#errors]);
    return [...all].map((line) => oneLine(line, MAX_LINE_LENGTH));
  }
  /** `event` with the cause in brackets, then the advice for that cause, else `otherwise`. */
  describe(event, otherwise) {
    const [first] = this.lines;
    const advice = this.#best && this.#known[this.#best.rank]?.advice;
    return `${event}${first ? ` (${first})` : ""}. ${advice ?? otherwise}`;
  }
};
function describeTestFailure(event, output) {
  const advice = "setup-command, build-command, test-env or pass-env can supply what is missing.";
  return FailureCause.in(output, "offline").describe(event, advice);
}

// packages/test-environment/src/set-up/run-script.ts
var TAIL_LENGTH = 1200;
async function runScript({ timeoutMs, signal }, box, { text: text3, dir, name, advice, secrets }) {
  const hide = (words) => hideSecrets(words, secrets ?? []);
  const cause = new FailureCause(secrets ? "set-up" : "offline");
  const { exitCode, timedOut, output } = await box.run({
    program: "sh",
    args: ["-ec", `exec 2>&1
${text3}`],
    cwd: dir,
    timeoutMs,
    signal,
    onLine: (line) => cause.add(hide(line))
  });
  const log = `$ ${hide(text3)}
${hide(output)}`;
  if (exitCode === 0) return { log, failure: null };
  const summary = timedOut ? `${name} ran out of time on the base commit. Raise test-timeout.` : cause.describe(`${name} failed (exit ${String(exitCode)}) on the base commit`, advice);
  const tail = plainText(hide(output).slice(-TAIL_LENGTH)).trim();
  const earlier = cause.lines.slice(1).filter((line) => !tail.includes(line));
  return { log, failure: [summary, ...earlier, tail].join("\n").trim() };
}

// packages/test-environment/src/set-up/scrub.ts
import { randomUUID as randomUUID9 } from "node:crypto";
import fs from "node:fs";
import path64 from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
var CHUNK_BYTES = 1024 * 1024;
var MAX_GROWTH = 6;
var INSTALLED2 = /\/(node_modules|site-packages|vendor|gems|pkg\/mod|registry\/src)\//;
var { S_IRUSR, S_IRWXU, COPYFILE_FICLONE } = fs.constants;
async function scrub(folders, secrets, signal) {
  if (secrets.distinct.length + secrets.words.length === 0) return [];
  const scrubber = new Scrubber(secrets);
  const pending = folders.map(asBytes);
  for (let folder = pending.pop(); folder !== void 0; folder = pending.pop()) {
    for (const inner of scrubber.scrubFolder(folder)) pending.push(inner);
    await nextTurn(void 0, { signal });
  }
  return [...scrubber.changed];
}
var Scrubber = class {
  changed = /* @__PURE__ */ new Set();
  #distinct;
  #all;
  /** A chunk, and enough of the next for a secret that lies across their border. */
  #buffer;
  constructor({ distinct, words }) {
    const withBytes = (values) => [.../* @__PURE__ */ new Set([...values, ...values.map(asBytes)])];
    this.#distinct = withBytes(distinct);
    this.#all = withBytes([...distinct, ...words]);
    const longest = Math.max(...this.#all.map(({ length }) => length));
    this.#buffer = Buffer.alloc(CHUNK_BYTES + longest * MAX_GROWTH);
  }
  /** Returns the folders in it. */
  scrubFolder(folder) {
    const { mode } = fs.lstatSync(raw(folder));
    if ((mode & S_IRWXU) !== S_IRWXU) fs.chmodSync(raw(folder), mode | S_IRWXU);
    const names2 = fs.readdirSync(raw(folder), "latin1");
    const inner = [];
    for (const name of names2) {
      const file = this.#scrubName(folder, name);
      const stats = fs.lstatSync(raw(file));
      if (stats.isDirectory()) inner.push(file);
      else if (stats.isSymbolicLink()) this.#scrubLink(file);
      else if (stats.isFile()) this.#scrubFile(file, stats);
    }
    return inner;
  }
  #note(file) {
    this.changed.add(raw(path64.basename(file)).toString());
  }
  #scrubName(folder, name) {
    let file = `${folder}/${hideSecrets(name, this.#distinct, sameLength)}`;
    if (file === `${folder}/${name}`) return file;
    if (fs.lstatSync(raw(file), { throwIfNoEntry: false })) file = `${folder}/${randomUUID9()}`;
    fs.renameSync(raw(`${folder}/${name}`), raw(file));
    this.#note(file);
    return file;
  }
  #scrubLink(file) {
    const target2 = fs.readlinkSync(raw(file), "latin1");
    const clean = hideSecrets(target2, this.#distinct, sameLength);
    if (clean === target2) return;
    fs.unlinkSync(raw(file));
    fs.symlinkSync(raw(clean), raw(file));
    this.#note(file);
  }
  #scrubFile(file, { size, mode, atimeMs, mtimeMs }) {
    if (!(mode & S_IRUSR)) fs.chmodSync(raw(file), mode | S_IRUSR);
    const hasWords = this.#all.length > this.#distinct.length && !isInstalledCode(file);
    const hide = (text3, standIn) => hideSecrets(text3, hasWords && !text3.includes("\0") ? this.#all : this.#distinct, standIn);
    const found2 = this.#findChunk(file, size, (text3) => hide(text3) !== text3);
    if (found2 === null) return;
    const copy = `${path64.dirname(file)}/${randomUUID9()}`;
    if (size <= CHUNK_BYTES && !found2.includes("\0")) {
      fs.writeFileSync(raw(copy), hide(found2), "latin1");
    } else {
      fs.copyFileSync(raw(file), raw(copy), COPYFILE_FICLONE);
      fs.chmodSync(raw(copy), S_IRWXU);
      for (const { text: text3, descriptor, at } of this.#chunks(copy, size, "r+")) {
        const clean = hide(text3, sameLength);
        if (clean !== text3) fs.writeSync(descriptor, clean, at, "latin1");
      }
    }
    fs.chmodSync(raw(copy), mode | S_IRUSR);
    fs.utimesSync(raw(copy), atimeMs / 1e3, mtimeMs / 1e3);
    fs.renameSync(raw(copy), raw(file));
    this.#note(file);
  }
  #findChunk(file, size, matches) {
    for (const { text: text3 } of this.#chunks(file, size, "r")) if (matches(text3)) return text3;
    return null;
  }
  *#chunks(file, size, flags) {
    const descriptor = fs.openSync(raw(file), flags);
    try {
      for (let at = 0; at < size; at += CHUNK_BYTES) {
        const length = fs.readSync(descriptor, this.#buffer, { position: at });
        yield { text: this.#buffer.toString("latin1", 0, length), descriptor, at };
      }
    } finally {
      fs.closeSync(descriptor);
    }
  }
};
function isInstalledCode(file) {
  return INSTALLED2.test(file) && (!!ecosystemOf(file) || file.endsWith(".json"));
}
function sameLength(found2) {
  return "x".repeat(found2.length);
}
function asBytes(text3) {
  return Buffer.from(text3).toString("latin1");
}
function raw(bytes) {
  return Buffer.from(bytes, "latin1");
}

// packages/test-environment/src/set-up/set-up-secrets.ts
import { existsSync as existsSync11 } from "node:fs";
import path65 from "node:path";
import { unescape } from "node:querystring";
var SECRET_NAME = /secret|token|pass|pwd|key|cred|auth|login|cookie|(^|_)pat($|_)/i;
var URL_LOGIN = /:\/\/([^\s:/@]*)(?::([^\s/]*))?@/g;
var USER_AND_PASSWORD = /^[\w.@-]+:([^\s/]\S*)$/;
var TOKEN = /[\w+-]{16,}/g;
var XML = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
function setUpSecrets(variables) {
  const secrets = Object.entries(variables).flatMap(([name, given]) => {
    const value = given.trim();
    if (path65.isAbsolute(value) && existsSync11(value)) return [];
    const isSecret = SECRET_NAME.test(name) || value.length >= 12 || isMixed(value, 8);
    return isSecret ? [value, ...partsOf3(value)] : [];
  });
  const isDistinct = (secret) => secret.length > 8 || isMixed(secret, 6);
  return {
    distinct: [...new Set(secrets.filter(isDistinct).flatMap(spellings))],
    words: [...new Set(secrets.filter((secret) => secret && !isDistinct(secret)))]
  };
}
function isMixed(text3, minLength) {
  return text3.length >= minLength && /\d/.test(text3) && /[a-z]/i.test(text3);
}
function partsOf3(value) {
  const passwords = [...value.matchAll(URL_LOGIN)].map(([, user = "", word]) => word ?? user);
  return [
    ...passwords.flatMap((password) => [password, unescape(password)]),
    ...USER_AND_PASSWORD.exec(value)?.slice(1) ?? [],
    ...(value.match(TOKEN) ?? []).filter((token) => isMixed(token, 0))
  ];
}
function spellings(secret) {
  const encoded = new URLSearchParams({ "": secret }).toString().slice(1).replaceAll("+", "%20").replaceAll("%7E", "~").replaceAll("*", "%2A");
  return [
    secret,
    encoded,
    encoded.replaceAll("%2F", "/"),
    encoded.replace(/%../g, (code) => code.toLowerCase()),
    secret.replace(/[&<>]/g, (mark) => XML[mark] ?? mark)
  ];
}

// packages/test-environment/src/set-up/add-dependencies.ts
import { lstatSync } from "node:fs";
import { mkdir, mkdtemp, readdir as readdir2, realpath as realpath5, rm } from "node:fs/promises";
import path66 from "node:path";
async function addBorrowed({ repository, sandbox, scratch }, plans, dependencies) {
  dependencies.origins.push(repository.root);
  for (const { borrowed = [], copyBorrowed, outside = [] } of plans) {
    dependencies.outside.push(...outside);
    const paths = await Promise.all(
      borrowed.map(async (target2) => ({
        target: target2,
        source: await realpath5(path66.join(repository.root, target2))
      }))
    );
    if (copyBorrowed && sandbox.contained) {
      const store = await mkdtemp(path66.join(scratch, "dependencies-"));
      await copyShared(store, paths);
      await addOwnPaths(store, borrowed, dependencies);
      continue;
    }
    await addPaths(paths, dependencies, (cache) => !sandbox.contained || isFolder(cache));
  }
}
async function addedPaths({ checkout, dependencyPaths }) {
  const untracked = await checkout.untracked();
  return untracked.filter((name) => !dependencyPaths.some((target2) => holds(name, target2)));
}
function addOwnPaths(dir, paths, dependencies) {
  const all = paths.map((target2) => ({ source: path66.join(dir, target2), target: target2 }));
  return addPaths(all, dependencies, async (cache) => {
    await rm(cache, { recursive: true, force: true });
    await mkdir(cache, { recursive: true });
    return true;
  });
}
async function addPaths(paths, dependencies, provideCache) {
  for (const { source, target: target2 } of paths) {
    const use = useOf({ source, target: target2 });
    if (use === null) {
      dependencies.copied.push({ source, target: target2 });
    } else if (use === "split") {
      const entries2 = (await readdir2(source)).map((name) => ({
        source: path66.join(source, name),
        target: path66.join(target2, name)
      }));
      await addPaths(entries2, dependencies, provideCache);
    } else {
      dependencies.shared.push({ source, target: target2 });
      for (const name of use.caches) {
        if (await provideCache(path66.join(source, name)))
          dependencies.caches.push(path66.join(target2, name));
      }
    }
  }
}
function useOf(folder) {
  if (!isFolder(folder.source)) return null;
  const uses = ECOSYSTEMS.map((ecosystem) => ecosystem.folderUse?.(folder));
  return uses.find(Boolean) ?? null;
}
function isFolder(file) {
  return lstatSync(file, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

// packages/test-environment/src/set-up/set-up.ts
var ADVICE = "Give a setup-command that works, and name the variables that it needs in setup-env.";
async function setUp(base, request) {
  const { command, keepsInstalls, isTrusted } = request;
  const dependencies = structuredClone(base.linked);
  const plans = await Promise.all(
    base.roots.map(({ ecosystem, dir }) => ecosystem.dependencies(base.sources, dir))
  );
  const detected = plans.flatMap(({ steps: steps2 }) => steps2);
  const around = (stage) => detected.filter((step2) => step2.stage === stage && (isTrusted || !step2.readable?.length));
  const steps = command ? [
    ...around("tool"),
    ...keepsInstalls ? around("install") : [],
    { dir: "", script: command, stage: "install" },
    ...around("warm")
  ] : detected;
  if (!command || keepsInstalls) await addBorrowed(base.options, plans, dependencies);
  const borrowed = dependencies.copied.length;
  const failures = steps.length > 0 ? await runSteps(base, request, steps, dependencies) : [];
  return {
    dependencies,
    made: dependencies.copied.slice(borrowed).map(({ target: target2 }) => target2),
    failure: failures.join("\n\n") || null,
    scripts: steps.flatMap(
      ({ stage, dir, script }) => stage === "install" ? scriptIn(dir, script) : []
    )
  };
}
async function runSteps(base, { command, variables, isTrusted, logName }, steps, dependencies) {
  const { options } = base;
  options.onProgress({ type: "info", message: "Setting up the test environment." });
  const given = isTrusted ? pickVariables(options.env, options.setupEnv) : {};
  const hidden = setUpSecrets(given);
  const secrets = [...Object.values(given), ...hidden.distinct, ...hidden.words];
  const home = await mkdtemp2(path67.join(options.scratch, "set-up-home-"));
  const readable = steps.flatMap((step2) => step2.readable ?? []);
  const opened = await base.pool(dependencies, variables).open([], { home, env: given, readable, network: true, logins: isTrusted, services: false });
  const logs = [];
  const failures = [];
  for (const { dir: dir2, script: text3, stage, files = {} } of steps) {
    if (stage === "warm" && command && failures.length > 0) break;
    for (const [name2, content] of Object.entries(files)) await opened.box.write(name2, content);
    const own = text3 === command ? "setup-command" : null;
    const name = own ?? `Installing the dependencies${dir2 && ` of ${dir2}`}`;
    const script = { text: text3, dir: dir2, name, advice: ADVICE, secrets };
    const { log, failure } = await runScript(options, opened.box, script);
    logs.push(log);
    if (failure && (own ?? !command)) failures.push(failure);
  }
  await opened.close(true);
  await options.onOutput(logName, logs.join("\n"));
  const { dir } = opened.checkout;
  const changed = await scrub([home, dir], hidden, options.signal);
  if (changed.length > 0) {
    const names2 = changed.slice(0, 5).join(", ");
    const message = `Set-up wrote a setup-env value into ${plainText(names2)}. Tests see it blanked out.`;
    options.onProgress({ type: "info", message });
  }
  dependencies.home = home;
  dependencies.origins.unshift(dir);
  await addOwnPaths(dir, await addedPaths(opened), dependencies);
  return failures;
}
function noSetUp({ linked }) {
  return { dependencies: linked, made: [], failure: null, scripts: [] };
}

// packages/test-environment/src/recipes/prepared-recipe.ts
import { setTimeout as sleep } from "node:timers/promises";

// packages/test-environment/src/runners/run-tests.ts
function selectTests(runners, files) {
  if (!files) return runners.filter((r) => r.hasSuite).map((runner) => ({ runner, files }));
  const owners = files.map((file) => runners.find((runner) => runner.canRun(file)));
  return runners.map((runner) => ({ runner, files: files.filter((_, index) => owners[index] === runner) })).filter((selection) => selection.files.length > 0);
}
function isWholeSuite({ runner, files }) {
  return runner.command(files) === runner.command(null);
}
async function runTests2(box, selections, request) {
  const runs = [];
  for (const { runner, files, byName } of selections) {
    const run = await runner.run(box, { ...request, files, byName });
    runs.push({ ...run, runner, files, byName });
  }
  const log = runs.map((ran) => `$ ${ran.runner.command(ran.files)}
${ran.output}`).join("\n");
  return { runs, log };
}

// packages/test-environment/src/set-up/base-build.ts
import { existsSync as existsSync12 } from "node:fs";
import path68 from "node:path";
async function detectBuild({ roots: roots2, sources }, madeBySetUp) {
  const builds = [];
  for (const ecosystem of new Set(roots2.map((root) => root.ecosystem))) {
    const dirs = roots2.filter((root) => root.ecosystem === ecosystem).map(({ dir }) => dir);
    const build = await ecosystem.build?.(sources, dirs, madeBySetUp);
    if (build) builds.push(build);
  }
  if (builds.length === 0) return null;
  return {
    command: builds.map(({ command }) => command).join(" && "),
    outputs: builds.flatMap(({ outputs }) => outputs)
  };
}
async function buildBase({ options }, planned, into) {
  const { pool, dependencies, logName } = into;
  options.onProgress({ type: "info", message: "Building the base commit." });
  const opened = await pool.open([]);
  const records = opened.dependencyPaths.filter((name) => name.endsWith(".tsbuildinfo"));
  const build = { ...planned, outputs: [...planned.outputs, ...records] };
  const { log, failure } = await runScript(options, opened.box, {
    text: buildScript2(build),
    dir: "",
    name: "The build",
    advice: "Give a build-command that works with no network, or `true` for none."
  });
  await opened.close(failure === null);
  await options.onOutput(logName, log);
  if (failure !== null) return { failure };
  const isRebuilt = (name) => build.outputs.includes(name);
  const dependencyPaths = opened.dependencyPaths.filter((name) => !isRebuilt(name));
  const outputs = await addedPaths({ ...opened, dependencyPaths });
  const built = (target2) => ({ source: path68.join(opened.checkout.dir, target2), target: target2 });
  const kept = dependencies.copied.map(({ target: target2 }) => target2).filter((name) => !isRebuilt(name));
  dependencies.copied = [...kept, ...outputs].map(built).filter(({ source }) => existsSync12(source));
  return { ...build, outputs };
}
function buildScript2({ command, outputs }) {
  return outputs.length > 0 ? `rm -rf -- ${shellWords(outputs)}
${command}` : command;
}

// packages/test-environment/src/recipes/recipe.ts
var import_yaml3 = __toESM(require_dist(), 1);
var MAX_COMMAND_LENGTH = 2e3;
var MAX_VARIABLES = 30;
var RESERVED = /^(((ANTHROPIC|OPENAI)_BASE|CLAUDE|CODEX|LD|DYLD)_|(PATH|HOME|TMPDIR|\w*_PROXY)=)/i;
var Command = optional(
  pipe(string(), maxLength(MAX_COMMAND_LENGTH), excludes("\0", "It holds a NUL."))
);
var Variable = pipe(
  string(),
  maxLength(MAX_COMMAND_LENGTH),
  regex(/^[a-z_]\w*=[^\0\n]*$/i, "A variable is written as NAME=value, on one line."),
  check((text3) => !RESERVED.test(text3), "That variable is bugbot's own to set.")
);
var RecipeSchema = object({
  setupCommand: Command,
  buildCommand: Command,
  /** Runs the whole suite. */
  testCommand: Command,
  /** Runs some tests: `{files}` stands for their paths, `{names}` for their bare file names. */
  testFileCommand: Command,
  /** A glob of the JUnit XML that those two commands write. */
  testReport: Command,
  /** `NAME=value`, for every command. No secrets: the agent sees them. */
  testEnv: optional(pipe(array(Variable), maxLength(MAX_VARIABLES)))
});
var COMMANDS = [
  "setupCommand",
  "buildCommand",
  "testCommand",
  "testFileCommand",
  "testReport"
];
function unsetBy(options, recipe) {
  const rest = {};
  for (const key of COMMANDS) if (!options[key] && recipe[key]?.trim()) rest[key] = recipe[key];
  const given = variablesOf2(options);
  const testEnv = recipe.testEnv?.filter((entry) => !Object.hasOwn(given, nameOf2(entry))) ?? [];
  return testEnv.length > 0 ? { ...rest, testEnv } : rest;
}
function withRecipe(options, added2) {
  return { ...options, ...added2, testEnv: [...options.testEnv ?? [], ...added2.testEnv ?? []] };
}
function variablesOf2({ testEnv = [] }) {
  return Object.fromEntries(
    testEnv.map((entry) => [nameOf2(entry), entry.slice(nameOf2(entry).length + 1)])
  );
}
function configLines(commands) {
  const entries2 = [...COMMANDS, "testEnv"].flatMap((key) => {
    const name = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    return commands[key]?.length ? [[name, commands[key]]] : [];
  });
  return entries2.length > 0 ? (0, import_yaml3.stringify)(Object.fromEntries(entries2), { lineWidth: 0 }).trimEnd() : "";
}
function nameOf2(entry) {
  return entry.split("=", 1).join();
}

// packages/test-environment/src/recipes/prepared-recipe.ts
var PreparedRecipe = class _PreparedRecipe {
  constructor(base, commands, setUp2, prefix) {
    this.base = base;
    this.commands = commands;
    this.setUp = setUp2;
    this.prefix = prefix;
    this.#pool = base.pool(setUp2.dependencies, variablesOf2(commands));
  }
  base;
  commands;
  setUp;
  prefix;
  /** Those that start. */
  runners = [];
  /** Those that do not, each with the reason. */
  broken = /* @__PURE__ */ new Map();
  build = null;
  /** The recipe's own set-up command failed, or the build did, so that no test was tried. */
  failed = null;
  #pool;
  #runs = /* @__PURE__ */ new Map();
  #quickSuite;
  static async open(base, commands, setUp2, prefix) {
    const own = { ...setUp2, dependencies: structuredClone(setUp2.dependencies) };
    const prepared = new _PreparedRecipe(base, commands, own, prefix);
    await prepared.#start(runnersOf(base.sources.project, base.roots, commands));
    return prepared;
  }
  async open(patch, { readOnly: readOnly2 = false } = {}) {
    const { timeoutMs, signal } = this.base.options;
    const { build } = this;
    const opened = await this.#pool.open(patch, { readOnly: readOnly2 });
    const outputs = build?.outputs.filter((name) => !patch.some(({ path: path79 }) => holds(name, path79))) ?? [];
    const args = build && ["-ec", buildScript2({ ...build, outputs })];
    return {
      box: opened.box,
      build: async () => args && opened.box.run({ program: "sh", args, timeoutMs, signal }),
      capture: () => opened.checkout.capture([...opened.dependencyPaths, ...outputs]),
      close: () => opened.close()
    };
  }
  runOnBase(files, watch = []) {
    return this.runSelected(selectTests(this.runners, files), watch);
  }
  runSelected(selections, watch = []) {
    const asked = selections.map(({ runner, files, byName = false }) => [
      this.runners.indexOf(runner),
      files?.toSorted() ?? null,
      byName
    ]);
    const key = JSON.stringify([asked, watch]);
    const runs = this.#runs.get(key) ?? this.base.track(this.#run(selections, watch));
    this.#runs.set(key, runs);
    return runs;
  }
  quickSuite() {
    const { slowAfterMs = 6e4 } = this.base.options;
    return this.#quickSuite ??= Promise.race([
      this.runOnBase(null).then((runs) => runs.some(({ timedOut }) => timedOut) ? null : runs),
      sleep(slowAfterMs, null, { ref: false })
    ]);
  }
  async #run(selections, watch) {
    const { timeoutMs, signal, onOutput } = this.base.options;
    if (selections.length === 0) return [];
    const isSuite = selections.every(({ runner, files }) => runner.hasSuite && !files);
    const name = `${this.prefix}base-${isSuite ? "suite" : this.#runs.size}`;
    const { box, close } = await this.#pool.open([]);
    try {
      const { runs, log } = await runTests2(box, selections, { watch, timeoutMs, signal });
      await onOutput(name, log);
      return runs;
    } finally {
      await close();
    }
  }
  async #start(runners) {
    if (runners.length === 0) return;
    const failure = await this.#buildBase();
    if (failure !== null) {
      for (const runner of runners) this.broken.set(runner, failure);
      return;
    }
    const { box, close } = await this.#pool.open([]);
    for (const runner of runners) {
      const problem = await runner.problem(box, this.base.options.signal);
      if (problem === null) this.runners.push(runner);
      else this.broken.set(runner, problem);
    }
    await close();
  }
  /** Without its build, a test would fail or run stale code whatever the patch. */
  async #buildBase() {
    const { base, commands, setUp: setUp2 } = this;
    if (commands.setupCommand && setUp2.failure !== null) {
      this.failed = "setupCommand";
      return setUp2.failure;
    }
    const planned = commands.buildCommand ? { command: commands.buildCommand, outputs: [] } : await detectBuild(base, setUp2.made);
    if (!planned) return null;
    const into = {
      pool: this.#pool,
      dependencies: setUp2.dependencies,
      logName: `${this.prefix}build`
    };
    const built = await buildBase(base, planned, into);
    if ("failure" in built) {
      this.failed = "buildCommand";
      return built.failure;
    }
    this.build = built;
    return null;
  }
};

// packages/test-environment/src/recipes/proposal-fault.ts
var NO_NAMES = "reported no passing test, by name, from a tracked test file. A command of your own must write JUnit XML in which each test has its file or class, and test-report must match it.";
async function proposalFault(prepared, { testCommand, testFileCommand }, trial) {
  const passingFile = (runs) => runs.flatMap(({ tests }) => tests ?? []).find(
    ({ status, file: file2 }) => status === "passed" && prepared.base.sources.tracked.has(file2 ?? "")
  )?.file;
  const tried = testCommand ? void 0 : passingFile(trial.runs);
  const file = tried ?? passingFile(await prepared.runOnBase(null));
  if (!file) return `The suite ${NO_NAMES}`;
  if (!testFileCommand || passingFile(await prepared.runOnBase([file]))) return null;
  return `test-file-command, given ${file}, ${NO_NAMES}`;
}

// packages/test-environment/src/recipes/tally.ts
var ASSERTION = /assert|\bexpect(ed|ation|\()|\bnot ok\b|\b(want|wanted)\b/i;
var MISSING = /cannot find (module|package)|no module named|not installed|: (command )?not found|ECONNREFUSED|connection refused/i;
function tally(runs, isCrash, files) {
  const counts = { passed: 0, ran: 0, failures: [], unloaded: [] };
  const fail = (text3) => {
    if (isCrash(text3) || ASSERTION.test(text3) && !MISSING.test(text3)) counts.ran++;
    else counts.failures.push(text3);
  };
  for (const ran of runs) {
    const wasAsked = !files || !!ran.files?.some((file) => files.includes(file));
    const counted2 = ({ file }) => file === null ? wasAsked : files?.includes(file) ?? true;
    const whole = {
      file: null,
      status: ran.exitCode === 0 ? "passed" : "failed",
      failure: ran.output
    };
    for (const { status, failure } of (ran.tests ?? [whole]).filter(counted2)) {
      if (status === "failed") fail(failure ?? "");
      if (status === "passed") counts.passed++;
    }
    for (const { message } of ran.unloaded.filter(counted2)) {
      if (isCrash(message)) counts.ran++;
      else counts.unloaded.push(message);
    }
  }
  return { ...counts, ran: counts.ran + counts.passed };
}

// packages/test-environment/src/recipes/trial.ts
import path70 from "node:path";

// packages/test-environment/src/ecosystems/project-roots.ts
var MAX_UNFOCUSED_ROOTS = 8;
async function findRoots(project) {
  const found2 = await Promise.all(
    ECOSYSTEMS.map(async (ecosystem) => {
      const dirs = (await ecosystem.roots(project)).toSorted((a, b) => a.length - b.length);
      const owned = groupBy(
        await ecosystem.runners(project),
        ({ dir }) => dirs.findLast((each) => holds(each, dir)) ?? dir
      );
      const all = [.../* @__PURE__ */ new Set([...dirs, ...owned.keys()])];
      return all.map((dir) => ({ ecosystem, dir, runners: owned.get(dir) ?? [] }));
    })
  );
  return found2.flat().sort((a, b) => a.dir.length - b.dir.length);
}
function rootsInFocus(roots2, focus) {
  const chosen = new Set(focus.flatMap((file) => rootsOf(roots2, file)));
  return roots2.filter((root) => chosen.has(root));
}
function rootsOf(roots2, file) {
  if (file === "") return outermost(roots2);
  const ecosystem = ecosystemOf(file);
  const candidates2 = roots2.filter((root) => !ecosystem || root.ecosystem === ecosystem);
  const holders = candidates2.filter(({ dir }) => holds(dir, file));
  return holders.some(({ runners }) => runners.length > 0) ? holders : outermost(candidates2);
}
function outermost(roots2) {
  const tested = roots2.filter(({ runners }) => runners.some(({ hasSuite }) => hasSuite));
  const chosen = (tested.length > 0 ? tested : roots2.filter(({ runners }) => runners.length > 0)).slice(0, MAX_UNFOCUSED_ROOTS);
  return roots2.filter(
    (root) => chosen.some(({ ecosystem, dir }) => ecosystem === root.ecosystem && holds(root.dir, dir))
  );
}

// packages/test-environment/src/runners/related-tests.ts
import path69 from "node:path";
var MAX_RELATED = 40;
var MAX_READ3 = 5e3;
var RelatedTests = class _RelatedTests {
  /** The base commit's files that are tests by their name or folder, and that a runner takes. */
  all;
  #project;
  #runners;
  #words;
  /** The same among all that is named as a test, whether or not a runner takes it. */
  #named;
  constructor(project, runners) {
    this.#project = project;
    this.#runners = runners;
    this.all = project.files.filter((file) => isTestSide(file) && this.#canRun(file));
  }
  /** Those in `changed`, then those named after a changed file, that mention it, or lie beside it. */
  async to(changed) {
    const sources = changed.filter((file) => !isNamedAsTest(file));
    const names2 = [...new Set(sources.map(moduleName2))];
    const folders = new Set(sources.map((file) => path69.posix.dirname(file)));
    const words = await (this.#words ??= this.#readWords());
    const own = changed.filter((file) => this.#canRun(file) && this.#project.files.includes(file));
    const namesakes = this.all.filter((file) => names2.includes(subjectOf2(file)));
    const importers = this.all.filter((_, at) => names2.some((name) => words[at]?.has(name)));
    const neighbours = this.all.filter((file) => folders.has(path69.posix.dirname(file)));
    return [.../* @__PURE__ */ new Set([...own, ...namesakes, ...importers, ...neighbours])].slice(0, MAX_RELATED);
  }
  /** The same, in the file's own ecosystem alone. */
  async near(file) {
    const ecosystem = ecosystemOf(file);
    return (await this.to([file])).filter((test) => !ecosystem || ecosystemOf(test) === ecosystem);
  }
  /** The tests near those changed files whose own project has none of the runners. */
  async withoutRunner(changed) {
    const named2 = this.#named ??= new _RelatedTests(this.#project, [
      { dir: "", canRun: isNamedAsTest }
    ]);
    const isTested = (file) => this.#runners.some(
      (runner) => holds(runner.dir, file) && this.all.some((test) => runner.canRun(test) && ecosystemOf(test) === ecosystemOf(file))
    );
    const sources = changed.filter((file) => ecosystemOf(file) && !isTestSide(file));
    const near = await Promise.all(sources.filter((f) => !isTested(f)).map((f) => named2.near(f)));
    return [...new Set(near.flat())].filter(
      (test) => isNamedAsTest(test) && !isEndToEnd(test) && !this.all.includes(test)
    );
  }
  #canRun(file) {
    return this.#runners.some((runner) => runner.canRun(file));
  }
  #readWords() {
    const wordsOf2 = async (file) => new Set((await this.#project.read(file))?.split(/[^\p{L}\d_-]+/u));
    return Promise.all(this.all.slice(0, MAX_READ3).map(wordsOf2));
  }
};
function isNamedAfter(test, source) {
  return subjectOf2(test) === moduleName2(source);
}
function moduleName2(file) {
  const { name, dir } = path69.posix.parse(file);
  return ["index", "__init__", "mod"].includes(name) ? path69.posix.basename(dir) : name;
}
function subjectOf2(test) {
  return path69.posix.parse(test).name.replace(/^test[_-]|[._-](test|spec)$|Tests?$/, "");
}

// packages/test-environment/src/recipes/trial.ts
var SMALL_SUITE_FILES = 20;
var NEAR_FILES = 3;
var MAX_TRIED_FILES = 60;
var MAX_DETAIL_LENGTH = 1500;
var NO_RUNNER = "No tests were found that bugbot knows how to run. Set test-file-command to the command that runs given test files.";
async function tryTests(prepared) {
  const { focus } = prepared.base.options;
  const related = new RelatedTests(prepared.base.sources.project, [
    ...prepared.runners,
    ...prepared.broken.keys()
  ]);
  const nearby = /* @__PURE__ */ new Map();
  const tried = /* @__PURE__ */ new Set();
  for (const file of focus) {
    const all = file === "" || tried.size >= MAX_TRIED_FILES ? [] : await related.near(file);
    const near = all.filter((test) => !isEndToEnd(test)).slice(0, NEAR_FILES);
    for (const test of near) tried.add(test);
    nearby.set(file, near);
  }
  const soFar = { tests: related.all, tried: [...tried], ran: /* @__PURE__ */ new Set() };
  const problems = /* @__PURE__ */ new Map();
  for (const [file, near] of nearby) {
    const problem = await problemNear(prepared, { ...soFar, file, near });
    if (problem !== null) problems.set(file, prepared.setUp.failure ?? problem);
  }
  return { problems, runs: [...soFar.ran] };
}
async function problemNear(prepared, { file, near, tests, tried, ran }) {
  const { base, commands, setUp: setUp2 } = prepared;
  const { isCrash = () => false } = base.options;
  const wanted2 = runnersOf(base.sources.project, rootsOf(base.roots, file), commands);
  const isOwn = (runner) => wanted2.some((one) => isSame2(one, runner));
  const whyBroken = (runner) => [...prepared.broken].find(([one]) => runner && isSame2(one, runner))?.[1];
  const owners = near.map((test) => wanted2.find((runner) => runner.canRun(test)));
  const needed = near.length > 0 ? owners : wanted2.filter(({ hasSuite }) => hasSuite);
  if (needed.every(whyBroken)) {
    const isUnknown = !prepared.runners.some(isOwn) && hasTests(prepared, file, file !== "" && wanted2.length === 0);
    return whyBroken(needed[0]) ?? (isUnknown ? whyBroken(wanted2[0]) ?? NO_RUNNER : null);
  }
  const keep = (runs) => {
    for (const one of runs) ran.add(one);
    return runs;
  };
  const suite = async (files) => {
    const runs = await prepared.quickSuite();
    const own = runs && keep(runs).filter(({ runner }) => isOwn(runner));
    return own ? tally(own, isCrash, files) : null;
  };
  const works = (counts) => !!counts && counts.ran > 0 && (setUp2.failure === null || counts.unloaded.length === 0);
  if (near.length > 0) {
    if (tests.length <= SMALL_SUITE_FILES && works(await suite(near))) return null;
    const together = keep(await prepared.runOnBase(tried)).filter(
      ({ files }) => files?.some((f) => near.includes(f))
    );
    const hasEnded = ({ timedOut }) => !timedOut;
    const ended = together.filter(hasEnded);
    if (ended.length === 0 && together.length > 0) {
      const isAlone = together.every((one) => one.files?.length === 1 || isWholeSuite(one));
      const apart = isAlone ? [] : keep(await runApart(prepared, near));
      return works(tally(apart.filter(hasEnded), isCrash, near)) ? null : `The tests near ${file} do not end on the base commit. Raise test-timeout, or give them what they wait for with forward-ports or pass-env.`;
    }
    const alone = tally(ended, isCrash, near);
    if (works(alone)) return null;
    const isNameless = ended.some(({ tests: named2 }) => named2 === null);
    if (isNameless && works(tally(keep(await runApart(prepared, near)), isCrash, near)))
      return null;
    if (hasTrouble(alone)) {
      const [whole2, part2] = [await suite(), await suite(near)];
      const isHealthy = !!whole2 && works(whole2) && whole2.ran > whole2.failures.length;
      return isHealthy && part2?.unloaded.length === 0 ? null : describe(alone, ` near ${file}`);
    }
  }
  const whole = await suite();
  if (!whole || works(whole) || !hasTrouble(whole)) return null;
  return tests.length === 0 && whole.failures.length === 0 ? null : describe(whole, "");
}
async function runApart(prepared, files) {
  const runs = [];
  for (const one of files.flatMap((file) => selectTests(prepared.runners, [file]))) {
    if (!isWholeSuite(one)) runs.push(...await prepared.runSelected([{ ...one, byName: true }]));
  }
  return runs;
}
function isSame2(a, b) {
  return a.name === b.name && a.dir === b.dir;
}
function hasTests({ base }, file, hasNoRunner) {
  const ecosystem = ecosystemOf(file);
  return base.sources.project.files.some(
    (other) => isNamedAsTest(other) ? !ecosystem || ecosystemOf(other) === ecosystem : isTestSide(other) && hasNoRunner && path70.extname(other) === path70.extname(file)
  );
}
function hasTrouble({ failures, unloaded }) {
  return failures.length + unloaded.length > 0;
}
function describe({ failures, unloaded }, where) {
  const text3 = unloaded[0] ?? failures[0] ?? "";
  const event = `No test ${unloaded.length > 0 ? "loads" : "passes"}${where} on the base commit`;
  const summary = describeTestFailure(event, text3);
  return `${summary}
${truncate(text3, MAX_DETAIL_LENGTH)}`.trim();
}

// packages/test-environment/src/recipes/recipe-attempts.ts
var RecipeAttempts = class {
  /** What the model is told about the recipes so far. */
  failures = [];
  #base;
  #tried = /* @__PURE__ */ new Set();
  #setUps = /* @__PURE__ */ new Map();
  #best;
  constructor(base) {
    this.#base = base;
  }
  get best() {
    if (!this.#best) throw new Error("No recipe has been tried.");
    return this.#best;
  }
  get allPass() {
    return this.best.trial.problems.size === 0 && this.best.failedRuns === 0;
  }
  /** False where all runs, or where what failed is an option, which nothing replaces. */
  get canImprove() {
    const { trial, prepared } = this.best;
    const { commands } = this.#base.options;
    const isOption = prepared.failed !== null && !!commands[prepared.failed];
    return trial.problems.size > 0 && !isOption;
  }
  /** False where it adds nothing that has not been tried. */
  async try(from, recipe, { keepsInstalls = false } = {}) {
    const { options } = this.#base;
    const added2 = unsetBy(options.commands, recipe);
    const lines = configLines(added2);
    if (this.#tried.has(lines)) return false;
    const prefix = this.#tried.size === 0 ? "" : `recipe-${this.#tried.size + 1}-`;
    this.#tried.add(lines);
    if (prefix) options.onProgress({ type: "info", message: `Trying ${from.source}.` });
    const isProposal = from.origin === "model" || from.origin === "remembered";
    const commands = withRecipe(options.commands, added2);
    const done = await this.#setUp(commands, added2, { isProposal, keepsInstalls, prefix });
    const prepared = await PreparedRecipe.open(this.#base, commands, done, prefix);
    const trial = await tryTests(prepared);
    const { passed } = tally(trial.runs, () => false);
    const failedRuns = trial.runs.filter(({ exitCode }) => exitCode !== 0).length;
    const chosen = { ...from, added: added2, setUp: done.scripts };
    const attempt = { recipe: chosen, prepared, trial, passed, failedRuns };
    const isBetter = this.#isBetter(attempt);
    const fault = isBetter && isProposal ? await proposalFault(prepared, added2, trial) : null;
    if (isBetter && fault === null) this.#best = attempt;
    const failure = fault ?? [...new Set(trial.problems.values())].join("\n\n");
    const tests = [...prepared.runners, ...prepared.broken.keys()].map((one) => one.command(null));
    const ran = [...done.scripts, prepared.build?.command ?? "", ...tests].filter(Boolean);
    if (failure) this.failures.push({ recipe: lines, ran, failure });
    return true;
  }
  /** For a proposal that is not even run. */
  refuse(recipe, failure) {
    this.failures.push({ recipe: configLines(recipe), ran: [], failure });
  }
  #isBetter({ trial, passed }) {
    if (!this.#best) return true;
    const [before, now] = [this.#best.trial.problems, trial.problems];
    if ([...now.keys()].some((file) => !before.has(file))) return false;
    return now.size < before.size || now.size === 0 && passed > this.#best.passed;
  }
  /**
   * Each command is run once. A proposal's variables reach only its own command, which gets no
   * secret: they could send another's token elsewhere.
   */
  async #setUp(commands, added2, how) {
    const { isProposal, prefix } = how;
    const keepsInstalls = how.keepsInstalls && !!added2.setupCommand;
    const { sources, roots: roots2, options } = this.#base;
    if (runnersOf(sources.project, roots2, commands).length === 0) return noSetUp(this.#base);
    const command = commands.setupCommand;
    const isTrusted = !isProposal || !added2.setupCommand;
    const variables = variablesOf2(isProposal && isTrusted ? options.commands : commands);
    const worked = JSON.stringify([command, keepsInstalls]);
    const failed = JSON.stringify([command, keepsInstalls, variables]);
    const known = this.#setUps.get(worked) ?? this.#setUps.get(failed);
    const request = { command, keepsInstalls, variables, isTrusted, logName: `${prefix}set-up` };
    const done = known ?? await setUp(this.#base, request);
    this.#setUps.set(done.failure === null ? worked : failed, done);
    return done;
  }
};

// packages/test-environment/src/recipes/choose-recipe.ts
var MAX_PROPOSALS = 3;
async function chooseRecipe(base) {
  const { commands, remembered = [] } = base.options;
  const attempts = new RecipeAttempts(base);
  const hasOptions = configLines(commands) !== "";
  await attempts.try(hasOptions ? OPTIONS : DETECTION, {});
  if (!attempts.allPass) await tryCiFiles(base, attempts);
  for (const recipe of remembered) {
    if (!attempts.allPass) await attempts.try(REMEMBERED, recipe);
  }
  await tryProposals(base, attempts);
  return attempts.best;
}
var OPTIONS = { origin: "options", source: "the options" };
var DETECTION = { origin: "detection", source: "detection" };
var REMEMBERED = {
  origin: "remembered",
  source: "a model's proposal from an earlier run"
};
var MODEL = { origin: "model", source: "a model's proposal" };
async function tryCiFiles({ sources, roots: roots2 }, attempts) {
  for (const job of await ciRecipes(sources.project, roots2)) {
    const { source, env, setupCommand, testCommand, needsInstall: keepsInstalls } = job;
    const from = { origin: "ci", source: `the CI file ${source}` };
    const testEnv = Object.entries(env).map((variable) => variable.join("="));
    if (!attempts.allPass) await attempts.try(from, { testEnv });
    const fuller = [
      { testEnv, setupCommand },
      { testEnv, setupCommand, testCommand }
    ];
    for (const recipe of fuller) {
      if (attempts.canImprove) await attempts.try(from, recipe, { keepsInstalls });
    }
  }
}
async function tryProposals(base, attempts) {
  const { propose, commands, onProgress } = base.options;
  const withoutNotes = base.sources.project.files.filter((path79) => /^\.bugbot\/.*\.md$/.test(path79)).map((path79) => ({ action: "delete", path: path79 }));
  for (let round = 0; propose && attempts.canImprove && round < MAX_PROPOSALS; round++) {
    onProgress({
      type: "info",
      message: "The tests do not run yet. Asking the model for a recipe."
    });
    const { box, close } = await base.pool(base.linked, {}).open(withoutNotes, { readOnly: true, services: false });
    const request = { box, fixed: configLines(commands), tried: attempts.failures };
    const proposal = await propose(request).finally(close);
    if (!proposal) return;
    const checked = safeParse(RecipeSchema, proposal);
    if (!checked.success) attempts.refuse(proposal, summarize(checked.issues));
    else if (!await attempts.try(MODEL, checked.output)) return;
  }
}

// packages/test-environment/src/checkouts/checkout-pool.ts
import { lstat, mkdir as mkdir3, mkdtemp as mkdtemp3 } from "node:fs/promises";
import path75 from "node:path";

// packages/test-environment/src/checkouts/with-variables.ts
function withVariables(box, env) {
  return {
    contained: box.contained,
    workdir: box.workdir,
    home: box.home,
    run: (command) => box.run({ ...command, env: { ...env, ...command.env } }),
    write: (name, text3) => box.write(name, text3),
    read: (name) => box.read(name),
    close: () => box.close()
  };
}

// packages/test-environment/src/checkouts/dependency-copies.ts
import { createHash as createHash3 } from "node:crypto";
import { lstatSync as lstatSync2, readdirSync as readdirSync2 } from "node:fs";
import { readFile as readFile5, readlink, rm as rm2, symlink, writeFile } from "node:fs/promises";
import path71 from "node:path";
var MAX_SCRIPT_BYTES = 64 * 1024;
var NAMES_ITS_ORIGIN = /\/\.?bin\/[^/]+$|\.(pth|egg-link)$|\/__editable__[^/]*\.py$/;
async function relocate(dir, paths, origins) {
  for (const { file, stats } of entries(dir, paths, [])) {
    if (stats?.isSymbolicLink()) {
      const target2 = await readlink(file);
      const origin = origins.find((folder) => holds(folder, target2));
      if (origin === void 0) continue;
      await rm2(file);
      await symlink(dir + target2.slice(origin.length), file);
    } else if (stats?.isFile() && stats.size <= MAX_SCRIPT_BYTES && NAMES_ITS_ORIGIN.test(file.slice(dir.length))) {
      const text3 = await readFile5(file, "utf8");
      const origin = origins.find((folder) => text3.includes(folder));
      if (origin === void 0 || text3.includes("\0")) continue;
      await rm2(file);
      await writeFile(file, text3.split(origin).join(dir), { mode: stats.mode });
    }
  }
}
function fingerprint(dir, paths, caches) {
  const hash = createHash3("sha256");
  for (const { file, stats } of entries(dir, paths, caches)) {
    hash.update(`${file}\0${String(stats?.isDirectory() ? stats.mode : stats?.ctimeMs)}\0`);
  }
  return hash.digest("hex");
}
function* entries(dir, paths, skipped) {
  const skip = new Set(skipped.map((name) => path71.join(dir, name)));
  const pending = paths.map((name) => path71.join(dir, name));
  for (const file of pending) {
    if (skip.has(file)) continue;
    const stats = lstatSync2(file, { throwIfNoEntry: false });
    yield { file, stats };
    if (stats?.isDirectory()) for (const name of readdirSync2(file)) pending.push(`${file}/${name}`);
  }
}

// packages/test-environment/src/checkouts/all-ended.ts
async function allEnded(work) {
  await Promise.allSettled(work);
  await Promise.all(work);
}

// packages/test-environment/src/checkouts/backdate.ts
import { lstatSync as lstatSync3, lutimesSync } from "node:fs";
import path72 from "node:path";
var LONG_AGO = 1577836800;
function backdate(dir, files, patch) {
  const withFolders = (file) => [file, ...foldersAbove(file)];
  const patched = new Set(patch.flatMap((change) => withFolders(change.path)));
  const unpatched = files.filter((file) => !patched.has(file));
  for (const name of new Set(unpatched.flatMap(withFolders))) {
    if (patched.has(name)) continue;
    const file = path72.join(dir, name);
    const stats = lstatSync3(file, { throwIfNoEntry: false });
    if (stats && stats.mtimeMs !== LONG_AGO * 1e3) lutimesSync(file, LONG_AGO, LONG_AGO);
  }
}

// packages/test-environment/src/checkouts/shared-home.ts
import path74 from "node:path";

// packages/test-environment/src/checkouts/tree-copy.ts
import { constants, lstatSync as lstatSync4, readdirSync as readdirSync3 } from "node:fs";
import { chmod, copyFile, lutimes, mkdir as mkdir2, readlink as readlink2, symlink as symlink2 } from "node:fs/promises";
import path73 from "node:path";
var TreeCopy = class {
  #target;
  #isLinked;
  #stamps = /* @__PURE__ */ new Map();
  constructor(target2, isLinked = () => false) {
    this.#target = target2;
    this.#isLinked = isLinked;
  }
  /** Makes the copy equal to `source`. It follows no link, and nothing may write to it meanwhile. */
  restore(source) {
    return this.#restore(source, this.#target, 0);
  }
  async #restore(from, to, depth) {
    const [original, found2] = [lstatSync4(from), lstatSync4(to, { throwIfNoEntry: false })];
    const isLinked = this.#isLinked(from, original, depth);
    if (original.isDirectory() && !isLinked) {
      if (found2 && !found2.isDirectory()) await removeFolder(to);
      if (!found2?.isDirectory()) await mkdir2(to);
      const mode = original.mode | constants.S_IRWXU;
      if (found2?.mode !== mode) await chmod(to, mode);
      await this.#restoreEntries(from, to, depth + 1);
      if (lstatSync4(to).mtimeMs !== found2?.mtimeMs || !this.#isIntact(to, original, found2))
        await this.#finish(to, original);
      return;
    }
    if (this.#isIntact(to, original, found2)) return;
    if (found2) await removeFolder(to);
    if (isLinked) await symlink2(from, to);
    else if (original.isSymbolicLink()) await symlink2(await readlink2(from), to);
    else if (original.isFile()) await copyFile(from, to, constants.COPYFILE_FICLONE);
    else return;
    await this.#finish(to, original);
  }
  async #restoreEntries(from, to, depth) {
    const names2 = new Set(readdirSync3(from));
    const added2 = readdirSync3(to).filter((name) => !names2.has(name));
    await allEnded(added2.map((name) => removeFolder(path73.join(to, name))));
    await allEnded(
      [...names2].map((name) => this.#restore(path73.join(from, name), path73.join(to, name), depth))
    );
  }
  #isIntact(to, original, found2) {
    return found2 !== void 0 && this.#stamps.get(to) === stampOf(original, found2);
  }
  async #finish(to, original) {
    await lutimes(to, original.atimeMs / 1e3, original.mtimeMs / 1e3);
    this.#stamps.set(to, stampOf(original, lstatSync4(to)));
  }
};
function stampOf(...files) {
  return files.map(({ ino, ctimeMs, mtimeMs, size }) => [ino, ctimeMs, mtimeMs, size]).join();
}

// packages/test-environment/src/checkouts/shared-home.ts
var DEPTH = 3;
var MAX_COPIED_BYTES = 4096;
function homeMirror(target2) {
  const writable = ECOSYSTEMS.flatMap(({ writableHome }) => writableHome ?? []);
  return new TreeCopy(target2, (source, stats, depth) => {
    if (!stats.isDirectory() && !stats.isFile()) return true;
    if (writable.some((pattern) => pattern.test(source))) return false;
    if (stats.isFile()) return stats.size > MAX_COPIED_BYTES;
    return depth > DEPTH || path74.basename(source) === TOOLS_FOLDER;
  });
}

// packages/test-environment/src/checkouts/checkout-pool.ts
var CheckoutPool = class {
  #options;
  #dependencies;
  #variablesOf;
  #idle = [];
  #idleHomes = [];
  #checkouts = /* @__PURE__ */ new Set();
  #open = /* @__PURE__ */ new Set();
  constructor(options, dependencies, variablesOf3) {
    this.#variablesOf = variablesOf3;
    this.#options = options;
    this.#dependencies = dependencies;
  }
  async open(patch, boxOptions = {}) {
    const { repository, sandbox, base } = this.#options;
    const dependencies = this.#dependencies;
    const unpatched = ({ target: target2 }) => !patch.some((change) => holds(target2, change.path) || holds(change.path, target2));
    const shared = dependencies.shared.filter(unpatched);
    const copied = dependencies.copied.filter(unpatched);
    const paths = shared.map(({ target: target2 }) => target2);
    const caches = dependencies.caches.filter(
      (cache) => paths.some((target2) => holds(target2, cache))
    );
    const isReusable = !patch.some((change) => change.path.endsWith(".gitattributes"));
    const slot = (isReusable ? await this.#reuse(patch, paths, copied) : null) ?? {
      checkout: await repository.checkout(base, patch),
      folders: /* @__PURE__ */ new Map()
    };
    const { checkout } = slot;
    this.#checkouts.add(checkout);
    const [home] = await Promise.all([this.#home(), restoreCopies(slot, copied)]);
    if (sandbox.contained && (boxOptions.network === true || slot.folders.size > 0)) {
      backdate(checkout.dir, await repository.files(base), patch);
      await checkout.acceptTimes();
    }
    const outside = [...dependencies.outside, ...dependencies.home ? [dependencies.home] : []];
    const box = await sandbox.open({
      home: home.dir,
      ...boxOptions,
      checkout: checkout.dir,
      readable: [...repository.objectFolders, ...outside, ...boxOptions.readable ?? []],
      shared: slot.copies ? [] : shared,
      caches
    });
    if (!sandbox.contained && !slot.copies) {
      await relocate(checkout.dir, paths, dependencies.origins);
      slot.copies = { paths, fingerprint: fingerprint(checkout.dir, paths, caches) };
    }
    const opened = {
      box: withVariables(box, await this.#variablesOf(box, boxOptions.network ?? false)),
      checkout,
      dependencyPaths: [...paths, ...copied.map(({ target: target2 }) => target2)],
      close: async (keepFiles = false) => {
        if (!this.#open.delete(opened)) return;
        await box.close();
        if (dependencies.home) this.#idleHomes.push(home);
        else await removeFolder(home.dir);
        if (keepFiles) return;
        if (isReusable) this.#idle.push(slot);
        else await checkout.remove();
      }
    };
    this.#open.add(opened);
    return opened;
  }
  /** A failure stops no other removal. It rejects once all have been tried. */
  async close() {
    const closing = allEnded([...this.#open].map((opened) => opened.close()));
    await Promise.allSettled([closing]);
    this.#idle.length = 0;
    await allEnded([
      closing,
      ...[...this.#checkouts].map((checkout) => checkout.remove()),
      ...this.#idleHomes.splice(0).map(({ dir }) => removeFolder(dir))
    ]);
  }
  async #home() {
    const source = this.#dependencies.home;
    const idle = this.#idleHomes.pop();
    const dir = idle?.dir ?? await mkdtemp3(path75.join(this.#options.scratch, "home-"));
    const mirror = idle?.mirror ?? homeMirror(dir);
    if (source) await mirror.restore(source);
    return { dir, mirror };
  }
  async #reuse(patch, paths, copied) {
    const slot = this.#idle.pop();
    if (!slot) return null;
    const { checkout, copies } = slot;
    const folders = new Map(
      [...slot.folders].filter(([name]) => copied.some(({ target: target2 }) => target2 === name))
    );
    try {
      const isIntact = copies?.paths.join("\0") === paths.join("\0") && copies.fingerprint === fingerprint(checkout.dir, paths, this.#dependencies.caches);
      const stats = await Promise.all(
        (isIntact ? paths : []).map((name) => lstat(path75.join(checkout.dir, name)))
      );
      const keeps = isIntact && stats.every((each) => each.isDirectory());
      await checkout.reset(patch, [...keeps ? paths : [], ...folders.keys()]);
      return keeps ? { ...slot, folders } : { checkout, folders };
    } catch {
      await checkout.remove();
      return null;
    }
  }
};
async function restoreCopies({ checkout, folders }, copied) {
  for (const { source, target: target2 } of copied) {
    if (!await hasRealFolder(checkout.dir, folderOf(target2))) continue;
    const copy = folders.get(target2) ?? new TreeCopy(path75.join(checkout.dir, target2));
    await copy.restore(source);
    if ((await lstat(source)).isDirectory()) folders.set(target2, copy);
  }
}
async function hasRealFolder(root, folder) {
  if (folder === "") return true;
  if (!await hasRealFolder(root, folderOf(folder))) return false;
  const stats = await lstat(path75.join(root, folder)).catch(() => null);
  if (!stats) await mkdir3(path75.join(root, folder));
  return stats?.isDirectory() ?? true;
}

// packages/test-environment/src/checkouts/dependencies.ts
function noDependencies() {
  return { shared: [], copied: [], caches: [], outside: [], origins: [], home: null };
}

// packages/test-environment/src/set-up/ecosystem-variables.ts
import path76 from "node:path";
function ecosystemVariables(sources, roots2, dependencies) {
  return async ({ workdir, home }, isSetUp) => {
    const { shared, outside } = dependencies;
    const all = await Promise.all(
      ECOSYSTEMS.map(async (ecosystem) => {
        const dirs = roots2.filter((root) => root.ecosystem === ecosystem).map(({ dir }) => dir);
        const context = { sources, dirs, workdir, home, isSetUp, shared, outside };
        return await ecosystem.variables?.(context) ?? {};
      })
    );
    const folders = [
      ...all.flatMap((variables) => variables.path ?? []),
      path76.join(home, TOOLS_FOLDER, "bin"),
      sources.env.PATH ?? "/usr/bin:/bin"
    ];
    return {
      ...Object.fromEntries(all.flatMap(({ env = {} }) => Object.entries(env))),
      PATH: folders.join(path76.delimiter)
    };
  };
}

// packages/test-environment/src/set-up/linked-content.ts
import { existsSync as existsSync13 } from "node:fs";
import { rm as rm3 } from "node:fs/promises";
import path77 from "node:path";
var MAX_MOUNTED_FILES = 100;
async function addLinkedContent(options, dependencies) {
  const { scratch, env, signal, onProgress } = options;
  const absent = [];
  const add = async (repository, commit, prefix) => {
    const files = (await repository.lfsFiles(commit)).sort((a, b) => b.size - a.size);
    for (const [index, { path: file, source }] of files.entries()) {
      const target2 = path77.join(prefix, file);
      const isMounted = index < MAX_MOUNTED_FILES || prefix !== "";
      if (source === null) absent.push(target2);
      else dependencies[isMounted ? "shared" : "copied"].push({ source, target: target2 });
    }
    for (const submodule of await repository.submodules(commit)) {
      const dir = path77.join(repository.root, submodule.path);
      const target2 = path77.join(prefix, submodule.path);
      if (!existsSync13(path77.join(dir, ".git"))) {
        absent.push(target2);
        continue;
      }
      try {
        const inner = await Repository.open({ dir, scratch, env, signal });
        const { dir: source } = await inner.checkout(submodule.commit);
        await rm3(path77.join(source, ".git"), { recursive: true });
        dependencies.shared.push({ source, target: target2 });
        await add(inner, submodule.commit, target2);
      } catch (error) {
        signal.throwIfAborted();
        absent.push(`${target2} (${messageOf(error).split("\n")[0] ?? ""})`);
      }
    }
  };
  await add(options.repository, options.base, "");
  if (absent.length === 0) return;
  onProgress({
    type: "warning",
    message: `Your checkout lacks ${absent.length} of the base commit's submodules and LFS files, such as ${JSON.stringify(absent[0])}. If tests need them, run \`git submodule update --init --recursive\` or \`git lfs pull\`.`
  });
}

// packages/test-environment/src/set-up/base-commit.ts
async function openBaseCommit(given) {
  const { repository, base, env, scratch, installsAfresh } = given;
  const closing = new AbortController();
  const focus = given.focus.length > 0 ? [...new Set(given.focus)] : [""];
  const options = { ...given, focus, signal: AbortSignal.any([given.signal, closing.signal]) };
  const files = await repository.files(base);
  const project = { files, read: (file) => repository.readText(base, file) };
  const sources = { project, tracked: new Set(files), root: repository.root, env, installsAfresh };
  const roots2 = rootsInFocus(await findRoots(project), focus);
  const linked = noDependencies();
  await addLinkedContent(options, linked);
  const pools = [];
  const running = [];
  const warn = (error) => given.onProgress({ type: "warning", message: `Cleaning up failed: ${messageOf(error)}` });
  return {
    options,
    sources,
    roots: roots2,
    linked,
    pool(dependencies, variables) {
      const detected = ecosystemVariables(sources, roots2, dependencies);
      const pool = new CheckoutPool(options, dependencies, async (box, isSetUp) => ({
        ...await detected(box, isSetUp),
        ...variables
      }));
      pools.push(pool);
      return pool;
    },
    track(work) {
      running.push(work.catch(() => void 0));
      return work;
    },
    async close() {
      closing.abort();
      await Promise.all(running);
      await Promise.all(pools.map((pool) => pool.close().catch(warn)));
      await removeFolder(scratch, { isLarge: true }).catch(warn);
    }
  };
}

// packages/test-environment/src/prepare-environment.ts
async function prepareEnvironment(options) {
  await mkdir4(options.scratch, { recursive: true });
  const scratch = await mkdtemp4(path78.join(await realpath6(options.scratch), "environment-"));
  const base = await openBaseCommit({ ...options, scratch });
  try {
    return await environmentOf(base, await chooseRecipe(base));
  } catch (error) {
    await base.close();
    throw error;
  }
}
async function environmentOf(base, chosen) {
  const { options, roots: roots2 } = base;
  const { project } = base.sources;
  const { recipe, prepared, trial } = chosen;
  const { runners, broken, setUp: setUp2 } = prepared;
  const problems = [
    ...trial.problems.values(),
    ...[...broken.values()].map((problem) => setUp2.failure ?? problem),
    ...runners.length + broken.size === 0 ? [NO_RUNNER] : []
  ];
  if (setUp2.failure !== null && problems.length === 0) {
    options.onProgress({ type: "warning", message: setUp2.failure });
  }
  const open = (patch, how) => prepared.open(patch, how);
  const givenChecks = options.commands.checkCommands;
  const checkCommands = givenChecks ?? await detectChecks(project, roots2);
  const checks = projectChecks({ ...options, commands: checkCommands, open });
  return {
    runners,
    problem: [...new Set(problems)].join("\n\n") || null,
    setUpFailure: setUp2.failure,
    buildCommand: prepared.build?.command ?? null,
    checkCommands,
    recipe,
    checksFor: (files) => givenChecks ?? relevantChecks(checkCommands, files),
    problemNear: (file) => trial.problems.get(file) ?? null,
    runOnBase: (files, watch) => prepared.runOnBase(files, watch),
    runSelected: (selections) => prepared.runSelected(selections),
    quickSuite: () => prepared.quickSuite(),
    check: (name, box, files) => checks.run(name, box, givenChecks ? void 0 : files),
    format: (patch, under) => formatPatch({ ...options, project, roots: roots2, open }, patch, under),
    open,
    close: () => base.close()
  };
}

// packages/test-environment/src/ci/workflow-set-up.ts
var SET_UP_ACTION = /^[\w-]+\/[\w./-]*(setup|toolchain)[\w./-]*@[\w./-]+$/;
var APT_ONLY = /^(sudo apt(-get)? [\w .=+:-]+(\n|&& |$))+$/;
async function workflowSetUp(project) {
  const workflows = await readWorkflows(project);
  const [found2] = workflows.flatMap(testJobsOf).sort((a, b) => b.rank - a.rank);
  const literals = new Literals(found2?.known ?? /* @__PURE__ */ new Map());
  const { services, ports } = takeServices(found2?.job.services, literals);
  const taken = found2?.before.flatMap((step2) => takeStep(step2, literals)) ?? [];
  const env = literals.of(found2?.env, (name) => isPortable(name) && !affectsBugbot(name));
  return {
    steps: [...await missingToolchains(project, taken), ...taken],
    services,
    ports,
    env,
    source: found2?.source ?? null,
    hasContainer: Boolean(found2?.job.container),
    leftOut: [...literals.leftOut],
    unreadable: workflows.filter(({ content }) => !content).map(({ file }) => file)
  };
}
function testJobsOf({ file, content }) {
  return Object.entries(mapping(content?.jobs)).flatMap(([id, value]) => {
    const job = mapping(value);
    const known = new Map([...matrixCombinations(job)[0] ?? [], ...servicePorts(job)]);
    const steps = items(job.steps).map(mapping);
    const at = steps.findIndex(({ run }) => runsTests2(yamlText(run)));
    if (at === -1 || isOtherSystem(job["runs-on"], known)) return [];
    return {
      source: sourceOf({ file, id }),
      rank: rankByName({ file, id }) + (job.services ? 1 : 0),
      job,
      known,
      before: steps.slice(0, at),
      env: { ...mapping(content?.env), ...mapping(job.env), ...mapping(steps[at]?.env) }
    };
  });
}
function runsTests2(script) {
  return commandsIn("", script).some(
    ({ text: typed }) => !/^(echo|test|sudo apt\S*) /.test(typed) && !ECOSYSTEMS.some(({ ci }) => ci.installs.test(typed)) && (/\btests?\b/.test(typed) || ECOSYSTEMS.some(({ ci }) => ci.tests.test(typed)))
  );
}
async function missingToolchains(project, taken) {
  const roots2 = await findRoots(project);
  const steps = [];
  for (const member of ECOSYSTEMS) {
    if (taken.some(({ uses = "" }) => member.ci.toolchainAction.test(uses))) continue;
    const own = await member.ci.toolchainSteps(project);
    const inputs = own.flatMap((step2) => Object.values(step2.with ?? {}));
    const hasVersionFile = inputs.some(
      (value) => !value.includes("/") && project.files.includes(value)
    );
    const hasTests2 = roots2.some(
      ({ ecosystem, runners }) => ecosystem === member && runners.some(({ hasSuite }) => hasSuite)
    );
    if (hasTests2 || hasVersionFile || (await member.roots(project)).includes(""))
      steps.push(...own);
  }
  return steps;
}
function takeStep({ uses, run, if: condition, with: given }, literals) {
  if (typeof run === "string" && APT_ONLY.test(run)) return [{ run }];
  if (typeof uses !== "string" || !SET_UP_ACTION.test(uses)) return [];
  if (condition) {
    literals.leftOut.add(uses);
    return [];
  }
  const wanted2 = Object.entries(mapping(given)).filter(([key]) => !key.includes("cache"));
  const inputs = literals.of(Object.fromEntries(wanted2));
  const step2 = { uses, ...Object.keys(inputs).length > 0 && { with: inputs } };
  return [step2];
}
function takeServices(all, literals) {
  const services = {};
  const forwarded = [];
  for (const [id, value] of Object.entries(mapping(all))) {
    const { env: given, ports: listed2, credentials, volumes, ...rest } = mapping(value);
    const plain2 = literals.of(rest);
    if (credentials) literals.leftOut.add(`${id}.credentials`);
    if (volumes) literals.leftOut.add(`${id}.volumes`);
    if (!plain2.image) {
      literals.leftOut.add(id);
      continue;
    }
    const ports = items(listed2).flatMap(
      (port) => publishedPort(literalOf(port, literals.known) ?? "") ?? []
    );
    forwarded.push(...ports.map(({ host }) => host));
    const env = literals.of(given);
    services[id] = {
      ...plain2,
      ...Object.keys(env).length > 0 && { env },
      ...ports.length > 0 && { ports: ports.map(({ host, inner }) => `${host}:${inner}`) }
    };
  }
  return { services, ports: forwarded };
}
var Literals = class {
  constructor(known) {
    this.known = known;
  }
  known;
  leftOut = /* @__PURE__ */ new Set();
  of(values, isAllowed = () => true) {
    const entries2 = Object.entries(mapping(values)).flatMap(([key, value]) => {
      const literal3 = isAllowed(key) ? literalOf(value, this.known) : null;
      if (literal3 === null) this.leftOut.add(key);
      return literal3 === null ? [] : [[key, literal3]];
    });
    return Object.fromEntries(entries2);
  }
};

// packages/test-environment/src/ci/pipeline-set-up.ts
var PORTS = [
  [/postgres|postgis|pgvector|timescale/, 5432],
  [/mysql|mariadb/, 3306],
  [/redis|valkey/, 6379],
  [/mongo/, 27017],
  [/memcached/, 11211],
  [/rabbitmq/, 5672],
  [/elasticsearch|opensearch/, 9200]
];
var FOR_MERGE_REQUESTS = /merge_request_event|CI_MERGE_REQUEST_|"merge_requests"|MergeRequest-/;
async function pipelineSetUp(project) {
  const read = await readGitLabConfig(project);
  const { config, jobs, unreadable } = read;
  const [found2] = jobsForChanges(read).filter(({ steps }) => steps.some(({ script }) => runsTests2(script))).sort((a, b) => rankByName(b) - rankByName(a));
  const job = found2 ? { ...config, ...mapping(config.default), ...jobs.get(found2.id) } : {};
  const variables = found2?.steps[0]?.env ?? {};
  const leftOut = [];
  const image = imageName(job.image, variables);
  if (job.image && !image) leftOut.push("image");
  const services = items(job.services).flatMap((one) => takeService(one, variables, leftOut));
  const forwards = services.filter(({ port }, at) => services.findIndex((other) => other.port === port) === at).map(({ host, port }) => ({ host, port }));
  const hosts = services.flatMap(({ names: names2 }) => names2);
  const env = new Map(portableLiterals(variables).filter(([name]) => !affectsBugbot(name)));
  const stages = items(config.stages).flat().map(yamlText);
  return {
    steps: [],
    services: Object.fromEntries(services.map(({ host, entry }) => [host, entry])),
    ports: forwards.map(({ port }) => String(port)),
    env: Object.fromEntries([...env].map(([name, text3]) => [name, atLocalhost(name, text3, hosts)])),
    source: found2 ? sourceOf(found2) : null,
    hasContainer: false,
    leftOut: [...leftOut, ...Object.keys(variables).filter((name) => !env.has(name))],
    unreadable,
    pipeline: {
      stage: stages.findLast((name) => !/^(\.pre|\.post|)$/.test(name)) ?? null,
      isForBranchesOnly: isForBranchesOnly(read),
      image,
      packages: [...new Set(found2?.steps.flatMap(({ script }) => debianPackages(script)))],
      forwards
    }
  };
}
function isForBranchesOnly({ config, jobs, unreadable }) {
  const own = [...jobs].filter(([id]) => !/^bugbot\b/.test(id)).map(([, job]) => job);
  const hasOthers = !items(config.include).every(isLocalInclude);
  if (own.length === 0 && !hasOthers && unreadable.length === 0) return false;
  const isFor = (rules) => FOR_MERGE_REQUESTS.test(JSON.stringify(wanted(rules)));
  const testsOnly = own.filter(({ script }) => items(script).flat().map(yamlText).some(runsTests2));
  return !(isFor(mapping(config.workflow).rules) || (testsOnly.length > 0 ? testsOnly : own).some(({ rules, only: only2 }) => isFor(rules ?? only2)));
}
function isLocalInclude(entry) {
  return Boolean(mapping(entry).local) || /^(?!https?:)./.test(yamlText(entry));
}
function wanted(rules) {
  return items(rules).filter((rule) => {
    const { when, if: condition } = mapping(rule);
    return when !== "never" && !/!= *["']merge_request_event/.test(yamlText(condition));
  });
}
function imageName(given, variables) {
  const known = Object.fromEntries(Object.entries(variables).filter(([, text3]) => text3 !== null));
  const name = gitlabVariables([known, { image: mapping(given).name ?? given }]).image;
  return name && /^\w[\w./:@-]*$/.test(name) ? name : null;
}
function takeService(given, variables, leftOut) {
  const name = imageName(given, variables);
  const path79 = name?.replace(/@.*/, "").replace(/:[^/]*/g, "") ?? "";
  const port = PORTS.find(([pattern]) => pattern.test(path79))?.[1];
  if (!name || !port) {
    leftOut.push(`the service ${yamlText(mapping(given).name ?? given)}`);
    return [];
  }
  const { alias, command, entrypoint, variables: own } = mapping(given);
  const aliases = yamlText(alias).match(/\w[\w.-]*/g) ?? [];
  const byImage = path79.replaceAll("/", "-");
  const names2 = [...aliases, byImage, path79.replaceAll("/", "__")];
  const host = aliases[0] ?? byImage;
  const literals = portableLiterals(gitlabVariables([own]));
  const entry = {
    name,
    alias: host,
    ...command ? { command } : {},
    ...entrypoint ? { entrypoint } : {},
    ...literals.length > 0 && { variables: Object.fromEntries(literals) }
  };
  return [{ host, port, names: names2, entry }];
}
function atLocalhost(name, text3, hosts) {
  const local = (host) => hosts.includes(host) ? "127.0.0.1" : host;
  if (text3.includes("://")) {
    return text3.replace(
      /(:\/\/(?:[^/@]*@)?)([\w.-]+)/,
      (_, before, host) => before + local(host)
    );
  }
  const isAddress = /HOST(NAME)?S?$|ADDR(ESS)?$|SERVERS?$/i.test(name) || /:\d+$/.test(text3);
  return isAddress ? text3.replace(/^[\w.-]+(?=(:\d+)?$)/, local) : text3;
}
function debianPackages(script) {
  return script.replaceAll("\\\n", " ").split(/[\n;&|>#]/).map((command) => command.trim().split(/\s+/)).filter((words) => words.some((word) => /^apt(-get)?$/.test(word)) && words.includes("install")).flatMap((words) => words.slice(words.indexOf("install") + 1)).filter((word) => /^[a-z\d][a-z\d.+-]+$/.test(word));
}

// packages/test-environment/src/recipes/environment-fault.ts
function environmentFault(environment, trouble, { crashFiles, before }) {
  const [known] = [...crashFiles, ""].flatMap((file) => environment.problemNear(file) ?? []);
  if (known) return known;
  const [unloaded] = before.flatMap((ran) => ran.unloaded);
  const unconnected = before.flatMap(({ tests }) => tests ?? []).find(({ failure }) => NO_CONNECTION.test(failure ?? ""))?.failure;
  if (trouble.kind === "fails") {
    if (!unconnected || !NO_CONNECTION.test(trouble.message)) return null;
    return describeTestFailure("These tests fail on the base commit too", unconnected);
  }
  if (!unloaded) return environment.setUpFailure;
  const event = `${unloaded.file ?? "The test file"} does not load on the base commit either`;
  return describeTestFailure(event, unloaded.message);
}

export {
  holds,
  ecosystemOf,
  isEndToEnd,
  isNamedAsTest,
  isTestSide,
  selectTests,
  isWholeSuite,
  runTests2 as runTests,
  RecipeSchema,
  configLines,
  RelatedTests,
  isNamedAfter,
  prepareEnvironment,
  workflowSetUp,
  pipelineSetUp,
  environmentFault
};
