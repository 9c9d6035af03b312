import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url); const __filename = import.meta.filename;

// packages/bugbot/src/job/publish-stage-request.ts
function publishStageRequest(request) {
  return { ...request, onUsage: void 0, options: { ...request.options, stage: ["publish"] } };
}

export {
  publishStageRequest
};
