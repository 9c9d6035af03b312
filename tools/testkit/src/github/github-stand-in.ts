import type { InlineRemark } from '../host/host-stand-in.js';
import type { StoredRemark } from '../host/stored-pull.js';
import type { Answer, Request } from '../stand-in.js';
import { GitHubState } from './github-state.js';
import { Router } from './router.js';
import type { StoredCheck, StoredRun } from './stored.js';
import { isWrite } from './writes.js';

interface NewCheck extends Partial<Omit<StoredCheck, 'id' | 'commit' | 'job'>> {
  name: string;
  /** Makes it a job of GitHub Actions, in `run` or else in a run of its own. Null has expired. */
  log?: string | null;
  run?: StoredRun;
}

/** GitHub, with the one repository acme/shop: REST under /api/v3, GraphQL, and git over HTTP. */
export class GitHubStandIn extends GitHubState {
  readonly #router = new Router(this);

  get conclusions(): (string | null)[] {
    return this.checks.map(({ conclusion }) => conclusion);
  }

  /** Starts a thread on a line of the pull request's head. */
  sayInline(number: number, remark: InlineRemark, author: string = this.owner): StoredRemark {
    const commit = this.headOf(this.pull(number));
    const text = this.remote.read(commit, remark.path).split('\n')[remark.line - 1] ?? '';
    const diffHunk = `@@ -${remark.line},0 +${remark.line} @@\n+${text}`;
    return this.comment(number, { ...remark, kind: 'review-comment', author, commit, diffHunk });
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

  allowWritingChecks(): void {
    this.permissions.push('checks: write');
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

  protected isWrite(request: Request): boolean {
    return isWrite(request);
  }

  protected handle(request: Request): Answer | Promise<Answer> {
    return this.#router.answer(request);
  }
}
