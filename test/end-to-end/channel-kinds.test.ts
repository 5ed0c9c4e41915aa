import { ChannelType } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { startBot } from '../support/bot.js';

const { GuildText, GuildAnnouncement, GuildVoice, GuildStageVoice, GuildForum, GuildMedia, PrivateThread } =
  ChannelType;

const channelOf = (type) => (server) => server.addChannel('games', type);
const threadIn = (type) => (server) => server.addChannel('games', type).addThread('A game');
const privateThread = (server) =>
  Object.assign(server.addChannel('games').addThread('A game', PrivateThread), { hasBot: true });

it.each([
  ['a text channel', channelOf(GuildText), [ChannelType.PublicThread]],
  ['an announcement channel', channelOf(GuildAnnouncement), [ChannelType.AnnouncementThread]],
  ['voice chat', channelOf(GuildVoice), []],
  ['stage chat', channelOf(GuildStageVoice), []],
  ['a thread of an announcement channel', threadIn(GuildAnnouncement), []],
  ['a forum post', threadIn(GuildForum), []],
  ['a media post', threadIn(GuildMedia), []],
  ['a private thread', privateThread, []],
])('plays in %s, and offers a thread only if it can make one', async (_, makeChannel, threadTypes) => {
  const { discord, server, startGame, wait } = await startBot();
  const channel = makeChannel(server);
  const driver = await startGame({ channel });
  await driver.playTurns(1);
  await wait();
  expect(driver.turnPosts.map(({ files }) => files.length)).toEqual([1, 1]);

  const guest = discord.addUser('Guest');
  const reply = await guest.command(channel, 'cartagena new');
  expect(reply.text).not.toContain('⚠️');
  expect(reply.buttons).toHaveLength(threadTypes.length);
  if (threadTypes.length > 0) await guest.press(reply, 'Open a thread');
  await wait();
  expect(channel.threads).toMatchObject(threadTypes.map((type) => ({ type, posts: [{}] })));
});

it('names Connect in voice chat: for a new table, and by DM in a running game', async () => {
  const { server, blue, red, startGame, wait } = await startBot();
  const channel = server.addChannel('lounge', GuildVoice);
  channel.deny('Connect');
  expect((await blue.command(channel, 'cartagena new')).text).toContain('allow me: **Connect**');
  channel.deny();
  const driver = await startGame({ channel });
  const next = (await driver.mover()) === blue ? red : blue;
  channel.deny('Connect');
  await driver.playTurns(1);
  await wait();
  expect(next.dm.posts.at(-1).text).toContain('allow me: **Connect**');
});

describe('a private thread that the bot is not in', () => {
  it('gets no table until the bot is mentioned', async () => {
    const { channel, blue, wait } = await startBot();
    const thread = channel.addThread('Secret', PrivateThread);
    expect((await blue.command(thread, 'cartagena new')).text).toContain('Mention me');
    thread.hasBot = true;
    expect((await blue.command(thread, 'cartagena new')).text).toContain('Your table is open');
    await wait();
    expect([thread.posts.length, blue.dm.posts.length]).toEqual([1, 0]);
  });

  it('gets no rematch', async () => {
    const { discord, server, blue, startGame, wait } = await startBot();
    const thread = privateThread(server);
    await startGame({ channel: thread });
    const moderator = discord.addUser('Moderator', { isModerator: true });
    const question = await moderator.command(thread, 'game cancel');
    await moderator.press(question, question.buttons[0].label);
    await wait();
    thread.hasBot = false;
    expect((await blue.command(thread, 'game rematch')).text).toContain('Mention me');
    thread.hasBot = true;
    expect((await blue.command(thread, 'game rematch')).text).toContain('Your invitation is out');
  });
});

describe('a thread for a second game', () => {
  async function busyChannel() {
    const bot = await startBot();
    await bot.blue.command(bot.channel, 'cartagena new');
    const ask = () => bot.red.command(bot.channel, 'cartagena new');
    return { ...bot, ask, open: async () => bot.red.press(await ask(), 'Open a thread') };
  }

  it('drops the player’s name if that is refused', async () => {
    const { server, channel, open } = await busyChannel();
    server.forbiddenWords = /Red/;
    expect((await open()).text).toContain('open in a thread');
    expect(channel.threads).toMatchObject([{ name: expect.stringContaining('Cartagena') }]);
  });

  it('says that the server has too many', async () => {
    const { server, open } = await busyChannel();
    server.maxActiveThreads = 0;
    expect((await open()).text).toContain('as many active threads as Discord allows');
  });

  it('is not offered without the permission', async () => {
    const { channel, ask } = await busyChannel();
    channel.deny('CreatePublicThreads');
    expect(await ask()).toMatchObject({ text: expect.stringContaining('Create Public Threads'), rows: [] });
  });
});
