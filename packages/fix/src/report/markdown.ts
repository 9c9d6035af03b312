import { markdownFence } from '@bugbot/core';
import { markdownTemplate } from '@bugbot/prompt-builder/internal';
import { embedded } from '../embedded.generated.js';

const renderChangedTests = markdownTemplate(embedded['changed-tests.hbs']);
const renderTotals = markdownTemplate(embedded['totals.hbs']);
const helpers = {
  totalsTable: (rows: object[]) => renderTotals({ rows }),
  link: issueLink,
  diff: (text: string) => markdownFence(text, 'diff'),
  expectations: (tests: object[]) => renderChangedTests({ tests }),
};

export const renderPullRequest = markdownTemplate(embedded['pull-request.hbs'], helpers);
export const renderIssueSection = markdownTemplate(embedded['issue-section.hbs'], helpers);
export const renderReport = markdownTemplate(embedded['report.hbs'], helpers);
export const renderStatus = markdownTemplate(embedded['status.hbs'], helpers);

/** In backticks, since Sentry resolves a bare short id that follows a word such as "fix". */
function issueLink(shortId: string, url: string | null): string {
  const isPlain = url !== null && /^https?:\/\/[\w.~:/?=&%-]+$/.test(url);
  return isPlain ? `[\`${shortId}\`](${url})` : `\`${shortId}\``;
}
