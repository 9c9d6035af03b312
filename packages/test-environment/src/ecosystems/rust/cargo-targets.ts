import * as v from 'valibot';
import { folderOf, holds } from '../../folders.js';
import { jsonLineReader } from '../../parse-json.js';

export const METADATA = ['metadata', '--no-deps', '--offline', '--format-version=1'];
const NAMED_KINDS = ['bin', 'test', 'example', 'bench'];

const readMetadata = jsonLineReader(
  v.object({
    workspace_root: v.string(),
    packages: v.array(
      v.object({
        name: v.string(),
        manifest_path: v.string(),
        targets: v.array(
          v.object({
            name: v.string(),
            kind: v.array(v.string()),
            src_path: v.string(),
            test: v.boolean(),
            doctest: v.boolean(),
            'required-features': v.optional(v.array(v.string()), []),
          }),
        ),
      }),
    ),
  }),
);

/** Something that Cargo compiles by itself: a library, a program, or a file in `tests/`. */
export interface Target {
  package: string;
  /** The package's folder. */
  dir: string;
  /** `lib`, or one of `NAMED_KINDS`. */
  kind: string;
  name: string;
  /** Its top source file. */
  file: string;
  isTested: boolean;
  hasDoctests: boolean;
  requiredFeatures: string[];
}

export interface CargoWorkspace {
  /** rustc names the members' files from here. */
  dir: string;
  targets: Target[];
}

/** Null where the lines that Cargo printed for `METADATA` hold no answer. */
export function readCargoWorkspace(
  lines: string[],
  pathOf: (file: string) => string,
): CargoWorkspace | null {
  const metadata = lines.map(readMetadata).find(Boolean);
  if (!metadata) return null;
  const targets = metadata.packages.flatMap(({ name, manifest_path, targets }) =>
    targets
      .filter(({ kind }) => !kind.includes('custom-build'))
      .map((target) => ({
        package: name,
        dir: folderOf(pathOf(manifest_path)),
        kind: target.kind.find((kind) => NAMED_KINDS.includes(kind)) ?? 'lib',
        name: target.name,
        file: pathOf(target.src_path),
        isTested: target.test,
        hasDoctests: target.doctest,
        requiredFeatures: target['required-features'],
      })),
  );
  return { dir: pathOf(metadata.workspace_root), targets };
}

/** The targets that the file may be a module of: those whose top file lies nearest above it. */
export function targetsOf({ targets }: CargoWorkspace, file: string): Target[] {
  const own = targets.filter((target) => target.file === file);
  if (own.length > 0) return own;
  const nearest = (among: Target[], folder: (target: Target) => string) => {
    const above = among.filter((target) => holds(folder(target), file));
    const depth = Math.max(...above.map((target) => folder(target).length));
    return above.filter((target) => folder(target).length === depth);
  };
  const inPackage = nearest(targets, ({ dir }) => dir).filter(({ isTested }) => isTested);
  const near = nearest(inPackage, (target) => folderOf(target.file));
  const found = near.length > 0 ? near : inPackage;
  const plain = found.filter(({ requiredFeatures }) => requiredFeatures.length === 0);
  return plain.length > 0 ? plain : found;
}

/** Cargo's options that select these targets, with the features that they cannot do without. */
export function targetOptions(targets: Target[]): string[] {
  const options = targets.flatMap((target) => [
    target.kind === 'lib' ? '--lib' : `--${target.kind}=${target.name}`,
    ...target.requiredFeatures.map(
      (feature) => `--features=${feature.includes('/') ? '' : `${target.package}/`}${feature}`,
    ),
  ]);
  return [...new Set(options)];
}
