import { sendsPack } from '../host/git-server.js';
import type { InlineRemark } from '../host/host-stand-in.js';
import type { StoredRemark } from '../host/stored-pull.js';
import type { Answer, Request } from '../stand-in.js';
import type { Files } from '../temporary-folder.js';
import { GitLabState } from './gitlab-state.js';
import { diffRefs, positionAt } from './positions.js';
import { GitLabRouter } from './router.js';
import type { StoredJob, StoredPipeline } from './stored.js';

/** GitLab, with one project: REST under /api/v4, and git over HTTP. */
export class GitLabStandIn extends GitLabState {
  readonly #router = new GitLabRouter(this);
  #hasCi = false;

  /** The commit statuses that came through the API, oldest first. */
  get statuses(): (StoredJob & { commit: string; pipeline: StoredPipeline })[] {
    return this.pipelines
      .flatMap((pipeline) =>
        pipeline.jobs.map((job) => ({ ...job, pipeline, commit: pipeline.commit })),
      )
      .filter(({ kind }) => kind === 'status')
      .sort((a, b) => a.id - b.id);
  }

  get conclusions(): (string | null)[] {
    return this.statuses.map(({ status }) => (/^(pending|running)$/.test(status) ? null : status));
  }

  /** What a job is given: in the pipeline of this merge request, or else in a scheduled one. */
  ciEnvironment(number?: number): Record<string, string> {
    const always = {
      ...{ CI: 'true', GITLAB_CI: 'true', CI_JOB_TOKEN: this.jobToken },
      ...{ CI_SERVER_URL: this.serverUrl, CI_API_V4_URL: this.apiUrl },
      ...{ CI_PROJECT_ID: String(this.projectId), CI_PROJECT_PATH: this.fullName },
      ...{ CI_PROJECT_URL: this.webUrl, CI_DEFAULT_BRANCH: 'main' },
    };
    if (number === undefined) {
      const commit = this.remote.git('rev-parse', 'HEAD');
      return { ...always, CI_PIPELINE_SOURCE: 'schedule', CI_COMMIT_SHA: commit };
    }
    const pull = this.pull(number);
    return {
      ...always,
      CI_PIPELINE_SOURCE: 'merge_request_event',
      CI_COMMIT_SHA: this.headOf(pull),
      CI_MERGE_REQUEST_IID: String(number),
      CI_MERGE_REQUEST_EVENT_TYPE: 'detached',
      CI_MERGE_REQUEST_PROJECT_ID: String(this.projectId),
      CI_MERGE_REQUEST_PROJECT_PATH: this.fullName,
      CI_MERGE_REQUEST_REF_PATH: this.pullRef(number),
      CI_MERGE_REQUEST_SOURCE_PROJECT_ID: String(this.projectId + (pull.fork ? 1 : 0)),
      CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: pull.branch,
      CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: '',
      CI_MERGE_REQUEST_TARGET_BRANCH_NAME: pull.base,
      CI_MERGE_REQUEST_DIFF_BASE_SHA: diffRefs(this, pull).base_sha,
    };
  }

  /**
   * Revokes the token and makes another, with a new bot user. GitLab keeps the old user for a time,
   * then deletes it and gives what it wrote to the user `ghost`.
   */
  renewToken(oldUser: 'member' | 'removed' | 'deleted' = 'member'): string {
    const old = Object.assign(this.access, { isRevoked: true });
    this.access = this.addToken({ kind: old.kind });
    if (oldUser !== 'member') this.user(old.username).role = 'none';
    if (oldUser === 'deleted') {
      const written = this.pulls.flatMap((pull) => [pull, ...pull.remarks]);
      for (const one of [...written, ...this.commitComments]) {
        if (one.author === old.username) one.author = 'ghost';
      }
    }
    return this.token;
  }

  sayInline(number: number, remark: InlineRemark, author: string = this.owner): StoredRemark {
    const position = positionAt(this, diffRefs(this, this.pull(number)), remark.path, remark.line);
    if (!position) throw new Error(`${remark.path}:${remark.line} is not in the merge request.`);
    const commit = position.head_sha;
    return this.comment(number, { ...remark, kind: 'review-comment', author, commit, position });
  }

  allowReadingChecks(): void {
    // The scope `api` covers pipelines and their logs.
  }

  /** A status is a job of a pipeline, so from now on each `pushCommit` gets one that has passed. */
  allowWritingChecks(): void {
    this.#hasCi = true;
  }

  override pushCommit(branch: string, message: string, files?: Files): string {
    const commit = super.pushCommit(branch, message, files);
    if (this.#hasCi) {
      this.addJob(this.addPipeline(commit, { ref: branch }), { name: 'test', status: 'success' });
    }
    return commit;
  }

  /** A job in the commit's newest pipeline, which is made if need be. By default it has failed. */
  addCheck(commit: string, fields: Pick<StoredJob, 'name'> & Partial<StoredJob>): StoredJob {
    const own = this.pipelines.filter((one) => one.commit === commit);
    const newest = own.filter(({ source }) => source !== 'parent_pipeline').at(-1);
    return this.addJob(newest ?? this.addPipeline(commit), fields);
  }

  /** The bridge in `parent` has `status`: without `strategy: depend` that is always `success`. */
  addChildPipeline(parent: StoredPipeline, status = 'failed'): StoredPipeline {
    const child = this.addPipeline(parent.commit, { ref: parent.ref, source: 'parent_pipeline' });
    this.addJob(parent, { kind: 'bridge', name: 'trigger', status, downstreamId: child.id });
    return child;
  }

  protected isWrite(request: Request): boolean {
    return request.url.pathname.includes('/api/') ? request.method !== 'GET' : sendsPack(request);
  }

  protected handle(request: Request): Answer | Promise<Answer> {
    return this.#router.answer(request);
  }
}
