import { BugbotError, type OnProgress } from '@bugbot/core';
import { appGrant, locateRepository } from '@bugbot/git-publisher/internal';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { BrokerConfig } from '../config/serve-schema.js';
import { jobPermissions, readJob } from './job-permissions.js';
import { BrokerRefusal } from './refusal.js';
import { workflowVerifier, type VerifiedRun } from './workflow-verifier.js';

const MAX_BODY_BYTES = 1024;
const GITHUB_TIMEOUT_MS = 30_000;

/** `POST /exchange` swaps a GitHub Actions OIDC token for an App token for that one repository. */
export function brokerRoutes(
  settings: BrokerConfig,
  { now, onProgress }: { now: () => Date; onProgress: OnProgress },
) {
  const verify = workflowVerifier(settings, now);
  const limit = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: (c) =>
      c.json({ error: `The body is over ${MAX_BODY_BYTES} bytes. Name only the job.` }, 413),
  });

  return new Hono().post('/exchange', limit, async (c) => {
    c.header('cache-control', 'no-store');
    try {
      const workflow = await verify(bearerOf(c.req.header('authorization')));
      const { repository } = workflow;
      const job = readJob(await c.req.text());
      const permissions = jobPermissions(job, workflow, settings.allow);
      const { token, expiresAt } = await mint(settings, workflow, permissions);
      onProgress({ type: 'info', message: `The broker gave ${repository} a token for ${job}.` });
      return c.json({ token, expires_at: expiresAt, repository });
    } catch (error) {
      if (!(error instanceof BrokerRefusal || error instanceof BugbotError)) throw error;
      const status = statusOf(error);
      // Anyone can cause these two, and so could fill the log.
      if (status !== 401 && status !== 503) {
        onProgress({ type: 'warning', message: `The broker gave no token. ${error.message}` });
      }
      return c.json({ error: error.message }, status);
    }
  });
}

function bearerOf(authorization = ''): string {
  const token = /^bearer +(\S+)$/i.exec(authorization)?.[1];
  if (token) return token;
  throw new BrokerRefusal(401, "There is no OIDC token. Send the run's as Authorization: Bearer.");
}

async function mint(
  { 'app-id': appId, 'private-key': privateKey, 'api-url': apiUrl }: BrokerConfig,
  { repository, repository_id, repository_owner_id }: VerifiedRun,
  permissions: Record<string, 'read' | 'write'>,
) {
  const location = locateRepository(
    { GITHUB_REPOSITORY: repository, GITHUB_API_URL: apiUrl },
    null,
  );
  if (!location) throw new BrokerRefusal(403, `${repository} is no repository on ${apiUrl}.`);
  const ids = { repository: repository_id, owner: repository_owner_id };
  const signal = AbortSignal.timeout(GITHUB_TIMEOUT_MS);
  try {
    return await appGrant({ appId, privateKey, location, ids, permissions, signal });
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new BugbotError('provider', `${apiUrl} gave no token in time. Try again later.`);
  }
}

function statusOf(error: BrokerRefusal | BugbotError) {
  if (error instanceof BrokerRefusal) return error.status;
  if (error.kind === 'access') return 403;
  return error.kind === 'provider' ? 502 : 500;
}
