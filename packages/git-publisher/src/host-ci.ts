/** The files that `init` writes for a host's CI. `action` is bugbot's address there, if the user gave one. */
export interface HostCi {
  /** Where a project's own CI files lie. */
  readonly folder: string;
  /** Throws where it is malformed. */
  checkAction(action: string): void;
  /** The YAML file that runs this job. */
  fileFor(job: string): { path: string; text(parts: CiParts): string };
  /** What the user must still do on the host. */
  stepsLeft(needs: CiNeeds): string[];
}

export interface CiParts {
  action?: string;
  /** By their names in the Action. Text must reach bugbot as it is, whatever it holds. */
  inputs: Record<string, string | { secret: string } | { variable: string }>;
  /** What the project's tests need, as its own CI files have it. */
  setUp?: { steps: object[]; services: object; env: object };
  triggerPhrase?: string;
}

export interface CiNeeds {
  action?: string;
  secrets: string[];
  variables: string[];
  opensPullRequests: boolean;
}
