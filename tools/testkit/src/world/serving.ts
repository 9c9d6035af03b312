import { createHmac } from 'node:crypto';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { temporaryFolder } from '../temporary-folder.js';
import type { World } from './world.js';

const SECRETS = ['SENTRY_AUTH_TOKEN', 'ANTHROPIC_API_KEY', 'OPENAI_API_KEY'];
const SENDERS = ['sentry', 'github', 'gitlab'];
const WEBHOOK_SECRET = 'webhook-secret';

interface ServeOptions {
  /** Keys of the operator's config. */
  config?: object;
  /** Keys of its one repository, `shop`, which by default has a fix job with no trigger. */
  repository?: object;
  /** That of an earlier one, to start it again. */
  stateDir?: string;
}

/** Starts the built `bugbot serve` on the world's repository. Call `stop` before `world.close`. */
export async function serveWorld(world: World, options: ServeOptions = {}) {
  const { stateDir = temporaryFolder() } = options;
  const names = [world.host.tokenVariable, ...SECRETS];
  const secrets = Object.fromEntries(names.map((name) => [name, `env:${name}`]));
  const shop = { name: 'shop', url: world.host.cloneUrl, secrets, jobs: { fix: {} } };
  const config = {
    webhooks: Object.fromEntries(SENDERS.map((name) => [name, 'env:WEBHOOK_SECRET'])),
    repositories: [{ ...shop, ...options.repository }],
    ...options.config,
  };
  const file = path.join(temporaryFolder({ 'config.yml': JSON.stringify(config) }), 'config.yml');
  const token = 'dashboard-token-of-the-tests';
  const args = ['serve', '--port', '0', '--config', file, '--state-dir', stateDir];
  const child = world.spawn(args, { WEBHOOK_SECRET, BUGBOT_DASHBOARD_TOKEN: token });
  let log = '';
  child.all.on('data', (chunk) => (log += String(chunk)));

  /** Asks again and again until `look` gives something. Throws once the server has ended. */
  async function until<Found>(look: () => Found | Promise<Found>): Promise<NonNullable<Found>> {
    while (child.exitCode === null && child.signalCode === null) {
      const found = await look();
      if (found) return found;
      await sleep(100);
    }
    throw new Error(`bugbot serve has ended: ${log}`);
  }
  const url = await until(() => /listening on (\S+?)\/?\n/.exec(log)?.[1]);

  /** The JSON at a path such as `/api/status`. */
  async function get(route: string): Promise<unknown> {
    return (await fetch(url + route, { headers: { authorization: `Bearer ${token}` } })).json();
  }

  return {
    ...{ url, token, stateDir, until, get },
    log: () => log,
    /** Posts JSON to a path such as `/api/runs`, and gives the answer's. */
    async post(route: string, json: object = {}): Promise<unknown> {
      const headers = { authorization: `Bearer ${token}` };
      const body = JSON.stringify(json);
      return (await fetch(url + route, { method: 'POST', headers, body })).json();
    },
    /** Waits until `count` runs have ended. */
    endedRuns(count = 1): Promise<unknown> {
      return until(async () => {
        const runs = await get('/api/runs');
        return Array.isArray(runs) && runs.length >= count && runs;
      });
    },
    /** Sends Sentry's signed webhook for a new issue, by its numeric id. */
    newIssue(id: string): Promise<Response> {
      const body = JSON.stringify({
        action: 'created',
        data: { issue: { id, project: { slug: 'shop' } } },
      });
      const headers = {
        'content-type': 'application/json',
        'sentry-hook-resource': 'issue',
        'sentry-hook-signature': sign(body),
      };
      return fetch(`${url}/webhooks/sentry`, { method: 'POST', headers, body });
    },
    /** Sends a signed webhook of GitHub's about the world's repository. */
    fromGitHub(event: string, payload: object): Promise<Response> {
      const repository = { full_name: world.github.fullName, default_branch: 'main' };
      const body = JSON.stringify({ ...payload, repository });
      const headers = { 'x-github-event': event, 'x-hub-signature-256': `sha256=${sign(body)}` };
      return fetch(`${url}/webhooks/github`, { method: 'POST', headers, body });
    },
    /** Sends a webhook of GitLab's about the world's project. */
    fromGitLab(kind: string, payload: object): Promise<Response> {
      const { fullName, webUrl } = world.host;
      const project = { path_with_namespace: fullName, web_url: webUrl, default_branch: 'main' };
      const body = JSON.stringify({ object_kind: kind, ...payload, project });
      const headers = { 'x-gitlab-token': WEBHOOK_SECRET };
      return fetch(`${url}/webhooks/gitlab`, { method: 'POST', headers, body });
    },
    /** Gives its exit code. */
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      // execa's own kill would follow with SIGKILL, before a run has had its time to finish.
      const isRunning = child.exitCode === null && child.signalCode === null;
      if (isRunning && child.pid) process.kill(child.pid, signal);
      return (await child).exitCode;
    },
  };
}

function sign(body: string): string {
  return createHmac('sha256', WEBHOOK_SECRET).update(body).digest('hex');
}
