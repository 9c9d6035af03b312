/** The tracked files of the base commit. Detection reads nothing else, so no patch can steer it. */
export interface ProjectFiles {
  files: readonly string[];
  /** Null where the file is absent or is no text. */
  read: (file: string) => Promise<string | null>;
}
