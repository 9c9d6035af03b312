import { pathFrom, scriptIn } from '../../../folders.js';
import type { NodePackage } from '../packages/node-package.js';
import type { PackageManager } from '../packages/workspace.js';
import { calledMembers, memberCall } from '../scripts/member-call.js';
import { scriptSteps, type ScriptStep } from '../scripts/script-steps.js';
import { isCheckTool, isInCheckScript } from '../scripts/step-kinds.js';
import { typedCommand, typedScript } from '../scripts/typed-command.js';

/** A step, with the package in whose folder it runs. */
export interface PlacedStep {
  step: ScriptStep;
  owner: NodePackage;
}

/** Puts the members' own steps in the place of each call such as `pnpm -r lint`. */
export function placeSteps(
  steps: ScriptStep[],
  owner: NodePackage,
  members: NodePackage[],
): PlacedStep[] {
  return steps.flatMap((step) => {
    const call = memberCall(step);
    if (!call) return [{ step, owner }];
    const inner = calledMembers(call, owner.dir, members).flatMap((member) =>
      call.scripts
        .filter((name) => Object.hasOwn(member.scripts, name))
        .flatMap((name) => scriptSteps(member.scripts, name))
        .map((each) => ({ step: { ...each, env: [...step.env, ...each.env] }, owner: member })),
    );
    return inner.length > 0 ? inner : [{ step, owner }];
  });
}

/** What a person types in `dir` to run the step. */
export function typedStep({ step, owner }: PlacedStep, dir: string, manager: PackageManager) {
  const name = step.scripts.at(-1);
  // A check of the project's own making is known by its script's name alone.
  const isOwnCheck = step.isWhole && isInCheckScript(step) && !isCheckTool(step);
  const command =
    name && isOwnCheck ? typedScript(name, manager) : typedCommand(step, { owner, manager });
  return scriptIn(pathFrom(dir, owner.dir), command);
}
