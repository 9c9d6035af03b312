import * as v from 'valibot';

/** A field that is safe with any value. */
const anyValue = v.optional(v.unknown());

const TextSchema = v.looseObject({ type: v.literal('text') });

const MediaSchema = v.looseObject({
  type: v.picklist(['image', 'document']),
  source: v.strictObject({
    type: v.picklist(['base64', 'text']),
    media_type: v.string(),
    data: v.string(),
  }),
});

function contentOf<S extends v.GenericSchema>(block: S) {
  return v.lazy((input) => (typeof input === 'string' ? v.string() : v.array(block)));
}

const ResultPartSchema = v.variant('type', [
  TextSchema,
  MediaSchema,
  v.looseObject({ type: v.literal('tool_reference') }),
]);

const BlockSchema = v.variant('type', [
  v.looseObject({ type: v.picklist(['text', 'tool_use', 'thinking', 'redacted_thinking']) }),
  v.looseObject({
    type: v.literal('tool_result'),
    content: v.optional(contentOf(ResultPartSchema)),
  }),
  MediaSchema,
]);

export const MessagesBodySchema = v.strictObject({
  model: v.string(),
  messages: v.array(
    v.strictObject({ role: v.string(), content: contentOf(BlockSchema), output_config: anyValue }),
  ),
  system: v.optional(contentOf(TextSchema)),
  // Every tool that runs at Anthropic has a type of its own.
  tools: v.optional(v.array(v.looseObject({ type: v.nullish(v.literal('custom')) }))),
  cache_control: anyValue,
  context_management: v.nullish(
    v.strictObject({
      // Compaction at the provider is billed outside a response's totals.
      edits: v.array(v.looseObject({ type: v.pipe(v.string(), v.startsWith('clear_')) })),
    }),
  ),
  max_tokens: v.optional(v.pipe(v.number(), v.minValue(0))),
  metadata: anyValue,
  output_config: anyValue,
  stop_sequences: anyValue,
  stream: anyValue,
  temperature: anyValue,
  thinking: anyValue,
  tool_choice: anyValue,
  top_k: anyValue,
  top_p: anyValue,
});

export const MessagesRequestSchema = v.pipe(
  MessagesBodySchema,
  v.transform((body) => ({ body, model: body.model, maxOutputTokens: body.max_tokens })),
);
