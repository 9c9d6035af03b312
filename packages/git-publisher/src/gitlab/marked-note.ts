import { createOnce } from '../create-once.js';
import { nullOn } from '../host-refusal.js';
import type { Accounts } from './accounts.js';
import type { Discussion, DiscussionNote } from './discussions.js';

/** A thread, with its first note. */
export interface StartedThread {
  thread: Discussion;
  note: DiscussionNote;
}

/** The notes of one merge request or commit. */
export interface NotePlace {
  list(): Promise<Discussion[]>;
  create(body: string): Promise<unknown>;
  edit(found: StartedThread, body: string): Promise<unknown>;
}

/** Oldest first. */
export async function threadsOfOurs(
  accounts: Accounts,
  threads: Discussion[],
  isWanted: (note: DiscussionNote) => boolean,
): Promise<StartedThread[]> {
  const found: StartedThread[] = [];
  for (const thread of threads) {
    const [note] = thread.notes;
    if (!note || note.system || !isWanted(note)) continue;
    if (await accounts.isOurs(note.author)) found.push({ thread, note });
  }
  return found.sort((a, b) => a.note.id - b.note.id);
}

/**
 * Our notes that start with `marker`, with the one that counts first: this token's oldest. Without
 * any, it is the oldest of the last token that wrote one.
 */
export async function markedNotes(
  accounts: Accounts,
  place: NotePlace,
  marker: string,
): Promise<StartedThread[]> {
  const all = await threadsOfOurs(
    accounts,
    await place.list(),
    ({ body, position }) => !position && body.startsWith(marker),
  );
  const { id } = await accounts.self();
  const writer = all.some(({ note }) => note.author?.id === id) ? id : all.at(-1)?.note.author?.id;
  const rank = ({ note }: StartedThread) => Number(note.author?.id !== writer);
  return all.sort((a, b) => rank(a) - rank(b));
}

/** Gives the note that counts this body. Only a Maintainer may edit an earlier token's, so a new one may take over. */
export async function ensureMarkedNote(
  accounts: Accounts,
  place: NotePlace,
  { marker, body }: { marker: string; body: string },
): Promise<void> {
  const rewrite = async () => {
    const [found] = await markedNotes(accounts, place, marker);
    if (!found) return undefined;
    if (isSameNote(found.note.body, body)) return true;
    return (await place.edit(found, body).then(() => true, nullOn(403, 404))) ?? undefined;
  };
  if (await rewrite()) return;
  await createOnce(() => place.create(body), rewrite);
  // Another run may have posted one at the same time.
  await rewrite();
}

/** GitLab trims the end of a note. */
export function isSameNote(one: string, other: string): boolean {
  return one.trim() === other.trim();
}
