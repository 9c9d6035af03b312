import type { Job } from '@bugbot/bugbot/internal';
import { describeDefault, OPTIONS } from '@bugbot/config/table';
import { Option, type Command } from 'commander';

export function addJobCommand(program: Command, job: Job): void {
  const { description, argument, flags = [], optionsOf = job.name, repeatable = {} } = job.command;
  const command = program
    .command(job.name)
    .description(description)
    .option('--repo <dir>', 'The repository. Default: the current folder.')
    .option('--config <file>', "The operator's config file.")
    .option('--json', 'Print the report as one JSON document.');
  addOptionFlags(command, optionsOf, repeatable);
  // Commander would repeat `--notify-url=URL` as an unknown option.
  command.addOption(new Option('--notify-url <url>').hideHelp()).on('option:notify-url', () => {
    command.error(
      "error: notify-url is a secret, so it is no flag. Set BUGBOT_NOTIFY_URL, or notify-url in the operator's config file.",
    );
  });
  if (argument) command.argument(...argument);
  for (const [usage, help] of flags) command.option(usage, help);
  command.action(async () => {
    await (await import('./run-job.js')).runJob(job, command.args, command.opts());
  });
}

function addOptionFlags(command: Command, job: string, repeatable: Record<string, string>): void {
  for (const option of OPTIONS) {
    const { name, kind, jobs } = option;
    const help = name in repeatable ? `${option.help} ${repeatable[name]}` : option.help;
    const fallback = describeDefault(option);
    const flag = new Option(
      kind.placeholder ? `--${name} <${kind.placeholder}>` : `--${name}`,
      fallback ? `${help} Default: ${fallback}.` : help,
    );
    if (kind.placeholder?.endsWith('...') || name in repeatable) flag.argParser(append);
    // One set of flags serves every job, so the others are accepted without being listed.
    command.addOption(flag.hideHelp(!jobs.includes(job)));
    if (kind.placeholder) continue;
    const isListed = jobs.includes(job) && option.fallback === true;
    command.addOption(new Option(`--no-${name}`, `Turns ${name} off.`).hideHelp(!isListed));
  }
}

/** A list's flag may be repeated. */
function append(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
