import type { Ecosystem } from '../ecosystem.js';
import { foldersWith } from '../manifest-folders.js';
import { setUpStep } from '../set-up-action.js';

export const jvm: Ecosystem = {
  name: 'jvm',
  sources: /\.(java|kt|scala|groovy)$/,
  testFiles: /[a-z\d](Tests?|IT|Spec)\.(java|kt|scala|groovy)$/,

  roots: (project) =>
    Promise.resolve(foldersWith(project, /^(pom\.xml|build\.gradle(\.kts)?|gradlew)$/)),
  runners: () => Promise.resolve([]),
  dependencies: () => Promise.resolve({ steps: [] }),
  ci: {
    installs: /\bdependency:(go-offline|resolve)\b/,
    tests: /\b(mvnw?|gradlew?)\b.* (test|verify|check|build)\b/,
    checks: /\b(spotless(Check|:check)|checkstyle)/,
    toolchainAction: /\/setup-java@/,
    toolchainSteps: (project) =>
      setUpStep(project, {
        uses: 'actions/setup-java@v5',
        language: 'java',
        versionFiles: ['.java-version'],
        version: '21',
        inputs: { distribution: 'temurin' },
      }),
  },
};
