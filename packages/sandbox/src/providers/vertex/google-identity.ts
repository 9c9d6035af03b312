import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { codeOf, jsonOrUndefined, type Environment } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { CloudIdentity } from '../model-provider.js';
import { CredentialFileSchema, type GoogleCredentialFile } from './credential-file.js';

const MAX_FILE_BYTES = 2 ** 20;

/** google-github-actions/auth points all of them at the file that it writes. */
const FILE_VARIABLES = [
  'GOOGLE_APPLICATION_CREDENTIALS',
  'CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE',
  'GOOGLE_GHA_CREDS_PATH',
];

/** Google's Application Default Credentials. */
export const GOOGLE_IDENTITY: CloudIdentity = {
  variables: [
    ...FILE_VARIABLES,
    'ACTIONS_ID_TOKEN_REQUEST_URL',
    'CLOUDSDK_CONFIG',
    'GOOGLE_CLOUD_QUOTA_PROJECT',
    'GOOGLE_EXTERNAL_ACCOUNT_ALLOW_EXECUTABLES',
    'GCE_METADATA_HOST',
    'GCE_METADATA_IP',
    'METADATA_SERVER_DETECTION',
  ],
  // With it, anyone can sign in as google-github-actions/auth did.
  secrets: ['ACTIONS_ID_TOKEN_REQUEST_TOKEN'],
  fileName: /^gha-creds-.*\.json$/,
  files: (env) =>
    [...FILE_VARIABLES.map((name) => env[name]), gcloudFolder(env), subjectTokenFile(env)].flatMap(
      (file) => (file ? [path.resolve(file)] : []),
    ),
};

/** The file that the job names, or else gcloud's login. Null where there is neither. */
export function readGoogleCredentials(env: Environment): GoogleCredentialFile | null {
  const named = env.GOOGLE_APPLICATION_CREDENTIALS;
  // No message shows the value, since the key itself is often put there by mistake.
  if (named) return readCredentialFile(named, 'the file that GOOGLE_APPLICATION_CREDENTIALS names');
  const folder = gcloudFolder(env);
  const login = folder && path.join(folder, 'application_default_credentials.json');
  return login && existsSync(login) ? readCredentialFile(login, login) : null;
}

function readCredentialFile(file: string, shown: string): GoogleCredentialFile {
  let text = '';
  try {
    const stats = statSync(file);
    if (stats.isFile() && stats.size <= MAX_FILE_BYTES) text = readFileSync(file, 'utf8');
  } catch (error) {
    throw new Error(`${shown} cannot be read (${String(codeOf(error))})`, { cause: error });
  }
  const result = v.safeParse(CredentialFileSchema, jsonOrUndefined(text));
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  const fault = field ? `its ${field} is missing or wrong` : 'it holds no JSON object';
  throw new Error(`${shown} is not a Google credential file: ${fault}`);
}

function gcloudFolder({ CLOUDSDK_CONFIG, HOME }: Environment): string | undefined {
  if (CLOUDSDK_CONFIG) return CLOUDSDK_CONFIG;
  return HOME && path.join(HOME, '.config', 'gcloud');
}

function subjectTokenFile(env: Environment): string | undefined {
  try {
    const file = readGoogleCredentials(env);
    const account = file?.type === 'impersonated_service_account' ? file.source_credentials : file;
    return account?.type === 'external_account' ? account.credential_source.file : undefined;
  } catch {
    // The signer reports it, if this provider is the chosen one.
    return undefined;
  }
}
