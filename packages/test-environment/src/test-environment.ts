import type { Patch } from '@bugbot/core';
import type { Box, CommandResult } from '@bugbot/sandbox';
import type { TestRunner } from './runners/test-runner.js';

/** The base commit with its dependencies, prepared once for a run. */
export interface TestEnvironment {
  /** Those that start. */
  readonly runners: readonly TestRunner[];
  /** Why the project's tests, or some of them, cannot run, with the option that cures it. */
  readonly problem: string | null;
  /** To be typed at the top of the repository after a change, before the tests. */
  readonly buildCommand: string | null;
  /** A checkout of the base commit with `patch`, in which no earlier command has left a trace. */
  open(patch: Patch, options?: { readOnly?: boolean }): Promise<TestCheckout>;
  close(): Promise<void>;
}

/** A checkout in a box, with dependencies, submodules, LFS files and the base commit's build. */
export interface TestCheckout {
  readonly box: Box;
  /** Null where there is nothing to build. */
  build(): Promise<CommandResult | null>;
  /** All that differs from the base commit, but for what the environment itself put there. */
  capture(): Promise<Patch>;
  close(): Promise<void>;
}
