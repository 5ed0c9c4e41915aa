import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Backoff } from '../../src/discord/gateway/backoff.js';
import { Gateway } from '../../src/discord/gateway/gateway.js';
import { DAY, MINUTE } from '../../src/time-units.js';
import { memoryLog } from '../support/memory-log.js';
import { accessTo, startStandIn } from '../support/stand-in.js';
import { serve } from './harness.js';

/** Longer than the library waits before it reconnects. */
const RECONNECT_WINDOW = 1500;

function run(discord, options = {}) {
  const { log, lines } = memoryLog();
  const sharding = { shardCount: 1, shards: [0] };
  const gateway = new Gateway({ access: accessTo(discord), sharding, log, onInteraction() {}, ...options });
  const controller = new AbortController();
  const running = gateway.run(controller.signal);
  const stop = async () => {
    controller.abort();
    await running;
  };
  onTestFinished(stop);
  return { running, stop, lines, live: () => expect.poll(() => gateway.liveShards().toSorted()) };
}

it('asks only for the Guilds intent', async () => {
  const { discord } = await startStandIn();
  await serve(discord);
  expect(discord.gateway.sessions).toMatchObject([{ intents: 1, shard: 0, shardCount: 1 }]);
});

it('each shard gets its own servers; only shard 0 gets DMs and registers commands', async () => {
  const { discord, channel, blue } = await startStandIn();
  const otherChannel = discord.addServer('Far', 1).addChannel('games');
  const second = await serve(discord, {}, { shardCount: 2, shards: [1] });
  expect(discord.commands).toEqual([]);
  const first = await serve(discord, {}, { shardCount: 2, shards: [0] });
  for (const place of [channel, otherChannel, blue.dm]) await blue.command(place, 'ship look');
  const serverNames = ({ requests }) => requests.map(({ place }) => place?.serverName);
  expect([serverNames(first), serverNames(second)]).toEqual([['Harbour', undefined], ['Far']]);
});

it('resumes a dropped connection, and receives the events that it missed', async () => {
  const { discord, channel, blue } = await startStandIn();
  const { outcomes } = await serve(discord);
  discord.gateway.drop();
  blue.sendCommand(channel, 'ship look');
  await expect.poll(() => outcomes).toHaveLength(1);
  expect(discord.gateway.resumes).toBe(1);
});

it('is down while Discord refuses connections, and then reconnects', async () => {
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

it('counts a silent shard as down, and replaces a connection that does not recover (discord.js#8486)', async () => {
  const { discord } = await startStandIn();
  discord.gateway.heartbeatInterval = 1000;
  const { live, lines } = run(discord, { sharding: { shardCount: 2, shards: [0, 1] }, maxDowntime: 4000 });
  await live().toEqual([0, 1]);
  // The bot needs two heartbeats to measure their interval.
  await expect.poll(() => discord.gateway.sessions.every(({ heartbeats }) => heartbeats >= 2)).toBe(true);
  discord.gateway.silence(1);
  await live().toEqual([0]);
  await live().toEqual([0, 1]);
  expect(lines.join()).toMatch(/opening a new connection/);
  await expect.poll(() => discord.gateway.connectedShards).toEqual([0, 1]);
});

it('stops with advice when the token is reset, or more shards are required', async () => {
  const { discord } = await startStandIn();
  const { live, running } = run(discord);
  await live().toEqual([0]);
  discord.gateway.drop(4004);
  expect(await running).toMatch(/Reset Token/);
  discord.gateway.fewestShards = 2;
  expect(await run(discord).running).toMatch(/Raise SHARD_COUNT/);
});

it.each([
  [4010, /Check SHARD_COUNT and SHARDS/],
  [4012, /code 4012\. Upgrade/],
  [4013, /code 4013\. Upgrade/],
  [4014, /code 4014\. Upgrade/],
])('stops with advice after close code %i', async (code, advice) => {
  const { discord } = await startStandIn();
  const { live, running } = run(discord);
  await live().toEqual([0]);
  discord.gateway.drop(code);
  expect(await running).toMatch(advice);
  expect(discord.gateway.handshakes).toBe(1);
});

it('starts a new session when the old one cannot be resumed', async () => {
  const { discord } = await startStandIn();
  const { live } = run(discord);
  await live().toEqual([0]);
  discord.gateway.drop(4000);
  discord.gateway.sessions = [];
  await expect.poll(() => discord.gateway.connectedShards).toEqual([0]);
  await live().toEqual([0]);
  expect(discord.gateway.resumes).toBe(0);
});

it('does not connect when the daily limit of sessions is used up', async () => {
  const { discord } = await startStandIn();
  discord.remainingSessions = 0;
  const { lines } = run(discord);
  await expect.poll(() => lines.join()).toMatch(/daily limit of gateway sessions/);
  expect(discord.gateway.handshakes).toBe(0);
});

it('starts from the reserve of sessions, and uses no more of it after Invalid Session', async () => {
  const { discord } = await startStandIn();
  discord.remainingSessions = 3;
  discord.gateway.refusesSessions = true;
  const { lines } = run(discord);
  await expect.poll(() => lines.join()).toMatch(/daily limit of gateway sessions/);
  expect(discord.gateway).toMatchObject({ identifies: 1, handshakes: 1 });
});

it('counts the sessions that other processes have used, and still resumes', async () => {
  const { discord } = await startStandIn();
  const { live, lines } = run(discord);
  await live().toEqual([0]);
  discord.remainingSessions = 2;
  discord.gateway.drop();
  await expect.poll(() => discord.gateway.resumes).toBe(1);
  discord.gateway.drop(4007);
  await expect.poll(() => lines.join()).toMatch(/daily limit of gateway sessions/);
  expect(discord.gateway.identifies).toBe(1);
});

it('gives no two shards the same last sessions', async () => {
  const { discord } = await startStandIn();
  discord.remainingSessions = 3;
  const { live, lines } = run(discord, { sharding: { shardCount: 4, shards: [0, 1, 2, 3] } });
  await live().toEqual([0, 1]);
  await expect.poll(() => lines.filter((line) => /daily limit/.test(line)).length).toBeGreaterThan(4);
  expect(discord.remainingSessions).toBe(1);
});

it('tries less and less often while the gateway answers 503', async () => {
  const { discord } = await startStandIn();
  const { live } = run(discord);
  await live().toEqual([0]);
  discord.gateway.down = true;
  discord.gateway.drop();
  await sleep(4000);
  expect(discord.gateway.handshakes).toBeLessThanOrEqual(1 + 2);
});

it('a day of sessions that die at once uses under a third of the limit, and one that lasts ends the wait', () => {
  const backoff = new Backoff();
  let identifies = 0;
  for (let time = 0; time < DAY && identifies < 1000; time += backoff.delay(false)) {
    identifies++;
    backoff.noteIdentify();
    backoff.noteEnd(1000);
  }
  expect(identifies).toBeLessThan(333);
  expect(backoff.delay(true)).toBe(MINUTE);
  backoff.noteEnd(MINUTE);
  expect(backoff.delay(false)).toBe(0);
});

describe('a stopped gateway', () => {
  it('does not connect again if it was waiting to reconnect', async () => {
    const { discord } = await startStandIn();
    const { live, stop } = run(discord);
    await live().toEqual([0]);
    discord.gateway.down = true;
    discord.gateway.drop();
    await live().toEqual([]);
    await stop();
    // Lets a handshake that had already started arrive.
    await sleep(RECONNECT_WINDOW);
    const { handshakes } = discord.gateway;
    discord.gateway.down = false;
    await sleep(RECONNECT_WINDOW);
    expect(discord.gateway).toMatchObject({ handshakes, openSockets: 0 });
  });

  it('does not connect if it was still asking for the address', async () => {
    const { discord } = await startStandIn();
    const request = discord.faults.hold('gateway');
    const { stop } = run(discord);
    await request.reached;
    await stop();
    request.release();
    await sleep(RECONNECT_WINDOW);
    expect(discord.gateway.handshakes).toBe(0);
  });

  it.each(['succeeds', 'fails'])('leaves nothing open if an unfinished handshake then %s', async (result) => {
    const { discord } = await startStandIn();
    const release = discord.gateway.holdHandshakes();
    const { stop } = run(discord);
    await expect.poll(() => discord.gateway.handshakes).toBe(1);
    await stop();
    discord.gateway.down = result === 'fails';
    release();
    await sleep(RECONNECT_WINDOW);
    await expect.poll(() => discord.gateway.openSockets).toBe(0);
    expect(discord.gateway).toMatchObject({ handshakes: 1, sessions: [] });
  });
});
