import { expect, test } from '@jest/globals';
import type { BranchRule } from './branch-rules.js';
import { diagnoseRules } from './rule-diagnosis.js';

function diagnose(base: BranchRule[], own: BranchRule[], isBot = true) {
  return diagnoseRules({
    base: { name: 'main', rules: base },
    own: { name: 'sentry-fix/SHOP-1', rules: own },
    writesAsBot: () => Promise.resolve(isBot),
    settingsUrl: 'https://github.com/acme/shop/rules',
  });
}

test("signatures can be had for a bot's token, and not for a person's", async () => {
  const rules = [{ type: 'required_signatures' }];

  expect(await diagnose(rules, [])).toMatchObject({ state: 'ok' });
  expect(await diagnose([], [], false)).toMatchObject({ state: 'ok' });
  expect(await diagnose([], rules, false)).toMatchObject({
    state: 'failed',
    cure: expect.stringContaining('app-id'),
  });
});

test("a rule that protects main is in the way only on bugbot's own branches", async () => {
  const rules = [{ type: 'non_fast_forward' }, { type: 'deletion' }, { type: 'constructor' }];

  expect(await diagnose(rules, [])).toMatchObject({ state: 'ok' });
  expect(await diagnose([], [...rules, ...rules])).toMatchObject({
    state: 'warning',
    detail:
      'The rule non_fast_forward on sentry-fix/SHOP-1 keeps bugbot from rewriting its commits.',
  });
});

test.each([
  [
    'branch_name',
    { operator: 'starts_with', pattern: 'feature/' },
    ') on sentry-fix/SHOP-1 refuses',
  ],
  ['branch_name', { operator: 'contains', pattern: 'fix' }, 'No rule'],
  ['branch_name', { operator: 'regex', pattern: '[A-Z]', negate: true }, ' refuses'],
  ['branch_name', { operator: 'regex', pattern: '^[a-z-]+/' }, 'No rule'],
  ['branch_name', { operator: 'regex', pattern: '\\Asentry' }, 'may refuse'],
  ['committer_email', { operator: 'ends_with', pattern: '@acme.example' }, ' refuses 41898282+'],
  ['commit_author_email', { operator: 'regex', pattern: '^((.*)*)*!' }, 'may refuse'],
])('a %s pattern %j gives "%s"', async (kind, parameters, said) => {
  const { detail } = await diagnose([], [{ type: `${kind}_pattern`, parameters }]);

  expect(detail).toContain(said);
});
