import { expect, it } from '@jest/globals';
import { azure } from './azure.js';

it.each([
  ['', ''],
  ['/', ''],
  ['/openai', ''],
  ['/openai/v1/', ''],
  ['/openai/deployments/shop/chat/completions?api-version=2025-01-01-preview', ''],
  ['/gateway/', '/gateway'],
])('finds the v1 API behind an endpoint that ends in "%s"', (end, prefix) => {
  expect(azure.defaultUrl({ AZURE_OPENAI_ENDPOINT: `https://acme.openai.azure.com${end}` })).toBe(
    `https://acme.openai.azure.com${prefix}/openai/v1`,
  );
});

it.each([undefined, 'acme', 'acme.openai.azure.com:443'])('refuses the endpoint %s', (endpoint) => {
  expect(() => azure.defaultUrl({ AZURE_OPENAI_ENDPOINT: endpoint })).toThrow(
    'Set AZURE_OPENAI_ENDPOINT',
  );
});

it('asks for the name of a deployment', () => {
  expect(() => azure.agentConfig?.({ credential: null }, undefined)).toThrow('your deployment');
});

it.each([
  ['https://acme.openai.azure.com', 'https://acme.openai.azure.com/openai/v1'],
  [
    'https://acme.cognitiveservices.azure.com/openai/responses?api-version=2025-04-01-preview',
    'https://acme.cognitiveservices.azure.com/openai/v1',
  ],
  ['https://gateway.test/ai/openai/v1/responses', 'https://gateway.test/ai/openai/v1'],
  [
    'https://gateway.test/team/openai?api-version=1',
    'https://gateway.test/team/openai?api-version=1',
  ],
])('takes the model-url %s as %s', (given, base) => {
  expect(azure.baseOf?.(new URL(given)).href).toBe(base);
});
