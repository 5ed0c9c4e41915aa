import { describe, expect, it } from 'vitest';
import { simulate } from '../../../src/games/simulate.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { dotOf, map, OPEN_SEA, offPort } from '../../games/voyage/sea.js';
import { controlsOf, labelsOf, openTestApp } from '../../support/app/test-app.js';
import { sized } from '../../support/soak.js';

const MOST_STEPS = 600;
const GAMES = [
  { variant: 'race' },
  { variant: 'wind' },
  { variant: 'expedition', goal: 4, wind: true },
  { variant: 'cargo', goal: 3 },
];

async function atSea(options, locale = 'en-US') {
  const app = openTestApp();
  const people = ['Blue', 'Red'].map((name) => app.person(name, { locale }));
  const [first, second] = await app.begin('voyage', options, people);
  const position = async () => (await app.table()).play.position;
  /** Changes the first ship, whose turn it is, and the rest of the position. */
  async function arrange(ship, rest = {}) {
    const { ships } = await position();
    await app.arrange({ ships: ships.with(0, { ...ships[0], ...ship }), ...rest });
  }
  return { app, first, second, position, arrange };
}

/** The first ship is bound for Tromsø, and the next card is the worked example's offer. */
async function trading(options = {}) {
  const table = await atSea({ variant: 'cargo', ...options });
  const rest = { deck: [11, 1, 2, 3, 4, 5], discards: [], drew: false };
  await table.arrange({ at: dotOf('cape-town'), mandatory: { card: 7, loaded: false } }, rest);
  return table;
}

async function playOut(app, step) {
  for (let steps = 0; (await app.table()).status === 'playing'; steps++) {
    expect(steps).toBeLessThan(MOST_STEPS);
    await step(await app.mover());
  }
  expect(app.logs).toEqual([]);
  expect(
    app
      .messages()
      .map(({ text }) => text)
      .join(),
  ).toContain('🏆');
}

const pickFirst = (person, menu) =>
  person.send({ kind: 'control', id: menu.id, value: menu.options[0].value });

const WHOLE_GAMES = GAMES.map((options, index) => [
  options,
  LANGUAGES[index % 3],
  LANGUAGES[(index + 1) % 3],
]);

describe.each(sized(WHOLE_GAMES.slice(-1), WHOLE_GAMES))('a game of %j', (options, typing, pressing) => {
  it(`is played to the win by slash commands alone, in ${typing}`, async () => {
    const app = openTestApp();
    const people = ['Blue', 'Red'].map((name) => app.person(name, { locale: typing }));
    await people[0].run('voyage new', options);
    await people[1].run('game join');
    for (const person of people) {
      for (let due = options.variant === 'expedition' ? 2 : 1; due > 0; due--) {
        const [{ name }] = await person.suggest('voyage choose', 'option', { option: '' });
        await person.run('voyage choose', { option: name });
      }
    }
    expect((await app.table()).players.every(({ picks }) => picks.length > 0)).toBe(true);
    await people[0].run('game start');
    await playOut(app, async ({ run, suggest, view }) => {
      if (view.roll)
        return run('voyage sail', { to: (await suggest('voyage sail', 'to', { to: '' }))[0].value });
      if (view.offer !== null) return run('voyage cargo', { action: view.offer % 4 ? 'refuse' : 'accept' });
      const { mandatory, optional } = view.ships[view.turn];
      const draws = mandatory && !mandatory.loaded && !optional && !view.drew;
      return draws ? run('voyage cargo', { action: 'draw' }) : run('voyage roll');
    });
  });

  it(`is played to the win by buttons and menus alone, in ${pressing}`, async () => {
    const t = translator(pressing);
    const app = openTestApp();
    const [host, guest] = ['Host', 'Guest'].map((name) => app.person(name, { locale: pressing }));
    let reply = await host.run('voyage new', options);
    while (reply.rows[0].options) reply = await pickFirst(host, reply.rows[0]);
    await guest.press(app.last(), t('button-join'));
    await host.press(app.last(), t('button-start'));
    await playOut(app, async (mover) => {
      const { positionId, turns } = (await app.table()).play;
      let panel = app.last();
      for (let presses = 0; (await app.table()).play.turns === turns; presses++) {
        expect(presses).toBeLessThan(5);
        const [control] = controlsOf(panel);
        panel = await (control.options ? pickFirst(mover, control) : mover.press(panel, control.label));
        expect(panel.text).not.toMatch(/⚠️|\{\$/);
      }
      expect((await app.table()).play.positionId).not.toBe(positionId);
    });
  });
});

describe('a race turn', () => {
  it('is one press, and tells the die, the wind and the sum', async () => {
    const { app, first } = await atSea({ variant: 'wind' });
    await first.press(app.last(), '🎲 Roll');
    expect(app.last().text).toMatch(
      /🎲 \d, wind from the \w+, (tailwind \+2|headwind −2|side wind): .* · \d+ to go/,
    );
    expect((await app.mover()).id).not.toBe(first.id);
  });
});

describe('a turn with a single port', () => {
  /** The second ship has just moved, so the first is called with a fresh turn message. */
  async function called(loaded, options = {}) {
    const table = await trading(options);
    const [one, other] = (await table.position()).ships;
    const ships = [
      { ...one, mandatory: { card: 7, loaded } },
      { ...other, at: OPEN_SEA, mandatory: { card: 8, loaded: true } },
    ];
    await table.app.arrange({ ships, turn: 1 });
    await table.second.run('voyage roll');
    await table.second.run('voyage sail', { to: 'Auckland' });
    return table;
  }

  it.each([false, true])('is one press on the turn’s message, with wind %s', async (wind) => {
    const { app, first, position } = await called(true, { wind });
    expect(labelsOf(app.last())).toEqual([
      '🎲 Roll and sail for Maputo',
      '⏩ Sail there under orders',
      'Take your turn',
      '🗺️ World chart',
    ]);
    const reply = await first.press(app.last(), /Roll and sail/);
    expect(reply.text).toMatch(/Turn played — 🎲\s\d/);
    expect((await position()).turn).toBe(1);
  });

  it('still offers a card if the hold is empty, and orders that end at the port', async () => {
    const { app, first } = await called(false);
    expect(labelsOf(app.last())).toContainEqual(expect.stringContaining('Draw'));
    await first.press(app.last(), '⏩ Sail there under orders');
    expect((await app.table()).players[0].order).toMatchObject({ to: 'tromso', errand: true });
  });

  it('is not played by someone else’s press', async () => {
    const { app, second, position } = await called(true);
    const before = await position();
    for (const label of [/Roll and sail/, /under orders/]) await second.press(app.last(), label);
    expect([await position(), (await app.table()).players[1].order]).toEqual([before, null]);
  });
});

describe('the lobby', () => {
  it.each([
    { variant: 'wind' },
    { variant: 'expedition', goal: 6 },
    { variant: 'expedition', wind: true },
    { variant: 'cargo', goal: 1 },
    { variant: 'cargo', goal: 6, wind: true },
  ])('says about how many turns a game of %j takes', async (options) => {
    const app = openTestApp();
    await app.person('Blue').run('voyage new', options);
    const said = Number(/About (\d+) turns each/.exec(app.last().text)[1]);
    const games = { options: { ...options, map: 1 }, players: ['normal', 'normal'], games: 12, seed: 99 };
    expect(Math.abs(said / simulate(voyage, games).meanTurns - 1)).toBeLessThan(0.25);
  });

  it('refuses a taken route, and a port that is not on the card', async () => {
    const app = openTestApp();
    const [blue, red] = ['Blue', 'Red'].map((name) => app.person(name));
    await blue.run('voyage new', { variant: 'race' });
    await red.run('game join');
    await blue.run('voyage choose', { option: map.routes[1].name.toLowerCase() });
    expect((await red.run('voyage choose', { option: map.routes[1].name })).text).toContain(
      translator('en')('table-choice-taken'),
    );
    expect((await app.table()).players.map(({ picks }) => picks)).toEqual([['1'], []]);

    const explorer = blue.in({ channelId: '101' });
    await explorer.run('voyage new', { variant: 'expedition' });
    await explorer.run('voyage choose', { option: map.expeditions[0].name });
    const stranger = map.ports.find(({ id }) => !map.expeditions[0].ports.includes(id));
    expect((await explorer.run('voyage choose', { option: stranger.id })).text).toContain(
      'is not on your expedition card',
    );
  });

  it('offers every port to a trader, with a picture', async () => {
    const reply = await openTestApp().person('Blue').run('voyage new', { variant: 'cargo' });
    expect(controlsOf(reply).flatMap(({ options = [] }) => options)).toHaveLength(map.ports.length);
    expect(reply.files).toHaveLength(1);
  });

  it.each([
    [{ variant: 'race', goal: 5 }, 'A race always ends in Gdańsk'],
    [{ variant: 'race', wind: true }, 'the variant decides the wind'],
    [{ variant: 'expedition', goal: 15 }, 'from 2 to 14 tokens'],
  ])('is not opened for %j', async (options, why) => {
    const app = openTestApp();
    expect((await app.person('Blue').run('voyage new', options)).text).toContain(why);
    expect(await app.table()).toBeFalsy();
  });
});

describe('after the roll', () => {
  it('the panel lists the ports that matter by their stops, and one pick sails', async () => {
    const { first, arrange, position } = await atSea({ variant: 'expedition' });
    const { ports } = map.expeditions[(await position()).ships[0].card];
    const at = offPort(ports[5], 1);
    await arrange({ at, visited: [], tokens: 0 }, { roll: { die: 4 } });
    const [menu] = (await first.run('voyage sail')).rows;
    expect(menu.options.map(({ label }) => label.split('\u00a0')[0]).join('')).toBe(
      '①②③④⑤⑥⑦⑧⑨⑩(11)(12)(13)(14)',
    );
    for (const { label, value } of menu.options)
      expect(label).toContain(` · ${map.distance(at, dotOf(value.slice('to:'.length)))} dot`);
    expect(menu.options[0].description).toBe('You arrive this turn');
    expect((await pickFirst(first, menu)).text).toMatch(
      /🎲 4 dots · ⚓ stopped after 1 in .* · ticked off: token 1/,
    );
  });

  it('steering is a draft that can be taken back until it is confirmed', async () => {
    const { first, arrange, position } = await atSea({ variant: 'expedition', wind: true });
    await arrange({ at: OPEN_SEA }, { roll: { die: 2, wind: 'N' } });
    const enabled = (panel) =>
      controlsOf(panel)
        .filter(({ disabled }) => !disabled)
        .map(({ label }) => label);
    let panel = await first.press(await first.run('voyage sail'), '🧭 Steer');
    expect(enabled(panel)).toEqual(['⬅️ 2', '➡️ 2', '↙️ 4', '⬇️ 4', '↘️ 4', 'Stay put', 'Back']);
    panel = await first.press(panel, '⬇️ 4');
    expect(panel.text).toContain('Your path: **S**, 1 of 4 (tailwind +2).');
    expect(enabled(panel)).not.toContain('Sail this path');
    for (const label of ['↩️', '➡️ 2', '➡️']) panel = await first.press(panel, label);
    expect(enabled(panel)).toEqual(['↩️', 'Sail this path', 'Back']);
    expect((await position()).ships[0].at).toBe(OPEN_SEA);
    await first.press(panel, 'Sail this path');
    expect((await position()).ships[0].at).toBe(map.dot(map.dot(OPEN_SEA).next.E).next.E);
  });

  it.each([
    [{ path: 'N' }, 'runs onto land'],
    [{ path: 'S N S' }, 'too long'],
    [{ path: 'S' }, 'too short'],
    [{ path: 'stay' }, 'only when a headwind'],
    [{ path: 'sideways' }, 'is not a heading'],
    [{ to: 'Singapur' }, 'Did you mean Singapore?'],
    [{ to: 'Одеса' }, 'in Odesa already'],
    [{ to: 'hamburg', path: 'S N' }, 'not both'],
  ])('sailing %j is refused, and changes nothing', async (options, why) => {
    const { first, arrange, position } = await trading();
    await arrange({ at: dotOf('odesa') }, { roll: { die: 2 } });
    const before = await position();
    expect((await first.run('voyage sail', options)).text).toContain(why);
    expect(await position()).toEqual(before);
  });
});

describe('cargo', () => {
  it('draws the mandatory card for the player', async () => {
    const { app } = await atSea({ variant: 'cargo' });
    expect(app.last().text).toContain('new mandatory cargo');
  });

  it('shows an offer’s detour, and lets an answer by command be undone', async () => {
    const { first, position } = await trading();
    const panel = await first.run('voyage cargo', { action: 'draw' });
    expect(panel.text).toMatch(/chemicals, Singapore → Hamburg\.\nDetour: \*\*\d+ dots\*\* if it goes first/);
    const accepted = await first.run('voyage cargo', { action: 'accept' });
    expect(accepted.text).toMatch(
      /chemicals: \*\*①\sSingapore\*\* \(\d+ dots\) → ②\sHamburg\n📦 electric generators: ③\sTromsø → ④\sMaputo/,
    );
    await first.run('game undo');
    expect((await position()).offer).toBe(11);
  });

  it('leaves it to a hint to say that an offer’s token is of no use', async () => {
    const { first } = await trading({ goal: 4, hints: true });
    expect((await first.run('voyage cargo', { action: 'draw' })).text).not.toMatch(/need|worth|too far/);
    expect((await first.run('game hint')).text).toContain('**Refuse.** Mandatory cargoes alone');
  });

  it('refuses a draw with cargo aboard', async () => {
    const { first, arrange } = await trading();
    await arrange({ mandatory: { card: 7, loaded: true } });
    expect((await first.run('voyage cargo', { action: 'draw' })).text).toContain(
      'Deliver it to Maputo first',
    );
  });
});

describe('standing orders', () => {
  it.each([{ variant: 'wind' }, { variant: 'expedition' }, { variant: 'cargo' }])(
    'given by menu play a whole game of %j in a few messages',
    async (options) => {
      const { app, first, second } = await atSea(options);
      const before = app.messages().length;
      await second.run('voyage course', options.variant === 'cargo' ? { offers: 'take' } : {});
      const panel = await first.press(app.last(), 'Take your turn');
      await first.press(
        await first.press(panel, '⏩ Standing orders'),
        /to the finish|whole expedition|skip all/,
      );
      await playOut(app, () => app.wait(1000));
      expect(app.messages().length - before).toBeLessThan(6);
    },
  );

  it('end at their port with a notice, and can be withdrawn', async () => {
    const { app, first, second, position } = await trading();
    await second.run('voyage course', { offers: 'skip' });
    await app.arrange({ deck: [1, 2, 3] });
    await first.run('voyage course', { to: 'мапуту', offers: 'skip' });
    expect((await position()).ships[0].at).toBe(dotOf('maputo'));
    expect(app.last().text).toContain('Your ship has reached Maputo, so its orders have ended.');
    await second.run('voyage course', { stop: true });
    expect((await app.table()).players.map(({ order }) => order)).toEqual([null, null]);
  });

  it('can be given while an offer waits, and answer it by the limit that the player picks', async () => {
    const { app, first, position, arrange } = await trading();
    await arrange({ at: dotOf('jakarta') });
    const orders = await first.press(
      await first.run('voyage cargo', { action: 'draw' }),
      '⏩ Standing orders',
    );
    await first.press(orders, 'Take detours up to 20 dots');
    expect(await position()).toMatchObject({ turn: 1, ships: [{ optional: { card: 11 } }, {}] });
    expect((await app.table()).players[0].order).toEqual({ offers: { detour: 20, take: true } });
  });

  describe('that an offer interrupts', () => {
    const ORDER = { to: 'auckland', offers: { detour: 99, take: false } };
    async function interrupted() {
      const table = await trading();
      await table.first.run('voyage course', { to: 'Auckland', detour: 99 });
      const panel = await table.first.press(table.app.last(), 'Take your turn');
      return { ...table, panel, order: async () => (await table.app.table()).players[0].order };
    }

    it('are shown with the question, which only the panel judges', async () => {
      const { app, panel } = await interrupted();
      expect(app.last().text).toContain('This offer is within your orders’ limit');
      expect(panel.text).toContain('sail to Auckland; ask about offers with a detour of at most 99 dots');
      expect(labelsOf(panel).slice(0, 4)).toEqual([
        '⏩ Accept, sail on under orders',
        '⏩ Refuse, sail on under orders',
        '🗺️ World chart',
        '📍 Route',
      ]);
    });

    it.each([
      ['a button', ({ first, panel }) => first.press(panel, /^⏩ Refuse/), null],
      ['a command', ({ first }) => first.run('voyage cargo', { action: 'accept' }), { card: 11 }],
    ])('go on as they were after an answer by %s', async (_, answer, optional) => {
      const table = await interrupted();
      await answer(table);
      const { turn, ships } = await table.position();
      expect({ turn, optional: ships[0].optional }).toMatchObject({ turn: 1, optional });
      expect(await table.order()).toMatchObject(ORDER);
      const dotsLeft = (dot) => map.distance(dot, dotOf('auckland'));
      expect(dotsLeft(ships[0].at)).toBeLessThan(dotsLeft(dotOf('cape-town')));
    });

    it('can be withdrawn, to answer and sail by hand', async () => {
      const { first, panel, position, order } = await interrupted();
      await first.press(await first.press(panel, 'Withdraw orders'), /^✅ Accept|^Accept/);
      expect([await order(), (await position()).turn]).toEqual([null, 0]);
    });

    it('can be changed, and then wait again without a new turn message', async () => {
      const { app, first, order } = await interrupted();
      const posted = app.messages().length;
      expect(labelsOf(await first.run('voyage course', { detour: 98 }))).toContain('Withdraw orders');
      expect([(await order()).offers.detour, app.messages().length]).toEqual([98, posted]);
    });
  });

  it('are shown with every button that withdraws them', async () => {
    const { first, second } = await trading();
    await second.run('voyage course', { to: 'Auckland' });
    await first.run('voyage roll');
    for (const command of ['game board', 'game turn', 'voyage roll']) {
      const reply = await second.run(command);
      expect(labelsOf(reply)).toContain('Withdraw orders');
      expect(reply.text).toContain('Standing orders: sail to Auckland');
    }
  });

  it.each([
    [false, 'Nothing changed'],
    [true, 'You have no standing orders here'],
  ])('are neither given nor withdrawn by stop:%s when there are none', async (stop, answer) => {
    const { app, second } = await trading();
    expect((await second.run('voyage course', { stop })).text).toContain(answer);
    expect((await app.table()).players[1].order).toBeNull();
  });

  it.each([
    ['race', { to: 'Singapore' }, 'keeps to its route'],
    ['expedition', { offers: 'take' }, 'Only the cargo variant has offers'],
    ['cargo', { offers: 'skip', detour: 3 }, 'makes no detour'],
  ])('in a game of %s are refused for %j', async (variant, options, why) => {
    const { app, second } = await atSea({ variant });
    expect((await second.run('voyage course', options)).text).toContain(why);
    expect((await app.table()).players[1].order).toBeNull();
  });
});
