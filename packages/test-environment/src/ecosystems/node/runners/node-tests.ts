import { isNamedAsTest } from '../../../test-side.js';

const SCRIPT = /(?<!\.d|\.test-d)\.[cm]?[jt]sx?$/;
const TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?)\//;
const SUPPORT = /(^|\/)(_*(fixtures?|helpers?|support|mocks?)_*|utils?|setup)(\/|\.\w+$)/;

export function isNodeTest(file: string): boolean {
  return (
    SCRIPT.test(file) && (isNamedAsTest(file) || (TEST_FOLDER.test(file) && !SUPPORT.test(file)))
  );
}
