import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  missingAddition,
  sourceChanges,
  testSources
} from "./chunk-74HWFQDO.mjs";
import {
  addedNames
} from "./chunk-NP5MWYWU.mjs";
import "./chunk-W3JCDFOC.mjs";
import {
  Rejection,
  describeEnd,
  describeUnloaded,
  failsWithCrash,
  passedKeys,
  resultsOf,
  splitInlineTests,
  splitPatch,
  titleOf
} from "./chunk-ZYPU7Z6C.mjs";
import "./chunk-VT2XAFR4.mjs";
import {
  isNamedAsTest
} from "./chunk-3X6TZRJY.mjs";
import "./chunk-7QBMJTXR.mjs";
import "./chunk-7ID4AMS2.mjs";
import "./chunk-BA6KPYKQ.mjs";
import "./chunk-S6ZZ5GZQ.mjs";
import "./chunk-QPZZYZXY.mjs";
import "./chunk-B7EJGICR.mjs";
import "./chunk-BE2NIHE6.mjs";
import "./chunk-QH6HPN5H.mjs";
import "./chunk-DJN5XJEQ.mjs";

// packages/proof/src/evidence/agreement.ts
async function judgeAgreement(tools, { theirs, patch, event, merge }) {
  const { executor, project } = tools;
  const [team, own] = [await split(tools, theirs), await split(tools, patch)];
  if (team.testSide.length === 0) return unjudged("The team's commit has no test.");
  const files = team.testFiles.filter((file) => executor.canRun(file));
  const selections = executor.select(files.length > 0 ? files : null);
  const run = (name, changes) => executor.on(changes, "with the patch", async (runTests) => ({
    runs: await runTests(`team-test-${name}`, selections),
    unbuilt: null
  })).catch(unbuilt);
  const green = passedKeys((await run("with-their-fix", theirs)).runs);
  const passedBefore = new Set(passedKeys((await run("before", team.testSide)).runs));
  if (green.every((key) => passedBefore.has(key))) {
    return unjudged("None of the team's tests fails without their fix and passes with it here.");
  }
  const both = await merge(own.product, team.testSide);
  if (!both) return unjudged("The team's test lies among lines that bugbot's patch changes.");
  const failures = failuresOf(green, await run("with-the-patch", both));
  if (failures.length === 0) return { verdict: "agrees", reason: "The team's tests pass." };
  const changesOf = (side) => sourceChanges(project, [], side);
  const lackedName = nameFinder({
    product: await changesOf(team.product),
    tests: await changesOf(team.testSide),
    own: await changesOf(own.product)
  });
  const lacked = failures.map((one) => failsWithCrash(event, one.text) ? null : lackedName(one));
  const real = failures[lacked.indexOf(null)];
  if (!real) {
    const names = [...new Set(lacked)].join(", ");
    return unjudged(`The team's test needs ${names}, which only their fix has.`);
  }
  const what = real.test ? `test fails: ${titleOf(real.test)}` : "test does not run";
  return { verdict: "differs", reason: `The team's ${what}.
${real.text}` };
}
async function split({ executor, project }, patch) {
  const byFile = splitPatch(patch, {
    named: patch.map(({ path }) => path).filter(isNamedAsTest),
    existed: (file) => project.files.includes(file),
    crashFiles: /* @__PURE__ */ new Set(),
    canRun: (file) => executor.canRun(file)
  });
  return splitInlineTests(byFile, await sourceChanges(project, [], byFile.product));
}
function unjudged(reason) {
  return { verdict: "unjudged", reason };
}
function unbuilt(error) {
  if (error instanceof Rejection) return { runs: [], unbuilt: error.message };
  throw error;
}
function failuresOf(wanted, { runs, unbuilt: buildFailure }) {
  const results = resultsOf(runs);
  const unloaded = runs.flatMap((ran) => ran.unloaded.map(describeUnloaded)).join("\n");
  const whyNotRun = buildFailure ?? (unloaded || runs.map(describeEnd).join("\n"));
  return wanted.flatMap((key) => {
    const test = results.get(key);
    if (!test) return { text: whyNotRun, test: null };
    return test.status === "passed" ? [] : { text: test.failure ?? "It is skipped.", test };
  });
}
function nameFinder({ product, tests, own }) {
  const complaint = missingAddition(product);
  const ownNames = addedNames(own);
  const known = wordsOf([...product, ...tests].map(({ before }) => before ?? ""));
  const used = wordsOf(tests.map(({ after }) => after ?? ""));
  const needed = [...addedNames(product)].filter(
    (name) => used.has(name) && !known.has(name) && !ownNames.has(name)
  );
  return ({ text, test }) => {
    const sources = tests.flatMap(
      (change) => test && (test.file ?? change.path) === change.path ? testSources(change, test.name) : []
    );
    const words = wordsOf(sources.length > 0 ? sources : [text]);
    return complaint(text) ?? needed.find((name) => words.has(name)) ?? null;
  };
}
function wordsOf(texts) {
  return new Set(texts.flatMap((text) => text.split(/[^\p{L}\d_]+/u)));
}
export {
  judgeAgreement
};
