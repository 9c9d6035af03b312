// For bugbot's other packages. It can change in any release.
export * from './index.js';
export { challengePrompt, ChallengeReplySchema } from './challenge-prompt.js';
export { feedbackPrompt, PastSchema } from './fix-prompt.js';
export type { FixPromptInput, FixReply, Past } from './fix-prompt.js';
export { markdownTemplate } from './markdown-template.js';
export { recipePrompt, RecipeReplySchema } from './recipe-prompt.js';
export {
  reviewPrompt,
  ReviewReplySchema,
  type Guidance,
  type ReviewReply,
} from './review-prompt.js';
export { revisePrompt, ReviseReplySchema } from './revise-prompt.js';
export type { RevisePromptInput, ReviseReply } from './revise-prompt.js';
export { scanPlanPrompt, ScanPlanSchema, scanPrompt } from './scan-prompt.js';
export { secondOpinionPrompt } from './second-opinion-prompt.js';
export { distinctVariants, variantSummaries } from './variants.js';
export { BackgroundSchema, type Background } from './background.js';
export type { AsItRan } from './as-it-ran-view.js';
export { ChangeSchema, type RecentChange, type RecentChanges } from './changes-view.js';
