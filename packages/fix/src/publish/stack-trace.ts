import { oneLine, type CrashEvent, type Frame } from '@bugbot/core/internal';

const MAX_EXCEPTIONS = 3;
const MAX_LINES = 12;

/** A short stack trace for people: the thrown exception and its crashing frame first. */
export function stackTrace(event: CrashEvent): string {
  const shown = event.exceptions.slice(-MAX_EXCEPTIONS).reverse();
  const lines = shown.flatMap(({ type, value, frames }, index) => [
    (index > 0 ? 'Caused by: ' : '') + oneLine([type, value].filter(Boolean).join(': '), 300),
    ...frameLines(frames.toReversed()),
  ]);
  return lines.join('\n') || oneLine(event.message ?? '', 300);
}

/** Library frames in a row share a line. The crashing frame has its own, whoever wrote it. */
function frameLines(frames: Frame[]): string[] {
  const knowsOwn = frames.some(isOwn);
  const rows: { first: Frame; count: number; folds: boolean }[] = [];
  for (const [index, frame] of frames.entries()) {
    const folds = index > 0 && knowsOwn && !isOwn(frame);
    const last = rows.at(-1);
    if (folds && last?.folds) last.count++;
    else rows.push({ first: frame, count: 1, folds });
  }
  const more = rows.slice(MAX_LINES).reduce((sum, { count }) => sum + count, 0);
  return [
    ...rows
      .slice(0, MAX_LINES)
      .map(({ first, count, folds }) =>
        folds ? `    … ${count} library frame${count > 1 ? 's' : ''}` : frameLine(first),
      ),
    ...(more > 0 ? [`    … ${more} more`] : []),
  ];
}

function isOwn({ path, inApp }: Frame): boolean {
  return path !== null || inApp === true;
}

function frameLine(frame: Frame): string {
  const place = [frame.path ?? frame.filename ?? frame.module, frame.line]
    .filter(Boolean)
    .join(':');
  return `    at ${oneLine(`${frame.function ?? '<anonymous>'} (${place})`, 200)}`;
}
