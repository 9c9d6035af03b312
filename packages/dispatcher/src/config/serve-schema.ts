import { createPrivateKey } from 'node:crypto';
import path from 'node:path';
import {
  milliseconds,
  NOTIFY_KEY,
  SECRET_REFERENCE,
  type FoundSecret,
} from '@bugbot/config/internal';
import { OPTIONS } from '@bugbot/config/table';
import { Cron } from 'croner';
import * as v from 'valibot';
import { SERVED_JOBS, WEBHOOK_SENDERS } from '../dispatch.js';

const text = v.pipe(
  v.string('must be text. Put it in quotes'),
  v.trim(),
  v.nonEmpty('must not be empty'),
);
const numeric = (message: string) =>
  v.pipe(
    v.union([v.pipe(v.string(), v.nonEmpty(message)), v.number()], message),
    v.transform(Number),
  );

function wholeNumber(least: number, most: number) {
  const message = `must be a whole number from ${least} to ${most}`;
  return v.pipe(
    numeric(message),
    v.check((n) => Number.isInteger(n) && n >= least && n <= most, message),
  );
}

const NO_REFERENCE = 'must be env:NAME or file:PATH, never the secret itself';
const DOLLARS = 'must be a number of US dollars above 0, such as 2.50';

// A timer of more than 24.8 days fires at once.
const DURATION = 'must be a whole number with a unit, from 1s to 24d, such as 5m';
const duration = v.pipe(
  v.string(DURATION),
  v.transform(milliseconds),
  v.check((ms) => ms <= milliseconds('24d'), DURATION),
);

/** A key with nothing after it counts as an empty mapping. Valibot would take a list for one. */
function mapping(message: string) {
  return v.pipe(
    v.unknown(),
    v.transform((value): unknown => value ?? {}),
    v.check((value) => typeof value === 'object' && !Array.isArray(value), message),
  );
}

/** A strict object would name only the first unknown key. */
function section<Entries extends v.ObjectEntries>(entries: Entries) {
  const keys = Object.keys(entries).join(', ');
  return v.pipe(
    mapping(`must hold lines of the form "key: value". The keys are ${keys}`),
    v.objectWithRest(entries, v.never(`is not a key here. The keys are ${keys}`), 'is missing'),
  );
}

/** Where a section has `options`, an option that stands beside them is in the wrong place. */
export function isMisplacedOption({ type, path: steps }: v.BaseIssue<unknown>): boolean {
  if (!steps) return false;
  const isBesideOptions = steps[0].key === 'repositories' && steps.at(-2)?.key !== 'jobs';
  const key = steps.at(-1)?.key;
  const isOption = key === NOTIFY_KEY || OPTIONS.some(({ name }) => name === key);
  return type === 'never' && isBesideOptions && isOption;
}

/** As for an App's key elsewhere, `\n` may stand for a line break. */
function isRsaKey(pem: string): boolean {
  const lines = pem.split(/\\[rn]|\n/).map((line) => line.trim());
  try {
    return createPrivateKey(lines.filter(Boolean).join('\n')).asymmetricKeyType === 'rsa';
  } catch {
    return false;
  }
}

function isSchedule(pattern: string, timezone: string): boolean {
  try {
    return new Cron(pattern, { timezone }).nextRun() !== null;
  } catch {
    return false;
  }
}

const cron = v.pipe(
  text,
  v.check(
    (pattern) => pattern.split(/\s+/).length === 5 && isSchedule(pattern, 'UTC'),
    'must be five cron fields, such as "0 3 * * 1-5"',
  ),
);
const timeZone = v.pipe(
  text,
  v.check((zone) => isSchedule('0 0 * * *', zone), 'must be a time zone, such as Europe/Paris'),
);
const cloneUrl = v.pipe(
  text,
  v.check(
    (url) => !/^(-|https?:\/\/[^/]*:[^/]*@)/i.test(url),
    'must be a clone URL with no password. Give the token under secrets',
  ),
  v.check(
    (url) => /^[^/]+:./.test(url) || path.isAbsolute(url),
    'must be a clone URL, such as https://github.com/acme/shop.git, or an absolute path',
  ),
);
const webAddress = v.pipe(
  text,
  v.check(
    (url) => /^https?:\/\//.test(url) && URL.canParse(url),
    'must be a URL that starts with https://',
  ),
  v.transform((url) => url.replace(/\/+$/, '')),
);
const options = v.optional(
  v.pipe(mapping('must hold lines such as "max-issues: 5"'), v.record(v.string(), v.unknown())),
  {},
);
const job = { options, timeout: v.optional(duration, '4h') };
const triggered = section({
  ...job,
  cron: v.optional(cron),
  'time-zone': v.optional(timeZone, 'UTC'),
  poll: v.optional(duration),
  watch: v.optional(text),
});
const untriggered = section(job);
type JobConfig = v.InferOutput<typeof triggered | typeof untriggered>;
const jobs = v.pipe(
  section(
    Object.fromEntries(
      SERVED_JOBS.map(({ name, isSchedulable }) => [
        name,
        v.optional(isSchedulable ? triggered : untriggered),
      ]),
    ),
  ),
  v.transform((given): Partial<Record<string, JobConfig>> => given),
);

/** `read` gives the secret that a reference stands for. No message shows a value. */
export function serveSchema(read: (reference: string) => FoundSecret) {
  const resolved = v.rawTransform<string, string>(({ dataset: { value }, addIssue, NEVER }) => {
    const found = SECRET_REFERENCE.test(value) ? read(value) : { secret: value };
    if ('secret' in found) return found.secret;
    addIssue({ message: found.problem });
    return NEVER;
  });
  const secret = v.pipe(
    v.string(NO_REFERENCE),
    v.trim(),
    v.regex(SECRET_REFERENCE, NO_REFERENCE),
    resolved,
  );
  const variable = v.pipe(
    v.string(),
    v.regex(/^[A-Z_][A-Z\d_]*$/, "must be a variable's name, such as GITHUB_TOKEN"),
  );
  const secrets = v.optional(
    v.pipe(mapping('must hold lines such as "GITHUB_TOKEN: env:NAME"'), v.record(variable, secret)),
    {},
  );
  const repository = section({
    // It names a folder.
    name: v.pipe(
      text,
      v.regex(/^\w[\w.-]*(\/\w[\w.-]*)?$/, 'must be a name such as shop or acme/shop'),
    ),
    url: cloneUrl,
    branch: v.optional(text),
    secrets,
    options,
    'daily-budget': v.optional(
      v.pipe(
        numeric(DOLLARS),
        v.check((usd) => usd > 0, DOLLARS),
      ),
      50,
    ),
    'daily-runs': v.optional(wholeNumber(1, 100_000), 200),
    jobs,
  });
  const webhooks = v.pipe(
    section(v.entriesFromList(WEBHOOK_SENDERS, v.optional(secret))),
    v.transform((given): Partial<Record<string, string>> => given),
  );
  const broker = section({
    'app-id': v.pipe(wholeNumber(1, Number.MAX_SAFE_INTEGER), v.transform(String)),
    'private-key': v.pipe(
      secret,
      v.check(isRsaKey, "is no RSA private key. Name the .pem file from the App's settings"),
    ),
    // The `aud` that a token must have.
    audience: webAddress,
    issuer: v.optional(webAddress, 'https://token.actions.githubusercontent.com'),
    'api-url': v.optional(webAddress, 'https://api.github.com'),
    // The owners or `owner/name`s that may ask. Empty for all on which the App is installed.
    allow: v.optional(v.array(text, 'must be a list, such as [acme, other/shop]'), []),
  });
  return v.object({
    host: v.optional(text, '127.0.0.1'),
    port: v.optional(wholeNumber(0, 65_535), 8787),
    workers: v.optional(wholeNumber(0, 64), 1),
    'status-every': v.optional(duration, '1h'),
    'database-url': v.optional(
      v.pipe(text, resolved, v.regex(/^postgres(ql)?:\/\//, 'must start with postgres://')),
    ),
    secrets,
    webhooks: v.optional(webhooks, {}),
    broker: v.optional(broker),
    repositories: v.nullish(
      v.array(repository, 'must be a list. Start each one with "- name:"'),
      [],
    ),
  });
}

export type ServeConfig = v.InferOutput<ReturnType<typeof serveSchema>>;
export type RepositoryConfig = ServeConfig['repositories'][number];
export type BrokerConfig = NonNullable<ServeConfig['broker']>;
