import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exportControl } from '../../commands/tournament/export.js';
import { flatten } from '../../src/chat/message.js';
import { translator } from '../../src/text/translate.js';
import { DAY, HOUR } from '../../src/time-units.js';
import { standingsOf } from '../../src/tournaments/standings.js';
import { playTurn } from '../support/app/cartagena-play.js';
import { confirmed } from '../support/app/managing.js';
import { standingOf } from '../support/app/stored.js';
import { labelsOf } from '../support/app/test-app.js';
import { simulate } from './simulated.js';
import { csvRows, signUp, started, USUAL } from './test-tournament.js';

const titlesOf = async (player) =>
  (await player.run('game stats')).text.match(/[🥇🥈🥉] Winter Cup.*/gu) ?? [];

describe('with no game left', () => {
  /** Player 4 forfeits one game or two, and finishes the others. The game of Players 2 and 3 still runs. */
  async function afterLastGame(forfeits = 1) {
    const cup = await started(4, { 'all-at-once': true });
    const [one, two, three, four] = cup.players;
    for (const other of [two, three]) await cup.win(await cup.gameOf(one, other));
    await cup.win(await cup.gameOf(one, four));
    if (forfeits === 1) await cup.win(await cup.gameOf(two, four));
    else await cup.forfeit(four, await cup.gameOf(two, four));
    await cup.forfeit(four, await cup.gameOf(three, four));
    return { ...cup, four };
  }
  const POINTS = ['Player 1: 3', 'Player 2: 1', 'Player 3: 1', 'Player 4: 0'];

  test.each([
    ['leaving', ({ four }) => four.run('tournament leave'), 'no game left'],
    [
      'being removed',
      (cup) => cup.moderator.run('tournament remove', { player: cup.four.user }),
      'no game left',
    ],
    ['a ban', (cup) => cup.ban(cup.four), expect.not.stringContaining('withdrawn')],
  ])('%s changes nothing in a round robin', async (_, act, reply) => {
    const cup = await afterLastGame();
    expect((await act(cup)).text).toEqual(typeof reply === 'string' ? expect.stringContaining(reply) : reply);
    expect(cup.rows().sort()).toEqual(POINTS);
  });

  test('`/game forget` changes only the name', async () => {
    const cup = await afterLastGame();
    await confirmed(cup.four, 'forget');
    expect(cup.rows().slice(0, 3).sort()).toEqual(POINTS.slice(0, 3));
  });

  test('a second forfeit annuls nothing', async () => {
    const cup = await afterLastGame(2);
    expect(cup.rows().sort()).toEqual(POINTS);
    expect(cup.channelText()).not.toContain('withdrawn');
  });

  test('leaving Swiss after a forfeit in its last round keeps the place', async () => {
    const cup = await started(4, { format: 'swiss', rounds: 2 });
    await cup.playRound();
    const [one] = cup.players;
    await cup.forfeit(one, await cup.tableOf(one));
    expect((await one.run('tournament leave')).text).toContain('no game left');
    await cup.playOut();
    expect(cup.rows().at(-1)).toMatch(/: 0$/);
  });
});

describe('a banned player', () => {
  test.each(['a moderator', 'the runner-up'])(
    'has no title, and nobody moves up, if %s bans them',
    async (who) => {
      const cup = await started(3, { 'all-at-once': true });
      const [one, two, three] = cup.players;
      for (const other of [two, three]) await cup.win(await cup.gameOf(one, other));
      await cup.ban(one, who === 'a moderator' ? cup.moderator : two.in({ managesServer: true }));
      await cup.playOut();
      expect(cup.podium().text).toMatch(/with no champion.\n🥈 Player 2/);
      expect(cup.podium().pings).toEqual([two.id, three.id]);
      expect(cup.standings().text).toContain('`1.` Player 1 · **2**');
      expect([await titlesOf(one), await titlesOf(two)]).toEqual([[], ['🥈 Winter Cup']]);
    },
  );

  test('loses an earlier title only for as long as the ban lasts', async () => {
    const cup = await started(3);
    const [one] = cup.players;
    await cup.playOut();
    await cup.ban(one);
    expect([await titlesOf(one), cup.podium().text.includes(one.name)]).toEqual([[], false]);
    await cup.moderator.run('server unban', { player: one.user });
    expect(await titlesOf(one)).toEqual(['🥇 Winter Cup']);
    expect(cup.podium().text).toContain('**Player 1** wins');
  });

  test('is offered no Join', async () => {
    const cup = await signUp(1);
    const one = cup.app.person('Ann');
    expect(labelsOf(await one.run('tournament standings'))).toContain('Join');
    await cup.ban(one);
    expect(labelsOf(await one.run('tournament standings'))).not.toContain('Join');
  });
});

describe('a game whose players both vanish', () => {
  test.each([
    ['round-robin', {}, 0],
    ['swiss', {}, 0],
    ['round-robin', { 'turn-time': '270m', 'round-days': 1 }, 2],
    ['round-robin', { 'turn-time': '10h', 'round-days': 1 }, 0],
  ])('scores 0 for both in %s with %j, after %i turns', async (format, options, turns) => {
    const cup = await started(4, { format, ...options });
    const [table, other] = await cup.running();
    await cup.win(other);
    for (let turn = 0; turn < turns; turn++) await playTurn(cup.app, table.place.channelId);
    while ((await cup.running()).some(({ id }) => id === table.id)) await cup.app.wait(HOUR / 2);
    await cup.settle();
    expect(cup.rows().map((row) => row.split(': ')[1])).toEqual(['1', '0', '0', '0']);
    expect(cup.standings().text.match(/both forfeited with \d/g) ?? []).toHaveLength(
      format === 'swiss' ? 0 : 2,
    );
    const rows = csvRows(await cup.organiser.run('tournament export'));
    expect(rows.filter((row) => row.table === `${table.number}`)).toMatchObject(
      Array(2).fill({ place: '2', points: '0', ending: 'forfeit' }),
    );
    for (const { person } of table.players)
      expect(await standingOf(cup.app, person)).toMatchObject({ won: 0 });
  });

  test('gives no title, even if nobody did better', async () => {
    const cup = await started(3, { format: 'swiss', 'table-size': 3, rounds: 1 });
    while (!cup.podium()) await cup.app.wait(HOUR);
    expect(cup.podium()).toMatchObject({ text: '🏆 Winter Cup is over, with no champion.', pings: [] });
    expect(await Promise.all(cup.players.map(titlesOf))).toEqual([[], [], []]);
  });
});

test('the podium does not ping someone in their quiet hours', async () => {
  const cup = await started(3);
  const [one, two, three] = cup.players;
  await two.run('game settings', { 'time-zone': 'UTC', 'quiet-hours': '11-14' });
  await cup.playOut();
  expect(cup.podium().asPosted.pings).toEqual([one.id, three.id]);
});

describe('the export', () => {
  test('has a row for a bye, which looks unlike a win there and in the standings', async () => {
    const cup = await started(3, { format: 'swiss' });
    await cup.playOut();
    const rows = csvRows(await cup.organiser.run('tournament export'));
    expect(rows.reduce((sum, { points }) => sum + Number(points), 0)).toBe(6);
    expect(rows.filter(({ ending }) => ending === 'bye')).toMatchObject(
      ['1', '2', '3'].map((round) => ({ round, table: '', place: '', points: '1' })),
    );
    expect(cup.standings().text.match(/1 \(bye\)/g)).toHaveLength(3);
    expect(`${cup.standings().files[0].data}`.match(/"bye"/g)).toHaveLength(3);
  });

  test('adds up to each player’s points in the standings', async () => {
    const shapes = fc.oneof(
      fc.record({ format: fc.constant('round-robin') }),
      fc.record({ format: fc.constant('swiss'), tableSize: fc.integer({ min: 2, max: 5 }) }),
    );
    const courses = fc.record({
      players: fc.integer({ min: 3, max: 12 }),
      seed: fc.nat(),
      withdrawals: fc.nat(3),
      forfeitsOneIn: fc.constantFrom(3, 8),
      stopAfter: fc.integer({ min: 2, max: 12 }),
    });
    const property = fc.asyncProperty(shapes, courses, async (shape, course) => {
      const place = { serverId: '1', channelId: '2' };
      const tournament = { ...simulate({ ...shape, ...course }), place };
      const context = {
        t: translator('en'),
        request: { place },
        tournaments: { load: () => tournament },
      };
      const rows = csvRows(flatten(await exportControl.answer(context, { words: ['cup'] })));
      for (const { entrant, points } of standingsOf(tournament)) {
        const own = rows.filter(({ player }) => player === tournament.entrants[entrant].person.name);
        expect(own.reduce((sum, row) => sum + Number(row.points), 0)).toBeCloseTo(points, 5);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('`/tournament result`', () => {
  test('asks first, and tells both players in their thread', async () => {
    const cup = await started(3);
    const [table] = await cup.running();
    const [first, second] = table.players.map(({ person }) => person);
    const question = await cup.moderator.run('tournament result', { table: table.number, first: second });
    expect(question.text).toContain(`1. **${second.name}**, 2. **${first.name}**? The game ends with it now`);
    expect(await cup.running()).toMatchObject([{ id: table.id }]);
    expect((await cup.players[0].press(question, 'Set the result')).text).toContain('Only a moderator');
    await cup.moderator.press(question, 'Set the result');
    expect((await cup.moderator.press(question, 'Set the result')).text).toContain('that result already');
    const told = cup.app.sent.filter(({ text }) => text.includes('has ended the game'));
    expect(told.map(({ to, pings }) => [to, pings])).toEqual([
      [table.place.channelId, [first.id, second.id]],
      [cup.moderator.channelId, []],
    ]);
  });

  test.each(['nothing', 'a league’s next season', 'another tournament'])(
    'corrects the champion for a week after the end, with %s after it in the channel',
    async (next) => {
      const cup = await started(4, { 'all-at-once': true, league: next.includes('league') });
      const { app, moderator, organiser } = cup;
      const [one, two, three, four] = cup.players;
      const [top, bottom] = [await cup.gameOf(one, two), await cup.gameOf(three, four)];
      await cup.playOut();
      if (next === 'another tournament') {
        await organiser.run('tournament new', { ...USUAL, name: 'Called off' });
        await confirmed(organiser, 'tournament cancel');
        await organiser.run('tournament new', { ...USUAL, name: 'Spring Cup' });
      }
      const latest = await cup.stored();
      await app.wait(7 * DAY - 60_000);
      expect(await moderator.suggest('tournament result', 'table', { table: '' })).toHaveLength(6);
      app.obstacles.set(bottom.place.channelId, { kind: 'channel-gone' });
      await confirmed(moderator, 'tournament result', { table: top.number, first: two.user });
      await confirmed(moderator, 'tournament result', { table: bottom.number, first: four.user });

      const medals = await Promise.all(cup.players.map(titlesOf));
      expect(medals.map((titles) => titles.map(([medal]) => medal).join())).toEqual(['🥈', '🥇', '', '🥉']);
      expect(app.messages().filter(({ files }) => files[0]?.name === 'podium.png')).toMatchObject([
        { text: expect.stringContaining('**Player 2** wins') },
      ]);
      expect(app.last(top.place.channelId).text).toContain('corrected the result of table');
      expect(
        app
          .messages()
          .slice(-2)
          .map(({ pings }) => pings.toSorted()),
      ).toEqual(Array(2).fill([three.id, four.id]));
      expect((await cup.stored()).id).toBe(latest.id);
      expect(await standingOf(app, one)).toMatchObject({ won: 3 });

      const question = await moderator.run('tournament result', { table: top.number, level: true });
      await app.wait(60_000);
      expect((await moderator.press(question, 'Set the result')).text).toContain('results are final');
      expect(await moderator.suggest('tournament result', 'table', { table: '' })).toEqual([]);
    },
  );
});
