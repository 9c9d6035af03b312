import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { Repository } from '@bugbot/workspace';
import { expect, test } from '@jest/globals';
import { explainIssue } from '../../explain/explain.js';
import { issueResults } from '../../issues/issue-result.js';
import { pullRequestBody } from '../../publish/pull-request-text.js';
import { sampleJob } from '../../../testing/sample-job.js';
import { makePlan } from '../plan-stage.js';

const nulls = (names) => Object.fromEntries(names.split(' ').map((name) => [name, null]));
const ISSUE = {
  ...{ shortId: 'BUS-1', project: 'bus', title: 'KeyError' },
  ...nulls('id url events users firstSeen lastSeen'),
};
const LOOK_UP = '    price = FARES[kind]';
const code = (line, top = '', last = 'price') =>
  `${top}def fare(kind):\n${line}\n    return ${last}\n`;

function eventOf({ release = null, ran = LOOK_UP, value = null } = {}) {
  const frame = {
    ...{ filename: 'fares.py', function: 'fare', line: 2, inApp: true },
    source: ran ? [{ line: 2, text: ran }] : [],
    ...nulls('absPath module column variables path'),
  };
  return {
    ...{ title: 'KeyError', platform: 'python', release, breadcrumbs: [], tags: {}, extra: {} },
    exceptions: [{ type: 'KeyError', value, module: null, handled: false, frames: [frame] }],
    ...nulls('id level message timestamp environment transaction request'),
  };
}

function project(subject = 'Look fares up') {
  const origin = SampleRepository.create({ 'fares.py': code('    price = 1') });
  const start = origin.git('rev-parse', 'HEAD');
  const cause = origin.commit(subject, { 'fares.py': code(LOOK_UP) });
  const rounding = origin.commit('Round', { 'fares.py': code(LOOK_UP, '', 'round(price)') });
  const released = origin.commit('Describe', { 'README.md': 'Fares' });
  return { origin, start, cause, rounding, released };
}

const open = ({ dir }) =>
  Repository.open({ dir, scratch: temporaryFolder(), env: { PATH: process.env.PATH } });

async function briefOf(sample, event, { reads = {}, issue = {}, remote = null } = {}) {
  const repository = await open(sample);
  const warnings = [];
  const parts = {
    ...{ repository, commit: await repository.head(), remote, eventDetail: 'shapes', secrets: [] },
    source: { issues: () => [], event: async () => event, ...reads },
    onProgress: ({ message }) => warnings.push(message),
  };
  return { brief: (await explainIssue(parts, { ...ISSUE, ...issue })).brief, warnings };
}

const listed = (brief) => brief.match(/(?<=^- )[\da-f]{12}(?= )/gm) ?? [];
const short = (...commits) => commits.map((commit) => commit.slice(0, 12));

function shallowClone(origin) {
  const clone = new SampleRepository(temporaryFolder());
  origin.git('clone', '--quiet', '--depth=1', `file://${origin.dir}`, clone.dir);
  return clone;
}

test("the first release's commits to the stack's files are listed, the crashing line's first", async () => {
  const { origin, start, cause, rounding, released } = project();
  origin.git('tag', '--annotate', '--message=Out', 'v2.0.0', released);
  origin.commit('Later', { 'fares.py': code(LOOK_UP, '', 'int(price)') });
  const previous = { version: 'bus@1.0.0', commit: start.slice(0, 9) };
  const firstRelease = async () => ({ version: 'bus@2.0.0+7', commit: null, previous });

  const { brief } = await briefOf(origin, eventOf(), { reads: { firstRelease } });

  expect(listed(brief)).toEqual(short(cause, rounding));
  expect(brief).toContain('began in release bus@2.0.0+7. The one before was bus@1.0.0.');
});

test('a suspect commit outranks blame, if the branch has it', async () => {
  const { origin, rounding } = project();
  const elsewhere = origin.git('commit-tree', '-p', 'HEAD', '-m', 'Unmerged', 'HEAD^{tree}');
  const suspectCommits = async () => [elsewhere, '--all', 'f'.repeat(40), rounding];

  const { brief } = await briefOf(origin, eventOf(), { reads: { suspectCommits } });

  expect(listed(brief)).toEqual(short(rounding));
});

test('where Sentry refuses, blame in a deepened clone serves, and shows no address', async () => {
  const { origin, cause } = project('Look fares up for ida@example.org');
  const refuse = () => Promise.reject(new Error('Refused.'));
  const remote = { url: `file://${origin.dir}`, token: null };
  const reads = { firstRelease: refuse, suspectCommits: refuse };

  const { brief, warnings } = await briefOf(shallowClone(origin), eventOf(), { reads, remote });

  expect(listed(brief)).toEqual(short(cause));
  expect(brief).toContain('last changed fares.py:2');
  expect(brief).not.toMatch(/@example|testkit/);
  expect(warnings).toHaveLength(2);
});

test('a shallow clone that cannot be deepened blames nothing, and says why', async () => {
  const remote = { url: `file://${temporaryFolder()}`, token: null };

  const { brief, warnings } = await briefOf(shallowClone(project().origin), eventOf(), { remote });

  expect(brief).not.toContain('What changed');
  expect(warnings).toEqual([expect.stringContaining('the history that the checkout lacks')]);
});

test.each([
  ['moved', code(LOOK_UP, 'import os\n\n'), 'unchanged, now line 4', '>   4 |'],
  ['rewritten', code('    price = FARES.get(kind)'), 'line 2: price = FARES.get(kind)', '>   2 |'],
  [
    'removed',
    'def fare(kind):\n    return round(price)\n',
    'removed from before line 2',
    '>   2 |',
  ],
])('a line that was %s since the release is shown as it ran', async (_, text, fate, marked) => {
  const { origin, cause, released } = project();
  origin.commit('Later', { 'fares.py': text });
  const release = { version: 'two', commit: released };

  const { brief } = await briefOf(origin, eventOf({ release, ran: null }));

  expect(brief).toContain('- fares.py:2 was: price = FARES[kind]\n');
  expect(brief).toContain(fate);
  expect(brief).toContain(marked);
  expect(listed(brief)).toEqual(short(cause));
});

test('no old code is shown for an unchanged file, or a release that ran other code', async () => {
  const { origin, start, released } = project();
  for (const commit of [released, start]) {
    const { brief } = await briefOf(origin, eventOf({ release: { version: 'two', commit } }));
    expect(brief).not.toContain('The code as it ran');
  }
});

async function bodyFor(origin, event, issue = {}) {
  const { context, parts } = await sampleJob();
  const repository = await open(origin);
  const source = { issues: () => [{ ...ISSUE, ...issue }], event: async () => event };
  const base = { commit: await repository.head(), branch: null };
  const plan = await makePlan({ ...context, repository }, { ...parts.plan, source, base });
  const analysis = { findings: '', proposedSolution: '', risks: '', risk: 'low' };
  const verdict = {
    shortId: 'BUS-1',
    outcome: 'deferred',
    cause: 'agent',
    reason: 'No.',
    analysis,
  };
  return pullRequestBody(issueResults(plan, [verdict]));
}

test("the pull request guesses at a commit, whose subject stays text and loses the event's names", async () => {
  const { origin, cause } = project('Fixes #3 for Wojciechowska, by @ida <b>');

  const body = await bodyFor(origin, eventOf({ value: 'no fare for Wojciechowska' }));

  expect(body).toMatch(new RegExp(`guess.* ${short(cause)[0]} \`Fixes #3 for .*, by @ida <b>\``));
  expect(body).not.toContain('Wojciechowska');
});

test('a commit that is younger than the crash is no guess', async () => {
  const body = await bodyFor(project().origin, eventOf(), { firstSeen: '2001-01-01T00:00:00Z' });

  expect(body).toContain('**Deferred.**');
  expect(body).not.toContain('guess');
});
