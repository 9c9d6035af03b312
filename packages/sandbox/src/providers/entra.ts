import path from 'node:path';
import type { CloudIdentity, Signer, SignerContext } from './model-provider.js';

/** Microsoft documents it for Azure OpenAI's v1 API, and Anthropic for Foundry. */
const SCOPE = 'https://ai.azure.com/.default';
const PROOFS = [
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
  'AZURE_CLIENT_CERTIFICATE_PATH',
  'AZURE_CLIENT_SECRET',
  'AZURE_FEDERATED_TOKEN_FILE',
  'IDENTITY_ENDPOINT',
];

/** Microsoft Entra ID, as `@azure/identity` and the `az` command find it. */
export const ENTRA_IDENTITY: CloudIdentity = {
  variables: [
    'AZURE_TENANT_ID',
    'AZURE_CLIENT_ID',
    'AZURE_CLIENT_CERTIFICATE_PATH',
    'AZURE_CLIENT_SEND_CERTIFICATE_CHAIN',
    'AZURE_FEDERATED_TOKEN_FILE',
    'AZURE_AUTHORITY_HOST',
    'AZURE_TOKEN_CREDENTIALS',
    'AZURE_CONFIG_DIR',
    'AZURE_POD_IDENTITY_AUTHORITY_HOST',
    'ACTIONS_ID_TOKEN_REQUEST_URL',
    'IDENTITY_ENDPOINT',
    'IDENTITY_SERVER_THUMBPRINT',
    'IMDS_ENDPOINT',
    'MSI_ENDPOINT',
  ],
  secrets: [
    'AZURE_CLIENT_SECRET',
    'AZURE_CLIENT_CERTIFICATE_PASSWORD',
    'AZURE_PASSWORD',
    'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
    'IDENTITY_HEADER',
    'MSI_SECRET',
  ],
  // Elsewhere, the app's id may well come with `az login` or a managed identity.
  lacksProof: (env) =>
    Boolean(env.GITHUB_ACTIONS && env.AZURE_CLIENT_ID) && !PROOFS.some((name) => env[name]),
  files: (env) =>
    [
      env.AZURE_CLIENT_CERTIFICATE_PATH,
      env.AZURE_FEDERATED_TOKEN_FILE,
      env.AZURE_CONFIG_DIR,
      ...['.azure', '.azd'].map((folder) => env.HOME && path.join(env.HOME, folder)),
    ].flatMap((file) => (file ? [path.resolve(file)] : [])),
};

/** Signs with a bearer token for Azure's models, and renews it. */
export async function entraSigner(context: SignerContext): Promise<Signer> {
  const { entraTokens } = await import('./entra-tokens.js');
  const getToken = entraTokens(SCOPE, context);
  return async ({ headers }) => {
    const token = await getToken();
    context.addSecret(token);
    return { ...headers, authorization: `Bearer ${token}` };
  };
}
