import type { Patch, ReadFile } from '@bugbot/core/internal';
import { isDependencyFile } from './protected-paths.js';
import { textAfter } from './text-after.js';

export interface RaisedDependency {
  name: string;
  /** As the manifest spells them, such as `^2.1.0`. */
  from: string;
  to: string;
}

const MAX_MANIFEST_LENGTH = 1024 * 1024;
const NAME = String.raw`(?<name>[\w@][\w@./-]{0,200})`;
const VERSION = String.raw`(?<version>[~^<>=v ]{0,4}\d[\w.*+-]{0,60})`;
/** A manifest's own version, and those of its language. */
const NOT_A_PACKAGE = /^(version|edition|rust-version|resolver|go|node|npm|php|python)$/;
const PYTHON_REQUIREMENT = String.raw`(?:^|["'])${NAME}(?:\[[\w, -]{0,80}\])? ?\(?(?=[~<>=]=|>)${VERSION}`;
const TOML_ENTRY = String.raw`^${NAME} ?= ?(?:\{[^}\n]{0,200}?version ?= ?)?"${VERSION}`;

/** How each kind of manifest gives a package its version. Lockfiles only follow these. */
const FORMS: [file: RegExp, entry: string][] = [
  [/(^|\/)(package|composer)\.json$/, String.raw`"${NAME}" ?: ?"${VERSION}`],
  [/\.(txt|in|toml)$|(^|\/)setup\.py$/, PYTHON_REQUIREMENT],
  [/\.toml$|(^|\/)Pipfile$/, TOML_ENTRY],
  [/(^|\/)go\.mod$/, String.raw`^(?:require |[\t ]{1,8})${NAME} ${VERSION}`],
  [/(^|\/)Gemfile$|\.gemspec$/, String.raw`["']${NAME}["'], ?["']${VERSION}`],
  [/\.gradle(\.kts)?$/, String.raw`["'][\w.-]{1,200}:${NAME}:${VERSION}`],
  [/(^|\/)pom\.xml$/, String.raw`<artifactId>${NAME}</artifactId>\s{0,80}<version>${VERSION}`],
];

/** The packages to which a patch gives a higher version in a manifest. */
export async function raisedDependencies(
  patch: Patch,
  readBefore: ReadFile,
): Promise<RaisedDependency[]> {
  const raised = new Map<string, RaisedDependency>();
  for (const change of patch.filter(({ path }) => isDependencyFile(path))) {
    const before = versionsIn(change.path, (await readBefore(change.path)) ?? '');
    for (const [name, to] of versionsIn(change.path, textAfter(change))) {
      const from = before.get(name);
      if (from && isHigher(to, from)) raised.set(name, { name, from, to });
    }
  }
  return [...raised.values()];
}

function versionsIn(path: string, text: string): Map<string, string> {
  const forms = text.length > MAX_MANIFEST_LENGTH ? [] : FORMS.filter(([file]) => file.test(path));
  const entries = forms.flatMap(([, entry]) => [...text.matchAll(new RegExp(entry, 'gm'))]);
  return new Map(
    entries.flatMap(({ groups: { name = '', version = '' } = {} }) =>
      NOT_A_PACKAGE.test(name) ? [] : [[name, version.trim().replace(/^== ?/, '')]],
    ),
  );
}

function isHigher(one: string, other: string): boolean {
  const numbers = (version: string) => /\d[\d.]*/.exec(version)?.[0] ?? '';
  return numbers(one).localeCompare(numbers(other), 'en', { numeric: true }) > 0;
}
