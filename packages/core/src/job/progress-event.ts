/** What a job is doing. Its text holds no control sequence and no secret of the run. */
export type ProgressEvent =
  | { type: 'info'; message: string }
  | { type: 'warning'; message: string }
  /** Work began on something that runs beside other work, such as a group of issues. */
  | { type: 'task-started'; task: string; title: string; files?: FilesRead }
  /** A task entered a phase; within one, `detail` tells the latest step. */
  | { type: 'task-progress'; task: string; phase: string; detail: string | null }
  | { type: 'task-finished'; task: string; ok: boolean; summary: string; files?: FilesRead };

/** How far a scan or a review has got with the files that it asks a model about. */
interface FilesRead {
  read: number;
  total: number;
}

export type OnProgress = (event: ProgressEvent) => void;
