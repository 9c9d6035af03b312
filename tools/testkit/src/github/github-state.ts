import { HostStandIn, type HostConventions } from '../host/host-stand-in.js';
import type { Files } from '../temporary-folder.js';
import type { Permission } from './route.js';
import { createApp } from './stored.js';
import type { StoredRun, StoredStatus } from './stored.js';
import type { MintedToken, StoredApp, StoredCheck } from './stored.js';

export const API_PATH = '/api/v3';

// Only a push over HTTP has a REMOTE_USER, so a test can still set up workflows through the folder.
const UPDATE_HOOK = `#!/bin/sh
test -n "$REMOTE_USER" || exit 0
case "$3" in *[!0]*) ;; *) exit 0 ;; esac
workflow=$(git log --format= --name-only "$3" --not --branches -- .github/workflows | head -n 1)
test -z "$workflow" && exit 0
echo "refusing to allow a GitHub App to create or update workflow \\\`$workflow\\\` without \\\`workflows\\\` permission" >&2
exit 1
`;

const CONVENTIONS: HostConventions = {
  updateHook: UPDATE_HOOK,
  pullPage: 'pull',
  pullRefs: 'refs/pull',
  mergeMessage: ({ number, branch }) => `Merge pull request #${number} from acme/${branch}`,
};

/** The one repository acme/shop, as a test sets it up and as the routes read and change it. */
export abstract class GitHubState extends HostStandIn {
  readonly hostName = 'GitHub';
  readonly tokenVariable = 'GITHUB_TOKEN';
  readonly name = 'shop';
  readonly fullName = `${this.owner}/${this.name}`;
  readonly token = 'stand-in-github-token';
  readonly checks: StoredCheck[] = [];
  readonly runs: StoredRun[] = [];
  readonly statuses: StoredStatus[] = [];
  /** Whose `token` is. Without `[bot]` at the end, it is a person's. */
  login = 'github-actions[bot]';
  /** What the token may do. Writing includes reading. */
  permissions: Permission[] = ['contents: write', 'pull-requests: write'];
  /** The setting "Allow GitHub Actions to create and approve pull requests" is off. */
  forbidPullRequests = false;
  allowDrafts = true;
  /** The active rules, such as `required_signatures`. They are listed, and not enforced. */
  rules: { type: string; branches: RegExp; parameters?: object }[] = [];
  isAppInstalled = true;
  appPermissions: Permission[] = ['contents: write', 'pull-requests: write'];
  readonly mintedTokens: MintedToken[] = [];
  #app: StoredApp | undefined;

  constructor(files?: Files) {
    super(CONVENTIONS, files);
  }

  /** Made on first use, since a key takes a while. */
  get app(): StoredApp {
    return (this.#app ??= createApp());
  }

  get apiUrl(): string {
    return this.url + API_PATH;
  }

  get webUrl(): string {
    return `${this.url}/${this.fullName}`;
  }

  protected get botLogin(): string {
    return 'github-actions[bot]';
  }

  environment() {
    return {
      GITHUB_REPOSITORY: this.fullName,
      GITHUB_API_URL: this.apiUrl,
      GITHUB_SERVER_URL: this.url,
    };
  }

  loginOf(token: string): string {
    return token === this.token ? this.login : 'stand-in-app[bot]';
  }
}
