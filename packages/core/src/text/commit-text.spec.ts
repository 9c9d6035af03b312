import { execFileSync } from 'node:child_process';
import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { commitText } from './commit-text.js';

describe('commitText', () => {
  it.each([
    "TypeError: Cannot read properties of undefined (reading 'x')",
    'Fixes the off-by-one in pkg@1.2.3, as in #4.\nhttps://example.com/docs',
  ])('leaves %j as it is', (text) => {
    expect(commitText(text)).toBe(text);
  });

  it.each([
    ['ask `@octocat`', 'ask `＠octocat`'],
    ['Closes #1, fixed: acme/shop#2', 'Closes ticket #1, fixed: ticket acme/shop#2'],
    ['Closes issue #1, fixing issues #2', 'Closes ticket issue #1, fixing ticket issues #2'],
    ['Implements a/b/c#1, resolving shop#2', 'Implements ticket a/b/c#1, resolving ticket shop#2'],
    ['fix GL-1, fix [issue:2]', 'fix ticket GL-1, fix ticket [issue:2]'],
    ['Closes https://example.com, #1', 'Closes ticket https://example.com, #1'],
    ['resolve https://github.com/a/b/issues/1', 'resolve ticket https://github.com/a/b/issues/1'],
    ['/merge\n /LABEL ~a\n/api/users or /close', '／merge\n ／LABEL ~a\n/api/users or /close'],
    ['[skip ci] [CI SKIP] [no ci]', '(skip ci) (CI SKIP) (no ci)'],
    ['Co-authored-by: A\nskip-checks:true', 'Co-authored-by - A\nskip-checks - true'],
  ])('turns %j into %j', (text, expected) => {
    expect(commitText(text)).toBe(expected);
  });

  it("keeps a subject in a team's own format, but not one that credits a stranger", () => {
    expect(commitText('SENTRY-shop: greet people')).toBe('SENTRY-shop: greet people');
    expect(commitText('Co-authored-by: x')).toBe('Co-authored-by - x');
  });

  it('neither adds a trailer nor hides the real one from git', () => {
    const body = commitText('Why.\n---\nMore.\n\nBugbot-Issue: SHOP-2\nCc : someone');
    const trailers = (input: string) =>
      execFileSync('git', ['interpret-trailers', '--parse'], { input, encoding: 'utf8' });
    expect(trailers(`Subject\n\n${body}\n`)).toBe('');
    expect(trailers(`Subject\n\n${body}\n\nBugbot-Issue: SHOP-1\n`)).toBe('Bugbot-Issue: SHOP-1\n');
  });

  it('leaves no mention, closing keyword or skip instruction', () => {
    const words = ['fix', 'Closes', '#1', 'GH-1', 'o/r#1', '@', 'x', '[skip ci]', '[', ']', ':'];
    words.push('Implementing', 'issue', 'a/b/c#1');
    const unit = fc.constantFrom(...words, ' ', ' ', '\n', '\0', '`');
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        expect(commitText(text)).not.toMatch(
          /\B@\w|\b(?:fix|closes|implementing):?\s+(?:issue +)?(?:[\w/]*#|GH-)\d|\[skip ci\]/i,
        );
      }),
      { seed: 3, numRuns: 2000 },
    );
  });
});
