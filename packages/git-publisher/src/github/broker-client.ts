import {
  BugbotError,
  hideSecrets,
  messageOf,
  oneLine,
  readUpTo,
  type ErrorKind,
} from '@bugbot/core/internal';
import * as v from 'valibot';
import type { HostJob, WritingJob } from '../code-host.js';
import { withTimeout } from '../with-timeout.js';

// Longer than the broker waits for GitHub, so that its reason arrives.
const TIMEOUT_MS = 45_000;
const MAX_ANSWER_BYTES = 65_536;

const TokenSchema = v.pipe(v.string(), v.regex(/^[!-~]+$/));
const json = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(v.string(), v.parseJson(), v.object(entries));

/** Swaps the run's OIDC token for the token of the broker's App. Both join the job's secrets. */
export async function brokerToken(
  job: HostJob,
  brokerUrl: string,
  name: WritingJob,
): Promise<string> {
  const { origin, pathname } = new URL(brokerUrl);
  // With its own URL as the audience, a broker cannot spend the token at any other service.
  const broker = [origin, ...pathname.split('/').filter(Boolean)].join('/');
  const who = `The broker at ${broker}`;
  const { status, text } = await send(job, who, `${broker}/exchange`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${await oidcToken(job, broker)}`,
      'content-type': 'application/json',
    },
    body: JSON.stringify({ job: name }),
  });
  const grant = v.safeParse(json({ token: TokenSchema }), text);
  if (status === 200 && grant.success) {
    job.secrets.push(grant.output.token);
    return grant.output.token;
  }
  const refusal = v.safeParse(json({ error: v.string() }), text);
  const reason = refusal.success
    ? oneLine(hideSecrets(refusal.output.error, job.secrets), 500)
    : "Check that broker-url is the broker's own address: no redirect is followed.";
  throw new BugbotError(kindOf(status), `${who} gave no token (${status}). ${reason}`);
}

async function oidcToken(job: HostJob, audience: string): Promise<string> {
  const { ACTIONS_ID_TOKEN_REQUEST_URL: address = '', ACTIONS_ID_TOKEN_REQUEST_TOKEN: key } =
    job.env;
  if (!key || !URL.canParse(address)) {
    throw new BugbotError(
      'setup',
      "broker-url needs an OIDC token from GitHub Actions, and this run cannot ask for one. Add `id-token: write` to the job's permissions. Outside Actions, and for a fork's pull_request event, leave broker-url out.",
    );
  }
  job.secrets.push(key);
  const url = new URL(address);
  url.searchParams.set('audience', audience);
  const who = "GitHub's OIDC service";
  const { status, text } = await send(job, who, url.href, {
    headers: { authorization: `Bearer ${key}` },
  });
  const answer = v.safeParse(json({ value: TokenSchema }), text);
  if (!answer.success) {
    throw new BugbotError(
      kindOf(status),
      `${who} gave no token (${status}). Check that the job has \`id-token: write\`, then run again.`,
    );
  }
  job.secrets.push(answer.output.value);
  return answer.output.value;
}

/** `text` is empty for a body over the limit. */
async function send(job: HostJob, who: string, url: string, init: RequestInit) {
  const signal = withTimeout(job.signal, TIMEOUT_MS);
  try {
    const response = await fetch(url, { ...init, redirect: 'manual', signal });
    const bytes = await readUpTo(response.body, MAX_ANSWER_BYTES);
    const text = bytes.length > MAX_ANSWER_BYTES ? '' : bytes.toString();
    return { status: response.status, text };
  } catch (error) {
    job.signal?.throwIfAborted();
    // Fetch says only "fetch failed", and keeps the reason in its cause.
    const cause = v.is(v.object({ cause: v.nonNullish(v.unknown()) }), error) ? error.cause : error;
    const said = oneLine(hideSecrets(messageOf(cause), job.secrets), 200);
    throw new BugbotError(
      'provider',
      `${who} gave no answer (${said}). Check that it is up and that the runner can reach it, then run again.`,
    );
  }
}

function kindOf(status: number): ErrorKind {
  if (status === 401 || status === 403) return 'access';
  return status === 429 || status >= 500 ? 'provider' : 'setup';
}
