import { formatNote } from '@bugbot/notes-store';
import { sampleBug, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';
import { explain, fix } from '../index.js';

const bugs = [1, 2, 3, 4].map(sampleBug);
let world;
afterEach(() => world.close());

async function briefOf(stored, files) {
  world = await World.start([bugs[0]], files);
  Object.assign(world.sentry.issue('SHOP-1'), stored);
  const report = await explain({ repo: world.checkout.dir, env: world.env, issue: 'SHOP-1' });
  expect(report.error).toBeNull();
  return report.brief;
}

test("lopsided tags are told, and a customer's words in them are not", async () => {
  const brief = await briefOf({
    tagCounts: {
      tenant: { Vexmoor: 45, Other: 5 },
      'browser.name': { Vivaldi: 50 },
      browser: { 'Vivaldi 6.5': 48, 'Firefox 121': 2 },
      os: { Haiku: 30, Linux: 20 },
      rare: { yes: 4 },
      transaction: { '/cart/:id': 50 },
      user: { 'id:ordinary': 50 },
      url: { 'https://shop.example/plain': 50 },
      session_id: { common: 50 },
    },
  });

  expect(brief).toContain('Users affected: 10');
  expect(brief.split('all traffic):\n')[1].split('\n\n')[0].split('\n')).toEqual([
    '- browser is Vivaldi 6.5 in 96% of 50 events',
    '- route is /cart/:id in 100% of 50 events',
    '- tenant is [Word] in 90% of 50 events',
  ]);
});

test("the team's comments are masked and kept to one line, and bugbot's are left out", async () => {
  const brief = await briefOf({
    comments: [
      'Only with an empty cart.\n\nThrown: nothing',
      'bugbot proposes a fix (reproduced): https://code.example/pull/1',
      'bugbot deferred this issue, and wrote investigation notes: https://code.example/pull/2',
      'It broke for Theodolinda, ingeborg@vexmoor.example',
    ],
  });

  expect(brief).toMatch(
    /\n- It broke for \[Word\], .*\n- Only with an empty cart. Thrown: nothing/,
  );
  expect(brief).not.toMatch(/Theodolinda|ingeborg|vexmoor|code\.example/i);
});

test('earlier fixes are those of the crashing file', async () => {
  const note = (issue, outcome, file, reason) => [
    `.bugbot/shop/${issue}.md`,
    formatNote({
      ...{ findings: 'Seen.', proposedSolution: '', risks: '' },
      record: {
        issue,
        title: 'A crash',
        outcome,
        reason,
        date: '2024-03-01T00:00:00.000Z',
        files: { [file]: 'x' },
      },
    }),
  ];
  const notes = [
    note('SHOP-7', 'fixed', bugs[0].file, 'A guest has no cart.'),
    note('SHOP-8', 'deferred', bugs[0].file, 'Unclear.'),
    note('SHOP-9', 'fixed', 'src/other.js', 'Elsewhere.'),
  ];

  const brief = await briefOf({}, Object.fromEntries(notes));

  expect(brief).toContain(
    `2024-03-01, ${bugs[0].file}: A guest has no cart. (.bugbot/shop/SHOP-7.md)`,
  );
  expect(brief).not.toMatch(/SHOP-[89]/);
});

test("the team's own fixes are found by their commits' subjects", async () => {
  world = await World.start([bugs[0]]);
  const { checkout, env } = world;
  const { file, files } = bugs[0];
  const fixed = checkout.commit('fix: round the total', { [file]: `${files[file]}// One.\n` });
  checkout.commit('Add a prefix', { [file]: `${files[file]}// Two.\n` });
  checkout.commit('Fix the manual', { 'MANUAL.md': 'Text.\n' });

  const { brief } = await explain({ repo: checkout.dir, env, issue: 'SHOP-1' });

  expect(brief.split('in the same file:\n')[1].split('\n\n')[0].split('\n')).toEqual([
    expect.stringContaining(`${file}: fix: round the total (commit ${fixed.slice(0, 12)})`),
  ]);
});

test('a refused part costs one warning, and only issues that get an agent are asked about', async () => {
  world = await World.start(bugs);
  const { sentry } = world;
  sentry.issue('SHOP-2').comments.push('Try an empty cart.');
  const isForTags = ({ url }) => url.pathname.endsWith('/tags/');
  sentry.intercept((request) => (isForTags(request) ? { status: 403, body: {} } : undefined));
  const warnings = [];

  const report = await fix({
    ...{ repo: world.checkout.dir, env: world.env, options: { stage: ['plan'], maxIssues: 2 } },
    onProgress: ({ type, message }) => type === 'warning' && warnings.push(message),
  });

  expect(report).toMatchObject({ error: null, groups: ['SHOP-1', 'SHOP-2'] });
  expect(warnings).toEqual([expect.stringMatching(/without the spread of tags.*403/)]);
  expect(sentry.requests.filter(isForTags)).toHaveLength(2);
  expect(sentry.requests.filter(({ url }) => url.pathname.endsWith('/comments/'))).toHaveLength(2);
});
