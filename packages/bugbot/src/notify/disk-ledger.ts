import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { codeOf } from '@bugbot/core/internal';
import type { Ledger } from './ledger.js';

/** An empty file for each key, since creating one needs no lock. */
export function diskLedger(folder: string): Ledger {
  const fileOf = (key: string) => path.join(folder, encodeURIComponent(key));
  return {
    async read() {
      const names = await readdir(folder).catch((error: unknown) => {
        if (codeOf(error) !== 'ENOENT') throw error;
        return [];
      });
      return names.map(decodeURIComponent);
    },
    async change({ add, remove }) {
      for (const key of remove) await rm(fileOf(key), { force: true });
      const added: string[] = [];
      for (const key of add) {
        await mkdir(folder, { recursive: true });
        try {
          await writeFile(fileOf(key), '', { flag: 'wx' });
          added.push(key);
        } catch (error) {
          if (codeOf(error) !== 'EEXIST') throw error;
        }
      }
      return added;
    },
  };
}
