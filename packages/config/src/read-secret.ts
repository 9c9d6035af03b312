import { readFileSync } from 'node:fs';
import path from 'node:path';
import { codeOf, decodeText, type Environment } from '@bugbot/core/internal';

export const SECRET_REFERENCE = /^(env|file):./;

export type FoundSecret = ({ secret: string } | { problem: string }) & { file?: string };

/**
 * Reads `env:NAME` or `file:PATH`. Unlike a model's key, it may be a PEM file or a password with
 * spaces. A problem completes a sentence that starts with the config's key.
 */
export function readSecret(reference: string, folder: string, env: Environment): FoundSecret {
  const source = reference.slice(reference.indexOf(':') + 1).trim();
  const found = (text: string | undefined, problem: string) => {
    const secret = text?.replaceAll('\r\n', '\n').trim();
    return secret ? { secret } : { problem };
  };
  if (reference.startsWith('env:')) {
    // What does not look like a name may be the secret itself.
    const variable = /^[A-Z_][A-Z\d_]*$/.test(source) ? `the variable ${source}` : 'a variable';
    return found(env[source], `names ${variable}, which is empty. Set it for bugbot`);
  }
  // A URL may be the secret itself.
  if (/^https?:/i.test(source)) return { problem: 'has a URL after file:. Give a path there' };
  const file = path.resolve(
    folder,
    source.replace(/^~(?=\/)/, () => env.HOME ?? '~'),
  );
  try {
    const text = decodeText(readFileSync(file));
    return { ...found(text, `names ${file}, which is empty. Put the secret in it`), file };
  } catch (error) {
    const code = String(codeOf(error));
    return { problem: `names ${file}, which cannot be read (${code}). Check its path and mode` };
  }
}
