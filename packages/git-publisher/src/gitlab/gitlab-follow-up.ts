import type { PullFollowUp } from '../pull-follow-up.js';
import type { Accounts } from './accounts.js';
import type { GitLabApi } from './gitlab-api.js';

export function gitlabFollowUp(
  _api: GitLabApi,
  _accounts: Accounts,
  _number: number,
): PullFollowUp {
  throw new Error('Not built yet.');
}
