export { AGENT_CACHE, pathWithoutAgents } from './agent-cache.js';
export { CHALLENGE, ModelStandIn, type ModelCall } from './model-stand-in.js';
export type { Step } from './step.js';
export { BedrockStandIn } from './aws/bedrock-stand-in.js';
export { chunkFrame, eventFrame } from './aws/event-frame.js';
