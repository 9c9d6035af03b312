export type Scripts = Readonly<Record<string, string>>;

/** One simple command of a script. Words keep their quotes, so a shell reads them as before. */
export interface Step {
  env: string[];
  words: string[];
}

const OPERATOR = /&&|\|\||[;|&\n]/;
const QUOTED = /'[^']*'|"(?:\\.|[^"\\])*"|\\./;
const SUBSTITUTION = /\$\([^()]*\)|`[^`]*`/;
const WORD = new RegExp(
  `${OPERATOR.source}|(?:${QUOTED.source}|${SUBSTITUTION.source}|>&|[^\\s;|&'"\\\\])+`,
  'g',
);
/** What a pipe may lead to without changing which tests run. */
const FORMATTER = /^(tee|cat|faucet|tap-\w+|pino-pretty|bunyan)$/;
const NEEDS_SHELL = /^(\|\|?|&|cd|if|for|while|\(.*|\d?[<>].*)$/;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const LAUNCHER =
  /^(npx( --no-install| -y| --yes)?|(npm|pnpm|yarn) exec( --)?|cross-env|env|export) /;
const COVERED =
  /^(node|tsx|jest|vitest|_?mocha|ts-mocha|npm|pnpm|yarn|cross-env|dotenvx?|ava|tape?|jasmine|uvu)$/;
const SEPARATORS = ['&&', ';', '\n'];
const MAX_STEPS = 100;

export function unquoted(word: string): string {
  return word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2');
}

/**
 * The commands that a script comes to, with calls of other scripts followed and launchers left out.
 * Null where it is more than a sequence of commands, or calls itself.
 */
export function scriptSteps(scripts: Scripts, name: string): Step[] | null {
  const steps: Step[] = [];
  let budget = MAX_STEPS;

  function follow(script: string, env: string[], extra: string[]): boolean {
    return [`pre${script}`, script].every((part) => {
      const words = [
        ...withoutFormatting(scripts[part]?.match(WORD) ?? []),
        ...(part === script ? extra : []),
      ];
      if (words.some((word) => NEEDS_SHELL.test(word))) return false;
      const inherited = [...env];
      return commandsOf(words).every((command) => {
        const step = unwrapped({ env: inherited, words: command });
        if (--budget < 0) return false;
        if (step.words.length === 0) inherited.push(...step.env.slice(inherited.length));
        const calls = scriptCalls(step.words, scripts);
        if (calls) return calls.names.every((called) => follow(called, step.env, calls.extra));
        if (step.words.length > 0) steps.push(step);
        return true;
      });
    });
  }
  return follow(name, [], []) ? steps : null;
}

function withoutFormatting(words: string[]): string[] {
  let isFormatter = false;
  return words.filter((word, at) => {
    if (word === '|') isFormatter = FORMATTER.test(words[at + 1] ?? '');
    else if (SEPARATORS.includes(word)) isFormatter = false;
    return !isFormatter && word !== '2>&1';
  });
}

function commandsOf(words: string[]): string[][] {
  const commands: string[][] = [[]];
  for (const word of words) {
    if (SEPARATORS.includes(word)) commands.push([]);
    else commands.at(-1)?.push(word);
  }
  return commands;
}

function unwrapped({ env, words }: Step): Step {
  const [first = '', ...rest] = words;
  if (ASSIGNMENT.test(first)) return unwrapped({ env: [...env, first], words: rest });
  const launcher = LAUNCHER.exec(words.slice(0, 4).join(' '))?.[1]?.split(' ').length;
  const covered = /^(c8|nyc)$/.test(first) ? words.findIndex((word) => COVERED.test(word)) : -1;
  const skip = launcher ?? covered;
  return skip > 0 ? unwrapped({ env, words: words.slice(skip) }) : { env, words };
}

function scriptCalls([program = '', ...rest]: string[], scripts: Scripts) {
  const args = rest.map(unquoted).filter((word) => !/^(-s|--silent)$/.test(word));
  if (/^(run-[sp]|npm-run-all)$/.test(program)) {
    const names = args
      .filter((word) => !word.startsWith('-'))
      .flatMap((word) =>
        Object.keys(scripts).filter((name) =>
          word.endsWith('*') ? name.startsWith(word.replace(/\*+$/, '')) : name === word,
        ),
      );
    return { names, extra: [] };
  }
  const name = args[/^(run|run-script|--run)$/.test(args[0] ?? '') ? 1 : 0] ?? '';
  const isCall = /^(npm|pnpm|yarn)$/.test(program) || (program === 'node' && args[0] === '--run');
  if (!isCall || !Object.hasOwn(scripts, name)) return null;
  if (args.some((word) => /^(--workspaces?|-ws?|-r|--recursive|--filter|--prefix)\b/.test(word)))
    return null;
  const extra = rest.slice(rest.map(unquoted).indexOf(name) + 1).filter((word) => word !== '--');
  return { names: [name], extra };
}
