import type { Finding } from '@bugbot/core';
import { addedLines, annotationOf } from '@bugbot/findings/internal';
import { CommitNotPushed, type CodeHost } from '@bugbot/git-publisher/internal';
import type { Repository } from '@bugbot/workspace/internal';
import type { ScanReport } from '../scan-report.js';
import { readAnnounced } from './announced.js';
import { newFindings, problemsOf, reportMarkdown, scanVerdict } from './report-text.js';

const NAME = 'bugbot scan';
const MAX_ANNOTATIONS = 50;

interface ScanCheckParts {
  folder: string;
  commit: string;
  repository: Repository;
  /** Null where there is nowhere to post. It is asked only if there is something new to say. */
  connect: () => Promise<Pick<CodeHost, 'ensureCheck'> | null>;
}

/** A scan that would only repeat the commit's last check run posts none. */
export async function postCheck(report: ScanReport, parts: ScanCheckParts): Promise<void> {
  const { folder, commit } = parts;
  const fresh = newFindings(report);
  const conclusion = report.blocked ? 'failure' : 'neutral';
  const title = `Scan: ${scanVerdict(report)}`;
  const key = [commit, conclusion, title, ...fresh.map(({ id }) => id).sort()].join(' ');
  const announced = await readAnnounced(folder, 'check');
  const host = announced.keys.has(key) ? null : await parts.connect();
  if (!host) return;

  const changed = await inChangedCode(fresh, report, parts);
  const annotations = changed.slice(0, MAX_ANNOTATIONS).map((finding) => ({
    ...annotationOf(finding),
    message: `${finding.body}\n\nbugbot accept ${finding.id}`,
  }));
  const summary = reportMarkdown(report);
  const hasNews = fresh.length + problemsOf(report).length > 0;
  try {
    await host.ensureCheck({
      name: NAME,
      commit,
      conclusion,
      title,
      summary,
      annotations,
      hasNews,
    });
    await announced.replace([key]);
  } catch (error) {
    if (!(error instanceof CommitNotPushed)) throw error;
  }
}

/** A shallow clone or a rewritten history lacks the baseline. Any line of a changed file counts then. */
async function inChangedCode(
  findings: Finding[],
  { baseline, coverage }: ScanReport,
  { repository, commit }: ScanCheckParts,
): Promise<Finding[]> {
  if (!baseline || findings.length === 0) return findings;
  const diffs = await repository.fileDiffs(baseline, commit).catch(() => null);
  const changed = new Set(coverage.map(({ path }) => path));
  if (!diffs) return findings.filter(({ path }) => changed.has(path));
  const added = new Map(diffs.map((diff) => [diff.path, addedLines(diff)]));
  return findings.filter(({ path, line, endLine }) =>
    added.get(path)?.some((number) => number >= line && number <= (endLine ?? line)),
  );
}
