import type { Environment, OnProgress } from '@bugbot/core';
import type { Box, Sandbox } from '@bugbot/sandbox';
import type { Repository } from '@bugbot/workspace';
import type { Recipe, TestCommands } from './recipes/recipe.js';

export interface EnvironmentOptions {
  repository: Repository;
  sandbox: Sandbox;
  base: string;
  scratch: string;
  env: Environment;
  /** The options. No other recipe replaces what they set. */
  commands: TestCommands;
  /** Names of the variables that set-up alone gets. */
  setupEnv: string[];
  /** Takes no dependencies or build output from the user's checkout, which may be newer than `base`. */
  installsAfresh?: boolean;
  /** For each command. */
  timeoutMs: number;
  /** A suite that takes longer is not waited for, nor run for each attempt. One minute unless given. */
  slowAfterMs?: number;
  /**
   * Each crash's own file, which picks the projects to prepare and the tests to try. An empty path,
   * like an empty list, stands for the repository as a whole.
   */
  focus: string[];
  /** Whether a test's failure is one of the crashes, and so no fault of the environment. */
  isCrash?: (failure: string) => boolean;
  /** Proposals that worked in earlier runs. They are trusted no more than a new one. */
  remembered?: Recipe[];
  /** Asked when nothing else works. */
  propose?: ProposeRecipe;
  signal: AbortSignal;
  onProgress: OnProgress;
  /** Gets the logs of all that runs on the base commit. */
  onOutput: (name: string, text: string) => Promise<void>;
}

/** Resolves with null where it has no recipe to offer, and is then not asked again. */
export type ProposeRecipe = (request: {
  /** The base commit, read-only. */
  box: Box;
  /** The options, as config lines. */
  fixed: string;
  /** What was tried, as config lines, with the commands that it ran and why it failed. */
  tried: { recipe: string; ran: string[]; failure: string }[];
}) => Promise<Recipe | null>;
