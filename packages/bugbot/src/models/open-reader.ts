import {
  shownUrl,
  withFallbacks,
  type Agent,
  type Endpoint,
  type Reader,
} from '@bugbot/agent-adapters/internal';
import type { Options } from '@bugbot/config';
import {
  hideSecrets,
  isAtLeast,
  isLocalUrl,
  type OutFolder,
  type Severity,
} from '@bugbot/core/internal';
import { showHidden } from '@bugbot/findings/internal';
import { boxReader, type ReaderSettings } from './box-reader.js';
import { boxliteReader } from './boxlite-reader.js';
import { providerFor } from './choose-provider.js';
import { cliAgent } from './cli-agent.js';
import type { JobContext } from '../job/job-context.js';
import { meteredReader, primaryEndpoint, profileEndpoint } from './model-endpoints.js';
import { fallbackProfiles, validatorProfiles } from './model-profiles.js';

type Settings = Omit<ReaderSettings, 'onTranscript'> & { out: OutFolder; agent?: Agent };

/** The read-only model that the options name. It starts at its first question, and ends with the job. */
export function openReader(job: JobContext, settings: Settings): Reader {
  const { options } = settings;
  const fallbacks = fallbackProfiles(options.fallbackModels).map((profile) =>
    readerAt(profileEndpoint(job, options, profile), job, settings),
  );
  return chain([primaryReader(job, settings), ...fallbacks], job, settings);
}

/** Who gives the second opinion on a finding: the validator with the highest severity that it reaches, else `primary`. */
export function openValidators(
  job: JobContext,
  settings: Settings,
  primary: Reader,
): (severity: Severity) => Reader {
  const validators = validatorProfiles(settings.options.validators).map((profile) => {
    const reader = readerAt(profileEndpoint(job, settings.options, profile), job, settings);
    return { least: profile.severity, reader: chain([reader], job, settings) };
  });
  return (severity) =>
    validators.find(({ least }) => isAtLeast(severity, least))?.reader ?? primary;
}

/** Tells one model's stored answers from another's. It holds no secret, and `*` stays as it is. */
export function readerIdentity({ agent, provider, model, modelUrl }: Options): string {
  return [agent, provider, model, modelUrl && shownUrl(modelUrl)].filter(Boolean).join(' ');
}

/** Whether the model is served from this machine or a private network. */
export function isLocalModel(options: Options): boolean {
  const { agent, modelUrl } = options;
  const mayBeLocal = agent === 'openai-compatible' || providerFor(options).isFreeLocally === true;
  return mayBeLocal && modelUrl !== undefined && isLocalUrl(modelUrl);
}

function primaryReader(job: JobContext, settings: Settings): Reader {
  const { options, budget, commit, out, agent } = settings;
  const inBox = { options, budget, commit, onTranscript: transcriptWriter(job, out) };
  if (agent) return boxReader(job, agent, inBox);
  if (options.agent === 'openai-compatible') {
    return readerAt(primaryEndpoint(job, options), job, settings);
  }
  return options.sandbox === 'boxlite' || job.credentials.boxliteApiKey
    ? boxliteReader(job, { ...inBox, archive: () => readableArchive(job, commit) })
    : boxReader(job, cliAgent(job, options, budget), inBox);
}

async function readableArchive({ repository }: JobContext, commit: string): Promise<Buffer> {
  return repository.archive(await repository.write(commit, await repository.utf16AsUtf8(commit)));
}

function readerAt(
  endpoint: Endpoint,
  job: JobContext,
  { options, budget, commit, out }: Settings,
): Reader {
  return meteredReader(endpoint, {
    ...{ options, budget, env: job.env },
    readText: async (file) => {
      const text = await job.repository.readText(commit, file);
      return text && showHidden(text);
    },
    onTranscript: transcriptWriter(job, out),
  });
}

function chain(readers: Reader[], job: JobContext, { budget }: Settings): Reader {
  const reader = withFallbacks(readers, {
    budget,
    onFallback({ message }) {
      job.onProgress({ type: 'warning', message: `The next model takes over. ${message}` });
    },
  });
  job.defer(() => reader.close());
  return reader;
}

function transcriptWriter({ secrets }: JobContext, out: OutFolder): ReaderSettings['onTranscript'] {
  return (name, text) => out.write(`transcripts/${name}.jsonl`, hideSecrets(text, secrets));
}
