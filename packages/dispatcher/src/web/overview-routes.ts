import { inWords } from '@bugbot/bugbot/internal';
import { Hono, type Context } from 'hono';
import type { Dispatch } from '../dispatch.js';
import { PERIOD_DAYS } from '../overview.js';

const DEFAULT_DAYS = '30';
const NO_REPOSITORY = { error: 'The config has no such repository.' };

export function overviewRoutes(dispatch: Dispatch) {
  const isUnknown = (repository: string | null) =>
    repository !== null && !dispatch.repositories.some(({ name }) => name === repository);

  async function overview(c: Context, repository: string | null) {
    if (isUnknown(repository)) return c.json(NO_REPOSITORY, 404);
    const days = PERIOD_DAYS.find((one) => String(one) === (c.req.query('days') ?? DEFAULT_DAYS));
    if (days) return c.json(await dispatch.overview(repository, days));
    return c.json({ error: `days must be ${inWords(PERIOD_DAYS.map(String), 'or')}.` }, 400);
  }

  return (
    new Hono()
      .get('/attention', async (c) => {
        const given = c.req.query('repository') ?? '';
        const repository = given === '' ? null : given;
        if (isUnknown(repository)) return c.json(NO_REPOSITORY, 404);
        return c.json(await dispatch.attention(repository));
      })
      .get('/overview', (c) => overview(c, null))
      // A name can hold a slash, which a proxy may have decoded.
      .get('/repositories/:name{.+}', (c) => overview(c, c.req.param('name')))
  );
}
