import { readFile } from 'node:fs/promises';
import type { Agent } from '@bugbot/agent-adapters';
import {
  BugbotError,
  hideSecrets,
  safeLine,
  sumUsage,
  type CodeMapping,
  type CrashEvent,
  type Issue,
  type Patch,
} from '@bugbot/core/internal';
import { Prover } from '@bugbot/proof/internal';
import { loadPlan } from '../plan/load-plan.js';
import type { FixReport } from '../report/fix-report.js';
import { runFixJob } from '../run-fix-job.js';
import { loadSolutions } from '../solve/load-solutions.js';
import { spentBetween } from '../solve/spent-between.js';
import type { FixContext } from '../stages/fix-context.js';
import type { CaseResult } from './case-result.js';
import { findInstalledCopy } from './installed-copy.js';
import { knownFixAgent, offeredPart } from './known-fix.js';
import type { Parent } from './parent.js';

const MAX_REASON_LENGTH = 1000;

/** What a replay reads of a case. */
export interface PastCrash {
  commit: string;
  parent: string;
  issue: Issue;
  event: CrashEvent;
  codeMappings?: CodeMapping[] | undefined;
}

export interface RerunParts {
  parent: Parent;
  /** Null applies the team's own patch. */
  agent: Agent | null;
  model: string | null;
}

/**
 * Runs the fix job on the parent, and then the team's test against its patch. `context` has the
 * user's repository, which the job does not get. Nothing else may use the parent or the budget meanwhile.
 */
export async function rerunCase(
  context: FixContext,
  crash: PastCrash,
  { parent, agent, model }: RerunParts,
): Promise<CaseResult> {
  const { repository, settings, secrets, budget, signal, now } = context;
  const teamPatch = await repository.patch(crash.parent, crash.commit);
  const teamDiff = hideSecrets(await repository.diff(crash.parent, crash.commit), secrets);
  const unjudged = { challenge: null, verdict: null, verdictReason: null };
  const known = { commit: crash.commit, model, teamDiff, ...unjudged };
  const skipped = async (cause: string, why: string): Promise<CaseResult> => ({
    ...known,
    ...{ outcome: 'skipped', cause, reason: await safeLine(why, secrets, MAX_REASON_LENGTH) },
    ...{ evidence: null, bugbotDiff: null, usage: sumUsage([]), durationMs: 0 },
  });
  if (parent.problem) return skipped('environment', `The tests cannot run. ${parent.problem}`);
  const copy = agent && (await findInstalledCopy(parent, teamPatch, signal));
  if (copy) {
    const why = `The agent could read the team's fix in ${copy}. If you installed that copy, take it out of PATH or mounts. If a tool or a dependency of the project needs it, this crash cannot be replayed with a model.`;
    return skipped('future-visible', why);
  }

  const past: FixContext = {
    ...context,
    repository: parent.repository,
    settings: {
      ...settings,
      ...{ dryRun: true, maxIssues: 1, namedByPerson: true },
      // A team's test may well hold the values of the event.
      ...(!agent && { attempts: 1, challenge: false, eventDetail: 'shapes' }),
    },
  };
  const solver = agent ?? knownFixAgent(offeredPart(teamPatch, { ...settings, secrets }));
  const [started, spent] = [now(), budget.usage];
  const issue = await fixOnParent(past, crash, parent, solver);
  const { outcome, evidence, cause, reason, patch } = issue;
  const result = {
    ...{ ...known, outcome, evidence, cause, reason },
    bugbotDiff: patch && (await readFile(patch, 'utf8')),
    usage: spentBetween(spent, budget.usage),
    durationMs: now().getTime() - started.getTime(),
  };
  if (outcome !== 'fixed') return result;
  const { challenge, ...fix } = await loadFix(past);
  const agreement = await runTeamTest(past, parent, { ...fix, teamPatch });
  const verdictReason = await safeLine(agreement.reason, secrets, MAX_REASON_LENGTH);
  return { ...result, challenge, verdict: agreement.verdict, verdictReason };
}

async function fixOnParent(
  context: FixContext,
  { issue, event, codeMappings = [] }: PastCrash,
  { repository, commit, environment }: Parent,
  agent: Agent,
): Promise<FixReport['issues'][number]> {
  // Checkouts can read every object, such as the team's test and an earlier model's patch.
  await repository.forgetWrites();
  // Counts, tags, comments and other events are today's, so the source has none.
  const asItWas = { ...issue, events: null, users: null, lastSeen: null };
  const source = {
    issues: () => [asItWas],
    event: () => Promise.resolve(event),
    codeMappings: () => Promise.resolve(codeMappings),
  };
  const { issues, error } = await runFixJob(context, {
    plan: { source, history: null, base: { commit, branch: null }, publish: 'branch' },
    solve: { agent, group: null },
    combine: { agent },
    publish: () => Promise.resolve({ publisher: null, source: null, history: null }),
    prepareEnvironment: () =>
      Promise.resolve({ ...environment, problemNear: () => null, close: () => Promise.resolve() }),
  });
  context.signal.throwIfAborted();
  if (error?.kind === 'access' || error?.kind === 'setup') {
    throw new BugbotError(error.kind, error.message);
  }
  if (issues[0]) return issues[0];
  throw new Error(error?.message ?? `The fix job has no result for ${issue.shortId}.`);
}

/** The accepted patch, and the event with its frames mapped. */
async function loadFix(context: FixContext) {
  const plan = await loadPlan(context);
  const [solution] = await loadSolutions(context.out, plan);
  const [verdict, event] = [solution?.verdicts[0], plan.groups[0]?.issues[0]?.event];
  if (!solution || !event || verdict?.outcome !== 'fixed') {
    throw new Error('A fixed crash has no solution in out.');
  }
  return { patch: solution.patch, challenge: verdict.challenge, event };
}

async function runTeamTest(
  { out, settings, signal }: FixContext,
  { repository, commit, environment }: Parent,
  { teamPatch, patch, event }: { teamPatch: Patch; patch: Patch; event: CrashEvent },
) {
  const prover = new Prover({
    environment,
    project: {
      files: await repository.files(commit),
      read: (file) => repository.readText(commit, file),
    },
    timeoutMs: settings.testTimeoutMs,
    signal,
    onOutput: (name, text) => out.write(`tests/${name}.log`, text),
  });
  return prover.agreement({
    theirs: teamPatch.filter((one) => one.action === 'delete' || one.kind !== 'submodule'),
    patch,
    event,
    async merge(under, top) {
      const tree = await repository.merge(await repository.write(commit, under), commit, top);
      return tree === null ? null : repository.patch(commit, tree);
    },
  });
}
