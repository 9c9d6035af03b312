import * as v from 'valibot';
import { anthropic } from '../anthropic/anthropic.js';
import { regionalPrice } from '../anthropic/regional-price.js';
import { MessagesBodySchema } from '../anthropic/request-schema.js';
import type { ModelProvider } from '../model-provider.js';
import { GOOGLE_IDENTITY } from './google-identity.js';
import { PROJECT_VARIABLES, vertexProject, vertexRegion, vertexUrl } from './location.js';

/** No `/`, `%` or `:` passes in a model's id, so it cannot lead to another resource or method. */
const CALL = /^([a-z0-9][\w.-]{0,99}(?:@[\w-]{1,30})?):(?:streamRawPredict|rawPredict)$/;
const COUNT_TOKENS = 'count-tokens:rawPredict';

/** The path names the model. Only a request to count tokens names it in the body. */
const VertexRequestSchema = v.pipe(
  v.strictObject({
    ...MessagesBodySchema.entries,
    model: v.optional(v.string()),
    anthropic_version: v.optional(v.string()),
    anthropic_beta: v.optional(v.array(v.string())),
  }),
  v.transform((body) => ({ body, maxOutputTokens: body.max_tokens })),
);

/** Claude on Google's Vertex AI: the Messages API under a project and a region. */
export const vertex: ModelProvider = {
  ...anthropic,
  name: 'vertex',
  chosenBy: ['CLAUDE_CODE_USE_VERTEX'],
  credentials: [
    { name: 'vertexAccessToken', type: 'api-key', variables: ['CLOUDSDK_AUTH_ACCESS_TOKEN'] },
  ],
  keyless: GOOGLE_IDENTITY,
  credentialAdvice:
    'Name a credential file in GOOGLE_APPLICATION_CREDENTIALS, as google-github-actions/auth does, or run `gcloud auth application-default login`. The account needs the role Vertex AI User.',
  urlVariable: 'ANTHROPIC_VERTEX_BASE_URL',
  settings: ['CLOUD_ML_REGION', ...PROJECT_VARIABLES],
  defaultUrl: vertexUrl,
  prices: {},
  priceOf(model, listed, env) {
    const price = listed(model.replace(/@default$/, ''));
    return price && vertexRegion(env) !== 'global' ? regionalPrice(price) : price;
  },
  agentVariables: ({ url, credential }, env) => ({
    CLAUDE_CODE_USE_VERTEX: '1',
    ANTHROPIC_VERTEX_PROJECT_ID: vertexProject(env),
    CLOUD_ML_REGION: vertexRegion(env),
    ...(url && { ANTHROPIC_VERTEX_BASE_URL: url }),
    ...(credential && {
      CLAUDE_CODE_SKIP_VERTEX_AUTH: '1',
      ANTHROPIC_AUTH_TOKEN: credential.value,
    }),
  }),

  basePath: '/v1',
  // The token may well reach other projects, regions and services.
  route(target, env) {
    const models = `/projects/${vertexProject(env)}/locations/${vertexRegion(env)}/publishers/anthropic/models/`;
    if (!target.startsWith(models)) return null;
    const call = target.slice(models.length);
    if (call === COUNT_TOKENS) return { isBilled: false };
    const model = CALL.exec(call)?.[1];
    return model ? { isBilled: true, model } : null;
  },
  requestSchema: VertexRequestSchema,
  async signer(credential, context) {
    // A wrong project or region is told before any token is asked for.
    vertexProject(context.env);
    vertexRegion(context.env);
    if (!credential) return (await import('./google-signer.js')).googleSigner(context);
    return ({ headers }) => ({ ...headers, authorization: `Bearer ${credential.value}` });
  },
};
