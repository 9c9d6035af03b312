// For bugbot's other packages. It can change in any release.
export * from './index.js';
export type { ScanReport } from './scan-report.js';
export { mailReport, type Mailing } from './output/mail-report.js';
export { postCheck } from './output/post-check.js';
export { ReportArchive } from './output/report-archive.js';
export { smtpServer } from './output/smtp.js';
export { writeReports } from './output/report-text.js';
export { readFixAttempts } from './state/fix-attempts.js';
