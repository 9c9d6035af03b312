import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;
import {
  addedNames,
  topLevelStarts
} from "./chunk-NP5MWYWU.mjs";
import {
  ASSIGNMENT,
  BLOCK,
  ERROR,
  FUNCTION,
  THROW,
  TRY,
  ancestors,
  bodyOf,
  branchesOf,
  callOf,
  changesCode,
  child,
  clausesOf,
  handlerAround,
  handlersOf,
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
import {
  normalizedSource
} from "./chunk-QPZZYZXY.mjs";
import "./chunk-DJN5XJEQ.mjs";
export {
  ASSIGNMENT,
  BLOCK,
  ERROR,
  FUNCTION,
  THROW,
  TRY,
  addedNames,
  ancestors,
  bodyOf,
  branchesOf,
  callOf,
  changesCode,
  child,
  clausesOf,
  handlerAround,
  handlersOf,
  isLarge,
  matchesAny,
  nameOf,
  normalizedSource,
  parametersOf,
  parse,
  resolver,
  statementOf,
  syntaxErrors,
  topLevelStarts,
  unwrap,
  within,
  words
};
