import type { NodePackage } from '../packages/node-package.js';
import { memberCall } from '../scripts/member-call.js';
import { scriptSteps, type ScriptStep } from '../scripts/script-steps.js';
import { commandText } from '../scripts/shell-commands.js';
import { isUnrelatedToTests } from '../scripts/step-kinds.js';
import { invocationsOf, type Invocation } from './invocation.js';

const PLACEHOLDER = /^(exit \d|true)$/;
const CALLS_IN_FOLDER = /\bcd \S+ *&& *(npm|pnpm|yarn)\b/;
/** Where a package has no `test` script, the first of the others stands in. */
const TEST_SCRIPTS = ['test', 'test:unit', 'test-unit', 'unit', 'test:ci', 'tests'];
const KIND_OF_TESTS = /^(?:test[:-])?(e2e|integration|functional|acceptance)$/;
/** Tests that are written for one of these do not load under `node --test`. */
const OTHER_RUNTIME =
  /\b((ng|bun|deno|ember|ace|hardhat) test|karma|playwright|cypress|wdio|wtr|web-test-runner)\b/;

export function readTestScript(owner: NodePackage, hasSiblings: boolean) {
  const name = TEST_SCRIPTS.find((each) => owner.scripts[each]) ?? 'test';
  const steps = scriptSteps(owner.scripts, name);
  const callsMembers = (step: ScriptStep) =>
    hasSiblings && (memberCall(step) !== null || CALLS_IN_FOLDER.test(commandText(step)));
  const kept = steps.filter(
    (step) => !isUnrelatedToTests(step) && !PLACEHOLDER.test(commandText(step)),
  );
  const own = kept.filter((step) => !callsMembers(step));
  const isPre = (step: ScriptStep) => step.scripts[0] !== name;
  const scripted = invocationsOf(own);
  const delegates = kept.some((step) => callsMembers(step) && !isPre(step));
  return {
    /** The calls of known tools. */
    scripted,
    /** Whether it runs the scripts of other packages. */
    delegates,
    /** Whether it runs tests in a way that no adapter knows. */
    isOpaque: name === 'test' && scripted.length === 0 && !delegates && !own.every(isPre),
    pretest: own.filter(isPre),
    steps: own,
    needsOtherRuntime: steps.some((step) => OTHER_RUNTIME.test(commandText(step))),
  };
}

/**
 * Scripts such as `test:e2e`, whose settings the files with that word in their path need. Other
 * steps of such a script start services, and are left out.
 */
export function scriptsByKind({ scripts }: NodePackage): { kind: RegExp; call: Invocation }[] {
  return Object.keys(scripts).flatMap((name) => {
    const word = KIND_OF_TESTS.exec(name)?.[1];
    const [call] = word ? invocationsOf(scriptSteps(scripts, name)) : [];
    if (!word || !call) return [];
    return [{ kind: new RegExp(`(^|[/._-])${word}[/._-]`), call: { ...call, before: [] } }];
  });
}
