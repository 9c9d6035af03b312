import { chunkFrame, eventFrame } from '@bugbot/testkit';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { awsEventStream } from './event-stream.js';

const RUNS = { seed: 19, numRuns: 200 };

function decode(chunks: Buffer[], events: string[] = []): string[] {
  const decoder = awsEventStream('application/vnd.amazon.eventstream', (json) => events.push(json));
  for (const chunk of chunks) decoder?.feed(chunk);
  decoder?.end();
  return events;
}

const texts = fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1, maxLength: 6 });

it('reads every event, wherever the stream is cut into chunks', () => {
  const property = fc.property(texts, fc.array(fc.nat(40), { size: 'large' }), (events, sizes) => {
    const bytes = Buffer.concat(events.map(chunkFrame));
    let at = 0;
    const chunks = sizes.map((size) => bytes.subarray(at, (at += size)));
    expect(decode([...chunks, bytes.subarray(at)])).toEqual(events);
  });
  fc.assert(property, RUNS);
});

it('gives only the whole frames of a stream that broke off', () => {
  const property = fc.property(texts, fc.nat(), (events, cut) => {
    const last = chunkFrame('last');
    const chunks = [...events.map(chunkFrame), last.subarray(0, cut % last.length)];
    expect(decode(chunks)).toEqual(events);
  });
  fc.assert(property, RUNS);
});

it('throws at a changed byte after the length, and keeps the events before it', () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 255 }), (place, bits) => {
    const frame = chunkFrame('second');
    const at = 4 + (place % (frame.length - 4));
    frame.writeUInt8(frame.readUInt8(at) ^ bits, at);
    const events: string[] = [];
    expect(() => decode([Buffer.concat([chunkFrame('first'), frame])], events)).toThrow(/checksum/);
    expect(events).toEqual(['first']);
  });
  fc.assert(property, RUNS);
});

it.each(['00000000', '0000000f', '02000001', 'ffffffff'])(
  'refuses the length %s at once',
  (length) => {
    expect(() => decode([Buffer.from(length, 'hex')])).toThrow(/cannot have \d+ bytes/);
  },
);

it('skips exceptions and frames that hold no event', () => {
  const frames = [
    eventFrame(
      { ':message-type': 'exception', ':exception-type': 'throttlingException' },
      { message: 'Too many requests' },
    ),
    eventFrame({ ':message-type': 'event', ':event-type': 'other' }, { bytes: 'e30=' }),
    eventFrame({ ':message-type': 'event', ':event-type': 'chunk' }, { bytes: 7 }),
  ];
  expect(decode([...frames, chunkFrame('{"a":1}')])).toEqual(['{"a":1}']);
});
