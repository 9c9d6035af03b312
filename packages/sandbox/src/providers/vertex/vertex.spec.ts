import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { findPrice } from '../../budget/prices.js';
import { ANTHROPIC_PRICES } from '../anthropic/prices.js';
import { vertex } from './vertex.js';

const env = { ANTHROPIC_VERTEX_PROJECT_ID: 'acme-shop', CLOUD_ML_REGION: 'eu' };
const MODELS = '/projects/acme-shop/locations/eu/publishers/anthropic/models/';

it.each([
  ['global', 'https://aiplatform.googleapis.com/v1'],
  ['eu', 'https://aiplatform.eu.rep.googleapis.com/v1'],
  ['europe-west1', 'https://europe-west1-aiplatform.googleapis.com/v1'],
  ['', 'https://us-east5-aiplatform.googleapis.com/v1'],
])('finds the host of the region "%s"', (CLOUD_ML_REGION, url) => {
  expect(vertex.defaultUrl({ CLOUD_ML_REGION })).toBe(url);
});

it('refuses a region or a project that would change the address', () => {
  expect(() => vertex.defaultUrl({ CLOUD_ML_REGION: 'example.com/' })).toThrow('no region');
  expect(() => vertex.route('/', { GOOGLE_CLOUD_PROJECT: 'a/../b' })).toThrow(
    'GOOGLE_CLOUD_PROJECT is "a/../b"',
  );
});

it('bills all but a count of tokens', () => {
  expect(vertex.route(`${MODELS}count-tokens:rawPredict`, env)).toEqual({ isBilled: false });
  expect(vertex.route(`${MODELS}claude-haiku-4-5@20251001:rawPredict`, env)).toEqual({
    isBilled: true,
    model: 'claude-haiku-4-5@20251001',
  });
});

it("admits no route that a URL's parser reads as another", () => {
  const piece = fc.constantFrom('a', '..', '/', '\\', '%2f', '%2e', '?', '#', ':', '@1', '\n');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
      const target = `${MODELS}${pieces.join('')}:rawPredict`;
      if (!vertex.route(target, env)) return;
      const { pathname } = new URL(target, 'https://vertex.invalid');
      expect(decodeURIComponent(pathname).split(/[/:]/).slice(0, -2).join('/') + '/').toBe(MODELS);
    }),
    { seed: 19, numRuns: 2000 },
  );
});

it.each([
  ['claude-haiku-4-5@20251001', 'global', 5],
  ['claude-opus-5-6@default', 'global', 20],
  ['claude-opus-5-6', 'eu', expect.closeTo(22)],
  ['claude-unknown@20251001', 'eu', undefined],
])('finds the price of %s in %s', (model, CLOUD_ML_REGION, output) => {
  const listed = (name: string) => findPrice(new Map(Object.entries(ANTHROPIC_PRICES)), name);
  expect(vertex.priceOf?.(model, listed, { CLOUD_ML_REGION })?.output).toEqual(output);
});
