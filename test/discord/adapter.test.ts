import { describe, expect, it } from 'vitest';
import { adapterFor, startStandIn } from '../support/stand-in.js';
import { serve } from './harness.js';

it('keeps an Entry Point command, and does not register again because of it', async () => {
  const { discord } = await startStandIn();
  const entryPoint = { name: 'launch', description: '', type: 4, handler: 2 };
  discord.commands = [entryPoint];
  await (await serve(discord)).stop();
  await serve(discord);
  expect(discord.commands.map(({ name }) => name).toSorted()).toEqual([
    'Hail',
    'ahoy',
    'launch',
    'port',
    'ship',
  ]);
  expect(discord.commands).toContainEqual(expect.objectContaining({ type: 4, handler: 2 }));
  expect(discord.callsTo('register')).toHaveLength(1);
});

it('reports a deleted channel or thread, and takes neither a hidden one nor an outage for that', async () => {
  const { discord, server, channel } = await startStandIn();
  const [thread, gone, hidden] = [
    channel.addThread('Old'),
    server.addChannel('old'),
    server.addChannel('staff'),
  ];
  const { messenger, deletions } = await serve(discord);
  hidden.deny('ViewChannel');
  for (const each of [thread, gone]) server.deleteChannel(each);
  await expect.poll(() => deletions).toEqual([thread, gone].map(({ id }) => [server.id, id]));
  const isDeleted = ({ id }) => messenger.isDeleted(server.id, id);
  expect(await Promise.all([thread, gone, hidden, channel].map(isDeleted))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect([await isDeleted(hidden), await isDeleted(channel)]).toEqual([false, false]);
  expect(discord.callsTo('readChannel')).toHaveLength(4);
  discord.faults.apiDown = true;
  expect(await isDeleted(gone)).toBe(false);
});

describe('whether the bot is in a server', () => {
  it('follows a removal and a return, and ignores an outage', async () => {
    const { discord, server } = await startStandIn();
    const unavailable = discord.addServer('Far');
    const { adapter } = await serve(discord);
    expect(adapter.isInServer(server.id)).toBe(true);
    unavailable.becomeUnavailable();
    server.removeBot();
    await expect.poll(() => adapter.isInServer(server.id)).toBe(false);
    expect(adapter.isInServer(unavailable.id)).toBe(true);
    server.addBot();
    await expect.poll(() => adapter.isInServer(server.id)).toBe(true);
  });

  it('is false after a removal while the bot was down', async () => {
    const { discord, server } = await startStandIn();
    await (await serve(discord)).stop();
    server.removeBot();
    expect((await serve(discord)).adapter.isInServer(server.id)).toBe(false);
  });

  it('is unknown before READY, on another shard, and while the gateway is down', async () => {
    const { discord, server } = await startStandIn();
    const far = discord.addServer('Far', 1);
    expect(adapterFor(discord).adapter.isInServer(server.id)).toBeNull();
    const { adapter } = await serve(discord, {}, { shardCount: 2, shards: [1] });
    expect([server, far].map(({ id }) => adapter.isInServer(id))).toEqual([null, true]);
    const release = discord.gateway.holdHandshakes();
    discord.gateway.drop();
    await expect.poll(() => adapter.isInServer(far.id)).toBeNull();
    far.removeBot();
    release();
    await expect.poll(() => adapter.isInServer(far.id)).toBe(false);
  });
});
