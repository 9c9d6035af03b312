import { createHttpHeaders, type HttpClient } from '@azure/core-rest-pipeline';
import {
  AzureCliCredential,
  ClientAssertionCredential,
  ClientCertificateCredential,
  ClientSecretCredential,
  DefaultAzureCredential,
  WorkloadIdentityCredential,
  type TokenCredential,
} from '@azure/identity';
import { isLoopback, messageOf } from '@bugbot/core/internal';
import { actionsIdTokens } from './actions-id-token.js';
import type { SignerContext } from './model-provider.js';
import { requestToken } from './request-token.js';

const PUBLIC_AUTHORITY = 'https://login.microsoftonline.com';
const FEDERATION_AUDIENCE = 'api://AzureADTokenExchange';
/** `az` takes a second to run, and gives no token that has under five minutes left. */
const KEEP_LOGIN_TOKEN_MS = 120_000;

/** The values of AZURE_TOKEN_CREDENTIALS that allow only an app, and what each then needs. */
const APP_NEEDS = new Map([
  ['environmentcredential', 'AZURE_CLIENT_SECRET or AZURE_CLIENT_CERTIFICATE_PATH'],
  ['workloadidentitycredential', 'AZURE_FEDERATED_TOKEN_FILE'],
]);

/** Returns a function that gives a valid access token: of the app that the job names, or of a login. */
export function entraTokens(scope: string, context: SignerContext): () => Promise<string> {
  const { env, signal } = context;
  const tokenOf = async (credential: TokenCredential) => {
    const answer = await credential.getToken(scope, { abortSignal: signal });
    if (!answer?.token) throw new Error('Microsoft Entra ID gave no token');
    return answer.token;
  };
  const only = env.AZURE_TOKEN_CREDENTIALS?.trim().toLowerCase() ?? '';
  let lastFailure: unknown;
  const options = authorityOptions(context, (failure) => (lastFailure = failure));
  const app = appCredential(only, options, context);
  if (app) {
    return () =>
      tokenOf(app).catch((error: unknown) => {
        // The library gives these words in place of the cause.
        const isVague = /endpoints_resolution_error|network_error/.test(messageOf(error));
        throw isVague && lastFailure ? lastFailure : error;
      });
  }

  const needs = APP_NEEDS.get(only);
  if (needs) {
    throw new Error(
      `AZURE_TOKEN_CREDENTIALS asks for an app, which needs AZURE_TENANT_ID, AZURE_CLIENT_ID and ${needs}`,
    );
  }
  // These take a managed identity or a login of this machine, by the process's own variables.
  const login =
    only === 'azureclicredential'
      ? new AzureCliCredential({ tenantId: env.AZURE_TENANT_ID })
      : new DefaultAzureCredential({ tenantId: env.AZURE_TENANT_ID });
  let kept: { token: string; stale: AbortSignal } | undefined;
  return async () => {
    if (!kept || kept.stale.aborted) {
      kept = { token: await tokenOf(login), stale: AbortSignal.timeout(KEEP_LOGIN_TOKEN_MS) };
    }
    return kept.token;
  };
}

/** In the library's own order. Each keeps its token, and renews it five minutes before it expires. */
function appCredential(
  only: string,
  options: ReturnType<typeof authorityOptions>,
  context: SignerContext,
): TokenCredential | null {
  const { env } = context;
  const { AZURE_TENANT_ID: tenantId, AZURE_CLIENT_ID: clientId } = env;
  if (!tenantId || !clientId) return null;
  const allows = (name: string) => ['', 'prod', name].includes(only);

  if (allows('environmentcredential')) {
    const { AZURE_CLIENT_SECRET: secret, AZURE_CLIENT_CERTIFICATE_PATH: certificatePath } = env;
    if (secret) return new ClientSecretCredential(tenantId, clientId, secret, options);
    if (certificatePath) {
      const certificatePassword = env.AZURE_CLIENT_CERTIFICATE_PASSWORD;
      const sendCertificateChain = /^(1|true)$/i.test(
        env.AZURE_CLIENT_SEND_CERTIFICATE_CHAIN ?? '',
      );
      return new ClientCertificateCredential(
        tenantId,
        clientId,
        { certificatePath, certificatePassword },
        { ...options, sendCertificateChain },
      );
    }
  }
  if (!allows('workloadidentitycredential')) return null;
  const tokenFilePath = env.AZURE_FEDERATED_TOKEN_FILE;
  if (tokenFilePath) {
    return new WorkloadIdentityCredential({ ...options, tenantId, clientId, tokenFilePath });
  }
  // After azure/login, `az` holds an ID token that lasts minutes, and so cannot renew for long.
  const idToken = actionsIdTokens(FEDERATION_AUDIENCE, context);
  return idToken && new ClientAssertionCredential(tenantId, clientId, idToken, options);
}

function authorityOptions(context: SignerContext, onFailure: (failure: unknown) => void) {
  const { AZURE_AUTHORITY_HOST: given } = context.env;
  const host = given?.trim() ? given.trim() : PUBLIC_AUTHORITY;
  const authority = URL.canParse(host) ? new URL(host) : null;
  // The library takes only https, even for an emulator or a sidecar on this machine.
  const isPlain = authority?.protocol === 'http:' && isLoopback(authority.hostname);
  if (!authority || (authority.protocol !== 'https:' && !isPlain)) {
    throw new Error(`AZURE_AUTHORITY_HOST is not an https address such as ${PUBLIC_AUTHORITY}`);
  }
  const httpClient: HttpClient = {
    async sendRequest(request) {
      const url = new URL(request.url);
      if (isPlain && url.host === authority.host) url.protocol = 'http:';
      const body = typeof request.body === 'string' ? request.body : '';
      const { method, headers } = request;
      const answer = await requestToken(
        { url, method, headers: headers.toJSON(), body },
        context,
      ).catch((error: unknown) => {
        onFailure(error);
        throw error;
      });
      const { status, text: bodyAsText } = answer;
      if (status >= 400) onFailure(new Error(`${url.origin} answered ${status}: ${bodyAsText}`));
      return { request, status, bodyAsText, headers: createHttpHeaders(answer.headers) };
    },
  };
  return {
    authorityHost: authority.href.replace(/^http:/, 'https:'),
    // Otherwise the public cloud is asked about any other authority, and a closed network has none.
    disableInstanceDiscovery: true,
    httpClient,
  };
}
