// For bugbot's other packages. It can change in any release.
export * from './index.js';
export { MAX_EVENT_BYTES } from './event/read-event-file.js';
export { parseIssueUrl } from './issues/parse-issue-url.js';
