import { bareReport, BugbotError } from '@bugbot/core/internal';
import { explainIssue, type ExplainReport } from '@bugbot/fix/internal';
import { localBase } from '../job/base.js';
import { workingCopyConfig } from '../job/config-files.js';
import { findHosting } from '../hosts/hosting.js';
import type { JobRequest } from '../job/job-request.js';
import { withJob, type JobContext } from '../job/job-context.js';
import { savedEventSource, type SavedEvent } from '../sentry/saved-events.js';
import { sentrySource } from '../sentry/sentry-source.js';

/** Give one of `issue` and `event`. */
export interface ExplainRequest extends JobRequest {
  issue?: string;
  /** Several must be of one crash. */
  event?: SavedEvent | SavedEvent[];
}

/** Shows a crash as bugbot understands it. It never rejects: a failure is the report's `error`. */
export function explain(request: ExplainRequest): Promise<ExplainReport> {
  const nothing = { title: null, platform: null, message: null, brief: null, exceptions: [] };
  return withJob(
    request,
    (job) => runExplain(job, request),
    (error) => ({ ...bareReport('explain', error), ...nothing }),
  );
}

async function runExplain(job: JobContext, { issue: named, event }: ExplainRequest) {
  const usage = new BugbotError('setup', 'Name one issue, or one event file with --event.');
  const events = [event ?? []].flat();
  if (Boolean(named) === events.length > 0) throw usage;
  const { repository, secrets, signal, onProgress } = job;
  const options = job.optionsWith(await workingCopyConfig(repository));
  const hosting = await findHosting(job);
  const source = named ? sentrySource(job, options, hosting, [named]) : await oneCrash(events);
  const { commit } = await localBase(repository, hosting.remote, options.baseBranch);
  for await (const issue of source.issues()) {
    return explainIssue(
      {
        repository,
        commit,
        remote: hosting.remote,
        source,
        secrets,
        signal,
        onProgress,
        ...options,
      },
      issue,
    );
  }
  throw usage;
}

async function oneCrash(events: SavedEvent[]) {
  const source = await savedEventSource(events);
  const issues = [];
  for await (const issue of source.issues()) issues.push(issue);
  if (issues.length === 1) return source;
  throw new BugbotError(
    'setup',
    `The event files are of ${issues.length} different crashes, and explain shows one. Give it the files of one crash at a time.`,
  );
}
