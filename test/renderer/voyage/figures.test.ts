import { describe, expect, test } from 'vitest';
import { render } from '../../../renderer/render.js';
import { voyagePainter } from '../../../renderer/voyage/index.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { expeditionName, loadMap, portName, routeName } from '../../../src/games/voyage/map/index.js';
import { VARIANTS } from '../../../src/games/voyage/view.js';
import { range } from '../../../src/lists.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { castOf, playScenes } from '../scenes.js';
import { clashes, withTexts } from './drawn-texts.js';

const map = loadMap(1);
const views = VARIANTS.map((variant) => playScenes(voyage, { variant, map: 1 }, 2, 1)[6].view);

describe.each(LANGUAGES)('figures in %s', { timeout: 120_000 }, (language) => {
  const t = translator(language);
  const cast = castOf(2, language);

  /** Checks what every picture must satisfy, and returns the figure's texts. */
  function wordsOf(figure) {
    const picture = withTexts(() => voyagePainter.figure(figure, cast));
    const words = picture.texts.map(({ text }) => text);
    expect(clashes(picture)).toEqual([]);
    expect(words.filter((text) => text.includes('…'))).toEqual([]);
    expect(picture.alt.length).toBeGreaterThan(40);
    expect(picture.alt.length).toBeLessThanOrEqual(1024);
    return words;
  }

  test('the routes and the cards are named, and the taken ones marked', () => {
    for (const [kind, count, nameOf] of [
      ['routes', 4, routeName],
      ['expeditions', 8, expeditionName],
    ]) {
      const names = range(count).map((index) =>
        index === 2 ? t('voyage-picture-taken', { name: nameOf(1, index) }) : t(nameOf(1, index)),
      );
      expect(wordsOf({ kind, map: 1, taken: [2] })).toEqual(expect.arrayContaining(names));
    }
  });

  test('every port is named once among the starting ports, within the size limit', () => {
    const figure = { kind: 'ports', map: 1, card: null };
    const names = map.ports.map(({ id }) => t(portName(id)));
    expect(
      wordsOf(figure)
        .filter((text) => names.includes(text))
        .sort(),
    ).toEqual(names.sort());
    expect(render(voyagePainter, { figure }, cast).data.length).toBeLessThanOrEqual(400_000);
  });

  test('each card’s ports are numbered along its tour', () => {
    for (const [card, { ports }] of map.expeditions.entries()) {
      const stops = ports.map((port, index) => `${index + 1}. ${t(portName(port))}`);
      expect(wordsOf({ kind: 'ports', map: 1, card })).toEqual(expect.arrayContaining(stops));
    }
  });

  test('a holding is of the seat asked for, whoever is to move', () => {
    for (const view of views) {
      const words = wordsOf({ kind: 'holding', view, seat: 1 });
      const { route, card, mandatory } = view.ships[1];
      const ports =
        card === null
          ? [route === null ? map.cargo(mandatory.card).to : 'gdansk']
          : map.expeditions[card].ports;
      expect(words).toEqual(expect.arrayContaining(['Blue', ...ports.map((port) => t(portName(port)))]));
      expect(words).not.toContain('Red');
    }
  });

  test('the wind lesson shows the rules’ two examples', () => {
    const effects = [2, 0, -2, 0, 2, -2, -2, 2].map((shift) => t('voyage-narrate-shift', { shift }));
    expect(
      wordsOf({ kind: 'winds', headings: ['S', 'SE'] }).filter((text) => effects.includes(text)),
    ).toEqual(effects);
  });

  test('the cargo lesson follows the worked example', () => {
    const stops = ['cape-town', 'singapore', 'hamburg', 'tromso', 'maputo'].map(
      (port, index) => `${index + 1}. ${t(portName(port))}`,
    );
    expect(wordsOf({ kind: 'cargoes', map: 1, start: 'cape-town', mandatory: 7, optional: 11 })).toEqual(
      expect.arrayContaining(stops),
    );
  });
});
