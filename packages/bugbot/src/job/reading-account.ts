import { counted, type Coverage, type Finding } from '@bugbot/core/internal';
import type { Account } from './account.js';
import { isOpenFinding, unreadOf } from './findings-text.js';

/** Of a scan or a review. No findings are good news only for the files that were read. */
export function readingAccount(report: { findings: Finding[]; coverage: Coverage[] }): Account {
  const wanted = report.coverage.filter(({ outcome }) => outcome !== 'excluded');
  const unread = unreadOf(wanted);
  const read = wanted.length - unread.length;
  const found = `${counted(report.findings.filter(isOpenFinding).length, 'finding')}.`;
  const rest = {
    hasResults: read > 0 || unread.some(({ outcome }) => outcome === 'partial'),
    hadWork: wanted.length > 0,
    isCutShort: unread.some(({ outcome }) => outcome !== 'failed'),
    subjects: [],
    published: [],
  };
  if (wanted.length === 0) {
    return { ...rest, outcome: 'nothing-to-do', summary: `No file to read. ${found}` };
  }
  if (unread.length === 0) return { ...rest, outcome: 'done', summary: found };
  const summary = `Partial: ${read} of ${wanted.length} read. ${found}`;
  return { ...rest, outcome: 'partial', summary };
}
