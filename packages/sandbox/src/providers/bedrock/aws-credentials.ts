import { readFile } from 'node:fs/promises';
import { fromHttp } from '@aws-sdk/credential-provider-http';
import { fromIni } from '@aws-sdk/credential-provider-ini';
import {
  fromTokenFile,
  fromWebToken,
  type FromWebTokenInit,
} from '@aws-sdk/credential-provider-web-identity';
import { messageOf } from '@bugbot/core/internal';
import { isIdentityExpired } from '@smithy/core';
import { memoize, parseKnownFiles } from '@smithy/core/config';
import { fromInstanceMetadata } from '@smithy/credential-provider-imds';
import { FetchHttpHandler } from '@smithy/fetch-http-handler';
import { actionsIdTokens } from '../actions-id-token.js';
import type { SignerContext } from '../model-provider.js';
import { sharedFiles } from './aws-settings.js';

const REQUEST_TIMEOUT_MS = 15_000;
/** As configure-aws-credentials asks for, so a role that trusts that step trusts bugbot. */
const STS_AUDIENCE = 'sts.amazonaws.com';

const ignore = () => undefined;
/** Without one, the library writes its warnings to the console. */
const logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };

/** Keeps what it got, and renews that before it expires. */
type AwsCredentials = () => Promise<{
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}>;

/**
 * The first source that is set up, in the order of AWS's default chain. That chain itself reads the
 * process's variables rather than the job's, and goes on to the machine's role when a source fails.
 */
export async function awsCredentials(
  region: string,
  context: SignerContext,
): Promise<AwsCredentials> {
  const { env, signal } = context;
  // `fetch` honours HTTPS_PROXY in bugbot's programs, and the library's own client does not.
  const requestHandler = new FetchHttpHandler({
    requestTimeout: REQUEST_TIMEOUT_MS,
    requestInit: () => ({ redirect: 'error', signal }),
  });
  const clients = {
    logger,
    clientConfig: { requestHandler },
    parentClientConfig: { requestHandler, region },
  };

  const keys = env.AWS_PROFILE ? null : fromKeys(context);
  if (keys) return keys;

  const files = { ...sharedFiles(env), ignoreCache: true };
  const profile = env.AWS_PROFILE || 'default';
  const settings = (await parseKnownFiles(files))[profile];
  if (env.AWS_PROFILE || namesCredential(settings)) {
    return hidingToken(
      settings?.web_identity_token_file,
      context,
      fromIni({ ...clients, ...files, profile }),
    );
  }

  const { AWS_ROLE_ARN: roleArn, AWS_WEB_IDENTITY_TOKEN_FILE: webIdentityTokenFile } = env;
  if (roleArn) {
    const endpoint = env.AWS_ENDPOINT_URL_STS;
    const role = {
      ...{ ...clients, roleArn: roleArn.trim() },
      roleSessionName: env.AWS_ROLE_SESSION_NAME || 'bugbot',
      clientConfig: { requestHandler, ...(endpoint && { endpoint }) },
    };
    if (!webIdentityTokenFile) return fromActionsJob(role, context);
    const source = fromTokenFile({ ...role, webIdentityTokenFile });
    return hidingToken(webIdentityTokenFile, context, source);
  }
  if (webIdentityTokenFile) {
    throw new Error('AWS_WEB_IDENTITY_TOKEN_FILE is set, but AWS_ROLE_ARN is not');
  }
  return fromContainer(context) ?? fromInstance(context);
}

function fromKeys({ env }: SignerContext): AwsCredentials | null {
  const [accessKeyId, secretAccessKey, sessionToken] = [
    env.AWS_ACCESS_KEY_ID?.trim(),
    env.AWS_SECRET_ACCESS_KEY?.trim(),
    env.AWS_SESSION_TOKEN?.trim(),
  ];
  if (!accessKeyId && !secretAccessKey) return null;
  if (!accessKeyId || !secretAccessKey) {
    throw new Error('only one of AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY is set');
  }
  return () => Promise.resolve({ accessKeyId, secretAccessKey, sessionToken });
}

/** A default profile often holds only a region. */
function namesCredential(profile: object = {}): boolean {
  const pattern = /^(aws_access_key_id|role_arn|credential_process|login_session|sso_.*)$/;
  return Object.keys(profile).some((key) => pattern.test(key));
}

function fromActionsJob(
  role: Omit<FromWebTokenInit, 'webIdentityToken'>,
  context: SignerContext,
): AwsCredentials {
  const idToken = actionsIdTokens(STS_AUDIENCE, context);
  // Going on to the machine's role would sign as someone whom the user did not name.
  if (!idToken) {
    throw new Error(
      'AWS_ROLE_ARN is set, but there is no AWS_WEB_IDENTITY_TOKEN_FILE and no ID token of an Actions job',
    );
  }
  const signIn = async () => fromWebToken({ ...role, webIdentityToken: await idToken() })();
  return memoize(signIn, isIdentityExpired);
}

/** A task's role on ECS, or a pod's identity on EKS. */
function fromContainer(context: SignerContext): AwsCredentials | null {
  const { env } = context;
  const relative = env.AWS_CONTAINER_CREDENTIALS_RELATIVE_URI ?? '';
  const full = relative ? '' : (env.AWS_CONTAINER_CREDENTIALS_FULL_URI ?? '');
  if (!relative && !full) return null;
  const tokenFile = env.AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE ?? '';
  // For any of these that is undefined, the library reads the process's own variable.
  const source = fromHttp({
    logger,
    awsContainerCredentialsRelativeUri: relative,
    awsContainerCredentialsFullUri: full,
    awsContainerAuthorizationToken: env.AWS_CONTAINER_AUTHORIZATION_TOKEN ?? '',
    awsContainerAuthorizationTokenFile: tokenFile,
  });
  return hidingToken(tokenFile, context, source);
}

function fromInstance({ env }: SignerContext): AwsCredentials {
  const unset = 'no AWS key, profile, web identity or container role is set up';
  if ((env.AWS_EC2_METADATA_DISABLED || 'false') !== 'false') throw new Error(unset);
  const source = memoize(fromInstanceMetadata({ logger }), isIdentityExpired);
  return () =>
    source().catch((error: unknown) => {
      throw new Error(`${unset}, and EC2 gave no role (${messageOf(error)})`);
    });
}

/** An error may quote the token in `file`, which its owner can replace at any time. */
function hidingToken(
  file: string | undefined,
  { addSecret }: SignerContext,
  source: AwsCredentials,
): AwsCredentials {
  if (!file) return source;
  return async () => {
    // The source reports a missing file, if it needs it.
    addSecret((await readFile(file, 'utf8').catch(() => '')).trim());
    return source();
  };
}
