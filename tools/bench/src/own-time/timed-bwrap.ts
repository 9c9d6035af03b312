import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { temporaryFolder } from '@bugbot/testkit';
import { execaSync } from 'execa';

/** Times are in seconds since 1970. */
export interface TimedCommand {
  start: number;
  end: number;
  line: string;
}

/** A `bwrap` that notes each command and runs the real one. Put `folder` first on PATH. */
export function timedBwrap() {
  const real = execaSync('sh', ['-c', 'command -v bwrap']).stdout;
  const records = temporaryFolder();
  // bugbot gives bwrap no variables, so the script holds its paths. Its options come on descriptor 3.
  const folder = temporaryFolder({
    bwrap: `#!/bin/bash
start=$EPOCHREALTIME
${quote(real)} "$@"
code=$?
printf '%s\\0' "$start" "$EPOCHREALTIME" "$@" >${quote(records)}/"$start-$$"
exit $code
`,
  });
  chmodSync(path.join(folder, 'bwrap'), 0o755);
  return {
    folder,
    /** Those that ended by themselves, in the order of their start. */
    commands: (): TimedCommand[] =>
      readdirSync(records)
        .map((name) => readRecord(readFileSync(path.join(records, name), 'utf8')))
        .toSorted((a, b) => a.start - b.start),
  };
}

function readRecord(record: string): TimedCommand {
  const [start, end, ...args] = record.split('\0').slice(0, -1);
  return { start: Number(start), end: Number(end), line: lineOf(afterDashes(args)) };
}

function afterDashes(words: string[]): string[] {
  return words.slice(words.indexOf('--') + 1);
}

/** What a person would type: without the program that forwards ports, or a shell around it. */
function lineOf(words: string[]): string {
  const [program, flag, script = '', , ...rest] = words;
  if (program === process.execPath && flag === '-e') return lineOf(afterDashes(words));
  if (program !== 'sh' || !/^-e?c$/.test(flag ?? '')) return words.join(' ');
  return rest.length > 0 ? script.replace('"$@"', () => rest.join(' ')) : script;
}

function quote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}
