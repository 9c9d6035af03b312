import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;

// packages/sandbox/src/proxy/proxy-refusal.ts
var ProxyRefusal = class extends Error {
  name = "ProxyRefusal";
  status;
  constructor(status, message) {
    super(message);
    this.status = status;
  }
};

export {
  ProxyRefusal
};
