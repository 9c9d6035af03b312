import { describeUsage } from '@bugbot/core/internal';
import type { Terminal } from '../job/job.js';
import type { DoctorReport } from './doctor.js';

const MARKS = {
  ok: ['green', '✔'],
  warning: ['yellow', '!'],
  failed: ['red', '✖'],
  skipped: ['dim', '-'],
} as const;

const REPLAY_HINT =
  'Next: bugbot replay --known-fix shows whether bugbot can prove your own past fixes. It needs no key.';

export function doctorText({ checks, usage }: DoctorReport, { paint }: Terminal): string {
  if (checks.length === 0) return '';
  const width = Math.max(...checks.map(({ name }) => name.length)) + 2;
  const lines = checks.map(({ name, state, detail, cure }) => {
    const [colour, mark] = MARKS[state];
    const text = cure ? `${detail}\n→ ${cure}` : detail;
    const indented = text.replaceAll('\n', `\n  ${' '.repeat(width)}`);
    return paint(colour, `${mark} ${name.padEnd(width)}`) + indented;
  });
  const counts = Object.keys(MARKS).flatMap((state) => {
    const { length } = checks.filter((check) => check.state === state);
    return length > 0 ? `${state}: ${length}` : [];
  });
  const testsRun = checks.some(
    ({ name, state }) => name === 'tests' && ['ok', 'warning'].includes(state),
  );
  const total = `${counts.join(', ')}. Model usage: ${describeUsage(usage)}`;
  return [...lines, '', total, ...(testsRun ? [REPLAY_HINT] : [])].join('\n');
}
