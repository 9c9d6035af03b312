import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;

// packages/syntax/src/source-text.ts
function normalizedSource(text) {
  return (text ?? "").replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}

export {
  normalizedSource
};
