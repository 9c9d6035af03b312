import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import { UNKNOWN, type CiStep, type CiVariables } from './ci-job.js';
import {
  expandable,
  insideSubshell,
  splitAssignments,
  statementsOf,
  unquoted,
  type Statement,
} from '../shell/shell-script.js';

/** A statement of a job, with the folder and the variables that it would find. */
export interface CiCommand extends Statement {
  stepName: string;
  dir: string;
  env: CiVariables;
  /** Those of `env` that the script itself set. */
  assigned: string[];
  isOptional: boolean;
  /** It needs no secret, no expression and no variable of the CI service. */
  isLiteral: boolean;
}

interface Shell {
  dir: string;
  /** The folders that `cd -` and `popd` go back to. */
  earlier: string[];
  variables: CiVariables;
}

const REFERENCE = /'[^']*'|"(?:\\.|[^"\\])*"|\\.|\$\w+|\$\{\w+\}/gs;
const VARIABLE = /\\.|\$(\w+)|\$\{(\w+)\}/gs;
const TOP = /^"?\$\{?(GITHUB_WORKSPACE|CI_PROJECT_DIR)\}?/;
const KEPT_FOR_LATER_STEPS = /^echo (.+?) *>> *"?\$\{?(GITHUB_ENV|BASH_ENV)\}?"?$/s;
const ONLY_SHOWN = /^(tee|cat)$/;
const MAX_COMMANDS = 300;
export const MAX_TEXT = 4000;

/** Follows `cd`, `export` and subshells. What runs outside the repository is left out. */
export function jobCommands(steps: readonly CiStep[]): CiCommand[] {
  const commands: CiCommand[] = [];
  const kept: CiVariables = {};

  function read(script: string, step: CiStep, shell: Shell): void {
    for (const given of statementsOf(script) ?? []) {
      const inner = insideSubshell(given);
      if (inner !== null) {
        read(inner, step, structuredClone(shell));
        continue;
      }
      const { statement, isOptional } = withoutEnding(given);
      const env = () => ({ ...kept, ...step.env, ...shell.variables });
      const { assignments, command } = splitAssignments(
        statement.words?.slice(/^(export|env)$/.test(statement.words[0] ?? '') ? 1 : 0) ?? [],
      );
      const own: CiVariables = {};
      for (const { name, value } of assignments) own[name] = literal(value, { ...env(), ...own });

      // What a block assigns depends on the way that it takes.
      for (const words of statement.words ? [] : statement.commands) {
        const set = splitAssignments(words.slice(words[0] === 'export' ? 1 : 0));
        if (set.command.length === 0)
          for (const { name } of set.assignments) shell.variables[name] = null;
      }

      const line = KEPT_FOR_LATER_STEPS.exec(statement.text)?.[1];
      if (line !== undefined) {
        const [, name, value = ''] = /^(?:export )?(\w+)=(.*)$/.exec(unquoted(line)) ?? [];
        if (name) kept[name] = /[$`]/.test(value) ? null : unquoted(value);
      } else if (statement.words && command.length === 0) Object.assign(shell.variables, own);
      else if (/^(cd|pushd|popd)$/.test(command[0] ?? '')) move(shell, command, env());
      else if (isInside(shell.dir) && commands.length < MAX_COMMANDS) {
        const words = statement.words && command.map((word) => filledIn(word, env()));
        const text = words?.join(' ') ?? statement.text;
        if (text.length > MAX_TEXT) continue;
        commands.push({
          text,
          words,
          commands: words ? [words, ...statement.commands.slice(1)] : statement.commands,
          stepName: step.name,
          dir: shell.dir,
          env: { ...env(), ...own },
          assigned: Object.keys({ ...shell.variables, ...own }),
          isOptional: isOptional || step.isOptional,
          isLiteral:
            !text.includes(UNKNOWN) && !/\$(?!\(|\{?(PWD|HOME)\b)\S/.test(expandable(text)),
        });
      }
    }
  }

  let shell: Shell | undefined;
  for (const step of steps) {
    if (!shell || !step.sharesShell)
      shell = { dir: joined('', step.dir), earlier: [], variables: {} };
    read(step.script, step, shell);
  }
  return commands;
}

/** The same for a line that is typed in `dir`. */
export function commandsIn(dir: string, script: string, env: CiVariables = {}): CiCommand[] {
  return jobCommands([{ name: '', script, dir, env, isOptional: false, sharesShell: false }]);
}

/** Takes off `|| true`, `|| exit 1` and `| tee log`. */
function withoutEnding(statement: Statement) {
  const [, head, ending] =
    /^(.*)\|\|\s*(true|:|exit \d+|echo [^|&;]*)$/s.exec(statement.text) ?? [];
  const isOptional = ending !== undefined && !/^exit [1-9]/.test(ending);
  const [only, ...more] = statementsOf(head ?? '') ?? [];
  const bare = only && more.length === 0 ? only : statement;
  const [first = [], ...rest] = bare.commands;
  const isShown =
    bare.text.replace(/^time /, '').startsWith(`${first.join(' ')} | `) &&
    !/^(echo|printf|cat)$/.test(first[0] ?? '') &&
    rest.every(([program = '']) => ONLY_SHOWN.test(program));
  const words = first.filter((word) => word !== '2>&1');
  return {
    statement: isShown ? { text: words.join(' '), words, commands: [words] } : bare,
    isOptional,
  };
}

function move(shell: Shell, [program, target = '~']: string[], env: CiVariables): void {
  if (program === 'popd' || target === '-') {
    shell.dir = shell.earlier.pop() ?? UNKNOWN;
    return;
  }
  shell.earlier.push(shell.dir);
  const fromTop = target.replace(TOP, (top) => (top.startsWith('"') ? '".' : '.'));
  shell.dir = joined(fromTop === target ? shell.dir : '', literal(fromTop, env) ?? UNKNOWN);
}

function joined(dir: string, target: string): string {
  if (dir.includes(UNKNOWN) || /^[/~]/.test(target)) return UNKNOWN;
  return path.posix.join(dir, target).replace(/^\.\/?$|\/$/, '');
}

function isInside(dir: string): boolean {
  return !dir.includes(UNKNOWN) && !/^\.\.(\/|$)/.test(dir);
}

function literal(word: string, env: CiVariables): string | null {
  const filled = filledIn(word, env, shellWord);
  const isLiteral = !filled.includes(UNKNOWN) && !/[$`]|^[~(]/.test(expandable(filled));
  return isLiteral && filled.length < MAX_TEXT ? unquoted(filled) : null;
}

/** Puts in the values of known variables. Outside quotes, the shell parts a value at its spaces. */
function filledIn(word: string, env: CiVariables, quote = asWords): string {
  const fill = (part: string, escape: (value: string) => string) =>
    part.replace(VARIABLE, (whole, bare?: string, braced?: string) => {
      const value = env[bare ?? braced ?? ''];
      return typeof value === 'string' ? escape(value) : whole;
    });
  return word.replace(REFERENCE, (part) => {
    if (part.startsWith("'")) return part;
    return fill(part, part.startsWith('"') ? (value) => value.replace(/[$`"\\]/g, '\\$&') : quote);
  });
}

function asWords(value: string): string {
  return value.split(/\s+/).filter(Boolean).map(shellWord).join(' ');
}
