import { messageOf } from '@bugbot/core/internal';
import * as v from 'valibot';
import type { CheckOutput, FailedCheck } from '../pull-follow-up.js';
import { cutAtWord } from '../cut-at-word.js';
import { PAGE_SIZE, type GitHubApi } from './github-api.js';
import { nullOn } from '../host-refusal.js';
import { jobLogEnd } from './job-log.js';

const MAX_ANNOTATIONS = 50;
const MAX_ANNOTATION_PAGES = 5;
const MAX_MESSAGE_LENGTH = 2000;

const AnnotationSchema = v.object({
  path: v.nullish(v.string(), ''),
  start_line: v.nullish(v.number(), null),
  annotation_level: v.nullish(v.string()),
  title: v.nullish(v.string()),
  message: v.nullish(v.string()),
});
const LogSchema = v.object({ location: v.optional(v.string()), text: v.unknown() });

/** What is hidden or has expired is empty. An outage of the API throws, so that no repair is tried blindly. */
export async function readCheckOutput(api: GitHubApi, check: FailedCheck): Promise<CheckOutput> {
  const { source, id, checkId = id, summary } = check;
  const isCheckRun = source === 'check' || source === 'job';
  const annotations = isCheckRun
    ? await readAnnotations(api, checkId).catch(nullOn(403, 404))
    : null;
  const log = source === 'job' ? await readLog(api, id).catch(nullOn(403, 404, 410)) : null;
  return { summary, annotations: annotations ?? [], log: log ?? '' };
}

async function readAnnotations(api: GitHubApi, id: number): Promise<CheckOutput['annotations']> {
  const purpose = { action: "read a check's annotations", permission: 'checks: read' };
  const all: v.InferOutput<typeof AnnotationSchema>[] = [];
  const pages = api.pages(purpose, AnnotationSchema, (rest, page) =>
    rest.checks.listAnnotations({ ...page, check_run_id: id }),
  );
  for await (const page of pages) {
    if (all.push(...page) >= MAX_ANNOTATION_PAGES * PAGE_SIZE) break;
  }
  const rank = ({ annotation_level: level }: (typeof all)[number]) => (level === 'failure' ? 0 : 1);
  return all
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MAX_ANNOTATIONS)
    .map(({ path, start_line: line, title, message }) => ({
      path,
      line,
      message: cutAtWord([title, message].filter(Boolean).join(': '), MAX_MESSAGE_LENGTH),
    }));
}

async function readLog(api: GitHubApi, id: number): Promise<string> {
  const purpose = { action: "read a job's log", permission: 'actions: read' };
  const { location, text } = await api.call(purpose, LogSchema, async (rest, repository) => {
    const { headers, data } = await rest.actions.downloadJobLogsForWorkflowRun({
      ...repository,
      job_id: id,
      // Octokit would hold the whole log in memory.
      request: { redirect: 'manual' },
    });
    return { data: { location: headers.location, text: data } };
  });
  if (!location) return typeof text === 'string' ? jobLogEnd([text]) : '';
  // The storage is another host, which a firewall may block for good.
  return api.download(purpose, location, jobLogEnd).catch((error: unknown) => {
    api.throwIfAborted();
    api.warn(messageOf(error));
    return '';
  });
}
