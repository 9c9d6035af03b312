import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { BugbotError, messageOf } from '../bugbot-error.js';
import { hideSecrets } from '../redaction/hide-secrets.js';

/** The folder for a run's report, patches and transcripts. No secret of the run gets into it. */
export class OutFolder {
  readonly #secrets: readonly string[];

  private constructor(
    readonly dir: string,
    secrets: readonly string[],
  ) {
    this.#secrets = secrets;
  }

  static async open(dir: string, secrets: readonly string[]): Promise<OutFolder> {
    try {
      await mkdir(dir, { recursive: true });
    } catch (cause) {
      const message = `The folder for out cannot be made (${messageOf(cause)}). Name one that you can write to.`;
      throw new BugbotError('setup', message, { cause });
    }
    return new OutFolder(dir, secrets);
  }

  /** A folder in this one. */
  folder(name: string): Promise<OutFolder> {
    return OutFolder.open(this.path(name), this.#secrets);
  }

  path(name: string): string {
    return path.join(this.dir, name);
  }

  async write(name: string, text: string): Promise<void> {
    await mkdir(path.dirname(this.path(name)), { recursive: true });
    await writeFile(this.path(name), hideSecrets(text, this.#secrets));
  }

  writeJson(name: string, data: unknown): Promise<void> {
    return this.write(name, `${JSON.stringify(data, null, 2)}\n`);
  }
}
