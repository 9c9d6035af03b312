import { createHash } from 'node:crypto';
import { BugbotError, messageOf, safeLine } from '@bugbot/core/internal';
import type { CrashEvent, Issue } from '@bugbot/core/internal';
import type { IssueSource } from '../../issues/issue-source.js';
import type { Parent } from '../parent.js';
import type { PassedOver, ReplayCase } from '../replay-case.js';
import { subjectOf, type CandidateCommit } from './candidate.js';
import { rememberedTrial } from './remembered-trials.js';
import { readTeamFix, type TeamFix } from './team-fix.js';
import { tryCommit, type FindContext, type CommitTrial } from './try-commit.js';

const MAX_SUBJECT_LENGTH = 200;
const MAX_REASON_LENGTH = 400;

export interface CollectorParts {
  source: IssueSource | null;
  /** The parent of a commit that gives a case stays open, for its replay. */
  parents: {
    open(fix: Pick<TeamFix, 'commit' | 'parent'>): Promise<Pick<Parent, 'environment' | 'problem'>>;
    release(fix: Pick<TeamFix, 'commit'>): Promise<void>;
  };
  /** A folder in which tried commits are remembered. */
  memory: string;
  /** What is remembered is replaced, not reused. */
  fresh: boolean;
}

/** Makes a case of each candidate, or notes why not. */
export class CaseCollector {
  readonly cases: ReplayCase[] = [];
  readonly passedOver: PassedOver[] = [];
  /** What came of each commit whose tests were tried, in this run or an earlier one. */
  readonly trials: CommitTrial['result'][] = [];
  readonly #context: FindContext;
  readonly #parts: CollectorParts;
  readonly #seen = new Set<string>();

  constructor(context: FindContext, parts: CollectorParts) {
    this.#context = context;
    this.#parts = parts;
  }

  has({ commit }: CandidateCommit): boolean {
    return this.#seen.has(commit.id);
  }

  /** With `mayTry` false, only an event from the tracker will do. */
  async add(candidate: CandidateCommit, mayTry = true): Promise<void> {
    if (this.has(candidate)) return;
    const { commit, origin } = candidate;
    this.#seen.add(commit.id);
    const subject = await safeLine(subjectOf(commit), this.#context.secrets, MAX_SUBJECT_LENGTH);
    const passOver = (reason: string) => this.passOver({ commit: commit.id, subject, reason });
    const fix = await readTeamFix(this.#context.repository, commit).catch((error: unknown) => {
      if (error instanceof BugbotError && error.kind === 'provider') return error;
      throw error;
    });
    if (fix instanceof BugbotError) return passOver(fix.message);
    if (fix.code.length === 0) return passOver('It changes no product code.');
    const known = { commit: commit.id, parent: fix.parent, subject, origin, teamPatch: fix.patch };

    const tracked = await this.#trackedCrash(candidate);
    if (tracked) {
      this.#take({ ...known, ...tracked, testFiles: fix.testFiles });
      return;
    }
    const noEvent = candidate.issue
      ? `${candidate.issue.shortId} has no event from before it. `
      : '';
    if (fix.testFiles.length === 0) return passOver(`${noEvent}It adds or changes no test.`);
    if (!mayTry) return passOver(`${noEvent}Name it to have its tests tried.`);
    const trial = await this.#try(fix, subject);
    this.trials.push(trial.result);
    if (trial.result !== 'crash') return passOver(noEvent + trial.reason);
    const { event, testFiles } = trial;
    this.#take({ ...known, issue: madeUpIssue(commit.id, event), event, testFiles });
  }

  async passOver({ commit, subject, reason }: PassedOver): Promise<void> {
    const { secrets, onProgress } = this.#context;
    const passed = {
      commit,
      subject: await safeLine(subject, secrets, MAX_SUBJECT_LENGTH),
      reason: await safeLine(reason, secrets, MAX_REASON_LENGTH),
    };
    this.passedOver.push(passed);
    const name = commit?.slice(0, 7) ?? passed.subject;
    onProgress({ type: 'info', message: `Passed over ${name}: ${passed.reason}` });
  }

  #take(one: ReplayCase): void {
    const count = this.cases.push(one);
    const message = `Found crash ${count}: ${one.commit.slice(0, 7)} ${one.subject}`;
    this.#context.onProgress({ type: 'info', message });
  }

  /** The issue as it stood before the fix. A later event may show the fixed code. */
  async #trackedCrash({ issue, commit }: CandidateCommit) {
    const { source } = this.#parts;
    if (!issue || !source) return null;
    const { date } = commit.committer;
    try {
      const event = await (source.eventBefore?.(issue, date) ?? source.event(issue));
      const isEarlier =
        source.eventBefore !== undefined || new Date(event?.timestamp ?? date) < date;
      if (!event || !isEarlier) return null;
      const then = { title: event.title, events: null, users: null, lastSeen: event.timestamp };
      const codeMappings = (await source.codeMappings?.(issue)) ?? [];
      return { issue: { ...issue, ...then }, event, codeMappings };
    } catch (error) {
      this.#context.signal.throwIfAborted();
      if (!(error instanceof BugbotError)) throw error;
      const message = `The event of ${issue.shortId} cannot be read: ${messageOf(error)}`;
      this.#context.onProgress({ type: 'warning', message });
      return null;
    }
  }

  #try(fix: TeamFix, subject: string): Promise<CommitTrial> {
    const { secrets, onProgress } = this.#context;
    const { parents, memory, fresh } = this.#parts;
    return rememberedTrial({ dir: memory, fresh, secrets }, fix.commit, async () => {
      const message = `Looking for a crash in the tests of ${fix.commit.slice(0, 7)} ${subject}`;
      onProgress({ type: 'info', message });
      const trial = await tryCommit(this.#context, await parents.open(fix), fix);
      if (trial.result !== 'crash') await parents.release(fix);
      return trial;
    });
  }
}

/** The agent sees the short id, so that must not name the commit. */
function madeUpIssue(commit: string, { title }: CrashEvent): Issue {
  const digest = createHash('sha256').update(commit).digest('hex');
  return {
    ...{ id: null, url: null, events: null, users: null, firstSeen: null, lastSeen: null },
    shortId: `REPLAY-${digest.slice(0, 8).toUpperCase()}`,
    project: 'replay',
    title,
  };
}
