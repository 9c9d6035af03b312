import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  addedNames
} from "./chunk-NP5MWYWU.mjs";
import {
  ASSIGNMENT,
  BLOCK,
  ERROR,
  FUNCTION,
  THROW,
  TRY,
  ancestors,
  bodyOf,
  branchesOf,
  callOf,
  changesCode,
  child,
  clausesOf,
  handlerAround,
  handlersOf,
  isLarge,
  matchesAny,
  nameOf,
  parametersOf,
  parse,
  resolver,
  statementOf,
  unwrap,
  within,
  words
} from "./chunk-W3JCDFOC.mjs";
import {
  FAR_FILES,
  Rejection,
  TestTrouble,
  baseline,
  checkCompared,
  checkNoWorse,
  crashMessage,
  describeEnd,
  describeResult,
  describeUnloaded,
  diffLines,
  failedUnexplained,
  hasMessage,
  isAlike,
  isCrash,
  isDependencyFile,
  isMeasure,
  lastName,
  leavesGap,
  overlay,
  passedKeys,
  resultsOf,
  showsCrash,
  splitInlineTests,
  splitPatch,
  textAfter,
  titleOf,
  worsening
} from "./chunk-ZYPU7Z6C.mjs";
import {
  IMPORT_SETTINGS,
  importResolver,
  importStatements
} from "./chunk-VT2XAFR4.mjs";
import {
  environmentFault,
  isNamedAsTest,
  isWholeSuite
} from "./chunk-3X6TZRJY.mjs";
import {
  normalizedSource
} from "./chunk-QPZZYZXY.mjs";
import {
  crashSite,
  looseObject,
  optional,
  parseJson,
  pipe,
  record,
  safeParse,
  string,
  unknown
} from "./chunk-BE2NIHE6.mjs";
import {
  groupBy,
  memoize
} from "./chunk-QH6HPN5H.mjs";

// packages/proof/src/evidence/changed-dependencies.ts
import { isDeepStrictEqual } from "node:util";
var PACKAGE_PATCH = /(^|\/)patches\/.*\.(patch|diff)$/;
var JSON_MANIFEST = /(^|\/)(package|composer)\.json$/;
var NOT_INSTALLED = /^(description|keywords|authors?|contributors|license|homepage|bugs|repository|type|main|module|browser|types|typings|exports|imports|files|sideEffects|browserslist|jest|mocha|ava|babel|prettier|eslintConfig|scripts)$/;
var INSTALL_SCRIPT = /install|prepare|update|autoload/;
var Manifest = pipe(
  string(),
  parseJson(),
  looseObject({ scripts: optional(record(string(), unknown()), {}) })
);
function changedDependencies(changes) {
  return changes.filter(({ path }) => isDependencyFile(path) || PACKAGE_PATCH.test(path)).filter(({ path, before, after }) => {
    const old = JSON_MANIFEST.test(path) ? installed(before) : null;
    return old === null || !isDeepStrictEqual(old, installed(after));
  }).map(({ path }) => path);
}
function installed(json) {
  const manifest = safeParse(Manifest, json);
  if (!manifest.success) return null;
  return [
    Object.entries(manifest.output).filter(([key]) => !NOT_INSTALLED.test(key)),
    Object.entries(manifest.output.scripts).filter(([name]) => INSTALL_SCRIPT.test(name))
  ];
}

// packages/proof/src/evidence/changed-tests.ts
import { createHash } from "node:crypto";

// packages/proof/src/evidence/assertions/test-forms.ts
function titledTest(node, callee) {
  const call = callOf(node);
  const [title, body] = call?.args ?? [];
  return call && title && body && callee.test(call.callee) ? { name: title.code.slice(1, -1), node } : void 0;
}
function testFunction(node) {
  if (!FUNCTION.test(node.kind) || node.kind === "LambdaExpression") return void 0;
  const name = nameOf(node).replaceAll("`", "");
  const whole = node.parent?.kind === "DecoratedStatement" ? node.parent : node;
  const head = node.code.slice(0, node.code.length - (node.children.at(-1)?.code.length ?? 0));
  const isTest = /^test/i.test(name) || /[@[][\w.]*Test(Factory)?\b/.test(head.slice(0, 2e3));
  return isTest ? { name, node: whole } : void 0;
}

// packages/proof/src/evidence/assertions/assertion-kinds.ts
var ASSERTIONS = [
  /assert|expect|should|verify|raises|warns|snapshot/i,
  /(^|\.)(check(_|[A-Z])\w*|ensure\w*)$/,
  // node:assert's functions, imported one by one or under another name.
  /(^|\.)((not)?(deep|strict|deepStrict|partialDeepStrict)?equal|ok|throws|rejects)$/i,
  /^((strict\.)?match|doesNotMatch)$/,
  // testify, and the context of ava, tap and node:test.
  /^(require|t)\.(?!Run|Log|Helper|Parallel|Cleanup|TempDir|Setenv|Chdir|Context|Name|test|mock|diagnostic)/,
  /^(s|suite)\.(Require\.)?(Not)?(Empty|Nil|Zero|True|False|Len|Contains|Equal\w*|Error\w*)$/,
  // Testing Library's queries throw where they find nothing, and so do REST Assured's steps.
  /(^|\.)(get|find)(All)?By(Text|Role|LabelText|TestId|Title|AltText|PlaceholderText)$/,
  /\.statusCode$/,
  // Pest's, on a test as a whole.
  /\)\.throws(If|Unless)$/
];
var NO_THROW = [
  /not\.(to\.)?(toThrow\w*|throw|be\.rejected)$/,
  /(doesNot(Throw\w*|Reject)|notThrows\w*|NotPanics|NoError|ifError|does_not_raise)f?$/i,
  /(NotToPerformAssertions|addToAssertionCount|assertThatCode|throwsNoExceptions|\.toHaveReturned)$/,
  /NoException(\(\)\.isThrownBy)?$/,
  /^expect\.(assertions|hasAssertions)$|^t\.(pass|plan|end)$/
];
var FAILS = /(^|\.)(fail(Now)?|Fatalf?|flunk)$|^\w\.Errorf?$/i;
var COMPARES = /^expect$|(^|\.)(assert|ok|is)$|(equals?|same|true|false|null|none|nil)$/i;
var SETTLES = /\.(be\.fulfilled|not\.(to\.)?be\.rejected|not\.throw(\(.*\))?);?$/;
var PYTHON_IMPORT = /^from ?(?<from>[\w.]+) import(?<names>.*)/s;
var SCRIPT_IMPORT = /^(?<names>[^'"]*)(from|=require\()['"](?<from>(\.|[@~#]\/)[^'"]*)/;
var TEST_MODULE = /test|spec|assert|expect|should|chai|sinon|mock|helper|support|util|fixture/i;
function isAssertion(callee) {
  return matchesAny(ASSERTIONS, callee.replace(/\(.*\)/, ""));
}
function assertsNoThrow(callee) {
  return matchesAny(NO_THROW, callee);
}
function onlySettles(statement) {
  return SETTLES.test(statement.slice(-200));
}
function failsTest(callee) {
  return FAILS.test(callee);
}
function compares(callee) {
  return COMPARES.test(callee);
}
function productNames({ nodes, language }) {
  const form = language === "python" ? PYTHON_IMPORT : SCRIPT_IMPORT;
  return new Set(
    (nodes[0]?.children ?? []).flatMap(({ code }) => {
      const { from = "", names = "" } = form.exec(code.slice(0, 2e3))?.groups ?? {};
      return TEST_MODULE.test(from) || /^\.\/|^\.\w/.test(from) ? [] : words(names);
    })
  );
}

// packages/proof/src/evidence/assertions/vacuous.ts
var CONSTANT = /^(!*(true|false|null|none|nil|undefined|\d+|'[^']*'|"[^"]*")([=!]=+|[+*<>-]|$| is ))+$/i;
var ALWAYS_TRUE = [
  /(\|\||\bor )true$/i,
  /^([\w$]+)(\|\|!| or not )\1$/,
  /^([\w$]+) is None or \1 is not None$/,
  /^isinstance\(.*,object\)$/
];
var OPERATOR_WORD = /^(not|is|none|null|true|false|undefined)$/i;
var FALSY = /fals[ey]|null|nil|none|undefined|![\w$]|^assert not /i;
var NEGATED = /is not|\.not\.|!=|[nN]ot[A-Z]/;
var DIFFERS = /not[A-Z_.]|Not[A-Z]|_not\b|refute/;
var IS_A_FUNCTION = /toBeDefined|['"]function['"]|\(Function\)|callable\(/;
var GO_ERROR = /^(err\w*|\w+Err)$/;
function factsOf(nodes) {
  const flags = /* @__PURE__ */ new Map();
  const results = [];
  for (const statement of nodes) {
    const handlers = handlersOf(statement);
    if (handlers.length === 0) continue;
    for (const [name, value] of handlers.flatMap(assignmentsIn)) {
      flags.set(name, /^false$/i.test(value));
    }
    for (const [name, value] of assignmentsIn(child(statement, BLOCK))) {
      if (/^(true|false)$/i.test(value)) flags.set(name, /^true$/i.test(value));
      else results.push(name);
    }
  }
  for (const name of results) flags.delete(name);
  return { flags, called: new Set(nodes.flatMap((node) => callOf(node)?.callee ?? [])) };
}
function assignmentsIn(block) {
  return (block?.children ?? []).flatMap(({ code }) => {
    const [, name, value = ""] = /^([\w$]+)=(?!=)([^;]*)/.exec(code) ?? [];
    return name ? [[name, value]] : [];
  });
}
function isVacuous(assertion, args, { flags, called }) {
  const codes = args.map(({ code }) => code).filter((code) => code !== "t");
  if (codes.length === 0) return false;
  if (codes.length === 2 && codes[0] === codes[1]) return !DIFFERS.test(assertion.code);
  const open2 = codes.filter(
    (code) => code.length > 200 || !(CONSTANT.test(code) || matchesAny(ALWAYS_TRUE, code))
  );
  if (open2.length === 0) return true;
  const [subject = "", ...others] = open2.flatMap(words).filter((it) => !OPERATOR_WORD.test(it));
  const expectsTruth = FALSY.test(assertion.code) === NEGATED.test(assertion.code);
  if (others.length === 0 && flags.has(subject)) return flags.get(subject) === expectsTruth;
  if (others.length === 0 && GO_ERROR.test(subject) && /\.Nil\(/.test(assertion.code)) return true;
  const bare = open2[0]?.replace(/^typeof |^callable\((\w+)\)$/, "$1") ?? "";
  if (called.has(bare) && IS_A_FUNCTION.test(assertion.code)) return true;
  const deniesError = !expectsTruth && /^(e|err|error|ex|exc)$/.test(subject);
  return deniesError && handlerAround(assertion) !== void 0 && /^\w+$/.test(bare);
}

// packages/proof/src/evidence/assertions/languages/kotlin.ts
var KOTEST = /^(test|it|should|[tT]hen|expect|scenario)(\(.*\)\.config)?$/;
var SPEC_STYLE = /^\w+Spec\b/;
var PLAIN = /^(run(Blocking|Test|Catching)?|launch|async|with\w*Context|with|repeat|lazy|(co)?[eE]very|mockk|build[A-Z]\w+)$/;
var kotlinTests = { testAt, judge, mayAssert };
function testAt(node) {
  const { callee = "", args = [] } = callOf(node) ?? {};
  const title = node.children[0];
  if (title?.kind === "String" && args.length === 1) return { name: title.code.slice(1, -1), node };
  if (/^(withData|include|forAll)$/.test(callee)) return { name: "", node, isOpaque: true };
  return titledTest(node, KOTEST) ?? testFunction(node);
}
function judge({ node, call, facts }) {
  if (node.kind === "Annotation" && /\bexpected(Exceptions)?=/.test(node.code)) return "asserts";
  if (!call) return void 0;
  if (/^shouldNotThrow/.test(call.name)) return "nothing";
  if (/^(check|require)(NotNull)?$/.test(call.callee)) return "asserts";
  const [subject, infix] = node.children;
  if (!subject || infix?.kind !== "PropertyName" || !/^(should|must|`)/.test(infix.code))
    return void 0;
  return isVacuous(node, [subject, ...call.args], facts) ? "nothing" : "asserts";
}
function mayAssert({ callee, name, args }, { file, node }) {
  if (PLAIN.test(name) || /Of$|^empty|^[A-Z]/.test(name)) return false;
  const imported = file.nodes[0]?.children.find(
    ({ kind, code }) => kind === "ImportDeclaration" && code.endsWith(`.${name}`)
  );
  if (imported) return TEST_MODULE.test(imported.code);
  if (/test|check|compare|validate/i.test(name)) return true;
  return callee === name && (args.at(-1)?.kind === "LambdaExpression" || inherits(node));
}
function inherits({ parent }) {
  const base = parent?.kind === "ClassDeclaration" ? child(parent, /^delegation_specifiers$/) : void 0;
  return base ? !SPEC_STYLE.test(base.code) : parent !== void 0 && inherits(parent);
}

// packages/proof/src/evidence/assertions/languages/ruby.ts
var EXAMPLE = /^(f?it|its|specify|example|scenario|test|should)$/;
var SHARED = /^(it_(behaves|should_behave)_like|include_(examples|context)|define_method|should)$/;
var HOOK = /^(before|after|around|setup|teardown)$/;
var PLAIN2 = /^(subject|described_class|create\w*|build\w*|allow|receive|\w*double|get|post|put|patch|delete|visit|travel\w*|puts|sleep|pass|skip|lambda|proc|raise_\w+|eql?|equal|be(_\w+)?|\w+_(path|url))$/;
var rubyTests = { testAt: testAt2, judge: judge2, mayAssert: mayAssert2, hooksOf };
function testAt2(node) {
  const { callee = "", args = [] } = callOf(node) ?? {};
  const [title] = args;
  if (EXAMPLE.test(callee) && args.at(-1)?.kind === "LambdaExpression") {
    return { name: title?.kind === "String" ? title.code.slice(1, -1) : "", node };
  }
  return SHARED.test(callee) ? { name: "", node, isOpaque: true } : testFunction(node);
}
function judge2({ node, call, facts }) {
  if (!call) return void 0;
  const { callee, name, args } = call;
  if (callee === "expect" || name === "assert_nothing_raised") return "nothing";
  if (/^(must|wont)_|^refute/.test(name)) return "asserts";
  if (!/^(to|not_to|to_not|should(_not)?)$/.test(name)) return void 0;
  const subject = callOf(node.children[0]);
  const [matcher] = args;
  if (!matcher || subject?.callee.startsWith("allow")) return "nothing";
  if (name.includes("not") && /^raise_(error|exception)/.test(matcher.code)) return "nothing";
  if (subject?.callee !== "expect") return "asserts";
  return isVacuous(node, [...subject.args, ...callOf(matcher)?.args ?? []], facts) ? "nothing" : "asserts";
}
function mayAssert2({ callee, name }, { file }) {
  if (callee !== name || PLAIN2.test(name)) return false;
  return !["let", "let!", "subject"].some((form) => file.text.includes(`${form}(:${name})`));
}
function hooksOf(test) {
  const hooks = [];
  for (let group = test.parent; group; group = group.parent) {
    for (const member of group.children) {
      const inner = member.kind === "ExpressionStatement" ? member.children[0] : member;
      const isHook = HOOK.test(callOf(inner)?.callee ?? "") || /^def (setup|teardown)\b/.test(member.code);
      if (inner && isHook) hooks.push(inner);
    }
  }
  return hooks;
}

// packages/proof/src/evidence/assertions/languages/rust.ts
var TEST_ATTRIBUTE = /^#\[(\w+::)*(\w*test\w*|quickcheck)\b/;
var EXPECTS = /^#\[(should_panic|(\w+::)*test_case\(.*=>|quickcheck)/s;
var PLAIN_MACRO = /^(vec|format|e?print(ln)?|write(ln)?|dbg|json|include_\w+|concat|env|cfg|matches)!$/;
var FAILS2 = /^(panic|unreachable|bail)!$/;
var CONSTANT2 = /^(Integer|Float|String|Char|\w+Op|!)$/;
var rustTests = { testAt: testAt3, judge: judge3, mayAssert: mayAssert3 };
function testAt3(node) {
  const { kind, children, scope } = node;
  if (kind === "MacroInvocation" && !scope) return { name: "", node, isOpaque: true };
  const item = kind === "AttributeItem" ? children.at(-1) : void 0;
  const isTest = item?.kind === "FunctionItem" && children.some(({ code }) => TEST_ATTRIBUTE.test(code));
  return isTest ? { name: nameOf(item), node } : void 0;
}
function judge3({ file, node, call }) {
  if (node.kind === "Attribute" && EXPECTS.test(node.code)) return "asserts";
  if (!call) return void 0;
  const { name, callee, args } = call;
  if (/^(unwrap_err|expect_err|ensure!)$/.test(name)) return "asserts";
  if (name === "unwrap" || name === "expect") return isLastStep(node) ? "unsure" : "nothing";
  if (FAILS2.test(name)) {
    const isChosen = ancestors(node).some(
      ({ kind }) => /^(IfExpression|MatchArm|LetDeclaration)$/.test(kind)
    );
    return isChosen || node.scope?.kind === "ClosureExpression" ? "asserts" : "nothing";
  }
  if (/^(debug_)?assert(_eq|_ne)?!$/.test(name)) {
    const isConstant = args.every(
      ({ kind, code }) => CONSTANT2.test(kind) || /^(true|false)$/.test(code)
    );
    return isConstant || onlySurvives(file, node) ? "nothing" : "asserts";
  }
  const fn = file.resolve(callee);
  return fn && !isTestCode(fn, file) ? "nothing" : void 0;
}
function isLastStep({ parent }) {
  const statement = parent?.kind === "LetDeclaration" || parent?.kind === "ExpressionStatement" ? parent : void 0;
  return statement !== void 0 && statement.parent?.children.at(-1) === statement;
}
function onlySurvives(file, { code, scope }) {
  const subject = /^assert!\((.*)\.is_ok\(\)(,".*)?\);?$/s.exec(code)?.[1];
  if (subject === void 0 || !scope) return false;
  const bound = within(file, scope).find((it) => it.code.startsWith(`let ${subject}=`));
  return /^(let \w+=)?[\w:]*catch_unwind\(/.test(bound?.code ?? subject);
}
function isTestCode(fn, { nodes }) {
  for (let up = fn.parent; up; up = up.parent) {
    if (up.kind === "AttributeItem" && /^#\[cfg\(.*\btest\b/.test(up.code.slice(0, 100)))
      return true;
  }
  return (nodes[0]?.children ?? []).some((item) => testAt3(item)?.name);
}
function mayAssert3({ name, callee }, { file }) {
  if (name.endsWith("!")) return !PLAIN_MACRO.test(name);
  const [first = ""] = words(callee);
  if (/test|check|compare|validate/i.test(`${first} ${name}`) || first === "common") return true;
  const uses = file.nodes.filter(({ kind }) => kind === "UseDeclaration").map(({ code }) => code);
  const isHelpers = (use) => TEST_MODULE.test(use) || use.includes("common");
  const source = uses.find((use) => words(use).includes(first));
  if (source !== void 0) return isHelpers(source);
  return callee === name && /^[a-z]/.test(name) && uses.some((use) => use.includes("*") && isHelpers(use));
}

// packages/proof/src/evidence/assertions/languages/languages.ts
var TEST_RULES = {
  js: { testAt: (node) => titledTest(node, /^(t\.)?(it|test|specify)\b/) },
  python: { testAt: testFunction },
  go: { testAt: testFunction, mayAssert: ({ args }) => args[0]?.code === "t" },
  java: { testAt: testFunction },
  php: {
    testAt(node) {
      const pest = titledTest(node, /^(it|test)$/);
      return pest ? { ...pest, node: statementOf(node) ?? node } : testFunction(node);
    }
  },
  kotlin: kotlinTests,
  ruby: rubyTests,
  rust: rustTests
};

// packages/proof/src/evidence/assertions/tests-named.ts
function testsNamed(tests, reported) {
  const parts = reported.split(/ > | → /).map((part) => part.trim()).reverse();
  const bare = parts.map((part) => part.split(/[[(]| with (data ?set|\()/)[0]?.trim() ?? "").flatMap((part) => [part, ...part.split("::").reverse()]);
  const matchers = [
    (name) => name === parts[0] || reported.endsWith(` > ${name}`),
    ...[parts[0] ?? "", ...bare].flatMap((part) => [
      (name) => name === part,
      (name) => spelling(name) === spelling(part)
    ])
  ];
  const titled = tests.filter(({ name }) => spelling(name) !== "");
  return matchers.map((fits) => titled.filter(({ name }) => fits(name))).find((it) => it.length > 0);
}
function spelling(name) {
  return name.replace(/^(test_(\d{4}_)?|it )/, "").replace(/[^\p{L}\p{N}]/gu, "");
}

// packages/proof/src/evidence/changed-tests.ts
function changedTest(key, rewrite, edits) {
  const { file, name } = rewrite.old;
  const own = edits.filter(({ path }) => file === null || path === file);
  const { before, after } = own.map((edit) => changedSource(edit, rewrite)).find(Boolean) ?? changedText(edits.filter((edit) => edit.before !== null));
  const change = [before, after].map((text) => text.replace(/\s+/g, ""));
  return { id: `${digest(key)}-${digest(JSON.stringify(change))}`, file, name, before, after };
}
function concerns(changes, key) {
  return changes.some(({ id }) => id.startsWith(`${digest(key)}-`));
}
function changedSource(edit, { old, successor }) {
  const before = sourceOf(edit.path, edit.before, old);
  const after = sourceOf(edit.path, edit.after, successor);
  return before && after && before !== after ? { before, after } : null;
}
function sourceOf(path, text, { name }) {
  const source = parse(path, text);
  if (!source) return "";
  const tests = source.nodes.flatMap((node) => TEST_RULES[source.language].testAt(node) ?? []);
  return (testsNamed(tests, name) ?? []).map(({ node: { offset, endOffset } }) => {
    const line = source.text.slice(source.text.lastIndexOf("\n", offset) + 1, offset);
    const indent = /^\s*/.exec(line)?.[0] ?? "";
    return source.text.slice(offset, endOffset).trimEnd().replaceAll(`
${indent}`, "\n");
  }).join("\n\n");
}
function changedText(edits) {
  const parts = edits.flatMap(({ before, after }) => diffLines(before ?? "", after ?? ""));
  const linesThatAre = (side) => parts.flatMap((part) => part[side] ? part.value.trimEnd() : []).join("\n");
  return { before: linesThatAre("removed"), after: linesThatAre("added") };
}
function digest(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 24);
}

// packages/proof/src/evidence/existing-tests.ts
async function checkExistingTests(tools, input) {
  const { under, patch, product, testSide, alreadyRun, rewrites, allowed } = input;
  const changed = [...product, ...testSide].map(({ path }) => path);
  const before = await baselineOfAttempt(tools, changed);
  const hasMeasure = before.runs.some(isMeasure);
  if (!hasMeasure && before.uncompared.length === 0) {
    return { suite: null, caveats: before.caveats, isCompared: true, outdated: /* @__PURE__ */ new Map() };
  }
  const on = (tree, work) => tools.executor.on(overlay(under, tree), "with the patch", work);
  const isRenamedBelow = (key, result) => !result && concerns(allowed, key);
  const isOutdated = (key, result) => result?.status === "failed" && rewrites.has(key);
  const old = await on(product, async (run) => ({
    ...await checkNoWorse(
      run,
      "suite",
      rewrites.size > 0 ? byName(tools, before, testSide) : before,
      (key, result) => isOutdated(key, result) || isRenamedBelow(key, result)
    ),
    noProof: await checkCompared(run, "suite", before)
  }));
  const { caveats, noProof } = old;
  if (noProof && !tools.goesOnWithoutTests) throw noProof;
  const outdated = new Map([...rewrites].filter(([key]) => old.failed.has(key)));
  let { suite } = old;
  if (hasMeasure && (rewrites.size > 0 || testSide.some((one) => !alreadyRun.includes(one.path)))) {
    const isRenamed = (key, result) => !result && (outdated.has(key) || concerns(allowed, key) && !old.passed.has(key));
    const patched = await on(patch, (run) => checkNoWorse(run, "patched-suite", before, isRenamed));
    if (rewrites.size > 0) ({ suite } = patched);
  }
  return {
    suite,
    caveats: noProof ? [...caveats, noProof.message] : caveats,
    isCompared: !noProof,
    outdated
  };
}
function byName({ project }, before, testSide) {
  const runs = before.runs.filter(({ tests }) => tests !== null);
  const named = new Set(runs.flatMap(({ tests }) => tests?.map(({ file }) => file) ?? []));
  const isCovered = testSide.every(({ path }) => named.has(path) || !project.files.includes(path));
  return isCovered ? { ...before, runs } : before;
}
async function baselineOfAttempt(tools, changed) {
  const quick = await tools.environment.quickSuite();
  const before = await baseline(tools, changed, quick, FAR_FILES.attempt);
  const hasGap = before.uncompared.length > 0;
  if (quick || before.runs.some(isMeasure) && !hasGap) return before;
  const suite = await tools.environment.runOnBase(null);
  return hasGap || suite.some(leavesGap) ? baseline(tools, changed, suite, FAR_FILES.attempt) : before;
}

// packages/proof/src/evidence/variant-states.ts
var MESSAGE_WEIGHT = 1e3;
function variantStates(sites, tests, threw) {
  const states = sites.map((site) => site ? "not-reproduced" : "unclear");
  for (const test of tests) {
    const seen = sites.map((site) => site && threw(site, test) ? site : null);
    const throws = (test.ran.thrown ?? []).filter(
      (one) => isDuring(one, test) && seen.some((site) => site && isCrash(site, one))
    );
    const rankings = throws.length > 0 ? throws.map((one) => seen.map((site) => site ? likenessToThrow(site, one) : 0)) : [seen.map((site) => site ? likenessToFailure(site, test.failure ?? "") : 0)];
    for (const scores of rankings) {
      const best = Math.max(1, ...scores);
      const nearest = [...scores.keys()].filter((index) => scores[index] === best);
      for (const index of nearest) {
        if (states[index] === "reproduced") continue;
        states[index] = nearest.length === 1 ? "reproduced" : "unclear";
      }
    }
  }
  return states;
}
function isDuring({ during }, { name, file }) {
  return [name, null].includes(during.name) && (!file || [file, null].includes(during.file));
}
function likenessToThrow(site, thrown) {
  if (!isCrash(site, thrown)) return 0;
  const passed = new Set(thrown.frames.map((one) => `${one.file} ${lastName(one.function)}`));
  const shared = sharedCalls(site, (path, name) => passed.has(`${path} ${name}`));
  return 1 + shared + (isAlike(site, thrown) ? MESSAGE_WEIGHT : 0);
}
function likenessToFailure(site, failure) {
  const words2 = new Set(failure.split(/[^\p{L}\d_]+/u));
  const shared = sharedCalls(site, (_, name) => words2.has(name));
  return 1 + shared + (hasMessage(failure, crashMessage(site.exception)) ? MESSAGE_WEIGHT : 0);
}
function sharedCalls({ exception }, wasCalled) {
  const calls = exception.frames.flatMap(({ path, function: given }) => {
    const name = lastName(given);
    return path && wasCalled(path, name) ? `${path} ${name}` : [];
  });
  return new Set(calls).size;
}

// packages/proof/src/evidence/issue-proof.ts
var FAILURE_LINES = 8;
var CRASH_FRAMES = 5;
var FRAME_OF_OTHERS = /node:internal|\(node:|node_modules\/|site-packages\/|\(<anonymous>\)/;
function issueProof(event, variants, regression, others) {
  if (variants.length === 0) return siteProof(crashSite(event), regression, others);
  const tests = [...regression?.tests.values() ?? []];
  const threw = regression?.threw ?? (() => false);
  const sites = variants.map((variant) => crashSite(variant.event));
  const states = variantStates(sites, tests, threw);
  const shown = sites.find((site) => site && tests.some((test) => threw(site, test)));
  return {
    ...siteProof(shown ?? crashSite(event), regression, others),
    variants: variants.map(({ summary }, at) => ({ state: states[at] ?? "unclear", summary }))
  };
}
function siteProof(site, regression, { suite, checks, caveats, command }) {
  const tests = [...regression?.tests.values() ?? []];
  const witnesses = site ? tests.filter((test2) => regression?.threw(site, test2)) : [];
  const test = witnesses.find(({ failure: failure2 }) => site && showsCrash(site, failure2 ?? "")) ?? witnesses[0] ?? tests[0];
  if (!test) return { evidence: "untested", test: null, suite, checks, caveats };
  const hasReport = test.ran.tests !== null;
  const lines = (test.failure ?? "").split("\n").filter((l) => l.trim() && !FRAME_OF_OTHERS.test(l));
  const isCauseLast = !hasReport || !!test.file?.endsWith(".py");
  const excerpt = isCauseLast ? lines.slice(-FAILURE_LINES) : lines.slice(0, FAILURE_LINES);
  const failure = excerpt.join("\n");
  const crash = site && witnesses.length > 0 && !showsCrash(site, failure) && throwOf(site, test);
  return {
    evidence: witnesses.length > 0 ? "reproduced" : "tested",
    test: {
      file: test.file,
      name: hasReport ? test.name : null,
      failure,
      ...crash && { crash },
      command
    },
    suite,
    checks,
    caveats: witnesses.length > 0 ? caveats : [whyUnseen(site, hasReport || test.ran.thrown !== null), ...caveats]
  };
}
function throwOf(site, { ran, file, name }) {
  const crashes = (ran.thrown ?? []).filter((thrown2) => isCrash(site, thrown2));
  const thrown = crashes.find(({ during }) => during.name === name && [file, null].includes(during.file)) ?? crashes[0];
  if (!thrown) return null;
  const frames = thrown.frames.slice(0, CRASH_FRAMES).map((frame) => `    at ${frame.function ?? "<anonymous>"} (${frame.file})`);
  return [`${thrown.types[0] ?? "panic"}: ${thrown.message}`, ...frames].join("\n");
}
function whyUnseen(site, wasWatched) {
  if (!wasWatched) {
    return "This rests on exit codes, which cannot tell a failed test from one that did not load. test-report gives results test by test.";
  }
  return site?.exception.type ? `The test did not throw this ${site.exception.type} in ${site.frame.path} on the old code.` : "The event has no exception in a tracked file to look for.";
}

// packages/proof/src/evidence/crash-witness.ts
function crashWitness(red, before) {
  const known = resultsOf(before);
  const newAndPassing = [...resultsOf(red)].flatMap(
    ([key, test]) => test.status === "passed" && !known.has(key) ? test : []
  );
  return (site, test) => {
    const { ran, file, name } = test;
    if (test.neverLoaded) return stoppedLoading(site, ran, { file, message: test.failure ?? "" });
    const own = thrownIn(ran, file).filter(({ during }) => [name, null].includes(during.name));
    const crashes = own.filter((thrown) => isCrash(site, thrown));
    if (crashes.some(({ during }) => during.name === name)) return true;
    const isOnlyCause = ({ during }) => !newAndPassing.some((other) => other.ran === ran && mayBeSame(other.file, during.file)) && !before.flatMap((old) => thrownIn(old, during.file)).some((one) => isCrash(site, one));
    return crashes.some(isOnlyCause) || failsWith(site, ran, own, test.failure ?? "");
  };
}
function hasUntiedCrash(red, sites) {
  return red.flatMap((ran) => ran.thrown ?? []).some((one) => one.during.name === null && sites.some((site) => isCrash(site, one)));
}
function stoppedLoading(site, ran, { file, message }) {
  const own = thrownIn(ran, file).filter(({ during }) => during.name === null);
  const isCause = (thrown) => isCrash(site, thrown) && hasMessage(message, thrown.message);
  return own.some(isCause) || failsWith(site, ran, own, message);
}
function failsWith(site, ran, seen, failure) {
  if (ran.tests === null || !showsCrash(site, failure)) return false;
  if (ran.thrown === null) return true;
  const isElsewhere = seen.some((one) => isAlike(site, one) && !isCrash(site, one));
  return !isElsewhere && hasMessage(failure, crashMessage(site.exception));
}
function thrownIn({ thrown }, file) {
  return thrown?.filter(({ during }) => mayBeSame(during.file, file)) ?? [];
}
function mayBeSame(a, b) {
  return a === null || b === null || a === b;
}

// packages/proof/src/evidence/green.ts
var OWN_FILE = "Its file fails on the base commit too, and the runner gives only an exit code. Put the new test in a file of its own.";
function greenTests(runs, red, before, renamed) {
  const results = resultsOf(runs);
  const known = resultsOf(withReport(before));
  const green = [...red].filter(([key]) => results.get(key)?.status === "passed");
  const failing = [...results].filter(
    ([key, { status }]) => status === "failed" && (green.length === 0 || known.get(key)?.status !== "failed")
  );
  const trouble = [
    ...runs.flatMap(({ unloaded }) => unloaded.map(describeUnloaded)),
    ...failing.map(([, test]) => describeResult(test)),
    ...runs.filter((ran) => ran.timedOut || failedUnexplained(ran)).map(describeEnd)
  ];
  if (failing.length > 0 && failing.every(([, { flaky }]) => flaky)) {
    throw new Rejection("The test is flaky: with the patch it passed only on a retry.", trouble);
  }
  if (trouble.length > 0) {
    const failedBefore = before.some(({ tests, exitCode }) => tests === null && exitCode !== 0);
    const advice = failedBefore ? [OWN_FILE] : [];
    throw new TestTrouble("fails", "The test fails with the patch.", [...advice, ...trouble]);
  }
  if (green.length === 0) {
    throw new Rejection(
      "With the patch, the test is skipped or has another name.",
      [...red.values()].map(titleOf)
    );
  }
  const lost = [...worsening(withReport(before), runs)].flatMap(
    ([key, text]) => renamed.has(key) ? [] : text
  );
  if (lost.length > 0) throw new Rejection("The patch removes or skips an existing test.", lost);
  return new Map(green);
}
function onlyOldTestsFail(runs, red, before) {
  const old = passingOldTests(red, before);
  const failed = [...resultsOf(runs)].filter(([, { status }]) => status === "failed");
  const known = resultsOf(before);
  const isNew = (key) => red.has(key) || !known.has(key);
  return failed.some(([key]) => old.has(key)) && !failed.some(([key]) => isNew(key));
}
function checkSteady(first, second, red, before) {
  const old = passingOldTests(red, before);
  const flaky = [...worsening(first, second)].flatMap(([key, text]) => old.has(key) ? [] : text);
  if (flaky.length > 0) {
    throw new Rejection("The test is flaky: with the patch it passed, and then did not.", flaky);
  }
}
function passingOldTests(red, before) {
  return new Set(passedKeys(withReport(before)).filter((key) => !red.has(key)));
}
function withReport(runs) {
  return runs.filter(({ tests }) => tests !== null);
}

// packages/proof/src/evidence/red.ts
import { posix } from "node:path";

// packages/proof/src/evidence/assertions/asserts-result.ts
var DOCTEST = /(^| > )doctest \d+$/;
var CRASH_CHECK = /^\(?(\w*err\w*|r|recover\(\))!=nil\)?$/i;
function assertsResult(change, testName) {
  const source = parse(change.path, change.after);
  if (!source || DOCTEST.test(testName)) return null;
  const rules = TEST_RULES[source.language];
  const testsIn = (nodes) => nodes.flatMap((node) => rules.testAt(node) ?? []);
  const tests = testsIn(source.nodes);
  const old = testsIn(parse(change.path, change.before)?.nodes ?? []);
  const unchanged = new Set(old.map(({ node }) => node.code));
  const isChanged = ({ node }) => !unchanged.has(node.code);
  const named = testsNamed(tests, testName);
  const judged = named?.some(isChanged) === false ? named : (named ?? tests).filter(isChanged);
  const file = { ...source, rules, resolve: resolver(source), product: productNames(source) };
  const verdicts = judged.map((test) => verdictOn(file, test));
  if (verdicts.includes(true)) return true;
  return verdicts.length === 0 || verdicts.includes(null) ? null : false;
}
function testSources(change, testName) {
  const source = parse(change.path, change.after);
  if (!source) return [];
  const tests = source.nodes.flatMap((node) => TEST_RULES[source.language].testAt(node) ?? []);
  return (testsNamed(tests, testName) ?? []).map(({ node }) => node.code);
}
function verdictOn(file, { node, isOpaque }) {
  const verdict = isOpaque ? null : asserts(file, node, /* @__PURE__ */ new Set());
  if (verdict !== false) return verdict;
  return file.rules.hooksOf?.(node).some((hook) => asserts(file, hook, /* @__PURE__ */ new Set())) ? null : false;
}
function asserts(file, test, seen) {
  if (isLarge(test) || seen.size > 50) return null;
  seen.add(test);
  const nodes = within(file, test);
  const facts = factsOf(nodes);
  let isUnsure = false;
  let skipTo = 0;
  for (const node of nodes.slice(1)) {
    if (node.kind === ERROR) isUnsure = true;
    if (node.index < skipTo) continue;
    const call = callOf(node);
    const step = { file, node, call, facts };
    const finding = file.rules.judge?.(step);
    if (finding === "asserts" || assertsWithoutCall(node, facts)) return true;
    isUnsure ||= finding === "unsure";
    if (finding) continue;
    const fails = call ? failsTest(call.callee) : /^(Throw|Raise)Statement$/.test(node.kind);
    if (fails && isConditional(node, facts)) return true;
    if (!call || fails || file.product.has(call.callee)) continue;
    const helper = file.resolve(call.callee);
    if (helper) {
      const verdict = seen.has(helper) ? false : asserts(file, helper, seen);
      if (verdict) return true;
      isUnsure ||= verdict === null;
    } else if (assertsNoThrow(call.callee)) {
      skipTo = node.children.at(-1)?.index ?? 0;
    } else if (isAssertion(call.callee)) {
      if (checksResult(file, node, call, facts)) return true;
      skipTo = node.end;
    } else if (file.rules.mayAssert?.(call, step)) {
      isUnsure = true;
    }
  }
  return isUnsure ? null : false;
}
function assertsWithoutCall(node, facts) {
  if (node.kind === "AssertStatement") return !isVacuous(node, node.children.slice(1, 2), facts);
  if (node.code === "expected") return node.parent?.kind === "ElementValuePair";
  const isShould = node.code === "should" && node.parent?.kind === "MemberExpression";
  return isShould && !onlySettles(statementOf(node)?.code ?? "");
}
function checksResult(file, node, call, facts) {
  const statement = statementOf(node)?.code ?? "";
  const hasNoMatcher = call.callee === "expect" && statement.replace(/;$/, "") === node.code;
  if (hasNoMatcher && file.language === "js" || onlySettles(statement)) return false;
  const subject = within(file, node).slice(1).map(callOf).findLast((it) => /^(expect|assertThat)$/.test(it?.callee ?? ""));
  if (!subject && !compares(call.callee)) return true;
  const whole = call.callee === "expect" ? statementOf(node) ?? node : node;
  return !isVacuous(whole, [...subject?.args ?? [], ...call.args], facts);
}
function isConditional(failure, { flags }) {
  const nearest = ancestors(failure).find(
    ({ kind }) => /^(If|Try|\w*Switch|Select|When)Statement$|^BinaryExpression$/.test(kind)
  );
  if (!nearest) return false;
  if (nearest.kind === "TryStatement") {
    return !clausesOf(nearest).some(
      ({ body }) => body.index < failure.index && failure.index < body.end
    );
  }
  const condition = branchesOf(nearest)[0]?.[0]?.code ?? "";
  return !CRASH_CHECK.test(condition) && !flags.has(condition.replace(/[()]/g, ""));
}

// packages/proof/src/evidence/red.ts
var ABSENCE = /is not (a function|a constructor|defined)|has no (attribute|exported member)|cannot (import name|find (module|package|symbol))|does not (provide an export|exist|have the attribute)|no module named|unexpected keyword argument|undefined( (method|function|constant|name)|:)|(class|module) .* not found|no such file|failed to (load|resolve)|uninitialized constant/i;
function redTests(runs, { product, sites }) {
  const hung = runs.filter(({ timedOut }) => timedOut);
  if (hung.length > 0) {
    throw new Rejection("The test hangs on the old code.", hung.map(describeEnd));
  }
  const unloaded = runs.flatMap(
    (ran) => ran.unloaded.filter((one) => !sites.some((site) => stoppedLoading(site, ran, one)))
  );
  if (unloaded.length > 0) {
    throw new TestTrouble(
      "does-not-load",
      "The test does not load on the old code, so it shows nothing. Use only what exists before the fix, and reach the crash from within a test.",
      unloaded.map(describeUnloaded)
    );
  }
  const results = [...resultsOf(runs)];
  const failed = results.filter(([, { status, flaky }]) => status === "failed" && !flaky);
  const diedOfCrash = runs.some((ran) => ran.unloaded.length > 0);
  if (failed.length === 0 && !diedOfCrash) {
    const flaky = results.flatMap(([, test]) => test.flaky ? describeResult(test) : []);
    if (flaky.length > 0) {
      throw new Rejection("The test is flaky: on the old code it passed on a retry.", flaky);
    }
    const summary = results.some(([, { status }]) => status === "passed") ? "The test passes on the old code, so it does not show the crash." : "No test ran: the test files declare none, or skip them all.";
    throw new Rejection(summary, [
      ...results.map(([, test]) => describeResult(test)),
      ...runs.filter(failedUnexplained).map(describeEnd)
    ]);
  }
  const missing = missingAddition(product);
  const red = failed.filter(([, { failure }]) => {
    const text = failure ?? "";
    return !missing(text) || sites.some((site) => isItsOwnComplaint(site, text));
  });
  if (red.length === 0 && !diedOfCrash) {
    throw new Rejection(
      "On the old code the test fails only for lack of something that the patch adds. It must fail with the crash.",
      failed.map(([, test]) => describeResult(test))
    );
  }
  return new Map(red);
}
function withUnloaded(red, runs, green) {
  const loaded = resultsOf(runs);
  const added = [...resultsOf(green)].flatMap(([key, test]) => {
    const ran = runs.find(({ runner }) => runner === test.ran.runner);
    const cause = ran?.unloaded.find(({ file }) => file === null || file === test.file);
    if (!ran || !cause || loaded.has(key)) return [];
    return [[key, { ...test, status: "failed", failure: cause.message, ran, neverLoaded: true }]];
  });
  return new Map([...red, ...added]);
}
function asserting(red, { tests }) {
  const kept = [...red].filter(([, { file, name }]) => {
    const sources = tests.filter(({ path }) => file === null || path === file);
    return sources.length === 0 || sources.some((one) => assertsResult(one, name) !== false);
  });
  if (kept.length > 0) return new Map(kept);
  throw new Rejection(
    'The test asserts nothing beyond "does not throw". Assert the right result.',
    [...red.values()].map(titleOf)
  );
}
function isItsOwnComplaint(site, failure) {
  const { value } = site.exception;
  return showsCrash(site, failure) || !!value && failure.includes(value);
}
function missingAddition(product) {
  const newFiles = product.filter(({ before }) => before === null);
  const added = /* @__PURE__ */ new Set([
    ...addedNames(product),
    ...newFiles.map((change) => posix.parse(change.path).name)
  ]);
  return (failure) => failure.split("\n").filter((line) => ABSENCE.test(line)).flatMap((line) => line.replace(ABSENCE, " ").split(/[^\p{L}\d_$-]+/u)).find((word) => added.has(word)) ?? null;
}

// packages/proof/src/evidence/rewrites.ts
function rewritesOf(proven, before, renamed) {
  const known = resultsOf(before.filter(({ tests }) => tests !== null));
  const added = [...proven].flatMap(([key, test]) => known.has(key) ? [] : test);
  const rewrites = /* @__PURE__ */ new Map();
  for (const [key, old] of known) {
    if (old.status !== "passed") continue;
    const next = renamed.has(key) ? added.findIndex(({ file }) => file === old.file) : -1;
    const successor = next < 0 ? proven.get(key) : added.splice(next, 1)[0];
    if (successor) rewrites.set(key, { old, successor });
  }
  return rewrites;
}
function goneTests(before, after) {
  const now = resultsOf(after);
  const known = resultsOf(before.filter(({ tests }) => tests !== null));
  return new Map([...known].filter(([key, { status }]) => status === "passed" && !now.has(key)));
}

// packages/proof/src/evidence/regression.ts
var ONLY_IN_SUITE = "The new test runs only within test-command, which fails on the base commit too. test-file-command or test-report tells the tests apart.";
async function proveRegression({ executor, environment }, input) {
  const { sites, onPhase } = input;
  const selections = executor.select(input.files);
  const watch = [...new Set(sites.map(({ frame }) => frame.path))];
  let reachedCrash = false;
  try {
    onPhase("test on the old code");
    const runs = await executor.on(
      input.before,
      "on the old code with the new test",
      (run) => run("red", selections, watch)
    );
    const red = redTests(runs, input);
    const before = await environment.runOnBase(
      input.baseFiles,
      hasUntiedCrash(runs, sites) ? watch : []
    );
    const threw = crashWitness(runs, before);
    reachedCrash = runs.some(({ unloaded }) => unloaded.length > 0) || [...red.values()].some((test) => sites.some((site) => threw(site, test)));
    onPhase("test with the patch");
    return await executor.on(input.after, "with the patch", async (run) => {
      const green = (name) => run(name, selections, input.watchGreen ? watch : []);
      let first = await green("green");
      if (onlyOldTestsFail(first, red, before)) first = await green("green-retry");
      const gone = goneTests(before, first);
      const watched = gone.size > 0 ? await environment.runOnBase(input.baseFiles, watch) : [];
      const renamed = new Set(
        [...gone].flatMap(
          ([key, test]) => concerns(input.allowed, key) || expectsCrash(sites, watched, test) ? key : []
        )
      );
      const allRed = withUnloaded(red, runs, first);
      const tests = asserting(greenTests(first, allRed, before, renamed), input);
      const rewrites = rewritesOf(tests, before, renamed);
      const lost = [...gone].filter(([key]) => !rewrites.has(key) && !concerns(input.allowed, key));
      if (lost.length > 0) {
        throw new Rejection(
          "The patch removes a test that expects the crash. Have it expect the right result instead.",
          lost.map(([, test]) => titleOf(test))
        );
      }
      checkSteady(first, await run("green-again", selections), red, before);
      const thrown = first.flatMap((ran) => ran.thrown ?? []);
      const stillThrown = thrown.some((one) => sites.some((s) => isCrash(s, one)));
      return { tests, threw, rewrites, stillThrown };
    });
  } catch (error) {
    if (!(error instanceof TestTrouble)) throw error;
    const suite = selections.some(isWholeSuite) ? await environment.runOnBase(null) : [];
    if (suite.some((ran) => ran.runner.mayStopEarly && ran.tests === null && ran.exitCode !== 0)) {
      return { problem: ONLY_IN_SUITE };
    }
    if (reachedCrash) throw error;
    const before = await environment.runOnBase(input.baseFiles);
    const problem = environmentFault(environment, error, { crashFiles: watch, before });
    if (problem) return { problem };
    throw error;
  }
}
function expectsCrash(sites, runs, { file, name }) {
  return runs.flatMap((ran) => ran.thrown ?? []).filter(({ during }) => [name, null].includes(during.name)).filter(({ during }) => [file, null].includes(during.file)).some((thrown) => sites.some((site) => isCrash(site, thrown)));
}

// packages/proof/src/masking/new-suspects.ts
var CAN_FAIL = /^(Call|MethodInvocation|Member|Subscript|Field(Access|Expression)|IndexExpression|ArrayAccess|Binary)/;
function newMasks({ before, after }, suspectsOf) {
  const survey = (version) => ({ version, suspects: suspectsOf(version) });
  const surveys = after.map(survey);
  const added = newSuspects(before.map(survey), surveys);
  return surveys.flatMap(
    ({ version, suspects }) => suspects.filter((suspect) => added.has(suspect)).map(({ node, message }) => ({ ...version.locate(node.offset), message }))
  );
}
function newSuspects(before, after) {
  const unclaimed = new Set(before.flatMap(({ suspects }) => suspects));
  const found = new Set(after.flatMap(({ suspects }) => suspects));
  for (const keyOf3 of [byCode, byFunction, byFirstStatement]) {
    const candidates = groupBy(unclaimed, keyOf3);
    for (const alike of candidates.values()) alike.reverse();
    for (const suspect of found) {
      const alike = candidates.get(keyOf3(suspect));
      const old2 = alike?.at(-1);
      if (!old2 || (old2.breadth ?? 0) < (suspect.breadth ?? 0)) continue;
      alike?.pop();
      unclaimed.delete(old2);
      found.delete(suspect);
    }
  }
  const [old, current] = [coverOf(before), coverOf(after)];
  for (const [key, { open: open2, covered, by }] of current) {
    const was = old.get(key);
    if (!was || open2 >= was.open || covered <= was.covered) continue;
    for (const suspect of by) found.add(suspect);
  }
  return found;
}
function fallibleCode(nodes) {
  return nodes.filter(({ kind }) => CAN_FAIL.test(kind)).map(fingerprint);
}
function fingerprint(node) {
  const code = node?.code ?? "";
  return (code.slice(0, 150) + code.slice(150).slice(-150)).replace(/["'`;,\s]/g, "");
}
function byCode({ kind, guarded, node, breadth }) {
  return `${kind} ${breadth ?? 0} ${fingerprint(guarded ?? node)} ${nameOf(node.scope)}`;
}
function byFunction({ kind, node }) {
  return `${kind} ${nameOf(node.scope)}`;
}
function byFirstStatement({ kind, guarded, node }) {
  return `${kind} ${fingerprint(guarded?.children[0] ?? node)}`;
}
function coverOf(surveys) {
  const cover = /* @__PURE__ */ new Map();
  for (const { version, suspects } of surveys) {
    const guards = new Map(suspects.map((suspect) => [suspect.guarded, suspect]));
    let guard;
    for (const node of version.file?.nodes ?? []) {
      if (node.index >= (guard?.guarded?.end ?? 0)) guard = guards.get(node);
      if (!CAN_FAIL.test(node.kind)) continue;
      const key = fingerprint(node);
      const count = cover.get(key) ?? { open: 0, covered: 0, by: /* @__PURE__ */ new Set() };
      cover.set(key, count);
      count[guard ? "covered" : "open"] += 1;
      if (guard) count.by.add(guard);
    }
  }
  return cover;
}

// packages/proof/src/masking/event-drops.ts
var NOTHING = /^(null|None|nil|undefined|false)$/;
var MAY_BE_NOTHING = /&&[\w$]+$|\.(take(If|Unless)\{.*\}|(then|then_some|filter)\(.*\))$/;
var TEST = /^(If(Statement|Expression)|Conditional|WhenEntry|MatchArm)/;
var CHOICE = /^(Conditional|Parenthesized|(If|When|Try)Statement|WhenEntry|IfExpression|Match|Block|ExpressionStatement|CatchClause)/;
function dropsOf(file, hook) {
  const body = hook.children.at(-1) ?? hook;
  const hasValue = file.rules.blocksHaveValues === true;
  const drops = file.nodes.slice(body.index, body.end).filter((node) => node.scope === body.scope && givesNothing(node, body, hasValue)).map((node) => conditionOf([node, ...ancestors(node)].find(({ kind }) => TEST.test(kind))));
  const fallsOff = hasValue ? body.kind === "Block" && body.children.length === 0 : BLOCK.test(body.kind) && !child(body, /^(Return|Try)Statement$/) && !body.code.includes("else");
  return fallsOff ? [...drops, ""] : drops;
}
function conditionOf(test) {
  return (test?.kind.startsWith("If") ? branchesOf(test)[0]?.[0] : test)?.code ?? "";
}
function givesNothing(node, body, hasValue) {
  const { kind, code } = node;
  if (kind === "ReturnStatement" && /^(return|next);?$/.test(code)) return true;
  const lacksElse = hasValue && kind === "IfStatement" && !child(node, /^else$/);
  const mayBeNothing = /^(Binary|Call)Expression$/.test(kind) && MAY_BE_NOTHING.test(code.slice(-300));
  if (!lacksElse && !mayBeNothing && !(NOTHING.test(code) && node.children.length === 0))
    return false;
  let result = node;
  while (result !== body && result.parent && isValueOf(result, result.parent, hasValue))
    result = result.parent;
  return result === body || /^Return(Statement|Expression)$/.test(result.parent?.kind ?? "");
}
function isValueOf(part, whole, hasValue) {
  if (whole.code === part.code || /^(Conditional|Parenthesized)/.test(whole.kind))
    return !BLOCK.test(whole.kind) || hasValue;
  if (!hasValue || !CHOICE.test(whole.kind)) return false;
  if (whole.kind.startsWith("If")) return branchesOf(whole).some(([, body]) => body === part);
  return !/^(Block|MatchArm|WhenEntry)$/.test(whole.kind) || whole.children.at(-1) === part;
}

// packages/proof/src/masking/sentry-settings.ts
var FILTERS = [
  /^(beforesend|add(global)?eventprocessor|shouldhandleerror|errorsampler)$/,
  /^(ignored?errors|ignored?exceptions(fortype)?|addignoredexceptionfortype)$/,
  /^(addexceptionfilter(fortype)?|dontreport|ignorelogger|disabledintegrations)$/,
  /^(deny|blacklist|allow)urls$/
];
var CLOSES = /^(Sentry|sentry_sdk)\.([\w.()]*[cC]lient(\(\))?\??\.)?close$/;
var PAIR = /^((Method)?Property|Pair|Element|NamedArgument|FieldInitializer|VariableDeclarator|Assign\w+)$/;
var CONFIG_FILE = /(^|\/)(sentry[^/]*|application[^/]*|appsettings[^/]*)\.(properties|ya?ml|json)$/i;
function sentrySettings(path, text, source) {
  if (!source) return CONFIG_FILE.test(path) ? configSettings(path, text) : [];
  const isSentry = /sentry/i.test(path) || /sentry|raven|dontReport/i.test(text);
  const own = source.rules.sentry;
  return source.nodes.flatMap((node) => {
    const call = callOf(node);
    if (call && CLOSES.test(call.callee) && !endsProcess(node)) {
      return [{ offset: node.offset, name: "close", role: "filter", value: "" }];
    }
    const [name, value] = call ? argumentOf(call) : pairOf(node);
    if (!name || !value || !(isSentry || /^(ignoreErrors|denyUrls)$/.test(name))) return [];
    const isOption = () => ancestors(node).some(
      (up) => up.parent && !BLOCK.test(up.kind) && /sentry|^init\(/i.test(up.code.slice(0, 40))
    ) || /sentry/i.test(path) || /^(Sentry\w*\.init|Raven\.configure)$/.test(
      callOf(node.scope?.parent?.parent)?.callee ?? ""
    ) || /^(set|options)/.test(call?.callee ?? "");
    const fn = BLOCK.test(value.kind) ? node : source.resolve(unboxed(value));
    const filters = isFilter(name, own);
    const { offset } = node;
    if (fn && filters) {
      return dropsOf(source, fn).map((when) => ({
        offset,
        name: keyOf(name),
        role: "filter",
        value: when
      }));
    }
    const isList = /^(Array|Tuple)Expression$/.test(value.kind) && value.children.length > 0;
    const values = isList && filters ? value.children.filter(({ code }) => !code.startsWith("%")) : [value];
    return values.flatMap(({ code }) => settingOf(offset, name, code, isOption, own));
  });
}
function endsProcess({ scope }) {
  const around = scope?.parent?.kind === "ArgList" ? scope.parent.parent : scope;
  return !around || /exit|shut_?down|stop|destroy|SIG(TERM|INT)/i.test(around.code.slice(0, 5e3));
}
function unboxed(value) {
  const { name = "", args = [] } = callOf(value) ?? {};
  const [inner] = args;
  return inner && /^(lambda|proc|new|Some|\w+Callback|EventProcessor)$/.test(name) ? unboxed(inner) : value;
}
function argumentOf({ callee, name, args }) {
  return [/^(push|append|concat|add)$/.test(name) ? callee.split(".").at(-2) : name, args.at(-1)];
}
function isFilter(name, own) {
  return matchesAny(FILTERS, keyOf(name)) || !!own?.filters?.test(keyOf(name));
}
function keyOf(name) {
  return name.replace(/^set(?=[A-Z])|[^A-Za-z]/g, "").toLowerCase();
}
function pairOf(node) {
  if (node.kind === "AssignOp" && node.parent?.kind === "ArgList") {
    const at = node.parent.children.length < 100 ? node.parent.children.indexOf(node) : -2;
    return [node.parent.children[at - 1]?.code, node.parent.children[at + 1]];
  }
  const operator = node.children[1]?.code;
  const appends = node.kind === "BinaryExpression" && operator === "<<";
  if (!(PAIR.test(node.kind) || appends) || operator === "-=") return [void 0, void 0];
  const name = node.children[0]?.code.slice(-100).split(".").at(-1);
  return [name, node.children.at(-1)];
}
function settingOf(offset, name, code, isOption, own) {
  const key = keyOf(name);
  const value = code.slice(0, 500).replace(/['"`]/g, "");
  const filter = [{ offset, name: key, role: "filter", value }];
  if (key === "ignoreerrors" && /^(true|false)$/i.test(value)) return [];
  if (isFilter(name, own)) return /^(\[\]?|\]|null|None|nil|undefined|)$/.test(value) ? [] : filter;
  if (key === "samplerate") return isOption() ? [{ offset, name: key, role: "rate", value }] : [];
  const isOff = /^(enabled|(default|autoenabling)integrations)$/.test(key) && /^(false|\[\])$/i.test(value) || key === "eventlevel" && value === "None" || key === "dsn" && /^(|null|nil|None|undefined|false)$/.test(value) || key === "integrations" && value.includes(".filter(") || own?.switchesOff?.(key, value);
  return isOff && isOption() ? filter : [];
}
function configSettings(path, text) {
  let [offset, sectionIndent] = [0, -1];
  let listName = "";
  return text.split("\n").flatMap((line) => {
    const start = offset;
    offset += line.length + 1;
    const [content, indent] = [line.trim(), line.search(/\S/)];
    if (!content || content.startsWith("#")) return [];
    if (indent <= sectionIndent) sectionIndent = -1;
    if (/^"?sentry"?\s*:/i.test(content)) sectionIndent = indent;
    if (sectionIndent < 0 && !/^sentry\./.test(content) && !/sentry[^/]*$/i.test(path)) return [];
    const pair = /^"?(?:sentry\.)?([\w-]+)"?\s*[:=](.*)$/.exec(content);
    listName = pair?.[1] ?? listName;
    const values = (pair?.[2] ?? content.replace(/^-/, "")).replace(/,$/, "").split(",");
    return values.flatMap((value) => settingOf(start, listName, value.trim(), () => true));
  });
}
function sentryMasks(before, after) {
  const old = new Set(before.map(identity));
  const oldRates = before.filter(({ role }) => role === "rate").map(rateOf);
  const oldRate = oldRates.length > 0 ? oldRates.reduce((most, it) => Math.max(most, it), 0) : 1;
  const added = after.filter((setting) => !old.has(identity(setting)));
  return [
    ...added.filter(({ role }) => role === "filter").map((it) => [it, `This Sentry filter (${it.name}) hides events from Sentry.`]),
    ...added.filter((it) => it.role === "rate" && rateOf(it) < oldRate).map((it) => [it, "A lower Sentry sample rate hides errors."])
  ];
}
function identity({ name, value }) {
  return `${name} ${value}`;
}
function rateOf({ value }) {
  const rate = Number.parseFloat(value);
  return Number.isNaN(rate) ? 1 : rate;
}

// packages/proof/src/masking/sentry-reports.ts
var CAPTURE = /^capture_?(exception|message|event|error|unhandledexception)$/i;
var SET_UP = [
  /(^|\.)setup\w+ErrorHandler$/,
  /sentry\w*\.(\w+\.)?(init|errorHandler|recover\w*|handles|wrap\w*Handler|withErrorBoundary)$/i,
  /^(Sentry\\init|Integration\.handles|sentry\w+\.New|withSentry\w*|SentryAsgiMiddleware)$/i
];
var INTEGRATION = /^(?:new )?(?:[\w.]*\bIntegrations\.(\w+)|(?:[\w.]+\.)?(\w+)Integration)\(/;
var NOT_FOR_ERRORS = /tracing|replay|profil|feedback|dedupe|filter/i;
var CONDITION = /^(If(Statement|Expression)|Conditional|BinaryExp)/;
function reportingIn(source) {
  if (!source) return { reports: [], handlers: 0 };
  const sends = (call) => !!call && (CAPTURE.test(call.name) || !!source.rules.sentry?.captures?.test(call.callee));
  const captures = source.nodes.filter((node) => sends(callOf(node)));
  const reporters = new Set(captures.filter(isWholePurpose).map(({ scope }) => nameOf(scope)));
  reporters.delete("");
  const usesSentry = /sentry/i.test(source.text);
  const placeOf = placeNames();
  const reports = source.nodes.flatMap((node) => {
    const call = callOf(node);
    const isCapture = call && (sends(call) || reporters.has(call.name));
    const name = isCapture ? "capture" : setUpBy(node, usesSentry);
    if (name === void 0) return [];
    const handler = handlerAround(node);
    const inside = ancestors(node).filter(({ index }) => index > (handler?.index ?? -1));
    return [
      {
        offset: node.offset,
        name,
        place: placeOf(handler ?? node.scope, nameOf(node.scope)),
        inHandler: handler !== void 0,
        subject: /message$/i.test(call?.name ?? "") ? null : call?.args[0]?.code ?? "",
        conditions: inside.filter(({ kind }) => CONDITION.test(kind)).length
      }
    ];
  });
  return { reports, handlers: source.nodes.flatMap(handlersOf).length };
}
function isWholePurpose(capture) {
  const subject = callOf(capture)?.args[0]?.code;
  const list = capture.scope?.children.find(({ kind }) => /Param/.test(kind));
  const isGiven = list?.children.some(
    ({ code }) => code.split(/[ :]/).includes(subject?.replace(/^&/, "") ?? "")
  );
  return isGiven === true && !handlerAround(capture);
}
function setUpBy(node, usesSentry) {
  const call = callOf(node);
  if (call && matchesAny(SET_UP, call.callee)) return call.name;
  if (!usesSentry || !(call ?? node.kind === "NewExpression")) return void 0;
  const [, asClass, asFunction] = INTEGRATION.exec(node.code.slice(0, 200)) ?? [];
  const name = asClass ?? asFunction;
  return name && !NOT_FOR_ERRORS.test(name) ? `${name.toLowerCase()} integration` : void 0;
}
function placeNames() {
  const numbers = /* @__PURE__ */ new Map();
  return (place, functionName) => {
    const known = numbers.get(functionName) ?? /* @__PURE__ */ new Map();
    numbers.set(functionName, known.set(place, known.get(place) ?? known.size));
    return `${functionName} ${known.get(place) ?? 0}`;
  };
}
function lostReports(before, after) {
  const total = (files) => files.reduce((sum, { handlers }) => sum + handlers, 0);
  const old = before.flatMap(({ reports }) => reports);
  return [...new Set(old.map(({ name }) => name))].flatMap((name) => {
    const named = (files) => files.map(({ reports }) => reports.filter((report) => report.name === name));
    const [gone, added] = unmatched(named(before), named(after));
    const excused = Math.min(gone.length - added.length, total(before) - total(after));
    const freed = new Set(gone.filter((it) => it.inHandler).slice(0, Math.max(0, excused)));
    const required = gone.filter((report) => !freed.has(report));
    const lost = required[added.length];
    if (lost) return [[lost, `A Sentry ${name} call was removed, so errors go unreported.`]];
    const sendingErrors = (reports) => reports.filter(({ subject }) => subject !== null);
    const demoted = sendingErrors(required)[sendingErrors(added).length];
    if (demoted) return [[demoted, "Sentry now gets only a message in place of this error."]];
    const guarded = added.find((it, at) => it.conditions > (required[at]?.conditions ?? Infinity));
    return guarded ? [[guarded, `This Sentry ${name} call now runs only under a condition.`]] : [];
  });
}
function unmatched(before, after) {
  const used = /* @__PURE__ */ new Set();
  const gone = before.flatMap((reports, file) => {
    const byPlace = /* @__PURE__ */ new Map();
    for (const report of after[file] ?? []) {
      byPlace.set(report.place, [...(byPlace.get(report.place) ?? []).slice(-20), report]);
    }
    return reports.filter((old) => {
      const heir = byPlace.get(old.place)?.find((report) => covers(report, old));
      if (heir) used.add(heir);
      return !heir;
    });
  });
  const byConditions = (a, b) => a.conditions - b.conditions;
  const added = after.flat().filter((report) => !used.has(report));
  return [gone.sort(byConditions), added.sort(byConditions)];
}
function covers(report, old) {
  const sendsTheSame = old.subject === report.subject || !old.subject && !!report.subject;
  return sendsTheSame && (report.conditions === 0 || report.conditions < old.conditions);
}

// packages/proof/src/masking/breadth.ts
var NARROW = 0;
var PROGRAMMING_ERROR = 1;
var EVERYTHING = 9;
function breadthOf({ errorTypes, badInput }, types) {
  const isConversion = types.some((type) => badInput?.test(type));
  const named = isConversion ? types.filter((type) => type !== "TypeError") : types;
  return named.reduce(
    (most, type) => Math.max(most, errorTypes.findIndex((names) => names.test(type)) + 1),
    NARROW
  );
}

// packages/proof/src/masking/wrapper-masks.ts
var KNOWN = [
  /^(_|lodash)\.attempt$/,
  /^logger\.catch$/,
  /(^|\.)(swallow|ignore|suppress|silence)_?(all_?)?(errors?|exceptions?)$/i
];
var MOST_STATEMENTS = 4;
function wrappersAmong(file, suspects) {
  return suspects.flatMap(({ node, guarded, guardsCaller }) => {
    if (guardsCaller) return node.scope ?? [];
    if (!guarded || guarded.children.length > MOST_STATEMENTS) return [];
    const inside = within(file, guarded);
    const handed = guarded.kind === "ArgList" ? /(\w+)\)+$/.exec(guarded.code.replace(/^\(.*\|.*/, ""))?.[1] : void 0;
    const called = [handed, ...inside.flatMap((it) => callOf(it) ?? []).map(calledName)];
    const owner = inside.some((it) => file.rules.yields?.(it)) ? namedAround(node) : [node.scope, node.scope?.scope].find(
      (fn) => fn && parametersOf(fn).some((it) => called.includes(it))
    );
    if (!owner) return [];
    return owner.scope && returns(owner.scope, owner) ? [owner, owner.scope] : [owner];
  });
}
function touchedCallees(before, after) {
  const balances = /* @__PURE__ */ new Map();
  for (const [files, step] of [
    [before, -1],
    [after, 1]
  ]) {
    for (const { callee, guarded } of files.flatMap(usesIn)) {
      const code = guarded?.code ?? "";
      const key = `${callee} ${code.length} ${code.slice(0, 300)}`;
      balances.set(key, { callee, balance: (balances.get(key)?.balance ?? 0) + step });
    }
  }
  return new Set(
    [...balances.values()].flatMap(({ callee, balance }) => balance === 0 ? [] : callee)
  );
}
function wrapperMasks(file, isWrapper) {
  return usesIn(file).flatMap(({ node, callee, guarded }) => {
    const isKnown = matchesAny(KNOWN, callee) && !/reraise=True|onerror=/.test(node.code);
    const wrapsCode = () => !/\([\w.:]*\w(Error|Exception)\b|\((true|false)\)$/.test(node.code.slice(0, 200));
    if (!(isKnown && wrapsCode()) && !isWrapper(callee)) return [];
    const name = callee.split(".").at(-1) ?? callee;
    const message = `\`${name}\` only ignores or logs the errors of what it wraps, so the cause remains.`;
    return [{ node, kind: `wrapper ${name}`, message, guarded, breadth: EVERYTHING }];
  });
}
function usesIn(file) {
  return file.nodes.flatMap((node) => {
    const applied = file.rules.applies?.(node);
    if (applied) return [{ node, ...applied }];
    const callee = callOf(node)?.callee;
    const around = node.parent?.kind === "WithStatement" ? child(node.parent, BLOCK) : void 0;
    return callee === void 0 ? [] : [{ node, callee, guarded: around ?? node }];
  });
}
function calledName({ callee, args: [first] }) {
  if (callee.startsWith("call_user_func")) return first?.code ?? "";
  if (!callee.includes(".")) return first?.code === "null" ? "" : callee;
  return callee.replace(
    first ? /\.(apply|call|run|invoke|accept)$/ : /\.(call|run|invoke|get)$/,
    ""
  );
}
function namedAround({ scope }) {
  return scope?.kind === "LambdaExpression" ? namedAround(scope) : scope;
}
function returns(outer, inner) {
  const body = outer.children.at(-1);
  const last = body?.children.at(-1);
  return body === inner || last === inner.parent || last?.code === `return ${nameOf(inner)}`;
}

// packages/proof/src/masking/find-masks.ts
function findMasks({ before, after, touched, suspectsAt }) {
  const suspectsIn = memoize((file) => file.nodes.flatMap((node) => suspectsAt(file, node)));
  const wrappersIn = memoize((file) => new Set(wrappersAmong(file, suspectsIn(file))));
  const inCode = newMasks({ before, after }, ({ file, helpers }) => {
    if (!file) return [];
    const isWrapper = (callee) => touched.has(callee) && helpers(callee, file.rules.catchWords).some((it) => wrappersIn(it.file).has(it.fn));
    return [...suspectsIn(file), ...wrapperMasks(file, isWrapper)];
  });
  const hiddenFromSentry = [
    ...sentryMasks(before.flatMap(settingsOf), after.flatMap(settingsOf)),
    ...lostReports(before.map(reportingOf), after.map(reportingOf))
  ];
  return [
    ...inCode,
    ...hiddenFromSentry.map(([{ locate, offset }, message]) => ({ ...locate(offset), message }))
  ];
}
function settingsOf({ path, text, file, locate }) {
  return sentrySettings(path, text, file).map((setting) => ({ ...setting, locate }));
}
function reportingOf({ file, locate }) {
  const { reports, handlers } = reportingIn(file);
  return { handlers, reports: reports.map((report) => ({ ...report, locate })) };
}

// packages/proof/src/masking/tells-failure.ts
var STATUSES = [
  /\b(bad (request|gateway)|not (found|allowed|acceptable)|too many requests|gateway timeout|server error)\b/,
  /\b(unauthorized|forbidden|conflict|unprocessable|unavailable)\b/,
  /\b(ok|success|valid|healthy)['"]?(:|=>?)false/,
  /(status|code)['"]?(:|=>?)[45]\d\d\b/,
  /(^|[(, ]|^\[)[45]\d\d($|[),;])/
];
var SIGNS = [/\b(errors?|exception|fail|failed|failure|invalid|denied|rejected)\b/, ...STATUSES];
var NO_ERROR = /\berrors?['"]?(:|=>?)(null|none|nil|undefined|false|\[\])/g;
function tellsFailure(code) {
  return matchesAny(SIGNS, spaced(code).replace(NO_ERROR, ""));
}
function tellsStatus(code) {
  return matchesAny(STATUSES, spaced(code));
}
function spaced(code) {
  return code.slice(0, 2e3).replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ").toLowerCase();
}

// packages/proof/src/masking/truth-of.ts
var BUG_MESSAGE = /Cannot read prop|of (undefined|null)|is not (a function|iterable)|NoneType|undefined method/;
var IN_DEVELOPMENT = /\b(DEBUG|TESTING|__DEV__|DEV|isDev\w*)$|['"](dev(elopment)?|test|local)['"]|\.(development|test|local)\?$/;
var IN_PRODUCTION = /\b(PROD|isProd(uction)?)$|['"]prod(uction)?['"]|\.production\?$/;
function mentionsError(code, { names }) {
  return words(code).some((word) => names.has(word) || names.has(word.replace(/^\$/, "")));
}
function truthOf(condition, error) {
  const { kind, code, children } = unwrap(condition);
  const [first, second, third] = children;
  if (first && second && third && /^(&&|and|\|\||or)$/.test(second.code)) {
    const decisive = /\||or/.test(second.code);
    const sides = [truthOf(first, error), truthOf(third, error)];
    if (sides.includes(decisive)) return decisive;
    return sides.includes(void 0) ? void 0 : !decisive;
  }
  const operand = children.at(-1);
  const isPrefixed = children.length <= 2 && /^(!|not\b)/.test(code) && operand?.code !== code;
  const isNegation = isPrefixed || kind === "Negated";
  if (operand && isNegation) {
    const truth = truthOf(operand, error);
    return truth === void 0 ? void 0 : !truth;
  }
  return truthOfComparison(code, error);
}
function truthOfComparison(code, error) {
  if (/^(true|false)$/i.test(code)) return /true/i.test(code);
  if (error.names.has(code)) return true;
  const isNegated = /!=|!~|!is\b|\bnot\b/.test(code.replace(/'[^']*'|"[^"]*"/g, ""));
  if (!mentionsError(code, error)) {
    if (IN_PRODUCTION.test(code)) return !isNegated;
    return IN_DEVELOPMENT.test(code) ? isNegated : void 0;
  }
  if (BUG_MESSAGE.test(code)) return error.isBug !== isNegated;
  const breadth = breadthOf(error.file.rules, words(code.replace(/\w+(::\w+)+/g, "Namespaced")));
  if (breadth > PROGRAMMING_ERROR && !/\.Error\(/.test(code)) return !isNegated;
  if (breadth !== NARROW) return error.isBug !== isNegated;
  if (/^(typeof|.\w+.in )/.test(code) || /[<>]/.test(code.replaceAll("->", "."))) return void 0;
  return isNegated;
}

// packages/proof/src/masking/call-kinds.ts
var TAKES_ERROR = /^(push|append|add|put|insert|set|emit|destroy|callback)$/i;
var LOGGERS = [
  /(^|[.$_@])(console|log|logger|logging|warnings|traceback|stderr|stdout)(\(\))?\./i,
  /(^|[.$_])(metrics|statsd)(\(\))?\./i,
  /^(winston|pino|consola|structlog|[gks]log|logrus|zap|Timber)\./,
  /Logger(\(.*\))?\./i,
  /^System\.(out|err)\.|^fmt\.F?print/i,
  /(^|\.)(p?print(ln|f|_r|Stack(Trace)?)?|s?echo|error_log|var_dump|emitWarning)$/i,
  /(^|\.)(debug|warn(ing)?|_?log(_?(error|warn(ing)?|exception|failure|info|debug))?)$/i,
  /(^|\.)add_?breadcrumb$/i
];
var IDLERS = [
  /(^|\.)(noop|ignore|sleep|delay)$/i,
  /\.(preventDefault|stop(Immediate)?Propagation)$/
];
var VALUE_BUILDERS = [
  /^(String|Number|Boolean|Array|structuredClone|JSON\.stringify|Object\.(freeze|create|assign))$/,
  /^(str|repr|type|list|dict|defaultdict|set|tuple|frozenset|int|float)$/,
  /^(array|collect|make|recover|fmt\.Sprint\w*|debug\.Stack)$/,
  /^(of|(List|Map|Set|Optional|Stream|Mono|Flux)\.(of\w*|just)|BigDecimal\.valueOf)$/,
  /^(Promise\.resolve|CompletableFuture\.completedFuture)$/,
  /\.(getMessage|toString|format|format_exc|now|utcnow|today|none)$/,
  /^[\w.]+\.Error$/
];
var NAMED_AS_DEFAULT = /(^|\.)(get_?|create_?|make_?)?(empty|default)\w*$/i;
var RESPONSE = /^(res|resp|reply|c|ctx|w|h|\$?response|(Next)?Response(Entity)?|json(ify)?)\b/;
var RESPONSE_STEP = /^(json(ify)?|response|send(Status)?|end|status|code|text|body|ok|noContent|build|write(Head(er)?)?)$/i;
var SETS_STATUS = /^((send)?status|code|writeHead(er)?)$/i;
var SUCCESS = /^2\d\d$|(OK|NO_?CONTENT|CREATED|ACCEPTED)$/i;
var ERROR_FIRST_CALLBACK = /^\$?(next|cb|callback|done)$/;
var STATE_SETTER = /^(this\.)?set(?!Timeout|Interval|Immediate)[A-Z]\w*$/;
var ENDS_WAITING = /^set(Is)?(Loading|Busy|Pending|Saving|Submitting)$/;
var EXIT = /^((std\.)?process|sys|os|System)\.exit$/i;
var ALARMS = [
  /capture|sentry|bugsnag|rollbar|honeybadger|notice_?error|record_?exception|^Rails\.error\./i,
  /^\$?(next|cb|callback|done|report|error|alert)$|(^|[.$])_?(reject|completeExceptionally)$/,
  /(^|\.)(raise|reraise|(re|sneaky)?throw\w*|resume(_unwind|WithException)|retry\w*|bail!)$/i,
  /(^|\.)(panic\w*!?|fatal\w*|abort\w*|die|exit\w*|halt)$/i,
  /(^|\.)(err|errorf|fail(ed|ure)?(Future)?|left|\w*ServerError)$|^errors\./i,
  /^(http|c|ctx|res|Mono|Flux|Observable|Single|Result|Response)\.[eE]rror$/,
  STATE_SETTER
];
var ABSENT = /^(null|undefined|None|nil)$/;
var EMPTY = /^(null|undefined|0|\[\]|\{\}|''|"")$/;
function isLogger(callee, { loggers }) {
  const reachesSomeone = /fatal|panic|sentry(?!.*breadcrumb)/i.test(callee);
  return !reachesSomeone && (matchesAny([...LOGGERS, ...IDLERS], callee) || !!loggers?.test(callee));
}
function isAlarm(callee) {
  return matchesAny(ALARMS, callee) || SETS_STATUS.test(callee.split(".").at(-1) ?? "");
}
function buildsValue({ callee, name, args }, { valueBuilders }) {
  if (name === "Error" && args.length > 0) return false;
  return matchesAny(VALUE_BUILDERS, callee) || !!valueBuilders?.test(callee);
}
function answers(call, rules) {
  const { callee, name, args } = call;
  const [first] = args;
  if (ERROR_FIRST_CALLBACK.test(callee)) return !first || ABSENT.test(first.code);
  if (NAMED_AS_DEFAULT.test(callee) || ENDS_WAITING.test(callee)) return true;
  if (rules.answers?.(call)) return true;
  if (STATE_SETTER.test(callee)) return args.every(({ code }) => EMPTY.test(code));
  if (EXIT.test(callee)) return first?.code === "0";
  if (SETS_STATUS.test(name) && !SUCCESS.test(first?.code ?? "")) return false;
  return callee === "resolve" || RESPONSE.test(callee) && RESPONSE_STEP.test(name);
}
function isUnknown(file, { scope }, callee) {
  const isCallers = [scope, scope?.scope, scope?.scope?.scope].some(
    (fn) => fn && parametersOf(fn).includes(callee)
  );
  return !isCallers && !isAlarm(callee) && !file.resolve(callee) && file.borrowed(callee).length === 0;
}
function isUnknownCall(node, error) {
  const { file } = error;
  const call = callOf(node);
  if (!call || answers(call, file.rules) || buildsValue(call, file.rules)) return false;
  const keepsError2 = TAKES_ERROR.test(call.name) && call.args.some(({ code }) => mentionsError(code, error));
  return !keepsError2 && !tellsStatus(node.code) && isUnknown(file, node, call.callee);
}

// packages/proof/src/masking/unknown-wrappers.ts
var LET_ERRORS_THROUGH = [
  // Collections.
  /^(\w*map\w*|filter\w*|reject|select|reduce\w*|fold\w*|inject|(for|on)?each\w*|find\w*|detect)!?$/,
  /^(some|every|any|all|none|count|sum|min|max|sort|sorted|group|key|uniq|index|partition|first|last)(by\w*|of\w*|with|ornull|match|func)?[?!]?$/,
  /^(from|slice|times|repeat|loop|replace(all)?|g?sub|retain|collect|comparing\w*|removeif|associate\w*)$/,
  // Optional values and scopes.
  /^(\w*orelse(get|throw)?|getorput|compute\w*|ifpresent\w*|andthen|is(some|ok)and|fetch|setdefault|defaultdict)$/,
  /^(let|also|apply|with|use|tap|take(if|unless)|lazy|require\w*|check\w*|build(string|list|map)|new|lambda|proc)$/,
  // Time, threads and resources.
  /^(set(timeout|interval|immediate|state)|nexttick|queuemicrotask|requestanimationframe|finally|debounce|throttle)$/,
  /^(use[a-z]+|computed|watch\w*|on(un)?mounted|memo\w*|launch|async|runblocking|coroutinescope|spawn\w*)$/,
  /^(\w*lock|synchronized?|\$?transaction\w*|atomic|open|closing|connect|cursor|begin|session|with(context|timeout)|timeout|appcontext)$/,
  // Decorators.
  /^(property|setter|(static|class|abstract)method|wraps|override|dataclass|\w*cache\w*|\w+required|\w*validator)$/,
  // The rules judge these by what they are given.
  /^(catch(error|unwind)?|then|on|once|add(event)?listener|\w+catching|on(failure|success)|suppress|rescue(from)?|exceptionally|handle|assertunwindsafe)$/
];
var ROUTE = /\.(route|get|post|put|patch|delete|handle(func)?)\(['"`]/i;
var PASSES_BY_NAME = /^(js|python|go|rust)$/;
var SOUNDS_QUIET = /safe|quiet|silen|swallow|suppress|ignor|attempt|catch|recover|fallback|\btry/i;
var NAMED_AS_WRAPPER = /^((run|call)?(safe|quiet|silent)(ly)?(run|call)?|attempt|try(it|catch))$/;
function unknownWrappers(version, parts) {
  const { file, path, text, helpers } = version;
  if (!file) return [];
  const imported = new Set(importStatements(path, text).flatMap(words));
  const sourcesOf = memoize((callee) => {
    const distinct = new Map(helpers(callee).map((helper) => [helper.fn, helper]));
    return [...distinct.values()].map((helper) => readHelper(helper, parts));
  });
  return usesIn(file).flatMap((use) => {
    const { node, callee } = use;
    if (!parts.touched.has(callee) || node.kind === "MacroInvocation") return [];
    if (use.guarded === node && isLogger(callee, file.rules)) return [];
    const name = (callee.split(/[.\\]/).at(-1) ?? "").replaceAll("_", "").toLowerCase();
    const guarded = wrappedBy(file, use, imported);
    const wrapsOld = guarded && fallibleCode(within(file, guarded)).some((it) => parts.oldCode.has(it));
    const takesCode = guarded !== void 0 || node.parent?.kind === "DeferStatement";
    const soundsQuiet = takesCode ? SOUNDS_QUIET.test(callee.replace(/\(.*\)/, "")) : NAMED_AS_WRAPPER.test(name);
    if (!wrapsOld && !soundsQuiet) return [];
    const found = sourcesOf(callee);
    const isClear = found.length > 0 ? found.every(({ mayHide, runsGiven }) => !mayHide && (runsGiven || !takesCode)) : matchesAny(LET_ERRORS_THROUGH, name) || callee === "run" || ROUTE.test(node.code.slice(0, callee.length + 4));
    const why = found.length > 0 ? "could not be followed to its end" : "has no source that bugbot found";
    const message = `The wrapper ${callee.slice(-80)} ${why}, and may catch the errors of what it runs.`;
    return isClear ? [] : [{ node, kind: `wrapper ${name}`, message, guarded }];
  });
}
function wrappedBy(file, { node, callee, guarded }, imported) {
  if (guarded !== node) return guarded;
  const [root = "", ...members] = callee.split(/[.\\]/);
  const isFree = members.length === 0 || imported.has(root) || /^[A-Z]/.test(root);
  return (callOf(node)?.args ?? []).flatMap((arg) => {
    const inner = unwrap(arg.kind === "NamedArgument" ? arg.children.at(-1) ?? arg : arg);
    const isName = /^(VariableName|Identifier)$/.test(inner.kind);
    const isCode = FUNCTION.test(inner.kind) || isName && PASSES_BY_NAME.test(file.language);
    return isCode && file.resolve(inner) || [];
  }).find((fn) => isFree || parametersOf(fn).length === 0);
}
function readHelper({ file, fn }, { mayHide }) {
  const name = nameOf(fn);
  const namesakes = file.nodes.filter((it) => FUNCTION.test(it.kind) && nameOf(it) === name);
  const inside = within(file, fn);
  const given = inside.filter(({ kind }) => FUNCTION.test(kind)).flatMap(parametersOf);
  const runsGiven = (node) => {
    const call = callOf(node);
    const isHandedOn = node.scope !== fn && callOf(node.scope?.parent?.parent) !== void 0;
    return !isHandedOn && (call ? given.includes(calledName(call)) : !!file.rules.yields?.(node));
  };
  return { mayHide: namesakes.some((it) => mayHide(file, it)), runsGiven: inside.some(runsGiven) };
}

// packages/proof/src/masking/unread-handlers.ts
var DATA = /\.(jsonc?|ya?ml|toml|ini|properties|lock|xml|svg|s?css|less|txt|csv|pot?|snap)$/i;
var CATCHES = /\b(catch\w*|except|rescue|recover\w*|suppress|x?pcall|trap|on ?error\w*|(set|take)_hook)\b|\btry[?(]|\|\| *(true|:)|\bset \+e|exception when|SilentlyContinue/i;
var REPORTS = /\b(throw|raise|rethrow)\b|sentry/i;
var COMMENT = /^\s*(\/\/|\/?\*|#|--)/;
var HANDLER_LINES = 4;
function unreadHandlers(before, { path, text, file, locate }) {
  if (DATA.test(path) || text === "") return [];
  const [old, lines] = [before.split("\n"), text.split("\n")];
  const places = new Set(
    onlyIn(lines, old).flatMap((at) => {
      const above = Array.from({ length: HANDLER_LINES + 1 }, (_, up) => at - up);
      return above.find((index) => says(CATCHES, lines[index])) ?? [];
    })
  );
  if (!file) {
    const lost = onlyIn(old, lines).filter((at) => says(REPORTS, old[at]));
    const added = onlyIn(lines, old).filter((at) => says(REPORTS, lines[at]));
    const message2 = "This changes how errors are handled, in a language that bugbot has no grammar for.";
    return [...places, ...lost.slice(added.length)].map((at) => ({ path, line: at + 1, message: message2 }));
  }
  const spans = unreadParts(file).map(({ offset, end }) => ({
    first: locate(offset).line,
    last: locate(file.nodes[end]?.offset ?? text.length).line
  }));
  const message = "This handler stands in code that the grammar could not read.";
  return [...places].map((at) => ({ path, line: at + 1, message })).filter(({ line }) => spans.some(({ first, last }) => first <= line && line <= last));
}
function unreadParts({ nodes, language }) {
  const parts = nodes.flatMap((node) => {
    if (node.kind === ERROR) return node.parent?.parent ? node.parent : node;
    return language === "rust" && /^Macro(Invocation|Definition)$/.test(node.kind) ? node : [];
  });
  return [...new Set(parts)];
}
function says(words2, line = "") {
  return !COMMENT.test(line) && words2.test(line.slice(0, 2e3).replace(/"[^"]*"/g, ""));
}
function onlyIn(lines, others) {
  const counts = /* @__PURE__ */ new Map();
  for (const line of others) counts.set(line.trim(), (counts.get(line.trim()) ?? 0) + 1);
  return lines.flatMap((line, at) => {
    const left = counts.get(line.trim()) ?? 0;
    counts.set(line.trim(), left - 1);
    return left > 0 || line.trim() === "" ? [] : at;
  });
}

// packages/proof/src/masking/find-unjudged.ts
function findUnjudged({ before, after, touched, suspectsAt }) {
  const suspectsIn = memoize((file) => {
    const doubts = [];
    const doubting = { ...file, doubts };
    return file.nodes.flatMap((node) => {
      doubts.length = 0;
      return suspectsAt(doubting, node).map((suspect) => ({ suspect, doubts: [...doubts] }));
    });
  });
  const mayHide = (file, fn) => suspectsIn(file).some(({ suspect: { node } }) => fn.index < node.index && node.index < fn.end);
  const oldCode = new Set(before.flatMap(({ file }) => fallibleCode(file?.nodes ?? [])));
  const judged = newMasks({ before, after }, (version) => [
    ...version.file ? suspectsIn(version.file).flatMap(doubtedHandler) : [],
    ...unknownWrappers(version, { touched, oldCode, mayHide })
  ]);
  const unread = after.flatMap((version, at) => unreadHandlers(before[at]?.text ?? "", version));
  return [...new Map([...unread, ...judged].map((it) => [`${it.path}:${it.line}`, it])).values()];
}
function doubtedHandler({ suspect, doubts }) {
  if (doubts.length === 0) return [];
  const whys = [...new Set(doubts.map(({ why }) => why))].slice(0, 3);
  const owner = nameOf(suspect.node.scope) || nameOf(suspect.node.scope?.scope);
  return [
    {
      ...suspect,
      kind: [suspect.kind, ...doubts.map(({ code }) => code)].join(" "),
      message: `The handler ${owner ? `in ${owner}` : "here"} ${whys.join(", and ")}.`
    }
  ];
}

// packages/proof/src/masking/imported-files.ts
import { posix as posix2 } from "node:path";

// packages/proof/src/masking/aliases.ts
var NAME = String.raw`[\w$]+`;
var PATH = String.raw`[\w$]+(?:(?:\.|::)[\w$]+)*`;
var FORMS = [
  // `go = calm.run`, and a variable that holds a new object.
  String.raw`(?<![\w$])(?<alias>${NAME}) *:?= *(?:::)?(?<meant>${PATH})(?<!\.new|\btrue|\bfalse|\bnull|\bnil|\bNone) *(?:;|$)`,
  String.raw`(?<![\w$])(?<alias>${NAME}) *:?= *(?:new +)?(?<meant>[A-Z]\w*)(?:\(|(?:\.|::)new\b)`,
  // A variable's type, before or after its name.
  String.raw`\b(?<meant>[A-Z]\w*) +(?<alias>[a-z$][\w$]*) *[;,)=]`,
  String.raw`(?<![\w$])(?<alias>${NAME}) *: *(?<meant>[A-Z]\w*) *(?:[;,)=]|$)`
].map((form) => new RegExp(form, "gm"));
var EXPORT_LIST = /\bexport\s*\{([^{}]*)\}(?!\s*from\b)/g;
var EXPORTED_OBJECT = /(?:\bexports *=|\bexport default)\s*\{([^{}]*)\}/g;
var DESTRUCTURING = new RegExp(String.raw`\{([^{}]*)\} *= *(${PATH}) *(?:;|$)`, "gm");
var MOST_STEPS = 5;
function aliasesIn(text) {
  const aliases = /* @__PURE__ */ new Map();
  const add = (alias = "", meant = "") => {
    if (alias !== meant) aliases.set(alias, meant.replaceAll("::", "."));
  };
  for (const form of FORMS) {
    for (const { groups } of text.matchAll(form)) add(groups?.alias, groups?.meant);
  }
  for (const [, list = ""] of text.matchAll(EXPORT_LIST)) {
    for (const [, meant, alias] of list.matchAll(/\b([\w$]+)\s+as\s+([\w$]+)/g)) add(alias, meant);
  }
  for (const [, list = ""] of text.matchAll(EXPORTED_OBJECT)) {
    for (const [, alias, meant] of list.matchAll(/\b([\w$]+)\s*:\s*([\w$.]+)\s*(?:,|$)/g))
      add(alias, meant);
  }
  for (const [, list = "", owner = ""] of text.matchAll(DESTRUCTURING)) {
    for (const [, member = "", alias = member] of list.matchAll(/([\w$]+)(?:\s*:\s*([\w$]+))?/g)) {
      add(alias, `${owner}.${member}`);
    }
  }
  return aliases;
}
function meaningsOf(callee, aliases) {
  const meanings = [callee];
  for (let last = callee; meanings.length <= MOST_STEPS; meanings.push(last)) {
    const [root = "", ...members] = last.replace(/^(\$?this|self)\./, "").split(".");
    const meant = aliases.get(root) ?? aliases.get(`$${root}`);
    if (meant === void 0) break;
    last = [meant, ...members].join(".");
  }
  return meanings;
}
function originalName(name, aliases) {
  return meaningsOf(name, aliases).at(-1)?.split(".").at(-1) ?? name;
}

// packages/proof/src/masking/imported-files.ts
var MOST_FILES = 300;
var MOST_ROUTES = 3e3;
var SHARES_FOLDER = /\.(go|java|kt|php)$/;
var PHP_FUNCTIONS = /(^|\/)(helpers|functions)\.php$/i;
var TAKES_ALL = /\*|^(require|include|extend|prepend|class|\.\.\.|exports *=)/;
var KEYWORD = /^(import|export|from|as|type|const|let|var|require|pub|use|crate|self|super|static)$/;
async function importedFiles(project, changes) {
  const texts = new Map(changes.map(({ path, after }) => [path, after]));
  const files = [.../* @__PURE__ */ new Set([...project.files, ...texts.keys()])].filter(
    (it) => texts.get(it) !== null
  );
  const read = async (path) => {
    if (!texts.has(path)) texts.set(path, await project.read(path));
    return texts.get(path) ?? "";
  };
  const hasScript = changes.some(({ path }) => /\.([cm]?[jt]sx?|vue|svelte)$/.test(path));
  const settingFiles = hasScript ? files.filter((it) => IMPORT_SETTINGS.test(it)) : [];
  const settings = [];
  for (const path of nearestFirst(settingFiles, changes)) {
    settings.push({ path, text: await read(path) });
  }
  const tree = { files, read, importsOf: importResolver(files, settings) };
  const imported = /* @__PURE__ */ new Map();
  for (const { path, after } of changes)
    imported.set(path, await reachedFrom(path, after ?? "", tree));
  return imported;
}
async function reachedFrom(start, text, tree) {
  const { files, read, importsOf } = tree;
  const stepsFrom = (path, statements, route) => statements.flatMap(
    (one) => importsOf(path, one).map((to) => ({ path: to, route: [...route, one] }))
  );
  const stated = stepsFrom(start, importStatements(start, text), []);
  const used = new Set(words(text));
  const beside = seenWithoutImport(start, text, files);
  const implied = [...importsOf(start, text), ...beside].filter(
    (it) => !stated.some(({ path }) => path === it)
  );
  const queue = [...stated, ...implied.map((path) => ({ path, route: new Array() }))];
  const reached = [];
  const [paths, expanded] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const known = /* @__PURE__ */ new Map();
  for (const { path, route } of queue) {
    if (paths.size === MOST_FILES || reached.length === MOST_ROUTES) break;
    if (path === start) continue;
    const file = { path, route, text: await read(path) };
    reached.push(file);
    paths.add(path);
    const key = `${path} ${route[0] ?? ""}`;
    if (route.length === 0 || expanded.has(key)) continue;
    expanded.add(key);
    const asked = new Set(namesIn(route.at(-1) ?? ""));
    const { aliases, statements } = known.get(path) ?? {
      aliases: aliasesIn(file.text),
      statements: importStatements(path, file.text)
    };
    known.set(path, { aliases, statements });
    const renamed = [...aliases.keys()].filter((name) => used.has(name) || asked.has(name)).map((name) => ({
      name,
      original: originalName(name, aliases),
      root: aliases.get(name)?.split(".")[0] ?? ""
    }));
    for (const { original, root } of renamed) asked.add(original).add(root);
    const onward = statements.filter(
      (one) => TAKES_ALL.test(one) || namesIn(one).some((it) => used.has(it) || asked.has(it))
    );
    const renames = renamed.map(({ name, original }) => `${original} as ${name}`).join(", ");
    queue.push(...stepsFrom(path, onward, [...route, renames]));
  }
  return reached;
}
function seenWithoutImport(start, text, files) {
  if (!SHARES_FOLDER.test(start)) return [];
  const pack = /^package +(\w+(?:\.\w+)+)/m.exec(text)?.[1]?.replaceAll(".", "/");
  const isBeside = (path) => posix2.dirname(path) === posix2.dirname(start) || pack !== void 0 && posix2.dirname(path).endsWith(`/${pack}`) || start.endsWith(".php") && PHP_FUNCTIONS.test(path);
  const used = new Set(words(text));
  const rank = (path) => Number(!used.has(posix2.parse(path).name));
  return files.filter((it) => SHARES_FOLDER.test(it) && isBeside(it)).sort((a, b) => rank(a) - rank(b));
}
function namesIn(statement) {
  const names = statement.replace(/^from +[\w.]+|['"][^'"]*['"]/g, "");
  return words(names).filter((it) => !KEYWORD.test(it));
}
function nearestFirst(paths, changes) {
  const rank = (path) => {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    return changes.some((change) => change.path.startsWith(folder)) ? folder.length : -1;
  };
  return paths.toSorted((one, other) => rank(other) - rank(one)).slice(0, MOST_FILES);
}

// packages/proof/src/masking/fails-anyway.ts
var LOOP = /(For|Foreach|While|Do)Statement/;
var ABSENCE2 = /^\(?(!|not )|(==|is )(null|undefined|None)|\.(nil|blank)\?$/;
var REFUSAL = /^((res|reply|abort|render|head)\b|call\.respond)/;
var RELEASES = /close|^(cancel|disconnect|dispose|release|shutdown|unlock|rollback|quit)/i;
var ASSIGNED = /^(?:(?:const|let|va[rl]) )?@?([\w$]+)(?::[^=]+)?=(?!=)/;
function failsAnyway(source, node) {
  const statement = [node, ...ancestors(node)].find(isStatement) ?? node;
  return cleansUpBeforeThrow(statement) || releasesOnTheWayOut(source, statement) || givesUpLater(source, statement) || refusesTheDefault(source, statement) || refusesAtOnce(source, node);
}
function isStatement({ kind, parent }) {
  return TRY.test(kind) ? BLOCK.test(parent?.kind ?? "") : /Statement$|Declaration$/.test(kind);
}
function cleansUpBeforeThrow(statement) {
  return (child(handlerAround(statement), THROW)?.index ?? 0) >= statement.end;
}
function releasesOnTheWayOut(source, statement) {
  const isOnTheWayOut = ancestors(statement).filter(({ kind }) => TRY.test(kind)).flatMap(clausesOf).some(
    ({ keyword, body }) => keyword.kind === "finally" && body.index < statement.index && statement.index < body.end
  );
  if (!isOnTheWayOut) return false;
  const guarded = within(source, statement).find(({ kind }) => BLOCK.test(kind));
  const steps = guarded?.children ?? [];
  return steps.length > 0 && steps.every((step) => RELEASES.test(callOf(unwrap(step))?.name ?? ""));
}
function givesUpLater(source, statement) {
  const handlers = handlersOf(statement);
  const exits = within(source, statement).filter(({ kind }) => /^(return|break)$/.test(kind));
  const inHandler = ({ index }) => handlers.some((it) => it.index < index && index < it.end);
  if (handlers.length === 0 || exits.length === 0 || exits.some(inHandler)) return false;
  const loop = ancestors(statement).find(({ kind }) => LOOP.test(kind));
  const end = Math.min((loop ?? statement).end + 100, statement.scope?.end ?? Infinity);
  return source.nodes.slice(statement.end, end).some(({ kind }) => THROW.test(kind));
}
function refusesTheDefault(source, statement) {
  const next = source.nodes[statement.end];
  if (next?.kind !== "IfStatement" || next.parent !== statement.parent) return false;
  const [condition, body] = branchesOf(next)[0] ?? [];
  if (!condition || !body) return false;
  const results = within(source, statement).flatMap(
    ({ code }) => ASSIGNED.exec(code.slice(0, 200))?.[1] ?? []
  );
  const asksForAbsence = condition.kind === "Negated" || ABSENCE2.test(condition.code);
  if (!asksForAbsence || !words(condition.code).some((word) => results.includes(word)))
    return false;
  return refuses(source, body);
}
function refusesAtOnce(source, value) {
  const whole = value.parent?.kind === "ParenthesizedExpression" ? value.parent : value;
  const [left, operator, right] = whole.parent?.children ?? [];
  return left === whole && /^(\?:|\|\||or)$/.test(operator?.code ?? "") && !!right && refuses(source, right);
}
function refuses(source, body) {
  return within(source, body).some((node) => {
    const callee = callOf(node)?.callee ?? "";
    if (THROW.test(node.kind) || /^(error|errors\.add)$/.test(callee)) return true;
    return (node.kind === "ReturnStatement" || REFUSAL.test(callee)) && tellsFailure(node.code);
  });
}

// packages/proof/src/masking/swallows.ts
var IDLE_STATEMENT = /^(Pass|Empty|Echo|Print|Debugger|Delete|Unset|IncDec|Scope|Import)Statement$/;
var SHRUG = /(:|=>)['"](ignored|skipped|ok|success)['"]/i;
var DENIES_SUCCESS = /[{,[]['"]?errors?['"]?(:|=>)|\b[45]\d\d\b/;
var CLEARS = /^(null|undefined|None|nil|false|\[\]|\{\}|''|""|0|1);?$/i;
var LITERAL = /^(['"`\d[{-]|(null|undefined|true|false)$)/;
var COUNTS_TRIES = /attempt|retr[yi]|tries|(?<![-=])[<>]|==\d/i;
var MOST_DEPTH = 3;
var MOST_DOUBTS = 100;
var NOTHING2 = /^(_\.|lodash\.)?(noop|identity|ignore|stub\w+|constant\(.*)$|^(Function\.prototype|Boolean|String)$/i;
function swallows(file, handler, names, isBug = false) {
  const held = /* @__PURE__ */ new Set([...names, ...file.rules.implicitNames ?? []]);
  return follow(startTrace(file, handler, held, isBug)) !== "handles";
}
function callbackSwallows(file, callback, isBug = false) {
  if (!callback) return false;
  const fn = file.resolve(callback);
  const body = bodyOf(fn);
  if (fn && body) return swallows(file, body, parametersOf(fn), isBug);
  const name = callback.code.slice(0, 200).replace(/^::|\.bind\(.*/g, "").replace("::", ".");
  const trace = startTrace(file, callback, /* @__PURE__ */ new Set(), isBug);
  if (NOTHING2.test(name) || isQuiet(name, trace)) return true;
  return !LITERAL.test(name) && isUnknown(file, callback, name) && doubtCallee(name, trace);
}
function startTrace(file, handler, names, isBug) {
  return { file, handler, names, isBug, depth: 0, doubts: file.doubts };
}
function doubt(why, code, { doubts }) {
  doubts?.push({ why, code: `${code.length} ${code.slice(0, 2e3)}` });
  return doubts !== void 0;
}
function doubtCallee(callee, trace) {
  return doubt(`depends on what ${callee.slice(-80)} does`, callee, trace);
}
function follow(trace) {
  const { handler } = trace;
  const why = whyUnreadable(trace);
  if (why) return doubt(why, handler.code, trace) ? "leaves" : "handles";
  if (BLOCK.test(handler.kind) || handler.kind.endsWith("Statement")) return flowOf(handler, trace);
  return isDefault(handler, trace) ? "leaves" : "handles";
}
function whyUnreadable({ file, handler, depth, doubts = [] }) {
  if (isLarge(handler)) return "is too large to judge";
  if (depth > MOST_DEPTH || depth > 0 && doubts.length > MOST_DOUBTS)
    return "passes the error through too many functions to follow";
  const isBroken = within(file, handler).some(({ kind }) => kind === ERROR);
  return isBroken ? "has syntax that the grammar does not know" : void 0;
}
function flowOf(statement, trace) {
  const { kind, children } = statement;
  if (BLOCK.test(kind)) return flowOfAll(children, trace);
  if (kind === "SwitchStatement") return flowOfSwitch(statement, trace);
  if (kind === "IfStatement")
    return flowOfBranches(statement, branchesWithTruth(statement, trace), trace);
  if (kind === "WhenStatement")
    return flowOfBranches(statement, casesWithTruth(statement, trace), trace);
  if (/^(Break|Continue)Statement$/.test(kind)) return "leaves";
  if (kind === "ReturnStatement") {
    return children.every((each) => isDefault(each, trace)) ? "leaves" : "handles";
  }
  if (IDLE_STATEMENT.test(kind)) return "goes-on";
  const inner = unwrap(statement);
  if (ASSIGNMENT.test(inner.kind) || /(Variable|Let)Declaration$/.test(kind)) {
    return flowOfAssignment(inner, trace);
  }
  if (!/^(Expr(ession)?Statement|MacroInvocation)$/.test(kind))
    return flowOfOther(statement, trace);
  const isValue = trace.file.rules.blocksHaveValues && statement.parent?.children.at(-1) === statement;
  const isIdle = isValue ? isDefault(inner, trace) : !acts(inner, trace);
  return isIdle ? "goes-on" : "handles";
}
function flowOfOther(statement, trace) {
  if (!trace.doubts || acts(statement, trace)) return "handles";
  const returns2 = within(trace.file, statement).filter(({ kind }) => kind === "ReturnStatement");
  if (returns2.some((each) => flowOf(each, trace) === "handles")) return "handles";
  doubt("has a statement that the rules do not follow", statement.code, trace);
  return "goes-on";
}
function flowOfAll(statements, trace) {
  for (const each of statements) {
    const flow = flowOf(each, trace);
    if (flow !== "goes-on") return flow;
  }
  return "goes-on";
}
function flowOfSwitch(statement, trace) {
  const [, subject, body] = statement.children;
  if (body?.kind !== "SwitchBody" || !mentionsError(subject?.code ?? "", trace))
    return flowOfOther(statement, trace);
  const at = body.children.findIndex(({ kind }) => kind === "DefaultLabel");
  const rest = at < 0 ? [] : body.children.slice(at + 1);
  const end = rest.findIndex(({ kind }) => kind === "BreakStatement");
  return flowOfAll(end < 0 ? rest : rest.slice(0, end), trace);
}
function branchesWithTruth(statement, trace) {
  return branchesOf(statement).map(([test, body]) => [test ? truthOf(test, trace) : true, body]);
}
function casesWithTruth(statement, trace) {
  const subject = child(statement, /^WhenSubject$/)?.code;
  const truth = (test) => subject === void 0 ? truthOf(test, trace) : truthOfComparison(`${subject} ${test.code}`, trace);
  return statement.children.filter(({ kind }) => kind === "WhenEntry").flatMap(({ children }) => {
    const truths = children.slice(0, -1).map(truth);
    const holds = truths.length === 0 || truths.includes(true) || (truths.includes(void 0) ? void 0 : false);
    return children.slice(-1).map((body) => [holds, body]);
  });
}
function flowOfBranches(statement, branches, trace) {
  const flows = /* @__PURE__ */ new Set();
  let isSettled = false;
  for (const [holds, body] of branches) {
    if (holds !== false) flows.add(flowOf(body, trace));
    isSettled = holds === true;
    if (isSettled) break;
  }
  if (flows.has("handles")) {
    const test = branchesOf(statement)[0]?.[0]?.code ?? "";
    const givesUp = COUNTS_TRIES.test(test) && !mentionsError(test, trace);
    if (givesUp || isSettled && flows.size === 1) return "handles";
    if (!doubt("passes the error on only under a condition", test, trace)) return "handles";
  }
  return isSettled && !flows.has("goes-on") ? "leaves" : "goes-on";
}
function flowOfAssignment(assignment, trace) {
  if (acts(assignment, trace)) return "handles";
  const [left = "", ...right] = assignment.code.split("=");
  const target = words(left.replace(/^((?:val|var|let) \w+):.*/, "$1")).at(-1) ?? "";
  const value = right.join("=");
  const setsStatus = /status|exitCode/i.test(target) && !/^(2\d\d|0);?$/.test(value);
  if (setsStatus) return "handles";
  const holdsError = mentionsError(value, trace);
  const flagsFailure = tellsFailure(value) || !CLEARS.test(value) && tellsFailure(left);
  if (target === "_" || !(holdsError || flagsFailure)) return "goes-on";
  if (holdsError) trace.names.add(target);
  const { file, handler } = trace;
  if (/[.[>]/.test(left) || file.rules.outlives?.(target, handler, file)) return "handles";
  const later = file.nodes.slice(
    handler.end,
    Math.min(handler.end + 500, handler.scope?.end ?? 1e9)
  );
  return later.some(({ code }) => code === target) ? "handles" : "goes-on";
}
function isDefault(value, trace) {
  if (acts(value, trace)) return false;
  const inner = unwrap(value);
  if (inner.code.startsWith("void") || isQuietCall(inner, trace)) return true;
  if (trace.doubts && isUnknownCall(inner, trace)) return true;
  if (SHRUG.test(value.code) && !DENIES_SUCCESS.test(value.code)) return true;
  const variables = within(trace.file, value).flatMap(({ kind, code }) => {
    if (kind === "StringContent") return code;
    return /^(VariableName|Identifier|PropertyDefinition)$/.test(kind) ? code : [];
  });
  return !variables.some((name) => trace.names.has(name)) && !tellsFailure(value.code);
}
function isQuietCall(node, trace) {
  const call = callOf(node);
  return call !== void 0 && isQuiet(call.callee, trace);
}
function isQuiet(callee, trace) {
  const { file, depth } = trace;
  const endsIn = (helper) => {
    const [handler, names] = [bodyOf(helper.fn), new Set(parametersOf(helper.fn))];
    return !!handler && follow({ ...trace, file: helper.file, handler, names, depth: depth + 1 }) !== "handles";
  };
  const fn = file.resolve(callee);
  if (fn) return endsIn({ file, fn });
  const helpers = file.borrowed(callee);
  if (isLogger(callee, file.rules))
    return !helpers.some((it) => /capture\w*[( ]/i.test(it.fn.code));
  const givesNothing2 = ({ fn: fn2 }) => !/\breturn\b/.test(fn2.code) || doubtCallee(callee, trace);
  return helpers.length > 0 && helpers.every((it) => givesNothing2(it) && endsIn(it));
}
function acts(expression, trace) {
  let skipTo = 0;
  for (const node of within(trace.file, expression)) {
    if (node.index < skipTo) continue;
    if (THROW.test(node.kind) || node.code === "yield") return true;
    if (trace.file.rules.acts?.(node)) return true;
    if (node.kind === "new" && /Error|Exception/.test(node.parent?.code ?? "")) return true;
    const call = callOf(node);
    if (!call) continue;
    if (isQuietCall(node, trace) && !/capture\w*\(/i.test(node.code)) {
      skipTo = node.end;
    } else if (answers(call, trace.file.rules)) {
      if (tellsFailure(node.code) || mentionsError(withoutText(call.args), trace)) return true;
    } else if (!buildsValue(call, trace.file.rules)) {
      if (!trace.doubts || !isUnknownCall(node, trace)) return true;
      doubtCallee(call.callee, trace);
    }
  }
  return false;
}
function withoutText(args) {
  return args.map(({ code }) => code.replace(/(?<!f)('[^']*'|"[^"$#]*")/g, "")).join(" ");
}

// packages/proof/src/masking/catch-masks.ts
var CATCH_ALL = "This catch-all only ignores the error, logs it or falls back on a default, so the cause remains. If one kind of error is expected here, handle that kind and let the others through.";
function catchMasks(file, node, narrow) {
  if (!TRY.test(node.kind)) return [];
  return clausesOf(node).flatMap((clause) => judgeClause(file, node, clause, narrow));
}
function suppression({ file, node, call }, guarded) {
  const types = (call?.args ?? []).filter(({ kind }) => !kind.startsWith("Lambda"));
  const breadth = catchOf(file, types).caught;
  if (types.length === 0 || breadth === NARROW || failsAnyway(file, node)) return void 0;
  const named = types.map(({ code }) => code).join(", ");
  const message = `\`${call?.name ?? ""}(${named.slice(0, 80)})\` silently suppresses errors that nobody expects.`;
  return { node, kind: "catch", message, guarded, breadth };
}
function narrowAnswers(file) {
  return file.nodes.filter(({ kind }) => TRY.test(kind)).flatMap(clausesOf).filter(({ head, body }) => catchOf(file, head).caught === NARROW || passesOn(body)).flatMap(({ body }) => within(file, body).filter(({ kind }) => kind === "ReturnStatement")).map(answerKey);
}
function catchOf(file, head) {
  const named = head.flatMap(({ code }) => words(code));
  const { types, names } = file.rules.caught?.(head, file) ?? {
    types: named,
    names: named.slice(-1)
  };
  return { names, caught: types.length === 0 ? EVERYTHING : breadthOf(file.rules, types) };
}
function answerKey({ scope, code }) {
  return `${nameOf(scope)} ${code.slice(0, 300)}`;
}
function passesOn({ code }) {
  return /\b(raise|throw|next|reject|callback|report)\b|capture/i.test(code.slice(0, 5e3));
}
function judgeClause(file, statement, clause, narrow) {
  const { keyword, head, body } = clause;
  const guarded = child(statement, BLOCK);
  const found = { node: keyword, kind: "catch", guarded };
  if (keyword.kind === "finally") {
    const message2 = `Leaving \`${keyword.code}\` by return, break or continue discards the error in flight.`;
    const leaves = child(body, /^(Return|Break|Continue)Statement$/);
    return leaves ? [{ ...found, message: message2, breadth: EVERYTHING }] : [];
  }
  const { names, caught } = catchOf(file, head);
  if (!guarded || caught === NARROW || failsAnyway(file, statement)) return [];
  const isExpected2 = (breadth) => file.rules.isExpected?.(guarded, body, breadth) === true;
  if (isExpected2(caught)) return [];
  if (caught > PROGRAMMING_ERROR && swallows(file, body, names)) {
    return [{ ...found, message: CATCH_ALL, breadth: caught }];
  }
  const answer = child(body, /^ReturnStatement$/);
  if (caught > PROGRAMMING_ERROR && answer && narrow.has(answerKey(answer)) && !passesOn(body)) {
    const message2 = "This catch now gives every error the answer that was meant for one kind.";
    return [{ ...found, message: message2, breadth: caught }];
  }
  if (isExpected2(PROGRAMMING_ERROR) || !swallows(file, body, names, true)) return [];
  const message = "This catches a programming error and drops it, so the cause remains.";
  return [{ ...found, message, breadth: PROGRAMMING_ERROR }];
}

// packages/proof/src/masking/borrowed-names.ts
var OWN = /^(\$?this|self|Self|static|super|parent)$/;
var NAMES_ITS_IMPORTS = /\.([cm]?[jt]sx?|vue|svelte|py)$/;
var TYPE_DECLARATION = /\b(?:class|module|object|struct|mod|trait|package)\s+(?:\w+::)*(\w+)/g;
var RENAME = /([\w$]+)(?:\s+as\s+|\s*:\s+|:(?=[\w$]+\s*[,}]))([\w$]+)/g;
var INLINE_IMPORT = /^\(?(?:await )?(?:require|import)\(['"](?:[^'"]*\/)?([^'"/.]+)[^'"/]*['"]\)\)?(\..+)?$/;
var DEFAULT_IMPORT = /^(?:import|const|let|var)\s+([\w$]+)\s*(?:,|from\b|=.*\)(?:\.([\w$]+))?$)/;
function borrowedNames({
  path,
  text,
  route
}) {
  const [first = ""] = route;
  const isScript = /\.[cm]?[jt]sx?$/.test(path);
  const types = Array.from(text.matchAll(TYPE_DECLARATION), ([, name = ""]) => name);
  const places = path.replace(/\.\w+$/, "").split("/").slice(-2);
  const qualifiers = new Set([...words(first), ...types, ...places].map(plain));
  const stated = new Set(words(first));
  const renames = route.map(renamesIn);
  const isOpen = !NAMES_ITS_IMPORTS.test(path) || first.includes("*") || route.length === 0;
  const extensions = new Set(
    Array.from(text.matchAll(/\bfun [^(\n]{1,100}\.(\w+)\(/g), ([, name]) => name)
  );
  return (callee) => {
    const [name = "", qualifier] = callee.replace(INLINE_IMPORT, (_, file, member) => file + (member ?? ".default")).replace(/!$/, (mark) => isScript ? "" : mark).replace(/(\.new|\.INSTANCE)?(\(\))?\./g, ".").split(/[.\\]/).reverse();
    const fits = qualifier === void 0 ? isOpen || stated.has(name) : OWN.test(qualifier) || qualifiers.has(plain(qualifier)) || extensions.has(name);
    if (!fits) return void 0;
    const original = renames.reduce((known, renamed) => renamed.get(known) ?? known, name);
    return original === "default" ? defaultExport(text) : original;
  };
}
function renamesIn(statement) {
  const renames = new Map(
    Array.from(statement.matchAll(RENAME), ([, from = "", to = ""]) => [to, from])
  );
  const [, bound, member = "default"] = DEFAULT_IMPORT.exec(statement) ?? [];
  return bound === void 0 || !/['"]/.test(statement) ? renames : renames.set(bound, member);
}
function defaultExport(text) {
  const exported = /(?:export default|module\.exports *=)\s*(?:async\s+)?(?:function\b\s*([\w$]*)|([\w$]+)\s*(?:;|$))/m;
  const [, declared, named] = exported.exec(text) ?? [];
  return [declared, named].find(Boolean) ?? "default";
}
function plain(name) {
  return name.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
}

// packages/proof/src/masking/languages/go.ts
var ERROR_NAME = /^(err\w*|\w+Err)$/;
var goMasks = {
  errorTypes: [/^$/, /^(error|Error)$/],
  judge: judge4,
  catchWords: /\brecover\(/,
  heeded: fallibleCalls,
  acts: ({ kind, code }) => kind === "SendStatement" || ASSIGNMENT.test(kind) && /^[^=]*\berr\w*:?=(?!(.*,)?nil$)/.test(code),
  // An error is handed back through a named result of the function around the deferred one.
  outlives: (variable, { scope }) => (scope?.scope?.children ?? []).some(
    ({ kind, code }) => kind === "Parameters" && words(code).includes(variable)
  )
};
function judge4({ file, node, call, heeded }) {
  if (call && node.code === "recover()") return judgeRecover(file, node);
  if (node.kind === "IfStatement") return judgeCheck(file, node, heeded);
  const last = node.children.at(-1);
  const isBlank = ASSIGNMENT.test(node.kind) && node.children.at(-3)?.code === "_";
  const drops = isBlank && ERROR_NAME.test(last?.code ?? "") || (isBlank || node.kind === "ExprStatement") && heeded.has(callKey(last));
  const kind = `drop ${callOf(last)?.callee ?? ""}`;
  return drops ? { node, kind, message: "This discards an error." } : void 0;
}
function fallibleCalls(file) {
  return file.nodes.filter(keepsError).map(({ children }) => callKey(children.at(-1)));
}
function keepsError({ kind, children }) {
  const isCall = ASSIGNMENT.test(kind) && callOf(children.at(-1)) !== void 0;
  return isCall && ERROR_NAME.test(children.at(-3)?.code ?? "");
}
function callKey(call) {
  return `${nameOf(call?.scope)} ${callOf(call)?.callee ?? ""}`;
}
function judgeRecover(file, node) {
  const body = node.scope?.children.at(-1);
  const names = ASSIGNMENT.test(node.parent?.kind ?? "") ? words(node.parent?.code ?? "") : [];
  if (!body || !swallows(file, body, [...names, "recover"])) return void 0;
  const message = "This `recover()` only ignores or logs the panic, so the cause remains.";
  const guarded = node.scope?.scope?.children.at(-1);
  return { node, kind: "recover", message, guarded, guardsCaller: !guarded };
}
function judgeCheck(file, node, fallible) {
  const [condition, then] = branchesOf(node)[0] ?? [];
  const comparison = (condition?.code ?? "").replace(/^nil([!=]=)(\w+)$/, "$2$1nil");
  const [, name = "", operator] = /^(\w+)([!=]=)nil$/.exec(comparison) ?? [];
  if (!then) return void 0;
  if (!ERROR_NAME.test(name)) return doubtCheck(file, node, comparison, then, fallible);
  const body = operator === "!=" ? then : failurePath(file, node, then, name);
  if (!body || !swallows(file, body, [name])) return void 0;
  if (!fallible.has(originOf(file, then))) return void 0;
  const results = node.scope?.children.at(-2)?.code ?? "";
  const last = body.children.at(-1)?.code ?? "";
  const returnsError = /\berror\)?$/.test(results) && /^return\b/.test(last) && !/nil$/.test(last);
  const retries = ancestors(node).some(({ kind }) => kind === "ForStatement") && /\berr|Err/.test(node.scope?.children.at(-1)?.children.at(-1)?.code.slice(0, 200) ?? "");
  if (returnsError || retries || /,false$/.test(last)) return void 0;
  const message = "This error is only ignored, logged or replaced by a default.";
  return { node, kind: "unchecked", message };
}
function doubtCheck(file, node, test, then, fallible) {
  const name = /\b(\w+)!=nil\b/.exec(test.replace(/\b(?!err|\w+Err\b)\w+!=nil/g, ""))?.[1];
  if (!file.doubts || !name || !fallible.has(originOf(file, then))) return void 0;
  const isNarrow = words(test).filter((word) => word === name).length > 1;
  if (isNarrow || !(test.includes("&&") || swallows(file, then, [name]))) return void 0;
  file.doubts.unshift({ why: "checks the error together with something else", code: test });
  return { node, kind: "unchecked", message: "" };
}
function originOf({ nodes }, then) {
  const origin = nodes.slice(Math.max(0, then.index - 200), then.index).findLast(keepsError);
  return callKey(origin?.children.at(-1));
}
function failurePath(file, check, then, name) {
  const blocks = ancestors(check).filter(({ kind }) => BLOCK.test(kind));
  const later = file.nodes.slice(check.end, Math.min(check.end + 500, check.scope?.end ?? 0)).filter(({ parent }) => parent && blocks.includes(parent));
  const otherwise = branchesOf(check)[1]?.[1];
  if (!otherwise && then.children.at(-1)?.kind === "ReturnStatement") {
    return { ...then, children: later };
  }
  const isResult = words(check.scope?.children.at(-2)?.code ?? "").includes(name);
  const next = later.find(
    ({ code }) => words(code).includes(name) || isResult && code === "return"
  );
  const isLost = !next || keepsError(next) && !words(next.children.at(-1)?.code ?? "").includes(name);
  return isLost ? otherwise ?? { ...then, children: [] } : void 0;
}

// packages/proof/src/masking/handler-masks.ts
function droppedFailure({ file, node, call }) {
  if (!call || isSeenElsewhere(file, node, call.callee)) return void 0;
  const message = `The handler given to \`${call.name}\` only ignores the failure, logs it or gives a default.`;
  const at = node.children.at(-1) ?? node;
  return { node: at, kind: "catch", message, guarded: node.children[0], breadth: EVERYTHING };
}
function quietHandler(site, handler) {
  const { file, node } = site;
  const isQuiet2 = handler?.code === "resolve" || callbackSwallows(file, handler, true) || losesErrorAsValue(file, node, handler);
  return isQuiet2 ? droppedFailure(site) : void 0;
}
function deafHandler(site, name, handler) {
  const { file, node, call } = site;
  if (!callbackSwallows(file, handler, call !== void 0)) return void 0;
  const at = (call && node.children.at(-1)) ?? node;
  return { node: at, kind: name, message: `This \`${name}\` handler does nothing, or only logs.` };
}
function deafHook(site, hook) {
  const { children } = site.node;
  const target = children[0]?.code.slice(-100) ?? "";
  return hook.test(target) ? deafHandler(site, target, children.at(-1)) : void 0;
}
function usualAnswer({ file, node }, handler = node) {
  const body = bodyOf(handler);
  const errors = parametersOf(handler).filter((name) => !/^_?(req|res|next|call$)/.test(name));
  if (!body || !swallows(file, body, errors)) return void 0;
  const message = "This error handler answers every error as if nothing had gone wrong.";
  return { node, kind: "error handler", message };
}
function unreadFailures({ file, node, call }) {
  const statement = statementOf(node);
  if (!call || !statement || statement.kind === "ReturnStatement") return void 0;
  const scope = node.scope ?? statement.parent ?? statement;
  const rest = within(file, scope).filter(({ index }) => index >= node.end);
  if (rest.some(({ code }) => /^(reason|.rejected.|raise|throw)$/.test(code))) return void 0;
  const isAwaited = /^(await |void )?[\w.]+\(/.test(statement.code) && !statement.code.includes(".then(");
  const readsSuccesses = rest.some(({ code }) => /^(.fulfilled.|not isinstance\(.*)$/.test(code));
  const message = `The failures that \`${call.name}\` collects are never read.`;
  return isAwaited || readsSuccesses ? { node, kind: call.name, message } : void 0;
}
function losesErrorAsValue(file, call, callback) {
  const fn = file.resolve(callback);
  const [name] = fn ? parametersOf(fn) : [];
  if (!name || fn?.children.at(-1)?.code.replace(/^\{return |;?\}$/g, "") !== name) return false;
  const following = file.nodes.slice(call.end, call.end + 200);
  return !following.some(({ code }) => /^(instanceof|throw|isError|message)$/.test(code));
}
function isSeenElsewhere(file, call, callee) {
  const statement = statementOf(call);
  if (!statement) return false;
  const queue = callee.replace(/\.catch$/, "");
  if (statement.code.startsWith(`${queue}=${call.code}.then(`)) return true;
  const promise = /^([\w$]+)\.catch$/.exec(callee)?.[1];
  const later = file.nodes.slice(call.end, Math.min(call.end + 500, call.scope?.end ?? Infinity));
  const uses = [`await ${promise ?? ""}`, `return ${promise ?? ""};`];
  const isAwaited = promise !== void 0 && later.some(({ code }) => uses.includes(code));
  return isAwaited && statement.code.startsWith(callee) || failsAnyway(file, call);
}

// packages/proof/src/masking/languages/java.ts
var ERROR_PARAMETER = /^(e|ex|err|error|exception|t|throwable|ignored|_)$/;
var HANDLES_ALL = /^@ExceptionHandler\((value=)?[[{]?(Runtime)?(Exception|Throwable)\b/;
var CATCHING_MARK = /fallback|recover|swallow|quiet|silent|(ignore|suppress|catch)(Error|Exception)/i;
var INSTALLER = /^set(Default)?UncaughtExceptionHandler$|^setErrorHandler$/;
var javaMasks = {
  errorTypes: [
    /^((Kotlin)?NullPointer|(Class|Type)Cast|(Array|String)?IndexOutOfBounds|UninitializedPropertyAccess)Exception$/,
    /^(RuntimeException|Error)$/,
    /^Exception$/,
    /^Throwable$/
  ],
  judge: judge5,
  catchWords: /\bcatch\b/,
  valueBuilders: /^Collections\.singleton|\.builder$|\.builder\(\)\.build$/,
  outlives: isField,
  applies({ kind, code, parent }) {
    const mayCatch2 = /annotation$/i.test(kind) && CATCHING_MARK.test(code);
    const callee = mayCatch2 ? /^@([\w.]+)/.exec(code)?.[1] : void 0;
    return callee === void 0 ? void 0 : { callee, guarded: parent?.parent };
  }
};
function judge5(site) {
  const { node, call } = site;
  if (!call) return FUNCTION.test(node.kind) && handlesAll(node) ? usualAnswer(site) : void 0;
  const { name, callee, args } = call;
  const [first] = args;
  if (/^(exceptionally|onErrorResume)$/.test(name)) return quietHandler(site, first);
  if (INSTALLER.test(name)) return deafHandler(site, name, first);
  const drops = /^handle(Async)?$/.test(name) && leavesErrorUnread(first) || // Reactor's take the type of error first, where they are narrow.
  name === "onErrorReturn" && args.length === 1 || name === "onErrorComplete" && args.length === 0 || /^getOr(Else|Null)$/.test(name) && /^Try\.of\w*\(/.test(callee);
  return drops ? droppedFailure(site) : void 0;
}
function handlesAll(method) {
  const marks = child(method, /^Modifiers$/)?.children.map(({ code }) => code) ?? [];
  return marks.some((it) => HANDLES_ALL.test(it)) && !marks.some((it) => it.startsWith("@ResponseStatus"));
}
function leavesErrorUnread(lambda) {
  const [, error = "", ...others] = lambda ? parametersOf(lambda) : [];
  const isRead = words(lambda?.children.at(-1)?.code ?? "").includes(error);
  return others.length === 0 && ERROR_PARAMETER.test(error) && !isRead;
}
function isField(variable, { scope }, file) {
  const nodes = scope ? within(file, scope) : [];
  return !nodes.some(({ kind, code }) => kind === "Definition" && code === variable);
}

// packages/proof/src/masking/languages/error-first.ts
var ERROR_NAME2 = /^(e|err|error)$/;
function heededCallbacks(file) {
  return file.nodes.flatMap((node) => checkAt(file, node) ?? []).flatMap(({ key, isDropped }) => isDropped ? [] : key);
}
function errorFirstMask({ file, node, heeded }) {
  const check = checkAt(file, node);
  const message = "This callback now only ignores or logs the error that it is given.";
  return check?.isDropped && heeded.has(check.key) ? { node, kind: "unchecked", message } : void 0;
}
function checkAt(file, node) {
  const callback = node.scope;
  if (node.kind !== "IfStatement" || !callback || node.parent?.parent !== callback)
    return void 0;
  const [name = ""] = parametersOf(callback);
  const [condition, body] = branchesOf(node)[0] ?? [];
  if (!ERROR_NAME2.test(name) || !condition || !body || unwrap(condition).code !== name)
    return void 0;
  const receiver = callOf(callback.parent?.parent)?.callee ?? nameOf(callback);
  return { key: `${nameOf(callback.scope)} ${receiver}`, isDropped: swallows(file, body, [name]) };
}

// packages/proof/src/masking/languages/javascript.ts
var ERROR_MIDDLEWARE = /^_?(e|err|error) _?req\w* _?res\w* _?next$/;
var INSTALLER2 = /^(setUncaughtExceptionCaptureCallback|setErrorHandler)$/;
var LISTENER = /^(on|once|addListener|prepend(Once)?Listener|addEventListener)$/;
var ERROR_EVENT = /^.(error|uncaughtException|unhandledRejection).$/i;
var PROCESS_EVENT = /^.(uncaughtException|unhandledRejection).$/;
var HOOK2 = /^((window|self|globalThis)\.)?on(error|unhandledrejection)$|\.config\.errorHandler$/;
var VALIDITY_TEST = /^(await )?(JSON\.parse|decodeURI(Component)?|atob|BigInt|new (URL|RegExp)|(fs\.)?(promises\.)?(access|stat)(Sync)?)\([\w$,]+\);?$/;
var THROWS_TYPE_ERROR = /new URL\(|\bfetch\(/;
var javascriptMasks = {
  errorTypes: [/^(TypeError|ReferenceError)$/, /^(Error|Object)$/],
  judge: judge6,
  catchWords: /\bcatch\b/,
  heeded: heededCallbacks,
  caught: (head) => ({ types: [], names: head.flatMap(({ code }) => words(code)) }),
  applies({ kind, code, parent }) {
    const callee = kind === "Decorator" ? /^@([\w$.]+)/.exec(code)?.[1] : void 0;
    return callee === void 0 ? void 0 : { callee, guarded: parent };
  },
  isExpected: (guarded, handler, breadth) => breadth === PROGRAMMING_ERROR ? THROWS_TYPE_ERROR.test(guarded.code.slice(0, 200)) : isPredicate(guarded, handler)
};
function judge6(site) {
  const { node, call } = site;
  if (!call) return judgeOther(site);
  const { name, args } = call;
  const [first, second] = args;
  if (/^(catch|catchError|otherwise)$/.test(name)) return quietHandler(site, first);
  if (name === "then") return quietHandler(site, second);
  if (name === "allSettled") return unreadFailures(site);
  if (INSTALLER2.test(name)) return deafHandler(site, name, first);
  if (first && LISTENER.test(name) && ERROR_EVENT.test(first.code)) {
    return deafHandler(site, first.code.slice(1, -1), second);
  }
  if (name === "removeAllListeners" && PROCESS_EVENT.test(first?.code ?? "")) {
    return { node, kind: name, message: "This removes Sentry's own listener too." };
  }
  return void 0;
}
function judgeOther(site) {
  const { kind } = site.node;
  if (ASSIGNMENT.test(kind)) return deafHook(site, HOOK2);
  if (!FUNCTION.test(kind)) return errorFirstMask(site);
  return ERROR_MIDDLEWARE.test(parametersOf(site.node).join(" ")) ? usualAnswer(site) : void 0;
}
function isPredicate(guarded, handler) {
  const [call, ...rest] = guarded.children.map(({ code }) => code);
  return VALIDITY_TEST.test(call ?? "") && /^(return true;?)?$/.test(rest.join("")) && /^\{return false;?\}$/.test(handler.code);
}

// packages/proof/src/masking/languages/kotlin.ts
var CATCHES2 = /^(suspendR|r)un(Suspend)?Catching$/;
var KEEPS_FAILURE = /^(onSuccess|map|mapCatching)$/;
var WANTS_NO_VALUE = /^(launch|forEach\w*|onEach|repeat|thread|apply|also|collect|execute|post)$/;
var kotlinMasks = {
  ...javaMasks,
  judge: judge7,
  catchWords: /\bcatch\b|Catching\b/,
  caught: ([name, type]) => ({ types: words(type?.code ?? ""), names: [name?.code ?? ""] }),
  blocksHaveValues: true,
  implicitNames: ["it"],
  // It lets only a cancellation through.
  loggers: /\bensureActive$/,
  valueBuilders: /^(\w+Of(NotNull)?|Result\.success)$|\.(orEmpty|stackTraceToString|toBigDecimal)$/,
  // A class is called like any function.
  answers: ({ name }) => /^([A-Z]\w*|emit|respond(Text)?)$/.test(name),
  sentry: {
    switchesOff: (option, value) => /^isenable(d|uncaught\w+)$/.test(option) && value === "false"
  }
};
function judge7(site) {
  const { file, node, call } = site;
  const last = call?.args.at(-1);
  if (!call || !last) return javaMasks.judge(site);
  if (CATCHES2.test(call.name) || call.callee === "Either.catch") {
    const guarded = FUNCTION.test(last.kind) ? bodyOf(last) : last.parent;
    const suspect = { node: last, kind: "catch", message: CATCH_ALL, guarded, breadth: EVERYTHING };
    return dropsFailure(file, node) ? suspect : void 0;
  }
  if (call.name === "catch") return quietHandler(site, last);
  if (call.name === "CoroutineExceptionHandler") return deafHandler(site, call.name, last);
  if (/^exception<(Throwable|Exception)>/.test(node.code)) return usualAnswer(site, last);
  return javaMasks.judge(site);
}
function dropsFailure(file, result, depth = 0) {
  const { parent } = result;
  if (!parent || depth > 20) return false;
  if (parent.kind === "ExpressionStatement") return isUnused(parent) && !failsAnyway(file, parent);
  if (parent.kind === "VariableDeclaration" && result.scope) {
    const name = child(parent, /^Definition$/)?.code;
    return within(file, result.scope).filter(
      ({ kind, code, index }) => index >= result.end && kind === "VariableName" && code === name
    ).every((use) => dropsFailure(file, use, depth + 1));
  }
  const step = parent.kind === "MemberExpression" ? parent.parent : void 0;
  const call = callOf(step);
  if (!step || !call) return false;
  if (KEEPS_FAILURE.test(call.name)) return dropsFailure(file, step, depth + 1);
  if (/^getOr(Null|Default)$/.test(call.name)) return !failsAnyway(file, step);
  const named = call.args.find(({ code }) => code.startsWith("onFailure="));
  const isQuiet2 = callbackSwallows(file, named?.children.at(-1) ?? call.args.at(-1), true);
  if (/^(onFailure|also)$/.test(call.name)) return isQuiet2 && dropsFailure(file, step, depth + 1);
  return isQuiet2 && /^(getOrElse|recover|fold)$/.test(call.name) && !failsAnyway(file, step);
}
function isUnused(statement) {
  const block = statement.parent;
  const owner = block?.parent;
  if (!block || !owner) return true;
  if (block.children.at(-1) !== statement || /^(For|While|Do|Finally)/.test(owner.kind))
    return true;
  if (owner.kind === "LambdaExpression")
    return WANTS_NO_VALUE.test(callOf(owner.parent?.parent)?.name ?? "");
  if (FUNCTION.test(owner.kind)) return block.code.startsWith("{");
  const whole = /Clause$|^WhenEntry$/.test(owner.kind) ? owner.parent : owner;
  return whole?.parent?.kind === "Block" && isUnused(whole);
}

// packages/proof/src/masking/languages/php.ts
var phpMasks = {
  errorTypes: [
    /^(TypeError|ArgumentCountError)$/,
    /^(Exception|Error|ErrorException)$/,
    /^Throwable$/
  ],
  judge: judge8,
  catchWords: /\bcatch\b/,
  caught(head) {
    const named = head.flatMap(({ code }) => words(code.replace(/\w+(\\\w+)+/g, "Namespaced")));
    return { types: named, names: named.slice(-1) };
  },
  answers: ({ callee }) => /^(\$this\.json|view|back|redirect(\(\)\.back)?)$/.test(callee),
  acts: ({ code }) => code === "exit" || code === "die"
};
function judge8(site) {
  const { node, call } = site;
  if (node.kind === "UnaryExpression" && node.code.startsWith("@")) {
    return { node, kind: "@", message: "The @ operator silences the error.", guarded: node };
  }
  if (!call) return void 0;
  const { name, callee, args } = call;
  const [first, second, third] = args;
  const last = args.at(-1)?.code ?? "";
  if (name === "catch" || name === "otherwise") return quietHandler(site, first);
  if (name === "then") return quietHandler(site, second);
  if (/^set_(exception|error)_handler$/.test(name)) return deafHandler(site, name, first);
  if (name === "rescue" && (third?.code === "false" || last === "report:false")) {
    return droppedFailure(site);
  }
  const isOff = /^(0|false|null)$|[~^]E_(WARNING|ERROR|NOTICE)/i.test(last);
  if (isOff && (callee === "error_reporting" || /^ini_set\(.error_reporting/.test(node.code))) {
    return { node, kind: "error_reporting", message: "This turns error reporting off." };
  }
  return void 0;
}

// packages/proof/src/masking/languages/python.ts
var HANDLES_ALL2 = /^@[\w.]*(errorhandler|exception_handler)\(Exception\b/;
var HOOK3 = /\b(except|unraisable)hook$/;
var CONVERSION = /^:(return |\w+=)(int|float|Decimal|iter)\(\w+\)$/;
var pythonMasks = {
  errorTypes: [
    /^(AttributeError|TypeError|NameError|UnboundLocalError)$/,
    /^(Exception|ExceptionGroup)$/,
    /^BaseException(Group)?$/
  ],
  badInput: /^(ValueError|JSONDecodeError|InvalidOperation)$/,
  judge: judge9,
  catchWords: /\b(except|suppress)\b/,
  caught(head, file) {
    const types = head.flatMap(({ code }) => typesIn(code, file));
    return { types, names: types.slice(-1) };
  },
  isExpected: (guarded, _, breadth) => breadth === PROGRAMMING_ERROR && CONVERSION.test(guarded.code),
  // A class is called like any function.
  answers: ({ name }) => /^[A-Z]\w*$/.test(name),
  yields: ({ code, scope }) => code === "yield" && /^@[\w.]*contextmanager/.test(scope?.parent?.code ?? ""),
  applies({ kind, code, parent }) {
    const callee = kind === "Decorator" ? /^@([\w.]+)/.exec(code)?.[1] : void 0;
    return callee === void 0 ? void 0 : { callee, guarded: parent };
  }
};
function judge9(site) {
  const { file, node, call } = site;
  const { kind, code, parent } = node;
  if (call && parent?.kind === "WithStatement" && isSuppress(call.name, file)) {
    return suppression(site, child(parent, BLOCK));
  }
  if (call?.name === "set_exception_handler") return deafHandler(site, call.name, call.args[0]);
  if (call?.name === "gather" && code.endsWith("return_exceptions=True)"))
    return unreadFailures(site);
  if (ASSIGNMENT.test(kind)) return deafHook(site, HOOK3);
  if (kind !== "FunctionDefinition")
    return call?.name === "suppress" ? suppression(site, void 0) : void 0;
  const decorators = parent?.kind === "DecoratedStatement" ? parent.children : [];
  if (decorators.some((each) => HANDLES_ALL2.test(each.code))) return usualAnswer(site);
  return /^__a?exit__$/.test(nameOf(node)) ? judgeExit(site) : void 0;
}
function isSuppress(name, { text }) {
  const aliases = Array.from(text.matchAll(/\bsuppress +as +(\w+)/g), ([, alias]) => alias);
  return name === "suppress" || aliases.includes(name);
}
function judgeExit({ file, node }) {
  const body = node.children.at(-1);
  if (!body?.children.some(({ code }) => code === "return True")) return void 0;
  const asksType = body.children.some(({ kind }) => kind === "IfStatement");
  if (asksType && !swallows(file, body, parametersOf(node).slice(1))) return void 0;
  if (/capture_|raise|return False/.test(body.code)) return void 0;
  return { node, kind: "exit", message: "Returning True from `__exit__` hides every error." };
}
function typesIn(head, { text }) {
  if (!/^[A-Z_]+$/.test(head)) return words(head);
  return words(new RegExp(`\\b${head} *= *(\\([^)]*\\)|\\w+)`).exec(text)?.[1] ?? head);
}

// packages/proof/src/masking/languages/ruby.ts
var CONVERSION2 = /^(return |\w+=)?(Integer|Float|BigDecimal|(Date|Time|DateTime|JSON)\.parse)\([\w@:[\]]+\)$/;
var LOOKS_UP_CONSTANT = /\b(const_get|constantize)\b/;
var SUCCESS2 = /^:?(2\d\d|30[23]|ok|no_content|created|accepted|found|see_other)$/;
var rubyMasks = {
  errorTypes: [/^(NoMethodError|NameError|TypeError)$/, /^StandardError$/, /^(Exception|Object)$/],
  badInput: /^(ArgumentError|JSON::ParserError|Date::Error|URI::InvalidURIError)$/,
  judge: judge10,
  catchWords: /\b(rescue|suppress)\b/,
  caught(head, file) {
    const types = head.filter(({ kind }) => kind !== "Definition").flatMap((it) => typesIn2(it, file));
    const names = head.filter(({ kind }) => kind === "Definition").map(({ code }) => code);
    return { types: types.length > 0 ? types : ["StandardError"], names };
  },
  isExpected,
  blocksHaveValues: true,
  // `words` reads `$!` as `$`.
  implicitNames: ["$!", "$", "it", "_1"],
  loggers: /^(Kernel\.)?(puts|pp?)$/,
  valueBuilders: /\.(new|zero|current|freeze|class|name|(full_)?message|backtrace|inspect|to_[sifah]|join|first|each)$|_(path|url)$|^(Rails\.env|Hash|BigDecimal)\b|\?$/,
  answers: answers2,
  acts: ({ kind, code }) => kind === "RetryStatement" || kind === "super" || /^(alert:|flash(\.now)?\[:(alert|error|danger)\])/.test(code),
  outlives: (variable, { code }) => code.includes(`@${variable}`),
  yields: ({ kind }) => kind === "yield",
  applies(node) {
    const { callee = "", args = [] } = callOf(node) ?? {};
    const method = callee.startsWith("around_") ? /^:(\w+)$/.exec(args[0]?.code ?? "")?.[1] : void 0;
    return method === void 0 ? void 0 : { callee: method, guarded: void 0 };
  },
  sentry: {
    captures: /^Rails\.error\.(report|record|handle)$/,
    filters: /^(excludedexceptions|shouldcapture|skippablejobadapters)$/,
    switchesOff: (option, value) => option === "reportrescuedexceptions" && value === "false" || option === "enabledenvironments" && /^(%w|\[)/.test(value) && !/prod|ENV/.test(value)
  }
};
function isExpected({ code }, handler, breadth) {
  const named = (handler.parent?.children ?? []).map((part) => part.code);
  if (breadth !== PROGRAMMING_ERROR || named.includes("NoMethodError")) return false;
  return named.includes("NameError") ? LOOKS_UP_CONSTANT.test(code) : CONVERSION2.test(code);
}
function judge10(site) {
  const { node, call } = site;
  if (call?.name === "suppress") return suppression(site, bodyOf(call.args.at(-1)));
  if (call?.callee === "rescue_from" || call?.callee === "discard_on")
    return judgeHandler(site, call);
  if (node.kind === "AssignmentExpression" && node.code.endsWith(".report_on_exception=false")) {
    return { node, kind: "report_on_exception", message: "This hides a thread's error." };
  }
  const isInNil = () => ancestors(node).some(({ code }) => code.startsWith("class NilClass"));
  if (node.kind === "FunctionDeclaration" && nameOf(node) === "method_missing" && isInNil()) {
    return {
      node,
      kind: "method_missing",
      message: "This hides every call on nil, so the cause remains."
    };
  }
  return void 0;
}
function judgeHandler(site, { callee, args }) {
  const { file, node } = site;
  const types = args.filter(({ kind }) => /^(TypeName|String|splat_argument)$/.test(kind));
  const breadth = catchOf(file, types).caught;
  if (types.length === 0 || breadth === NARROW || args.some(({ code }) => code === "report:true"))
    return void 0;
  const given = args.find(({ code }) => code.startsWith("with:"))?.children.at(-1);
  const handler = given ?? args.find(({ kind }) => kind === "LambdaExpression");
  if (callee === "discard_on") {
    const message = "This discards the job for errors that nobody expects, so the cause remains.";
    const isQuiet2 = !handler || callbackSwallows(file, handler, true);
    return isQuiet2 ? { node, kind: callee, message, breadth } : void 0;
  }
  const fn = file.resolve(handler);
  const suspect = fn && usualAnswer(site, fn);
  return suspect && { ...suspect, breadth };
}
function typesIn2({ code }, { text }) {
  const list = /^\*([A-Z_]+)$/.exec(code)?.[1];
  const given = list && new RegExp(`\\b${list} *= *\\[([^\\]]*)`).exec(text)?.[1];
  return (given ?? code).split(",").map((type) => type.trim().replace(/^::|['"]/g, ""));
}
function answers2({ callee, args }) {
  if (callee === "head") return SUCCESS2.test(args[0]?.code ?? "");
  const status = args.find(({ code }) => code.startsWith("status:"))?.children.at(-1);
  return /^(render|redirect_to|redirect_back)$/.test(callee) && SUCCESS2.test(status?.code ?? "200");
}

// packages/proof/src/masking/languages/rust.ts
var CAUGHT_PANIC = "The code still panics, and Sentry still reports a panic that is caught. Check for the bad case, or return an error, where the panic starts.";
var RESUMES = /^(resume_unwind|abort)$/;
var SPAWNS = /(^|\.)spawn(_blocking)?$/;
var ENDS_FAILURE = /^(ok|is_ok|unwrap_or(_default)?)$/;
var TEST_ATTRIBUTE2 = /^#\[(cfg\((all\()?test\b|(\w+::)*\w*test\b)/;
var BEST_EFFORT = /^((try_)?(send|init)\w*|write\w*!?|flush|close|shutdown|kill|wait|join|remove_\w+|set(_\w+)?)$/;
var rustMasks = {
  errorTypes: [],
  judge: (site) => {
    const suspect = judge11(site);
    return suspect && !isInTest(site.node) ? suspect : void 0;
  },
  catchWords: /\bcatch_unwind\b/,
  heeded: ({ nodes }) => nodes.filter((node) => callOf(node) && isInsistedOn(node)).map(keyOf2),
  blocksHaveValues: true,
  loggers: /(^|\.)(e?print(ln)?|dbg|trace|debug|info|warn|error|log|event)!$/,
  valueBuilders: /^(format!|Some|drop)$|\.(to_string|location|payload|downcast_ref)$/,
  sentry: { captures: /(^|\.)capture_anyhow$/ }
};
function judge11(site) {
  const { file, node, call, heeded } = site;
  if (!call) return void 0;
  if (call.name === "catch_unwind")
    return mayCatch(file, node) ? void 0 : caughtPanic(node, call);
  if (SPAWNS.test(call.callee) && dropsPanicOfTask(file, node)) return caughtPanic(node, call);
  if (/(^|panic\.)set_hook$/.test(call.callee)) {
    const [boxed] = callOf(call.args[0])?.args ?? [];
    const message = "This keeps some panics from Sentry's hook.";
    const handOver = boxed && handOverIn(file, boxed);
    if (!handOver) return deafHandler(site, "set_hook", boxed);
    return isConditional2(file, boxed, handOver) ? { node, kind: "set_hook", message } : void 0;
  }
  if (call.name === "take_hook" && isDiscarded(node)) {
    return { node, kind: call.name, message: "This removes Sentry's panic hook." };
  }
  if (call.callee === "sentry.init" && isDiscarded(node)) {
    return {
      node,
      kind: "guard",
      message: "Sentry stops once this guard is dropped, which is at once."
    };
  }
  if (call.name === "bind_client" && call.args[0]?.code === "None") {
    return { node, kind: call.name, message: "With no client, Sentry gets nothing." };
  }
  const drops = heeded.has(keyOf2(node)) && !BEST_EFFORT.test(call.name) && isDiscarded(node);
  return drops ? { node, kind: `drop ${call.name}`, message: "This discards an error." } : void 0;
}
function caughtPanic(node, { args }) {
  const guarded = args.length > 0 ? node.children.at(-1) : node.children[0];
  return { node, kind: "catch", message: CAUGHT_PANIC, guarded, breadth: EVERYTHING };
}
function mayCatch(file, call) {
  const { scope } = call;
  if (!scope) return false;
  const later = within(file, scope).filter(({ index }) => index >= call.end);
  return !!child(scope, /^extern$/) || later.some((it) => RESUMES.test(callOf(it)?.name ?? ""));
}
function handOverIn(file, hook) {
  const bound = Array.from(
    file.text.matchAll(/\blet (\w+) = [\w:]*take_hook\(/g),
    ([, name]) => name
  );
  return within(file, hook).find((node) => bound.includes(callOf(node)?.callee ?? ""));
}
function isConditional2(file, hook, handOver) {
  const inside = within(file, hook);
  const mayLeave = inside.some(({ kind, index }) => kind === "return" && index < handOver.index);
  return mayLeave || ancestors(handOver).some(({ kind }) => /^(IfExpression|MatchArm)$/.test(kind));
}
function dropsPanicOfTask(file, spawn) {
  const joinOf = (handle) => handle.parent?.kind === "AwaitExpression" ? handle.parent : stepAfter(handle, /^join$/);
  const atOnce = joinOf(spawn);
  if (atOnce) return isDiscarded(atOnce) || getsDefault(file, atOnce);
  const name = spawn.parent?.kind === "LetDeclaration" ? child(spawn.parent, /^BoundIdentifier$/)?.code : void 0;
  return (spawn.scope ? within(file, spawn.scope) : []).flatMap((use) => use.code === name ? joinOf(use) ?? [] : []).some((joined) => !isDiscarded(joined) && getsDefault(file, joined));
}
function getsDefault(file, result) {
  const arms = result.parent?.kind === "MatchExpression" ? result.parent.children.at(-1) : void 0;
  const arm = arms?.children.find(({ code }) => /^(Err\(|_=>)/.test(code));
  const body = arm?.children.at(-1);
  if (!arm || !body) return stepAfter(result, ENDS_FAILURE) !== void 0;
  return swallows(file, body, words(arm.children[0]?.code ?? "").slice(1));
}
function stepAfter(value, name) {
  const step = value.parent?.kind === "FieldExpression" ? value.parent.parent : void 0;
  return name.test(callOf(step)?.name ?? "") ? step : void 0;
}
function awaited(call) {
  return call.parent?.kind === "AwaitExpression" ? call.parent : call;
}
function isInsistedOn(call) {
  const value = awaited(call);
  return value.parent?.kind === "TryExpression" || !!stepAfter(value, /^(unwrap|expect)$/);
}
function isDiscarded(call) {
  const ok = stepAfter(awaited(call), /^ok$/);
  const { kind = "", code = "" } = (ok ?? awaited(call)).parent ?? {};
  if (/^(LetDeclaration|AssignmentExpression)$/.test(kind)) return /^(let )?_[=:]/.test(code);
  const isBare = ok !== void 0 || /(take_hook|init)$/.test(callOf(call)?.name ?? "");
  return isBare && kind === "ExpressionStatement" && code.endsWith(";");
}
function keyOf2(call) {
  let owner = call.scope;
  while (owner?.kind === "ClosureExpression") owner = owner.scope;
  return `${nameOf(owner)} ${callOf(call)?.callee ?? ""}`;
}
function isInTest(node) {
  for (let up = node.parent; up; up = up.parent) {
    const marks = up.kind === "AttributeItem" ? up.children : [];
    if (marks.some(({ code }) => TEST_ATTRIBUTE2.test(code))) return true;
  }
  return false;
}

// packages/proof/src/masking/languages/languages.ts
var MASK_RULES = {
  go: goMasks,
  java: javaMasks,
  js: javascriptMasks,
  kotlin: kotlinMasks,
  php: phpMasks,
  python: pythonMasks,
  ruby: rubyMasks,
  rust: rustMasks
};

// packages/proof/src/masking/read-version.ts
function versionReader() {
  const parsed = /* @__PURE__ */ new Map();
  const fileOf = ({ path, text }) => {
    if (!parsed.has(path)) parsed.set(path, open(path, text));
    return parsed.get(path);
  };
  const namesIn2 = memoize(borrowedNames);
  const aliasesOf = memoize(aliasesIn);
  return (path, content, imported) => {
    const meanings = (callee) => meaningsOf(callee, aliasesOf(content ?? ""));
    const having = memoize((words2) => imported.filter(({ text: text2 }) => words2.test(text2)));
    const borrowedAs = (callee, words2) => (words2 ? having(words2) : imported).flatMap((other) => {
      const name = namesIn2(other)(callee);
      const mayHold = name !== void 0 && (name === "default" || other.text.includes(name));
      if (!mayHold) return [];
      const declared = helperIn(fileOf(other), name);
      return declared.length > 0 ? declared : helperIn(fileOf(other), originalName(name, aliasesOf(other.text)));
    });
    const borrowed = (callee, words2) => meanings(callee).flatMap((meant) => borrowedAs(meant, words2));
    const file = open(path, content, borrowed);
    const text = file?.text ?? normalizedSource(content);
    const ownName = borrowedNames({ path, text, route: [] });
    const helpers = (callee, words2) => {
      const own = meanings(callee).flatMap((meant) => helperIn(file, ownName(meant)));
      return own.length > 0 ? own : borrowed(callee, words2);
    };
    const breaks = Array.from(text.matchAll(/\n/g), ({ index }) => index);
    const locate = (offset) => ({ path, line: countBelow(breaks, offset) + 1 });
    return { path, text, file, locate, helpers };
  };
}
function open(path, content, borrowed = () => []) {
  const source = parse(path, content);
  return source && { ...source, rules: MASK_RULES[source.language], resolve: resolver(source), borrowed };
}
function helperIn(file, name) {
  const fn = file?.resolve(name);
  return file && fn ? [{ file, fn }] : [];
}
function countBelow(sorted, limit) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if ((sorted[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

// packages/proof/src/masking/read-patch.ts
function readPatch(changes, imported = /* @__PURE__ */ new Map()) {
  const read = versionReader();
  const changed = changes.map(({ path, after: after2 }) => ({ path, text: after2 ?? "", route: [] }));
  const usableIn = (path) => {
    const reached = imported.get(path) ?? [];
    const known = /* @__PURE__ */ new Set([path, ...reached.map((other) => other.path)]);
    return [...reached, ...changed.filter((other) => !known.has(other.path))];
  };
  const before = changes.map(({ path, before: before2 }) => read(path, before2, usableIn(path)));
  const after = changes.map(({ path, after: after2 }) => read(path, after2, usableIn(path)));
  const oldFiles = before.flatMap(({ file }) => file ?? []);
  const newFiles = after.flatMap(({ file }) => file ?? []);
  const heeded = new Set(oldFiles.flatMap((file) => file.rules.heeded?.(file) ?? []));
  const narrow = new Set(oldFiles.flatMap(narrowAnswers));
  return {
    before,
    after,
    touched: touchedCallees(oldFiles, newFiles),
    suspectsAt: (file, node) => catchMasks(file, node, narrow).concat(
      file.rules.judge({ file, node, call: callOf(node), heeded }) ?? []
    )
  };
}

// packages/proof/src/masking/review-source.ts
var DOCUMENTATION = /\.(md|markdown|rst|adoc)$|(^|\/)(README|CHANGELOG|CHANGES|NOTES|LICENSE|TODO)(\.txt)?$|^docs?\/.*\.txt$|(^|\/)\.(gitignore|editorconfig)$/i;
var MOST_UNJUDGED = 30;
async function reviewSource(project, product) {
  const code = product.filter(({ path }) => !DOCUMENTATION.test(path));
  if (code.every((change) => changesCode(change) === false)) {
    throw new Rejection("The patch changes no product code.");
  }
  const patch = readPatch(code, await importedFiles(project, code));
  const masks = findMasks(patch);
  if (masks.length > 0) {
    throw new Rejection(
      "The patch masks the error instead of curing its cause.",
      masks.map(describe)
    );
  }
  const unjudged = [...new Set(findUnjudged(patch).map(describe))];
  const others = unjudged.splice(MOST_UNJUDGED);
  return others.length > 0 ? [...unjudged, `And ${others.length} more places.`] : unjudged;
}
function describe({ path, line, message }) {
  return `${path}:${line}: ${message}`;
}

// packages/proof/src/evidence/prove-patch.ts
async function provePatch(tools, request) {
  const { executor, environment, project } = tools;
  const { patch, under, crashes, allowed = [] } = request;
  const inBase = (file) => project.files.includes(file);
  const variantsOf = (id) => request.variants?.get(id) ?? [];
  const events = [...crashes].flatMap(([id, event]) => [
    event,
    ...variantsOf(id).map((one) => one.event)
  ]);
  const frames = events.flatMap(({ exceptions }) => exceptions.flatMap((one) => one.frames));
  const byFile = splitPatch(patch, {
    named: request.testFiles,
    canRun: (file) => executor.canRun(file),
    existed: (file) => inBase(file) || under.some(({ path }) => path === file),
    crashFiles: new Set(frames.flatMap(({ path }) => path && !isNamedAsTest(path) ? path : []))
  });
  const split = await splitInlineTests(byFile, await sourceChanges(project, under, byFile.product));
  const product = await sourceChanges(project, under, split.product);
  const unjudged = await reviewSource(project, product);
  const reviewed = unjudged.length > 0 ? { unjudged } : {};
  const files = split.testFiles.filter((file) => executor.canRun(file));
  checkOffer(executor, request, split, files);
  const paths = byFile.testSide.map(({ path }) => path);
  const after = overlay(under, patch);
  const manifests = changedDependencies(await sourceChanges(project, [], after));
  const eachProof = (proofOf) => new Map(
    [...crashes].map(([id, event]) => [id, { ...proofOf(event, variantsOf(id)), ...reviewed }])
  );
  if (manifests.length > 0) {
    const caveat = `The patch changes dependencies (${manifests.join(", ")}). bugbot installs only the base commit's, so it ran no test.`;
    const unseen = { suite: null, checks: [], caveats: [caveat], command: "" };
    return {
      proofs: eachProof((event, variants) => issueProof(event, variants, null, unseen)),
      tests: { files: [], keys: [], paths, needsInstall: true },
      stillThrown: false,
      changedTests: []
    };
  }
  const ownTests = patch.filter(({ path }) => files.includes(path));
  const regression = files.length === 0 ? { problem: whyNotRun(tools, split) } : await proveRegression(tools, {
    ...request,
    allowed,
    before: overlay(under, split.testSide),
    after,
    files,
    baseFiles: files.filter(inBase),
    product,
    tests: await sourceChanges(project, under, ownTests),
    sites: events.flatMap((event) => crashSite(event) ?? [])
  });
  const proven = "tests" in regression ? regression : null;
  const provenFiles = proven ? files : [];
  if (environment.checkCommands.length > 0) request.onPhase("the project's checks");
  const checks = await executor.check(request.name, after, "with the patch");
  request.onPhase("existing tests");
  const { isCompared, outdated, ...check } = await checkExistingTests(tools, {
    ...{ ...split, under, patch, allowed },
    alreadyRun: provenFiles,
    rewrites: proven?.rewrites ?? /* @__PURE__ */ new Map()
  });
  const edits = outdated.size > 0 ? await sourceChanges(project, under, split.testSide) : [];
  const changedTests = [...outdated].map(([key, rewrite]) => changedTest(key, rewrite, edits));
  if ("problem" in regression && regression.problem) check.caveats.unshift(regression.problem);
  const seen = { ...check, checks, command: executor.command(files) };
  return {
    proofs: eachProof((event, variants) => ({
      ...issueProof(event, variants, isCompared ? proven : null, seen),
      ...changedTests.length > 0 && { changedTests }
    })),
    tests: {
      files: provenFiles,
      keys: [...proven?.tests.keys() ?? []],
      paths,
      ...outdated.size > 0 && { outdated: [...outdated.keys()] }
    },
    changedTests,
    stillThrown: proven?.stillThrown ?? false
  };
}
function checkOffer(executor, request, split, runnable) {
  const deleted = split.testSide.filter(({ action, path }) => action === "delete" && isNamedAsTest(path)).map(({ path }) => path);
  if (deleted.length > 0) throw new Rejection("The patch deletes an existing test.", deleted);
  if (runnable.length > 0) return;
  if (split.testFiles.length === 0 && request.testFiles.some((file) => executor.canRun(file))) {
    throw new Rejection(
      "testFiles names no test file that exists. A regression test needs a file apart from the product code.",
      request.testFiles
    );
  }
  if (request.earlierTests.some((file) => executor.canRun(file))) {
    throw new Rejection("An earlier attempt offered a test, so this one needs a test too.");
  }
}
function whyNotRun({ environment: { problem } }, { testFiles }) {
  if (problem || testFiles.length === 0) return problem;
  return `No known runner takes ${testFiles.join(", ")}. test-file-command says how to run it.`;
}
function sourceChanges(project, under, patch) {
  const textOf = (change) => change.action === "write" ? textAfter(change) : null;
  return Promise.all(
    patch.map(async (change) => {
      const { path } = change;
      const earlier = under.find((one) => one.path === path);
      const before = earlier ? textOf(earlier) : await project.read(path);
      return { path, before, after: textOf(change) };
    })
  );
}

export {
  testSources,
  missingAddition,
  provePatch,
  sourceChanges
};
