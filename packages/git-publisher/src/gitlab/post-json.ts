import * as v from 'valibot';
import type { GitLabApi } from './gitlab-api.js';

/**
 * A POST to `path` below the project, for what Gitbeaker's own methods get wrong: they cut a
 * position's path at an `&`, and know no status `skipped`.
 */
export function postJson(
  api: GitLabApi,
  action: string,
  path: string,
  body: Record<string, unknown>,
): Promise<unknown> {
  return api.call(action, v.unknown(), (rest, project) =>
    rest.requester.post(`projects/${encodeURIComponent(project)}/${path}`, { body }),
  );
}
