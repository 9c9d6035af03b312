import path from 'node:path';
import type { Environment } from '@bugbot/core';
import type { ConfigFile } from './config-file.js';
import { readSecret, SECRET_REFERENCE, type FoundSecret } from './read-secret.js';

/** A secret that the operator's file may set. It is not among the options, since those are shown and stored. */
export const NOTIFY_KEY = 'notify-url';

/** What the key's `value` in the operator's file stands for. Null where it is empty. */
export function readNotifySetting(
  value: unknown,
  { name }: ConfigFile,
  env: Environment,
): FoundSecret | null {
  if (value === undefined || value === null) return null;
  if (typeof value !== 'string') return { problem: 'must be env:NAME, file:PATH or a URL' };
  const text = value.trim();
  if (SECRET_REFERENCE.test(text)) return readSecret(text, path.dirname(name), env);
  return text ? { secret: text } : null;
}
