import { expect, onTestFinished } from 'vitest';
import type { CommandDefinition, RequestHandler } from '../../src/chat/request.js';
import type { Discord } from '../stand-in/index.js';
import { adapterFor } from '../support/stand-in.js';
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

/** The real adapter, serving a desk that records what it is asked. */
export async function serve(
  discord: Discord,
  script: Partial<RequestHandler> = {},
  sharding = { shardCount: 1, shards: [0] },
) {
  const parts = adapterFor(discord, sharding);
  const requests = [];
  const requestHandler: RequestHandler = {
    commands: COMMANDS,
    suggest: async () => [],
    ...script,
    async answer(request) {
      requests.push(request);
      return script.answer?.(request) ?? { text: 'Aye' };
    },
  };
  const stopper = new AbortController();
  const serving = parts.adapter.serve(requestHandler, stopper.signal);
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
