import type { ModelProvider } from '../model-provider.js';
import { serverSentEvents } from '../server-sent-events.js';
import { OPENAI_PRICES } from './prices.js';
import { ResponsesRequestSchema } from './request-schema.js';
import { readResponsesUsage } from './usage.js';

/** OpenAI's Responses API. Its base URL ends in `/v1`. */
export const openai: ModelProvider = {
  name: 'openai',
  api: 'responses',
  chosenBy: [],
  credentials: [
    { name: 'openaiApiKey', type: 'api-key', variables: ['OPENAI_API_KEY', 'CODEX_API_KEY'] },
  ],
  credentialAdvice:
    'Give a valid OpenAI API key (OPENAI_API_KEY); in the Action, credentials-token.',
  urlVariable: 'OPENAI_BASE_URL',
  settings: [],
  defaultUrl: () => 'https://api.openai.com/v1',
  prices: OPENAI_PRICES,
  // Codex takes the URL from its configuration, not from a variable.
  agentVariables: ({ credential }) => ({ ...(credential && { CODEX_API_KEY: credential.value }) }),

  basePath: '/v1',
  route: (target) => (target === '/responses' ? { isBilled: true } : null),
  requestSchema: ResponsesRequestSchema,
  // Not x-codex-exclude, which asks for parts of the usage to be left out of a response.
  requestHeaders: [
    'originator',
    'session-id',
    'thread-id',
    'x-client-request-id',
    'x-codex-beta-features',
    'x-codex-turn-state',
    'x-openai-internal-codex-responses-lite',
  ],
  responseHeaders: /^x-codex-turn-state$/,
  signer:
    (credential) =>
    ({ headers }) => ({
      ...headers,
      ...(credential && { authorization: `Bearer ${credential.value}` }),
    }),

  streamDecoder: serverSentEvents,
  readUsage: readResponsesUsage,

  errorBody: (status, message) => ({
    error: { type: status < 500 ? 'invalid_request_error' : 'api_error', message },
  }),
  // Codex retries any 5xx, and ignores x-should-retry.
  unreachableStatus: 400,
};
