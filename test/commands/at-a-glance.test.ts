import { describe, expect, test } from 'vitest';
import { CARD_EMOJI } from '../../renderer/cartagena/emoji.js';
import { fitsPhone } from '../../src/chat/phone.js';
import { SYMBOLS } from '../../src/games/cartagena/pieces.js';
import { range } from '../../src/lists.js';
import { HOUR } from '../../src/time-units.js';
import { arrange, duel, playTurn } from '../support/app/cartagena-play.js';
import { controlsOf, labelsOf, openTestApp } from '../support/app/test-app.js';
import { sized } from '../support/soak.js';

const sceneOf = (message) => JSON.parse(message.files[0].data).scene;

async function tableOf(seats, options, appOptions = {}, locale = 'en-US') {
  const app = openTestApp(appOptions);
  const people = range(seats).map((seat) => app.person(`Player number ${seat}`, { locale }));
  return { app, players: await app.begin('cartagena', options, people) };
}

describe('the panel', () => {
  test.each([
    ['cartagena', {}],
    ['voyage', { variant: 'race' }],
  ])('of %s says which colour its reader is', async (game, options) => {
    const app = openTestApp();
    const [first] = await app.begin(game, options, [app.person('Anne'), app.person('Mary')]);
    expect((await first.run('game turn')).text).toContain('You are 🔴 Red');
  });

  test('says the colour out of turn too', async () => {
    const { second } = await duel();
    expect((await second.run('game turn')).text).toContain('You are 🟦 Blue');
  });

  test('has one form of label through a turn, with a card’s emoji only at its start, and places that can be typed', async () => {
    const { app, first } = await duel({ mode: 'tortuga', hints: true });
    const pirates = [
      [0, 5, 9, 14, 35, 37],
      [0, 0, 13, 17, 17, 19],
    ];
    await arrange(app, { pirates, hands: [SYMBOLS, []], row: SYMBOLS });
    const form = new RegExp(
      `^(?:(?:${Object.values(CARD_EMOJI).join('|')}) \\d+→\\d+|\\d+→\\d+ \\+[12])(?: 💡)?$`,
    );
    const panels = [await first.run('game hint')];
    panels.push(await first.run('cartagena forward', { card: 'skull', from: 0 }));
    panels.push(await first.run('cartagena back', { from: 37 }));
    expect(panels[2].text).toContain('Action 3 of 3');
    for (const panel of panels) {
      const labels = labelsOf(panel).filter((label) => label.includes('→'));
      expect(labels.length).toBeGreaterThanOrEqual(3);
      for (const label of labels) expect(label).toMatch(form);
      for (const row of panel.rows.filter(Array.isArray))
        expect(new Set(row.map(({ label }) => label.includes('+'))).size).toBe(1);
      const options = controlsOf(panel).flatMap((control) => control.options ?? []);
      for (const { label } of options) expect(label).toMatch(/^(\w+: \d+→\d+|Back \d+→\d+ \+[12])$/);
    }
  });

  test('gives each rival in Tortuga a line with their name, the next to play first', async () => {
    const { app, players } = await tableOf(5, { mode: 'tortuga' });
    await playTurn(app);
    await arrange(app, { hands: [['key', 'key', 'bottle'], ['hat'], [], ['skull'], ['pistol']] });
    const { text } = await players[1].run('game turn');
    const line = (mark, seat, hand) => `-# ${mark} **${players[seat].name}** · ${hand}\n`;
    expect(text).toContain(
      line('⭐', 2, '0 cards') + line('🍀', 3, '💀1') + line('💜', 4, '🔫1') + line('🔴', 0, '🗝️2 🍾1'),
    );
  });

  test('puts the moves back in a menu when it is crowded, and plays the one that is picked', async () => {
    const { app, players } = await tableOf(5, { mode: 'tortuga' }, { pictures: true });
    for (const _ of players) await playTurn(app);
    const pirates = [[3, 8, 13, 18, 23, 28], [0, 0, 0, 0, 0, 2], ...range(3).map(() => [0, 0, 0, 0, 0, 0])];
    await arrange(app, { pirates, hands: players.map(() => SYMBOLS), row: SYMBOLS });
    const panel = await players[0].run('game turn');
    const { options } = controlsOf(panel).find(({ placeholder }) => placeholder?.includes('Moves back'));
    expect(options).toHaveLength(6);
    await players[0].press(panel, 'Back 13→8 +1');
    expect((await app.mover()).view.pirates[0]).toEqual([3, 8, 8, 18, 23, 28]);
  });

  test('keeps a rival’s hand in one piece, however long their name is', async () => {
    const app = openTestApp();
    const people = ['A', 'B'].map((letter) => app.person(letter.repeat(32)));
    const [first] = await app.begin('cartagena', { mode: 'tortuga' }, people);
    await arrange(app, { hands: [['hat'], SYMBOLS] });
    expect((await first.run('game turn')).text).toContain('…**\n-# 💀1 🗡️1 🗝️1 🍾1 🎩1 🔫1\n');
  });

  test('tells and draws the turns of all four rivals, and the channel’s message has three lines', async () => {
    const { app, players } = await tableOf(5, { mode: 'tortuga' });
    for (const _ of players) await playTurn(app);
    const panel = await players[0].run('game turn');
    const told = panel.text.split('\n').filter((line) => line.includes('→'));
    expect(told.map((line) => line.split(' ')[1])).toEqual(['🟦', '⭐', '🍀', '💜']);
    expect(new Set(sceneOf(panel).events.map(({ seat }) => seat))).toEqual(new Set([1, 2, 3, 4]));
    expect(app.last().text.split('\n')).toEqual([
      expect.stringContaining('it’s your turn'),
      expect.stringMatching(/^💜 .*→/),
      expect.stringContaining('Due'),
    ]);
  });

  test('tells my own die and wind in a race against the computer, and then the computer’s', async () => {
    const app = openTestApp();
    const anne = app.person('Anne');
    await app.begin('voyage', { variant: 'wind' }, [anne, 'easy']);
    await anne.run('voyage roll');
    expect((await anne.run('game turn')).text).toMatch(/Anne\*\* — 🎲\s\d.*wind.*\n.*Computer.* — 🎲\s\d/);
  });

  test.each(
    sized(
      [['tortuga', 5, 'ru', 6]],
      [
        ['jamaica', 2, 'en-US', 16],
        ['tortuga', 2, 'uk', 16],
        ['jamaica', 5, 'uk', 20],
        ['tortuga', 3, 'en-US', 20],
        ['tortuga', 5, 'ru', 20],
      ],
    ),
  )('of %s for %i fits a phone from its picture down, in %s', async (mode, seats, locale, turns) => {
    const { app } = await tableOf(seats, { mode }, { pictures: true }, locale);
    for (let turn = 0; turn < turns; turn++) {
      const { blocks, text } = await (await app.mover()).run('game turn');
      const fromPicture = blocks.slice(seats < 4 ? 0 : blocks.findIndex(({ files }) => files));
      expect(fitsPhone({ blocks: fromPicture }), text).toBe(true);
      await playTurn(app);
    }
  });
});

test.each([
  ['cartagena', { mode: 'tortuga' }],
  ['voyage', { variant: 'cargo', wind: true }],
])(
  'the turn message of %s has at most three lines, after several computers’ turns too',
  async (game, options) => {
    const app = openTestApp();
    await app.begin(game, { ...options, 'turn-time': '1h' }, [
      app.person('Anne'),
      app.person('Mary'),
      'easy',
      'easy',
      'easy',
    ]);
    const posted = [app.last().text];
    for (const _ of range(3)) {
      await app.wait(HOUR);
      posted.push(app.messages().findLast(({ files }) => files.length > 0).text);
    }
    expect(new Set(posted).size).toBe(4);
    for (const text of posted) expect(text.split('\n').length, text).toBeLessThanOrEqual(3);
  },
);
