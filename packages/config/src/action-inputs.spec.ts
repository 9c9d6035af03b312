import { expect, test } from '@jest/globals';
import { readActionInputs } from './action-inputs.js';
import { readCredentials } from './credentials.js';

const read = (inputs) => readActionInputs((name) => inputs[name] ?? '');

test('a deprecated name works, and loses to the new one', () => {
  const { options } = read({ dryRun: 'true', maxIssues: '1', 'max-issues': '2' });

  expect(options).toMatchObject({ dryRun: 'true', maxIssues: '2' });
});

test("githubToken wins over the workflow's token that the runner fills in", () => {
  const { credentials } = read({ 'github-token': 'workflow', githubToken: 'personal' });

  expect(credentials.githubToken).toBe('personal');
});

test('a subscription token is refused for codex', () => {
  expect(() => read({ agent: 'Codex', 'credentials-type': 'auth_token' })).toThrow(/codex cannot/);
});

test('a subscription token given as an input is not hidden by a key in the environment', () => {
  const { credentials } = read({ 'credentials-type': 'auth_token', 'credentials-token': 'oauth' });
  const withKeyInEnvironment = (given: typeof credentials) =>
    readCredentials({ KEY: 'key' }, given, [
      {
        credentials: [
          { name: 'anthropicApiKey', variables: ['KEY'] },
          { name: 'claudeOauthToken', variables: ['TOKEN'] },
        ],
      },
    ]);

  expect(withKeyInEnvironment(credentials)).toEqual({ claudeOauthToken: 'oauth' });
  expect(withKeyInEnvironment({})).toEqual({ anthropicApiKey: 'key' });
});

test('a secret loses its trailing newline, and one broken in two is refused unseen', () => {
  const host = { credentials: [{ name: 'githubToken', variables: ['FIRST', 'SECOND'] }] };

  expect(readCredentials({ FIRST: '', SECOND: 'abc\r\n' }, {}, [host]).githubToken).toBe('abc');
  expect(() => readCredentials({ SENTRY_AUTH_TOKEN: 'abc\ndef' })).toThrow(
    /^The secret for SENTRY_AUTH_TOKEN holds a space(?!.*abc)/,
  );
});
