import type { Price } from '../../budget/prices.js';

const PREMIUM = 1.1;

/** From Claude 4.5 on, a cloud's endpoint that keeps data in a region costs more than its global one. */
export function regionalPrice(price: Price): Price {
  const { input, output, cacheRead = input, cacheWrite = input } = price;
  return {
    ...price,
    input: input * PREMIUM,
    output: output * PREMIUM,
    cacheRead: cacheRead * PREMIUM,
    cacheWrite: cacheWrite * PREMIUM,
  };
}
