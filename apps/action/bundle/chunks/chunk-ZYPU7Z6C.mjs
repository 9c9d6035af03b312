import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  ecosystemOf,
  holds,
  isEndToEnd,
  isNamedAfter,
  isNamedAsTest,
  isTestSide,
  isWholeSuite,
  selectTests
} from "./chunk-3X6TZRJY.mjs";
import {
  require_picomatch
} from "./chunk-7ID4AMS2.mjs";
import {
  aroundShapes,
  crashSite,
  truncate,
  writeText
} from "./chunk-BE2NIHE6.mjs";
import {
  decodeText,
  memoize
} from "./chunk-QH6HPN5H.mjs";
import {
  __toESM
} from "./chunk-DJN5XJEQ.mjs";

// packages/proof/src/evidence/results.ts
var OUTPUT_TAIL = 2500;
var VARYING = /\d\d:\d\d:\d\d(\.\d+)?|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}|\d{10,}/g;
function resultsOf(runs) {
  const results = /* @__PURE__ */ new Map();
  const namesakes = /* @__PURE__ */ new Map();
  for (const ran of runs) {
    for (const test of ran.tests ?? [asOneTest(ran)]) {
      const name = `${test.file ?? ""}: ${test.name.replace(VARYING, "#")}`;
      const count = (namesakes.get(name) ?? 0) + 1;
      namesakes.set(name, count);
      results.set(`${name} (${count})`, { ...test, ran });
    }
  }
  return results;
}
function passedKeys(runs) {
  return [...resultsOf(runs)].flatMap(([key, { status }]) => status === "passed" ? key : []);
}
function titleOf({ file, name }) {
  return file ? `${file}: ${name}` : name;
}
function describeResult(test) {
  const state = test.status === "skipped" ? "is skipped" : test.status;
  return `${titleOf(test)} ${test.flaky ? "passed only on a retry" : state}.
${test.failure ?? ""}`.trim();
}
function describeUnloaded({ file, message }) {
  return `${file ?? "A test file"} does not load.
${message}`;
}
function failedUnexplained({ exitCode, tests, unloaded }) {
  return exitCode !== 0 && unloaded.length === 0 && !!tests?.every((t) => t.status !== "failed");
}
function isMeasure({ timedOut, tests, exitCode, files }) {
  if (timedOut) return false;
  return tests?.length ? true : exitCode === 0 && (tests === null || files !== null);
}
function leavesGap({ runner, timedOut, exitCode, tests, unloaded }) {
  if (timedOut || unloaded.some(({ file }) => file === null)) return true;
  return exitCode !== 0 && (tests === null || !!runner.mayStopEarly);
}
function describeEnd(ran) {
  const end = ran.timedOut ? "did not end within test-timeout" : `exited with ${ran.exitCode}`;
  return `\`${ran.runner.command(ran.files)}\` ${end}.
${tailOf(ran.output)}`;
}
function tailOf(output) {
  return output.trim().slice(-OUTPUT_TAIL);
}
function asOneTest({ runner, files, exitCode, output }) {
  const test = { file: null, name: runner.command(files) };
  return exitCode === 0 ? { ...test, status: "passed", failure: null } : { ...test, status: "failed", failure: tailOf(output) };
}
function worsening(before, after) {
  const worse = /* @__PURE__ */ new Map();
  const neverLoaded = new Set(before.flatMap((ran) => ran.unloaded.map(({ file }) => file)));
  for (const ran of after) {
    const earlier = before.find(({ runner }) => runner === ran.runner);
    if (ran.timedOut || earlier?.exitCode === 0 && failedUnexplained(ran)) {
      worse.set(`end of ${ran.runner.command(ran.files)}`, describeEnd(ran));
    }
    for (const unloaded of ran.unloaded.filter(({ file }) => !neverLoaded.has(file))) {
      worse.set(`load of ${unloaded.file}`, describeUnloaded(unloaded));
    }
  }
  const now = resultsOf(after);
  for (const [key, test] of resultsOf(before)) {
    const result = now.get(key);
    const stillPasses = result?.status === "passed" || test.flaky && result?.flaky;
    if (test.status !== "passed" && !test.flaky || stillPasses) continue;
    if (result) worse.set(key, describeResult(result));
    else if (!worse.has(`load of ${test.file}`)) worse.set(key, `${titleOf(test)} no longer runs.`);
  }
  return worse;
}

// packages/proof/src/evidence/rejection.ts
var MAX_DETAILS = 10;
var MAX_DETAIL_LENGTH = 3e3;
var Rejection = class extends Error {
  constructor(summary, details = []) {
    const shown = details.slice(0, MAX_DETAILS).map((text) => truncate(text, MAX_DETAIL_LENGTH));
    const more = details.length - shown.length;
    super([summary, ...shown, ...more > 0 ? [`\u2026and ${more} more.`] : []].join("\n\n"));
  }
};
var NoProof = class extends Rejection {
};
var TestTrouble = class extends Rejection {
  constructor(kind, summary, details) {
    super(summary, details);
    this.kind = kind;
  }
  kind;
};

// packages/proof/src/evidence/crash-match.ts
import path from "node:path";
var PANIC = /^\s*panic: |\bpanicked (at|with) /m;
function isCrash({ exception, frame }, thrown) {
  const place = thrown.frames.find(({ file }) => file === frame.path || !isTestSide(file));
  if (place?.file !== frame.path || !hasType(exception, thrown)) return false;
  const name = lastName(frame.function);
  const [message, other] = [gist(crashMessage(exception)), gist(thrown.message)];
  const isSameFunction = name === lastName(place.function);
  if (message === "" && name === null) return other === "" && isSameFunction;
  const isSameKind = thrown.types.length > 0 || fits(unquoted(message), unquoted(other));
  return hasWords(message) && fits(message, other) || isSameKind && name !== null && isSameFunction;
}
function crashMessage({ type, value }) {
  if (!value || value === "No error message") return "";
  const [first = ""] = value.split("\n", 1);
  const suffix = ` (${type ?? ""})`;
  return first.endsWith(suffix) ? first.slice(0, -suffix.length) : value;
}
function isAlike({ exception }, thrown) {
  return hasType(exception, thrown) && fits(gist(crashMessage(exception)), gist(thrown.message));
}
function hasMessage(text, message) {
  return quotes(text, message.trim().split("\n", 1).join());
}
function showsCrash({ exception, frame }, failure) {
  const words = new Set(failure.split(/[^\p{L}\d_]+/u));
  const message = crashMessage(exception);
  const isQuoted = hasWords(gist(message)) && quotes(failure, message);
  const isNamed = PANIC.test(failure) ? isQuoted : words.has(lastName(exception.type));
  const hasFile = failure.split(/[\s/\\():"']+/).includes(fileWord(frame.path));
  return isNamed && hasFile && (isQuoted || words.has(lastName(frame.function)));
}
function failsWithCrash(event, failure) {
  const site = crashSite(event);
  return site !== null && showsCrash(site, failure);
}
function hasType({ type }, { types }) {
  const wanted = lastName(type);
  return wanted !== null && (types.length === 0 || types.some((name) => lastName(name) === wanted));
}
function lastName(name) {
  const last = /[\p{L}\d_]+$/u.exec(
    name?.slice(-200).replace(/ \[as .*$|(\(\)|[?!=])$/, "") ?? ""
  )?.[0];
  return last && last !== "anonymous" ? last : null;
}
function gist(message) {
  return message.replace(/\d+/g, "0").replace(/\s+/g, " ").trim();
}
function hasWords(message) {
  const parts = aroundShapes(message);
  return parts.length === 1 ? message !== "" : parts.some((part) => new RegExp("\\p{L}", "u").test(part));
}
function fits(message, text) {
  const [first = "", ...parts] = aroundShapes(message);
  const last = parts.pop();
  if (last === void 0) return text === message;
  return text.length >= first.length + last.length && text.startsWith(first) && text.endsWith(last) && hasInOrder(text.slice(first.length, text.length - last.length), parts);
}
function quotes(text, message) {
  const parts = aroundShapes(gist(message));
  if (parts.length === 1) return hasInOrder(gist(text), parts);
  const height = message.split("\n").length;
  const lines = text.split("\n");
  return lines.some((_, at) => hasInOrder(gist(lines.slice(at, at + height).join(" ")), parts));
}
function hasInOrder(text, parts) {
  let position = 0;
  for (const part of parts) {
    const start = text.indexOf(part, position);
    if (start < 0) return false;
    position = start + part.length;
  }
  return true;
}
function fileWord(file) {
  return path.posix.basename(file).replace(/^.*[\s():"']/, "");
}
function unquoted(message) {
  return message.replace(/\B`[^`]*`(?=$|[;,.])|"[^"]*"|'[^']{1,12}'/g, '""');
}

// packages/proof/src/evidence/split-patch.ts
import path2 from "node:path";
function splitPatch(patch, { named, existed, crashFiles, canRun }) {
  const written = patch.flatMap((change) => change.action === "write" ? change.path : []);
  const deleted = new Set(patch.flatMap((one) => one.action === "delete" ? one.path : []));
  const isThere = (file) => written.includes(file) || existed(file) && !deleted.has(file);
  const claimed = named.flatMap((given) => spellings(given).find(isThere) ?? []);
  const isTest = (file) => !crashFiles.has(file) && (isTestSide(file) || claimed.includes(file) && !existed(file));
  const unlisted = written.filter(
    (file) => isNamedAsTest(file) || !existed(file) && canRun(file)
  );
  const offered = [.../* @__PURE__ */ new Set([...claimed, ...unlisted])].filter(isTest);
  return {
    product: patch.filter((change) => !isTest(change.path)),
    testSide: patch.filter((change) => isTest(change.path)),
    // Agents also list a test's helpers, which some runners refuse to be given.
    testFiles: offered.some(isNamedAsTest) ? offered.filter(isNamedAsTest) : offered
  };
}
async function splitInlineTests(split, product) {
  const halves = [];
  for (const change of product) {
    const both = await ecosystemOf(change.path)?.splitTests?.(change);
    if (both) halves.push({ ...both, path: change.path });
  }
  const withoutTests = halves.map((file) => writeText(file.path, file.withProduct));
  return {
    product: overlay(split.product, withoutTests),
    testSide: [...split.testSide, ...halves.map((file) => writeText(file.path, file.withTests))],
    testFiles: [...split.testFiles, ...halves.map((file) => file.path)]
  };
}
function overlay(under, top) {
  return [...new Map([...under, ...top].map((change) => [change.path, change])).values()];
}
function spellings(given) {
  const file = path2.posix.normalize(given.trim().replace(/::.*$|:\d+$/, ""));
  const parts = file.split("/");
  return path2.posix.isAbsolute(file) ? parts.map((_, at) => parts.slice(at).join("/")) : [file];
}

// packages/proof/src/policy/text-after.ts
function textAfter(change) {
  return change.action === "write" ? decodeText(Buffer.from(change.base64, "base64")) : "";
}

// packages/proof/src/evidence/baseline.ts
var FAR_FILES = { attempt: 40, together: 500 };
var MAX_HANGS = 2;
async function baseline(tools, changed, given, maxFarFiles) {
  const { environment, related } = tools;
  const suite = given ? [...given, ...await spareSuites(environment, given)] : [];
  const isOpen = (file) => !isEndToEnd(file) && !suite.some((ran) => settles(ran, file));
  const near = (await related.to(changed)).filter((file) => !isEndToEnd(file));
  const nearRuns = await runFiles(environment, near.filter(isOpen), suite);
  const gaps = suite.filter(leavesGap);
  const far = related.all.filter(
    (file) => gaps.some(({ runner }) => holds(runner.dir, file)) && !near.includes(file) && isOpen(file)
  );
  const limit = gaps.some(({ timedOut }) => timedOut) ? FAR_FILES.attempt : maxFarFiles;
  const farRuns = await runFiles(environment, far.slice(0, limit), suite);
  const compared = new Set(farRuns.filter(isMeasure).flatMap(({ files }) => files ?? []));
  const left = far.filter((file) => !compared.has(file)).length;
  const runs = [.../* @__PURE__ */ new Set([...suite, ...nearRuns, ...farRuns])];
  const isWhole = given !== null && far.length <= limit && !farRuns.some((ran) => ran.timedOut);
  return {
    runs,
    scope: isWhole ? "whole" : "related",
    uncompared: await uncompared(tools, changed, near, runs),
    caveats: [
      ...gaps.filter((ran) => !isMeasure(ran)).map(describeGap),
      ...left > 0 ? [`${left} test file(s) that are not near the patch were not compared.`] : []
    ]
  };
}
function spareSuites(environment, suite) {
  const isNeeded = suite.every((ran) => leavesGap(ran) && !ran.timedOut);
  const spare = isNeeded ? environment.runners.filter((runner) => runner.hasSpareSuite) : [];
  return environment.runSelected(spare.map((runner) => ({ runner, files: null })));
}
function settles(ran, file) {
  if (leavesGap(ran)) return false;
  return ran.runner.canRun(file) || !!ran.tests?.some((test) => test.file === file);
}
async function runFiles(environment, files, suite) {
  const run = (selection) => environment.runSelected([{ ...selection, byName: true }]);
  const runs = [];
  for (const selection of selectTests(environment.runners, files)) {
    const { runner, files: own } = selection;
    const whole = suite.find((ran) => ran.runner === runner);
    if (whole && isWholeSuite(selection)) continue;
    const together = whole?.timedOut ? null : await run(selection);
    if (together && (!together.some(leavesGap) || own?.length === 1 || isWholeSuite(selection))) {
      runs.push(...together);
      continue;
    }
    for (const file of own ?? []) {
      if (runs.filter(({ timedOut }) => timedOut).length >= MAX_HANGS) break;
      runs.push(...await run({ runner, files: [file] }));
    }
  }
  return runs;
}
function describeGap({ runner, timedOut }) {
  const end = timedOut ? "does not end within test-timeout" : "fails, and names no test";
  return `On the base commit, ${runner.command(null)} ${end}. Its tests were run apart from it, as far as they can be.`;
}
async function uncompared(tools, changed, near, runs) {
  const passing = runs.filter((ran) => !ran.files && ran.tests === null && isMeasure(ran));
  const isOpen = (file) => !passing.some(({ runner }) => holds(runner.dir, file));
  const faults = near.filter(isOpen).flatMap((file) => faultOf(tools, runs, file) ?? []);
  const isMissed = ({ file, loads }) => loads || faults.length === near.length || changed.some((one) => isNamedAfter(file, one));
  const found = [
    ...faults.filter(isMissed),
    ...(await tools.related.withoutRunner(changed)).filter(isOpen).map((file) => ({
      why: `No runner that works here takes ${file}.`,
      selection: null
    }))
  ];
  if (found.length > 0 || runs.some(isMeasure) || !tools.project.files.some(isTestSide)) {
    return found;
  }
  return runs.filter((ran) => !ran.files && leavesGap(ran)).map((ran) => withoutResults(ran));
}
function faultOf({ environment }, runs, file) {
  const [selection] = selectTests(environment.runners, [file]);
  if (!selection) return null;
  const asked = runs.findLast((ran) => ran.files?.includes(file));
  const unloaded = (asked ? [asked] : runs).flatMap((ran) => ran.unloaded).some((one) => one.file === file || one.file === null && asked?.tests?.length === 0);
  if (unloaded) {
    return { file, loads: false, why: `${file} does not load on the base commit.`, selection };
  }
  if (asked) {
    const isKnown = isMeasure(asked) || !leavesGap(asked);
    return isKnown ? null : { file, loads: true, ...withoutResults(asked) };
  }
  const suites = runs.filter(
    (ran) => !ran.files && (ran.runner.canRun(file) || ran.tests?.some((t) => t.file === file))
  );
  const isCovered = (ran) => !leavesGap(ran) || isMeasure(ran) && !!ran.tests?.some((test) => test.file === file);
  if (suites.some(isCovered)) return null;
  const [suite] = isWholeSuite(selection) ? suites : [];
  if (suite && isMeasure(suite) && suite.tests?.some((test) => test.file === null)) return null;
  const fault = suite ? withoutResults(suite) : { why: `${file} was not run.`, selection: null };
  return { file, loads: true, ...fault };
}
function withoutResults(ran) {
  const end = ran.timedOut ? "does not end within test-timeout" : "fails, and does not say which tests pass";
  const why = `On the base commit, ${ran.runner.command(ran.files)} ${end}.`;
  return { why, selection: ran.timedOut ? null : ran };
}

// packages/proof/src/evidence/no-worse.ts
var MAX_NAMED = 20;
var ADVICE = "Make them run in the sandbox with setup-command, pass-env or forward-ports, or have them reported one by one with test-report.";
async function checkNoWorse(run, name, before, isExcused) {
  const caveats = new Set(before.caveats);
  const after = [];
  const failed = /* @__PURE__ */ new Set();
  for (const earlier of before.runs.filter(isMeasure)) {
    const log = after.length === 0 ? name : `${name}-${after.length + 1}`;
    let runs = await run(log, [earlier]);
    let worse = [...worsening([earlier], runs)];
    if (worse.length > 0 && !runs.some(({ timedOut }) => timedOut)) {
      runs = await run(`${log}-again`, [earlier]);
      const again = worsening([earlier], runs);
      worse = worse.filter(([key]) => again.has(key) || runs.some(({ timedOut }) => timedOut));
      if (worse.length === 0) caveats.add("An existing test failed once, and then passed.");
    }
    const results = resultsOf(runs);
    for (const [key] of worse) if (results.get(key)?.status === "failed") failed.add(key);
    const details = worse.flatMap(([key, text]) => isExcused(key, results.get(key)) ? [] : text);
    if (details.length > 0) {
      throw new Rejection(
        "Tests that pass on the base commit do not pass with the patch.",
        details
      );
    }
    after.push(...runs);
  }
  const suite = after.length > 0 ? summarize(before, after) : null;
  return { suite, caveats: [...caveats], passed: new Set(passedKeys(after)), failed };
}
async function checkCompared(run, name, { uncompared: uncompared2 }) {
  const distinct = new Map(uncompared2.map(({ why, selection }) => [why, selection]));
  for (const [index, [why, selection]] of [...distinct].entries()) {
    const runs = selection && await run(`${name}-uncompared-${index + 1}`, [selection]);
    if (runs?.every((ran) => ran.exitCode === 0 && failuresIn([ran]).length === 0)) continue;
    return new NoProof(`There is no proof: tests near the patch cannot be compared. ${why}`, [
      ADVICE
    ]);
  }
  return null;
}
function summarize({ scope, runs }, after) {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const { status } of namedIn(after)) counts[status]++;
  const failed = failuresIn(runs);
  return {
    scope,
    counts: after.every(({ tests }) => tests !== null) ? counts : null,
    ...failed.length > 0 && {
      failedOnBase: { count: failed.length, names: failed.slice(0, MAX_NAMED) }
    }
  };
}
function failuresIn(runs) {
  const tests = namedIn(runs).filter(({ status, flaky }) => status === "failed" && !flaky);
  const files = runs.flatMap((ran) => {
    const isOneFile = ran.files?.length === 1 && ran.exitCode !== 0 && !ran.tests?.length;
    return isOneFile ? ran.files ?? [] : ran.unloaded.flatMap(({ file }) => file ?? []);
  });
  return [...tests.map(titleOf), ...new Set(files)];
}
function namedIn(runs) {
  const lastRun = new Map(runs.flatMap((ran) => (ran.tests ?? []).map(({ file }) => [file, ran])));
  return runs.flatMap(
    (ran) => ran.tests?.filter(({ file }) => file === null || lastRun.get(file) === ran) ?? []
  );
}

// packages/proof/src/policy/protected-paths.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var CI = [
  ...[".github/**", ".gitea/**", ".forgejo/**", ".gitlab/**", ".gitlab-ci.y?(a)ml", ".circleci/**"],
  ...[".buildkite/**", ".ci/**", ".teamcity/**", ".tekton/**", ".semaphore/**", ".woodpecker*/**"],
  ...[".travis.yml", ".drone.*", ".cirrus.*", "?(.)appveyor.yml", "Jenkinsfile*", ".woodpecker.*"],
  ...["azure-pipelines*.y?(a)ml", ".azure-pipelines/**", "bitbucket-pipelines.yml"],
  ...["cloudbuild.*", "buildspec*.y?(a)ml", "codemagic.yaml", "bitrise.yml", "action.y?(a)ml"],
  ...["?(.)renovate?(rc).json?(5)", ".mergify.yml", "Dangerfile*", ".releaserc*", ".goreleaser.*"]
];
var HOOKS = [
  ...[".husky/**", ".huskyrc*", ".githooks/**", ".git-hooks/**", ".pre-commit-*.yaml"],
  ...[
    "?(.)lefthook*.*",
    ".lefthook/**",
    ".overcommit.yml",
    ".lintstagedrc*",
    "lint-staged.config.*"
  ],
  ...["?(.)simple-git-hooks.*", ".devcontainer/**", ".devcontainer.json", ".vscode/**", ".idea/**"],
  ...["?(.)mise.toml", ".tool-versions", ".gitpod.yml", ".zed/**", "binding.gyp"]
];
var AGENT_INSTRUCTIONS = [
  ...["AGENT?(S)?(.*).md", "CLAUDE?(.*).md", "GEMINI.md", ".mcp.json", ".aider*"],
  ...[".{claude,codex,agents,cursor,gemini,windsurf,continue,roo,junie,kiro,clinerules}/**"],
  ...[
    ".cursorrules",
    ".windsurfrules",
    ".boxlite-review.yml",
    ".goosehints",
    ".roorules*",
    "QWEN.md"
  ],
  ...[".{opencode,amazonq,qwen,augment}/**", "opencode.json?(c)"]
];
var DEPENDENCIES = [
  ...["package.{yaml,json5}", "bower.json", "gems.{rb,locked}", "conanfile.*", "vcpkg.json"],
  ...["package.json", "package-lock.json", "npm-shrinkwrap.json", "pnpm-{lock,workspace}.yaml"],
  ...[".npmrc", ".yarnrc*", ".yarn/**", ".pnp.*", ".pnpmfile.*", "node_modules/**", "*.lock?(b)"],
  ...["bunfig.toml", "deno.json?(c)", "*.lockfile", "pyproject.toml", "setup.{py,cfg}", "Pipfile"],
  ...["*{requirements,constraints}*.{txt,in}", "requirements/*.{txt,in}", "environment.y?(a)ml"],
  ...["{uv,poetry}.toml", "pylock*.toml", "pip.conf", "go.{mod,sum,work,work.sum}", "Cargo.toml"],
  ...[".cargo/**", "Gemfile", "*.gemspec", ".bundle/**", "composer.json", "pom.xml", ".mvn/**"],
  ...["*.gradle?(.kts)", "gradle.properties", "gradle/{wrapper/*,*.toml}", "{gradlew,mvnw}?(.*)"],
  ...[
    "*.{cs,fs,vb}proj",
    "Directory.*.{props,targets}",
    "packages.{config,lock.json}",
    "build.sbt"
  ],
  ...[
    "nuget.config",
    "mix.exs",
    "pubspec.yaml",
    "Podfile",
    "*.podspec",
    "Package.{swift,resolved}"
  ],
  ...["Package@swift-*.swift", "Cartfile?(.*)", "pubspec_overrides.yaml", "paket.dependencies"],
  ...["requirements/**/*.{txt,in}", "conda-lock.yml", "pixi.toml", "import_map.json", "ivy.xml"],
  ...["gradle/verification-metadata.xml", "project/{plugins.sbt,Dependencies.scala}", "deps.edn"],
  ...["project.clj", "*.cabal", "cabal.project*", "stack.yaml", "rebar.config", "cpanfile*"],
  ...["*.rockspec", "*.opam", "build.zig.zon", "{Project,Manifest}.toml", "MODULE.bazel"]
];
var OTHERS = ["CODEOWNERS", ".bugbot/**", ".env*", ".git{attributes,modules}", ".lfsconfig"];
var BUILT_IN = [...CI, ...HOOKS, ...AGENT_INSTRUCTIONS, ...DEPENDENCIES, ...OTHERS];
var OPTIONS = { dot: true, nocase: true };
var atAnyDepth = memoize(
  (globs) => (0, import_picomatch.default)(
    globs.map((glob) => `**/${glob}`),
    OPTIONS
  )
);
function protectedPaths(extra) {
  const added = extra.filter((glob) => !glob.startsWith("!")).flatMap(spellings2);
  const lifted = extra.filter((glob) => glob.startsWith("!")).flatMap((g) => spellings2(g.slice(1)));
  const [isAdded, isLifted] = [(0, import_picomatch.default)(added, OPTIONS), (0, import_picomatch.default)(lifted, OPTIONS)];
  return (given) => {
    const path3 = given.normalize();
    return (atAnyDepth(BUILT_IN)(path3) || isAdded(path3)) && !isLifted(path3);
  };
}
function isDependencyFile(path3) {
  return atAnyDepth(DEPENDENCIES)(path3.normalize());
}
function spellings2(given) {
  const glob = given.trim().normalize().replace(/\/$/, "");
  const rooted = glob.includes("/") ? glob.replace(/^\.?\//, "") : `**/${glob}`;
  return glob ? [rooted, `${rooted}/**`] : [];
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path3, added, removed, oldPosInc, options) {
    const last = path3.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path3.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path3.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count) {
        out.push({ added, removed, count });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array) {
    const ret = [];
    for (let i = 0; i < array.length; i++) {
      if (array[i]) {
        ret.push(array[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

export {
  resultsOf,
  passedKeys,
  titleOf,
  describeResult,
  describeUnloaded,
  failedUnexplained,
  isMeasure,
  leavesGap,
  describeEnd,
  tailOf,
  worsening,
  FAR_FILES,
  baseline,
  Rejection,
  NoProof,
  TestTrouble,
  checkNoWorse,
  checkCompared,
  isCrash,
  crashMessage,
  isAlike,
  hasMessage,
  showsCrash,
  failsWithCrash,
  lastName,
  protectedPaths,
  isDependencyFile,
  diffLines,
  diffArrays,
  splitPatch,
  splitInlineTests,
  overlay,
  textAfter
};
