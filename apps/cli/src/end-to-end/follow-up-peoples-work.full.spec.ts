import { fixing, revising, sampleBug, World } from '@bugbot/testkit';
import { afterEach, beforeEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const NOTE = '.bugbot/shop/SHOP-1.md';
let world, host, pull;

beforeEach(async () => {
  world = await World.start([first, second]);
  ({ host } = world);
  host.allowReadingChecks();
  await world.bugbot(['fix', '--no-challenge']);
  [pull] = host.pulls;
}, 240_000);

afterEach(() => world.close());

const tip = () => host.branchTips().get(pull.branch);
const read = (file) => host.remote.read(pull.branch, file);
const lastAnswer = () => pull.remarks.findLast(({ author }) => author === host.login).text;

/** A person works on the branch in a clone of their own, and pushes it. */
function byHand(work) {
  const desk = host.clone();
  desk.git('fetch', host.remote.dir, pull.branch);
  desk.git('checkout', '--detach', 'FETCH_HEAD');
  work(desk);
  desk.git('push', '--force', host.remote.dir, `HEAD:refs/heads/${pull.branch}`);
  return tip();
}

async function followUp() {
  world.checkout = host.clone();
  const { exitCode, stderr, report } = await world.bugbot(['follow-up', '--no-challenge']);
  expect(exitCode && stderr).toBe(0);
  return report.pullRequests[0].actions.map(({ kind, outcome }) => `${kind} ${outcome}`);
}

test('an amendment, an edited note and a merge of the base outlast a drop and a conflict', async () => {
  host.pushCommit('main', 'Add news', { 'NEWS.md': 'News.\n' });
  const theirs = byHand((desk) => {
    desk.commit('More', { 'list.txt': 'bread\n' });
    desk.git('reset', '--soft', 'HEAD~');
    desk.git('commit', '--amend', '--no-edit');
    desk.commit('Add to the note', { [NOTE]: `${read(NOTE)}\nAsk Ada about shelves.\n` });
    desk.git('merge', '--no-edit', 'origin/main');
  });
  host.say(1, '/bugbot drop SHOP-2');

  expect(await followUp()).toEqual(['drop done']);
  expect(lastAnswer()).toContain('would still resolve SHOP-2');
  expect(read(second.file)).toBe(second.files[second.file]);

  const turned = (text) => text.replace('sum + item', 'item + sum');
  const main = host.pushCommit('main', 'Turn', { [first.file]: turned(first.files[first.file]) });
  const write = { ...first.fix, [first.file]: turned(first.fix[first.file]) };
  world.model.script(first.marker, fixing({ ...first, fix: write }));

  expect(await followUp()).toEqual(['rebase done']);
  for (const kept of [theirs, main]) expect(host.remote.git('merge-base', kept, tip())).toBe(kept);
  expect([read(first.file), read('list.txt')]).toEqual([write[first.file], 'bread\n']);
  expect(read(NOTE).match(/Ask Ada about shelves\./g)).toHaveLength(1);
  expect(pull.body.match(/^Fixes .*/gm)).toEqual(['Fixes SHOP-1.']);
  expect(await followUp()).toEqual([]);
}, 600_000);

test('an amendment that keeps the message is told in the body, once', async () => {
  byHand((desk) => {
    desk.commit('More', { [second.file]: `// Sums a shelf.\n${second.fix[second.file]}` });
    desk.git('reset', '--soft', 'HEAD~');
    desk.git('commit', '--amend', '--no-edit');
  });

  await followUp();
  const writes = host.writes.length;
  await followUp();

  expect(pull.body).toContain('changed by a person');
  expect(host.writes).toHaveLength(writes);
}, 240_000);

test("after a drop, the suite's count has the test of the fix that is left", async () => {
  host.say(1, '/bugbot drop SHOP-2');

  expect(await followUp()).toEqual(['drop done']);
  expect(pull.body.match(/Suite: \d+ passed/g)).toEqual(['Suite: 2 passed']);
}, 240_000);

test("a committed suggestion is changed at a person's wish, but by no repair", async () => {
  const withComment = (text) => ({ [first.file]: `// ${text}\n${first.fix[first.file]}` });
  const theirs = byHand((desk) => desk.commit('Update shelf-1.js', withComment('Sums a shelf.')));
  host.addCheck(theirs, { name: 'lint', log: `${first.file}: a comment is too short` });
  world.model.script(first.marker, revising(first, withComment('Sums all that is on a shelf.')));

  expect(await followUp()).toEqual(['repair declined']);
  expect(tip()).toBe(theirs);

  host.say(1, '/bugbot In SHOP-1, make my comment longer.');
  expect(await followUp()).toEqual(['revise done']);
  expect(read(first.file)).toContain('Sums all that is on a shelf.');
  expect(lastAnswer()).toContain('lines that a person wrote');
}, 600_000);
