import { RunningTotal, type ModelProvider, type Tokens } from '@bugbot/sandbox/internal';
import * as v from 'valibot';
import type { TurnMeter } from '../cli/turn-meter.js';

const InitSchema = v.object({ subtype: v.literal('init'), model: v.string() });

const StreamEventSchema = v.object({
  type: v.literal('stream_event'),
  event: v.variant('type', [
    v.looseObject({ type: v.picklist(['message_start', 'message_delta']) }),
    v.object({
      type: v.literal('content_block_start'),
      content_block: v.object({ name: v.string() }),
    }),
  ]),
});

/** Charges each answer from the API's own events, which `--include-partial-messages` passes on. */
export function claudeMeter(meter: TurnMeter, provider: ModelProvider) {
  let model: string | undefined;
  let answer = new RunningTotal();
  let callsTool = false;

  function chargeAnswer(): void {
    meter.charge(model, answer.tokens);
    answer = new RunningTotal();
  }

  return {
    read(json: unknown): void {
      // The CLI keeps a suffix such as [1m] to itself.
      if (v.is(InitSchema, json)) model = json.model.replace(/\[\w+\]$/, '');
      const { success, output } = v.safeParse(StreamEventSchema, json);
      if (!success) return;
      const { event } = output;
      if (event.type === 'content_block_start') {
        callsTool = event.content_block.name !== 'StructuredOutput';
        return;
      }
      const usage = provider.readUsage(event);
      if (!usage) return;
      if (event.type === 'message_start') chargeAnswer();
      answer.raiseTo(usage.tokens);
      if (event.type === 'message_delta') {
        chargeAnswer();
        if (callsTool) meter.stopIfSpent();
      }
    },
    /** Charges an answer that broke off, and what only the CLI's total has, such as a compaction. */
    end(total: Tokens | null): void {
      chargeAnswer();
      if (total) meter.chargeUpTo(model, total);
    },
  };
}
