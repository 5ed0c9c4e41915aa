import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/time-units.js';
import { duel, playTurn, winNow } from '../support/app/cartagena-play.js';
import { CHANNEL, labelsOf, openTestApp } from '../support/app/test-app.js';
import { started } from '../tournaments/test-tournament.js';

const missesOf = async (app) => (await app.table()).players.map(({ missed }) => missed);

describe('a clock', () => {
  /** It is the second player's turn, and neither the channel nor their DMs have taken it. */
  async function untold(obstacle, closeDms) {
    const game = await duel({ mode: 'tortuga', 'turn-time': '1h' });
    await closeDms(game);
    game.app.obstacles.set(CHANNEL, { kind: obstacle });
    await playTurn(game.app);
    for (let days = 0; days < 8; days++) await game.app.wait(DAY);
    expect(await missesOf(game.app)).toEqual([0, 0]);
    return game;
  }
  const turnOff = ({ second }) => second.run('game settings', { dms: 'off' });
  const close = ({ app, second }) => app.obstacles.set(`dm-${second.id}`, { kind: 'dms-closed' });

  async function expectFullClock(app) {
    await app.wait(HOUR - 1);
    expect(await missesOf(app)).toEqual([0, 0]);
    await app.wait(1);
    expect(await missesOf(app)).toEqual([0, 1]);
  }

  test('waits for a player with DMs off, and starts when they turn them on', async () => {
    const { app, second } = await untold('channel-gone', turnOff);
    await second.in({ channelId: null }).run('game settings', { dms: 'on' });
    expect(labelsOf(second.dms().at(-1))).toContain('Take your turn');
    await expectFullClock(app);
  });

  test('waits for a player with closed DMs, and starts when a daily try reaches them', async () => {
    const { app, second } = await untold('channel-gone', close);
    app.obstacles.delete(`dm-${second.id}`);
    await app.wait(DAY);
    expect(second.dms()).toHaveLength(1);
    await expectFullClock(app);
  });

  test('starts when the channel takes the turn, however late', async () => {
    const { app, second } = await untold('no-access', turnOff);
    app.obstacles.clear();
    await app.wait(DAY);
    expect(app.last().pings).toEqual([second.id]);
    await expectFullClock(app);
  });

  test.each(['mention', 'dm'])(
    'runs for a player who got the turn by DM alone, with notify:%s',
    async (notify) => {
      const { app, second } = await duel({ mode: 'tortuga', 'turn-time': '1h' });
      await second.run('game settings', { notify });
      app.obstacles.set(CHANNEL, { kind: 'no-access' });
      await playTurn(app);
      await expectFullClock(app);
    },
  );
});

describe('in quiet hours', () => {
  /** It is 04:00, and the sleeper's turn has come at two tables. */
  async function night(settings) {
    const app = openTestApp();
    const [sleeper, owl] = [app.person('Sleeper'), app.person('Owl')];
    await sleeper.run('game settings', { 'quiet-hours': '23:00-08:00', ...settings });
    const channels = [CHANNEL, '200'];
    for (const channelId of channels) {
      const people = [sleeper, owl].map((person) => person.in({ channelId }));
      const [first] = await app.begin('cartagena', { mode: 'tortuga', 'turn-time': '3d' }, people);
      if (first.id === sleeper.id) await playTurn(app, channelId);
    }
    await app.wait(16 * HOUR);
    const before = app.sent.length;
    for (const channelId of channels) await playTurn(app, channelId);
    const sounds = () => app.sent.slice(before).filter(({ silent }) => !silent);
    return { app, sleeper, owl, sounds, news: app.sent.slice(before) };
  }

  test('a turn’s ping and DM are silent, and one notice at their end names every table', async () => {
    const { app, sleeper, sounds, news } = await night({ notify: 'both' });
    expect(news.map(({ to }) => to).sort()).toEqual([CHANNEL, '200', `dm-${sleeper.id}`, `dm-${sleeper.id}`]);
    await app.wait(4 * HOUR - 1);
    expect(sounds()).toEqual([]);
    await app.restart();
    await app.wait(1);
    await app.wait(HOUR);
    expect(sounds()).toMatchObject([
      { to: `dm-${sleeper.id}`, text: expect.stringContaining('2 games are waiting') },
    ]);
    const panel = await sleeper.in({ channelId: null }).press(sounds()[0], /deck-200/);
    expect(panel.text).toContain('Action 1 of 3');
  });

  test('with DMs off, that notice is one ping that names no other table', async () => {
    const { app, sleeper, sounds } = await night({ dms: 'off' });
    await app.wait(4 * HOUR);
    expect(sounds()).toMatchObject([{ pings: [sleeper.id], text: expect.not.stringContaining('deck') }]);
  });

  test('a turn that is played in the night needs no notice', async () => {
    const { app, sleeper, sounds } = await night({});
    for (const channelId of [CHANNEL, '200']) await playTurn(app, channelId);
    await app.wait(5 * HOUR);
    expect(
      sounds().filter(({ to, pings }) => to === `dm-${sleeper.id}` || pings.includes(sleeper.id)),
    ).toEqual([]);
  });

  test('a message for several people pings only those who are awake', async () => {
    const { app, owl } = await night({});
    await winNow(app);
    expect(app.messages().at(-2)).toMatchObject({ pings: [owl.id], silent: undefined });
  });
});

describe('a tournament’s player', () => {
  const date = (time) => `<t:${Math.floor(time / 1000)}:f>`;

  test('who goes away for longer than its games wait is told which clocks will run, and from when', async () => {
    const { app, players, tableOf } = await started(4, { 'away-days': 2, 'round-days': 4 });
    const { place } = await tableOf(players[0]);
    await app.begin('cartagena', {}, [players[0].in({ channelId: '300' }), 'easy']);
    const { text } = await players[0].run('game settings', { 'away-until': '5d' });
    expect(text.match(/^- .*/gm)).toEqual([`- <#${place.channelId}> · ${date(app.now + 2 * DAY)}`]);
    expect(text).toMatch(/waits for you 2 days at most.*\n.*The round in <#100> ends/);
    expect((await players[1].run('game settings', { 'away-until': '1d' })).text).not.toContain('⚠️');
  });

  test('finds a timed choice in their list, with its deadline and a button to it', async () => {
    const { app, players, tableOf } = await started(4, { game: 'expedition' });
    await app.wait(MINUTE);
    const [player, table] = [players[0].in({ channelId: null }), await tableOf(players[0])];
    const list = await player.run('game list');
    expect(list.text).toContain('1 waiting on you');
    expect(list.text).toContain(
      `**Your choice** before the start · ⏰ <t:${(table.match.openedAt + HOUR) / 1000}:R>`,
    );
    let reply = await player.press(list, /^Play/);
    for (const _ of ['card', 'port']) {
      const menu = reply.rows.find(({ kind }) => kind === 'menu');
      reply = await player.press(reply, menu.options[0].label);
    }
    expect((await player.run('game list')).text).toMatch(/0 waiting on you[\s\S]*others to choose/);
  });
});
