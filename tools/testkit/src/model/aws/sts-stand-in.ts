import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { StandIn, type Answer, type Request } from '../../stand-in.js';
import { temporaryFolder } from '../../temporary-folder.js';
import type { AwsKeys } from './signature-fault.js';

const ROLE = 'arn:aws:iam::123456789012:role/bugbot';
const NAMESPACE = 'https://sts.amazonaws.com/doc/2011-06-15/';

/** Gives out a role's temporary keys: as STS does for a web identity, and as a container's agent does. */
export class StsStandIn extends StandIn {
  /** What a caller proves itself with. */
  token = `identity-token-${randomBytes(12).toString('hex')}`;
  lifetimeMs = 3_600_000;
  readonly issued: AwsKeys[] = [];
  /** Each from Actions works once, as if it had expired by the next renewal. */
  readonly #idTokens = new Set<string>();

  /** An Actions job with `id-token: write`. This server also gives out the job's ID tokens. */
  actionsEnv() {
    return {
      AWS_ROLE_ARN: ROLE,
      AWS_ENDPOINT_URL_STS: this.url,
      ACTIONS_ID_TOKEN_REQUEST_URL: `${this.url}/id-token?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: this.token,
    };
  }

  /** Writes the token to a file, as Kubernetes or a CI job does. */
  webIdentityEnv() {
    return {
      AWS_ROLE_ARN: ROLE,
      AWS_WEB_IDENTITY_TOKEN_FILE: path.join(temporaryFolder({ token: this.token }), 'token'),
      AWS_ENDPOINT_URL_STS: this.url,
    };
  }

  containerEnv() {
    return {
      AWS_CONTAINER_CREDENTIALS_FULL_URI: `${this.url}/v1/credentials`,
      AWS_CONTAINER_AUTHORIZATION_TOKEN: this.token,
    };
  }

  protected handle({ method, url, headers, bytes }: Request): Answer {
    const route = `${method} ${url.pathname}`;
    if (route === 'GET /v1/credentials') {
      if (headers.authorization !== this.token) return { status: 401, body: {} };
      const { SessionToken, ...keys } = this.#issue();
      return { status: 200, body: { ...keys, Token: SessionToken } };
    }
    if (route === 'GET /id-token') {
      if (headers.authorization !== `Bearer ${this.token}`) return { status: 401, body: {} };
      const value = `actions-id-token-${randomBytes(12).toString('hex')}`;
      if (url.searchParams.get('audience') === 'sts.amazonaws.com') this.#idTokens.add(value);
      return { status: 200, body: { value } };
    }
    const form = Object.fromEntries(new URLSearchParams(bytes.toString()));
    const isKnown = form.Action === 'AssumeRoleWithWebIdentity' && form.Version === '2011-06-15';
    if (route !== 'POST /' || !isKnown || !/^[\w+=,.@-]{2,64}$/.test(form.RoleSessionName ?? '')) {
      this.faults.push(`STS does not know ${route} ${String(form.Action)}`);
      return refusal(400, 'InvalidAction', 'Could not find operation');
    }
    if (
      form.WebIdentityToken !== this.token &&
      !this.#idTokens.delete(form.WebIdentityToken ?? '')
    ) {
      return refusal(400, 'InvalidIdentityToken', `Bad token ${String(form.WebIdentityToken)}`);
    }
    if (form.RoleArn !== ROLE) {
      return refusal(
        403,
        'AccessDenied',
        'Not authorized to perform sts:AssumeRoleWithWebIdentity',
      );
    }
    const result = `<Credentials>${elements(this.#issue())}</Credentials>`;
    const content = elements({ AssumeRoleWithWebIdentityResult: result });
    return xml(200, 'AssumeRoleWithWebIdentityResponse', content);
  }

  #issue() {
    const keys = {
      accessKeyId: `ASIA${randomBytes(8).toString('hex').toUpperCase()}`,
      secretAccessKey: randomBytes(30).toString('base64'),
      sessionToken: randomBytes(90).toString('base64'),
      expiresAtMs: Date.now() + this.lifetimeMs,
    };
    this.issued.push(keys);
    return {
      AccessKeyId: keys.accessKeyId,
      SecretAccessKey: keys.secretAccessKey,
      SessionToken: keys.sessionToken,
      Expiration: new Date(keys.expiresAtMs).toISOString(),
    };
  }
}

function refusal(status: number, Code: string, Message: string): Answer {
  const error = elements({ Type: 'Sender', Code, Message });
  return xml(status, 'ErrorResponse', elements({ Error: error }));
}

function elements(values: Record<string, string>): string {
  return Object.entries(values)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join('');
}

function xml(status: number, root: string, content: string): Answer {
  const body = `<${root} xmlns="${NAMESPACE}">${content}</${root}>`;
  return { status, headers: { 'content-type': 'text/xml' }, body };
}
