import type { Request } from '../stand-in.js';

type Parameters = Record<string, unknown>;

/** The query and the body as one object. As in Rack, `a[b]` is a field and `a[]` is a list. */
export function readParameters(request: Request): Parameters {
  const given: Parameters = {};
  for (const [key, value] of [...request.url.searchParams, ...formFields(request)]) {
    put(given, key.replaceAll(']', '').split('['), value);
  }
  return typeof request.json === 'object' ? { ...given, ...request.json } : given;
}

function formFields({ headers, bytes }: Request): [string, string][] {
  const type = headers['content-type'] ?? '';
  if (type.includes('x-www-form-urlencoded')) return [...new URLSearchParams(bytes.toString())];
  const [, boundary] = /^multipart\/form-data;.*boundary=(.+)$/.exec(type) ?? [];
  if (!boundary) return [];
  const parts = bytes.toString().split(`--${boundary}`).slice(1, -1);
  return parts.map((part) => [
    / name="([^"]*)"/.exec(part)?.[1] ?? '',
    part.slice(part.indexOf('\r\n\r\n') + 4, -2),
  ]);
}

function put(into: Parameters, [name = '', ...rest]: string[], value: string): void {
  const before = into[name];
  if (rest.length === 0) into[name] = value;
  else if (rest[0] === '') into[name] = [before ?? [], value].flat();
  else {
    const inner = typeof before === 'object' ? { ...before } : {};
    put(inner, rest, value);
    into[name] = inner;
  }
}
