import { describe, expect, test } from 'vitest';
import { recordResult } from '../../src/players/ratings.js';
import { DAY, HOUR } from '../../src/time-units.js';
import { duel, playFirstRound, playRatedGames, playTurn, winNow } from '../support/app/cartagena-play.js';
import { leave } from '../support/app/managing.js';
import { everythingIn, standingOf } from '../support/app/stored.js';
import { labelsOf, openTestApp } from '../support/app/test-app.js';

describe('leaving a game of three or more', () => {
  async function gameOf(count) {
    const app = openTestApp();
    const people = ['Ann', 'Bob', 'Cy', 'Di'].slice(0, count).map((name) => app.person(name));
    return { app, order: await app.begin('cartagena', {}, people) };
  }

  test('is confirmed, hands the seat to the computer, and counts as a loss even if that seat wins', async () => {
    const { app, order } = await gameOf(3);
    const [first, second] = order;
    await playFirstRound(app);
    await first.press(await first.run('game leave'), 'Never mind');
    expect((await app.mover()).id).toBe(first.id);
    await leave(first);
    expect(app.last()).toMatchObject({
      pings: [second.id],
      text: expect.stringContaining('Computer (normal)'),
    });

    const heir = app.person('Heir');
    await heir.press(app.messages().at(-2), 'Join');
    await playTurn(app);
    await playTurn(app);
    expect(heir.dms().at(-1).text).toContain('Your hand');
    expect((await winNow(app)).id).toBe(heir.id);
    const [left, stayed] = [await standingOf(app, first), await standingOf(app, second)];
    expect(left).toMatchObject({ played: 1, won: 0 });
    expect(left.mu).toBeLessThan(stayed.mu);
    expect(await standingOf(app, heir)).toBeNull();
  });

  test('still counts when the game is then cancelled', async () => {
    const { app, order } = await gameOf(3);
    await playFirstRound(app);
    await leave(order[0]);
    const moderator = app.person('Moderator', { isModerator: true });
    await moderator.press(await moderator.run('game cancel'), 'Cancel the game');
    expect(await standingOf(app, order[0])).toMatchObject({ played: 1, won: 0 });
    expect(await standingOf(app, order[1])).toBeNull();
  });

  test('does not let a player see a second hand', async () => {
    const { app, order } = await gameOf(4);
    const [one, two] = order;
    await leave(one);
    await leave(two);
    await two.run('game join');
    expect((await app.table()).players.map(({ person }) => person?.id).slice(0, 2)).toEqual([
      undefined,
      two.id,
    ]);
  });

  test('by the last person closes the table', async () => {
    const app = openTestApp();
    const host = app.person('Host');
    await app.begin('cartagena', {}, [host, 'easy', 'easy']);
    await leave(host);
    expect((await app.table()).status).toBe('cancelled');
  });
});

describe('in the first round, the maker or a moderator', () => {
  test('pauses a game and its clock, and resumes it with a full one', async () => {
    const { app, maker, guest, first } = await duel({ 'turn-time': '1h' });
    expect((await guest.run('game pause')).text).toContain('maker or a moderator');
    await maker.press(await maker.run('game pause'), 'Pause the game');
    await app.wait(DAY);
    expect((await first.run('cartagena end')).text).toContain('paused');
    const moderator = app.person('Moderator', { isModerator: true });
    await moderator.press(await moderator.run('game resume'), 'Resume the game');
    expect(app.last().pings).toEqual([first.id]);
    expect(app.last().text).toContain(`<t:${(app.now + HOUR) / 1000}:R>`);
  });

  test('replaces a player, at no loss to them', async () => {
    const { app, maker, guest } = await duel();
    await maker.press(await maker.run('game replace', { player: guest.user }), 'Free the seat');
    expect((await guest.run('game hand')).text).toContain('not playing');
    await winNow(app);
    expect(await standingOf(app, guest)).toBeNull();
  });

  test('is checked again at the confirmation, and in the table’s own channel', async () => {
    const { app, maker, guest } = await duel();
    const question = await maker.run('game cancel');
    const moderatorElsewhere = guest.in({ channelId: '555', isModerator: true });
    expect((await moderatorElsewhere.press(question, 'Cancel the game')).text).toContain(
      'maker or a moderator',
    );
    expect((await app.table()).status).toBe('playing');
  });
});

describe('a result', () => {
  test('is posted with standings, replay and record, and rated once however often it is delivered', async () => {
    const { app, first, second } = await duel();
    await winNow(app);
    expect(app.messages().at(-2).text).toMatch(
      new RegExp(`${first.name}\\*\\* wins![\\s\\S]*6 of 6[\\s\\S]*0 of 6`),
    );
    const standing = await standingOf(app, first);
    expect(standing).toMatchObject({ played: 1, won: 1, rated: 1 });
    await Promise.all([1, 2].map(async () => recordResult(app.store, await app.table())));
    expect(await standingOf(app, first)).toEqual(standing);
    expect(app.messages().at(-2).text).toMatch(/rating 1,?\d+ \(\+\d+\)[\s\S]*rating 927 \(−73\)/);
    expect((await second.run('game stats')).text).toContain(
      `**${second.name}**: 1 game, 0 wins. Rating **927**`,
    );
  });

  test('puts a player on the leaderboard of its server from their third rated game', async () => {
    const app = openTestApp();
    const [first, second] = [app.person('Ann'), app.person('Bob')];
    await playRatedGames(app, first, second, 2);
    expect((await second.run('game stats')).text).toMatch(/^[^🥇]*1 more rated game[^🥇]*$/u);
    await playRatedGames(app, first, second, 1);
    expect((await second.run('game stats')).text).toMatch(/🥇 Ann.*\n🥈 Bob/);
    expect((await second.in({ serverId: '901' }).run('game stats')).text).not.toContain('🥇');
  });

  test.each([
    ['a computer seat', {}, ['easy']],
    ['hints', { hints: true }, []],
  ])('with %s is counted but not rated', async (_, options, computers) => {
    const app = openTestApp();
    await app.begin('cartagena', options, [app.person('Host'), app.person('Guest'), ...computers]);
    expect(await standingOf(app, await winNow(app))).toMatchObject({ played: 1, won: 1, rated: 0, mu: 25 });
  });
});

test('against computer players there are hints, and each round is one message', async () => {
  const app = openTestApp();
  const host = app.person('Host');
  await app.begin('cartagena', {}, [host, 'easy', 'normal']);
  expect(labelsOf(await host.run('game turn'))).toContain('Hint');
  expect(JSON.parse((await host.run('game hint')).files[0].data).scene.suggested).not.toEqual([]);
  const before = app.messages().length;
  for (let turn = 0; turn < 3; turn++) await playTurn(app);
  expect(app.messages()).toHaveLength(before + 3);
});

describe('what is stored', () => {
  test('of a finished game is deleted after 90 days, except for the results', async () => {
    const { app, first } = await duel();
    await winNow(app);
    const { id } = await app.table();
    await app.wait(90 * DAY - 1);
    expect((await first.run('game export')).files).toHaveLength(1);
    await app.wait(1);
    const left = (await everythingIn(app.store)).filter((entry) => JSON.stringify(entry).includes(id));
    expect(left.map(([name]) => name.replace(/\d+/g, 'N'))).toEqual(
      Array(2).fill('server:N:cartagena:player:N'),
    );
  });

  test('about a player is erased on request, and the other players’ games go on', async () => {
    const app = openTestApp();
    const gone = app.person('Vanisher', { id: '7777777' });
    const other = app.person('Stayer');
    await gone.run('game settings', { 'time-zone': 'Europe/Warsaw' });
    await app.begin('cartagena', {}, [gone, other]);
    await winNow(app);
    await app.begin('cartagena', {}, [gone, other, 'easy']);
    await gone.in({ channelId: '300' }).run('cartagena new');
    await gone.press(await gone.run('cartagena new'), 'Open a thread');
    expect(app.chat.threads).toMatchObject([{ name: expect.stringContaining('Vanisher') }]);
    await other.in({ channelId: app.chat.threads[0].id }).run('game join');
    await other.in({ channelId: '400' }).run('cartagena new', { 'invite-only': true });
    await other.in({ channelId: '400' }).run('game invite', { player: gone.user });
    expect(JSON.stringify(await everythingIn(app.store))).toMatch(/Vanisher/);

    await gone.press(await gone.run('game forget'), 'Erase my data');
    expect(JSON.stringify(await everythingIn(app.store))).not.toMatch(/Vanisher|7777777|Warsaw/);
    expect((await app.mover()).id).toBe(other.id);
    expect(await standingOf(app, other)).toMatchObject({ played: 1 });
  });
});
