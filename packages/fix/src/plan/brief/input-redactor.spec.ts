import { SampleRepository, temporaryFolder } from '@bugbot/testkit';
import { Repository } from '@bugbot/workspace';
import { expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { explainIssue } from '../../explain/explain.js';
import { InputRedactor } from './input-redactor.js';

const nulls = (names) => Object.fromEntries(names.split(' ').map((name) => [name, null]));
const ODD = ['a+b (c)', 'x|y', '[z]{2}', '^w$', 'back\\slash', 'q?.*', '-f', 'ÖSTERREICH'];
const { dir } = SampleRepository.create({
  'src/a.js': [
    "const market = MARKETS[req.headers['x-storefront']];",
    "const MARKETS = { FR: 'Jane', 'de-CH': 'Doe', pro: 'application/json' };",
    "if (req.headers.authorization === 'Bearer letmein' || password === 'opensesame') host();",
    "read(env.HTTP_X_CHANNEL, req.get('Origin'), accept_language, 'x-user-id');",
    ...ODD,
  ].join('\n'),
  'README.md': 'Send x-trace.\n',
  '.bugbot/shop/SHOP-0.md': 'Okonkwo\n',
});
const repository = await Repository.open({ dir, scratch: temporaryFolder(), env: process.env });
const commit = await repository.head();
const PARTS = { repository, commit, eventDetail: 'shapes', secrets: [] };

function eventOf({ variables = null, headers = {}, body = null, url = '/', ...rest }) {
  const frame = { filename: 'src/a.js', line: 1, source: [], variables };
  const frames = [{ ...frame, ...nulls('function absPath module column inApp path') }];
  return {
    ...{ title: 'TypeError', breadcrumbs: [], tags: {}, extra: {}, platform: 'node' },
    exceptions: [{ type: 'TypeError', frames, ...nulls('value module handled') }],
    request: { method: 'GET', url, headers, body },
    ...nulls('id level message timestamp environment transaction release'),
    ...rest,
  };
}

async function briefOf(fields, eventDetail = 'shapes') {
  const issue = { shortId: 'SHOP-1', project: 'shop', title: 'TypeError' };
  const source = { issues: () => [], event: async () => eventOf(fields) };
  const parts = { ...PARTS, source, eventDetail };
  const unknown = nulls('id url events users firstSeen lastSeen');
  return (await explainIssue(parts, { ...issue, ...unknown })).brief;
}

const redactor = new InputRedactor(PARTS);
const localsOf = async (variables, platform = 'node') =>
  (await redactor.redact(eventOf({ variables, platform }))).exceptions[0].frames[0].variables;

test('the brief has the header, the value, the parameter and the flag behind a crash', async () => {
  const brief = await briefOf({
    variables: { market: 'fr', buyer: 'Vexmoor', count: 3, isGift: false },
    headers: { 'X-Storefront': 'fr', 'X-Trace': 'pro', Host: 'pro' },
    url: '/?plan=PRO&q=Vexmoor',
    flags: { 'new-cart': true, Vexmoor: false, tier: 'Theodolinda' },
  });

  expect(brief).toContain('locals: {"market":"fr","buyer":"string","count":3,"isGift":false}');
  expect(brief).toMatch(/^Query: {"plan":"PRO"}$/m);
  expect(brief).toMatch(/^Headers that the code reads: X-Storefront: fr$/m);
  expect(brief).toContain('Feature flags: {"new-cart":true,"[Word]":false,"tier":"string"}');
  expect(brief).not.toMatch(/Vexmoor|Theodolinda/);
});

test('a header is found however the code spells it, and keeps only its known parts', async () => {
  const headers = {
    ...{ 'X-Channel': 'Vexmoor', Origin: '', 'X-User-Id': '7' },
    'Accept-Language': 'de-ch,tlh;q=0.9,fr;q=0.8',
  };

  expect((await redactor.redact(eventOf({ headers }))).input.headers).toEqual({
    ...{ 'X-Channel': 'string', Origin: 'empty string', 'X-User-Id': '[secret]' },
    'Accept-Language': 'de-ch,[text];q=0.9,fr;q=0.8',
  });
});

test.each(['shapes', 'values'])('with %s, no sensitive name has its value', async (detail) => {
  const brief = await briefOf(
    {
      headers: { Authorization: 'Bearer letmein' },
      variables: { password: 'opensesame', cvv: 737 },
      body: { cookies: { a: 'opensesame' }, form: [['password', 'opensesame']] },
      extra: { fields: [{ name: 'password', value: 'opensesame' }] },
      flags: { apiKey: 'opensesame' },
      url: '/?token=opensesame&code=letmein',
    },
    detail,
  );

  expect(brief).toContain('Authorization: [secret]');
  expect(brief.replace(/^.*req\.headers\.authorization.*$/m, '')).not.toMatch(/letmein|sesame|737/);
});

test('a secret stays hidden under a harmless name', async () => {
  const event = eventOf({
    variables: { raw: 'Bearer letmein', part: 'letmein', typed: 'OpenSesame', market: 'fr' },
    headers: { Authorization: 'Bearer letmein' },
    body: { password: 'opensesame' },
  });

  const { exceptions } = await redactor.redact(event);

  expect(Object.values(exceptions[0].frames[0].variables).join()).toBe('string,string,string,fr');
});

test.each([
  ['a large number', { a: 1000, b: -999, c: 48.8566 }, { a: 'number', b: -999, c: 'number' }],
  ['digits', { a: '42', b: '90210' }, { a: '42', b: 'numeric string' }],
  ['words that are only there apart', { a: 'Jane Doe' }, { a: 'string' }],
  ['part of a word', { a: 'sesame' }, { a: 'string' }],
  ['a word of a note', { a: 'Okonkwo' }, { a: 'string' }],
  ['a stray space', { a: 'fr ' }, { a: 'fr ' }],
  ['bytes', { a: { 0: 104, 1: 'a' } }, { a: { 0: 'number', 1: 'string' } }],
  ['arguments', { a: ['--password', 'pro', 'fr'] }, { a: ['string', 'string', 'fr'] }],
  [
    'a person',
    { user: { id: 7, name: 'Jane', plan: 'pro', tags: ['Doe'] }, customer: 'Doe' },
    { user: { id: 'number', name: 'string', plan: 'pro', tags: ['string'] }, customer: 'string' },
  ],
])('shows what is harmless of %s', async (_, variables, shown) => {
  expect(await localsOf(variables)).toEqual(shown);
});

test("reads Python's way of writing values", async () => {
  const variables = { a: "'fr'", b: 'True', c: '12', d: "'Vexmoor'", e: 'None' };

  expect(await localsOf(variables, 'python')).toEqual({ ...variables, d: 'string' });
});

test('searches once for a string that several events have', async () => {
  const search = jest.spyOn(repository, 'findStrings');

  await Promise.all([localsOf({ a: 'Plugh' }), localsOf({ b: 'Plugh' })]);

  expect(search).toHaveBeenCalledTimes(1);
});

test('any text is searched for as it is', async () => {
  const signs = fc.constantFrom(...'$()*+.?[]\\^{}|-éßİ张😀\n\0 a');
  const texts = fc.sample(fc.string({ unit: signs }), { seed: 1, numRuns: 300 });
  const present = ODD.map((text) => text.toLowerCase());
  const absent = [...texts.map((text) => `zq${text}`), 'x.y', 'aab (c)'];

  expect(await repository.findStrings(commit, [...absent, ...present], [])).toEqual(present);
});
