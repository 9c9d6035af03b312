import { StandIn, type Answer, type Request } from './stand-in.js';

const HOOK_PATH = '/services/T0001/B0001/stand-in-hook-secret';

/** An incoming webhook, which answers as Slack's does. */
export class ChatStandIn extends StandIn {
  /** The text of each message that was accepted. */
  readonly messages: string[] = [];

  get hookUrl(): string {
    return this.url + HOOK_PATH;
  }

  protected handle({ method, url, json }: Request): Answer {
    if (url.pathname !== HOOK_PATH) return { status: 404, body: 'no_service' };
    if (method !== 'POST' || typeof json !== 'object' || json === null) {
      return { status: 400, body: 'invalid_payload' };
    }
    if (!('text' in json) || typeof json.text !== 'string' || !json.text) {
      return { status: 400, body: 'no_text' };
    }
    this.messages.push(json.text);
    return { status: 200, body: 'ok' };
  }
}
