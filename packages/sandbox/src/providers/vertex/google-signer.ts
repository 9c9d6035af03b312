import type { Environment } from '@bugbot/core';
import { Compute, gcpMetadata, GoogleAuth, type AuthClient } from 'google-auth-library';
import type { Signer, SignerContext } from '../model-provider.js';
import { requestToken, secretsIn } from '../request-token.js';
import { readGoogleCredentials, type GoogleCredentialFile } from './google-identity.js';

const SCOPES = ['https://www.googleapis.com/auth/cloud-platform'];
const OAUTH_TOKEN_URL = 'https://oauth2.googleapis.com/token';

/** Signs with Application Default Credentials. The library renews a token five minutes early. */
export async function googleSigner(context: SignerContext): Promise<Signer> {
  const { env, addSecret } = context;
  const file = readGoogleCredentials(env);
  secretsIn(file).forEach(addSecret);
  const client = file ? fileClient(file, context) : await machineClient(env);
  if (env.GOOGLE_CLOUD_QUOTA_PROJECT) client.quotaProjectId = env.GOOGLE_CLOUD_QUOTA_PROJECT;
  return async ({ headers }) => {
    const added = Object.fromEntries(await client.getRequestHeaders());
    secretsIn(added).forEach(addSecret);
    return { ...headers, ...added };
  };
}

function fileClient(file: GoogleCredentialFile, context: SignerContext): AuthClient {
  const fetchImplementation: typeof fetch = async (input, init) => {
    const request = new Request(input, init);
    // Google's libraries for other languages follow token_uri, such as to a private endpoint.
    const url = new URL(
      request.url === OAUTH_TOKEN_URL ? (file.token_uri ?? request.url) : request.url,
    );
    const [method, headers] = [request.method, Object.fromEntries(request.headers)];
    const answer = await requestToken(
      { url, method, headers, body: await request.text() },
      context,
    );
    return new Response(answer.text || null, answer);
  };
  // The library gives no options to the credential behind an impersonated one.
  class JobAuth extends GoogleAuth {
    override fromJSON(json: Parameters<GoogleAuth['fromJSON']>[0]) {
      const client = super.fromJSON(json, { transporterOptions: { fetchImplementation } });
      // Nor to its client for the token exchange, which would leave the ID token unhidden in an error.
      const exchange: unknown = Reflect.get(client, 'stsCredential');
      if (exchange) Object.assign(exchange, { transporter: client.transporter });
      return client;
    }
  }
  return new JobAuth({ scopes: SCOPES }).fromJSON(file);
}

async function machineClient(env: Environment): Promise<AuthClient> {
  const mayAsk = env.METADATA_SERVER_DETECTION?.trim().toLowerCase() !== 'none';
  if (mayAsk && (gcpMetadata.getGCPResidency() || (await gcpMetadata.isAvailable()))) {
    return new Compute({ scopes: SCOPES });
  }
  throw new Error('there is no credential file, no gcloud login and no attached service account');
}
