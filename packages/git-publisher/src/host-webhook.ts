/** How `serve` hears from a host. */
export interface HostWebhook {
  /** Its route, its key under `webhooks` in the config, and the source of its runs. */
  readonly name: string;
  readonly signatureHeader: string;
  /** What that header must hold. */
  readonly signature: (secret: string, body: Buffer) => string;
  /** Null for a payload that asks for nothing. */
  eventIn(payload: unknown): HostEvent | null;
}

/** `path` is the repository's. A pull request's `event` is the part that `reviewTrigger` reads. */
type HostEvent =
  | { type: 'push'; path: string; ref: string; defaultRef: string }
  | { type: 'pull-request'; path: string; number: number; event: unknown };
