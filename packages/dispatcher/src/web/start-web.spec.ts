import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { memoryLogins } from '../../testing/memory-logins.js';
import { startWeb } from './start-web.js';

const TOKEN = 'a-dashboard-token';
const BEARER = { authorization: `Bearer ${TOKEN}` };
const SHOP = {
  name: 'shop',
  cloneUrl: 'https://azure.example/acme/My Shop/_git/shop',
  hosted: { hostName: 'GitHub', server: 'github.com', path: 'acme/shop' },
  branch: null,
  jobs: ['fix', 'review', 'scan'],
  ownsSentryProject: (project) => Promise.resolve(['shop', '42'].includes(project)),
};
const onGitLab = (name, server) => ({
  ...{ ...SHOP, name, cloneUrl: `https://${server}/acme/shop.git`, jobs: ['scan'] },
  hosted: { hostName: 'GitLab', server, path: 'acme/shop' },
});
let web, triggers, time, webhookSecrets;

beforeEach(async () => {
  [triggers, time] = [[], Date.now()];
  const dispatch = {
    repositories: [SHOP, onGitLab('cloud', 'gitlab.com'), onGitLab('own', 'git.example')],
    logins: memoryLogins(() => new Date(time)),
    trigger: (trigger) => Promise.resolve(triggers.push(trigger) && 'queued'),
    status: () => Promise.resolve({ running: [], queued: [], queueLength: 3 }),
    history: (query) => Promise.resolve([query]),
    statistics: () => Promise.resolve({ days: [], fixes: { held: 2 }, runs: [] }),
  };
  webhookSecrets = {
    sentry: 'sentry-secret',
    github: 'github-secret',
    gitlab: 'gitlab-secret',
    azure: 'azure:secret',
  };
  const settings = {
    host: '127.0.0.1',
    port: 0,
    dashboardToken: TOKEN,
    webhooks: webhookSecrets,
  };
  web = await startWeb(dispatch, settings, {
    now: () => new Date(time),
    onProgress: () => undefined,
  });
});
afterEach(() => web.close());

const ask = (path, headers, body) =>
  fetch(web.url + path, { method: body ? 'POST' : 'GET', headers, body, redirect: 'manual' });

function deliver(
  sender,
  payload,
  secret = sender === 'azure' ? 'azure:secret' : `${sender}-secret`,
) {
  const body = typeof payload === 'string' ? payload : JSON.stringify(payload);
  const signature = createHmac('sha256', secret).update(body).digest('hex');
  const headers = {
    sentry: { 'sentry-hook-signature': signature },
    github: { 'x-hub-signature-256': `sha256=${signature}` },
    gitlab: { 'x-gitlab-token': secret },
    azure: { authorization: `Basic ${btoa(`anyone:${secret}`)}` },
  };
  return ask(`/webhooks/${sender}`, headers[sender], body);
}

const repository = { full_name: 'Acme/shop', default_branch: 'main' };
const push = (ref, after = 'abc') => ({ repository, ref, after });
const gitlabPush = (server) => ({
  ...{ object_kind: 'push', ref: 'refs/heads/main', after: 'abc' },
  project: {
    path_with_namespace: 'acme/shop',
    default_branch: 'main',
    web_url: `https://${server}/acme/shop`,
  },
});
const newIssue = (fields) => ({
  action: 'created',
  data: { issue: { id: '7', project: { slug: 'shop' }, ...fields } },
});
const comment = (association) => ({
  ...{ repository, action: 'created', issue: { number: 4, pull_request: {} } },
  comment: { body: '/bugbot review', user: { login: 'a' }, author_association: association },
});
const azurePush = {
  eventType: 'git.push',
  resource: {
    refUpdates: [{ name: 'refs/heads/main', newObjectId: 'abc' }],
    repository: {
      remoteUrl: 'https://acme@azure.example/acme/My%20Shop/_git/shop',
      defaultBranch: 'refs/heads/main',
    },
  },
};

test.each([
  ['sentry', { data: { event: { issue_id: '7', project: 42 } } }, [{ job: 'fix', issue: '7' }]],
  ['sentry', newIssue(), [{ job: 'fix', issue: '7' }]],
  ['sentry', newIssue({ issueCategory: 'feedback' }), []],
  ['sentry', newIssue({ project: { slug: 'other' } }), []],
  ['github', push('refs/heads/main'), [{ job: 'scan' }]],
  [
    'github',
    `payload=${encodeURIComponent(JSON.stringify(push('refs/heads/main')))}`,
    [{ job: 'scan' }],
  ],
  ['github', push('refs/heads/topic'), []],
  ['github', push('refs/heads/main', '0000'), []],
  ['github', { repository, action: 'opened', pull_request: { number: 4 } }, [{ job: 'review' }]],
  ['github', comment('MEMBER'), [{ pullRequest: { number: 4, event: { comment: {} } } }]],
  // A member whose membership is private. The review asks GitHub for the permission.
  ['github', comment('NONE'), [{ job: 'review' }]],
  ['gitlab', gitlabPush('gitlab.com'), [{ repository: 'cloud', job: 'scan', source: 'gitlab' }]],
  ['gitlab', gitlabPush('git.example'), [{ repository: 'own' }]],
  ['gitlab', gitlabPush('another-name.example'), [{ repository: 'cloud' }, { repository: 'own' }]],
  ['gitlab', push('refs/heads/main'), []],
  ['azure', azurePush, [{ job: 'scan', source: 'azure' }]],
])('a webhook from %s gives the right triggers: %#', async (sender, payload, expected) => {
  expect((await deliver(sender, payload, 'wrong')).status).toBe(401);
  expect((await deliver(sender, payload)).status).toBe(202);
  expect(triggers).toMatchObject(expected);
});

test("with a signing token, GitLab's webhook needs a fresh signature of its body", async () => {
  const key = Buffer.alloc(32, 7);
  webhookSecrets.gitlab = `whsec_${key.toString('base64')}`;
  const body = JSON.stringify(gitlabPush('gitlab.com'));
  const now = Math.floor(time / 1000);
  const send = async ({ at = now, sent = body, signer = key }) => {
    const signature = createHmac('sha256', signer).update(`id-1.${at}.${body}`).digest('base64');
    const headers = {
      ...{ 'webhook-id': 'id-1', 'webhook-timestamp': String(at) },
      'webhook-signature': `v2,other v1,${signature}`,
    };
    return (await ask('/webhooks/gitlab', headers, sent)).status;
  };

  for (const fault of [{ at: now - 400 }, { at: 'x' }, { sent: `${body} ` }, { signer: 'x' }]) {
    expect(await send(fault)).toBe(401);
  }
  expect((await deliver('gitlab', body, webhookSecrets.gitlab)).status).toBe(401);
  expect(await send({})).toBe(202);
  expect(triggers).toHaveLength(1);

  webhookSecrets.gitlab = 'whsec_';
  expect(await send({ signer: '' })).toBe(401);
});

test.each([{}, { 'transfer-encoding': 'chunked' }])(
  'a connection serves the next request after a body that was too large: %j',
  async (headers) => {
    const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
    const send = async (body) => {
      const request = http.request(`${web.url}/webhooks/github`, {
        method: 'POST',
        agent,
        headers,
      });
      const [response] = await once(request.end(body), 'response');
      const port = request.socket.localPort;
      await once(response.resume(), 'end');
      return [response.statusCode, port];
    };

    const [first, second] = await Promise.all([send('x'.repeat(4_000_000)), send('{}')]);

    expect([first[0], second]).toEqual([413, [401, first[1]]]);
  },
);

test('a body may come in chunks', async () => {
  const body = new Blob([JSON.stringify(azurePush)]).stream();
  const headers = { authorization: `Basic ${btoa('anyone:azure:secret')}` };

  await fetch(`${web.url}/webhooks/azure`, { method: 'POST', headers, body, duplex: 'half' });

  expect(triggers).toMatchObject([{ source: 'azure' }]);
});

test('a delivery is known by its body, which may be neither huge nor broken', async () => {
  for (const id of ['7', '7', '8']) await deliver('sentry', newIssue({ id }));

  expect(new Set(triggers.map(({ delivery }) => delivery)).size).toBe(2);
  expect((await deliver('sentry', '{')).status).toBe(400);
  expect((await deliver('sentry', ' '.repeat(1024 * 1024 + 1))).status).toBe(413);
});

test('only the health check is open; the rest takes the token, or a login that expires', async () => {
  const statuses = (headers) =>
    Promise.all(
      ['/health', '/', '/api/status', '/api/none', '/metrics'].map(
        async (path) => (await ask(path, headers)).status,
      ),
    );
  const logIn = async (token) =>
    (await ask('/login', {}, `token=${token}`)).headers.get('set-cookie');
  const [cookie] = (await logIn(TOKEN)).split(';');
  const [open, closed] = [
    [200, 200, 200, 404, 200],
    [200, 302, 401, 401, 401],
  ];

  expect(await logIn('wrong')).toBeNull();
  expect(await statuses({ authorization: 'Bearer wrong' })).toEqual(closed);
  expect(await statuses({ cookie: cookie.replace('=', '=9') })).toEqual(closed);
  expect(await statuses(BEARER)).toEqual(open);
  expect(await statuses({ cookie })).toEqual(open);
  time += 8 * 86_400_000;
  expect(await statuses({ cookie })).toEqual(closed);
});

test('logging out ends that login, though its cookie was kept, and no other', async () => {
  const logIn = async () => ({
    cookie: (await ask('/login', {}, `token=${TOKEN}`)).headers.get('set-cookie').split(';')[0],
  });
  const [laptop, phone] = [await logIn(), await logIn()];

  await ask('/logout', laptop, ' ');

  expect((await ask('/api/status', laptop)).status).toBe(401);
  expect((await ask('/api/status', phone)).status).toBe(200);
});

test('another site cannot start a run', async () => {
  const runNow = async (headers, name = 'shop') =>
    (await ask('/api/runs', { ...BEARER, ...headers }, `{"repository":"${name}","job":"fix"}`))
      .status;

  expect(await runNow({ origin: 'http://127.0.0.1:1' })).toBe(403);
  expect(await runNow({ 'sec-fetch-site': 'same-site' })).toBe(403);
  expect(await runNow({}, 'other')).toBe(404);
  expect(await runNow({ origin: web.url })).toBe(202);
  expect(triggers).toEqual([{ repository: 'shop', job: 'fix', source: 'dashboard' }]);
});

test('the history is paged, and the metrics are in Prometheus form', async () => {
  expect(await (await ask('/api/runs?repository=&before=', BEARER)).json()).toEqual([
    { limit: 50 },
  ]);
  expect((await ask('/api/runs?limit=101', BEARER)).status).toBe(400);
  expect(await (await ask('/metrics', BEARER)).text()).toMatch(
    /^bugbot_runs_queued 3$[^]+^bugbot_fixes\{stage="held"\} 2$/m,
  );
});
