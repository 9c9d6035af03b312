import { oneLine } from '@bugbot/core';

// One text has to be inert in Slack's mrkdwn, and in Mattermost, which reads it as Markdown.

/**
 * Both services act on `<...>` even in code. Slack wants entities for these, but Markdown shows an
 * entity in code as it is typed, so similar characters take their place.
 */
const SIMILAR: Record<string, string> = { '<': '‹', '>': '›', '&': '＆', '`': "'" };
/** Inside a mention, a channel's name, a scheme, a host name or a Markdown link. Slack links a bare address even in code. */
const JOINTS = /(?<=[@~#:])(?=\S)|(?<=[.。．｡])(?=[\p{L}\p{N}_-])|(?<=\])(?=\()/gu;
const ZERO_WIDTH_SPACE = '\u200B';

/** Untrusted text as one line of code, which mentions nobody and links nowhere. `max` counts what is seen. */
export function chatCode(text: string, max: number): string {
  const line = oneLine(text, max)
    .replace(/[<>&`]/g, (found) => SIMILAR[found] ?? '')
    .replace(JOINTS, ZERO_WIDTH_SPACE);
  return line && `\`${line}\``;
}

/** `label` is bugbot's own or a short id. With no http or https `url`, it stands alone. */
export function chatLink(label: string, url: string | null): string {
  const shown = label.replace(/[^\w #!-]/g, '');
  if (!url || !URL.canParse(url)) return shown;
  const { protocol, origin, pathname } = new URL(url);
  if (!/^https?:$/.test(protocol) || /[^\w.:/-]/.test(origin)) return shown;
  // Mattermost rewrites it as `[label](url)`, which a bracket would end.
  const path = pathname.replace(/[^\w./%-]/g, (found) => `%${Buffer.from(found).toString('hex')}`);
  return `<${origin}${path}|${shown}>`;
}
