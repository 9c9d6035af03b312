import { memoize } from '@bugbot/core/internal';
import type { File, Mask } from './language-rules.js';
import { newMasks } from './new-suspects.js';
import type { ReadPatch } from './read-patch.js';
import type { Version } from './read-version.js';
import { sentryMasks, sentrySettings } from './sentry-settings.js';
import { lostReports, reportingIn } from './sentry-reports.js';
import { wrapperMasks, wrappersAmong } from './wrapper-masks.js';

/** What the patch does to quiet errors. Masks that it only moves are not its own. */
export function findMasks({ before, after, touched, suspectsAt }: ReadPatch): Mask[] {
  const suspectsIn = memoize((file: File) => file.nodes.flatMap((node) => suspectsAt(file, node)));
  const wrappersIn = memoize((file: File) => new Set(wrappersAmong(file, suspectsIn(file))));
  const inCode = newMasks({ before, after }, ({ file, helpers }) => {
    if (!file) return [];
    const isWrapper = (callee: string) =>
      touched.has(callee) &&
      helpers(callee, file.rules.catchWords).some((it) => wrappersIn(it.file).has(it.fn));
    return [...suspectsIn(file), ...wrapperMasks(file, isWrapper)];
  });
  const hiddenFromSentry = [
    ...sentryMasks(before.flatMap(settingsOf), after.flatMap(settingsOf)),
    ...lostReports(before.map(reportingOf), after.map(reportingOf)),
  ];
  return [
    ...inCode,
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
