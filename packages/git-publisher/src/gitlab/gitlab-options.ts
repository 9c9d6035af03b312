import type { OnProgress } from '@bugbot/core';

/** No URL here holds credentials or ends in a slash. */
export interface GitLabLocation {
  /** With its subgroups, such as `acme/web/shop`. */
  path: string;
  /** With its path prefix, if it has one. */
  serverUrl: string;
  /** Such as `https://gitlab.com/api/v4`. */
  apiUrl: string;
  cloneUrl: string;
}

export interface GitLabOptions {
  location: GitLabLocation;
  token: string;
  signal?: AbortSignal;
  onProgress?: OnProgress;
}
