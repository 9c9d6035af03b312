// For bugbot's other packages. It can change in any release.
export * from './index.js';
export type { CheckResult } from './checks/compare-runs.js';
export { pipelineSetUp, type PipelineSetUp } from './ci/pipeline-set-up.js';
export { workflowSetUp, type WorkflowSetUp } from './ci/workflow-set-up.js';
export { ecosystemOf } from './ecosystems/ecosystems.js';
export type { EnvironmentOptions, ProposeRecipe } from './environment-options.js';
export { holds } from './folders.js';
export type { ProjectFiles } from './project-files.js';
export { environmentFault } from './recipes/environment-fault.js';
export { configLines, RecipeSchema, type Recipe } from './recipes/recipe.js';
export { isNamedAfter, RelatedTests } from './runners/related-tests.js';
export { isWholeSuite, type Ran, type TestSelection } from './runners/run-tests.js';
export type { TestResult, TestRun, Thrown } from './runners/test-runner.js';
export type { TestCheckout } from './test-environment.js';
export { isEndToEnd, isNamedAsTest, isTestSide } from './test-side.js';
