import type { Box } from '@bugbot/sandbox';

export type VariablesOf = (box: Box, isSetUp: boolean) => Promise<Record<string, string>>;

/** The same box, whose commands get `env` unless they set a variable themselves. */
export function withVariables(box: Box, env: Record<string, string>): Box {
  return {
    contained: box.contained,
    workdir: box.workdir,
    home: box.home,
    run: (command) => box.run({ ...command, env: { ...env, ...command.env } }),
    write: (name, text) => box.write(name, text),
    read: (name) => box.read(name),
    close: () => box.close(),
  };
}
