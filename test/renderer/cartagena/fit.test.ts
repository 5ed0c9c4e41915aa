import { describe, expect, test } from 'vitest';
import { cartagenaPainter } from '../../../renderer/cartagena/index.js';
import { canDraw } from '../../../renderer/fonts.js';
import { cartagena } from '../../../src/games/cartagena/index.js';
import { SYMBOLS } from '../../../src/games/cartagena/pieces.js';
import { LEVELS } from '../../../src/games/game.js';
import { range } from '../../../src/lists.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { sized } from '../../support/soak.js';
import { letteringOf, tooSmall } from '../lettering.js';
import { castOf, playScenes } from '../scenes.js';
import { textsDrawnBy } from './drawn-texts.js';

const NAMES = ['W'.repeat(32), 'Щ'.repeat(32), 'Фіолетовий капітан Південних морів', '海賊', 'Żółty 🔥'];
const cards = (count) => range(count).map((index) => SYMBOLS[index < 17 ? 0 : index % 6]);

const tortuga = playScenes(cartagena, { mode: 'tortuga' }, 5, 2);
const jamaica = playScenes(cartagena, { mode: 'jamaica' }, 5, 2);
const middle = tortuga[20];
const spread = range(5).map((seat) => [0, 10 + seat, 15 + seat, 20 + seat, 25 + seat, 30 + seat]);
const pass = { view: middle.view, events: [{ type: 'pass', seat: 0, drew: 1 }] };

const PICTURES = {
  'a full Tortuga table': {
    scene: {
      view: {
        ...middle.view,
        pirates: spread,
        row: cards(12),
        hands: range(5).map(() => cards(23)),
        handSizes: Array(5).fill(23),
      },
      events: tortuga.slice(17, 21).flatMap(({ events }) => events),
    },
  },
  'big hands in Jamaica': {
    scene: {
      view: {
        ...jamaica[9].view,
        seat: 0,
        hands: [cards(38), null, null, null, null],
        handSizes: [40, 42, 11, 1, 0],
      },
      events: [],
    },
  },
  'the end': { scene: tortuga.at(-1) },
  'a hint': { scene: { view: middle.view, events: [], suggested: tortuga[21].events } },
  'a preview that takes the last of the row': { scene: { view: { ...middle.view, row: [] }, events: [] } },
  'a hand of 40': { figure: { kind: 'hand', cards: cards(40) } },
  'no hand': { figure: { kind: 'hand', cards: [] } },
  'a lesson': { figure: { kind: 'lesson', ...middle, from: 0, to: 37 } },
  'a comparison': { figure: { kind: 'comparison', played: pass, better: middle } },
  'a long race': {
    figure: {
      kind: 'race',
      progress: range(5).map(() => range(300).map((round) => round / 299)),
      marks: [299, 298, 297],
      seat: 2,
    },
  },
  'a race of one round': { figure: { kind: 'race', progress: range(5).map(() => [0]), marks: [0], seat: 0 } },
};

const draw = ({ scene, figure }, cast) =>
  scene ? cartagenaPainter.board(scene, cast) : cartagenaPainter.figure(figure, cast);

describe.each(sized(['ru'], LANGUAGES))('in %s', (language) => {
  test.each(LEVELS)('the name of a computer player, %s, is never cut', (level) => {
    const t = translator(language);
    const name = `${t('name-computer', { level: t(`level-${level}`) })} 4`;
    const cast = { language, players: range(5).map(() => ({ name })) };
    for (const picture of [PICTURES['the end'], PICTURES['a long race']])
      expect(textsDrawnBy(() => draw(picture, cast)).map(({ text }) => text)).toContain(name);
  });

  test.each(Object.entries(PICTURES))(
    '%s has text that fits, is 10 px high at Discord’s sizes, and is described',
    (_, picture) => {
      const cast = { language, players: NAMES.map((name) => ({ name })) };
      const drawing = letteringOf(() => draw(picture, cast));
      expect(drawing.letters.length).toBeGreaterThan(0);
      expect(tooSmall(drawing)).toEqual([]);
      const texts = textsDrawnBy(() => draw(picture, cast));
      const { width, height } = drawing.canvas;
      expect(height).toBeLessThanOrEqual(width);
      for (const [index, one] of texts.entries()) {
        expect(canDraw(one.text, one.face), one.text).toBe(true);
        expect(one.left > 0 && one.top > 0 && one.right < width && one.bottom < height, one.text).toBe(true);
        if (one.text.endsWith('…')) expect(one.text).toMatch(/^(WWWWW|ЩЩЩЩЩ|Фіолетовий)/);
        const overlaps = (other) =>
          one.left < other.right &&
          other.left < one.right &&
          one.top < other.bottom &&
          other.top < one.bottom;
        expect(texts.slice(index + 1).filter(overlaps), one.text).toEqual([]);
      }
      expect(drawing.alt).toMatch(/\.$/);
      expect(drawing.alt.length).toBeLessThanOrEqual(1024);
    },
  );
});

test('a lesson on any part of the tunnel is wider than tall and covers its whole canvas', () => {
  for (const [from, to] of [
    [0, 1],
    [0, 4],
    [6, 6],
    [9, 23],
    [33, 37],
    [28, 37],
    [36, 37],
    [0, 37],
  ]) {
    const { canvas, alt } = cartagenaPainter.figure({ kind: 'lesson', ...middle, from, to }, castOf(5));
    expect(canvas.height).toBeLessThan(canvas.width);
    expect(canvas.data().every((byte, index) => index % 4 < 3 || byte === 255)).toBe(true);
    expect(alt).toContain(`spaces ${from} to ${to}`);
  }
});
