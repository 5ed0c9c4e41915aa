import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Gateway } from './gateway.js';
import type { Message } from './message.js';
import { type Channel, Server } from './places.js';
import { Rest } from './rest.js';
import type { RouteName } from './routes.js';
import { DiscordState } from './state.js';
import { User } from './user.js';

export type { Interaction, Outcome } from './interaction.js';
export type { Message } from './message.js';
export type { Choice } from './payloads.js';
export type { Channel, Server } from './places.js';
export type { User, Values } from './user.js';

/** A stand-in for Discord on loopback. The bot reaches it with `url` as DISCORD_API_URL, and `token`. */
export class Discord extends DiscordState {
  url = '';
  readonly #rest = new Rest(this);
  readonly #http = createServer({ keepAliveTimeout: 60_000 }, (request, response) =>
    this.#rest.serve(request, response),
  );
  readonly gateway = new Gateway(this, this.#http);
  readonly faults = this.#rest.faults;
  readonly calls = this.#rest.calls;
  readonly violations = this.#rest.violations;
  /** A snapshot of each message after every post or edit, including private messages. */
  readonly shown: Message[] = [];

  /** Every list of choices that autocomplete has offered. */
  readonly suggested: { viewer: User; channel: Channel; texts: string[] }[] = [];

  constructor() {
    super();
    this.on('shown', (message) => this.shown.push(message));
    this.on('suggested', ({ user, channel }, choices) => {
      this.suggested.push({
        viewer: user,
        channel,
        texts: choices.flatMap(({ name, value }) => [name, `${value}`]),
      });
    });
  }

  async listen(port = 0) {
    await once(this.#http.listen(port, '127.0.0.1'), 'listening');
    const host = `127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
    this.url = `http://${host}/api`;
    this.gatewayUrl = `ws://${host}`;
  }

  async close() {
    this.isClosed = true;
    const closed = new Promise((resolve) => this.#http.close(resolve));
    this.gateway.drop();
    this.#http.closeAllConnections();
    await closed;
  }

  addServer(name = 'Harbour', shard = 0): Server {
    const server = this.addServerWithoutBot(name, shard);
    server.addBot();
    return server;
  }

  addServerWithoutBot(name: string, shard = 0): Server {
    const server = new Server(name, this.bot.id, shard, (event, data) => this.dispatch(server, event, data));
    this.servers.push(server);
    return server;
  }

  addUser(
    name: string,
    properties: Partial<
      Pick<User, 'locale' | 'nick' | 'isModerator' | 'managesServer' | 'isStaff' | 'dmsOpen' | 'isBot'>
    > = {},
  ): User {
    const user = Object.assign(new User(this, name), properties);
    this.users.push(user);
    return user;
  }

  callsTo(route: RouteName) {
    return this.calls.filter((call) => call.route === route);
  }
}

export async function startDiscord(): Promise<Discord> {
  const discord = new Discord();
  await discord.listen();
  return discord;
}
