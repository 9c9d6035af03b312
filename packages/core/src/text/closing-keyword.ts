const VERB = String.raw`fix(?:e[sd]|ing)?|(?:clos|resolv)(?:e[sd]?|ing)|implement(?:s|ed|ing)?`;
/** GitLab reads on past any URL, and past an outside tracker's key, to the issues after it. */
const ISSUE = String.raw`(?:[\w-]{0,40}issues? +)?(?:[\w./-]{0,255}#\d|g[hl]-\d|[\w-]{0,40}https?:|[\w-]{0,40}\[(?:issue|work_item):)`;

/**
 * A word that makes GitHub or GitLab close the issue after it, with the space between them. It is
 * global, for `replace`.
 */
export const CLOSING_KEYWORD = new RegExp(
  String.raw`(?<![a-z])(?:${VERB})\b[\s:]*(?=${ISSUE})`,
  'gi',
);
