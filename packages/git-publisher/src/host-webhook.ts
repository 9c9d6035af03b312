/** How `serve` hears from a host. */
export interface HostWebhook {
  /** Its route, its key under `webhooks` in the config, and the source of its runs. */
  readonly name: string;
  readonly signatureHeader: string;
  /** What that header must hold. */
  readonly signature: (secret: string, body: Buffer) => string;
  /** None for a payload that asks for nothing. A comment can ask for a review and be feedback too. */
  eventsIn(payload: unknown): HostEvent[];
}

/** `path` is the repository's. An `event` is the part that `reviewTrigger` or `followUpTrigger` reads. */
export type HostEvent =
  | { type: 'push'; path: string; ref: string; defaultRef: string }
  | { type: 'pull-request'; path: string; pull: HeardPull }
  /** A wish or a red check on one of bugbot's own pull requests. Not every payload says on which. */
  | { type: 'feedback'; path: string; pull?: HeardPull };

interface HeardPull {
  number: number;
  event: unknown;
}
