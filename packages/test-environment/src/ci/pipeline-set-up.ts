import type { ProjectFiles } from '../project-files.js';
import { rankByName, sourceOf, type CiVariables } from './ci-job.js';
import { affectsBugbot, portableLiterals } from './ci-variables.js';
import { items, mapping, yamlText, type Mapping } from './ci-yaml.js';
import { gitlabVariables, jobsForChanges, readGitLabConfig } from './gitlab-jobs.js';
import type { GitLabConfig } from './gitlab-jobs.js';
import { runsTests, type WorkflowSetUp } from './workflow-set-up.js';

/** What a job on GitLab needs to join the project's pipeline, and to run the project's tests. */
export interface PipelineSetUp extends WorkflowSetUp {
  pipeline: {
    stage: string | null;
    isForBranchesOnly: boolean;
    image: string | null;
    packages: string[];
    forwards: { host: string; port: number }[];
  };
}

/** A pipeline names no ports, so they are known only for the usual images. */
const PORTS: [RegExp, number][] = [
  [/postgres|postgis|pgvector|timescale/, 5432],
  [/mysql|mariadb/, 3306],
  [/redis|valkey/, 6379],
  [/mongo/, 27_017],
  [/memcached/, 11_211],
  [/rabbitmq/, 5672],
  [/elasticsearch|opensearch/, 9200],
];
const FOR_MERGE_REQUESTS = /merge_request_event|CI_MERGE_REQUEST_|"merge_requests"|MergeRequest-/;

/** Follows the likeliest test job. */
export async function pipelineSetUp(project: ProjectFiles): Promise<PipelineSetUp> {
  const read = await readGitLabConfig(project);
  const { config, jobs, unreadable } = read;
  const [found] = jobsForChanges(read)
    .filter(({ steps }) => steps.some(({ script }) => runsTests(script)))
    .sort((a, b) => rankByName(b) - rankByName(a));
  const job: Mapping = found
    ? { ...config, ...mapping(config.default), ...jobs.get(found.id) }
    : {};
  const variables = found?.steps[0]?.env ?? {};
  const leftOut: string[] = [];
  const image = imageName(job.image, variables);
  if (job.image && !image) leftOut.push('image');
  const services = items(job.services).flatMap((one) => takeService(one, variables, leftOut));
  const forwards = services
    .filter(({ port }, at) => services.findIndex((other) => other.port === port) === at)
    .map(({ host, port }) => ({ host, port }));
  const hosts = services.flatMap(({ names }) => names);
  const env = new Map(portableLiterals(variables).filter(([name]) => !affectsBugbot(name)));
  const stages = items(config.stages).flat().map(yamlText);
  return {
    steps: [],
    services: Object.fromEntries(services.map(({ host, entry }) => [host, entry])),
    ports: forwards.map(({ port }) => String(port)),
    env: Object.fromEntries([...env].map(([name, text]) => [name, atLocalhost(name, text, hosts)])),
    source: found ? sourceOf(found) : null,
    hasContainer: false,
    leftOut: [...leftOut, ...Object.keys(variables).filter((name) => !env.has(name))],
    unreadable,
    pipeline: {
      stage: stages.findLast((name) => !/^(\.pre|\.post|)$/.test(name)) ?? null,
      isForBranchesOnly: isForBranchesOnly(read),
      image,
      packages: [...new Set(found?.steps.flatMap(({ script }) => debianPackages(script)))],
      forwards,
    },
  };
}

/** What cannot be read may hold jobs, and a job with no rules runs for branches alone. */
function isForBranchesOnly({ config, jobs, unreadable }: GitLabConfig): boolean {
  const own = [...jobs].filter(([id]) => !/^bugbot\b/.test(id)).map(([, job]) => job);
  const hasOthers = !items(config.include).every(isLocalInclude);
  if (own.length === 0 && !hasOthers && unreadable.length === 0) return false;
  const isFor = (rules: unknown) => FOR_MERGE_REQUESTS.test(JSON.stringify(wanted(rules)));
  const testsOnly = own.filter(({ script }) => items(script).flat().map(yamlText).some(runsTests));
  return !(
    isFor(mapping(config.workflow).rules) ||
    (testsOnly.length > 0 ? testsOnly : own).some(({ rules, only }) => isFor(rules ?? only))
  );
}

/** Plain text is a local file's path, unless it is a URL. */
function isLocalInclude(entry: unknown): boolean {
  return Boolean(mapping(entry).local) || /^(?!https?:)./.test(yamlText(entry));
}

function wanted(rules: unknown): unknown[] {
  return items(rules).filter((rule) => {
    const { when, if: condition } = mapping(rule);
    return when !== 'never' && !/!= *["']merge_request_event/.test(yamlText(condition));
  });
}

/** Null where it needs a variable that the file does not set. */
function imageName(given: unknown, variables: CiVariables): string | null {
  const known = Object.fromEntries(Object.entries(variables).filter(([, text]) => text !== null));
  // It is filled in as one more variable's value would be.
  const name = gitlabVariables([known, { image: mapping(given).name ?? given }]).image;
  return name && /^\w[\w./:@-]*$/.test(name) ? name : null;
}

function takeService(given: unknown, variables: CiVariables, leftOut: string[]) {
  const name = imageName(given, variables);
  const path = name?.replace(/@.*/, '').replace(/:[^/]*/g, '') ?? '';
  const port = PORTS.find(([pattern]) => pattern.test(path))?.[1];
  if (!name || !port) {
    leftOut.push(`the service ${yamlText(mapping(given).name ?? given)}`);
    return [];
  }
  const { alias, command, entrypoint, variables: own } = mapping(given);
  const aliases = yamlText(alias).match(/\w[\w.-]*/g) ?? [];
  // GitLab names a service after its image too, with each slash replaced in two ways.
  const byImage = path.replaceAll('/', '-');
  const names = [...aliases, byImage, path.replaceAll('/', '__')];
  const host = aliases[0] ?? byImage;
  const literals = portableLiterals(gitlabVariables([own]));
  const entry = {
    name,
    alias: host,
    ...(command ? { command } : {}),
    ...(entrypoint ? { entrypoint } : {}),
    ...(literals.length > 0 && { variables: Object.fromEntries(literals) }),
  };
  return [{ host, port, names, entry }];
}

/** `postgres` is a user's or a scheme's name as often as a host's. */
function atLocalhost(name: string, text: string, hosts: string[]): string {
  const local = (host: string) => (hosts.includes(host) ? '127.0.0.1' : host);
  if (text.includes('://')) {
    return text.replace(
      /(:\/\/(?:[^/@]*@)?)([\w.-]+)/,
      (_, before: string, host: string) => before + local(host),
    );
  }
  const isAddress = /HOST(NAME)?S?$|ADDR(ESS)?$|SERVERS?$/i.test(name) || /:\d+$/.test(text);
  return isAddress ? text.replace(/^[\w.-]+(?=(:\d+)?$)/, local) : text;
}

function debianPackages(script: string): string[] {
  return script
    .replaceAll('\\\n', ' ')
    .split(/[\n;&|>#]/)
    .map((command) => command.trim().split(/\s+/))
    .filter((words) => words.some((word) => /^apt(-get)?$/.test(word)) && words.includes('install'))
    .flatMap((words) => words.slice(words.indexOf('install') + 1))
    .filter((word) => /^[a-z\d][a-z\d.+-]+$/.test(word));
}
