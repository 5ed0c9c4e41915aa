import { describe, expect, test } from 'vitest';
import { openTablesKey } from '../../src/servers/keys.js';
import { bucketOf } from '../../src/store/store.js';
import { MAX_OPEN_TABLES } from '../../src/tables/limits.js';
import { DAY } from '../../src/time-units.js';
import { duel, winNow } from '../support/app/cartagena-play.js';
import { controlsOf, labelsOf, openTestApp, SERVER } from '../support/app/test-app.js';

async function lobby(options = {}) {
  const app = openTestApp();
  const host = app.person('Host');
  await host.run('cartagena new', options);
  return { app, host, guest: app.person('Guest'), message: app.last() };
}

describe('a lobby', () => {
  test('is one message, edited as people come and go', async () => {
    const { app, host, guest, message } = await lobby({ mode: 'tortuga', 'turn-time': '90m' });
    expect(labelsOf(message)).toEqual(['Join', 'Leave', 'Start', 'Add computer', 'Settings', 'Rules']);
    expect(message.text).toMatch(/Tortuga[\s\S]*Host[\s\S]*90 minutes a turn/);
    await guest.press(message, 'Join');
    expect(app.last().text).toContain('Guest');
    await guest.press(message, 'Leave');
    expect(app.last().text).not.toContain('Guest');
    expect((await host.press(message, 'Start')).text).toContain('at least 2 players');
    expect(app.messages()).toHaveLength(1);
  });

  test('loses its buttons at the start, and the old ones say why', async () => {
    const { app, host, guest, message } = await lobby();
    await guest.press(message, 'Join');
    await host.press(message, 'Start');
    expect(labelsOf(app.messages()[0])).toEqual(['Rules']);
    expect((await host.press(message, 'Start')).text).toContain('already started');
    expect((await app.person('Late').press(message, 'Join')).text).toContain('no seat free');
  });

  test('tells its maker when it is full, and seats no more', async () => {
    const { app, host } = await lobby();
    for (const name of ['Two', 'Three', 'Four', 'Five']) await app.person(name).run('game join');
    expect(app.last()).toMatchObject({ pings: [host.id], text: expect.stringContaining('full') });
    expect((await app.person('Six').run('game join')).text).toContain('table is full');
    expect((await app.table()).players).toHaveLength(5);
  });

  test('refuses a second seat, and a stranger who starts it or adds to it', async () => {
    const { app, host, guest } = await lobby();
    const { revision } = await app.table();
    expect((await host.run('game join')).text).toContain('already have a seat');
    expect((await guest.run('game start')).text).toContain('no seat');
    expect((await guest.run('game add-bot')).text).toContain('Only the table’s maker');
    expect((await app.table()).revision).toBe(revision);
  });

  test('takes computer players by button, and removes them', async () => {
    const { app, host, message } = await lobby();
    const added = await host.press(await host.press(message, 'Add computer'), 'Hard');
    expect(app.last().text).toContain('Computer (hard)');
    await host.press(added, 'Remove computer');
    expect((await app.table()).players).toHaveLength(1);
  });

  test('by invitation admits only those invited', async () => {
    const { app, host, guest } = await lobby({ 'invite-only': true });
    expect((await guest.run('game join')).text).toContain('invited players');
    expect((await guest.run('game invite', { player: guest.user })).text).toContain('maker or a moderator');
    await host.run('game invite', { player: guest.user });
    expect(app.last().pings).toEqual([guest.id]);
    await guest.press(app.last(), 'Join');
    expect((await app.table()).players).toHaveLength(2);
    expect(app.last().pings).toEqual([host.id]);
  });

  test('passes to the next person when its maker leaves, and closes with the last', async () => {
    const { app, host, guest } = await lobby();
    await guest.run('game join');
    await host.run('game leave');
    expect((await app.table()).makerId).toBe(guest.id);
    await guest.run('game leave');
    expect((await app.table()).status).toBe('cancelled');
    expect((await host.run('cartagena new')).text).toContain('Your table is open');
  });

  test('expires after a week untouched', async () => {
    const { app } = await lobby();
    await app.wait(7 * DAY - 1);
    expect((await app.table()).status).toBe('lobby');
    await app.wait(1);
    expect(app.last().text).toContain('7 days');
    expect(labelsOf(app.messages()[0])).toEqual([]);
  });
});

describe('opening a table', () => {
  test('in a busy channel offers a thread, with the options asked for', async () => {
    const { app, guest } = await lobby();
    const { id } = await app.table();
    const options = { mode: 'tortuga', 'turn-time': '3d', hints: false, 'invite-only': true, language: 'uk' };
    const offer = await guest.run('cartagena new', options);
    const opened = await guest.press(offer, 'Open a thread', 'once');
    await guest.press(offer, 'Open a thread', 'once');
    const thread = controlsOf(opened)[0].url.split('/').at(-1);
    expect(await app.table(thread)).toMatchObject({
      options: { mode: 'tortuga' },
      turnTime: 3 * DAY,
      hints: false,
      invited: [guest.id],
      language: 'uk',
    });
    expect(new Set(app.sent.map(({ to }) => to)).size).toBe(2);
    expect((await app.table()).id).toBe(id);
  });

  test('twice at once makes one', async () => {
    const app = openTestApp();
    const replies = await Promise.all(['One', 'Two'].map((name) => app.person(name).run('cartagena new')));
    expect(replies.filter(({ text }) => text.includes('Your table is open'))).toHaveLength(1);
    expect(app.messages()).toHaveLength(1);
  });

  test.each([
    [{}, { 'turn-time': 'soon' }, 'could not read that time'],
    [{}, { 'turn-time': '29s' }, '30 seconds to 14 days'],
    [{}, { mode: 'havana' }, '`jamaica` or `tortuga`'],
    [{ channelId: null }, { 'turn-time': '1h' }, 'has no clock'],
    [{ lacking: ['attach'] }, {}, 'Attach Files'],
  ])('is refused from %j with %j', async (where, options, why) => {
    const app = openTestApp();
    expect((await app.person('Host', where).run('cartagena new', options)).text).toContain(why);
    expect(app.sent).toEqual([]);
  });

  test('is refused at the server’s limit', async () => {
    const app = openTestApp();
    const { name } = openTablesKey(SERVER);
    const writes = Array.from({ length: MAX_OPEN_TABLES }, (_, index) => ({
      op: 'rank',
      name,
      member: `t${index}`,
      score: 0,
    }));
    await app.store.commit(bucketOf(SERVER), [], writes);
    expect((await app.person('Host').run('cartagena new')).text).toContain('limit of 2,000 open tables');
  });

  test('as a rematch invites the players and keeps the settings, under a new id', async () => {
    const { app, maker, guest } = await duel({ 'turn-time': '1h' });
    expect((await maker.run('game rematch')).text).toContain('until this game is over');
    const turnMessage = app.last();
    await winNow(app);
    const old = await app.table();
    expect((await app.person('Other').run('game rematch')).text).toContain('had a seat at the end');
    await guest.press(app.messages().at(-2), 'Rematch');
    const table = await app.table();
    expect(table).toMatchObject({ status: 'lobby', turnTime: old.turnTime, makerId: guest.id });
    expect(table.id).not.toBe(old.id);
    expect(app.last().pings).toEqual([maker.id]);
    await maker.run('game rematch');
    await maker.run('game start');
    expect((await app.table()).status).toBe('playing');
    expect((await maker.press(turnMessage, 'Take your turn')).text).toContain('That game is over');
  });
});
