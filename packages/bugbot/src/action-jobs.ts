import { commonActionInputs, type ActionInput } from '@bugbot/config/internal';
import { BugbotError, oneLine } from '@bugbot/core';
import type { ActionStep, Job } from './job/job.js';
import { inWords } from './job/wording.js';
import { JOBS } from './jobs.js';

export type ActionJob = NonNullable<Job['action']> & { name: string };

function actionJobs(): ActionJob[] {
  return JOBS.flatMap(({ name, action }) => (action ? { name, ...action } : []));
}

/** All inputs of the Action: `command`, each job's own, then those that the jobs share. */
export function actionInputs(): ActionInput[] {
  const jobs = actionJobs();
  const names = jobs.map(({ name }) => name);
  const cases = jobs.map(({ name, byDefault }) => byDefault && `${name} ${byDefault.when}, else `);
  const own = new Map(jobs.flatMap(({ inputs = {} }) => Object.entries(inputs)));
  return [
    {
      name: 'command',
      help: `The job to run: ${inWords(names, 'or')}. Default: ${cases.join('')}${names[0]}.`,
    },
    ...[...own].map(([name, help]) => ({ name, help })),
    ...commonActionInputs(),
  ];
}

/** The job that a step's `command` names, or the default for its event. */
export function chooseActionJob(step: ActionStep): ActionJob {
  const jobs = actionJobs();
  const given = step.input('command').toLowerCase();
  const chosen = given
    ? jobs.find(({ name }) => name === given)
    : (jobs.find(({ byDefault }) => byDefault?.applies(step)) ?? jobs[0]);
  if (chosen) return chosen;
  const names = jobs.map(({ name }) => name).join(', ');
  const message = `The input command is "${oneLine(given, 40)}". It must be one of ${names}.`;
  throw new BugbotError('setup', message);
}
