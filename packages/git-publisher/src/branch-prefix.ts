/** Starts the name of every branch that bugbot opens a pull request from. */
export const BRANCH_PREFIX = 'sentry-fix/';
