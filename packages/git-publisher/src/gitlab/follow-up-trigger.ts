export function gitlabFollowUpTrigger(_payload: unknown): number[] | null | string {
  throw new Error('Not built yet.');
}
