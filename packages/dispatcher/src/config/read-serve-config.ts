import path from 'node:path';
import {
  checkSettings,
  configFileSettings,
  configOrigins,
  isServeSetting,
  NOTIFY_KEY,
  readNotifySetting,
  readSecret,
  type ConfigFile,
} from '@bugbot/config/internal';
import { BugbotError, messageOf, oneLine, type Environment } from '@bugbot/core/internal';
import * as v from 'valibot';
import { JOB_KINDS } from '../dispatch.js';
import { isMisplacedOption, serveSchema, type ServeConfig } from './serve-schema.js';

type Keys = readonly unknown[];

const MappingSchema = v.fallback(
  v.pipe(
    v.unknown(),
    v.check((value) => !Array.isArray(value)),
    v.record(v.string(), v.unknown()),
  ),
  {},
);
const ListSchema = v.fallback(v.array(MappingSchema), []);

/** `flags` outrank the file's keys of the same names. Throws once, naming every problem. */
export function readServeConfig(
  given: ConfigFile | null,
  flags: Record<string, unknown>,
  env: Environment,
): ServeConfig & { defaults: Record<string, unknown> } {
  const file = given ?? { name: '', text: '' };
  const originOf = configOrigins(file);
  const inFile = Object.fromEntries(
    configFileSettings(file).map(({ name, value }) => [name, value]),
  );
  const set = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  const schema = serveSchema((reference) => readSecret(reference, path.dirname(file.name), env));
  const own = Object.entries(inFile).filter(([name, value]) => isServeSetting(name, value));
  const parsed = v.safeParse(
    schema,
    { ...Object.fromEntries(own), ...set },
    { abortPipeEarly: true },
  );

  const problems = (parsed.issues ?? []).map((issue) => {
    const keys = (issue.path ?? []).map(({ key }) => key);
    const key = keys.at(-1);
    const name = typeof key === 'number' ? 'this entry' : oneLine(String(key), 80);
    const message = isMisplacedOption(issue) ? 'is an option. Put it under options' : issue.message;
    return name in set && keys.length === 1
      ? `--${name} ${message}.`
      : `${originOf(keys)}: ${name} ${message}.`;
  });
  const checkOptions = (options: unknown, keys: Keys) => {
    const settings = Object.entries(v.parse(MappingSchema, options)).map(([name, value]) => ({
      name,
      value,
      origin: originOf([...keys, name]),
    }));
    try {
      checkSettings(settings, 'operator');
    } catch (error) {
      problems.push(...messageOf(error).split('\n'));
    }
  };
  /** Checks the options, and moves `notify-url` from them to the secrets. */
  const splitOptions = (all: unknown, keys: Keys) => {
    const { [NOTIFY_KEY]: value, ...options } = v.parse(MappingSchema, all);
    checkOptions(options, keys);
    const found = readNotifySetting(value, file, env);
    const secrets: Record<string, string> = {};
    if (found && 'secret' in found) secrets.BUGBOT_NOTIFY_URL = found.secret;
    else if (found)
      problems.push(`${originOf([...keys, NOTIFY_KEY])}: ${NOTIFY_KEY} ${found.problem}.`);
    return { options, secrets };
  };
  const shared = splitOptions(
    Object.fromEntries(
      Object.entries(inFile).filter(([name, value]) => !isServeSetting(name, value)),
    ),
    [],
  );
  const ofRepositories: (typeof shared)[] = [];
  const names = new Set<unknown>();
  const repositories = v.parse(ListSchema, inFile.repositories);
  for (const [index, { name, options, jobs }] of repositories.entries()) {
    const keys = ['repositories', index];
    // A name is a folder's too, and some file systems ignore case.
    const folder = typeof name === 'string' && name.trim().toLowerCase();
    if (folder && names.has(folder))
      problems.push(`${originOf(keys)}: an earlier repository has this name. Give each its own.`);
    names.add(folder);
    ofRepositories.push(splitOptions(options, [...keys, 'options']));
    for (const job of JOB_KINDS) {
      const settings = v.parse(MappingSchema, v.parse(MappingSchema, jobs)[job]);
      checkOptions(settings.options, [...keys, 'jobs', job, 'options']);
    }
  }
  if (v.is(v.pipe(v.string(), v.regex(/^\w+:\/\/[^/]*:[^/]*@/)), inFile['database-url'])) {
    problems.push(
      `${originOf(['database-url'])}: database-url holds a password, so it must be env:NAME or file:PATH.`,
    );
  }
  if (!parsed.success || problems.length > 0) {
    throw new BugbotError('setup', inLineOrder(problems, file).join('\n'));
  }
  const config = parsed.output;
  for (const [index, repository] of config.repositories.entries()) {
    repository.options = ofRepositories[index]?.options ?? {};
    repository.secrets = { ...ofRepositories[index]?.secrets, ...repository.secrets };
  }
  return { ...config, defaults: shared.options, secrets: { ...shared.secrets, ...config.secrets } };
}

/** Flags first, then from the top of the file down. */
function inLineOrder(problems: string[], file: ConfigFile): string[] {
  const lineOf = (problem: string) =>
    problem.startsWith(`${file.name}:`) ? parseInt(problem.slice(file.name.length + 1)) : 0;
  return problems.toSorted((one, other) => lineOf(one) - lineOf(other));
}
