import { jsonOrUndefined } from '@bugbot/core/internal';
import { EventStreamCodec } from '@smithy/core/event-streams';
import * as v from 'valibot';
import type { StreamFormat } from '../model-provider.js';

/** A frame starts with its whole length. */
const LENGTH_BYTES = 4;
const MIN_FRAME_BYTES = 16;
/** Above the format's limits for a payload and its headers together. */
const MAX_FRAME_BYTES = 2 ** 25;

const ChunkSchema = v.object({ bytes: v.string() });

const codec = new EventStreamCodec(
  (bytes) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
);

/**
 * AWS's binary frames, of which each `chunk` holds one event in Base64. An exception is no event:
 * the agent reads it. `feed` throws at a damaged frame, since the next one's start is then unknown.
 */
export const awsEventStream: StreamFormat = (contentType, onEvent) => {
  if (!contentType.includes('application/vnd.amazon.eventstream')) return null;
  // They are joined only once a frame is whole, so a long frame in small pieces is copied once.
  let held: Buffer[] = [];
  let heldBytes = 0;
  let neededBytes = LENGTH_BYTES;

  function read(frame: Buffer): void {
    const { headers, body } = codec.decode(frame);
    if (headers[':event-type']?.value !== 'chunk') return;
    const chunk = v.safeParse(ChunkSchema, jsonOrUndefined(Buffer.from(body).toString()));
    if (chunk.success) onEvent(Buffer.from(chunk.output.bytes, 'base64').toString());
  }

  return {
    feed(chunk) {
      held.push(chunk);
      heldBytes += chunk.length;
      if (heldBytes < neededBytes) return;
      let rest = Buffer.concat(held);
      while (rest.length >= (neededBytes = bytesNeededFor(rest))) {
        read(rest.subarray(0, neededBytes));
        rest = rest.subarray(neededBytes);
      }
      held = [rest];
      heldBytes = rest.length;
    },
    // A frame that broke off cannot be checked.
    end: () => undefined,
  };
};

function bytesNeededFor(start: Buffer): number {
  if (start.length < LENGTH_BYTES) return LENGTH_BYTES;
  const length = start.readUInt32BE();
  if (length >= MIN_FRAME_BYTES && length <= MAX_FRAME_BYTES) return length;
  throw new Error(`A frame of Bedrock's stream cannot have ${length} bytes.`);
}
