import type { PullRequestReview } from '../pull-request-review.js';
import type { Accounts } from './accounts.js';
import type { GitLabApi } from './gitlab-api.js';

export function gitlabReview(
  _api: GitLabApi,
  _accounts: Accounts,
  _number: number,
): PullRequestReview {
  throw new Error('Not built yet.');
}
