import type { CommandResult } from '@bugbot/sandbox/internal';
import * as v from 'valibot';
import { jsonLineReader } from '../../parse-json.js';
import type { CargoSession } from './cargo-session.js';
import type { Target } from './cargo-targets.js';

const MARK = 'bugbot-test-program';
/**
 * Cargo calls this in the place of each test program, and it prints the variables that the program
 * would get. A shell would drop those with a hyphen, such as `CARGO_BIN_EXE_my-app`.
 */
const PRINT_VARIABLES = String.raw`
function word(text) { gsub(/%/, "%25", text); gsub(/\n/, "%0A", text); gsub(/\r/, "%0D", text); gsub(/\t/, "%09", text); return text }
BEGIN { printf "${MARK}\t%s", word(ARGV[1]); for (name in ENVIRON) printf "\t%s", word(name "=" ENVIRON[name]); print "" }`;
const RUNNER = `target."cfg(all())".runner=${JSON.stringify(['awk', PRINT_VARIABLES])}`;

const readMessage = jsonLineReader(
  v.object({
    reason: v.string(),
    target: v.optional(v.object({ src_path: v.string() })),
    executable: v.nullish(v.string()),
    message: v.optional(v.object({ level: v.string(), rendered: v.nullish(v.string(), '') })),
  }),
);

export interface TestProgram {
  target: Target;
  path: string;
  env: Record<string, string>;
}

export interface Compiled extends CommandResult {
  programs: TestProgram[];
  /** The members' targets that the compiler refused. */
  broken: Target[];
}

/** Compiles what `options` select, and runs nothing. `output` has the errors, and no warnings. */
export async function compileTests(session: CargoSession, options: string[]): Promise<Compiled> {
  const targets = new Map(session.workspace.targets.map((target) => [target.file, target]));
  const built = new Map<string, Target>();
  const programs: TestProgram[] = [];
  const broken = new Set<Target>();
  const lines: string[] = [];
  const args = ['test', '--offline', '--message-format=json', '--config', RUNNER, ...options];
  const result = await session.cargo(args, (line) => {
    const event = readMessage(line);
    if (event) {
      const target = event.target && targets.get(session.pathOf(event.target.src_path) ?? '\0');
      if (target && event.executable) built.set(event.executable, target);
      if (!event.message?.level.startsWith('error')) return;
      lines.push(event.message.rendered);
      if (target) broken.add(target);
    } else if (line.startsWith(`${MARK}\t`)) {
      const [, path = '', ...variables] = line.split('\t').map(unescapeWord);
      const target = built.get(path);
      if (target) programs.push({ target, path, env: Object.fromEntries(variables.map(toEntry)) });
    } else if (!/^\s+Running /.test(line)) {
      lines.push(line);
    }
  });
  // A library and its tests are compiled apart, and each reports the same error.
  return { ...result, output: [...new Set(lines)].join('\n'), programs, broken: [...broken] };
}

function unescapeWord(word: string): string {
  return word.replace(/%(25|0A|0D|09)/g, (code) => decodeURIComponent(code));
}

function toEntry(variable: string): [string, string] {
  const at = variable.indexOf('=');
  return [variable.slice(0, at), variable.slice(at + 1)];
}
