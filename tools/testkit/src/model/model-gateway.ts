import { StandIn, type Answer } from '../stand-in.js';
import type { ModelStandIn } from './model-stand-in.js';

/** Another way in to a scripted model, with routes, credentials and refusals of its own. */
export abstract class ModelGateway extends StandIn {
  readonly #model: ModelStandIn;

  constructor(model: ModelStandIn) {
    super();
    this.#model = model;
  }

  protected async askModel(route: '/v1/messages' | '/v1/responses', body: object): Promise<Answer> {
    const answer = await fetch(this.#model.url + route, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${this.#model.key}`,
        'anthropic-version': '2023-06-01',
        'content-type': 'application/json',
      },
      body: JSON.stringify(body),
    });
    const headers = { 'content-type': answer.headers.get('content-type') ?? '' };
    return { status: answer.status, headers, body: await answer.text() };
  }

  /** For a request that the real service would not accept from anyone. */
  protected fault(status: number, message: string): Answer {
    this.faults.push(message);
    return { status, body: { error: { code: status, message } } };
  }
}
