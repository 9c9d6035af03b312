import { pathToFileURL } from 'node:url';
import { SampleRepository } from '../sample-repository.js';
import { StandIn, type Answer, type Request } from '../stand-in.js';
import { temporaryFolder, writeFiles, type Files } from '../temporary-folder.js';
import { createRemote } from './create-remote.js';
import { replyTo, type MergeMethod, type StoredPull, type StoredRemark } from './stored-pull.js';

export interface HostConventions {
  updateHook: string;
  /** Between the repository's page and a pull request's number. */
  pullPage: string;
  pullRefs: string;
  mergeMessage: (pull: StoredPull) => string;
}

export interface InlineRemark {
  path: string;
  line: number;
  text: string;
}

interface Interruption {
  /** Counts from 1, among the writes from now on. */
  write: number;
  /** Whether the host still carries it out. */
  isCarriedOut: boolean;
  /** Such as killing the client. The answer, a 502, waits for it. */
  act?: () => unknown;
}

/** One repository and its pull requests. A spec that uses no more than this runs on either host. */
export abstract class HostStandIn extends StandIn {
  readonly owner = 'acme';
  /** Bare. */
  readonly remote: SampleRepository;
  readonly pulls: StoredPull[] = [];
  /** So many more reads of a pull request say that it is not yet known whether it merges. */
  unknownMergeability = 0;
  /** Whether a fetch needs the token. */
  isPrivate = true;
  /** Who may write and be asked to review. On GitHub, a team is `acme/slug`. */
  collaborators: string[] = [];
  abstract readonly hostName: string;
  abstract readonly fullName: string;
  abstract readonly token: string;
  abstract readonly tokenVariable: string;
  readonly #conventions: HostConventions;
  // The hosts' ids no longer fit in 32 bits.
  #lastRemarkId = 2 ** 32;

  constructor(conventions: HostConventions, files: Files = { 'README.md': '# Shop\n' }) {
    super();
    this.#conventions = conventions;
    this.remote = createRemote(files, conventions.updateHook);
  }

  /** The repository's page. */
  abstract get webUrl(): string;
  /** Of the checks that bugbot wrote, oldest first and in the host's words. Null is unfinished. */
  abstract get conclusions(): (string | null)[];
  /** Who opens a pull request where a test names nobody. */
  protected abstract get botLogin(): string;
  /** What names this host to bugbot, without the token. */
  abstract environment(): Record<string, string>;
  /** Starts a thread on a line of the pull request's head. */
  abstract sayInline(number: number, remark: InlineRemark, author?: string): StoredRemark;
  abstract allowReadingChecks(): void;
  abstract allowWritingChecks(): void;
  /** A failed job of the host's own CI. */
  abstract addCheck(commit: string, job: { name: string; log: string }): unknown;
  protected abstract isWrite(request: Request): boolean;
  protected abstract override handle(request: Request): Answer | Promise<Answer>;

  get cloneUrl(): string {
    return `${this.webUrl}.git`;
  }

  /** The requests so far that could change something: REST writes, mutations and pushes. */
  get writes(): Request[] {
    return this.requests.filter((request) => this.isWrite(request));
  }

  /** A comment in the conversation. The owner, `acme`, and the `collaborators` may write. */
  say(number: number, text: string, author: string = this.owner): StoredRemark {
    return this.comment(number, { author, text });
  }

  sayInThread(number: number, to: StoredRemark, text: string, author: string = this.owner) {
    return this.comment(number, { ...replyTo(to), author, text });
  }

  /** `shallow` is as a CI job's checkout: depth 1, no origin/HEAD, the token in the config. */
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
      url: `${this.webUrl}/${this.#conventions.pullPage}/${number}`,
      title: fields.branch,
      body: '',
      base: 'main',
      draft: false,
      state: 'open',
      author: this.botLogin,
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
    const pull = this.pull(number);
    const date = remark.date ?? new Date();
    const id = ++this.#lastRemarkId;
    const stored: StoredRemark = { id, kind: 'comment', association: 'NONE', date, ...remark };
    pull.remarks.push(stored);
    if (date > pull.updatedAt) pull.updatedAt = date;
    return stored;
  }

  remarks(number: number, kind: StoredRemark['kind']): StoredRemark[] {
    return this.pull(number).remarks.filter((remark) => remark.kind === kind);
  }

  resolveThread(commentId: number): void {
    const first = this.pulls.flatMap(({ remarks }) => remarks).find(({ id }) => id === commentId);
    if (!first) throw new Error(`There is no comment ${commentId}.`);
    first.isResolved = true;
  }

  /** Its one commit is on no branch here, only on the pull request's ref. */
  openForkPull(files: Files, fields: Partial<StoredPull> = {}): StoredPull {
    const pull = this.openPull({ branch: 'patch-1', author: 'outsider', fork: true, ...fields });
    this.pushToFork(pull.number, 'Change from a fork', files);
    return pull;
  }

  pushToFork(number: number, message: string, files: Files = {}): string {
    const [pull, clone] = [this.pull(number), this.clone()];
    clone.git('fetch', '--quiet', this.remote.dir, pull.headCommit);
    clone.git('switch', '--quiet', '--detach', pull.headCommit);
    pull.headCommit = clone.commit(message, files);
    clone.git('push', '--quiet', this.remote.dir, `HEAD:${this.pullRef(number)}`);
    return pull.headCommit;
  }

  closePull(number: number, date = new Date()): StoredPull {
    const pull = this.pull(number);
    if (!pull.fork) pull.headCommit = this.branchTips().get(pull.branch) ?? pull.headCommit;
    return Object.assign(pull, { state: 'closed', closedAt: date, updatedAt: date });
  }

  /** Merges, deletes the branch, and returns the base branch's new tip. */
  mergePull(number: number, date = new Date(), method: MergeMethod = 'merge'): string {
    const pull = this.closePull(number, date);
    const clone = this.clone();
    clone.git('fetch', '--quiet', this.remote.dir, pull.headCommit);
    clone.git('switch', '--quiet', pull.base);
    pull.merged = { method, baseBefore: clone.git('rev-parse', 'HEAD') };
    const flags = {
      merge: ['--no-ff', '--message', this.#conventions.mergeMessage(pull)],
      squash: ['--squash'],
      'fast-forward': ['--ff-only'],
    };
    clone.git('merge', '--quiet', ...flags[method], pull.headCommit);
    if (method === 'squash') clone.commit(pull.title);
    clone.git('push', '--quiet', this.remote.dir, pull.base);
    if (!pull.fork) this.remote.git('update-ref', '-d', `refs/heads/${pull.branch}`);
    pull.mergeCommit = clone.git('rev-parse', 'HEAD');
    return pull.mergeCommit;
  }

  headOf(pull: StoredPull, tips = this.branchTips()): string {
    const follows = pull.state === 'open' && !pull.fork;
    return (follows ? tips.get(pull.branch) : undefined) ?? pull.headCommit;
  }

  pullRef(number: number): string {
    return `${this.#conventions.pullRefs}/${number}/head`;
  }

  /** Moves the ref of each open pull request to the tip of its branch. */
  updatePullRefs(): void {
    const open = this.pulls.filter(({ state, fork }) => state === 'open' && !fork);
    if (open.length === 0) return;
    const tips = this.branchTips();
    for (const { number, branch } of open) {
      const tip = tips.get(branch);
      if (tip) writeFiles(this.remote.dir, { [this.pullRef(number)]: `${tip}\n` });
    }
  }

  /** Fails one write. The result tells whether that write was reached. */
  interruptWrite({ write, isCarriedOut, act }: Interruption): { isReached: boolean } {
    const result = { isReached: false };
    let seen = 0;
    this.intercept(async (request) => {
      if (!this.isWrite(request) || ++seen !== write) return undefined;
      result.isReached = true;
      if (isCarriedOut) await this.handle(request);
      await act?.();
      return { status: 502, body: { message: 'Server Error' } };
    });
    return result;
  }

  pull(number: number): StoredPull {
    const pull = this.pulls.find((candidate) => candidate.number === number);
    if (!pull) throw new Error(`There is no pull request ${number}.`);
    return pull;
  }
}
