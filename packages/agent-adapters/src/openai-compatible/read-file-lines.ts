import { jsonOrUndefined, truncate, type ReadFile } from '@bugbot/core/internal';
import * as v from 'valibot';

const MAX_LINES = 400;
const MAX_LINE_LENGTH = 2000;
const MAX_RESULT_BYTES = 48_000;

export const READ_FILE_LINES = {
  name: 'read_file_lines',
  description: `Reads up to ${MAX_LINES} numbered lines of a text file in the repository.`,
  parameters: {
    type: 'object',
    properties: {
      path: { type: 'string', description: "From the repository's root, such as src/app.js." },
      start_line: { type: 'integer', description: 'The first line, counted from 1.' },
      end_line: { type: 'integer', description: 'The last line.' },
    },
    required: ['path', 'start_line', 'end_line'],
    additionalProperties: false,
  },
};

// Small models often quote their numbers.
const line = v.pipe(
  v.union([v.number(), v.string()]),
  v.transform(Number),
  v.integer(),
  v.minValue(1),
);
const ArgumentsSchema = v.object({
  path: v.string(),
  start_line: v.nullish(line, 1),
  end_line: v.nullish(line, Number.MAX_SAFE_INTEGER),
});

/** The result of one tool call: at most `room` bytes of lines, or a refusal that the model can act on. */
export async function readFileLines(
  call: { name: string; arguments: string },
  readText: ReadFile,
  room: number,
): Promise<string> {
  if (call.name !== READ_FILE_LINES.name) return 'Refused: the only tool is read_file_lines.';
  const given = v.safeParse(ArgumentsSchema, jsonOrUndefined(call.arguments));
  if (!given.success || given.output.end_line < given.output.start_line) {
    return 'Refused: give a JSON object with path, start_line and end_line, where 1 <= start_line <= end_line.';
  }
  const { path, start_line: start, end_line: end } = given.output;
  if (path.startsWith('/') || path.split('/').includes('..')) {
    return "Refused: give a path from the repository's root, without a leading / or any '..'.";
  }
  const text = await readText(path.replace(/^\.\//, ''));
  if (text === null) {
    return 'Refused: the commit has no such file, or it is a link, binary or over 10 MB.';
  }
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  if (start > lines.length) return `Refused: the file has ${lines.length} lines.`;

  const shown: string[] = [];
  let left = Math.min(room, MAX_RESULT_BYTES);
  for (const content of lines.slice(start - 1, Math.min(end, start - 1 + MAX_LINES))) {
    const numbered = `${start + shown.length}: ${truncate(content, MAX_LINE_LENGTH)}`;
    left -= Buffer.byteLength(numbered) + 1;
    if (left < 0) break;
    shown.push(numbered);
  }
  if (shown.length === 0) return 'Refused: the context is full. Give your final reply.';
  const cut = left < 0 ? ' (no more fit)' : '';
  const heading = `Lines ${start}-${start + shown.length - 1} of ${lines.length}${cut}:`;
  return [heading, ...shown].join('\n');
}
