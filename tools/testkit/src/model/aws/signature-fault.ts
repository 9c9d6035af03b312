import { createHash, createHmac } from 'node:crypto';
import type { Request } from '../../stand-in.js';

const AUTHORIZATION =
  /^AWS4-HMAC-SHA256 Credential=(\w+)\/([^,]+), ?SignedHeaders=([^,]+), ?Signature=([\da-f]{64})$/;
const MAX_SKEW_MS = 300_000;

export interface AwsKeys {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
  expiresAtMs?: number;
}

/** Checks Signature Version 4 without AWS's library. Returns why AWS would answer 403, or null. */
export function signatureFault(
  { method, url, headers, bytes }: Request,
  { region, service, known }: { region: string; service: string; known: AwsKeys[] },
): string | null {
  const match = AUTHORIZATION.exec(headers.authorization ?? '');
  if (!match) return 'Missing or malformed Authorization header';
  const [, id, scope, names = '', signature] = match;
  const keys = known.find(({ accessKeyId }) => accessKeyId === id);
  if (!keys || keys.sessionToken !== headers['x-amz-security-token']) {
    return 'The security token included in the request is invalid.';
  }
  if (Date.now() > (keys.expiresAtMs ?? Infinity)) {
    return 'The security token included in the request is expired';
  }

  const time = String(headers['x-amz-date']);
  const iso = time.replace(/^(\d{4})(\d\d)(\d\dT\d\d)(\d\d)/, '$1-$2-$3:$4:');
  if (!(Math.abs(Date.now() - Date.parse(iso)) < MAX_SKEW_MS)) return 'Signature expired';
  const scopeParts = [time.slice(0, 8), region, service, 'aws4_request'];
  if (scope !== scopeParts.join('/')) return `Credential should be scoped to ${region}/${service}.`;
  const signed = names.split(';').sort();
  const required = Object.keys(headers).filter((name) => /^(host$|x-amz-)/.test(name));
  if (required.some((name) => !signed.includes(name))) return 'A required header is not signed.';

  const canonical = [
    method,
    // For every service but S3, the path as sent is encoded once more.
    url.pathname.split('/').map(encode).join('/'),
    [...url.searchParams]
      .map((pair) => pair.map(encode).join('\0'))
      .sort()
      .join('&')
      .replaceAll('\0', '='),
    ...signed.map((name) => `${name}:${String(headers[name]).trim().replace(/ +/g, ' ')}`),
    '',
    signed.join(';'),
    sha256(bytes),
  ].join('\n');
  const toSign = ['AWS4-HMAC-SHA256', time, scope, sha256(canonical)].join('\n');
  const expected = [...scopeParts, toSign].reduce(
    (key, text) => createHmac('sha256', key).update(text).digest(),
    Buffer.from(`AWS4${keys.secretAccessKey}`),
  );
  if (signature === expected.toString('hex')) return null;
  // AWS quotes the canonical request too, and so the session token.
  return `The request signature we calculated does not match the signature you provided. The Canonical String for this request should have been '${canonical}'`;
}

function encode(text: string): string {
  const hex = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(text).replace(/[!'()*]/g, hex);
}

function sha256(data: string | Buffer): string {
  return createHash('sha256').update(data).digest('hex');
}
