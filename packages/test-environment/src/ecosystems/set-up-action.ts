import type { ProjectFiles } from '../project-files.js';
import type { WorkflowStep } from './ecosystem.js';

/** An action that takes `<language>-version` or `<language>-version-file`. */
export interface SetUpAction {
  uses: string;
  language: string;
  versionFiles: string[];
  /** For a repository with no version file. */
  version: string;
  inputs?: Record<string, string>;
}

export function setUpStep(
  { files }: ProjectFiles,
  { uses, language, versionFiles, version, inputs }: SetUpAction,
): Promise<WorkflowStep[]> {
  const file = versionFiles.find((name) => files.includes(name));
  const input = `${language}-version${file ? '-file' : ''}`;
  return Promise.resolve([{ uses, with: { [input]: file ?? version, ...inputs } }]);
}
