import { describe, expect, it } from 'vitest';
import { attach, message } from '../../src/chat/message.js';
import { range } from '../../src/lists.js';
import { FAILURES } from '../stand-in/faults.js';
import { adapterFor, placeOf, startStandIn } from '../support/stand-in.js';
import { PICTURE } from './harness.js';

const BOARD = message('A turn', attach(PICTURE));

async function setUp() {
  const world = await startStandIn();
  return { ...world, ...adapterFor(world.discord), place: placeOf(world.channel) };
}

const obstacle = (kind: string, more = {}) => ({ ok: false, obstacle: { kind, ...more } });

describe('posting', () => {
  it('pings only the users that the message lists', async () => {
    const { discord, channel, blue, messenger, place } = await setUp();
    const red = discord.addUser('Red');
    const text = `@everyone <@&${place.serverId}> <@${red.id}> <@${blue.id}> https://example.com`;
    await messenger.post(place, { ...message(text), pings: [blue.id, blue.id] }, 'one');
    await messenger.post(place, message(text), 'two');
    expect(channel.posts).toMatchObject([{ pinged: [blue.id], showsLinkPreviews: false }, { pinged: [] }]);
  });

  it.each(FAILURES)('posts exactly one message despite %s (discord.js#10301)', async (failure) => {
    const { discord, channel, messenger, place } = await setUp();
    discord.faults.fail('post', failure, 2);
    const sent = await messenger.post(place, BOARD, 'one');
    expect(discord.callsTo('post')).toHaveLength(3);
    expect(channel.posts).toHaveLength(1);
    expect(sent).toEqual({ ok: true, id: channel.posts[0].id });
  });

  it('throws in a long outage without leaking the text, and a later retry makes no duplicate', async () => {
    const { discord, channel, messenger, place } = await setUp();
    discord.faults.fail('post', 'done-then-502', 3);
    const error = await messenger.post(place, message('You hold a skull'), 'one').catch((thrown) => thrown);
    expect(error.message).toMatch(/Bad Gateway/);
    expect(JSON.stringify(error, Object.getOwnPropertyNames(error))).not.toMatch(/skull/);
    expect(await messenger.post(place, BOARD, 'one')).toEqual({ ok: true, id: channel.posts[0].id });
    expect(channel.posts).toHaveLength(1);
  });

  it('makes a duplicate only after Discord has forgotten the nonce', async () => {
    const { discord, channel, messenger, place } = await setUp();
    await messenger.post(place, BOARD, 'one');
    discord.skip(10 * 60_000);
    await messenger.post(place, BOARD, 'one');
    expect(channel.posts).toHaveLength(2);
  });

  it('throws after a token reset, instead of reporting an obstacle', async () => {
    const { discord, messenger, place } = await setUp();
    discord.token = 'another';
    await expect(messenger.post(place, BOARD, 'one')).rejects.toThrow(/401/);
  });

  it('sends a DM, and opens a public thread without retrying', async () => {
    const { discord, channel, blue, messenger, place } = await setUp();
    const direct = await messenger.openDirect(blue.id);
    await messenger.postDirect(direct.id, BOARD, 'one');
    expect(blue.dm.posts).toMatchObject([{ text: 'A turn' }]);

    expect(await messenger.openThread(place, 'Voyage '.repeat(30))).toEqual({
      ok: true,
      id: channel.threads[0].id,
    });
    discord.faults.fail('openThread', 'done-then-502');
    await expect(messenger.openThread(place, 'Voyage')).rejects.toThrow();
    expect(channel.threads).toHaveLength(2);
  });

  it('takes half of the global rate limit with half of the shards', async () => {
    const { discord, server } = await startStandIn();
    const { messenger } = adapterFor(discord, { shardCount: 2, shards: [1] });
    const began = performance.now();
    await Promise.all(
      range(52).map((n) => messenger.post(placeOf(server.addChannel(`c${n}`)), message('Go'), `${n}`)),
    );
    // 25 a second: the third batch cannot leave before two seconds have passed.
    expect(performance.now() - began).toBeGreaterThan(2000);
  });
});

describe.each([
  ['40003', /code 40003/],
  ['long-429', /rate limited for 6\d s/],
] as const)('when Discord answers %s', (failure, reason) => {
  // The timeout is below the rate limit's minute, so a request that waited for it fails the test.
  it('a DM throws at once, and other destinations still work', { timeout: 30_000 }, async () => {
    const { discord, channel, blue, messenger, place } = await setUp();
    const red = discord.addUser('Red');
    discord.faults.fail({ route: 'post', channel: blue.dm }, failure, Number.POSITIVE_INFINITY);
    // Several rounds, because discord.js moves to another queue once it learns the route's bucket.
    for (const round of range(3)) {
      const requestsBefore = discord.callsTo('post').length;
      await expect(messenger.postDirect(blue.dm.id, BOARD, `blue${round}`)).rejects.toThrow(reason);
      expect(discord.callsTo('post').length - requestsBefore).toBeLessThanOrEqual(1);
      await messenger.post(place, BOARD, `channel${round}`);
      await messenger.postDirect(red.dm.id, BOARD, `red${round}`);
    }
    expect([blue.dm, channel, red.dm].map(({ posts }) => posts.length)).toEqual([0, 3, 3]);
  });

  it('opening a DM throws without a retry, and DMs that are already open still work', async () => {
    const { discord, blue, messenger } = await setUp();
    discord.faults.fail('openDirect', failure);
    await expect(messenger.openDirect(discord.addUser('Red').id)).rejects.toThrow(reason);
    expect(discord.callsTo('openDirect')).toHaveLength(1);
    expect(await messenger.postDirect(blue.dm.id, BOARD, 'one')).toMatchObject({ ok: true });
  });
});

describe('an archived thread (discord-api-docs#8474)', () => {
  it('is unarchived for a post and for an edit, unless it is locked', async () => {
    const { channel, messenger } = await setUp();
    const thread = channel.addThread('Slow game');
    const place = placeOf(thread);
    thread.archived = true;
    const { id } = await messenger.post(place, BOARD, 'one');
    thread.archived = true;
    expect(await messenger.edit(place, id, message('Edited', attach(PICTURE)))).toEqual({ ok: true, id });
    expect(thread.posts).toMatchObject([{ text: 'Edited', files: [{ name: 'board.png' }] }]);

    Object.assign(thread, { archived: true, locked: true });
    expect(await messenger.post(place, BOARD, 'two')).toEqual(obstacle('thread-locked'));
    expect(await messenger.edit(place, id, BOARD)).toEqual(obstacle('thread-locked'));
  });
});

describe('a permanent error is reported as an obstacle, with no retry', () => {
  it.each([
    ['channel-gone', (channel) => Object.assign(channel, { deleted: true })],
    ['no-access', (channel) => channel.server.removeBot()],
    ['no-access', (channel) => channel.deny('ViewChannel')],
  ])('%s', async (kind, breakChannel) => {
    const { discord, channel, messenger, place } = await setUp();
    breakChannel(channel);
    expect(await messenger.post(place, BOARD, 'one')).toEqual(obstacle(kind));
    expect(discord.callsTo('post')).toHaveLength(1);
  });

  it('names only the missing permissions', async () => {
    const { channel, messenger, place } = await setUp();
    const lacks = (...lacking) => obstacle('no-permission', { lacking });
    channel.deny('AttachFiles', 'CreatePublicThreads');
    expect(await messenger.post(place, BOARD, 'one')).toEqual(lacks('attach'));
    expect(await messenger.openThread(place, 'Voyage')).toEqual(lacks('create-threads'));
    channel.deny('SendMessages', 'SendMessagesInThreads');
    expect(await messenger.post(place, BOARD, 'one')).toEqual(lacks('send'));
    expect(await messenger.post(placeOf(channel.addThread('Slow')), BOARD, 'one')).toEqual(
      lacks('send-in-threads', 'send'),
    );
  });

  it('closed DMs, an unknown user, a deleted message and an invalid message', async () => {
    const { channel, blue, messenger, place } = await setUp();
    blue.dmsOpen = false;
    expect(await messenger.postDirect(blue.dm.id, BOARD, 'one')).toEqual(obstacle('dms-closed'));
    expect(await messenger.openDirect('12345')).toEqual(obstacle('dms-closed'));
    const { id } = await messenger.post(place, BOARD, 'two');
    channel.posts[0].deleted = true;
    expect(await messenger.edit(place, id, BOARD)).toEqual(obstacle('message-gone'));
    expect(await messenger.post(place, message(''), 'three')).toEqual(obstacle('rejected'));
  });
});
