// For bugbot's other packages. It can change in any release.
export * from './index.js';
export type { CliAgentOptions } from './cli/cli-driver.js';
export { installLibrary, type InstallOptions } from './install/install-cli.js';
export { NoValidReply } from './no-valid-reply.js';
export { shownUrl, type Endpoint } from './openai-compatible/endpoint.js';
export {
  endpointReader,
  type EndpointReaderSettings,
} from './openai-compatible/endpoint-reader.js';
export { withFallbacks } from './openai-compatible/with-fallbacks.js';
