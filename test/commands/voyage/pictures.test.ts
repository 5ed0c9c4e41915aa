import { describe, expect, it } from 'vitest';
import { gameModule } from '../../../commands/voyage/index.js';
import { seededChance } from '../../../src/games/chance.js';
import { playGame, strategyOf } from '../../../src/games/simulate.js';
import { shipAt } from '../../../src/games/voyage/view.js';
import { range } from '../../../src/lists.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { cargoGame, dotOf, EVERY_TABLE, map, OPEN_SEA } from '../../games/voyage/sea.js';

const { game } = gameModule;
const textContextOf = (language, names = ['Blue', 'Red']) => ({ t: translator(language), names });
const ENGLISH = textContextOf('en');
const NOTHING = { draft: null, order: null, suggested: null };
const trader = (at, ship = {}, rest = {}) =>
  game.view(cargoGame({ at, mandatory: { card: 7 }, ...ship }, rest), 0);
const markedIn = ({ rows }) => rows.flat().filter(({ label }) => label?.startsWith('💡'));

describe('the caption', () => {
  it('gives each seat’s score and cargoes', () => {
    const view = trader(OPEN_SEA, { optional: { card: 11, loaded: true }, tokens: 3 });
    expect(gameModule.boardCaption(view, ENGLISH).split('\n')).toEqual([
      'Blue · 3 of 10 tokens · 📦 Tromsø → Maputo · 🧺 → Hamburg',
      expect.stringMatching(/^Red · 0 of 10 tokens · 📦/),
    ]);
  });

  it.each(LANGUAGES)('stays under 650 characters for six long names, in %s', (language) => {
    // A name of 32 underscores doubles when it is escaped.
    for (const name of ['Щ'.repeat(32), '\\_'.repeat(32)]) {
      const names = range(6).map(() => `🔶 **${name}**`);
      for (const { number } of map.cargoes) {
        const held = { card: number, loaded: false };
        const ship = { ...shipAt(OPEN_SEA), tokens: 29, mandatory: held, optional: held };
        const view = { ...trader(OPEN_SEA), goal: 30, ships: names.map(() => ship) };
        const caption = gameModule.boardCaption(view, textContextOf(language, names));
        expect(caption.length).toBeLessThan(650);
        expect(caption.split('\n').filter((line) => line.includes('29'))).toHaveLength(6);
      }
    }
  });
});

describe('a closed heading', () => {
  const textAt = (at, draft = null) =>
    gameModule.panel(trader(at, {}, { roll: { die: 3 } }), { ...NOTHING, draft }, ENGLISH).text;

  it('is explained in Havana, and not in the open sea', () => {
    for (const draft of [null, 'steer:']) {
      expect(textAt(dotOf('havana'), draft)).toContain('open only to: **W**.');
      expect(textAt(OPEN_SEA, draft)).not.toContain('open only');
    }
  });

  it('is explained where a draft has got to', () => {
    expect(textAt(dotOf('new-orleans'), 'steer:2')).toContain('open only to: **W**.');
  });
});

it('the board in words gives the stops, the way, the roll and the ports in reach', () => {
  const view = trader(dotOf('havana'), {}, { roll: { die: 2 } });
  expect(gameModule.boardText(view, ENGLISH).slice(2)).toEqual([
    'The ship to move has business in: Tromsø, 19 dots.',
    'It can set out: W.',
    'Stops, in order: 1. Tromsø (19 dots), 2. Maputo. In all, 46 dots.',
    expect.stringMatching(/^The way to the first stop begins: W, SE, E/),
    'Blue rolled 2 (2 dots).',
    expect.stringMatching(/^Ports in reach: New Orleans, .*Veracruz/),
  ]);
});

it('a hint is marked on the steering arrows, for as long as the draft follows it', () => {
  const view = trader(OPEN_SEA, {}, { roll: { die: 2 } });
  const suggested = { do: 'sail', path: ['E', 'S'] };
  const codes = ['steer:', 'steer:2', 'steer:24', 'steer:4'].map((draft) =>
    markedIn(gameModule.panel(view, { ...NOTHING, draft, suggested }, ENGLISH)).map(({ id }) => id),
  );
  expect(codes).toEqual([['steer:2'], ['steer:24'], ['sail:24'], []]);
});

it('a hint’s answer is marked when standing orders wait for it', () => {
  const situation = { draft: null, order: {}, suggested: { do: 'refuse' } };
  const panel = gameModule.panel(trader(OPEN_SEA, {}, { offer: 11 }), situation, ENGLISH);
  expect(markedIn(panel).map(({ id }) => id)).toEqual(['refuse-onward']);
});

describe.each(EVERY_TABLE)('throughout a game of %j', (options) => {
  const { start, steps } = playGame(game, options, [strategyOf(game, 'easy'), strategyOf(game, 'normal')], 5);
  const views = [start, ...steps.map(({ position }) => position)]
    .slice(0, -1)
    .slice(0, 120)
    .map((position) => game.view(position, position.turn));

  it('a marked button plays the hint’s next step, which is drawn as a suggestion', () => {
    for (const view of views) {
      const actions = game.plan(view, 'hard', seededChance(1));
      const [suggested] = actions;
      const marked = markedIn(gameModule.panel(view, { ...NOTHING, suggested }, ENGLISH));
      expect(marked).not.toEqual([]);
      for (const { id } of marked) expect(gameModule.press(id, view, null).value.play[0]).toEqual(suggested);
      const [{ scene }] = gameModule.hint(view, actions, ENGLISH).pictures;
      expect([scene.events, scene.suggested?.length ?? 0]).toEqual([[], Number(suggested.do === 'sail')]);
    }
  });

  it('the panel has at most seven lines', () => {
    for (const [index, view] of views.entries()) {
      const { text } = gameModule.panel(view, NOTHING, textContextOf(LANGUAGES[index % 3]));
      expect(text.split('\n').length).toBeLessThanOrEqual(7);
    }
  });
});
