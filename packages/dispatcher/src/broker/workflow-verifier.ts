import { errors, jwtVerify } from 'jose';
import * as v from 'valibot';
import type { BrokerConfig } from '../config/serve-schema.js';
import { issuerKeys } from './issuer-keys.js';
import { BrokerRefusal } from './refusal.js';

const CLOCK_TOLERANCE_S = 30;

const IdSchema = v.pipe(v.string(), v.regex(/^[1-9]\d{0,14}$/), v.transform(Number));
// Not `sub`: its form has changed, and an organization can choose its own.
const VerifiedRunSchema = v.object({
  repository: v.pipe(v.string(), v.regex(/^[\w-]{1,100}\/(?!\.\.?$)[\w.-]{1,100}$/)),
  repository_id: IdSchema,
  repository_owner_id: IdSchema,
  event_name: v.pipe(v.string(), v.regex(/^\w{1,60}$/)),
});

/** What GitHub vouches for about the run that asks. */
export type VerifiedRun = v.InferOutput<typeof VerifiedRunSchema>;

/** Makes the function that reads a GitHub Actions OIDC token, or throws a `BrokerRefusal`. */
export function workflowVerifier({ issuer, audience }: BrokerConfig, now: () => Date) {
  const keys = issuerKeys(issuer, now);
  const url = audience.replace(/\/$/, '');
  const reasons: Record<string, string> = {
    iss: `It is not from ${issuer}, the issuer that this broker trusts.`,
    aud: `Its audience is not ${url}. The workflow's broker-url and the broker's audience must be the same.`,
    exp: "It has expired, or has no expiry. Ask for a new one, and check the broker's clock.",
    nbf: "It is not valid yet. Check the broker's clock.",
  };
  const refusal = (reason: string) =>
    new BrokerRefusal(401, `The OIDC token is refused. ${reason}`);

  return async (token: string): Promise<VerifiedRun> => {
    const { payload } = await jwtVerify(token, keys, {
      algorithms: ['RS256'],
      issuer,
      audience: [url, `${url}/`],
      requiredClaims: ['exp'],
      currentDate: now(),
      clockTolerance: CLOCK_TOLERANCE_S,
    }).catch((error: unknown) => {
      if (!(error instanceof errors.JOSEError)) throw error;
      const reason = 'claim' in error ? reasons[String(error.claim)] : undefined;
      throw refusal(reason ?? `It is no JWT signed with RS256 by a current key of ${issuer}.`);
    });
    const workflow = v.safeParse(VerifiedRunSchema, payload);
    if (workflow.success) return workflow.output;
    const claim = String(v.getDotPath(workflow.issues[0]));
    throw refusal(`Its claim ${claim} is missing or malformed. Send one from GitHub Actions.`);
  };
}
