import { type InternalRequest, RequestMethod } from '@discordjs/rest';
import type { APIMessage } from 'discord-api-types/v10';
import { ClockSafeRest } from './rest/clock-safe-rest.js';
import { type Access, describeFailure, isApiError, restOptions } from './rest/rest.js';

/**
 * A client that keeps Discord's answers to its posts and edits. The bot cannot read its messages later,
 * because it does not ask for Read Message History.
 */
export class Recorder extends ClockSafeRest {
  /** Each message by its id, as Discord last gave it. */
  readonly messages = new Map<string, APIMessage>();
  /** Each request that Discord refused, in words that are safe to print. */
  readonly refusals: string[] = [];

  constructor(access: Access) {
    super(restOptions(access), access.token);
  }

  override async request(request: InternalRequest): Promise<unknown> {
    try {
      const answer = await super.request(request);
      const writes = request.method === RequestMethod.Post || request.method === RequestMethod.Patch;
      if (writes && /^\/channels\/\d+\/messages/.test(request.fullRoute)) this.#keep(answer as APIMessage);
      return answer;
    } catch (error) {
      if (isApiError(error)) this.refusals.push(describeFailure(error));
      throw error;
    }
  }

  #keep(message: APIMessage): void {
    if (typeof message.id === 'string') this.messages.set(message.id, message);
  }
}
