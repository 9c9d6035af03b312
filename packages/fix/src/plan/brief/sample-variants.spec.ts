import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { Repository } from '@bugbot/workspace';
import { expect, test } from '@jest/globals';
import { hiddenWordsOf } from '../../safeguards/hide-words.js';
import { crashesToProve } from '../../solve/crashes-to-prove.js';
import { makePlan } from '../plan-stage.js';

const nulls = (names) => Object.fromEntries(names.split(' ').map((name) => [name, null]));
const ISSUE = {
  ...{ shortId: 'SHOP-1', project: 'shop', title: 'TypeError: no price' },
  ...nulls('id url events users firstSeen lastSeen'),
};
const frame = (name, line, variables = null) => ({
  ...{ filename: 'src/a.js', function: name, line, variables, source: [] },
  ...nulls('absPath module column inApp path'),
});
const event = ({ value = 'no price', caller = frame('checkout', 2), ...locals } = {}) => {
  const frames = [caller, frame('total', 1, { items: [{ price: 3 }], buyer: 'Odalys', ...locals })];
  return {
    ...{ title: ISSUE.title, platform: 'node', breadcrumbs: [], tags: {}, extra: {} },
    exceptions: [{ type: 'TypeError', value, frames, ...nulls('module handled') }],
    ...nulls('id level timestamp message transaction environment release request'),
  };
};
const { dir } = SampleRepository.create({ 'src/a.js': 'total();\ncheckout();\ninvoice();\n' });
const repository = await Repository.open({ dir, scratch: temporaryFolder(), env: process.env });
const base = { commit: await repository.head(), branch: null };

async function planned(sampleEvents, eventDetail = 'shapes') {
  const progress = [];
  const context = {
    ...{ repository, secrets: [], now: () => new Date(), signal: new AbortController().signal },
    settings: { maxIssues: 5, revisitAfterMs: 0, period: '24h', eventDetail },
    onProgress: (one) => progress.push(one),
  };
  const source = { issues: () => [ISSUE], event: async () => event(), sampleEvents };
  const plan = await makePlan(context, { source, base, history: null, publish: 'branch' });
  const [group] = plan.groups;
  return { plan, group, progress, ...group.issues[0] };
}

test('a brief shows only how the other events differ', async () => {
  const { brief, group } = await planned(async () => [
    event(),
    event({ value: 'no tax' }),
    event({ caller: frame('invoice', 3) }),
    event({ items: [{ price: 3 }, { price: null }] }),
    event({ value: 'no tax' }),
  ]);

  expect(brief).toMatch(
    /Variant 2:\n {2}thrown: TypeError: no tax\nVariant 3:\n {2}stack: total \(src\/a.js:1\), called by invoice \(src\/a.js:3\)\nVariant 4:\n {2}locals of total, items\[\].price: null \(variant 1: \S+\)$/m,
  );
  expect(brief).not.toContain('Variant 5');
  const variants = crashesToProve(group.issues).variants.get('SHOP-1');
  expect(variants.map(({ summary }) => summary)).toEqual([
    'TypeError: no price at total (src/a.js:1)',
    'thrown: TypeError: no tax',
    'stack: total (src/a.js:1), called by invoice (src/a.js:3)',
    'locals of total, items: a part is null',
  ]);
});

test.each(['shapes', 'values'])('with %s, other values alone make no variant', async (detail) => {
  const other = event({ buyer: 'Wendeline', items: [7, 123456, 2, 5].map((price) => ({ price })) });

  const { brief, variants } = await planned(async () => [other], detail);

  expect(brief).not.toContain('Variant');
  expect(variants).toEqual([]);
});

test.each(['shapes', 'values'])("with %s, a variant's words are hidden", async (detail) => {
  const others = [
    event({ value: 'no cart for Wendeline', buyer: { Quennell: 1 } }),
    event({ value: 'no cart for Thaddeus', buyer: { Quennell: 1 } }),
  ];

  const { plan, group, brief, variants } = await planned(async () => others, detail);

  const words = /Wendeline|Quennell|Thaddeus/;
  expect(JSON.stringify(plan, (key, value) => (key === 'brief' ? '' : value))).not.toMatch(words);
  expect(words.test(brief)).toBe(detail === 'values');
  expect(variants).toHaveLength(detail === 'values' ? 2 : 1);
  expect(hiddenWordsOf(group).hide('Wendeline, Quennell and Thaddeus')).not.toMatch(words);
});

test('what is published of a variant names no key of its data', async () => {
  const { group } = await planned(async () => [event({ buyer: { wendeline: 1 } })]);

  const [, { summary }] = crashesToProve(group.issues).variants.get('SHOP-1');
  expect(summary).toBe('locals of total, buyer: of another shape');
});

test('an issue has five variants at most, within the budget', async () => {
  const wide = (name) =>
    event(Object.fromEntries(Array.from({ length: 40 }, (_, at) => [name + at, [name]])));

  const { brief, variants } = await planned(async () => [...'abcdefg'].map(wide));

  expect(variants).toHaveLength(4);
  expect(brief).toMatch(/Variant 5:[^]*… \d+ more/);
  expect(Buffer.byteLength(brief)).toBeLessThanOrEqual(8 * 1024);
});

test('a sample that fails costs only the variants', async () => {
  const { brief, progress } = await planned(() => Promise.reject(new Error('It is refused.')));

  expect(brief).toContain('Thrown: TypeError: no price');
  expect(progress).toContainEqual({
    type: 'warning',
    message: 'The brief goes without the variants. It is refused.',
  });
});
