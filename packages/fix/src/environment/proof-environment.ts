import type { Agent } from '@bugbot/agent-adapters';
import { messageOf } from '@bugbot/core/internal';
import { readConventions, type FixPromptInput } from '@bugbot/prompt-builder/internal';
import { failsWithCrash, Prover } from '@bugbot/proof/internal';
import type {
  EnvironmentOptions,
  Recipe,
  TestEnvironment,
} from '@bugbot/test-environment/internal';
import type { FixContext } from '../stages/fix-context.js';
import { eventsOf, type Plan } from '../plan/plan.js';
import { recipeProposer } from './propose-recipe.js';
import { focusOf, testProblems } from './test-problems.js';

/** Prepares the base commit for a plan's crashes. */
export type PrepareEnvironment = (
  request: Pick<
    EnvironmentOptions,
    'base' | 'focus' | 'isCrash' | 'remembered' | 'propose' | 'onOutput'
  >,
) => Promise<TestEnvironment>;

/** All that runs repository code. It is opened once, and only when there is work for it. */
export interface ProofEnvironment {
  base: string;
  tests: TestEnvironment;
  prover: Prover;
  /** Why a group gets no agent, by its id. */
  testProblems: Map<string, string>;
  /** The model's proposal that the tests run by, if they do. */
  recipe: Recipe | undefined;
  /** What every agent is told about the project. */
  project: Pick<FixPromptInput, 'conventions' | 'testing'>;
  close(): Promise<void>;
}

/** Each does its work once, however often it is called. */
export interface LazyProofEnvironment {
  /** `remembered` are the recipes that worked in earlier stages. */
  open: (plan: Plan, remembered?: Recipe[]) => Promise<ProofEnvironment>;
  /** Never rejects: a failure is a warning. */
  close: () => Promise<void>;
}

interface ProofEnvironmentParts {
  prepare: PrepareEnvironment;
  /** Proposes a recipe where none other works. */
  agent: Agent | null;
}

export function lazyProofEnvironment(
  context: FixContext,
  parts: ProofEnvironmentParts,
): LazyProofEnvironment {
  let opened: Promise<ProofEnvironment> | undefined;
  let closed: Promise<void> | undefined;
  const close = async () => {
    const environment = await opened?.catch(() => null);
    await environment?.close().catch((error: unknown) => {
      context.onProgress({ type: 'warning', message: `Cleaning up failed: ${messageOf(error)}` });
    });
  };
  return {
    open: (plan, remembered = []) =>
      (opened ??= openProofEnvironment(context, parts, plan, remembered)),
    close: () => (closed ??= close()),
  };
}

async function openProofEnvironment(
  context: FixContext,
  { prepare, agent }: ProofEnvironmentParts,
  plan: Plan,
  remembered: Recipe[],
): Promise<ProofEnvironment> {
  const { repository, settings, out, signal } = context;
  const base = plan.base.commit;
  const read = (file: string) => repository.readText(base, file);
  const onOutput = (name: string, text: string) => out.write(`tests/${name}.log`, text);
  const events = plan.groups.flatMap(({ issues }) => issues.flatMap(eventsOf));
  const [files, conventions] = await Promise.all([repository.files(base), readConventions(read)]);

  const environment = await prepare({
    base,
    focus: plan.groups.map(focusOf),
    isCrash: (failure) => events.some((event) => failsWithCrash(event, failure)),
    remembered: plan.recipe ? [...remembered, plan.recipe] : remembered,
    propose: agent ? recipeProposer(context, agent) : undefined,
    onOutput,
  });
  const prover = new Prover({
    environment,
    project: { files, read },
    timeoutMs: settings.testTimeoutMs,
    goesOnWithoutTests: settings.goesOnWithoutTests,
    signal,
    onOutput,
  });
  const close = async () => {
    await prover.close();
    await environment.close();
  };
  try {
    const problems = await testProblems(context, environment, plan.groups);
    // An agent's tests would share the services with this suite.
    if (settings.sharesServices) await prover.runBaseSuite();
    // If it breaks, so does each proof, with the same error.
    else prover.runBaseSuite().catch(() => undefined);

    const { origin, added } = environment.recipe;
    const recipe = origin === 'model' || origin === 'remembered' ? added : undefined;
    const project = { conventions, testing: testingOf(environment, plan.groups.map(focusOf)) };
    return { base, tests: environment, prover, testProblems: problems, recipe, project, close };
  } catch (error) {
    await close();
    throw error;
  }
}

function testingOf(environment: TestEnvironment, focus: string[]): FixPromptInput['testing'] {
  const commands = environment.runners.map((runner) => ({
    some: runner.command(['FILE']),
    all: runner.hasSuite ? runner.command(null) : null,
  }));
  return { build: environment.buildCommand, commands, checks: environment.checksFor(focus) };
}
