// For bugbot's other packages. It can change in any release.
export * from './index.js';
export { contains, copyShared } from './box/checkout-paths.js';
export { removeFolder } from './box/remove-folder.js';
export { MicroVm } from './boxlite/micro-vm.js';
export { BOXLITE_SDK } from './boxlite/sdk.js';
export { promptOf, type Tokens } from './budget/prices.js';
export { RunningTotal } from './budget/running-total.js';
export type {
  CloudIdentity,
  Credential,
  ModelAccess,
  ModelApi,
  ModelProvider,
} from './providers/model-provider.js';
export { PINNED_MODELS } from './providers/anthropic/pinned-models.js';
export {
  defaultProvider,
  MODEL_PROVIDERS,
  PROVIDER_VARIABLES,
  providerNamed,
} from './providers/model-providers.js';
export type { ModelProxy } from './proxy/model-proxy.js';
export type { BoxOptions, Command, CommandResult, SharedPath } from './sandbox.js';
