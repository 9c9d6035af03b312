import type { WorkflowStep } from '../ecosystems/ecosystem.js';
import { ECOSYSTEMS } from '../ecosystems/ecosystems.js';
import { findRoots } from '../ecosystems/project-roots.js';
import type { ProjectFiles } from '../project-files.js';
import { rankByName, sourceOf } from './ci-job.js';
import { isPortable, affectsBugbot } from './ci-variables.js';
import { items, mapping, yamlText, type Mapping } from './ci-yaml.js';
import { isOtherSystem, literalOf, matrixCombinations, type Known } from './github-expressions.js';
import { publishedPort, readWorkflows, servicePorts, type Workflow } from './github-jobs.js';
import { commandsIn } from './job-commands.js';

/** What a job on GitHub needs before the project's tests can run in it. */
export interface WorkflowSetUp {
  steps: WorkflowStep[];
  services: Record<string, Record<string, unknown>>;
  ports: string[];
  env: Record<string, string>;
  /** The project's own test job that it follows. */
  source: string | null;
  hasContainer: boolean;
  /** What that job has that needs a secret or another expression, or would affect bugbot. */
  leftOut: string[];
  /** Workflows that are no YAML. */
  unreadable: string[];
}

const SET_UP_ACTION = /^[\w-]+\/[\w./-]*(setup|toolchain)[\w./-]*@[\w./-]+$/;
const APT_ONLY = /^(sudo apt(-get)? [\w .=+:-]+(\n|&& |$))+$/;

/** Follows the likeliest test job on Linux, and adds the toolchains that it leaves out. */
export async function workflowSetUp(project: ProjectFiles): Promise<WorkflowSetUp> {
  const workflows = await readWorkflows(project);
  const [found] = workflows.flatMap(testJobsOf).sort((a, b) => b.rank - a.rank);
  const literals = new Literals(found?.known ?? new Map());
  const { services, ports } = takeServices(found?.job.services, literals);
  const taken = found?.before.flatMap((step) => takeStep(step, literals)) ?? [];
  const env = literals.of(found?.env, (name) => isPortable(name) && !affectsBugbot(name));
  return {
    steps: [...(await missingToolchains(project, taken)), ...taken],
    services,
    ports,
    env,
    source: found?.source ?? null,
    hasContainer: Boolean(found?.job.container),
    leftOut: [...literals.leftOut],
    unreadable: workflows.filter(({ content }) => !content).map(({ file }) => file),
  };
}

function testJobsOf({ file, content }: Workflow) {
  return Object.entries(mapping(content?.jobs)).flatMap(([id, value]) => {
    const job = mapping(value);
    const known = new Map([...(matrixCombinations(job)[0] ?? []), ...servicePorts(job)]);
    const steps = items(job.steps).map(mapping);
    const at = steps.findIndex(({ run }) => runsTests(yamlText(run)));
    if (at === -1 || isOtherSystem(job['runs-on'], known)) return [];
    return {
      source: sourceOf({ file, id }),
      rank: rankByName({ file, id }) + (job.services ? 1 : 0),
      job,
      known,
      before: steps.slice(0, at),
      env: { ...mapping(content?.env), ...mapping(job.env), ...mapping(steps[at]?.env) },
    };
  });
}

export function runsTests(script: string): boolean {
  return commandsIn('', script).some(
    ({ text: typed }) =>
      !/^(echo|test|sudo apt\S*) /.test(typed) &&
      !ECOSYSTEMS.some(({ ci }) => ci.installs.test(typed)) &&
      (/\btests?\b/.test(typed) || ECOSYSTEMS.some(({ ci }) => ci.tests.test(typed))),
  );
}

async function missingToolchains(project: ProjectFiles, taken: WorkflowStep[]) {
  const roots = await findRoots(project);
  const steps: WorkflowStep[] = [];
  for (const member of ECOSYSTEMS) {
    if (taken.some(({ uses = '' }) => member.ci.toolchainAction.test(uses))) continue;
    const own = await member.ci.toolchainSteps(project);
    const inputs = own.flatMap((step) => Object.values(step.with ?? {}));
    const hasVersionFile = inputs.some(
      (value) => !value.includes('/') && project.files.includes(value),
    );
    const hasTests = roots.some(
      ({ ecosystem, runners }) => ecosystem === member && runners.some(({ hasSuite }) => hasSuite),
    );
    if (hasTests || hasVersionFile || (await member.roots(project)).includes(''))
      steps.push(...own);
  }
  return steps;
}

function takeStep({ uses, run, if: condition, with: given }: Mapping, literals: Literals) {
  if (typeof run === 'string' && APT_ONLY.test(run)) return [{ run }];
  if (typeof uses !== 'string' || !SET_UP_ACTION.test(uses)) return [];
  if (condition) {
    literals.leftOut.add(uses);
    return [];
  }
  // Dependencies are installed in the sandbox, and saving a cache that was never filled fails.
  const wanted = Object.entries(mapping(given)).filter(([key]) => !key.includes('cache'));
  const inputs = literals.of(Object.fromEntries(wanted));
  const step: WorkflowStep = { uses, ...(Object.keys(inputs).length > 0 && { with: inputs }) };
  return [step];
}

function takeServices(all: unknown, literals: Literals) {
  const services: WorkflowSetUp['services'] = {};
  const forwarded: string[] = [];
  for (const [id, value] of Object.entries(mapping(all))) {
    const { env: given, ports: listed, credentials, volumes, ...rest } = mapping(value);
    const plain = literals.of(rest);
    if (credentials) literals.leftOut.add(`${id}.credentials`);
    if (volumes) literals.leftOut.add(`${id}.volumes`);
    if (!plain.image) {
      literals.leftOut.add(id);
      continue;
    }
    const ports = items(listed).flatMap(
      (port) => publishedPort(literalOf(port, literals.known) ?? '') ?? [],
    );
    forwarded.push(...ports.map(({ host }) => host));
    const env = literals.of(given);
    services[id] = {
      ...plain,
      ...(Object.keys(env).length > 0 && { env }),
      ...(ports.length > 0 && { ports: ports.map(({ host, inner }) => `${host}:${inner}`) }),
    };
  }
  return { services, ports: forwarded };
}

/** Takes the literal entries of mappings, and keeps the names of the others. */
class Literals {
  readonly leftOut = new Set<string>();

  constructor(readonly known: Known) {}

  of(values: unknown, isAllowed: (key: string) => boolean = () => true): Record<string, string> {
    const entries = Object.entries(mapping(values)).flatMap(([key, value]): [string, string][] => {
      const literal = isAllowed(key) ? literalOf(value, this.known) : null;
      if (literal === null) this.leftOut.add(key);
      return literal === null ? [] : [[key, literal]];
    });
    return Object.fromEntries(entries);
  }
}
