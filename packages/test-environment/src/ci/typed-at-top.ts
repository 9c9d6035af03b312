import { shellWord } from '@bugbot/core/internal';
import { scriptIn } from '../folders.js';
import { portableLiterals } from './ci-variables.js';
import type { CiCommand } from './job-commands.js';

/** The command as typed at the top of the repository, after those of its variables that are `wanted`. */
export function typedAtTop(
  { dir, text, words, env }: CiCommand,
  wanted: (name: string, value: string) => boolean,
): string {
  const assignments = portableLiterals(env)
    .filter(([name, value]) => words && wanted(name, value))
    .map(([name, value]) => `${name}=${shellWord(value)}`);
  return scriptIn(dir, words ? [...assignments, text].join(' ') : `{ ${text}\n}`);
}
