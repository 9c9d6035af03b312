import { ecosystems } from './ecosystems/ecosystems.js';

const TEST_FOLDERS = /(^|\/)(tests?|__tests__|specs?|e2e|[^/]*\.(Unit|Integration)?Tests?)\//i;
const SUPPORT =
  /(^|\/)(__mocks__|__snapshots__|__fixtures__|testdata|test[-_]?(utils|helpers|support))\/|\.snap$/i;

/** Whether a file is named as tests are. */
export function isNamedAsTest(file: string): boolean {
  return ecosystems().some(({ testFiles }) => testFiles.test(file));
}

/** Whether a file is a test, or the data, helpers or configuration of tests. */
export function isTestSide(file: string): boolean {
  return (
    TEST_FOLDERS.test(file) ||
    SUPPORT.test(file) ||
    ecosystems().some(
      ({ testFiles, testSupport }) => testFiles.test(file) || testSupport?.test(file),
    )
  );
}
