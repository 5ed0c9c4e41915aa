import { describe, expect, it } from 'vitest';
import { range } from '../../src/lists.js';
import { DAY, HOUR, MINUTE } from '../../src/time-units.js';
import { FAILURES } from '../stand-in/faults.js';
import { compareWithRecord } from '../support/audit.js';
import { startBot } from '../support/bot.js';
import { turnNumber } from '../support/game-driver.js';
import { sized } from '../support/soak.js';

// The bot runs in the test's own process, so that the test can move its clock by days.

const NO_CLOCK = { options: { 'turn-time': 'off' } };

async function expectWholeGame(driver, turns: number) {
  await driver.mover();
  expect(driver.turnPosts.map(turnNumber)).toEqual(range(turns + 1));
  expect(compareWithRecord(driver.attempts, await driver.record())).toEqual({ lost: 0, extra: 0 });
}

/** Plays a turn, starting from the button on a message. */
async function playFrom(message, player) {
  const panel = await player.press(message, /Take your turn|Open the game/);
  await player.press(panel, /→/);
  await player.press(panel, 'End turn');
  return player.press(panel, 'Confirm');
}

async function expectCurrentHand(player, { channel }) {
  const { text } = await player.command(channel, 'game hand');
  expect(player.dm.posts[0].text).toContain(text);
}

describe('the game goes on, and each message is sent once', () => {
  it.each(sized(['429', '500', 'done-then-reset'], FAILURES))(
    'when every route fails with %s',
    async (failure) => {
      const { discord, blue, red, startGame, wait } = await startBot();
      const driver = await startGame();
      for (const route of ['acknowledge', 'reply']) discord.faults.fail(route, failure);
      // More failures than the messenger retries, so the outbox has to retry too.
      discord.faults.fail({ route: 'post', channel: driver.channel }, failure, 4);
      discord.faults.fail({ route: 'edit', channel: (await driver.mover()).dm }, failure, 4);
      await driver.playTurns(2);
      await driver.mover();
      await wait(MINUTE);
      for (const player of [blue, red]) await expectCurrentHand(player, driver);
      expect(discord.calls.filter((call) => call.failure)).toHaveLength(10);
      expect([blue.dm.posts.length, red.dm.posts.length]).toEqual([1, 1]);
      await expectWholeGame(driver, 2);
    },
  );

  it.each(sized(['40003'], ['40003', '500', 'long-429']))(
    'while one player’s DM answers %s, and only that DM waits',
    async (failure) => {
      const { discord, blue, red, startGame, wait } = await startBot();
      const driver = await startGame({ options: { 'turn-time': '1h' } });
      discord.faults.fail({ route: 'edit', channel: blue.dm }, failure, Infinity);
      await driver.playTurns(4);
      await driver.mover();
      await wait(HOUR);
      expect(driver.turnPosts.map(turnNumber)).toEqual(range(6));
      expect(driver.currentTurnPost.text).toContain('ran out of time');
      await expectCurrentHand(red, driver);
      expect(blue.dm.posts[0].text).toBe(blue.dm.posts[0].asPosted.text);
      expect(discord.calls.filter((call) => call.failure).length).toBeGreaterThan(0);
    },
  );

  it('when the gateway connection drops', async () => {
    const { discord, startGame } = await startBot();
    const driver = await startGame();
    discord.gateway.drop();
    await driver.playTurns(2);
    expect(discord.gateway.resumes).toBe(1);
    await expectWholeGame(driver, 2);
  });

  it.each(sized(['buttons'], ['buttons', 'commands']))(
    'when every interaction arrives twice, by %s',
    async (style) => {
      const { startGame, outcomes } = await startBot();
      const awaitReply = async (interaction) => {
        const both = outcomes.length + 2;
        interaction.deliver();
        await expect.poll(() => outcomes.length).toBeGreaterThanOrEqual(both);
        return interaction.outcome;
      };
      const driver = await startGame({ style, awaitReply });
      await driver.playTurns(3);
      expect(driver.unexpectedReplies).toEqual([]);
      await expectWholeGame(driver, 3);
    },
  );

  it('when a button is pressed twice at once', async () => {
    const { startGame } = await startBot();
    const driver = await startGame();
    const mover = await driver.mover();
    const panel = (await mover.press(driver.currentTurnPost, 'Take your turn')).snapshot();
    await Promise.all([mover.press(panel, /→/), mover.press(panel, /→/)]);
    expect((await driver.record()).actions).toHaveLength(1);
  });

  it("when the interaction's token expires before the reply", async () => {
    const { discord, startGame, outcomes } = await startBot();
    const driver = await startGame();
    const mover = await driver.mover();
    const panel = await mover.press(driver.currentTurnPost, 'Take your turn');
    await mover.press(panel, /→/);
    await mover.press(panel, 'End turn');
    const reply = discord.faults.hold('reply');
    mover.sendPress(panel, 'Confirm');
    await reply.reached;
    discord.skip(16 * MINUTE);
    reply.release();
    await expect.poll(() => outcomes.at(-1)).toBe('unanswered');
    await expect.poll(() => driver.turnPosts).toHaveLength(2);
    expect(discord.calls.filter(({ code }) => code === 50027)).toHaveLength(1);
  });

  it('when the lobby and the board have been deleted', async () => {
    const { channel, blue, red, wait } = await startBot();
    await blue.command(channel, 'cartagena new');
    await wait();
    channel.posts[0].deleted = true;
    await red.command(channel, 'game join');
    await wait();
    expect(channel.posts).toMatchObject([{ text: expect.stringMatching(/Blue.*Red/s) }]);
    await red.press(channel.posts[0], 'Start');
    await wait();

    const board = channel.posts.at(-1);
    board.deleted = true;
    const mover = [blue, red].find(({ id }) => board.mentioned.includes(id));
    await playFrom(await mover.command(channel, 'game board'), mover);
    await expect.poll(() => turnNumber(channel.posts.at(-1))).toBe(1);
  });

  it('in a thread that is archived between turns (discord-api-docs#8474)', async () => {
    const { channel, startGame, wait } = await startBot();
    const thread = channel.addThread('A slow game');
    const driver = await startGame({ channel: thread });
    const mover = await driver.mover();
    thread.archived = true;
    await playFrom(mover.dm.posts[0], mover);
    await wait();
    expect(thread.archived).toBe(false);
    thread.archived = true;
    await wait(3 * DAY);
    expect(driver.turnPosts.map(turnNumber)).toEqual([0, 1, 2]);
    expect(driver.currentTurnPost.text).toMatch(/ran out of time/);
  });

  it('when a button in a DM is pressed days later (discord.js#9866)', async () => {
    const { startGame, wait } = await startBot();
    const driver = await startGame(NO_CLOCK);
    const mover = await driver.mover();
    await wait(20 * DAY);
    expect((await playFrom(mover.dm.posts[0], mover)).text).toMatch(/#games.*Turn played/s);
  });
});

it('offers one control for equal cards and for pirates on one space (Would-You-Bot/client#304)', async () => {
  const { startGame } = await startBot();
  const driver = await startGame();
  const panel = await (await driver.mover()).press(driver.currentTurnPost, 'Take your turn');
  // Six pirates wait in the cell, and the hand has a count for each symbol in it.
  const counts = /Action 1 of 3\*\* · (.*)/.exec(panel.text)[1].match(/\d/g);
  expect(panel.buttons.filter(({ label }) => label.includes('→'))).toHaveLength(counts.length);
});

it('tells a player with closed DMs once, and stops trying (TripBot#1086)', async () => {
  const { discord, channel, blue, startGame, wait } = await startBot();
  blue.dmsOpen = false;
  const driver = await startGame(NO_CLOCK);
  const refused = () => discord.calls.filter(({ code }) => code === 50007);
  await driver.playTurns(4);
  await wait();
  expect(refused()).toHaveLength(1);
  expect(await blue.command(channel, 'game hand')).toMatchObject({
    text: expect.stringMatching(/Your.hand/),
    viewer: { id: blue.id },
  });

  await wait(2 * DAY);
  await driver.playTurns(2);
  await wait();
  expect(refused()).toHaveLength(2);
  expect(channel.posts.filter(({ text }) => /Direct Messages.*game hand/.test(text))).toMatchObject([
    { pinged: [blue.id] },
  ]);

  blue.dmsOpen = true;
  await wait(2 * DAY);
  await driver.playTurns(2);
  await expect.poll(() => blue.dm.posts.length).toBeGreaterThan(0);
});

describe('a channel that the bot cannot post in', () => {
  const BLOCKED_CHANNELS = [
    ['lacks Attach Files', (channel) => channel.deny('AttachFiles'), /allow me: \*\*Attach Files\*\*/],
    ['lacks Send Messages', (channel) => channel.deny('SendMessages'), /allow me: \*\*Send Messages\*\*/],
    ['is hidden from the bot', (channel) => channel.deny('ViewChannel'), /View Channel/],
    ['is deleted', (channel) => Object.assign(channel, { deleted: true }), /has been deleted/],
    [
      'is in a server that removed the bot',
      (channel) => channel.server.removeBot(),
      /removed from the server/,
    ],
  ];

  it.each(BLOCKED_CHANNELS)(
    '%s: the game goes on by DM with the reason, and the retries stop',
    async (_, block, explanation) => {
      const { discord, channel, startGame, wait } = await startBot();
      const driver = await startGame(NO_CLOCK);
      const first = await driver.mover();
      const second = driver.players.find((player) => player !== first);
      block(channel);
      await playFrom(first.dm.posts[0], first);
      await wait();
      expect(second.dm.posts.at(-1).text).toMatch(explanation);
      expect((await playFrom(second.dm.posts.at(-1), second)).text).toMatch(/Turn played/);

      const tries = () => discord.callsTo('post').filter(({ ids }) => ids[0] === channel.id).length;
      const before = tries();
      for (const _day of range(8)) await wait(2 * DAY);
      const after = tries();
      await wait(30 * DAY);
      expect(after - before).toBeLessThanOrEqual(6);
      expect(tries()).toBe(after);
    },
  );

  it('names the permission in private replies, and posts the board once it is allowed', async () => {
    const { channel, startGame, wait } = await startBot();
    const driver = await startGame();
    const mover = await driver.mover();
    channel.deny('AttachFiles');
    expect((await playFrom(driver.currentTurnPost, mover)).text).toMatch(/Attach Files/);
    await wait();
    expect(driver.turnPosts).toHaveLength(1);
    channel.deny();
    await wait(HOUR);
    expect(driver.turnPosts.map(turnNumber)).toEqual([0, 1]);
  });

  it('a locked thread: the next player is told by DM', async () => {
    const { channel, startGame, wait } = await startBot();
    const thread = channel.addThread('A slow game');
    const driver = await startGame({ channel: thread });
    const mover = await driver.mover();
    Object.assign(thread, { archived: true, locked: true });
    await playFrom(mover.dm.posts[0], mover);
    await wait();
    expect(driver.players.find((player) => player !== mover).dm.posts.at(-1).text).toMatch(
      /thread is locked/,
    );
  });
});

it('opens a thread for a second game in a busy channel', async () => {
  const { discord, channel, startGame, wait } = await startBot();
  await startGame();
  const guest = discord.addUser('Guest');
  await guest.press(await guest.command(channel, 'voyage new', { variant: 'race' }), 'Open a thread');
  await wait();
  expect(channel.threads).toHaveLength(1);
  expect(channel.threads[0].posts).toMatchObject([{ text: expect.stringMatching(/Voyage.*Guest/s) }]);
});

it.each(sized(['ru'], ['uk', 'ru']))(
  'keeps to Discord’s limits in %s, and a player’s name pings nobody',
  async (locale) => {
    const { discord, channel, wait } = await startBot();
    const players = ['@everyone', `<@&${channel.server.botRoleId}>`].map((name) =>
      discord.addUser(name, { locale }),
    );
    await players[0].command(channel, 'voyage new', { variant: 'expedition' });
    await players[1].command(channel, 'game join');
    await players[0].command(channel, 'game start');
    await wait();
    for (const word of ['turn', 'board', 'hand', 'history', 'rules', 'list', 'stats', 'settings']) {
      for (const player of players)
        expect((await player.command(channel, `game ${word}`)).text).toMatch(/\p{Script=Cyrillic}/u);
    }
    expect(discord.shown.flatMap(({ pinged }) => pinged)).toEqual([
      expect.toBeOneOf(players.map(({ id }) => id)),
    ]);
  },
);
