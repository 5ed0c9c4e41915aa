import { expect, onTestFinished } from 'vitest';
import { message } from '../../src/chat/message.js';
import type { CommandDefinition, RequestHandler } from '../../src/chat/request.js';
import type { Discord } from '../stand-in/index.js';
import { adapterFor } from '../support/stand-in.js';
import { until } from '../support/until.js';

const localised = (en: string) => ({ en, uk: `${en} (uk)`, ru: `${en} (ru)` });

export const COMMANDS: CommandDefinition[] = [
  {
    name: 'ship',
    description: localised('A ship'),
    subcommands: [
      { name: 'look', description: localised('Look'), options: [] },
      {
        name: 'sail',
        description: localised('Sail'),
        options: [
          {
            name: 'dots',
            description: localised('Dots'),
            type: 'integer',
            required: true,
            autocomplete: true,
            min: 0,
            max: 6,
          },
          {
            name: 'to',
            description: localised('To'),
            type: 'string',
            required: false,
            choices: [{ value: 'odesa', name: localised('Odesa') }],
          },
          { name: 'wind', description: localised('Wind'), type: 'boolean' },
          { name: 'with', description: localised('With'), type: 'user' },
        ],
      },
    ],
  },
  {
    name: 'port',
    description: localised('A port'),
    subcommands: [{ name: 'look', description: localised('Look'), options: [] }],
  },
  { name: 'ahoy', description: localised('Ahoy'), subcommands: [] },
  { name: 'Hail', description: localised('Hail'), menuLabel: localised('Hail'), subcommands: [] },
];

export const PICTURE = { name: 'board.png', data: Uint8Array.of(137, 80, 78, 71, 0, 255), alt: 'The board' };

/** Runs the real adapter with a request handler that records its requests. */
export async function serve(
  discord: Discord,
  overrides: Partial<RequestHandler> = {},
  sharding = { shardCount: 1, shards: [0] },
  adapterOptions = {},
) {
  const setup = adapterFor(discord, sharding, adapterOptions);
  const requests = [];
  const requestHandler: RequestHandler = {
    commands: COMMANDS,
    suggest: async () => [],
    openForm: () => null,
    ...overrides,
    async answer(request) {
      requests.push(request);
      return overrides.answer?.(request) ?? message('Aye');
    },
  };
  const controller = new AbortController();
  const serving = setup.adapter.serve(requestHandler, controller.signal);
  const stop = () => {
    controller.abort();
    return serving;
  };
  onTestFinished(async () => {
    discord.faults.clear();
    expect(await stop()).toBeNull();
  });
  await until('the gateway', () => setup.adapter.liveShards().length === sharding.shards.length);
  return { ...setup, requests, stop };
}
