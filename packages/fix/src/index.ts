export type { FixContext } from './stages/fix-context.js';
export type { FixReport } from './report/fix-report.js';
export type { IssueSource, Release, ResolvedIssue } from './issues/issue-source.js';
export type { Proposal, Publication, Publisher } from './publish/publisher.js';
export { runFixJob, type FixParts } from './run-fix-job.js';
