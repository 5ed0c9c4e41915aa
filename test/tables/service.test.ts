import { describe, expect, test } from 'vitest';
import { cartagena } from '../../src/games/cartagena/index.js';
import { ok } from '../../src/result.js';
import { SYSTEM } from '../../src/tables/actors.js';
import {
  abandon,
  announceRestore,
  atRevision,
  computerMove,
  playOrder,
  remind,
  timeOut,
} from '../../src/tables/rules/automatic.js';
import { startPlay } from '../../src/tables/rules/lobby.js';
import { newMatch } from '../../src/tables/rules/matches.js';
import { playMove } from '../../src/tables/rules/moves.js';
import { DAY, HOUR } from '../../src/time-units.js';
import { arrange, duel, playTurn, winNow } from '../support/app/cartagena-play.js';
import { CHANNEL, openTestApp, SERVER } from '../support/app/test-app.js';

const actorOf = ({ user }) => ({ role: 'player', person: user, language: 'en', serverId: SERVER });
const playing = (...play) => playMove({ positionId: null, anyTime: true, interpret: () => ok({ play }) });

function matchOf(people) {
  return newMatch({
    settings: {
      game: cartagena,
      options: { mode: 'tortuga' },
      language: 'en',
      turnTime: HOUR,
      hints: false,
      inviteOnly: true,
    },
    place: { serverId: SERVER, serverName: 'Harbour', channelId: CHANNEL, channelName: 'round-1' },
    players: people.map(({ user }) => ({ holder: user, language: 'en' })),
  });
}

describe('the system', () => {
  test('opens and starts a table for other people, once however often it asks', async () => {
    const app = openTestApp();
    const people = [app.person('Ann'), app.person('Bob')];
    for (const repeated of [false, true]) {
      const opened = await app.tables.open(SYSTEM, matchOf(people), 'open-1');
      const started = await app.tables.submit(opened.table, SYSTEM, startPlay, 'start-1');
      expect([opened, started]).toMatchObject([
        { ok: true, repeated },
        { ok: true, repeated },
      ]);
    }
    await app.catchUp();
    const mover = await app.mover();
    expect(app.messages().filter(({ files }) => files.length > 0)).toMatchObject([{ pings: [mover.id] }]);
    expect((await mover.run('game cancel')).text).toContain('maker or a moderator');
    await playTurn(app);
    expect(await app.table()).toMatchObject({ makerId: null, play: { turns: 1, rated: true } });
  });

  test('gives no player the maker’s powers when another one leaves', async () => {
    const app = openTestApp();
    const people = ['Ann', 'Bob', 'Cat'].map((name) => app.person(name));
    await app.tables.open(SYSTEM, matchOf(people), 'open-1');
    await people[0].run('game leave');
    expect(await app.table()).toMatchObject({ makerId: null, players: { length: 2 } });
  });

  test.each([
    ['one person twice', ['1', '1'], 'table-guest-seated'],
    ['too many', ['1', '2', '3', '4', '5', '6'], 'table-full'],
  ])('cannot seat %s', async (_, ids, code) => {
    const app = openTestApp();
    const people = ids.map((id) => app.person(`Player ${id}`, { id }));
    expect(await app.tables.open(SYSTEM, matchOf(people), 'open-1')).toMatchObject({ refusal: { code } });
  });

  test('is refused work that it chose for an older revision', async () => {
    const { app } = await duel();
    const seen = await app.table();
    await playTurn(app);
    const outcome = await app.tables.submit(seen, SYSTEM, atRevision(seen.revision, timeOut));
    expect(outcome).toMatchObject({ refusal: { code: 'table-out-of-date' } });
  });
});

describe('a player', () => {
  test('cannot do what only the system may', async () => {
    const { app, first, second } = await duel();
    const table = await app.table();
    const outcomes = [await app.tables.open(actorOf(second), matchOf([first, second]), 'open-1')];
    for (const intent of [timeOut, remind, abandon, announceRestore, playOrder, computerMove([])])
      outcomes.push(await app.tables.submit(table, actorOf(second), intent));
    expect(outcomes.map(({ refusal }) => refusal?.code)).toEqual(Array(7).fill('table-not-allowed'));
  });

  test('cannot play an action out of turn with a command that is allowed at any time', async () => {
    const { app, second } = await duel();
    const outcome = await app.tables.submit(await app.table(), actorOf(second), playing({ do: 'end' }));
    expect(outcome).toMatchObject({ refusal: { code: 'table-not-your-turn' } });
  });

  test('cannot choose the order of a shuffled deck', async () => {
    const { app, first } = await duel();
    await arrange(app, {
      hands: [[], []],
      pirates: [
        [0, 0, 0, 0, 5, 6],
        [0, 0, 0, 0, 0, 0],
      ],
    });
    const shuffle = (await app.table()).play.position.deck.toSorted();
    await app.arrange({ deck: [], discards: shuffle });
    const action = { do: 'back', from: 6, shuffle };
    // The engine itself takes the given order, as a replay needs it to.
    expect(cartagena.apply((await app.table()).play.position, action, null).value.action.shuffle).toEqual(
      shuffle,
    );
    const { table } = await app.tables.submit(await app.table(), actorOf(first), playing(action));
    const played = table.play.moves[0].action.shuffle;
    expect(played.toSorted()).toEqual(shuffle);
    expect(played).not.toEqual(shuffle);
  });

  test('cannot choose the die or the wind', async () => {
    const app = openTestApp();
    await app.begin('voyage', { variant: 'wind' }, [app.person('Ann'), app.person('Bob')]);
    const rolls = [];
    for (let turn = 0; turn < 12; turn++) {
      const intent = playing({ do: 'roll', die: 6, wind: 'N' });
      rolls.push((await app.tables.submit(await app.table(), actorOf(await app.mover()), intent)).played[0]);
    }
    expect(new Set(rolls.map(({ die }) => die)).size).toBeGreaterThan(2);
    expect(new Set(rolls.map(({ wind }) => wind)).size).toBeGreaterThan(2);
  });
});

describe('a table’s expiry', () => {
  test('is untouched by a stranger who opens a thread beside it, once for a press that arrives twice', async () => {
    const app = openTestApp();
    await app.person('Host').run('cartagena new');
    const lobby = await app.table();
    await app.wait(6 * DAY);
    const stranger = app.person('Stranger');
    const offer = await stranger.run('cartagena new');
    for (const _ of [1, 2]) await stranger.press(offer, 'Open a thread', 'the same press');
    expect(await app.table()).toEqual(lobby);
    expect(app.sent.filter(({ text }) => text.includes('Stranger'))).toHaveLength(1);
    await app.wait(DAY);
    expect((await app.table()).status).toBe('cancelled');
  });

  test('is not put off by a player who erases their data', async () => {
    const { app, second } = await duel();
    await winNow(app);
    await app.wait(89 * DAY);
    await second.press(await second.run('game forget'), 'Erase my data');
    await app.wait(DAY);
    expect(await app.table()).toBeNull();
  });
});
