import type { ModelProvider } from '../model-provider.js';
import { serverSentEvents } from '../server-sent-events.js';
import { ANTHROPIC_PRICES } from './prices.js';
import { MessagesRequestSchema } from './request-schema.js';
import { readMessagesUsage } from './usage.js';

const OAUTH_BETA = 'oauth-2025-04-20';

/** Anthropic's Messages API. Its base URL has no `/v1`. */
export const anthropic: ModelProvider = {
  name: 'anthropic',
  api: 'messages',
  chosenBy: [],
  credentials: [
    { name: 'anthropicApiKey', type: 'api-key', variables: ['ANTHROPIC_API_KEY'] },
    { name: 'claudeOauthToken', type: 'oauth', variables: ['CLAUDE_CODE_OAUTH_TOKEN'] },
  ],
  credentialAdvice:
    'Give a valid API key (ANTHROPIC_API_KEY), or a subscription token from `claude setup-token` (CLAUDE_CODE_OAUTH_TOKEN); in the Action, credentials-token with the matching credentials-type.',
  urlVariable: 'ANTHROPIC_BASE_URL',
  settings: [],
  defaultUrl: () => 'https://api.anthropic.com',
  prices: ANTHROPIC_PRICES,
  agentVariables: ({ url, credential }) => ({
    ...(url && { ANTHROPIC_BASE_URL: url }),
    ...(credential?.type === 'api-key' && { ANTHROPIC_API_KEY: credential.value }),
    ...(credential?.type === 'oauth' && { CLAUDE_CODE_OAUTH_TOKEN: credential.value }),
  }),

  basePath: '',
  route(target) {
    const path = target.replace(/\?beta=true$/, '');
    if (path === '/v1/messages') return { isBilled: true };
    return path === '/v1/messages/count_tokens' ? { isBilled: false } : null;
  },
  requestSchema: MessagesRequestSchema,
  requestHeaders: [
    'anthropic-beta',
    'anthropic-dangerous-direct-browser-access',
    'anthropic-version',
    'x-app',
    'x-claude-code-session-id',
  ],
  responseHeaders: /^anthropic-ratelimit-/,
  signer:
    (credential) =>
    ({ headers }) => {
      if (!credential) return headers;
      const { type, value } = credential;
      if (type === 'api-key') return { ...headers, 'x-api-key': value };
      const betas = [...new Set(headers['anthropic-beta']?.split(',')).add(OAUTH_BETA)];
      return { ...headers, authorization: `Bearer ${value}`, 'anthropic-beta': betas.join(',') };
    },

  streamDecoder: serverSentEvents,
  readUsage: readMessagesUsage,

  errorBody: (status, message) => ({
    type: 'error',
    error: { type: status < 500 ? 'invalid_request_error' : 'api_error', message },
  }),
  // After a 400, Claude Code tries a dozen variants of its request.
  unreachableStatus: 502,
};
