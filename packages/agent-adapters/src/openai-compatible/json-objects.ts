import { jsonOrUndefined } from '@bugbot/core/internal';

/** Each costs a pass over the rest of the text. */
const MAX_UNCLOSED_OBJECTS = 20;

/** The outermost JSON objects in a model's message, leaving out those in its thinking. */
export function jsonObjects(text: string): unknown[] {
  const marks = /<\/?think>|\{(?=\s*")/g;
  let objects: unknown[] = [];
  let unclosed = 0;
  for (let mark; (mark = marks.exec(text)) && unclosed < MAX_UNCLOSED_OBJECTS;) {
    if (mark[0] === '</think>') {
      // Some chat templates open the block themselves, in the prompt.
      objects = [];
    } else if (mark[0] === '<think>') {
      const close = text.indexOf('</think>', mark.index);
      if (close < 0) break;
      marks.lastIndex = close + 1;
    } else {
      const end = endOfObject(text, mark.index);
      const object = end === null ? undefined : jsonOrUndefined(text.slice(mark.index, end));
      if (object !== undefined) objects.push(object);
      if (end === null) unclosed++;
      else marks.lastIndex = end;
    }
  }
  return objects;
}

function endOfObject(text: string, start: number): number | null {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return null;
}
