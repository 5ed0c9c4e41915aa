import { describe, expect, test } from 'vitest';
import { render } from '../../../renderer/render.js';
import { voyagePainter } from '../../../renderer/voyage/index.js';
import { voyage } from '../../../src/games/voyage/index.js';
import { expeditionName, loadMap, portName, routeName } from '../../../src/games/voyage/map/index.js';
import { routeLength, stopsOf } from '../../../src/games/voyage/navigation/stops.js';
import { isRace, VARIANTS } from '../../../src/games/voyage/view.js';
import { range } from '../../../src/lists.js';
import { LANGUAGES, translator } from '../../../src/text/translate.js';
import { castOf, playScenes } from '../scenes.js';
import { clashes, withTexts } from './drawn-texts.js';

const map = loadMap(1);
const views = VARIANTS.map((variant) => playScenes(voyage, { variant, map: 1 }, 2, 1)[3].view);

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

  /** Each text with the one drawn before it, which for a stop's name is its number. */
  const pairsOf = (words) => words.slice(1).map((text, index) => `${words[index]} ${text}`);

  test('the routes and the cards are named, and the taken ones marked', () => {
    const taken = t('voyage-picture-taken');
    const routes = range(4).map((index) => t(routeName(1, index)) + (index === 2 ? ` (${taken})` : ''));
    expect(wordsOf({ kind: 'routes', map: 1, taken: [2] })).toEqual(expect.arrayContaining(routes));
    const cards = range(8).map((index) => t(expeditionName(1, index)));
    expect(wordsOf({ kind: 'expeditions', map: 1, taken: [2] })).toEqual(cards.toSpliced(3, 0, taken));
  });

  test('most starting ports are named, and all are in the alt text', () => {
    const figure = { kind: 'ports', map: 1, card: null };
    const names = map.ports.map(({ id }) => t(portName(id)));
    expect(wordsOf(figure).filter((text) => names.includes(text)).length).toBeGreaterThan(names.length / 2);
    const { data, alt } = render(voyagePainter, { figure }, cast);
    expect(names.filter((name) => !alt.includes(name))).toEqual([]);
    expect(data.length).toBeLessThanOrEqual(200_000);
  });

  test('each card’s ports are named, in no order', () => {
    for (const [card, { ports }] of map.expeditions.entries()) {
      const words = wordsOf({ kind: 'ports', map: 1, card });
      expect(words.filter(Number)).toEqual([]);
      expect(words).toEqual(expect.arrayContaining(ports.map((port) => t(portName(port)))));
    }
  });

  test('a player’s own world and holding number their stops, and give the length', () => {
    for (const seen of views.filter((each) => !isRace(each))) {
      for (const [kind, seat] of [
        ['world', seen.turn],
        ['holding', 1 - seen.turn],
      ]) {
        const view = { ...seen, seat };
        const words = wordsOf({ kind, view, seat });
        const stops = stopsOf(view, seat);
        const length = t('voyage-picture-length', { dots: routeLength(view, seat) });
        expect(words).toContain(length);
        const numbers = words.flatMap((text) => (text !== length && text.match(/\d+/g)) || []).map(Number);
        expect(numbers.sort((one, other) => one - other)).toEqual(stops.map(({ number }) => number));
        expect(pairsOf(words)).toContain(`1 ${t(portName(stops[0].port))}`);
      }
    }
  });

  test('the public’s world has no numbers in an expedition', () => {
    const view = views.find(({ variant }) => variant === 'expedition');
    expect(wordsOf({ kind: 'world', view }).join()).not.toMatch(/\d/);
  });

  test('a route stands beside the best tour, each with its length', () => {
    const view = views.find(({ variant }) => variant === 'expedition');
    const { card } = view.ships[0];
    const best = map.expeditions[card].ports;
    const ship = { ...view.ships[0], visited: [best[0], best[5]] };
    const dots = map.distance(map.port(best[0]).dot, map.port(best[5]).dot);
    expect(wordsOf({ kind: 'tours', view: { ...view, ships: [ship] }, seat: 0, best })).toEqual([
      t('voyage-picture-unfinished', { dots }),
      t('voyage-picture-best', { dots: 71 }),
    ]);
  });

  test('a race’s world and holding name the finish', () => {
    for (const view of views.filter(isRace)) {
      expect(wordsOf({ kind: 'world', view })).toContain(t(portName('gdansk')));
      expect(wordsOf({ kind: 'holding', view, seat: 1 })).toContain(t(portName('gdansk')));
    }
  });

  test('the key has only the signs of its variant', () => {
    const has = (variant, windy) =>
      ['route', 'reach', 'load', 'wind'].filter((sign) =>
        wordsOf({ kind: 'signs', variant, windy }).includes(t(`voyage-sign-${sign}`)),
      );
    expect(has('race', false)).toEqual(['route']);
    expect(has('expedition', false)).toEqual(['reach']);
    expect(has('cargo', true)).toEqual(['reach', 'load', 'wind']);
  });

  test('the wind lesson shows the rules’ two examples', () => {
    const effects = [2, 0, -2, 0, 2, -2, -2, 2].map((shift) => t('voyage-narrate-shift', { shift }));
    expect(
      wordsOf({ kind: 'winds', headings: ['S', 'SE'] }).filter((text) => effects.includes(text)),
    ).toEqual(effects);
  });

  test('the cargo lesson follows the worked example', () => {
    const stops = ['singapore', 'hamburg', 'tromso', 'maputo'].map(
      (port, index) => `${index + 1} ${t(portName(port))}`,
    );
    const words = wordsOf({ kind: 'cargoes', map: 1, start: 'cape-town', mandatory: 7, optional: 11 });
    expect(pairsOf(words)).toEqual(expect.arrayContaining(stops));
  });
});
