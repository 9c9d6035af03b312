import type {
  CodeHost,
  CommitChecks,
  PullState,
  PushedCommit,
} from '@bugbot/git-publisher/internal';
import { readMarker, type Marker } from '../../history/marker.js';
import { issuesNamedBy } from '../../publish/commit-message.js';
import { tasksNamedBy } from '../task-trailers.js';
import type { ActionKind, PushedTask, Task } from '../task.js';
import { askedTasks, issuesIn, type FoundTasks, type TaskState } from './asked-tasks.js';
import { checksInAWord, checkTasks } from './check-tasks.js';
import { heardMessages } from './conversation.js';
import type { SeenPull } from './follow-up-plan.js';

const ORDER: ActionKind[] = ['rebase', 'drop', 'allow', 'revise', 'repair'];

/** The host, with the answers that all pull requests of a run share. */
export interface SharedReads {
  host: CodeHost;
  secrets: readonly string[];
  mayWrite: (login: string) => Promise<boolean>;
  tipOf: (branch: string) => Promise<string>;
  /** The tips of bugbot's branches. */
  heads: () => Promise<Map<string, string>>;
  checksOfBase: (commit: string, number: number) => Promise<CommitChecks>;
}

export interface PullSurvey extends FoundTasks, Pick<SeenPull, 'checks'> {
  state: PullState;
  marker: Marker;
  commits: PushedCommit[];
  isBodyStale: boolean;
}

/** Finds what there is to do from the host's API alone. Null where it is closed, or has lost its marker. */
export async function lookAtPull(reads: SharedReads, number: number): Promise<PullSurvey | null> {
  const { host, secrets } = reads;
  const pull = host.followUp(number);
  const told = await pull.state();
  const marker = readMarker(told.body);
  if (told.state !== 'open' || !marker) return null;
  // Just after a push, what the host tells of a pull request is still about its earlier head.
  const headCommit = (await reads.heads()).get(told.branch) ?? told.headCommit;
  const lags = headCommit !== told.headCommit;
  const state = lags ? { ...told, headCommit, hasConflict: null } : told;
  const { headCommit: head, baseBranch } = state;
  const [messages, checks, listed] = await Promise.all([
    pull.messages(),
    pull.checks(head),
    host.history.pullCommits(number),
  ]);
  const commits = listed.some(({ id }) => id === head)
    ? listed
    : await host.history.commitsAhead(await reads.tipOf(baseBranch), head);
  const survey = { state, marker, commits, checks: checksInAWord(checks) };

  const heard = await heardMessages(messages, reads.mayWrite);
  const answered = new Set(heard.flatMap(({ answers }) => answers ?? []).map(({ id }) => id));
  const trailers = [...commits.map(({ message }) => message), marker.emptied?.join('\n') ?? ''];
  const named = trailers.flatMap(tasksNamedBy);
  const pushed = new Set(named.filter((id) => !answered.has(id)));
  const known: TaskState = { marker, heard, answered, pushed, secrets };

  const asked = await askedTasks(known);
  const unanswered = [...asked.pushed, ...[...pushed].flatMap(unaskedTask)];
  // All that is left of an emptied pull request is to answer, and to close it.
  if (marker.emptied) {
    return { ...survey, isBodyStale: true, tasks: [], notices: [], pushed: unanswered };
  }

  const baseChecks = async () => {
    const tip = await reads.tipOf(baseBranch);
    // CI tests either the head, or its merge with the tip.
    const bases = new Set([tip, (await host.history.mergeBase(tip, head)) ?? tip]);
    return Promise.all([...bases].map((commit) => reads.checksOfBase(commit, number)));
  };
  const red = await checkTasks({ pull, head, checks, baseChecks }, known);
  const conflict = state.hasConflict ? `conflict-${head}-${await reads.tipOf(baseBranch)}` : null;
  const rebase: Task[] =
    conflict && !answered.has(conflict) ? [{ id: conflict, kind: 'rebase', origin: null }] : [];
  return {
    ...survey,
    isBodyStale: isStale(marker, head, commits),
    tasks: [...asked.tasks, ...rebase, ...red.tasks].sort(
      (a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind),
    ),
    notices: [...asked.notices, ...red.notices],
    pushed: unanswered,
  };
}

function unaskedTask(id: string): PushedTask[] {
  if (/^repair(?:-[0-9a-f]{1,64}){1,2}$/.test(id)) return [{ id, kind: 'repair', origin: null }];
  return /^conflict(?:-[0-9a-f]{1,64}){2}$/.test(id) ? [{ id, kind: 'rebase', origin: null }] : [];
}

/** A body that was never rewritten describes the commits of the fix job. */
export function isStale(marker: Marker, head: string, commits: PushedCommit[]): boolean {
  if (marker.head) return marker.head !== head;
  if (commits.some(({ isAmended }) => isAmended)) return true;
  const hasTasks = commits.some(({ message }) => tasksNamedBy(message).length > 0);
  const described = new Set(issuesIn(marker));
  const isDescribed = (named: string[]) =>
    named.length > 0 && named.every((one) => described.has(one));
  return hasTasks || !commits.every(({ message }) => isDescribed(issuesNamedBy(message)));
}
