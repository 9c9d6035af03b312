import { BugbotError, jsonOrUndefined, messageOf } from '@bugbot/core/internal';
import { count } from './loose-json.js';

/** Whatever walks an event later may recurse, so depth is bounded where the event enters. */
const MAX_DEPTH = 200;
const UNEXPECTED_TOKEN = 'Unexpected token';

/** Errors name the line but never quote the text, which is not yet redacted. */
export function parseJson(json: string, name: string): unknown {
  const tooDeep = offsetBeyondMaxDepth(json);
  if (tooDeep !== null) {
    throw new BugbotError(
      'setup',
      `${name}:${lineAt(json, tooDeep)}: the JSON is nested more than ${MAX_DEPTH} deep. Remove that value from the event.`,
    );
  }
  try {
    return JSON.parse(json);
  } catch (error) {
    const line = lineOfSyntaxError(json, messageOf(error));
    throw new BugbotError(
      'setup',
      `${name}:${line}: this is not valid JSON. The file must hold one whole event: correct that line, or save it again from the event's JSON link in Sentry.`,
    );
  }
}

/** Undefined where `json` is not JSON, or is nested too deep. */
export function tryParseJson(json: string): unknown {
  return offsetBeyondMaxDepth(json) === null ? jsonOrUndefined(json) : undefined;
}

function offsetBeyondMaxDepth(json: string): number | null {
  let depth = 0;
  let inString = false;
  for (let offset = 0; offset < json.length; offset++) {
    const character = json[offset];
    if (character === '"') inString = !inString;
    else if (inString) offset += character === '\\' ? 1 : 0;
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > MAX_DEPTH) return offset;
  }
  return null;
}

/** V8 gives a position for every syntax error but an early end and an unexpected token. */
function lineOfSyntaxError(json: string, message: string): number {
  const end = json.trimEnd().length;
  if (message.startsWith(UNEXPECTED_TOKEN)) return lineOfUnexpectedToken(json);
  return lineAt(json, Math.min(count(/ at position (\d+)/.exec(message)?.[1]) ?? end, end));
}

/** Bisects by line. Parsers that locate errors build a tree, which takes gigabytes for a large file. */
function lineOfUnexpectedToken(json: string): number {
  let [start, end] = [0, json.length];
  for (;;) {
    const middle = json.indexOf('\n', Math.floor((start + end) / 2));
    const cut = middle !== -1 && middle < end ? middle : json.lastIndexOf('\n', end - 1);
    if (cut < start || start >= end) return lineAt(json, start);
    if (hasUnexpectedToken(json.slice(0, cut + 1))) end = cut;
    else start = cut + 1;
  }
}

function hasUnexpectedToken(json: string): boolean {
  try {
    JSON.parse(json);
    return false;
  } catch (error) {
    return messageOf(error).startsWith(UNEXPECTED_TOKEN);
  }
}

function lineAt(json: string, offset: number): number {
  let line = 1;
  for (let index = 0; index < offset; index++) if (json[index] === '\n') line++;
  return line;
}
