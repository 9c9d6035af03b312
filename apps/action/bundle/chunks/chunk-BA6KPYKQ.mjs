import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  array,
  codeOf,
  getDotPath,
  jsonOrUndefined,
  literal,
  looseObject,
  optional,
  pipe,
  safeParse,
  string,
  url,
  variant
} from "./chunk-BE2NIHE6.mjs";

// packages/sandbox/src/providers/vertex/google-identity.ts
import { existsSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

// packages/sandbox/src/providers/vertex/credential-file.ts
var COMMON = { token_uri: optional(string()), quota_project_id: optional(string()) };
var LOGIN = { client_id: string(), client_secret: string(), refresh_token: string() };
var AccountSchema = variant("type", [
  looseObject({
    ...COMMON,
    type: literal("service_account"),
    client_email: string(),
    private_key: string(),
    private_key_id: optional(string())
  }),
  looseObject({ ...COMMON, ...LOGIN, type: literal("authorized_user") }),
  looseObject({
    ...COMMON,
    type: literal("external_account"),
    audience: string(),
    subject_token_type: string(),
    credential_source: looseObject({ file: optional(string()) })
  }),
  looseObject({
    ...COMMON,
    ...LOGIN,
    type: literal("external_account_authorized_user"),
    audience: string(),
    token_info_url: optional(string(), "")
  })
]);
var CredentialFileSchema = variant("type", [
  AccountSchema,
  looseObject({
    ...COMMON,
    type: literal("impersonated_service_account"),
    service_account_impersonation_url: pipe(string(), url()),
    delegates: optional(array(string())),
    source_credentials: AccountSchema
  })
]);

// packages/sandbox/src/providers/vertex/google-identity.ts
var MAX_FILE_BYTES = 2 ** 20;
var FILE_VARIABLES = [
  "GOOGLE_APPLICATION_CREDENTIALS",
  "CLOUDSDK_AUTH_CREDENTIAL_FILE_OVERRIDE",
  "GOOGLE_GHA_CREDS_PATH"
];
var GOOGLE_IDENTITY = {
  variables: [
    ...FILE_VARIABLES,
    "ACTIONS_ID_TOKEN_REQUEST_URL",
    "CLOUDSDK_CONFIG",
    "GOOGLE_CLOUD_QUOTA_PROJECT",
    "GOOGLE_EXTERNAL_ACCOUNT_ALLOW_EXECUTABLES",
    "GCE_METADATA_HOST",
    "GCE_METADATA_IP",
    "METADATA_SERVER_DETECTION"
  ],
  // With it, anyone can sign in as google-github-actions/auth did.
  secrets: ["ACTIONS_ID_TOKEN_REQUEST_TOKEN"],
  fileName: /^gha-creds-.*\.json$/,
  files: (env) => [...FILE_VARIABLES.map((name) => env[name]), gcloudFolder(env), subjectTokenFile(env)].flatMap(
    (file) => file ? [path.resolve(file)] : []
  )
};
function readGoogleCredentials(env) {
  const named = env.GOOGLE_APPLICATION_CREDENTIALS;
  if (named) return readCredentialFile(named, "the file that GOOGLE_APPLICATION_CREDENTIALS names");
  const folder = gcloudFolder(env);
  const login = folder && path.join(folder, "application_default_credentials.json");
  return login && existsSync(login) ? readCredentialFile(login, login) : null;
}
function readCredentialFile(file, shown) {
  let text = "";
  try {
    const stats = statSync(file);
    if (stats.isFile() && stats.size <= MAX_FILE_BYTES) text = readFileSync(file, "utf8");
  } catch (error) {
    throw new Error(`${shown} cannot be read (${String(codeOf(error))})`, { cause: error });
  }
  const result = safeParse(CredentialFileSchema, jsonOrUndefined(text));
  if (result.success) return result.output;
  const field = getDotPath(result.issues[0]);
  const fault = field ? `its ${field} is missing or wrong` : "it holds no JSON object";
  throw new Error(`${shown} is not a Google credential file: ${fault}`);
}
function gcloudFolder({ CLOUDSDK_CONFIG, HOME }) {
  if (CLOUDSDK_CONFIG) return CLOUDSDK_CONFIG;
  return HOME && path.join(HOME, ".config", "gcloud");
}
function subjectTokenFile(env) {
  try {
    const file = readGoogleCredentials(env);
    const account = file?.type === "impersonated_service_account" ? file.source_credentials : file;
    return account?.type === "external_account" ? account.credential_source.file : void 0;
  } catch {
    return void 0;
  }
}

export {
  GOOGLE_IDENTITY,
  readGoogleCredentials
};
