import { createHash, createHmac } from 'node:crypto';
import { HOSTS, type HostKind } from '@bugbot/git-publisher/internal';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import type { ServeConfig } from '../config/serve-schema.js';
import type { Dispatch, Trigger } from '../dispatch.js';
import { isSameSecret } from './same-secret.js';
import { azureTriggers, hostTriggers, sentryTriggers } from './webhook-triggers.js';

const MAX_BODY_BYTES = 1024 * 1024;
const MAX_AGE_MS = 5 * 60_000;

interface Sender extends Pick<HostKind['webhook'], 'name' | 'proofOf'> {
  triggersIn: (payload: unknown, all: Dispatch['repositories']) => Trigger[] | Promise<Trigger[]>;
}

const SENDERS: Sender[] = [
  {
    name: 'sentry',
    proofOf: ({ header, body }, secret) => ({
      given: [header('sentry-hook-signature')],
      expected: createHmac('sha256', secret).update(body).digest('hex'),
    }),
    triggersIn: sentryTriggers,
  },
  ...HOSTS.map((kind): Sender => ({
    name: kind.webhook.name,
    proofOf: kind.webhook.proofOf,
    triggersIn: (payload, all) => hostTriggers(kind, payload, all),
  })),
  {
    name: 'azure',
    // Azure DevOps signs nothing: its secret is a password.
    proofOf: ({ header }, secret) => ({
      given: [basicPassword(header('authorization'))],
      expected: secret,
    }),
    triggersIn: azureTriggers,
  },
];

/** Each answers as soon as its triggers are stored. */
export function webhookRoutes(
  dispatch: Dispatch,
  secrets: ServeConfig['webhooks'],
  now: () => Date,
): Hono {
  const app = new Hono();
  const limit = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: (c) => c.json({ error: 'The body is over 1 MiB.' }, 413),
  });
  for (const { name, proofOf, triggersIn } of SENDERS) {
    app.post(`/${name}`, limit, async (c) => {
      const body = Buffer.from(await c.req.arrayBuffer());
      const secret = secrets[name];
      if (!secret) {
        return c.json({ error: `bugbot's config has no secret for webhooks.${name}.` }, 401);
      }
      const header = (key: string) => c.req.header(key) ?? '';
      const { given, expected, sentAt } = proofOf({ header, body }, secret);
      if (!given.some((one) => isSameSecret(one, expected))) {
        const error = `The signature is wrong. Give ${name} the secret in bugbot's config.`;
        return c.json({ error }, 401);
      }
      if (sentAt && !(Math.abs(now().getTime() - sentAt.getTime()) <= MAX_AGE_MS)) {
        const error = "The signature's time is over 5 minutes off. Check both machines' clocks.";
        return c.json({ error }, 401);
      }
      const payload = v.safeParse(v.pipe(v.string(), v.parseJson()), jsonIn(body));
      if (!payload.success) return c.json({ error: 'The body is not JSON.' }, 400);

      // Delivery ids are not signed, so a replay could change them.
      const digest = createHash('sha256').update(body).digest('hex');
      const triggers = await triggersIn(payload.output, dispatch.repositories);
      const results = triggers.map(async (trigger) => {
        const { repository, job } = trigger;
        const delivery = `${digest} ${repository}`;
        return { repository, job, result: await dispatch.trigger({ ...trigger, delivery }) };
      });
      return c.json({ triggers: await Promise.all(results) }, 202);
    });
  }
  return app;
}

/** Unless told otherwise, GitHub sends its JSON inside a form. */
function jsonIn(body: Buffer): string | null {
  const text = new TextDecoder().decode(body);
  return text.startsWith('payload=') ? new URLSearchParams(text).get('payload') : text;
}

function basicPassword(authorization: string): string {
  const encoded = /^basic +(\S+)$/i.exec(authorization)?.[1] ?? '';
  return /:(.*)/s.exec(Buffer.from(encoded, 'base64').toString())?.[1] ?? '';
}
