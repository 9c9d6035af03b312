import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  provePatch,
  sourceChanges
} from "./chunk-74HWFQDO.mjs";
import "./chunk-NP5MWYWU.mjs";
import "./chunk-W3JCDFOC.mjs";
import "./chunk-ZYPU7Z6C.mjs";
import "./chunk-VT2XAFR4.mjs";
import "./chunk-3X6TZRJY.mjs";
import "./chunk-7QBMJTXR.mjs";
import "./chunk-7ID4AMS2.mjs";
import "./chunk-BA6KPYKQ.mjs";
import "./chunk-S6ZZ5GZQ.mjs";
import "./chunk-QPZZYZXY.mjs";
import "./chunk-B7EJGICR.mjs";
import "./chunk-BE2NIHE6.mjs";
import "./chunk-QH6HPN5H.mjs";
import "./chunk-DJN5XJEQ.mjs";
export {
  provePatch,
  sourceChanges
};
