/** A job that runs on Linux for pull requests or pushes, whichever service runs it. */
export interface CiJob {
  file: string;
  id: string;
  hasServices: boolean;
  steps: CiStep[];
}

export interface CiStep {
  name: string;
  /** Shell, in which `UNKNOWN` stands for each expression that has no literal value. */
  script: string;
  dir: string;
  /** The job's and its own. Null for one that is no literal. */
  env: CiVariables;
  /** Its failure does not fail the job. */
  isOptional: boolean;
  /** It starts in the folder and with the variables that the step before it left. */
  sharesShell: boolean;
}

export type CiVariables = Record<string, string | null>;

/** Reads as a variable that nothing sets, so whatever holds it is left out as those are. */
export const UNKNOWN = '${__unknown__}';

const OTHER_KIND =
  /deploy|release|publish|e2e|end-to-end|integration[-_ ]?test|^integration|browser|playwright|cypress|storybook|smoke|bench|fuzz|nightly|canary|docs?\b|example|native|compat/i;
const ONLY_CHECKS = /^(lint\w*|typ(es|ing|e-?check)|style|format\w*)$/i;

export function sourceOf({ file, id }: Pick<CiJob, 'file' | 'id'>): string {
  return `${file.replace(/\p{C}/gu, ' ')} (job ${id.replace(/\p{C}/gu, ' ')})`;
}

/** Higher for a job whose names say that it runs the unit tests, and below 0 for one of another kind. */
export function rankByName({ file, id }: Pick<CiJob, 'file' | 'id'>): number {
  const name = file.slice(file.lastIndexOf('/') + 1);
  const signs = [/test|unit|spec/i.test(id), /unit/i.test(id), /test|\bci\b/i.test(name)];
  const isOther = OTHER_KIND.test(id) || OTHER_KIND.test(name) || ONLY_CHECKS.test(id);
  return (
    signs.filter(Boolean).length + (/^(tests?|build|ci)$/i.test(id) ? 0.25 : 0) - (isOther ? 4 : 0)
  );
}
