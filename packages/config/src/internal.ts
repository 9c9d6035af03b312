// For bugbot's other packages. It can change in any release.
export * from './index.js';
export { commonActionInputs, readActionInputs, type ActionInput } from './action-inputs.js';
export {
  configFileSettings,
  configOrigins,
  REPOSITORY_CONFIG,
  type ConfigFile,
} from './config-file.js';
export { readCredentials, readNotifyUrl, type Credentials } from './credentials.js';
export { NOTIFY_KEY, readNotifySetting } from './notify-setting.js';
export { readSecret, SECRET_REFERENCE, type FoundSecret } from './read-secret.js';
export { STAGES, type GivenOptions } from './options-table.js';
export type { OptionSources } from './resolve-options.js';
export { checkSettings, isServeSetting } from './setting.js';
export { milliseconds } from './value-kinds.js';
export { readKeyReference } from './key-reference.js';
