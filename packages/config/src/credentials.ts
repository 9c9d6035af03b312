import { BugbotError, type Environment } from '@bugbot/core';

export interface Credentials {
  sentryToken?: string;
  githubToken?: string;
  gitlabToken?: string;
  /** A GitHub App's, in PEM form. */
  appPrivateKey?: string;
  anthropicApiKey?: string;
  claudeOauthToken?: string;
  openaiApiKey?: string;
  /** The key of the provider that the same request names in `provider`. */
  modelKey?: string;
  boxliteApiKey?: string;
  smtpPassword?: string;
  /** An incoming webhook of Slack or Mattermost. */
  notifyUrl?: string;
}

/** The credentials that one model provider or code host takes, the preferred one first. */
interface ProviderCredentials {
  credentials: { name: string; variables: [string, ...string[]] }[];
}

/**
 * Each credential is taken from `given`, else from its environment variable. A model's or a
 * host's is read only where one of `providers` names it.
 */
export function readCredentials(
  env: Environment,
  given: Credentials = {},
  providers: readonly ProviderCredentials[] = [],
): Credentials {
  const read = (value: string | undefined, ...names: [string, ...string[]]) =>
    cleanSecret([value, ...names.map((name) => env[name])], names[0]);
  const givenByName: Record<string, string | undefined> = { ...given };
  const declared = providers.flatMap(({ credentials }) => {
    // One that was handed over must not lose to a preferred one in the environment.
    const first = Math.max(
      0,
      credentials.findIndex(({ name }) => givenByName[name]),
    );
    return credentials
      .slice(first)
      .map(({ name, variables }) => [name, read(givenByName[name], ...variables)] as const);
  });
  return {
    sentryToken: read(given.sentryToken, 'SENTRY_AUTH_TOKEN'),
    appPrivateKey: [given.appPrivateKey, env.BUGBOT_APP_PRIVATE_KEY].find((key) => key?.trim()),
    ...Object.fromEntries(declared),
    boxliteApiKey: read(given.boxliteApiKey, 'BOXLITE_API_KEY'),
    // Unlike a token, a password may hold spaces and accents.
    smtpPassword: [given.smtpPassword, env.BUGBOT_SMTP_PASSWORD].find(Boolean),
    notifyUrl: readNotifyUrl(env, given),
  };
}

/** It is checked only when it is used, since a malformed one must not fail a run. */
export function readNotifyUrl(env: Environment, given: Credentials = {}): string | undefined {
  return [given.notifyUrl, env.BUGBOT_NOTIFY_URL].map((url) => url?.trim()).find(Boolean);
}

export function cleanSecret(candidates: (string | undefined)[], name: string): string | undefined {
  const secret = candidates.map((value) => value?.trim()).find(Boolean);
  if (secret && !/^[!-~]+$/.test(secret)) {
    throw new BugbotError(
      'setup',
      `The secret for ${name} holds a space, a line break or another character that no token has. Copy it again, in one piece.`,
    );
  }
  return secret;
}
