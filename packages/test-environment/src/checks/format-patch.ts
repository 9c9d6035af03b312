import { writeText, type FileChange, type Patch } from '@bugbot/core/internal';
import type { Ecosystem, Formatter } from '../ecosystems/ecosystem.js';
import type { ProjectRoot } from '../ecosystems/project-roots.js';
import { holds, pathFrom, scriptIn } from '../folders.js';
import type { ProjectFiles } from '../project-files.js';
import type { TestCheckout } from '../test-environment.js';

interface FormatParts {
  project: ProjectFiles;
  roots: ProjectRoot[];
  open: (patch: Patch) => Promise<TestCheckout>;
  timeoutMs: number;
  signal: AbortSignal;
}

interface FormatTask {
  ecosystem: Ecosystem;
  formatter: Formatter;
  dir: string;
  files: string[];
}

/**
 * `patch` with the project's formatter run on its files, where those are new or were clean before.
 * `under` is what was accepted below it. A formatter that fails leaves its files as they are.
 */
export async function formatPatch(parts: FormatParts, patch: Patch, under: Patch): Promise<Patch> {
  const written = patch.filter(isFile).map(({ path }) => path);
  const tasks = await tasksFor(parts, written);
  if (tasks.length === 0) return patch;

  const whole = [...under.filter(({ path }) => !changeOf(patch, path)), ...patch];
  const after = await format(parts, tasks, whole);
  const changed = after.files.filter((file) => !isSame(file, whole, after.tree));
  const old = changed.filter((file) => {
    const below = changeOf(under, file);
    return below ? below.action === 'write' : parts.project.files.includes(file);
  });
  const before = await format(parts, narrowed(tasks, old), under);
  const wasClean = (file: string) =>
    !old.includes(file) || (before.files.includes(file) && isSame(file, under, before.tree));

  return Promise.all(
    patch.map(async (change) => {
      const { path } = change;
      if (change.action !== 'write' || !changed.includes(path) || !wasClean(path)) return change;
      // A file that is formatted back to the base commit's text is not among the captured ones.
      const formatted = changeOf(after.tree, path) ?? (await asOnBase(parts.project, path));
      return formatted && isFile(formatted) ? { ...formatted, kind: change.kind } : change;
    }),
  );
}

/** Of the roots of one ecosystem that hold a file, the deepest with a formatter for it gets it. */
async function tasksFor({ project, roots }: FormatParts, files: string[]): Promise<FormatTask[]> {
  const tasks: FormatTask[] = [];
  for (const { ecosystem, dir } of roots.toSorted((a, b) => b.dir.length - a.dir.length)) {
    const taken = tasks.flatMap((task) => (task.ecosystem === ecosystem ? task.files : []));
    const held = files.filter((file) => holds(dir, file) && !taken.includes(file));
    if (held.length === 0) continue;
    for (const formatter of (await ecosystem.formatters?.(project, dir)) ?? []) {
      const own = held.filter((file) => formatter.files.test(file));
      if (own.length > 0) tasks.push({ ecosystem, formatter, dir, files: own });
    }
  }
  return tasks;
}

function narrowed(tasks: FormatTask[], files: string[]): FormatTask[] {
  return tasks
    .map((task) => ({ ...task, files: task.files.filter((file) => files.includes(file)) }))
    .filter((task) => task.files.length > 0);
}

/** The files whose formatters all ran well, and how the tree then differs from the base commit. */
async function format({ open, timeoutMs, signal }: FormatParts, tasks: FormatTask[], patch: Patch) {
  if (tasks.length === 0) return { files: [], tree: patch };
  const checkout = await open(patch);
  try {
    const failed: string[] = [];
    for (const { formatter, dir, files } of tasks) {
      const command = scriptIn(dir, formatter.command(files.map((file) => pathFrom(dir, file))));
      const args = ['-c', command];
      const { exitCode } = await checkout.box.run({ program: 'sh', args, timeoutMs, signal });
      if (exitCode !== 0) failed.push(...files);
    }
    const files = tasks.flatMap((task) => task.files).filter((file) => !failed.includes(file));
    return { files, tree: files.length > 0 ? await checkout.capture() : patch };
  } finally {
    await checkout.close();
  }
}

async function asOnBase(project: ProjectFiles, file: string): Promise<FileChange | null> {
  const text = await project.read(file);
  return text === null ? null : writeText(file, text);
}

function isFile(change: FileChange): change is FileChange & { action: 'write' } {
  return change.action === 'write' && (change.kind === 'file' || change.kind === 'executable');
}

function changeOf(patch: Patch, file: string): FileChange | undefined {
  return patch.find(({ path }) => path === file);
}

function isSame(file: string, a: Patch, b: Patch): boolean {
  const [first, second] = [a, b].map((patch) => {
    const change = changeOf(patch, file);
    return change?.action === 'write' ? change.base64 : change?.action;
  });
  return first === second;
}
