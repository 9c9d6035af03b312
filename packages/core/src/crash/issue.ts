import * as v from 'valibot';

/** Short ids and project slugs go into paths, branch names and commits as they are. */
export const ShortIdSchema = v.pipe(v.string(), v.regex(/^[A-Z0-9_][A-Z0-9_-]{0,127}$/));
export const ProjectSchema = v.pipe(v.string(), v.regex(/^\w[\w-]{0,127}$/));

export const IssueSchema = v.object({
  /** Sentry's numeric id. Null for an event from a file. */
  id: v.nullable(v.string()),
  shortId: ShortIdSchema,
  project: ProjectSchema,
  /** Empty where Sentry has none. */
  title: v.string(),
  url: v.nullable(v.string()),
  /** Events and users in the period that was asked for. */
  events: v.nullable(v.number()),
  users: v.nullable(v.number()),
  /** ISO 8601. */
  firstSeen: v.nullable(v.string()),
  lastSeen: v.nullable(v.string()),
});

export type Issue = v.InferOutput<typeof IssueSchema>;

/** The person or team that an issue is assigned to. */
export interface Assignee {
  email: string | null;
  /** On other services, such as `{ provider: 'github', name: '@acme/payments' }`. */
  accounts: { provider: string; name: string }[];
}

/** Sentry's rule that frames under `stackRoot` lie under `sourceRoot` in the repository. */
export interface CodeMapping {
  stackRoot: string;
  sourceRoot: string;
  /** Such as `acme/shop`. */
  repository: string | null;
}
