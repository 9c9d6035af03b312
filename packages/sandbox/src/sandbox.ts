/** A way to run code that is not trusted. */
export interface Sandbox {
  /** Whether commands are kept from the network and from the rest of the machine. */
  readonly contained: boolean;
  open(options: BoxOptions): Promise<Box>;
}

export interface BoxOptions {
  /** A folder on the host. */
  checkout: string;
  /** Only a contained box enforces this. */
  readOnly?: boolean;
  /** More host paths that commands need, seen at the same path. A link shows its target. */
  readable?: string[];
  env?: Record<string, string>;
  /** The real path of a host folder to use as HOME. It outlasts the box. */
  home?: string;
  /** For set-up only: the host's network, and its proxy, certificate and registry variables. */
  network?: boolean;
  /** False takes the user name and password out of the URLs in those variables. */
  logins?: boolean;
  /** False leaves out the sandbox's `passEnv`, `forwardPorts` and `mounts`. */
  services?: boolean;
  /**
   * Host folders or files seen read-only at `target`, which is relative to the checkout. A box that
   * is not contained replaces `target` with a copy. A `source` that is a link is refused, and so is
   * a link on the way to `target`.
   */
  shared?: SharedPath[];
  /**
   * Folders, relative to the checkout, that are empty, writable and thrown away: after each command
   * in a contained box, else with the box. One inside a `shared` folder must exist there.
   */
  caches?: string[];
}

export interface SharedPath {
  source: string;
  target: string;
}

/** One checkout with a fresh HOME and temporary folder, which last from one command to the next. */
export interface Box {
  readonly contained: boolean;
  /** Where commands see the checkout. */
  readonly workdir: string;
  /** Where commands see HOME. */
  readonly home: string;
  /**
   * Resolves once the command and all that it started have ended. A failure or a time-out is a
   * result; an abort rejects with the signal's reason.
   */
  run(command: Command): Promise<CommandResult>;
  /**
   * Writes a file under HOME and returns the path that commands see. A link that an earlier
   * command left on the way is replaced, not followed. Call it between commands.
   */
  write(name: string, text: string): Promise<string>;
  /** A file under HOME. Null where it is absent, behind a link, no regular file, or over 64 MB. */
  read(name: string): Promise<string | null>;
  /** Ends what still runs, and deletes HOME and the temporary folder. The checkout stays. */
  close(): Promise<void>;
}

export interface Command {
  program: string;
  args: string[];
  /** Relative to the checkout. */
  cwd?: string;
  env?: Record<string, string>;
  /** Host paths that this command alone needs, seen at the same path. */
  readable?: string[];
  /** Ports on the host's loopback that this command alone reaches, at the same number. */
  ports?: number[];
  input?: string;
  timeoutMs?: number;
  signal?: AbortSignal;
  /** A line is cut after 8 Mi characters. Throwing ends the command and rejects `run`. */
  onLine?: (stdoutLine: string) => void;
}

export interface CommandResult {
  /**
   * Null where a signal ended the command, and 127 where it could not be started. A contained box
   * reports a signal from inside as a shell does: 128 plus its number.
   */
  exitCode: number | null;
  timedOut: boolean;
  /** Standard output and error together. Past 64 Ki characters, only the head and the tail. */
  output: string;
}
