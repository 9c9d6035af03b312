import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  require_event_streams
} from "./chunk-JV26EGZV.mjs";
import {
  jsonOrUndefined,
  object,
  safeParse,
  string
} from "./chunk-BE2NIHE6.mjs";
import "./chunk-QH6HPN5H.mjs";
import {
  __toESM
} from "./chunk-DJN5XJEQ.mjs";

// packages/sandbox/src/providers/bedrock/event-stream.ts
var import_event_streams = __toESM(require_event_streams(), 1);
var LENGTH_BYTES = 4;
var MIN_FRAME_BYTES = 16;
var MAX_FRAME_BYTES = 2 ** 25;
var ChunkSchema = object({ bytes: string() });
var codec = new import_event_streams.EventStreamCodec(
  (bytes) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text)
);
var awsEventStream = (contentType, onEvent) => {
  if (!contentType.includes("application/vnd.amazon.eventstream")) return null;
  let held = [];
  let heldBytes = 0;
  let neededBytes = LENGTH_BYTES;
  function read(frame) {
    const { headers, body } = codec.decode(frame);
    if (headers[":event-type"]?.value !== "chunk") return;
    const chunk = safeParse(ChunkSchema, jsonOrUndefined(Buffer.from(body).toString()));
    if (chunk.success) onEvent(Buffer.from(chunk.output.bytes, "base64").toString());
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
    end: () => void 0
  };
};
function bytesNeededFor(start) {
  if (start.length < LENGTH_BYTES) return LENGTH_BYTES;
  const length = start.readUInt32BE();
  if (length >= MIN_FRAME_BYTES && length <= MAX_FRAME_BYTES) return length;
  throw new Error(`A frame of Bedrock's stream cannot have ${length} bytes.`);
}
export {
  awsEventStream
};
