import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { codeOf, jsonOrUndefined, type Environment } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { CloudIdentity } from '../model-provider.js';

const MAX_FILE_BYTES = 2 ** 20;

/** The library checks the rest. It would take a file of any other type for a service account's. */
const CredentialFileSchema = v.looseObject({
  type: v.picklist([
    'service_account',
    'authorized_user',
    'external_account',
    'external_account_authorized_user',
    'impersonated_service_account',
  ]),
  token_uri: v.optional(v.string()),
  credential_source: v.optional(v.looseObject({ file: v.optional(v.string()) })),
});

export type GoogleCredentialFile = v.InferOutput<typeof CredentialFileSchema>;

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
    'CLOUDSDK_CONFIG',
    'GOOGLE_CLOUD_QUOTA_PROJECT',
    'GOOGLE_EXTERNAL_ACCOUNT_ALLOW_EXECUTABLES',
    'GCE_METADATA_HOST',
    'GCE_METADATA_IP',
    'METADATA_SERVER_DETECTION',
  ],
  secrets: [],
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
  throw new Error(`${shown} is not a Google credential file in JSON`);
}

function gcloudFolder({ CLOUDSDK_CONFIG, HOME }: Environment): string | undefined {
  if (CLOUDSDK_CONFIG) return CLOUDSDK_CONFIG;
  return HOME && path.join(HOME, '.config', 'gcloud');
}

function subjectTokenFile(env: Environment): string | undefined {
  try {
    return readGoogleCredentials(env)?.credential_source?.file;
  } catch {
    // The signer reports it, if this provider is the chosen one.
    return undefined;
  }
}
