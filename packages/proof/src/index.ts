export { prepareEnvironment } from '@bugbot/test-environment';
export type { TestCheckout, TestEnvironment } from '@bugbot/test-environment';
export { policyViolations, type PatchPolicy } from './policy/patch-policy.js';
export {
  ProofSchema,
  RegressionTestsSchema,
  type Proof,
  type RegressionTests,
} from './evidence/proof.js';
export type { ProofRequest, Proven } from './evidence/prove-patch.js';
export { Prover, type Checked } from './evidence/prover.js';
export { overlay } from './evidence/split-patch.js';
export type { TestCommands } from '@bugbot/test-environment';
export { isNamedAsTest, isTestSide } from '@bugbot/test-environment';
