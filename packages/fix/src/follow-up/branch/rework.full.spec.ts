import { Budget, bubblewrap } from '@bugbot/sandbox';
import { prepareEnvironment } from '@bugbot/test-environment';
import { fixReply, SAMPLE_PROJECT, sampleBug, temporaryFolder } from '@bugbot/testkit';
import { afterEach, describe, expect, test } from '@jest/globals';
import { notePathOf, SampleBranch } from '../../../testing/sample-branch.js';
import { lazyProofEnvironment } from '../../environment/proof-environment.js';
import { dropFixes } from './drop-fixes.js';
import { rebase } from './rebase.js';

const [one, two] = [sampleBug(1), sampleBug(2)];
const FILES = { ...SAMPLE_PROJECT, ...one.files, ...two.files };
const BOTH = { 'SHOP-1': one.fix, 'SHOP-2': two.fix };
const renamed = (text) => text.replace('sum + item', 'item + sum');
const CONFLICT = { [one.file]: renamed(one.files[one.file]) };
const REDONE = { ...one.fix, [one.file]: renamed(one.fix[one.file]) };

const environments = [];
afterEach(() => Promise.all(environments.splice(0).map(({ close }) => close())));

function groupOf({ shortId, file, marker, event }) {
  const [{ type, value }] = event.exception.values;
  const frame = { path: file, filename: file, function: marker, line: 2, inApp: true };
  const briefed = {
    issue: { shortId, title: value },
    event: { exceptions: [{ type, value, frames: [frame] }] },
    ...{ brief: `${marker} crashes.`, earlierNote: null, past: null },
  };
  return { id: shortId, issues: [briefed] };
}

/** Real tests in the sandbox, and a scripted agent that writes `write` and replies with `reply`. */
function toolsFor({ context, desk }, { write = {}, reply = {} } = {}) {
  const [scratch, env] = [temporaryFolder(), { PATH: process.env.PATH }];
  const prepare = async (request) => {
    const sandbox = await bubblewrap({ scratch, env, workdir: desk.dir });
    const fixed = { scratch, env, sandbox, commands: {}, setupEnv: [], timeoutMs: 120_000 };
    return prepareEnvironment({ ...context, ...fixed, ...request });
  };
  const lazy = lazyProofEnvironment(context, { prepare, agent: null });
  environments.push(lazy);
  const prompts = [];
  const ask = async ({ box, prompt }) => {
    prompts.push(prompt.message);
    for (const [file, input] of Object.entries(write)) {
      await box.run({ program: 'tee', args: [file], input });
    }
    return { ...fixReply({ testFiles: [one.testFile], ...reply }), conversation: '1' };
  };
  const plan = { groups: [one, two].map(groupOf) };
  const environment = (commit) => lazy.open({ ...plan, base: { commit } });
  return { plan, environment, prompts, verdicts: [], agent: () => ({ name: 'scripted', ask }) };
}

const evidenceOf = ({ verdicts }) => verdicts.map((it) => `${it.shortId} ${it.proof.evidence}`);

describe('dropFixes', () => {
  async function dropped(sample, ...shortIds) {
    const tools = toolsFor(sample);
    const result = await dropFixes(sample.context, tools, await sample.read(), shortIds);
    expect(tools.prompts).toEqual([]);
    return result;
  }

  test('proves the rest again, and warns of a message that it could not rewrite', async () => {
    const sample = await SampleBranch.create(FILES, BOTH);
    sample.desk.commit('Mine', { 'NEWS.md': 'Sums work.\n' });
    const result = await dropped(sample, 'SHOP-2');

    expect(result).toMatchObject({ outcome: 'done', declined: ['SHOP-2'] });
    expect(evidenceOf(result)).toEqual(['SHOP-1 reproduced']);
    expect(result.verdicts[0].challenge).toBe('held');
    expect(result.reason).toContain('would still resolve SHOP-2');
  });

  test('says what else goes with a shared commit', async () => {
    const sample = await SampleBranch.create(FILES, { 'SHOP-1 SHOP-2': one.fix });
    const result = await dropped(sample, 'SHOP-2');

    expect(result).toMatchObject({ declined: ['SHOP-2', 'SHOP-1'], branch: { isEmpty: true } });
    expect(result.reason).toContain('The same commit fixed SHOP-1');
  });

  test('does not decline a fix that goes since it built on the dropped lines', async () => {
    const changes = { 'SHOP-1': { [one.file]: 'one\n' }, 'SHOP-2': { [one.file]: 'two\n' } };
    const result = await dropped(await SampleBranch.create(FILES, changes), 'SHOP-1');

    expect(result).toMatchObject({ declined: ['SHOP-1'], needless: ['SHOP-2'] });
  });

  test('fails where another fix needs the dropped one', async () => {
    const needy = `import { ZERO } from './zero.js';\n${two.fix[two.file].replace(', 0', ', ZERO')}`;
    const sample = await SampleBranch.create(FILES, {
      'SHOP-1': { ...one.fix, 'src/zero.js': 'export const ZERO = 0;\n' },
      'SHOP-2': { ...two.fix, [two.file]: needy },
    });

    expect(await dropped(sample, 'SHOP-1')).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining('The fix for SHOP-2 would no longer pass'),
      failure: expect.stringContaining('zero.js'),
    });
  });
});

describe('rebase', () => {
  async function rebased(sample, main, script) {
    sample.moveMain(main);
    const tools = toolsFor(sample, script);
    return { ...(await rebase(sample.context, tools, await sample.read())), tools };
  }
  const onlyOne = () => SampleBranch.create(FILES, { 'SHOP-1': one.fix });

  test('asks no model where all applies, and proves every fix again', async () => {
    const result = await rebased(await SampleBranch.create(FILES, BOTH), { 'NEWS.md': 'News.\n' });

    expect(result.tools.prompts).toEqual([]);
    expect(evidenceOf(result)).toEqual(['SHOP-1 reproduced', 'SHOP-2 reproduced']);
    expect(result.verdicts[0].proof.suite.counts).toMatchObject({ passed: 3, failed: 0 });
  });

  test.each([
    ['the same change', one.fix],
    ['the same cure with no test', { [one.file]: one.fix[one.file] }],
    ['another cure', { [one.file]: REDONE[one.file] }],
  ])('takes a fix out, with no model, where the base has %s', async (_, main) => {
    const result = await rebased(await onlyOne(), main);

    expect(result).toMatchObject({
      ...{ needless: ['SHOP-1'], declined: [] },
      ...{ branch: { isEmpty: true }, tools: { prompts: [] } },
    });
  });

  test("has the agent redo only the fix that conflicts, and keeps a person's commit", async () => {
    const sample = await SampleBranch.create(FILES, BOTH);
    const theirs = sample.desk.commit('Mine', { 'NEWS.md': 'Sums work.\n' });
    const result = await rebased(sample, CONFLICT, { write: REDONE });
    const after = await sample.push(result.branch);

    expect(result.tools.prompts).toEqual([expect.stringContaining('+  return items.reduce(')]);
    expect(evidenceOf(result).sort()).toEqual(['SHOP-1 reproduced', 'SHOP-2 reproduced']);
    expect(after).toMatchObject({ peoplesCommits: [theirs], stillResolved: [] });
    expect(sample.file(one.file)).toBe(REDONE[one.file]);
    expect(sample.file(notePathOf('SHOP-1'))).toContain('What is wrong in SHOP-1.');
  });

  test('has the agent redo a fix that applies, but fails on the new base', async () => {
    const helper = { 'src/zero.js': 'export const ZERO = 0;\n' };
    const needy = `import { ZERO } from './zero.js';\n${one.fix[one.file].replace(', 0', ', ZERO')}`;
    const changes = { 'SHOP-1': { ...one.fix, [one.file]: needy } };
    const sample = await SampleBranch.create({ ...FILES, ...helper }, changes);
    const result = await rebased(sample, { 'src/zero.js': null }, { write: one.fix });
    await sample.push(result.branch);

    expect(result.reason).toContain('was redone');
    expect(sample.file(one.file)).toBe(one.fix[one.file]);
  });

  test("declines where the redone fix overwrites a person's line", async () => {
    const sample = await onlyOne();
    sample.desk.commit('Mine', { 'NEWS.md': 'Sums work.\n' });
    const write = { ...REDONE, 'NEWS.md': 'Other news.\n' };

    expect(await rebased(sample, CONFLICT, { write })).toMatchObject({
      outcome: 'declined',
      reason: expect.stringContaining('`NEWS.md`'),
    });
  });

  test('fails where the redone fix does not pass', async () => {
    const write = { [one.testFile]: one.fix[one.testFile] };

    expect(await rebased(await onlyOne(), CONFLICT, { write })).toMatchObject({
      outcome: 'failed',
      reason: expect.stringContaining('`/bugbot drop SHOP-1`'),
    });
  });

  test('leaves a conflict for the next run when the budget is spent', async () => {
    const sample = await onlyOne();
    sample.context.budget = new Budget({ maxCostUsd: 1, maxTokens: 1 });
    sample.context.budget.record({ inputTokens: 5, outputTokens: 5, costUsd: 2 });

    expect(await rebased(sample, CONFLICT)).toMatchObject({
      outcome: 'postponed',
      isOverBudget: true,
      tools: { prompts: [] },
    });
  });
});
