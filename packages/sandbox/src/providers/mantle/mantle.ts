import { anthropic } from '../anthropic/anthropic.js';
import { awsAccount, awsAgentVariables } from '../bedrock/aws-account.js';
import { awsRegion } from '../bedrock/aws-settings.js';
import type { ModelProvider } from '../model-provider.js';

/** Amazon Bedrock's Mantle endpoint, which speaks Anthropic's own Messages API. */
export const mantle: ModelProvider = {
  ...anthropic,
  ...awsAccount('bedrock-mantle'),
  name: 'mantle',
  chosenBy: ['CLAUDE_CODE_USE_MANTLE'],
  urlVariable: 'ANTHROPIC_BEDROCK_MANTLE_BASE_URL',
  defaultUrl: (env) => `https://bedrock-mantle.${awsRegion(env)}.api.aws/anthropic`,
  agentVariables: (access, env) => ({
    ...awsAgentVariables(access, env),
    CLAUDE_CODE_USE_MANTLE: '1',
    CLAUDE_CODE_SKIP_MANTLE_AUTH: '1',
    ...(access.url && { ANTHROPIC_BEDROCK_MANTLE_BASE_URL: access.url }),
  }),
  responseHeaders: /^(x-amzn-requestid|anthropic-ratelimit-.*)$/,
};
