import { fixReply, nodeTest, World } from '@bugbot/testkit';
import { afterEach, expect, test } from '@jest/globals';

const FILE = 'src/tariff.js';
const CRASHING_LINE = '  return RATES[market].perKilo * parcel.kilos;';
const TOP = '// In euros.\n\n';
const ROUTES = `import { tariffOf } from './tariff.js';

export function quote(request) {
  return tariffOf(request.headers['x-storefront'], request.body);
}
`;
const tariff = (line, top = '') => `${top}export const MARKETS = ['de', 'fr'];
const RATES = { de: { perKilo: 2 } };

export function tariffOf(market, parcel) {
${line}
}
`;
const PRIVATE = /Wendeline|Quarrington|Vexmoor|Theodolinda|ingeborg|hunter2|48213977|203\.0\.113/i;
const OPTIONAL_ROUTE =
  /\/(?:issues\/\d+|issues\/\d+\/(?:events|tags|comments)|committers|releases(?:\/.+)?)\/$/;

let world;
afterEach(() => world.close());

function crash(id, parcel) {
  const frames = [
    { filename: '/app/src/routes.js', function: 'quote', lineno: 4, in_app: true },
    {
      ...{ filename: `/app/${FILE}`, function: 'tariffOf', lineno: 5, in_app: true },
      context_line: CRASHING_LINE,
      vars: { market: 'fr', parcel },
    },
  ];
  const value = "Cannot read properties of undefined (reading 'perKilo')";
  return {
    event_id: id.repeat(32),
    platform: 'node',
    release: 'shop@1.1.0',
    environment: 'production',
    transaction: 'POST /quote',
    exception: { values: [{ type: 'TypeError', value, stacktrace: { frames } }] },
    user: { id: '48213977', email: 'ingeborg@vexmoor.example', ip_address: '203.0.113.9' },
    tags: { browser: 'Vivaldi 6.5', tenant: 'Vexmoor', plan: 'free' },
    contexts: { flags: { values: [{ flag: 'flat-rate', result: true }] } },
    request: {
      method: 'POST',
      url: 'https://shop.example/quote',
      query_string: 'market=fr&for=Quarrington',
      headers: { 'X-Storefront': 'fr', 'X-Buyer': 'Wendeline', Authorization: 'Basic hunter2' },
      data: parcel,
    },
    breadcrumbs: [{ category: 'console', message: 'Parcel packed for Wendeline' }],
  };
}

/** A crash that a release brought, with all that Sentry and git can tell, in a shallow checkout. */
async function startWorld() {
  world = await World.start([], {
    [FILE]: tariff('  return 2 * parcel.kilos;'),
    'src/routes.js': ROUTES,
  });
  const { github, sentry } = world;
  const push = (subject, text) => github.pushCommit('main', subject, { [FILE]: text });
  const earlier = push('Fix the weight of a parcel', tariff('  return 2 * (parcel.kilos ?? 0);'));
  const cause = push('Fix the tariff that Vexmoor pays', tariff(CRASHING_LINE));
  push('Explain the rates', tariff(CRASHING_LINE, TOP));
  sentry.addRelease({ version: 'shop@1.0.0', commit: earlier, date: new Date('2024-01-01') });
  sentry.addRelease({ version: 'shop@1.1.0', commit: cause, date: new Date('2024-02-01') });
  const parcel = { kilos: 3, isGift: false, label: 'Wendeline Quarrington', order: 48213977 };
  sentry.addIssue({
    shortId: 'SHOP-1',
    event: crash('a', parcel),
    earlierEvents: [crash('b', { ...parcel, kilos: 7 }), crash('c', { ...parcel, kilos: null })],
    tagCounts: {
      browser: { 'Vivaldi 6.5': 48, 'Firefox 121': 2 },
      tenant: { Vexmoor: 45, Other: 5 },
      user: { 'id:48213977': 50 },
    },
    comments: ['Only in one market. Theodolinda saw it too: ingeborg@vexmoor.example'],
    firstRelease: 'shop@1.1.0',
    suspectCommits: [{ commit: cause }],
  });
  world.checkout = github.clone({ shallow: true });
  const testFile = 'test/tariff.test.js';
  const fix = {
    [FILE]: tariff(CRASHING_LINE, TOP).replace('2 } }', '2 }, fr: { perKilo: 3 } }'),
    [testFile]: nodeTest(FILE, 'tariffOf', "tariffOf('fr', { kilos: 3 })", 9),
  };
  world.model.script('tariffOf', [{ write: fix }, fixReply({ testFiles: [testFile] })]);
  return { earlier: earlier.slice(0, 12), cause: cause.slice(0, 12) };
}

/** The paragraphs of a brief that follow its stack, with each date as `DAY`. */
function partsOf(brief) {
  return brief
    .replace(/\d{4}-\d\d-\d\d/g, 'DAY')
    .trimEnd()
    .split('\n\n')
    .slice(2)
    .map((part) => part.split('\n'));
}

const INPUT = [
  'Request: POST https://shop.example/quote?market=fr&for=[Word]',
  'Body: {"kilos":3,"isGift":false,"label":"string","order":"number"}',
  'Headers that the code reads: X-Storefront: fr',
  'Feature flags: {"flat-rate":true}',
];
const STEPS = ['Last steps before the crash:', '- console Parcel packed for [Word]'];
const CHANGED = 'What changed (leads, not proof; your checkout may lack these commits):';
const earlierFixes = (commit) => [
  'Earlier fixes in the same file:',
  `- DAY, ${FILE}: Fix the weight of a parcel (commit ${commit})`,
];

test('explain shows the brief that the agent gets, with each part once and nothing private', async () => {
  const { earlier, cause } = await startWorld();

  const explained = await world.bugbot(['explain', 'SHOP-1']);
  const fixed = await world.bugbot(['fix', '--no-challenge']);

  const { brief } = explained.report;
  expect(explained.stderr).toBe('');
  expect(brief).toContain('Users affected: 10\n');
  expect(brief).toContain('\nTags: plan=free\n');
  expect(brief).toContain(`>   7 | ${CRASHING_LINE}`);
  expect(brief).toContain('locals: {"market":"fr","parcel":{"kilos":3,');
  expect(partsOf(brief)).toEqual([
    INPUT,
    [
      expect.stringMatching(/^Variants:/),
      'Variant 2:',
      '  locals of tariffOf, parcel.kilos: null (variant 1: 3)',
      '  body, kilos: null (variant 1: 3)',
    ],
    STEPS,
    [
      `The code as it ran (commit ${cause}; these files have changed since):`,
      `- ${FILE}:5 was: ${CRASHING_LINE.trim()}`,
      '    unchanged, now line 7',
    ],
    [
      expect.stringMatching(/^Where it happens/),
      '- browser is Vivaldi 6.5 in 96% of 50 events',
      '- tenant is [Word] in 90% of 50 events',
    ],
    [
      CHANGED,
      'The crash began in release shop@1.1.0. The one before was shop@1.0.0.',
      `- ${cause} DAY Fix the tariff that [Word] pays`,
      '    is new in that release, and touched a file of the stack',
      '    is a suspect commit in Sentry',
      `    last changed ${FILE}:5`,
    ],
    [expect.stringMatching(/^Comments/), '- Only in one market. [Word] saw it too: [email]'],
    earlierFixes(earlier),
  ]);

  const [{ body }] = world.github.pulls;
  const note = world.github.remote.read(fixed.report.branch, '.bugbot/shop/SHOP-1.md');
  expect(fixed.report.issues).toMatchObject([{ outcome: 'fixed', evidence: 'reproduced' }]);
  expect(world.model.calls[0].prompt).toContain(brief.trimEnd());
  expect(body).toContain(`(a guess) ${cause}`);
  expect(JSON.stringify([explained, fixed, body, note, world.model.calls])).not.toMatch(PRIVATE);
  expect(world.checkout.git('rev-list', '--count', 'main')).toBe('1');
});

test('a 403 on every optional route costs only those parts', async () => {
  const { earlier, cause } = await startWorld();
  world.sentry.intercept(({ method, url }) =>
    method === 'GET' && OPTIONAL_ROUTE.test(url.pathname) ? { status: 403, body: {} } : undefined,
  );

  const explained = await world.bugbot(['explain', 'SHOP-1']);
  const fixed = await world.bugbot(['fix', '--no-challenge']);

  const { brief } = explained.report;
  expect(explained.exitCode).toBe(0);
  expect(explained.stderr.match(/(?<=goes without )[^.]+/g).sort()).toEqual([
    'suspect commits',
    'the first release',
    'the spread of tags',
    "the team's comments",
    'the variants',
  ]);
  expect(brief).toContain('\nTags: browser=Vivaldi 6.5, tenant=[Word], plan=free\n');
  expect(partsOf(brief)).toEqual([
    INPUT,
    STEPS,
    [
      CHANGED,
      `- ${cause} DAY Fix the tariff that [Word] pays`,
      `    last changed ${FILE}:5`,
      '    was written after the crash was first seen',
    ],
    earlierFixes(earlier),
  ]);
  expect(fixed.exitCode).toBe(0);
  expect(fixed.report.issues).toMatchObject([{ outcome: 'fixed', evidence: 'reproduced' }]);
  expect(world.github.pulls).toHaveLength(1);
  expect(world.model.calls[0].prompt).toContain(brief.trimEnd());
  expect(JSON.stringify([explained, fixed, world.model.calls])).not.toMatch(PRIVATE);
});
