import { inWords } from '@bugbot/bugbot/internal';
import { Hono } from 'hono';
import * as v from 'valibot';
import { SCHEDULABLE_JOBS, type Dispatch } from '../dispatch.js';

const runId = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const given = v.pipe(
  v.optional(v.string(), ''),
  v.transform((text) => text || undefined),
);

const HistorySchema = v.object({
  repository: v.optional(v.pipe(given, v.optional(v.pipe(v.string(), v.excludes('\0'))))),
  before: v.optional(v.pipe(given, v.optional(runId))),
  limit: v.pipe(v.optional(v.string(), '50'), v.regex(/^([1-9]\d?|100)$/), v.transform(Number)),
});

const RunNowSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ repository: v.string(), job: v.picklist(SCHEDULABLE_JOBS) }),
);

export function apiRoutes(dispatch: Dispatch) {
  return new Hono()
    .get('/status', async (c) => c.json(await dispatch.status(c.req.query('repository'))))
    .get('/statistics', async (c) => c.json(await dispatch.statistics()))
    .get('/repositories', (c) =>
      c.json(
        dispatch.repositories.map(({ name, jobs }) => ({
          name,
          jobs,
          runNow: jobs.filter((job) => SCHEDULABLE_JOBS.includes(job)),
        })),
      ),
    )
    .get('/runs', async (c) => {
      const query = v.safeParse(HistorySchema, c.req.query());
      if (query.success) return c.json(await dispatch.history(query.output));
      return c.json({ error: "limit must be from 1 to 100, and before a run's id." }, 400);
    })
    .get('/runs/:id', async (c) => {
      const id = c.req.param('id');
      const found = v.is(runId, id) && (await dispatch.run(id));
      return found ? c.json(found) : c.json({ error: 'There is no such run.' }, 404);
    })
    .post('/runs', async (c) => {
      const { success, output } = v.safeParse(RunNowSchema, await c.req.text());
      if (!success) {
        const error = `Send JSON with repository, and job: ${inWords(SCHEDULABLE_JOBS, 'or')}.`;
        return c.json({ error }, 400);
      }
      const served = dispatch.repositories.find(({ name }) => name === output.repository);
      if (!served?.jobs.includes(output.job)) {
        return c.json({ error: 'The config has no such job for that repository.' }, 404);
      }
      return c.json({ result: await dispatch.trigger({ ...output, source: 'dashboard' }) }, 202);
    })
    .post('/runs/:id/cancel', async (c) => {
      const id = c.req.param('id');
      if (v.is(runId, id) && (await dispatch.cancel(id))) return c.json({ result: 'cancelled' });
      return c.json({ error: 'That run has ended, or there is none.' }, 404);
    });
}
