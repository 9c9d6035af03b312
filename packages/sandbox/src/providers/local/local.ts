import { BugbotError } from '@bugbot/core';
import type { ModelProvider } from '../model-provider.js';
import { openai } from '../openai/openai.js';
import { PLAIN_MODEL, PLAIN_TOOLS } from '../openai/plain-tools.js';

/** A server of your own that speaks the Responses API, such as Ollama, LM Studio, llama.cpp or vLLM. */
export const local: ModelProvider = {
  ...openai,
  name: 'local',
  chosenBy: ['CODEX_OSS_BASE_URL'],
  // Not OPENAI_API_KEY, which is for OpenAI.
  credentials: [{ name: 'localModelApiKey', type: 'api-key', variables: ['LOCAL_MODEL_API_KEY'] }],
  keyless: 'unsigned',
  credentialAdvice:
    'Give the key that the server was started with (LOCAL_MODEL_API_KEY); in the Action, credentials-token.',
  urlVariable: 'CODEX_OSS_BASE_URL',
  defaultUrl() {
    throw new BugbotError(
      'setup',
      "The provider local needs its server's address. Set model-url to one such as http://localhost:11434/v1.",
    );
  },
  // The servers print their address bare, and serve this API under /v1.
  baseOf: (url) => (url.pathname === '/' ? new URL(`/v1${url.search}`, url) : url),
  prices: {},
  isFreeLocally: true,
  modelTraits: PLAIN_MODEL,
  agentConfig(_access, model) {
    if (model) return PLAIN_TOOLS;
    throw new BugbotError(
      'setup',
      'The provider local has no default model. Set model to the name that the server lists.',
    );
  },
};
