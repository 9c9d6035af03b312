import { createParser } from 'eventsource-parser';
import type { StreamFormat } from './model-provider.js';

const MAX_EVENT_CHARACTERS = 2 ** 25;

export const serverSentEvents: StreamFormat = (contentType, onEvent) => {
  if (!contentType.includes('text/event-stream')) return null;
  const decoder = new TextDecoder();
  const parser = createParser({
    maxBufferSize: MAX_EVENT_CHARACTERS,
    onEvent: ({ data }) => onEvent(data),
  });
  return {
    feed: (chunk) => parser.feed(decoder.decode(chunk, { stream: true })),
    // The last event may lack its blank line.
    end: () => parser.feed('\n\n'),
  };
};
