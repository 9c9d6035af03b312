import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { panicsIn } from './panics.js';

const own = (file) => (file.startsWith('/') ? null : file.replace(/^\.\//, ''));
const places = { ofFrame: own, ofPanic: own };

it('reads a panic back, as old and new Rust print it, with or without a backtrace', () => {
  const line = fc.stringMatching(/^[\w`"(][\w `":,(){}é]{0,30}[\w`)]$/);
  const message = fc.array(line, { minLength: 1, maxLength: 3 }).map((all) => all.join('\n'));
  const file = fc.stringMatching(/^src\/[\w (é]{1,8}\.rs$/);
  fc.assert(
    fc.property(message, file, fc.boolean(), (text, path, isOld) => {
      const heading = (place) =>
        isOld
          ? `thread 'a::b' panicked at '${text}', ${place}:2:5\n`
          : `thread 'a::b' (17) panicked at ${place}:2:5:\n${text}\n`;
      const output = `${heading('/rustc/ops.rs')}stack backtrace:
   0: core::div\n             at /rustc/ops.rs:2:5
   1: unplaced
  12: shop::share::{{closure}}\n             at ./${path}:4:45
printed later\n${heading(path)}note: run with \`RUST_BACKTRACE=1\` to display a backtrace\n`;
      expect(panicsIn(output, places)).toEqual([
        { types: [], message: text, frames: [{ file: path, function: 'shop::share' }] },
        { types: [], message: text, frames: [{ file: path, function: null }] },
      ]);
    }),
    { seed: 14 },
  );
});
