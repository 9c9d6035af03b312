import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { StandIn, type Answer, type Request } from '../stand-in.js';
import { temporaryFolder, writeFiles } from '../temporary-folder.js';
import { IssuedTokens } from './issued-tokens.js';

const TENANT = '7b1f0c52-3d94-4e6a-8c07-5a2e9d41b6f3';
const CLIENT = 'c94e27a8-61b0-4f35-9d7c-08e3f5a1b2d6';
const JWT_BEARER = 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer';

/** Microsoft Entra ID's client credentials flow for one app, and the Actions ID token that it trusts. */
export class EntraStandIn extends StandIn {
  readonly tokens = new IssuedTokens('entra-access');
  readonly clientSecret = 'entra-client-secret-5d81c7e0a4';
  readonly federatedToken = 'entra-federated-token-93be06f1d2';
  readonly actionsToken = 'actions-request-token-27c4a90e6b';
  /** Each from Actions works once, as if it had expired by the next renewal. */
  readonly #idTokens = new Set<string>();

  /** A job's variables. They allow nothing else, so the library never looks for a managed identity. */
  env(kind: 'secret' | 'federated' | 'actions' = 'federated'): Record<string, string> {
    const app = {
      AZURE_AUTHORITY_HOST: this.url,
      AZURE_TENANT_ID: TENANT,
      AZURE_CLIENT_ID: CLIENT,
      AZURE_TOKEN_CREDENTIALS:
        kind === 'secret' ? 'EnvironmentCredential' : 'WorkloadIdentityCredential',
    };
    if (kind === 'secret') return { ...app, AZURE_CLIENT_SECRET: this.clientSecret };
    if (kind === 'actions') {
      const ACTIONS_ID_TOKEN_REQUEST_URL = `${this.url}/id-token?api-version=2.0`;
      return {
        ...app,
        ACTIONS_ID_TOKEN_REQUEST_URL,
        ACTIONS_ID_TOKEN_REQUEST_TOKEN: this.actionsToken,
      };
    }
    const folder = temporaryFolder();
    writeFiles(folder, { token: this.federatedToken });
    return { ...app, AZURE_FEDERATED_TOKEN_FILE: path.join(folder, 'token') };
  }

  protected handle(request: Request): Answer {
    const route = `${request.method} ${request.url.pathname}`;
    if (route === `GET /${TENANT}/v2.0/.well-known/openid-configuration`) return this.#discovery();
    if (route === `POST /${TENANT}/oauth2/v2.0/token`) return this.#token(request);
    if (route === 'GET /id-token') return this.#idToken(request);
    if (route.endsWith('/v2.0/.well-known/openid-configuration')) {
      const error_description = 'AADSTS90002: No such tenant.';
      return { status: 400, body: { error: 'invalid_tenant', error_description } };
    }
    this.faults.push(`Unknown route ${route}`);
    return { status: 404 };
  }

  #discovery(): Answer {
    const base = `${this.url.replace('http:', 'https:')}/${TENANT}`;
    const body = {
      issuer: `${base}/v2.0`,
      authorization_endpoint: `${base}/oauth2/v2.0/authorize`,
      token_endpoint: `${base}/oauth2/v2.0/token`,
      end_session_endpoint: `${base}/oauth2/v2.0/logout`,
      jwks_uri: `${base}/discovery/v2.0/keys`,
    };
    return { status: 200, body };
  }

  #token({ bytes }: Request): Answer {
    const form = Object.fromEntries(new URLSearchParams(bytes.toString()));
    const { scope = '', client_assertion: assertion = '' } = form;
    if (form.grant_type !== 'client_credentials' || !/^\S+\/\.default$/.test(scope)) {
      this.faults.push(`Not a client credentials grant for one resource: ${scope}`);
      return { status: 400, body: { error: 'invalid_request' } };
    }
    const isTrusted =
      form.client_assertion_type === JWT_BEARER
        ? assertion === this.federatedToken || this.#idTokens.delete(assertion)
        : form.client_secret === this.clientSecret;
    if (form.client_id !== CLIENT || !isTrusted) {
      // It repeats what it was sent, so that a test can see whether that is hidden.
      const error_description = `AADSTS7000215: Invalid credential ${form.client_secret ?? assertion}`;
      return { status: 401, body: { error: 'invalid_client', error_description } };
    }
    const { token, lifetimeS } = this.tokens.issue(scope);
    const body = { token_type: 'Bearer', expires_in: lifetimeS, access_token: token };
    return { status: 200, body };
  }

  #idToken({ url, headers }: Request): Answer {
    if (headers.authorization !== `Bearer ${this.actionsToken}`) return { status: 401, body: {} };
    const value = `actions-id-token-${randomBytes(12).toString('hex')}`;
    if (url.searchParams.get('audience') === 'api://AzureADTokenExchange')
      this.#idTokens.add(value);
    return { status: 200, body: { value } };
  }
}
