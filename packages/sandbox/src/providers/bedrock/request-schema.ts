import * as v from 'valibot';
import { MessagesBodySchema } from '../anthropic/request-schema.js';

/** The path names the model and asks for a stream, and the body holds what were headers. */
export const InvokeRequestSchema = v.pipe(
  v.strictObject({
    ...v.omit(MessagesBodySchema, ['model', 'stream']).entries,
    anthropic_version: v.string(),
    anthropic_beta: v.optional(v.array(v.string())),
  }),
  v.transform((body) => ({ body, maxOutputTokens: body.max_tokens })),
);
