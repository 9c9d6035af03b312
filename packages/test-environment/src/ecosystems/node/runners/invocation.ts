import { withoutQuotes, type ShellCommand } from '../scripts/shell-commands.js';
import type { ToolName } from './tools.js';

/** How a project calls its test tool. Every word is shell text. */
export interface Invocation {
  tool: ToolName;
  /** Commands that come first, such as `tsc`. */
  before: ShellCommand[];
  env: string[];
  program: string[];
  options: string[];
  /** What selects the whole suite's files. */
  patterns: string[];
}

const PROGRAMS: [RegExp, ToolName][] = [
  [/^(jest|react-scripts|craco|react-app-rewired)$/, 'jest'],
  [/^vitest$/, 'vitest'],
  [/^(_|ts-)?mocha$/, 'mocha'],
  [/^jasmine$/, 'jasmine'],
];
/** These load variables from a file, and then start the rest of their command. */
const LOADS_VARIABLES = /^(dotenv|dotenvx|env-cmd)$/;
const DROPPED =
  /^--(watch.*|(experimental-test-|test-)?coverage.*|collect-?coverage.*|bail|fail-fast|(test-)?reporters?(-.*)?|json|output-?file.*|(test-)?update.*|ui|run|test|ci)$/i;
const DROPPED_SHORT = /^-[wbuRO]$/;
const SWITCH =
  /^--?(no-.*|experimental-(?!loader|specifier|default-type|config-file|test-isolation).*|enable-.*|trace-.*|expose.*|allow-?(only|uncaught)|forbid-.*|detect.*|test(-only|-force-exit|-update-snapshots)?|[wbuiAS]|watch(-?all)?|coverage|collect-?coverage|bail|json|update(-?snapshot)?|ui|run|ci|run-?in-?band|verbose|silent|force-?exit|pass-?with-?no-?tests|colors?|recursive|exit|check-leaks|full-trace|parallel|sort|inline-diffs|async-only|throw-deprecation|globals|dom|serial|fail-fast|100|typecheck|log-?heap-?usage)$/i;

export function plainInvocation(tool: ToolName, before: ShellCommand[]): Invocation {
  const program = [tool === 'node:test' ? 'node' : tool];
  return { tool, before, env: [], program, options: [], patterns: [] };
}

/** Whether it starts a tool that takes test files, but whose results only the exit code tells. */
export function takesFiles({ words }: ShellCommand): boolean {
  return /^(ava|tap|tape|lab|qunit|borp)$/.test(words[0] ?? '');
}

/** The calls of known test tools among a script's steps. */
export function invocationsOf(steps: ShellCommand[]): Invocation[] {
  const before: ShellCommand[] = [];
  return steps.flatMap((step) => {
    const { env, words } = step;
    const call = toolCall(words);
    if (!call) {
      if (!takesFiles(step)) before.push(step);
      return [];
    }
    const { tool, length } = call;
    const args = words.slice(length);
    if (tool === 'vitest' && /^(run|watch|dev)$/.test(args[0] ?? '')) args.shift();
    const program = words.slice(0, length);
    return [{ tool, before: [...before], env, program, ...splitArguments(tool, args) }];
  });
}

function toolCall(words: string[]): { tool: ToolName; length: number } | null {
  if (!LOADS_VARIABLES.test(words[0] ?? '')) return directCall(words);
  const at = words.findIndex((_, start) => directCall(words.slice(start)));
  const call = directCall(words.slice(at));
  return call && { ...call, length: at + call.length };
}

function directCall(words: string[]): { tool: ToolName; length: number } | null {
  const isNode = /^(node|tsx)$/.test(words[0] ?? '');
  if (isNode && words.includes('--test')) return { tool: 'node:test', length: 1 };
  const at = isNode ? words.findIndex((word) => /node_modules\/.*bin\/|vitest\.mjs/.test(word)) : 0;
  const name = withoutQuotes(words[at] ?? '').replace(/^.*node_modules\/.*\/|\.m?js$/g, '');
  const tool = PROGRAMS.find(([pattern]) => pattern.test(name))?.[1];
  if (!tool) return null;
  if (tool !== 'jest' || name === 'jest') return { tool, length: at + 1 };
  return words[at + 1] === 'test' ? { tool, length: at + 2 } : null;
}

export function splitArguments(tool: ToolName | null, args: string[]) {
  const options: string[] = [];
  const patterns: string[] = [];
  const rest = args.filter((word) => word !== '--');
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (!word.startsWith('-')) {
      patterns.push(word);
      continue;
    }
    const flag = word.replace(/=.*/s, '');
    // Elsewhere these update snapshots or open a browser.
    const isInterface = tool === 'mocha' && /^(-u|--ui)$/.test(flag);
    const next = rest[0] ?? '-';
    const takesNext =
      !word.includes('=') &&
      !next.startsWith('-') &&
      (isInterface || !SWITCH.test(word) || /^(true|false|\d+%?)$/.test(next));
    const value = takesNext ? rest.splice(0, 1) : [];
    if (isInterface || !(DROPPED.test(flag) || DROPPED_SHORT.test(flag)))
      options.push(word, ...value);
  }
  return { options, patterns };
}
