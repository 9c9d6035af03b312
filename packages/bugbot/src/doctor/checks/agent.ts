import { BugbotError, type Diagnosis } from '@bugbot/core/internal';
import { cliAgent } from '../../models/cli-agent.js';
import { furtherEndpoints, primaryEndpoint } from '../../models/model-endpoints.js';
import type { DoctorCheck } from '../check.js';
import type { UserSetUp } from '../set-up.js';
import { proveToolCalling } from './tool-calling.js';

/** Long enough to install the agent's CLI. */
const TIMEOUT_MINUTES = 5;
const QUESTION = {
  access: 'read',
  prompt: {
    instructions: 'This is a connection test. Read no file.',
    message: 'Give your final reply now, with ready set to true.',
  },
  schema: {
    type: 'object',
    properties: { ready: { type: 'boolean' } },
    required: ['ready'],
    additionalProperties: false,
  },
  conversation: null,
  onActivity: () => undefined,
  onTranscript: () => undefined,
} as const;

export const agent: DoctorCheck = {
  name: 'agent',
  needs: ['model key'],
  async run(setUp) {
    const options = await setUp.usableOptions();
    const job = setUp.withCredentials();
    const isCli = options.agent !== 'openai-compatible';
    if (!isCli) await proveToolCalling(setUp, primaryEndpoint(job, options));
    const diagnosis = isCli ? await askCli(setUp) : null;
    for (const endpoint of furtherEndpoints(job, options)) await proveToolCalling(setUp, endpoint);
    return diagnosis ?? { state: 'ok', detail: 'The model answers, and calls its tool.' };
  },
};

async function askCli(setUp: UserSetUp): Promise<Diagnosis> {
  const [options, budget] = [await setUp.usableOptions(), await setUp.budget()];
  const job = setUp.withCredentials();
  const sandbox = await setUp.sandbox().catch(() => null);
  if (!sandbox) return { state: 'skipped', detail: 'Needs sandbox.' };
  const box = await sandbox.open({ checkout: await setUp.emptyFolder(), readOnly: true });
  const timeout = AbortSignal.timeout(TIMEOUT_MINUTES * 60_000);
  job.onProgress({ type: 'info', message: `Asking ${options.agent} one short question.` });
  let which = '';
  try {
    await cliAgent(job, options, budget, (description) => (which = description)).ask({
      ...QUESTION,
      box,
      signal: AbortSignal.any([job.signal, timeout]),
      onUsage: budget.record.bind(budget),
    });
  } catch (error) {
    if (timeout.aborted) {
      const message = `${options.agent} gave no answer in ${TIMEOUT_MINUTES} minutes. Check model-url, the network and the provider's status.`;
      throw new BugbotError('provider', message);
    }
    // Any answer will do: after one in another form, the agent is refused a second try.
    if (budget.usage.outputTokens === 0) throw error;
  } finally {
    await box.close();
  }
  return { state: 'ok', detail: `${options.agent} starts, and its model answers. ${which}` };
}
