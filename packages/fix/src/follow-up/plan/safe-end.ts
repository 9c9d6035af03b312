import { safeProse } from '@bugbot/core/internal';

/** As `safeProse`, but it keeps the end. All is redacted first, since a cut could halve a secret. */
export async function safeEnd(
  text: string,
  secrets: readonly string[],
  max: number,
): Promise<string> {
  const safe = await safeProse(text, secrets, text.length + max);
  if (safe.length <= max) return safe;
  const end = safe.slice(-max);
  return end.slice(end.indexOf('\n') + 1);
}
