import * as v from 'valibot';
import type { Kind } from './value-kinds.js';

const DEFAULT_JOBS = ['fix', 'follow-up', 'replay'];

interface About {
  help: string;
  /** The jobs that use it. Default: `fix`, `follow-up` and `replay`. */
  jobs?: string[];
  /** Describes a default that is worked out when the job runs. */
  otherwise?: string;
  /** It decides where a secret or a file goes, or what the sandbox lets through. */
  operatorOnly?: true;
  variable?: string;
  /** A deprecated name of the Action's input. */
  alias?: string;
}

/** One row of the options table. */
export interface Option extends About {
  jobs: string[];
  kind: Kind;
  fallback?: unknown;
}

/** A schema that carries its row, so that the table is also the type of the options. */
export type Row<Input, Output, Default extends (() => Input) | undefined> = v.OptionalSchema<
  v.GenericSchema<Input, Output>,
  Default
> & { option: Option };

export function optional<Input, Output>(
  kind: Kind<v.GenericSchema<Input, Output>>,
  about: About,
): Row<Input, Output, undefined> {
  return { ...v.optional(kind.schema), option: { jobs: DEFAULT_JOBS, ...about, kind } };
}

export function withDefault<Input, Output>(
  kind: Kind<v.GenericSchema<Input, Output>>,
  fallback: NoInfer<NonNullable<Input>>,
  about: About,
): Row<Input, Output, () => Input> {
  return {
    ...v.optional(kind.schema, () => fallback),
    option: { jobs: DEFAULT_JOBS, ...about, kind, fallback },
  };
}
