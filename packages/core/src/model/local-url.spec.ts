import { expect, test } from '@jest/globals';
import { isLocalUrl } from './local-url.js';

test('only loopback and private networks are local', () => {
  const local = ['localhost', '[::1]', '192.168.1.9', 'gpu-box', 'gpu.local'];
  const hosts = [...local, 'example.com', '10.example.com', '203.0.113.1', '[2001:db8::1]'];
  expect(hosts.filter((host) => isLocalUrl(`http://${host}/v1`))).toEqual(local);
});
