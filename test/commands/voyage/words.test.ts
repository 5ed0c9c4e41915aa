import { describe, expect, it } from 'vitest';
import { gameModule } from '../../../commands/voyage/index.js';
import { LIMITS } from '../../../src/chat/limits.js';
import { seededChance } from '../../../src/games/chance.js';
import { turnsOf } from '../../../src/games/record.js';
import { playGame, strategyOf } from '../../../src/games/simulate.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { dotOf, EVERY_TABLE, OPEN_SEA } from '../../games/voyage/sea.js';
import { expectWithinLimits } from '../../support/app/message-limits.js';

const { game } = gameModule;
const textContextOf = (language) => ({ t: translator(language), names: ['Blue', 'Red'] });
const BROKEN = /\{|undefined|NaN|\?\?\?/;

describe('a move is narrated', () => {
  const move = { type: 'sail', seat: 0, die: 4, shift: 0, track: Array(5).fill(OPEN_SEA) };
  const docked = { ...move, track: [...move.track.slice(1), dotOf('maputo')] };

  it.each([
    [
      'en',
      [{ ...move, wind: 'N', shift: 2, left: 9 }],
      '🎲 4, wind from the north, tailwind +2: 6 dots · 9 to go',
    ],
    ['uk', [{ ...move, wind: 'W', shift: -2 }], '🎲 4, вітер із заходу, зустрічний −2: 2 точки'],
    ['ru', [{ ...move, die: 5, wind: 'E' }], '🎲 5, ветер с востока, боковой: 5 точек'],
    [
      'en',
      [{ ...move, die: 1, wind: 'S', shift: -2 }],
      '🎲 1, wind from the south, headwind −2: the ship stays put',
    ],
    ['en', [{ type: 'roll', seat: 0, die: 4 }, docked], '🎲 4 dots · at Maputo'],
    [
      'en',
      [docked, { type: 'unload', seat: 0, card: 7, earned: 2 }],
      '🎲 4 dots · ⚓ **Maputo** · delivered electric generators, **+2 tokens**',
    ],
  ])('in %s, case %#', (language, events, told) => {
    expect(gameModule.narrate(events, { variant: 'cargo', map: 1 }, textContextOf(language))).toBe(told);
  });

  it.each([
    [
      [
        { type: 'unload', earned: 2 },
        { type: 'draw', mandatory: true },
      ],
      '🎲4 ⚓+2 +📦',
    ],
    [[{ type: 'draw', mandatory: false }, { type: 'accept' }], '🎲4 🧺✓'],
    [[{ type: 'draw', mandatory: false }, { type: 'refuse' }], '🎲4 🧺✗'],
    [[{ type: 'load' }], '🎲4 ⚓⬆️'],
  ])('in signs, with all that befell its cargo: %j', (events, told) => {
    expect(gameModule.narrateBriefly([docked, ...events], translator('en'))).toBe(told);
  });
});

describe.each(EVERY_TABLE)('throughout a game of %j', (options) => {
  const { start, steps } = playGame(game, options, [strategyOf(game, 'easy'), strategyOf(game, 'hard')], 8);
  const views = [start, ...steps.map(({ position }) => position)]
    .slice(0, -1)
    .map((position) => game.view(position, position.turn));

  it('every panel and hint is complete and within Discord’s limits, and every control works', () => {
    for (const [index, view] of views.entries()) {
      const textContext = textContextOf(LANGUAGES[index % LANGUAGES.length]);
      for (const draft of [null, 'orders', 'steer:']) {
        const panel = gameModule.panel(view, { draft }, textContext);
        expectWithinLimits(panel);
        expect(panel.text.length).toBeLessThanOrEqual(700);
        expect(panel.rows.length).toBeLessThanOrEqual(4);
        const controls = panel.rows
          .flat()
          .flatMap((control) => control.options ?? control)
          .filter(({ disabled }) => !disabled);
        expect(panel.text + controls.map(({ label, description = '' }) => label + description)).not.toMatch(
          BROKEN,
        );
        expect(controls.filter(({ description = '' }) => description.length > LIMITS.option)).toEqual([]);
        if (index % 10 > 1) continue;
        expect(controls.filter(({ id, value }) => !gameModule.press(id ?? value, view).ok)).toEqual([]);
      }
      expect(gameModule.hint(view, game.plan(view, 'hard', seededChance(1)), textContext).text).not.toMatch(
        BROKEN,
      );
    }
  });

  it.each(LANGUAGES)('every turn, the whole run and the lessons can be written in %s', (language) => {
    const textContext = textContextOf(language);
    const events = steps.flatMap((step) => step.events).filter(({ seat }) => seat === 0);
    const pages = gameModule.lessons(options, textContext.t).map(({ text }) => text);
    const turns = turnsOf(steps).map((turn) =>
      gameModule.narrate(
        turn.flatMap((step) => step.events),
        options,
        textContext,
      ),
    );
    for (const text of [...pages, ...turns, gameModule.summarise(events, options, textContext)]) {
      expectWithinLimits({ text });
      expect(text).not.toMatch(BROKEN);
    }
  });
});

it('teaches the goal that the table agreed on', () => {
  const [{ text }] = gameModule.lessons({ variant: 'cargo', goal: 3, map: 1 }, translator('en'));
  expect(text).toContain('**The first with 3 tokens and at least one mandatory cargo delivered wins.**');
});
