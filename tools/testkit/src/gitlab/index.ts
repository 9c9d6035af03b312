export { GitLabStandIn } from './gitlab-stand-in.js';
export { pipelineStatus } from './stored.js';
