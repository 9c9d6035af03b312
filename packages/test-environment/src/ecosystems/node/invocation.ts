import { unquoted, type Step } from './script-steps.js';
import { TOOLS, type ToolName } from './tools.js';

/** How a project calls its test tool. Every word is shell text. */
export interface Invocation {
  tool: ToolName;
  /** Commands that come first, such as `tsc`. */
  before: string[];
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
];
/** Their results are known only by the exit code. */
const TAKES_FILES = /^(ava|tap|tape|jasmine|lab|qunit)$/;
/** These load variables from a file, and then start the rest of their command. */
const LOADS_VARIABLES = /^(dotenv|dotenvx|env-cmd)$/;
/** Steps that the unit tests do not depend on. */
const OTHER_CHECKS = [
  /^(eslint|prettier|standard|semistandard|xo|biome|oxlint|tslint|jshint|stylelint)\b/,
  /^(tsd|knip|flow|depcheck|cspell|markdownlint|publint|attw|svelte-check|echo)\b/,
  /^[\w-]+ (lint|audit)\b|--noEmit/,
  /^(playwright test|cypress run)\b/,
];
const DROPPED =
  /^--(watch.*|(experimental-test-|test-)?coverage.*|collect-?coverage.*|bail|(test-)?reporters?(-.*)?|json|output-?file.*|(test-)?update.*|ui|run|test|ci)$/i;
const DROPPED_SHORT = /^-[wbuRO]$/;
const SWITCH =
  /^--?(no-.*|experimental-(?!loader|specifier|default-type|config-file|test-isolation).*|enable-.*|trace-.*|expose.*|allow-?(only|uncaught)|forbid-.*|detect.*|test(-only|-force-exit|-update-snapshots)?|[wbuiAS]|watch(-?all)?|coverage|collect-?coverage|bail|json|update(-?snapshot)?|ui|run|ci|run-?in-?band|verbose|silent|force-?exit|pass-?with-?no-?tests|colors?|recursive|exit|check-leaks|full-trace|parallel|sort|inline-diffs|async-only|throw-deprecation|globals|dom|typecheck|log-?heap-?usage)$/i;

export function plainInvocation(tool: ToolName): Invocation {
  return { tool, before: [], env: [], program: [TOOLS[tool].program], options: [], patterns: [] };
}

/** The calls of known test tools among a script's steps. */
export function invocationsOf(steps: Step[]): Invocation[] {
  const before: string[] = [];
  return steps.flatMap(({ env, words }) => {
    const call = toolCall(words);
    if (!call) {
      before.push(...preparation({ env, words }));
      return [];
    }
    const { tool, length } = call;
    const args = words.slice(length);
    if (tool === 'vitest' && /^(run|watch|dev)$/.test(args[0] ?? '')) args.shift();
    return [
      { tool, before: [...before], env, program: words.slice(0, length), ...sorted(tool, args) },
    ];
  });
}

/** The commands, less the files, that run some test files with a tool that has no adapter. */
export function fileCommandsOf(steps: Step[]): string[] | null {
  const at = steps.findIndex(({ words }) => TAKES_FILES.test(words[0] ?? ''));
  const step = steps[at];
  if (!step) return null;
  const [program = '', ...args] = step.words;
  const call = [...step.env, program, ...sorted(null, args).options].join(' ');
  return [...steps.slice(0, at).flatMap(preparation), call];
}

function preparation({ env, words }: Step): string[] {
  const isCheck = OTHER_CHECKS.some((pattern) => pattern.test(words.join(' ')));
  return isCheck ? [] : [[...env, ...words].join(' ')];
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
  const name = unquoted(words[at] ?? '').replace(/^.*node_modules\/.*\/|\.m?js$/g, '');
  const tool = PROGRAMS.find(([pattern]) => pattern.test(name))?.[1];
  if (!tool) return null;
  if (tool !== 'jest' || name === 'jest') return { tool, length: at + 1 };
  return words[at + 1] === 'test' ? { tool, length: at + 2 } : null;
}

function sorted(tool: ToolName | null, args: string[]): Pick<Invocation, 'options' | 'patterns'> {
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
