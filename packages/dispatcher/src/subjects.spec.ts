import { expect, test } from '@jest/globals';
import { askedSubjects, joinSubjects } from './subjects.js';

const links = {
  issueUrl: (id) => `https://sentry.io/organizations/acme/issues/${id}/`,
  pullUrl: (number) => `https://gitlab.com/acme/shop/-/merge_requests/${number}`,
};
const asked = (fields) => askedSubjects({ repository: 'shop', ...fields }, links);

test('what a person names is labelled, and linked only with http or https', () => {
  const named = ['shop-1', '12', 'https://acme.sentry.io/issues/34/?a=b', 'javascript:/issues/5'];

  expect(asked({ exactly: { named, issues: [], pullRequests: [7] } })).toEqual([
    { kind: 'issue', label: 'SHOP-1', url: null },
    { kind: 'issue', label: 'Issue 12', url: links.issueUrl(12) },
    { kind: 'issue', label: 'Issue 34', url: named[2] },
    { kind: 'issue', label: 'JAVASCRIPT:/ISSUES/5', url: null },
    { kind: 'pull-request', label: '!7', url: links.pullUrl(7) },
  ]);
});

test("a webhook's issue has its short id where Sentry sent one", () => {
  expect(asked({ issue: '12', shortId: 'SHOP-C' })).toEqual([
    { kind: 'issue', label: 'SHOP-C', url: links.issueUrl(12) },
  ]);
});

test('an issue that a report names replaces the number that was asked for', () => {
  const reported = { kind: 'issue', label: 'SHOP-C', url: 'https://acme.sentry.io/issues/12/' };
  const lists = [{ pullRequest: { number: 12 } }, { issue: '12' }, { issue: '123' }].map(asked);

  expect(joinSubjects([reported], ...lists).map(({ label }) => label)).toEqual([
    'SHOP-C',
    'Issue 123',
    '!12',
  ]);
});
