import { crc32 } from 'node:zlib';

const STRING_TYPE = 7;

/** One frame of `application/vnd.amazon.eventstream`, written without AWS's library. */
export function eventFrame(headers: Record<string, string>, payload: object): Buffer {
  const head = Buffer.concat(
    Object.entries(headers).flatMap(([name, value]) => [
      Buffer.from([name.length, ...Buffer.from(name), STRING_TYPE]),
      uint32(value.length).subarray(2),
      Buffer.from(value),
    ]),
  );
  const body = Buffer.from(JSON.stringify(payload));
  const prelude = withChecksum(uint32(head.length + body.length + 16), uint32(head.length));
  return withChecksum(prelude, head, body);
}

/** The frame in which Bedrock sends one event of the Messages API. `p` is its padding. */
export function chunkFrame(json: string): Buffer {
  return eventFrame(
    { ':event-type': 'chunk', ':content-type': 'application/json', ':message-type': 'event' },
    { bytes: Buffer.from(json).toString('base64'), p: 'abcdefgh' },
  );
}

function withChecksum(...parts: Buffer[]): Buffer {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([bytes, uint32(crc32(bytes))]);
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
