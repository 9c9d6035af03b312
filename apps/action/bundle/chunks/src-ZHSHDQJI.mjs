import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  ASSIGNMENT,
  BLOCK,
  THROW,
  ancestors,
  bodyOf,
  branchesOf,
  callOf,
  changesCode,
  child,
  clausesOf,
  isLarge,
  matchesAny,
  nameOf,
  parametersOf,
  parse,
  resolver,
  statementOf,
  syntaxErrors,
  unwrap,
  within,
  words
} from "./chunk-W3JCDFOC.mjs";
import "./chunk-QPZZYZXY.mjs";
import "./chunk-DJN5XJEQ.mjs";
export {
  ASSIGNMENT,
  BLOCK,
  THROW,
  ancestors,
  bodyOf,
  branchesOf,
  callOf,
  changesCode,
  child,
  clausesOf,
  isLarge,
  matchesAny,
  nameOf,
  parametersOf,
  parse,
  resolver,
  statementOf,
  syntaxErrors,
  unwrap,
  within,
  words
};
