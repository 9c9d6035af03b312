import { readdirSync, readFileSync } from 'node:fs';
import { execa } from 'execa';

export interface ProcessEntry {
  pid: number;
  parent: number;
  group: number;
  /** Whether its environment holds the mark that was asked for. */
  marked: boolean;
}

/** Linux's table. Small container images have no `ps`. */
export function processesFromProc(mark: string): ProcessEntry[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const stat = readProc(pid, 'stat');
      if (stat === '') return [];
      // "pid (name) state parent group …", where the name may hold spaces and brackets.
      const [, parent, group] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      const marked = readProc(pid, 'environ').includes(mark);
      return [{ pid: Number(pid), parent: Number(parent), group: Number(group), marked }];
    });
}

/** The table of a system without /proc, such as macOS. */
export async function processesFromPs(mark: string): Promise<ProcessEntry[]> {
  const withEnvironment = process.platform === 'darwin' ? '-E' : 'e';
  const args = ['-A', '-ww', withEnvironment, '-o', 'pid=,ppid=,pgid=,command='];
  const { stdout } = await execa('/bin/ps', args, { env: {}, extendEnv: false, lines: true });
  return stdout.flatMap((line) => {
    const [, pid, parent, group] = /^ *(\d+) +(\d+) +(\d+) /.exec(line) ?? [];
    if (pid === undefined) return [];
    const marked = line.includes(mark);
    return [{ pid: Number(pid), parent: Number(parent), group: Number(group), marked }];
  });
}

/** Empty where the process has just ended or is another user's. */
function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}
