import { createHash } from 'node:crypto';
import { safeLine, safeProse } from '@bugbot/core/internal';
import type { CommitChecks, FailedCheck, PullFollowUp } from '@bugbot/git-publisher/internal';
import type { Notice, TaskOf } from '../task.js';
import type { FoundTasks, TaskState } from './asked-tasks.js';
import { repairsSinceLastWord } from './conversation.js';
import type { SeenPull } from './follow-up-plan.js';
import { safeEnd } from './safe-end.js';

const MAX_REPAIRS = 2;
/** A matrix fails in one way many times over. Further checks are given by name alone. */
const MAX_READ_CHECKS = 5;
const MAX_NAMED_CHECKS = 20;
const MAX_SUMMARY_LENGTH = 4000;
const MAX_LOG_LENGTH = 10_000;

export interface CheckedPull {
  pull: PullFollowUp;
  head: string;
  checks: CommitChecks;
  /** The checks of the base, asked for only where one of the head's is red. */
  baseChecks: () => Promise<CommitChecks[]>;
}

export function checksInAWord(checks: CommitChecks): SeenPull['checks'] {
  if (checks.failed.length > 0) return 'failed';
  if (checks.awaitsApproval) return 'awaiting-approval';
  if (checks.isRunning) return 'running';
  return checks.isPartial || checks.passed.length === 0 ? 'unknown' : 'passed';
}

/** A repair for the red checks that the base does not have, and a notice for those that are left. */
export async function checkTasks(
  { pull, head, checks, baseChecks }: CheckedPull,
  { heard, answered, pushed, secrets }: TaskState,
): Promise<Omit<FoundTasks, 'pushed'>> {
  const red = checks.failed;
  if (red.length === 0) return { tasks: [], notices: [] };
  const onBase = new Set(
    (await baseChecks()).flatMap(({ failed }) => failed).map(({ name }) => name),
  );
  const inherited = red.filter(({ name }) => onBase.has(name));
  const own = red.filter(({ name }) => !onBase.has(name));

  const notices: Notice[] = [];
  const notify = (id: string, reason: string) => {
    if (!answered.has(id)) notices.push({ id, kind: 'repair', origin: null, reason });
  };
  if (inherited.length > 0) {
    const reason = `Red on the base branch too, and so left alone: ${await named(inherited, secrets)}.`;
    notify(`base-${digestOf(inherited)}`, reason);
  }

  const id = `repair-${head}-${digestOf(own)}`;
  if (own.length === 0 || answered.has(id)) return { tasks: [], notices };
  const unanswered = [...pushed].filter((one) => one.startsWith('repair-')).length;
  if (repairsSinceLastWord(heard) + unanswered >= MAX_REPAIRS) {
    const reason = `Still red after ${MAX_REPAIRS} repairs: ${await named(own, secrets)}. bugbot tries no more until someone who may write comments, as with \`/bugbot\` and what to change.`;
    notify(`limit-${head}`, reason);
    return { tasks: [], notices };
  }
  const read = own
    .slice(0, MAX_NAMED_CHECKS)
    .map((check, index) => redCheck(check, index < MAX_READ_CHECKS ? pull : null, secrets));
  return {
    tasks: [{ id, kind: 'repair', origin: null, checks: await Promise.all(read) }],
    notices,
  };
}

function namesOf(checks: FailedCheck[]): string[] {
  return [...new Set(checks.map(({ name }) => name))].sort();
}

/** A check that fails later than the others makes a new task. */
function digestOf(checks: FailedCheck[]): string {
  return createHash('sha256')
    .update(JSON.stringify(namesOf(checks)))
    .digest('hex')
    .slice(0, 8);
}

async function named(checks: FailedCheck[], secrets: readonly string[]): Promise<string> {
  const names = namesOf(checks);
  const shown = await Promise.all(
    names.slice(0, MAX_NAMED_CHECKS).map((name) => safeLine(name, secrets, 100)),
  );
  const more = names.length - shown.length;
  const list = shown.map((name) => `\`${name.replaceAll('`', "'")}\``).join(', ');
  return more > 0 ? `${list} and ${more} more` : list;
}

async function redCheck(
  check: FailedCheck,
  pull: PullFollowUp | null,
  secrets: readonly string[],
): Promise<TaskOf<'repair'>['checks'][number]> {
  const { summary = '', annotations = [], log = '' } = (await pull?.checkOutput(check)) ?? {};
  return {
    name: await safeLine(check.name, secrets, 100),
    summary: await safeProse(summary, secrets, MAX_SUMMARY_LENGTH),
    annotations: await Promise.all(
      annotations.map(async ({ path, line, message }) => ({
        path: await safeLine(path, secrets),
        line,
        message: await safeProse(message, secrets, 500),
      })),
    ),
    log: await safeEnd(log, secrets, MAX_LOG_LENGTH),
  };
}
