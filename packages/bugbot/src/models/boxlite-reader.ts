import path from 'node:path';
import { installLibrary, type Reader } from '@bugbot/agent-adapters/internal';
import { BugbotError, hideSecrets } from '@bugbot/core';
import { BOXLITE_SDK, MicroVm } from '@bugbot/sandbox/internal';
import type { JobContext } from '../job/job-context.js';
import { askInBox, type AskSettings } from './ask-in-box.js';
import { providerFor } from './choose-provider.js';
import { chargedAgent, installOptions } from './cli-agent.js';
import { credentialVariables, modelCredential } from './model-access.js';

interface BoxliteSettings extends AskSettings {
  /** Gives a tar of the commit. */
  archive: () => Promise<Buffer>;
}

/**
 * Reads in a BoxLite microVM: a hosted one if there is a BoxLite key, else a local one. It is
 * created at the first question, and deleted by `close` or at the job's end.
 */
export function boxliteReader(
  job: Omit<JobContext, 'repository' | 'optionsWith'>,
  { options, budget, archive, onTranscript }: BoxliteSettings,
): Reader {
  const provider = providerFor(options);
  if (provider.keyless) {
    throw new BugbotError(
      'setup',
      `The provider ${provider.name} works only through bugbot's model proxy, which a BoxLite microVM cannot reach. Set sandbox to bubblewrap, and give no BoxLite key.`,
    );
  }
  const credential = modelCredential(job, options);
  if (!credential) {
    throw new BugbotError(
      'setup',
      `There is no model credential for ${options.agent}, and a microVM cannot reach its own login. Set ${credentialVariables(options)}.`,
    );
  }
  const install = installOptions(job);
  const apiKey = job.credentials.boxliteApiKey;
  const microVm = new MicroVm({
    host: apiKey
      ? { url: options.boxliteUrl, apiKey }
      : { homeDir: path.join(install.cacheDir, 'boxlite') },
    image: options.boxliteImage,
    sdk: (signal) => installLibrary(BOXLITE_SDK, install, signal),
    archive,
    signal: job.signal,
  });
  job.defer(() => microVm.close());
  const access = { provider: provider.name, url: options.modelUrl, credential };
  const agent = chargedAgent(job, options, { access, microVm, budget });
  return {
    ask: askInBox(agent, (signal) => microVm.open(signal), {
      options,
      budget,
      onTranscript: (name, text) => onTranscript(name, hideSecrets(text, job.secrets)),
    }),
    close: () => microVm.close(),
  };
}
