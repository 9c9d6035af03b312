import { markdownFence, truncate } from '@bugbot/core';
import { markdownTemplate } from '@bugbot/prompt-builder/internal';
import { embedded } from '../../embedded.generated.js';
import type { ReplayReport } from './replay-report.js';
import { scorecard } from './scorecard.js';

const MAX_DIFF_LENGTH = 20_000;

const render = markdownTemplate(embedded['scorecard.hbs'], {
  diff(text: string) {
    const fence = markdownFence(truncate(text, MAX_DIFF_LENGTH), 'diff');
    return text.length > MAX_DIFF_LENGTH ? `${fence}\n\n\`report.json\` has all of it.` : fence;
  },
});

export function scorecardMarkdown(report: ReplayReport): string {
  const { error, knownFix, notes, passedOver } = report;
  const compares = report.totals.length > 1;
  return render({ ...scorecard(report), error, knownFix, notes, passedOver, compares });
}
