import { BugbotError } from '@bugbot/core';

/** A model behind a Chat Completions or Responses API. */
export interface Endpoint {
  /** Up to and including `/v1`. A query is sent with each request. */
  url: string;
  /** `*` stands for the one model that the server has loaded. */
  model: string;
  key?: string;
}

/** A failure that the next question would meet too. */
export class EndpointDown extends BugbotError {}

/** Without the user name, password and query, which may be secret. */
export function shownUrl(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/+$/, '');
}
