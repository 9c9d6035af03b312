/** The user's own commands, each run by `sh` at the top of the repository. Absent means detected. */
export interface TestCommands {
  setupCommand?: string | undefined;
  buildCommand?: string | undefined;
  /** Runs the whole suite. */
  testCommand?: string | undefined;
  /** Runs some tests: `{files}` stands for their paths, `{names}` for their bare file names. */
  testFileCommand?: string | undefined;
  /** A glob of the JUnit XML that those two commands write. */
  testReport?: string | undefined;
}
