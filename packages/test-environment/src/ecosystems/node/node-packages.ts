import path from 'node:path';
import * as v from 'valibot';
import type { ProjectFiles } from '../../project-files.js';
import { selfAndAbove } from './package-shell.js';
import type { Scripts } from './script-steps.js';
import { isNodeTest } from './tool-runner.js';
import type { ToolName } from './tools.js';

export interface NodePackage {
  dir: string;
  scripts: Scripts;
  /** The tool that it configures, with that configuration's text. */
  config: { tool: ToolName; text: string } | null;
  /** The tool that it depends on. */
  dependency: ToolName | null;
  /** Those of packages inside it too. */
  testFiles: string[];
  ownTestFiles: string[];
}

const strings = v.fallback(v.record(v.string(), v.fallback(v.string(), '')), {});
const Manifest = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.looseObject({ scripts: strings, dependencies: strings, devDependencies: strings }),
);
const NO_PROJECT =
  /(^|\/)(node_modules|vendor|\.[^/]+|_*(tests?|specs?|fixtures?|mocks?)_*|testdata|(examples?|samples?|templates?))\//;
const KNOWN = ['vitest', 'jest', 'mocha'] as const;
const CONFIG = /^(?:(vitest|jest)\.(?:config|workspace)|\.(mocha)rc)\.\w+$/;

function dirOf(file: string): string {
  return file.replace(/\/?[^/]*$/, '');
}

/** The top folder, and each one with a package.json or, as in Nx, a project.json. Outermost first. */
export async function nodePackages(project: ProjectFiles): Promise<NodePackage[]> {
  const marks = project.files.filter(
    (file) => /(^|\/)(package|project)\.json$/.test(file) && !NO_PROJECT.test(file),
  );
  const hasScripts = project.files.some((file) => /\.[cm]?[jt]sx?$/.test(file));
  const dirs = new Set([...(hasScripts ? [''] : []), ...marks.map(dirOf)]);
  const tests = new Map<string, { all: string[]; own: string[] }>(
    [...dirs].map((dir) => [dir, { all: [], own: [] }]),
  );
  for (const file of project.files.filter(isNodeTest)) {
    const owners = selfAndAbove(dirOf(file)).flatMap((dir) => tests.get(dir) ?? []);
    owners[0]?.own.push(file);
    for (const { all } of owners) all.push(file);
  }
  const configs = project.files.filter((file) => CONFIG.test(path.posix.basename(file)));

  const packages: NodePackage[] = [];
  for (const [dir, { all, own }] of tests) {
    const read = v.safeParse(Manifest, await project.read(path.posix.join(dir, 'package.json')));
    const manifest = read.success ? read.output : v.parse(Manifest, '{}');
    const file = configs.find((config) => dirOf(config) === dir);
    const tool = KNOWN.find((name) =>
      file ? path.posix.basename(file).includes(name) : name in manifest,
    );
    const text = file ? await project.read(file) : JSON.stringify(tool && manifest[tool]);
    const dependencies = { ...manifest.dependencies, ...manifest.devDependencies };
    packages.push({
      dir,
      scripts: manifest.scripts,
      config: tool ? { tool, text: text ?? '' } : null,
      dependency: KNOWN.find((name) => name in dependencies) ?? null,
      testFiles: all,
      ownTestFiles: own,
    });
  }
  return packages.toSorted((a, b) => a.dir.length - b.dir.length);
}
