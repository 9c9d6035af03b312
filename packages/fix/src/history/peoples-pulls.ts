import { linkedIssueUrls, linkedShortIds, memoize, type Issue } from '@bugbot/core/internal';
import type { OpenPullRequest } from '@bugbot/git-publisher/internal';
import { idInUrl } from './issue-table.js';

/** The open pull requests that are not bugbot's, and the issues that they say they fix. */
export class PeoplesPulls {
  readonly #pulls: OpenPullRequest[];
  readonly #linksOf = memoize(({ title, body }: OpenPullRequest) => {
    // Sentry reads the two as one text, in this order.
    const text = `${body} ${title}`;
    return { shortIds: new Set(linkedShortIds(text)), urls: linkedIssueUrls(text) };
  });

  constructor(pulls: OpenPullRequest[]) {
    this.#pulls = pulls.toSorted((a, b) => a.number - b.number);
  }

  /** The first one by someone who may write. Only the authors of those that name it are asked for. */
  async fixing(issue: Issue): Promise<OpenPullRequest | null> {
    for (const pull of this.#pulls) {
      const { shortIds, urls } = this.#linksOf(pull);
      const isNamed = shortIds.has(issue.shortId) || urls.some((url) => leadsTo(url, issue));
      if (isNamed && (await pull.isByWriter())) return pull;
    }
    return null;
  }
}

/** The host's own issues have URLs of the same shape. */
function leadsTo(url: string, issue: Issue): boolean {
  const site = siteOf(url);
  return idInUrl(url) === issue.id && site !== null && site === siteOf(issue.url ?? '');
}

/** On sentry.io, an issue has a URL with and without its organization's subdomain. */
function siteOf(url: string): string | null {
  return URL.canParse(url) ? new URL(url).host.replace(/^.+\.(?=sentry\.io$)/, '') : null;
}
