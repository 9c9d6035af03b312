/** The keys of what a chat has been told about one repository. */
export interface Ledger {
  read(): Promise<string[]>;
  /** Returns those of `add` that it lacked. Of runs that add a key at once, only one gets it. */
  change(change: LedgerChange): Promise<string[]>;
}

interface LedgerChange {
  add: string[];
  remove: string[];
}
