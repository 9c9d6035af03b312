import { BlockList, isIP } from 'node:net';

const PRIVATE_RANGES = [
  ['0.0.0.0', 32, 'ipv4'],
  ['10.0.0.0', 8, 'ipv4'],
  // Shared address space, which Tailscale uses.
  ['100.64.0.0', 10, 'ipv4'],
  ['127.0.0.0', 8, 'ipv4'],
  ['172.16.0.0', 12, 'ipv4'],
  ['192.168.0.0', 16, 'ipv4'],
  ['::1', 128, 'ipv6'],
  ['fc00::', 7, 'ipv6'],
] as const;

/** `hostname` is a URL's, so an IPv6 address has its brackets. */
export function isLoopback(hostname: string): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
}

/** Whether `url` is on this machine or a private network, judged by its text alone. */
export function isLocalUrl(url: string): boolean {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '');
  if (!isIP(host)) return /^[^.]+$|\.(localhost|local|lan|internal|home\.arpa)$/.test(host);
  const ranges = new BlockList();
  for (const [network, prefix, family] of PRIVATE_RANGES) ranges.addSubnet(network, prefix, family);
  return ranges.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4');
}
