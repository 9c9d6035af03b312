import type { CiNeeds } from '../host-ci.js';

export const DEFAULT_PACKAGE = 'git+https://HOST/OWNER/bugbot.git#v0';
export const INCLUDED = '.gitlab/bugbot/*.yml';

const SCHEDULES: Record<string, string> = { fix: 'daily', 'follow-up': 'hourly', scan: 'daily' };

/** What is left to do once the jobs are written. */
export function ciSteps(needs: CiNeeds): string[] {
  const {
    action = DEFAULT_PACKAGE,
    variables,
    opensPullRequests,
    jobs,
    hadEntry,
    pipeline,
  } = needs;
  const secrets = ['GITLAB_TOKEN', ...needs.secrets];
  const schedules = jobs.flatMap((job) =>
    SCHEDULES[job] ? `"bugbot ${job}" (${SCHEDULES[job]})` : [],
  );
  const hasReview = jobs.includes('review');
  const forReview = secrets.filter((name) => name !== 'SENTRY_AUTH_TOKEN');
  return [
    hadEntry && `See that .gitlab-ci.yml has "- local: ${INCLUDED}" under "include:".`,
    action === DEFAULT_PACKAGE &&
      `In each job, replace HOST and OWNER in ${action} with where bugbot is hosted.`,
    opensPullRequests &&
      `The jobs run your tests in ${pipeline?.image ? "your test job's image" : 'the image node:22'}. It must be Debian or Ubuntu, run as root and hold your toolchain; if not, change "image".`,
    'Create an access token with the scope api and the role Developer, for GITLAB_TOKEN. CI_JOB_TOKEN cannot do the job.',
    schedules.length > 0 &&
      `Under Settings > CI/CD > Variables, add ${secrets.join(', ')}: masked, protected, with the environment scope bugbot.`,
    hasReview &&
      `For review, add these CI/CD variables: ${forReview.join(', ')}. Make them masked, not protected, with the environment scope bugbot-review. Whoever may push a branch can read those, so give them keys of their own.`,
    variables.length > 0 &&
      `Add what was not found as plain CI/CD variables: ${variables.join(', ')}.`,
    schedules.length > 0 &&
      `Under Build > Pipeline schedules, add one on the default branch for each job, with its description: ${schedules.join(', ')}.`,
    schedules.length > 0 &&
      hadEntry &&
      'A schedule starts your own jobs too, deployments included. Keep them out with a first rule: { if: $CI_PIPELINE_SCHEDULE_DESCRIPTION =~ /^bugbot /, when: never }.',
    hasReview &&
      pipeline?.isForBranchesOnly === true &&
      'Your tests run in branch pipelines, so a review starts with each push to an open merge request, and not when one is opened.',
    'A Docker runner of your own needs privileged = true in its config.toml, or the sandbox cannot start.',
  ].filter((step) => step !== false);
}
