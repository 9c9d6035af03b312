// For bugbot's other packages. It can change in any release.
export * from './index.js';
export { placeKey } from './identity/finding-id.js';
export { pathGlob } from './policy/path-glob.js';
export type { Policy } from './policy/policy.js';
export { readYamlFile } from './policy/read-yaml-file.js';
export type { AskingLimits } from './read/ask-each.js';
export { isUnread, PieceOutcomes, unreadFiles } from './read/coverage.js';
export { readGroups, type CheckedReply } from './read/read-groups.js';
export type { ReadingContext, ReadingSettings } from './read/reading-context.js';
export { withSecondOpinions } from './read/second-opinion.js';
export { annotationOf } from './report/annotation.js';
export { reachesFailOn, severityCounts, sortFindings } from './report/verdict.js';
export { addedLines } from './source/added-lines.js';
export { showHidden, sourceLines } from './source/source-lines.js';
