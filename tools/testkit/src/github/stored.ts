// What the stand-in keeps.
import { generateKeyPairSync } from 'node:crypto';

export interface StoredApp {
  id: string;
  /** PKCS#1, as GitHub hands it out. */
  privateKey: string;
}

export interface MintedToken {
  token: string;
  /** By the API's names, such as `pull_requests`. */
  permissions: Record<string, unknown>;
  /** Their names or ids, as they were asked for. */
  repositories: unknown;
}

export interface StoredCheck {
  id: number;
  name: string;
  commit: string;
  /** The slug of the App that made it. */
  app: string;
  externalId: unknown;
  status: string;
  conclusion: string | null;
  title: string;
  summary: string;
  /** With the API's field names. */
  annotations: Record<string, unknown>[];
  /** Of a workflow's job. A null log has expired. */
  job?: { id: number; runId: number; log: string | null };
}

export interface StoredRun {
  /** Also that of its check suite. */
  id: number;
  name: string;
  commit: string;
  event: string;
  /** Of its workflow file. */
  path?: string;
  status: string;
  conclusion: string | null;
}

export interface StoredStatus {
  commit: string;
  context: string;
  state: 'error' | 'failure' | 'pending' | 'success';
  description?: string;
}

export function createApp(): StoredApp {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  return { id: '4242', privateKey: privateKey.export({ type: 'pkcs1', format: 'pem' }).toString() };
}
