import { revising, sampleBug, serveWorld, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

let world: World;
let server: Awaited<ReturnType<typeof serveWorld>> | undefined;
afterEach(async () => {
  await server?.stop();
  world.close();
  expect(world.gitlab.faults).toEqual([]);
});

const requestOf = ({ number, branch }: { number: number; branch: string }) => ({
  ...{ iid: number, state: 'opened', source_branch: branch },
  ...{ source_project_id: 42, target_project_id: 42 },
});

test("a push is scanned and a merge request reviewed, once for each of GitLab's deliveries", async () => {
  const bug = sampleBug(1);
  world = await World.start([bug], {}, 'GitLab');
  world.model.script(bug.marker, [{ reply: { summary: 'Fine.', changeMap: [], findings: [] } }]);
  world.gitlab.pushCommit('tidy', 'Tidy', bug.fix);
  const pull = world.gitlab.openPull({ branch: 'tidy', author: 'acme' });
  const options = { agent: 'openai-compatible', model: 'local', 'path-filters': [bug.file] };
  server = await serveWorld(world, { repository: { options, jobs: { scan: {}, review: {} } } });
  const opened = { object_attributes: { ...requestOf(pull), action: 'open' } };

  await server.fromGitLab('push', { ref: 'refs/heads/main', after: 'abc' });
  await server.fromGitLab('merge_request', opened);
  const again = await server.fromGitLab('merge_request', opened);

  expect(await again.json()).toMatchObject({ triggers: [{ result: 'repeated' }] });
  const done = { state: 'done', source: 'gitlab', summary: '0 findings.' };
  expect(await server.endedRuns(2)).toMatchObject([
    { ...done, job: 'review' },
    { ...done, job: 'scan' },
  ]);
  expect(pull.remarks).toMatchObject([{ text: expect.stringContaining('Fine.') }]);
});

test("a Developer's note and a red pipeline each lead to a push, and a Reporter's note to none", async () => {
  const bugs = [1, 2].map(sampleBug);
  world = await World.start(bugs, {}, 'GitLab');
  const { gitlab } = world;
  await world.bugbot(['fix', '--no-challenge']);
  const pull = gitlab.pull(1);
  const repository = { options: { challenge: false }, jobs: { 'follow-up': {} } };
  const serving = (server = await serveWorld(world, { repository }));
  const say = (username: string, note: string) => {
    gitlab.say(1, note, username);
    return serving.fromGitLab('note', {
      ...{ user: { username }, merge_request: requestOf(pull) },
      object_attributes: { note, action: 'create' },
    });
  };
  gitlab.user('rae').role = 'reporter';
  gitlab.user('dev').role = 'developer';

  await say('rae', '/bugbot drop SHOP-1');
  await serving.endedRuns();
  await say('dev', '/bugbot drop SHOP-2');
  await serving.endedRuns(2);
  expect(gitlab.remote.commits(pull.branch)).toMatchObject([
    { message: expect.stringContaining('SHOP-1') },
  ]);

  const [first] = bugs;
  const { file, fix } = first;
  const repaired = `// Checked.\n${fix[file]}`;
  world.model.script(first.marker, revising(first, { [file]: repaired }));
  gitlab.addCheck(gitlab.headOf(pull), { name: 'lint', log: 'The header is missing\n' });
  await serving.fromGitLab('pipeline', {
    object_attributes: { ref: pull.branch, status: 'failed' },
  });

  expect(await serving.endedRuns(3)).toMatchObject([
    { state: 'done', summary: expect.stringContaining('1: repair done') },
    { state: 'done', summary: expect.stringContaining('1: drop done') },
    { state: 'done', summary: expect.stringContaining('has a task') },
  ]);
  expect(world.model.calls.at(-1)?.prompt).toContain('The header is missing');
  expect(gitlab.remote.git('show', `${pull.branch}:${file}`)).toBe(repaired.trimEnd());
});

test("a review on GitLab is warned of where only GitHub's webhook has a secret", async () => {
  world = await World.start([], {}, 'GitLab');
  const config = { webhooks: { github: 'env:WEBHOOK_SECRET' } };
  const serving = (server = await serveWorld(world, {
    config,
    repository: { jobs: { review: {} } },
  }));

  expect((await serving.fromGitLab('push', {})).status).toBe(401);
  expect(serving.log()).toContain('Add webhooks.gitlab to');
});
