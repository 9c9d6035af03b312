/** The reason of an abort, for a caller that can say why. Its message becomes the report's. */
export class Interruption extends Error {
  /** Node and its libraries know an abort by this name. */
  override readonly name = 'AbortError';
}
