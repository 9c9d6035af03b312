import { safeProse } from '@bugbot/core/internal';
import { formatNote, parseNote } from '@bugbot/notes-store/internal';
import { condensed } from '../history/remarks.js';

const MAX_LENGTH = 6000;
/** Far more than is shown, and far less than a note may be. */
const MAX_READ_LENGTH = 200_000;

/** A long note loses what only bugbot reads, such as digests and old answers, before it is cut. */
export function noteForPrompt(text: string, secrets: readonly string[]): Promise<string> {
  const isLong = text.length > MAX_LENGTH;
  const note = isLong ? parseNote(text.slice(0, MAX_READ_LENGTH), 'of an earlier attempt') : null;
  if (!note?.record) return safeProse(text, secrets, MAX_LENGTH);
  const { issue, title, outcome, date, cause, evidence, reason, remarks = [] } = note.record;
  const record = {
    ...{ issue, title, outcome, date, cause, evidence, reason, remarks: condensed(remarks) },
    ...{ url: null, events: null, period: null, files: {}, testFiles: [] },
  };
  return safeProse(formatNote({ ...note, record }), secrets, MAX_LENGTH);
}
