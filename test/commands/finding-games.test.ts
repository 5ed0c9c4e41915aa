import { describe, expect, test } from 'vitest';
import { DAY, HOUR, SECOND } from '../../src/time-units.js';
import { duel, playTurn } from '../support/app/cartagena-play.js';
import { labelsOf, openTestApp } from '../support/app/test-app.js';

const channelsIn = ({ text }) => [...text.matchAll(/<#(\d+)>/g)].map(([, id]) => id);
const relative = (time) => `<t:${time / 1000}:R>`;

describe('/game tables', () => {
  test('lists open seats with Join, then running games with who is awaited and since when', async () => {
    const { app, maker, first } = await duel();
    const since = app.now;
    await app.wait(HOUR);
    await maker.in({ channelId: '200' }).run('voyage new', { variant: 'race' });
    await maker.in({ channelId: '300', serverId: '901' }).run('cartagena new');
    const seeker = app.person('Seeker', { channelId: '400' });
    const list = await seeker.press(await seeker.run('game join'), 'Find a table');
    expect(channelsIn(list)).toEqual(['200', '100']);
    expect(list.text).toContain(`**${first.name}** is to play; the turn began ${relative(since)}`);
    expect(labelsOf(list)).toEqual(['Join #deck-200 · Table 2', 'Watch #deck-100 · Table 1']);
    expect((await seeker.press(list, /^Join/)).text).toContain('You have a seat');
  });

  test('leaves out what the asker cannot see, and such a table cannot be joined from afar', async () => {
    const app = openTestApp();
    const [insider, friend, outsider] = ['Insider', 'Friend', 'Outsider'].map((name) => app.person(name));
    app.chat.privateChannels.set('200', [insider.id, friend.id]);
    app.chat.threads.push({ id: '300', parentId: '100', name: 'Secret' });
    await insider.in({ channelId: '200' }).run('cartagena new');
    await insider.in({ channelId: '300', channelKind: 'private-thread' }).run('cartagena new');
    const seen = await friend.run('game tables');
    expect(channelsIn(seen)).toEqual(['200']);
    expect((await outsider.run('game tables')).text).toContain('no table that you can see');
    expect((await outsider.press(seen, /^Join/)).text).toContain('cannot see');
  });
});

describe('/game nudge', () => {
  test('reminds the player to move once a turn, and only for another player', async () => {
    const { app, first, second } = await duel();
    expect((await first.run('game nudge')).text).toContain('your own turn');
    expect((await app.person('Watcher').run('game nudge')).text).toContain('not playing');
    const before = app.sent.length;
    expect((await second.run('game nudge')).text).toContain('has been reminded');
    expect((await second.run('game nudge')).text).toContain('Once a turn');
    expect(app.sent.slice(before)).toMatchObject([{ pings: [first.id] }]);
    await playTurn(app);
    expect((await first.run('game nudge')).text).toContain('has been reminded');
  });

  test('sends nothing in quiet hours, and is not used up by that', async () => {
    const { app, first, second } = await duel();
    await first.run('game settings', { 'quiet-hours': '11:00-13:00' });
    const before = app.sent.length;
    expect((await second.run('game nudge')).text).toContain('quiet hours');
    expect(app.sent).toHaveLength(before);
    await app.wait(2 * HOUR);
    expect((await second.run('game nudge')).text).toContain('has been reminded');
  });
});

describe('an absence', () => {
  test('is told to the table with the new deadline, in one message however often it changes', async () => {
    const { app, first } = await duel({ 'turn-time': '1h' });
    const before = app.messages().length;
    await first.run('game settings', { 'away-until': '5d' });
    expect(app.last().text).toContain(`is away until`);
    expect(app.last().text).toContain(relative(app.now + 5 * DAY + HOUR));
    await first.run('game settings', { 'away-until': 'off' });
    expect(app.messages().slice(before)).toMatchObject([{ text: expect.stringContaining('no longer away') }]);
  });

  test('of a few seconds leaves the whole allowance', async () => {
    const app = openTestApp();
    const player = app.person('Ann');
    await player.run('game settings', { 'away-until': '5d' });
    await app.wait(5 * SECOND);
    await player.run('game settings', { 'away-until': 'off' });
    expect((await player.run('game settings', { 'away-until': '21d' })).text).toContain('Away until');
  });
});

describe('/game list has a button for', () => {
  test('a seat that the computer is keeping', async () => {
    const { app, first } = await duel({ 'turn-time': '1h' });
    for (let missed = 0; missed < 3; missed++) {
      await app.wait(HOUR);
      await playTurn(app);
    }
    const list = await first.run('game list');
    expect(list.text).toMatch(/1 waiting on you[\s\S]*The computer is playing for you/);
    await first.press(list, /^Play in/);
    expect(app.messages().some(({ text }) => text.includes('is back at the table'))).toBe(true);
  });

  test('a table that paused itself', async () => {
    const { app, second } = await duel({ 'turn-time': '1h' });
    for (let missed = 0; missed < 6; missed++) await app.wait(HOUR);
    const list = await second.run('game list');
    expect(list.text).toMatch(/1 waiting on you[\s\S]*Paused until a player comes back/);
    await second.press(list, /^Play in/);
    expect((await app.table()).status).toBe('playing');
  });
});
