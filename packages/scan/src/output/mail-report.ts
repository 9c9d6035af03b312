import { counted, hideSecrets, isAtLeast, oneLine, plainText } from '@bugbot/core/internal';
import type { OnProgress, Severity } from '@bugbot/core/internal';
import { placeKey, sameFindings } from '@bugbot/findings/internal';
import { markdownTemplate } from '@bugbot/prompt-builder/internal';
import { embedded } from '../embedded.generated.js';
import type { ScanReport } from '../scan-report.js';
import { readAnnounced } from './announced.js';
import { hasFailed, newFindings, problemsOf, scanVerdict } from './report-text.js';
import { sendMail, type SmtpServer } from './smtp.js';

const MAX_FINDINGS = 100;
const render = markdownTemplate(embedded['mail.hbs']);

export interface Mailing {
  server: SmtpServer;
  from: string;
  to: string[];
  severity: Severity;
  /** The repository's name. */
  repository: string;
}

/** Mails a failed scan, and the new findings that no earlier mail has named. */
export async function mailReport(
  report: ScanReport,
  { server, from, to, severity, repository }: Mailing,
  context: { folder: string; secrets: readonly string[]; onProgress: OnProgress },
): Promise<void> {
  const announced = await readAnnounced(context.folder, 'mail');
  const earlier = [...announced.keys].map((key) => ({ id: key.slice(0, 16), path: key.slice(17) }));
  const mailed = sameFindings(earlier, report.findings, () => false);
  const findings = newFindings(report).filter(
    (one) => !mailed.has(one) && isAtLeast(one.severity, severity),
  );
  // Only a complete scan shows that a finding is gone. If it comes back, it is mailed again.
  const kept = problemsOf(report).length > 0 ? [...announced.keys] : [];
  const record = () =>
    announced.replace([...kept, ...[...mailed.keys(), ...findings].map(placeKey)]);
  const isFailed = hasFailed(report);
  if (findings.length === 0 && !isFailed) return record();

  const news = [
    ...(isFailed ? ['the scan failed'] : []),
    ...(findings.length > 0 ? [counted(findings.length, 'new finding')] : []),
  ];
  const text = render({
    repository,
    commit: report.commit,
    verdict: scanVerdict(report),
    problems: problemsOf(report),
    findings: findings.slice(0, MAX_FINDINGS),
    more: Math.max(0, findings.length - MAX_FINDINGS),
  });
  const refused = await sendMail(server, {
    from,
    to,
    subject: oneLine(`[bugbot] ${repository}: ${news.join(', ')}`),
    text: hideSecrets(plainText(text), context.secrets),
  });
  if (refused.length > 0) {
    const message = `The mail server refused ${refused.join(', ')}. Check mail-to.`;
    context.onProgress({ type: 'warning', message });
  }
  await record();
}
