import type { Files } from '@bugbot/testkit';

/** A project with a crash and its fix. */
export interface BenchProject {
  files: Files;
  /** Writes the lockfile into `dir`. Gives the folders that its tools add to PATH. */
  prepare?: (dir: string) => Promise<string[]>;
  event: Record<string, unknown>;
  /** The corrected source and its regression test. */
  fix: Files;
  testFile: string;
  /** Matches the command lines that install, build, test or check it, and no others. */
  commands: RegExp;
}

/** The features that each project has beside the one that crashes, each with a test. */
export const FEES = Array.from({ length: 10 }, (_, index) => index + 1);

export function forEachFee(files: (fee: number) => Files): Files {
  return Object.fromEntries(FEES.flatMap((fee) => Object.entries(files(fee))));
}

export function workflow(...commands: string[]): Files {
  const steps = commands.map((command) => `      - run: ${command}\n`).join('');
  return {
    '.github/workflows/ci.yml': `on: [push, pull_request]
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
${steps}`,
  };
}

export function crashEvent(platform: string, exception: object, frame: object) {
  const stacktrace = { frames: [{ ...frame, in_app: true }] };
  return { platform, exception: { values: [{ ...exception, stacktrace }] } };
}
