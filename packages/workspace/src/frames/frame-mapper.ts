import type { CodeMapping, CrashEvent, Frame, ReadFile } from '@bugbot/core/internal';
import type { Repository } from '../repository.js';
import { chooseFile, type ReadLines } from './choose-file.js';
import { FileIndex } from './file-index.js';
import { frameCandidates } from './frame-candidates.js';
import { jvmSource } from './jvm-source.js';
import { readOwnPackages, type OwnPackages } from './own-packages.js';
import { splitPosition } from './path-position.js';

/** Finds the tracked file of a frame: by code mapping, then path suffix, then source line. */
export class FrameMapper {
  private constructor(
    private readonly index: FileIndex,
    private readonly own: OwnPackages,
    private readonly read: ReadFile,
  ) {}

  static async create(repository: Repository, commit: string): Promise<FrameMapper> {
    const index = new FileIndex(await repository.files(commit));
    const read: ReadFile = (file) => repository.readText(commit, file);
    return new FrameMapper(index, await readOwnPackages(index, read), read);
  }

  /** A copy with each frame's `path` set: to null wherever no one file is certain. */
  async map(event: CrashEvent, mappings: CodeMapping[] = []): Promise<CrashEvent> {
    const context = { index: this.index, own: this.own, event, mappings };
    const readLines = this.#lineReader();
    // Runaway recursion repeats a few frames thousands of times.
    const paths = new Map<string, Promise<string | null>>();
    const mapFrame = async (reported: Frame): Promise<Frame> => {
      const frame = splitPosition(reported);
      const key = JSON.stringify({ ...frame, variables: null });
      const packageName = jvmSource(frame, event.platform)?.packageName ?? null;
      const path =
        paths.get(key) ??
        chooseFile(frameCandidates(context, frame), frame, { readLines, packageName });
      paths.set(key, path);
      return { ...reported, line: frame.line, column: frame.column, path: await path };
    };
    const exceptions = event.exceptions.map(async (exception) => ({
      ...exception,
      frames: await Promise.all(exception.frames.map(mapFrame)),
    }));
    return { ...event, exceptions: await Promise.all(exceptions) };
  }

  #lineReader(): ReadLines {
    const files = new Map<string, Promise<string[] | null>>();
    return (file) => {
      const lines = files.get(file) ?? this.read(file).then((text) => text?.split('\n') ?? null);
      files.set(file, lines);
      return lines;
    };
  }
}
