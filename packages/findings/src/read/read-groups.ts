import type { Reader } from '@bugbot/agent-adapters';
import { BugbotError, messageOf, oneLine, safeLine } from '@bugbot/core/internal';
import type { Finding, Prompt } from '@bugbot/core/internal';
import { ReviewReplySchema, type ReviewReply } from '@bugbot/prompt-builder/internal';
import { checkFindings, type FindingChecks } from '../check/check-findings.js';
import type { Policy } from '../policy/policy.js';
import { askEach, type AskingLimits, type QuestionOutcome } from './ask-each.js';
import type { ReadingContext } from './reading-context.js';

/** A model's reply, with the findings that are checked and that the policy keeps. */
export interface CheckedReply extends Omit<ReviewReply, 'findings'> {
  findings: Finding[];
}

/** What a job brings to the reading loop. `shown` defaults to each group's paths. */
interface ReadingParts<Group> extends AskingLimits, Omit<FindingChecks, 'secrets'> {
  reader: Reader;
  policy: Policy;
  /** Tasks and transcripts are named `<noun>-1` and so on. */
  noun: string;
  promptFor: (group: Group, index: number) => Prompt | Promise<Prompt>;
  /** If it throws, the group has failed. */
  onReply: (group: Group, reply: CheckedReply) => Promise<void> | void;
  onFailure: (group: Group) => void;
  /** Gets the groups whose failures stopped the reading. */
  onStop?: (lastFailed: Group[]) => void;
  afterQuestion?: () => Promise<void>;
}

interface FileGroup {
  pieces: readonly { path: string }[];
}

interface ReadingResult {
  answered: number;
  /** The first failure. */
  error: BugbotError | null;
  /** The limit that left groups unread, as a sentence. */
  spentBudget: string | null;
}

/**
 * Asks about each group of files, and checks the findings. One failure costs one group. After eight
 * in a row, or one that is not the provider's, the rest fail unasked. A group that a budget or an
 * abort leaves unread has not failed. Throws if there were groups and no answer was valid.
 */
export async function readGroups<Group extends FileGroup>(
  context: ReadingContext,
  groups: readonly Group[],
  parts: ReadingParts<Group>,
): Promise<ReadingResult> {
  const { budget, secrets, signal, onProgress } = context;
  const errors: BugbotError[] = [];
  let answered = 0;
  const files = countFiles(groups);

  const readGroup = async (group: Group, index: number): Promise<QuestionOutcome> => {
    const task = `${parts.noun}-${index + 1}`;
    const paths = [...new Set(group.pieces.map(({ path }) => path))];
    const title = `${paths.length} file(s): ${paths[0]}`;
    onProgress({ type: 'task-started', task, title, files: files.soFar() });
    try {
      const reply = await parts.reader.ask(ReviewReplySchema, {
        name: task,
        prompt: await parts.promptFor(group, index),
        signal,
        onActivity: (text) =>
          onProgress({ type: 'task-progress', task, phase: 'reading', detail: oneLine(text, 200) }),
      });
      const checked = await checkFindings(reply.findings, { shown: paths, ...parts, secrets });
      await parts.onReply(group, { ...reply, findings: checked.filter(parts.policy.keeps) });
      answered += 1;
      files.markRead(group);
      onProgress({ type: 'task-finished', task, ok: true, summary: 'read', files: files.soFar() });
      return 'answered';
    } catch (error) {
      const summary = await safeLine(messageOf(error), secrets);
      onProgress({ type: 'task-finished', task, ok: false, summary });
      if (signal.aborted || budget.exhausted) return 'cut-off';
      const kind = error instanceof BugbotError ? error.kind : 'bug';
      errors.push(new BugbotError(kind, summary));
      parts.onFailure(group);
      return kind === 'provider' ? 'failed' : 'fatal';
    }
  };
  const { lastFailed, unasked } = await askEach(context, groups, parts, async (group, index) => {
    const outcome = await readGroup(group, index);
    if (outcome !== 'cut-off') await parts.afterQuestion?.();
    return outcome;
  });
  for (const group of unasked) parts.onFailure(group);
  if (lastFailed.length > 0) parts.onStop?.(lastFailed);

  const [error = null] = errors;
  const isCutShort = answered + errors.length < groups.length;
  const spentBudget = isCutShort ? (parts.spentBudget?.() ?? budget.exhausted) : null;
  if (answered === 0 && error) throw error;
  if (answered === 0 && spentBudget) throw new BugbotError('provider', spentBudget);
  return { answered, error, spentBudget };
}

/** A file is read once all of its pieces are, which may be in several groups. */
function countFiles(groups: readonly FileGroup[]) {
  const unread = new Map<string, number>();
  for (const { path } of groups.flatMap(({ pieces }) => pieces)) {
    unread.set(path, (unread.get(path) ?? 0) + 1);
  }
  const total = unread.size;
  return {
    soFar: () => ({ read: total - unread.size, total }),
    markRead({ pieces }: FileGroup) {
      for (const { path } of pieces) {
        const left = (unread.get(path) ?? 0) - 1;
        if (left > 0) unread.set(path, left);
        else unread.delete(path);
      }
    },
  };
}
