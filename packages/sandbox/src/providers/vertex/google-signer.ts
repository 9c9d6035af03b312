import type { Environment } from '@bugbot/core';
import {
  Compute,
  ExternalAccountAuthorizedUserClient,
  ExternalAccountClient,
  gcpMetadata,
  Impersonated,
  JWT,
  UserRefreshClient,
  type AuthClient,
} from 'google-auth-library';
import type { Signer, SignerContext } from '../model-provider.js';
import { requestToken, secretsIn } from '../request-token.js';
import type { GoogleCredentialFile } from './credential-file.js';
import { readGoogleCredentials } from './google-identity.js';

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
  const options = {
    quotaProjectId: file.quota_project_id,
    transporterOptions: { fetchImplementation: fetchFor(file, context) },
  };
  switch (file.type) {
    case 'service_account': {
      const { client_email: email, private_key: key, private_key_id: keyId } = file;
      return new JWT({ ...options, email, key, keyId, scopes: SCOPES });
    }
    case 'authorized_user': {
      const {
        client_id: clientId,
        client_secret: clientSecret,
        refresh_token: refreshToken,
      } = file;
      return new UserRefreshClient({ ...options, clientId, clientSecret, refreshToken });
    }
    case 'external_account_authorized_user':
      return new ExternalAccountAuthorizedUserClient({ ...file, ...options });
    case 'external_account': {
      const client = ExternalAccountClient.fromJSON({ ...file, ...options, scopes: SCOPES });
      if (!client) throw new Error('the credential file is not that of an external account');
      // The library gives its client for the token exchange no options, and has no way to set them.
      const exchange: unknown = Reflect.get(client, 'stsCredential');
      if (exchange) Object.assign(exchange, { transporter: client.transporter });
      return client;
    }
    case 'impersonated_service_account': {
      // Its path ends in /ACCOUNT:generateAccessToken.
      const { origin, pathname } = new URL(file.service_account_impersonation_url);
      return new Impersonated({
        ...options,
        sourceClient: fileClient(file.source_credentials, context),
        endpoint: origin,
        targetPrincipal: pathname.split(/[/:]/).at(-2),
        targetScopes: SCOPES,
        delegates: file.delegates,
      });
    }
  }
}

function fetchFor({ token_uri }: GoogleCredentialFile, context: SignerContext): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    // Google's libraries for other languages follow token_uri, such as to a private endpoint.
    const url = new URL(token_uri && request.url === OAUTH_TOKEN_URL ? token_uri : request.url);
    const sent = { url, method: request.method, headers: Object.fromEntries(request.headers) };
    const answer = await requestToken({ ...sent, body: await request.text() }, context);
    return new Response(answer.text || null, answer);
  };
}

async function machineClient(env: Environment): Promise<AuthClient> {
  const mayAsk = env.METADATA_SERVER_DETECTION?.trim().toLowerCase() !== 'none';
  if (mayAsk && (gcpMetadata.getGCPResidency() || (await gcpMetadata.isAvailable()))) {
    return new Compute({ scopes: SCOPES });
  }
  throw new Error('there is no credential file, no gcloud login and no attached service account');
}
