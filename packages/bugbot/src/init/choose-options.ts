import { resolveOptions, type Options } from '@bugbot/config';
import { OPTIONS } from '@bugbot/config/table';
import { oneLine, type Environment } from '@bugbot/core';
import { resolveJobOptions } from '../models/choose-provider.js';
import type { findSentrySettings } from './sentry-settings.js';

export const SENTRY_OPTIONS = [
  {
    key: 'sentryOrg',
    setting: 'org',
    variable: 'SENTRY_ORG',
    question: 'Sentry organization (its slug)',
  },
  {
    key: 'sentryProject',
    setting: 'project',
    variable: 'SENTRY_PROJECT',
    question: 'Sentry projects (slugs, with commas)',
  },
  { key: 'sentryUrl', setting: 'url', variable: 'SENTRY_URL', question: null },
] as const;

interface InitSources {
  given: Readonly<Record<string, unknown>>;
  env: Environment;
  /** What the config file that is already there says. */
  kept: Partial<Options>;
  found: Awaited<ReturnType<typeof findSentrySettings>>;
  /** Gives the answer, or an empty string for "I don't know". */
  ask: ((question: string) => Promise<string>) | undefined;
}

/** The options to write down: flags, then variables, then the repository's files, then answers. */
export async function chooseOptions(
  { given, env, kept, found, ask }: InitSources,
  notes: string[],
) {
  const chosen = { ...given };
  for (const { key, setting, variable, question } of SENTRY_OPTIONS) {
    if (chosen[key] || kept[key]?.length) continue;
    const inEnvironment = env[variable]?.trim();
    const source = inEnvironment ? { value: inEnvironment, file: variable } : found[setting];
    if (source) {
      const note = `The Sentry ${setting} is ${withoutLogin(source.value)}, from ${source.file}.`;
      notes.push(oneLine(note, 500));
    }
    chosen[key] = source?.value ?? (question && (await ask?.(question))?.trim()) ?? undefined;
  }
  const { provider } = resolveJobOptions({ given, env });
  if (provider && !given.provider) {
    chosen.provider = provider;
    notes.push(`The model provider is ${provider}, from this machine's variables.`);
  }
  const options = resolveOptions({ given: chosen, env: {} });
  const resolved = new Map<string, unknown>(Object.entries(options));
  const written = OPTIONS.filter(({ key }) => (chosen[key] ?? '') !== '').map(
    ({ key, name, operatorOnly }) => {
      const text = [chosen[key]].flat().map(String).join(', ');
      return {
        name,
        operatorOnly,
        value: resolved.get(key),
        text: name.endsWith('-url') ? withoutLogin(text) : text,
      };
    },
  );
  return { options, written };
}

function withoutLogin(url: string): string {
  return url.replace(/\/\/[^/]*@/, '//');
}
