import { NoValidReply, type Agent } from '@bugbot/agent-adapters/internal';
import { messageOf } from '@bugbot/core/internal';

export interface WatchedAgent extends Agent {
  /** Why the latest question did not reach the model. Null where it did, or none was asked. */
  outage: string | null;
}

/** A verdict has one cause for a provider that is down and for a model that gives no valid reply. */
export function watchAgent(agent: Agent): WatchedAgent {
  const watched: WatchedAgent = {
    name: agent.name,
    outage: null,
    async ask(request) {
      watched.outage = null;
      try {
        return await agent.ask(request);
      } catch (error) {
        const isModelsOwn = error instanceof NoValidReply || request.signal.aborted;
        if (!isModelsOwn) watched.outage = messageOf(error);
        throw error;
      }
    },
  };
  return watched;
}
