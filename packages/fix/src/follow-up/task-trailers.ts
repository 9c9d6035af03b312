/** The lines by which a pushed commit names its tasks. They go in its message's last paragraph. */
export function taskTrailers(ids: readonly string[]): string[] {
  return ids.map((id) => `Bugbot-Task: ${id}`);
}

export function tasksNamedBy(message: string): string[] {
  const trailers = message.trimEnd().split('\n\n').at(-1) ?? '';
  return trailers.match(/(?<=^Bugbot-Task: )\S+$/gm) ?? [];
}
