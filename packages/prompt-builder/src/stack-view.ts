import { oneLine, type Frame } from '@bugbot/core/internal';
import { numberNow, type AsItRan } from './as-it-ran-view.js';
import { sourceExcerpt, type Excerpt } from './source-excerpt.js';

/** How much of one stack is shown. */
export interface StackDetail {
  frames: number;
  /** How many frames, from the crash outwards, come with source and variables. */
  excerpts: number;
  /** Lines around the innermost excerpt's own line. Callers get a third of that. */
  radius: number;
  valueLength: number;
}

type StackRow = { folded: string } | (Excerpt & { place: string; variables: string | null });

/** The rows of a stack, innermost first, with each run of library frames folded into one. */
export function stackView(
  frames: Frame[],
  files: Map<string, string[]>,
  detail: StackDetail,
  asItRan?: AsItRan,
): StackRow[] {
  const anyMapped = frames.some(({ path }) => path !== null);
  const anyInApp = frames.some(({ inApp }) => inApp);
  const isOwn = (frame: Frame) => (anyMapped ? frame.path !== null : !anyInApp || frame.inApp);
  const rows: StackRow[] = [];
  const seen = new Set<string>();
  let hidden: Frame[] = [];
  let excerpts = 0;

  for (const [depth, frame] of frames.toReversed().entries()) {
    const place = placeOf(frame);
    const isShown = depth === 0 || (isOwn(frame) && !seen.has(place));
    if (!isShown || seen.size >= detail.frames) {
      hidden.push(frame);
      continue;
    }
    rows.push(...fold(hidden));
    hidden = [];
    seen.add(place);
    if (excerpts >= detail.excerpts) {
      rows.push({ place, source: [], ran: null, variables: null });
      continue;
    }
    const radius = excerpts === 0 ? detail.radius : Math.floor(detail.radius / 3);
    const lines = files.get(frame.path ?? '');
    const excerpt = sourceExcerpt(frame, lines, radius, numberNow(asItRan, frame));
    rows.push({ place, ...excerpt, variables: jsonLine(frame.variables, detail.valueLength) });
    if (isOwn(frame)) excerpts += 1;
  }
  return [...rows, ...fold(hidden)];
}

/** A value as one line of JSON, or null where there is nothing in it. */
export function jsonLine(value: unknown, max: number): string | null {
  const json = JSON.stringify(value ?? null);
  return ['null', '{}', '[]', '""'].includes(json) ? null : oneLine(json, max);
}

export function placeOf(frame: Frame): string {
  const file = frame.path ?? frame.filename ?? frame.absPath ?? frame.module ?? 'unknown file';
  const where = oneLine(file, 200) + (frame.line === null ? '' : `:${frame.line}`);
  const name = oneLine(frame.function ?? '<anonymous>', 120);
  return `${name} (${where}${frame.path === null ? ', not matched to a file here' : ''})`;
}

function fold(frames: Frame[]): StackRow[] {
  if (frames.length === 0) return [];
  const kind = frames.some(({ path, inApp }) => path !== null || inApp) ? 'more' : 'library';
  return [{ folded: `${frames.length} ${kind} frame${frames.length > 1 ? 's' : ''}` }];
}
