import path from 'node:path';
import type { CloudIdentity, ModelProvider } from '../model-provider.js';
import { bedrockPrice } from './model-id.js';
import { awsFolder, awsRegion, sharedFiles } from './aws-settings.js';

const FILE_VARIABLES = ['AWS_WEB_IDENTITY_TOKEN_FILE', 'AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE'];
const PROOFS = [
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
  'AWS_ACCESS_KEY_ID',
  'AWS_PROFILE',
  'AWS_WEB_IDENTITY_TOKEN_FILE',
];

const AWS_IDENTITY: CloudIdentity = {
  variables: [
    ...FILE_VARIABLES,
    'ACTIONS_ID_TOKEN_REQUEST_URL',
    'AWS_ACCESS_KEY_ID',
    'AWS_CONFIG_FILE',
    'AWS_CONTAINER_CREDENTIALS_FULL_URI',
    'AWS_CONTAINER_CREDENTIALS_RELATIVE_URI',
    'AWS_EC2_METADATA_DISABLED',
    'AWS_EC2_METADATA_SERVICE_ENDPOINT',
    'AWS_EC2_METADATA_SERVICE_ENDPOINT_MODE',
    'AWS_EC2_METADATA_V1_DISABLED',
    'AWS_ENDPOINT_URL_STS',
    'AWS_LOGIN_CACHE_DIRECTORY',
    'AWS_PROFILE',
    'AWS_ROLE_ARN',
    'AWS_ROLE_SESSION_NAME',
    'AWS_SHARED_CREDENTIALS_FILE',
  ],
  secrets: [
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
    'AWS_SECRET_ACCESS_KEY',
    'AWS_SESSION_TOKEN',
    'AWS_CONTAINER_AUTHORIZATION_TOKEN',
  ],
  lacksProof: (env) => Boolean(env.AWS_ROLE_ARN) && !PROOFS.some((name) => env[name]),
  files: (env) =>
    [
      awsFolder(env),
      ...Object.values(sharedFiles(env)),
      ...[...FILE_VARIABLES, 'AWS_LOGIN_CACHE_DIRECTORY'].flatMap((name) => env[name] || []),
    ].map((file) => path.resolve(file)),
};

/** What Bedrock's two endpoints share. `service` is the endpoint's name in a signature. */
export function awsAccount(service: string) {
  return {
    credentials: [
      { name: 'bedrockApiKey', type: 'api-key', variables: ['AWS_BEARER_TOKEN_BEDROCK'] },
    ],
    keyless: AWS_IDENTITY,
    credentialAdvice:
      'Give a Bedrock API key (AWS_BEARER_TOKEN_BEDROCK), or AWS credentials that may invoke the model in AWS_REGION: AWS_ACCESS_KEY_ID with AWS_SECRET_ACCESS_KEY, AWS_PROFILE, or AWS_ROLE_ARN with AWS_WEB_IDENTITY_TOKEN_FILE or, in GitHub Actions, with id-token: write.',
    settings: ['AWS_REGION', 'AWS_DEFAULT_REGION'],
    prices: {},
    priceOf: (model, listed, env) => bedrockPrice(model, listed, awsRegion(env)),
    async signer(credential, context) {
      const region = awsRegion(context.env);
      if (credential) {
        return ({ headers }) => ({ ...headers, authorization: `Bearer ${credential.value}` });
      }
      const { awsSigner } = await import('./aws-signer.js');
      return awsSigner({ service, region }, context);
    },
  } satisfies Partial<ModelProvider>;
}

/** What Claude Code needs for either endpoint, besides the variables that name it. */
export const awsAgentVariables: ModelProvider['agentVariables'] = ({ credential }, env) => ({
  ...(credential && { ANTHROPIC_AUTH_TOKEN: credential.value }),
  // It chooses a model's geography, such as `eu.`, by the region.
  AWS_REGION: awsRegion(env),
  // Its own AWS client must not look for the machine's role.
  AWS_EC2_METADATA_DISABLED: 'true',
});
