export { ChatStandIn } from './chat-stand-in.js';
export * from './github/index.js';
export * from './gitlab/index.js';
export * from './model/index.js';
export { SampleRepository } from './sample-repository.js';
export * from './sentry/index.js';
export { StandIn, type Answer, type Request } from './stand-in.js';
export {
  removeTemporaryFolders,
  temporaryFolder,
  writeFiles,
  type Files,
} from './temporary-folder.js';
export {
  fixing,
  fixReply,
  nodeEvent,
  nodeTest,
  revising,
  SAMPLE_PROJECT,
  sampleBug,
  upholding,
  type SampleBug,
} from './world/sample-bug.js';
export { byHost, CLI, freshEnvironment, WORKSPACE, World, WORLD_HOST } from './world/world.js';
export { BoxliteStandIn } from './boxlite/boxlite-stand-in.js';
export { serveWorld } from './world/serving.js';
export { startPostgres } from './start-postgres.js';
