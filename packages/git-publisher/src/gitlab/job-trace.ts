import { logEnd, type LogChunks } from '../log-end.js';

/** A time, the stream's number, `O` or `E`, and `+` where the line goes on from that stream's last. */
const STAMP = /^\d{4}-\d\d-\d\dT[\d:.]{8,18}Z ([\da-f]{2}[OE])([ +]|$)/;
const SECTION_MARK = /section_(?:start|end):\d{1,20}:[\w.-]{1,200}(?:\[[^\]\r]{0,200}\])?\r/g;
/** The runner's steps after a script has failed. */
const CLEAN_UP =
  /section_start:\d{1,20}:(?:after_script|archive_cache_on_failure|upload_artifacts_on_failure|cleanup_file_variables)\b/;
const VERDICT = 'ERROR: Job failed';

/** What the runner does after the script is left out, but for its last word on why the job failed. */
export function traceEnd(chunks: LogChunks): Promise<string> {
  return logEnd(chunks, (stamped) => {
    const lines = withoutStamps(stamped);
    const end = lines.findIndex((line) => CLEAN_UP.test(line));
    const verdict = end === -1 ? [] : lines.slice(end).filter((line) => line.includes(VERDICT));
    const kept = [...lines.slice(0, end === -1 ? undefined : end), ...verdict.slice(-1)];
    return kept.map((line) => line.replace(SECTION_MARK, ''));
  });
}

/** The runner breaks a line anywhere, and a secret in two parts would not be found and redacted. */
function withoutStamps(stamped: string[]): string[] {
  const lines: { text: string }[] = [];
  const lastOf = new Map<string, { text: string }>();
  for (const raw of stamped) {
    const [stamp = '', stream = '', joint] = STAMP.exec(raw) ?? [];
    const line = { text: raw.slice(stamp.length) };
    const begun = joint === '+' ? lastOf.get(stream) : undefined;
    if (begun) begun.text += line.text;
    else lines.push(line);
    lastOf.set(stream, begun ?? line);
  }
  return lines.map(({ text }) => text);
}
