import { expect, it, onTestFinished, vi } from 'vitest';
import { readOwnEmoji } from '../../src/chat/emoji-files.js';
import { button, message } from '../../src/chat/message.js';
import { uploadedName } from '../../src/discord/emoji.js';
import { placeOf, startStandIn } from '../support/stand-in.js';
import { until } from '../support/until.js';
import { serve } from './harness.js';

const NAMES = ['skull', 'key', 'pirate_circle', 'ship_circle'];
const ownEmoji = readOwnEmoji().filter(({ name }) => NAMES.includes(name));
const UPLOADED = ownEmoji.map(uploadedName);
const PANEL = {
  ...message('🔴 has 💀2', [{ ...button('💀 9→23', 'move'), symbol: '💀' }], {
    ...{ kind: 'menu', id: 'more', placeholder: 'More' },
    options: [{ value: 'key', label: 'Key', emoji: '🗝️' }],
  }),
  game: 'cartagena',
};

/** Starts a process of a cluster. `pause` ends its present wait between two checks, and gives that wait's length. */
async function start(discord, shard = 0, answer = PANEL) {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  const waits = () => timers.mock.calls.filter(([run]) => run.name === 'check');
  const earlier = new Set(waits().map(([run]) => run));
  const sharding = { shardCount: 2, shards: [shard] };
  const bot = await serve(discord, { answer: async () => answer }, sharding, { ownEmoji });
  await until('the first check', () => waits().some(([run]) => !earlier.has(run)));
  const [check] = waits().at(-1);
  async function pause() {
    const [, length] = waits().findLast(([run]) => run === check);
    await check();
    return length;
  }
  return { ...bot, pause };
}

/** The names of the own emoji in a message's text, and then on its controls. */
const ownIn = ({ sentText, rows }) =>
  [...`${sentText} ${JSON.stringify(rows)}`.matchAll(/(\w+)_[\da-f]{6}\b/g)].map(([, name]) => name);
const ALL_OWN = ['pirate_circle', 'skull', 'skull', 'key'];

it('uploads each drawing once, and leaves alone an old drawing and the owner’s emoji', async () => {
  const { discord } = await startStandIn();
  discord.emoji = ['skull', 'skull_000000', UPLOADED[1]].map((name, index) => ({ id: `${index + 1}`, name }));
  await (await start(discord)).stop();
  const { pause } = await start(discord);

  expect(discord.emoji.map(({ name }) => name).sort()).toEqual(['skull', 'skull_000000', ...UPLOADED].sort());
  expect(discord.callsTo('uploadEmoji')).toHaveLength(3);
  expect(discord.callsTo('listEmoji')).toHaveLength(2);
  expect(await pause()).toBe(3_600_000);
  expect(discord.violations).toEqual([]);
});

it('uses the game’s own in replies and edits, and in the posts that make no push notice', async () => {
  const { discord, channel, blue } = await startStandIn();
  const { messenger } = await start(discord);
  const place = placeOf(channel);
  const call = { ...PANEL, pings: [blue.id] };
  const reply = await blue.command(channel, 'ahoy');
  await messenger.edit(place, (await messenger.post(place, call, '1')).id, call);
  await messenger.post(place, { ...call, silent: true }, '2');
  await messenger.postDirect(blue.dm.id, PANEL, '3');
  await messenger.post(place, { ...PANEL, game: 'voyage' }, '4');
  await messenger.post(place, { ...PANEL, game: undefined }, '5');

  expect(discord.shown.map(ownIn)).toEqual([ALL_OWN, [], ALL_OWN, ALL_OWN, [], ['ship_circle'], []]);
  expect(reply.rows[0].components[0]).toMatchObject({ label: '9→23', emoji: discord.emoji[0] });
  expect(discord.violations).toEqual([]);
});

it('plays on with the standard ones while an upload hangs', async () => {
  const { discord, channel, blue } = await startStandIn();
  const upload = discord.faults.hold('uploadEmoji');
  await serve(discord, { answer: async () => PANEL }, undefined, { ownEmoji });
  await upload.reached;
  expect(ownIn(await blue.command(channel, 'ahoy'))).toEqual([]);
  upload.release();
});

it('asks less and less often after failures, and sends no picture twice if an answer was lost', async () => {
  const { discord, channel, blue } = await startStandIn();
  discord.faults.fail('listEmoji', '500');
  discord.faults.refuse('uploadEmoji', { status: 400, code: 30008 }, 2);
  discord.faults.fail('uploadEmoji', 'done-then-502');
  const { pause } = await start(discord);

  expect([await pause(), await pause()]).toEqual([5000, 10_000]);
  expect(ownIn(await blue.command(channel, 'ahoy'))).toEqual([]);
  expect(await pause()).toBe(20_000);
  expect(ownIn(await blue.command(channel, 'ahoy'))).toEqual(ALL_OWN);
  expect(discord.callsTo('uploadEmoji').map(({ status }) => status)).toEqual([400, 400, 502, 200, 200, 200]);
});

it('has the other processes of a cluster upload nothing, and learn the ids', async () => {
  const { discord, channel } = await startStandIn();
  const { messenger, pause } = await start(discord, 1);
  await messenger.post(placeOf(channel), PANEL, '1');
  expect(discord.emoji).toEqual([]);
  await start(discord, 0);
  await pause();
  await messenger.post(placeOf(channel), PANEL, '2');

  expect(channel.posts.map(ownIn)).toEqual([[], ALL_OWN]);
});

it.each(['reply', 'edit'])(
  'sends a %s with the standard ones if an emoji is deleted, and uploads it again',
  async (kind) => {
    const { discord, channel, blue } = await startStandIn();
    const { messenger, pause } = await start(discord);
    const place = placeOf(channel);
    const { id } = await messenger.post(place, PANEL, '1');
    const send = () => (kind === 'reply' ? blue.command(channel, 'ahoy') : messenger.edit(place, id, PANEL));
    discord.emoji.shift();
    await send();
    await send();
    expect(await pause()).toBe(5000);
    await send();

    expect(discord.shown.map(ownIn)).toEqual([ALL_OWN, [], [], ALL_OWN]);
    expect(discord.calls.filter(({ code }) => code === 50035)).toHaveLength(1);
  },
);

it('keeps its emoji if a message is refused for another cause', async () => {
  const { discord, channel } = await startStandIn();
  const { messenger } = await start(discord);
  discord.faults.refuse('post', { status: 400, code: 50035 }, 2);
  expect((await messenger.post(placeOf(channel), PANEL, '1')).ok).toBe(false);
  await messenger.post(placeOf(channel), PANEL, '2');

  expect(channel.posts.map(ownIn)).toEqual([ALL_OWN]);
});
