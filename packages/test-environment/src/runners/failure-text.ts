import { stripVTControlCharacters } from 'node:util';

const LIMIT = 8 * 1024;
const CUT = '\n[cut]\n';

/** A runner's words without colours or the checkout's path. Past 8 Ki characters, head and tail. */
export function failureText(text: string, workdir: string): string {
  const plain = stripVTControlCharacters(text)
    .replaceAll('\r\n', '\n')
    .replaceAll(`file://${workdir}/`, '')
    .replaceAll(`${workdir}/`, '');
  return cutMiddle(plain.trim(), LIMIT);
}

export function cutMiddle(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor((limit - CUT.length) / 2);
  return `${text.slice(0, half)}${CUT}${text.slice(-half)}`;
}
