import type { ModelProvider } from '../model-provider.js';
import { readMessagesUsage } from '../anthropic/usage.js';
import { awsAccount, awsAgentVariables } from './aws-account.js';
import { awsRegion } from './aws-settings.js';
import { isModelId } from './model-id.js';
import { InvokeRequestSchema } from './request-schema.js';

/** A client encodes an ARN's slash, and may encode its colons. Nothing else needs encoding. */
const INVOKE = /^\/model\/((?:[\w.:-]|%2F|%3A){1,2048})\/invoke(?:-with-response-stream)?$/;

/** Claude through Amazon Bedrock's InvokeModel API. */
export const bedrock: ModelProvider = {
  ...awsAccount('bedrock'),
  name: 'bedrock',
  api: 'messages',
  chosenBy: ['CLAUDE_CODE_USE_BEDROCK'],
  urlVariable: 'ANTHROPIC_BEDROCK_BASE_URL',
  defaultUrl: (env) => `https://bedrock-runtime.${awsRegion(env)}.amazonaws.com`,
  agentVariables: (access, env) => ({
    ...awsAgentVariables(access, env),
    CLAUDE_CODE_USE_BEDROCK: '1',
    CLAUDE_CODE_SKIP_BEDROCK_AUTH: '1',
    ...(access.url && { ANTHROPIC_BEDROCK_BASE_URL: access.url }),
  }),

  basePath: '',
  route(target) {
    const model = decodeURIComponent(INVOKE.exec(target)?.[1] ?? '');
    return isModelId(model) ? { isBilled: true, model } : null;
  },
  requestSchema: InvokeRequestSchema,
  // Bedrock's own headers would choose a dearer tier of service.
  requestHeaders: [],
  responseHeaders: /^x-amzn-(requestid|errortype|bedrock-.*)$/,

  streamDecoder: { load: async () => (await import('./event-stream.js')).awsEventStream },
  readUsage: readMessagesUsage,

  errorBody: (_status, message) => ({ message }),
  unreachableStatus: 502,
};
