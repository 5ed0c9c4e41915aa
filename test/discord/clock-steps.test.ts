import { REST } from '@discordjs/rest';
import { Routes } from 'discord-api-types/v10';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { message } from '../../src/chat/message.js';
import { createRest, restOptions } from '../../src/discord/rest/rest.js';
import { range } from '../../src/lists.js';
import { DAY, MINUTE } from '../../src/time-units.js';
import { accessTo, adapterFor, placeOf, startStandIn } from '../support/stand-in.js';
import { serve } from './harness.js';

/** Gives a function that sets how far the system clock is ahead. */
function fakeClock() {
  const now = Date.now;
  const spy = vi.spyOn(Date, 'now');
  onTestFinished(() => spy.mockRestore());
  return (ahead: number) => spy.mockImplementation(() => now() + ahead);
}

describe.each([
  ['runs 30 days fast and returns', 30 * DAY, 0],
  ['steps back two minutes', 0, -2 * MINUTE],
])('when the system clock %s', (_, before, after) => {
  it('a plain client of discord.js refuses to send, and ours does not', async () => {
    const { discord } = await startStandIn();
    const setClock = fakeClock();
    const access = accessTo(discord);
    const ours = createRest(access, { globalRequestsPerSecond: 1 });
    const plain = new REST({ ...restOptions(access), globalRequestsPerSecond: 1 });
    plain.setToken(discord.token);
    const get = (rest: REST) => rest.get(Routes.gatewayBot());
    setClock(before);
    await Promise.all([plain, ours].map(get));
    setClock(after);
    await expect(get(plain)).rejects.toMatchObject({ global: true });
    await expect(get(ours)).resolves.toMatchObject({ shards: 1 });
  });

  it('deliveries go on, past the global limit and the limit of their route', async () => {
    const { discord, channel } = await startStandIn();
    const setClock = fakeClock();
    const { messenger } = adapterFor(discord, { shardCount: 25, shards: [0] });
    const post = (nonce: string) => messenger.post(placeOf(channel), message('Go'), nonce);
    setClock(before);
    // Twice, because discord.js moves to another queue once it learns the route's bucket.
    discord.faults.fail('post', 'long-429', 2);
    for (const _ of range(2)) await expect(post('early')).rejects.toThrow(/rate limited/);
    setClock(after);
    for (const number of range(3)) await post(`${number}`);
    expect(channel.posts).toHaveLength(3);
  });

  it('a private reply that met a rate limit arrives', async () => {
    const { discord, channel, blue } = await startStandIn();
    const setClock = fakeClock();
    await serve(discord);
    setClock(before);
    discord.faults.fail('reply', 'long-429', 2);
    const { outcome } = blue.sendCommand(channel, 'ship look');
    await expect.poll(() => discord.callsTo('reply').filter(({ status }) => status === 429)).toHaveLength(2);
    setClock(after);
    expect(await outcome).toMatchObject({ text: 'Aye' });
  });

  it('the gateway keeps its heartbeat, and resumes', async () => {
    const { discord, channel, blue } = await startStandIn();
    const setClock = fakeClock();
    discord.gateway.heartbeatInterval = 250;
    setClock(before);
    const { adapter } = await serve(discord);
    setClock(after);
    const [session] = discord.gateway.sessions;
    const heartbeats = session.heartbeats;
    await expect.poll(() => session.heartbeats).toBeGreaterThan(heartbeats + 1);
    discord.gateway.drop();
    await expect.poll(() => discord.gateway.resumes).toBeGreaterThan(0);
    await expect.poll(() => adapter.liveShards()).toEqual([0]);
    expect((await blue.command(channel, 'ship look')).text).toBe('Aye');
  });
});
