import { BugbotError } from '@bugbot/core';
import * as v from 'valibot';
import type { HostJob, WritingJob } from '../code-host.js';
import { appToken } from './app-token.js';
import { brokerToken } from './broker-client.js';
import type { GitHubLocation } from './locate-repository.js';

/** What an App's token may do, for each use. */
const PERMISSIONS = {
  fetch: { contents: 'read' },
  read: { contents: 'read', pull_requests: 'read' },
  fix: { contents: 'write', pull_requests: 'write' },
  review: { contents: 'read', pull_requests: 'write', checks: 'write' },
  scan: { checks: 'write' },
} as const;
/** With these, a reader sees the results of CI. */
const CI_PERMISSIONS = ['actions', 'checks', 'statuses'];

const text = v.optional(v.string(), '');
const SignInSchema = v.object({
  credentials: v.object({ githubToken: text, appPrivateKey: text }),
  options: v.object({ appId: text, brokerUrl: text }),
});

/** GitHub's own credentials and options. One that is not given is empty. */
export function signInOf(job: HostJob) {
  const { credentials, options } = v.parse(SignInSchema, job);
  return { ...credentials, ...options };
}

export function hasApp(job: HostJob): boolean {
  const { appId, appPrivateKey } = signInOf(job);
  if (Boolean(appId) === Boolean(appPrivateKey)) return Boolean(appId);
  throw new BugbotError(
    'setup',
    "A GitHub App needs both app-id and its private key, in BUGBOT_APP_PRIVATE_KEY (the Action's input app-private-key). Give both, or neither.",
  );
}

/** The user's token, or else their App's. */
export async function readToken(
  job: HostJob,
  location: GitHubLocation,
  use: 'fetch' | 'read',
): Promise<string | undefined> {
  const { githubToken, appId, appPrivateKey } = signInOf(job);
  // A mirror's fetch goes on with half an App. The job that follows reports it.
  const canMint = use === 'fetch' ? appId && appPrivateKey : hasApp(job);
  return githubToken || (canMint ? mint(job, location, use) : undefined);
}

/** The token of the broker's App, or else of the user's App. Without either, the reader writes. */
export async function writeToken(
  job: HostJob,
  location: GitHubLocation,
  kind: WritingJob,
): Promise<string | undefined> {
  const { brokerUrl } = signInOf(job);
  if (brokerUrl) return brokerToken(job, brokerUrl, kind);
  return hasApp(job) ? mint(job, location, kind) : undefined;
}

async function mint(job: HostJob, location: GitHubLocation, use: keyof typeof PERMISSIONS) {
  const { appId, appPrivateKey: privateKey } = signInOf(job);
  const { signal, onProgress } = job;
  const grants = {
    permissions: PERMISSIONS[use],
    readIfGranted: use === 'read' ? CI_PERMISSIONS : [],
  };
  const token = await appToken({ appId, privateKey, location, ...grants, signal, onProgress });
  job.secrets.push(token);
  return token;
}
