import { CrashEventSchema } from '@bugbot/core/internal';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import * as v from 'valibot';
import { readEvent } from './read-event.js';

const event_id = 'ab'.repeat(16);
const stack = (...names: string[]) => ({ frames: names.map((name) => ({ function: name })) });
const outline = (json: object) =>
  readEvent(json).exceptions.map(({ type, frames }) => [type, ...frames.map((it) => it.function)]);

test('both forms of a Ruby event give the same crash, without its user or cookies', () => {
  const frame = { filename: 'app/cart.rb', function: 'total', vars: { items: 'nil' } };
  const thrown = { type: 'NoMethodError', value: "undefined method `sum'\nDid you mean?" };
  const breadcrumbs = { values: [{ category: 'sql', level: 'info', message: 'SELECT', data: {} }] };
  const url = 'https://shop.example/cart';
  const source = { pre_context: ['def total'], context_line: 'items.sum', post_context: [''] };
  const raw = readEvent({
    event_id,
    timestamp: 1_700_000_000.25,
    release: 'shop@1.2+3f9a2c1',
    environment: 'production',
    contexts: { runtime: { name: 'ruby', version: '3.3' } },
    tags: { shard: 4, 'sentry:user': 'id:7' },
    extra: { retry: true },
    exception: [{ ...thrown, stacktrace: { frames: [{ ...frame, ...source, lineno: 8 }] } }],
    breadcrumbs: breadcrumbs.values,
    request: { url, query_string: 'a=1&a=2', data: '{"n":1}', headers: { Cookie: 's=1', X: 'y' } },
  });
  const context = ['def total', 'items.sum', ''].map((text, index) => [7 + index, text]);
  const stacktrace = { frames: [{ ...frame, context, lineNo: 8 }] };
  const query = [...new URLSearchParams('a=1&a=2')];
  const tags = { environment: 'production', runtime: 'ruby 3.3', shard: '4', user: 'id:7' };
  const api = readEvent({
    eventID: event_id,
    message: 'total NoMethodError app/cart.rb',
    dateCreated: '2023-11-14T22:13:20.250000Z',
    release: { version: 'shop@1.2+3f9a2c1', lastCommit: null },
    tags: Object.entries(tags).map(([key, value]) => ({ key, value })),
    context: { retry: true },
    entries: [
      { type: 'exception', data: { values: [{ ...thrown, stacktrace }] } },
      { type: 'breadcrumbs', data: breadcrumbs },
      { type: 'request', data: { url, query, data: { n: 1 }, headers: [['X', 'y']] } },
    ],
  });

  expect(api).toEqual(raw);
  expect(raw.title).toBe("NoMethodError: undefined method `sum'");
  expect(raw.release?.commit).toBe('3f9a2c1');
  expect(raw.tags).toEqual({ runtime: 'ruby 3.3', shard: '4' });
  expect(raw.request).toMatchObject({ url: `${url}?a=1&a=2`, body: { n: 1 } });
  expect(raw.exceptions[0]?.frames[0]?.source[1]).toEqual({ line: 8, text: 'items.sum' });
});

test('a React Native frame keeps its bundle position, and a null frame is dropped', () => {
  const frames = [null, { abs_path: 'app:///main.jsbundle', lineno: 1, colno: '90210', vars: 3 }];
  const { exceptions } = readEvent({ exception: { type: 'Error', stacktrace: { frames } } });
  expect(exceptions[0]?.frames).toMatchObject([
    { filename: 'app:///main.jsbundle', line: 1, column: 90210, variables: null },
  ]);
});

test('an exception with no frames takes those of its thread', () => {
  const threads = [
    { id: 1, current: true, stacktrace: stack('idle') },
    { id: 0, stacktrace: stack('main', 'abort') },
  ];
  const entries = [
    { type: 'exception', data: { values: [{ type: 'SIGABRT', threadId: '0' }] } },
    { type: 'threads', data: { values: threads } },
  ];
  expect(outline({ entries })).toEqual([['SIGABRT', 'main', 'abort']]);
});

test('a stack with no exception is one untyped entry, and a message alone is none', () => {
  const threads = [{ stacktrace: stack('idle') }, { crashed: true, stacktrace: stack('work') }];
  expect(outline({ threads })).toEqual([[null, 'work']]);
  expect(outline({ stacktrace: stack('log') })).toEqual([[null, 'log']]);
  expect(outline({ entries: [{ type: 'stacktrace', data: stack('log') }] })).toEqual([
    [null, 'log'],
  ]);
  expect(outline({ event_id, message: 'hello' })).toEqual([]);
});

test('the root of a group is last, and its members keep their own frames', () => {
  const member = (type: string, exception_id: number) => ({
    type,
    mechanism: { exception_id, parent_id: 0 },
  });
  const root = { type: 'Group', mechanism: { exception_id: 0 }, stacktrace: stack('all') };
  const exception = [root, member('A', 1), { ...member('B', 2), stacktrace: stack('b') }];
  expect(outline({ exception })).toEqual([['A'], ['B', 'b'], ['Group', 'all']]);
});

test.each([
  [{ message: '%s of %d', params: ['one', 2] }, 'one of 2'],
  [{ message: 'no %(what)s %s', params: { what: 'cart' } }, 'no cart %s'],
  ['100%s', '100%s'],
])('the log entry %j reads as %j', (logentry, message) => {
  expect(readEvent({ event_id, logentry })).toMatchObject({ message, title: message });
});

test('a time with no zone is UTC, and a dated release is no commit', () => {
  expect(
    readEvent({ event_id, timestamp: '2024-03-01T10:00:00', release: '20240301' }),
  ).toMatchObject({
    timestamp: '2024-03-01T10:00:00.000Z',
    release: { version: '20240301', commit: null },
  });
});

test('any JSON in any field still gives a valid event', () => {
  const odd = fc.jsonValue({ maxDepth: 2 });
  const oddFields = (keys: string) => fc.dictionary(fc.constantFrom(...keys.split(' ')), odd);
  const parts = fc.tuple(
    oddFields('title message logentry timestamp tags release threads breadcrumbs extra contexts'),
    oddFields('url headers query_string data method'),
    oddFields('lineno colno vars context pre_context context_line in_app filename'),
  );
  const property = fc.property(parts, ([top, request, frame]) => {
    const exception = [{ type: 'Kept', stacktrace: { frames: [frame] } }];
    const event = v.parse(CrashEventSchema, readEvent({ ...top, request, exception }));
    expect(event.exceptions).toMatchObject([{ type: 'Kept', frames: [{ path: null }] }]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('reads the last result of each feature flag, the latest first', () => {
  const values = [
    { flag: 'new-cart', result: false },
    { flag: 'tier', result: 'gold' },
    { result: true },
    { flag: 'new-cart', result: true },
  ];
  const contexts = { flags: { values } };
  for (const form of [{ event_id }, { eventID: event_id, entries: [] }]) {
    expect(JSON.stringify(readEvent({ ...form, contexts }).flags)).toBe(
      '{"new-cart":true,"tier":"gold"}',
    );
  }
  expect(readEvent({ event_id, contexts: { flags: 'on' } })).not.toHaveProperty('flags');
});
