import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  review
} from "./chunk-PL4RXVUP.mjs";
import "./chunk-NAKP6JU6.mjs";
import "./chunk-QX3MTFIL.mjs";
import "./chunk-U7IFKGB6.mjs";
import "./chunk-2VQ3ZXDF.mjs";
import "./chunk-MHP4KEGB.mjs";
import "./chunk-TSF2J5OE.mjs";
import "./chunk-L6KXGAEO.mjs";
import "./chunk-BP5BEBTG.mjs";
import "./chunk-ONTPJGU5.mjs";
import "./chunk-LBC5J4LC.mjs";
import "./chunk-CPRHVXAT.mjs";
import "./chunk-F3JCVSBG.mjs";
import "./chunk-HJ6LKXEY.mjs";
import "./chunk-VT2XAFR4.mjs";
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
  review
};
