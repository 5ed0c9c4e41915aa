import { describe, expect, test } from 'vitest';
import { componentsIn, LIMITS } from '../../../src/chat/limits.js';
import { fitsPhone } from '../../../src/chat/phone.js';
import { range } from '../../../src/lists.js';
import { LANGUAGES } from '../../../src/text/translate.js';
import { HOUR } from '../../../src/time-units.js';
import { arrange, duel, playTurn } from '../../support/app/cartagena-play.js';
import { controlsOf, labelsOf, openTestApp, SERVER } from '../../support/app/test-app.js';

const LEARN = '🎓 Learn to play';

describe('/play', () => {
  test.each([{}, { channelId: null }])(
    'leads a newcomer in %j to a first move in two taps',
    async (where) => {
      const app = openTestApp();
      const player = app.person('Player', where);
      const home = await player.run('play');
      expect(labelsOf(home).slice(0, 3)).toEqual([LEARN, 'Play the computer', 'New game']);
      expect(home.text).not.toMatch(/Waiting|Open to join|Being played/);
      await player.press(await player.press(home, 'Play the computer'), /→/);
      const { play, players, options } = await app.table('dm-1');
      expect([play.moves.length, options]).toEqual([1, { mode: 'jamaica' }]);
      expect(players.map(({ level }) => level).sort()).toEqual(['easy', null]);
      expect(app.sent).toEqual([]);
    },
  );

  test('offers the guided game late to someone who has played, and never once they have finished it', async () => {
    const { first } = await duel();
    expect(labelsOf(await first.run('play')).indexOf(LEARN)).toBeGreaterThan(2);
    await first.press(
      await first.press(await first.send({ kind: 'control', id: 'learn::5:cartagena' }), /27 ?→ ?(37|boat)/),
      /33 ?→ ?(37|boat)/,
    );
    expect(labelsOf(await first.run('play'))).not.toContain(LEARN);
  });

  test('seats only a level that the game has', async () => {
    const app = openTestApp();
    const player = app.person('Player', { channelId: null });
    const form = await player.press(await player.run('play'), /New game/);
    await player.fill(form, { game: 'voyage,cargo', level: 'expert' });
    expect((await app.table('dm-1')).players.flatMap(({ level }) => level ?? [])).toEqual(['normal']);
  });

  test('plays the computer at the last game, and at the level last met', async () => {
    const app = openTestApp();
    const player = app.person('Player');
    await app.begin('cartagena', {}, [player.in({ channelId: '200' }), 'keen']);
    await app.wait(HOUR);
    await app.begin('cartagena', { mode: 'tortuga' }, [player, app.person('Friend')]);
    const home = await player.run('play');
    expect(home.text).toContain('Cartagena · Tortuga · Computer (keen)');
    await player.press(home, 'Play the computer');
    const { options, players } = await app.table('dm-1');
    expect([options.mode, ...players.flatMap(({ level }) => level ?? [])]).toEqual(['tortuga', 'keen']);
  });

  test('lists the games that wait, the one due first at the top, each by rival and score and one tap from its turn', async () => {
    const app = openTestApp();
    const player = app.person('Player');
    for (const [channelId, rival, clock] of [
      ['201', 'Slow', '3d'],
      ['202', '**Quick**', '1h'],
    ]) {
      const people = [player.in({ channelId }), app.person(rival, { channelId })];
      const [first] = await app.begin('cartagena', { 'turn-time': clock }, people);
      if (first.id !== player.id) await playTurn(app, channelId);
    }
    const { turn } = (await app.mover('202')).view;
    const crew = (aboard) => range(6).map((index) => (index < aboard ? 37 : 0));
    await arrange(
      app,
      { pirates: [0, 1].map((seat) => crew(seat === turn ? 3 : 2)), hands: [['key'], ['hat']] },
      '202',
    );

    const home = await player.run('play');
    expect(labelsOf(home).slice(0, 2)).toEqual(['▶️ **Quick** · 3–2 aboard', '▶️ Slow · 0–0 aboard']);
    expect((await player.press(home, /Quick/)).text).toMatch(/deck-202[\s\S]*Action 1 of 3/);
    expect((await player.run('game list')).text).toContain('vs \\*\\*Quick\\*\\* · 3–2 aboard');
    expect((await app.person('Watcher').run('game tables')).text).toMatch(/Slow.* · 0–0 aboard/);
  });

  test('has Join for an open table and Watch for a running one, but nothing from a channel that the reader cannot see', async () => {
    const { app, maker } = await duel();
    await maker.in({ channelId: '200' }).run('voyage new', { variant: 'race' });
    const reader = app.person('Reader', { channelId: '300' });
    const home = await reader.run('play');
    const board = await reader.press(home, 'Watch');
    expect(board.text).toContain('is to play');
    for (const hidden of ['100', '200']) app.chat.privateChannels.set(hidden, [maker.id]);
    expect((await reader.run('play')).text).not.toMatch(/Host|Voyage/);
    expect((await reader.press(home, 'Watch')).text).toContain('cannot see');
    expect((await reader.press(board, 'History')).text).toContain('cannot see');
    app.chat.privateChannels.clear();
    expect((await reader.press(home, 'Join')).text).toContain('You have a seat');
  });

  test('and /help fit a phone in every language, however much is going on', async () => {
    const app = openTestApp();
    const player = app.person('Player', { managesServer: true });
    const rivalsIn = (channelId) =>
      range(3).map((index) => app.person(`${index}`.repeat(32), { id: `9${index}`, channelId }));
    for (const index of range(4)) {
      const [own, running, open] = ['2', '3', '4'].map((digit) => `${digit}0${index}`);
      await app.begin('cartagena', {}, [player.in({ channelId: own }), 'easy', 'easy']);
      await app.begin('voyage', { variant: 'race' }, rivalsIn(running));
      await rivalsIn(open)[0].run('voyage new', { variant: 'cargo' });
    }
    for (const locale of LANGUAGES) {
      const home = await player.in({ locale }).run('play');
      expect(fitsPhone(home), home.text).toBe(true);
      expect(componentsIn(home)).toBeLessThanOrEqual(LIMITS.components);
      expect(controlsOf(home).map(({ id }) => id.split(':')[0])).toEqual(
        expect.arrayContaining(['turn', 'list', 'tables']),
      );
      expect(fitsPhone(await player.in({ locale }).run('help'))).toBe(true);
    }
  });
});

describe('the form for a new game', () => {
  const formOf = async (person) => person.press(await person.run('play'), 'New game');
  const valuesOf = (form) => Object.fromEntries(form.fields.map(({ name, values }) => [name, values.join()]));

  test('opens a lobby for anyone as it stands, and says how long each length takes', async () => {
    const app = openTestApp();
    const maker = app.person('Host');
    const form = await formOf(maker);
    for (const { description } of form.fields[0].options) expect(description).toMatch(/^About \d+ turns/);
    await maker.fill(form);
    expect(await app.table()).toMatchObject({ status: 'lobby', inviteOnly: false, turnTime: 48 * HOUR });
  });

  test('invites people beside computers, and is filled in as it was left, less anyone erased since', async () => {
    const app = openTestApp();
    const [maker, ...guests] = ['Host', 'Guest', 'Other'].map((name) => app.person(name));
    const answers = {
      game: 'cartagena,tortuga,4',
      people: ['2', '3'],
      computers: '1',
      level: 'keen',
      'turn-time': '1 hour',
    };
    await maker.fill(await formOf(maker), answers);
    const invitation = app.last();
    expect(invitation.asPosted.pings).toEqual(['2', '3']);
    for (const guest of guests) await guest.press(invitation, 'Accept');
    const { status, players, options, turnTime } = await app.table();
    expect([status, players.length, options, turnTime]).toEqual([
      'playing',
      4,
      { mode: 'tortuga', pirates: 4 },
      HOUR,
    ]);

    await guests[1].press(await guests[1].run('game forget'), 'Erase my data');
    expect(valuesOf(await formOf(maker))).toEqual({ ...answers, people: '2', 'turn-time': '1h' });
  });

  test('names what is wrong with its answers, and keeps them', async () => {
    const app = openTestApp();
    const maker = app.person('Host');
    const refused = await maker.fill(await formOf(maker), { computers: '5', level: 'sharp' });
    expect(refused.text).toBe('With you, that makes 6 players, and this game takes 2 to 5.');
    expect(valuesOf(await maker.press(refused, 'Back to the form'))).toMatchObject({
      computers: '5',
      level: 'sharp',
    });
    expect(await app.table()).toBeNull();
  });

  test.each([false, true])(
    'opens one table if it is sent twice (the channel is busy: %s)',
    async (isBusy) => {
      const app = openTestApp();
      const maker = app.person('Host');
      if (isBusy) await app.person('Earlier').run('cartagena new');
      const form = await formOf(maker);
      await Promise.all([maker.fill(form), maker.fill(form)]);
      await maker.fill(form);
      expect((await maker.run('game list')).text).toContain('**1 table**');
      expect(app.chat.threads).toHaveLength(Number(isBusy));
    },
  );

  test('asks in a DM for neither people nor a clock, and starts at once', async () => {
    const app = openTestApp();
    const player = app.person('Player', { channelId: null });
    const form = await formOf(player);
    expect(valuesOf(form)).toEqual({ game: 'cartagena,jamaica', computers: '1', level: 'easy' });
    await player.fill(form, { game: 'voyage,race', computers: '3' });
    expect(await app.table('dm-1')).toMatchObject({
      status: 'playing',
      turnTime: null,
      players: { length: 4 },
    });
  });
});

test('the welcome is posted once, without a sound, and each of its buttons leads on', async () => {
  const app = openTestApp();
  const place = { serverId: SERVER, serverName: 'Harbour', channelId: '100', channelName: 'deck' };
  for (const _ of range(2)) await app.welcome({ place, locale: 'en-GB', id: 'joining' });
  expect(app.sent).toMatchObject([
    { silent: true, text: expect.stringContaining('**Cartagena** and **Voyage**') },
  ]);
  const owner = app.person('Owner', { managesServer: true });
  expect(labelsOf(await owner.press(app.last(), /Play$/))).toContain('New game');
  expect((await owner.press(app.last(), LEARN)).text).toContain('1/6');
  expect((await owner.press(app.last(), /Set up/)).text).toContain('notice board');
});
