import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DirectLimits } from '../../../commands/any-game/direct/limits.js';
import { range } from '../../../src/lists.js';
import { admissionOf } from '../../../src/servers/admission.js';
import { DIRECT_LIMITS } from '../../../src/tables/limits.js';
import { HOUR, MINUTE } from '../../../src/time-units.js';
import { arrange, duel, playFirstRound, playTurn, winNow } from '../../support/app/cartagena-play.js';
import { closedGate } from '../../support/app/gate.js';
import { everythingIn } from '../../support/app/stored.js';
import { labelsOf, openTestApp } from '../../support/app/test-app.js';
import { until } from '../../support/until.js';

const DM = 'dm-1';

/** Makes one move and ends the turn, and gives the reply. */
async function pressThroughTurn(player, panel) {
  return player.press(await player.press(await player.press(panel, /→/), 'End turn'), 'Confirm');
}

describe('a game against the computer', () => {
  async function inChannel() {
    const app = openTestApp();
    const player = app.person('Player');
    await player.run('game settings', { notify: 'both' });
    await player.run('cartagena new');
    await player.run('game add-bot', { level: 'easy' });
    await player.run('game start');
    return { app, player, panel: await player.press(app.last(), 'Take your turn') };
  }
  const sounds = (app) =>
    app.sent.slice(1).filter(({ silent, asPosted }) => !silent || asPosted.pings.length > 0);

  test('goes on in its panel, while the channel’s one board is kept up to date without a sound', async () => {
    const { app, player, ...start } = await inChannel();
    let { panel } = start;
    const posted = app.sent.length;
    for (const _ of range(3)) {
      panel = await pressThroughTurn(player, panel);
      expect(panel.text).toMatch(/Computer \(easy\)[\s\S]*Action 1 of 3/);
    }
    expect([app.sent.length, sounds(app)]).toEqual([posted, []]);
    expect((await player.press(app.last(), 'Take your turn')).text).not.toContain('out of date');
  });

  test('gets a new board only once its player has gone, if the last one is too old to edit', async () => {
    const { app, player } = await inChannel();
    await app.wait(2 * HOUR);
    const posted = app.messages().length;
    await pressThroughTurn(player, await pressThroughTurn(player, await player.run('game turn')));
    expect(app.messages()).toHaveLength(posted);
    const deadline = (app.now + 48 * HOUR) / 1000;
    await app.restart();
    await app.wait(5 * MINUTE);
    expect(app.messages().slice(posted)).toMatchObject([
      { silent: true, text: expect.stringContaining(`<t:${deadline}:`) },
    ]);
    await app.wait(5 * MINUTE);
    expect(app.messages()).toHaveLength(posted + 1);
  });

  test('goes on by DM, without a sound, once its channel is deleted', async () => {
    const { app, player, panel } = await inChannel();
    app.obstacles.set('100', { kind: 'channel-gone' });
    await pressThroughTurn(player, panel);
    expect(player.dms().at(-1).text).toContain('channel has been deleted');
    expect([(await app.table()).channelDeleted, sounds(app)]).toEqual([true, []]);
  });

  test('has its board posted again after a typed turn, without a ping', async () => {
    const { app } = await inChannel();
    const posted = app.messages().length;
    expect((await playTurn(app)).text).toContain('Action 1 of 3');
    expect([app.messages().length, sounds(app)]).toEqual([posted + 1, []]);
  });

  test('does not begin when a rival moves and then leaves: whoever remains is pinged', async () => {
    const { app, first, second } = await duel();
    await playFirstRound(app);
    await playTurn(app);
    await first.press(await first.run('game leave'), 'Resign');
    expect(app.sent.findLast(({ pings }) => pings.length > 0)).toMatchObject({
      pings: [second.id],
      text: expect.stringContaining('wins!'),
    });
  });

  test('tells why standing orders stopped, on the panel that follows', async () => {
    const app = openTestApp();
    const player = app.person('Player', { channelId: null });
    await player.run('voyage new', { variant: 'expedition' });
    const { name, value } = (await player.suggest('voyage course', 'to', { to: '' }))[0];
    const [port] = /\p{L}[\p{L} ]*\p{L}/u.exec(name);
    const reply = await player.run('voyage course', { to: value });
    const { shownRemarks } = (await app.table(DM)).play;
    expect(shownRemarks).toHaveLength(1);
    expect(reply.text).toMatch(new RegExp(`orders.*${port}|${port}.*orders`, 'i'));
  });

  test('ends on the panel, with a rematch that starts at once if the result is posted elsewhere', async () => {
    const app = openTestApp();
    const player = app.person('Player');
    await player.press(await player.run('play'), 'Play the computer');
    const { turn } = (await app.mover(DM)).view;
    const pirates = [0, 1].map((seat) => (seat === turn ? [0, 0, 0, 0, 0, 0] : [36, 37, 37, 37, 37, 37]));
    await arrange(
      app,
      {
        pirates,
        hands: [
          ['key', 'key'],
          ['key', 'key'],
        ],
      },
      DM,
    );
    const end = await pressThroughTurn(player, await player.press(await player.run('play'), /^▶️/));
    expect(end.text).toContain('**Computer (easy)** wins!');
    expect(player.dms()[0].text).toContain('wins!');
    expect(app.sent.filter(({ to, silent }) => to !== DM || !silent)).toEqual([]);
    expect((await player.press(end, 'Rematch')).text).toContain('Action 1 of 3');
    expect((await app.mover(DM)).view.turn).toBe(1 - turn);
  });
});

describe('a game in the DM', () => {
  const start = (player) => player.run('cartagena new');

  test('is unrated, has no clock, stores nothing about a server, and leaves a way back to it', async () => {
    const app = openTestApp();
    const player = app.person('Player', { channelId: null });
    await pressThroughTurn(player, await start(player));
    expect(await app.table(DM)).toMatchObject({ turnTime: null, play: { rated: false } });
    expect(app.sent).toEqual([]);
    await app.wait(5 * MINUTE);
    expect(app.sent).toMatchObject([{ to: DM, silent: true }]);
    expect((await player.press(player.dms()[0], 'Take your turn')).text).toContain('Action 1 of 3');
    expect((await everythingIn(app.store)).filter(([name]) => name.startsWith('server:'))).toEqual([]);
    expect(app.logs).toEqual([]);
  });

  test('is one at a time, and nobody else can end it or sit in it', async () => {
    const app = openTestApp();
    const player = app.person('Player', { channelId: null });
    await start(player);
    const busy = await player.run('voyage new', { variant: 'race' });
    expect(labelsOf(busy)).toEqual(['Go on with it', 'End it']);
    const stranger = app.person('Stranger', { isModerator: true });
    await stranger.press(busy, 'End it');
    await player.run('game invite', { player: stranger.user });
    await stranger.send({ kind: 'control', id: `join:${(await app.table(DM)).id}::` });
    expect(await app.table(DM)).toMatchObject({
      status: 'playing',
      invited: [player.id],
      players: { length: 2 },
    });
    expect(labelsOf(await player.press(busy, 'End it'))).toContain('Play the computer');
    expect((await app.table(DM)).status).toBe('cancelled');
  });

  test('never lets a typed move land on a server’s table, even while the computer thinks', async () => {
    const app = openTestApp();
    const player = app.person('Player');
    const [first] = await app.begin('cartagena', {}, [player, app.person('Friend')]);
    if (first !== player) await playTurn(app);
    const onServer = await app.table();
    const inDm = player.in({ channelId: null });
    const panel = await start(inDm);
    expect((await inDm.run('cartagena end')).text).toContain('several tables');
    expect((await inDm.run('game undo')).text).toContain('Which one');

    const gate = closedGate();
    app.beforeTask = ({ name }) => name === 'plan' && gate.wait();
    app.waitsForWork = false;
    const next = pressThroughTurn(inDm, panel);
    await until('the computer to think', () => gate.reached);
    expect((await inDm.run('cartagena play', { moves: 'end' })).text).toContain('several tables');
    gate.open();
    expect((await next).text).toContain('Action 1 of 3');
    expect(await app.table()).toEqual(onServer);
  });

  test('is only for members of a server that is served, unless the bot is open to all', async () => {
    const members = { served: ['1'], refused: ['2'] };
    let isAnswering = true;
    const directory = {
      joinedServers: async () => Object.keys(members),
      hasHost: async () => false,
      isMember: async (serverId, userId) => (isAnswering ? members[serverId].includes(userId) : null),
    };
    const appFor = (allowedServers) =>
      openTestApp({ admission: admissionOf({ directory, allowedServers }, { ids: [], hadList: false }) });
    const app = appFor(['served']);
    const [member, outsider, unknown] = range(3).map(() => app.person('Player', { channelId: null }));
    const panel = await start(member);
    expect((await start(outsider)).text).toContain('only with members');
    expect((await start(appFor('all').person('Player', { id: '2', channelId: null }))).text).toContain(
      'Action 1',
    );

    isAnswering = false;
    await app.wait(HOUR);
    expect((await start(unknown)).text).toContain('Try again in a minute');
    const moved = await member.press(panel, /→/);
    expect(moved.text).toContain('Action 2');
    [isAnswering, members.served] = [true, []];
    await app.wait(HOUR);
    expect((await member.press(moved, /→/)).text).toContain('only with members');
  });

  test('has limits of games, moves and reviews for each person, which passes with time', async () => {
    const app = openTestApp();
    const player = app.person('Player', { channelId: null });
    for (const _ of range(DIRECT_LIMITS.games)) {
      await start(player);
      await player.press(await player.run('game cancel'), 'Cancel the game');
    }
    expect((await start(player)).text).toContain('12 games an hour');
    await app.wait(5 * MINUTE);
    const panel = await start(player);

    const take = vi.spyOn(DirectLimits.prototype, 'take');
    onTestFinished(() => take.mockRestore());
    const moved = await player.press(panel, /→/);
    // The other moves are only counted, because playing them all would take seconds.
    const [limits, call] = [take.mock.contexts[0], take.mock.calls[0]];
    for (const _ of range(DIRECT_LIMITS.moves - 1)) expect((await limits.take(...call)).ok).toBe(true);
    for (const reply of [await player.press(moved, /→/), await player.run('game hint')])
      expect(reply.text).toContain('1,200 moves and hints an hour');
    await app.wait(MINUTE);
    expect((await player.run('game hint')).text).toContain('💡');

    await winNow(app, DM);
    for (const _ of range(DIRECT_LIMITS.reviews)) await limits.take('reviews', ...call.slice(1));
    const { id } = await app.table(DM);
    for (const verb of ['review', 'replay'])
      expect((await player.send({ kind: 'control', id: `${verb}:${id}::` })).text).toContain(
        '30 reviews and replays',
      );
  });
});
