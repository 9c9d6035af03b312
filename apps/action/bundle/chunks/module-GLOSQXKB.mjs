import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  creator,
  rules
} from "./chunk-7SOZBOYH.mjs";
import "./chunk-DJN5XJEQ.mjs";
export {
  creator,
  rules
};
