import { describe, expect, it } from 'vitest';
import { gameModule } from '../../../commands/voyage/index.js';
import { fitsPhone } from '../../../src/chat/phone.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { translator } from '../../../src/text/translate.js';
import { cargoGame, dotOf, map, OPEN_SEA, offPort } from '../../games/voyage/sea.js';
import { controlsOf, labelsOf, openTestApp } from '../../support/app/test-app.js';
import { sized } from '../../support/soak.js';

/** Captain Cook's card, in the order of its shortest tour. */
const CARD = 3;
const TOUR = map.expeditions[CARD].ports;
const [START] = TOUR;
const nameOf = (port) => map.port(port).name;
const length = (ports) =>
  ports.slice(1).reduce((sum, port, index) => sum + map.distance(dotOf(ports[index]), dotOf(port)), 0);
const everyLabel = (reply) =>
  controlsOf(reply)
    .flatMap((control) => control.options ?? control)
    .map(({ label }) => label);
const EXPLORER = { card: CARD, at: dotOf(START), visited: [START], tokens: 1 };

async function atSea(options, ship, { locale = 'en-US', ...appOptions } = {}) {
  const app = openTestApp(appOptions);
  const [first, second] = await app.begin(
    'voyage',
    options,
    ['Blue', 'Red'].map((name) => app.person(name, { locale })),
  );
  const { ships } = (await app.table()).play.position;
  const rival =
    ship.card === undefined ? ships[1] : { ...ships[1], card: 0, visited: [map.expeditions[0].ports[0]] };
  const cards = options.variant === 'cargo' ? { deck: [11, 1, 2], discards: [], drew: false } : {};
  await app.arrange({ ships: [{ ...ships[0], ...ship }, rival], ...cards });
  const planOf = async (seat = 0) => (await app.table()).players[seat].plan;
  return { app, first, second, planOf };
}

const exploring = (options = {}, appOptions = {}) =>
  atSea({ variant: 'expedition', ...options }, EXPLORER, appOptions);
const openRoute = async (person) => person.press(await person.run('game turn'), '📍 Route');

/** Taps the ports, each on its button or in the menu of farther ones. */
async function tapPorts(person, ports) {
  let screen = await openRoute(person);
  for (const port of ports) screen = await person.press(screen, new RegExp(`${nameOf(port)} · \\d+$`));
  return screen;
}
const keepRoute = async (person, ports) => person.press(await tapPorts(person, ports), 'Keep');

describe('an expedition’s route', () => {
  it('is put in order with a tap for each port, shows its length, and is kept only by Keep', async () => {
    const { first, planOf } = await exploring();
    const screen = await tapPorts(first, TOUR.slice(1));
    expect(screen.text).toContain('Your route: 71 dots');
    expect(await planOf()).toEqual([]);
    const panel = await first.press(screen, 'Keep');
    expect(await planOf()).toEqual(TOUR.slice(1));
    expect(panel.text).toContain('Your route is kept: 71 dots');
    expect(labelsOf(panel)[0]).toBe(`🎲 Roll and sail for ${nameOf(TOUR[1])}`);
  });

  it('can be changed from any stop, taken back by a tap, and dropped', async () => {
    const { first, planOf } = await exploring();
    await keepRoute(first, TOUR.slice(5, 9));
    const cut = await first.press(await openRoute(first), /^④.* dots?$/);
    await first.press(await first.press(cut, '↩️'), 'Keep');
    expect(await planOf()).toEqual(TOUR.slice(5, 7));
    const emptied = await first.press(await openRoute(first), /^①.* dots?$/);
    expect((await first.press(emptied, 'Keep')).text).toContain('take the nearest port next');
    expect(await planOf()).toEqual([]);
  });

  it('numbers the port buttons, the menu and the suggestions', async () => {
    const { first } = await exploring();
    await keepRoute(first, [TOUR[13], TOUR[12]]);
    const [[button], menu] = (await first.run('voyage roll')).rows;
    const stops = [`①\u00a0${nameOf(TOUR[13])}`, `②\u00a0${nameOf(TOUR[12])}`].map((stop) =>
      expect.stringContaining(stop),
    );
    expect(button.label).toEqual(stops[0]);
    expect(menu.options.slice(0, 2).map(({ label }) => label)).toEqual(stops);
    expect(
      (await first.suggest('voyage sail', 'to', { to: '' })).slice(0, 2).map(({ name }) => name),
    ).toEqual(stops);
  });

  it('is sailed by standing orders', async () => {
    const { app, first, second } = await exploring({ goal: 3 });
    // The nearest port is planned last.
    const route = [TOUR[2], TOUR[1]];
    await keepRoute(first, route);
    await first.run('voyage course');
    // The rival is kept in the open sea, so that the first ship finishes.
    for (let table = await app.table(); table.status === 'playing'; table = await app.table()) {
      await app.arrange({
        ships: table.play.position.ships.with(1, { ...table.play.position.ships[1], at: OPEN_SEA }),
        roll: { die: 1 },
      });
      await second.run('voyage sail', { path: 'N' });
    }
    const { visited } = (await app.table()).play.position.ships[0];
    expect(visited).toEqual([START, ...route]);
  });

  it('is shown to nobody else, and keeping it wakes nobody and outdates no control', async () => {
    const { app, first, second } = await exploring();
    const panel = await first.run('game turn');
    const seenByRival = async () => {
      const board = await second.run('game board');
      const replies = [
        board,
        await second.run('game board', { text: true }),
        await second.press(board, /World/),
      ];
      return replies.map(({ text, files }) => [text, files.map(({ data }) => String(data))]);
    };
    const [seen, before, sent] = [await seenByRival(), await app.table(), app.sent.length];
    await app.wait(60_000);
    await keepRoute(first, TOUR.slice(9));
    await first.press(await first.press(await first.run('game hand'), '📍 Route'), 'Close');
    expect(await seenByRival()).toEqual(seen);
    expect(JSON.stringify(seen)).not.toMatch(/Stops|①/);
    const after = await app.table();
    expect([after.changedAt, after.play, app.sent.length]).toEqual([before.changedAt, before.play, sent]);
    expect((await first.press(panel, '🎲 Roll')).text).toContain('Where to?');
  });

  it('is no sign that a player who missed a turn is back', async () => {
    const { app, first } = await exploring({ 'turn-time': '1h' });
    await app.wait(61 * 60_000);
    await first.press(await first.press(await openRoute(first), /^①.* · \d+$/), 'Keep');
    expect((await app.table()).players[0]).toMatchObject({ missed: 1, plan: [expect.any(String)] });
  });

  it('is planned off turn, by no stranger, and goes with the seat', async () => {
    const { app, second, planOf } = await exploring();
    const screen = await second.press(await openRoute(second), /^①.* · \d+$/);
    expect((await app.person('Green').press(screen, 'Keep')).text).toBe(
      translator('en')('table-not-playing'),
    );
    await second.press(screen, 'Keep');
    expect([await planOf(0), await planOf(1)]).toEqual([[], [expect.any(String)]]);
    await second.press(await second.run('game leave'), /Leave the game|Resign/);
    expect(await planOf(1)).toEqual([]);
    expect((await second.press(screen, 'Keep')).text).toBe(translator('en')('table-over'));
  });

  it('drops a port that was visited while the screen was open, and survives any code', async () => {
    const { app, first, planOf } = await exploring();
    const screen = await tapPorts(first, TOUR.slice(1, 3));
    const { ships } = (await app.table()).play.position;
    await app.arrange({ ships: ships.with(0, { ...ships[0], visited: TOUR.slice(0, 2), tokens: 2 }) });
    await first.press(screen, 'Keep');
    expect(await planOf()).toEqual([TOUR[2]]);
    const send = async (code) =>
      first.send({ kind: 'control', id: `plan:${(await app.table()).id}::${code}` });
    expect((await send('first:7')).text).toContain('⚠️ That choice no longer fits');
    await send('keep:zz_00');
    expect(await planOf()).toEqual([TOUR.toSorted()[0]]);
  });

  it.each([true, false])('is solved by a tap only if hints are on: %s', async (hints) => {
    const { app, first } = await exploring({ hints });
    const screen = await openRoute(first);
    expect(labelsOf(screen).includes('💡')).toBe(hints);
    expect(screen.text).not.toContain('71 dots');
    const solved = await first.send({ kind: 'control', id: `plan:${(await app.table()).id}::best` });
    expect(solved.text).toContain(hints ? 'Your route: 71 dots' : 'plays without hints');
  });

  it.each(sized(['ru'], ['en-US', 'uk', 'ru']))(
    'is planned on a screen that fits a phone, in %s',
    async (locale) => {
      const { first } = await exploring({ hints: true }, { locale, pictures: true });
      const t = translator(locale.slice(0, 2));
      const screen = await first.press(await first.run('game turn'), t('voyage-button-route'));
      expect([screen, await first.press(screen, /^②.* · \d+$/)].map(fitsPhone)).toEqual([true, true]);
    },
  );
});

it('the lobby does not give away the order of a card’s tour', async () => {
  const blue = openTestApp().person('Blue');
  await blue.run('voyage new', { variant: 'expedition' });
  const reply = await blue.run('voyage choose', { option: map.expeditions[CARD].name });
  const byName = TOUR.toSorted().map(nameOf);
  expect(everyLabel(reply).filter((label) => byName.includes(label))).toEqual(byName);
  expect((await blue.suggest('voyage choose', 'option', { option: '' })).map(({ name }) => name)).toEqual(
    byName,
  );
  expect(byName.filter((name) => reply.text.includes(name))).toEqual([]);
});

describe('in cargo', () => {
  const TRADER = { at: dotOf('cape-town'), mandatory: { card: 7, loaded: false } };

  it('the player says which cargo goes first, even before accepting, and orders keep to that', async () => {
    const { app, first, planOf } = await atSea({ variant: 'cargo' }, TRADER);
    expect(labelsOf(await first.run('game turn'))).not.toContain('📍 Route');
    const screen = await first.press(await first.run('voyage cargo', { action: 'draw' }), '📍 Route');
    expect(labelsOf(screen)).toEqual([
      `📦 Tromsø first · ${length(['cape-town', 'tromso', 'maputo', 'singapore', 'hamburg'])} dots in all`,
      `🧺 Singapore first · ${length(['cape-town', 'singapore', 'hamburg', 'tromso', 'maputo'])} dots in all`,
      'Close',
    ]);
    await first.press(screen, /Tromsø/);
    const panel = await first.run('voyage course', { detour: 98 });
    expect([await planOf(), panel.text]).toEqual([['7'], expect.stringContaining('would carry it last')]);
    await first.press(panel, /^⏩ Accept/);
    const { at } = (await app.table()).play.position.ships[0];
    expect(map.distance(at, dotOf('tromso'))).toBeLessThan(length(['cape-town', 'tromso']));
  });

  it.each([
    ['ask:', { take: false }],
    ['take:20', { take: true, detour: 20 }],
    ['order-ask', { take: false, detour: 14 }],
    ['order-take', { take: true, detour: 14 }],
  ])('the code %s orders %j', (code, offers) => {
    expect(gameModule.press(code, voyage.view(cargoGame(TRADER), 0), null).value).toEqual({
      order: { offers },
    });
  });
});

describe('a move that the wind cuts', () => {
  // Odesa opens only to the south and the south-east.
  const panelAt = (at, roll) => {
    const view = voyage.view(cargoGame({ at, mandatory: { card: 7 } }, { roll }, { wind: true }), 0);
    const situation = { draft: null, order: null, plan: [], suggested: null };
    const { text, rows } = gameModule.panel(view, situation, { t: translator('en'), names: [] });
    return { text, label: rows[0][0].label };
  };

  it.each([
    [{ die: 5, wind: 'S' }, 'You have 3 dots (headwind −2).', /dots · wind cuts to 3$/],
    [{ die: 2, wind: 'S' }, 'You have 0 dots (headwind −2).', /dots · wind: no nearer$/],
    [{ die: 2, wind: 'N' }, 'You have 4 dots (tailwind +2).', /^⛵ ①\sTromsø · \d+ dots$/],
  ])('says so for %j', (roll, text, label) => {
    expect(panelAt(dotOf('odesa'), roll)).toEqual({
      text: expect.stringContaining(text),
      label: expect.stringMatching(label),
    });
  });

  it('says nothing of it if the ship still arrives', () => {
    for (const wind of ['N', 'E', 'S', 'W'])
      expect(panelAt(offPort('tromso', 1), { die: 4, wind }).label).toBe('⚓ ①\u00a0Tromsø · 1 dot');
  });
});
