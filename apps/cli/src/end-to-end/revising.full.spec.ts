import { byHost, CHALLENGE, fixReply, nodeTest, revising, sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const [first, second] = [1, 2].map(sampleBug);
const commented = ({ file, fix }) => ({
  [file]: `// An empty shelf counts as zero.\n${fix[file]}`,
});
const CI_FILE = byHost({ GitHub: '.github/workflows/ci.yml', GitLab: '.gitlab-ci.yml' });
let world;
afterEach(() => world.close());

/** The pull request of a fix job. The model's calls are counted from then on. */
async function openPull(bugs, prepare = () => undefined, files = {}) {
  world = await World.start(bugs, files);
  world.host.allowReadingChecks();
  prepare();
  await world.bugbot(['fix', '--no-challenge']);
  world.model.calls.length = 0;
  const [pull] = world.host.pulls;
  return { pull, head: headOf(pull) };
}

const defer = () => world.model.script(first.marker, [fixReply({ decision: 'defer' })]);
const headOf = ({ branch }) => world.host.remote.git('rev-parse', `refs/heads/${branch}`);
const read = ({ branch }, file) => world.host.remote.read(branch, file).trim();
const answers = ({ remarks }) => remarks.filter(({ text }) => text.includes('bugbot-answer'));

async function followUp(args = ['--no-challenge'], env = {}) {
  const { exitCode, report } = await world.bugbot(['follow-up', ...args], env);
  return { exitCode, actions: report.pullRequests[0].actions };
}

test.each(['claude', 'codex'])(
  '%s revises the fix that an inline comment is on, and the challenger knows what was asked',
  async (agent) => {
    const { pull } = await openPull([first, second]);
    const houseRule = 'Comment every starting value.';
    world.model.script(second.marker, revising(second, commented(second), { houseRule }));
    world.host.sayInline(pull.number, { path: second.file, line: 2, text: 'We explain zeros.' });

    const { actions } = await followUp(['--agent', agent]);

    expect(actions).toMatchObject([{ kind: 'revise', outcome: 'done' }]);
    expect(read(pull, second.file)).toBe(commented(second)[second.file].trim());
    expect(read(pull, first.file)).toBe(first.fix[first.file].trim());
    const { calls } = world.model;
    expect(calls.filter(({ marker }) => marker === first.marker)).toEqual([]);
    expect(calls[0].prompt).toMatch(/Reduce of empty[^]+Start the sum at[^]+We explain zeros/);
    expect(calls.find(({ marker }) => marker === CHALLENGE).prompt).toContain('We explain zeros.');
    expect(answers(pull)).toMatchObject([{ text: expect.stringContaining(houseRule) }]);
  },
);

test('a wish that names no fix goes from one to the next, and is answered by the one that it is about', async () => {
  const { pull } = await openPull([first, second]);
  const passing = { decision: 'keep', concerns: 'another-fix', answer: 'Not mine.' };
  world.model.script(first.marker, revising(first, {}, passing));
  world.model.script(second.marker, revising(second, commented(second)));
  world.host.say(pull.number, '/bugbot Explain the zero of the second shelf.');

  expect((await followUp()).actions).toMatchObject([{ outcome: 'done' }]);

  expect(read(pull, second.file)).toContain('An empty shelf');
  const [{ text }] = answers(pull);
  expect(text).toContain('Changed as you asked.');
  expect(text).not.toContain('Not mine.');
});

test('a question gets an answer and no commit, whatever the agent left in its folder', async () => {
  const { pull, head } = await openPull([first]);
  const answer = `Zero is the sum of nothing. ${world.sentry.token}`;
  world.model.script(first.marker, revising(first, commented(first), { decision: 'keep', answer }));
  world.host.say(pull.number, '/bugbot Why zero?');

  expect((await followUp()).actions).toMatchObject([{ kind: 'revise', outcome: 'done' }]);

  expect(headOf(pull)).toBe(head);
  expect(answers(pull)).toMatchObject([{ text: expect.stringContaining('sum of nothing') }]);
  expect(answers(pull)[0].text).not.toContain(world.sentry.token);
});

test.each([
  ['brings the crash back', first.files, {}],
  ['takes its test out', { [first.testFile]: null }, { testFiles: [] }],
  ['edits a workflow', { [CI_FILE]: 'on: push\n' }, {}],
  ['has a high risk', commented(first), { risk: 'high' }],
])('a revision that %s is not pushed, and is not tried again', async (_, files, fields) => {
  const { pull, head } = await openPull([first]);
  world.model.script(first.marker, revising(first, files, fields));
  world.host.say(pull.number, '/bugbot Make it simpler.');

  const { exitCode, actions } = await followUp(['--no-challenge', '--attempts', '1']);
  world.model.calls.length = 0;
  await followUp();

  expect(exitCode).toBe(0);
  expect(actions).toMatchObject([{ reason: expect.stringContaining('did not push') }]);
  expect(headOf(pull)).toBe(head);
  expect(answers(pull)).toHaveLength(1);
  expect(answers(pull)[0].text).not.toContain('Changed as you asked.');
  expect(world.model.calls).toEqual([]);
});

test('a revision that undoes another fix is not pushed', async () => {
  const { pull, head } = await openPull([first, second]);
  world.model.script(first.marker, revising(first, { ...commented(first), ...second.files }));
  world.host.say(pull.number, '/bugbot Explain the zero of SHOP-1.');

  const { actions } = await followUp(['--no-challenge', '--attempts', '1']);

  expect(actions).toMatchObject([{ outcome: 'failed' }]);
  expect(headOf(pull)).toBe(head);
});

test('a wish that the budget or a refused key stops is left for the next run', async () => {
  const { pull } = await openPull([first]);
  world.model.script(first.marker, revising(first, commented(first)));
  world.host.say(pull.number, '/bugbot Explain the zero.');

  const spent = await followUp(['--no-challenge', '--max-tokens', '1000']);
  const refused = await followUp(['--no-challenge'], { ANTHROPIC_API_KEY: 'not-the-key-0123456' });

  expect(spent).toMatchObject({
    exitCode: 0,
    actions: [
      { outcome: 'failed', isOverBudget: true, reason: expect.stringContaining('max-tokens') },
    ],
  });
  expect(refused.exitCode).toBe(1);
  expect(answers(pull)).toEqual([]);
  expect((await followUp()).actions).toMatchObject([{ outcome: 'done' }]);
});

test('a red check that the fix did not cause is left alone, with what the agent saw', async () => {
  const { pull, head } = await openPull([first]);
  const fields = { decision: 'defer', answer: 'The registry was down.' };
  world.model.script(first.marker, revising(first, {}, fields));
  world.host.addCheck(head, { name: 'build', log: 'npm error 503 from the registry' });

  expect((await followUp()).actions).toMatchObject([{ kind: 'repair', outcome: 'declined' }]);

  expect(world.model.calls[0].prompt).toContain('npm error 503');
  expect(headOf(pull)).toBe(head);
  expect(answers(pull)[0].text).toContain('The registry was down.');
});

test("a maintainer's decision turns a deferral into a fix", async () => {
  const { pull } = await openPull([first], defer);
  world.model.script(first.marker, revising(first, first.fix));
  world.host.say(pull.number, '/bugbot An empty shelf should count as zero.');

  expect((await followUp()).actions).toMatchObject([{ outcome: 'done' }]);

  expect(read(pull, first.file)).toBe(first.fix[first.file].trim());
  expect(pull.body).toContain('Fixes SHOP-1.');
});

test('a wish and a drop are carried out where Sentry has no event left', async () => {
  const { pull } = await openPull([first, second]);
  world.model.script(first.marker, revising(first, commented(first)));
  world.host.say(pull.number, '/bugbot drop SHOP-2\n/bugbot Explain the zero.');

  const { exitCode, actions } = await followUp(['--no-challenge', '--environment', 'retired']);

  expect(exitCode).toBe(0);
  expect(actions).toMatchObject([{ outcome: 'done' }, { outcome: 'done' }]);
  expect(read(pull, first.file)).toContain('An empty shelf');
  expect(answers(pull)).toMatchObject([{ text: expect.stringContaining('is **tested**') }]);
});

test('a wish about the note and the subject changes no code', async () => {
  const { pull } = await openPull([first]);
  const fields = {
    decision: 'reword',
    risks: 'Reports show a zero.',
    commitMessage: 'Sum to zero',
  };
  world.model.script(first.marker, revising(first, commented(first), fields));
  world.host.say(pull.number, '/bugbot Mention the reports, and shorten the subject.');

  expect((await followUp()).actions).toMatchObject([{ outcome: 'done' }]);

  expect(read(pull, '.bugbot/shop/SHOP-1.md')).toContain('Reports show a zero.');
  expect(read(pull, first.file)).toBe(first.fix[first.file].trim());
  expect(world.host.remote.git('log', '-1', '--format=%s', headOf(pull))).toBe('Sum to zero');
});

test('an agent that gives no reply is not paid for twice', async () => {
  const { pull } = await openPull([first]);
  world.model.script(first.marker, [{ text: 'Looks fine.' }]);
  world.host.say(pull.number, '/bugbot Explain the zero.');

  expect((await followUp()).actions).toMatchObject([{ outcome: 'failed' }]);

  expect(answers(pull)).toMatchObject([{ text: expect.stringContaining('without the reply') }]);
});

test('a changed expectation waits for allow, which needs no model and outlasts a later wish', async () => {
  const call = `${first.marker}([])`;
  const right = nodeTest(first.file, first.marker, call, 0);
  const faulty = right.replace(`deepEqual(${call}, 0)`, `throws(() => ${call})`);
  const { pull } = await openPull([first], defer, { [first.testFile]: faulty });
  world.model.script(first.marker, revising(first, first.fix));
  world.host.say(pull.number, '/bugbot An empty shelf should count as zero.');
  await followUp();
  expect(pull.body).toContain('/bugbot allow SHOP-1');
  expect(read(pull, first.testFile)).toBe(faulty.trim());
  world.model.calls.length = 0;
  world.host.say(pull.number, '/bugbot allow SHOP-1');

  const allowed = await followUp(['--no-challenge'], { ANTHROPIC_API_KEY: undefined });

  expect(allowed.actions).toMatchObject([{ kind: 'allow', outcome: 'done' }]);
  expect(read(pull, first.testFile)).toBe(right.trim());
  expect(pull.body).toContain('Fixes SHOP-1.');
  expect(world.model.calls).toEqual([]);
  expect(world.sentry.issue('SHOP-1').comments).toEqual([
    expect.stringContaining('deferred'),
    expect.stringMatching(/a fix \(reproduced\) after all: http[^]+Root cause: The sum/),
  ]);

  world.model.script(first.marker, revising(first, commented(first)));
  world.host.say(pull.number, '/bugbot Explain the zero.');
  expect((await followUp()).actions).toMatchObject([{ kind: 'revise', outcome: 'done' }]);
});
