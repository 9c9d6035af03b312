import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  BaseResource,
  GitbeakerRequestError,
  GitbeakerRetryError,
  GitbeakerTimeoutError,
  createRateLimiters,
  createRequesterFn,
  defaultOptionsHandler,
  formatQuery,
  generateRateLimiterFn,
  getMatchingRateLimiter,
  presetResourceArguments
} from "./chunk-NKDVL7WH.mjs";
import "./chunk-DJN5XJEQ.mjs";
export {
  BaseResource,
  GitbeakerRequestError,
  GitbeakerRetryError,
  GitbeakerTimeoutError,
  createRateLimiters,
  createRequesterFn,
  defaultOptionsHandler,
  formatQuery,
  generateRateLimiterFn,
  getMatchingRateLimiter,
  presetResourceArguments
};
