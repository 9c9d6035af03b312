import type { HostFacts } from '../code-host.js';
import { COMMIT_AUTHOR, isOwnCommit } from './is-own-commit.js';

export const GITHUB_FACTS: HostFacts = {
  hostName: 'GitHub',
  maxBodyLength: 65_536,
  commitAuthor: COMMIT_AUTHOR,
  isOwnCommit,
};

/** Of a pull request. */
export const MAX_TITLE_LENGTH = 256;
