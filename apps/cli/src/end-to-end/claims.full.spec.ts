import { linkedShortIds } from '@bugbot/core';
import { CHALLENGE, fixing, fixReply, sampleBug, temporaryFolder, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const bug = sampleBug(1);
const HOLDS = [{ reply: { refuted: false, reason: 'It holds.' } }];
const REFUSED = [{ status: 400 }];
const challenges = () => world.model.calls.filter(({ marker }) => marker === CHALLENGE);
let world;
afterEach(() => world.close());

test('an untested fix resolves nothing whatever its agent writes, and is remembered', async () => {
  world = await World.start([bug]);
  const claim = 'Fixes SHOP-1.';
  const prose = { reason: claim, findings: claim, proposedSolution: claim, commitMessage: claim };
  const source = { [bug.file]: bug.fix[bug.file] };
  world.model.script(bug.marker, [{ write: source }, fixReply(prose)]);
  const args = ['fix', '--no-challenge', '--publish', 'pr-per-fix'];

  const { report } = await world.bugbot(args);
  const again = await world.bugbot(args);

  const { pulls, remote } = world.host;
  const [{ title, body, draft }] = pulls;
  const note = remote.read(report.branch, '.bugbot/shop/SHOP-1.md');
  const messages = remote.commits(report.branch).map(({ message }) => message);
  expect([title, body, note, ...messages].flatMap(linkedShortIds)).toEqual([]);
  expect(draft).toBe(true);
  expect(again.report.issues).toMatchObject([{ cause: 'in-pull-request' }]);
});

test('a challenge that fails is tried again, and gets what the rules could not judge', async () => {
  world = await World.start([bug]);
  const handler =
    'function later(work) {\n  try { work(); } catch (e) { globalThis.note(e); }\n}\n';
  const fix = { ...bug.fix, [bug.file]: handler + bug.fix[bug.file] };
  world.model.script(bug.marker, fixing({ ...bug, fix }));
  const sessions = () => new Set(challenges().map(({ body }) => body.metadata.user_id)).size;
  world.model.script(CHALLENGE, () => (sessions() === 1 ? REFUSED : HOLDS));

  await world.bugbot(['fix']);

  const place = `${bug.file}:2: The handler in later depends on what globalThis.note does.`;
  const [{ body, draft }] = world.host.pulls;
  expect(challenges().at(-1).prompt).toContain(place);
  expect(body).toContain(place);
  expect(body).toContain('tried to refute the patch, and could not');
  expect(draft).toBe(false);
});

test('a challenge with no answer makes a draft that says why, through stages and adoption', async () => {
  world = await World.start([bug]);
  const { host, model } = world;
  model.script(CHALLENGE, REFUSED);
  const out = temporaryFolder();
  await world.bugbot(['fix', '--out', out, '--stage', 'plan,solve,combine']);
  const killed = world.spawn(['fix', '--out', out, '--stage', 'publish']);
  host.intercept(({ method, url }) => {
    if (method === 'POST' && url.pathname.endsWith('receive-pack')) killed.kill('SIGKILL');
  });
  await killed;
  const calls = model.calls.length;

  await world.bugbot(['fix']);

  expect(model.calls).toHaveLength(calls);
  expect(host.pulls).toMatchObject([{ draft: true }]);
  expect(host.pulls[0].body).toMatch(
    /> - The challenge gave no answer: `SHOP-1`[^]+Proof: reproduced[^]+Scripted failure 400/,
  );
});
