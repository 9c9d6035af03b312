import { BugbotError, safeProse } from '@bugbot/core/internal';
import { isTestSide } from '@bugbot/test-environment/internal';
import type { Verdict } from '../../issues/verdict.js';
import type { Group } from '../../plan/plan.js';
import type { Solution } from '../../solve/solution.js';
import { solveGroup } from '../../solve/solve-group.js';
import type { FixContext } from '../../stages/fix-context.js';
import { lay } from './lay.js';
import { proveFix, proveTogether, refusal, type ProvenFix } from './prove-again.js';
import { PullBranch, type Blocked } from './pull-branch.js';
import {
  allowedTests,
  fixedVerdicts,
  groupOf,
  listed,
  listedFiles,
  stillResolvedWarning,
  type NotReworked,
  type Reworked,
  type ReworkTools,
} from './rework.js';

/**
 * Puts the branch on the tip of its base branch and proves it again. A fix that is no longer needed
 * is taken out. Only one that conflicts, or fails its proof there, goes to the agent.
 */
export async function rebase(
  context: FixContext,
  tools: ReworkTools,
  branch: PullBranch,
): Promise<Reworked | NotReworked> {
  const moved = await branch.rebased();
  if (!(moved instanceof PullBranch)) return blocked(moved);
  if (moved === branch) {
    const reason = 'The branch already has all of its base branch.';
    return { outcome: 'done', reason, branch, verdicts: [], declined: [], needless: [] };
  }
  return new Rebase(context, tools, branch, moved).run();
}

class Rebase {
  readonly #context: FixContext;
  readonly #tools: ReworkTools;
  readonly #old: PullBranch;
  #branch: PullBranch;
  /** By a fix's first issue, with the tree that it was proved on. */
  readonly #proven = new Map<string | undefined, ProvenFix & { tree: string }>();
  readonly #redone: Verdict[] = [];
  readonly #needless: string[] = [];
  readonly #sentences: string[] = [];

  constructor(context: FixContext, tools: ReworkTools, old: PullBranch, moved: PullBranch) {
    this.#context = context;
    this.#tools = tools;
    this.#old = old;
    this.#branch = moved;
  }

  async run(): Promise<Reworked | NotReworked> {
    for (const { shortIds } of this.#old.fixes) {
      const stopped = await this.#settle(shortIds);
      if (stopped) return stopped;
    }
    const branch = this.#branch;
    const proven: ProvenFix[] = [];
    for (const { shortIds } of branch.fixes) {
      const known = this.#proven.get(shortIds[0]);
      const result = known?.tree === branch.tree ? known : await this.#prove(shortIds);
      if ('failure' in result) return this.#failed(shortIds, result.failure);
      proven.push(result);
    }
    const result = await proveTogether(this.#context, this.#tools, branch, proven);
    if (result.outcome !== 'done') {
      return { ...result, reason: `bugbot left the branch on its old base. ${result.reason}` };
    }
    const sentences = [
      branch.hasPeoplesCommits
        ? "Merged the base branch in, since the branch has a person's commits."
        : 'Rebased the branch.',
      ...this.#sentences,
      ...(proven.length > 0 ? ['Every fix was proved again on the new base.'] : []),
      ...stillResolvedWarning(branch, this.#needless),
    ];
    return { ...result, reason: sentences.join(' '), needless: this.#needless };
  }

  /** Keeps one fix, takes it out, or has it redone. Null unless that ends the rebase. */
  async #settle(shortIds: string[]): Promise<NotReworked | null> {
    if (shortIds.some((one) => this.#branch.shortIds.includes(one))) {
      const { patch } = await this.#branch.lift(shortIds);
      const result = patch.length > 0 ? await this.#prove(shortIds) : null;
      if (result?.accepted) return null;
      if (result?.isFinal) return this.#failed(shortIds, result.failure);
      const rest = await this.#branch.without(shortIds);
      if (!(rest instanceof PullBranch)) return blocked(rest);
      this.#branch = rest;
      if (!result) return this.#leaveOut(shortIds, 'The base branch has the same change.');
    }
    return (await this.#passesWithout(shortIds))
      ? this.#leaveOut(shortIds, 'Its test passes without it.')
      : this.#redo(shortIds);
  }

  async #prove(shortIds: string[]) {
    const tools = { ...this.#tools, verdicts: [...this.#tools.verdicts, ...this.#redone] };
    const result = await proveFix(this.#context, tools, this.#branch, shortIds);
    if (result.accepted) this.#proven.set(shortIds[0], { ...result, tree: this.#branch.tree });
    return result;
  }

  /** Whether the tests that were red without the fix are green on the new base alone. */
  async #passesWithout(shortIds: string[]): Promise<boolean> {
    const { repository } = this.#context;
    const { base } = this.#branch;
    const verdicts = fixedVerdicts(this.#tools, this.#old, shortIds);
    const files = [...new Set(verdicts.flatMap(({ testFiles }) => testFiles))];
    // A test inside a product file cannot be had without the fix.
    if (files.length === 0 || !files.every(isTestSide)) return false;
    const { under, patch } = await this.#old.lift(shortIds);
    const testSide = patch.filter(({ path }) => isTestSide(path));
    const delta = { from: under, to: await repository.write(under, testSide) };
    const { tree, conflicts } = await lay(repository, base, delta, { mayTouch: true });
    const whole = testSide.filter(({ path }) => conflicts.includes(path));
    const tests = await repository.patch(base, await repository.write(tree, whole));
    const { prover } = await this.#tools.environment(base);
    return prover.allPass(`${shortIds[0]}-needless`, tests, files);
  }

  async #redo(shortIds: string[]): Promise<NotReworked | null> {
    const group = await this.#groupToRedo(shortIds);
    if (!group) return this.#failed(shortIds, 'Its event could not be read again.');
    const { tree, base } = this.#branch;
    const workplace = {
      agent: this.#tools.agent(),
      environment: await this.#tools.environment(base),
      tree,
      allowed: allowedTests(this.#tools, this.#old),
    };
    const solution = await solveGroup(this.#context, workplace, group);
    this.#context.signal.throwIfAborted();
    if (solution.error) throw new BugbotError(solution.error.kind, solution.error.message);
    const { verdicts, patch, subject, tests } = solution;
    if (!tests || verdicts.some(({ outcome }) => outcome !== 'fixed')) {
      return this.#notRedone(shortIds, solution);
    }
    const old = this.#old.fixes.find((fix) => fix.shortIds[0] === shortIds[0]);
    const redone = await this.#branch.with(shortIds, patch, old?.subject ?? subject);
    const blockedBy = await this.#branch.overwrittenBy(redone.tree);
    if (blockedBy.length > 0) return blocked({ blockedBy });
    this.#branch = redone;
    this.#redone.push(...verdicts);
    const fixed = fixedVerdicts({ verdicts }, this.#branch, shortIds);
    this.#proven.set(shortIds[0], { verdicts: fixed, tests, tree: this.#branch.tree });
    this.#sentences.push(`The fix for ${listed(shortIds)} no longer fitted, and was redone.`);
    return null;
  }

  async #notRedone(shortIds: string[], { verdicts }: Solution): Promise<NotReworked | null> {
    const causes = verdicts.flatMap((one) => (one.outcome === 'fixed' ? [] : one));
    const reason = causes[0]?.reason ?? '';
    if (verdicts.every((one) => 'cause' in one && one.cause === 'already-fixed')) {
      return this.#leaveOut(shortIds, `That is the agent's finding, and no test's: ${reason}`);
    }
    const postponed = { outcome: 'postponed', reason, failure: null } as const;
    if (causes.some(({ outcome, cause }) => outcome === 'failed' && cause !== 'timeout'))
      return postponed;
    return causes.some(({ cause }) => cause === 'budget')
      ? { ...postponed, isOverBudget: true }
      : this.#failed(shortIds, reason);
  }

  /** With the notes and the patch that the pull request has. */
  async #groupToRedo(shortIds: string[]): Promise<Group | null> {
    const { repository, secrets } = this.#context;
    const group = groupOf(this.#tools.plan, shortIds);
    if (!group) return null;
    const { under } = await this.#old.lift(shortIds);
    const diff = await repository.diff(under, this.#old.tree);
    const issues = group.issues.map(async (briefed, at) => {
      const note = this.#old.notes.get(briefed.issue.shortId)?.text;
      const earlierNote = note ? await safeProse(note, secrets) : briefed.earlierNote;
      return { ...briefed, earlierNote, earlierPatch: at === 0 ? diff : undefined };
    });
    return { ...group, issues: await Promise.all(issues) };
  }

  #leaveOut(shortIds: string[], why: string): null {
    this.#needless.push(...shortIds);
    this.#sentences.push(
      `The base branch has made the fix for ${listed(shortIds)} needless, so it was taken out. ${why}`,
    );
    return null;
  }

  #failed(shortIds: string[], failure: string): Promise<NotReworked> {
    const reason = `bugbot left the branch on its old base: it has no fix for ${listed(shortIds)} that passes its proof on the new one. Merge the base branch by hand, or comment \`/bugbot drop ${shortIds.join(' ')}\`.`;
    return refusal(this.#context, this.#tools, reason, failure);
  }
}

function blocked({ blockedBy }: Blocked): NotReworked {
  const reason = `A person's changes to ${listedFiles(blockedBy)} do not fit the base branch as it is now, and bugbot never overwrites those. Please merge the base branch by hand.`;
  return { outcome: 'declined', reason, failure: null };
}
