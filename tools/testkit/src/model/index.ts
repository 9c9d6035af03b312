export { AGENT_CACHE, pathWithoutAgents } from './agent-cache.js';
export { CHALLENGE, ModelStandIn, type ModelCall } from './model-stand-in.js';
export type { Step } from './step.js';
export { BedrockStandIn } from './aws/bedrock-stand-in.js';
export { chunkFrame, eventFrame } from './aws/event-frame.js';
export { EntraStandIn } from './entra-stand-in.js';
export { GoogleAuthStandIn } from './google-auth-stand-in.js';
export { AzureOpenAiStandIn, LocalServerStandIn } from './responses-servers.js';
export { VertexStandIn } from './vertex-stand-in.js';
