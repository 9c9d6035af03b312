import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { GIT_ENVIRONMENT } from '../sample-repository.js';
import { GitLabStandIn } from './gitlab-stand-in.js';
import { diffRefs } from './positions.js';
import { pipelineStatus } from './stored.js';

const LIST = 'one\ntwo\nthree\nfour\nfive\n';
let gitlab: GitLabStandIn;
beforeEach(async () => {
  gitlab = await new GitLabStandIn({ 'list.txt': LIST }).start();
});
afterEach(() => {
  gitlab.close();
});

async function rest(method: string, path: string, body?: object, token = gitlab.token) {
  const response = await fetch(`${gitlab.apiUrl}/projects/acme%2Fweb%2Fshop${path}`, {
    method,
    headers: { 'private-token': token, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const json: unknown = await response.json();
  return { status: response.status, headers: Object.fromEntries(response.headers), json };
}

function git(login: string, command: string, refspec: string) {
  const env = { ...GIT_ENVIRONMENT, GIT_TERMINAL_PROMPT: '0' };
  const clone = gitlab.clone();
  clone.commit('Mine');
  const url = gitlab.cloneUrl.replace('//', `//${login}@`);
  return execa('git', [command, url, refspec], { cwd: clone.dir, env, extendEnv: false });
}

function open(text = `zero\n${LIST}`) {
  gitlab.pushCommit('fix', 'Fix', { 'list.txt': text });
  return gitlab.openPull({ branch: 'fix' });
}

test('a Developer pushes to any branch but a protected one, and a job only fetches', async () => {
  const [developer, job] = [`anyone:${gitlab.token}`, `gitlab-ci-token:${gitlab.jobToken}`];
  open();

  await git(developer, 'push', 'HEAD:new');
  await git(job, 'fetch', 'refs/merge-requests/1/head');

  await expect(git(developer, 'push', 'HEAD:main')).rejects.toThrow('protected branches');
  await expect(git(job, 'push', 'HEAD:other')).rejects.toThrow('403');
  await expect(git('anyone:wrong', 'fetch', 'main')).rejects.toThrow('Authentication failed');
  expect(gitlab.remote.branches()).toEqual(['fix', 'main', 'new']);
});

test('the kind of a token, its scopes, its end and its role decide what it may do', async () => {
  open();
  const tries = async (token: string) => [
    (await rest('GET', '/merge_requests/1', undefined, token)).status,
    (await rest('PUT', '/merge_requests/1', { title: 'New' }, token)).status,
  ];
  gitlab.user('reader').role = 'reporter';
  const ofPerson = (username: string) => gitlab.addToken({ kind: 'personal', username }).token;

  expect(await tries(gitlab.token)).toEqual([200, 200]);
  expect(await tries(gitlab.jobToken)).toEqual([200, 401]);
  expect(await tries(gitlab.addToken({ scopes: ['read_api'] }).token)).toEqual([200, 403]);
  expect(await tries(gitlab.addToken({ expiresAt: '2020-01-01' }).token)).toEqual([401, 401]);
  expect(await tries(ofPerson('reader'))).toEqual([200, 403]);
  expect(await tries(ofPerson('stranger'))).toEqual([404, 404]);
});

test('an unknown route, parameter or value is a fault, and so is a missing path prefix', async () => {
  await rest('GET', '/merge_requests?perPage=1');
  await rest('GET', '/merge_requests?state=open');
  await rest('GET', '/repository/branches/a/b');
  await fetch(`${gitlab.url}/api/v4/user`);

  expect(gitlab.faults).toEqual([
    expect.stringContaining('perPage'),
    expect.stringContaining('state'),
    expect.stringContaining('no such route'),
    expect.stringContaining('no such route'),
  ]);
});

test('a page has 20 items, or at most 100', async () => {
  gitlab.seedClosedPulls(101);

  const first = await rest('GET', '/merge_requests');
  const last = await rest('GET', '/merge_requests?per_page=500&page=2');

  expect(first.json).toHaveLength(20);
  expect(first.headers).toMatchObject({ 'x-next-page': '2', 'x-total': '101' });
  expect(last).toMatchObject({ json: [{ iid: 101 }], headers: { 'x-next-page': '' } });
});

test('a title makes a draft, a branch has one open merge request, and a squash has its commit', async () => {
  gitlab.pushCommit('fix', 'Fix', { 'a.js': '' });
  const fields = { title: 'Draft: Fix', source_branch: 'fix', target_branch: 'main' };
  const create = (more = {}) => rest('POST', '/merge_requests', { ...fields, ...more });

  expect(await create({ title: 'x'.repeat(256) })).toMatchObject({ status: 400 });
  expect(await create()).toMatchObject({ status: 201, json: { iid: 1, draft: true } });
  expect(await create()).toMatchObject({ status: 409 });
  const squash = gitlab.mergePull(1, new Date(), 'squash');
  expect((await rest('GET', '/merge_requests/1')).json).toMatchObject({
    ...{ state: 'merged', merge_commit_sha: null, squash_commit_sha: squash },
  });
});

test('a quick action outside code is run, taken out of the note, and is a fault', async () => {
  const pull = open();
  const code = '````\n```\n/merge\n````';

  await rest('POST', '/merge_requests/1/notes', { body: `${code}\n/usr/bin\n/CL\rOSE\nDone.` });

  expect(pull).toMatchObject({ state: 'closed', mergeCommit: null });
  expect(pull.remarks).toMatchObject([{ text: `${code}\n/usr/bin\nDone.` }]);
  expect(gitlab.faults).toEqual(['GitLab ran the quick action /CLOSE']);
});

test('a position names an added, a removed or an unchanged line as the diff counts it', async () => {
  const pull = open(`zero\n${LIST.replace('five\n', '')}`);
  const place = { position_type: 'text', old_path: 'list.txt', new_path: 'list.txt' };
  const at = async (lines: object) => {
    const position = { ...diffRefs(gitlab, pull), ...place, ...lines };
    return (await rest('POST', '/merge_requests/1/discussions', { body: 'Hm.', position })).status;
  };

  expect(await at({ new_line: 1 })).toBe(201);
  expect(await at({ old_line: 5 })).toBe(201);
  expect(await at({ old_line: 1, new_line: 2 })).toBe(201);
  expect(await at({ new_line: 2 })).toBe(400);
  expect(await at({ old_line: 2, new_line: 2 })).toBe(400);
  expect(await at({ new_line: 1, old_path: 'other.txt' })).toBe(400);
});

test('after a push a note moves with its line, unless that was edited', async () => {
  const pull = open();
  const old = gitlab.headOf(pull);
  for (const line of [1, 2]) gitlab.sayInline(1, { path: 'list.txt', line, text: 'Hm.' });
  const head = gitlab.pushCommit('fix', 'More', { 'list.txt': `nought\nhalf\n${LIST}` });

  expect((await rest('GET', '/merge_requests/1/discussions')).json).toMatchObject([
    { notes: [{ position: { head_sha: old, new_line: 1 } }] },
    { notes: [{ position: { head_sha: head, old_line: 1, new_line: 3 } }] },
  ]);
});

test("a status joins the commit's pipeline and decides its result, or makes one", async () => {
  const head = gitlab.headOf(open());
  const results = () => gitlab.pipelines.map((one) => `${one.source} ${pipelineStatus(one)}`);

  await rest('POST', `/statuses/${head}`, { state: 'running' });
  gitlab.addJob(gitlab.addPipeline(head), { name: 'test', status: 'success' });
  await rest('POST', `/statuses/${head}`, { state: 'failed' });

  expect(results()).toEqual(['external running', 'push failed']);
  expect(await rest('POST', '/statuses/main', { state: 'success', ref: 'main' })).toMatchObject({
    status: 403,
  });
});

test("a renewed token is a new user, who may not edit the old one's notes", async () => {
  open();
  const [old, note] = [gitlab.token, gitlab.say(1, 'Mine.', gitlab.login)];
  gitlab.renewToken();

  const edit = (token?: string) =>
    rest('PUT', `/merge_requests/1/notes/${note.id}`, { body: 'New.' }, token);

  expect([(await edit(old)).status, (await edit()).status]).toEqual([401, 403]);
});
