import {
  checkSettings,
  configFileSettings,
  resolveOptions,
  type Options,
} from '@bugbot/config/internal';
import { Repository } from '@bugbot/workspace';
import { operatorConfig, workingCopyConfig } from '../job/config-files.js';
import {
  readOptions,
  takeCredentials,
  type BareJobContext,
  type JobContext,
} from '../job/job-context.js';
import type { JobRequest } from '../job/job-request.js';

/** Those that say whether a message is sent, and where it is recorded. */
const NEEDED = ['dryRun', 'stage', 'publish', 'stateDir', 'host', 'appId', 'brokerUrl'];

/** A job made of what still works in a set-up, since any part may be what the message is about. */
export async function salvageJob(bare: BareJobContext, request: JobRequest): Promise<JobContext> {
  const repository = await Repository.open({ ...bare, dir: request.repo, orEmpty: true });
  const options = await salvageOptions(request, repository);
  const credentials = salvageCredentials(bare, request);
  return { ...bare, repository, credentials, optionsWith: () => options };
}

async function salvageOptions(request: JobRequest, repository: Repository): Promise<Options> {
  try {
    const optionsWith = await readOptions(request);
    return await workingCopyConfig(repository)
      .then(optionsWith)
      .catch(() => optionsWith(null));
  } catch {
    const inFile = await operatorConfig(request)
      .then((file) => (file ? configFileSettings(file) : []))
      .catch(() => []);
    const given = [
      ...inFile
        .filter((setting) => succeeds(() => checkSettings([setting], 'operator')))
        .flatMap((setting) => Object.entries(checkSettings([setting], 'operator'))),
      ...Object.entries(request.options ?? {}).filter(
        ([key, value]) =>
          value !== undefined &&
          succeeds(() => resolveOptions({ given: { [key]: value }, env: {} })),
      ),
    ].filter(([key]) => NEEDED.includes(key));
    return resolveOptions({ given: Object.fromEntries(given), env: {} });
  }
}

function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

/** One malformed secret must not cost the host's token, so each is tried alone. */
function salvageCredentials(bare: BareJobContext, request: JobRequest): JobContext['credentials'] {
  const take = (env: BareJobContext['env'], credentials: JobRequest['credentials']) =>
    takeCredentials({ ...bare, env }, { ...request, credentials });
  const wellFormed = <Value>(
    all: Record<string, Value>,
    use: (one: Record<string, Value>) => unknown,
  ) =>
    Object.fromEntries(
      Object.entries(all).filter(([name, value]) => succeeds(() => use({ [name]: value }))),
    );
  return take(
    wellFormed({ ...bare.env }, (one) => take(one, {})),
    wellFormed<string | undefined>({ ...request.credentials }, (one) => take({}, one)),
  );
}
