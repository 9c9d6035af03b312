import path from 'node:path';
import { folderOf, foldersAbove } from '../../../folders.js';
import type { ProjectFiles } from '../../../project-files.js';
import { readPackage, type NodePackage } from '../packages/node-package.js';
import { isNodeTest } from './node-tests.js';
import type { ToolName } from './tools.js';

export interface TestedPackage extends NodePackage {
  /** The tool that it configures, with that configuration's text. */
  config: { tool: ToolName; text: string } | null;
  /** The tool that it depends on. */
  dependency: ToolName | null;
  /** Those of packages inside it too. */
  testFiles: string[];
  ownTestFiles: string[];
}

const NO_PROJECT =
  /(^|\/)(node_modules|vendor|\.[^/]+|_*(tests?|specs?|fixtures?|mocks?)_*|testdata|(examples?|samples?|templates?))\//;
const KNOWN = ['vitest', 'jest', 'mocha'] as const;
const CONFIG = /^(?:(vitest|jest)\.(?:config|workspace)|\.(mocha)rc)\.\w+$/;

/** The top folder, and each one with a package.json or, as in Nx, a project.json. Outermost first. */
export async function testedPackages(project: ProjectFiles): Promise<TestedPackage[]> {
  const marks = project.files.filter(
    (file) => /(^|\/)(package|project)\.json$/.test(file) && !NO_PROJECT.test(file),
  );
  const hasScripts = project.files.some((file) => /\.[cm]?[jt]sx?$/.test(file));
  const dirs = new Set([...(hasScripts ? [''] : []), ...marks.map(folderOf)]);
  const tests = new Map<string, { all: string[]; own: string[] }>(
    [...dirs].map((dir) => [dir, { all: [], own: [] }]),
  );
  for (const file of project.files.filter(isNodeTest)) {
    const owners = foldersAbove(file).flatMap((dir) => tests.get(dir) ?? []);
    owners[0]?.own.push(file);
    for (const { all } of owners) all.push(file);
  }
  const configs = project.files.filter((file) => CONFIG.test(path.posix.basename(file)));

  const packages = [...tests].map(async ([dir, { all, own }]): Promise<TestedPackage> => {
    const read = await readPackage(project, dir);
    const file = configs.find((config) => folderOf(config) === dir);
    const tool = KNOWN.find((name) =>
      file ? path.posix.basename(file).includes(name) : name in read.manifest,
    );
    const text = file ? await project.read(file) : JSON.stringify(tool && read.manifest[tool]);
    return {
      ...read,
      config: tool ? { tool, text: text ?? '' } : null,
      dependency: KNOWN.find((name) => read.needs.has(name)) ?? null,
      testFiles: all,
      ownTestFiles: own,
    };
  });
  return (await Promise.all(packages)).toSorted((a, b) => a.dir.length - b.dir.length);
}
