import { BugbotError, oneLine, type Environment } from '@bugbot/core/internal';

export const PROJECT_VARIABLES = [
  'ANTHROPIC_VERTEX_PROJECT_ID',
  'GOOGLE_CLOUD_PROJECT',
  'GCLOUD_PROJECT',
];

/** Claude Code's own default. */
const DEFAULT_REGION = 'us-east5';

/** The region becomes a part of a host's name, so nothing but a plain label passes. */
export function vertexRegion(env: Environment): string {
  const region = env.CLOUD_ML_REGION?.trim() ?? '';
  if (/^[a-z0-9-]{0,40}$/.test(region)) return region || DEFAULT_REGION;
  throw new BugbotError(
    'setup',
    `CLOUD_ML_REGION is "${oneLine(region, 60)}", which is no region of Vertex AI. Give one such as global, eu or us-east5.`,
  );
}

export function vertexProject(env: Environment): string {
  const variable = PROJECT_VARIABLES.find((name) => env[name]?.trim());
  if (!variable) {
    throw new BugbotError(
      'setup',
      'Vertex AI needs a Google Cloud project. Set ANTHROPIC_VERTEX_PROJECT_ID to its id.',
    );
  }
  const project = env[variable]?.trim() ?? '';
  // An old project's id starts with its domain, as in example.com:shop.
  if (/^[a-z0-9][a-z0-9.:-]{0,99}$/.test(project)) return project;
  throw new BugbotError(
    'setup',
    `${variable} is "${oneLine(project, 60)}", which is no project's id. Give the id or number, not the name.`,
  );
}

export function vertexUrl(env: Environment): string {
  const region = vertexRegion(env);
  if (region === 'global') return 'https://aiplatform.googleapis.com/v1';
  return ['us', 'eu'].includes(region)
    ? `https://aiplatform.${region}.rep.googleapis.com/v1`
    : `https://${region}-aiplatform.googleapis.com/v1`;
}
