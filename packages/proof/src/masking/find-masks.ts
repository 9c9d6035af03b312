import { parse, plainText, resolver, type SourceChange } from '@bugbot/syntax';
import { callbackMasks } from './callback-masks.js';
import { catchMasks, narrowAnswers } from './catch-masks.js';
import { errorFirstMasks, heededCallbacks } from './error-first-masks.js';
import { fallibleCalls, goMasks } from './go-masks.js';
import { newSuspects } from './new-suspects.js';
import { sentryMasks } from './sentry-masks.js';
import { lostReports, reportingIn } from './sentry-reports.js';
import { sentrySettings } from './sentry-settings.js';
import type { Suspect } from './suspect.js';
import type { File } from './swallows.js';
import { wrapperMasks, wrappersAmong } from './wrapper-masks.js';

export interface Mask {
  path: string;
  /** In the patched file; for a call that was removed, in the old one. */
  line: number;
  message: string;
}

/**
 * What the patch does to quiet errors. Masks that it only moves are not its own. `imported` are
 * files that it leaves alone, and whose wrappers it could use.
 */
export function findMasks(
  changes: SourceChange[],
  imported: { path: string; text: string }[] = [],
): Mask[] {
  const before = changes.map(({ path, before }) => read(path, before));
  const after = changes.map(({ path, after }) => read(path, after));
  const fallible = new Set(before.flatMap(({ file }) => (file ? heededIn(file) : [])));
  const narrow = new Set(before.flatMap(({ file }) => (file ? narrowAnswers(file) : [])));
  const direct = (version: Version) => ({
    ...version,
    suspects: version.file ? suspectsIn(version.file, fallible, narrow) : [],
  });
  const [old, current] = [before.map(direct), after.map(direct)];
  const wrappersIn = ({ file, suspects }: ReturnType<typeof direct>) =>
    file ? wrappersAmong(file, suspects) : [];
  const borrowed = imported
    .filter(({ text }) => /\b(catch|except|suppress)\b/.test(text))
    .flatMap(({ path, text }) => wrappersIn(direct(read(path, text))))
    .filter((name) => !after.some(({ file }) => file?.resolve(name)));
  const wrappers = new Set([...current.flatMap(wrappersIn), ...borrowed]);
  const survey = ({ file, locate, suspects }: ReturnType<typeof direct>) => ({
    locate,
    nodes: file?.nodes ?? [],
    suspects: [...suspects, ...(file ? wrapperMasks(file, wrappers) : [])],
  });
  const surveys = current.map(survey);
  const added = newSuspects(old.map(survey), surveys);
  const hiddenFromSentry = [
    ...sentryMasks(before.flatMap(settingsOf), after.flatMap(settingsOf)),
    ...lostReports(before.map(reportingOf), after.map(reportingOf)),
  ];
  return [
    ...surveys.flatMap(({ suspects, locate }) =>
      suspects
        .filter((suspect) => added.has(suspect))
        .map(({ node, message }) => ({ ...locate(node.offset), message })),
    ),
    ...hiddenFromSentry.map(([{ locate, offset }, message]) => ({ ...locate(offset), message })),
  ];
}

type Version = ReturnType<typeof read>;

function read(path: string, content: string | null) {
  const source = parse(path, content);
  const file = source && { ...source, resolve: resolver(source) };
  const text = source?.text ?? plainText(content);
  const breaks = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  const locate = (offset: number) => ({ path, line: countBelow(breaks, offset) + 1 });
  return { path, text, file, locate };
}

/** The calls whose error the code looks at. */
function heededIn(file: File): string[] {
  return file.language === 'go' ? fallibleCalls(file) : heededCallbacks(file);
}

function suspectsIn(file: File, fallible: Set<string>, narrow: Set<string>): Suspect[] {
  if (file.language === 'go') return goMasks(file, fallible);
  return [...catchMasks(file, narrow), ...callbackMasks(file), ...errorFirstMasks(file, fallible)];
}

function settingsOf({ path, text, file, locate }: Version) {
  return sentrySettings(path, text, file).map((setting) => ({ ...setting, locate }));
}

function reportingOf({ file, locate }: Version) {
  const { reports, handlers } = reportingIn(file);
  return { handlers, reports: reports.map((report) => ({ ...report, locate })) };
}

function countBelow(sorted: number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? limit) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
