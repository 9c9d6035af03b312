import { captures, tails, under, type Importer } from './layout.js';

/** A package is a folder. Its module's name is no part of the path. */
export function goImports({ folder, text, layout }: Importer): string[] {
  return captures(text, /^import\s*(\([^()]*\)|.*)/gm)
    .flatMap((block) => captures(block, /"([^"\n]+)"/g))
    .flatMap(
      (name) =>
        tails(name)
          .slice(1)
          .flatMap((tail) => under(folder, [''], [tail]))
          .map((one) => layout.filesIn(one, /(?<!_test)\.go$/))
          .find((files) => files.length > 0) ?? [],
    );
}
