/**
 * Codex's settings that switch off its sub-agents and goals. It declares those as `namespace` tools,
 * which Azure and local servers have refused.
 */
export const PLAIN_TOOLS = {
  agents: { enabled: false },
  features: { multi_agent: false, goals: false },
};
