import { readFileSync } from 'node:fs';

/** The `region` of a profile in AWS's config file. AWS's own reader is asynchronous, and large. */
export function profileRegion(file: string, profile: string): string | undefined {
  const names = [`profile ${profile}`, ...(profile === 'default' ? [profile] : [])];
  let section = '';
  let blockIndent = Infinity;
  let region: string | undefined;
  for (const line of linesOf(file)) {
    const text = line.split(/(?:^|\s)[#;]/, 1)[0]?.trim() ?? '';
    const indent = line.length - line.trimStart().length;
    if (text.startsWith('[')) {
      section = text.slice(1, -1).trim().split(/\s+/).join(' ').replace(/["']/g, '');
      blockIndent = Infinity;
    } else if (text && indent <= blockIndent) {
      const [key, value] = text.split('=', 2).map((part) => part.trim());
      // What is indented under a key with no value, such as `s3 =`, is for that service alone.
      blockIndent = value ? Infinity : indent;
      if (names.includes(section) && key === 'region' && value) region = value;
    }
  }
  return region;
}

function linesOf(file: string): string[] {
  try {
    return readFileSync(file, 'utf8').split('\n');
  } catch {
    // As for AWS's library, a file that cannot be read has no profiles.
    return [];
  }
}
