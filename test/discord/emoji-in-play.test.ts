import { expect, it, onTestFinished, vi } from 'vitest';
import { readOwnEmoji } from '../../src/chat/emoji-files.js';
import { checkEmoji } from '../../src/doctor/emoji.js';
import { Report } from '../../src/doctor/report.js';
import { startBot } from '../support/bot.js';
import { accessTo } from '../support/stand-in.js';
import { until } from '../support/until.js';

const ownEmoji = readOwnEmoji();
const STANDARD = new RegExp(`(?<!\u200b)(${ownEmoji.map(({ symbol }) => symbol).join('|')})`);
const asSent = ({ sentText, rows }) => `${sentText} ${JSON.stringify(rows)}`;

async function startWithEmoji() {
  const bot = await startBot({ ownEmoji });
  await until('the uploads', () => bot.lines.filter((line) => line.includes('Uploaded emoji')).length === 2);
  return bot;
}

it('shows each game’s own emoji, never beside a standard one, and leaves a name as it is', async () => {
  const { discord, server, channel, blue, red, startGame, wait } = await startWithEmoji();
  blue.nick = '💀🔴 Blue';
  const sea = server.addChannel('sea');
  const games = [
    await startGame(),
    await startGame({ channel: sea, game: 'voyage', options: { variant: 'race' } }),
  ];
  for (const game of games) await game.playTurns(2);
  await wait();
  const run = async (place, line) => asSent(await red.command(place, line));

  expect(await run(channel, 'game turn')).toMatch(/<:pirate_\w+:\d+>/);
  expect(await run(channel, 'game hand')).toMatch(/<:(skull|dagger|key|bottle|hat|pistol)_\w+:\d+>/);
  expect(await run(channel, 'game history')).toMatch(/<:pirate_\w+:\d+> \*\*\u200b💀\u200b🔴 Blue\*\*/);
  expect(await run(channel, 'cartagena learn')).toMatch(/"emoji":{"name":"\w+","id":"\d+"}/);
  expect(await run(sea, 'game turn')).toMatch(/<:ship_\w+:\d+>/);
  expect(await run(sea, 'game list')).not.toContain('<:');
  const withOwn = discord.shown.map(asSent).filter((sent) => /_[\da-f]{6}\b/.test(sent));
  // A name in a menu's label is not escaped.
  expect(withOwn.filter((sent) => STANDARD.test(sent.replaceAll(blue.nick, '')))).toEqual([]);
  const calls = channel.posts.map(({ asPosted }) => asPosted).filter(({ pinged }) => pinged.length > 0);
  expect(calls.at(-1).sentText).toMatch(STANDARD);
});

it('has the doctor say whether the emoji are there', async () => {
  const { discord } = await startWithEmoji();
  const printed = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => printed.mockRestore());
  const check = () => checkEmoji(new Report(), { access: accessTo(discord), id: discord.applicationId });
  await check();
  discord.emoji.pop();
  await check();
  discord.faults.fail('listEmoji', '500');
  await check();

  expect(printed.mock.calls.flat()).toEqual([
    expect.stringMatching(/^ok +Emoji: Discord has all 17 /),
    expect.stringMatching(/^skip +Emoji: 1 of the bot's 17 are not uploaded/),
    expect.stringMatching(/^warn +Emoji: Discord did not list them/),
  ]);
});
