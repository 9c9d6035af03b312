import { BugbotError } from '@bugbot/core';
import type { Credentials } from './credentials.js';
import { describeDefault, OPTIONS } from './options-table.js';

export interface ActionInput {
  name: string;
  help: string;
  /** Its value is masked in the log. */
  secret?: true;
  /** The input that replaces this deprecated one. */
  replacedBy?: string;
}

/** The inputs that all jobs share: credentials, then every option, then the deprecated names. */
export function commonActionInputs(): ActionInput[] {
  const options = OPTIONS.map((option) => {
    const fallback = describeDefault(option);
    return { ...option, help: fallback ? `${option.help} Default: ${fallback}.` : option.help };
  });
  const aliases = OPTIONS.flatMap(({ name, alias }) =>
    alias ? { name: alias, help: `Use ${name}.`, replacedBy: name } : [],
  );
  return [
    {
      name: 'sentry-token',
      help: 'A Sentry token with event:read, project:read and org:read; with event:write, issues get a link to the pull request.',
      secret: true,
    },
    { name: 'github-token', help: 'For the push and the pull request.', secret: true },
    { name: 'app-private-key', help: 'The private key of the App in app-id.', secret: true },
    {
      name: 'credentials-type',
      help: 'api-key, or auth_token for a Claude subscription token. Default: api-key.',
    },
    {
      name: 'credentials-token',
      help: "The model's credential. For a cloud's key, set provider too.",
      secret: true,
    },
    { name: 'anthropic-api-key', help: 'In place of credentials-token.', secret: true },
    {
      name: 'claude-code-oauth-token',
      help: 'In place of credentials-token with auth_token.',
      secret: true,
    },
    { name: 'boxlite-api-key', help: 'For a review in a hosted BoxLite microVM.', secret: true },
    { name: 'smtp-password', help: 'The password of the user in smtp-url.', secret: true },
    {
      name: 'notify-url',
      help: 'An incoming webhook of Slack or Mattermost, which is told of a new pull request, a crash that came back and a broken set-up.',
      secret: true,
    },
    ...options,
    ...aliases,
    { name: 'githubToken', help: 'Use github-token.', replacedBy: 'github-token', secret: true },
  ];
}

/** `input` returns an input's text, which is empty where the workflow gives none. */
export function readActionInputs(input: (name: string) => string): {
  options: Record<string, string>;
  credentials: Credentials;
} {
  return {
    options: Object.fromEntries(
      OPTIONS.map(({ key, name, alias }) => [key, input(name) || (alias ? input(alias) : '')]),
    ),
    credentials: {
      sentryToken: input('sentry-token'),
      // github-token always has a value, the workflow's token, so its alias has to win.
      githubToken: input('githubToken') || input('github-token'),
      appPrivateKey: input('app-private-key'),
      boxliteApiKey: input('boxlite-api-key'),
      smtpPassword: input('smtp-password'),
      notifyUrl: input('notify-url'),
      ...modelCredential(input),
    },
  };
}

function modelCredential(input: (name: string) => string): Credentials {
  const token = input('credentials-token');
  const named = {
    anthropicApiKey: input('anthropic-api-key'),
    claudeOauthToken: input('claude-code-oauth-token'),
  };
  if (!token && Object.values(named).some(Boolean)) return named;
  const type = input('credentials-type').toLowerCase().replace('_', '-') || 'api-key';
  const agent = input('agent').toLowerCase();
  const isOpenai = ['codex', 'openai-compatible'].includes(agent);
  if (type === 'api-key' && input('provider') && agent !== 'openai-compatible') {
    return { ...named, modelKey: token };
  }
  if (type === 'api-key')
    return isOpenai ? { ...named, openaiApiKey: token } : { anthropicApiKey: token };
  if (type !== 'auth-token') {
    // The value is not shown: it may be the token, given to the wrong input.
    throw new BugbotError('setup', 'The input credentials-type must be api-key or auth_token.');
  }
  if (isOpenai) {
    throw new BugbotError(
      'setup',
      `credentials-type auth_token is a Claude subscription token, which ${agent} cannot use. Give ${agent} an OpenAI key with credentials-type api-key, or set agent to claude.`,
    );
  }
  return { claudeOauthToken: token };
}
