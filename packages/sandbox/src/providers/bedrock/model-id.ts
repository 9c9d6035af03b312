import type { Price, PriceList } from '../../budget/prices.js';
import { regionalPrice } from '../anthropic/regional-price.js';

/** Such as `eu.anthropic.claude-haiku-4-5-20251001-v1:0`, or an application profile's own id. */
const PLAIN_ID = /^[a-z\d][a-z\d.-]{0,127}(:[a-z\d]{1,16}){0,2}$/i;

/** Other kinds of ARN name a stored prompt, a router or a server, which do more than answer. */
const ARN =
  /^arn:aws(?:-[a-z-]{1,16})?:bedrock:[a-z\d-]{0,32}:(?:\d{12})?:(?:foundation-model|inference-profile|application-inference-profile|provisioned-model)\/(?<id>.*)$/;

const CLAUDE_ID = /^(?:(?<geography>[a-z-]+)\.)?anthropic\.(?<name>[^:]+?)(?:-v\d+)?(?::.*)?$/;

export function isModelId(model: string): boolean {
  return PLAIN_ID.test(withoutArn(model));
}

/**
 * Undefined where the id does not tell the model, as an application inference profile's does not,
 * and in GovCloud, which has prices of its own.
 */
export function bedrockPrice(model: string, listed: PriceList, region: string): Price | undefined {
  if (!isModelId(model) || region.startsWith('us-gov-')) return undefined;
  const { geography, name } = CLAUDE_ID.exec(withoutArn(model))?.groups ?? {};
  const price = name === undefined ? undefined : listed(name);
  return price && geography !== 'global' ? regionalPrice(price) : price;
}

function withoutArn(model: string): string {
  return ARN.exec(model)?.groups?.id ?? model;
}
