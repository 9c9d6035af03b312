import type { Options } from '@bugbot/config';
import { OPTIONS } from '@bugbot/config/table';
import { BugbotError } from '@bugbot/core';
import type { JobContext } from '../job/job-context.js';
import { withAgent } from '../models/choose-provider.js';

/** They decide which crashes are taken and when a run stops, but change no result. */
const OF_THE_RUN = [
  ...['maxIssues', 'maxCost', 'maxTokens', 'out', 'stateDir', 'baseBranch'],
  ...['sentryUrl', 'sentryOrg', 'sentryProject', 'environment'],
];
const OF_THE_AGENT = [
  ...['agent', 'provider', 'model', 'modelUrl', 'prices', 'additionalInstructions'],
  ...['attempts', 'challenge', 'issueTimeout'],
];

/** The models to compare, each with its options. `codex:NAME` and `claude:NAME` also pick the agent. */
export function modelChoices(job: Pick<JobContext, 'env'>, options: Options, given: string[]) {
  const choices = given.map((text): Options => {
    const agent = (['claude', 'codex'] as const).find((name) => `${text}:`.startsWith(`${name}:`));
    if (!agent) return { ...options, model: text };
    return { ...withAgent(job, options, agent), model: text.slice(agent.length + 1) || undefined };
  });
  const named = (choices.length > 0 ? choices : [options]).map((one) => ({
    name: [one.agent !== options.agent || !one.model ? one.agent : '', one.model]
      .filter(Boolean)
      .join(':'),
    options: one,
  }));
  const twice = named.find(
    ({ name }, index) => named.findIndex((one) => one.name === name) < index,
  );
  if (twice)
    throw new BugbotError('setup', `model names ${twice.name} twice. Name each model once.`);
  return named;
}

/** The options that can change a result. A saved result is reused only under the same ones. */
export function resultSettings(options: Options, { knownFix }: { knownFix: boolean }): object {
  const ignored = knownFix ? [...OF_THE_RUN, ...OF_THE_AGENT] : OF_THE_RUN;
  const values: Record<string, unknown> = options;
  const rows = OPTIONS.filter(({ key, jobs }) => jobs.includes('replay') && !ignored.includes(key));
  return Object.fromEntries(rows.map(({ key }) => [key, values[key]]));
}
