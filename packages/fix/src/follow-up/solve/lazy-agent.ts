import type { Agent } from '@bugbot/agent-adapters';

/** For work that seldom asks a model, and needs no key where it does not. */
export function lazyAgent(open: () => Agent): Agent {
  return {
    get name() {
      return open().name;
    },
    ask: (request) => open().ask(request),
  };
}
