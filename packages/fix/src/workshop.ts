import { setTimeout as sleep } from 'node:timers/promises';
import { BugbotError, safeLine } from '@bugbot/core';
import { readConventions, type FixPromptInput } from '@bugbot/prompt-builder';
import { Prover, type TestEnvironment } from '@bugbot/proof';
import { crashFiles } from './crash-files.js';
import type { FixContext } from './fix-context.js';
import type { Plan } from './plan/plan.js';

/** An agent's CLI needs a core while it starts, and then mostly waits for the model. */
const AGENTS_HEAD_START_MS = 500;

/** Prepares the base commit. `focus` is the files in which the crashes happened. */
export type PrepareEnvironment = (request: {
  base: string;
  focus: string[];
  onOutput: (name: string, text: string) => Promise<void>;
}) => Promise<TestEnvironment>;

/** All that runs repository code. It is opened once, and only when there is work for it. */
export interface Workshop {
  base: string;
  environment: TestEnvironment;
  prover: Prover;
  /** What every agent is told about the project. */
  project: Pick<FixPromptInput, 'conventions' | 'testing'>;
  close(): Promise<void>;
}

/** Each does its work once, however often it is called. */
export interface WorkshopDoor {
  open(plan: Plan): Promise<Workshop>;
  close(): Promise<void>;
}

export function workshopDoor(context: FixContext, prepare: PrepareEnvironment): WorkshopDoor {
  let opened: Promise<Workshop> | undefined;
  let closed: Promise<void> | undefined;
  const close = async () => (await opened?.catch(() => null))?.close();
  return {
    open: (plan) => (opened ??= openWorkshop(context, prepare, plan)),
    close: () => (closed ??= close()),
  };
}

async function openWorkshop(
  context: FixContext,
  prepare: PrepareEnvironment,
  plan: Plan,
): Promise<Workshop> {
  const { repository, settings, out, signal } = context;
  const base = plan.base.commit;
  const read = (file: string) => repository.readText(base, file);
  const onOutput = (name: string, text: string) => out.write(`tests/${name}.log`, text);
  const focus = plan.groups.flatMap(({ issues }) => issues.flatMap((i) => crashFiles(i.event)));
  const [files, conventions] = await Promise.all([repository.files(base), readConventions(read)]);

  const environment = await prepare({ base, focus, onOutput });
  const timeoutMs = settings.testTimeoutMs;
  const prover = new Prover({ environment, project: { files, read }, timeoutMs, signal, onOutput });
  const closing = new AbortController();
  const close = async () => {
    closing.abort();
    await prover.close();
    await environment.close();
  };
  try {
    await checkTestsRun(context, environment.problem, environment.runners.length > 0);
    // An agent's tests would share the services with this suite.
    if (settings.sharesServices) await checkTestsRun(context, await prover.runBaseSuite(), false);
    // If it breaks, so does each proof, with the same error.
    else runBesideAgents(context, prover, closing.signal).catch(() => undefined);
  } catch (error) {
    await close();
    throw error;
  }
  const testing = {
    build: environment.buildCommand,
    commands: environment.runners.map((runner) => ({
      some: runner.command(['FILE']),
      all: runner.hasSuite ? runner.command(null) : null,
    })),
  };
  return { base, environment, prover, project: { conventions, testing }, close };
}

async function runBesideAgents(context: FixContext, prover: Prover, signal: AbortSignal) {
  await sleep(AGENTS_HEAD_START_MS, undefined, { signal });
  await checkTestsRun(context, await prover.runBaseSuite(), true);
}

async function checkTestsRun(context: FixContext, problem: string | null, mayGoOn: boolean) {
  if (problem === null) return;
  const { minEvidence } = context.settings;
  const cause = await safeLine(problem, context.secrets, 2000);
  if (!mayGoOn && minEvidence !== 'untested') {
    throw new BugbotError(
      'setup',
      `min-evidence is ${minEvidence}, but tests cannot run. ${cause}`,
    );
  }
  context.onProgress({ type: 'warning', message: `Fixes may stay untested. ${cause}` });
}
