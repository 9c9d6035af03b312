import { parseShell, shellTokensOf } from '../../../shell/shell-tree.js';

/** One command of a line of shell. Words keep their quotes, so a shell reads them as before. */
export interface ShellCommand {
  env: string[];
  /** Without a launcher such as `npx`. A line with a loop, a branch or a `cd` is one word. */
  words: string[];
  /** From the first pipe, `||` or redirection on, unless that only formats the output. */
  tail: string[];
}

const CHANGES_FOLDER = /^(cd|pushd)$/;
/** To a POSIX `sh`, `&>` starts a background job, and `|&` is no pipe. */
const ONLY_BASH = /^(&>|\|&)/;
const TAIL = /^(\|\|?|\d?[<>].*)$/;
const FORMATTER = /^(tee|cat|faucet|tap-\w+|pino-pretty|bunyan|snazzy)$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const LAUNCHER =
  /^(npx( --no-install| --no| -y| --yes)?( --)?|(npm|pnpm|yarn) exec( --)?|bunx|cross-env|env|export) (?!-)/;
const COVERED =
  /^(node|tsx|jest|vitest|_?mocha|ts-mocha|npm|pnpm|yarn|cross-env|dotenvx?|ava|tape?|jasmine|uvu|borp)$/;

/** Backslashes stay: a script's globs and Windows paths hold them. */
export function withoutQuotes(word: string): string {
  return word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2');
}

export function commandText({ env, words, tail }: ShellCommand): string {
  return [...env, ...words, ...tail].join(' ');
}

/** The commands of `line`, each with the variables that earlier ones exported. */
export function shellCommands(line: string): ShellCommand[] {
  const tree = parseShell(line);
  const whole = [{ env: [], words: [`(${line}\n)`], tail: [] }];
  const groups: string[][] = [[]];
  for (const word of tree ? shellTokensOf(tree, line) : [null]) {
    if (word === null || ONLY_BASH.test(word)) return whole;
    if (word === '&&' || word === ';') groups.push([]);
    else if (word !== '2>&1') groups.at(-1)?.push(word);
  }
  if (groups.some(changesFolder)) return whole;

  let exported: string[] = [];
  return groups.flatMap((group) => {
    const at = group.findIndex((word) => TAIL.test(word));
    const [words, tail] = at < 0 ? [group, []] : [group.slice(0, at), group.slice(at)];
    const onlyFormats = tail.every(
      (word, index) => !TAIL.test(word) || (word === '|' && FORMATTER.test(tail[index + 1] ?? '')),
    );
    const command = unwrapped({ env: exported, words, tail: onlyFormats ? [] : tail });
    if (command.words.length > 0) return [command];
    exported = command.env;
    return [];
  });
}

function changesFolder(words: string[]): boolean {
  const starts = words.filter((_, at) => at === 0 || /^\|\|?$/.test(words[at - 1] ?? ''));
  return starts.some((word) => CHANGES_FOLDER.test(word));
}

function unwrapped(command: ShellCommand): ShellCommand {
  const { env, words } = command;
  const [first = '', ...rest] = words;
  if (ASSIGNMENT.test(first)) return unwrapped({ ...command, env: [...env, first], words: rest });
  const launcher = LAUNCHER.exec(words.slice(0, 4).join(' '))?.[1]?.split(' ').length;
  const covered = /^(c8|nyc)$/.test(first) ? words.findIndex((word) => COVERED.test(word)) : -1;
  const skip = launcher ?? covered;
  return skip > 0 ? unwrapped({ ...command, words: words.slice(skip) }) : command;
}
