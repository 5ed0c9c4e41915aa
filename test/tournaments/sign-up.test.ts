import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/time-units.js';
import { confirmed } from '../support/app/managing.js';
import { everythingIn } from '../support/app/stored.js';
import { labelsOf, openTestApp } from '../support/app/test-app.js';
import { signUp, USUAL } from './test-tournament.js';

describe('the card', () => {
  test('is one message that follows who joins and leaves, and says how many games and how long', async () => {
    const { app, players } = await signUp(5, { 'turn-time': '24h' });
    await players[4].press(app.last(), 'Leave');
    await app.person('Late').press(app.last(), 'Join');
    await players[0].run('tournament leave');
    expect(app.messages()).toHaveLength(1);
    expect(app.last().text).toContain('**Players: 4** · Player 2, Player 3, Player 4, Late');
    expect(app.last().text).toContain('With 4 players, each has 3 games, over about 18 days');
    expect(labelsOf(app.last())).toEqual(['Join', 'Leave', 'Start', 'Manage']);
  });

  test.each(['en', 'uk', 'ru'])('keeps names as text, and fits 128 long ones, in %s', async (language) => {
    const { app } = await signUp(0, {
      name: '@everyone **[x](https://a.b)',
      format: 'swiss',
      language,
      starts: '3d',
      'round-days': 7,
      league: true,
    });
    app.waitsForWork = false;
    for (let index = 0; index < 127; index++)
      await app.person(`<@&1>${'_'.repeat(27)}`).run('tournament join');
    await app.catchUp();
    expect(app.last().text).not.toMatch(/@everyone|<@&|\]\(https:\/\/a/);
    expect(app.last().text).toMatch(/\+103[\s\S]*-# .*\.$/);
  });
});

describe('it starts', () => {
  test('at the organiser’s word, with three players, and for nobody else', async () => {
    const { app, organiser, players, stored } = await signUp(2);
    expect((await organiser.run('tournament start')).text).toContain('at least 3 players');
    await organiser.run('tournament join');
    expect((await players[0].press(app.last(), 'Start')).text).toContain('Only the organiser');
    await organiser.press(app.last(), 'Start');
    expect((await stored()).status).toBe('running');
    expect((await app.person('Late').run('tournament join')).text).toContain('sign-up is closed');
  });

  test.each([
    [{ players: 4 }, 4],
    [{}, 16],
  ])('with %j when %i have joined', async (options, count) => {
    const { app, stored } = await signUp(count - 1, options);
    expect((await stored()).status).toBe('sign-up');
    expect((await app.person('Last').run('tournament join')).text).toContain('it has started');
  });

  test.each([
    [3, 'running'],
    [2, 'cancelled'],
  ])('at its date: with %i players it is then %s', async (count, status) => {
    const { app, stored } = await signUp(count, { starts: 'tomorrow' });
    await app.wait(DAY / 2 - 1);
    expect((await stored()).status).toBe('sign-up');
    await app.wait(1);
    expect((await stored()).status).toBe(status);
  });
});

test('a sign-up that nobody starts is cancelled after 60 days, and deleted 90 days later', async () => {
  const { app, channelText } = await signUp(1);
  await app.wait(60 * DAY);
  expect(channelText()).toContain('nobody started it in 60 days');
  await app.wait(90 * DAY);
  expect(JSON.stringify(await everythingIn(app.store))).not.toContain('tournament');
});

test('someone who is removed from the sign-up stays out', async () => {
  const { organiser, players } = await signUp(2);
  expect((await players[1].run('tournament remove', { player: players[0].user })).text).toContain(
    'Only the organiser',
  );
  await confirmed(organiser, 'tournament remove', { player: players[0].user });
  expect((await players[0].run('tournament join')).text).toContain('You were removed');
});

test('a channel has one tournament at a time, and a request that arrives twice makes one', async () => {
  const app = openTestApp();
  const organiser = app.person('Organiser');
  for (const _ of [1, 2])
    expect((await organiser.run('tournament new', USUAL, 'same')).text).toContain('sign-up is open');
  expect((await organiser.run('tournament new', USUAL)).text).toContain('has a tournament already');
  await confirmed(organiser, 'tournament cancel');
  expect((await organiser.run('tournament new', USUAL)).text).toContain('sign-up is open');
});

test.each([
  [{ 'turn-time': 'off' }, {}, 'always has a clock'],
  [{ 'table-size': 3 }, {}, 'choose Swiss'],
  [{ format: 'swiss', 'all-at-once': true }, {}, 'choose a round robin'],
  [{ players: 17 }, {}, 'at most 16 players'],
  [{ format: 'swiss', game: 'race', 'table-size': 5 }, {}, 'seats at most 4'],
  [{ goal: 5 }, {}, 'no `goal`'],
  [{ starts: '90d' }, {}, 'next 60 days'],
  [{ starts: 'soon' }, {}, 'next 60 days'],
  [{ name: '\u3164' }, {}, 'shows nothing'],
  [{}, { channelId: null }, 'text channel'],
  [{}, { channelKind: 'voice' }, 'text channel'],
  [{}, { lacking: ['create-threads'] }, 'Create Public Threads'],
])('`new` with %j in %j is refused: %s', async (options, where, reason) => {
  const app = openTestApp();
  expect(
    (await app.person('Organiser', where).run('tournament new', { ...USUAL, ...options })).text,
  ).toContain(reason);
  expect(app.sent).toEqual([]);
});
