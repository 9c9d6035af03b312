import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import type { Agent, AgentRequest } from './agent.js';
import { excerpt } from './excerpt.js';
import { NoValidReply } from './no-valid-reply.js';

/**
 * Asks for a reply that fits `schema`, which must be an object with no optional key: use
 * `v.nullable`. A missing or invalid reply is a `provider` error, a refused key an `access` error.
 */
export async function askAgent<S extends v.GenericSchema>(
  agent: Agent,
  schema: S,
  request: Omit<AgentRequest, 'schema'>,
): Promise<{ reply: v.InferOutput<S>; conversation: string }> {
  const { reply, conversation } = await agent.ask({ ...request, schema: replySchema(schema) });
  const result = v.safeParse(schema, reply);
  if (result.success) return { reply: result.output, conversation };

  const problems = result.issues.map(
    (issue) => `${v.getDotPath(issue) ?? 'reply'}: ${issue.message}`,
  );
  throw new NoValidReply(`${agent.name} gave an invalid reply (${excerpt(problems.join('; '))})`);
}

function replySchema(schema: v.GenericSchema): Record<string, unknown> {
  const converted = toJsonSchema(schema, {
    typeMode: 'input',
    // What JSON Schema cannot say, such as a custom check, is still checked on the reply.
    errorMode: 'ignore',
    // OpenAI's strict mode refuses an object that allows other keys.
    overrideSchema: ({ jsonSchema }) =>
      jsonSchema.properties ? { ...jsonSchema, additionalProperties: false } : undefined,
  });
  return { ...converted, $schema: undefined };
}
