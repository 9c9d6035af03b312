/** With these, Claude Code's users name the models that their cloud account has deployed. */
export const PINNED_MODELS = [
  'ANTHROPIC_MODEL',
  'ANTHROPIC_SMALL_FAST_MODEL',
  ...['FABLE', 'OPUS', 'SONNET', 'HAIKU'].map((family) => `ANTHROPIC_DEFAULT_${family}_MODEL`),
];
