import type { ProjectRoot } from '../ecosystems/project-roots.js';
import type { ProjectFiles } from '../project-files.js';
import { rankByName, sourceOf } from './ci-job.js';
import { portableLiterals, steersBugbot } from './ci-variables.js';
import { withoutLauncher } from './command-kinds.js';
import { CommandReader, type Call } from './command-reader.js';
import { readCi, type ReadJob } from './read-ci.js';
import { typedAtTop } from './typed-at-top.js';

/** What one of the project's CI jobs does to run its tests. Commands are as typed at the top. */
export interface CiRecipe {
  /** Such as `.github/workflows/ci.yml (job test)`. */
  source: string;
  env: Record<string, string>;
  setupCommand?: string;
  /** The job installs through an action, so `setupCommand` must follow an install, not replace it. */
  needsInstall?: true;
  testCommand?: string;
}

const MAX_RECIPES = 2;
const ARRANGES_FILES = /^(cp|mv|mkdir|touch|ln|chmod|sed -i)\b|^(echo|printf|cat)\b[^|]*>/s;
const PREPARES =
  /(^|[ /:_-])(build|compile\w*|gen|generate|codegen|migrat(e|ions?)|prepare|setup|bootstrap|collectstatic|precompile|schema:load|db:create)($|[ .:_-])/;
const NAMED_AS_TESTS =
  /^((ba)?sh |make |just |task |\.?\/?[\w.-]+\/|\.\/)[\w./-]*?(?<![a-z])(run)?tests?\b/;
const OTHER_TESTS =
  /e2e|playwright|cypress|bench|fuzz|smoke|browser|storybook|--no-run|--collect-only/i;
const SHARD = / --(shard|partition|splits|group)[= ](\w+:)?\d+(\/\d+)?(?= |$)/g;

/** The likeliest first. A file that cannot be read gives none. */
export async function ciRecipes(project: ProjectFiles, roots: ProjectRoot[]): Promise<CiRecipe[]> {
  const reader = await CommandReader.open(project, roots);
  const ranked = (await readCi(project, reader))
    .flatMap((job) => recipeOf(job, reader) ?? [])
    .sort((a, b) => b.rank - a.rank)
    .map(({ recipe }) => recipe);
  const content = (recipe: CiRecipe) => JSON.stringify({ ...recipe, source: '' });
  const isNew = (recipe: CiRecipe, at: number) =>
    !ranked.slice(0, at).some((earlier) => content(earlier) === content(recipe));
  return ranked.filter(isNew).slice(0, MAX_RECIPES);
}

function recipeOf(job: ReadJob, reader: CommandReader) {
  const runsTests = (call: Call): boolean =>
    call.inner?.some(runsTests) === true ||
    reader.is('tests', call) ||
    (NAMED_AS_TESTS.test(call.text) && !reader.isForeign(call) && !isOnlyForeign(call));
  const isOnlyForeign = ({ inner }: Call) => inner?.some((call) => reader.isForeign(call)) ?? false;
  const isOther = (call: Call) => OTHER_TESTS.test(call.text);
  const all = job.calls.filter(runsTests);
  const tests = all.every(isOther) ? all : all.filter((call) => !isOther(call));
  const [first] = tests;
  if (!first) return null;

  const env = Object.fromEntries(
    portableLiterals(first.env).filter(([name]) => !steersBugbot(name)),
  );
  const typed = (calls: Call[]) => {
    const lines = calls.map((call) => typedAtTop(call, (name, value) => env[name] !== value));
    return [...new Set(lines)].join(' && ');
  };
  const installs = (call: Call): boolean =>
    reader.is('installs', call) || (call.inner?.some(installs) ?? false);
  const setUp = job.calls
    .slice(0, job.calls.indexOf(first))
    .filter((call) => !runsTests(call) && (installs(call) || prepares(call, reader)))
    .flatMap((call) => usable(call, (part) => installs(part) || prepares(part, reader)));
  const [setupCommand, testCommand] = [
    typed(setUp),
    // Further calls in a folder mostly run the same tests with other settings.
    typed(
      tests
        .flatMap((call) => usable(call, runsTests))
        .filter((call, at, calls) => calls.findIndex(({ dir }) => dir === call.dir) === at),
    ).replace(SHARD, ''),
  ];
  if (!setupCommand && !testCommand && Object.keys(env).length === 0) return null;
  const recipe: CiRecipe = {
    source: sourceOf(job),
    env,
    ...(setupCommand && { setupCommand }),
    ...(setupCommand && !setUp.some(installs) && { needsInstall: true }),
    ...(testCommand && { testCommand }),
  };
  const doubts = [!testCommand, !testCommand, isOther(first), isOther(first), first.isOptional];
  return {
    recipe,
    rank: rankByName(job) - doubts.filter(Boolean).length - (job.hasServices ? 0.5 : 0),
  };
}

/** The call itself, or where it also does what is barred, the `wanted` commands that it comes to. */
function usable(call: Call, wanted: (part: Call) => boolean): Call[] {
  if (!call.isLiteral) return [];
  if (!call.isBarred) return [call];
  return (call.inner ?? []).filter(wanted).flatMap((part) => usable(part, wanted));
}

function prepares(call: Call, reader: CommandReader): boolean {
  if (reader.isForeign(call) || /deploy|publish|release|upload/i.test(call.stepName)) return false;
  // Only the checkout lasts from set-up to the tests.
  if (ARRANGES_FILES.test(call.text))
    return !/(^|[\s>'"])(\/(?!dev\/null)|~|\$HOME)/.test(call.text.split('\n')[0] ?? '');
  const command = withoutLauncher(call.text);
  return (
    call.words !== null && PREPARES.test(command) && !/check|lint|docs?\b|storybook/.test(command)
  );
}
