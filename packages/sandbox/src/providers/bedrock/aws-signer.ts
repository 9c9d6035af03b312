import { Sha256 } from '@smithy/core/checksum';
import { SignatureV4 } from '@smithy/signature-v4';
import type { Signer, SignerContext } from '../model-provider.js';
import { awsCredentials } from './aws-credentials.js';

/** Signs with Signature Version 4. Load this file with `import()`: AWS's libraries are large. */
export async function awsSigner(
  scope: { service: string; region: string },
  context: SignerContext,
): Promise<Signer> {
  const source = await awsCredentials(scope.region, context);
  const signature = new SignatureV4({
    ...scope,
    sha256: Sha256,
    async credentials() {
      const credentials = await source();
      // Bedrock's answer to a wrong signature quotes the session token.
      context.addSecret(credentials.sessionToken ?? '');
      context.addSecret(credentials.secretAccessKey);
      return credentials;
    },
  });
  return async ({ url, headers, body }) => {
    const { protocol, hostname, host, pathname, searchParams } = url;
    const names = [...searchParams.keys()];
    const signed = await signature.sign({
      ...{ method: 'POST', protocol, hostname, body },
      // As it is sent: the signer encodes it a second time, as AWS does.
      path: pathname,
      query: Object.fromEntries(names.map((name) => [name, searchParams.getAll(name)])),
      headers: { ...headers, host },
    });
    return signed.headers;
  };
}
