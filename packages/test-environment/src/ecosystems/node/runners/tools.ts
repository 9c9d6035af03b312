import { shellWord } from '@bugbot/core/internal';
import { embedded } from '../../../embedded.generated.js';
import type { NodePackage } from '../packages/node-package.js';

export type ToolName = 'jest' | 'vitest' | 'mocha' | 'jasmine' | 'node:test';

interface NodeTestTool {
  /** Makes it run once. */
  once: string[];
  /** The source of `reporter.cjs`. */
  reporter?: string;
  /** Arguments that make it write `report.json` into `folder`, and nothing into the checkout. */
  reporting(folder: string, owner: NodePackage): string[];
  /** Shell words that select `files`, and none of the `others`. Both are relative to its folder. */
  select(files: string[], others: string[]): string[];
}

const GLOB_MAGIC = /[[\]{}()*?!\\]/g;
/** A range that stays below version 6, before which mocha refuses an option that it does not know. */
const OLD_MOCHA = /^[\^~=v ]*[0-5](\.[\w.*-]+)?$/;

function pathWord(file: string): string {
  return shellWord(file.startsWith('-') ? `./${file}` : file);
}

/** Node 20 takes a path, and later versions a glob that has no escape character. */
function nodeTestWord(file: string): string {
  const glob = file.replace(GLOB_MAGIC, '?');
  // Later versions also drop a leading `./`, and then read a leading `-` as an option.
  const word = (name: string) => (name.startsWith('-') ? '"$PWD"/' : '') + shellWord(name);
  if (glob === file) return word(file);
  return `"$(node -v | grep -q '^v20' && printf %s ${word(file)} || printf %s ${word(glob)})"`;
}

export const TOOLS: Record<ToolName, NodeTestTool> = {
  jest: {
    once: ['--watchAll=false'],
    reporting: (folder) => [
      ...['--reporters=default', '--ci', '--coverage=false', '--bail=0', '--watchman=false'],
      ...['--json', `--outputFile=${folder}/report.json`],
    ],
    select: (files) => ['--runTestsByPath', ...files.map(pathWord)],
  },
  vitest: {
    once: ['run'],
    reporting: (folder) => [
      ...['--no-coverage', '--bail=0', '--reporter=default', '--reporter=json'],
      `--outputFile.json=${folder}/report.json`,
    ],
    // Its filter is a substring, whatever the case.
    select: (files, others) => [
      ...others
        .filter((other) => files.some((file) => other.toLowerCase().includes(file.toLowerCase())))
        .map((other) => shellWord(`--exclude=${other.replace(GLOB_MAGIC, '\\$&')}`)),
      ...files.map(pathWord),
    ],
  },
  mocha: {
    once: [],
    reporter: embedded['node-mocha-reporter.cjs'],
    reporting: (folder, { needs }) => [
      ...(OLD_MOCHA.test(needs.get('mocha') ?? '')
        ? []
        : ['--no-bail', '--no-watch', '--no-parallel']),
      `--reporter=${folder}/reporter.cjs`,
    ],
    select: (files) => files.map(pathWord),
  },
  jasmine: {
    once: [],
    reporter: embedded['node-jasmine-reporter.cjs'],
    reporting: (folder) => ['--random=false', `--reporter=${folder}/reporter.cjs`],
    // It takes globs.
    select: (files) => files.map((file) => pathWord(file.replace(GLOB_MAGIC, '?'))),
  },
  'node:test': {
    once: ['--test'],
    reporter: embedded['node-test-reporter.cjs'],
    reporting: (folder) => [
      ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
      `--test-reporter=${folder}/reporter.cjs`,
      `--test-reporter-destination=${folder}/report.json`,
    ],
    select: (files) => files.map(nodeTestWord),
  },
};
