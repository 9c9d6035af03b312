import { SAMPLE_PROJECT, sampleBug } from '@bugbot/testkit';
import type { BenchProject } from './bench-project.js';

const bug = sampleBug(1);

/** It has nothing to install. */
export const sampleProject: BenchProject = {
  ...bug,
  files: { ...SAMPLE_PROJECT, ...bug.files },
  commands: /\bnode .*--test/,
};
