import { formatNote } from '@bugbot/notes-store';
import { expect, test } from '@jest/globals';
import { noteForPrompt } from '../plan/note-for-prompt.js';
import { earlierRemarks } from './remarks.js';

function noteWith(remarks) {
  const record = {
    issue: 'SHOP-1',
    title: 'Crash',
    outcome: 'fixed',
    date: '',
    reason: '',
    remarks,
  };
  return formatNote({ findings: 'The list is empty.', proposedSolution: '', risks: '', record });
}

test('the next note has the old wishes once, without their answers, and then the reason for closing', () => {
  const wish = { author: 'ada', text: 'Keep the name.' };
  const closing = { author: 'bo', text: 'This belongs in the caller.' };
  const past = {
    note: noteWith([{ ...wish, answer: 'Kept.', task: 'comment-1' }]),
    remarks: [{ ...wish, text: `/bugbot ${wish.text}` }, closing],
  };

  expect(earlierRemarks({ earlierNote: null, past })).toEqual([wish, closing]);
});

test('of a long talk, the start of the last few remarks is kept', () => {
  const remarks = Array.from({ length: 20 }, (_, at) => ({
    author: `a${at}`,
    text: '🙂'.repeat(999),
  }));

  const kept = earlierRemarks({ earlierNote: noteWith(remarks), past: null });

  expect(kept.map(({ author }) => author)).toEqual(['a14', 'a15', 'a16', 'a17', 'a18', 'a19']);
  expect(kept[0].text).toMatch(/^🙂{190,400}…$/u);
});

test('long answers in a note crowd neither the wishes nor the findings out of a prompt', async () => {
  const wishes = ['Keep the name.', 'Do not log.'].map((text) => ({ author: 'ada', text }));
  const note = noteWith(wishes.map((wish) => ({ ...wish, answer: 'Well. '.repeat(600) })));

  const earlierNote = await noteForPrompt(note, []);

  expect(earlierNote).toContain('The list is empty.');
  expect(earlierRemarks({ earlierNote, past: null })).toEqual(wishes);
});
