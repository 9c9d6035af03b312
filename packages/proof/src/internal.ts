// For bugbot's other packages. It can change in any release.
export * from './index.js';
export { failsWithCrash } from './evidence/crash-match.js';
export {
  ChangedTestSchema,
  ProofSchema,
  RegressionTestsSchema,
  type ChangedTest,
  type Proof,
  type RegressionTests,
} from './evidence/proof.js';
export type { Proven } from './evidence/prove-patch.js';
export type { Checked } from './evidence/prover.js';
export { overlay, splitInlineTests, splitPatch } from './evidence/split-patch.js';
export { raisedDependencies } from './policy/raised-dependencies.js';
export { changeFault, type PatchPolicy } from './policy/patch-policy.js';
export { protectedPaths } from './policy/protected-paths.js';
export { textAfter } from './policy/text-after.js';
