import { describe, expect, test } from 'vitest';
import { GAME_MODULES } from '../../commands/catalog.js';
import { newOptions } from '../../commands/tournament/new/rules.js';
import { fitsPhone } from '../../src/chat/phone.js';
import { DAY, HOUR } from '../../src/time-units.js';
import { CHANNEL, controlsOf, labelsOf, openTestApp, SERVER } from '../support/app/test-app.js';
import { signUp, started } from './test-tournament.js';

const NEW = { kind: 'control', id: 'tournament::0:draft' };
const OPEN = 'Open the sign-up';
const optionsOf = (reply) => controlsOf(reply)[0].options.map(({ label }) => label);

async function drafted(basics = {}, who = {}) {
  const app = openTestApp();
  const ann = app.person('Ann', who);
  const panel = await ann.fill(await ann.send(NEW), { name: 'Winter Cup', ...basics });
  const edit = async (label, answers) => ann.fill(await ann.press(panel, label), answers);
  return {
    app,
    ann,
    panel,
    edit,
    stored: () => app.tournaments.at({ serverId: SERVER, channelId: CHANNEL }),
  };
}

describe('a new tournament’s panel', () => {
  test('opens with one form and one tap what the command would, and starts the next one from it', async () => {
    const { app, ann, panel, stored } = await drafted({ game: 'tortuga' });
    expect(await stored()).toBeNull();
    expect((await ann.press(panel, OPEN)).text).toContain('The sign-up is open');
    const there = ann.in({ channelId: '200' });
    await there.run('tournament new', { name: 'Winter Cup', game: 'tortuga', format: 'round-robin' });
    expect((await stored()).rules).toEqual(
      (await app.tournaments.at({ serverId: SERVER, channelId: '200' })).rules,
    );
    const next = await ann.in({ channelId: '300' }).send(NEW);
    expect(next.fields.slice(0, 2).map(({ values }) => values)).toEqual([[], ['tortuga']]);
  });

  test.each(['en-US', 'uk', 'ru'])(
    'asks for every option of the command, and fits a phone in %s',
    async (locale) => {
      const { ann } = await drafted({}, { locale });
      const asked = new Set();
      for (const basics of [{ game: 'jamaica' }, { game: 'cargo', format: 'swiss' }]) {
        const panel = await ann.fill(await ann.send(NEW), basics);
        expect(fitsPhone(panel)).toBe(true);
        for (const label of labelsOf(panel).slice(0, -1))
          for (const { name } of (await ann.press(panel, label)).fields) asked.add(name);
      }
      expect(asked).toEqual(new Set(newOptions(GAME_MODULES).map(({ name }) => name)));
    },
  );

  test('is offered on `/play` only where one could be opened', async () => {
    const { app, ann, panel } = await drafted();
    const offered = async (person) =>
      labelsOf(await person.run('play')).filter((label) => /tournament/i.test(label));
    expect((await ann.press(await ann.run('play'), 'New tournament')).title).toBe('New tournament');
    for (const where of [{ channelId: null }, { channelKind: 'voice' }, { lacking: ['create-threads'] }])
      expect(await offered(ann.in(where))).toEqual([]);
    await ann.press(panel, OPEN);
    expect(await offered(ann)).toEqual(['Tournament']);
    await app
      .person('Manager', { managesServer: true })
      .run('server settings', { 'allow-channel': { channelId: CHANNEL } });
    expect(await offered(ann.in({ channelId: '200' }))).toEqual([]);
  });

  test('carries a short game to its forecast, its card and its tables', async () => {
    const { app, ann, panel, edit } = await drafted({ game: 'tortuga' });
    const daysIn = ({ text }) => Number(/over about (\d+) days/.exec(text)[1]);
    const short = await edit('More', { pirates: '3' });
    expect(daysIn(short)).toBeLessThan(daysIn(panel));
    await ann.press(short, OPEN);
    expect(app.last().text).toContain('3 pirates');
    expect(daysIn(app.last())).toBe(daysIn(short));
    for (const name of ['Bob', 'Cat', 'Dan']) await app.person(name).run('tournament join');
    await ann.run('tournament start');
    expect((await app.table(app.chat.threads[0].id)).options).toEqual({ mode: 'tortuga', pirates: 3 });
  });

  test('shows each value, and opens with them', async () => {
    const { app, ann, edit, stored } = await drafted({
      game: 'cargo',
      format: 'swiss',
      'turn-time': '12h',
      starts: '3d',
    });
    await edit('Rounds', {
      players: '20',
      'table-size': '4',
      rounds: '5',
      'round-days': '9',
      'away-days': '0',
    });
    const panel = await edit('More', { goal: '6', wind: 'Yes', league: 'Yes', language: 'uk' });
    for (const line of [
      'turn**: 12 hours',
      '**Players**: 20',
      'win**: 6',
      '**League**: Yes',
      'With 20 players, each has 5 games',
    ])
      expect(panel.text).toContain(line);
    await ann.press(panel, OPEN);
    expect(await stored()).toMatchObject({
      startsAt: app.now + 3 * DAY,
      rules: {
        ...{ size: 20, tableSize: 4, rounds: 5, roundTime: 9 * DAY, maxAway: 0, turnTime: 12 * HOUR },
        ...{ options: { variant: 'cargo', goal: 6, wind: true }, isLeague: true, language: 'uk' },
      },
    });
  });

  test('leaves out the options of another game or format', async () => {
    const { ann, edit, stored } = await drafted({ game: 'cargo', format: 'swiss' });
    await edit('Rounds', { 'table-size': '4' });
    await edit('More', { goal: '6' });
    await ann.press(await edit('Basics', { game: 'race', format: 'round-robin' }), OPEN);
    const { rules } = await stored();
    expect([rules.tableSize, rules.options.variant, rules.options.goal]).toEqual([2, 'race', undefined]);
  });

  test('names each bad field with its cause, and keeps what was typed', async () => {
    const { ann, edit } = await drafted({ name: '*Cup*', 'turn-time': 'off', starts: '99d' });
    const panel = await edit('Rounds', { players: '17', 'round-days': '1e1' });
    expect(panel.text.match(/(?<=⚠️ \*\*)[^*]+/g)).toEqual([
      'Time for a turn',
      'Starts',
      'Players',
      'Days for a round',
    ]);
    expect(panel.text).toContain('**Players**: Write a whole number from 3 to 16.');
    expect(panel.text).toContain('**Name**: \\*Cup\\*');
    expect(controlsOf(panel).map(({ style }) => style)).toEqual(['primary', 'primary', undefined]);
    expect((await ann.press(panel, 'Basics')).fields.at(-1).values).toEqual(['99d']);
  });

  test('opens nothing that its panel did not show, and nothing twice', async () => {
    const { app, ann, panel, edit, stored } = await drafted();
    const form = await ann.press(panel, 'Basics');
    expect((await ann.fill(form, { game: 'chess' })).text).toContain('out of date');
    await edit('Basics', { name: 'Spring Cup' });
    const current = await ann.press(panel, OPEN);
    expect(current.text).toMatch(/nothing was opened[\s\S]*Spring Cup/);
    expect((await app.person('Bob').press(current, OPEN)).text).toContain('nothing was opened');
    expect(await stored()).toBeNull();

    await ann.press(current, OPEN);
    for (const again of [await ann.press(current, OPEN), await ann.fill(form)])
      expect(again.text).toContain('has a tournament already');
    await ann.press(await ann.run('tournament cancel'), 'Cancel the tournament');
    expect((await ann.press(current, OPEN)).text).toContain('nothing was opened');
    expect((await stored()).status).toBe('cancelled');
  });
});

describe('the buttons that manage a tournament', () => {
  test('are shown in a sign-up to those who may use them', async () => {
    const { app, organiser, moderator, players, stored } = await signUp(4);
    const card = app.messages()[0];
    const all = ['Start', 'Remove a player', 'Cancel the tournament'];
    expect(labelsOf(await moderator.press(card, 'Manage'))).toEqual(all);
    expect((await players[0].press(card, 'Manage')).text).toContain('Only the organiser');
    expect(labelsOf(await players[0].run('tournament standings'))).toEqual(['Leave']);
    const own = await organiser.run('tournament standings');
    expect(labelsOf(own)).toEqual(['Join', ...all]);

    const menu = await organiser.press(own, 'Remove a player');
    expect((await players[0].press(menu, 'Player 2')).text).toContain('Only the organiser');
    await organiser.press(await organiser.press(menu, 'Player 2'), 'Remove the player');
    expect(optionsOf(await organiser.press(own, 'Remove a player'))).toEqual([
      'Player 1',
      'Player 3',
      'Player 4',
    ]);
    await organiser.press(own, 'Start');
    expect((await stored()).status).toBe('running');
  });

  test('let a moderator set the places of a game, one by one', async () => {
    const { organiser, moderator, players, standings, stored } = await started(4, {
      format: 'swiss',
      'table-size': 4,
    });
    expect(labelsOf(await organiser.press(standings(), 'Manage'))).not.toContain('Set a result');
    const games = await moderator.press(await moderator.press(standings(), 'Manage'), 'Set a result');
    expect((await players[0].press(games, /^Table 1/)).text).toContain('Only a moderator');
    const first = await moderator.press(games, /^Table 1/);
    expect((await moderator.press(first, 'Everyone shares first place')).text).toContain(
      'its players are level?',
    );
    const second = await moderator.press(first, 'Player 3');
    expect(optionsOf(second)).not.toContain('Player 3');
    const question = await moderator.press(
      await moderator.press(second, 'Player 1'),
      'The rest share this place',
    );
    await moderator.press(question, 'Set the result');

    const { entrants, pairings } = await stored();
    const places = pairings[0].players.map((entrant, seat) => [
      entrants[entrant].person.name,
      pairings[0].result.places[seat],
    ]);
    expect(Object.fromEntries(places)).toEqual({
      'Player 3': 1,
      'Player 1': 2,
      'Player 2': 3,
      'Player 4': 3,
    });
    expect(labelsOf(await moderator.press(standings(), 'Manage'))).toContain('Export');
  });
});
