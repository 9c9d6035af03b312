/** One text file before and after a patch. Null where it is absent. */
export interface SourceChange {
  path: string;
  before: string | null;
  after: string | null;
}
