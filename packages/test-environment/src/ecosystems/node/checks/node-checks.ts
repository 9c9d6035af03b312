import path from 'node:path';
import type { ProjectFiles } from '../../../project-files.js';
import type { NodePackage } from '../packages/node-package.js';
import { readNodeWorkspace } from '../packages/workspace.js';
import { memberCall } from '../scripts/member-call.js';
import { scriptSteps, type ScriptStep } from '../scripts/script-steps.js';
import { commandText } from '../scripts/shell-commands.js';
import { isCheckTool, isInCheckScript, isOtherCheck, REWRITES } from '../scripts/step-kinds.js';
import { placeSteps, typedStep, type PlacedStep } from './placed-steps.js';

const MAY_HOLD_CHECKS =
  /^((pre|post)?test|ci|validate|verify)$|lint|check|type|tsc|format|fmt|prettier|standard/i;
/** Scripts for a person at work, or with another form of a check's report. */
const VARIANT =
  /(^|[:_-])(fix|write|watch|dev|staged|changed|diff|report|html|json|junit|debug|inspect|commits?|gen|generate|build|update)([:_-]|$)|fix$|^commitlint$/i;
const COMPILER = /^(vue-)?ts(c|go)$/;
const TYPE_CHECKING_BUILD = /^(nest|next) build\b/;
/** A step before a check that only clears up or generates. */
const NO_CHECK = /^(rm|rimraf|del(-cli)?|mkdir|cp|exit|true|lint-staged|svelte-kit|prisma)$/;

/** The checks of the package in `dir`, and those of its members that they do not cover. */
export async function nodeChecks(project: ProjectFiles, dir: string): Promise<string[]> {
  const { top, members, packages, manager } = await readNodeWorkspace(project, dir);
  const called = checksAmong(placeSteps(candidates(top), top, members));
  const atTop = new Set(called.filter(({ owner }) => owner === top).map(programOf));
  const uncalled = members
    .flatMap((member) => checksAmong(placeSteps(candidates(member), member, [])))
    .filter((check) => !atTop.has(programOf(check)));
  const scripted = [...called, ...uncalled];

  const typeChecked = scripted.filter(isTypeCheck).map(({ owner }) => owner);
  const inBuilds = (typeChecked.includes(top) ? [] : packages)
    .filter((owner) => !typeChecked.includes(owner))
    .flatMap((owner) => typeChecksOfBuild(project, owner));
  return [...new Set([...inBuilds, ...scripted].map((check) => typedStep(check, dir, manager)))];
}

/** The step in the form that changes no file. Null where it is no check, or has no such form. */
export function asCheck(step: ScriptStep): ScriptStep | null {
  const [program = ''] = step.words;
  if (memberCall(step)) return null;
  const isForTypes = /type|tsc|check|lint/i.test(step.scripts.at(-1) ?? '');
  const check = COMPILER.test(program) && isForTypes ? withoutOutput(step) : readOnly(step);
  if (REWRITES.test(commandText(check))) return null;
  // `|| true` would hide the result.
  if (isCheckTool(check)) return { ...check, tail: [] };
  return isInCheckScript(check) && !isOtherCheck(check) && !NO_CHECK.test(program) ? check : null;
}

function candidates({ scripts }: NodePackage): ScriptStep[] {
  return Object.keys(scripts)
    .filter((name) => MAY_HOLD_CHECKS.test(name))
    .flatMap((name) => scriptSteps(scripts, name))
    .filter((step) => !step.scripts.some((name) => VARIANT.test(name)));
}

function checksAmong(placed: PlacedStep[]): PlacedStep[] {
  return placed.flatMap(({ step, owner }) => {
    const check = asCheck(step);
    return check ? [{ step: check, owner }] : [];
  });
}

function programOf({ step }: PlacedStep): string {
  return step.words[0] ?? '';
}

function isTypeCheck(check: PlacedStep): boolean {
  return COMPILER.test(programOf(check)) || /type/i.test(check.step.scripts.at(-1) ?? '');
}

/** A build that fails on a type error is the project's type check. */
function typeChecksOfBuild(project: ProjectFiles, owner: NodePackage): PlacedStep[] {
  const has = (name: string) => project.files.includes(path.join(owner.dir, name));
  const steps = scriptSteps(owner.scripts, 'build').flatMap((step) => {
    if (COMPILER.test(step.words[0] ?? '')) return [withoutOutput(step)];
    if (!TYPE_CHECKING_BUILD.test(step.words.join(' ')) || !has('tsconfig.json')) return [];
    const config = has('tsconfig.build.json') ? ['-p', 'tsconfig.build.json'] : [];
    return [withoutOutput({ ...step, words: ['tsc', ...config] })];
  });
  // A second call compiles the same files to another module format.
  return steps
    .filter((step) => !REWRITES.test(commandText(step)))
    .slice(0, 1)
    .map((step) => ({ step, owner }));
}

/** Project references are checked against each other's output, so `--build` must write it. */
function withoutOutput(step: ScriptStep): ScriptStep {
  const words = step.words.filter((word) => word !== '--emitDeclarationOnly');
  if (words.some((word) => /^(-b|--build|--noEmit)$/.test(word))) return step;
  return { ...step, words: [...words, '--noEmit'] };
}

/** Many projects, NestJS's template among them, have no `lint` script but one that also fixes. */
function readOnly(step: ScriptStep): ScriptStep {
  const [program = ''] = step.words;
  if (!/^(eslint|prettier|biome)$/.test(program)) return step;
  const isMain = program !== 'prettier' && /^(lint|check)$/.test(step.scripts.join());
  const dropped = ['--cache', ...(isMain ? ['--fix', '--write', '--unsafe'] : [])];
  const words = step.words.filter((word) => !dropped.includes(word));
  // Biome shows only 20 faults by default.
  const isLimited = program === 'biome' && !commandText(step).includes('--max-diagnostics');
  return { ...step, words: isLimited ? [...words, '--max-diagnostics=200'] : words };
}
