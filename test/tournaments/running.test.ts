import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../src/time-units.js';
import { arrange, playTurn } from '../support/app/cartagena-play.js';
import { confirmed } from '../support/app/managing.js';
import { standingOf } from '../support/app/stored.js';
import { labelsOf } from '../support/app/test-app.js';
import { signUp, started } from './test-tournament.js';

const at = (player, table) => player.in({ channelId: table.place.channelId });
const rivalOf = ({ players }, table, { id }) =>
  players.find((other) => other.id !== id && table.players.some(({ person }) => person?.id === other.id));

/** The others play, and this player lets the clock run out, until they have lost their seat. */
async function vanish({ app, tableOf }, player) {
  const { place, id } = await tableOf(player);
  while ((await tableOf(player))?.id === id)
    await ((await app.mover(place.channelId)).id === player.id
      ? app.wait(HOUR)
      : playTurn(app, place.channelId));
}

describe('a round robin', () => {
  test('runs to its podium by itself, with one message of standings, titles and an export', async () => {
    const cup = await started(4);
    const { app, players } = cup;
    const [table] = await cup.running();
    expect(app.chat.threads[0].name).toMatch(/^Table 1 · Player \d – Player \d · Winter Cup · Round 1$/);
    expect(app.messages(table.place.channelId)).toMatchObject([
      {
        pings: table.players.map(({ person }) => person.id),
        text: expect.stringContaining('round 1 of **Winter Cup**'),
      },
      { pings: [table.players[0].person.id] },
    ]);
    expect(cup.standings().text).toContain(
      `Being played: ${app.chat.threads.map(({ id }) => `<#${id}>`).join(' ')}`,
    );
    await cup.playOut();

    expect(app.chat.threads).toHaveLength(6);
    expect(app.messages().filter(({ files }) => files[0]?.name === 'standings.png')).toHaveLength(1);
    expect(cup.rows()).toEqual(['Player 1: 3', 'Player 2: 2', 'Player 3: 1', 'Player 4: 0']);
    expect(cup.standings().text).toContain('Player 2 · **2** · SB 1 · beat 3, 4 · lost to 1');
    expect(cup.podium()).toMatchObject({
      text: expect.stringContaining('**Player 1** wins Winter Cup!'),
      pings: players.slice(0, 3).map(({ id }) => id),
    });
    expect((await players[1].run('game stats')).text).toMatch(
      /Titles of Player 2\n🥈 Winter Cup[\s\S]*3 games, 2 wins. Rating/,
    );
    expect((await players[3].run('game stats')).text).not.toContain('Titles');
    const csv = Buffer.from((await players[3].press(cup.podium(), 'Export')).files[0].data).toString();
    expect(csv.split('\r\n')).toHaveLength(1 + 12 + 1);
    expect(app.logs).toEqual([]);
  });

  test('can have all its games at once, each player’s own listed first', async () => {
    const cup = await started(5, { 'all-at-once': true });
    expect(await cup.running()).toHaveLength(10);
    const { text } = await cup.players[0].press(cup.standings(), 'Games');
    expect(
      text
        .split('\n')
        .slice(1)
        .map((line) => line.includes('👉')),
    ).toEqual([...Array(4).fill(true), ...Array(6).fill(false)]);
    await cup.playRound();
    expect(cup.podium()).toBeDefined();
  });
});

test('Swiss gives a bye its point, and seats tables of three and four', async () => {
  const pairs = await started(5, { format: 'swiss' });
  expect(pairs.app.messages().find(({ text }) => text.includes('no game in this round')).pings).toHaveLength(
    1,
  );
  expect(pairs.rows()[0]).toMatch(/: 1$/);
  const fours = await started(7, { format: 'swiss', 'table-size': 4, rounds: 2 });
  expect((await fours.running()).map(({ players }) => players.length).sort()).toEqual([3, 4]);
  await fours.playOut();
  expect(fours.rows()[0]).toBe('Player 1: 2');
});

test('the export keeps a formula as text, and opens as UTF-8', async () => {
  const cup = await signUp(0, { 'all-at-once': true });
  cup.players.push(...['=A1', 'Їжак, "Б";@x', '－1'].map((name) => cup.app.person(name)));
  for (const player of cup.players) await player.run('tournament join');
  expect((await cup.organiser.run('tournament export')).text).toContain('No game has finished');
  await (await cup.start()).playOut();
  const data = Buffer.from((await cup.organiser.run('tournament export')).files[0].data);
  expect([...data.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(`${data}`).toMatch(/^\ufeffround,table,player,place,points,/);
  for (const part of [",'=A1,1,1,", `,"Їжак, ""Б"";'@x",2,0,`, ",'－1,2,0,"])
    expect(`${data}`).toContain(part);
});

describe('a tournament’s game', () => {
  test('is rated, and nobody can stop it or take a seat, not even a moderator', async () => {
    const cup = await started(3);
    const [table] = await cup.running();
    const player = await cup.app.mover(table.place.channelId);
    for (const who of [player, at(cup.moderator, table), at(cup.organiser, table)])
      for (const word of ['cancel', 'pause', 'replace', 'invite'])
        expect((await who.run(`game ${word}`, { player: rivalOf(cup, table, player).user })).text).toContain(
          'a tournament’s game',
        );
    expect((await at(cup.organiser, table).run('game join')).text).toContain('nobody else can take a seat');
    expect(await cup.running()).toMatchObject([{ revision: table.revision, play: { rated: true } }]);
  });

  test('is lost by leaving it, even before the first move', async () => {
    const cup = await started(3);
    const [table] = await cup.running();
    const leaver = await cup.app.mover(table.place.channelId);
    expect((await confirmed(leaver, 'leave')).question).toContain('You forfeit it');
    await cup.settle();
    expect(await standingOf(cup.app, leaver)).toMatchObject({ played: 1, won: 0, rated: 1 });
    expect(cup.rows()[0]).toBe(`${rivalOf(cup, table, leaver).name}: 1`);
  });

  test('of a race has its routes dealt', async () => {
    expect(await (await started(3, { game: 'race' })).running()).toMatchObject([{ status: 'playing' }]);
  });

  test.each(['both have chosen', 'a turn’s time is up'])('of cargo begins when %s', async (when) => {
    const cup = await started(3, { game: 'cargo' });
    const [table] = await cup.running();
    const [one, other] = table.players.map(({ person }) =>
      at(
        cup.players.find(({ id }) => id === person.id),
        table,
      ),
    );
    expect(labelsOf(cup.app.last(table.place.channelId))).toEqual(['Make your choice', 'Rules']);
    await one.run('voyage choose', { option: 'Odesa' });
    for (const word of ['start', 'leave'])
      expect((await one.run(`game ${word}`)).text).toContain('begins by itself');
    await (when === 'both have chosen'
      ? other.run('voyage choose', { option: 'Havana' })
      : cup.app.wait(HOUR));
    expect(await cup.running()).toMatchObject([{ status: 'playing', players: [{ picks: ['odesa'] }, {}] }]);
  });

  test('stops its clock for an absence only up to the cap', async () => {
    const cup = await started(3, { 'away-days': 2 });
    const [table] = await cup.running();
    const { app } = cup;
    await (await app.mover(table.place.channelId)).run('game settings', { 'away-until': '10d' });
    await app.wait(2 * DAY);
    expect((await cup.running())[0].play.turns).toBe(0);
    await app.wait(HOUR);
    expect((await cup.running())[0].play.turns).toBe(1);
  });
});

describe('it never waits for ever', () => {
  test('someone who vanishes forfeits, is withdrawn after two games, and then counts for nobody', async () => {
    const cup = await started(4);
    const gone = cup.players[0];
    for (const _ of [1, 2]) {
      const own = await cup.tableOf(gone);
      for (const table of await cup.running()) if (table.id !== own.id) await cup.win(table);
      await vanish(cup, gone);
      await cup.settle();
    }
    expect(cup.channelText()).toContain('**Player 1** has forfeited 2 games, and is withdrawn');
    await cup.playOut();
    expect(cup.app.chat.threads).toHaveLength(5);
    expect(cup.rows()).toEqual(['Player 2: 2', 'Player 3: 1', 'Player 4: 0', 'Player 1: 0']);
    expect(cup.podium().pings).not.toContain(gone.id);
  });

  test('at a larger table the others play on, and whoever left comes last', async () => {
    const cup = await started(3, { format: 'swiss', 'table-size': 3, rounds: 1 });
    const { question } = await confirmed(cup.players[0], 'tournament leave');
    expect(question).toContain('rated loss');
    expect(await cup.running()).toMatchObject([{ play: { departed: [{ result: 'loss' }] } }]);
    await cup.win((await cup.running())[0], cup.players[2]);
    expect(cup.rows()).toEqual(['Player 3: 1', 'Player 2: 0.5', 'Player 1: 0']);
  });

  test('on a round’s last day the games are placed as they stand', async () => {
    const cup = await started(4, { 'round-days': 1, 'turn-time': '3d' });
    const [ahead, level] = await cup.running();
    await arrange(
      cup.app,
      {
        hands: [['key'], ['key']],
        pirates: [
          [0, 0, 0, 0, 0, 0],
          [9, 0, 0, 0, 0, 0],
        ],
      },
      ahead.place.channelId,
    );
    expect(cup.standings().text).toContain('are placed as they stand');
    await cup.app.wait(DAY);
    await cup.settle();
    expect(cup.rows().map((row) => row.split(': ')[1])).toEqual(['1', '0.5', '0.5', '0']);
    expect(cup.rows()[0]).toContain(ahead.players[1].person.name);
    expect(cup.app.messages(level.place.channelId).at(-2).text).toContain('ends level');
    expect((await cup.stored()).round).toBe(2);
  });
});

test.each(['tortuga', 'cargo'])(
  'a game of %s that ends level before its first move shows no winner, and has its replay',
  async (game) => {
    const cup = await started(3, { game }, { pictures: true });
    const [table] = await cup.running();
    await confirmed(cup.moderator, 'tournament result', { table: table.number, level: true });
    const [result, replay] = cup.app
      .messages(table.place.channelId)
      .filter(({ text }) => !text.startsWith('⚖️'))
      .slice(-2);
    expect(result.text).toContain('ends level');
    expect(result.files[0].alt).not.toMatch(/Winner|has won/);
    expect(replay.files.map(({ name }) => name.split('.')[1])).toEqual(['gif', 'json']);
    const player = cup.players.find(({ id }) => id === table.players[0].person.id);
    expect((await at(player, table).run('game review')).text).not.toContain('went wrong');
    expect(cup.app.logs).toEqual([]);
  },
);

describe('power over a tournament', () => {
  test('a moderator who is not playing sets a result, of a running game or a finished one, and the channel is told', async () => {
    const cup = await started(4);
    const [running, finished] = await cup.running();
    await cup.win(finished);
    const worseAt = ({ players }) =>
      cup.players.findLast(({ id }) => players.some(({ person }) => person.id === id));
    const options = (table) => ({ table: table.number, first: worseAt(table).user });
    for (const who of [
      cup.organiser,
      cup.players[0].in({ isModerator: true }),
      cup.moderator.in({ channelId: '200' }),
    ])
      expect((await who.run('tournament result', options(running))).text).toMatch(
        /Only a moderator who is not playing|no tournament/,
      );
    expect(
      (await cup.moderator.run('tournament result', { ...options(running), table: finished.number })).text,
    ).toContain('only players of table');
    expect(await cup.moderator.suggest('tournament result', 'table', { table: '' })).toHaveLength(2);
    for (const table of [finished, running])
      await confirmed(at(cup.moderator, table), 'tournament result', options(table));
    await cup.settle();
    expect(cup.channelText()).toContain(
      `**Warden** has ended the game at table ${running.number} with this result: 1. **${worseAt(running).name}**, 2.`,
    );
    expect(cup.rows().slice(0, 2).sort()).toEqual(
      [running, finished].map((table) => `${worseAt(table).name}: 1`).sort(),
    );
    expect(await standingOf(cup.app, worseAt(running))).toMatchObject({ played: 1, won: 1 });
  });

  test('an organiser who plays cannot remove a rival, and cancelling saves them from no loss', async () => {
    const cup = await signUp(3);
    await cup.organiser.run('tournament join');
    await cup.start();
    expect((await cup.organiser.run('tournament remove', { player: cup.players[0].user })).text).toContain(
      'no player can remove another',
    );
    await confirmed(cup.organiser, 'tournament cancel');
    await cup.playOut();
    expect(await standingOf(cup.app, cup.organiser)).toMatchObject({ played: 1, won: 0 });
    expect([cup.app.chat.threads.length, cup.podium()]).toEqual([2, undefined]);
  });
});

test('a league opens its next season, invites its players, and keeps the last one’s results at hand', async () => {
  const cup = await started(3, { league: true });
  await cup.playOut();
  const invitation = cup.app.last();
  expect(invitation.text).toContain('sign-up for **Winter Cup, season 2** is open');
  expect(invitation.pings.toSorted()).toEqual(cup.players.map(({ id }) => id));
  expect(await cup.stored()).toMatchObject({ status: 'sign-up', entrants: [] });
  expect((await cup.organiser.run('tournament standings')).text).toContain('season 1 · Final standings');
  for (const player of cup.players) await player.press(invitation, 'Join');
  await cup.app.wait(7 * DAY);
  await cup.playOut();
  expect((await cup.players[0].run('game stats')).text).toContain(
    '🥇 Winter Cup, season 2\n🥇 Winter Cup, season 1',
  );
});
