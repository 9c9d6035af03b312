import { jsonOrUndefined } from '@bugbot/core/internal';
import type { Box, Tokens } from '@bugbot/sandbox/internal';
import * as v from 'valibot';
import { isCredentialRefused, type ApiFailure, type TurnContext } from '../cli/cli-driver.js';

const count = v.nullish(v.number(), 0);

const UsageSchema = v.pipe(
  v.object({
    input_tokens: v.number(),
    output_tokens: v.number(),
    cached_input_tokens: count,
    cache_write_input_tokens: count,
  }),
  v.transform((usage): Tokens => ({
    input: usage.input_tokens - usage.cached_input_tokens - usage.cache_write_input_tokens,
    output: usage.output_tokens,
    cacheRead: usage.cached_input_tokens,
    cacheWrite: usage.cache_write_input_tokens,
  })),
);

const ItemSchema = v.variant('type', [
  v.object({ type: v.literal('agent_message'), text: v.string() }),
  v.object({ type: v.literal('command_execution'), command: v.string() }),
  v.object({ type: v.literal('file_change'), changes: v.array(v.object({ path: v.string() })) }),
]);

const EventSchema = v.variant('type', [
  v.object({ type: v.literal('thread.started'), thread_id: v.string() }),
  v.object({ type: v.literal('item.started'), item: ItemSchema }),
  v.object({ type: v.literal('item.completed'), item: ItemSchema }),
  v.object({ type: v.literal('error'), message: v.string() }),
  v.object({ type: v.literal('turn.completed'), usage: UsageSchema }),
  v.object({ type: v.literal('turn.failed'), error: v.object({ message: v.string() }) }),
]);

const RecordSchema = v.object({
  payload: v.object({ info: v.object({ total_token_usage: UsageSchema }) }),
});

/** Reads the events of `codex exec --json` into the turn, and skips unknown ones. */
export function codexEventReader({ request, turn }: TurnContext): (event: unknown) => void {
  let lastMessage = '';
  return (json) => {
    const { success, output: event } = v.safeParse(EventSchema, json);
    if (!success) return;
    switch (event.type) {
      case 'thread.started':
        turn.conversation = event.thread_id;
        break;
      case 'item.started':
        if (event.item.type === 'command_execution')
          request.onActivity(`Shell: ${event.item.command}`);
        break;
      case 'item.completed':
        if (event.item.type === 'agent_message') lastMessage = event.item.text;
        if (event.item.type === 'file_change') {
          const files = event.item.changes.map(({ path }) =>
            path.replace(`${request.box.workdir}/`, ''),
          );
          request.onActivity(`Edit: ${files.join(', ')}`);
        }
        break;
      case 'error': {
        // Codex retries after these, which may help with anything but a refused key.
        const failure = failureOf(event.message);
        if (isCredentialRefused(failure.status)) turn.outcome = { type: 'failure', ...failure };
        else request.onActivity(event.message);
        break;
      }
      case 'turn.completed': {
        const reply = jsonOrUndefined(lastMessage);
        turn.tokens = event.usage;
        turn.outcome =
          reply === undefined ? { type: 'prose', text: lastMessage } : { type: 'reply', reply };
        break;
      }
      case 'turn.failed':
        turn.outcome = { type: 'failure', ...failureOf(event.error.message) };
    }
  };
}

/** Whether the event shows that the model will be asked again. */
export function isToolUse(json: unknown): boolean {
  const { success, output: event } = v.safeParse(EventSchema, json);
  return success && 'item' in event && event.item.type !== 'agent_message';
}

/** The conversation's usage from Codex's session file: its events tell it only when a turn completes. */
export async function recordedTotal(box: Box, conversation: string): Promise<Tokens | null> {
  const script = `grep -hs '"total_token_usage"' "$1"/.codex/sessions/*/*/*/*"$2"*.jsonl | tail -n 1`;
  const result = await box
    .run({
      program: '/bin/sh',
      args: ['-c', script, 'sh', box.home, conversation],
      timeoutMs: 5000,
    })
    // The box may be closed by now, and the turn's own error matters more.
    .catch(() => null);
  const record = v.safeParse(RecordSchema, jsonOrUndefined(result?.output ?? ''));
  return record.success ? record.output.payload.info.total_token_usage : null;
}

/** Codex gives the status only in words: "unexpected status 401 …" or "last status: 429 …". */
function failureOf(message: string): ApiFailure {
  const status = /\bstatus:? ([45]\d\d)\b/.exec(message)?.[1];
  return { status: status ? Number(status) : null, message };
}
