// For bugbot's other packages. It can change in any release.
export * from './index.js';
export type { Checkout } from './checkout/checkout.js';
export type { CommittedText } from './git/content/committed-files.js';
export type { FileDiff } from './git/content/file-diffs.js';
export type { Hunk } from './git/content/parse-diff.js';
export type { Remote } from './git/remote/remote.js';
export type { ListedCommit } from './git/objects/list-history.js';
export type { Commit } from './git/objects/read-commits.js';
export { HeadMoved } from './git/remote/head-moved.js';
export type { History } from './history/history.js';
