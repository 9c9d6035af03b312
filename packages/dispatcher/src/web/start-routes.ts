import { inWords } from '@bugbot/bugbot/internal';
import { BugbotError, oneLine, ShortIdSchema } from '@bugbot/core/internal';
import { parseIssueUrl } from '@bugbot/sentry-client/internal';
import { Hono } from 'hono';
import * as v from 'valibot';
import {
  JOB_KINDS,
  MAX_RUN_ISSUES,
  servedJob,
  type Asked,
  type Dispatch,
  type ServedRepository,
} from '../dispatch.js';

const MAX_NAME_LENGTH = 2000;
const NO_JOB = 'The config has no such job for that repository.';
const USAGE = `Send JSON with repository, and job: ${inWords(JOB_KINDS, 'or')}. It may name issues, a list of at most ${MAX_RUN_ISSUES} ids or URLs, or pullRequest, a number or a URL.`;

const NameSchema = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform(String),
  v.maxLength(MAX_NAME_LENGTH),
  v.trim(),
);

// Strict, since a mistyped `issues` would pay for the top issues.
const RunNowSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.strictObject({
    repository: v.string(),
    job: v.picklist(JOB_KINDS),
    issues: v.optional(v.pipe(v.array(NameSchema), v.nonEmpty(), v.maxLength(MAX_RUN_ISSUES))),
    pullRequest: v.optional(NameSchema),
  }),
);

/** Run now, Try now and Run again, below `/runs`. */
export function startRoutes(dispatch: Dispatch) {
  const serving = ({ repository, job }: { repository: string; job: string }) =>
    dispatch.repositories.find(({ name, jobs }) => name === repository && jobs.includes(job));
  return new Hono()
    .post('/', async (c) => {
      const { success, output } = v.safeParse(RunNowSchema, await c.req.text());
      if (!success) return c.json({ error: USAGE }, 400);
      const served = serving(output);
      if (!served) return c.json({ error: NO_JOB }, 404);
      let exactly: Asked | undefined;
      try {
        exactly = namedWork(output, served);
      } catch (error) {
        if (!(error instanceof BugbotError)) throw error;
        return c.json({ error: error.message }, 400);
      }
      const { repository, job } = output;
      const trigger = { repository, job, source: 'dashboard', ...(exactly && { exactly }) };
      return c.json({ result: await dispatch.trigger(trigger) }, 202);
    })
    .post('/:id/try-now', async (c) => {
      if (await dispatch.tryNow(c.req.param('id'))) return c.json({ result: 'folded' }, 202);
      return c.json({ error: 'That run is not waiting, so nothing was started.' }, 409);
    })
    .post('/:id/again', async (c) => {
      const found = await dispatch.run(c.req.param('id'));
      if (!found) return c.json({ error: 'There is no such run.' }, 404);
      if (!serving(found.run)) return c.json({ error: NO_JOB }, 404);
      const result = await dispatch.again(found.run.id);
      if (result === 'running') {
        return c.json({ error: 'That run is still going. Wait for its end, or cancel it.' }, 409);
      }
      if (result !== 'unknown') return c.json({ result }, 202);
      const error = 'What that run was for is not on record. Name it in Run now.';
      return c.json({ error }, 409);
    });
}

/** Undefined where nothing is named. Throws where the job cannot take what is. */
function namedWork(
  { job, issues, pullRequest }: v.InferOutput<typeof RunNowSchema>,
  served: ServedRepository,
): Asked | undefined {
  const { takes, isSchedulable } = servedJob(job);
  if (issues && takes !== 'issues') {
    throw new BugbotError('setup', `A ${job} takes no issues. Leave them out.`);
  }
  if (pullRequest !== undefined && takes !== 'pull-request') {
    throw new BugbotError('setup', `A ${job} takes no pull request. Leave it out.`);
  }
  if (!issues && pullRequest === undefined) {
    if (isSchedulable) return undefined;
    throw new BugbotError('setup', `A ${job} needs a pull request. Give its number or its URL.`);
  }
  return {
    whole: false,
    issues: [],
    named: [...new Set(issues?.map(issueName))],
    pullRequests: pullRequest === undefined ? [] : [served.pullNumberOf(pullRequest)],
  };
}

/** A URL stays whole, since it may name an event too. */
function issueName(given: string): string {
  if (parseIssueUrl(given)) return given;
  const id = given.replace(/^#/, '').toUpperCase();
  if (v.is(ShortIdSchema, id)) return id;
  throw new BugbotError(
    'setup',
    `"${oneLine(given, 100)}" does not name a Sentry issue. Give a short id such as SHOP-1A, a numeric id or the issue's URL.`,
  );
}
