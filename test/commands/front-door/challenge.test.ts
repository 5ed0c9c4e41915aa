import { describe, expect, test } from 'vitest';
import { range } from '../../../src/lists.js';
import { MAX_INVITED } from '../../../src/tables/limits.js';
import { DAY, HOUR } from '../../../src/time-units.js';
import { winNow } from '../../support/app/cartagena-play.js';
import { labelsOf, openTestApp } from '../../support/app/test-app.js';

function club() {
  const app = openTestApp();
  const [maker, guest, other] = ['Host', 'Guest', 'Other'].map((name) => app.person(name));
  const pingsOf = ({ id }) => app.sent.filter(({ asPosted }) => asPosted.pings.includes(id)).length;
  return { app, maker, guest, other, pingsOf };
}

describe('a challenge', () => {
  test.each([
    ['cartagena new', (person) => ({ opponent: person })],
    ['voyage new', (person) => ({ variant: 'cargo', opponent: person })],
    ['Challenge', (person) => ({ player: person })],
  ])('by `%s` is one message, and one tap from the first turn', async (command, options) => {
    const { app, maker, guest, other } = club();
    await maker.run(command, options(guest.user));
    expect(app.sent).toMatchObject([
      { pings: [guest.id], text: expect.stringMatching(/^⚔️ \*\*Host\*\* challenges <@2>/) },
    ]);
    const invitation = app.last();
    expect(labelsOf(invitation)).toEqual(['Accept', 'Decline', 'Rules']);
    expect((await other.press(invitation, 'Accept')).text).toContain('for invited players');
    expect((await other.press(invitation, 'Decline')).text).toContain('not for you');

    expect(labelsOf(await guest.run('play'))).toContain('⚔️ Accept: Host');
    await guest.press(invitation, 'Accept');
    expect(await app.table()).toMatchObject({ status: 'playing', play: { rated: true } });
    expect(app.last().pings).toEqual([(await app.mover()).id]);
    expect((await guest.press(invitation, 'Decline')).text).toContain('already started');
  });

  test('that is declined or withdrawn frees the channel', async () => {
    const { app, maker, guest } = club();
    await maker.run('Challenge', { player: guest.user });
    expect((await guest.press(app.last(), 'Decline')).text).toBe('You have declined.');
    expect(app.last()).toMatchObject({
      pings: [maker.id],
      text: '<@1>, **Guest** has declined your invitation.',
    });
    await maker.run('Challenge', { player: guest.user });
    expect((await maker.press(app.last(), 'Decline')).text).toBe('Your invitation is withdrawn.');
    expect([(await app.table()).status, app.chat.threads]).toEqual(['cancelled', []]);
  });

  test('gets a thread if the channel is busy, and none if it is refused', async () => {
    const { app, maker, guest, other } = club();
    const manager = other.in({ managesServer: true });
    await manager.run('server settings', { threads: true });
    expect((await maker.run('Challenge', { player: maker.user })).text).toContain('only other people');
    expect(labelsOf(await maker.run('Challenge', { player: { ...guest.user, isBot: true } }))).toEqual([
      'Play the computer',
    ]);
    await manager.press(await manager.run('server ban', { player: guest.user }), /^Ban/);
    expect((await maker.run('Challenge', { player: guest.user })).text).toContain('banned');
    expect(app.chat.threads).toEqual([]);

    await manager.run('server settings', { threads: false });
    await other.run('cartagena new');
    await maker.run('Challenge', { player: other.user });
    expect(app.last(app.chat.threads[0].id).pings).toEqual([other.id]);
  });

  test('pings a person once a day, by whatever way of inviting, and also after `/game forget`', async () => {
    const { app, maker, guest, pingsOf } = club();
    for (const channelId of ['201', '202'])
      await maker.in({ channelId }).run('Challenge', { player: guest.user });
    await guest.press(app.last('201'), 'Decline');
    await maker.press(await maker.run('game forget'), 'Erase my data');
    await maker.run('cartagena new');
    await maker.run('game invite', { player: guest.user });
    expect(app.last().text).toContain('invites you');
    expect(pingsOf(guest)).toBe(1);
    await app.wait(DAY);
    await maker.in({ channelId: '203' }).run('Challenge', { player: guest.user });
    expect(pingsOf(guest)).toBe(2);
  });

  test('pings again someone who accepted the last one, and no more than twenty people who have not', async () => {
    const { app, maker, guest } = club();
    await maker.run('Challenge', { player: guest.user });
    await guest.press(app.last(), 'Accept');
    const strangers = range(MAX_INVITED).map((index) => ({
      id: `7${index}`,
      name: 'Stranger',
      handle: 'stranger',
    }));
    const pinged = [];
    for (const player of [guest.user, ...strangers]) {
      await maker.in({ channelId: `3${player.id}` }).run('Challenge', { player });
      pinged.push(...app.last(`3${player.id}`).asPosted.pings);
    }
    expect(pinged).toEqual([guest.id, ...strangers.slice(0, -1).map(({ id }) => id)]);
  });
});

describe('a rematch', () => {
  const orderOf = async (app) =>
    (await app.table()).players.map(({ person, level }) => person?.name ?? level);

  test('starts when all have accepted, and the first move passes round the table', async () => {
    const { app, maker, guest, other } = club();
    await app.begin('cartagena', {}, [maker, guest, other, 'easy', 'casual']);
    for (const _ of range(3)) {
      const [first, ...rest] = await orderOf(app);
      await winNow(app);
      await other.run('game rematch');
      await maker.run('game rematch');
      expect((await app.table()).status).toBe('lobby');
      await guest.run('game rematch');
      expect(await orderOf(app)).toEqual([...rest, first]);
    }
  });

  test('that one guest declines waits for the others to start it', async () => {
    const { app, maker, guest, other } = club();
    await app.begin('cartagena', {}, [maker, guest, other]);
    await winNow(app);
    await maker.run('game rematch');
    const invitation = app.last();
    await guest.press(invitation, 'Decline');
    await other.press(invitation, 'Accept');
    expect((await app.table()).status).toBe('lobby');
    await maker.press(app.last(), 'Start');
    expect((await orderOf(app)).sort()).toEqual(['Host', 'Other']);
  });
});

describe('a lobby’s settings', () => {
  async function lobby(game = 'cartagena', options = {}) {
    const people = club();
    await people.maker.run(`${game} new`, options);
    await people.guest.run('game join');
    const message = people.app.last();
    return { ...people, message, open: () => people.maker.press(message, 'Settings') };
  }

  test('are changed by its maker alone, and those seated are told, with one ping an hour', async () => {
    const { app, maker, guest, message, open, pingsOf } = await lobby();
    expect((await guest.press(message, 'Settings')).text).toContain('Only the table’s maker');
    expect((await guest.fill(await open(), { extras: 'hints' })).text).toContain('Only the table’s maker');
    await maker.fill(await open(), { game: 'Cartagena · Tortuga', 'turn-time': '1 day' });
    expect(app.last().text).toMatch(
      /^<@2>, \*\*Host\*\* has changed the table: Cartagena · Tortuga\n.*1 day a turn/,
    );
    expect(app.messages()[0].text).toContain('Tortuga');
    await maker.fill(await open(), { extras: 'hints' });
    expect([app.last().text, pingsOf(guest)]).toEqual([expect.stringContaining('hints on'), 1]);
  });

  test('make those seated join again if the clock could run out before they notice', async () => {
    const { app, maker, guest, open } = await lobby();
    await maker.fill(await open(), { 'turn-time': '5 minutes', extras: 'invite-only' });
    expect((await maker.run('game start')).text).toContain('at least 2 players');
    expect(app.last().pings).toEqual([guest.id]);
    expect((await guest.press(app.last(), 'Join')).text).toContain('You have a seat');
  });

  test('keep a typed goal and clock, and take back the choices of another variant', async () => {
    const { app, maker, open } = await lobby('voyage', { variant: 'cargo', goal: 3, 'turn-time': '30h' });
    await maker.run('voyage choose', { option: 'Odesa' });
    await maker.fill(await open(), { language: 'uk' });
    expect(await app.table()).toMatchObject({
      options: { goal: 3 },
      turnTime: 30 * HOUR,
      players: [{ picks: ['odesa'] }, {}],
    });
    await maker.fill(await open(), { game: 'voyage,race' });
    expect((await app.table()).players[0].picks).toEqual([]);
  });

  test('are not undone by an older form, nor changed once the game has begun', async () => {
    const { app, maker, open } = await lobby();
    const [older, late] = [await open(), await open()];
    await maker.fill(await open(), { 'turn-time': '7 days' });
    await maker.fill(older, { game: 'Cartagena · Tortuga' });
    await maker.run('game start');
    expect((await maker.fill(late, { extras: 'hints' })).text).toContain('already started');
    expect(await app.table()).toMatchObject({ turnTime: 7 * DAY, options: { mode: 'tortuga' }, hints: null });
  });
});
