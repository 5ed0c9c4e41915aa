import { ChannelType } from 'discord-api-types/v10';
import { expect, it } from 'vitest';
import { message } from '../../src/chat/message.js';
import { DAY, MINUTE } from '../../src/time-units.js';
import { startBot } from '../support/bot.js';
import { adapterFor, placeOf, startStandIn } from '../support/stand-in.js';

it('adds each player to their game’s thread once, and reopens it during a long turn', async () => {
  const { discord, channel, blue, red, startGame, wait } = await startBot();
  const thread = channel.addThread('Slow game');
  await startGame({ channel: thread, options: { 'turn-time': '14d' } });
  await wait(MINUTE);
  expect(thread.members).toEqual(new Set([blue.id, red.id]));
  await wait(7 * DAY);
  thread.archived = true;
  const posts = thread.posts.length;
  await wait(DAY);
  expect([thread.archived, thread.posts.length]).toEqual([false, posts]);
  expect(discord.callsTo('addThreadMember')).toHaveLength(2);

  Object.assign(thread, { archived: true, locked: true });
  await wait(DAY);
  expect(discord.callsTo('changeChannel')).toHaveLength(1);
});

it('adds the players of a tournament’s game', async () => {
  const { discord, channel, blue, red, wait } = await startBot();
  const organiser = discord.addUser('Organiser', { isModerator: true, managesServer: true });
  await organiser.command(channel, 'tournament new', { name: 'Cup', game: 'jamaica', format: 'round-robin' });
  const players = [blue, red, discord.addUser('Green')];
  for (const player of players) await player.command(channel, 'tournament join');
  await organiser.command(channel, 'tournament start');
  await expect.poll(() => wait(1000).then(() => channel.threads[0]?.members.size)).toBe(2);
});

it('lets nobody into a private thread', async () => {
  const { discord, channel, startGame, wait } = await startBot();
  const thread = Object.assign(channel.addThread('Ours', ChannelType.PrivateThread), { hasBot: true });
  await startGame({ channel: thread });
  await wait(MINUTE);
  expect(discord.callsTo('addThreadMember')).toEqual([]);
});

it('tells whoever opens a table in a thread that the bot could not reopen', async () => {
  const { channel, blue } = await startBot();
  const open = async () => (await blue.command(channel.addThread('A game'), 'cartagena new')).text;
  expect(await open()).not.toContain('Send Messages');
  channel.deny('SendMessages');
  expect(await open()).toContain(`**Send Messages** in <#${channel.id}>`);
});

it('names the permission that unarchiving lacks, and does not call the thread locked', async () => {
  const { discord, channel } = await startStandIn();
  const { messenger } = adapterFor(discord);
  const thread = channel.addThread('Slow game');
  const { id } = await messenger.post(placeOf(thread), message('Go'), 'one');
  channel.deny('SendMessages');
  thread.archived = true;
  const refusal = { ok: false, obstacle: { kind: 'no-permission', lacking: ['send'] } };
  expect(await messenger.edit(placeOf(thread), id, message('Gone'))).toEqual(refusal);
  expect(await messenger.threads.reopen(placeOf(thread))).toEqual(refusal);
});
