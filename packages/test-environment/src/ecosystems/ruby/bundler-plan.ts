import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { shellWord } from '@bugbot/core/internal';
import type { SharedPath } from '@bugbot/sandbox/internal';
import { holds } from '../../folders.js';
import {
  matchesBase,
  TOOLS_FOLDER,
  type DependencyPlan,
  type PlanSources,
  type SetUpStep,
} from '../../set-up/dependency-plan.js';
import type { FolderUse, Variables, VariablesContext } from '../ecosystem.js';
import { readRubyProject } from './ruby-project.js';

/** Where `bundle config path vendor/bundle` keeps the gems of one Ruby version. */
const VENDORED_GEMS = /(^|\/)vendor\/bundle\/\w+\/[\d.]+$/;
/** Rails applications often track only a sample of these. */
const SAMPLED = ['config/database.yml'];

/**
 * Bundler sees the gems of the user's `vendor/bundle` and of the machine, and installs under HOME
 * only what these lack. So gems that fit the base commit in part are still of use.
 */
export async function bundlerPlan(sources: PlanSources, dir: string): Promise<DependencyPlan> {
  const project = await readRubyProject(sources.project, dir);
  const outside = machineGems(sources);
  if (!project.hasGemfile) return { outside, steps: [] };

  const vendored = path.join(sources.root, dir, 'vendor/bundle/ruby');
  const borrowed = (sources.installsAfresh ? [] : gemFolders(vendored))
    .map((folder) => path.relative(sources.root, folder))
    .filter((folder) => !sources.project.files.some((file) => holds(folder, file)));
  // Bundler looks for gems from git in GEM_HOME alone.
  const fromGit = borrowed
    .filter((folder) => existsSync(path.join(sources.root, folder, 'bundler')))
    .map((folder) => `cp -R ${shellWord(`./${folder}/bundler`)} "$GEM_HOME"`);
  const install =
    borrowed.length > 0
      ? 'bundle install --local || bundle install'
      : 'bundle install || bundle install --local';
  const samples = SAMPLED.filter((file) => !project.has(file)).flatMap((file) => {
    const names = ['example', 'sample', 'dist', 'ci'].flatMap((mark) => [
      `${file}.${mark}`,
      file.replace(/\.yml$/, `.${mark}.yml`),
    ]);
    const sample = names.find((name) => project.has(name));
    return sample ? [`[ -e ${file} ] || cp ${sample} ${file}`] : [];
  });
  const steps: SetUpStep[] = [
    { dir: '', stage: 'tool', script: ['mkdir -p "$GEM_HOME"', ...fromGit].join('\n') },
    { dir, stage: 'install', script: install },
    ...samples.map((script): SetUpStep => ({ dir, stage: 'warm', script })),
  ];
  // Bundler rewrites a lockfile from another platform whenever it runs. No patch holds a borrowed file.
  const lockfile = path.join(dir, 'Gemfile.lock');
  const locked = (await matchesBase(sources, [lockfile])) ? [lockfile] : [];
  return { borrowed: [...borrowed, ...locked], outside, steps };
}

export function rubyVariables(context: VariablesContext): Variables {
  const { sources, dirs, workdir, home, shared } = context;
  if (dirs.length === 0) return {};
  const gemHome = path.join(home, TOOLS_FOLDER, 'gems');
  const vendored = shared
    .filter(({ target }) => VENDORED_GEMS.test(target))
    .map(({ target }) => path.join(workdir, target));
  return {
    path: [path.join(gemHome, 'bin')],
    env: {
      GEM_HOME: gemHome,
      // The empty entry at the end stands for Ruby's default folders.
      GEM_PATH: [gemHome, ...vendored, ...machineGems(sources), ''].join(path.delimiter),
      BUNDLE_WITHOUT: 'production',
      BUNDLE_SILENCE_ROOT_WARNING: '1',
      RAILS_ENV: 'test',
      // Spring's server would go on running the code that it first loaded.
      DISABLE_SPRING: '1',
    },
  };
}

/** A tracked `.bundle/config` may have Bundler install into the checkout. */
export function gemFolderUse({ source, target }: SharedPath): FolderUse | null {
  if (VENDORED_GEMS.test(target) || /(^|\/)vendor\/bundle$/.test(target)) return { caches: [] };
  return path.basename(target) === 'vendor' && existsSync(`${source}/bundle`) ? 'split' : null;
}

/** The gems that lie outside Ruby's own install, where a fresh HOME or the sandbox would hide them. */
function machineGems({ env, root }: PlanSources): string[] {
  const named = [env.GEM_HOME, env.GEM_PATH].flatMap((list) => list?.split(path.delimiter) ?? []);
  const users = env.HOME ? [`${env.HOME}/.gem/ruby`, `${env.HOME}/.local/share/gem/ruby`] : [];
  const found = [...named, ...[...users, '/var/lib/gems'].flatMap(gemFolders)].filter(
    (folder) =>
      path.isAbsolute(folder) &&
      existsSync(path.join(folder, 'specifications')) &&
      // ~/.gem keeps the key for rubygems.org, and may serve as GEM_HOME.
      !existsSync(path.join(folder, 'credentials')) &&
      ![root, env.HOME ?? root].some((hidden) => holds(path.resolve(folder), hidden)) &&
      !holds(root, folder),
  );
  return [...new Set(found)];
}

/** `parent` has one for each version of Ruby. */
function gemFolders(parent: string): string[] {
  try {
    return readdirSync(parent)
      .map((name) => path.join(parent, name))
      .filter((folder) => existsSync(path.join(folder, 'specifications')));
  } catch {
    return [];
  }
}
