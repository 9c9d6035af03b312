import { HostStandIn, type HostConventions } from '../host/host-stand-in.js';
import type { StoredPull } from '../host/stored-pull.js';
import type { Files } from '../temporary-folder.js';
import { ROLES, type ProtectedBranch, type StoredCommitComment } from './stored.js';
import type { StoredJob, StoredPipeline, StoredToken, StoredUser } from './stored.js';

export interface GitLabPlace {
  /** By default in a subgroup: `acme/web/shop`. */
  path?: string;
  /** The server's relative URL root. By default `/gitlab`. */
  prefix?: string;
}

// The router names the branches that this user may not push to. A push through the folder has none.
const UPDATE_HOOK = `#!/bin/sh
set -f
for pattern in $PROTECTED_BRANCHES; do
  case "$1" in refs/heads/$pattern)
    echo "GitLab: You are not allowed to push code to protected branches on this project." >&2
    exit 1 ;;
  esac
done
`;

const CONVENTIONS: HostConventions = {
  updateHook: UPDATE_HOOK,
  pullPage: '-/merge_requests',
  pullRefs: 'refs/merge-requests',
  mergeMessage: ({ branch, base, title }) => `Merge branch '${branch}' into '${base}'\n\n${title}`,
};

/** The one project, as a test sets it up and as the routes read and change it. */
export abstract class GitLabState extends HostStandIn {
  readonly hostName = 'GitLab';
  readonly tokenVariable = 'GITLAB_TOKEN';
  readonly projectId = 42;
  readonly groupId = 7;
  readonly fullName: string;
  readonly prefix: string;
  readonly users: StoredUser[] = [];
  readonly tokens: StoredToken[] = [];
  readonly pipelines: StoredPipeline[] = [];
  readonly commitComments: StoredCommitComment[] = [];
  /** The direct members of each group that the token may see, by the group's whole path. */
  readonly groups = new Map<string, string[]>();
  protectedBranches: ProtectedBranch[] = [{ name: 'main', push: 'maintainer' }];
  /** The project's push rule, with the API's field names. It is listed, and not enforced. */
  pushRule: Record<string, unknown> | null = null;
  /** Fields of the project as the API gives it, such as `archived`. */
  settings: Record<string, unknown> = {};
  /** So many more reads of a merge request have no `diff_refs`, as just after it was opened. */
  unpreparedDiffs = 0;
  /** The token that bugbot is given. At first a project token with `api` and the Developer role. */
  access: StoredToken;
  readonly jobToken: string;
  #lastJobId = 7000;

  constructor(files?: Files, { path = 'acme/web/shop', prefix = '/gitlab' }: GitLabPlace = {}) {
    super(CONVENTIONS, files);
    this.fullName = path;
    this.prefix = prefix;
    this.access = this.addToken();
    this.jobToken = this.addToken({ kind: 'job', username: this.owner }).token;
  }

  get token(): string {
    return this.access.token;
  }

  /** Whose `token` is. */
  get login(): string {
    return this.access.username;
  }

  protected get botLogin(): string {
    return this.login;
  }

  get serverUrl(): string {
    return this.url + this.prefix;
  }

  get apiUrl(): string {
    return `${this.serverUrl}/api/v4`;
  }

  get webUrl(): string {
    return `${this.serverUrl}/${this.fullName}`;
  }

  environment() {
    return { GITLAB_URL: this.serverUrl };
  }

  /** A name that a test uses is an account from then on: a person's, unless it is made a bot's. */
  user(username: string): StoredUser {
    const known = this.users.find((user) => user.username === username);
    if (known) return known;
    const id = 100 + this.users.length;
    const user: StoredUser = { id, username, isBot: false, state: 'active' };
    this.users.push(user);
    return user;
  }

  /** With the owner, the collaborators and each author. */
  allUsers(): StoredUser[] {
    const authors = this.pulls.flatMap((pull) => [pull, ...pull.remarks]).map((one) => one.author);
    for (const name of new Set([this.owner, ...this.collaborators, ...authors])) this.user(name);
    return this.users;
  }

  accessLevel(username: string): number {
    const listed = this.collaborators.includes(username) ? 'developer' : 'none';
    return ROLES[this.user(username).role ?? (username === this.owner ? 'owner' : listed)];
  }

  /** A project's or a group's token comes with a new bot user, who is a Developer. */
  addToken(fields: Partial<StoredToken> = {}): StoredToken {
    const { kind = 'project' } = fields;
    const serial = String(this.tokens.length + 1);
    const holder = kind === 'group' ? this.groupId : this.projectId;
    const isBot = kind === 'project' || kind === 'group';
    const username = isBot ? `${kind}_${holder}_bot_${serial.padStart(32, 'c0de')}` : this.owner;
    const token: StoredToken = {
      token: `${kind === 'job' ? 'glcbt' : 'glpat'}-stand-in-token-${serial}`,
      expiresAt: new Date(Date.now() + 300 * 86_400_000).toISOString().slice(0, 10),
      ...{ kind, username, scopes: ['api'], isRevoked: false, ...fields },
    };
    if (isBot) Object.assign(this.user(token.username), { isBot, role: 'developer' });
    this.tokens.push(token);
    return token;
  }

  /** The protected branches to which this user may not push. */
  closedBranches(username: string): string[] {
    const level = this.accessLevel(username);
    return this.protectedBranches
      .filter(({ push }) => push === 'none' || level < ROLES[push])
      .map(({ name }) => name);
  }

  addPipeline(commit: string, fields: Partial<StoredPipeline> = {}): StoredPipeline {
    const branch = [...this.branchTips()].find(([, tip]) => tip === commit)?.[0];
    const id = 3000 + this.pipelines.length;
    const pipeline = { id, commit, ref: branch ?? 'main', source: 'push', jobs: [], ...fields };
    this.pipelines.push(pipeline);
    return pipeline;
  }

  /** By default it has failed. */
  addJob(pipeline: StoredPipeline, fields: Pick<StoredJob, 'name'> & Partial<StoredJob>) {
    const job: StoredJob = {
      ...{ id: ++this.#lastJobId, kind: 'build', stage: 'test', status: 'failed', log: '' },
      ...{ allowFailure: false, isRetried: false, author: this.owner, ...fields },
    };
    pipeline.jobs.push(job);
    return job;
  }

  /** Newest first: those of the merge request itself, and those of its branch. */
  pipelinesOf({ number, branch, fork }: StoredPull): StoredPipeline[] {
    const isOwn = (ref: string) =>
      ref.startsWith(`refs/merge-requests/${number}/`) || (!fork && ref === branch);
    return this.pipelines
      .filter((one) => one.source !== 'parent_pipeline' && isOwn(one.ref))
      .reverse();
  }
}
