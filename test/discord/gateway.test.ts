import { expect, it, onTestFinished } from 'vitest';
import { Gateway } from '../../src/discord/gateway.js';
import { memoryLog } from '../support/memory-log.js';
import { accessTo, startStandIn } from '../support/stand-in.js';
import { serve } from './harness.js';

function run(discord, options = {}) {
  const { log, lines } = memoryLog();
  const sharding = { shardCount: 1, shards: [0] };
  const gateway = new Gateway({ access: accessTo(discord), sharding, log, onInteraction() {}, ...options });
  const stop = new AbortController();
  const running = gateway.run(stop.signal);
  onTestFinished(async () => {
    stop.abort();
    await running;
  });
  return { gateway, running, lines, live: () => expect.poll(() => gateway.liveShards().toSorted()) };
}

it('asks for the Guilds intent alone', async () => {
  const { discord } = await startStandIn();
  await serve(discord);
  expect(discord.gateway.sessions).toMatchObject([{ intents: 1, shard: 0, shardCount: 1 }]);
});

it("hears its own shards' servers, DMs on shard 0, and registers only there", async () => {
  const { discord, channel, blue } = await startStandIn();
  const far = discord.addServer('Far', 1).addChannel('games');
  const second = await serve(discord, {}, { shardCount: 2, shards: [1] });
  expect(discord.commands).toEqual([]);
  const first = await serve(discord, {}, { shardCount: 2, shards: [0] });
  for (const place of [channel, far, blue.dm]) await blue.command(place, 'ship look');
  const heard = ({ requests }) => requests.map(({ place }) => place?.serverName);
  expect([heard(first), heard(second)]).toEqual([['Harbour', undefined], ['Far']]);
});

it('resumes a dropped connection, and hears what it missed', async () => {
  const { discord, channel, blue } = await startStandIn();
  const { outcomes } = await serve(discord);
  discord.gateway.drop();
  blue.sendCommand(channel, 'ship look');
  await expect.poll(() => outcomes).toHaveLength(1);
  expect(discord.gateway.resumes).toBe(1);
});

it('is down while Discord turns it away, and comes back by itself', async () => {
  const { discord } = await startStandIn();
  const { live } = run(discord);
  await live().toEqual([0]);
  discord.gateway.down = true;
  discord.gateway.drop();
  await live().toEqual([]);
  discord.gateway.down = false;
  await live().toEqual([0]);
});

it('waits for a gateway that is down at the start, and ends with one session', async () => {
  const { discord } = await startStandIn();
  discord.gateway.down = true;
  const { live, lines } = run(discord);
  await expect.poll(() => lines.join()).toMatch(/Could not connect to the gateway/);
  discord.gateway.down = false;
  await live().toEqual([0]);
  expect(lines.join()).not.toContain(discord.token);
  await expect.poll(() => discord.gateway.connectedShards).toEqual([0]);
});

it('counts a silent shard as down, and replaces a client that does not recover (discord.js#8486)', async () => {
  const { discord } = await startStandIn();
  discord.gateway.heartbeatInterval = 1000;
  const { live, lines } = run(discord, { sharding: { shardCount: 2, shards: [0, 1] }, patience: 4000 });
  await live().toEqual([0, 1]);
  discord.gateway.silence(1);
  await live().toEqual([0]);
  await live().toEqual([0, 1]);
  expect(lines.join()).toMatch(/starting afresh/);
  await expect.poll(() => discord.gateway.connectedShards).toEqual([0, 1]);
});

it('gives up with the cure when the token is reset, or more shards are required', async () => {
  const { discord } = await startStandIn();
  const { live, running } = run(discord);
  await live().toEqual([0]);
  discord.gateway.drop(4004);
  expect(await running).toMatch(/Reset Token/);
  discord.gateway.fewestShards = 2;
  expect(await run(discord).running).toMatch(/Raise SHARD_COUNT/);
});
