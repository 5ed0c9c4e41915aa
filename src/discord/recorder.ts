import { type APIMessage, type REST, RequestMethod } from 'discord.js';
import { describeFailure, isApiError } from './rest.js';

/**
 * Keeps Discord's answers to the posts and edits of one client. The bot cannot read its messages later,
 * because it does not ask for Read Message History.
 */
export class Recorder {
  /** Each message by its id, as Discord last gave it. */
  readonly messages = new Map<string, APIMessage>();
  /** Each request that Discord refused, in words that are safe to print. */
  readonly refusals: string[] = [];

  constructor(rest: REST) {
    const send = rest.request.bind(rest);
    rest.request = async (request) => {
      try {
        const answer = await send(request);
        const writes = request.method === RequestMethod.Post || request.method === RequestMethod.Patch;
        if (writes && /^\/channels\/\d+\/messages/.test(request.fullRoute)) this.#keep(answer as APIMessage);
        return answer;
      } catch (error) {
        if (isApiError(error)) this.refusals.push(describeFailure(error));
        throw error;
      }
    };
  }

  #keep(message: APIMessage): void {
    if (typeof message.id === 'string') this.messages.set(message.id, message);
  }
}
