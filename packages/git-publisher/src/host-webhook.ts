/** How `serve` hears from a host. */
export interface HostWebhook {
  /** Its route, its key under `webhooks` in the config, and the source of its runs. */
  readonly name: string;
  readonly proofOf: (delivery: WebhookDelivery, secret: string) => SenderProof;
  /** None for a payload that asks for nothing. A comment can ask for a review and be feedback too. */
  eventsIn(payload: unknown): HostEvent[];
  /** The page of the payload's repository, which tells two servers of one host apart. */
  repositoryUrlIn(payload: unknown): string | undefined;
}

export interface WebhookDelivery {
  /** Empty where there is none. */
  header: (name: string) => string;
  body: Buffer;
}

/** A delivery is from who it claims to be if one of `given` is `expected`. */
export interface SenderProof {
  given: string[];
  expected: string;
  /** Where the signature covers the time of sending. It may be an invalid date. */
  sentAt?: Date;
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
