import picomatch from 'picomatch';
import type { ProjectFiles } from '../project-files.js';
import type { CiJob, CiVariables } from './ci-job.js';
import { items, mapping, parseCiYaml, yamlText, type Mapping } from './ci-yaml.js';

const FILE = '.gitlab-ci.yml';
const NO_JOB = /^(\.|(default|include|stages|variables|workflow|spec)$)/;
const NOT_FOR_CHANGES = /^(tags|schedules|web|api|triggers|pipelines|chat)$/;
const RULE_FOR_OTHERS =
  /^\$CI_COMMIT_TAG\s*($|&&|=~|!= *null)|^\$CI_PIPELINE_SOURCE *== *["'](schedule|web|api|trigger)["']\s*($|&&)/;
const MAX_FILES = 30;
const MAX_JOBS = 200;
const MAX_LINES = 200;

export interface GitLabConfig {
  /** With its local includes. */
  config: Mapping;
  /** By id, each with what it extends. */
  jobs: Map<string, Mapping>;
  /** Those that are no YAML. */
  unreadable: string[];
}

export async function readGitLabConfig(project: ProjectFiles): Promise<GitLabConfig> {
  const read = new Map<string, boolean>();
  const config = await withIncludes(project, FILE, read);
  const ids = Object.keys(config).filter((id) => !NO_JOB.test(id));
  const jobs = ids.slice(0, MAX_JOBS).map((id) => [id, extended(config, id, new Set())] as const);
  return {
    config,
    jobs: new Map(jobs.filter(([, job]) => job.script ?? job.trigger)),
    unreadable: [...read].flatMap(([file, isYaml]) => (isYaml ? [] : file)),
  };
}

export async function gitlabJobs(project: ProjectFiles): Promise<CiJob[]> {
  return jobsForChanges(await readGitLabConfig(project));
}

export function jobsForChanges({ config, jobs }: GitLabConfig): CiJob[] {
  const defaults = { ...config, ...mapping(config.default) };
  return [...jobs].flatMap(([id, job]) => {
    if (!job.script || !runsOnChanges(job)) return [];
    const [matrix] = items(mapping(job.parallel).matrix);
    const env = gitlabVariables([config.variables, job.variables, matrix]);
    const lines = linesOf(config, [job.before_script ?? defaults.before_script, job.script]);
    const isOptional = job.allow_failure === 'true';
    return {
      file: FILE,
      id,
      hasServices: (job.services ?? defaults.services) !== undefined,
      steps: lines.map((script) => ({
        name: '',
        script,
        dir: '',
        env,
        isOptional,
        sharesShell: true,
      })),
    };
  });
}

async function withIncludes(project: ProjectFiles, file: string, seen: Map<string, boolean>) {
  if (seen.has(file) || seen.size >= MAX_FILES || !project.files.includes(file)) return {};
  const own = parseCiYaml(await project.read(file));
  seen.set(file, own !== null);
  if (!own) return {};
  let included: Mapping = {};
  for (const entry of items(own.include).slice(0, MAX_FILES)) {
    const local = (yamlText(entry) || yamlText(mapping(entry).local)).replace(/^\.?\//, '');
    for (const one of filesNamed(project, local)) {
      included = merged(included, await withIncludes(project, one, seen));
    }
  }
  return merged(included, own);
}

function filesNamed({ files }: ProjectFiles, local: string): string[] {
  // More wildcards than a real include has could make the match slow.
  const isPattern = local.length <= 200 && /^[\w./-]*(\*\*?[\w./-]+){1,2}$/.test(local);
  if (!isPattern) return [local];
  // To GitLab, `configs/**.yml` is any such file in that folder or below.
  const matches = picomatch(local.replace(/\*\*(?!\/)/g, '**/*'), { dot: true });
  return files.filter((file) => matches(file));
}

function merged(under: Mapping, over: Mapping): Mapping {
  const both = Object.entries(over).map(([key, value]): [string, unknown] => [
    key,
    Object.keys(mapping(value)).length > 0 ? merged(mapping(under[key]), mapping(value)) : value,
  ]);
  return { ...under, ...Object.fromEntries(both) };
}

function extended(config: Mapping, id: string, seen: Set<string>): Mapping {
  if (seen.has(id) || seen.size >= MAX_FILES) return {};
  seen.add(id);
  const job = mapping(config[id]);
  const parents = items(job.extends).map((parent) => extended(config, yamlText(parent), seen));
  return [...parents, job].reduce(merged, {});
}

function runsOnChanges({ when, only, rules, environment, release, tags }: Mapping): boolean {
  const isAutomatic = (value: unknown) => !/^(manual|never|on_failure)$/.test(yamlText(value));
  const refs = items(mapping(only).refs ?? only);
  const allows = (rule: Mapping) =>
    isAutomatic(rule.when) && !RULE_FOR_OTHERS.test(yamlText(rule.if));
  return (
    !environment &&
    !release &&
    isAutomatic(when) &&
    !items(tags).some((tag) => /windows|macos/i.test(yamlText(tag))) &&
    (refs.length === 0 || refs.some((ref) => !NOT_FOR_CHANGES.test(yamlText(ref)))) &&
    (!rules || items(rules).map(mapping).some(allows))
  );
}

/** GitLab fills in `$NAME` in a value. Names that the file does not set may be secrets. */
export function gitlabVariables(levels: unknown[]): CiVariables {
  const env = new Map<string, string | null>();
  for (const [name, given] of levels.flatMap((level) => Object.entries(mapping(level)))) {
    const value = mapping(given).value ?? items(given)[0] ?? '';
    const filled = yamlText(value).replace(
      /\$(?:(\w+)|\{(\w+)\})/g,
      (whole, bare?: string, braced?: string) => env.get(bare ?? braced ?? '') ?? whole,
    );
    const isLiteral = typeof value === 'string' && !filled.includes('$') && filled.length < 10_000;
    env.set(name, isLiteral ? filled : null);
  }
  return Object.fromEntries(env);
}

/** Follows `!reference [.job, key]`, which is parsed as a plain list. */
function linesOf(config: Mapping, script: unknown): string[] {
  const lines: string[] = [];
  let budget = MAX_LINES;
  function add(value: unknown): void {
    if (--budget < 0) return;
    if (typeof value === 'string') lines.push(value);
    if (!Array.isArray(value)) return;
    const [job, key] = items(value).map(yamlText);
    const referred = value.length === 2 ? mapping(config[job ?? ''])[key ?? ''] : undefined;
    (referred === undefined ? items(value) : [referred]).forEach(add);
  }
  add(script);
  return lines;
}
