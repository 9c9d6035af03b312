import { callOf, type SourceChange } from '@bugbot/syntax';
import { catchMasks, narrowAnswers } from './catch-masks.js';
import type { Imported } from './imported-files.js';
import type { File } from './language-rules.js';
import { newSuspects } from './new-suspects.js';
import { once } from './once.js';
import { versionReader, type Version } from './read-version.js';
import { sentryMasks } from './sentry-masks.js';
import { lostReports, reportingIn } from './sentry-reports.js';
import { sentrySettings } from './sentry-settings.js';
import type { Suspect } from './suspect.js';
import { touchedCallees, wrapperMasks, wrappersAmong } from './wrapper-masks.js';

export interface Mask {
  path: string;
  /** In the patched file; for a call that was removed, in the old one. */
  line: number;
  message: string;
}

/**
 * What the patch does to quiet errors. Masks that it only moves are not its own. `imported` has,
 * for each changed file, the files whose functions it can use.
 */
export function findMasks(
  changes: SourceChange[],
  imported = new Map<string, Imported[]>(),
): Mask[] {
  const read = versionReader();
  const changed = changes.map(({ path, after }) => ({ path, text: after ?? '', route: [] }));
  // The patch's own files count even where no import to them was understood.
  const usableIn = once((path: string) => {
    const reached = imported.get(path) ?? [];
    const known = new Set([path, ...reached.map((other) => other.path)]);
    return [...reached, ...changed.filter((other) => !known.has(other.path))];
  });
  const before = changes.map(({ path, before }) => read(path, before, usableIn(path)));
  const after = changes.map(({ path, after }) => read(path, after, usableIn(path)));
  const oldFiles = before.flatMap(({ file }) => file ?? []);
  const heeded = new Set(oldFiles.flatMap((file) => file.rules.heeded?.(file) ?? []));
  const narrow = new Set(oldFiles.flatMap(narrowAnswers));
  const suspectsIn = once((file: File): Suspect[] => [
    ...catchMasks(file, narrow),
    ...file.nodes.flatMap(
      (node) => file.rules.judge({ file, node, call: callOf(node), heeded }) ?? [],
    ),
  ]);
  const wrappersIn = once((file: File) => new Set(wrappersAmong(file, suspectsIn(file))));
  const touched = touchedCallees(
    oldFiles,
    after.flatMap(({ file }) => file ?? []),
  );
  const survey = ({ file, locate, helpers }: Version) => {
    const isWrapper = (callee: string) =>
      touched.has(callee) &&
      helpers(callee, file?.rules.catchWords).some((it) => wrappersIn(it.file).has(it.fn));
    const suspects = file ? [...suspectsIn(file), ...wrapperMasks(file, isWrapper)] : [];
    return { locate, nodes: file?.nodes ?? [], suspects };
  };
  const surveys = after.map(survey);
  const added = newSuspects(before.map(survey), surveys);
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

function settingsOf({ path, text, file, locate }: Version) {
  return sentrySettings(path, text, file).map((setting) => ({ ...setting, locate }));
}

function reportingOf({ file, locate }: Version) {
  const { reports, handlers } = reportingIn(file);
  return { handlers, reports: reports.map((report) => ({ ...report, locate })) };
}
