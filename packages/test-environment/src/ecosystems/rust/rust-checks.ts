import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import { foldersAbove } from '../../folders.js';
import type { ProjectFiles } from '../../project-files.js';
import { automationText, filesAtOrAbove } from '../automation-text.js';
import type { Formatter } from '../ecosystem.js';
import { readManifests } from './cargo-manifests.js';

const CLIPPY_CALL = /\bcargo (?:\+\S+ )?clippy\b(.*)/;
/** The options that decide which dependencies are compiled, and how. */
const SELECTION =
  /(?<= )--(workspace|all(-targets|-features)?|tests|no-default-features|features[ =][\w,/-]+)(?=["'\s]|$)/g;
const DENIES_WARNINGS = /(-D ?|--deny[ =])warnings/;

export async function rustChecks(project: ProjectFiles, dir: string): Promise<string[]> {
  const clippy = await clippyCommand(project, dir);
  const format = (await usesRustfmt(project, dir)) ? ['cargo fmt --all --check'] : [];
  return [...format, ...(clippy ? [clippy] : [])];
}

/** With the project's own choice of packages and features, so that set-up can compile for it. */
export async function clippyCommand(project: ProjectFiles, dir: string): Promise<string | null> {
  const text = await automationText(project, dir);
  const isConfigured = filesAtOrAbove(project, dir, /^\.?clippy\.toml$/).length > 0;
  if (!isConfigured && !/\bclippy\b/.test(text)) return null;
  const options = CLIPPY_CALL.exec(text)?.[1] ?? ' --workspace';
  return [
    'cargo clippy --quiet --keep-going --message-format=short',
    ...new Set(options.match(SELECTION)),
    ...(DENIES_WARNINGS.test(text) ? ['-- -D warnings'] : []),
  ].join(' ');
}

export async function rustFormatters(project: ProjectFiles, dir: string): Promise<Formatter[]> {
  if (!(await usesRustfmt(project, dir))) return [];
  const manifests = await readManifests(project);
  const editionOf = (file: string) => {
    const above = foldersAbove(path.posix.join(dir, file)).map((each) => manifests.get(each));
    const own = above.find((manifest) => manifest?.package)?.package?.edition ?? '2015';
    const inherited = above.find((manifest) => manifest?.workspace)?.workspace?.package?.edition;
    return typeof own === 'string' ? own : (inherited ?? '2015');
  };
  // Given a file's name, rustfmt also rewrites the modules that the file declares. For standard
  // input it takes its settings from the working folder.
  const format = (file: string) => {
    const { dir: folder, base } = path.posix.parse(`./${file}`);
    const [name, edition] = [shellWord(`./${base}`), shellWord(editionOf(file))];
    return `(cd ${shellWord(folder)} && new=$(mktemp) && rustfmt --edition ${edition} <${name} >"$new" && cat "$new" >${name})`;
  };
  return [{ name: 'rustfmt', files: /\.rs$/, command: (files) => files.map(format).join(' && ') }];
}

async function usesRustfmt(project: ProjectFiles, dir: string): Promise<boolean> {
  return (
    filesAtOrAbove(project, dir, /^\.?rustfmt\.toml$/).length > 0 ||
    /\b(rustfmt|cargo (\+\S+ )?fmt|(command|id): fmt)\b/.test(await automationText(project, dir))
  );
}
