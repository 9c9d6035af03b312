import type { Agent } from '@bugbot/agent-adapters';
import { oneLine, type Patch } from '@bugbot/core';
import { fixPrompt, FixReplySchema, type FixReply } from '@bugbot/prompt-builder/internal';
import { overlay, type ChangedTest } from '@bugbot/proof/internal';
import { isFinding } from '../issues/finding-source.js';
import type { FixContext } from '../stages/fix-context.js';
import type { Group } from '../plan/plan.js';
import type { ProofEnvironment } from '../environment/proof-environment.js';
import { runAttempts, type Assignment, type Attempt } from './attempts.js';
import { Conversation } from './conversation.js';

export interface Workplace {
  agent: Agent;
  environment: ProofEnvironment;
  /** What to work on: the base commit, or a tree with other fixes on top of it. */
  tree: string;
  /** The changes to existing tests that a person has allowed, in `tree` or on top of it. */
  allowed?: readonly ChangedTest[] | undefined;
}

/** Has an agent write a group's fix from nothing. */
export function workOn(context: FixContext, workplace: Workplace, group: Group): Promise<Attempt> {
  const { environment, tree } = workplace;
  const issues = group.issues.map(({ issue, ...texts }) => ({ ...texts, shortId: issue.shortId }));
  const areFindings = issues.some(isFinding);
  return carryOut(context, workplace, group, {
    name: tree === environment.base ? group.id : `${group.id}-on-top`,
    task: group.id,
    prompt: fixPrompt({ ...context.settings, ...environment.project, issues, areFindings }),
    schema: FixReplySchema,
    start: [],
    earlierTests: [],
  });
}

/** One agent in one checkout, until a patch passes or the attempts are used up. */
export async function carryOut<Reply extends FixReply>(
  context: FixContext,
  { agent, environment, tree, allowed }: Workplace,
  group: Group,
  assignment: Assignment<Reply>,
): Promise<Attempt<Reply>> {
  const { repository, out, onProgress } = context;
  const { name, task, start } = assignment;
  const { base } = environment;
  const under: Patch = tree === base ? [] : await repository.patch(base, tree);
  let phase = '';
  const show = (detail: string | null) =>
    onProgress({ type: 'task-progress', task, phase, detail });
  const onPhase = (next: string) => {
    phase = next;
    show(null);
  };

  const checkout = await environment.tests.open(overlay(under, start));
  const capture = async () => {
    const all = await checkout.capture();
    return tree === base && start.length === 0
      ? all
      : repository.patch(tree, await repository.write(base, all));
  };
  const onActivity = (text: string) => show(oneLine(text, 200));
  const { box } = checkout;
  const conversation = new Conversation(context, { agent, box, access: 'edit', onActivity });
  try {
    const judging = { ...assignment, agent, environment, group, under, allowed, onPhase };
    return await runAttempts(context, { ...judging, conversation, tree, capture });
  } finally {
    await checkout.close();
    await out.write(`transcripts/${name}.jsonl`, conversation.transcript);
  }
}
