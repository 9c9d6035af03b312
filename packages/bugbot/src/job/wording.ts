/** Such as `fix, review or scan`. */
export function inWords(names: readonly string[], last: 'and' | 'or'): string {
  return names.join(', ').replace(/,(?=[^,]*$)/, ` ${last}`);
}

/** The names in a list that a person wrote with commas or spaces. */
export function splitNames(list: string): string[] {
  return list.split(/[\s,]+/).filter(Boolean);
}

/** `#12`, or `!12` for a merge request, beside which `#12` is an issue. */
export function pullReference({ number, url }: { number: number; url: string }): string {
  return `${/\/merge_requests\/\d+$/.test(url) ? '!' : '#'}${number}`;
}

/** An input of the Action that two jobs share. */
export const PULL_REQUEST_INPUT = {
  'pull-request':
    "The number of the pull request to review or follow up. Default: the event's; with none, follow-up takes all of bugbot's.",
};
