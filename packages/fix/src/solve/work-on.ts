import type { Agent } from '@bugbot/agent-adapters';
import { oneLine, type Patch } from '@bugbot/core';
import { fixPrompt } from '@bugbot/prompt-builder';
import type { ChangedTest } from '@bugbot/proof/internal';
import { isFinding } from '../issues/finding-source.js';
import type { FixContext } from '../stages/fix-context.js';
import type { Group } from '../plan/plan.js';
import type { ProofEnvironment } from '../environment/proof-environment.js';
import { runAttempts, type Attempt } from './attempts.js';
import { Conversation } from './conversation.js';

export interface Workplace {
  agent: Agent;
  environment: ProofEnvironment;
  /** What to work on: the base commit, or a tree with other fixes on top of it. */
  tree: string;
  /** The changes to existing tests that a person has allowed, in `tree` or on top of it. */
  allowed?: readonly ChangedTest[] | undefined;
}

/** One agent in one checkout, until a patch passes or the attempts are used up. */
export async function workOn(
  context: FixContext,
  { agent, environment, tree, allowed }: Workplace,
  group: Group,
): Promise<Attempt> {
  const { repository, out, settings, onProgress } = context;
  const { base } = environment;
  const under: Patch = tree === base ? [] : await repository.patch(base, tree);
  const name = tree === base ? group.id : `${group.id}-on-top`;
  let phase = '';
  const show = (detail: string | null) =>
    onProgress({ type: 'task-progress', task: group.id, phase, detail });
  const onPhase = (next: string) => {
    phase = next;
    show(null);
  };

  const checkout = await environment.tests.open(under);
  const capture = async () => {
    const all = await checkout.capture();
    return tree === base ? all : repository.patch(tree, await repository.write(base, all));
  };
  const onActivity = (text: string) => show(oneLine(text, 200));
  const { box } = checkout;
  const conversation = new Conversation(context, { agent, box, access: 'edit', onActivity });
  const issues = group.issues.map(({ issue, ...texts }) => ({ ...texts, shortId: issue.shortId }));
  try {
    const areFindings = issues.some(isFinding);
    const prompt = fixPrompt({ ...settings, ...environment.project, issues, areFindings });
    const judging = { agent, environment, group, name, under, allowed, onPhase };
    return await runAttempts(context, { ...judging, conversation, tree, capture, prompt });
  } finally {
    await checkout.close();
    await out.write(`transcripts/${name}.jsonl`, conversation.transcript);
  }
}
