import { BugbotError, oneLine } from '@bugbot/core';
import { closest, distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { HOST_CHOICES, OPTIONS } from './options-table.js';

/** The keys of the operator's file that only `serve` reads. */
const SERVE_KEYS: readonly string[] = [
  'repositories',
  'secrets',
  'webhooks',
  'broker',
  'port',
  'host',
  'workers',
  'status-every',
  'database-url',
];

/** `host` is both an option and the address on which `serve` listens. Its value tells which. */
export function isServeSetting(name: string, value: unknown): boolean {
  if (name === 'host' && HOST_CHOICES.some((choice) => choice === value)) return false;
  return SERVE_KEYS.includes(name);
}

/** One value as it was given, and where: `.bugbot/config.yml:3`, `SENTRY_URL`. */
export interface Setting {
  name: string;
  value: unknown;
  origin: string;
}

/** The given values by their key in `Options`. Throws once, naming every problem. */
export function checkSettings(
  settings: Setting[],
  trust: 'operator' | 'repository',
): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  const problems: string[] = [];
  for (const { name, value, origin } of settings) {
    const option = OPTIONS.find((row) => row.name === name);
    if (!option) {
      problems.push(`${origin}: ${unknownName(name, trust === 'operator' ? SERVE_KEYS : [])}`);
    } else if (isEmpty(value)) {
      continue;
    } else if (option.operatorOnly && trust === 'repository') {
      problems.push(
        `${origin}: ${name} decides where a secret or a file goes, so the repository's file may not set it. Give it as a flag or an Action input, or in the operator's config file.`,
      );
    } else if (v.is(option.kind.schema, value)) {
      values[option.key] = value;
    } else {
      const shown = oneLine(JSON.stringify(value), 80);
      problems.push(`${origin}: ${name} is ${shown}. It must be ${option.kind.expected}.`);
    }
  }
  if (problems.length > 0) throw new BugbotError('setup', problems.join('\n'));
  return values;
}

function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}

function unknownName(name: string, otherKeys: readonly string[]): string {
  const shown = oneLine(name, 80);
  // With no space after the colon, YAML takes the URL for a part of the key.
  const [notifyKey] = /^notify[-_]?url/i.exec(name) ?? [];
  if (notifyKey) {
    return `${notifyKey} cannot be set here. Write "notify-url: env:NAME" in the operator's config file, at the top or under a repository's options. Or set BUGBOT_NOTIFY_URL, or the Action's input notify-url.`;
  }
  if (/token$|key$|secret|password/i.test(name)) {
    return `${shown} is not an option. Secrets are read from the environment or the Action's inputs.`;
  }
  const names = [
    ...OPTIONS.map((option) => option.name),
    ...otherKeys.filter((key) => key !== name),
  ];
  const nearest = closest(shown.toLowerCase(), names);
  const hint = distance(shown.toLowerCase(), nearest) < nearest.length ? nearest : null;
  return `${shown} is not an option. ${hint ? `Did you mean ${hint}?` : 'See bugbot fix --help.'}`;
}
