import { startModelProxy } from '@bugbot/sandbox';
import { providerFor } from '../../models/choose-provider.js';
import { cliAgent } from '../../models/cli-agent.js';
import { modelCredential } from '../../models/model-access.js';
import { furtherEndpoints, primaryEndpoint } from '../../models/model-endpoints.js';
import type { DoctorCheck } from '../check.js';

export const modelKey: DoctorCheck = {
  name: 'model key',
  needs: ['secrets', 'options'],
  async run(setUp) {
    const options = await setUp.usableOptions();
    const job = setUp.withCredentials();
    // Throws where a key's variable or file is missing.
    furtherEndpoints(job, options);
    if (options.agent === 'openai-compatible') {
      const { key } = primaryEndpoint(job, options);
      const detail = key ? 'There is one.' : 'There is none; a local server mostly needs none.';
      return { state: 'ok', detail };
    }
    // Throws where the agent needs a key and has none. It starts nothing yet.
    const { name } = cliAgent(job, options, await setUp.budget());
    const { name: provider, keyless } = providerFor(options);
    const where = options.provider ? ` on ${provider}` : '';
    if (modelCredential(job, options)) {
      return { state: 'ok', detail: `There is one for ${name}${where}.` };
    }
    if (!keyless) return { state: 'ok', detail: `There is none, so ${name} uses its own login.` };
    if (keyless === 'unsigned') return { state: 'ok', detail: `${name}${where} needs none.` };
    // It starts only once the cloud has given a credential.
    const proxy = await startModelProxy({
      ...{ provider, upstream: options.modelUrl, credential: null, budget: await setUp.budget() },
      ...{ env: job.env, signal: job.signal, onSecret: (secret) => job.secrets.push(secret) },
    });
    await proxy.close();
    return {
      state: 'ok',
      detail: `There is none; the cloud's own identity signs for ${name}${where}.`,
    };
  },
};
