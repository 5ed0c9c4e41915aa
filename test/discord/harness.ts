import { expect, onTestFinished } from 'vitest';
import type { CommandDefinition, Desk } from '../../src/chat/request.js';
import { DiscordAdapter } from '../../src/discord/adapter.js';
import { type Channel, type Discord, startDiscord } from '../stand-in/index.js';
import { memoryLog } from '../support/memory-log.js';
import { until } from '../support/until.js';

const said = (en: string) => ({ en, uk: `${en} (uk)`, ru: `${en} (ru)` });

export const COMMANDS: CommandDefinition[] = [
  {
    name: 'ship',
    description: said('A ship'),
    subcommands: [
      { name: 'look', description: said('Look'), options: [] },
      {
        name: 'sail',
        description: said('Sail'),
        options: [
          {
            name: 'dots',
            description: said('Dots'),
            type: 'integer',
            required: true,
            autocomplete: true,
            min: 0,
            max: 6,
          },
          {
            name: 'to',
            description: said('To'),
            type: 'string',
            required: false,
            choices: [{ value: 'odesa', name: said('Odesa') }],
          },
          { name: 'wind', description: said('Wind'), type: 'boolean' },
          { name: 'with', description: said('With'), type: 'user' },
        ],
      },
    ],
  },
  {
    name: 'port',
    description: said('A port'),
    subcommands: [{ name: 'look', description: said('Look'), options: [] }],
  },
];

export const PICTURE = { name: 'board.png', data: Uint8Array.of(137, 80, 78, 71, 0, 255), alt: 'The board' };

export const accessTo = ({ token, url }: Discord) => ({ token, apiUrl: url });

export function placeOf({ id, name, server }: Channel) {
  return { serverId: server.id, serverName: server.name, channelId: id, channelName: name };
}

/** A stand-in, with one channel and one user, that lasts for the current test. */
export async function harbour() {
  const discord = await startDiscord();
  onTestFinished(() => discord.close());
  const server = discord.addServer('Harbour');
  return { discord, server, channel: server.addChannel('games'), blue: discord.addUser('Blue') };
}

export function adapterFor(discord: Discord, sharding = { shardCount: 1, shards: [0] }) {
  const { log, lines } = memoryLog();
  const outcomes: string[] = [];
  const application = { id: discord.applicationId, name: 'Portolan', botId: discord.bot.id };
  const count = (outcome: string) => outcomes.push(outcome);
  const adapter = new DiscordAdapter({ access: accessTo(discord), application, sharding, log, count });
  return { adapter, messenger: adapter.messenger, log, lines, outcomes };
}

/** The real adapter, serving a desk that records what it is asked. */
export async function serve(
  discord: Discord,
  script: Partial<Desk> = {},
  sharding = { shardCount: 1, shards: [0] },
) {
  const parts = adapterFor(discord, sharding);
  const requests = [];
  const desk: Desk = {
    commands: COMMANDS,
    suggest: async () => [],
    ...script,
    async answer(request) {
      requests.push(request);
      return script.answer?.(request) ?? { text: 'Aye' };
    },
  };
  const stopper = new AbortController();
  const serving = parts.adapter.serve(desk, stopper.signal);
  const stop = () => {
    stopper.abort();
    return serving;
  };
  onTestFinished(async () => {
    discord.faults.clear();
    expect(await stop()).toBeNull();
  });
  await until('the gateway', () => parts.adapter.liveShards().length === sharding.shards.length);
  return { ...parts, requests, stop };
}
