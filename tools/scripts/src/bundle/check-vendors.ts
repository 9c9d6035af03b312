import type { Metafile } from 'esbuild';

/** Large, and needed only by those who choose that cloud or host. */
const VENDOR =
  /node_modules\/(@aws-sdk|@smithy|@azure|@gitbeaker|google-auth-library|gaxios|gcp-metadata)\//;
/** The folders in which an `import()` runs only after that choice. */
const CHOSEN = /^packages\/(sandbox\/src\/providers|git-publisher\/src\/gitlab)\//;

/** Throws where a run that chose no cloud and no GitLab could load a chunk with such a library. */
export function checkVendors({ inputs, outputs }: Metafile): void {
  const chunkOf = new Map(Object.entries(outputs).map(([file, one]) => [one.entryPoint, file]));
  const imports = Object.values(outputs).flatMap((output) => output.imports);
  const imported = new Set(imports.map(({ path }) => path));
  // It starts with the entry points. A set's loop also visits what is added during it.
  const chunks = new Set(Object.keys(outputs).filter((file) => !imported.has(file)));
  for (const chunk of chunks) {
    const output = outputs[chunk];
    if (!output) continue;
    for (const { kind, path } of output.imports) if (kind !== 'dynamic-import') chunks.add(path);
    for (const source of Object.keys(output.inputs)) {
      if (VENDOR.test(source)) {
        throw new Error(
          `${source} is loaded even where its vendor is not chosen. Reach it only through an import() in its provider's or host's folder.`,
        );
      }
      if (CHOSEN.test(source)) continue;
      for (const { kind, path } of inputs[source]?.imports ?? []) {
        if (kind === 'dynamic-import') chunks.add(chunkOf.get(path) ?? '');
      }
    }
  }
}
