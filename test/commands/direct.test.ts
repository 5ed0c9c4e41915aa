import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/time-units.js';
import { arrange, duel, playTurn } from '../support/app/cartagena-play.js';
import { labelsOf, openTestApp } from '../support/app/test-app.js';

describe('a hidden hand', () => {
  test('goes by DM at the deal, naming its table', async () => {
    const { app, first, second } = await duel();
    const { hands } = (await app.table()).play.position;
    const [dealt] = first.dms();
    expect(dealt.text).toContain('Harbour 900 › #deck-100');
    expect(dealt.text).toContain('https://discord.com/channels/900/100');
    expect(JSON.parse(dealt.files[0].data).figure.cards.toSorted()).toEqual(hands[0].toSorted());
    expect(second.dms()).toHaveLength(1);
  });

  test('does not exist in Tortuga', async () => {
    const { first, second } = await duel({ mode: 'tortuga' });
    expect([...first.dms(), ...second.dms()]).toEqual([]);
  });

  test('is shown privately while DMs are closed, which is explained once, and is sent when they open', async () => {
    const app = openTestApp();
    const [host, guest] = [app.person('Host'), app.person('Guest')];
    app.obstacles.set(`dm-${guest.id}`, { kind: 'dms-closed' });
    await app.begin('cartagena', { 'turn-time': 'off' }, [host, guest]);
    for (let round = 0; round < 3; round++) {
      await app.wait(DAY);
      await playTurn(app);
    }
    expect(app.messages().filter(({ text }) => text.includes('Privacy Settings'))).toMatchObject([
      { pings: [guest.id] },
    ]);
    expect((await guest.run('game hand')).text).toContain('Your hand');
    app.obstacles.clear();
    await playTurn(app);
    expect(guest.dms()).toEqual([]);
    await app.wait(DAY);
    await playTurn(app);
    expect(guest.dms()).toHaveLength(1);
  });
});

describe('from a DM', () => {
  test('the hand’s button makes the turn', async () => {
    const { app, first, second } = await duel();
    await arrange(app, { hands: [['key'], []] });
    const inDm = first.in({ channelId: null });
    const panel = await inDm.press(first.dms()[0], 'Open the game');
    expect(panel.text).toContain('#deck-100');
    await inDm.press(await inDm.press(await inDm.press(panel, '🗝️ 0→3'), 'End turn'), 'Confirm');
    expect(app.last().pings).toEqual([second.id]);
  });

  test('a slash command finds a player’s only table, and does not guess among several', async () => {
    const { app, first, second } = await duel();
    const inDm = first.in({ channelId: null });
    expect((await inDm.run('game hand')).text).toContain('#deck-100');
    await app.begin('cartagena', {}, [first.in({ channelId: '200' }), second.in({ channelId: '200' })]);
    expect((await inDm.run('game hand')).text).toContain('several tables');
  });
});

describe('being told', () => {
  test.each([
    ['mention', true, 0],
    ['dm', false, 1],
    ['both', true, 1],
  ])('by %s', async (notify, pinged, dms) => {
    const { app, second } = await duel({ mode: 'tortuga' });
    await second.run('game settings', { notify });
    await playTurn(app);
    expect(app.last().text).toContain(`<@${second.id}>`);
    expect(app.last().pings).toEqual(pinged ? [second.id] : []);
    expect(second.dms()).toHaveLength(dms);
  });

  test('by DM falls back to a ping while DMs are closed', async () => {
    const { app, second } = await duel({ mode: 'tortuga' });
    await second.run('game settings', { notify: 'dm' });
    app.obstacles.set(`dm-${second.id}`, { kind: 'dms-closed' });
    for (let turn = 0; turn < 3; turn++) await playTurn(app);
    expect(app.last().pings).toEqual([second.id]);
  });

  test('follows the player’s language in private, and the table’s in the channel', async () => {
    const { app, first, second } = await duel({ language: 'ru' });
    await first.run('game settings', { language: 'uk' });
    await playTurn(app);
    expect(app.last().text).toContain('ваш ход');
    expect(first.dms().at(-1).text).toContain('Перейти до столу');
    expect((await first.run('cartagena end')).text).toContain('не ваш хід');
    expect((await second.run('game turn')).text).toContain('Action 1 of 3');
  });
});

describe('with DMs turned off', () => {
  async function silenced(options = {}) {
    const app = openTestApp();
    const players = [app.person('Host'), app.person('Guest')];
    for (const player of players) await player.run('game settings', { notify: 'dm', dms: 'off' });
    const [first, second] = await app.begin('cartagena', options, players);
    return { app, first, second };
  }

  test('a player is pinged and reminded in the channel, and gets no DM even when it is deleted', async () => {
    const { app, first, second } = await silenced({ 'turn-time': '1h' });
    expect(app.last().pings).toEqual([first.id]);
    await app.wait(45 * MINUTE);
    expect(app.last()).toMatchObject({ pings: [first.id], text: expect.stringContaining('is waiting') });
    app.obstacles.set('100', { kind: 'channel-gone' });
    await playTurn(app);
    await app.wait(45 * MINUTE);
    expect([...first.dms(), ...second.dms()]).toEqual([]);
    expect(app.sent.filter(({ text }) => text.includes('Privacy Settings'))).toEqual([]);
    const list = await second.in({ channelId: null }).run('game list');
    expect((await second.in({ channelId: null }).press(list, /Play at/)).text).toContain('Action 1 of 3');
  });

  test('the reply says how to see a hand, and turning them on brings the hand’s DM up to date', async () => {
    const { app, second } = await duel();
    const reply = await second.run('game settings', { dms: 'off' });
    expect(reply.text).toContain('`/game hand`');
    await playTurn(app);
    await playTurn(app);
    const { text } = await second.run('game hand');
    expect(second.dms()[0].text).not.toContain(text);
    await second.fill(await second.press(reply, 'Preferences'), { dms: 'Allow direct messages' });
    await playTurn(app);
    expect(second.dms()).toMatchObject([{ text: expect.stringContaining(text) }]);
  });
});

describe('a player of many games', () => {
  async function manyGames() {
    const app = openTestApp();
    const [host, guest] = [app.person('Host'), app.person('Guest')];
    for (const [index, time] of ['5d', '2d', '1h', '3d', '4d', '6d'].entries()) {
      const where = { channelId: `20${index}`, serverId: `90${index % 2}` };
      await app.begin('cartagena', { 'turn-time': time }, [host.in(where), guest.in(where)]);
      const wanted = index < 2 ? host : guest;
      if ((await app.mover(where.channelId)).id !== wanted.id) await playTurn(app, where.channelId);
    }
    return { app, host };
  }

  test('lists those that wait on them first, then by deadline, over servers and pages', async () => {
    const { app, host } = await manyGames();
    const channels = ({ text }) => [...text.matchAll(/channels\/\d+\/(\d+)/g)].map(([, id]) => id);
    const list = await host.in({ channelId: null }).run('game list');
    expect(channels(list)).toEqual(['201', '200', '202', '203', '204']);
    expect(list.text).toContain(`**Your turn** · ⏰ <t:${(app.now + 2 * DAY) / 1000}:R>`);
    expect(channels(await host.press(list, /Next/))).toEqual(['205']);
    expect((await host.press(list, 'Play in #deck-201 · Table 1')).text).toContain('Action 1 of 3');
  });

  test('is offered the next one after a turn', async () => {
    const { app, host } = await manyGames();
    const finished = await playTurn(app, '200');
    expect((await host.press(finished, 'Your turn too: #deck-201 · Table 1')).text).toMatch(
      /#deck-201[\s\S]*Action 1/,
    );
    expect(labelsOf(await playTurn(app, '201'))).toEqual(['Board', 'History', 'Try moves']);
  });
});

test('a call to play starts with whose turn it is and at which game, in the channel and by DM', async () => {
  const { app, second } = await duel({ mode: 'tortuga', 'turn-time': '1h' });
  await second.run('game settings', { notify: 'both' });
  const before = app.sent.length;
  await playTurn(app);
  await app.wait(46 * 60_000);
  const firstLines = app.sent.slice(before).map(({ text }) => text.split('\n')[0]);
  const call = expect.stringMatching(`^\\S+ <@${second.id}>, it’s your turn: \\*\\*Cartagena · Tortuga`);
  const reminder = expect.stringMatching(
    `^⏰ <@${second.id}>, your turn is waiting: \\*\\*Cartagena · Tortuga`,
  );
  expect(firstLines).toEqual([call, call, reminder]);
});
