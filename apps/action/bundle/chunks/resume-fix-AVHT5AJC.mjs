import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  resumeFix
} from "./chunk-VBK5JRU6.mjs";
import "./chunk-DNOUCSCT.mjs";
import "./chunk-MXVKNMOG.mjs";
import "./chunk-2VQ3ZXDF.mjs";
import "./chunk-TVCMLBJC.mjs";
import "./chunk-MHP4KEGB.mjs";
import "./chunk-TSF2J5OE.mjs";
import "./chunk-JXVNFD3H.mjs";
import "./chunk-OJBNHVQ2.mjs";
import "./chunk-L6KXGAEO.mjs";
import "./chunk-NGXKMQQB.mjs";
import "./chunk-BP5BEBTG.mjs";
import "./chunk-ONTPJGU5.mjs";
import "./chunk-LBC5J4LC.mjs";
import "./chunk-CPRHVXAT.mjs";
import "./chunk-F3JCVSBG.mjs";
import "./chunk-HJ6LKXEY.mjs";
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
  resumeFix
};
