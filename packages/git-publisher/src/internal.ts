// For bugbot's other packages. It can change in any release.
export * from './index.js';
export { reviewerFor } from './reviewer-for.js';
export type { OpenPullRequest } from './host-history.js';
export { checkBase } from './check-base.js';
export { CommitNotPushed, type Check } from './check.js';
export type { HostJob } from './code-host.js';
export { appGrant } from './github/app-token.js';
export type { HostHistory, PastPullRequest, PushedCommit } from './host-history.js';
export type { CiParts } from './host-ci.js';
export type { HostCheck, HostedRepository, HostKind } from './host-kind.js';
export { DEFAULT_HOST, findHostedRepository, HOSTS, MAX_BODY_LENGTH } from './hosts.js';
export type { PostedComment, PullRequestReview, ReviewTrigger } from './pull-request-review.js';
export { pushAndOpen } from './push-and-open.js';
export { pushCommits } from './push-commits.js';
export { HeadMoved } from '@bugbot/workspace/internal';
export { MessageRefSchema, ThreadPlaceSchema } from './pull-follow-up.js';
export type { CheckOutput, CommitChecks, FailedCheck, MessageRef } from './pull-follow-up.js';
export type { PullFollowUp, PullMessage, PullState } from './pull-follow-up.js';
