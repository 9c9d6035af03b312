// What each sender's payload asks for. A payload that asks for nothing gives no trigger.
import { ShortIdSchema } from '@bugbot/core/internal';
import type { HostKind } from '@bugbot/git-publisher/internal';
import * as v from 'valibot';
import { SERVED_JOBS, type ServedJob, type ServedRepository, type Trigger } from '../dispatch.js';

const DELETED = /^0+$/;

const id = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.regex(/^\d{1,20}$/));

const SentryAlertSchema = v.object({
  data: v.object({
    event: v.object({ issue_id: id, project: id, url: v.nullish(v.string(), '') }),
  }),
});
const SentryIssueSchema = v.object({
  action: v.picklist(['created', 'unresolved']),
  data: v.object({
    issue: v.object({
      id,
      shortId: v.fallback(v.optional(ShortIdSchema), undefined),
      project: v.object({ slug: v.string() }),
      // Among the other categories is feedback, which end users type.
      issueCategory: v.nullish(v.literal('error')),
    }),
  }),
});

const AzurePushSchema = v.object({
  eventType: v.literal('git.push'),
  resource: v.object({
    refUpdates: v.array(v.object({ name: v.string(), newObjectId: v.optional(v.string(), '') })),
    repository: v.object({ remoteUrl: v.string(), defaultBranch: v.optional(v.string()) }),
  }),
});

type Repositories = readonly ServedRepository[];

/** The resource's header is not signed, so the body alone decides. */
export async function sentryTriggers(payload: unknown, all: Repositories): Promise<Trigger[]> {
  const crash = crashIn(payload);
  if (!crash) return [];
  const owners = all.map(async (repository): Promise<Trigger[]> => {
    const jobs = startedBy('crash', [repository]);
    if (jobs.length === 0 || !(await repository.ownsSentryProject(crash.project))) return [];
    const { issue, shortId } = crash;
    return jobs.map((job) => ({ ...job, source: 'sentry', issue, shortId }));
  });
  return (await Promise.all(owners)).flat();
}

export function hostTriggers(
  { hostName, webhook }: HostKind,
  payload: unknown,
  all: Repositories,
): Trigger[] {
  const source = webhook.name;
  const onHost = all.filter(({ hosted }) => hosted?.hostName === hostName);
  const candidates = onServerOf(webhook.repositoryUrlIn(payload), onHost);
  return webhook.eventsIn(payload).flatMap((event) => {
    const path = event.path.toLowerCase();
    const own = candidates.filter(({ hosted }) => hosted?.path.toLowerCase() === path);
    if (event.type === 'push') return pushTriggers(own, [event.ref], event.defaultRef, source);
    return startedBy(event.type, own).map((job) => ({ ...job, source, pullRequest: event.pull }));
  });
}

/** A server that no repository is on may be one of theirs, which bugbot reaches by another name. */
function onServerOf(url: string | undefined, all: Repositories): Repositories {
  const server = url && URL.canParse(url) ? new URL(url).host : null;
  const there = all.filter(({ hosted }) => hosted?.server === server);
  return there.length > 0 ? there : all;
}

export function azureTriggers(payload: unknown, all: Repositories): Trigger[] {
  const { success, output } = v.safeParse(AzurePushSchema, payload);
  if (!success) return [];
  const { refUpdates, repository } = output.resource;
  const own = all.filter(({ cloneUrl }) => addressOf(cloneUrl) === addressOf(repository.remoteUrl));
  const pushed = refUpdates.flatMap(({ name, newObjectId }) =>
    DELETED.test(newObjectId) ? [] : name,
  );
  return pushTriggers(own, pushed, repository.defaultBranch, 'azure');
}

function crashIn(payload: unknown): { issue: string; shortId?: string; project: string } | null {
  const created = v.safeParse(SentryIssueSchema, payload);
  if (created.success) {
    const { issue } = created.output.data;
    return { issue: issue.id, shortId: issue.shortId, project: issue.project.slug };
  }
  const alert = v.safeParse(SentryAlertSchema, payload);
  if (!alert.success) return null;
  const { issue_id: issue, project, url } = alert.output.data.event;
  // An alert has its project's slug only in the event's URL. The number would cost a request.
  return { issue, project: /\/projects\/[^/]+\/([^/]+)\/events\//.exec(url)?.[1] ?? project };
}

function pushTriggers(
  repositories: Repositories,
  refs: string[],
  defaultRef: string | undefined,
  source: Trigger['source'],
): Trigger[] {
  const pushedTo = repositories.filter(({ branch }) =>
    refs.some((ref) => ref === (branch ? `refs/heads/${branch}` : defaultRef)),
  );
  return startedBy('push', pushedTo).map((job) => ({ ...job, source }));
}

/** The jobs of these repositories that a webhook of this kind starts. */
function startedBy(webhook: ServedJob['startedBy'], repositories: Repositories) {
  return repositories.flatMap(({ name: repository, jobs }) =>
    SERVED_JOBS.filter((job) => job.startedBy === webhook && jobs.includes(job.name)).map(
      ({ name }) => ({ repository, job: name }),
    ),
  );
}

/** Azure's clone URLs come with a user's name in them, or without. */
function addressOf(url: string): string {
  const bare = url.replace(/\/\/[^/@]*@/, '//').replace(/(\.git)?\/?$/, '');
  return bare.replaceAll(' ', '%20').toLowerCase();
}
