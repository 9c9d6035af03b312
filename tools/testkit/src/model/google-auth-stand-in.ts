import { generateKeyPairSync, verify, type KeyPairKeyObjectResult } from 'node:crypto';
import path from 'node:path';
import * as v from 'valibot';
import { StandIn, type Answer, type Request } from '../stand-in.js';
import { temporaryFolder, writeFiles } from '../temporary-folder.js';
import { bearerToken, parseBody } from './dialect.js';
import { IssuedTokens } from './issued-tokens.js';

export const CLOUD_PLATFORM = 'https://www.googleapis.com/auth/cloud-platform';

const ACCOUNT = 'bugbot@acme-shop.iam.gserviceaccount.com';
const IMPERSONATE = `/v1/projects/-/serviceAccounts/${ACCOUNT}:generateAccessToken`;
const POOL =
  '//iam.googleapis.com/projects/1234/locations/global/workloadIdentityPools/ci/providers/github';
const JWT_TYPE = 'urn:ietf:params:oauth:token-type:jwt';

const ClaimsSchema = v.object({
  iss: v.literal(ACCOUNT),
  aud: v.literal('https://oauth2.googleapis.com/token'),
  scope: v.string(),
});

type Kind = 'service-account' | 'user' | 'federated' | 'actions' | 'impersonated';

/** Google's OAuth, STS and impersonation endpoints, and the Actions ID token that its pool trusts. */
export class GoogleAuthStandIn extends StandIn {
  readonly tokens = new IssuedTokens('ya29.access');
  readonly refreshToken = 'google-refresh-token-8e02b7c5f1';
  readonly federatedToken = 'google-federated-token-41d9a6e3c8';
  readonly actionsToken = 'actions-request-token-b65f18d0a7';
  /** These may only impersonate the service account. */
  readonly #poolTokens = new IssuedTokens('ya29.pool');
  #keys: KeyPairKeyObjectResult | undefined;

  /** A job's variables, with a credential file whose every address is this server's. */
  env(kind: Kind = 'federated', changes: object = {}): Record<string, string> {
    const folder = temporaryFolder();
    const file = { ...this.#credentialFile(kind, folder), ...changes };
    writeFiles(folder, { 'google.json': JSON.stringify(file), token: this.federatedToken });
    return {
      GOOGLE_APPLICATION_CREDENTIALS: path.join(folder, 'google.json'),
      METADATA_SERVER_DETECTION: 'none',
    };
  }

  #credentialFile(kind: Kind, folder: string): object {
    const token_uri = `${this.url}/token`;
    const pool = {
      ...{ type: 'external_account', audience: POOL, subject_token_type: JWT_TYPE },
      token_url: `${this.url}/v1/token`,
    };
    switch (kind) {
      case 'service-account': {
        this.#keys ??= generateKeyPairSync('rsa', { modulusLength: 2048 });
        const private_key = this.#keys.privateKey.export({ type: 'pkcs8', format: 'pem' });
        return { type: 'service_account', client_email: ACCOUNT, private_key, token_uri };
      }
      case 'user': {
        const client = { client_id: 'gcloud', client_secret: 'gcloud-client-secret' };
        return { type: 'authorized_user', ...client, refresh_token: this.refreshToken, token_uri };
      }
      case 'impersonated':
        return {
          type: 'impersonated_service_account',
          service_account_impersonation_url: this.url + IMPERSONATE,
          source_credentials: {
            ...this.#credentialFile('actions', folder),
            service_account_impersonation_url: undefined,
          },
        };
      case 'federated':
        return { ...pool, credential_source: { file: path.join(folder, 'token') } };
      // As google-github-actions/auth writes it.
      case 'actions':
        return {
          ...pool,
          service_account_impersonation_url: this.url + IMPERSONATE,
          credential_source: {
            url: `${this.url}/id-token`,
            headers: { Authorization: `Bearer ${this.actionsToken}` },
            format: { type: 'json', subject_token_field_name: 'value' },
          },
        };
    }
  }

  protected handle(request: Request): Answer {
    const route = `${request.method} ${request.url.pathname}`;
    const form = Object.fromEntries(new URLSearchParams(request.bytes.toString()));
    if (route === 'POST /token') return grant(this.tokens, this.#grantedScope(form), form);
    if (route === 'POST /v1/token') return this.#exchange(form);
    if (route === `POST ${IMPERSONATE}`) return this.#impersonate(request);
    if (route === 'GET /id-token') {
      if (bearerToken(request) !== this.actionsToken) return { status: 401 };
      return { status: 200, body: { value: `actions-${this.federatedToken}` } };
    }
    this.faults.push(`Unknown route ${route}`);
    return { status: 404 };
  }

  #grantedScope(form: Record<string, string>): string | undefined {
    if (form.grant_type === 'refresh_token') {
      return form.refresh_token === this.refreshToken ? CLOUD_PLATFORM : undefined;
    }
    if (form.grant_type !== 'urn:ietf:params:oauth:grant-type:jwt-bearer' || !this.#keys) return;
    const [header = '', claims = '', signature = ''] = (form.assertion ?? '').split('.');
    const signed = Buffer.from(`${header}.${claims}`);
    if (!verify('sha256', signed, this.#keys.publicKey, Buffer.from(signature, 'base64url')))
      return;
    return parseBody(ClaimsSchema, JSON.parse(Buffer.from(claims, 'base64url').toString())).scope;
  }

  #exchange(form: Record<string, string>): Answer {
    const isForPool =
      form.grant_type === 'urn:ietf:params:oauth:grant-type:token-exchange' &&
      form.audience === POOL &&
      form.subject_token_type === JWT_TYPE;
    const tokens = new Map([
      [this.federatedToken, this.tokens],
      [`actions-${this.federatedToken}`, this.#poolTokens],
    ]).get(form.subject_token ?? '');
    return grant(tokens ?? this.tokens, isForPool && tokens ? form.scope : undefined, form);
  }

  #impersonate(request: Request): Answer {
    if (!this.#poolTokens.accepts(bearerToken(request), CLOUD_PLATFORM)) return { status: 401 };
    const { scope } = parseBody(v.object({ scope: v.array(v.string()) }), request.json);
    const { token, lifetimeS } = this.tokens.issue(scope.join(' '));
    const expireTime = new Date(Date.now() + lifetimeS * 1000).toISOString();
    return { status: 200, body: { accessToken: token, expireTime } };
  }
}

/** A refusal repeats what was sent, so that a test can see whether that is hidden. */
function grant(tokens: IssuedTokens, scope: string | undefined, form: Record<string, string>) {
  if (scope === undefined) {
    const sent = form.assertion ?? form.subject_token ?? form.refresh_token ?? '';
    return { status: 400, body: { error: 'invalid_grant', error_description: `Refused ${sent}` } };
  }
  const { token, lifetimeS } = tokens.issue(scope);
  return {
    status: 200,
    body: { access_token: token, token_type: 'Bearer', expires_in: lifetimeS },
  };
}
