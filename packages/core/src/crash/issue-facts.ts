/** How the values of one tag are spread over an issue's events. */
export interface TagCounts {
  key: string;
  /** How many events have the tag. */
  total: number;
  /** The commonest first. Rare ones may be missing. */
  values: { value: string; count: number }[];
}

export interface IssueComment {
  text: string;
  /** ISO 8601. */
  date: string | null;
}

/** The release that an issue was first seen in, and the one before it. */
export interface FirstRelease {
  version: string;
  commit: string | null;
  previous: { version: string; commit: string | null } | null;
}
