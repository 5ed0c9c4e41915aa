import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { attach, button, message } from '../../src/chat/message.js';
import { seededChance } from '../../src/games/chance.js';
import { range } from '../../src/lists.js';
import { adapterFor, placeOf, startStandIn } from '../support/stand-in.js';
import { PICTURE, serve } from './harness.js';

const BOARD = message('A turn', attach(PICTURE), [button('Play', 'play')]);
const AS_TEXT = {
  text: 'A turn\nDiscord refused this picture: The board',
  files: [],
  buttons: [{ label: 'Play' }],
};
const UNLISTED = { status: 400, code: 987654 };

async function setUp() {
  const world = await startStandIn();
  return { ...world, ...adapterFor(world.discord), place: placeOf(world.channel) };
}

const obstacle = (kind: string) => ({ ok: false, obstacle: { kind } });

describe.each([
  { status: 403, code: 400001 },
  { status: 400, code: 20009 },
  { status: 413, code: 40005 },
  { status: 400, code: 50045 },
  { status: 400, code: 50035 },
  UNLISTED,
])('a picture refused with $code', (refusal) => {
  it('leaves a post, an edit and a DM with their text and controls', async () => {
    const { discord, channel, blue, messenger, place } = await setUp();
    const { id } = await messenger.post(place, BOARD, 'one');
    discord.faults.refuse('edit', refusal);
    await messenger.edit(place, id, BOARD);
    discord.faults.refuse('post', refusal);
    await messenger.post(place, BOARD, 'two');
    discord.faults.refuse('post', refusal);
    await messenger.postDirect(blue.dm.id, BOARD, 'three');
    expect([...channel.posts, ...blue.dm.posts]).toMatchObject([AS_TEXT, AS_TEXT, AS_TEXT]);
  });

  it('leaves a private reply with its text and controls', async () => {
    const { discord, channel, blue } = await startStandIn();
    await serve(discord, { answer: async () => BOARD });
    discord.faults.refuse('reply', refusal);
    expect(await blue.command(channel, 'ship look')).toMatchObject(AS_TEXT);
  });
});

describe('a message sent as text', () => {
  it('keeps its ping, fits, and is posted once although a reply is lost', async () => {
    const { discord, server, channel, blue, messenger, place } = await setUp();
    server.uploadsLimited = true;
    discord.faults.fail('post', 'done-then-502', 4);
    const long = message(`${'a'.repeat(1900)} <@${blue.id}>`, attach({ ...PICTURE, alt: 'b'.repeat(1000) }));
    const post = () => messenger.post(place, { ...long, pings: [blue.id] }, 'one');
    await expect(post()).rejects.toThrow();
    await post();
    await post();
    expect(channel.posts).toMatchObject([{ pinged: [blue.id], files: [] }]);
  });

  it('keeps the record if only the replay is refused, and names it otherwise', async () => {
    const { discord, channel, messenger, place } = await setUp();
    const files = attach({ ...PICTURE, name: 'replay.gif' }, { name: 'game.json', data: Buffer.from('{}') });
    discord.explicitFiles = /gif/;
    await messenger.post(place, message('Over', files), 'one');
    discord.explicitFiles = /./;
    await messenger.post(place, message('Over', files), 'two');
    expect(channel.posts).toMatchObject([
      { files: [{ name: 'game.json' }] },
      { files: [], text: expect.stringMatching(/The board\n.*game\.json/) },
    ]);
  });
});

describe('an error that passes', () => {
  it.each([40004, 40006, 40333, 20028, 130000, UNLISTED.code])(
    '%i is thrown, to be tried later',
    async (code) => {
      const { discord, channel, messenger, place } = await setUp();
      discord.faults.refuse('post', { status: 403, code });
      await expect(messenger.post(place, message('Go'), 'one')).rejects.toThrow(`code ${code}`);
      await messenger.post(place, message('Go'), 'one');
      expect(channel.posts).toHaveLength(1);
    },
  );

  it.each([429, 400])('30046 with status %i holds up no other request', async (status) => {
    const { discord, server, channel, messenger, place } = await setUp();
    const other = placeOf(server.addChannel('other'));
    const [here, there] = [await messenger.post(place, BOARD, 'a'), await messenger.post(other, BOARD, 'b')];
    discord.faults.refuse({ route: 'edit', channel }, { status, code: 30046 });
    await expect(messenger.edit(place, here.id, BOARD)).rejects.toThrow();
    expect(await messenger.edit(other, there.id, BOARD)).toEqual(there);
    expect(await messenger.post(place, BOARD, 'c')).toMatchObject({ ok: true });
  });

  it('costs a private reply nothing', async () => {
    const { discord, channel, blue } = await startStandIn();
    await serve(discord, { answer: async () => BOARD });
    discord.faults.refuse('reply', { status: 403, code: 40333 }, 2);
    expect(await blue.command(channel, 'ship look')).toMatchObject({ files: [{}], buttons: [{}] });
  });
});

it('an edit with an unlisted code is given up, so that it holds up no turn', async () => {
  const { discord, messenger, place } = await setUp();
  const { id } = await messenger.post(place, BOARD, 'one');
  discord.faults.refuse('edit', UNLISTED);
  expect(await messenger.edit(place, id, message('Go'))).toEqual(obstacle('rejected'));
});

it('a post that was deleted before its second try counts as delivered (discord-api-docs#6647)', async () => {
  const { channel, messenger, place } = await setUp();
  await messenger.post(place, BOARD, 'one');
  channel.posts[0].deleted = true;
  const again = await messenger.post(place, BOARD, 'one');
  expect(again.ok).toBe(true);
  expect(channel.posts).toEqual([]);
  expect(await messenger.edit(place, again.id, BOARD)).toEqual(obstacle('message-gone'));
});

it('a bot flagged as spam tries one DM an hour, and tells the host once', async () => {
  const { discord, blue, messenger, lines } = await setUp();
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now');
  onTestFinished(() => clock.mockRestore());
  discord.quarantined = true;
  for (const hours of [0, 1]) {
    clock.mockImplementation(() => now() + hours * 3_600_000);
    expect(await messenger.openDirect(discord.addUser('Red').id)).toEqual(obstacle('dms-suspended'));
    expect(await messenger.postDirect(blue.dm.id, BOARD, 'one')).toEqual(obstacle('dms-suspended'));
    expect(discord.calls).toHaveLength(hours + 1);
  }
  expect(lines.filter((line) => /20026/.test(line))).toHaveLength(1);
  discord.quarantined = false;
  clock.mockImplementation(() => now() + 2 * 3_600_000);
  expect(await messenger.postDirect(blue.dm.id, BOARD, 'one')).toMatchObject({ ok: true });
});

it.each([
  [200001, 'words-refused'],
  [50035, 'words-refused'],
  [160006, 'too-many-threads'],
  [160007, 'too-many-threads'],
  [50024, 'wrong-channel-type'],
])('a thread refused with %i is the obstacle %s', async (code, kind) => {
  const { discord, messenger, place } = await setUp();
  discord.faults.refuse('openThread', { status: 400, code });
  expect(await messenger.openThread(place, 'Voyage')).toEqual(obstacle(kind));
});

describe('the stand-in', () => {
  it('refuses at random, and each message still arrives once', async () => {
    const { discord, channel, messenger, place } = await setUp();
    discord.faults.refuseAtRandom(40, seededChance(1));
    for (const number of range(15))
      await expect.poll(() => messenger.post(place, BOARD, `${number}`)).toMatchObject({ ok: true });
    expect(channel.posts).toHaveLength(15);
    expect(new Set(channel.posts.map(({ files }) => files.length))).toEqual(new Set([0, 1]));
  });

  it('can fail its whole API while the gateway stays up', async () => {
    const { discord, channel } = await startStandIn();
    const { adapter, messenger } = await serve(discord);
    discord.faults.apiDown = true;
    await expect(messenger.post(placeOf(channel), BOARD, 'one')).rejects.toThrow(/Internal Server Error/);
    expect(adapter.liveShards()).toEqual([0]);
  });
});
