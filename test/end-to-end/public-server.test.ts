import { describe, expect, it } from 'vitest';
import { readServerSettings } from '../../src/servers/settings.js';
import { startBot } from '../support/bot.js';

async function serverWithStaffRoom() {
  const bot = await startBot();
  const { discord, server } = bot;
  const staffRoom = Object.assign(server.addChannel('staff'), { isForStaff: true });
  const manager = discord.addUser('Manager', { managesServer: true, isStaff: true });
  return { ...bot, staffRoom, manager };
}

it('takes Manage Server from the interaction, and a channel from an option', async () => {
  const { server, channel, blue, manager } = await serverWithStaffRoom();
  const hall = server.addChannel('hall');
  expect((await blue.command(channel, 'server settings', { 'allow-channel': channel })).text).toContain(
    'Manage Server',
  );
  await manager.command(channel, 'server settings', { 'allow-channel': hall });
  expect((await blue.command(channel, 'cartagena new')).text).toContain(`only in <#${hall.id}>`);
});

it('lists a table in a private channel, or in a thread of one, only for those who can see it', async () => {
  const { channel, staffRoom, blue, red, manager, discord, wait } = await serverWithStaffRoom();
  await manager.command(staffRoom, 'cartagena new');
  await manager.command(staffRoom.addThread('Plans'), 'cartagena new');
  await red.command(channel.addThread('A game'), 'cartagena new');
  await wait();
  const count = async (user) => (await user.command(channel, 'game tables')).buttons.length;
  expect([await count(blue), await count(discord.addUser('Helper', { isStaff: true }))]).toEqual([1, 3]);
});

it.each([
  ['a public', false, 1],
  ['the staff’s', true, 2],
])('puts on %s notice board only what all its readers can see', async (_, isForStaff, lines) => {
  const { server, channel, staffRoom, manager, wait } = await serverWithStaffRoom();
  const board = Object.assign(server.addChannel('notices'), { isForStaff });
  await manager.command(channel, 'server settings', { 'notice-board': board });
  for (const where of [channel, staffRoom]) await manager.command(where, 'cartagena new');
  await wait();
  expect(board.posts.filter(({ buttons }) => buttons.length > 0)).toHaveLength(lines);
  expect(board.posts.flatMap(({ pinged }) => pinged)).toEqual([]);
});

describe('a public notice board', () => {
  async function serverWithBoard() {
    const bot = await serverWithStaffRoom();
    const board = bot.server.addChannel('notices');
    await bot.manager.command(bot.channel, 'server settings', { 'notice-board': board });
    const lines = () => board.posts.slice(1);
    return { ...bot, board, lines };
  }

  it('says nothing of a private channel that is named for games', async () => {
    const { staffRoom, manager, wait, lines } = await serverWithBoard();
    await manager.command(staffRoom, 'server settings', { 'allow-channel': staffRoom });
    await manager.command(staffRoom, 'cartagena new');
    await wait();
    expect([staffRoom.posts.length, lines()]).toEqual([1, []]);
  });

  it('is turned off when it is deleted', async () => {
    const { server, channel, blue, board, store, wait } = await serverWithBoard();
    board.deleted = true;
    await blue.command(channel, 'cartagena new');
    await wait();
    expect(await readServerSettings(store, server.id)).toMatchObject({ noticeBoard: null });
  });
});
