import {
  ancestors,
  branchesOf,
  callOf,
  clausesOf,
  ERROR,
  isLarge,
  parse,
  resolver,
  statementOf,
  within,
  type Call,
  type Node,
  type SourceChange,
} from '@bugbot/syntax/internal';
import {
  assertsNoThrow,
  compares,
  failsTest,
  isAssertion,
  onlySettles,
  productNames,
} from './assertion-kinds.js';
import { TEST_RULES } from './languages/languages.js';
import type { Test, TestFile } from './test-rules.js';
import { testsNamed } from './tests-named.js';
import { factsOf, isVacuous, type TestFacts } from './vacuous.js';

/** Such a test stands in a comment, which no tree holds. */
const DOCTEST = /(^| > )doctest \d+$/;
const CRASH_CHECK = /^\(?(\w*err\w*|r|recover\(\))!=nil\)?$/i;

/** False only where the test asserts nothing beyond "does not throw". Null when unsure. */
export function assertsResult(change: SourceChange, testName: string): boolean | null {
  const source = parse(change.path, change.after);
  if (!source || DOCTEST.test(testName)) return null;
  const rules = TEST_RULES[source.language];
  const testsIn = (nodes: Node[]) => nodes.flatMap((node) => rules.testAt(node) ?? []);
  const tests = testsIn(source.nodes);
  const old = testsIn(parse(change.path, change.before)?.nodes ?? []);
  const unchanged = new Set(old.map(({ node }) => node.code));
  const isChanged = ({ node }: Test) => !unchanged.has(node.code);
  const named = testsNamed(tests, testName);
  const judged = named?.some(isChanged) === false ? named : (named ?? tests).filter(isChanged);
  const file = { ...source, rules, resolve: resolver(source), product: productNames(source) };
  const verdicts = judged.map((test) => verdictOn(file, test));
  if (verdicts.includes(true)) return true;
  return verdicts.length === 0 || verdicts.includes(null) ? null : false;
}

/** The source of the tests in `change` that a runner's name stands for. */
export function testSources(change: SourceChange, testName: string): string[] {
  const source = parse(change.path, change.after);
  if (!source) return [];
  const tests = source.nodes.flatMap((node) => TEST_RULES[source.language].testAt(node) ?? []);
  return (testsNamed(tests, testName) ?? []).map(({ node }) => node.code);
}

function verdictOn(file: TestFile, { node, isOpaque }: Test): boolean | null {
  const verdict = isOpaque ? null : asserts(file, node, new Set());
  if (verdict !== false) return verdict;
  return file.rules.hooksOf?.(node).some((hook) => asserts(file, hook, new Set())) ? null : false;
}

function asserts(file: TestFile, test: Node, seen: Set<Node>): boolean | null {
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
    if (finding === 'asserts' || assertsWithoutCall(node, facts)) return true;
    isUnsure ||= finding === 'unsure';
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
      // The subject of `expect(…).not.toThrow()` is no assertion of its own.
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

/** Python's `assert`, chai's `.should` and JUnit 4's `@Test(expected = …)`. */
function assertsWithoutCall(node: Node, facts: TestFacts): boolean {
  if (node.kind === 'AssertStatement') return !isVacuous(node, node.children.slice(1, 2), facts);
  if (node.code === 'expected') return node.parent?.kind === 'ElementValuePair';
  const isShould = node.code === 'should' && node.parent?.kind === 'MemberExpression';
  return isShould && !onlySettles(statementOf(node)?.code ?? '');
}

function checksResult(file: TestFile, node: Node, call: Call, facts: TestFacts): boolean {
  const statement = statementOf(node)?.code ?? '';
  const hasNoMatcher = call.callee === 'expect' && statement.replace(/;$/, '') === node.code;
  if ((hasNoMatcher && file.language === 'js') || onlySettles(statement)) return false;
  const subject = within(file, node)
    .slice(1)
    .map(callOf)
    .findLast((it) => /^(expect|assertThat)$/.test(it?.callee ?? ''));
  if (!subject && !compares(call.callee)) return true;
  // chai's `.to.be.true` lies outside the call.
  const whole = call.callee === 'expect' ? (statementOf(node) ?? node) : node;
  return !isVacuous(whole, [...(subject?.args ?? []), ...call.args], facts);
}

/** A failure that depends on a result, or that is reached when an expected error does not come. */
function isConditional(failure: Node, { flags }: TestFacts): boolean {
  const nearest = ancestors(failure).find(({ kind }) =>
    /^(If|Try|\w*Switch|Select|When)Statement$|^BinaryExpression$/.test(kind),
  );
  if (!nearest) return false;
  if (nearest.kind === 'TryStatement') {
    return !clausesOf(nearest).some(
      ({ body }) => body.index < failure.index && failure.index < body.end,
    );
  }
  const condition = branchesOf(nearest)[0]?.[0]?.code ?? '';
  return !CRASH_CHECK.test(condition) && !flags.has(condition.replace(/[()]/g, ''));
}
