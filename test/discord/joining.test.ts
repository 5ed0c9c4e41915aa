import { ChannelType } from 'discord-api-types/v10';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { ShardServers } from '../../src/discord/gateway/shard-servers.js';
import { joiningOf, keepWelcoming } from '../../src/discord/joining.js';
import { NONCE_LIFETIME } from '../stand-in/limits.js';
import { memoryLog } from '../support/memory-log.js';
import { placeOf, startStandIn } from '../support/stand-in.js';
import { serve } from './harness.js';

describe('the place of the welcome', () => {
  it('is the system channel, or else the first in which the bot and everyone may post, or else none', async () => {
    const { discord } = await startStandIn();
    const server = discord.addServerWithoutBot('Cove');
    const category = server.addChannel('Talk', ChannelType.GuildCategory);
    server.addChannel('voice', ChannelType.GuildVoice);
    Object.assign(server.addChannel('rules'), { isReadOnly: true });
    Object.assign(server.addChannel('staff'), { isForStaff: true });
    const filed = Object.assign(server.addChannel('filed'), { category });
    const general = server.addChannel('general');
    server.systemChannel = Object.assign(server.addChannel('arrivals'), { isReadOnly: true });

    const place = () => joiningOf(server.toJSON(), discord.bot.id)?.place;
    for (const [channel, lost] of [
      [server.systemChannel, 'SendMessages'],
      [general, 'ViewChannel'],
      [filed, 'SendMessages'],
    ]) {
      expect(place()).toEqual(placeOf(channel));
      channel.deny(lost);
    }
    expect(place()).toBeUndefined();
  });
});

describe('a welcome', () => {
  it('follows a real join only, and not a start or an outage', async () => {
    const { discord, server, channel, blue } = await startStandIn();
    const welcomed = [];
    const welcome = async ({ place, locale }) => welcomed.push(`${place.serverName} ${locale}`) > 0;
    await serve(discord, {}, undefined, { welcome });
    const [cove, reef] = ['Cove', 'Reef'].map((name) => discord.addServerWithoutBot(name));
    for (const each of [cove, reef]) each.addChannel('general');

    server.becomeUnavailable();
    server.addBot();
    Object.assign(cove, { locale: 'uk' }).addBot();
    reef.addBot({ unavailable: true });
    reef.addBot();
    reef.addBot();
    await blue.command(channel, 'ahoy');
    expect(welcomed).toEqual(['Cove uk', 'Reef en-US']);

    server.removeBot();
    server.addBot();
    await blue.command(channel, 'ahoy');
    expect(welcomed).toEqual(['Cove uk', 'Reef en-US', 'Harbour en-US']);
  });

  it('is not posted in a server that a new session lists', () => {
    const onJoin = vi.fn();
    const servers = new ShardServers({ onJoin });
    for (const ids of [['1'], ['1', '2']]) {
      servers.update({ t: 'READY', d: { guilds: ids.map((id) => ({ id, unavailable: true })) } });
      for (const id of ids) servers.update({ t: 'GUILD_CREATE', d: { id } });
    }
    servers.update({ t: 'GUILD_CREATE', d: { id: '3' } });
    expect(onJoin.mock.calls).toEqual([[{ id: '3' }]]);
  });

  it('is given up before its nonce expires', async () => {
    const now = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => now.mockRestore());
    const welcome = vi.fn(async () => {
      now.mockReturnValue(NONCE_LIFETIME);
      throw new Error('Discord is down');
    });
    await keepWelcoming(welcome, memoryLog().log, new AbortController().signal);
    expect(welcome).toHaveBeenCalledOnce();
  });
});

describe('being in no server', () => {
  it('is reported at the start, and when the last server removes the bot', async () => {
    const { discord, server, blue } = await startStandIn();
    server.removeBot();
    const onNoServers = vi.fn();
    await serve(discord, {}, undefined, { onNoServers });
    expect(onNoServers).toHaveBeenCalledTimes(1);
    server.addBot();
    server.becomeUnavailable();
    await blue.command(blue.dm, 'ahoy');
    expect(onNoServers).toHaveBeenCalledTimes(1);
    server.removeBot();
    await expect.poll(() => onNoServers).toHaveBeenCalledTimes(2);
  });

  it('is not reported by an empty shard while another has a server', async () => {
    const { discord } = await startStandIn();
    const onNoServers = vi.fn();
    const { adapter } = await serve(discord, {}, { shardCount: 2, shards: [1] }, { onNoServers });
    await adapter.directory.joinedServers();
    expect([discord.callsTo('servers').length, onNoServers.mock.calls]).toEqual([2, []]);
  });
});
