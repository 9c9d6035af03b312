import type { HostCi } from '../host-ci.js';

const notBuilt = () => {
  throw new Error('Not built yet.');
};

export const gitlabCi: HostCi = {
  folder: '.gitlab',
  checkAction: notBuilt,
  fileFor: notBuilt,
  stepsLeft: notBuilt,
};
