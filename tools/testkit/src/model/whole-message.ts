import * as v from 'valibot';

const object = v.record(v.string(), v.unknown());

/** The scripted model's stream has one block, with one delta. */
const EventsSchema = v.tuple([
  v.object({ message: v.looseObject({ usage: object }) }),
  v.object({ content_block: object }),
  v.object({
    delta: v.object({ text: v.optional(v.string()), partial_json: v.optional(v.string()) }),
  }),
  v.unknown(),
  v.object({ delta: object, usage: object }),
]);

/** What the Messages API answers without a stream, from the JSON of a scripted stream's events. */
export function wholeMessage(events: string[]): object {
  const [{ message }, { content_block: block }, { delta }, , end] = v.parse(
    EventsSchema,
    events.map((event): unknown => JSON.parse(event)),
  );
  const input: unknown = delta.partial_json && JSON.parse(delta.partial_json);
  return {
    ...message,
    ...end.delta,
    content: [{ ...block, text: delta.text, input }],
    usage: { ...message.usage, ...end.usage },
  };
}
