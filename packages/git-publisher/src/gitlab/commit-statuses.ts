import { oneLine } from '@bugbot/core';
import * as v from 'valibot';
import { CommitNotPushed, type Check } from '../check.js';
import { createOnce } from '../create-once.js';
import { isRefusal, nullOn } from '../host-refusal.js';
import type { Accounts } from './accounts.js';
import { pipelineForStatus, type Pipeline } from './commit-pipelines.js';
import { DiscussionSchema } from './discussions.js';
import type { GitLabApi } from './gitlab-api.js';
import { GITLAB_FACTS } from './gitlab-facts.js';
import { inertText } from './inert-text.js';
import { ensureMarkedNote, type NotePlace } from './marked-note.js';
import { postJson } from './post-json.js';

const MAX_DESCRIPTION_LENGTH = 255;
const CUT_NOTICE = "\n\nThe rest does not fit here. The run's report has it.";

const StatusSchema = v.object({
  status: v.string(),
  description: v.nullish(v.string()),
});

/**
 * A status is a job of the commit's pipeline, and has a say in its result. So that it changes none,
 * it is only ever `success` or `skipped`, and is written only into a pipeline that exists: without
 * one, GitLab would make a green pipeline of it, which lets a merge request be merged untested.
 */
export class CommitStatuses {
  readonly #api: GitLabApi;
  readonly #accounts: Accounts;
  #isRefused = false;

  constructor(api: GitLabApi, accounts: Accounts) {
    this.#api = api;
    this.#accounts = accounts;
  }

  async ensure(check: Check): Promise<void> {
    // Nothing is shown as under way, so a run that is killed leaves nothing to conclude.
    if (check.conclusion === null || check.onlyUnfinished) return;
    const pipeline = await this.#newestPipeline(check.commit);
    if (check.hasNews) await this.#comment(check);
    // One success would make a skipped pipeline green.
    if (!pipeline || pipeline.status === 'skipped' || this.#isRefused) return;
    try {
      await this.#setStatus(check, pipeline);
    } catch (error) {
      if (!isRefusal(error, 400, 403, 404, 409, 422)) throw error;
      this.#isRefused = true;
      // The comment says more than the status would have.
      if (check.hasNews) return;
      const cause =
        error.status === 403
          ? `The token needs the role Developer, and on a protected branch the right to merge.`
          : `It said: ${error.said}.`;
      this.#api.warn(`No commit status is shown: GitLab refused it (${error.status}). ${cause}`);
    }
  }

  async #newestPipeline(commit: string): Promise<Pipeline | undefined> {
    // A project with CI/CD switched off answers 403.
    const found = await pipelineForStatus(this.#api, commit).catch(nullOn(403));
    if (found) return found;
    try {
      await this.#api.call('read a commit', v.unknown(), (rest, project) =>
        rest.Commits.show(project, commit),
      );
      return undefined;
    } catch (error) {
      const isAbsent = isRefusal(error, 404) && /commit/i.test(error.said);
      throw isAbsent ? new CommitNotPushed(error.kind, error.message) : error;
    }
  }

  async #setStatus({ name, commit, conclusion, title }: Check, pipeline: Pipeline): Promise<void> {
    const state = conclusion === 'success' ? 'success' : 'skipped';
    const description = oneLine(title, MAX_DESCRIPTION_LENGTH);
    const action = 'write a commit status';
    const filter = { name, pipelineId: pipeline.id };
    const find = async () => {
      const statuses = await this.#api.call(action, v.array(StatusSchema), (rest, project) =>
        rest.Commits.allStatuses(project, commit, filter),
      );
      return statuses.find((one) => one.status === state && one.description === description);
    };
    if (await find()) return;
    const fields = { name, state, description, pipeline_id: pipeline.id };
    await createOnce(() => postJson(this.#api, action, `statuses/${commit}`, fields), find);
  }

  /** A status has no summary and no annotations, so the summary is one comment on the commit. */
  async #comment({ name, commit, summary }: Check): Promise<void> {
    const api = this.#api;
    const action = 'comment on a commit';
    const place: NotePlace = {
      list: () =>
        api.list("read a commit's comments", DiscussionSchema, (rest, project, paging) =>
          rest.CommitDiscussions.all(project, commit, paging),
        ),
      create: (body) =>
        api.call(action, v.unknown(), (rest, project) =>
          rest.CommitDiscussions.create(project, commit, body),
        ),
      edit: ({ thread, note }, body) =>
        api.call(action, v.unknown(), (rest, project) =>
          rest.CommitDiscussions.editNote(project, commit, thread.id, note.id, { body }),
        ),
    };
    const marker = `<!-- bugbot-check 1 ${encodeURIComponent(name)} -->`;
    const body = fitted(inertText(`${marker}\n${summary}`));
    await ensureMarkedNote(this.#accounts, place, { marker, body });
  }
}

/** It is cut between lines, so that what was inert stays so. */
function fitted(body: string): string {
  const { maxBodyLength } = GITLAB_FACTS;
  if (body.length <= maxBodyLength) return body;
  return body.slice(0, body.lastIndexOf('\n', maxBodyLength - CUT_NOTICE.length)) + CUT_NOTICE;
}
