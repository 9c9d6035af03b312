import type { DoctorCheck } from '../check.js';

export const sentry: DoctorCheck = {
  name: 'sentry',
  needs: ['secrets', 'options'],
  async run(setUp) {
    const { sentryOrg, sentryUrl } = await setUp.usableOptions();
    const mayBeInBrokenConfig = !sentryOrg && !(await setUp.options().catch(() => null));
    if (mayBeInBrokenConfig && setUp.credentials().sentryToken) {
      return { state: 'skipped', detail: 'Needs config.' };
    }
    await setUp.sentryScopes();
    return { state: 'ok', detail: `${new URL(sentryUrl).host} accepts the token.` };
  },
};

const SCOPES = [
  { scope: 'event:read', permission: 'Issue & Event: Read', use: 'read issues and events' },
  { scope: 'project:read', permission: 'Project: Read', use: 'find the project' },
  { scope: 'org:read', permission: 'Organization: Read', use: 'read code mappings' },
  {
    scope: 'event:write',
    permission: 'Issue & Event: Write',
    use: 'link an issue to its pull request',
    isOptional: true,
  },
];

export const sentryScopes = SCOPES.map(({ scope, permission, use, isOptional }): DoctorCheck => ({
  name: `sentry ${scope}`,
  needs: ['sentry'],
  async run(setUp) {
    const held = await setUp.sentryScopes();
    if (held?.includes(scope)) return { state: 'ok', detail: `bugbot can ${use}.` };
    const cure = `Use the token of an internal integration (Settings, Custom Integrations) that has "${permission}".`;
    if (!held) {
      return { state: 'warning', detail: "This server does not list a token's scopes.", cure };
    }
    const detail = `The token lacks ${scope}, so bugbot cannot ${use}.`;
    return isOptional
      ? { state: 'warning', detail, cure }
      : { state: 'failed', kind: 'access', detail, cure };
  },
}));
