import { stat } from 'node:fs/promises';
import {
  configFileSettings,
  NOTIFY_KEY,
  readNotifySetting,
  readNotifyUrl,
} from '@bugbot/config/internal';
import { operatorConfig } from '../job/config-files.js';
import { envAndClock, type JobRequest } from '../job/job-request.js';
import { problemOfUrl } from './post-message.js';

type Webhook = { url: string } | { problem: string };

interface FoundWebhook {
  /** Null where none is given. */
  webhook: Webhook | null;
  /** The URL of the operator's file, which is a secret even where another outranks it. */
  secrets: string[];
  /** Those that hold a URL, or may. */
  files: string[];
}

/** From the credentials, else the environment, else the operator's file. It never rejects. */
export async function findWebhook(request: JobRequest): Promise<FoundWebhook> {
  const given = readNotifyUrl(envAndClock(request).env, request.credentials);
  // A file that cannot be read is the job's to report.
  const inFile = await fromOperatorFile(request).catch(() => null);
  const found = inFile ?? { webhook: null, secrets: [], files: [] };
  return given ? { ...found, webhook: checkedWebhook(given) } : found;
}

async function fromOperatorFile(request: JobRequest): Promise<FoundWebhook | null> {
  // A pipe can be read only once, and the options need it.
  if (request.config && !(await stat(request.config)).isFile()) return null;
  const file = await operatorConfig(request);
  // The key may also be under one of serve's repositories.
  if (!file?.text.includes(NOTIFY_KEY)) return null;
  const setting = configFileSettings(file).find(({ name }) => name === NOTIFY_KEY);
  const found = readNotifySetting(setting?.value, file, envAndClock(request).env);
  const files = found?.file ? [file.name, found.file] : [file.name];
  if (!setting || !found) return { webhook: null, secrets: [], files };
  if ('problem' in found) {
    const problem = `${setting.origin}: ${NOTIFY_KEY} ${found.problem}.`;
    return { webhook: { problem }, secrets: [], files };
  }
  return { webhook: checkedWebhook(found.secret), secrets: [found.secret], files };
}

function checkedWebhook(url: string): Webhook {
  const problem = problemOfUrl(url);
  return problem ? { problem } : { url };
}
