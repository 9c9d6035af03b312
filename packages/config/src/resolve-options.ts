import type { Environment } from '@bugbot/core';
import * as v from 'valibot';
import { configFileSettings, type ConfigFile } from './config-file.js';
import { NOTIFY_KEY } from './notify-setting.js';
import { OPTIONS, OptionsSchema, type Options } from './options-table.js';
import { checkSettings, isServeSetting, type Setting } from './setting.js';

/** Strongest first. */
export interface OptionSources {
  /** Flags, inputs or a program's options, by their key in `Options`. */
  given: Readonly<Record<string, unknown>>;
  env: Environment;
  operatorFile?: ConfigFile | null;
  repositoryFile?: ConfigFile | null;
  /** The variable that stands for `model-url`. Default: that of the agent's maker. */
  modelUrlVariable?: string;
}

/** An empty value counts as not given. Throws a `setup` error that names each bad value. */
export function resolveOptions(sources: OptionSources): Options {
  const { env, operatorFile, repositoryFile } = sources;
  const fromFiles = {
    ...(repositoryFile && checkSettings(configFileSettings(repositoryFile), 'repository')),
    ...(operatorFile && checkSettings(operatorSettings(operatorFile), 'operator')),
  };
  const given = checkSettings(givenSettings(sources.given), 'operator');
  const { agent } = v.parse(OptionsSchema, { ...fromFiles, ...given });
  const { modelUrlVariable = agent === 'claude' ? 'ANTHROPIC_BASE_URL' : 'OPENAI_BASE_URL' } =
    sources;
  const fromEnvironment = checkSettings(environmentSettings(env, modelUrlVariable), 'operator');
  return v.parse(OptionsSchema, { ...fromFiles, ...fromEnvironment, ...given });
}

function operatorSettings(file: ConfigFile): Setting[] {
  return configFileSettings(file).filter(
    ({ name, value }) => name !== NOTIFY_KEY && !isServeSetting(name, value),
  );
}

function givenSettings(given: OptionSources['given']): Setting[] {
  return Object.entries(given).map(([key, value]) => ({
    name: OPTIONS.find((option) => option.key === key)?.name ?? key,
    value,
    origin: 'Options',
  }));
}

function environmentSettings(env: Environment, modelUrl: string): Setting[] {
  return [...OPTIONS, { name: 'model-url', variable: modelUrl }].flatMap(({ name, variable }) =>
    variable ? [{ name, value: env[variable], origin: variable }] : [],
  );
}
