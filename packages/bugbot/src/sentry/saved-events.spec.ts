import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { savedEventSource } from './saved-events.js';

const frame = (name, lineno, more = {}) => ({
  ...{ filename: `/srv/src/${name}.js`, function: name, lineno, in_app: true },
  ...{ context_line: `${name}();`, ...more },
});
const [ROUTE, CRON, TOTAL] = [frame('route', 4), frame('cron', 9), frame('total', 2)];

/** A higher `number` is a later event. */
const event = (number, thrown = {}, more = {}) => {
  const { type = 'TypeError', value = 'No price', frames = [ROUTE, TOTAL] } = thrown;
  return {
    ...{ event_id: String(number).padStart(32, '0'), timestamp: 1_700_000_000 + number },
    exception: { values: [{ type, value, stacktrace: { frames } }] },
    ...more,
  };
};
const logged = (number, message) => event(number, {}, { exception: undefined, message });

async function read(events) {
  const source = await savedEventSource(
    events.map((one) => ({
      name: 'event.json',
      content: Readable.from([Buffer.from(JSON.stringify(one))]),
    })),
  );
  const issues = [...source.issues()].map(async (issue) => {
    const all = [await source.event(issue), ...(await source.sampleEvents(issue, 5))];
    return { shortId: issue.shortId, events: all.map(({ id }) => Number(id)) };
  });
  return Promise.all(issues);
}

test.each([
  ['message', { value: 'No tax' }],
  ['caller', { frames: [CRON, TOTAL] }],
  ['release', { frames: [ROUTE, frame('total', 7, { filename: '/v2/src/total.js' })] }],
  ['library frame', { frames: [ROUTE, TOTAL, frame('reduce', 1, { in_app: false })] }],
])('a file with another %s joins the issue of the older one', async (_, thrown) => {
  const [{ shortId }] = await read([event(1)]);

  expect(await read([event(1), event(2, thrown)])).toEqual([{ shortId, events: [2, 1] }]);
});

test.each([
  ['type', event(1), event(2, { type: 'RangeError' })],
  ['function', event(1), event(2, { frames: [ROUTE, frame('tax', 2)] })],
  ['line', event(1), event(2, { frames: [ROUTE, frame('total', 3, { context_line: 'b();' })] })],
  ['message and caller', event(1), event(2, { value: 'No tax', frames: [CRON, TOTAL] })],
  ['issue in Sentry', event(1, {}, { issue_id: '7' }), event(2, {}, { issue_id: '8' })],
  ['message and no stack', event(1, { frames: [] }), event(2, { frames: [], value: 'No tax' })],
  ['logged message', logged(1, 'Disk is full'), logged(2, 'Queue is full')],
])('a file with another %s stays an issue of its own', async (_, one, other) => {
  expect(await read([one, other])).toEqual([...(await read([one])), ...(await read([other]))]);
});

test('neither the issues nor their ids depend on the order of the files', async () => {
  const files = [
    event(1),
    event(2, { value: 'No tax' }),
    event(3, { value: 'No tax', frames: [CRON, TOTAL] }),
    event(4, { type: 'RangeError' }),
    logged(5, 'Job 5 failed'),
    logged(6, 'Job 61 failed'),
  ];
  const expected = await read(files);
  expect(expected.map(({ events }) => events)).toEqual([[3, 2, 1], [4], [6, 5]]);

  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(files, { minLength: files.length }), async (shuffled) => {
      expect(new Set(await read(shuffled))).toEqual(new Set(expected));
    }),
    { seed: 1, numRuns: 30 },
  );
});
