import { memoize } from '@bugbot/core/internal';
import picomatch from 'picomatch';

const CI = [
  ...['.github/**', '.gitea/**', '.forgejo/**', '.gitlab/**', '.gitlab-ci.y?(a)ml', '.circleci/**'],
  ...['.buildkite/**', '.ci/**', '.teamcity/**', '.tekton/**', '.semaphore/**', '.woodpecker*/**'],
  ...['.travis.yml', '.drone.*', '.cirrus.*', '?(.)appveyor.yml', 'Jenkinsfile*', '.woodpecker.*'],
  ...['azure-pipelines*.y?(a)ml', '.azure-pipelines/**', 'bitbucket-pipelines.yml'],
  ...['cloudbuild.*', 'buildspec*.y?(a)ml', 'codemagic.yaml', 'bitrise.yml', 'action.y?(a)ml'],
  ...['?(.)renovate?(rc).json?(5)', '.mergify.yml', 'Dangerfile*', '.releaserc*', '.goreleaser.*'],
];

/** What runs on a developer's machine without being asked. */
const HOOKS = [
  ...['.husky/**', '.huskyrc*', '.githooks/**', '.git-hooks/**', '.pre-commit-*.yaml'],
  ...[
    '?(.)lefthook*.*',
    '.lefthook/**',
    '.overcommit.yml',
    '.lintstagedrc*',
    'lint-staged.config.*',
  ],
  ...['?(.)simple-git-hooks.*', '.devcontainer/**', '.devcontainer.json', '.vscode/**', '.idea/**'],
  ...['?(.)mise.toml', '.tool-versions', '.gitpod.yml', '.zed/**', 'binding.gyp'],
];

const AGENT_INSTRUCTIONS = [
  ...['AGENT?(S)?(.*).md', 'CLAUDE?(.*).md', 'GEMINI.md', '.mcp.json', '.aider*'],
  ...['.{claude,codex,agents,cursor,gemini,windsurf,continue,roo,junie,kiro,clinerules}/**'],
  ...[
    '.cursorrules',
    '.windsurfrules',
    '.boxlite-review.yml',
    '.goosehints',
    '.roorules*',
    'QWEN.md',
  ],
  ...['.{opencode,amazonq,qwen,augment}/**', 'opencode.json?(c)'],
];

const DEPENDENCIES = [
  ...['package.{yaml,json5}', 'bower.json', 'gems.{rb,locked}', 'conanfile.*', 'vcpkg.json'],
  ...['package.json', 'package-lock.json', 'npm-shrinkwrap.json', 'pnpm-{lock,workspace}.yaml'],
  ...['.npmrc', '.yarnrc*', '.yarn/**', '.pnp.*', '.pnpmfile.*', 'node_modules/**', '*.lock?(b)'],
  ...['bunfig.toml', 'deno.json?(c)', '*.lockfile', 'pyproject.toml', 'setup.{py,cfg}', 'Pipfile'],
  ...['*{requirements,constraints}*.{txt,in}', 'requirements/*.{txt,in}', 'environment.y?(a)ml'],
  ...['{uv,poetry}.toml', 'pylock*.toml', 'pip.conf', 'go.{mod,sum,work,work.sum}', 'Cargo.toml'],
  ...['.cargo/**', 'Gemfile', '*.gemspec', '.bundle/**', 'composer.json', 'pom.xml', '.mvn/**'],
  ...['*.gradle?(.kts)', 'gradle.properties', 'gradle/{wrapper/*,*.toml}', '{gradlew,mvnw}?(.*)'],
  ...[
    '*.{cs,fs,vb}proj',
    'Directory.*.{props,targets}',
    'packages.{config,lock.json}',
    'build.sbt',
  ],
  ...[
    'nuget.config',
    'mix.exs',
    'pubspec.yaml',
    'Podfile',
    '*.podspec',
    'Package.{swift,resolved}',
  ],
  ...['Package@swift-*.swift', 'Cartfile?(.*)', 'pubspec_overrides.yaml', 'paket.dependencies'],
  ...['requirements/**/*.{txt,in}', 'conda-lock.yml', 'pixi.toml', 'import_map.json', 'ivy.xml'],
  ...['gradle/verification-metadata.xml', 'project/{plugins.sbt,Dependencies.scala}', 'deps.edn'],
  ...['project.clj', '*.cabal', 'cabal.project*', 'stack.yaml', 'rebar.config', 'cpanfile*'],
  ...['*.rockspec', '*.opam', 'build.zig.zon', '{Project,Manifest}.toml', 'MODULE.bazel'],
];

const OTHERS = ['CODEOWNERS', '.bugbot/**', '.env*', '.git{attributes,modules}', '.lfsconfig'];

const BUILT_IN = [...CI, ...HOOKS, ...AGENT_INSTRUCTIONS, ...DEPENDENCIES, ...OTHERS];
const OPTIONS = { dot: true, nocase: true };

/** Compiling a list takes many times longer than checking a patch. */
const atAnyDepth = memoize((globs: string[]) =>
  picomatch(
    globs.map((glob) => `**/${glob}`),
    OPTIONS,
  ),
);

/**
 * Tells whether a path is protected. `extra` adds globs to the built-in list, and `!glob` lifts
 * one. Letter case is ignored, as macOS and Windows ignore it.
 */
export function protectedPaths(extra: readonly string[]): (path: string) => boolean {
  const added = extra.filter((glob) => !glob.startsWith('!')).flatMap(spellings);
  const lifted = extra.filter((glob) => glob.startsWith('!')).flatMap((g) => spellings(g.slice(1)));
  const [isAdded, isLifted] = [picomatch(added, OPTIONS), picomatch(lifted, OPTIONS)];
  return (given) => {
    const path = given.normalize();
    return (atAnyDepth(BUILT_IN)(path) || isAdded(path)) && !isLifted(path);
  };
}

/** Whether it is a manifest, a lockfile or a package manager's configuration. */
export function isDependencyFile(path: string): boolean {
  return atAnyDepth(DEPENDENCIES)(path.normalize());
}

/** As in .gitignore: a bare name holds at any depth, and a folder stands for all that is in it. */
function spellings(given: string): string[] {
  const glob = given.trim().normalize().replace(/\/$/, '');
  const rooted = glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`;
  return glob ? [rooted, `${rooted}/**`] : [];
}
