import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import * as v from 'valibot';

const ManifestSchema = v.object({
  embeddedWasm: v.optional(v.record(v.string(), v.string()), {}),
});

/** The names and files of the WebAssembly that a package's manifest lists under `embeddedWasm`. */
export function embeddedWasm(packageFolder: string): [string, string][] {
  const manifest = path.join(packageFolder, 'package.json');
  const listed = v.parse(ManifestSchema, JSON.parse(readFileSync(manifest, 'utf8'))).embeddedWasm;
  const require = createRequire(manifest);
  return Object.entries(listed).map(([name, specifier]) => [name, require.resolve(specifier)]);
}
