import type { Check } from '../check.js';
import type { Accounts } from './accounts.js';
import type { GitLabApi } from './gitlab-api.js';

export class CommitStatuses {
  constructor(_api: GitLabApi, _accounts: Accounts) {}

  ensure(_check: Check): Promise<void> {
    throw new Error('Not built yet.');
  }
}
