import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { message } from '../../src/chat/message.js';
import { ApiHealth } from '../../src/discord/rest/api-health.js';
import { range } from '../../src/lists.js';
import { MINUTE, SECOND } from '../../src/time-units.js';
import { adapterFor, placeOf, startStandIn } from '../support/stand-in.js';
import { COMMANDS, serve } from './harness.js';

/** Gives a function that moves the monotonic clock forward. */
function fakeClock() {
  const now = performance.now.bind(performance);
  let ahead = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => now() + ahead);
  onTestFinished(() => spy.mockRestore());
  return (milliseconds: number) => {
    ahead += milliseconds;
  };
}

async function setUp() {
  const standIn = await startStandIn();
  const { access, adapter, messenger, log } = adapterFor(standIn.discord);
  let nonce = 0;
  const post = (channel = standIn.channel) => messenger.post(placeOf(channel), message('Go'), `${nonce++}`);
  return { ...standIn, adapter, messenger, post, api: new ApiHealth(access, log), skip: fakeClock() };
}

describe.each(['html-429', 'html-403', 'json-429'] as const)('under a ban by Cloudflare with %s', (ban) => {
  it('the API is down, and comes back', async () => {
    const { discord, api, skip } = await setUp();
    discord.faults.ban = ban;
    expect(await api.check()).toBe(false);
    discord.faults.clear();
    skip(10 * MINUTE);
    expect(await api.check()).toBe(true);
  });

  it('no request takes the answer for a refusal', async () => {
    const { discord, server, channel, blue, messenger, post, skip } = await setUp();
    discord.faults.ban = ban;
    const place = placeOf(channel);
    for (const request of [
      post,
      () => messenger.edit(place, '1', message('Go')),
      () => messenger.openDirect(blue.id),
      () => messenger.postDirect(blue.dm.id, message('Go'), 'dm'),
      () => messenger.openThread(place, 'Game'),
      () => messenger.findThread(place, 'Game'),
      () => messenger.channelsSeenBy(server.id, { readersOf: channel.id }),
    ]) {
      const before = discord.calls.length;
      await expect(request()).rejects.toThrow(/^Discord did not/);
      expect(discord.calls.length).toBeGreaterThan(before);
      skip(10 * MINUTE);
    }
  });
});

it.each([
  ['html-429', 10 * MINUTE],
  ['global-429', MINUTE],
] as const)(
  'the long Retry-After of %s holds back every lane, and the health check',
  async (failure, wait) => {
    const { discord, server, blue, messenger, post, api, skip } = await setUp();
    discord.faults.fail('application', failure);
    expect(await api.check()).toBe(false);
    skip(wait - 20 * SECOND);
    const lanes = [post(), post(server.addChannel('other')), messenger.openDirect(blue.id)];
    await Promise.all(lanes.map((lane) => expect(lane).rejects.toThrow(/requests wait for/)));
    expect([await api.check(), discord.calls.length]).toEqual([false, 1]);
    skip(20 * SECOND);
    expect([await post(), await api.check()]).toMatchObject([{ ok: true }, true]);
  },
);

it('a rate limit of one route holds back no other', async () => {
  const { discord, post, api } = await setUp();
  discord.faults.fail('application', 'long-429');
  expect([await api.check(), await post()]).toMatchObject([true, { ok: true }]);
});

it('a ban with no Retry-After is not asked again and again', async () => {
  const { discord, post } = await setUp();
  discord.faults.ban = 'html-403';
  await Promise.allSettled(range(20).map(() => post()));
  expect(discord.calls).toHaveLength(5);
});

it('a stray 401 stops neither its message nor the next', async () => {
  const { discord, channel, post } = await setUp();
  discord.faults.fail('post', '401');
  await post();
  await post();
  expect(channel.posts).toHaveLength(2);
});

it('players are answered while a token is refused', async () => {
  const { discord, channel, blue } = await startStandIn();
  const { messenger } = await serve(discord);
  discord.faults.fail('post', '401', 5);
  await Promise.allSettled(
    range(5).map((nonce) => messenger.post(placeOf(channel), message('Go'), `${nonce}`)),
  );
  expect((await blue.command(channel, 'ship look')).text).toBe('Aye');
});

it('a token that is reset while the gateway stays up ends with advice, after a few requests', async () => {
  const { discord, adapter, post, skip } = await setUp();
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const serving = adapter.serve({ commands: COMMANDS }, stop.signal);
  await expect.poll(() => adapter.liveShards()).toEqual([0]);
  discord.token = 'another';
  for (const _ of range(4)) {
    await Promise.allSettled(range(20).map(() => post()));
    skip(5 * SECOND);
  }
  expect(await serving).toMatch(/Reset Token/);
  expect(discord.callsTo('post').length).toBeLessThanOrEqual(8);
});
