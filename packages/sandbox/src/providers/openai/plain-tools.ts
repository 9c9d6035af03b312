/**
 * Codex's settings that switch off its sub-agents, goals and questions to the user. It declares those
 * as `namespace` tools, which Azure and local servers have refused.
 */
export const PLAIN_TOOLS = {
  agents: { enabled: false },
  features: { multi_agent: false, goals: false },
  tools: { experimental_request_user_input: { enabled: false } },
};

/**
 * For a model that it knows by name, Codex speaks "Responses Lite", a form of OpenAI's own that puts
 * every tool in a namespace. No setting switches that off, only these fields of its model catalog.
 */
export const PLAIN_MODEL = {
  use_responses_lite: false,
  supports_reasoning_effort_updates: false,
  experimental_supported_tools: [],
};
