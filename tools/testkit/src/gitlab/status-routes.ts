import * as v from 'valibot';
import { commitOf } from '../host/read-git.js';
import type { Answer } from '../stand-in.js';
import type { GitLabState } from './gitlab-state.js';
import { refuseNote } from './note-routes.js';
import { runQuickActions } from './quick-actions.js';
import {
  basicUser,
  BOOLEAN,
  errorAnswer,
  INTEGER,
  NOT_ALLOWED,
  notFound,
  paged,
  PAGING,
  present,
  PROJECT,
  route,
  TEXT,
  type GitLabCall,
  type GitLabRoute,
} from './route.js';
import { ROLES, type StoredCommitComment, type StoredJob, type StoredPipeline } from './stored.js';

const COMMIT = `${PROJECT}/repository/commits/{sha}`;
const STATUS = v.object({
  state: v.picklist(['pending', 'running', 'success', 'failed', 'canceled', 'skipped']),
  ...{ ref: TEXT, name: TEXT, context: TEXT, description: TEXT, target_url: TEXT },
  pipeline_id: v.optional(INTEGER),
});
const FILTERS = {
  ref: TEXT,
  name: TEXT,
  all: v.optional(BOOLEAN),
  pipeline_id: v.optional(INTEGER),
};

/** Statuses and comments on a commit. */
export function statusRoutes(gitlab: GitLabState): GitLabRoute[] {
  const onCommit =
    <Given>(answer: (commit: string, call: GitLabCall<Given>) => Answer) =>
    (call: GitLabCall<Given>) => {
      const commit = commitOf(gitlab.remote, call.params.sha ?? '');
      return commit ? answer(commit, call) : notFound('Commit');
    };
  const noteJson = ({ id, text, author, date }: StoredCommitComment) => ({
    ...{ id, body: text, author: basicUser(gitlab, author), created_at: date.toISOString() },
    ...{ type: 'DiscussionNote', noteable_type: 'Commit', system: false, resolvable: false },
  });
  const discussionJson = (comment: StoredCommitComment) => ({
    ...{ id: `c${comment.id}`, individual_note: false, notes: [noteJson(comment)] },
  });
  return [
    route(
      `POST ${PROJECT}/statuses/{sha}`,
      { needs: 'developer', takes: STATUS.entries },
      onCommit((commit, call) => setStatus(gitlab, commit, call)),
    ),
    route(
      `GET ${COMMIT}/statuses`,
      { needs: 'reporter', takes: { ...PAGING, ...FILTERS } },
      onCommit((commit, call) => {
        const { name, all } = call.given;
        const statuses = matchingPipelines(gitlab, commit, call.given).flatMap((pipeline) =>
          pipeline.jobs
            .filter((job) => (all === true || !job.isRetried) && (name ?? job.name) === job.name)
            .map((job) => statusJson(gitlab, pipeline, job)),
        );
        return paged(
          call,
          statuses.sort((a, b) => a.id - b.id),
        );
      }),
    ),
    route(
      `GET ${COMMIT}/discussions`,
      { needs: 'reporter', takes: PAGING },
      onCommit((commit, call) =>
        paged(
          call,
          gitlab.commitComments.filter((one) => one.commit === commit),
          discussionJson,
        ),
      ),
    ),
    route(
      `POST ${COMMIT}/discussions`,
      { needs: 'reporter', takes: { body: v.string() } },
      onCommit((commit, { given, username: author }) => {
        const refused = refuseNote(given.body);
        if (refused) return refused;
        const [id, text] = [gitlab.commitComments.length + 1, runQuickActions(gitlab, given.body)];
        const comment = { id, commit, author, text, date: new Date() };
        gitlab.commitComments.push(comment);
        return present(discussionJson(comment), 201);
      }),
    ),
    route(
      `PUT ${COMMIT}/discussions/{discussion_id}/notes/{note_id}`,
      { needs: 'reporter', takes: { body: v.string() } },
      onCommit((commit, { given, params, username }) => {
        const comment = gitlab.commitComments.find(
          (one) => one.commit === commit && String(one.id) === params.note_id,
        );
        if (!comment) return notFound('Note');
        const mayEdit =
          comment.author === username || gitlab.accessLevel(username) >= ROLES.maintainer;
        const refused = mayEdit ? refuseNote(given.body) : NOT_ALLOWED;
        if (refused) return refused;
        comment.text = runQuickActions(gitlab, given.body);
        return present(noteJson(comment));
      }),
    ),
  ];
}

function matchingPipelines(
  gitlab: GitLabState,
  commit: string,
  { ref, pipeline_id: id }: { ref?: string; pipeline_id?: number },
): StoredPipeline[] {
  return gitlab.pipelines
    .filter((one) => one.commit === commit && one.source !== 'parent_pipeline')
    .filter((one) => (ref ?? one.ref) === one.ref && (id ?? one.id) === one.id);
}

/** The status becomes a job of the commit's newest pipeline, and decides that one's result too. */
function setStatus(
  gitlab: GitLabState,
  commit: string,
  { given, username: author }: GitLabCall<v.InferOutput<typeof STATUS>>,
): Answer {
  const { state: status, description, target_url: targetUrl } = given;
  const name = given.name ?? given.context ?? 'default';
  for (const [field, text = ''] of Object.entries({ name, description, target_url: targetUrl })) {
    if (Array.from(text).length <= 255) continue;
    return errorAnswer(400, { [field]: ['is too long (maximum is 255 characters)'] });
  }
  // Some sources of pipelines that have no say in a ref's status, and take none.
  const newest = matchingPipelines(gitlab, commit, given).findLast(
    ({ source }) => !['webide', 'security_orchestration_policy'].includes(source),
  );
  if (given.pipeline_id && !newest)
    return errorAnswer(404, '404 Pipeline for pipeline_id, sha and ref Not Found');
  const containing = ['--format=%(refname:lstrip=2)', '--contains', commit, 'refs/heads'];
  const ref = given.ref ?? newest?.ref ?? gitlab.remote.lines('for-each-ref', ...containing)[0];
  if (!ref) return notFound('References for commit');
  // A pipeline of a protected branch may be changed only by those who may push or merge to it.
  if (gitlab.closedBranches(author).includes(ref)) return NOT_ALLOWED;

  const pipeline = newest ?? gitlab.addPipeline(commit, { ref, source: 'external' });
  const namesakes = pipeline.jobs.filter((job) => job.name === name);
  const open = namesakes.find(
    (job) =>
      job.kind === 'status' && job.author === author && /^(pending|running)$/.test(job.status),
  );
  if (open && (status === 'pending' || status === open.status)) {
    const event = status === 'pending' ? 'enqueue' : 'run';
    return errorAnswer(400, `Cannot transition status via :${event} from :${open.status}`);
  }
  for (const job of namesakes) job.isRetried = job !== open;
  const job = open ?? gitlab.addJob(pipeline, { kind: 'status', stage: 'external', name, author });
  Object.assign(job, { status }, description && { description }, targetUrl && { targetUrl });
  return present(statusJson(gitlab, pipeline, job), 201);
}

function statusJson(gitlab: GitLabState, pipeline: StoredPipeline, job: StoredJob) {
  return {
    ...{ id: job.id, sha: pipeline.commit, ref: pipeline.ref, pipeline_id: pipeline.id },
    ...{ name: job.name, status: job.status, allow_failure: job.allowFailure },
    ...{ description: job.description ?? null, target_url: job.targetUrl ?? null },
    author: basicUser(gitlab, job.author),
  };
}
