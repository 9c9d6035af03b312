import type { Call, Node, Resolve, Source } from '@bugbot/syntax/internal';

/** A function of the project, with the file that holds it. */
export interface Helper {
  file: File;
  fn: Node;
}

/** Something in a handler that the rules cannot follow. */
export interface Doubt {
  /** Completes "This handler …". */
  why: string;
  /** What the doubt is about. If it was there before the patch, it is not reported. */
  code: string;
}

export interface File extends Source {
  rules: LanguageRules;
  resolve: Resolve;
  /** The functions in other files that a callee can mean. */
  borrowed: (callee: string) => Helper[];
  /**
   * Without it, what the rules cannot follow counts as handling the error. With it, that counts as
   * doing nothing, and is added here.
   */
  doubts?: Doubt[];
}

export interface Site {
  file: File;
  node: Node;
  /** Where the node is a call. */
  call: Call | undefined;
  /** What `heeded` gave for the files before the patch. */
  heeded: Set<string>;
}

/**
 * What is particular to one language. `try` statements, wrappers, and the Sentry settings that all
 * SDKs share are judged without a rule.
 */
export interface LanguageRules {
  /** The types of programming errors, then the catch-alls, then those wider still. */
  errorTypes: RegExp[];
  /** The errors that, named beside TypeError, show that both are expected of a conversion. */
  badInput?: RegExp;
  /** The mask that starts at this node, if any. */
  judge: (site: Site) => Suspect | undefined;
  /** A file with none of these words holds no wrapper, and is not parsed to look for one. */
  catchWords: RegExp;
  /** Keys for the calls whose error the file looks at. To stop looking can be a mask. */
  heeded?: (file: File) => string[];

  /** What a `catch` clause names. No types stand for all. By default, types and then a variable. */
  caught?: (head: Node[], file: File) => { types: string[]; names: string[] };
  /** Whether to drop the error of the guarded code is sound, for a catch of that breadth. */
  isExpected?: (guarded: Node, handler: Node, breadth: number) => boolean;
  /** Whether a block gives the value of its last expression. */
  blocksHaveValues?: boolean;
  /** The names that hold the error without being declared. */
  implicitNames?: string[];

  /** Callees that only leave a trace, and those that only build a plain value. */
  loggers?: RegExp;
  valueBuilders?: RegExp;
  /** Whether the call gives a normal result or answer, unless its words say otherwise. */
  answers?: (call: Call) => boolean;
  /** Whether a node that is no call and no `throw` makes the failure known. */
  acts?: (node: Node) => boolean;
  /** Whether a variable that a handler sets can be read after its function has ended. */
  outlives?: (variable: string, handler: Node, file: File) => boolean;

  /** Whether the node runs code of the function's caller without naming a parameter. */
  yields?: (node: Node) => boolean;
  /** The wrapper that a node applies without calling it, and what it covers. */
  applies?: (node: Node) => { callee: string; guarded: Node | undefined } | undefined;

  sentry?: {
    /** Callees that send an error, beyond `captureException` and its kin. */
    captures?: RegExp;
    /** Options that hide events, in lower case and without separators. */
    filters?: RegExp;
    /** Whether such an option with this value, less its quotes, stops events. */
    switchesOff?: (option: string, value: string) => boolean;
  };
}

/** Something that masks, whether or not the patch brought it. */
export interface Suspect {
  node: Node;
  /** Only suspects of one kind can be the same mask before and after. */
  kind: string;
  message: string;
  /** The code whose errors it hides. */
  guarded?: Node | undefined;
  /** Whether it hides the errors of whoever calls its function. */
  guardsCaller?: boolean;
  breadth?: number;
}

/** A suspect as it is reported. */
export interface Mask {
  path: string;
  /** In the patched file; for a call that was removed, in the old one. */
  line: number;
  message: string;
}
