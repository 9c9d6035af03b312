import { readFileSync } from 'node:fs';
import * as v from 'valibot';

/** The bundler fills this in. Without a bundle, the manifest is at hand. */
declare const BUGBOT_VERSION: string | undefined;

export function ownVersion(): string {
  if (typeof BUGBOT_VERSION === 'string') return BUGBOT_VERSION;
  const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
  return v.parse(v.object({ version: v.string() }), JSON.parse(manifest)).version;
}
