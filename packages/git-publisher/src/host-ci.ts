/** The files that `init` writes for a host's CI. `action` is bugbot's address there, if the user gave one. */
export interface HostCi {
  /** The language of its CI files, in which the project's own test job is looked for. */
  readonly syntax: 'workflow' | 'pipeline';
  /** Where a project's own CI files lie. */
  readonly folder: string;
  /** Throws where it is malformed. */
  checkAction(action: string): void;
  /** The YAML file that runs this job. */
  fileFor(job: string): { path: string; text(parts: CiParts): string };
  /** The file without which the host reads none of those. It is written where the project lacks it. */
  readonly entry?: { path: string; text: string };
  /** What the user must still do on the host. */
  stepsLeft(needs: CiNeeds): string[];
}

export interface CiParts {
  action?: string;
  /** By their names in the Action. Text must reach bugbot as it is, whatever it holds. */
  inputs: Record<string, string | boolean | { secret: string } | { variable: string }>;
  /** What the project's tests need, as its own CI files have it. */
  setUp?: { steps: object[]; services: object; env: object };
  pipeline?: ProjectPipeline;
  triggerPhrase?: string;
}

/** Where bugbot's jobs join the project's own pipeline, what they must know of that. */
interface ProjectPipeline {
  /** Its last stage, if it names any. */
  stage: string | null;
  /** Whether its jobs run for pushes to a branch, and none for a merge request. */
  isForBranchesOnly: boolean;
  /** Of its test job. */
  image: string | null;
  /** That job's Debian packages. */
  packages: string[];
  /** That job's services, which the sandbox can reach only at localhost. */
  forwards: { host: string; port: number }[];
}

export interface CiNeeds {
  action?: string;
  secrets: string[];
  variables: string[];
  opensPullRequests: boolean;
  /** The jobs that have a file. */
  jobs: string[];
  /** Whether the project had its own `entry`. */
  hadEntry: boolean;
  pipeline?: ProjectPipeline;
}
