import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SampleRepository } from '../sample-repository.js';
import { temporaryFolder, type Files } from '../temporary-folder.js';

/** A bare repository that serves any commit. `updateHook` is the script that may refuse a push. */
export function createRemote(files: Files, updateHook: string): SampleRepository {
  const remote = new SampleRepository(temporaryFolder());
  SampleRepository.create(files).git('clone', '--quiet', '--bare', '.', remote.dir);
  remote.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
  remote.git('config', 'uploadpack.allowFilter', 'true');
  remote.git('config', 'receive.autogc', 'false');
  mkdirSync(path.join(remote.dir, 'hooks'), { recursive: true });
  writeFileSync(path.join(remote.dir, 'hooks', 'update'), updateHook, { mode: 0o755 });
  return remote;
}
