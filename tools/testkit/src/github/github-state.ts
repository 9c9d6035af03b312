import { pathToFileURL } from 'node:url';
import { SampleRepository } from '../sample-repository.js';
import { StandIn } from '../stand-in.js';
import { temporaryFolder, type Files } from '../temporary-folder.js';
import { createRemote } from './create-remote.js';
import type { Permission } from './route.js';
import { createApp } from './stored.js';
import type { StoredRun, StoredStatus } from './stored.js';
import type { MintedToken, StoredApp, StoredCheck, StoredPull, StoredRemark } from './stored.js';

export const API_PATH = '/api/v3';

/** The one repository acme/shop, as a test sets it up and as the routes read and change it. */
export abstract class GitHubState extends StandIn {
  readonly owner = 'acme';
  readonly name = 'shop';
  readonly fullName = `${this.owner}/${this.name}`;
  readonly token = 'stand-in-github-token';
  /** Bare. */
  readonly remote: SampleRepository;
  readonly pulls: StoredPull[] = [];
  readonly checks: StoredCheck[] = [];
  readonly runs: StoredRun[] = [];
  readonly statuses: StoredStatus[] = [];
  /** So many more reads of a pull request say that `mergeable` is not yet known. */
  unknownMergeability = 0;
  /** Whose `token` is. Without `[bot]` at the end, it is a person's. */
  login = 'github-actions[bot]';
  /** What the token may do. Writing includes reading. */
  permissions: Permission[] = ['contents: write', 'pull-requests: write'];
  /** Whether a fetch needs the token. */
  isPrivate = true;
  /** The setting "Allow GitHub Actions to create and approve pull requests" is off. */
  forbidPullRequests = false;
  allowDrafts = true;
  /** The active rules, such as `required_signatures`. They are listed, and not enforced. */
  rules: { type: string; branches: RegExp; parameters?: object }[] = [];
  /** Who may write and be asked to review. A team is `acme/slug`. */
  collaborators: string[] = [];
  isAppInstalled = true;
  appPermissions: Permission[] = ['contents: write', 'pull-requests: write'];
  readonly mintedTokens: MintedToken[] = [];
  // GitHub's ids no longer fit in 32 bits.
  #lastRemarkId = 2 ** 32;
  #app: StoredApp | undefined;

  constructor(files: Files = { 'README.md': '# Shop\n' }) {
    super();
    this.remote = createRemote(files);
  }

  /** Made on first use, since a key takes a while. */
  get app(): StoredApp {
    return (this.#app ??= createApp());
  }

  get apiUrl(): string {
    return this.url + API_PATH;
  }

  get cloneUrl(): string {
    return `${this.url}/${this.fullName}.git`;
  }

  environment() {
    return {
      GITHUB_REPOSITORY: this.fullName,
      GITHUB_API_URL: this.apiUrl,
      GITHUB_SERVER_URL: this.url,
    };
  }

  /** `shallow` is as actions/checkout leaves it: depth 1, no origin/HEAD, the token in the config. */
  clone({ shallow = false } = {}): SampleRepository {
    const clone = new SampleRepository(temporaryFolder());
    const depth = shallow ? ['--depth=1'] : [];
    clone.git('clone', '--quiet', ...depth, pathToFileURL(this.remote.dir).href, '.');
    clone.git('remote', 'set-url', 'origin', this.cloneUrl);
    if (shallow) {
      const login = btoa(`x-access-token:${this.token}`);
      clone.git('remote', 'set-head', 'origin', '--delete');
      clone.git('remote', 'set-branches', 'origin', '*');
      clone.git('config', `http.${this.url}/.extraheader`, `AUTHORIZATION: basic ${login}`);
    }
    return clone;
  }

  /** Adds a commit to `branch`, which starts from the default branch if it is new. */
  pushCommit(branch: string, message: string, files: Files = {}): string {
    const clone = this.clone();
    if (this.branchTips().has(branch)) clone.git('switch', '--quiet', branch);
    const commit = clone.commit(message, files);
    clone.git('push', '--quiet', this.remote.dir, `HEAD:refs/heads/${branch}`);
    return commit;
  }

  branchTips(): Map<string, string> {
    const format = '--format=%(refname:lstrip=2) %(objectname)';
    const rows = this.remote.lines('for-each-ref', format, 'refs/heads');
    return new Map(
      rows.map((row) => row.split(' ')).map(([name = '', commit = '']) => [name, commit]),
    );
  }

  /** Opens a pull request for a branch that exists or a fork's, with none of the API's checks. */
  openPull(fields: Pick<StoredPull, 'branch'> & Partial<StoredPull>): StoredPull {
    const number = this.pulls.length + 1;
    const createdAt = fields.createdAt ?? new Date();
    const head = fields.fork ? 'HEAD' : `refs/heads/${fields.branch}`;
    const pull: StoredPull = {
      number,
      url: `${this.url}/${this.fullName}/pull/${number}`,
      title: fields.branch,
      body: '',
      base: 'main',
      draft: false,
      state: 'open',
      author: 'github-actions[bot]',
      association: 'NONE',
      fork: false,
      labels: [],
      reviewers: [],
      former: { labels: [], reviewers: [] },
      remarks: [],
      headCommit: fields.headCommit ?? this.remote.git('rev-parse', head),
      mergeCommit: null,
      createdAt,
      updatedAt: createdAt,
      closedAt: null,
      ...fields,
    };
    this.pulls.push(pull);
    return pull;
  }

  /** Adds declined pull requests, one a minute back from now, with no branch and no work for git. */
  seedClosedPulls(count: number, fields?: (index: number) => Partial<StoredPull>): void {
    const headCommit = this.remote.git('rev-parse', 'HEAD');
    for (let index = 0; index < count; index++) {
      const given = fields?.(index);
      const closedAt = given?.closedAt ?? new Date(Date.now() - (index + 1) * 60_000);
      const branch = `earlier/${index}`;
      this.openPull({
        branch,
        headCommit,
        state: 'closed',
        createdAt: closedAt,
        closedAt,
        ...given,
      });
    }
  }

  comment(
    number: number,
    remark: Pick<StoredRemark, 'author' | 'text'> & Partial<StoredRemark>,
  ): StoredRemark {
    const pull = this.#pull(number);
    const date = remark.date ?? new Date();
    const id = ++this.#lastRemarkId;
    const stored: StoredRemark = { id, kind: 'comment', association: 'NONE', date, ...remark };
    pull.remarks.push(stored);
    if (date > pull.updatedAt) pull.updatedAt = date;
    return stored;
  }

  remarks(number: number, kind: StoredRemark['kind']): StoredRemark[] {
    return this.#pull(number).remarks.filter((remark) => remark.kind === kind);
  }

  resolveThread(commentId: number): void {
    const first = this.pulls.flatMap(({ remarks }) => remarks).find(({ id }) => id === commentId);
    if (!first) throw new Error(`There is no comment ${commentId}.`);
    first.isResolved = true;
  }

  /** Its one commit is on no branch here, only on refs/pull/N/head. */
  openForkPull(files: Files, fields: Partial<StoredPull> = {}): StoredPull {
    const pull = this.openPull({ branch: 'patch-1', author: 'outsider', fork: true, ...fields });
    this.pushToFork(pull.number, 'Change from a fork', files);
    return pull;
  }

  pushToFork(number: number, message: string, files: Files = {}): string {
    const [pull, clone] = [this.#pull(number), this.clone()];
    clone.git('fetch', '--quiet', this.remote.dir, pull.headCommit);
    clone.git('switch', '--quiet', '--detach', pull.headCommit);
    pull.headCommit = clone.commit(message, files);
    clone.git('push', '--quiet', this.remote.dir, `HEAD:refs/pull/${number}/head`);
    return pull.headCommit;
  }

  loginOf(token: string): string {
    return token === this.token ? this.login : 'stand-in-app[bot]';
  }

  closePull(number: number, date = new Date()): StoredPull {
    const pull = this.#pull(number);
    if (!pull.fork) pull.headCommit = this.branchTips().get(pull.branch) ?? pull.headCommit;
    return Object.assign(pull, { state: 'closed', closedAt: date, updatedAt: date });
  }

  /** Merges with a merge commit, which it returns, and deletes the branch. */
  mergePull(number: number, date = new Date()): string {
    const pull = this.closePull(number, date);
    const clone = this.clone();
    const message = `Merge pull request #${number} from ${this.owner}/${pull.branch}`;
    clone.git('switch', '--quiet', pull.base);
    clone.git('merge', '--quiet', '--no-ff', '--message', message, pull.headCommit);
    clone.git('push', '--quiet', this.remote.dir, pull.base);
    if (!pull.fork) this.remote.git('update-ref', '-d', `refs/heads/${pull.branch}`);
    pull.mergeCommit = clone.git('rev-parse', 'HEAD');
    return pull.mergeCommit;
  }

  #pull(number: number): StoredPull {
    const pull = this.pulls.find((candidate) => candidate.number === number);
    if (!pull) throw new Error(`There is no pull request ${number}.`);
    return pull;
  }
}
