import type { Answer, Request } from '../stand-in.js';
import { GitHubState } from './github-state.js';
import { Router } from './router.js';
import { replyTo, type StoredCheck, type StoredRemark, type StoredRun } from './stored.js';
import { isWrite } from './writes.js';

interface InlineRemark {
  path: string;
  line: number;
  text: string;
}

interface NewCheck extends Partial<Omit<StoredCheck, 'id' | 'commit' | 'job'>> {
  name: string;
  /** Makes it a job of GitHub Actions, in `run` or else in a run of its own. Null has expired. */
  log?: string | null;
  run?: StoredRun;
}

interface Interruption {
  /** Counts from 1, among the writes from now on. */
  write: number;
  /** Whether GitHub still carries it out. */
  isCarriedOut: boolean;
  /** Such as killing the client. The answer, a 502, waits for it. */
  act?: () => unknown;
}

/** GitHub, with the one repository acme/shop: REST under /api/v3, GraphQL, and git over HTTP. */
export class GitHubStandIn extends GitHubState {
  readonly #router = new Router(this);

  /** The requests so far that could change something: REST writes, mutations and pushes. */
  get writes(): Request[] {
    return this.requests.filter(isWrite);
  }

  /** A comment in the conversation. The owner, `acme`, and the `collaborators` may write. */
  say(number: number, text: string, author: string = this.owner): StoredRemark {
    return this.comment(number, { author, text });
  }

  /** Starts a thread on a line of the pull request's head. */
  sayInline(number: number, remark: InlineRemark, author: string = this.owner): StoredRemark {
    const pull = this.pulls.find((one) => one.number === number);
    const commit = this.remote.git('rev-parse', `refs/heads/${String(pull?.branch)}`);
    const text = this.remote.read(commit, remark.path).split('\n')[remark.line - 1] ?? '';
    const diffHunk = `@@ -${remark.line},0 +${remark.line} @@\n+${text}`;
    return this.comment(number, { ...remark, kind: 'review-comment', author, commit, diffHunk });
  }

  sayInThread(number: number, to: StoredRemark, text: string, author: string = this.owner) {
    return this.comment(number, { ...replyTo(to), author, text });
  }

  /** By default it requests changes. */
  submitReview(
    number: number,
    review: { text: string; state?: StoredRemark['state']; comments?: InlineRemark[] },
    author: string = this.owner,
  ): StoredRemark {
    const { text, state = 'CHANGES_REQUESTED', comments = [] } = review;
    const stored = this.comment(number, { kind: 'review', author, text, state });
    for (const one of comments) this.sayInline(number, one, author).reviewId = stored.id;
    return stored;
  }

  /** Lets the token read check runs, statuses, workflow runs and logs. */
  allowReadingChecks(): void {
    this.permissions.push('checks: read', 'statuses: read', 'actions: read');
  }

  /** By default it has failed. */
  addCheck(commit: string, { log, run, ...fields }: NewCheck): StoredCheck {
    const id = this.checks.length + 1;
    const check: StoredCheck = {
      ...{ id, commit, app: log === undefined ? 'other-ci' : 'github-actions', externalId: null },
      ...{ status: 'completed', conclusion: 'failure', title: '', summary: '', annotations: [] },
      ...fields,
    };
    if (log !== undefined) {
      const { name, status, conclusion } = check;
      const { id: runId } = run ?? this.addRun(commit, { name, status, conclusion });
      // GitHub does not promise that a job has the id of its check run.
      check.job = { id: 7000 + id, runId, log };
    }
    this.checks.push(check);
    return check;
  }

  /** A workflow run with no job yet. One that awaits approval has the conclusion `action_required`. */
  addRun(commit: string, fields: Partial<StoredRun> = {}): StoredRun {
    const run: StoredRun = {
      ...{ id: 3000 + this.runs.length, name: 'CI', commit, event: 'pull_request' },
      ...{ status: 'completed', conclusion: 'failure', ...fields },
    };
    this.runs.push(run);
    return run;
  }

  /** Fails one write. The result tells whether that write was reached. */
  interruptWrite({ write, isCarriedOut, act }: Interruption): { isReached: boolean } {
    const result = { isReached: false };
    let seen = 0;
    this.intercept(async (request) => {
      if (!isWrite(request) || ++seen !== write) return undefined;
      result.isReached = true;
      if (isCarriedOut) await this.handle(request);
      await act?.();
      return { status: 502, body: { message: 'Server Error' } };
    });
    return result;
  }

  protected handle(request: Request): Answer | Promise<Answer> {
    return this.#router.answer(request);
  }
}
