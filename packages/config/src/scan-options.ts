import { SEVERITIES } from '@bugbot/core/internal';
import * as v from 'valibot';
import { optional, withDefault } from './option.js';
import { choice, duration, listKind, textKind, toggle, typed } from './value-kinds.js';

const days = {
  schema: v.pipe(typed, v.regex(/^(-1|\d{1,5})$/), v.transform(Number)),
  expected: 'a whole number of days, or -1 for ever',
  placeholder: 'days',
  jsonSchema: { type: 'integer', minimum: -1, maximum: 99_999 },
};

const smtpUrl = {
  schema: v.pipe(typed, v.url(), v.regex(/^smtps?:\/\/[^/?#]+\/?$/i)),
  expected: 'a URL such as smtp://user@mail.example.com:587, or smtps:// for TLS from the start',
  placeholder: 'url',
  jsonSchema: { type: 'string', pattern: '^smtps?://' },
};

const address = {
  ...textKind('address'),
  schema: v.pipe(typed, v.regex(/^[^\s@<>,;]+@[^\s@<>,;]+$/)),
  expected: 'an e-mail address, such as team@example.com',
};

export const scanOptions = {
  strategy: withDefault(choice(['exhaustive', 'adaptive']), 'exhaustive', {
    help: 'exhaustive: a changed file is read whole. adaptive: its changed lines, with 20 around them.',
    jobs: ['scan'],
  }),
  timeBudget: optional(duration, {
    help: 'After this long, a scan starts no new cluster. The rest waits for the next scan.',
    otherwise: 'no limit',
    jobs: ['scan'],
  }),
  modelPlanning: withDefault(toggle, false, {
    help: 'The model regroups the files of a scan. With adaptive, it may defer unchanged ones.',
    jobs: ['scan'],
  }),
  alwaysPlan: withDefault(listKind(textKind('glob')), [], {
    help: 'Files that the planning model is always shown, such as a page on the architecture.',
    jobs: ['scan'],
  }),
  keepReports: withDefault(days, 31, {
    help: 'How many days a report stays in state-dir. -1 keeps it for ever.',
    jobs: ['scan'],
  }),
  smtpUrl: optional(smtpUrl, {
    help: 'The mail server, as smtp://user@host:port or smtps://. The password comes from BUGBOT_SMTP_PASSWORD.',
    operatorOnly: true,
    jobs: ['scan'],
  }),
  mailTo: withDefault(listKind(address), [], {
    help: 'Who gets e-mail about new findings and failed scans.',
    operatorOnly: true,
    jobs: ['scan'],
  }),
  mailFrom: optional(address, {
    help: 'The sender of that e-mail.',
    otherwise: 'the first of mail-to',
    operatorOnly: true,
    jobs: ['scan'],
  }),
  mailSeverity: withDefault(choice(SEVERITIES), 'warning', {
    help: 'A new finding this grave is mailed.',
    jobs: ['scan'],
  }),
};
