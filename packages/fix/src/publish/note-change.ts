import { readFile } from 'node:fs/promises';
import { writeText, type FileChange } from '@bugbot/core/internal';
import { formatNote, notePath, type NoteRecord } from '@bugbot/notes-store/internal';
import { crashFiles, digestFiles } from '../issues/crash-files.js';
import type { FixContext } from '../stages/fix-context.js';
import { namedFiles, patchedFiles } from '../history/named-files.js';
import { proseDigest } from '../history/note-prose.js';
import type { NotedVerdict } from '../issues/verdict.js';
import type { IssueResult } from '../issues/issue-result.js';

/** `tree` is the code that the note will stand beside. */
type NoteFacts = { tree: string } & Pick<NoteRecord, 'date' | 'addedLines' | 'edits'>;

/** The change that writes an issue's note. */
export async function noteChange(
  context: FixContext,
  { tree, date, addedLines, edits }: NoteFacts,
  { issue, event, verdict, guess, remarks = [] }: IssueResult<NotedVerdict>,
): Promise<FileChange> {
  const { repository, settings } = context;
  const { risk, ...sections } = verdict.analysis;
  const isFixed = verdict.outcome === 'fixed';
  const files = [
    ...(event ? crashFiles(event) : []),
    ...(isFixed ? [] : await filesOfDeferral(context, tree, verdict)),
  ];
  const record = {
    issue: issue.shortId,
    id: issue.id ?? undefined,
    title: issue.title,
    outcome: verdict.outcome,
    date,
    cause: isFixed ? null : verdict.cause,
    evidence: isFixed ? verdict.proof.evidence : null,
    reason: verdict.reason,
    remarks: remarks.length > 0 ? remarks : undefined,
    url: issue.url,
    events: issue.events,
    period: issue.events === null ? null : settings.period,
    files: await digestFiles(repository, tree, files),
    testFiles: isFixed ? verdict.testFiles : [],
    addedLines,
    edits,
    proseDigest: proseDigest(formatNote({ ...sections, record: null })),
    risk,
    guess,
    proof: isFixed ? { ...verdict.proof, challenge: verdict.challenge } : undefined,
    refused: isFixed ? undefined : verdict.refused,
  };
  return writeText(notePath(issue), formatNote({ ...sections, record }));
}

/** A change to any of them ends the deferral. */
async function filesOfDeferral(
  { repository, out }: FixContext,
  tree: string,
  { reason, analysis, patchFile }: NotedVerdict,
): Promise<string[]> {
  const prose = [reason, analysis.findings, analysis.proposedSolution, analysis.risks].join('\n');
  // A stage that was not handed the patch still publishes the note.
  const diff = patchFile ? await readFile(out.path(patchFile), 'utf8').catch(() => '') : '';
  return [...patchedFiles(diff), ...namedFiles(prose, await repository.files(tree))].filter(
    // A note may name itself.
    (file) => !/^\.bugbot\/.+\.md$/.test(file),
  );
}
