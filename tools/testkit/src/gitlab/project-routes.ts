import type { GitLabState } from './gitlab-state.js';
import { present, paged, PAGING, PROJECT, route, type GitLabRoute } from './route.js';
import { ROLES } from './stored.js';

export function projectRoutes(gitlab: GitLabState): GitLabRoute[] {
  return [
    ...['version', 'metadata'].map((name) =>
      route(`GET /${name}`, { needs: 'none' }, () =>
        present({ version: '18.4.0', revision: 'stand-in', enterprise: false }),
      ),
    ),
    route(`GET ${PROJECT}`, { needs: 'guest' }, ({ username }) =>
      present(projectJson(gitlab, username)),
    ),
    route(`GET ${PROJECT}/push_rule`, { needs: 'maintainer' }, () => ({
      status: 200,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(gitlab.pushRule),
    })),
    route(`GET ${PROJECT}/protected_branches`, { needs: 'reporter', takes: PAGING }, (call) =>
      paged(call, gitlab.protectedBranches, ({ name, push }) => ({
        name,
        push_access_levels: [{ access_level: ROLES[push] }],
        merge_access_levels: [{ access_level: ROLES.maintainer }],
        allow_force_push: false,
      })),
    ),
  ];
}

function projectJson(gitlab: GitLabState, username: string) {
  const groups = gitlab.fullName.split('/');
  const name = groups.pop();
  const level = gitlab.accessLevel(username);
  const access = level > 0 ? { access_level: level, notification_level: 3 } : null;
  const isOfGroup = username.startsWith('group_');
  return {
    ...{ id: gitlab.projectId, name, path: name, path_with_namespace: gitlab.fullName },
    namespace: { id: gitlab.groupId, kind: 'group', full_path: groups.join('/') },
    default_branch: gitlab.remote.git('symbolic-ref', '--short', 'HEAD'),
    visibility: gitlab.isPrivate ? 'private' : 'public',
    ...{ web_url: gitlab.webUrl, http_url_to_repo: gitlab.cloneUrl },
    ...{ archived: false, empty_repo: false, merge_method: 'merge', squash_option: 'default_off' },
    ...{ merge_requests_enabled: true, merge_requests_access_level: 'enabled' },
    ...{ jobs_enabled: true, builds_access_level: 'enabled', ci_config_path: '' },
    only_allow_merge_if_pipeline_succeeds: false,
    permissions: {
      project_access: isOfGroup ? null : access,
      group_access: isOfGroup ? access : null,
    },
    ...gitlab.settings,
  };
}
