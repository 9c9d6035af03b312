import { Hono } from 'hono';
import * as v from 'valibot';
import { SCHEDULABLE_JOBS, SERVED_JOBS, type Dispatch } from '../dispatch.js';
import { startRoutes } from './start-routes.js';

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
          takes: Object.fromEntries(
            SERVED_JOBS.flatMap((job) =>
              job.takes && jobs.includes(job.name) ? [[job.name, job.takes]] : [],
            ),
          ),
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
    .route('/runs', startRoutes(dispatch))
    .post('/runs/:id/cancel', async (c) => {
      const id = c.req.param('id');
      if (v.is(runId, id) && (await dispatch.cancel(id))) return c.json({ result: 'cancelled' });
      return c.json({ error: 'That run has ended, or there is none.' }, 404);
    });
}
