import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { decodeText, type Environment } from '@bugbot/core/internal';
import type { ProjectFiles } from '../project-files.js';

/** What a plan is made from. */
export interface PlanSources {
  project: ProjectFiles;
  tracked: ReadonlySet<string>;
  /** The user's checkout. */
  root: string;
  env: Environment;
  /** Nothing that is installed in `root` may be used. */
  installsAfresh?: boolean | undefined;
}

/** Under HOME: where set-up installs a tool that PATH lacks. Its `bin` is on every command's PATH. */
export const TOOLS_FOLDER = '.bugbot-tools';

/**
 * A script of set-up, run by `sh -e` with the network. All steps share one checkout and one HOME,
 * and what they leave in either reaches every later checkout. A failure stops nothing by itself:
 * it is a warning if the tests then run, and is named as the cause if they do not.
 */
export interface SetUpStep {
  dir: string;
  script: string;
  /**
   * `tool` provides a package manager, and `warm` compiles or fetches ahead of the offline runs.
   * A recipe's own set-up command runs between them, in the place of `install`.
   */
  stage: 'tool' | 'install' | 'warm';
  /** Host paths that set-up alone sees. */
  readable?: string[];
  /** Written under HOME before the script runs, by name. A script holds at most 128 KB. */
  files?: Record<string, string>;
}

/** How one project root gets its dependencies. */
export interface DependencyPlan {
  /** Paths of the user's checkout to take as they are. */
  borrowed?: string[];
  /** Takes a copy of them once, so that cache folders which they lack can be made. */
  copyBorrowed?: boolean;
  /** Host folders outside the checkout that every command sees, read-only, at their own path. */
  outside?: string[];
  steps: SetUpStep[];
}

export async function readUserFile({ root }: PlanSources, file: string): Promise<string | null> {
  const bytes = await readFile(path.join(root, file)).catch(() => null);
  return bytes && decodeText(bytes);
}

/** Whether to borrow what the user installed from these files: they are the base commit's, line endings aside. */
export async function matchesBase(sources: PlanSources, files: string[]): Promise<boolean> {
  if (sources.installsAfresh) return false;
  const same = files.map(async (file) =>
    sameText(await sources.project.read(file), await readUserFile(sources, file)),
  );
  return (await Promise.all(same)).every(Boolean);
}

export function sameText(a: string | null, b: string | null): boolean {
  return a !== null && a.replaceAll('\r\n', '\n') === b?.replaceAll('\r\n', '\n');
}
