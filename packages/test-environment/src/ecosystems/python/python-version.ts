import path from 'node:path';
import { foldersAbove } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { readDeclared } from './declared-dependencies.js';
import type { Interpreter, Interpreters } from './interpreters.js';
import { readIn, readTasks, readText, textAt } from './manifests.js';
import { compareVersions, satisfies, versionNumbers } from './version-range.js';

interface VersionRequest {
  text: string;
  file: string;
}

export interface WantedPython {
  /** The one version that the project is developed or deployed with. */
  pin: VersionRequest | undefined;
  range: VersionRequest | undefined;
  /** The versions that its CI or its Dockerfile uses. */
  hints: string[];
}

export interface PythonChoice {
  /** The best that is installed. Undefined leaves it to `python3`. */
  interpreter: Interpreter | undefined;
  /** Where none fits: what to download, and the cause to name if that fails. */
  missing: { version: string; message: string } | null;
}

const PINS: Record<string, RegExp> = {
  '.python-version': /^\s*(?:c?python[-@]?)?(3\.\d+(\.\d+)?)/m,
  '.tool-versions': /^python\s+(3\.\d+(\.\d+)?)/m,
  'mise.toml': /^python\s*=.*?["'](3\.\d+(\.\d+)?)/m,
  '.mise.toml': /^python\s*=.*?["'](3\.\d+(\.\d+)?)/m,
  'runtime.txt': /^python-(3\.\d+(\.\d+)?)/m,
  Pipfile: /^python_(?:full_)?version\s*=\s*["'](3\.\d+(\.\d+)?)/m,
  'environment.yml': /^\s*- python\s*==?\s*(3\.\d+(\.\d+)?)/m,
};
const RANGES: Record<string, RegExp> = {
  'setup.cfg': /^python_requires\s*=\s*([^#\n]+)/m,
  'setup.py': /\bpython_requires\s*=\s*["']([^"']+)/,
};
const IN_CI = /^\s*(?:- )?python(?:[-_]versions?)?:(.*(?:\n\s*- ["']?(?:3|pypy).*)*)/gim;
const IN_IMAGE = /\bpython:(3\.\d+)/g;

export async function wantedPython(project: ProjectFiles, dir: string): Promise<WantedPython> {
  const { sets, isDynamic, pyproject } = await readDeclared(project, dir);
  const pin = await firstRequest(project, [dir, ...foldersAbove(dir)], PINS);
  const text =
    textAt(pyproject, 'project', 'requires-python') ??
    textAt(pyproject, 'tool', 'poetry', 'dependencies', 'python');
  const file = path.posix.join(dir, 'pyproject.toml');
  const range = text === undefined ? await firstRequest(project, [dir], RANGES) : { text, file };
  // With nothing to install, what CI uses is no reason to leave a Python that may have the packages.
  if (pin || (sets.length === 0 && !isDynamic)) return { pin, range, hints: [] };
  const tasks = await readTasks(project, dir);
  const inCi = [...tasks.matchAll(IN_CI)].flatMap(([, list]) => list?.match(/\b3\.\d+/g) ?? []);
  const images = [tasks, ...(await readIn(project, dir, ['Dockerfile', 'docker/Dockerfile']))];
  const inImages = [...images.join('\n').matchAll(IN_IMAGE)].flatMap(([, minor]) => minor ?? []);
  return { pin, range, hints: inCi.length > 0 ? inCi : inImages };
}

async function firstRequest(
  project: ProjectFiles,
  dirs: string[],
  patterns: Record<string, RegExp>,
): Promise<VersionRequest | undefined> {
  for (const dir of dirs) {
    for (const [name, pattern] of Object.entries(patterns)) {
      const text = pattern.exec(await readText(project, dir, name))?.[1];
      if (text !== undefined) return { text, file: path.posix.join(dir, name) };
    }
  }
  return undefined;
}

/** Any patch release satisfies a pin. A pin outside the project's own range is out of date. */
export function choosePython(
  { pin: givenPin, range, hints }: WantedPython,
  { all, usual }: Interpreters,
): PythonChoice {
  const inRange = (version: number[]) => !range || satisfies(version, range.text);
  const allows = (minor: string) =>
    [0, 99].some((patch) => inRange([...versionNumbers(minor), patch].slice(0, 3)));
  const pin = givenPin && allows(givenPin.text) ? givenPin : undefined;
  if (!pin && !range && hints.length === 0) return { interpreter: usual, missing: null };

  const fitting = all.filter(({ version }) => inRange(version));
  const bounds = fitting.length === 0 ? (range?.text.match(/3\.\d+/) ?? []) : [];
  const near = pin ? [pin.text] : [...hints.filter(allows), ...bounds];
  const minors = near.map((text) => versionNumbers(text)[1]);
  const distance = ({ version: [, minor = 0] }: Interpreter, from: (number | undefined)[]) =>
    Math.min(99, ...from.map((other = minor) => Math.abs(other - minor)));
  const rank = (each: Interpreter) => [
    distance(each, minors),
    Number(each.version.join('.') !== pin?.text),
    Number(each !== usual),
    distance(each, [usual?.version[1]]),
  ];
  const [interpreter] = (fitting.length > 0 ? fitting : all).toSorted(
    (a, b) => compareVersions(rank(a), rank(b)) || compareVersions(b.version, a.version),
  );

  const unmet =
    pin && (!interpreter || distance(interpreter, minors) > 0)
      ? pin
      : fitting.length === 0 && range;
  // Behind a shim of an unknown kind, `python3` may be just what the project asks for.
  if (!unmet || all.length === 0) return { interpreter, missing: null };
  const versions = all.map(({ version }) => version).sort(compareVersions);
  const installed = [...new Set(versions.map((each) => each.join('.')))];
  return {
    interpreter,
    missing: {
      version: unmet === pin ? versionNumbers(pin.text).slice(0, 2).join('.') : unmet.text,
      message: `${unmet.file} asks for Python ${unmet.text}, and this machine has only ${installed.join(', ')}. Install it and put it on PATH, in a workflow with actions/setup-python.`,
    },
  };
}
