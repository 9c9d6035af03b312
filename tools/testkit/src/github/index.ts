export { GitHubStandIn } from './github-stand-in.js';
export { OidcStandIn } from './oidc-stand-in.js';
export type { StoredPull, StoredRemark } from '../host/stored-pull.js';
export type { StoredCheck } from './stored.js';
