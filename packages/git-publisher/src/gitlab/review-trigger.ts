import type { ReviewTrigger } from '../pull-request-review.js';

export function gitlabReviewTrigger(_payload: unknown): ReviewTrigger | string {
  throw new Error('Not built yet.');
}
