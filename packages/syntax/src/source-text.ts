/** One text file before and after a patch. Null where it is absent. */
export interface SourceChange {
  path: string;
  before: string | null;
  after: string | null;
}

export function normalizedSource(text: string | null): string {
  return (text ?? '').replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}
