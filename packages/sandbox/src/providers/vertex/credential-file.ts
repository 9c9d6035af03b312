import * as v from 'valibot';

const COMMON = { token_uri: v.optional(v.string()), quota_project_id: v.optional(v.string()) };
const LOGIN = { client_id: v.string(), client_secret: v.string(), refresh_token: v.string() };

/** The library reads further fields of an external account. */
const AccountSchema = v.variant('type', [
  v.looseObject({
    ...COMMON,
    type: v.literal('service_account'),
    client_email: v.string(),
    private_key: v.string(),
    private_key_id: v.optional(v.string()),
  }),
  v.looseObject({ ...COMMON, ...LOGIN, type: v.literal('authorized_user') }),
  v.looseObject({
    ...COMMON,
    type: v.literal('external_account'),
    audience: v.string(),
    subject_token_type: v.string(),
    credential_source: v.looseObject({ file: v.optional(v.string()) }),
  }),
  v.looseObject({
    ...COMMON,
    ...LOGIN,
    type: v.literal('external_account_authorized_user'),
    audience: v.string(),
    token_info_url: v.optional(v.string(), ''),
  }),
]);

/** A file of Google's Application Default Credentials. */
export const CredentialFileSchema = v.variant('type', [
  AccountSchema,
  v.looseObject({
    ...COMMON,
    type: v.literal('impersonated_service_account'),
    service_account_impersonation_url: v.pipe(v.string(), v.url()),
    delegates: v.optional(v.array(v.string())),
    source_credentials: AccountSchema,
  }),
]);

export type GoogleCredentialFile = v.InferOutput<typeof CredentialFileSchema>;
