export type { Agent } from '@bugbot/agent-adapters';
export type { ProgressEvent } from '@bugbot/core';
export type {
  ExplainReport,
  FixReport,
  FollowUpReport,
  IssueSource,
  Proposal,
  Publisher,
  ReplayReport,
  StatusReport,
} from '@bugbot/fix/internal';
export { doctor, type DoctorReport } from './doctor/doctor.js';
export { explain, type ExplainRequest } from './explain/explain.js';
export { fix, type FixRequest } from './fix/fix.js';
export { followUp, type FollowUpRequest } from './follow-up/follow-up.js';
export { useHttpsProxy } from './job/https-proxy.js';
export { init } from './init/init.js';
export type { InitReport, InitRequest } from './init/write-set-up.js';
export { replay, type ReplayRequest } from './replay/replay.js';
export { status } from './status/status.js';
export type { JobRequest } from './job/job-request.js';
export type { AgentAnswer, AgentRequest } from '@bugbot/agent-adapters';
export type {
  Assignee,
  CodeMapping,
  CrashEvent,
  Finding,
  FirstRelease,
  Issue,
  IssueComment,
  TagCounts,
} from '@bugbot/core';
export type { Publication, Release, ResolvedIssue } from '@bugbot/fix';
export type { ReviewReport } from '@bugbot/review/internal';
export { review, type ReviewRequest } from './review/review.js';
export { accept, type AcceptReport, type AcceptRequest } from './accept/accept.js';
export type { FixedScanReport as ScanReport } from './scan/fix-findings.js';
export { scan, type ScanRequest } from './scan/scan.js';
