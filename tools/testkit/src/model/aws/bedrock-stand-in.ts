import * as v from 'valibot';
import { matchPath, type Answer, type Request } from '../../stand-in.js';
import { bearerToken, parseBody } from '../dialect.js';
import { ModelGateway } from '../model-gateway.js';
import { wholeMessage } from '../whole-message.js';
import { chunkFrame } from './event-frame.js';
import { signatureFault } from './signature-fault.js';
import { StsStandIn } from './sts-stand-in.js';

const REGION = 'eu-west-1';

const InvokeSchema = v.looseObject({
  anthropic_version: v.literal('bedrock-2023-05-31'),
  model: v.optional(v.never()),
  stream: v.optional(v.never()),
});
const MantleSchema = v.looseObject({ model: v.pipe(v.string(), v.startsWith('anthropic.')) });

/**
 * Amazon Bedrock in front of a scripted model: InvokeModel at `url`, and Mantle at `url` +
 * `/anthropic`. It takes its API key, or a signature by its own keys or by those that `sts` gave.
 */
export class BedrockStandIn extends ModelGateway {
  readonly apiKey = 'ABSKscripted-bedrock-key-4d1c8e2a';
  readonly keys = {
    accessKeyId: 'AKIASCRIPTED00000001',
    secretAccessKey: 'scripted/aws+secret/9b2e6f0c7d1a5e3f8c4b',
  };
  readonly sts = new StsStandIn();
  /** The model of each request that it accepted. */
  readonly invoked: string[] = [];

  override async start(): Promise<this> {
    await this.sts.start();
    return super.start();
  }

  override close(): void {
    this.sts.close();
    super.close();
  }

  /** The variables of a user who reaches it, with a credential of this kind. */
  env(
    kind: 'api-key' | 'keys' | 'web-identity' | 'actions' | 'container' | 'none',
    endpoint: 'bedrock' | 'mantle' = 'bedrock',
  ): Record<string, string> {
    return {
      AWS_REGION: REGION,
      AWS_EC2_METADATA_DISABLED: 'true',
      ...(endpoint === 'bedrock'
        ? { CLAUDE_CODE_USE_BEDROCK: '1', ANTHROPIC_BEDROCK_BASE_URL: this.url }
        : {
            CLAUDE_CODE_USE_MANTLE: '1',
            ANTHROPIC_BEDROCK_MANTLE_BASE_URL: `${this.url}/anthropic`,
          }),
      ...(kind === 'api-key' && { AWS_BEARER_TOKEN_BEDROCK: this.apiKey }),
      ...(kind === 'keys' && {
        AWS_ACCESS_KEY_ID: this.keys.accessKeyId,
        AWS_SECRET_ACCESS_KEY: this.keys.secretAccessKey,
      }),
      ...(kind === 'web-identity' && this.sts.webIdentityEnv()),
      ...(kind === 'actions' && this.sts.actionsEnv()),
      ...(kind === 'container' && this.sts.containerEnv()),
    };
  }

  protected async handle(request: Request): Promise<Answer> {
    const { method, url, json } = request;
    const isMantle = url.pathname === '/anthropic/v1/messages';
    const { id: inPath, call = '' } = matchPath('/model/{id}/{call}', url.pathname) ?? {};
    if (method !== 'POST' || !(isMantle || /^invoke(-with-response-stream)?$/.test(call))) {
      this.faults.push(`Bedrock does not know ${method} ${url.pathname}`);
      return failure(404, 'UnknownOperationException', 'Unknown operation');
    }
    const service = isMantle ? 'bedrock-mantle' : 'bedrock';
    const known = [this.keys, ...this.sts.issued];
    const fault =
      bearerToken(request) === this.apiKey
        ? null
        : signatureFault(request, { region: REGION, service, known });
    if (fault) return failure(403, 'AccessDeniedException', fault);

    if (isMantle && !request.headers['anthropic-version']) {
      return this.fault(400, 'anthropic-version: header is required');
    }
    const body = inPath
      ? { ...parseBody(InvokeSchema, json), model: inPath }
      : parseBody(MantleSchema, json);
    this.invoked.push(body.model);
    const answer = await this.askModel('/v1/messages', body);
    if (isMantle) return answer;
    const { status } = answer;
    const text = String(answer.body);
    if (status !== 200) return failure(status, 'ModelErrorException', text);
    const events = [...text.matchAll(/^data: (.*)$/gm)].map(([, event = '']) => event);
    if (call === 'invoke') return { status, body: wholeMessage(events) };
    const headers = { 'content-type': 'application/vnd.amazon.eventstream' };
    return { status, headers, body: Buffer.concat(events.map(chunkFrame)) };
  }
}

function failure(status: number, type: string, message: string): Answer {
  return { status, headers: { 'x-amzn-errortype': type }, body: { message } };
}
