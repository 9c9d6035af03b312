import { logEnd, type LogChunks } from '../log-end.js';

const TIME_STAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;

/** The clean-up steps after the last error are left out. */
export function jobLogEnd(chunks: LogChunks): Promise<string> {
  return logEnd(chunks, (stamped) => {
    const lines = stamped.map((line) => line.replace(TIME_STAMP, ''));
    const lastError = lines.findLastIndex((line) => line.startsWith('##[error]'));
    return lines.slice(0, lastError + 1 || undefined);
  });
}
