import { crashSite, type CrashEvent, type CrashSite } from '@bugbot/core/internal';
import { isCrash, showsCrash } from './crash-match.js';
import type { SuiteCheck } from './no-worse.js';
import type { Proof } from './proof.js';
import type { Regression } from './regression.js';
import type { Result } from './results.js';
import { variantStates } from './variant-states.js';

const FAILURE_LINES = 8;
const CRASH_FRAMES = 5;
const FRAME_OF_OTHERS = /node:internal|\(node:|node_modules\/|site-packages\/|\(<anonymous>\)/;

/** One of the ways in which an issue's crash happens. */
export interface Variant {
  event: CrashEvent;
  /** What sets it apart, for people. */
  summary: string;
}

type OtherChecks = SuiteCheck & Pick<Proof, 'checks'> & { command: string };

/** What the tests that went from red to green mean for one issue. Any of its variants reproduces it. */
export function issueProof(
  event: CrashEvent,
  variants: readonly Variant[],
  regression: Regression | null,
  others: OtherChecks,
): Proof {
  if (variants.length === 0) return siteProof(crashSite(event), regression, others);
  const tests = [...(regression?.tests.values() ?? [])];
  const threw = regression?.threw ?? (() => false);
  const sites = variants.map((variant) => crashSite(variant.event));
  const states = variantStates(sites, tests, threw);
  const shown = sites.find((site) => site && tests.some((test) => threw(site, test)));
  return {
    ...siteProof(shown ?? crashSite(event), regression, others),
    variants: variants.map(({ summary }, at) => ({ state: states[at] ?? 'unclear', summary })),
  };
}

function siteProof(
  site: CrashSite | null,
  regression: Regression | null,
  { suite, checks, caveats, command }: OtherChecks,
): Proof {
  const tests = [...(regression?.tests.values() ?? [])];
  const witnesses = site ? tests.filter((test) => regression?.threw(site, test)) : [];
  const test =
    witnesses.find(({ failure }) => site && showsCrash(site, failure ?? '')) ??
    witnesses[0] ??
    tests[0];
  if (!test) return { evidence: 'untested', test: null, suite, checks, caveats };

  const hasReport = test.ran.tests !== null;
  const lines = (test.failure ?? '')
    .split('\n')
    .filter((l) => l.trim() && !FRAME_OF_OTHERS.test(l));
  const isCauseLast = !hasReport || !!test.file?.endsWith('.py');
  const excerpt = isCauseLast ? lines.slice(-FAILURE_LINES) : lines.slice(0, FAILURE_LINES);
  const failure = excerpt.join('\n');
  const crash = site && witnesses.length > 0 && !showsCrash(site, failure) && throwOf(site, test);
  return {
    evidence: witnesses.length > 0 ? 'reproduced' : 'tested',
    test: {
      file: test.file,
      name: hasReport ? test.name : null,
      failure,
      ...(crash && { crash }),
      command,
    },
    suite,
    checks,
    caveats:
      witnesses.length > 0
        ? caveats
        : [whyUnseen(site, hasReport || test.ran.thrown !== null), ...caveats],
  };
}

/** What the probe saw, as when the test itself saw only an HTTP 500. */
function throwOf(site: CrashSite, { ran, file, name }: Result): string | null {
  const crashes = (ran.thrown ?? []).filter((thrown) => isCrash(site, thrown));
  const thrown =
    crashes.find(({ during }) => during.name === name && [file, null].includes(during.file)) ??
    crashes[0];
  if (!thrown) return null;
  const frames = thrown.frames
    .slice(0, CRASH_FRAMES)
    .map((frame) => `    at ${frame.function ?? '<anonymous>'} (${frame.file})`);
  return [`${thrown.types[0] ?? 'panic'}: ${thrown.message}`, ...frames].join('\n');
}

function whyUnseen(site: CrashSite | null, wasWatched: boolean): string {
  if (!wasWatched) {
    return 'This rests on exit codes, which cannot tell a failed test from one that did not load. test-report gives results test by test.';
  }
  return site?.exception.type
    ? `The test did not throw this ${site.exception.type} in ${site.frame.path} on the old code.`
    : 'The event has no exception in a tracked file to look for.';
}
